import pytest

from tests.support.screen import SIZES, keys, screen_of, type_keys

SCENE = (
    "n",
    "xb luck=1 12 20 9\r",  # Ida shoots the Bog Body: Major Damage
    "nxi20 5\r\r",  # the Hound mauls Ida, and Enter takes the suggested 5 Luck
    "V2\r",  # she tells it well
    "ng9\r",  # Marlin dodges
    "c20 10\r",  # and gains a band
    "nxm9 12\r",  # the Cultists rush him and lose one
    "nxm18\r",  # the Occultist's hex misses by one, thanks to the dodge
    "nnxb30 20\r",  # Stitch goes last and finishes the Bog Body
    "zs 50\r",  # then falls off the tower
    ":hours 3\r",  # Marlin dries
    "si lower moves\r",
    "\x18\r",
    ":award success\r",
)


@pytest.mark.parametrize("size", SIZES)
def test_a_whole_scene_by_keys(turps, size):
    table = turps("open demo")
    screen = type_keys(table, "".join(SCENE), size)
    outcomes = [entry["outcome"] for entry in table.state["log"] if entry["outcome"]]
    assert outcomes == ["major", "major", "success", "miss", "miss", "hurt"]
    assert "Beaten: Bog Body." in table.state["log"][-2]["text"]
    luck = {who["name"]: who["tracks"]["luck"] for who in table.state["combatants"]}
    assert luck == {"Ida": 20 + 20 + 3, "Marlin": 23, "Stitch": 23}
    assert table["Marlin"]["stats"]["muscle"] == 2
    assert "43 Luck" in screen


@pytest.mark.parametrize(("typed", "luck"), [("\r", 15), ("d4\r", 16), ("s\r", 19), ("s3\r", 17)])
def test_a_blow_is_paid_for_in_a_key_or_three(turps, typed, luck):
    table = turps("open demo")
    type_keys(table, f"nnxm20 5\r{typed}")
    assert table["Marlin"]["tracks"]["luck"] == luck
    assert list(table.effects("Marlin")) == ["prone"]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("nxb\r", "Bog Body with Pistol"),
        ("nxb luck=1\r", "4 Moves + 1 Luck"),
        ("nnti jump vs=15\r", "2 Muscle + 3 Jump"),
        ("nz3\r", "Ida: Falling, 3 storeys"),
        ("nr\r", "Complication"),
        ("nc\r", "Hound gains on Marlin"),
    ],
)
def test_the_demos_tips_do_what_they_say(turps, typed, said):
    table = turps("open demo")
    type_keys(table, typed)
    assert said in table.last["text"]


def test_the_form_makes_an_agent(turps):
    table = turps()
    type_keys(table, "PBo\t4\t3\t2\t3\toccult, knitting=moves\tcorpse\tsword\r")
    assert table["Bo"]["skills"] == {"occult": "brains", "knitting": "moves"}
    assert (table["Bo"]["stats"]["brains"], table["Bo"]["items"]) == (4, ["Sword"])


def test_the_panes_bear_extreme_sheets(turps):
    table = turps("pc Bo brains=100 muscle=100 moves=100 mojo=100 luck=0\nnpc Ox muscle=100")
    screen = type_keys(table, "njk")
    assert "Muscle 100" in screen.replace("\xa0", " ")
    assert "bug" not in screen


@pytest.mark.parametrize("size", SIZES, ids=["wide", "narrow"])
@pytest.mark.parametrize("typed", ["n", "ntjump vs=20 luck=1", "n4"], ids=["fight", "luck", "loss"])
def test_snapshot(turps, snap_compare, typed, size):
    assert snap_compare(screen_of(turps("open demo")), press=keys(typed), terminal_size=size)
