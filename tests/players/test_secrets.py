"""What players see, and what they never do."""

import ast
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import gmscreen.rules
from gmscreen.cli import main
from gmscreen.content.creatures import Creature
from gmscreen.engine.log import newest_first, whole_log
from gmscreen.engine.outbox import Outbox
from gmscreen.errors import Refusal
from gmscreen.game.facts import HandoutShown
from gmscreen.narration.sentences import entry_text
from gmscreen.players.news import is_news, public_log
from gmscreen.players.own import players_of, status_line
from gmscreen.players.recap import players_log, recap
from gmscreen.rules.core.contract import REVEAL
from tests.support.commands import Commands
from tests.support.packs import write
from tests.support.screen import type_keys
from tests.support.systems import EVERY, system_called

SECRET = "Qzx"
SECRETS = [
    f"npc {SECRET}lurker hidden",
    f"mooks 4 {SECRET}horde hidden",
    f"npc {SECRET}count alias=Stranger",
    f"note {SECRET} is the killer",
    f"clock {SECRET}bomb 2",
    f"~effect party {SECRET}curse 2",
    f"~clock {SECRET}fuse 2 public",
    f"~npc {SECRET}spy",
    f"set foes notes={SECRET}",
    f"freeze;npc {SECRET}dracula;handout {SECRET} did it;handout;remove {SECRET}dracula;freeze",
    "~roll 7654321+d1-1",
    "npc Ogre {track}=87654",
    "add 2 {creature} hidden",
    f"open {SECRET}scene",
    f"roll {SECRET}table",
    f"~hazard foes {SECRET}pit",
    f"add {SECRET}beast hidden;attack {SECRET}beast party {SECRET}gaze;remove {SECRET}beast",
]
PACK = """
    system: {system}
    creatures:
      - name: Qzxbeast
        notes: Qzx
        attacks: [{{name: Qzxgaze, area: true, damage: 1, save: {{abilities: {stat}, target: 6}}}}]
    tables: [{{name: Qzxtable, rows: [Qzx waits.]}}]
    hazards: [{{name: Qzxpit}}]
    encounters:
      - {{name: Qzxscene, adventure: Qzxplot, notes: Qzx, table: qzxtable, do: [clock Qzxtide 2]}}
"""
# What a recap may say that the players' screen has not, besides dates and numbers.
RECAPS_WORDS = "Recap Opening Between Fight In the fight fought and more bring down with Outcome"
FIGHT = "pc Ann init=9\nnpc Lurker hidden init=7\nadd zombie init=5\nnext"


def recaps(engine):
    log = whole_log(engine.save)
    return "".join(recap(SECRET, log, for_players=True, brief=brief) for brief in (False, True))


def seen(table):
    return table.players_view.model_dump_json() + recaps(table.engine)


def sent_in_private(engine):
    log, outbox = whole_log(engine.save), Outbox(engine)
    return "".join(
        players_log(who, log, status_line(engine.board, who)) + outbox.message_for(who).text
        for who in players_of(engine.game)
        if not who.hidden
    )


def write_marked_pack(system):
    stats = system_called(system).sheet.stats
    write(f"{SECRET}.yaml", PACK.format(system=system, stat=next(iter(stats), "luck")))


def told_on_purpose(engine, line):
    """Whether the GM has put a secret word in a public command, or a secret one in sight."""
    game = engine.game
    if line.startswith("hazard"):  # Part of a name will do for it.
        line += entry_text(engine.entry(engine.save.head))
    if re.search(f"{SECRET}(pit|gaze)", line, re.IGNORECASE) or game.house_rules.get(REVEAL):
        return True
    in_sight = [who for who in game.combatants.values() if not who.hidden]
    words = [who.public_name for who in in_sight] + [c.name for c in game.clocks if c.public]
    words += [effect.name for who in in_sight for effect in who.effects if not effect.secret]
    words += [game.handout.notes] if game.handout else []
    own = any(w.side == "party" and t.now > 80000 for w in in_sight for t in w.tracks.values())
    return own or any(SECRET.lower() in word.lower() for word in words)


def stems(text):
    return {word.removesuffix("s") for word in re.findall(r"\w+", text)}


def recap_news(engine):
    return [entry_text(e) for e in public_log(newest_first(engine.save)) if is_news(e)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", EVERY)
def test_no_secret_reaches_the_view_and_the_recap_holds_only_what_it_showed(play, system, seed):
    write_marked_pack(system)
    chance = random.Random(seed)
    table = play(f"open {SECRET}scene\nopen demo\n{SECRETS[0]}", system, seed)
    engine, commands = table.engine, Commands(table.engine, seed)
    assert not engine.board.content.faults
    blanks = {
        "track": engine.system.sheet.tracks[0],
        "creature": next(iter(engine.board.content[Creature].cards)),
    }
    screen, handouts, aliases = set(table.players_view.log), set(), set()
    words = stems(RECAPS_WORDS) | stems(table.players_view.model_dump_json())
    for step in range(150):
        planted = chance.random() < 0.15 and not engine.game.frozen
        lines = chance.choice(SECRETS).format(**blanks).split(";") if planted else [next(commands)]
        for line in lines:
            with suppress(Refusal):
                engine.run(line)
                if not planted and told_on_purpose(engine, line):
                    engine.run("undo")
            screen.update(table.players_view.log)
            handouts.add((table.players_view.handout or "  ")[1])
            words |= stems(table.players_view.model_dump_json().replace("\\n", " "))
            shown = (seen(table) + (sent_in_private(engine) if step % 10 == 9 else "")).lower()
            assert not re.findall(f".{{0,40}}(?:{SECRET.lower()}|7654321|87654).{{0,40}}", shown), (
                line
            )
            # Hiding takes names out of old news, and an alias replaces them.
            aliases |= stems(" ".join(who.alias for who in engine.game.combatants.values()))
            for told in set(recap_news(engine)) - screen:
                told = re.sub(r"\d+ and \d+ more", "", told)  # A long list is cut at another name.
                assert any(stems(told) - aliases <= stems(each) for each in screen), (line, told)
    undated = re.sub(r"## \w+day .*|\b\d+\b|\\", "", recaps(engine))
    assert stems(undated) - words - stems("Round is are up") == set()
    told = [fact for entry in public_log(newest_first(engine.save)) for fact in entry.facts]
    assert {fact.text for fact in told if isinstance(fact, HandoutShown)} <= handouts
    assert SECRET in recap("game", whole_log(engine.save), for_players=False)


def test_no_rule_builds_the_text_that_it_records():
    """A name that is formatted into the text would escape hiding and aliases."""
    built = []
    for path in Path(gmscreen.rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("tell", "remark"):
                text = node.args[node.func.attr == "remark"]
                if any(isinstance(each, ast.JoinedStr) for each in ast.walk(text)):
                    built.append(f"{path.name}:{node.lineno}")
    assert built == []


def test_the_exports_name_no_game_no_scene_and_nobody_behind_an_alias(play, capsys):
    write_marked_pack("onedice")
    play("pc Qzxprince alias=Beggar\nopen Qzxscene\nloot a map", game="Qzx").engine.close()
    for options in (["--players"], ["--players", "--recap"], ["--player", "Qzxprince"]):
        assert main(["export", "Qzx", *options]) == 0
        printed = capsys.readouterr().out
        assert "Loot: a map" in printed and SECRET not in printed


@pytest.mark.parametrize("system", ["d20", "cairn"])
def test_a_save_does_not_name_the_ability_of_someone_hidden(play, system):
    write_marked_pack(system)
    table = play("pc Ann\nadd Qzxbeast hidden\nattack Qzxbeast Ann Qzxgaze", system)
    assert " the save." in table.players_view.log[-1]
    table.run("reveal Qzxbeast\nattack Qzxbeast Ann Qzxgaze")
    assert " the save against Qzxgaze." in table.players_view.log[-1]


@pytest.mark.parametrize(
    ("system", "turning"), [("onedice", "~set Bo side=foe"), ("hypersleep", "set Bo side=foe")]
)
def test_the_recap_unmasks_no_traitor(play, system, turning):
    table = play(f"pc Ann init=9\npc Bo init=1\nnext\n{turning}\nattack Ann Bo 1", system)
    assert [seat.friendly for seat in table.players_view.seats] == [True, True]
    assert "In the fight: Ann and Bo." in seen(table) and "fought" not in seen(table)


def test_a_newcomers_number_does_not_count_those_in_disguise(play):
    table = play("add 2 zombie alias=Man\nadd zombie")
    assert [seat.name for seat in table.players_view.seats] == ["Man", "Man 2", "Zombie"]


def test_the_end_of_a_chase_that_they_never_saw_is_not_told(play):
    table = play("pc Ann\nnpc Lurker hidden\nchase Ann Lurker\nchase end")
    assert table.players_view.log == ["Ann joins."]


def test_a_hidden_foe_named_like_a_weapon_silences_nothing(play):
    table = play("pc Ann\nnpc Thug\nnpc Sword hidden\nattack Ann Thug weapon=sword @6")
    assert table.players_view.log[-1].startswith("Ann hits Thug with Sword.")


def test_what_came_and_went_during_a_freeze_is_never_told(play):
    table = play("pc Ann\nnpc Thug\nfreeze\nnpc Dracula\nhandout The butler did it\nhandout")
    assert "Dracula" not in seen(table)
    table.run("set Thug name=Renfield\nremove Dracula,Renfield\ndamage Ann 1\nfreeze")
    assert not any(word in seen(table) for word in ("Dracula", "butler", "Renfield"))
    assert table.players_view.log[-2:] == ["Thug leaves.", "Ann takes 1: 5/6 Health."]


def test_players_count_only_those_that_they_have_met(play):
    table = play("~add 4 zombie\nadd zombie\nreveal zo3")
    assert table.order[-1] == "Zombie 5"
    assert [seat.name for seat in table.players_view.seats] == ["Zombie 2", "Zombie"]
    assert table.players_view.log == ["Zombie joins.", "Now in sight: Zombie 2."]


def test_those_revealed_in_order_keep_their_numbers(play):
    table = play("~add 3 zombie\nreveal foes\nadd zombie")
    assert [seat.name for seat in table.players_view.seats] == table.order


def test_an_alias_covers_the_true_name_even_in_earlier_news(play):
    table = play("pc Ann\nnpc Dracula\nchase Ann Dracula\nset Dracula alias=Stranger\nnext")
    assert "Dracula" not in seen(table)
    assert table.players_view.log[1] == "Stranger joins."
    assert table.run("set Dracula alias=").players_view.seats[-1].name in ("Ann", "Dracula")
    assert "Dracula" in seen(table)


@pytest.mark.parametrize("line", ["retarget 3 Bo", "giveback 3"])
def test_putting_a_secret_blow_right_is_secret(play, line):
    table = play("pc Ann\npc Bo\n~damage Ann 3").run(line)
    assert table.players_view.log == ["Ann joins.", "Bo joins."]


def test_what_a_secret_changes_waits_for_that_ones_turn(play):
    table = play("pc Ann init=9\npc Bo init=5\nnpc Cy init=3\nnpc Di init=1\nnext")
    before = table.players_view
    assert table.run("~damage Cy 9\n~damage Bo 2").players_view == before
    view = table.run("next").players_view
    assert (view.next, view.seats[1].tracks["Health"], view.seats[2].state) == (
        "Cy",
        (4, 6),
        "unhurt",
    )
    view = table.run("next").players_view
    assert (view.up, view.seats[2].state) == ("Di", "out")


def test_a_character_never_aims_at_the_hidden_by_default(play):
    table = play(FIGHT)
    screen = type_keys(table, "")
    assert "Attacking Zombie" in screen and "Attacking Lurker" not in screen
    type_keys(table, "jx@1\r")
    assert table.last["results"][0]["target"] == "Zombie"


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
    assert table.players_view.log == ["Zombie joins.", "Zombie is out."]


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
    ("line", "now", "later"),
    [
        ("~damage Ann 3", ["Ann badly hurt and at 3 Health"], []),
        ("~damage Zombie 9", [], ["Zombie out", "Ann next"]),
        ("set Lurker hidden=off", ["Lurker there", "Lurker next"], []),
        ("~damage Lurker 3", [], []),
        ("note x", [], []),
    ],
)
def test_a_preview_says_what_would_be_seen_though_unsaid(play, line, now, later):
    preview = play(FIGHT).engine.preview(line)
    assert (preview.public, preview.shows, preview.shows_later) == (False, now, later)


def test_the_word_last_is_never_a_handout(play):
    assert "no result" in play().refusal("handout last")
