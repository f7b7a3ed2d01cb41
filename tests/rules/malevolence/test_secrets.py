"""The players learn nothing of a foe's card, rank, chips or gear."""

import pytest

CAST = "pc Ann class=killer\nnpc Guard class=killer\n"


@pytest.mark.parametrize(
    "secret",
    [
        "draw Guard @AS",
        "set Guard boss",
        "gear Guard rifle",
        "gear Guard drop pistol",
        "ammo Guard clips=+1",
        "chips Guard 3\nspend Guard dudeness 2\nreset Guard",
    ],
)
def test_a_foes_secret_makes_no_difference_to_what_the_players_see(deal, secret):
    assert deal(CAST + secret).players_view == deal(CAST).players_view


def test_the_party_hears_of_its_own_gear(deal):
    assert "Ann has Torch" in deal(CAST + "gear Ann torch").players_view.model_dump_json()


def test_a_repair_bill_does_not_give_away_the_red_chips(deal):
    table = deal("add Van\ndamage Van 3\nrepair Van")
    assert "3% of its price" in table.last["text"]
    assert "3%" not in table.players_view.model_dump_json()


def test_players_see_their_own_dudeness_and_no_monsters(deal):
    ann, thing = deal("pc Ann dudeness=4 white=2\nnpc Thing dudeness=7").players_view.seats
    assert list(ann.tracks.items())[:2] == [("DUDEness", (4, None)), ("White", (2, None))]
    assert thing.tracks == {}
