"""Chases, clocks, notes and house rules."""

import pytest

CAST = "pc Ann quick=2\nnpc Thug quick=2\nnpc Goon quick=2\n"


@pytest.fixture
def scene(play):
    """Commands are joined by semicolons."""
    return lambda script="": play(CAST + script.replace(";", "\n"))


@pytest.mark.parametrize(
    ("script", "rungs"),
    [
        ("chase Ann Thug", {"Thug": "range"}),
        ("chase Ann Thug; chase 8 4", {"Thug": "sight"}),
        ("chase Ann Thug; chase @1,6", {"Thug": "close"}),
        ("chase Ann Thug; chase 5 5", {"Thug": "range"}),
        ("chase Ann Thug; chase 4 5 +2", {"Thug": "sight"}),
        ("chase Ann Thug at=sight; chase 8 4", {"Thug": "escaped"}),
        ("chase Ann Thug at=close; chase 4 8", {"Thug": "caught"}),
        ("chase Ann Thug; chase 8 4; chase hold", {"Thug": "range"}),
        ("chase Ann Thug; chase at=close", {"Thug": "close"}),
        ("chase Ann foes; chase 5 3 7", {"Thug": "sight", "Goon": "close"}),
        ("chase Ann foes; chase Ann Goon at=sight", {"Thug": "range", "Goon": "sight"}),
        ("chase Ann foes at=sight; chase 5 3 7; chase 3 7", {"Thug": "escaped", "Goon": "close"}),
        ("chase Ann Thug; chase Thug Goon; chase 8 4 6", {"Thug": "sight", "Goon": "close"}),
        ("chase Ann Thug; chase Thug Goon; chase Ann 8 4", {"Thug": "sight", "Goon": "range"}),
        ("chase Ann Thug; chase Thug Goon; chase Thug end", {"Thug": "range"}),
        ("chase Ann Thug; chase Thug Goon; chase end", {}),
        ("chase Ann foes; chase Ann Thug end", {"Goon": "range"}),
        ("chase Ann foes; remove Thug", {"Goon": "range"}),
        ("chase Ann foes; remove Ann", {}),
    ],
)
def test_chases(scene, script, rungs):
    assert scene(script).rungs == rungs


@pytest.mark.parametrize(
    ("script", "clocks"),
    [
        ("clock Bomb 3; next; next; next", {"Bomb": 3}),
        ("clock Bomb 3; next; next; next; next", {"Bomb": 2}),
        ("clock Bomb 3; chase Ann Thug; chase 5 5", {"Bomb": 2}),
        ("clock Bomb 3; next; chase Ann Thug; chase 5 5", {"Bomb": 3}),
        ("clock Bomb 3; tick bomb", {"Bomb": 2}),
        ("clock Big Bomb d6 @3; tick big +2", {"Big Bomb": 5}),
        ("clock Bomb 3; tick Bomb -9", {"Bomb": 0}),
        ("clock Bomb 3; clock bomb 7", {"Bomb": 7}),
        ("clock Bomb 3; clock Bomb end", {}),
        ("clock Bomb 1; chase Ann Thug; chase 5 5; chase 5 5", {}),
    ],
)
def test_clocks(scene, script, clocks):
    assert scene(script).clocks == clocks


def test_a_clock_says_when_time_is_up(scene):
    assert scene("clock Bomb 1; tick Bomb").last["text"] == "Bomb: time is up!"


def test_a_note_is_kept_as_typed(scene):
    assert scene("note [b]50%[/] #1 x=2 @3").last["text"] == "[b]50%[/] #1 x=2 @3"


def test_a_house_rule_is_kept_with_the_game(play):
    play("rule tie-hits=on", game="Home").engine.close()
    assert play(game="Home").engine.board.house_rule("tie-hits")
    assert not play().engine.board.house_rule("tie-hits")


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("", "chase", "who flees"),
        ("", "chase Ann Ann", "both"),
        ("", "chase Ann Thug at=moon", "close, range, sight"),
        ("chase Ann Thug at=close; chase 3 8", "chase", "chase end"),
        ("", "clock Bomb", "how many"),
        ("", "clock Bomb 0", "at least 1"),
        ("", "tick Bomb", "No clock"),
        ("clock Bomb 3", "tick Bmob", "Did you mean Bomb?"),
        ("", "note", "needs TEXT"),
        ("", "rule tie-hit=maybe", "on or off"),
        ("", "rule lucky-sox=on", "Did you mean lucky-six?"),
    ],
)
def test_refusals(scene, script, line, cause):
    assert cause in scene(script).refusal(line)
