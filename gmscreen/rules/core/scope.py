"""What the names in a formula stand for."""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol, Self

from gmscreen.content.gear import Attack
from gmscreen.dice.check import UNMODIFIED, Modifier, Pool
from gmscreen.dice.formulas import Value, formula
from gmscreen.dice.nodes import spelled
from gmscreen.dice.notation import parse
from gmscreen.game.combatant import Combatant
from gmscreen.game.engagement import are_engaged, engaged_with, members_on
from gmscreen.game.game import Game
from gmscreen.game.occasions import Origin
from gmscreen.rules.core.requests import Threat
from gmscreen.text import field_name

Given = Mapping[str, Value]

OF_ANYONE = ("pc", "foe", "group", "count", "init", "dying", "down", "out")
OF_THE_FIGHT = ("round", "allies", "fallen", "helpless", "acted")
OF_THE_TWO = ("engaged", "is-source", "is-self", "target.engaged-by-ally")
OF_AN_ABILITY = ("melee", "ranged", "close", "spell", "magical")
OF_A_MOMENT = (
    *OF_AN_ABILITY,
    *("margin", "critical", "advantage", "disadvantage", "dealt", "for-half", "saved", "typed"),
    *("spell-level", "needed", "level", "damage", "lost", "over", "overflowed"),
)
OPEN = (
    "weapon",
    "with",
    "against",
    "damage",
    "dealt",
    "yours",
    "theirs",
)  # any word may follow these
PEOPLE = ("who", "target", "this")  # the slots that are no formulas
SLOT = re.compile(r"\{([^{}]*)\}")  # in `say` and `do`
NO_ORIGIN = Origin.model_construct()


class Surroundings(Protocol):
    """What a formula needs of the board."""

    game: Game

    def by_members(self, who: Combatant) -> bool: ...

    def is_helpless(self, who: Combatant) -> bool: ...

    def is_uncounted(self, who: Combatant, name: str) -> bool: ...

    def value(self, who: Combatant, name: str) -> int | None: ...


def _tagged(weapon: Attack, name: str) -> int:
    """1 for its id or the tag `ap`, and 2 for `ap 2`."""
    found = (re.fullmatch(rf"{re.escape(name)}(?:-?(\d{{1,6}}))?", tag) for tag in weapon.tags)
    return next((int(match[1] or 1) for match in found if match), int(weapon.id == name))


def _has_from(who: Combatant, name: str, giver: Combatant) -> int:
    own = (each for each in who.effects if giver.id in (each.by, each.source))
    return int(any(field_name(each.name) == name for each in own))


class Scope(dict[str, Value]):
    """It holds what the moment gives, such as `total`, and looks up the rest when first asked."""

    outer: "Scope | None" = None  # of the same people, as they stand
    origin = NO_ORIGIN
    modifier: Modifier = UNMODIFIED  # typed, for the roll that a step makes
    flags: Sequence[str] = ()
    threat: Threat | None = None  # the save that led to this step
    clock = ""  # the one that the roll names

    def __init__(
        self,
        who: Combatant,
        board: Surroundings | None = None,
        target: Combatant | None = None,
        weapon: Attack | None = None,
        given: Given | None = None,
    ) -> None:
        self.who, self.board, self.target, self.weapon = who, board, target, weapon
        self.given = given or {}

    def but(self, **changes: object) -> Self:
        """A copy that has looked nothing up."""
        twin = dict.__new__(type(self))
        vars(twin).update(vars(self), outer=None)
        vars(twin).update(changes)
        return twin

    def plus(self, given: Given) -> Self:
        """With more given. What has been looked up already is not looked up again."""
        return self.but(given={**self.given, **given}, outer=self)

    def afresh(self, who: Combatant | None = None) -> Self:
        """As things stand now. From the target's side, `target` is the first one."""
        return self.but(who=who, target=self.who) if who and who is not self.who else self.but()

    def _alone(self, who: Combatant) -> Self:
        """What is given must not get into a sheet's own formulas."""
        return self.but(who=who, target=None, weapon=None, given={}, origin=NO_ORIGIN)

    @property
    def source(self) -> Combatant | None:
        return self.board.game.get(self.origin.source) if self.board else None

    @property
    def titles(self) -> Mapping[str, str]:
        """Of names, in a roll's arithmetic."""
        return {}

    def saved(self) -> dict[str, int | str]:
        """What is given, and the weapon's tags. Dice are spelled out, and words are left out."""
        own = (self.weapon.id, *self.weapon.tags) if self.weapon else ()
        given = {f"weapon.{name}": 1 for name in own} | dict(self.given)
        return {
            name: value if isinstance(value, int) else spelled(value)
            for name, value in given.items()
            if value and not isinstance(value, str)
        }

    def number(self, text: str) -> int:
        return formula(text).number(self)

    def holds(self, text: str | None) -> bool:
        return text is None or formula(text).holds(self)

    def cannot_tell(self, text: str | None) -> bool:
        """Whether it asks for someone's health that is not on their sheet."""
        for whose, _, name in (it.rpartition(".") for it in (formula(text).names if text else ())):
            who = {"": self.who, "target": self.target}.get(whose)
            if who and who.id and self.board and self.board.is_uncounted(who, name):
                return True
        return False

    def pool(self, text: str, label: str = "") -> Pool:
        return formula(text).pool(self, label, self.titles)

    def __missing__(self, name: str) -> Value:
        self[name] = value = self._find(name)
        return value

    def _find(self, name: str) -> Value:
        if name in self.given:
            return self.given[name]
        whose, _, own = name.partition(".")
        if whose == "this" and own:
            return self.given.get(own, 0)
        if self.outer is not None:
            return self.outer[name]
        if name in self.origin.values:
            return parse(self.origin.values[name])
        if name == "level" and self.origin.level:
            return self.origin.level
        if self.target and (between := self._of_the_two(name, self.target)) is not None:
            return between
        if whose == "own" or not own:
            return self._own(own or name)
        if whose == "weapon" and self.weapon:
            return self.weapon.range or 0 if own == "range" else _tagged(self.weapon, own)
        other = self.target if whose == "target" else self.source if whose == "source" else None
        return self._alone(other)[own] if other else 0

    def _of_the_two(self, name: str, target: Combatant) -> int | None:
        who, (whose, _, own) = self.who, name.partition(".")
        if whose in ("yours", "theirs") and own:
            return _has_from(target, own, who) if whose == "yours" else _has_from(who, own, target)
        if name not in OF_THE_TWO or not (board := self.board):
            return None
        if name == "engaged":
            return int(are_engaged(who, target))
        if name in ("is-source", "is-self"):
            return int(target.id == (who.id if name == "is-self" else self.origin.source))
        near = (
            it
            for it in engaged_with(board.game, target)
            if it is not who or members_on(it, target) > 1
        )
        return int(any(it.camp == who.camp and not board.is_helpless(it) for it in near))

    def _own(self, name: str) -> Value:
        who, board = self.who, self.board
        if board and (value := board.value(who, name)) is not None:
            return value
        if name in who.tracks:
            return who.held(name)
        if name.startswith("max-") and (track := who.tracks.get(name[4:])):
            return track.most or 0
        if isinstance(rating := who.skills.get(name), int):
            return rating + who.modifier(name)
        if name in OF_ANYONE:
            facts = who.kind == "pc", who.side == "foe", who.is_group, who.count, who.initiative
            return int(dict(zip(OF_ANYONE, facts, strict=False)).get(name, who.status == name) or 0)
        if held := [each.level or 1 for each in who.effects if field_name(each.name) == name]:
            return held[0]
        return self._of_the_fight(board, name) if board and name in OF_THE_FIGHT else 0

    def _of_the_fight(self, board: Surroundings, name: str) -> int:
        game, who = board.game, self.who
        if name == "round":
            return game.round
        if name == "helpless":
            return int(board.is_helpless(who))
        if name == "acted":
            return int(game.round > 1 or who.id in game.acted)
        everyone = game.combatants.values()
        side = [it for it in everyone if it.camp == who.camp and not (it.away or it.is_vehicle)]
        if name == "allies":
            return sum(it.count if board.by_members(it) else 1 for it in side if it.status == "up")
        return sum(it.beaten if board.by_members(it) else it.status != "up" for it in side)


def restored(given: Mapping[str, int | str]) -> dict[str, Value]:
    return {name: it if isinstance(it, int) else parse(it) for name, it in given.items()}
