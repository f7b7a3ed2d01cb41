import pytest
from pydantic import ValidationError

from gmscreen.rules.malevolence.content import Trap
from gmscreen.rules.malevolence.traps import Run


def run_of(table, at=0):
    return table.engine.game.party[at].read(Run)


@pytest.mark.parametrize(
    ("grade", "lengths", "levels"),
    [
        ("simple", {2, 3}, {3, 4, 5}),
        ("dangerous", {3, 4}, {4, 5, 6, 7}),
        ("deadly", {3, 4, 5}, {6, 7, 8}),
    ],
)
def test_a_trap_is_picked_from_the_whole_of_the_books_ranges(deal, grade, lengths, levels):
    table, laid = deal("pc Ann"), []
    for _ in range(25):
        laid.append(run_of(table.run(f"hazard Ann {grade}")).trap.tasks)
        table.run("hazard Ann end")
    assert set(map(len, laid)) == lengths
    assert {task.difficulty for tasks in laid for task in tasks} == levels


def test_every_task_must_be_passed(deal):
    table = deal("pc Ann\nhazard Ann simple vs=3,5,4\nhazard Ann 3 5")
    assert run_of(table).task.name == "Task 3"
    assert "Ann's result" in table.refusal("hazard Ann")
    assert "still in Simple trap" in table.refusal("hazard Ann deadly 4")
    assert run_of(table.run("hazard Ann simple 4")).ending == "clear"
    assert "in no trap" in table.refusal("hazard Ann 4")


def test_a_white_chip_passes_one_task_and_not_the_trap(deal):
    table = deal("pc Ann white=3\nhazard Ann deadly tasks=3 vs=8 white=2")
    assert (table.last["outcome"], table["Ann"]["tracks"]["white"]) == ("success", 2)
    assert run_of(table).task.name == "Task 2"


def test_one_failure_springs_it_and_the_dealer_may_then_offer_a_save(deal):
    table = deal("pc Ann\nhazard Ann simple tasks=2 vs=4 3")
    assert (run_of(table).ending, table["Ann"]["tracks"]["red"]) == ("sprung", 0)
    table.run("hazard Ann save=5 damage=3 4")
    assert (run_of(table).task, table["Ann"]["tracks"]["red"]) == (None, 3)


@pytest.mark.parametrize(
    ("results", "ending", "red"),
    [
        ("4 6 5", "clear", 0),
        ("3 6 6 5", "clear", 0),
        ("4 5 8", "clear", 0),
        ("3 5 6", "saved", 1),
        ("4 6 4 5", "sprung", 5),
    ],
)
def test_the_paths_through_a_flowchart(deal, results, ending, red):
    table = deal(f"pc Ann\nhazard Ann purge charge {results}")
    assert (run_of(table).ending, table["Ann"]["tracks"]["red"]) == (ending, red)
    assert "not needed" not in table.last["text"]


def test_a_party_faces_the_same_tasks_each_on_their_own(deal):
    table = deal("pc Ann\npc Bo\nhazard party dangerous 9 1")
    assert run_of(table).trap.tasks == run_of(table, 1).trap.tasks
    assert (run_of(table).task.name, run_of(table, 1).ending) == ("Task 2", "sprung")


def test_a_driving_trap_adds_maneuverability_and_dents_the_vehicle(deal):
    table = deal("pc Ann\nadd van\nride Ann Van\nhazard Ann roadblock 4")
    assert (table.last["total"], table["Van"]["tracks"]["red"]) == (3, 3)
    assert table["Ann"]["tracks"]["red"] == 0


def test_the_dealer_can_change_a_difficulty_or_spring_it(deal):
    table = deal("pc Ann\nhazard Ann lift shaft\nhazard Ann vs=2 2")
    assert run_of(table).task.name == "Climb down"
    assert table.run("hazard Ann spring")["Ann"]["tracks"]["red"] == 4


def test_numbers_outside_the_range_are_warned_of(deal):
    assert "usually 2-3 tasks" in deal("pc Ann\nhazard Ann simple tasks=2 vs=9").last["text"]


@pytest.mark.parametrize(
    ("trap", "cause"),
    [
        ({"tasks": [{"name": "Jump", "difficulty": 3, "failure": "Jmup"}]}, "Did you mean Jump"),
        ({"tasks": [{"name": "Jump", "difficulty": 3}] * 2}, "a name of its own"),
        ({"length": "2+"}, "from 1 to 50"),
    ],
)
def test_a_broken_trap_says_what_is_wrong(trap, cause):
    with pytest.raises(ValidationError, match=cause):
        Trap.model_validate({"name": "Pit", **trap})


def test_a_users_own_traps_load_and_run(deal, home):
    (home / "packs/mine").mkdir(parents=True)
    (home / "packs/mine/traps.yaml").write_text(
        """
system: malevolence
hazards:
  - {name: Ledge, target: 5, damage: 2}
  - {name: Stairs, length: 2, difficulty: 3}
  - name: Airlock
    tasks:
      - {name: Code, difficulty: 6, success: clear, failure: crank}
      - {name: Crank, difficulty: 7, failure: Code}
"""
    )
    table = deal("pc Ann\nhazard Ann ledge 4")
    assert table["Ann"]["tracks"]["red"] == 2
    assert run_of(table.run("hazard Ann stairs 3 3")).ending == "clear"
    assert run_of(table.run("hazard Ann airlock 1 1 1")).task.name == "Crank"
