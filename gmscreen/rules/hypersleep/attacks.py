"""Attacks. The book lists damage and nothing more, so an attack is an action roll."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.content.gear import Attack, Item
from gmscreen.dice.check import Check, Pool, at_least
from gmscreen.dice.notation import bounds, parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.effects import inflict
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call
from gmscreen.rules.core.weapons import aim, as_attack, weapons_of
from gmscreen.rules.hypersleep.actions import (
    EDGES,
    action_pool,
    after_action,
    expert_at,
    verdict,
    with_edge,
    without_edges,
)
from gmscreen.rules.hypersleep.content import numbers
from gmscreen.rules.hypersleep.items import use_up
from gmscreen.rules.hypersleep.sheet import spend
from gmscreen.rules.hypersleep.ship import fitting, only
from gmscreen.rules.verbs.common import ATTACK
from gmscreen.text import listing

MELEE = "close combat"


def at_hand(board: Board, who: Combatant) -> list[Attack]:
    """What can do harm, likeliest first: the last thing used, then the worst, then bare hands."""
    own = {each.id for each in (*who.items, *who.attacks)}
    last = who.weapon.id if who.weapon else None
    unarmed = weapons_of(board, who.model_copy(update={"weapon": None, "items": []}))
    found = {each.id: each for each in (*who.items, *unarmed) if _most(each) or each.inflicts}
    return sorted(found.values(), key=lambda w: (w.id not in own, w.id != last, -_most(w)))


def attack_pool(board: Board, who: Combatant, weapon: Attack, flags: Sequence[str] = ()) -> Pool:
    return action_pool(board, who, flags, expert_at(board, who, weapon.skill or MELEE))


def hit_check(board: Board, title: str, pool: Pool) -> Check:
    lands = at_least(numbers(board).success_on)
    return Check(
        with_edge(title, pool),
        (pool,),
        lambda score: "hit" if lands(score) == "success" else "miss",
    )


def attack(play: Play, call: Call) -> None:
    _draw_weapon(play, call)
    who, targets, weapon = aim(play, call)
    names = listing(target.name for target in targets)
    carried = next((item for item in who.items if item.id == weapon.id), None)
    paid = play.retargeting  # The action and any grenade are spent already.
    if not (paid or carried or weapon.id in (each.id for each in at_hand(play, who))):
        play.warn(f"{who.name} does not carry {weapon.name}.")
    for target in (each for each in targets if each.place != who.place):
        play.warn(f"{target.name} is in {target.place}, and {who.name} in {who.place}.")
    if len(targets) > 1 and not weapon.area:
        play.warn(f"{weapon.name} is meant for one target.")
    if not paid:
        spend(play, who)
    pool = play.dice.modified(attack_pool(play, who, weapon, call.flags))
    check = hit_check(play, f"{who.name} on {names}, {weapon.name}", pool)
    result = play.dice.check(check)
    play.result(result.total, result.outcome)
    play.tell(f"{verdict(who, result)} {names}.")
    after_action(play, who, check, result)
    if result.outcome == "hit":
        damage = play.dice.amount(weapon.damage or "0", "Damage").total
        for target in targets:
            _land(play, who, target, weapon, damage)
        if weapon.ruling:
            play.say(f"A ruling: {weapon.ruling}")
    if carried and carried.kind == "weapon" and not paid:
        use_up(play, who, carried)


def _draw_weapon(play: Play, call: Call) -> None:
    """Anything carried can be swung, and comes before a like name in the packs."""
    who, phrase = call.one(), without_edges(call, "with").removeprefix("with ")
    typed = call.fields.get("weapon") or phrase
    found: Sequence[Attack] = fitting(typed, who.items) if typed else at_hand(play, who)[:1]
    if typed and not found and (known := play.content[Item].get(typed)):
        found = [known]
    who.weapon = as_attack(only(typed, found)) if found else None
    call.words.pop("with", "")
    call.fields["weapon"] = who.weapon.id if who.weapon else typed


def _land(play: Play, who: Combatant, target: Combatant, weapon: Attack, damage: int) -> None:
    with record_blow(play, target, who):
        if damage:
            one_member = target.is_group and not weapon.area
            hurt(play, target, 1 if one_member else damage, source=who)
        if weapon.inflicts and target.status != "out":
            inflict(play, target, weapon.inflicts)
    if not damage and not weapon.inflicts:
        play.say(f"{weapon.name} does no harm.")


def _most(weapon: Attack) -> int:
    return bounds(parse(weapon.damage or "0"))[1]


VERBS = (replace(ATTACK, rule=attack, flags=EDGES, example="attack Ann Bo weapon=axe"),)
