"""Rests, hit dice and the ledger."""

import pytest

from tests.support.screen import type_keys


@pytest.fixture
def party(play):
    start = "pc Thora fighter 5\npc Mira wizard 5\n"
    return lambda script: play(start + script, system="d20")


def test_a_short_rest_refills_only_what_it_should(party):
    table = party(
        "use Thora action surge\ncounter Thora luck 1\nspend Thora luck\ndamage Thora 9 fire\n"
        "cast Mira shield\nrest party short"
    )
    own = table["Thora"]["counters"]
    assert (own["action-surge"], own["luck"], table["Thora"]["tracks"]["hp"]) == (1, 0, 35)
    assert (table["Mira"]["counters"]["slot-1"], table.state["time"]) == (3, 3600)


def test_hit_dice_heal_and_half_come_back(party):
    table = party("damage Thora 40 fire\nspend Thora hit-dice 2 @5,5\nspend Thora hit-dice 3 9")
    assert (table["Thora"]["tracks"]["hp"], table["Thora"]["counters"]["hit-dice"]) == (27, 0)
    assert "no hit dice left" in table.refusal("spend Thora hit-dice")
    assert table.run("rest party")["Thora"]["counters"]["hit-dice"] == 2


def test_the_dying_spend_no_hit_dice(party):
    assert "is dying" in party("drop Thora").refusal("spend Thora hit-dice")


def test_a_song_helps_once_in_a_rest(party):
    table = party("pc Lark bard 2\ndamage Thora 40 fire\nrest party short")
    table.run("spend Thora hit-dice @1,6\nspend Thora hit-dice @1")
    assert table["Thora"]["tracks"]["hp"] == 4 + 3 + 6 + 3


def test_a_recovery_gives_back_the_highest_slots_that_fit(party):
    table = party("spend Mira slot-1 3\nspend Mira slot-2 2\nspend Mira arcane-recovery")
    assert [table["Mira"]["counters"][f"slot-{level}"] for level in (1, 2)] == [2, 2]


def test_a_short_rest_offers_hit_dice(party):
    table = party("damage Thora 25 fire\ndamage Mira 1 fire")
    assert "may spend 3 of 5 hit dice" in type_keys(table, ":rest party short\r")
    type_keys(table, "↓\r18\r")
    assert (table["Thora"]["counters"]["hit-dice"], table["Thora"]["tracks"]["hp"]) == (2, 37)
    assert table.run("spend Thora hd\nspend Thora hit dice 1")["Thora"]["counters"]["hit-dice"] == 0


def test_foes_who_fled_or_surrendered_count_and_the_summoned_do_not(party):
    table = party(
        'pc Bo\naway Bo\nadd 4 goblin\nsummon "Goblin 4" ogre\nnext\ndrop "Goblin 1",Ogre\n'
        'rout "Goblin 2"\nsurrender "Goblin 3"\nend'
    )
    assert [table[name]["tracks"]["xp"] for name in ("Thora", "Mira", "Bo")] == [6575, 6575, 0]


def test_it_says_once_who_can_go_up(party):
    table = party("award Thora 7499")
    assert "can go up" not in str(table.last)
    assert "Thora can go up to level 6" in str(table.run("set Thora xp+=1").last)
    assert "can go up" not in str(table.run("award party 10 shared").last)
    assert "can level up" in type_keys(table, "")
    table.run("advance")
    assert [table[name]["tracks"]["hp"] for name in ("Thora", "Mira")] == [52, 32]
    assert "Nobody has the experience" in table.refusal("advance")


def test_a_level_given_outright_brings_its_experience(party):
    table = party("advance party\nset Mira xp-=100")
    assert [table[name]["tracks"]["xp"] for name in ("Thora", "Mira")] == [14000, 13900]


def test_the_purse_makes_change(party):
    table = party("purse +1,000 gp\npurse -5sp\npurse +2pp, 3 copper\npurse 19gp to Thora")
    assert table.engine.game.purse == "1000gp 5sp 3cp"
    table.run("purse split\nset Thora money-=3sp\ngive Mira torch\nledger")
    assert table.engine.game.purse == "1cp"
    assert "Thora: level 5, 6,500/14,000 XP, 518gp 9sp 6cp" in str(table.last)
    assert "500gp 2sp 6cp. Dagger, Spellbook, Torch" in str(table.last)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("purse -11gp", "only 10gp"),
        ("purse 5gp", "in or out"),
        ("purse +5 rubies", "Cannot read"),
        ("purse +1.5gp", "Cannot read"),
        ("purse 1gp from Thora", "Thora has only 0gp"),
    ],
)
def test_what_the_purse_refuses(party, line, cause):
    assert cause in party("purse 10").refusal(line)


def test_money_with_no_coin_named_is_gold(party):
    assert "money 29gp 5sp" in party("set Thora money=30\nset Thora money-=5sp").last["text"]
