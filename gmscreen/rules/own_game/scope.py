"""What the names in a formula stand for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool
from gmscreen.dice.formulas import Value, formula
from gmscreen.dice.notation import parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.own_game.blocks import GameBlock, SheetValue
from gmscreen.text import field_name, slug

OF_ANYONE = ("pc", "foe", "group", "count", "init", "dying", "down", "out")
OF_THE_FIGHT = ("round", "allies", "fallen")
OF_A_BLOW = ("damage", "lost", "over", "overflowed")
SLOT = re.compile(r"\{([^{}]*)\}")  # in `say` and `do`


def _tagged(weapon: Attack, name: str) -> int:
    """1 for the tag `ap`, and 2 for `ap 2`."""
    found = (re.fullmatch(rf"{re.escape(name)}(?:-?(\d{{1,6}}))?", tag) for tag in weapon.tags)
    return next((int(match[1] or 1) for match in found if match), 0)


@dataclass(eq=False, repr=False)
class Scope(dict[str, Value]):
    """It holds what the moment gives, such as `total`, and looks up the rest when first asked."""

    game: GameBlock
    who: Combatant
    board: Board | None = None
    target: Combatant | None = None
    weapon: Attack | None = None
    given: Mapping[str, Value] | None = None
    outer: "Scope | None" = None  # of the same people, as they stand

    def plus(self, given: Mapping[str, Value]) -> "Scope":
        """With more given. What has been looked up already is not looked up again."""
        more = {**(self.given or {}), **given}
        return Scope(self.game, self.who, self.board, self.target, self.weapon, more, self)

    def afresh(self, who: Combatant | None = None) -> "Scope":
        """As things stand now. From the target's side, `target` is the first one."""
        other = self.who if who and who is not self.who else self.target
        return Scope(self.game, who or self.who, self.board, other, self.weapon, self.given)

    def number(self, text: str) -> int:
        return formula(text).number(self)

    def holds(self, text: str | None) -> bool:
        return text is None or formula(text).holds(self)

    def pool(self, text: str, label: str = "") -> Pool:
        """`ability` and `skill` go by the names of what they stand for."""
        titles, given = self.game.titles, self.given or {}
        own = {name: str(given.get(f"{name} title", "")) for name in ("ability", "skill")}
        own |= {"weapon": "weapon", "before.total": "kept"}
        return formula(text).pool(self, label, own | titles)

    def __missing__(self, name: str) -> Value:
        self[name] = value = self._find(name)
        return value

    def _find(self, name: str) -> Value:
        given = self.given or {}
        if name in given:
            return given[name]
        whose, _, own = name.partition(".")
        if whose == "this" and own:
            return given.get(own, 0)
        if self.outer is not None:
            return self.outer[name]
        if whose == "own" and own:
            return (Scope(self.game, self.who, self.board) if given else self)[own]
        if not own:  # What is given must not get into the sheet's own formulas.
            return self[f"own.{name}"] if given else self._own(name)
        if whose == "weapon" and self.weapon:
            return self.weapon.range or 0 if own == "range" else _tagged(self.weapon, own)
        if whose == "target" and self.target:
            return Scope(self.game, self.target, self.board)[own]
        return 0

    def _own(self, name: str) -> Value:
        who = self.who
        if value := self.game.sheet.get(name):
            return self._on_the_sheet(name, value)
        if name.startswith("max-") and (track := who.tracks.get(name[4:])):
            return track.most or 0
        if name in self.game.skills or name in who.skills:
            return int(who.skills.get(name, 0)) + who.modifier(name)
        if name in OF_THE_FIGHT:
            return self._of_the_fight(name)
        if name in OF_ANYONE:
            facts = who.kind == "pc", who.side == "foe", who.is_group, who.count, who.initiative
            return int(dict(zip(OF_ANYONE, facts, strict=False)).get(name, who.status == name) or 0)
        held = (each.level or 1 for each in who.effects if field_name(each.name) == name)
        return next(held, 0)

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
            own = formula(value.is_).value(self) if value.is_ else 0
        if not isinstance(own, int):
            return own
        own += who.modifier(name)
        if value.most:
            own = min(own, self.number(value.most))
        return max(own, self.number(value.least)) if value.least else own

    def _of_the_fight(self, name: str) -> int:
        if self.board is None or name == "round":
            return self.board.game.round if self.board else 0
        everyone, camp = self.board.game.combatants.values(), self.who.camp
        side = [who for who in everyone if who.camp == camp and not (who.away or who.is_vehicle)]
        if name == "allies":
            up = (who for who in side if who.status == "up")
            return sum(who.count if self.board.by_members(who) else 1 for who in up)
        return sum(who.beaten if self.board.by_members(who) else who.status != "up" for who in side)
