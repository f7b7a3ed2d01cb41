"""What a tracker row shows, and how it shares out its width."""

import pytest

from gmscreen.rules.views.lines import Span, dim, plain
from gmscreen.ui.panes.tracker_row import fit_remarks
from tests.support.screen import SIZES, type_keys

RIDER = "pc Ann init=9\npc Bo init=8\nadd horse init=1\nride Ann Horse\nnext\n"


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


@pytest.mark.parametrize(("size", "rows"), [((120, 36), 16), ((80, 24), 13)])
@pytest.mark.parametrize("system", ["onedice", "d20", "turps", "hypersleep", "malevolence"])
def test_a_crowd_shows_with_a_line_each(play, system, size, rows):
    names = [f"P{number:02}" for number in range(rows)]
    script = [f'pc "{name} of the Very Long Name"' for name in names]
    script += [f'effect party "{each} and cross about it" 3' for each in ("wet", "cold", "lost")]
    screen = type_keys(play("\n".join(script), system), "", size)
    assert [name for name in names if not row_of(name, screen)] == []


@pytest.mark.parametrize(
    ("width", "shown"),
    [
        (50, "DYING, hidden, prone 2, on fire, Blades 2, Climb 1"),
        (42, "DYING, hidden, prone 2, on fire, Blades 2…"),
        (31, "DYING, hidden, prone 2, on fire"),
        (30, "DYING, hidden, prone 2 +1 more"),
        (16, "DYING, hidden …"),
        (9, "DYING …"),
        (3, " …"),
    ],
)
def test_remarks_come_by_importance_and_the_rest_are_counted(width, shown):
    remarks = [dim("Blades 2, Climb 1"), Span("prone 2", "warn"), Span("on fire", "warn")]
    remarks += [Span("hidden", "secret"), Span("DYING", "bad")]
    assert plain(fit_remarks(remarks, width)) == shown


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("system", "script", "typed", "shown"),
    [
        ("onedice", "npc Ox health=9", "d5\r", "4/9 -5"),
        ("onedice", "npc Ox health=9", "d5\rh3\r", "7/9 +3"),
        ("onedice", "npc Ox health=9", "d5\ru", "9/9 +5"),
        ("onedice", "npc Ox health=9", "d5\rxq", "4/9 -5"),  # a preview is no command
        ("onedice", "mooks 7 Ox", "d2\r", "5/7 -2"),
        ("d20", "npc Ox hp=300", "d120\r", "-120"),
        ("turps", "pc Ox", "d2\r", "Luck -2"),
        ("hypersleep", "pc Ox", "d2\r", "8 -2"),
        ("hypersleep", "pc Ox", "d2 track=sanity\r", "8 -2"),
        ("d20", "npc Ox hp=9", ":set Ox temp=5\r:set Ox temp=3\r", "-2 temp"),
        ("malevolence", "pc Ox", "d1\r", "1 +1"),
    ],
)
def test_a_row_shows_how_much_it_has_just_changed(play, system, script, typed, shown, size):
    assert shown in row_of("Ox", type_keys(play(script, system), typed, size))


@pytest.mark.parametrize("size", SIZES)
def test_the_rounds_left_to_the_dying_show_at_any_size(play, size):
    row = row_of("Doc", type_keys(play("pc Doc\ndamage Doc 99"), "", size))
    assert row.count("DYING") == row.count("DYING 3") == 1


def test_the_next_command_clears_a_change(play):
    assert "-5" not in row_of("Ox", type_keys(play("npc Ox health=9 init=1"), "d5\rn"))


def test_a_rider_and_mount_share_a_row(play):
    table = play(RIDER)
    screen, tag = type_keys(table, ""), table["Horse"]["tag"]
    assert "Ann, on a horse" in row_of("Ann", screen)
    assert f"{tag} 12/12" in row_of("Ann", screen)
    with pytest.raises(StopIteration):
        row_of("Horse", screen)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("typed", ["jd5\r", "d{}5\r"])
def test_a_mount_is_reached_by_the_arrows_and_by_its_tag(play, typed, size):
    table = play(RIDER)
    tag = table["Horse"]["tag"]
    assert f"›{tag} 7/12 -5" in row_of("Ann", type_keys(table, typed.format(tag), size))


def test_a_mount_has_its_own_row_when_its_rider_is_out(play):
    table = play("add thug\nadd horse\nride Thug Horse\ndamage Thug 99")
    assert "12/12" in row_of("Horse", type_keys(table, ""))
