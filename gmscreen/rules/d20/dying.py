"""Death saves. The counts are tracks, so a blow that is given back takes its failures with it."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.dice.check import Check, Score
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core import harm
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.regeneration import rises_again
from gmscreen.rules.core.reports import track_audience
from gmscreen.rules.core.requests import Attempt
from gmscreen.rules.core.roll_changes import roll_changes
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.d20.conditions import conditions_of
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.pools import EDGES, d20_pool
from gmscreen.rules.d20.shapes import revert
from gmscreen.rules.verbs.common import ACTOR, CHARACTER, SELECTED

SUCCESSES, FAILURES = "successes", "failures"
SUMMONED = "summoned"  # the effect


class Summoned(State):
    """Whoever has this is there only while they have the effect."""


class DeathSave(State):
    due: tuple[int, int] | None = None  # the fight and the round of a turn that has had none yet


def owes_death_save(board: Board, who: Combatant) -> bool:
    game = board.game
    is_their_turn = who.status == "dying" and game.turn == who.id
    return is_their_turn and who.read(DeathSave).due == (game.fights, game.round)


def mark(who: Combatant, track: str, number: int) -> None:
    who.tracks[track] = Track(now=number)


def revive(who: Combatant) -> None:
    for track in SUCCESSES, FAILURES:
        if who.held(track):
            mark(who, track, 0)


def update_status(play: Play, who: Combatant) -> None:
    """With no hit points on the sheet, only the GM says when someone drops."""
    if who.effects and not who.held("hp"):
        revert(play, who)
    hp, needed = who.tracks.get("hp"), numbers(play).death_saves
    if (Summoned.__name__ in who.own and not who.effect(SUMMONED)) or (
        who.effects and ((hp and hp.most == 0) or any(it.fatal for it in conditions_of(play, who)))
    ):
        who.status = "out"
    elif hp.now > 0 if hp else who.status == "up":
        who.status = "up"
        revive(who)
    elif hp and who.kind != "pc" and rises_again(who) and who.held(FAILURES) < needed:
        who.status = "down"
    elif who.held(FAILURES) >= needed:
        who.status = "out"
    elif who.held(SUCCESSES) >= needed:
        who.status = "down"
    else:
        who.status = "dying" if who.kind == "pc" or who.status in ("dying", "down") else "out"


def match_status(play: Play, who: Combatant, typed: str) -> None:
    """Make the counts agree with a status that the GM sets, so that it holds."""
    revive(who)
    for status, track in (("down", SUCCESSES), ("out", FAILURES)):
        if status.startswith(typed.lower()) and not who.is_group:
            mark(who, track, numbers(play).death_saves)


def drop(play: Play, who: Combatant) -> None:
    with record_blow(play, who):
        if who.is_group:
            who.count = 0
        elif "hp" in who.tracks:
            who.tracks["hp"].now = 0
        elif who.status == "up":
            harm.set_status(play, who, "dying" if who.kind == "pc" else "out")
        harm.update_status(play, who)


def stabilise(play: Play, people: Sequence[Combatant]) -> None:
    for who in people:
        if who.status != "dying":
            raise Refusal(f"{who.name} is not dying.")
        mark(who, FAILURES, 0)
        mark(who, SUCCESSES, numbers(play).death_saves)
        play.tell("{} is stable.", who)
        harm.update_status(play, who)


def count_saves(play: Play, who: Combatant, track: str, more: int) -> None:
    mark(who, track, min(numbers(play).death_saves, who.held(track) + more))
    to, tally = track_audience(play, who, "hp"), (who.held(SUCCESSES), who.held(FAILURES))
    play.remark(to, "Death saves for {}: {} passed, {} failed.", who, *tally)


def death_saves(play: Play, people: Sequence[Combatant], flags: Sequence[str] = ()) -> None:
    figures = numbers(play)

    def judge(score: Score) -> str:
        passed = score.natural == 20 or (score.natural != 1 and score.total >= figures.death_dc)
        return "success" if passed else "failure"

    for who in people:
        if who.status == "up" and "hp" not in who.tracks and who.kind == "pc":
            drop(play, who)
        if who.status != "dying":
            raise Refusal(f"{who.name} is not dying. To override: set {who.tag} status=dying.")
        who.own.pop(DeathSave.__name__, None)
        changes = roll_changes(play, "save", who, ("death",))
        pool = play.dice.modified(d20_pool(who, 0, "", flags, changes))
        check, against = Check(f"{who.name}, death save", (pool,), judge), f"DC {figures.death_dc}"
        [roll] = roll_all(play, [Attempt(who, "save", "death", check, None, against)])
        record_roll(play, roll, to=track_audience(play, who, "hp"))
        if roll.result.natural == 20:
            harm.heal(play, who, 1)
        elif roll.result.outcome == "failure":
            count_saves(play, who, FAILURES, 2 if roll.result.natural == 1 else 1)
            harm.update_status(play, who)
        else:
            count_saves(play, who, SUCCESSES, 1)
            if who.held(SUCCESSES) >= figures.death_saves:
                stabilise(play, [who])


def turn_starts(play: Play, who: Combatant) -> None:
    if who.status == "dying" and play.house_rule("auto-death-saves"):
        death_saves(play, [who])
    elif who.status == "dying":
        who.write(DeathSave(due=(play.game.fights, play.game.round)))
        play.tell("{} must make a death save.", who)


def _drop(play: Play, call: Call) -> None:
    for who in call.who():
        if who.status != "up":
            play.warn("{:has} dropped already.", who)
        drop(play, who)


def _dying(board: Board) -> Combatant | None:
    people = (board.game.up, *board.game.party, *board.game.combatants.values())
    return next((who for who in people if who and who.status == "dying"), None)


VERBS = (
    Verb(
        "death",
        "Roll a death save",
        lambda play, call: death_saves(play, call.who(), call.flags),
        (replace(ACTOR, prefer=_dying),),
        flags=EDGES,
        rolls=True,
        several=True,
        aliases=("deathsave", "death-save"),
        key="D",
        example="death Ann 12",
    ),
    Verb("drop", "Put someone at 0 hit points", _drop, (SELECTED,), example="drop Ann"),
    Verb(
        "stabilise",
        "Stop someone from dying",
        lambda play, call: stabilise(play, call.who()),
        (replace(CHARACTER, prefer=_dying),),
        aliases=("stabilize", "stable"),
        key="T",
        example="stabilise Ann",
    ),
)
