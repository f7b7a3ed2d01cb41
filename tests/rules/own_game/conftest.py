from textwrap import dedent, indent

import pytest

from tests.support.packs import write


@pytest.fixture
def define():
    """Writes the game `own` from the text of its blocks, and gives the file."""

    def written(blocks, more=""):
        blocks = indent(dedent(blocks).strip(), "  ")
        return write("own/game.yaml", f"system: own\ngame:\n{blocks}\n{dedent(more)}")

    return written


@pytest.fixture
def own(define, play):
    """Plays a script in such a game."""

    def start(blocks, script="", more="", **options):
        define(blocks, more)
        return play(script, "own", **options)

    return start
