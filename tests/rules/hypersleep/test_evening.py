"""The deal, Simuloids, scores and the timer."""

import pytest

from gmscreen.rules.hypersleep.evening import time_left

CERTAIN = ["First Officer Blart", "Engineer Smgrthh", "Castaway Pudsey"]


def roles(table):
    return [who.labels.get("role") for who in table.engine.game.party]


@pytest.mark.parametrize("players", range(2, 9))
def test_the_deal_has_both_grurgans_then_the_stowaway(ship, players):
    dealt = roles(ship("".join(f"pc P{n}\n" for n in range(players - 2)) + "deal", players))
    assert len(set(dealt)) == players
    assert set(CERTAIN[:players]) <= set(dealt)
    assert "Captain Zenova" not in dealt


def test_the_stowaway_can_have_any_seat(ship):
    table = ship("pc Cy\npc Di")
    assert {roles(table.run("deal party")).index(CERTAIN[2]) for _ in range(40)} == {0, 1, 2, 3}


def test_a_deal_keeps_roles_that_were_given(ship):
    table = ship("set Ann role=blart\ndeal")
    assert roles(table) == CERTAIN[:2]
    assert "tell them only: a Grurgan" in table.last["text"]
    assert "Nobody needs a role" in table.refusal("deal")
    assert "6 roles for 7" in table.run("pc X\n" * 7).refusal("deal")


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("", "Ann and Bo share the win with 20."),
        ("damage Ann 1 track=sanity", "Bo wins with 20."),
        ("set Ann role=pudsey\ndamage Ann 9", "Ann wins with 21."),
        ("set Ann role=pudsey\ndamage Ann 9\ndiscover Ann", "Bo wins with 20."),
        ("set Ann role=pudsey\ndamage Ann 10\ndamage Bo 9", "Bo wins with 11."),
        ("damage Ann 10 track=sanity\nset Bo life=1 sanity=1", "Bo wins with 2."),
        ("damage Ann 10\nsimuloid Ann\nset Bo life=1 sanity=1", "Bo wins with 2."),
        ("away Ann\nnpc Cat life=50", "Bo wins with 20."),
        ("damage party 10", "Nobody wins."),
    ],
)
def test_who_wins(ship, script, verdict):
    assert ship(f"{script}\nscores").last["text"].startswith(verdict)


def test_the_first_turn_puts_the_briefing_away_but_no_later_turn_does(ship):
    table = ship("open briefing")
    assert table.players_view.handout[0] == "Welcome"
    assert table.run("next").players_view.handout is None
    assert table.run("handout wrist map\nnext\nnext").players_view.handout[0] == "Wrist map"


def test_the_game_ends_with_the_scores(ship):
    assert "Bo wins with 20" in ship("next\ndamage Ann 1\nend").last["text"]
    table = ship("damage Bo 2\nopen marines")
    assert "Space Inquisition" in table.players_view.handout[1]
    assert table.run("handout last").players_view.handout[1].startswith("Ann wins with 20.")


def test_a_simuloid_steps_out_whole_and_empty_handed(ship):
    table = ship("give Ann axe\nhazard Ann laser @1,1\ndamage Ann 10\nnext\nsimuloid Ann")
    ann = table["Ann"]
    assert (ann["tracks"], ann["status"]) == ({"life": 5, "sanity": 5}, "up")
    assert (ann["place"], ann["items"], ann["effects"]) == ("Engine Room", [], [])
    assert table.run("heal Ann 3")["Ann"]["tracks"]["life"] == 5
    assert table.run("take Bo axe")["Bo"]["items"] == ["Axe"]
    assert table.run("next").state["turn"] == "Ann"


def test_the_timer_counts_down_to_the_marines(ship):
    table = ship("timer 90\ntimer +15")
    board = table.engine.board
    board.now += 40 * 60
    assert time_left(board) == "1h05 left"
    board.now += 65 * 60
    assert time_left(board) == "time for the marines"
    assert time_left(table.run("timer off").engine.board) is None
    assert "minutes" in table.refusal("timer")
