"""Pasting a stat block, a table or a path, in play and in prep."""

import threading

import pytest
from textual import events

from gmscreen import open_game
from gmscreen.content.creatures import Creature
from gmscreen.content.tables import Table
from gmscreen.engine.opener import Opener
from gmscreen.importers import batches
from gmscreen.prep.workspace import Workspace
from gmscreen.ui.prep.opening import PrepApp
from gmscreen.ui.settings import read_settings
from tests.support.packs import faults_in, load, write
from tests.support.processes import posix_only
from tests.support.screen import burst, drive, prep_of, screen_of, settle, text_of
from tests.support.terminal import GMSCREEN, Terminal

NEWT = "Marsh Newt\nAC 12, HP 9, Speed 20, Bite +3 (1d4)"
HOUND = "Ash Hound\n5 HP, 1 Armor, 9 STR, 14 DEX, 7 WIL, bite (d8)"
SMELLS = "Smells\nd2 Smell\n1 Tar\n2 Smoke"
FIGHT = "pc Ann hp=10\nnext"
REPLACE, NEW, UNDO = "\x12", "\x0e", "\x1a"


def pasting(app, *steps):
    """Each step is a paste and the keys that come hard on its heels. Gives the screen's text."""

    async def run(pilot):
        for text, keys in steps:
            app.post_message(events.Paste(str(text)))
            await burst(pilot, keys, pause=False)
        await settle(pilot)
        return text_of(app)

    return drive(app, run)


def names_in(table):
    return [who.name for who in table.engine.game.combatants.values()]


def written(home):
    return sorted(home.glob("packs/**/*.yaml"))


def test_the_card_says_what_was_read_and_nothing_is_written_or_logged(play, home):
    table = play(FIGHT, "d20")
    head, screen = table.engine.save.head, pasting(screen_of(table), (NEWT, "nd5"))
    assert "d20 stat block: 1 creature for d20" in screen and "Bite" in screen
    assert "! No initiative found, so it is +0" in screen
    assert "Enter keeps Marsh Newt in the pack mine." in screen
    assert (written(home), table.engine.save.head) == ([], head)


def test_escape_drops_it_and_the_next_key_is_the_games(play, home):
    table = play(FIGHT, "d20")
    pasting(screen_of(table), (NEWT, "\x1bn"))
    assert (written(home), table.engine.game.round) == ([], 2)


@pytest.mark.parametrize(
    ("system", "text", "name"),
    [("d20", NEWT, "Marsh Newt"), ("cairn", HOUND, "Ash Hound"), ("plain", NEWT, "Marsh Newt")],
)
def test_enter_twice_brings_it_into_the_fight(play, home, system, text, name):
    table = play(FIGHT, system)
    pasting(screen_of(table), (text, "\r\rNDone\r"))
    assert (names_in(table), table.last["text"]) == (["Ann", name], "Done")
    assert faults_in(home / "packs/mine") == []


def test_two_pastes_in_one_burst_are_both_kept(play):
    table = play(FIGHT, "d20")
    pasting(screen_of(table), (NEWT, "\rhidden\r"), (SMELLS, "\r2\r"))
    assert table["Marsh Newt"]["hidden"] and table.last["text"].endswith("Smoke")


@pytest.mark.parametrize("keys", ["a", ":", "~"])
def test_an_empty_prompt_takes_a_stat_block_and_a_secret_stays_one(play, keys):
    table = play(FIGHT, "d20")
    pasting(screen_of(table), (SMELLS, f"\x1b{keys}"), (NEWT, "\r\r"))
    assert table["Marsh Newt"]["hidden"] == (keys == "~")


def test_a_name_of_the_gms_is_numbered_and_the_card_says_so(play):
    own = write("own.yaml", "system: d20\ncreatures: [{name: Marsh Newt, stats: {hp: 50}}]")
    before = own.read_bytes()
    screen = pasting(screen_of(play(FIGHT, "d20")), (NEWT, ""))
    assert "Numbered, as the name was taken: Marsh Newt (2)." in screen
    pasting(screen_of(table := play(FIGHT, "d20")), (NEWT, "\r\r"))
    assert (table["Marsh Newt (2)"]["tracks"]["hp"], own.read_bytes()) == (9, before)


def test_a_shipped_name_is_warned_of(play):
    screen = pasting(screen_of(play("", "cairn")), (HOUND.replace("Ash", "Thorn"), ""))
    assert "Used in place of gmscreen's own: Thorn Hound." in screen


def test_the_same_paste_again_makes_no_copy_and_an_edit_is_replaced_only_on_request(play, home):
    pasting(screen_of(play("", "d20")), (NEWT, "\r\x1b"), (NEWT, "\r"))
    [file] = written(home)
    file.write_text(file.read_text().replace("hp: 9", "hp: 30"))
    screen = pasting(screen_of(play("", "d20")), (NEWT, "\r"))
    assert "Ctrl+R replaces it" in screen and "Your edit would be lost: stats: {" in screen
    assert "hp: 30" in file.read_text()
    pasting(screen_of(play("", "d20")), (NEWT, REPLACE))
    assert "hp: 9" in file.read_text()


def test_a_typed_name_does_not_replace_edits_that_the_card_has_not_shown(play, home):
    rows = "1 Tar\n2 Smoke\n3 Fish\n4 Rain"
    pasting(screen_of(play()), (rows, "Dock\r"))
    [file] = written(home)
    file.write_text(file.read_text().replace("Tar", "Pitch"))
    screen = pasting(screen_of(play()), (rows, f"Dock{REPLACE}"))
    assert "Your edit would be lost: - Pitch" in screen and "Pitch" in file.read_text()


def test_a_creature_for_another_game_is_kept_but_not_offered(play):
    screen = pasting(screen_of(play()), (NEWT, "\r"))
    assert "cannot use creatures for d20" in screen and ":add" not in screen
    assert load("d20")[Creature].get("Marsh Newt")


def test_what_has_no_name_is_given_one(play):
    pasting(screen_of(table := play()), ("1 Tar\n2 Smoke\n3 Fish\n4 Rain", "Dock [b]\r3\r"))
    assert table.last["text"].endswith("Fish") and load()[Table]["dock-b"].name == "Dock [b]"


def test_a_typed_name_that_is_taken_is_shown_before_it_is_kept(play, home):
    screen = pasting(screen_of(play("", "cairn")), (HOUND.partition("\n")[2], "Poacher\r"))
    assert "in place of gmscreen's own: Poacher" in screen and not written(home)


@pytest.mark.parametrize(
    ("keys", "text", "prompt"),
    [
        ("", "npc Ox hp=9 ac=12\n", ":npc Ox hp=9 ac=12"),
        ("", "# Gate\nnpc Ox hp=9\nNext", ":# Gate npc Ox hp=9 Next"),
        ("", "note Ann owes\nthe miller\ntwo sacks", ":note Ann owes the miller two sacks"),
        ("N", SMELLS, "note › Smells d2 Smell 1 Tar 2 Smoke"),
        (":note ", NEWT, ":note Marsh Newt AC 12"),
        ("/", NEWT, "Marsh Newt AC 12"),
    ],
)
def test_an_ordinary_paste_is_typed(play, keys, text, prompt):
    assert prompt in pasting(screen_of(play("", "d20")), (SMELLS, f"\x1b{keys}"), (text, ""))


def test_tab_types_it_after_all(play):
    assert ":Tar Smoke" in pasting(screen_of(play()), ("Tar\nSmoke", "\t"))


def test_lines_that_hold_nothing_are_typed_with_the_reason(play):
    screen = pasting(screen_of(play()), ("Newt\nAC 12\nSpeed 20", ""))
    assert ":Newt AC 12 Speed 20" in screen and "one needs hit points" in screen


def test_a_path_is_imported_and_one_that_gives_nothing_says_why(play, tmp_path):
    (tmp_path / "a newt.txt").write_text(NEWT)
    (tmp_path / "book.pdf").write_text("%PDF-1.4")
    steps = ((tmp_path / "a newt.txt").as_uri(), "\r\r"), (tmp_path / "book.pdf", "\rn")
    screen = pasting(screen_of(table := play("", "d20")), *steps)
    assert "Not imported: it is not a text file" in screen
    assert (names_in(table), table.engine.game.round) == (["Marsh Newt"], 0)


@pytest.fixture
def vault(tmp_path):
    (folder := tmp_path / "vault").mkdir()
    for name, text in {"newt": NEWT, "smells": SMELLS}.items():
        (folder / f"{name}.txt").write_text(text)
    return folder


def test_play_goes_on_if_a_slow_folder_is_dropped(play, home, vault, monkeypatch):
    started, go_on, read = threading.Event(), threading.Event(), []

    def slowly(path):
        read.append(path)
        started.set()
        go_on.wait(60)
        return path.read_bytes()

    async def steps(pilot):
        pilot.app.post_message(events.Paste(str(vault)))
        while not started.is_set():
            await pilot.pause()
        await burst(pilot, "\x1bn", pause=False)
        rounds = table.engine.game.round
        go_on.set()
        await settle(pilot)
        return rounds

    monkeypatch.setattr(batches, "bytes_of", slowly)
    table = play(FIGHT, "d20")
    assert drive(screen_of(table), steps) == 2
    assert (len(read), written(home)) == (1, [])


def test_a_pack_that_cannot_be_written_says_why(play):
    write("mine/creatures", "A file is in the way.")
    assert "Not imported: " in pasting(screen_of(play("", "d20")), (NEWT, "\r"))


@pytest.mark.parametrize("keys", ["", NEW])
def test_prep_keeps_it_and_selects_it(keys):
    screen = pasting(prep_of("d20"), (SMELLS, f"\x1b{keys}"), (NEWT, "\r"))
    assert "›Marsh Newt" in screen and "The pack mine has Marsh Newt." in screen


def test_prep_undoes_a_whole_folder_at_once(home, vault):
    pasting(prep_of("d20"), (vault, f"\r{UNDO}"))
    assert not written(home)
    assert "›Marsh Newt" in pasting(prep_of("d20"), (vault, f"\r{UNDO}\x19"))
    assert len(written(home)) == 2


@pytest.mark.parametrize("pack", ["heist", "heist/tables.yaml"])
def test_prep_writes_to_the_pack_that_it_was_given(home, tmp_path, pack):
    (tmp_path / "heist").mkdir()
    (tmp_path / "heist/tables.yaml").write_text("tables: [{name: Smells, rows: [Oil, Ink]}]\n")
    pasting(PrepApp(read_settings(), Workspace(Opener(), "d20", tmp_path / pack)), (SMELLS, "\r"))
    tables = load("d20", [tmp_path / pack])[Table]
    assert [tables[id].rows[0].text for id in ("smells", "smells-2")] == ["Oil", "Tar"]
    assert not written(home)


@posix_only
def test_a_paste_and_the_keys_after_it_in_one_write():
    with open_game("fast", system="d20") as game:
        game.run("pc Ann hp=10")
    with Terminal([*GMSCREEN, "play", "fast"]) as terminal:
        terminal.until("Ann")
        first, second = (f"\x1b[200~{it}\x1b[201~".replace("\n", "\r") for it in (SMELLS, NEWT))
        terminal.type(f"{first}\x1bn{second}\r\r:damage Marsh 2\rNSaved by now")
        terminal.until("Saved by now")
    with open_game("fast") as game:
        state = game.state()
    health = {who["name"]: who["tracks"]["hp"] for who in state["combatants"]}
    assert (state["round"], health) == (1, {"Ann": 10, "Marsh Newt": 7})


@posix_only
def test_an_edit_made_while_the_card_is_up_is_not_written_over(home, tmp_path):
    (source := tmp_path / "smells.txt").write_text(SMELLS)
    paste = f"\x1b[200~{source}\x1b[201~"
    open_game("slow", system="d20").close()
    with Terminal([*GMSCREEN, "play", "slow"]) as terminal:
        terminal.until("slow")
        terminal.type(f"{paste}\r")
        terminal.until("The pack mine has Smells")
        source.write_text(SMELLS.replace("Tar", "Fish"))
        terminal.type(f"\x15{paste}")
        terminal.until("To be replaced: Smells")
        [file] = written(home)
        file.write_text(edited := file.read_text().replace("Smoke", "Soot"))
        terminal.type(REPLACE)
        terminal.until("Another program has just changed")
    assert file.read_text() == edited
