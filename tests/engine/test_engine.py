import pytest

from gmscreen.engine.runner import Runner
from gmscreen.narration.sentences import entry_text
from gmscreen.players.news import as_told


def test_redo_brings_back_the_dice_and_a_new_roll_gets_new_ones(play):
    table = play("roll 20d20")
    first = table.last
    assert table.run("undo\nredo").last == first
    assert table.run("undo\nroll 20d20").last != first


def test_undo_says_what_it_undid(play):
    said = entry_text(play("npc Orc\ndamage a2").engine.run("undo"))
    assert said.startswith("Undid damage Orc 2: Orc takes 2")


def test_a_new_command_drops_what_was_undone_but_a_refused_one_does_not(play):
    table = play("pc Ann\nundo")
    assert "nothing to undo" in table.refusal("undo")
    table.refusal("next")
    assert table.run("redo\nundo\npc Bo").order == ["Bo"]
    assert "nothing to redo" in table.refusal("redo")


def test_a_preview_uses_up_no_dice(play):
    table = play()
    assert table.engine.preview("roll 20d20").odds == "Roll: 20d20, 20 to 400."
    assert table.run("roll 20d20").last == play("roll 20d20").last


@pytest.mark.parametrize(
    ("line", "public"),
    [
        ("roll d6", True),
        ("~roll d6", False),
        ("damage Ann 1", True),
        ("damage Ann d6", True),
        ("~damage Ann 1", False),
        ("damage Spy d6", False),
        ("add zombie hidden", False),
        ("note psst", False),
        ("clock Bomb d6", False),
        ("clock Bomb d6 public", True),
        ("add d3 zombie hidden", False),
    ],
)
def test_the_preview_knows_what_the_players_will_hear(play, line, public):
    engine = play("pc Ann\nnpc Spy hidden").engine
    assert engine.preview(line).public == public
    assert bool(entry_text(as_told(engine.run(line)))) == public


def test_a_key_remembers_the_weapon_and_target_and_moves_the_selection(play):
    table = play("pc Ann\nnpc Orc health=50\nnpc Imp\nattack Ann Orc weapon=sword @1")
    assert "Ann attacks Orc with Sword" in table.engine.preview("attack", {"actor": [1]}).odds
    assert table.engine.run("attack", {"actor": [1]}).target == 2
    assert table.engine.run("damage c1", {"selected": [2]}).target == 3


@pytest.mark.parametrize("wreck", [False, True])
@pytest.mark.filterwarnings("ignore:Pydantic serializer")
def test_a_bug_in_a_rule_costs_that_command_only(play, monkeypatch, wreck):
    table, run = play("npc Orc health=9"), Runner.run
    before = table.state

    def faulty(runner, call, **options):
        run(runner, call, **options)
        if wreck:
            runner.play.game.own["Junk"] = {"cannot be dumped": object()}
        raise ZeroDivisionError

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Runner, "run", faulty)
        table.run("damage Orc 5")
    assert table.state == before
    assert table.run("damage Orc 1")["Orc"]["tracks"]["health"] == 8
