"""Whole games from phones of 360 by 740, with a GM who presses Enter. No step needs scrolling."""

import pytest
from playwright.async_api import expect

from tests.support.browser import needs_chromium
from tests.support.real_phones import on_phones
from tests.support.shared_game import in_a_loop

pytestmark = needs_chromium
END = "End my turn"
CREW = "pc Ann\npc Bo\npc Cy\ndeal"


@in_a_loop
async def test_three_phones_play_the_one_shot_from_waking_to_an_ending(play):
    table = play(CREW, "hypersleep")
    table.engine._generator.choice = lambda faces: faces[-1]
    async with on_phones(table, "Ann", "Bo", "Cy") as (game, ann, bo, cy):
        await game.run("open waking")
        await ann.tap("New handout: read it")
        await ann.sees("Opening")
        await ann.tap("Play")
        await game.run("open briefing\nnext")

        await ann.does("Move", "Sleeping Quarters A")
        await ann.does("Search", private=True)
        await ann.does("Take", "Orange keypass")
        await ann.does(END)
        await bo.does("Map", bo.page.get_by_role("button", name="Medical Bay"))
        await bo.does(bo.page.get_by_role("button", name="Bridge"))
        await bo.tap("Play")
        await bo.does(END)
        await cy.does("Transponder", "Leave yours")
        await cy.does("Move", "Medical Bay")
        await cy.does("Attack", "Bo", private=True)
        await cy.does(END)
        assert "Cy" not in " ".join(it for it in table.players_view.log if "Bo" in it)

        await bo.does("Move", "Bridge")  # It may be declared before their turn.
        for room in ("Squash Court", "Mess"):
            await ann.does("Move", room)
            for player in (ann, bo, cy):
                await player.does(END)
        await game.keys("\r")  # applies the round's event
        await ann.does("Move", "Engine Room")
        assert (table["Ann"]["place"], table["Bo"]["place"]) == ("Engine Room", "Bridge")

        await game.run("open marines\nend")
        for player in (ann, bo, cy):
            await player.sees("win")
            await expect(player.page.get_by_role("row")).to_have_count(4)
            await player.check()


async def both_roll_initiative(game, ann, bo, label="Your total"):
    await ann.does("Initiative", typing={label: 31})
    await bo.does("Initiative", typing={label: 30})
    await game.run("next")


async def the_round_ends(game, table, last):
    """After the foe's turn."""
    await last.does(END)
    assert table.turn == (1, "Ogre")
    await game.run("next")
    await last.sees("Round 2")


@in_a_loop
async def test_a_round_of_d20_with_a_spell_a_save_and_a_death_save(play):
    table = play("pc Ann hp=30 weapon=mace\npc Bo class=wizard level=9\nadd ogre init=1", "d20")
    async with on_phones(table, "Ann", "Bo") as (game, ann, bo):
        await both_roll_initiative(game, ann, bo)
        await ann.does("Attack", "Mace", "Ogre", typing={"To hit": 18, "Damage": 6})
        await ann.does(END)
        await bo.does("Cast", "Fireball", "Level 4", "Ogre", typing={"Damage": 20})
        assert table["Ogre"]["tracks"]["hp"] in (59 - 6 - 20, 59 - 6 - 10)
        await bo.does(END)
        await game.run("save Ann dex dc=15 damage=40")
        await ann.does(typing={"Your total": 3})
        await game.run("next")
        await ann.sees("Death save")
        await ann.does(typing={"Your total": 4})
        assert (table.turn, table["Ann"]["tracks"]["failures"]) == ((2, "Ann"), 1)


@in_a_loop
async def test_a_round_of_onedice(play):
    table = play("pc Ann weapon=sword\npc Bo weapon=pistol\nnpc Ogre health=40 init=1")
    async with on_phones(table, "Ann", "Bo") as (game, ann, bo):
        await both_roll_initiative(game, ann, bo)
        await ann.does("Attack", "Sword", "Ogre", typing={"To hit": 12})
        assert table["Ogre"]["tracks"]["health"] < 40
        await ann.does(END)
        await bo.does("Say", typing={"Say or do": "I duck"}, status="Read by the GM")
        await the_round_ends(game, table, bo)


@in_a_loop
async def test_a_round_of_turps_with_luck_spent_and_a_luck_die(play):
    table = play("pc Ann weapon=pistol luck=9\npc Bo\nnpc Ogre\nnext", "turps")
    async with on_phones(table, "Ann", "Bo") as (game, ann, bo):
        await ann.tap("Attack", "Pistol", "Ogre", "Luck spent: more", "Luck spent: more")
        await ann.does("The Luck Die shows 1", typing={"To hit": 3})
        await ann.sees("a disaster for you")
        assert table["Ann"]["tracks"]["luck"] == 7
        await ann.does(END)
        await bo.does("Dodge")
        await the_round_ends(game, table, bo)


@in_a_loop
async def test_a_round_of_malevolence_with_chips(play):
    table = play("pc Ann white=3\npc Bo white=3\nnpc Ogre init=1", "malevolence")
    async with on_phones(table, "Ann", "Bo") as (game, ann, bo):
        await both_roll_initiative(game, ann, bo, "Your result")
        await ann.tap("Attack", "Ogre", "White chips: more")
        # The Dealer adds the difficulty, and then the red chips.
        await ann.does(typing={"Your result": 5}, keys="\r4\r1")
        assert table["Ann"]["tracks"]["white"] == 2
        await ann.does(END)
        await the_round_ends(game, table, bo)


@in_a_loop
async def test_a_round_of_cairn_with_its_saves_to_act(play):
    table = play("pc Ann weapon=sword\npc Bo\nnpc Ogre hp=20", "cairn")
    async with on_phones(table, "Ann", "Bo") as (game, ann, bo):
        await game.run("next")
        await ann.does(typing={"Your": 1})
        await ann.does("Attack", "Sword", "Ogre", typing={"Damage": 5})
        assert table["Ogre"]["tracks"]["hp"] == 15
        await ann.does(END)
        await bo.does(typing={"Your": 1})
        await the_round_ends(game, table, bo)


@in_a_loop
async def test_a_turn_of_three_actions(play):
    table = play("open demo\nnext", "my-three-actions")
    table.engine._generator.choice = lambda faces: faces[1]
    async with on_phones(table, "Ash") as (game, ash):
        await ash.does("Taunt", "Warden", typing={"Your total": 15})
        await ash.tap("Attack", "Sword", "Warden")
        await game.run("spend Ash actions")
        await ash.does(typing={"To hit": 16, "Damage": 7})
        assert "take" in table.last["text"] and table["Ash"]["tracks"]["actions"] == 0
        await expect(ash.button("Attack")).to_be_disabled()
        await ash.does(END)


@in_a_loop
async def test_a_player_dodges_twice_and_spends_a_charm(play):
    table = play("open demo\nset Ash armour=0", "my-players-roll")
    table.engine._generator.choice = lambda faces: faces[1]
    async with on_phones(table, "Ash") as (game, ash):
        await game.run("attack Drowned Ash")
        await ash.sees("1 more to come")
        await ash.does(typing={"Your total": 19})
        await ash.does(typing={"Your total": 3})
        assert table["Ash"]["tracks"]["hp"] == 9
        await ash.tap("Charm")
        await ash.is_told("Waiting for the GM")
        await game.keys("\r")
        assert table["Ash"]["tracks"]["hp"] == 11


@in_a_loop
async def test_a_total_of_two_dice_is_not_sent_without_the_higher_one(play):
    table = play("open demo", "my-two-dice")
    async with on_phones(table, "Ash") as (game, ash):
        await ash.tap("Attack", "Spear", "Owl Lord", "Bold")
        await ash.page.get_by_role("textbox", name="To hit").fill("17")
        await ash.tap("Send")
        await ash.sees("It came up: choose one")
        await ash.does("With Moon", typing={"Damage": 5})
        assert "Gloom rises" in table.last["text"] and table.last["outcome"] == "hit"
        await ash.does("Action", "Wits")
        await game.run("ask Ash grace")
        await ash.does("Critical", typing={"Your total": 7})
        assert table.last["outcome"] == "critical"


@in_a_loop
async def test_a_critical_fills_a_clock_and_harm_is_resisted(play):
    table = play("open demo", "my-clocks")
    async with on_phones(table, "Ash") as (game, ash):
        await ash.does("Action", "Tinker", "Vault", "Critical", typing={"Your total": 8})
        await ash.sees("3/6")
        await game.run("attack Captain Ash")
        await ash.does(typing={"Your total": 7})
        assert table["Ash"]["tracks"]["harm"] == 1


@in_a_loop
async def test_a_round_of_the_plain_game(play):
    table = play("pc Ann hp=9\npc Bo hp=9\nnpc Ogre hp=20 init=1", "plain")
    async with on_phones(table, "Ann", "Bo") as (game, ann, bo):
        await both_roll_initiative(game, ann, bo)
        await ann.does("Attack", "Ogre", typing={"Damage": 5})
        assert table["Ogre"]["tracks"]["hp"] == 15
        await ann.does(END)
        await the_round_ends(game, table, bo)


@in_a_loop
async def test_a_foe_who_falls_is_not_replaced_and_each_answer_is_true(play):
    table = play("pc Ann init=9\npc Bo init=8\nadd 3 zombie init=1\nnext")
    async with on_phones(table, "Ann") as (game, ann):
        await ann.tap("Attack", "Zombie 2")
        await game.run('damage "Zombie 2" 99')
        await ann.sees("Zombie 2 can no longer be chosen.")
        await ann.tap("Roll for me", "Zombie 3")
        await ann.button("Roll for me").click(click_count=3, delay=20)
        await ann.is_told("Waiting for the GM")
        [declared] = game.sharing.inbox.waiting()
        assert "Zombie 3" in declared.said
        for keys, status in (("\r", "Done"), ("u", "Undone by the GM")):
            await game.keys(keys)
            await ann.is_told(status)
        await ann.tap(END)
        await ann.is_told("Waiting for the GM")
        await ann.page.reload()
        await ann.tap("Take back")
        await ann.is_told("Taken back")
        assert game.sharing.inbox.waiting() == []


@pytest.mark.parametrize("size", [(320, 640), (740, 360), (1280, 720)])
@in_a_loop
async def test_a_busy_turn_fits_other_screens(play, size):
    script = "open demo\ngive Ann knife\nnext\nset Ann place=Med\nset Bo place=Med"
    async with on_phones(play(script, "hypersleep"), "Ann", size=size) as (_, ann):
        await ann.does("Search")
        await ann.does("Give", "Bo")
        await ann.tap("Map")
        await ann.does(ann.page.get_by_role("button", name="Hypersleep Chamber"))
