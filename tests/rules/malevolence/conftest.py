from functools import partial

import pytest


@pytest.fixture
def deal(play):
    """`play`, in a game of Malevolence."""
    return partial(play, system="malevolence")
