import pytest

FULL = "give Ann axe\ngive Ann camera\ngive Ann hammer"


@pytest.mark.parametrize(("row", "life"), list(enumerate([-1, -1, 0, 0, 1, 1, 1, 2, 3, 3], 1)))
def test_every_food_does_as_printed(ship, row, life):
    table = ship(f"damage Ann 5\nmove Ann Mess\ndispense Ann @{row}")
    table.run(f'use Ann "{table["Ann"]["items"][0]}"')
    assert table["Ann"]["tracks"] == {"life": 5 + life, "sanity": 9 if row == 10 else 10}
    assert table["Ann"]["items"] == []


@pytest.mark.parametrize(
    ("item", "life", "sanity"), [("first aid kit", 8, 3), ("chap stick", 3, 4), ("biscuits", 5, 3)]
)
def test_remedies_work_once(ship, item, life, sanity):
    table = ship(f"damage Ann 7\ndamage Ann 7 track=sanity\ngive Ann {item}\nuse Ann {item}")
    assert table["Ann"]["tracks"] == {"life": life, "sanity": sanity}
    assert "carries nothing" in table.refusal(f"use Ann {item}")


def test_a_kit_can_be_used_on_somebody_else(ship):
    table = ship("damage Bo 6\ngive Ann medkit\nuse Ann medkit on=Bo")
    assert (table["Bo"]["tracks"]["life"], table["Ann"]["items"]) == (9, [])


@pytest.mark.parametrize(("role", "life"), [("zeus", 5), ("bartlett", 5), ("morris", 6)])
def test_peanuts_do_the_allergic_no_good(ship, role, life):
    table = ship(f"set Ann role={role}\ndamage Ann 5\ngive Ann peanuts\neat Ann peanuts")
    assert table["Ann"]["tracks"]["life"] == life
    assert ("allergy" in table.last["text"]) == (life == 5)


def test_a_fourth_item_needs_one_dropped(ship):
    table = ship(FULL)
    assert "drop Axe, Camera or Hammer" in table.refusal("give Ann shovel")
    table.run("give Ann shovel drop=camera\ntake Bo camera")
    assert (table["Ann"]["items"], table["Bo"]["items"]) == (
        ["Axe", "Hammer", "Shovel"],
        ["Camera"],
    )


def test_set_overrides_the_limit(ship):
    table = ship("set Ann items=axe,camera,hammer,shovel")
    assert len(table["Ann"]["items"]) == 4
    assert "must drop 1" in table.last["text"]


def test_a_dropped_item_stays_in_its_room(ship):
    table = ship("give Ann axe\nmove Ann Mess\ndrop Ann axe")
    assert "has no axe" in table.refusal("take Bo axe")
    assert table.run("move Bo Mess\ntake Bo axe")["Bo"]["items"] == ["Axe"]


@pytest.mark.parametrize(
    "line",
    [
        'give Ann "gas mask" to Bo',
        "give Ann mask to Bo",
        'give Ann Bo "gas mask"',
        "take Bo mask @4",
    ],
)
def test_an_item_changes_hands(ship, line):
    table = ship(f"give Ann gas mask\n{line}")
    assert (table["Ann"]["items"], table["Bo"]["items"]) == ([], ["Gas mask"])


@pytest.mark.parametrize(
    ("setup", "line", "taken", "total"),
    [
        ("", "take Bo axe @3", False, 3),
        ("", "take Bo axe @4", True, 4),
        ("set Bo role=blart", "take Bo axe @2,5", True, 5),
        ("set Bo role=pudsey", "take Bo axe @2,5", False, 2),
        ("set Bo role=pudsey", "~take Bo axe @2,5", True, 5),
        ("damage Ann 10", "take Bo axe", True, None),
        ('effect Ann "knocked out" 2', "take Bo axe", True, None),
    ],
)
def test_taking_from_somebody_who_is_awake_is_an_action_roll(ship, setup, line, taken, total):
    table = ship(f"give Ann axe\n{setup}\n{line}")
    assert (table["Ann"]["items"], table["Bo"]["items"]) == (["Axe"] * (not taken), ["Axe"] * taken)
    assert table.last["total"] == total


def test_the_easiest_of_like_things_is_taken_unless_a_holder_is_named(ship):
    table = ship("pc Cy items=knife\nset Ann items=knife\nset party place=mess\ndamage Cy 10")
    table.run("take Bo knife\ntake Bo knife")
    assert [len(table[name]["items"]) for name in ("Ann", "Bo", "Cy")] == [1, 2, 0]
    table.run("drop Bo knife\ntake Bo knife from=Ann @4")
    assert [len(table[name]["items"]) for name in ("Ann", "Bo", "Cy")] == [0, 2, 0]
    assert "Ann has no knife" in table.refusal("take Bo knife from=Ann")
    assert "somebody else" in table.refusal("take Bo knife from=Bo")


def test_items_on_a_sheet_are_found_as_by_give(ship):
    table = ship("pc Cy items=missile,torch")
    assert table["Cy"]["items"] == ["Missile launcher", "Flash light"]
    assert table.run("attack Cy Bo @4")["Bo"]["status"] == "out"
    assert "Did you mean Chainsaw" in table.refusal("set Cy items=chainsow")
    assert "could be Red keypass" in table.refusal("set Cy items=keypass")
    assert "taken as a new item" in table.run("set Cy items=teapot").last["text"]
    assert "new item" not in table.run("set Cy items=teapot,axe").last["text"]
    assert table.run("set Cy items=none")["Cy"]["items"] == []


def test_two_of_a_kind_are_two_items(ship):
    assert ship("give Ann combi\ngive Ann combi\ndrop Ann combi")["Ann"]["items"] == ["Combi tool"]


def test_a_slip_is_refused_but_an_item_can_be_invented(ship):
    table = ship()
    assert "Did you mean Chainsaw" in table.refusal("give Ann chainsow")
    assert table.run("give Ann rubber duck new")["Ann"]["items"] == ["rubber duck"]


def test_a_dispenser_runs_out_of_credit_for_each_player(ship):
    table = ship("set party place=armoury\ngive Ann axe" + "\ndispense Ann @19" * 3)
    assert table["Ann"]["items"] == ["Axe", "Chainsaw", "Chainsaw"]
    assert "account is empty" in table.run("dispense Ann").last["text"]
    assert table.run("take Bo chainsaw\ndispense Bo @1")["Bo"]["items"] == ["Chainsaw", "Knife"]
    assert "Mess or Armoury" in table.run("set Bo place=bridge").refusal("dispense Bo")


def test_the_certificate_needs_the_microscope(ship):
    table = ship("move Ann qb\ntake Ann certificate\nuse Ann certificate")
    assert "Agent K" not in table.last["text"]
    assert "Agent K" in table.run("move Ann pods\nmove Ann med\nuse Ann microscope").last["text"]


@pytest.mark.parametrize("track", ["life", "sanity"])
def test_no_remedy_raises_somebody_who_is_out(ship, track):
    table = ship(f'damage Bo 10 track={track}\ngive Ann "first aid kit"')
    assert "Bo is out" in table.refusal('use Ann "first aid kit" on=Bo')
