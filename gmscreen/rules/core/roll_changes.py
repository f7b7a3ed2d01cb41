"""What triggers do to a roll. It all goes into the pool, so that the odds stay exact."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gmscreen.dice.check import Check, Modifier, Pool
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.amounts import has_dice, shown
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.hearing import Heard, heard
from gmscreen.rules.core.listeners import all_listeners, may_be_heard
from gmscreen.rules.core.requests import AttackRequest, Threat
from gmscreen.rules.core.scope import Given
from gmscreen.rules.core.triggers import set_off
from gmscreen.rules.core.weapons import ability_names
from gmscreen.text import field_name, slug

_LATER = ("damage", "hit")  # moments of an attack that its preview does not reach
_OF_AN_ATTACK = ("attack", "attacked", "struck", *_LATER)


class Changes(NamedTuple):
    applied: tuple[tuple[str, Heard], ...] = ()  # each with its name
    offered: tuple[Heard, ...] = ()
    later: tuple[str, ...] = ()  # what would follow a hit, in words

    def giving(self, verdict: str) -> list[str]:
        return [name for name, each in self.applied if each.trigger.gives == verdict]

    @property
    def edge(self) -> int:
        """1 for advantage, -1 for disadvantage, and 0 for both or neither."""
        return bool(self.giving("advantage")) - bool(self.giving("disadvantage"))

    @property
    def edge_names(self) -> str:
        return ", ".join(self.giving("advantage" if self.edge > 0 else "disadvantage"))

    def lasting(self) -> "Changes":
        """Without what a roll would use up, for a passive score."""
        return Changes(tuple(each for each in self.applied if not _is_used_up(each[1])))

    def added(self) -> list[tuple[str, int, str]]:
        """Each name, with the number and the signed dice that it adds."""
        found = []
        for name, each in self.applied:
            if text := each.trigger.adds.get(""):
                pool = each.scope.pool(text)
                dice = f"+{pool.dice}".replace("+-", "-")
                found.append((name, pool.bonus, dice if has_dice(pool) else ""))
        return found

    def noted_on(self, pool: Pool) -> Pool:
        """For a system that counts what is added in its own way."""
        if not any(self):
            return pool
        notes = [f"{name} {Modifier(by, dice)}" for name, by, dice in self.added() if by or dice]
        notes = [f"With {', '.join(notes)}."] if notes else []
        notes += [f"It fails: {name}." for name in self.giving("failure")]
        notes += (*self.later, *map(offer_text, self.offered))
        causes = [each for _, each in self.applied]
        return replace(pool, notes=(*pool.notes, *notes), causes=(*pool.causes, *causes))

    def on(self, pool: Pool, edge: int = 0) -> Pool:
        """`edge` is what advantage is worth, in a game where it is a number."""
        if not any(self):
            return pool
        for name, by, dice in self.added():
            pool = pool.plus(by, name)
            pool = replace(pool, extra=(*pool.extra, (dice, name))) if dice else pool
        if by := edge * self.edge:
            notes = (*pool.notes, f"With {self.edge_names} {by:+}.")
            pool = replace(pool.plus(by, self.edge_names), notes=notes)
        return self.noted_on(pool)


NO_CHANGES = Changes()


def gives(pool: Pool, verdict: str) -> str:
    """The name of a trigger that gives it to that roll, if any does."""
    own = (it for it in pool.causes if isinstance(it, Heard) and it.trigger.gives == verdict)
    return next((each.name for each in own), "")


def likeness(pool: Pool) -> tuple[str, ...]:
    """The same for targets whom one throw can meet: alike in dice, and in what settles it."""
    return str(pool), gives(pool, "failure"), gives(pool, "success")


def edge_notes(pool: Pool) -> Iterator[str]:
    """For a table of rolls, whose rows have no room to say why."""
    for edge in ("advantage", "disadvantage"):
        if (name := gives(pool, edge)) and not any(name in note for note in pool.notes):
            yield f"{edge.capitalize()}: {name}."


def unless_failed(check: Check, lost: str = "failure", won: str = "success") -> Check:
    """A trigger may settle it for either side, whatever the dice show."""
    mine, *theirs = check.pools
    if not any(pool.causes for pool in check.pools):
        return check
    if gives(mine, "failure"):
        return replace(check, judge=lambda *_: lost)
    wins = gives(mine, "success") or any(gives(pool, "failure") for pool in theirs[:1])
    return replace(check, judge=lambda *_: won) if wins else check


def offer_text(found: Heard) -> str:
    doubt = f", if {found.doubt}" if found.doubt else ""
    return f"Add with={found.listener.origin.id}{doubt}."


def _is_used_up(found: Heard) -> bool:
    trigger, ability = found.trigger, found.listener.ability
    return bool(
        trigger.ends
        or trigger.lowers
        or trigger.once
        or trigger.spends
        or (ability and ability.counter_id)
    )


def _gathered(board: Board, named: Iterable[tuple[str, Heard]]) -> Changes:
    """What one roll uses up goes to the first of several that are made together."""
    applied, offered, every = [], [], list(named)
    ended = {(it.scope.who.id, slug(own)) for _, it in every for own in it.trigger.ends}
    for name, each in every:
        is_ended = (each.scope.who.id, each.listener.origin.id) in ended
        if each.optional:
            offered.append(each)
        elif board.claimed is None or not (is_ended or _is_used_up(each)):
            applied.append((name, each))
        elif each.key not in board.claimed:
            board.claimed.add(each.key)
            applied.append((name, each))
    return Changes(tuple(applied), tuple(offered))


def roll_changes(
    board: Board,
    moment: str,
    who: Combatant,
    names: Iterable[str] = (),
    other: Combatant | None = None,
    threat: Threat | None = None,
) -> Changes:
    """For a save, a check or initiative. `names` are the ability and the skill that are rolled."""
    weapon, other = (threat.weapon, threat.source) if threat else (None, other)
    if not may_be_heard(board, moment, who, weapon):
        return NO_CHANGES

    def naming() -> Given:
        given = {f"with.{name}": 1 for name in names if name}
        return given | threat_names(board, threat) if threat else given

    found = heard(board, moment, who, other, weapon, naming)
    return _gathered(board, ((each.name, each) for each in found))


def threat_names(board: Board, threat: Threat) -> dict[str, int]:
    rider = threat.inflicts
    stakes = [*threat.tags, *threat.stakes, *((rider.effect, *rider.also) if rider else ())]
    given = {f"against.{field_name(name)}": 1 for name in stakes}
    given |= ability_names(board, threat.weapon) if threat.weapon else {}
    return given | {name: 1 for name in ("magical", "spell") if name in stakes}


def attack_changes(board: Board, request: AttackRequest, target: Combatant | None) -> Changes:
    """The attacker's own, and those of being attacked."""
    who, weapon = request.who, request.weapon
    own = who.effects or weapon.sets_off or who.status != "up"
    theirs = target and (target.effects or target.status != "up")
    if not (own or theirs) and all_listeners(board).moments.isdisjoint(_OF_AN_ATTACK):
        return NO_CHANGES
    naming = partial(ability_names, board, weapon, request.flags)
    named = [(each.name, each) for each in heard(board, "attack", who, target, weapon, naming)]
    for each in heard(board, "attacked", target, who, weapon, naming) if target else ():
        named.append((f"target {each.name}" if each.scope.who is target else each.name, each))
    later = [it for at in _LATER for it in heard(board, at, who, target, weapon, naming)]
    changes = _gathered(board, [*named, *((each.name, each) for each in later if each.doubt)])
    return board.worded(
        changes, lambda: changes._replace(later=_after(board, request, target, changes))
    )


def _after(
    board: Board, request: AttackRequest, target: Combatant | None, changes: Changes
) -> tuple[str, ...]:
    """What adds to the damage, and what may turn the hit. The odds are of the roll alone."""
    who, weapon, edge = request.who, request.weapon, {1: "advantage", -1: "disadvantage"}
    given = ability_names(board, weapon, request.flags)
    given |= {it: 1 for it in edge.values() if it in (*request.flags, edge.get(changes.edge))}
    more = (it for it in heard(board, "damage", who, target, weapon, given.copy) if not it.optional)
    said = [
        f"A hit adds {shown(it.scope.pool(it.trigger.adds['']))}: {it.name}."
        for it in more
        if "" in it.trigger.adds
    ]
    for each in heard(board, "struck", target, who, weapon, given.copy) if target else ():
        if not each.optional and (each.trigger.judges or each.trigger.adds):
            said.append(f"A hit may yet be turned: {each.name}.")
    return tuple(said)


def follow_rolls(play: Play) -> None:
    """Takes the steps of the triggers that have changed a roll, such as using up an effect."""
    while play.dice.causes:
        found = play.dice.causes.pop(0)
        assert isinstance(found, Heard)
        set_off(play, found)
