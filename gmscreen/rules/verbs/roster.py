"""Changing rows that are already there: set, give, lose, hide, reveal, remove, away, back, rout."""

from dataclasses import replace
from functools import partial

from gmscreen.content.triggers import Status
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import Remark
from gmscreen.rules.core.chases import LeftBehind
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.details import FACT
from gmscreen.rules.core.harm import set_status, update_status
from gmscreen.rules.core.turns import join_fight, leave, pass_empty_turn, reveal
from gmscreen.rules.core.typed_fields import apply_typed, read_fields
from gmscreen.rules.core.verb import Call, Verb, always
from gmscreen.rules.verbs.arrivals import HIDDEN, sheet_fields
from gmscreen.rules.verbs.common import ANY_SELECTED, SELECTED
from gmscreen.rules.verbs.items import GIVE, LOSE
from gmscreen.rules.verbs.reactions import leave_melee
from gmscreen.text import listing


def set_fields(play: Play, call: Call) -> None:
    fields = sheet_fields(call)
    if not fields:
        raise Refusal(f"set needs a FIELD=VALUE, such as {play.system.sheet.tracks[0]}=5.")
    typed = read_fields(play, fields)
    if changes := ", ".join(
        f"{it.name.removeprefix(FACT)} {it.value}".strip() for it in typed if not it.sign
    ):
        names = listing(who.name for who in call.who())  # As they were before any new one.
        play.record(Remark("{}: {}.", [names, changes], about=[who.id for who in call.who()]))
    for who in call.who():
        before = who.count, {name: track.now for name, track in who.tracks.items()}, dict(who.stats)
        for each in typed:
            apply_typed(play, who, each, new=False, in_pack=call.nested)
        play.system.sheet.derive(play, who)
        moved = before[:2] != (who.count, {name: track.now for name, track in who.tracks.items()})
        if "status" not in fields and (moved or (who.status == "up" and before[2] != who.stats)):
            who.last_blow = None
            update_status(play, who)


def hide(play: Play, call: Call) -> None:
    for who in call.who():
        who.hidden = True
    play.say("Hidden from the players: {}.", call.who())


def show(play: Play, call: Call) -> None:
    reveal(play, call.who())


def send_off(play: Play, people: list[Combatant]) -> None:
    if people:
        play.tell("{:leave}.", people)
    for who in people:
        leave(play, who)
    pass_empty_turn(play)


def remove(play: Play, call: Call) -> None:
    send_off(play, call.who())


def away(play: Play, call: Call) -> None:
    for who in call.who():
        who.away, who.waiting = True, False
        who.own.pop(LeftBehind.__name__, None)
    play.tell("Away: {}.", call.who())
    pass_empty_turn(play)


def back(play: Play, call: Call) -> None:
    absent = [who for who in call.who() if who.away]
    if not absent:
        raise Refusal(f"Not away: {listing(who.name for who in call.who())}.")
    for who in absent:
        who.away = False
    play.tell("Back: {}.", absent)
    join_fight(play, [who for who in absent if who.initiative is None])


def give_up(status: Status, play: Play, call: Call) -> None:
    able = [who for who in call.who() if who.status in {"up", "fled", "surrendered"} - {status}]
    if not able:
        raise Refusal(f"Out of the fight already: {listing(who.name for who in call.who())}.")
    for who in able:
        if status == "fled":
            leave_melee(play, who)
        set_status(play, who, status)


VERBS = (
    Verb(
        "set",
        "Override anything on a sheet; += and -= adjust it",
        set_fields,
        (ANY_SELECTED,),
        flags=(HIDDEN,),
        sheet=True,
        key="E",
        quiet=always,
        example="set Ann side=ally",
    ),
    GIVE,
    LOSE,
    Verb(
        "hide", "Keep a row off the players' screen", hide, (ANY_SELECTED,), key="v", instant=True
    ),
    Verb("reveal", "Show a hidden row; the same key", show, (ANY_SELECTED,), instant=True),
    Verb("remove", "Take a row away", remove, (ANY_SELECTED,), key="ctrl+d", instant=True),
    Verb("rout", "They flee, and count as beaten", partial(give_up, "fled"), (SELECTED,)),
    Verb("surrender", "They yield, and are beaten", partial(give_up, "surrendered"), (SELECTED,)),
    Verb("away", "Leave an absent player out of turns and awards", away, (ANY_SELECTED,)),
    Verb("back", "Bring an absent player back", back, (replace(ANY_SELECTED, even_away=True),)),
)
