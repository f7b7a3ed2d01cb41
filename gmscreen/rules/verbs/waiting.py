"""Dropping what waits. The engine's `accept` takes it."""

from gmscreen.errors import Refusal
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Verb, always


def dismiss(play: Play, _: Call) -> None:
    if not play.game.queue:
        raise Refusal("Nothing is waiting.")
    play.say("Dropped: {}", play.game.queue.pop(0).title)


VERBS = (
    Verb(
        "dismiss",
        "Drop the first thing that waits for Enter",
        dismiss,
        key="delete",
        instant=True,
        quiet=always,
    ),
)
