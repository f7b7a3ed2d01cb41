"""No key does something other than what the GM has read."""

import pytest

from gmscreen import open_game
from gmscreen.ui.keys import ACTIONS, Keymap
from tests.support.forms import choose
from tests.support.processes import posix_only
from tests.support.screen import type_keys
from tests.support.shared_game import in_a_loop, shared, until
from tests.support.systems import EVERY
from tests.support.terminal import GMSCREEN, Terminal

CAST = (
    "pc Ann hp=20 ac=5 init=9\npc Bo hp=20 init=8\nnpc Wolf hp=20 ac=5 damage=3 attack=99 init=20\n"
)
NEEDS_ALT = set("[]\\~@#{}|`^")


def test_delete_only_ever_dismisses(play):
    table = play(f"{CAST}next", "d20")
    screen = type_keys(table, "$a perception\r⌦⌦")
    assert (table.engine.game.queue, len(table.order)) == ([], 3)
    assert "Ctrl+D removes" in screen


def test_ctrl_d_removes_and_leaves_what_waits(play):
    table = play(f"{CAST}next", "d20")
    type_keys(table, ":ask Ann perception\r:damage Bo 1\r\x04")
    assert (len(table.engine.game.queue), table.order) == (1, ["Wolf", "Ann"])


def test_a_notice_never_hides_what_enter_takes(play):
    screen = type_keys(play(f"{CAST}next", "d20"), ":ask Ann perception\r:damage Bo 1\ru", (80, 24))
    assert "Undid" in screen
    assert "Enter rolls it" in screen


def test_a_lone_foe_who_is_up_makes_the_attack_of_its_kind(play):
    table = play(f"{CAST}next", "d20")
    type_keys(table, "jjXa@10\r")
    assert [(it["who"], it["target"]) for it in table.last["results"]] == [("Wolf", "Ann")]


def test_those_who_attack_together_get_no_second_turn(play):
    table = play('pc Ann init=15\nnpc "Goblin 1" init=20\nnpc "Goblin 2" init=10\nnext', "d20")
    type_keys(table, "Xa\rnn")
    assert table.turn == (2, "Goblin 1")


@pytest.mark.parametrize("system", EVERY)
def test_every_key_has_one_that_needs_no_alt(play, system):
    verbs = play("", system).engine.verbs
    actions = Keymap(verbs, {}).actions
    within_reach = {name for key, name in actions.items() if key not in NEEDS_ALT}
    assert within_reach >= {*ACTIONS, *(name for name, verb in verbs.items() if verb.key)}


@pytest.mark.parametrize("typed", ["\x0fxa§10\r", "xa\x0f§10\r"])
def test_a_secret_and_a_face_need_no_alt(play, typed):
    table = play(f"{CAST}next", "d20")
    type_keys(table, typed)
    assert table.engine.entry(table.engine.save.head).line.startswith("~")
    assert table.last["total"] == 109


@posix_only
@pytest.mark.parametrize(
    ("key", "name"),
    [("\x1bn", "Alt+N"), ("\x1bn\x1bn", "Alt+N"), ("\x1b.", "Alt+."), ("\x1b[110;3u", "Alt+N")],
)
@pytest.mark.parametrize(("before", "after"), [("", "Nhi\r"), ("Nh", "i\r")])
def test_alt_and_a_key_does_nothing(key, name, before, after):
    with open_game("keys") as game:
        game.run("pc Ann")
    with Terminal([*GMSCREEN, "play", "keys"], TEXTUAL_DISABLE_KITTY_KEY="0") as terminal:
        terminal.until("Ann").type(before)
        terminal.until("note › h" if before else "Ann").type(key)
        terminal.until(f"{name} does nothing").type(f"{after}q")
        terminal.until_quiet(30)  # or until it ends
    with open_game("keys") as game:
        assert [entry["text"] for entry in game.state()["log"]] == ["Ann joins.", "hi"]


@in_a_loop
async def test_a_page_does_not_replace_what_is_under_the_prompt(play):
    table = play(f"{CAST}next\nnext", "d20")
    async with shared(table) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        await bo.declare("words", text="I hide")
        await choose(ann, "Attack", "your weapon", "Wolf", to_hit=17, damage=4)
        assert "Bo: “I hide”" in await game.keys("")
        await game.keys("\r")
        assert (table["Wolf"]["tracks"]["hp"], "I hide" in table.last["text"]) == (20, True)
        await game.keys("\r")
        assert table["Wolf"]["tracks"]["hp"] == 16


@in_a_loop
async def test_a_page_does_not_replace_a_roll_that_waits(play):
    table = play(f"{CAST}next", "d20")
    async with shared(table) as game:
        bo = await game.open("Bo")
        await game.keys(":ask Ann perception\r")
        await bo.declare("words", text="I hide")
        await game.keys("\r")
        assert [it["who"] for it in table.last["results"]] == ["Ann"]


@in_a_loop
@pytest.mark.parametrize("key", ["\r", "⌦"])
async def test_a_key_does_not_take_what_has_only_just_come(play, monkeypatch, key):
    monkeypatch.setattr("gmscreen.ui.phones.READING_TIME", 3600)
    async with shared(play(f"{CAST}next", "d20")) as game:
        bo = await game.open("Bo")
        await bo.declare("words", text="I hide")
        assert "nothing was done" in await game.keys(key)
        assert bo.statuses == ["waiting"]


@in_a_loop
async def test_enter_does_not_fall_on_the_next_when_a_request_is_withdrawn(play):
    async with shared(play(CAST, "d20")) as game:
        first, second = await game.open(), await game.open()
        for page, name, count in ((first, "Ann", 1), (second, "Bo", 2)):
            await page.send({"type": "join", "name": name})
            await until(lambda count=count: len(game.sharing.requests) == count)
        await first.socket.close()
        await until(lambda: len(game.sharing.requests) == 1)
        assert "asks to play Bo" in await game.keys("\r")
        assert len(game.sharing.requests) == 1
