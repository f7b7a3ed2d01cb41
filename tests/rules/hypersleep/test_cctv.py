from gmscreen.engine.log import newest_first
from gmscreen.players.own import news_for, status_of

APART = "pc Cy\nmove Bo Mess\nmove Cy Med\n"
ANN, CY = 1, 3


def news(table, reader):
    found = next(news_for(reader, newest_first(table.engine.save), private_only=True), None)
    return found.text if found and not found.back else ""


def page(table, reader):
    return status_of(table.engine.board, table.engine.game.combatants[reader]).get("CCTV")


def test_only_the_watcher_is_shown_where_the_others_are(ship):
    table = ship(APART + "cctv Ann")
    assert news(table, ANN) == "The CCTV shows Bo in Mess; Cy in Medical Bay."
    assert (news(table, CY), page(table, CY)) == ("", None)
    assert page(table, ANN) == "Bo in Mess; Cy in Medical Bay"


def test_it_shows_what_is_done_openly(ship):
    table = ship(APART + "give Bo knife\ncctv Ann\ndrop Bo knife")
    assert "Bo drops" in news(table, ANN)
    assert news(table, CY) == ""
    assert news(table.run("~take Bo knife"), ANN) == ""
    assert "On CCTV, Bo is now in" in news(table.run("move Bo Court"), ANN)


def test_it_shows_nobody_hidden_or_in_the_dark(ship):
    table = ship(APART + "give Bo knife\nlights off Mess @6\nhide Cy\ncctv Ann")
    assert page(table, ANN) == "nobody"
    assert news(table.run("drop Bo knife"), ANN) == ""


def test_it_stops_when_they_move_or_are_told(ship):
    assert page(ship(APART + "cctv Ann\nmove Ann Med"), ANN) is None
    table = ship(APART + "cctv Ann\ncctv Ann off")
    assert page(table, ANN) is None
    assert "not watching" in table.refusal("cctv Ann off")
