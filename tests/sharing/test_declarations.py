"""What players send waits for the GM, is then an ordinary command, and has a true status."""

import pytest

from tests.support.forms import choose, form_called, labels, last_sent, news, values_for
from tests.support.processes import gmscreen
from tests.support.screen import text_of
from tests.support.shared_game import in_a_loop, shared, until

FIGHT = "pc Ann strong=3 weapon=sword init=9\npc Bo init=5\nadd zombie init=1\nnext"
HIT = "Attack", "Sword", "Zombie"


@in_a_loop
async def test_nothing_changes_until_enter_and_its_status_follows_undo_and_redo(play):
    table = play(FIGHT)
    async with shared(table) as game:
        ann, before = await game.open("Ann"), table.engine.game.parts()
        await choose(ann, *HIT, to_hit=11)
        shown = await game.keys("")
        assert table.engine.game.parts() == before and ann.statuses == ["waiting"]
        assert "Ann: Attack with Sword on Zombie, to hit 11" in shown and "takes 5" in shown
        await game.keys("\r")
        assert table["Zombie"]["tracks"]["health"] == 4
        assert last_sent(ann) == ("done", "You hit Zombie with Sword.")
        await game.keys("u")
        assert table.engine.game.parts() == before and last_sent(ann) == ("undone", "")
        await game.keys("U")
        assert ann.statuses == ["done"]
        await game.run("undo\nattack Ann Zombie 7")  # Another entry of the same number.
        assert ann.statuses == ["undone"]


@in_a_loop
async def test_a_blow_that_is_given_back_is_undone(play):
    table = play(FIGHT)
    async with shared(table) as game:
        await choose(ann := await game.open("Ann"), *HIT, to_hit=11)
        await game.keys("\r")
        await game.run(f"giveback {table.engine.save.head}")
        assert ann.statuses == ["undone"]


@in_a_loop
async def test_it_never_takes_the_keyboard_and_delete_refuses(play):
    table = play(FIGHT)
    async with shared(table) as game:
        bo = await game.open("Bo")
        await game.keys("dc")
        await bo.declare("words", text="\x1b[2J[red]I\nflee", private=True)
        assert "1 waiting" in await game.keys("")
        assert "In private: “[red]I flee”" in await game.keys("2\r")
        assert table["Zombie"]["tracks"]["health"] == 7
        await game.keys("⌦")
        assert last_sent(bo) == ("refused", "The GM said no.") and len(table.order) == 3


@in_a_loop
async def test_a_second_tap_is_no_second_attack_and_one_can_be_taken_back(play):
    table = play(FIGHT)
    async with shared(table) as game:
        ann, before = await game.open("Ann"), table.engine.game.parts()
        await choose(ann, *HIT, private=True)
        assert "has one of those already" in await choose(ann, *HIT)
        await ann.send({"type": "withdraw", "id": ann.view["you"]["sent"][0]["id"]})
        await until(lambda: ann.statuses == ["withdrawn"])
        assert "has been withdrawn" in await game.keys("")
        await game.keys("\r")
        assert table.engine.game.parts() == before
        assert await choose(ann, *HIT) is None


@pytest.mark.parametrize(
    ("system", "script", "picks", "typed"),
    [
        ("onedice", FIGHT, HIT, {"to_hit": 11}),
        (
            "d20",
            "pc Ann weapon=mace\npc Bo\nadd zombie",
            ("Attack", "Mace", "Zombie"),
            {"to_hit": 19, "damage": 3},
        ),
    ],
)
@in_a_loop
async def test_a_private_attack_has_its_result_for_its_player_alone(
    play, system, script, picks, typed
):
    async with shared(play(script, system)) as game:
        ann, bo, tv = await game.open("Ann"), await game.open("Bo"), await game.open()
        await choose(ann, *picks, private=True, **typed)
        await game.keys("\r")
        assert last_sent(ann)[0] == "done" and "You hit Zombie" in last_sent(ann)[1]
        assert " hit" not in news(bo) + str(tv.view["table"]["log"])
        told = news(ann)
        await game.run("~attack Ann Zombie")  # The GM's own secret.
        assert news(ann) == told


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("damage Zombie 99", "Zombie can no longer be chosen."),
        ("hide Zombie", "Zombie can no longer be chosen."),
        ("lose Ann sword", "Sword can no longer be chosen."),
        ("damage Ann 99", "You are in no state to."),
        ("next", "Your turn is over."),
    ],
)
@in_a_loop
async def test_a_stale_act_lapses_and_says_why(play, command, reason):
    async with shared(play(FIGHT)) as game:
        await choose(ann := await game.open("Ann"), *HIT)
        await game.run(command)
        assert last_sent(ann) == ("lapsed", reason) and game.sharing.inbox.waiting() == []


@in_a_loop
async def test_a_new_name_for_its_target_leaves_it_waiting(play):
    async with shared(play(FIGHT)) as game:
        await choose(ann := await game.open("Ann"), *HIT)
        await game.run("set Zombie name=Gerald")
        assert ann.statuses == ["waiting"]


@in_a_loop
async def test_one_that_arrives_a_turn_late_is_refused(play):
    async with shared(play(FIGHT)) as game:
        end = form_called((ann := await game.open("Ann")).view, "End my turn")
        await game.run("next\nnext\nnext")
        assert "End my turn" in labels(ann)
        assert await ann.declare(end["id"]) == "That is no longer open to you."


@in_a_loop
async def test_someone_felled_in_secret_learns_it_no_sooner_and_cannot_act(play):
    async with shared(play(f"{FIGHT}\n~damage Bo 99")) as game:
        assert await choose(bo := await game.open("Bo"), "Attack", "Unarmed", "Zombie") is None
        assert bo.statuses == ["waiting"] and game.sharing.inbox.waiting() == []


@in_a_loop
async def test_the_end_of_a_turn_passes_no_other(play):
    table = play(FIGHT)
    async with shared(table) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        assert "End my turn" not in labels(bo)
        await choose(ann, "End my turn")
        await game.keys("n")
        await choose(bo, "End my turn")
        await game.keys("\r")
        assert (table.turn, ann.statuses, bo.statuses) == ((1, "Zombie"), ["lapsed"], ["done"])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"target": "#4"}, "no longer there"),
        ({"target": "Lurker"}, "no longer there"),
        ({"weapon": "bazooka"}, "no longer there"),
        ({"to hit": "11"}, "whole number"),
        ({"to hit": True}, "whole number"),
        ({"to hit": 10**6}, "whole number"),
        ({"damage": 99}, "has changed"),
    ],
    ids=str,
)
@in_a_loop
async def test_only_what_was_offered_is_taken(play, change, reason):
    async with shared(play(f"{FIGHT}\nnpc Lurker hidden init=0")) as game:
        form = form_called((ann := await game.open("Ann")).view, "Attack")
        values = values_for(form["fields"], *HIT[1:]) | change
        assert reason in await ann.declare(form["id"], **values)
        assert "cannot be read" in await ann.declare("words", text=" \n")
        assert game.sharing.inbox.waiting() == []


@in_a_loop
async def test_words_are_read_and_reach_only_those_in_the_same_place(play):
    async with shared(play("pc Ann\npc Bo\npc Cy")) as game:
        ann, bo, cy, tv = [await game.open(name) for name in ("Ann", "Bo", "Cy", None)]
        await ann.declare("words", text="All hear")
        await game.keys("\r")
        await game.run("set Cy place=Cellar")
        await ann.declare("words", text="Near only")
        await game.keys("\r")
        assert ann.statuses == ["read", "read"] and "Ann says: Near only" in news(bo)
        for page in (cy, tv):
            assert "All hear" in page.frames[-1] and "Near only" not in "".join(page.frames)


@in_a_loop
async def test_a_restart_keeps_the_links_and_never_applies_one_twice(play):
    table = play(FIGHT, game="friday")
    async with shared(table) as game:
        ann, url = await game.open("Ann"), game.url("Ann")
        await ann.declare("words", text="One", id="a")
        await choose(ann, *HIT, to_hit=11)
        await game.keys("\r")
    assert "not being shared" in gmscreen("links", "friday").stderr
    async with shared(table) as game:
        ann = await game.open("Ann")
        await ann.declare("words", text="One", id="a")
        assert (game.url("Ann"), ann.statuses) == (url, ["read", "waiting"])
        assert f"Ann: {url}" in gmscreen("links", "friday").stdout
        await game.keys("\r")
        assert table["Zombie"]["tracks"]["health"] == 4


@in_a_loop
async def test_long_words_can_be_read_in_full_before_enter(play):
    async with shared(play(FIGHT), size=(80, 24)) as game:
        await (await game.open("Ann")).declare("words", text=f"{'I ramble on. ' * 36}May I?")
        shown = await game.keys("")
        assert "I?”" in shown and "drops." in shown and shown.count("ramble") == 36
        assert "drops." not in await game.keys("\r")


@in_a_loop
async def test_one_that_the_gm_must_judge_waits_until_it_is_judged(play):
    table = play("open demo\nnext", "malevolence")
    async with shared(table) as game:
        await choose(reyes := await game.open("Reyes"), "Attack", "Small Pistol", "Shambler")
        assert "Enter, then h or m" in await game.keys("")
        await game.keys("\r")
        assert last_sent(reyes) == ("waiting", "The GM is judging it.")
        await game.keys("h")
        assert table["Shambler"]["tracks"]["red"] == 1 and reyes.statuses == ["done"]


@in_a_loop
async def test_another_secret_command_in_its_place_tells_its_player_nothing(play):
    async with shared(play("open demo\nnext", "malevolence")) as game:
        await choose(reyes := await game.open("Reyes"), "Attack", "Small Pistol", "Shambler")
        await game.keys("\r")
        await game.run("~attack Okoro Shambler hit 1")
        assert reyes.statuses == ["waiting"] and "Okoro hits" not in news(reyes)


@in_a_loop
async def test_a_phone_joins_only_when_the_gm_says_so(play):
    async with shared(play(FIGHT)) as game:
        phone = await game.open()
        for key, answer in (("⌦", "refused"), ("\r", "link")):
            await phone.send({"type": "join", "name": "Bo"})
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
async def test_one_that_is_taken_back_while_it_is_judged_holds_the_gms_enter(play):
    table = play("open demo\nnext", "malevolence")
    async with shared(table) as game:
        reyes, head = await game.open("Reyes"), table.engine.save.head
        await choose(reyes, "Attack", "Small Pistol", "Shambler", your_result=6)
        await game.keys("\r5")
        await reyes.send({"type": "withdraw", "id": reyes.view["you"]["sent"][0]["id"]})
        await until(lambda: reyes.statuses == ["withdrawn"])
        assert "Reyes has taken that back" in await game.keys("\r")
        assert table.engine.save.head == head
