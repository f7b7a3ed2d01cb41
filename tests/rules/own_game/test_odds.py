"""The odds in a preview, against playing the command with every face that the dice can show."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gmscreen.dice.distribution import percent
from gmscreen.narration.sentences import entry_text

D6, D20, FUDGE = range(1, 7), range(1, 21), (-1, 0, 1)
# A die that explodes: its faces, each with its chance. Two sixes pass any number used here.
BURSTING = {(n,): Fraction(1, 6) for n in range(1, 6)}
BURSTING |= {(6, n): Fraction(1, 36) for n in range(1, 6)} | {(6, 6, 1): Fraction(1, 36)}


def even(faces):
    return {(face,): Fraction(1, len(faces)) for face in faces}


def every_throw(dice):
    for throw in product(*(each.items() for each in dice)):
        chance = Fraction(1)
        for _, own in throw:
            chance *= own
        yield ",".join(str(face) for faces, _ in throw for face in faces), chance


@pytest.mark.parametrize(
    ("system", "line", "dice"),
    [
        ("plain", "test Ann 2d6+1 vs=8", [even(D6)] * 2),
        ("cairn", "test Ann dex -3", [even(D20)]),
        ("cairn", "morale Orc +15", [even(D20)]),
        ("my-d20", "test Ann wits vs=12 snag", [even(D20)] * 2),
        ("my-d20", "attack Ann Orc", [even(D20)]),
        ("my-roll-under", "test Ann mind hard", [even(D20)]),
        ("my-roll-under", "test Ann mind vs=Orc", [even(D20)] * 2),
        ("my-percentile", "test Ann will", [even(range(1, 101))]),
        ("my-2d6", "test Ann bold +1 helped", [even(D6)] * 3),
        ("my-2d6", "attack Ann Orc", [even(D6)] * 2),
        ("my-pool", "test Ann force +1", [even(D6)] * 3),
        ("my-step", "test Orc grit", [BURSTING]),
        ("my-fudge", "test Ann clever vs=1", [even(FUDGE)] * 4),
    ],
)
def test_previewed_odds_equal_every_face(play, system, line, dice):
    table, found = play("pc Ann\nnpc Orc", system), Counter()
    preview = table.engine.preview(line)
    shown = f"{entry_text(preview.entry)} {preview.odds}"
    for faces, chance in every_throw(dice):
        entry = table.engine.run(f"{line} @{faces}")
        roll = entry.facts[0]
        found[(roll.type == "attack" and roll.note) or roll.outcome] += chance
        table.run("undo")
    assert found.total() == 1
    if len(found) == 2:
        assert f" {percent(found['success'])}" in shown
    else:
        assert [it for it, chance in found.items() if f"{it} {percent(chance)}" not in shown] == []


def test_the_odds_of_emptying_a_track_equal_every_face(play):
    table = play("pc Ann\nnpc Wolf\nnpc Orc hp=4 armour=1 str=99", "cairn")
    line, emptied = "attack Ann,Wolf Orc damage=d6", Fraction(0)
    shown = table.engine.preview(line).odds
    for faces, chance in every_throw([even(D6)] * 2):
        emptied += chance * (table.run(f"{line} @{faces}")["Orc"]["tracks"]["hp"] == 0)
        table.run("undo")
    assert emptied == Fraction(5, 9) and "56%" in shown
