"""A page offers what each game's rules offer, and what it sends is read as it was meant."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

from gmscreen.content.creatures import Creature
from gmscreen.errors import Barred, Question, Refusal
from tests.players.test_secrets import SECRETS, write_marked_pack
from tests.sharing.test_secrets import MARKS
from tests.support.forms import Desk, at_random, choose, form_called, labels, last_sent, options
from tests.support.packs import write
from tests.support.shared_game import in_a_loop, shared
from tests.support.systems import EVERY, STARTERS

THORNS = """
    system: d20
    effects: [{name: thorny, triggers: {at: struck, to: target, harm: 7}}]
"""
HEROES = "\n".join(f"pc {it.title()} class={it} level=7" for it in ("wizard", "cleric", "paladin"))


@pytest.mark.parametrize("system", EVERY)
def test_the_rules_take_any_form_however_it_is_filled_in(play, system):
    """In Malevolence the Dealer has the difficulty and the foes' results to add."""
    table, chance = play(f"open demo\n{HEROES if system == 'd20' else ''}", system), Random(2)
    desk, taken = Desk(engine := table.engine), set()
    excused = (
        Refusal if system == "malevolence" else Barred if system in STARTERS else (Barred, Question)
    )
    for _ in range(120):
        if chance.random() < 0.2:
            with suppress(Refusal):
                engine.accept() if engine.game.queue else engine.run("next")
        elif system in STARTERS and chance.random() < 0.2:
            foe = next(it for it in engine.game.combatants.values() if it.kind != "pc")
            engine.run(f"attack {foe.tag} {chance.choice(engine.game.party).tag}")
        who = chance.choice([it for it in engine.game.party if it.kind == "pc"])
        desk.inbox.forget(who.id)
        form = chance.choice(desk.view(who.name)["you"]["forms"])
        values = at_random(form["fields"], chance)
        declared = desk.declare(who.name, form, values, form["private"] == "only")
        if declared and not engine.game.held_view:
            with suppress(excused):
                desk.take(declared)
                taken.add(form["label"])
    assert len(taken) >= 3


@in_a_loop
async def test_in_cairn_the_one_total_is_the_damage_and_the_foe_rolls_its_own_save(play):
    table = play("pc Ann weapon=sword\nnpc Ogre hp=2 str=12\nmooks 9 Raiders", "cairn")
    table.engine._generator.choice = lambda faces: faces[8]
    async with shared(table) as game:
        ann = await game.open("Ann")
        sword = form_called(ann.view, "Attack")["fields"][0]["options"][0]
        targets = sword["fields"][0]["options"]
        boxes = {
            it["label"]: [(own["label"], own["hint"]) for own in it["fields"]] for it in targets
        }
        assert boxes == {"Ogre": [("Damage", "d8")], "Raiders": [("Damage", "d4")]}
        await choose(ann, "Attack", "Sword", "Ogre", damage=5)
        await game.keys("\r")
        assert table["Ogre"]["tracks"]["str"] == 9 and table.last["results"][-1]["total"] == 9


@in_a_loop
async def test_a_players_spare_total_goes_to_nobody_elses_dice(play):
    table = play("pc Ann weapon=pistol\nnpc Thug moves=2\neffect Thug dodging", "turps")
    table.engine._generator.choice = lambda faces: faces[1]
    async with shared(table) as game:
        await choose(await game.open("Ann"), "Attack", "Pistol", "Thug", to_hit=18, damage=17)
        await game.keys("\r")
        assert {it["who"]: it["total"] for it in table.last["results"]}["Thug"] == 4


@in_a_loop
async def test_in_turps_luck_is_spent_and_the_luck_die_counts(play):
    table = play("pc Ann freak=firestarter luck=9", "turps")
    async with shared(table) as game:
        ann = await game.open("Ann")
        assert "flames" in dict(ann.view["you"]["sheet"])["Gift"]
        await game.run("ask Ann moves vs=10")
        assert "Fill in “Your total”" in await choose(ann, "Moves", your_total_jinx=True)
        await choose(ann, "Moves", luck=2, your_total=16, your_total_jinx=True)
        await game.keys("\r")
        assert (table.last["outcome"], table["Ann"]["tracks"]["luck"]) == ("setback", 7)
        await choose(ann, "Spend", "Luck for dice", n=3)
        await game.keys("\r")
        assert table["Ann"]["tracks"]["luck"] == 4


@in_a_loop
async def test_in_malevolence_a_result_is_needed_and_chips_go_on_top(play):
    table = play("pc Ann class=sneak white=3\nask Ann singing vs=6", "malevolence")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await game.run("ask Ann singing vs=6")
        assert dict(ann.view["you"]["sheet"])["Class"] == "Sneak"
        assert await choose(ann, "Singing") == "“Your result” is needed."
        await choose(ann, "Singing", your_result=5, white=1)
        await game.keys("\r")
        assert (table.last["outcome"], table["Ann"]["tracks"]["white"]) == ("success", 2)


@in_a_loop
async def test_spells_features_and_counters_are_used(play):
    script = "pc Cy class=cleric level=3\npc Bo class=fighter level=1\ncounter Bo arrows 20"
    table = play(f"{script}\nset Bo hp=40\ndamage Bo 30", "d20")
    async with shared(table) as game:
        cy, bo = await game.open("Cy"), await game.open("Bo")
        await choose(cy, "Cast", "Cure Wounds", "level 2", "Bo", healing=12)
        await choose(bo, "Use", "Second Wind", healing=5)
        await choose(bo, "Spend", "arrows", n=3)
        await game.keys("\r\r\r")
        assert table["Bo"]["tracks"]["hp"] == 27 and dict(cy.view["you"]["status"])[
            "Slots"
        ].endswith("L2\xa01/2")
        assert dict(bo.view["you"]["status"])["arrows"] == "17/20" and "Use" not in labels(bo)


@in_a_loop
async def test_a_casters_total_is_the_damage_and_no_foes_save(play):
    table = play("pc Wiz class=wizard level=5\nadd 2 ogre", "d20")
    table.engine._generator.choice = lambda faces: faces[1]
    async with shared(table) as game:
        await choose(await game.open("Wiz"), "Cast", "Fireball", ["Ogre 1", "Ogre 2"], damage=31)
        await game.keys("\r")
        assert table["Ogre 1"]["tracks"]["hp"] == table["Ogre 2"]["tracks"]["hp"] == 59 - 31


@in_a_loop
async def test_what_the_rules_bar_is_refused_with_its_reason_and_leaves_the_prompt_shut(play):
    async with shared(play("pc Ann")) as game:
        await choose(ann := await game.open("Ann"), "Spend", "Cancel a stunt")
        await game.keys("\r")
        assert last_sent(ann) == ("refused", "There is no stunt of someone else's to cancel.")
        assert game.pilot.app.screen.prompt.draft is None


@in_a_loop
async def test_the_helpless_can_only_speak_to_the_gm(play):
    async with shared(play("pc Ann weapon=mace\nadd orc\neffect Ann stunned", "d20")) as game:
        ann = await game.open("Ann")
        assert labels(ann) == ["Initiative", "Say"]
        assert "in private" in await ann.declare("words", text="Help")


@in_a_loop
async def test_an_options_id_tells_nothing_of_the_hidden_and_fits_no_other_foe(play):
    table = play("pc Ann items=rope\npc Bo\nadd 2 zombie")
    async with shared(table) as game:
        ann = await game.open("Ann")
        before = json.dumps(ann.view["you"]["forms"])
        await game.run("~add zombie\n~effect Ann cursed strong=-2")
        assert json.dumps(ann.view["you"]["forms"]) == before and "#" not in before
        assert options(ann, "Give", 1) == ["Bo"]


@pytest.mark.parametrize("system", EVERY)
def test_no_secret_is_in_a_form_or_in_the_result_of_a_private_act(play, system):
    write_marked_pack(system)
    table, chance = play("open demo\npc Una\npc Vic", system), Random(3)
    desk, done = Desk(engine := table.engine), 0
    creature = next(iter(engine.board.content[Creature].cards))
    for _ in range(80):
        lines = chance.choice([*SECRETS, *["next"] * 8])
        for line in lines.format(track=engine.system.sheet.tracks[0], creature=creature).split(";"):
            with suppress(Refusal):
                engine.run(line)
        name = chance.choice(("Una", "Vic"))
        view = desk.view(name)
        assert not re.findall(f".{{0,60}}(?:{MARKS}).{{0,60}}", json.dumps(view).lower())
        form = chance.choice(view["you"]["forms"])
        with suppress(Refusal):
            values = at_random(form["fields"], chance)
            private = form["private"] != "never" and chance.random() < 0.7
            desk.inbox.settle(desk.inbox.waiting(), "refused", "")
            if declared := desk.declare(name, form, values, private):
                desk.take(declared)
                done += 1
    assert done > 10


def test_buying_back_a_save_does_not_name_a_hidden_creatures_ability(play):
    write_marked_pack("onedice")
    table = play("pc Ann\nadd qzxbeast hidden\nattack Qzxbeast Ann qzxgaze @1\nspend Ann success")
    assert "Ann succeeds at it after all" in table.players_view.log[-1]


@pytest.mark.parametrize("private", [False, True])
@in_a_loop
async def test_a_secret_that_an_act_sets_off_is_not_in_its_result(play, private):
    write("thorns.yaml", THORNS)
    table = play("pc Ann hp=20 weapon=mace\nnpc Orc hp=20 ac=5\n~effect Orc thorny", "d20")
    async with shared(table) as game:
        ann = await game.open("Ann")
        await choose(ann, "Attack", "Mace", "Orc", to_hit=15, damage=2, private=private)
        await game.keys("\r")
        assert table["Ann"]["tracks"]["hp"] == 13 and "You hit Orc" in last_sent(ann)[1]
        assert "take 7" not in last_sent(ann)[1]
