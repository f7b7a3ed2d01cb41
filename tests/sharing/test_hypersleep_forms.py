"""The spaceship from a phone: only what a character can see, and all that they can do."""

import pytest

from tests.support.forms import choose, form_called, labels, last_sent, news, options
from tests.support.shared_game import in_a_loop, shared

CREW = ("Ann", "Bo", "Cy", "Eve", "Flo")


@pytest.fixture
def ship(play):
    def start(script):
        table = play(script, "hypersleep")
        table.engine._generator.choice = lambda faces: faces[-1]  # Every roll succeeds.
        return table

    return start


def status(client):
    return dict(client.view["you"]["status"])


async def act(game, client, *picks, **typed):
    assert await choose(client, *picks, **typed) is None
    await game.keys("\r")
    assert last_sent(client)[0] == "done", last_sent(client)
    return last_sent(client)[1]


@in_a_loop
async def test_a_round_for_five_costs_the_gm_twenty_keys(ship):
    table = ship("\n".join([*(f"pc {name}" for name in CREW), "next"]))
    async with shared(table) as game:
        for name in CREW:
            phone = await game.open(name)
            await choose(phone, "Move", "Sleeping Quarters A")
            await choose(phone, "Search")
            await game.keys("\r\r")
            await choose(phone, "Take", options(phone, "Take")[0], private=True)
            await choose(phone, "End my turn")
            await game.keys("\r\r")
            assert phone.statuses == ["done"] * 4
    assert table.turn == (2, "Ann") and all(len(table[name]["items"]) == 1 for name in CREW)


@in_a_loop
async def test_the_locked_in_force_the_door(ship):
    async with shared(ship("pc Ann place=Mess\nlock Mess")) as game:
        ann = await game.open("Ann")
        assert "Move" not in labels(ann)
        await act(game, ann, "Force", "the door of Engine Room")
        await act(game, ann, "Move", "Engine Room")
        assert ann.view["you"]["place"] == "Engine Room"


@in_a_loop
async def test_the_hand_is_cut_off_and_stops_the_self_destruct(ship):
    table = ship("pc Ann place=engine items=knife,lantern\ndestruct")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await act(game, ann, "Search")
        assert any("locker" in each.lower() for each in options(ann, "Force"))
        assert "cut off" in await act(game, ann, "Cut off the hand")
        await game.run("set Ann place=Bridge")
        assert "is stopped" in await act(game, ann, "Try the scanner", private=True)
        assert table.clocks == {}


@in_a_loop
async def test_the_machine_gives_and_full_hands_must_put_something_down(ship):
    table = ship("pc Ann place=Mess items=axe,hammer")
    async with shared(table) as game:
        ann = await game.open("Ann")
        assert "from the machine" in await act(game, ann, "Use the machine")
        await act(game, ann, "Search")
        assert "needed" in await choose(ann, "Take", "Knife")
        await act(game, ann, "Take", "Knife", "Axe")
        assert "Knife" in table["Ann"]["items"] and "Axe" in status(ann)["Seen here"]


@in_a_loop
async def test_what_another_has_taken_is_no_longer_seen_and_is_never_stolen_by_take(ship):
    table = ship("pc Ann place=Mess\npc Bo place=Mess\nlook Ann @5")
    async with shared(table) as game:
        await choose(ann := await game.open("Ann"), "Take", "Knife")
        await game.run("~take Bo knife")
        assert "Knife" not in status(ann)["Seen here"] and ann.statuses == ["lapsed"]
        assert table["Bo"]["items"] == ["Knife"]


@in_a_loop
async def test_stealing_giving_treating_and_looting(ship):
    table = ship('pc Ann items="first aid kit"\npc Bo items=axe,hammer,shovel\ndamage Bo 6')
    async with shared(table) as game:
        ann = await game.open("Ann")
        assert "Axe" not in ann.frames[-1]
        await choose(ann, "Give", "First aid kit", "Bo")
        await game.keys("\r")
        assert last_sent(ann) == ("refused", "Their hands are full.")
        await act(game, ann, "Use", "First aid kit", "Bo")
        assert table["Bo"]["tracks"]["life"] == 9
        assert "no such thing" in await act(game, ann, "Steal", "Bo", item="keypass")
        await act(game, ann, "Steal", "Bo", item="axe", private=True)
        await act(game, ann, "Steal", "Bo")
        await act(game, ann, "Give", "Shovel", "Bo")
        await game.run("damage Bo 9")
        await act(game, ann, "Loot", "Bo", "Hammer")
        assert (table["Ann"]["items"], table["Bo"]["items"]) == (["Axe", "Hammer"], ["Shovel"])


@in_a_loop
async def test_a_transponder_is_left_worn_planted_and_smashed(ship):
    async with shared(ship("pc Ann\npc Bo")) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        seen = [status(ann)["Transponder"]]
        for deed in ("leave yours", "wear yours", "take Bo's", "smash Bo's"):
            await act(game, ann, "Tamper" if deed.startswith("take") else "Transponder", deed)
            seen.append(status(ann)["Transponder"])
        assert seen == ["worn", "not on you", "worn", "worn; you have Bo's", "worn"]
        await act(game, ann, "Tamper", "plant yours", "Bo", private=True)
        assert status(bo)["Transponder"] == "smashed" and "Transponder" not in labels(bo)


@pytest.mark.parametrize(("place", "life"), [("engine", 8), ("Mess", 10)])
@in_a_loop
async def test_an_attack_in_the_dark_is_offered_whether_or_not_anyone_is_there(ship, place, life):
    table = ship(f"pc Ann place=engine items=axe\npc Bo place={place}")
    async with shared(table) as game:
        ann = await game.open("Ann")
        assert "Bo" not in str(ann.view["you"]["forms"])
        assert await act(game, ann, "Attack in the dark", "Axe")
        assert table["Bo"]["tracks"]["life"] == life


@pytest.mark.parametrize("command", ["move Bo Mess", 'effect Ann "knocked out" 2'])
@in_a_loop
async def test_an_attack_lapses_if_its_target_leaves_or_its_maker_is_knocked_out(ship, command):
    async with shared(ship("pc Ann items=axe\npc Bo\nnext")) as game:
        await choose(ann := await game.open("Ann"), "Attack", "Axe", "Bo")
        await game.run(command)
        assert ann.statuses == ["lapsed"] and "Attack" not in labels(ann)


@in_a_loop
async def test_a_turn_has_one_move_and_an_action_of_each_kind(ship):
    async with shared(ship("pc Ann\npc Bo place=Mess\nnext")) as game:
        ann = await game.open("Ann")
        await act(game, ann, "Move", "Mess")
        await act(game, ann, "Attack", "Unarmed", "Bo", private=True)
        assert status(ann)["This turn"] == "1 action left"
        assert "Move" not in labels(ann) and form_called(ann.view, "Attack")["private"] == "never"
        await act(game, ann, "Search")
        assert not {"Attack", "Search", "Tamper"} & {*labels(ann)} and "Take" in labels(ann)


@in_a_loop
async def test_words_reach_only_those_who_are_awake_in_the_room(ship):
    table = ship('pc Ann\npc Bo\npc Cy place=Mess\npc Di\neffect Di "knocked out" 2')
    async with shared(table) as game:
        ann, bo, *others = [await game.open(name) for name in ("Ann", "Bo", "Cy", "Di", None)]
        await ann.declare("words", text="Trust me")
        await game.keys("\r")
        assert "Ann says: Trust me" in news(bo) and ann.statuses == ["read"]
        assert all("Trust me" not in "".join(page.frames) for page in others)


@in_a_loop
async def test_no_form_tells_a_forgotten_expertise(ship):
    async with shared(ship("pc Ann role=blart items=axe\npc Bo")) as game:
        ann = await game.open("Ann")
        assert "Attack" in labels(ann) and "advantage" not in ann.frames[-1]
        assert "To hit" not in ann.frames[-1]  # One die of their own would lose the advantage.
        await game.run("remember Ann")
        assert "To hit" in ann.frames[-1]


@in_a_loop
async def test_a_sanity_check_that_the_gm_calls_for_is_the_players_to_roll(ship):
    table = ship("pc Ann\npc Bo")
    async with shared(table) as game:
        ann, tv = await game.open("Ann"), await game.open()
        await game.run("sanity party")
        await act(game, ann, "Sanity check", your_total=2)
        assert [table[it]["tracks"]["sanity"] for it in ("Ann", "Bo")] == [9, 10]
        assert "Sanity" not in "".join(tv.frames)


@in_a_loop
async def test_someone_killed_in_private_is_offered_nothing_at_once(ship):
    async with shared(ship("pc Ann\npc Bo items=axe\nnext")) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        await game.run("~damage Bo 10")
        assert labels(bo) == ["Say"] and "Attack" not in labels(ann) and "Loot" in labels(ann)


@in_a_loop
async def test_a_spare_enter_attacks_nobody_and_a_warning_is_never_cut_off(ship):
    table = ship(
        "pc Ann role=blart items=axe\nremember Ann\npc Bo\nnext\ndestruct\ntimer 120\nair Mess off"
    )
    async with shared(table, (80, 24)) as game:
        ann = await game.open("Ann")
        assert "Nothing has come from Ann's phone" in await game.keys("\r\r")
        assert table["Bo"]["tracks"]["life"] == 10
        await choose(ann, "Attack", "Axe", "Bo", to_hit=9)
        shown = await game.keys("")
        assert "cannot give 9" in shown and "1 waiting" in shown
