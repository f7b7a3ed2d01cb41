"""Tries a check on many made-up sheets, to find outcomes that never come, and gaps."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from gmscreen.content.parts import parts_of
from gmscreen.dice.check import Pool, Score
from gmscreen.dice.formulas import Value
from gmscreen.dice.notation import parse
from gmscreen.dice.rolling import roll_reading
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.packs.formula_faults import ROLLED
from gmscreen.packs.game_faults import Finding
from gmscreen.rules.core.scope import OF_ANYONE
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.rolls.hands import UNDECIDED, Hand, hand_of
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import formulas_of, names_in
from gmscreen.text import listing, slug

SHEETS, ROLLS = 400, 12  # of each check, and on each sheet
HIGHEST = 120  # that a number with no `most` is tried at
_NOBODY = Combatant(id=0, name="Someone", tag="a", kind="pc", side="party")


def outcome_faults(game: GameBlock, rule: CheckBlock) -> Iterator[Finding]:
    sampler, reached, refusal, rolls = _Sampler(game, rule), set[int](), None, 0
    whole = not rule.outcomes or rule.outcomes[-1].when is None
    gap = ""
    for _ in range(SHEETS):
        try:
            for hand, scope in sampler.rolls():
                rolls, outcome = rolls + 1, hand.outcome_in(scope)
                reached.add(id(outcome))
                gap = gap or (sampler.described(scope) if outcome is UNDECIDED else "")
        except Refusal as why:
            refusal = why
        if rolls and (whole or gap) and reached.issuperset(map(id, rule.outcomes)):
            break
    if not rolls:
        yield (), str(refusal)
        return
    for at, outcome in enumerate(rule.outcomes):
        if id(outcome) not in reached:
            yield ("outcomes", at), f"{outcome.is_} can never happen. {_why_not(rule, at)}"
    if gap:
        advice = "Widen a band, or end with one that has no `when`."
        yield ("outcomes",), f"these leave a gap: nothing fits when {gap}. {advice}"


def _why_not(rule: CheckBlock, at: int) -> str:
    if catch_all := next((each for each in rule.outcomes[:at] if each.when is None), None):
        return f"{catch_all.is_} has no `when`, and takes every roll. Move that one to the end."
    first = (
        "The first that fits is taken, so put the narrower one first, or check" if at else "Check"
    )
    return f"{first} that {rule.roll} can give it."


class _Sampler:
    def __init__(self, game: GameBlock, rule: CheckBlock) -> None:
        self._game, self._rule, self._random = game, rule, Random(0)
        texts = [text for _, block in parts_of(rule) for _, text in formulas_of(block)]
        self._names = sorted({name for text in texts for name in names_in(text)})
        self._names = [name for name in self._names if name.partition(".")[0] not in rule.also]
        written = {int(each) for text in texts for each in re.findall(r"\d{1,7}", text)}
        self._written = sorted({0, 1, *written, *(-each for each in written)})

    def rolls(self) -> Iterator[tuple[Hand, GameScope]]:
        names = (name for name in self._names if name not in (*ROLLED, "vs", *self._rule.reads))
        given = {name: self._value(name) for name in names}
        scope = GameScope(self._game, _NOBODY, target=_NOBODY).plus(given)
        vs = self._number(0, HIGHEST, 6) if self._random.random() < 0.5 else None
        hand = hand_of(self._rule, scope, vs)
        hand.vs = self._number(0, HIGHEST, 6) if hand.is_open else hand.vs
        for _ in range(ROLLS):
            yield hand, hand.read([self._score(pool) for pool in hand.pools])

    def described(self, scope: GameScope) -> str:
        used = sorted({name for each in self._rule.outcomes for name in names_in(each.when)})
        values = {name: scope[name] for name in used}
        plain = (f"{name} is {it}" for name, it in values.items() if isinstance(it, int | str))
        return listing(plain, most=5)

    def _score(self, pool: Pool) -> Score:
        """Half the rolls lean to one face, so that the rarest of them come up too."""
        random, lean = self._random, self._random.choice((0, 0, 0, 0.6, 0.9, 1))
        share = random.choice((0, 1, random.random()))

        def face(die: Sequence[int]) -> int:
            favoured = die[min(len(die) - 1, int(share * len(die)))]
            return favoured if random.random() < lean else random.choice(die)

        rolled, faces = roll_reading(pool.dice, face, pool.reads)
        return Score(rolled.total + pool.bonus, rolled.total, faces=faces)

    def _value(self, name: str) -> Value:
        game, random, own = self._game, self._random, name.rpartition(".")[2]
        if name == "ability" and "ability" not in game.sheet:
            usual = [each for each in game.rollable if each != game.tracks[0]] or game.tracks
            own = self._rule.with_ if self._rule.with_ in game.sheet else random.choice(usual)
        if name == "weapon":
            return parse(random.choice(("d6", "d12", "2")))
        if (value := game.sheet.get(own)) is None:
            binary = own in (*game.flags, *OF_ANYONE, "passes", "critical") and own not in (
                "count",
                "init",
            )
            low = -3 * (own in ("modifier", "bonus"))
            return random.randrange(2) if binary else self._number(low, HIGHEST, 0)
        if value.kind == "word":
            return slug(random.choice(value.words or ["any"]))
        if value.kind == "dice":
            return parse(random.choice((value.dice or "0", "d4", "d8", "d12")))
        start = _constant(value.start, 3)
        low = _constant(value.least, -3 if start <= 3 and not value.track else 0)
        return self._number(low, max(low, _constant(value.most, HIGHEST)), start)

    def _number(self, low: int, high: int, usual: int) -> int:
        random = self._random
        near = random.choice((usual, usual, random.choice(self._written)))
        choices = (0, near + random.randint(-3, 3), near, random.randint(low, high), high)
        return max(low, min(high, random.choice(choices)))


def _constant(text: str | None, otherwise: int) -> int:
    return int(text) if text and re.fullmatch(r"[-+]?\d{1,7}", text) else otherwise
