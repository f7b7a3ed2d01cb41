"""What players see, and what they never do."""

import random

import pytest
from markdown_it import MarkdownIt

from gmscreen.cli import main
from gmscreen.engine.log import whole_log
from gmscreen.errors import Refusal
from gmscreen.players.recap import recap
from gmscreen.rules.systems import system_ids
from tests.support.commands import Commands

SECRET = "Qzx"
SECRETS = [
    f"npc {SECRET}lurker hidden",
    f"mooks 4 {SECRET}horde hidden",
    f"note {SECRET} is the killer",
    f"clock {SECRET}bomb 2",
    f"~effect party {SECRET}curse 2",
    f"~clock {SECRET}fuse 2 public",
    f"~npc {SECRET}spy",
    f"set foes notes={SECRET}",
    "~roll 7654321+d1-1",
    "npc Ogre {track}=87654",
]
FIGHT = "pc Ann init=9\nnpc Lurker hidden init=7\nadd zombie init=5\nnext"


def seen(table):
    view = table.players_view.model_dump_json()
    return view + recap("game", whole_log(table.engine.save), for_players=True)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", system_ids())
def test_no_marked_secret_reaches_the_view_or_the_recap(play, system, seed):
    chance, table = random.Random(seed), play("open demo", system, seed)
    engine = table.engine
    # With these the GM tells the players on purpose.
    commands = Commands(
        engine, seed, leave_out=("reveal", "handout", "set", "effect", "clock", "split")
    )
    for _ in range(150):
        line = chance.choice(SECRETS) if chance.random() < 0.15 else next(commands)
        line = line.replace("{track}", engine.system.tracks[0])
        try:
            engine.run(line)
        except Refusal:
            continue
        shown = seen(table).lower()
        assert not any(mark in shown for mark in (SECRET.lower(), "7654321", "876")), line
    assert SECRET in recap("game", whole_log(engine.save), for_players=False)
    assert table.players_view.seats


def test_foes_show_in_words_and_the_party_in_numbers(play):
    table = play("pc Ann\nadd 4 zombie\nmooks 7 Guards").run(
        "damage zo2 4\ndamage zo3 5\ndamage zo4 9\ndamage Guards 2"
    )
    ann, *zombies, guards = table.players_view.seats
    assert ann.tracks == {"Health": (6, 6), "Stunt": (6, None)}
    assert [each.state for each in zombies] == ["unhurt", "hurt", "badly hurt", "out"]
    assert not any(each.tracks for each in zombies)
    assert guards.standing == (5, 7)


def test_an_outcome_is_public_and_its_arithmetic_is_not(play):
    table = play(FIGHT + "\nattack Ann Zombie weapon=sword 12")
    assert table.players_view.log[-1] == "Ann hits Zombie with Sword."


def test_nothing_changes_while_someone_hidden_is_up(play):
    table = play(FIGHT)
    before = table.players_view
    assert (before.up, before.next) == ("Ann", "Zombie")
    for line in ("next", "attack Lurker Ann 8", "damage Zombie 8", "undo"):
        assert table.run(line).players_view == before
    after = table.run("next").players_view
    assert (after.up, after.seats[0].tracks["Health"]) == ("Zombie", (4, 6))
    assert "Lurker" not in seen(table)


def test_whoever_is_hidden_on_their_own_turn_leaves_the_view(play):
    table = play(FIGHT + "\nnext\nnext\nhide Zombie")
    assert [seat.name for seat in table.players_view.seats] == ["Ann"]


def test_hiding_takes_back_the_news_of_a_coming(play):
    table = play("pc Ann\nnpc Lurker\nhide Lurker")
    assert table.players_view.log == ["Ann joins."]
    assert "Lurker" not in seen(table.run("next\nend"))


def test_a_hidden_zombie_does_not_silence_a_visible_one(play):
    table = play("add zombie hidden\nadd zombie\ndamage foes 9")
    assert table.players_view.log == ["Zombie 2 joins.", "Zombie 2 is out."]


def test_freezing_holds_the_view_until_it_is_let_go(play):
    table = play(FIGHT)
    before = table.players_view
    assert table.run("freeze\ndamage Ann 2\nhandout A map").players_view == before
    assert table.run("freeze").players_view.handout == ("Handout", "A map")


def test_only_public_clocks_and_chases_show(play):
    table = play(FIGHT + "\nclock Bomb 3 public\nclock Plot 2\nchase Ann Zombie,Lurker at=close")
    view = table.players_view
    assert view.clocks == {"Bomb": 3}
    assert [names for names in view.chases[0].rungs.values() if names] == [["Zombie"]]


def test_the_export_goes_fight_by_fight_and_text_stays_text(play, capsys):
    name = "*Orc* <b> [a](b) | `c` # 1."
    script = f'pc Ann init=9\nnpc "{name}" init=1 xp=20\nnote 1. - Hush\n'
    script += "next\ndamage foes 9\nend\nadd wolf\nnext"
    play(script, game="friday").engine.close()
    assert main(["export", "friday"]) == 0
    tokens = MarkdownIt("commonmark").enable("table").parse(capsys.readouterr().out)
    texts = ["".join(part.content for part in each.children) for each in tokens if each.children]
    assert [text for text in texts if text.startswith("Fight")] == ["Fight 1", "Fight 2"]
    assert f"{name} joins." in texts
    assert "Note: 1. - Hush" in texts
    assert any(text.startswith("Outcome.") and "20 XP" in text for text in texts)
    assert main(["export", "friday", "--players"]) == 0
    assert "Hush" not in capsys.readouterr().out


@pytest.mark.parametrize(
    "script",
    [
        "open ambush",
        "freeze\nnpc Spy\neffect Spy invisible\nhide Spy\nfreeze",
        "npc Spy init=20\nnext\nundo\nnext\nhide Spy",
        "mooks 4 Guards\n~split Guards 2 Spy",
    ],
)
def test_someone_hidden_at_once_leaves_no_news(play, home, script):
    (home / "packs").mkdir()
    (home / "packs" / "a.yaml").write_text("encounters: [{name: Ambush, do: [npc Spy, hide Spy]}]")
    view = play(f"pc Ann\n{script}").players_view
    assert not any("Spy joins" in text or "invisible" in text for text in view.log)
    assert "Spy" not in [seat.name for seat in view.seats]


@pytest.mark.parametrize(
    ("line", "shows"),
    [
        ("~damage Ann 3", True),
        ("set Lurker hidden=off", True),
        ("~damage Lurker 3", False),
        ("note x", False),
    ],
)
def test_a_preview_knows_when_something_unsaid_would_still_be_seen(play, line, shows):
    preview = play(FIGHT).engine.preview(line)
    assert (preview.public, preview.shows) == (False, shows)


def test_the_word_last_is_never_a_handout(play):
    assert "no result" in play().refusal("handout last")
