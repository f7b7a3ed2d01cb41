"""The GM's own notes."""

from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Param, Takes, Verb, always

NOTES_KEPT = 3


def note(play: Play, call: Call) -> None:
    play.game.notes = [*play.game.notes, call.word("text")][-NOTES_KEPT:]
    play.say(call.word("text"))


VERBS = (
    Verb(
        "note",
        "Write a line in the GM's log",
        note,
        (Param("text", Takes.TEXT),),
        key="N",
        quiet=always,
    ),
)
