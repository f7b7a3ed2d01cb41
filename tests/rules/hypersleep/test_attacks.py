import pytest

# Damage and effects, row by row from the book's tables.
WEAPONS = [
    *[1, 1, 1, 4, 2, 2, 2, 4, 1, 1, 1],
    *[{"vomiting": 1}, {"disorientated": 3}, {"knocked out": 2}, {"knocked out": 1}],
    *[2, 1, {"knocked out": 2}, 5, 20],
]
ITEMS = [2, 0, 0, 1, 0, 1, 0, 0, 2, 0, 0, 0, 0, 2, 3, 3, 1, 0, 1, 1]
ROWS = [("weapons", *row) for row in enumerate(WEAPONS, 1)]
ROWS += [("items", *row) for row in enumerate(ITEMS, 1)]


@pytest.mark.parametrize(("source", "row", "does"), ROWS)
def test_every_row_hits_as_printed(ship, source, row, does):
    table = ship(f"set Bo life=30\nroll {source} {row}")
    text = table.engine.game.event
    name = text.partition(" (")[0]
    table.run(f'give Ann "{name}"\nattack Ann Bo weapon="{name}" @4')
    damage, effects = (does, {}) if isinstance(does, int) else (0, does)
    assert (table["Bo"]["tracks"]["life"], table.effects("Bo")) == (30 - damage, effects)
    assert not damage or f"damage {damage}" in text
    assert "does not carry" not in table.last["text"]


@pytest.mark.parametrize(
    ("roll", "outcome", "life", "sanity"),
    [
        ("@3", "miss", 10, 10),
        ("@1,2", "miss", 10, 9),
        ("@4", "hit", 9, 10),
        ("@6", "hit", 9, 10),
        ("advantage @1,4", "hit", 9, 10),
        ("dis @6,3", "miss", 10, 10),
    ],
)
def test_bare_hands(ship, roll, outcome, life, sanity):
    table = ship(f"attack Ann Bo {roll}")
    assert table.last["outcome"] == outcome
    assert (table["Bo"]["tracks"]["life"], table["Ann"]["tracks"]["sanity"]) == (life, sanity)


def test_the_worst_thing_carried_is_used_until_it_is_dropped(ship):
    table = ship("attack Ann Bo @2\ngive Ann camera\ngive Ann knife\ngive Ann chainsaw")
    assert table.run("attack Ann Bo @4")["Bo"]["tracks"]["life"] == 5
    assert table.run("drop Ann chainsaw\nattack Ann Bo @4")["Bo"]["tracks"]["life"] == 4


def test_a_carried_weapon_comes_before_a_like_name(ship):
    assert "Fire axe" in ship('give Ann "fire axe"\nattack Ann Bo axe @4').last["text"]


def test_a_grenade_catches_everyone_named_and_works_once(ship):
    table = ship('pc Cy\ngive Ann "sonic grenade"\nattack Ann Bo,Cy @4')
    assert [table[name]["tracks"]["life"] for name in ("Bo", "Cy")] == [9, 9]
    assert table["Ann"]["items"] == []
    assert table.run('give Ann "vomit grenade"\nattack Ann Bo @2')["Ann"]["items"] == []


@pytest.mark.parametrize(
    ("role", "weapon", "outcome"),
    [
        ("blart", "knife", "hit"),
        ("blart", "lazpistol", "miss"),
        ("nancy", "lazpistol", "hit"),
        ("pudsey", "chloroform", "hit"),
    ],
)
def test_experts_have_advantage_with_their_weapons(ship, role, weapon, outcome):
    table = ship(f"set Ann role={role} weapon={weapon}\nattack Ann Bo @2,5")
    assert table.last["outcome"] == outcome


def test_chloroform_costs_two_turns(ship):
    table = ship("give Ann chloroform\nnext\nattack Ann Bo @4")
    turns = [table.run("next all").last["text"] for _ in range(5)]
    assert ["loses this turn" in text for text in turns] == [True, False, True, False, False]


def test_a_blow_fells_one_of_a_group_and_a_blast_more(ship):
    table = ship("mooks 30 Bugs\nattack Ann Bugs chainsaw @4")
    assert table["Bugs"]["count"] == 29
    assert table.run("attack Ann Bugs missile @4")["Bugs"]["count"] == 9
    assert "Bugs hit Ann" in table.run("attack Bugs Ann @4").last["text"]


def test_an_unlikely_attack_stands_with_warnings(ship):
    table = ship("move Bo Mess\nattack Ann Bo chainsaw @4")
    assert "does not carry Chainsaw" in table.last["text"]
    assert "Bo is in Mess" in table.last["text"]
    assert table["Bo"]["tracks"]["life"] == 5


def test_moving_a_blow_costs_no_second_grenade_or_action(ship):
    table = ship("pc Cy\ngive Ann sonic grenade\ngive Ann sonic grenade\nnext")
    table.run("attack Ann Bo sonic grenade 4")
    table.run(f"retarget {len(table.state['log'])} Cy")
    assert (table["Bo"]["tracks"]["life"], table["Cy"]["tracks"]["life"]) == (10, 9)
    assert table["Ann"]["items"] == ["Sonic grenade"]
    assert "has had" not in table.last["text"]
