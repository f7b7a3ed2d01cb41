"""What players send waits for the GM, and is then an ordinary command."""

import pytest

from tests.support.processes import gmscreen
from tests.support.screen import text_of
from tests.support.shared_game import in_a_loop, shared, until

FIGHT = "pc Ann strong=3 weapon=sword init=9\npc Bo init=5\nadd zombie init=1\nnext"
CREW = ("Ann", "Bo", "Cy", "Eve", "Flo")


@in_a_loop
async def test_nothing_changes_until_enter_and_then_it_undoes(play):
    table = play(FIGHT)
    async with shared(table) as game:
        ann, before = await game.open("Ann"), table.engine.game.parts()
        await ann.declare("attack", target="Zombie", weapon="Sword", total=11)
        shown = await game.keys("")
        assert table.engine.game.parts() == before and ann.statuses == ["waiting"]
        assert "Ann: Attack Zombie with Sword: 11" in shown and "takes 5" in shown
        await game.keys("\r")
        assert (table["Zombie"]["tracks"]["health"], ann.statuses) == (4, ["taken"])
        await game.keys("u")
        assert table.engine.game.parts() == before


@in_a_loop
async def test_it_never_takes_the_keyboard_and_delete_declines(play):
    table = play(FIGHT)
    async with shared(table) as game:
        bo = await game.open("Bo")
        await game.keys("dc")
        await bo.declare("words", text="\x1b[2J[red]I\nflee", private=True)
        assert "1 waiting" in await game.keys("")
        assert "In private: “[red]I flee”" in await game.keys("2\r")
        assert table["Zombie"]["tracks"]["health"] == 7
        await game.keys("⌦")
        assert bo.statuses == ["declined"] and len(table.order) == 3


@in_a_loop
async def test_an_answer_settles_the_roll_that_was_asked_for(play):
    table = play(FIGHT)
    async with shared(table) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        await game.keys("$perception vs=8\r")
        assert (
            bo.view["you"]["can"]["rolls"] == ["Perception"]
            and "8" not in bo.view["you"]["news"][0]["text"]
        )
        await ann.declare("total", label="Perception", total=9)
        await game.keys("\r")
        assert (table.last["results"][0]["who"], table.last["outcome"]) == ("Ann", "success")
        assert ann.view["you"]["can"]["rolls"] == [] and len(table.engine.game.queue) == 1
        await bo.declare("total", label="Perception")
        await game.keys("3\r")  # The GM hears it called out, and types it first.
        assert bo.statuses == ["late"] and not table.engine.game.queue


@in_a_loop
async def test_the_end_of_a_turn_waits_for_that_turn_and_passes_no_other(play):
    table = play(FIGHT)
    async with shared(table) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        await bo.declare("end")
        await ann.declare("end")
        await game.keys("n\r")
        assert (table.turn, ann.statuses, bo.statuses) == ((1, "Zombie"), ["late"], ["taken"])


@pytest.mark.parametrize(
    "message",
    [
        {"type": "attack", "target": "Lurker", "weapon": "Sword"},
        {"type": "attack", "target": "Nobody", "weapon": "Sword"},
        {"type": "attack", "target": "Zombie", "weapon": "Bazooka"},
        {"type": "act", "act": "damage", "choice": "999"},
        {"type": "total", "label": "Anything", "total": 20},
        {"type": "initiative", "total": 99},
        {"type": "words", "text": " \n"},
    ],
    ids=str,
)
@in_a_loop
async def test_only_what_was_offered_is_taken(play, message):
    async with shared(play(f"{FIGHT}\nnpc Lurker hidden init=0")) as game:
        assert (
            await (await game.open("Ann")).declare(**message) == "That is not open to you just now."
        )
        assert game.sharing.inbox.waiting() == []


@in_a_loop
async def test_one_that_the_rules_refuse_goes_to_the_prompt(play):
    table = play("open demo\nnext\nmove Ann Mess", "hypersleep")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await ann.declare("act", act="move", choice="Engine Room")
        assert "Enter edits" in (shown := await game.keys("")) and "is locked" in shown
        assert ':move Ann "Engine Room"' in await game.keys("\r")
        assert ann.statuses == ["seen"]


@in_a_loop
async def test_a_round_for_five_costs_the_gm_twenty_keys(play):
    table = play("\n".join([*(f"pc {name}" for name in CREW), "next"]), "hypersleep")
    table.engine._generator.choice = lambda faces: faces[-1]  # Every search succeeds.
    async with shared(table) as game:
        for name in CREW:
            phone = await game.open(name)
            await phone.declare("act", act="move", choice="Sleeping Quarters A")
            await phone.declare("act", act="look")
            await game.keys("\r\r")
            [found] = (each for each in phone.view["you"]["can"]["acts"] if each["verb"] == "take")
            await phone.declare("act", act="take", choice=found["choices"][0], private=True)
            await phone.declare("end")
            await game.keys("\r\r")
            assert phone.statuses == ["taken"] * 4
    assert table.turn == (2, "Ann") and all(len(table[name]["items"]) == 1 for name in CREW)


@in_a_loop
async def test_a_restart_keeps_the_links_and_never_applies_one_twice(play):
    table = play(FIGHT, game="friday")
    async with shared(table) as game:
        ann, url = await game.open("Ann"), game.url("Ann")
        await ann.declare("words", text="One", id="1")
        await ann.declare("words", text="Two", id="2")
        await game.keys("\r")
    assert "not being shared" in gmscreen("links", "friday").stderr
    async with shared(table) as game:
        ann = await game.open("Ann")
        await ann.declare("words", text="One", id="1")
        assert (game.url("Ann"), ann.statuses) == (url, ["taken", "waiting"])
        assert f"Ann: {url}" in gmscreen("links", "friday").stdout


@in_a_loop
async def test_a_phone_joins_only_when_the_gm_says_so(play):
    async with shared(play(FIGHT)) as game:
        phone = await game.open()
        for key, answer in (("⌦", "refused"), ("\r", "link")):
            await phone.socket.send('{"type": "join", "name": "Bo"}')
            code = await until(lambda: phone.messages[-1].get("code"))
            assert f"code {code} asks to play Bo" in await game.keys("")
            assert game.url("Bo")[-22:] not in "".join(phone.frames)
            await game.keys(key)
            await until(lambda answer=answer: answer in phone.messages[-1])
        assert game.url("Bo").endswith(phone.messages[-1]["link"])


@in_a_loop
async def test_the_share_screen_shows_who_has_joined_and_stops(play):
    async with shared(play(FIGHT), (80, 24)) as game:
        bo = await game.open("Bo")
        shown = await game.keys("&jj")
        assert game.url("Bo") in shown and "1 page open" in shown and "█▀▀▀▀▀█" in shown
        assert "shared" not in await game.keys("s")
        await bo.reading
        assert "Sharing is off" in text_of(game.pilot.app)


@in_a_loop
async def test_long_words_can_be_read_in_full_before_enter(play):
    async with shared(play(FIGHT), size=(80, 24)) as game:
        await (await game.open("Ann")).declare("words", text=f"{'I ramble on. ' * 36}May I?")
        shown = await game.keys("")
        assert "I?”" in shown and "drops." in shown and shown.count("ramble") == 36
        assert "drops." not in await game.keys("\r")


@in_a_loop
async def test_an_attack_that_the_gm_must_judge_takes_enter_and_one_key(play):
    table = play("open demo\nnext", "malevolence")
    async with shared(table) as game:
        reyes = await game.open("Reyes")
        await reyes.declare("attack", target="Shambler", weapon="Small Pistol")
        assert "Enter, then h or m" in await game.keys("")
        await game.keys("\rh")
        assert table["Shambler"]["tracks"]["red"] == 1


@in_a_loop
async def test_a_players_damage_is_never_taken_for_the_difficulty(play):
    async with shared(play("open demo\nnext", "malevolence")) as game:
        reyes = await game.open("Reyes")
        await reyes.declare("attack", target="Shambler", weapon="Small Pistol", total=2, damage=1)
        assert "Add the difficulty" in await game.keys("")
