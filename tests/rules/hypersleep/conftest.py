import pytest


@pytest.fixture
def ship(play):
    """A game in which Ann and Bo have just woken."""
    return lambda script="", seed=1: play(f"pc Ann\npc Bo\n{script}", "hypersleep", seed)
