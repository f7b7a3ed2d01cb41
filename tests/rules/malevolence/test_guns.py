import pytest

from gmscreen.rules.malevolence.ammo import guns, loaded, spares


def rounds(table):
    ann = table.engine.game.party[0]
    return loaded(guns(ann)[0]), spares(ann, guns(ann)[0])


@pytest.mark.parametrize(
    ("typed", "outcome", "red"),
    [
        ("hit", "hit", 2),
        ("miss", "miss", 0),
        ("5 5", "hit", 2),
        ("4 vs=5", "miss", 0),
        ("3 5 white superior", "hit", 2),
        ("6 5 4", "hit", 4),
        ("hit damage=3", "hit", 3),
        ("vs=Thing 5 5", "draw", 0),
    ],
)
def test_an_attack_counts_the_shot_whatever_the_dealer_decides(deal, typed, outcome, red):
    table = deal(f"pc Ann white=1 weapon=revolver\nnpc Thing\nattack Ann Thing {typed}")
    assert (table.last["outcome"], table["Thing"]["tracks"]["red"]) == (outcome, red)
    assert rounds(table) == (5, [6, 6])


def test_the_dealer_says_how_many_of_a_pack_fall(deal):
    table = deal("pc Ann weapon=rifle\nmooks 5 Rats")
    assert "How many fall? End the command with 1, 2 or 3" in table.refusal("attack Ann Rats hit")
    assert table.run("attack Ann Rats hit 2")["Rats"]["count"] == 3


def test_a_shot_moved_to_the_right_target_is_not_fired_twice(deal):
    table = deal("pc Ann white=1 weapon=revolver\nnpc One\nnpc Two\nattack Ann One 4 5 white")
    table.run("retarget 4 Two")
    assert [table[name]["tracks"]["red"] for name in ("One", "Two")] == [0, 2]
    assert (rounds(table)[0], table["Ann"]["tracks"]["white"]) == (5, 0)


def test_an_empty_gun_does_not_fire(deal):
    table = deal("pc Ann class=killer clips=0\nnpc Thing\nattack Ann Thing shots=6 miss")
    assert "only 1 round" in table.refusal("attack Ann Thing shots=2")
    assert "is empty" in table.run("attack Ann Thing miss").refusal("attack Ann Thing hit")
    assert "no spares" in table.refusal("reload Ann")


def test_a_gun_that_is_not_carried_leaves_the_pack_alone(deal):
    table = deal("pc Ann\nnpc Thing\nattack Ann Thing revolver hit\ngear Ann revolver")
    assert rounds(table) == (6, [])


def test_a_clip_takes_the_turn_under_way_and_the_old_one_is_kept(deal):
    table = deal("pc Ann class=killer loaded=2\nnext\nreload Ann")
    assert (rounds(table), table.effects("Ann")) == ((7, [7, 2]), {"reloading": 1})
    assert table.run("next").effects("Ann") == {}
    assert "full" in table.refusal("reload Ann")


@pytest.mark.parametrize(
    ("fields", "typed", "turns", "left"),
    [
        ("loaded=0", "", 4, (6, [6])),
        ("loaded=4", "", 4, (6, [10])),
        ("loaded=0 rounds=3", "", 3, (3, [])),
        ("loaded=0", "rounds=2", 2, (2, [10])),
        ("loaded=0 items=revolver,speed-loader", "", 2, (6, [6])),
    ],
)
def test_a_revolver_is_emptied_and_then_filled(deal, fields, typed, turns, left):
    table = deal(f"pc Ann weapon=revolver {fields}\nnext\nreload Ann {typed}")
    assert (table.effects("Ann"), rounds(table)) == ({"reloading": turns}, left)


def test_more_than_two_spare_clips_at_the_start_is_warned_of(deal):
    assert "at most 2 spare clips" in deal("pc Ann class=killer clips=3").last["text"]


def test_ammunition_is_found_and_set(deal):
    table = deal("pc Ann class=killer\nammo Ann clips=+1\nammo Ann +2 loaded=-3")
    assert rounds(table) == (4, [7, 7, 7, 2])
    assert rounds(table.run("ammo Ann capacity=9 loaded=9")) == (9, [9, 9, 9, 2])
    assert "from 0 to 9" in table.refusal("ammo Ann loaded=10")
    assert "no gun" in table.refusal("pc Bo clips=1")


@pytest.mark.parametrize(
    ("typed", "percent", "band"),
    [
        ("rounds=50 damage=2", 100, "within"),
        ("rounds=101 damage=1", 101, "over"),
        ("rounds=24 damage=1", 24, "under"),
        ("rounds=50 damage=1 dudeness=100", 25, "within"),
    ],
)
def test_the_budget_for_a_hundred_rats(deal, typed, percent, band):
    last = deal(f"mooks 100 Rats\nbudget {typed}").last
    assert last["total"] == percent
    assert band in last["text"]


def test_the_budget_counts_what_the_party_carries(deal):
    table = deal("pc Ann weapon=revolver")
    assert "No foe" in table.refusal("budget")
    assert "36 damage against 74 DUDEness is 49%, within" in table.run("open drains").last["text"]


def test_the_budget_is_the_whole_adventures_and_is_told_once(deal):
    table = deal("pc Ann weapon=revolver\nopen drains")
    assert "Budget" not in table.run("open").last["text"]
    assert table.run("damage foes 9\nbudget").last["total"] == 49
