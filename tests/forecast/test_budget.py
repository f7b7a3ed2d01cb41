"""The experience budget, the fights that are built to it, and a party that cannot be played."""

from random import Random

import pytest

from gmscreen.content.creatures import Creature
from gmscreen.errors import Refusal
from gmscreen.forecast.report import lines, summary
from gmscreen.forecast.simulation import Simulation
from gmscreen.rules.d20.budget import DIFFICULTIES, build
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.views.lines import padded
from tests.support.packs import write


def party(*levels, sheet=""):
    return "\n".join(f"pc {'ABCDEF'[at]}x level={n} {sheet}" for at, n in enumerate(levels))


FOUR = party(5, 5, 5, 5)


@pytest.mark.parametrize(
    ("levels", "foes", "adjusted", "word"),
    [
        ((5, 5, 5, 5), "add troll", 1800, "easy"),
        ((5, 5, 5, 5), "add 2 troll", 5400, "deadly"),
        ((5, 5, 5, 5), "add 2 goblin", 150, "trivial"),
        ((3, 3, 3, 2), "add bugbear\nadd 3 hobgoblin", 1000, "hard"),
        ((1, 1), "add goblin", 75, "easy"),
        ((5,) * 6, "add troll", 900, "trivial"),
        ((5,) * 6, "add 15 goblin", 2250, "easy"),
        ((5, 5, 5, 5), "mooks 7 Band like=orc keep-hp=on", 1750, "easy"),
        ((5, 5, 5, 5), "mooks 12 Band like=orc", 600, "trivial"),
        ((5, 5, 5, 5), "add 2 troll\nrout 'Troll 1'\nadd knight side=ally", 1800, "easy"),
        ((5, 5, 5, 5), "add troll\nnpc Thing hp=50", 2700, "medium or more"),
    ],
)
def test_the_budget(forecast, levels, foes, adjusted, word):
    found = forecast(f"{party(*levels)}\n{foes}".replace("'", '"'), fights=1)["budget"]
    assert (found["adjusted"], found["word"]) == (adjusted, word)


def test_sheets_with_only_ac_and_hit_points_get_the_budget_and_no_verdict(play):
    engine = play(f"{party(5, 5, 5, 5, sheet='hp=40 ac=16')}\nadd troll", "d20").engine
    found = Simulation(engine.board, engine.verbs).run()
    shown = " ".join(" ".join(map(padded, lines(found))).split())
    assert shown.startswith("XP budget easy 1,800 No verdict: Ax, Bx, Cx and Dx cannot fight yet.")
    assert "set Ax class=fighter level=5" in shown and "%" not in shown
    assert "against easy 1,000, medium 2,000, hard 3,000, deadly 4,400." in shown
    assert padded(summary(found)) == "budget: easy"


@pytest.mark.parametrize("other", ["pc Bo", "pc Bo hp=40 ac=16", "pc Bo attack=5 damage=d8"])
def test_one_character_who_cannot_be_played_is_enough_for_no_verdict(forecast, other):
    found = forecast(f"pc Ann hp=40 ac=16 weapon=longsword\n{other}\nadd troll")
    assert (found["word"], found["tactics"], found["budget"]) == ("no verdict", {}, None)
    assert "set Bo class=" in found["why"]


def test_a_harmless_ally_does_not_hold_up_the_verdict(forecast):
    script = "pc Ann hp=40 ac=16 weapon=longsword\nnpc Child hp=3 side=ally\nadd goblin"
    assert forecast(script, fights=5)["fights"] == 5


@pytest.mark.parametrize("level", [1, 5, 11, 20])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_what_is_built_fits_the_budget_and_the_terrain(play, level, difficulty):
    table = play(party(*[level] * 4), "d20")
    for seed in range(3):
        table.run(f"encounter {difficulty} forest @{seed + 1}")
        board = table.engine.board
        foes = [who for who in board.game.combatants.values() if who.side == "foe"]
        assert board.system.forecast.budget(board, foes).word == difficulty
        assert all("forest" in who.details["terrain"] for who in foes)
        table.run("undo")


def test_a_creature_of_ones_own_is_picked_by_its_type_and_the_srds_tame_ones_never(play, home):
    own = "{name: Gloop, stats: {hp: 9}, facts: {type: Small sludge, challenge: 1}}"
    write(home / "packs" / "own.yaml", f"system: d20\ncreatures: [{own}]")
    board = play(party(1, 1, 1, 1), "d20").engine.board
    assert build(board, Random(1), "med sludge") == ("medium", ["add Gloop"])
    tame = {it.id for it in board.content[Creature].all() if it.genre and "terrain" not in it.facts}
    assert tame == {*numbers(board).budget.never}


@pytest.mark.parametrize(
    ("script", "wish", "why"),
    [
        (FOUR, "hard cave", "cave is no difficulty.*The terrains are arctic"),
        (FOUR, "easy tarrasque", "No foes that fit easy tarrasque"),
        (f"{FOUR}\npc Zed", "hard", "set Zed level=5"),
    ],
)
def test_what_cannot_be_built_says_why(play, script, wish, why):
    with pytest.raises(Refusal, match=why):
        build(play(script, "d20").engine.board, Random(1), wish)
