"""Hit points and temporary hit points. With none on the sheet, damage is only counted."""

from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.facts import Harmed, Healed
from gmscreen.rules.core.contract import HarmRules, Play
from gmscreen.rules.core.harm import lower_track, raise_track, report, set_status, track_audience
from gmscreen.rules.core.regeneration import regenerate, sear, stops_regeneration
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.dying import FAILURES, hit_while_down, mark, revive, update_status

TAKEN = "taken"
CRITICAL = "critical"  # the tag of a critical hit's harm
CONCENTRATING = "concentrating"


def wound(play: Play, who: Combatant, harm: Harm) -> None:
    if harm.track != "hp":
        lower_track(play, who, harm)
        return
    temp = who.tracks.setdefault("temp", Track(now=0))
    soaked = min(temp.now, harm.amount)
    temp.now -= soaked
    rest, hp = harm.amount - soaked, who.tracks.get("hp")
    notes = [f"{soaked} off temporary"] * bool(soaked)
    if hp is None:
        mark(who, TAKEN, who.held(TAKEN) + rest)
        report(
            play, Harmed, who, "hp", harm.amount, ", ".join([*notes, f"{who.held(TAKEN)} in all"])
        )
    else:
        spare, hp.now = rest - hp.now, max(0, hp.now - rest)
        report(play, Harmed, who, "hp", harm.amount, "".join(notes))
        if who.kind == "pc" and who.status != "out" and hp.most and spare >= hp.most:
            play.tell("That is enough to kill {} outright.", who)
            mark(who, FAILURES, numbers(play).death_saves)
            return
    if harm.amount:
        _after_harm(play, who, harm)


def _after_harm(play: Play, who: Combatant, harm: Harm) -> None:
    hp = who.tracks.get("hp")
    if who.status in ("dying", "down") and not (hp and hp.now):
        hit_while_down(play, who, 2 if CRITICAL in harm.tags else 1)
    if who.effect(CONCENTRATING):
        dc = max(numbers(play).concentration_dc, harm.amount // 2)
        if hp and not hp.now:
            play.warn("{} is concentrating: it ends at 0 HP.", who)
        else:
            play.warn("{} is concentrating: save {} con dc={}.", who, who.tag, dc)
    if stops_regeneration(who, harm.tags):
        sear(play, who)


def mend(play: Play, who: Combatant, track: str, amount: int) -> None:
    if track == "temp":
        had, to = who.held(track), track_audience(play, who, "hp")
        mark(who, track, now := max(had, amount))
        note = "they do not add up, so the higher stands" * bool(had)
        play.record(Healed(who.id, track, now - had, now, None, note, to=to))
    elif track != "hp":
        who.tracks.setdefault(track, Track(now=0))
        raise_track(play, who, track, amount)
    else:
        if amount and who.kind == "pc" and who.status == "out":
            play.warn("{} was dead, which healing alone does not mend.", who)
        _regain(play, who, amount)


def _regain(play: Play, who: Combatant, amount: int) -> None:
    if "hp" in who.tracks:
        raise_track(play, who, "hp", amount)
        return
    mark(who, TAKEN, max(0, who.held(TAKEN) - amount))
    report(play, Healed, who, "hp", amount, f"{who.held(TAKEN)} taken in all")
    if amount:
        revive(who)
        set_status(play, who, "up")


def health_fraction(who: Combatant) -> float:
    if (hp := who.tracks.get("hp")) and hp.most:
        return hp.now / hp.most
    return 0.75 if who.held(TAKEN) else 1.0


def round_ends(play: Play) -> None:
    for who in play.game.combatants.values():
        if who.status == "up":
            regenerate(play, who)


HARM = HarmRules(
    wound=wound, mend=mend, update_status=update_status, health_fraction=health_fraction
)
