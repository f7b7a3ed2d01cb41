"""The Stunt Point menu."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.attacks import aim, perform
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.corrections import give_back
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.harm import hurt, set_status, update_status
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb
from gmscreen.rules.core.weapons import find_weapon
from gmscreen.rules.onedice.content import WEBBED, Stunt, fitting, numbers
from gmscreen.rules.onedice.medicine import give_care
from gmscreen.rules.onedice.records import LastStunt, Record, note_roll
from gmscreen.rules.onedice.stunt_points import buy, describe, remember
from gmscreen.rules.verbs.chases import place
from gmscreen.rules.verbs.common import SPEND, WEAPON
from gmscreen.text import listing


def spend(play: Play, call: Call) -> None:
    who, stunt = call.one(), play.content[Stunt].find(call.word("stunt"))
    match stunt.does:
        case "attack":
            _attack(play, call, who, stunt)
        case "avoid-damage":
            _avoid_damage(play, who, stunt)
        case "avoid-death":
            _avoid_death(play, who, stunt)
        case "cancel":
            _cancel(play, who, stunt)
        case "succeed":
            _succeed(play, who, stunt)
        case "slip":
            if not (web := who.effect(WEBBED)):
                raise Refusal(f"{who.name} is not {WEBBED}.")
            buy(play, who, stunt)
            end_effect(play, who, web)
        case _:
            buy(play, who, stunt)


def _succeed(play: Play, who: Combatant, stunt: Stunt) -> None:
    """After a failed roll, it also takes back whatever the failure cost."""
    game, setback = play.game, who.read(Record).setback
    buy(play, who, stunt)
    play.result(None, "success")
    if setback is None:
        return
    note_roll(who)
    play.tell("{} succeeds at {} after all.", who, setback.what)
    if setback.blow and setback.blow == who.last_blow:
        remember(play, who, stunt, [setback.blow])
        give_back(play, setback.blow)
    everyone = game.combatants.values() if setback.own_share and setback.places else ()
    if others := [each for each in everyone if each.read(Record).setback == setback]:
        play.say("The rung stays lost, since {:has} failed too.", others)
    for chase, won in product(game.chases, [] if others else setback.places):
        for pursuer in chase.pursuers:
            if won.escaper in chase.escapers and pursuer.id == won.pursuer:
                place(play, chase, pursuer, won.rung)
    if (patient := game.get(setback.patient)) and patient.status != "out":
        give_care(play, patient, setback.healing)


def _attack(play: Play, call: Call, who: Combatant, stunt: Stunt) -> None:
    """With a target it attacks at once. Without, the stunt waits for the next attack."""
    if targets := call.who("target"):
        weapon = find_weapon(play, who, call.fields.get("weapon", ""))
        perform(play, [replace(aim(play, who, targets, weapon), stunt=stunt)])
        return
    if ready := who.read(Record).ready:
        raise Refusal(f"{who.name} has {ready} ready already: one stunt an attack.")
    buy(play, who, stunt)
    who.change(Record, ready=stunt.id)
    play.say("It goes with their next attack.")


def _avoid_damage(play: Play, who: Combatant, stunt: Stunt) -> None:
    if (blow := who.last_blow) is None:
        raise Refusal(f"{who.name} has no fresh blow to avoid.")
    buy(play, who, stunt)
    remember(play, who, stunt, [blow])
    if source := play.game.get(blow.source):
        play.tell("{} avoids the blow from {}.", who, source)
    give_back(play, blow)
    flurry = who.read(Record).flurry
    if flurry[-1:] == [blow]:  # Each hit of one attack takes a point of its own.
        flurry.pop()
        who.last_blow = flurry[-1] if flurry else None
    who.change(Record, setback=None, flurry=flurry)


def _avoid_death(play: Play, who: Combatant, stunt: Stunt) -> None:
    if who.status not in ("dying", "out") or who.is_group:
        raise Refusal(f"{who.name} is not dying.")
    buy(play, who, stunt)
    who.effects = [effect for effect in who.effects if not effect.out]
    set_status(play, who, "down")


def _cancel(play: Play, who: Combatant, stunt: Stunt) -> None:
    """No refund, and a cancel cannot itself be cancelled."""
    last = play.game.read(LastStunt)
    other = play.game.get(last.by)
    if other is None or other is who or last.does == stunt.does:
        raise Refusal(f"There is no stunt of someone else's for {who.name} to cancel.")
    victims = [blow.target for blow in last.blows if last.does == "attack"]
    if who.kind == "pc" and victims and who.id not in victims:
        play.warn("A player may cancel only a stunt against their own character.")
    buy(play, who, stunt)
    play.tell("{}'s {} is cancelled.", other, last)
    other.change(Record, ready="")
    if last.does == "avoid-death":
        other.status = "up"
        update_status(play, other)
    for blow in last.blows:
        if last.does == "attack":
            give_back(play, blow)
            continue
        amount = blow.felled or blow.tracks.get("health", 0)  # It was avoided, and lands again.
        hurt(play, other, amount, source=play.game.get(blow.source), tags=blow.tags)
        if blow.effects:
            play.warn("Give back by hand: {}.", listing(blow.effects))


def refill(play: Play, call: Call) -> None:
    points = numbers(play).stunt_points
    people = call.who() or [who for who in play.game.combatants.values() if who.kind == "pc"]
    if not people:
        raise Refusal("There is no party to refill.")
    for who in people:
        who.tracks["stunt"] = Track(now=points)
    play.tell("{}: back to {} Stunt Points.", people, points)


def offer_refill(board: Board) -> str | None:
    points = numbers(board).stunt_points
    spent = any("stunt" in who.tracks and who.held("stunt") < points for who in board.game.party)
    return f"A new evening? :refill puts everyone back to {points} Stunt Points." if spent else None


def _menu(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    """What fits the moment comes first."""
    timely: dict[str, object] = {}
    for who in call.who()[:1]:
        timely = {"avoid-damage": who.last_blow, "avoid-death": who.status == "dying"}
        timely["slip"] = who.effect(WEBBED)
    stunts = fitting(board, Stunt, typed)
    return map(describe, sorted(stunts, key=lambda stunt: not timely.get(stunt.does)))


VERBS = (
    replace(
        SPEND,
        rule=spend,
        does="Spend Stunt Points, from a menu with costs",
        params=(
            *SPEND.params,
            Param("stunt", choices=_menu, menu=True),
            Param("target", Takes.WHO, optional=True),
        ),
        options=(WEAPON,),
        example="spend Ann avoid-damage",
    ),
    Verb(
        "refill",
        "Start an evening: Stunt Points back to full",
        refill,
        (Param("who", Takes.WHO, optional=True),),
    ),
)
