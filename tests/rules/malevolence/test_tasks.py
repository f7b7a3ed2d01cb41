import pytest

ANN = "pc Ann class=killer white=3\n"


@pytest.mark.parametrize(
    ("typed", "total", "outcome", "white"),
    [
        ("vs=5 5", 5, "success", 3),
        ("vs=5 4", 4, "failure", 3),
        ("vs=7 white=2 4", 6, "failure", 1),
        ("vs=9 white=3 superior 3", 9, "success", 0),
        ("vs=5 superior 4", 4, "failure", 3),
        ("jump sup w=1 vs=6 4", 6, "success", 2),
        ("white 4 5", 5, "success", 2),
        ("vs=5 white=1 5 -2", 4, "failure", 2),
        ("white=1 =-1", 0, None, 2),
        ("vs=99 universe white", None, "success", 2),
        ("vs=99 universe white=3", None, "success", 2),
        ("vs=5 universe 4", 4, "failure", 3),
    ],
)
def test_chips_go_on_top_of_the_dealers_result(deal, typed, total, outcome, white):
    table = deal(f"{ANN}test Ann {typed}")
    assert (table.last["total"], table.last["outcome"]) == (total, outcome)
    assert table["Ann"]["tracks"]["white"] == white


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("test Ann vs=5", "Ann's result"),
        ("test Ann vs=5 white=1", "Ann's result"),
        ("test Ann vs=5 @KH", "Ann's result"),
        ("test Ann vs=5 white=4 1", "3 White"),
        ("test Ann vs=5 white=-1 1", "white= takes no sign"),
        ("test Ann vs=Thing 4", "Ann and Thing"),
        ("test Ann vs=Thing universe white", "not against the universe"),
        ("test Ann vs=5 vehicle=Thing 4", "not a vehicle"),
    ],
)
def test_a_bad_task_costs_nothing(deal, line, cause):
    assert cause in deal(f"{ANN}npc Thing").refusal(line)


@pytest.mark.parametrize(("theirs", "outcome"), [(4, "success"), (5, "draw"), (6, "failure")])
def test_against_a_rival_the_higher_total_wins(deal, theirs, outcome):
    assert deal(f"{ANN}npc Thing\ntest Ann vs=Thing white 4 {theirs}").last["outcome"] == outcome


def test_a_task_for_several_lists_who_passed(deal):
    assert "Passed: Bo." in deal(f"{ANN}pc Bo\ntest party vs=5 4 5").last["text"]


def test_the_class_advises_but_changes_no_number(deal):
    table = deal(ANN)
    assert "superior or ordinary" in table.refusal("test Ann jump vs=5 white 3")
    assert table.run("test Ann jump vs=5 white 3 ordinary").last["total"] == 4
    assert "Only a Sneak" in table.run("test Ann hotwire vs=5 6").last["text"]
    assert table.last["outcome"] == "success"
