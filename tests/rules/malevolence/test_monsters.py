import pytest

from gmscreen.rules.malevolence.deck import CARDS, Deck, cards_left
from gmscreen.rules.malevolence.swarms import strength
from gmscreen.rules.malevolence.views import group_state
from gmscreen.rules.views.lines import plain


def row(table, name):
    return next(who for who in table.engine.game.combatants.values() if who.name == name)


def total(table, name):
    return strength(table.engine.board, row(table, name))


def test_each_card_of_the_deck_does_what_the_book_says(deal):
    table, found = deal("npc Thing dudeness=4"), {}
    for card in CARDS:
        table.run(f"draw Thing @{card}")
        result = table["Thing"]["stats"]["dudeness"], "boss" in table.effects("Thing")
        found.setdefault(result, set()).add(card)
    assert found[5, True] == {"AS", "AH", "AD", "AC"}
    assert found[5, False] == {"JH", "QH", "KH", "JD", "QD", "KD"}
    assert found[3, False] == {"JS", "QS", "KS", "JC", "QC", "KC"}
    assert len(found[4, False]) == 36


@pytest.mark.parametrize("typed", ["@qh", "QH", "@Q♥"])
def test_a_card_may_be_spelled_loosely(deal, typed):
    assert deal(f"npc Thing dudeness=2\ndraw Thing {typed}")["Thing"]["stats"]["dudeness"] == 3


@pytest.mark.parametrize(
    ("fields", "card", "dudeness", "effects"),
    [
        ("dudeness=1", "JS", 1, {}),
        ("dudeness=1 level=1", "AH", 2, {}),
        ("dudeness=6 boss", "AC", 7, {"boss": None}),
        ("dudeness=6 boss", "QS", 5, {"boss": None}),
    ],
)
def test_the_edges_of_the_draw(deal, fields, card, dudeness, effects):
    table = deal(f"npc Thing {fields}\ndraw Thing @{card}")
    assert (table["Thing"]["stats"]["dudeness"], table.effects("Thing")) == (dudeness, effects)


def test_a_card_stays_out_until_it_is_undone_or_shuffled(deal):
    table = deal("npc One\nnpc Two\ndraw One @7D")
    assert "7D" not in cards_left(table.engine.board)
    assert "not a card" in table.refusal("draw Two @joker")
    assert "not a number" in table.refusal("draw Two 7")
    assert len(cards_left(table.run("undo").engine.board)) == 52
    assert len(cards_left(table.run("draw Two @7D\nshuffle").engine.board)) == 52


def test_a_real_card_that_comes_up_again_means_that_the_dealer_has_shuffled(deal):
    table = deal("npc One\nnpc Two\nnpc Three\ndraw One,Two @KH,2C\ndraw Three @KH")
    assert table["Three"]["stats"]["dudeness"] == 4
    assert "KH was drawn before" in table.last["text"]
    assert len(cards_left(table.engine.board)) == 51


def test_the_deck_deals_every_card_once_and_then_is_shuffled(deal):
    table = deal("mooks 52 Rats dudeness=2 level=1\ndraw")
    assert sorted(table.engine.game.read(Deck).drawn) == sorted(CARDS)
    assert total(table, "Rats") == 52 * 2 + 4 + 6 - 6
    assert "No foe is waiting" in table.refusal("draw")
    assert "shuffled" in table.run("npc Thing\ndraw").last["text"]


def test_the_players_do_not_see_the_card(deal):
    table = deal("npc Thing\ndraw Thing @KH")
    assert "KH" not in table.players_view.model_dump_json()


def test_an_ace_takes_a_boss_out_of_its_pack(deal):
    table = deal("mooks 4 Dogs dudeness=2\ndraw Dogs @KH,AS,5C,KD")
    assert (table["Dogs"]["count"], total(table, "Dogs"), table.effects("Dogs")) == (3, 8, {})
    assert table["Dogs Leader"]["stats"]["dudeness"] == 3
    assert table.effects("Dogs Leader") == {"boss": None}
    assert table.run('damage "Dogs Leader" 2')["Dogs Leader"]["tracks"]["red"] == 2


def test_one_typed_card_serves_a_whole_pack(deal):
    assert total(deal("mooks 4 Dogs dudeness=2\ndraw Dogs @KH"), "Dogs") == 12


def test_members_keep_their_cards_through_split_merge_and_reinforce(deal):
    table = deal("mooks 4 Dogs dudeness=2\ndraw Dogs @KH,QH,5C,KS\nsplit Dogs 2 Curs")
    assert (total(table, "Dogs"), total(table, "Curs")) == (6, 3)
    assert total(table.run("merge Dogs Curs"), "Dogs") == 9
    assert total(table.run("damage Dogs 1\nreinforce Dogs 1"), "Dogs") == 10


def test_a_pack_dares_attack_whom_it_at_least_equals(deal):
    table = deal("pc Ann\npc Bo dudeness=4\nmooks 4 Rats")

    def shown():
        return plain(group_state(table.engine.board, row(table, "Rats")))

    assert shown() == "DUDE 4 dares all"
    table.run("damage Rats 1")
    assert shown() == "DUDE 3 dares Ann"
    assert "desperate" in table.run("attack Rats Bo miss").last["text"]
    table.run("damage Rats 1")
    assert shown() == "DUDE 2 dares nobody"
    table.run("effect Rats desperate")
    assert shown() == "DUDE 2 attacks at any odds"


@pytest.mark.parametrize("line", ["incapacitate Zed", "set Zed status=down", "effect Zed crippled"])
@pytest.mark.parametrize(("before", "after"), [(3, 2), (1, 1)])
def test_the_undead_are_crippled_once_and_keep_coming(deal, line, before, after):
    table = deal(f"npc Zed undead dudeness={before} speed=6\n{line}\n{line}")
    assert table["Zed"]["stats"] == {"dudeness": after, "speed": 3}
    assert table["Zed"]["status"] == "up"
    assert table.run("destroy Zed")["Zed"]["status"] == "out"


def test_an_undead_can_arrive_crippled(deal):
    assert deal("npc Zed undead status=down")["Zed"]["stats"]["dudeness"] == 2


def test_a_living_monster_that_is_incapacitated_is_out(deal):
    assert deal("add stalker\nincapacitate Stalker")["Stalker"]["status"] == "out"


def test_a_monster_is_warned_past_its_number_of_attacks(deal):
    table = deal("add stalker\npc Ann\nnext\nattack Stalker Ann claws hit")
    assert table["Ann"]["tracks"]["red"] == 2
    assert "this turn already" in table.run("attack Stalker Ann claws miss").last["text"]
    assert "only 2 attacks" in table.run("attack Stalker Ann bite miss").last["text"]
    table.run("next\nnext\nattack Stalker Ann pounce hit")
    assert "turn" not in table.last["text"]
    assert table.effects("Ann") == {"prone": None}
