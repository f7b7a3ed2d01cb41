"""The classes that a character has taken, and the sheet that follows from them."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Set
from dataclasses import dataclass
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.content.reference import Skill
from gmscreen.content.specials import OwnTrait, Special, Spellcasting
from gmscreen.content.spells import Spell
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.traits import adopted
from gmscreen.rules.d20.classes import Action, CharacterClass, Feature, Grant, number_at
from gmscreen.rules.d20.content import ABILITIES, numbers
from gmscreen.rules.d20.pools import modifier

BEST_SCORE = 20


class Career(NamedTuple):
    """So many levels of one class."""

    of: CharacterClass
    level: int
    has_subclass: bool  # the class's own
    without: Container[str] = ()  # features, by name

    @property
    def grants(self) -> list[Action | Feature]:
        every: list[Action | Feature] = [*self.of.actions, *self.of.features]
        due = (each for each in every if each.level <= self.level <= each.until)
        due = (each for each in due if each.name not in self.without)
        return [each for each in due if self.has_subclass or not each.subclass]

    def by_level(self, lists: Mapping[int, list[str]]) -> list[str]:
        return [name for level, names in lists.items() if level <= self.level for name in names]


def proficiency_at(board: Board, level: int) -> int:
    return numbers(board).proficiency + (level - 1) // 4


def longest_first(careers: list[Career]) -> list[Career]:
    return sorted(careers, key=lambda each: -each.level)


def ranking(careers: list[Career]) -> list[str]:
    """The abilities, with each class's best first."""
    ranks = zip(*(it.of.scores for it in longest_first(careers)), strict=True)
    return list(dict.fromkeys(name for rank in ranks for name in rank))


def usual_scores(board: Board, careers: list[Career], order: list[str]) -> dict[str, int]:
    """Improvements fill the best score, and then the next."""
    scores = dict.fromkeys(ABILITIES, 10)
    scores |= zip(order, numbers(board).scores, strict=False)
    points = sum(2 for it in careers for level in it.of.improves if level <= it.level)
    for best in order:
        gain = max(0, min(points, BEST_SCORE - scores[best]))
        scores[best], points = scores[best] + gain, points - gain
    for career, grant in ((it, each) for it in careers for each in it.grants):
        for name in grant.adds.keys() & scores:
            names = dict.fromkeys((f"{it}-mod" for it in scores), 0) | {"proficiency": 0}
            scores[name] += number_at(grant.adds[name], names | {"level": career.level})
    return scores


@dataclass
class UsualSheet:
    """What those classes give someone with these scores."""

    board: Board
    careers: list[Career]
    scores: Mapping[str, int]
    proficiency: int
    worn: Set[str]  # the kinds and tags of their armour

    def _mod(self, ability: str) -> int:
        return modifier(self.scores[ability])

    def _names(self, career: Career) -> dict[str, int]:
        mods = {f"{ability}-mod": self._mod(ability) for ability in ABILITIES}
        return mods | {"level": career.level, "proficiency": self.proficiency}

    def _grants(self) -> Iterator[tuple[Grant, dict[str, int]]]:
        return ((each, self._names(it)) for it in self.careers for each in it.grants)

    def _unhindered(self) -> Iterator[tuple[Grant, dict[str, int]]]:
        return (pair for pair in self._grants() if self.worn.isdisjoint(pair[0].unless_wearing))

    def stats(self, con: int) -> dict[str, int]:
        """With `hp`, and any gain in `speed`. Extra attacks from two classes do not add up."""
        first = self.careers[0].of
        dice = [it.of.hit_die for it in self.careers for _ in range(it.level)]
        gains = [dice[0], *(die // 2 + 1 for die in dice[1:])]
        found = Counter(
            {
                "hp": sum(max(1, each + modifier(con)) for each in gains),
                "init-bonus": self._mod("dex"),
            }
        )
        saves = [*first.saves, *(name for grant, _ in self._grants() for name in grant.saves)]
        for grant, names in self._unhindered():
            for name in (it for it in grant.adds if it not in ABILITIES):
                by = number_at(grant.adds[name], names)
                found[name] = max(found[name], by) if name == "swings" else found[name] + by
        for ability in dict.fromkeys(saves):
            found[f"{ability}-save"] += self._mod(ability) + self.proficiency
        minds = {it.of.casting.ability for it in self._casters if it.of.casting}
        if len(minds) == 1:
            base = numbers(self.board).dc_base + self.proficiency
            found["spell-dc"] += base + self._mod(minds.pop())
        return dict(found)

    def skills(self) -> dict[str, int]:
        index, trained = self.board.content[Skill], Counter(self.careers[0].of.skills)
        trained.update(name for grant, _ in self._grants() for name in grant.skills)
        return {
            skill.id: self._mod(skill.ability) + min(2, times) * self.proficiency
            for skill, times in ((index.find(name), times) for name, times in trained.items())
        }

    def unarmoured(self) -> int:
        return max((number_at(it.unarmoured, names) for it, names in self._unhindered()), default=0)

    def actions(self) -> list[Attack]:
        return [it.given(names) for it, names in self._grants() if isinstance(it, Action)]

    def traits(self) -> list[Special]:
        """One that only changes numbers needs no line on the card."""
        own = (it.given(names) for it, names in self._grants() if isinstance(it, Feature))
        found = (adopted(self.board, each) for each in own)
        return [it for it in found if isinstance(it, OwnTrait) and (it.notes or it.triggers)]

    @property
    def _casters(self) -> list[Career]:
        return [each for each in self.careers if self._slots_alone(each)]

    def _slots_alone(self, career: Career) -> dict[int, int]:
        pace, level = career.of.casting and career.of.casting.pace, career.level
        if pace == "pact":
            many = sum(level >= start for start in numbers(self.board).pact_slots)
            return {min(5, (level + 1) // 2): many}
        return self._slots({"full": level, "half": (level + 1) // 2 * (level > 1)}.get(pace or ""))

    def _slots(self, caster_level: int | None) -> dict[int, int]:
        table = numbers(self.board).spell_slots
        return dict(enumerate(table[caster_level - 1], 1)) if caster_level else {}

    def pact_slots(self) -> dict[int, int]:
        """Those in a shared pool that a short rest gives back."""
        pacts = [it for it in self._casters if it.of.casting and it.of.casting.pace == "pact"]
        return self._slots_alone(pacts[0]) if pacts and self._casters[1:] else {}

    def _shared_slots(self) -> dict[int, int]:
        """Several classes cast from one pool, which a pact's slots join."""
        paces = [(it, it.of.casting.pace) for it in self._casters if it.of.casting]
        alone = [it for it, pace in paces if pace == "pact"]
        if len(paces) - len(alone) < 2:
            alone, paces = self._casters, []
        level = sum({"full": it.level, "half": it.level // 2}.get(pace, 0) for it, pace in paces)
        pools = map(Counter, (self._slots(level), *map(self._slots_alone, alone)))
        return dict(sorted(sum(pools, Counter[int]()).items()))

    def castings(self, *, usual_spells: bool) -> Iterator[Spellcasting]:
        for career in self._casters:
            casting, grants, names = career.of.casting, career.grants, self._names(career)
            assert casting
            spells = [name for each in grants for name in career.by_level(each.spells)]
            if usual_spells:
                spells += casting.usual(names, max(self._slots_alone(career)), spells)
            daily = [name for it in grants for name in career.by_level(it.daily) if usual_spells]
            yield Spellcasting(
                kind="spellcasting",
                ability=casting.ability,
                level=sum(each.level for each in self.careers),
                slots=self._shared_slots(),
                per="short" if casting.pace == "pact" and not self._casters[1:] else "rest",
                spells=by_spell_level(self.board, spells),
                daily={1: daily} if daily else {},
                adds={key: text for each in grants for key, text in each.spells_add.items()},
            )


def by_spell_level(board: Board, names: list[str]) -> dict[int, list[str]]:
    """One that no pack has goes with the cantrips, so that it takes no slot."""
    found: dict[int, list[str]] = {}
    for name in dict.fromkeys(names):
        spell = board.content[Spell].get(name)
        found.setdefault(spell.level if spell else 0, []).append(name)
    return dict(sorted(found.items()))
