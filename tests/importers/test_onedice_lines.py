"""OneDice's stat lines, as they are imported. Every creature here is our own."""

import pytest

from gmscreen.importers.existing_packs import ExistingPacks
from gmscreen.importers.formats import Reader

EEL = "Bog Eel S 3 C 1 Q 4 H 11 D 8 Mv 20 Sk Bite 2 (Damage 3), Stealthy 1 X 15"
PAGE = """Fen Dwellers\xa0 Leech, Giant, S\xa06, C 1, Q  2, H 18, D 7*, Mv 10, Sk Sucker 3 (Damage

4+Poison) Swim 2 Sp Huge, Grip, Smell Blood¹ X 1,200 It waits under the duckweed, and

12

Chapter Four – Marshes\xa0 never sleeps. Reed Cutter S2 C 2 Q 3 H 6 D 9 Mv 30 Sk Blades 2*,
Perception 1 XP 10

*A billhook does 4 damage.

Fen Wyrm S 7 C 2 Q 3 H 21 D 10 Mv 40 Sk Breathe Gas

13

Chapter Four – Marshes\xa0 2 (3 Damage) When roused, Everyone runs 3 miles.

Punt , S 2, Q 1, H 6, D 4, Mv 8, Ca 300lb, Cr 1, Psg 2 Flat and slow.

Eel Catchers are minions. They are Combat 2, Everything Else 4, Defence 5, Move 20, X 5
"""


def read(text, system=None):
    return Reader(system, ExistingPacks(lambda *_: None), lambda *_: None).read_data(text.encode())


def test_a_page_of_a_book():
    found = read(PAGE)
    leech, cutter, wyrm, punt, catchers = found.creatures
    names = ["Giant Leech", "Reed Cutter", "Fen Wyrm", "Punt", "Eel Catchers"]
    assert ([it.name for it in found.creatures], found.tables) == (names, [])
    assert list(leech.stats.values()) == ["6", "1", "2", "18", "7", "10", "1200"]
    [sucker] = leech.attacks
    assert (sucker.bonus, sucker.damage, sucker.poison, sucker.grip) == (3, "4", "d6", "4")
    assert (leech.scale, leech.skills, leech.facts) == ("huge", {"swim": "2"}, {"defence": "7*"})
    assert [it.name for it in leech.specials] == ["Smell Blood"]
    assert leech.notes == "It waits under the duckweed, and never sleeps."
    assert [(it.skill, it.damage) for it in cutter.attacks] == [("blades", "4")]
    [gas] = wyrm.attacks
    assert (gas.ability, gas.bonus, gas.damage, gas.area, gas.range) == ("quick", 2, "3", True, 6)
    assert (wyrm.skills, wyrm.notes) == ({}, "When roused, Everyone runs 3 miles.")
    assert (punt.kind, punt.facts["cargo"]) == ("vehicle", "300lb")
    assert (catchers.kind, catchers.stats["else"]) == ("mooks", "4")


@pytest.mark.parametrize(
    "text",
    [
        EEL,
        EEL.replace(" S 3", "\nS 3"),
        EEL.replace(" ", "\n").replace("Bog\n", "Bog "),
        "## " + EEL.replace(" S 3", "\n\n**S** 3"),
        f"- **{EEL.replace(' S 3', ':** S 3')}",
        f"\ufeff{EEL}\r\n",
    ],
)
def test_however_it_is_laid_out(text):
    [eel] = (found := read(text)).creatures
    assert (eel.name, eel.stats["health"], eel.stats["xp"]) == ("Bog Eel", "11", "15")
    assert (eel.attacks[0].damage, eel.skills) == ("3", {"sneaky": "1"})
    assert (found.system, found.tables) == ("onedice", [])


def test_what_is_guessed_is_named():
    text = (
        "Warden S 2 C 2 Q 2 H 6 Mv 20 Sk as needed X Varies Such as:\n\n"
        "Poacher Track 2, Sneaky 1 X 12\n\nBailiff (Add 1 to Strong) Command 1, Ride 1 X 9"
    )
    found = read(text)
    assert [(it.name, it.skills) for it in found.creatures][1:] == [
        ("Poacher", {"track": "2", "sneaky": "1"})
    ]
    for words in ("No Defence", "not understood", "Passed over Bailiff"):
        assert words in " ".join(found.warnings)


def test_a_table_beside_it_is_still_read():
    found = read(f"{EEL}\n\nFen noises\nd4 Noise\n1 A splash\n2 A croak\n3 A bell\n4 A sigh\n")
    assert [it.name for it in (*found.creatures, *found.tables)] == ["Bog Eel", "Fen noises"]
