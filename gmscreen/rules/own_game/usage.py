"""Which names the formulas of a block use."""

from collections.abc import Iterator
from functools import lru_cache

from pydantic import BaseModel

from gmscreen.content.parts import Place, parts_of
from gmscreen.dice.formulas import formula
from gmscreen.errors import Refusal
from gmscreen.rules.core.scope import PEOPLE, SLOT
from gmscreen.rules.own_game.blocks import CheckBlock

_FORMULAS = (
    *("when", "vs", "under", "roll", "rounds", "damage", "armour", "dealt", "felled", "attacks"),
    *("start", "least", "most", "is_", "ties", "takes", "stays_at", "instead", "minutes"),
)


@lru_cache(maxsize=1024)
def names_in(text: str | None) -> frozenset[str]:
    """Without `this.`."""
    try:
        return frozenset(name.removeprefix("this.") for name in formula(text or "0").names)
    except Refusal:  # Only a slot can be unreadable, and loading reports it.
        return frozenset()


def formulas_of(block: BaseModel) -> Iterator[tuple[Place, str]]:
    """Its own, and not those of the blocks inside it."""
    for key in _FORMULAS:
        if (text := getattr(block, key, None)) and not (key == "is_" and hasattr(block, "passes")):
            yield (key.rstrip("_").replace("_", "-"),), text
    for key in ("harm", "heal", "also", "adds"):
        if isinstance(texts := getattr(block, key, None), dict):
            yield from (((key, name) if name else (key,), text) for name, text in texts.items())
    lines: dict[Place, str] = {("say",): getattr(block, "say", "")}
    lines |= {("do", at): line for at, line in enumerate(getattr(block, "do", ()))}
    for place, line in lines.items():
        yield from ((place, slot) for slot in SLOT.findall(line) if slot.strip() not in PEOPLE)


def names_under(*blocks: object) -> frozenset[str]:
    texts = (text for _, block in parts_of(list(blocks)) for _, text in formulas_of(block))
    return frozenset().union(*map(names_in, texts))


@lru_cache(maxsize=256)
def names_after(rule: CheckBlock) -> frozenset[str]:
    """Those that are read once the dice have fallen."""
    used = names_under(rule.outcomes, rule.push, getattr(rule, "then", None))
    later = (names_in(getattr(rule, key, None)) for key in ("damage", "armour", "dealt"))
    return frozenset(name.removeprefix("before.") for name in used.union(*later))
