"""What the names in a formula stand for, in a game's own terms."""

from collections.abc import Callable, Container, Mapping
from typing import Self

from gmscreen.content.gear import Attack
from gmscreen.dice.formulas import Value, formula
from gmscreen.dice.nodes import spelled
from gmscreen.dice.notation import parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core import scope
from gmscreen.rules.core.contract import Board
from gmscreen.rules.own_game.blocks import GameBlock, SheetValue
from gmscreen.rules.own_game.fallback import UNKNOWN, or_else
from gmscreen.rules.own_game.roll_blocks import AttackBlock
from gmscreen.rules.own_game.rolls.modifiers import Modifiers
from gmscreen.rules.own_game.this_turn import ATTACKS_MADE, attacks_made
from gmscreen.text import slug

OF_A_BLOW = ("damage", "lost", "over", "overflowed")
# The game's own names come before these, which only triggers give.
_YIELDING = {*scope.OF_A_MOMENT, *scope.OF_THE_TWO, "limit"}
_YIELDING -= {*OF_A_BLOW, "margin", "dealt", "level"}


class GameScope(scope.Scope):
    board: Board | None
    modifiers = Modifiers()  # of the roll that it is for
    attack: AttackBlock  # in an attack, the block that is used

    def __init__(
        self,
        game: GameBlock,
        who: Combatant,
        board: Board | None = None,
        target: Combatant | None = None,
        weapon: Attack | None = None,
        given: scope.Given | None = None,
    ) -> None:
        super().__init__(who, board, target, weapon, given)
        self.game = game

    @property
    def titles(self) -> Mapping[str, str]:
        """`ability` and `skill` go by the names of what they stand for."""
        own = {name: str(self.given.get(f"{name} title", "")) for name in ("ability", "skill")}
        return own | {"weapon": "weapon", "before.total": "kept"} | self.game.titles

    @property
    def rolled_with(self) -> str:
        return str(self["skill title"] or self["ability title"])

    def modified(self, modifiers: Modifiers, read: Callable[[], Container[str]]) -> Self:
        """Advantage sets the game's flag of that name, if it is among the names that are `read`."""
        given = {"modifier": modifiers.number}
        if modifiers.edge in self.game.flags and modifiers.edge in read():
            given[modifiers.edge], modifiers = 1, modifiers._replace(has_flag=True)
        return self.but(given={**self.given, **given}, modifiers=modifiers)

    def rating(self, name: str) -> Value:
        """Of a value on the sheet, or a skill."""
        return self[f"own.{name}"] if name else 0

    def _find(self, name: str) -> Value:
        game = self.game
        if name in _YIELDING and name not in game.flags and (self.given or self.target):
            is_own = name in game.sheet or name in game.skills or name in game.conditions
            name = f"own.{name}" if is_own else name
        return super()._find(name)

    def _own(self, name: str) -> Value:
        if value := self.game.sheet.get(name):
            return self._on_the_sheet(name, value)
        if name in self.game.shared and self.board:
            return self.board.game.shared.get(name, self.game.shared[name].start)
        if name in self.game.skills:
            return int(self.who.skills.get(name, 0)) + self.who.modifier(name)
        if name == ATTACKS_MADE and self.board:
            return attacks_made(self.board.game, self.who)
        return super()._own(name)

    def _on_the_sheet(self, name: str, value: SheetValue) -> Value:
        who = self.who
        if value.kind == "word":
            return slug(who.labels.get(name, ""))
        if value.kind == "dice":
            return parse(who.labels.get(name) or value.dice or "0")
        if value.kind == "track":
            return who.held(name) + who.modifier(name)
        own: Value | None = who.modes.get(who.mode, {}).get(name, who.stats.get(name))
        if own is None:
            own = formula(value.is_).value(self._alone(who)) if value.is_ else 0
        if not isinstance(own, int):
            return own
        own += who.modifier(name)
        if value.most:
            own = min(own, self._alone(who).number(value.most))
        return max(own, self._alone(who).number(value.least)) if value.least else own


@or_else(UNKNOWN)
def value_of(game: GameBlock, who: Combatant, name: str) -> str:
    """A value on the sheet or a skill, as it is shown."""
    if name in game.sheet and game.sheet[name].kind in ("track", "word"):
        return str(who.tracks.get(name) or who.labels.get(name, ""))
    if name in game.sheet and not (game.sheet[name].is_for(who) or name in who.pinned):
        return ""
    value = GameScope(game, who).rating(name)
    return value if isinstance(value, str) else spelled(value)
