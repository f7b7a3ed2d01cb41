import pytest

CAST = """
pc Ida brains=2 muscle=2 moves=3 mojo=5
npc Goon brains=1 muscle=2 moves=2 mojo=1
"""


@pytest.fixture
def turps(play):
    """A script in an empty game."""
    return lambda script="", **how: play(script, system="turps", **how)


@pytest.fixture
def duel(turps):
    """A script in a game with Ida and a Goon."""
    return lambda script="": turps(CAST + script)
