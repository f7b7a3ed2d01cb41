"""Laying a chase's course, and putting one obstacle ahead."""

from collections.abc import Iterable
from dataclasses import replace

from gmscreen.content.tables import Table
from gmscreen.dice.roller import Given
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.courses import in_brief, lay_course, obstacle_called, obstacle_of
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, always, starting
from gmscreen.rules.verbs.hazards import AVOIDS, HAZARD, RUNG, as_typed, is_made_up
from gmscreen.text import listing


def course(play: Play, call: Call) -> None:
    typed = (each.strip(' "') for each in call.word("obstacles").split(","))
    names = [] if call.word("obstacles").lower() == "end" else filter(None, typed)
    obstacles = [obstacle_called(play, name) for name in names]
    said = listing((in_brief(play, each) for each in obstacles), most=8)
    play.say("The course: {}." if said else "The way is clear.", said)
    lay_course(play, obstacles)


def obstacle(play: Play, call: Call) -> None:
    """One that is made up costs a rung, unless it is given a cost of its own."""
    if not ({"damage", "effect"} & call.fields.keys()) and AVOIDS & call.fields.keys():
        call.flags += [RUNG.name] if is_made_up(play, call) else []
    saved = call.saved(Given()).model_copy(update={"verb": "hazard", "victim": ""})
    ahead = obstacle_of(as_typed(play, call), saved)
    play.say("Ahead: {}.", in_brief(play, ahead))
    lay_course(play, [ahead, *play.game.course])


def _course_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    cards = (*board.content[Table].cards.values(),)
    return starting(typed, (Choice(card.name) for card in cards if "chase" in card.id))


def obstacle_verb(hazard: Verb) -> Verb:
    """It takes the options of the system's hazard."""
    does, example = "Put a hazard in the way of the next round of a chase", "obstacle Fence vs=6"
    verb = Verb("obstacle", does, obstacle, (replace(HAZARD, fill=""),), quiet=always)
    shared = {*AVOIDS, "damage", "effect"}
    options = tuple(each for each in hazard.options if each.name in shared)
    return replace(verb, options=options, flags=(RUNG,), example=example)


VERBS = (
    Verb(
        "course",
        "List a chase's obstacles, one a round: hazards, tables or clear; or end",
        course,
        (Param("obstacles", Takes.TEXT, choices=_course_choices),),
        quiet=always,
        example="course minor, clear, major",
    ),
)
