"""The registry names its handlers in text, which mypy cannot check."""

from inspect import signature
from operator import attrgetter

from gmscreen.ui.keys import ACTIONS, VERB_HANDLERS
from gmscreen.ui.play_keys import PlayKeys
from tests.support.screen import drive, screen_of


def test_every_handler_exists_and_takes_its_argument(play):
    async def steps(pilot):
        keys = PlayKeys(pilot.app.screen)
        for action in ACTIONS.values():
            arguments = [] if action.argument is None else [action.argument]
            signature(attrgetter(action.handler)(keys)).bind(*arguments)
        for handler in VERB_HANDLERS.values():
            signature(getattr(keys, handler)).bind()

    drive(screen_of(play("pc Ann")), steps)
