"""The promises to scripts: the Python API and the state as JSON."""

import json
from fractions import Fraction

import pytest

import gmscreen


def test_the_public_names():
    names = ["OpenGame", "Refusal", "Roll", "__version__", "odds", "open_game", "roll"]
    assert gmscreen.__all__ == names
    assert all(getattr(gmscreen, name) for name in names)
    assert not hasattr(gmscreen, "Engine")


def test_dice():
    assert gmscreen.roll("2d6+1", faces=[4, 2]) == gmscreen.Roll(7, (4, 2), "[4, 2] + 1")
    assert gmscreen.odds("2d6")[7] == Fraction(1, 6)


def test_a_named_game_is_saved_and_let_go():
    with gmscreen.open_game("Home") as game:
        rolled = {"text": "Roll d6: [4].", "total": 4, "outcome": None, "results": []}
        assert game.run("roll d6 @4") == rolled
        with pytest.raises(gmscreen.Refusal, match="no command"):
            game.run("jump")
        state = game.state()
    with pytest.raises(gmscreen.Refusal, match="closed"):
        game.run("roll d6")
    with gmscreen.open_game("Home") as game:
        assert game.state() == state


def test_a_game_with_no_name_saves_nothing_and_takes_packs(home, tmp_path):
    (tmp_path / "mine.yaml").write_text("creatures: [{name: Gribble}]", encoding="utf-8")
    with gmscreen.open_game(packs=[str(tmp_path / "mine.yaml")]) as game:
        assert game.run("add grib")["text"] == "Gribble joins."
    assert not (home / "games").exists()


def test_the_state(play):
    state = play("""
        npc Thug init=3
        pc Ann strong=3 clever=1 quick=2 blades=2 weapon=sword init=8
        damage Ann 2
        effect Ann prone 2
        chase Ann Thug
        clock Bomb 3
        next
        attack Ann Thug 6
    """).state
    ann = {
        **{"name": "Ann", "tag": "b", "initiative": 8, "status": "up", "hidden": False, "count": 1},
        "stats": {"strong": 3, "clever": 1, "quick": 2, "defence": 9, "move": 20},
        "skills": {"blades": 2},
        "tracks": {"health": 7, "stunt": 6, "xp": 0},
        "effects": [{"name": "prone", "rounds": 2}],
        "items": ["Sword"],
        "place": None,
    }
    assert json.loads(json.dumps(state)) == state
    assert (state["system"], state["round"], state["turn"]) == ("onedice", 1, "Ann")
    assert {key: state["combatants"][0][key] for key in ann} == ann
    assert state["chases"] == [{"escaper": "Ann", "pursuers": [{"name": "Thug", "rung": "range"}]}]
    assert state["clocks"] == [{"name": "Bomb", "rounds": 3}]
    last = state["log"][-1]
    assert (len(state["log"]), last["total"], last["outcome"]) == (8, 6, "miss")
