"""Sets triggers off: who hears a moment, whose conditions hold, and what is only offered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.content.triggers import THIS, Step, Trigger
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import REACTION, can_pay, counters_of
from gmscreen.game.engagement import are_engaged
from gmscreen.game.occasions import KEPT_FOR, Occasion, Offer
from gmscreen.rules.core.contract import DEEPEST, Board, Listener, Play
from gmscreen.rules.core.counters import pay_for, spend
from gmscreen.rules.core.listeners import (
    NOBODY,
    OF_ITS_OWN_USE,
    all_listeners,
    listening,
    may_be_heard,
    triggers_of,
)
from gmscreen.rules.core.scope import Given, Scope
from gmscreen.rules.core.spells import spells_of

CLOSE = 5  # feet
MOST_KEPT = 20  # of one row's occasions
TRIGGER_WORK = 20  # of a command's budget
Naming = Callable[[], Given]  # gives the moment's names, if anyone listens


class Heard(NamedTuple):
    """A trigger whose moment has come, and whose `when` holds."""

    listener: Listener
    scope: Scope  # its bearer's
    doubt: str = ""  # what the GM has yet to judge
    optional: bool = False  # it waits to be taken

    @property
    def trigger(self) -> Trigger:
        return self.listener.trigger

    @property
    def name(self) -> str:
        return self.listener.trigger.name or self.listener.origin.name

    @property
    def key(self) -> str:
        """The same for the triggers of one bearer's ability at one moment."""
        return f"{self.scope.who.id} {self.listener.origin.id} {self.trigger.at[0]}"


class Taken(NamedTuple):
    step: Step
    scope: Scope


def heard(
    board: Board,
    moment: str,
    who: Combatant,
    other: Combatant | None = None,
    weapon: Attack | None = None,
    naming: Naming = dict,
    track: str = "",
) -> list[Heard]:
    """`weapon` is that of the attack or the save, whoever is using it."""
    wielded = weapon if moment in OF_ITS_OWN_USE else None
    if not may_be_heard(board, moment, who, wielded):
        return []
    usual, found = board.system.sheet.tracks[0], listening(board, moment, who, wielded)
    found = [it for it in found if not track or (it[0].trigger.track or usual) in (track, "any")]
    given = naming() if found else {}
    scopes = (
        (listener, board.scope(bearer, other if bearer is who else who, weapon, given))
        for listener, bearer in found
    )
    return [
        it for each, scope in scopes if (it := _weighed(board, as_cast(board, each, scope), scope))
    ]


def as_cast(board: Board, listener: Listener, scope: Scope) -> Listener:
    """A spell's listener, with the slot and the numbers that its bearer would cast it with."""
    if isinstance(spell := listener.ability, Spell):
        spell = spell if spell.slot else next(iter(spells_of(board, scope.who, spell.id)), spell)
        origin = listener.origin.model_copy(update={"values": triggers_of(board, spell)[1]})
        listener = listener._replace(origin=origin, ability=spell)
    scope.origin = listener.origin
    return listener


def is_for_each(step: Step, scope: Scope) -> bool:
    """Whether its `when` is read for each to whom it is done."""
    return step.is_for_each or (scope.who is NOBODY and step.to is not None)


def is_due(step: Step, scope: Scope) -> bool:
    return is_for_each(step, scope) or scope.holds(step.when)


def name_to_tell(play: Play, scope: Scope, name: str, instead: str = "Something") -> str:
    """That of a scene, a private clock or a disguised foe's trait is for the GM alone."""
    if name != scope.origin.name or not (scope.origin.nameless or scope.who.alias):
        return name
    play.working("{}.", name)
    return instead


def _weighed(board: Board, listener: Listener, scope: Scope) -> Heard | None:
    """`with=` answers what is in doubt. If nothing is, it overrules `when`."""
    trigger, who, target, id = listener.trigger, scope.who, scope.target, listener.origin.id
    told = board.overruled.get(id)
    unsure = bool(trigger.if_ or trigger.ask or trigger.within is not None)
    if told is False or not ((told and not unsure) or is_due(trigger, scope)):
        return None
    if told:
        return Heard(listener, scope)
    doubts = [trigger.if_.rstrip(".")] if trigger.if_ else []
    if trigger.within is not None and not (target and are_engaged(who, target)):
        if trigger.within <= CLOSE:
            return None
        doubts.insert(0, f"within {trigger.within} feet")
    found = Heard(listener, scope, " and ".join(doubts), trigger.ask or bool(doubts))
    spent = trigger.once and found.key in board.game.once
    return None if spent or not can_afford(who, listener) else found


def can_afford(who: Combatant, listener: Listener) -> bool:
    if listener.ability and not can_pay(who, listener.ability):
        return False
    own = counters_of(who) if listener.trigger.spends else {}
    return all(
        (own[name].left if name in own else 1 if name == REACTION else who.held(name)) >= cost
        for name, cost in listener.trigger.spends.items()
    )


def set_off(play: Play, found: Heard) -> list[Taken]:
    """Pays for it, and takes its steps."""
    (trigger, origin, ability, rule), scope = found.listener, found.scope
    if trigger.once and found.key in play.game.once:
        if not play.overruled.get(origin.id):
            return []
        play.warn("{} has been used this turn already.", found.name)
    with nested(play, found.name) as has_room, play.secretly(origin.secret or scope.who.hidden):
        if not has_room:
            return []
        play.dice.budget.spend(TRIGGER_WORK)
        if trigger.once:
            play.game.once.append(found.key)
        if ability and not any(step.use == THIS for step in trigger.branches()):
            pay_for(play, scope.who, ability)
        if rule:
            rule(play, scope)
            return []
        for name, cost in trigger.spends.items():
            if name in scope.who.tracks:
                play.system.triggers.pay(play, scope.who, name, cost)
            else:
                spend(play, scope.who, name, cost)
        return [Taken(each, scope) for each in play.system.triggers.take(play, trigger, scope)]


@contextmanager
def nested(play: Play, name: str) -> Iterator[bool]:
    """Once a chain has run too deep, nothing more is set off until all of it has ended."""
    outer = play.depth
    if outer == DEEPEST:
        play.warn("Triggers have set each other off {} deep, so they stop at {}.", DEEPEST, name)
    play.depth += 1
    try:
        yield outer < DEEPEST
    finally:
        play.depth = outer if play.depth <= DEEPEST or not outer else play.depth


def fire(
    play: Play,
    moment: str,
    who: Combatant,
    other: Combatant | None = None,
    weapon: Attack | None = None,
    naming: Naming = dict,
    track: str = "",
) -> list[Taken]:
    """Every `when` is read before any step is taken."""
    if not may_be_heard(play, moment, who, weapon):
        return []
    found = heard(play, moment, who, other, weapon, naming, track)
    if not found:
        return []
    taken = set_off_all(play, found)
    if any(each.optional for each in found):
        keep(play, who, occasion(play, moment, who, other, weapon, naming), found)
    return taken


def set_off_all(play: Play, found: Iterable[Heard]) -> list[Taken]:
    return [taken for each in found if not each.optional for taken in set_off(play, each)]


def fire_for_all(play: Play, moment: str, fits: Callable[[Trigger], int] = lambda _: 1) -> None:
    """A moment of the whole table. `fits` says how often a trigger is set off."""
    scenery = all_listeners(play).scenery.get(moment, [])
    everyone, by_any = play.game.combatants.values(), moment in all_listeners(play).moments
    for who in [who for who in everyone if (by_any or who.effects) and who.present]:
        found = [it for it in heard(play, moment, who) if it.listener not in scenery]
        found = [it for it in found if it.scope.who is who for _ in range(fits(it.trigger))]
        set_off_all(play, found)
        if any(each.optional for each in found):
            keep(play, who, occasion(play, moment, who), found)
    if scenery:
        fire_alone(play, [each for each in scenery for _ in range(fits(each.trigger))])


def fire_alone(play: Play, listeners: Iterable[Listener], who: Combatant = NOBODY) -> None:
    """Those of one scene, clock or effect. What the GM must judge is said."""
    for listener in listeners:
        scope = play.scope(who, None if who is NOBODY else who)
        found = _weighed(play, as_cast(play, listener, scope), scope)
        if found and found.optional:
            play.say(
                "{}{}: yours to judge.", found.name, f", if {found.doubt}" if found.doubt else ""
            )
        elif found:
            set_off(play, found)


def occasion(
    play: Play,
    moment: str,
    who: Combatant,
    other: Combatant | None = None,
    weapon: Attack | None = None,
    naming: Naming = dict,
) -> Occasion:
    if not (play.answered or play.depth):
        play.new_beat()
    wound = play.wounding.get(who.id)
    return Occasion(
        moment=moment,
        other=other.id if other else None,
        given=play.scope(who, other, weapon, naming()).saved(),
        beat=play.game.beat,
        blow=wound.blow if wound else play.cause,
        secret=play.secret,
    )


def keep(play: Play, who: Combatant, kept: Occasion, found: Sequence[Heard]) -> None:
    """Offers whatever is optional, without holding anything up."""
    offered = {it.key: it for it in reversed(found) if it.optional and _can_answer(play, it, kept)}
    for each in reversed(offered.values()):
        bearer, target = each.scope.who, each.scope.target
        about = f" {'on' if bearer is not who else 'against'} {target.name}" if target else ""
        title = f"{bearer.name}: {each.name}{about}{f', if {each.doubt}' if each.doubt else ''}"
        kept.offers.append(Offer(who=bearer.id, id=each.listener.origin.id, title=title))
        if not (play.decider.can_wait or each.listener.rule):  # Those come after every blow.
            play.say("{}: react {} {}.", title, bearer.tag, each.listener.origin.id)
    if play.decider.may_answer(who, kept):
        live = (each for each in who.occasions if each.beat >= play.game.beat - KEPT_FOR)
        who.occasions = [*live, kept][-MOST_KEPT:]


def can_react(board: Board, who: Combatant) -> bool:
    known = (each for _, each in board.conditions(who) if each)
    return not board.is_helpless(who) and all(each.reactions for each in known)


def as_before(who: Combatant, blow: int | None) -> Combatant:
    """A copy without the fall and the effects that a blow, or what it set off, has brought."""
    own = [it for it in who.wounds if blow and blow in (it.blow, *it.causes) and not it.given_back]
    effects = [each for each in who.effects if all(each.blow != it.blow for it in own)]
    return (
        who.model_copy(update={"status": own[0].before.status, "effects": effects}) if own else who
    )


def _can_answer(board: Board, found: Heard, kept: Occasion) -> bool:
    """An answer that judges the moment again comes before whatever that moment did to them."""
    who, trigger = found.scope.who, found.trigger
    if not trigger.ask or kept.moment == "fallen":
        return True
    if kept.moment == "hurt" and trigger.judges and who.status != "up":  # Its blow is not over.
        return True
    who = as_before(who, kept.blow) if kept.moment == "struck" or trigger.judges else who
    return who.status == "up" if kept.moment == "failed" else can_react(board, who)
