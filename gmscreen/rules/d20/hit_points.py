"""Hit points: losing, regaining and temporary ones. With none on the sheet, damage is counted."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.facts import Harmed, Healed
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Board, HarmRules, Play
from gmscreen.rules.core.effects import end_idle_spell
from gmscreen.rules.core.regeneration import rises_again
from gmscreen.rules.core.reports import report, track_audience
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.d20.concentration import break_effects, concentration_of, owe_save
from gmscreen.rules.d20.consequences import conditions_changed
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.dying import FAILURES, count_saves, mark, revive, update_status
from gmscreen.rules.d20.shapes import is_shaped, shape_effect, true_form
from gmscreen.rules.verbs import damage
from gmscreen.rules.verbs.common import SELECTED

TAKEN = "taken"
CRITICAL = "critical"  # the tag of a critical hit's harm


def wound(play: Play, who: Combatant, blow: Harm) -> None:
    if blow.track != "hp":
        harm.lower_track(play, who, blow)
        return
    temp = who.tracks.get("temp") or who.tracks.setdefault("temp", Track(now=0))
    soaked = min(temp.now, blow.amount)
    temp.now -= soaked
    rest, hp = blow.amount - soaked, who.tracks.get("hp")
    note = f"{soaked} off temporary" if soaked else ""
    if hp and rest >= hp.now and (shape := shape_effect(who)):
        rest, note = rest - hp.now, f"{note and f'{note}, '}{hp.now} off the shape"
        break_effects(play, [(who, shape)], play.wounding.get(who.id))
        end_idle_spell(play, shape)
        hp = who.tracks.get("hp")
    if hp is None:
        mark(who, TAKEN, who.held(TAKEN) + rest)
        note += f"{note and ', '}{who.held(TAKEN)} in all"
    else:
        spare, hp.now = rest - hp.now, max(0, hp.now - rest)
    report(play, Harmed, who, "hp", blow.amount, note)
    if hp and hp.most and spare >= hp.most and who.kind == "pc" and who.status != "out":
        play.tell("That is enough to kill {} outright.", who)
        mark(who, FAILURES, numbers(play).death_saves)
    elif blow.amount:
        _after_harm(play, who, blow)


def _after_harm(play: Play, who: Combatant, blow: Harm) -> None:
    if who.status in ("dying", "down") and not who.held("hp") and not rises_again(who):
        if who.status == "down":
            revive(who)
        count_saves(play, who, FAILURES, 2 if CRITICAL in blow.tags else 1)
    if concentration_of(play, who) and (who.held("hp") or "hp" not in who.tracks):
        owe_save(play, who, blow.amount)


def mend(play: Play, who: Combatant, track: str, amount: int) -> None:
    if track == "hp" and amount and who.kind == "pc" and who.status == "out":
        play.warn("{} was dead, which healing alone does not mend.", who)
    if track == "hp" and amount and who.status in ("dying", "down") and play.game.round:
        play.say("{} wakes on the ground: standing costs half a move.", who)
    if track == "temp":
        had, to = who.held(track), track_audience(play, who, "hp")
        mark(who, track, now := max(had, amount))
        note = "they do not add up, so the higher stands" if had else ""
        play.record(Healed(who.id, track, now - had, now, None, note, to=to))
    elif track == "hp" and track not in who.tracks:
        mark(who, TAKEN, max(0, who.held(TAKEN) - amount))
        report(play, Healed, who, "hp", amount, f"{who.held(TAKEN)} taken in all")
        if amount:
            revive(who)
            harm.set_status(play, who, "up")
    else:
        who.tracks.setdefault(track, Track(now=0))
        harm.raise_track(play, who, track, amount)


def health_fraction(who: Combatant) -> float:
    if (hp := who.tracks.get("hp")) and hp.most:
        return hp.now / hp.most
    return 0.75 if who.held(TAKEN) else 1.0


def _room(_: Board, who: Combatant) -> int:
    beneath = true_form(who).held("hp") if is_shaped(who) else 0
    return who.held("hp") and who.held("hp") + who.held("temp") + beneath


def _temp(play: Play, call: Call) -> None:
    if group := next((who for who in call.who() if who.is_group), None):
        raise Refusal(f"{group.name} are minions, with no hit points to add to.")
    call.fields["track"] = "temp"
    damage.heal(play, call)


HARM = HarmRules(
    wound=wound,
    mend=mend,
    update_status=update_status,
    health_fraction=health_fraction,
    room=_room,
    conditions_changed=conditions_changed,
)
VERBS = (
    Verb(
        "temp",
        "Give temporary hit points; the higher lot stands",
        _temp,
        (SELECTED, Param("n", Takes.AMOUNT)),
        rolls=True,
        key="Y",
        example="temp Ann 5",
    ),
)
