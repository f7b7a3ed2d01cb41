"""What each combatant has to choose from, and what the forecast never plays."""

import re
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from gmscreen.content.gear import Attack, Item
from gmscreen.content.specials import Grow, Reminder, Summon
from gmscreen.content.spells import Spell
from gmscreen.content.triggers import Trigger
from gmscreen.content.usage import without_brackets
from gmscreen.forecast import worth
from gmscreen.forecast.actions import Price, price_of, times_a_turn
from gmscreen.forecast.answers import is_aura, is_taken
from gmscreen.forecast.results import LAST_ROUND
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import costs_of
from gmscreen.game.names import kind_name
from gmscreen.rules.core.abilities import needs_no_target, steps_of, works_on
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.listeners import borne_by, triggers_of
from gmscreen.rules.core.weapons import weapons_of

ACTION, BONUS, LAIR, LEGENDARY = "action", "bonus", "lair", "legendary"
EXTRA, EARLIER = "extra-action", "earlier"  # the tag of what buys an action; before the fight
ALL_DAY = 4800  # rounds
KINDS_TRIED = 4  # of the other side, to judge an ability by
_FITS_MOST = re.compile(
    r"(?:the target|it) is (?:aimed at one |an? )?"
    r"(?:humanoid|creature other than [\w ,]+|(?:medium|large|huge) or smaller(?: creature)?)\.?",
    re.I,
)


class Option(NamedTuple):
    weapon: Attack
    does: Literal["harm", "hinder", "mark", "help", "heal"]
    worth: float  # health, for harm and healing; otherwise a share of someone's turn
    leaves: str = ""  # the effect, which nobody is given twice
    on_self: bool = False
    runs_itself: bool = False  # once it is cast
    price: Price = {}  # where a turn has several actions


class Move(NamedTuple):
    weapon: Attack
    targets: tuple[Combatant, ...] = ()  # with none, it harms the usual ones
    value: float = 0
    price: Price = {}


class Plan(NamedTuple):
    options: dict[str, list[Option]]  # by when they can be used
    strength: float  # the harm of the best action that costs nothing
    plain: Move | None  # that action, if there is never anything else to choose
    granted: dict[str, int]  # what the GM would allow with `with=`, up to which round
    unplayed: list[str]
    work: int  # that its choices add to a turn, in plain turns


def plan(
    play: Play, who: Combatant, others: Sequence[Combatant], fresh: Callable[[], Play]
) -> Plan:
    """`fresh` gives a copy of the fight, on which things can be tried."""
    targets = list({kind_name(each.name): each for each in others}.values())[:KINDS_TRIED]
    weapons = weapons_of(play, who)
    weapons += [each for each in who.items if each.only_heals and each.uses]
    options: dict[str, list[Option]] = {}
    for weapon in weapons:
        option = _option(play, who, weapon, targets)
        if (moment := _moment_of(option)) == EXTRA or (option.worth > 0 and moment):
            if moment == ACTION and play.system.forecast.actions:
                option = option._replace(price=price_of(fresh, who, weapon, targets[0]))
            options.setdefault(moment, []).append(option)
    played = [each.weapon for own in options.values() for each in own]
    played += [step for each in played for step in steps_of(play, who, each)]
    played += [it for it in weapons if any(is_taken(play, t) for t in triggers_of(play, it)[0])]
    weapons = [it for it in weapons if it in played or _might_matter(play, who, it, targets)]
    harmful = [it for it in options.get(ACTION, ()) if it.does == "harm"]
    free = [it for it in harmful if not costs_of(it.weapon)]
    best = max(free or harmful, key=lambda it: it.worth * times_a_turn(who, it.price), default=None)
    is_plain = list(options) == [ACTION] and options[ACTION] == free
    is_plain = is_plain and not (free[1:] and any(each.weapon.area for each in free))
    is_plain = is_plain and not any(each.price for each in free)
    own = [(it.origin.id, it.trigger) for it in borne_by(play, who)]
    own += [(it.id, trigger) for it in played for trigger in triggers_of(play, it)[0]]
    granted = {id: rounds for id, trigger in own if (rounds := _granted_for(trigger))}
    return Plan(
        options,
        best.worth * times_a_turn(who, best.price) if best else 0,
        Move(best.weapon) if best and is_plain and not best.weapon.when else None,
        granted,
        list(dict.fromkeys(_unplayed(who, weapons, played))),
        4 * max(0, sum(map(len, options.values())) - 2),
    )


def without(plan: Plan, weapon: Attack) -> Plan:
    options = {
        at: [it for it in own if it.weapon.id != weapon.id] for at, own in plan.options.items()
    }
    return plan._replace(options=options, plain=None)


def _option(play: Play, who: Combatant, weapon: Attack, targets: list[Combatant]) -> Option:
    is_spell = isinstance(weapon, Spell)
    if weapon.judge or (
        isinstance(weapon, Spell) and re.search("minute|hour", weapon.casting_time)
    ):
        return Option(weapon, "help", 0)
    on_self = weapon.reach.lower() == "self" if isinstance(weapon, Spell) else not weapon.range
    if weapon.only_heals:
        on_self &= is_spell or (weapon.timing == BONUS and not isinstance(weapon, Item))
        return Option(weapon, "heal", worth.mean(weapon.heal), on_self=on_self)
    theirs, own = worth.left_by(play, weapon)
    harm = fmean(worth.harm(play, who, weapon, each) for each in targets)
    if weapon.damage or weapon.routine or not (theirs or own) or any(it.out for it in theirs):
        # One that needs an opening, such as a prone target, is used for want of another.
        harm *= 0.01 if weapon.only and not _FITS_MOST.fullmatch(weapon.only) else 1
        runs = any(map(is_aura, triggers_of(play, weapon)[0]))
        return Option(weapon, "harm", harm / (weapon.legendary_cost or 1), runs_itself=runs)
    leaves = (theirs or own)[0].effect
    if needs_no_target(play, weapon):
        if (share := worth.help_of(play, theirs or own, who, targets[0])) > 0:
            is_cantrip = isinstance(weapon, Spell) and not weapon.level
            return Option(weapon, "help", share, leaves, on_self or is_cantrip or not theirs)
        if theirs and (share := worth.help_of(play, own, who, targets[0])) > 0:
            return Option(weapon, "mark", share, leaves)
    return Option(weapon, "hinder", worth.hindrance(play, who, weapon, targets), leaves)


def _moment_of(option: Option) -> str:
    weapon = option.weapon
    if EXTRA in weapon.tags or weapon.legendary_cost:
        return LEGENDARY if weapon.legendary_cost else EXTRA
    if option.does == "help" and isinstance(weapon, Spell) and (left := weapon.inflicts):
        rounds = worth.mean(left.rounds) if (left.rounds or "").isdigit() else 0
        rounds = rounds or (10 * int(left.minutes or 0) if (left.minutes or "").isdigit() else 0)
        if rounds >= ALL_DAY and not weapon.concentration:
            return EARLIER
    return weapon.timing if weapon.timing in (ACTION, BONUS, LAIR) else ""


def _granted_for(trigger: Trigger) -> int:
    """A charge is for the first round. An edge that is bought with a drawback is for them all."""
    if not trigger.if_ or trigger.ask or trigger.spends or trigger.once or trigger.of != "self":
        return 0
    is_bought = trigger.at == ["attack"] and trigger.inflicts and worth.edge_of(trigger) > 0
    return LAST_ROUND if is_bought else not {"damage", "hit"}.isdisjoint(trigger.at)


def _might_matter(play: Play, who: Combatant, weapon: Attack, targets: list[Combatant]) -> bool:
    is_trick = isinstance(weapon, Spell) and not weapon.level
    return not is_trick and any(works_on(play, who, weapon, each) for each in targets)


def _unplayed(who: Combatant, weapons: list[Attack], played: list[Attack]) -> Iterator[str]:
    """A plain attack that is only of no use here is not worth a mention."""
    used = {each.id for each in played if not each.judge}
    for each in (*weapons, *played):
        name = without_brackets(each.name)
        plain = each.timing == ACTION and not (each.inflicts or each.save or each.heal)
        if each.id in used and each.unread:
            yield f"part of {name}"
        elif each.id not in used and (each.judge or isinstance(each, Spell) or not plain):
            yield name
    for special in who.working_specials():
        if isinstance(special, Reminder | Summon | Grow) and not special.triggers:
            yield without_brackets(special.name)
        elif special.unread or any(
            it.if_ and it.at != ["check"] and not _granted_for(it) for it in special.triggers
        ):
            yield f"part of {without_brackets(special.name)}"
    yield from (f"its {mode} form" for mode in who.modes if mode != who.mode)
