"""Called totals are one swing, its hit and then its damage, however many an attack has."""

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.errors import Ambiguous
from gmscreen.game.counters import costs_of
from gmscreen.game.state import State
from gmscreen.rules.core.abilities import is_rolled_by_system, steps_of
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.requests import MOST_ROLLS
from gmscreen.rules.core.verb import Call
from gmscreen.rules.core.weapons import is_saved_against

ONE_SWING = "Called totals are one swing: its hit, then its damage. The next is another command."


class Swings(State):
    """How far someone has got through their attacks, one called swing at a time."""

    moment: tuple[int, int] = (0, 0)  # the fight and the round
    made: int = 0
    paid: str = ""  # the ability whose cost the first of them paid


def called_swing(play: Play, call: Call, weapon: Attack) -> Attack | None:
    """The next of a weapon's several attacks, if one attacker's totals were called for it."""
    who, given = call.who()[0], call.given
    totals = len(given.totals) + len(given.owned)
    alone = not (call.who()[1:] or call.who("target")[1:] or who.is_group)
    if (
        not (totals and alone)
        or "times" in call.fields
        or not (swings := _swings(play, call, weapon))
    ):
        return None
    hit_and_damage = given.parts or (totals == 2 and not _has_fixed_damage(swings[0]))
    is_named = call.word("with") or "weapon" in call.fields
    if is_named and (totals > 2 or (weapon.routine and not hit_and_damage)):
        return None  # The totals are for its rolls, in order.
    costly = costs_of(weapon) and (weapon.routine or who.kind != "pc" or isinstance(weapon, Spell))
    if costly and totals == 1 and not given.parts:
        return None  # It is paid for once, so the rest of its rolls are made now.
    if costly:
        raise Ambiguous(
            f"{weapon.name} makes several attacks for one cost. Call a total for each roll to "
            "hit, and then the damage, or let gmscreen roll."
        )
    moment, last = (play.game.fights, play.game.round), who.read(Swings)
    paid = weapon.id if costs_of(weapon) else ""
    at = last.made % len(swings) if (last.moment, last.paid) == (moment, paid) else 0
    if totals > 2 and not swings[at].save:
        raise Ambiguous(ONE_SWING)
    who.write(Swings(moment=moment, made=at + 1, paid=paid))
    if weapon.routine or weapon.times.isdigit():
        play.working("Attack {} of {}.", at + 1, len(swings))
    free = {"counter": "", "uses": None, "recharge": None} if at and paid else {}
    return swings[at].model_copy(update=free)


def _has_fixed_damage(weapon: Attack) -> bool:
    return weapon.damage is not None and not dice_in(parse(weapon.damage))


def _swings(play: Play, call: Call, weapon: Attack) -> list[Attack]:
    """None for a single attack, or where no second total could be its damage."""
    if not weapon.routine and (weapon.times == "1" or _has_fixed_damage(weapon) or weapon.area):
        return []
    steps = steps_of(play, call.who()[0], weapon) if weapon.routine else [weapon]
    return [
        step.model_copy(update={"times": "1"})
        for step in steps
        if is_rolled_by_system(play, step) and not is_saved_against(step)
        for _ in range(min(int(step.times), MOST_ROLLS) if step.times.isdigit() else 1)
    ]
