import pytest

# Eve hits with d6+5 and Max shoots with d6+5.
PARTY = """
pc Eve strong=3 clever=1 quick=2 blades=2 bruiser=1 drive=2 climb=1 weapon=sword
pc Max strong=1 clever=3 quick=2 shooting=2 medicine=2 science=2 weapon=rifle
"""


@pytest.fixture
def scene(play):
    """A game with Eve (Health 9, Defence 9) and Max (Health 3, Defence 6), and then a script."""
    return lambda script="": play(PARTY + script)
