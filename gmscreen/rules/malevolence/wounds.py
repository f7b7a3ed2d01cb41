"""Red chips and infection. Only a vehicle has printed limits: the Dealer says when others fall."""

from gmscreen.content.triggers import Status
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.facts import Counted, Harmed, Healed
from gmscreen.rules.core.contract import HarmRules, Play
from gmscreen.rules.core.effects import end_effect, give_effect
from gmscreen.rules.core.harm import hurt, set_status
from gmscreen.rules.core.reports import report
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb
from gmscreen.rules.malevolence.content import INFECTION, numbers
from gmscreen.rules.malevolence.record import CRIPPLED, is_undead
from gmscreen.rules.verbs.common import SELECTED

_HARMS = ("red", INFECTION)  # tracks that damage raises and healing lowers


def shift_track(play: Play, who: Combatant, name: str, by: int) -> None:
    if who.is_group:
        raise Refusal(f"{who.name} are a pack, which counts members and holds no {name}.")
    track = who.tracks.setdefault(name, Track(now=0))
    was, track.now = track.now, max(0, track.now + by)
    track.now = track.now if track.most is None else min(track.now, track.most)
    if name == INFECTION:
        play.say("{}: infection {}.", who, str(track))
        if by > 0 and track.now == track.most:
            play.warn("{} has turned. The Dealer takes over: set {} side=foe.", who, who.tag)
    elif name == "red":
        report(play, Healed if by < 0 else Harmed, who, name, abs(track.now - was))
    else:
        report(play, Counted, who, name, track.now - was)


def wound(play: Play, who: Combatant, harm: Harm) -> None:
    shift_track(play, who, harm.track, harm.amount if harm.track in _HARMS else -harm.amount)


def mend(play: Play, who: Combatant, name: str, amount: int) -> None:
    shift_track(play, who, name, -amount if name in _HARMS else amount)


def _cripple(play: Play, who: Combatant) -> None:
    lacks = "dudeness" if who.is_vehicle else "maneuverability"
    give_effect(play, who, CRIPPLED).modifiers.pop(lacks, None)


def update_status(play: Play, who: Combatant) -> None:
    toughness = who.stats.get("toughness")
    if not (who.is_vehicle and toughness):
        return
    red, crippled = who.held("red"), who.effect(CRIPPLED)
    if red >= toughness and not crippled:
        _cripple(play, who)
    elif red < toughness and crippled:
        end_effect(play, who, crippled)
    destroyed = red >= toughness * numbers(play).destroyed_at
    if destroyed and who.status != "out":
        play.tell("{} is destroyed.", who)
    who.status = "out" if destroyed else "up"


def health_fraction(who: Combatant) -> float:
    """With no limit to measure against: unhurt, hurt, or badly hurt once crippled."""
    return 0.5 if who.effect(CRIPPLED) else 0.75 if who.held("red") else 1.0


def incapacitate_one(play: Play, who: Combatant) -> None:
    if who.is_vehicle:
        raise Refusal(f"{who.name} is a vehicle, so red chips decide: damage {who.tag} N.")
    if who.status == "out" or not is_undead(who):
        _put_down(play, who, "down" if who.friendly else "out")
    elif who.effect(CRIPPLED):
        play.warn("{}: crippled already, and still coming. To end it: destroy {}.", who, who.tag)
    else:
        _cripple(play, who)
        play.say("The undead keep coming, at half speed and with less DUDEness.")


def _put_down(play: Play, who: Combatant, status: Status) -> None:
    if who.status == "out":
        play.warn("{:is} out already.", who)
    elif who.is_group:
        hurt(play, who, who.count)
    elif who.is_vehicle and "toughness" in who.stats:
        hurt(play, who, who.stats["toughness"] * numbers(play).destroyed_at - who.held("red"))
    else:
        set_status(play, who, status)


def incapacitate(play: Play, call: Call) -> None:
    for who in call.who():
        incapacitate_one(play, who)
        play.entry.target = who.id


def destroy(play: Play, call: Call) -> None:
    for who in call.who():
        _put_down(play, who, "out")


def infect(play: Play, call: Call) -> None:
    by = call.number("by", call.number("n", 1))
    for who in call.who():
        if "of" in call.fields:
            who.tracks[INFECTION] = Track(now=who.held(INFECTION), most=call.number("of", least=1))
        shift_track(play, who, INFECTION, by)
        play.entry.target = who.id


HARM = HarmRules(
    wound=wound, mend=mend, update_status=update_status, health_fraction=health_fraction
)
VERBS = (
    Verb(
        "incapacitate",
        "Put someone down; the undead are crippled instead",
        incapacitate,
        (SELECTED,),
        example="incapacitate Shambler",
    ),
    Verb("destroy", "Put anything out for good, even the undead", destroy, (SELECTED,)),
    Verb(
        "infect",
        "Move a secret infection counter; up by one unless told",
        infect,
        (SELECTED, Param("n", Takes.AMOUNT, optional=True), Param("by", Takes.SIGNED, True)),
        (Option("of", "the count at which the change is complete"),),
        example="infect Ann of=4",
    ),
)
