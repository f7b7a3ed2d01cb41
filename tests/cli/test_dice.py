import pytest

from gmscreen import roll
from tests.support.processes import gmscreen


@pytest.mark.parametrize(
    ("arguments", "out"),
    [
        (["d1"], "d1: 1\n"),
        (["2d1", "+", "3"], "2d1 + 3: [1, 1] + 3 = 5\n"),
        (["-d1"], "-d1: -[1] = -1\n"),
        (["2d6", "@3,4"], "Roll 2d6: [3, 4] = 7.\n"),
    ],
)
def test_roll(cli, arguments, out):
    assert cli("roll", *arguments) == (0, out, "")


def test_the_seed_goes_before_or_after_the_subcommand(cli):
    before, after = cli("--seed", 4, "roll", "9d20"), cli("roll", "9d20", "--seed", 4)
    assert before == after
    assert before.out.endswith(f" = {roll('9d20', seed=4).total}\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("entry", ["name: D8", 'name: Mine\n    id:   "d8"', '"name": "d8"'])
def test_a_table_wins_over_dice(cli, home, entry, encoding):
    (home / "packs").mkdir()
    pack = f"tables:\n  - {entry}\n    rows: [Not dice]\n"
    (home / "packs" / "mine.yaml").write_text(pack, encoding=encoding)
    assert cli("roll", "d8").out.endswith("Not dice\n")


def test_plain_dice_load_no_heavy_library():
    report = "import atexit; atexit.register(lambda: print(*sys.modules))"
    loaded = gmscreen("roll", "2d6", before=report).stdout.split()
    assert "gmscreen.dice" in loaded
    assert not {"pydantic", "textual", "icepool", "sqlite3", "ruamel"} & set(loaded)


def test_odds_chart(cli):
    assert cli("odds", "2d2").out.splitlines() == [
        "2d2: 2 to 4, mean 3.00",
        "total   chance  or more",
        "    2   25.00%  100.00%  " + "█" * 20,
        "    3   50.00%   75.00%  " + "█" * 40,
        "    4   25.00%   25.00%  " + "█" * 20,
    ]


def test_a_long_chart_groups_its_totals(cli):
    rows = [row.split()[:2] for row in cli("odds", "d1200").out.splitlines()[2:]]
    assert (len(rows), rows[0], rows[-1][0]) == (120, ["1..10", "0.83%"], "1191..1200")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["roll", "1001d6"], 1, "1,000 dice"),
        (["roll", "d6+"], 1, "missing"),
        (["roll", "zzzz"], 1, "No table"),
        (["roll", " "], 1, "dice or a table"),
        (["odds", "zzzz"], 1, "as dice"),
        (["odds", "1000d1000"], 1, "too many outcomes"),
        (["roll"], 2, "usage"),
        (["roll", "d6", "--seed", "x"], 2, "usage"),
        (["frobnicate"], 2, "usage"),
    ],
)
def test_errors(cli, arguments, status, cause):
    ran = cli(*arguments)
    assert (ran.status, ran.out) == (status, "")
    assert cause in ran.err
