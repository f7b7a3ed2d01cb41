"""The Stunt Point menu."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from gmscreen.errors import Barred, Refusal
from gmscreen.game.combatant import Blow, Combatant, Track
from gmscreen.game.occasions import KEPT_FOR
from gmscreen.rules.core.attacks import aim, perform
from gmscreen.rules.core.chases import lanes, move
from gmscreen.rules.core.contract import Board, Listener, Play
from gmscreen.rules.core.corrections import give_back
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.harm import hurt, set_status, update_status
from gmscreen.rules.core.listeners import origin_of
from gmscreen.rules.core.mounts import travelling_with
from gmscreen.rules.core.scope import Scope
from gmscreen.rules.core.shorthand import trigger
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb
from gmscreen.rules.core.weapons import find_weapon
from gmscreen.rules.onedice.content import WEBBED, Stunt, fitting, numbers
from gmscreen.rules.onedice.medicine import give_care
from gmscreen.rules.onedice.records import LastStunt, Record, note_roll
from gmscreen.rules.onedice.stunt_points import buy, describe, remember
from gmscreen.rules.verbs.common import SPEND, WEAPON
from gmscreen.text import listing

AVOID_DAMAGE, AVOID_DEATH = "avoid-damage", "avoid-death"


def spend(play: Play, call: Call) -> None:
    who, stunt = call.one(), play.content[Stunt].find(call.word("stunt"))
    match stunt.does:
        case "attack":
            _attack(play, call, who, stunt)
        case "avoid-damage" | "avoid-death":
            _ANSWERS[stunt.does](play, who, stunt, next(iter(call.who("target")), None))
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
    aboard = [it for it in travelling_with(play, who) if it.read(Record).setback == setback]
    for each in aboard:
        note_roll(each)
    play.tell("{} succeeds at {} after all.", who, "it" if setback.secret else setback.what)
    struck = ((it, game.get(it.target)) for it in filter(None, (setback.blow, *setback.blows)))
    if blows := [blow for blow, victim in struck if victim and victim.last_blow == blow]:
        remember(play, who, stunt, blows)
    for blow in blows:
        give_back(play, blow)
    everyone = game.combatants.values() if setback.own_share and setback.places else ()
    failed = ((each, each.read(Record).setback) for each in everyone)
    if others := [
        it for it, own in failed if own and own.own_share and own.places == setback.places
    ]:
        play.say("The rung stays lost, since {:has} failed too.", others)
    for lane, won in product(lanes(play), [] if others else setback.places):
        if won.escaper in lane.chase.escapers and lane.who.id == won.pursuer:
            move(play, lane, won.rung)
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


def _fresh_blows(board: Board, who: Combatant) -> list[Blow]:
    """The last one, and any others of the same attack or turn that still stand, oldest first."""
    undone = {it.blow for it in who.wounds if it.given_back}
    suffered = [it for it in who.occasions if it.moment in ("hurt", "struck", "fallen")]
    suffered = [it for it in suffered if it.blow not in undone and (it.other or not undone)]
    beat = max([board.game.beat - KEPT_FOR, *(it.beat for it in suffered)])
    fresh, blows = {it.blow: it for it in suffered if it.beat == beat}, []
    for wound in who.wounds:
        if wound.blow and (kept := fresh.get(wound.blow)) and not wound.given_back:
            blow = Blow(id=wound.blow, target=who.id, source=kept.other, secret=kept.secret)
            blow.tracks = {"health": wound.dealt}
            blow.effects = [each.name for each in who.effects if each.blow == wound.blow]
            blows.append(blow)
    return [*blows, who.last_blow] if who.last_blow else blows


def _avoid_damage(play: Play, who: Combatant, stunt: Stunt, foe: Combatant | None = None) -> None:
    """One blow for each point: the first from `foe`, as offers come, or else the newest."""
    if not (blows := _fresh_blows(play, who)):
        raise Barred(f"{who.name} has no fresh blow to avoid.", "It is too late for that blow.")
    blow = next((each for each in blows if foe and each.source == foe.id), blows[-1])
    buy(play, who, stunt)
    remember(play, who, stunt, [blow])
    if source := play.game.get(blow.source):
        play.tell("{} avoids the blow from {}.", who, source)
    give_back(play, blow)
    note_roll(who)


def _avoid_death(play: Play, who: Combatant, stunt: Stunt, _: Combatant | None = None) -> None:
    if who.is_group or who.status == "down" or (who.status != "out" and who.held("health")):
        raise Refusal(f"{who.name} is not dying.")
    buy(play, who, stunt)
    who.effects = [effect for effect in who.effects if not effect.out]
    set_status(play, who, "down")


def _reaction(id: str, at: str, when: str | None = None) -> Listener:
    def take(play: Play, scope: Scope) -> None:
        stunt = play.content[Stunt].find(id)
        _ANSWERS[id](play, scope.who, stunt, scope.target)

    offered = trigger(at, when=when, ask=True, spends="stunt", gives="miss")
    return Listener(offered, origin_of(id.replace("-", " ").capitalize()), rule=take)


_ANSWERS = {AVOID_DAMAGE: _avoid_damage, AVOID_DEATH: _avoid_death}
REACTIONS = (
    _reaction(AVOID_DAMAGE, "hurt", "health"),
    _reaction(AVOID_DAMAGE, "struck", "not dealt"),
    _reaction(AVOID_DAMAGE, "fallen", "not health"),  # offered before avoiding death
    _reaction(AVOID_DEATH, "fallen"),
)


def _cancel(play: Play, who: Combatant, stunt: Stunt) -> None:
    """No refund, and a cancel cannot itself be cancelled."""
    last = play.game.read(LastStunt)
    other = play.game.get(last.by)
    if other is None or other is who or last.does == stunt.does:
        none = "There is no stunt of someone else's"
        raise Barred(f"{none} for {who.name} to cancel.", f"{none} to cancel.")
    victims = [blow.target for blow in last.blows if last.does == "attack"]
    if who.kind == "pc" and victims and who.id not in victims:
        play.warn("A player may cancel only a stunt against their own character.")
    buy(play, who, stunt)
    play.tell("{}'s {} is cancelled.", other, last)
    other.change(Record, ready="")
    if last.does == AVOID_DEATH:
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
        timely = {AVOID_DAMAGE: _fresh_blows(board, who), AVOID_DEATH: who.status == "dying"}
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
