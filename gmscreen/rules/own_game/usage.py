"""Which names the formulas of a block use."""

from collections.abc import Iterator
from functools import lru_cache

from pydantic import BaseModel

from gmscreen.content.parts import Place, parts_of
from gmscreen.content.triggers import Step
from gmscreen.dice.formulas import formula
from gmscreen.errors import Refusal
from gmscreen.rules.core.scope import PEOPLE, SLOT

_FORMULAS = (
    *("when", "vs", "under", "roll", "rounds", "damage", "armour", "dealt", "felled", "attacks"),
    *("start", "least", "most", "is_", "ties", "takes", "stays_at", "instead", "minutes"),
    *("level", "usual", "moves", "stumble", "escapes", "damage_formula", "last"),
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
        text = getattr(block, key, None)
        if text and isinstance(text, str) and not (key == "is_" and hasattr(block, "passes")):
            yield (key.rstrip("_").replace("_", "-"),), text
    for key in ("harm", "heal", "gain", "lose", "tick", "also", "adds", "dice", "reads", "spends"):
        if isinstance(texts := getattr(block, key, None), dict):
            yield from (((key, name) if name else (key,), str(it)) for name, it in texts.items())
    lines: dict[Place, str] = {("say",): getattr(block, "say", "")}
    lines |= {("do", at): line for at, line in enumerate(getattr(block, "do", ()))}
    for place, line in lines.items():
        yield from ((place, slot) for slot in SLOT.findall(line) if slot.strip() not in PEOPLE)


def names_under(*blocks: object) -> frozenset[str]:
    texts = (text for _, block in parts_of(list(blocks)) for _, text in formulas_of(block))
    return frozenset().union(*map(names_in, texts))


def reads_the_target(*texts: str | None) -> bool:
    return any(name.startswith("target.") for text in texts for name in names_in(text))


def steps_under(*blocks: object) -> list[Step]:
    return [part for _, part in parts_of(list(blocks)) if isinstance(part, Step)]
