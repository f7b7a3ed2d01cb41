"""How the tracker shares out its width."""

import pytest

from tests.support.screen import SIZES, type_keys


def row_of(name, screen):
    rows = (line.split("┃")[1] for line in screen.splitlines() if line.startswith("┃"))
    return next(row for row in rows if name in row)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("system", "script", "figure"),
    [
        ("onedice", "npc Ox health=500\ndamage Ox 14", "486/500"),
        ("onedice", "mooks 120 Ox", "120/120"),
        ("d20", "npc Ox hp=1200", "1200/1200"),
        ("turps", "mooks 12 Ox", "12/12"),
    ],
)
def test_a_long_figure_widens_its_column(play, system, script, figure, size):
    assert figure in row_of("Ox", type_keys(play(script, system), "", size))


def test_a_long_figure_is_whole_far_down_a_long_order(play):
    table = play("add 150 zombie init=9\nnpc Ox health=500 init=1\nnext")
    assert "499/500" in row_of("Ox", type_keys(table, "dOx 1\r"))
