"""Every roll that a character owes is asked for on their page, and so is a reaction."""

import re

import pytest

from gmscreen import folders
from tests.support.forms import choose, form_called, labels, last_sent, news
from tests.support.shared_game import in_a_loop, shared

PARTY = "pc Ann hp=90 ac=12 init=9 weapon=mace\npc Bo hp=90 ac=12 init=5\n"
DRAGON = f"{PARTY}add young red dragon init=1\nnext"


def rolled(table):
    return {each["who"]: each["total"] for each in table.last["results"]}


@in_a_loop
async def test_an_answer_settles_the_roll_that_was_asked_for(play):
    table = play(DRAGON, "d20")
    async with shared(table) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        await game.keys("$perception vs=8\r")
        assert labels(bo, "owed") == ["Perception"] and "8" not in bo.view["you"]["news"][0]["text"]
        await choose(bo, "Perception", your_total=9)  # Ann's is the first that waits.
        await game.keys("\r")
        assert rolled(table) == {"Bo": 9} and labels(bo, "owed") == []
        await choose(ann, "Perception")
        await game.keys("3\r")  # The GM hears it called out, and types it first.
        assert last_sent(ann) == ("lapsed", "It is no longer needed.")


@in_a_loop
async def test_a_turn_cannot_end_before_its_death_save(play):
    table = play(f"{DRAGON}\ndrop Bo\nnext", "d20")
    async with shared(table) as game:
        bo = await game.open("Bo")
        assert labels(bo) == ["Death save", "Say"]
        await choose(bo, "Death save", your_total=4)
        await game.keys("\r")
        assert table["Bo"]["tracks"]["failures"] == 1 and labels(bo) == ["Say", "End my turn"]


@pytest.mark.parametrize(
    "command",
    [
        "attack Young Ann,Bo fire breath",
        "save Ann,Bo dex dc=17 damage=16d6",
        "damage Ann,Bo 16d6 save=dex dc=17",
        "hazard Ann,Bo Rockfall save=dex dc=17 damage=16d6",
    ],
)
@in_a_loop
async def test_a_blast_waits_for_the_saves_and_is_rolled_once(play, command):
    table = play(DRAGON, "d20")
    async with shared(table) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        await game.run(command)
        [label] = labels(ann, "owed")
        assert "Dex" in label and "17" not in news(ann) and table["Ann"]["tracks"]["hp"] == 90
        await choose(bo, label, your_total=3)
        assert "does not wait for Ann" in await game.keys("")
        await choose(ann, label, your_total=19)
        await game.keys("\r")
        assert rolled(table) == {"Ann": 19, "Bo": 3} and not table.engine.game.queue
        assert ann.statuses == bo.statuses == ["done"] and table["Bo"]["tracks"]["hp"] < 75


@in_a_loop
async def test_the_gm_can_type_the_saves_that_no_phone_has_sent(play):
    table = play(DRAGON, "d20")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await game.run("attack Young Ann,Bo fire breath")
        await choose(ann, "Dex save", your_total=19)
        await game.keys("3\r")
        assert rolled(table) == {"Ann": 19, "Bo": 3} and ann.statuses == ["done"]


@pytest.mark.parametrize(
    "script",
    [
        "attack Young Bo fire breath",
        "attack Young Ann fire breath 12",
        "~attack Young Ann fire breath",
        "freeze\nattack Young Ann fire breath",
    ],
    ids=["no page", "typed", "secret", "frozen"],
)
@in_a_loop
async def test_a_blast_that_no_page_would_ask_for_is_rolled_at_once(play, script):
    table = play(DRAGON, "d20")
    async with shared(table) as game:
        await game.open("Ann")
        await game.run(script)
        assert rolled(table) and not table.engine.game.queue


@in_a_loop
async def test_a_lairs_save_is_asked_for(play, lair):
    table = play(f"{PARTY}add bog hag init=1", "d20")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await game.keys("n\r\r")
        await choose(ann, "Str save", your_total=2)
        await game.keys("\r")
        assert "restrained" in table.effects("Ann")


@pytest.fixture
def lair():
    (folders.packs() / "bog").mkdir(parents=True)
    (folders.packs() / "bog" / "pack.yaml").write_text(
        """system: d20
title: Bog
creatures:
  - name: Bog Hag
    stats: {hp: 30, ac: 12}
    attacks:
      - name: Mire
        timing: lair
        save: {abilities: [str], target: 12}
        inflicts: {effect: restrained}
"""
    )


@in_a_loop
async def test_a_called_hit_is_asked_for_its_damage_before_the_turn_ends(play):
    table = play(DRAGON, "d20")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await choose(ann, "Attack", "Mace", "Young Red Dragon", to_hit=19)
        await choose(ann, "End my turn")
        await game.keys("\r")
        assert last_sent(ann) == ("waiting", "You have a roll to make first.")
        await choose(ann, "Damage", your_total=5)
        await game.keys("\r\r")
        assert table["Young Red Dragon"]["tracks"]["hp"] == 173 and table.turn == (1, "Bo")


@in_a_loop
async def test_a_reaction_is_offered_and_outlasts_the_next_turn(play):
    table = play("pc Wiz class=wizard level=3 ac=12 init=9\nadd orc init=20\nnext", "d20")
    async with shared(table) as game:
        wiz, full = await game.open("Wiz"), table["Wiz"]["tracks"]["hp"]
        assert labels(wiz, "reaction") == []
        await game.run("attack Orc Wiz 13 6\nnext")
        await choose(wiz, "Shield")
        await game.keys("\r")
        assert table["Wiz"]["tracks"]["hp"] == full and labels(wiz, "reaction") == []


@in_a_loop
async def test_a_chase_round_takes_each_runners_total(play):
    table = play("pc Ann\npc Bo\nadd zombie\nchase party Zombie apart")
    async with shared(table) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        await choose(ann, "Chase roll", your_total=7)
        await choose(bo, "Chase roll", your_total=3)
        await game.keys("\r")
        assert rolled(table) == {"Ann": 7, "Bo": 3} and labels(ann, "owed") == ["Chase roll"]
        await choose(ann, "Chase roll", your_total=6)
        await game.run("chase")
        assert ann.statuses == ["done", "done"] and rolled(table)["Ann"] == 6


@in_a_loop
async def test_a_traps_tasks_are_asked_for_and_a_chip_passes_one(play):
    table = play("pc Ann white=1\nhazard Ann deadly tasks=2 vs=7", "malevolence")
    async with shared(table) as game:
        ann = await game.open("Ann")
        assert "needed" in await choose(ann, "Task 1", "the cards")
        await choose(ann, "Task 1", "a white chip")
        await game.keys("\r")
        assert [it["label"] for it in form_called(ann.view, "Task 2")["fields"]] == ["Your result"]
        await choose(ann, "Task 2", your_result=8)
        await game.keys("\r")
        assert "You are clear of" in last_sent(ann)[1] and table["Ann"]["tracks"]["white"] == 0


@in_a_loop
async def test_in_turps_fighting_back_is_the_players_own_roll(play):
    table = play("pc Ann\nnpc Thug muscle=1", "turps")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await game.run("attack Thug Ann")
        await choose(ann, "Fight back", your_total=16, your_total_jinx=True)
        await game.keys("\r")
        assert "You hurt Thug" in last_sent(ann)[1] and "Luck Die" in last_sent(ann)[1]


@in_a_loop
async def test_what_is_spent_on_a_roll_or_a_loss_goes_before_it(play):
    table = play(f"{DRAGON}\ninspire Ann", "d20")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await game.run("save Ann,Bo dex dc=15 damage=2d6")
        await choose(ann, "Dex save")
        await choose(ann, "Spend", "Inspiration")
        await game.keys("\r\r")
        assert "inspired" in table.last["text"] and table.effects("Ann") == {}
    table = play("pc Ida luck=18 muscle=1\nnpc Guard muscle=5", "turps")
    async with shared(table) as game:
        ida = await game.open("Ida")
        await game.run("attack Guard Ida 30 1")
        await choose(ida, "Spend", "Luck to soften harm", n=2)
        await game.keys("\r")
        assert table["Ida"]["tracks"]["luck"] == 16 and not table.engine.game.queue


@in_a_loop
async def test_a_total_that_comes_while_the_gm_types_another_is_used(play):
    table = play(f"{DRAGON}\npc Cy hp=90", "d20")
    async with shared(table) as game:
        ann, cy = await game.open("Ann"), await game.open("Cy")
        await game.run("attack Young Ann,Bo,Cy fire breath")
        await choose(ann, "Dex save", your_total=5)
        await game.keys("18")
        await choose(cy, "Dex save", your_total=19)
        await game.keys("\r")
        assert rolled(table) == {"Ann": 5, "Bo": 18, "Cy": 19} and cy.statuses == ["done"]


@pytest.mark.parametrize(
    ("key", "status", "said"), [("\r", "done", "Orc"), ("⌦", "refused", "dropped")]
)
@in_a_loop
async def test_a_spell_that_waits_for_a_friends_save_ends_as_that_does(play, key, status, said):
    async with shared(play("pc Wiz class=wizard level=5\npc Bo\nadd orc", "d20")) as game:
        wiz, _ = await game.open("Wiz"), await game.open("Bo")
        await choose(wiz, "Cast", "Fireball", ["Orc", "Bo"])
        await game.keys("\r")
        assert last_sent(wiz) == ("done", "Bo must roll: Dex save.")
        await game.keys(key)
        assert last_sent(wiz)[0] == status and said in last_sent(wiz)[1]


@in_a_loop
async def test_dice_that_a_hit_adds_are_named_when_the_damage_is_asked_for(play):
    table = play("pc Rog class=rogue level=5\npc Bo\nadd ogre\nattack Bo Ogre 1", "d20")
    async with shared(table) as game:
        rog = await game.open("Rog")
        assert "has changed" in await choose(rog, "Attack", "Rapier", "Ogre", to_hit=19, damage=8)
        await choose(rog, "Attack", "Rapier", "Ogre", to_hit=19)
        await game.keys("\r")
        hint = form_called(rog.view, "Damage")["fields"][0]["hint"]
        assert hint == "1d8+4+3d6, with Sneak Attack 3d6"


@pytest.mark.parametrize("key", ["\r", "\x19"], ids=["enter", "ctrl+y"])
@in_a_loop
async def test_a_private_hit_can_be_a_smite_with_the_players_slot_and_dice(play, key):
    table = play("pc Pal class=paladin level=5\nadd ogre", "d20")
    async with shared(table) as game:
        pal = await game.open("Pal")
        await choose(pal, "Attack", "Longsword", "Ogre", to_hit=20, damage=9, private=True)
        await game.keys("\r")
        await choose(pal, "Divine Smite", "level 2", its_damage=13)
        await game.keys(key)
        assert table["Ogre"]["tracks"]["hp"] == 59 - 22
        assert dict(pal.view["you"]["status"])["Slots"].endswith("L2\xa01/2")


@pytest.mark.parametrize(("keys", "total"), [("16\r", 16), ("\r", 6)])
@in_a_loop
async def test_the_gms_total_or_enter_is_for_the_one_who_fights_back(play, keys, total):
    table = play("pc Ann muscle=3\nnpc Thug muscle=1", "turps")
    table.engine._generator.choice = lambda faces: faces[1]
    async with shared(table) as game:
        await game.open("Ann")
        await game.run("attack Thug Ann")
        await game.keys(keys)
        [roll] = (
            it for it in table.engine.entry(table.engine.save.head).facts if it.kind == "rolled"
        )
        assert roll.total == 2 and re.search(rf"{total}( called)?$", roll.against)
