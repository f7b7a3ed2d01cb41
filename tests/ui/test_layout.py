"""Where the panes go: the function as a table, and then the screen that uses it."""

from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from textual.geometry import Region, Size

from gmscreen.rules.views.cards import scene_card
from gmscreen.ui.layout import (
    BARS,
    CARD,
    CHASE,
    EVENTS,
    HAZARDS,
    LISTS,
    LOG,
    MOOKS,
    NOTES,
    TARGET,
    TRACKER,
    Want,
    Wants,
    arrange,
)
from tests.support.screen import LARGE, SIZES, burst, drive, screen_of, text_of, type_keys

MEDIUM, SMALL = SIZES
QUIET = {MOOKS: Want(23), CHASE: Want(23), HAZARDS: Want(27, 11), EVENTS: Want(21, 15)}
BUSY = QUIET | {MOOKS: Want(23, 9), CHASE: Want(23, 10)}
SHIP = QUIET | {MOOKS: Want(23, 10), CHASE: Want(42, 24, 8)}
LETTERS = dict(zip(range(1, 10), "12345CLTN", strict=True))
FIGHT = "open demo\nnext"


def sizes(size, wants):
    """Such as `1:72x22 2:- …`, where a dash is a folded pane."""
    return " ".join(
        f"{LETTERS[pane]}:" + ("-" if region.height == 1 else f"{region.width}x{region.height}")
        for pane, region in sorted(arrange(Size(*size), wants).items())
    )


TABLE = [
    ((60, 20), Wants(7, QUIET), "1:36x11 2:- 3:- 4:- 5:- C:24x7 L:60x4"),
    (SMALL, Wants(7, QUIET), "1:48x12 2:- 3:- 4:- 5:- C:32x10 L:80x7"),
    (SMALL, Wants(7, QUIET, notes=True, fighting=False), "1:48x15 2:- 3:- 4:- 5:- C:32x13 L:80x4"),
    (SMALL, Wants(13, QUIET), "1:48x15 2:- 3:- 4:- 5:- C:32x13 L:80x4"),
    (SMALL, Wants(5, SHIP), "1:48x7 2:- 3:48x8 4:- 5:- C:32x13 L:80x4"),
    (SMALL, Wants(13, SHIP), "1:38x15 2:- 3:42x8 4:- 5:- C:42x5 L:80x4"),
    (SMALL, Wants(7, BUSY, side=HAZARDS), "1:48x12 2:- 3:- 4:32x10 5:- C:- L:80x7"),
    (SMALL, Wants(7, BUSY, focus=LOG), "1:48x9 2:- 3:- 4:- 5:- C:32x7 L:80x10"),
    (SMALL, Wants(13, QUIET, log_lines=7), "1:48x11 2:- 3:- 4:- 5:- C:32x9 L:80x8"),
    (SMALL, Wants(13, QUIET, log_lines=40), "1:48x10 2:- 3:- 4:- 5:- C:32x8 L:80x9"),
    (SMALL, Wants(4, SHIP, log_lines=7), "1:48x6 2:- 3:48x8 4:- 5:- C:32x12 L:80x5"),
    (MEDIUM, Wants(16, QUIET, log_lines=7), "1:72x21 2:- 3:- 4:27x8 5:21x8 C:48x14 L:120x9"),
    (MEDIUM, Wants(12, QUIET, log_lines=8), "1:72x14 2:- 3:- 4:39x6 5:33x6 C:48x21 L:120x10"),
    (MEDIUM, Wants(7, QUIET), "1:72x10 2:- 3:- 4:39x12 5:33x12 C:48x23 L:120x8"),
    (MEDIUM, Wants(16, QUIET), "1:72x22 2:- 3:- 4:27x9 5:21x9 C:48x14 L:120x8"),
    (MEDIUM, Wants(16, QUIET, long_cards=True), "1:72x22 2:- 3:- 4:- 5:- C:48x23 L:120x8"),
    (MEDIUM, Wants(7, BUSY), "1:72x14 2:31x9 3:29x9 4:33x9 5:27x9 C:48x14 L:120x8"),
    (
        MEDIUM,
        Wants(7, BUSY | {CHASE: Want(23)}),
        "1:72x13 2:40x9 3:- 4:43x9 5:37x9 C:48x13 L:120x8",
    ),
    (MEDIUM, Wants(7, BUSY, long_cards=True), "1:72x12 2:36x10 3:36x10 4:- 5:- C:48x23 L:120x8"),
    (MEDIUM, Wants(16, BUSY), "1:72x22 2:24x9 3:24x9 4:- 5:- C:48x14 L:120x8"),
    (MEDIUM, Wants(7, SHIP), "1:72x14 2:27x9 3:43x9 4:28x9 5:22x9 C:48x14 L:120x8"),
    (MEDIUM, Wants(7, BUSY, focus=CARD), "1:60x12 2:30x10 3:30x10 4:- 5:- C:60x23 L:120x8"),
    (
        MEDIUM,
        Wants(7, BUSY, focus=EVENTS),
        "1:72x10 2:29x13 3:28x13 4:32x13 5:31x13 C:48x10 L:120x8",
    ),
    (MEDIUM, Wants(7, BUSY, focus=LOG, zoomed=True), "1:- 2:- 3:- 4:- 5:- C:- L:120x30"),
    (LARGE, Wants(7, QUIET), "1:108x14 2:- 3:- 4:49x15 5:43x15 C:46x34 L:108x36 T:46x34"),
    (
        LARGE,
        Wants(7, BUSY, notes=True, long_cards=True),
        "1:108x14 2:54x10 3:54x10 4:49x15 5:43x15 C:46x35 L:108x17 T:46x35 N:108x9",
    ),
    (
        LARGE,
        Wants(24, BUSY, notes=True),
        "1:108x26 2:54x10 3:54x10 4:49x15 5:43x15 C:46x21 L:108x14 T:46x21 N:92x14",
    ),
]


@pytest.mark.parametrize(("size", "wants", "expected"), TABLE)
def test_the_size_of_each_pane(size, wants, expected):
    assert sizes(size, wants) == expected


@st.composite
def any_wants(draw):
    focus = draw(st.integers(TRACKER, LOG))
    return Wants(
        rows=draw(st.integers(0, 40)),
        lists=draw(st.sampled_from([QUIET, BUSY, SHIP])),
        long_cards=draw(st.booleans()),
        notes=draw(st.booleans()),
        focus=focus,
        log_lines=draw(st.integers(0, 20)),
        side=focus if focus in LISTS else CARD,
        zoomed=draw(st.booleans()),
    )


@settings(max_examples=500)
@given(st.integers(80, 240), st.integers(24, 70), any_wants())
@example(80, 32, Wants(30, SHIP))
def test_every_pane_is_named_and_none_overlap(width, height, wants):
    placed = arrange(Size(width, height), wants)
    assert placed.keys() >= {TRACKER, *LISTS, CARD, LOG}
    assert all(Region(0, 0, width, height - BARS).contains_region(r) for r in placed.values())
    assert all(r.width >= 16 and (r.height == 1 or r.height > 3) for r in placed.values())
    assert not any(one.overlaps(other) for one, other in combinations(placed.values(), 2))
    assert placed[wants.focus].height > 1


@pytest.mark.parametrize("size", [*SIZES, LARGE])
@pytest.mark.parametrize("lists", [QUIET, BUSY, SHIP])
@pytest.mark.parametrize("pane", [*LISTS, CARD, LOG])
def test_a_pane_that_is_short_of_room_grows_with_the_focus(size, lists, pane):
    side = pane if pane in LISTS else CARD
    before = arrange(Size(*size), Wants(30, lists))[pane]
    after = arrange(Size(*size), Wants(30, lists, focus=pane, side=side))[pane]
    hides_nothing = pane in LISTS and 0 < lists[pane].height <= before.height
    assert after.area >= before.area if hides_nothing else after.area > before.area


@pytest.mark.parametrize(("size", "most"), [(SMALL, 2), (MEDIUM, 3), (LARGE, 2)])
@pytest.mark.parametrize("lists", [QUIET, BUSY, SHIP])
def test_adding_rows_seldom_moves_a_pane(size, lists, most):
    assert len({sizes(size, Wants(rows, lists)) for rows in range(17)}) <= most


@pytest.mark.parametrize("size", [*SIZES, LARGE])
@pytest.mark.parametrize("lists", [QUIET, BUSY])
@pytest.mark.parametrize("rows", [6, 12, 30])
def test_the_log_grows_for_a_party_of_six_and_no_pane_changes_sides(size, lists, rows):
    usual, grown = (arrange(Size(*size), Wants(rows, lists, log_lines=n)) for n in (1, 7))
    assert grown[LOG].height >= 7 + (1 if size == SMALL else 2)
    assert {p: r.column_span for p, r in grown.items()} == {
        p: r.column_span for p, r in usual.items()
    }


def test_a_long_entry_shows_whole_in_a_crowded_small_window(play):
    note = ":note " + "and so on, " * 35 + "to the end\r"
    assert "to the end" in type_keys(play("add 13 zombie"), note, SMALL)


def test_a_scenes_long_entry_hides_none_of_its_rows(play):
    screen = type_keys(
        play("mooks 2 Rats\nnpc Al\nnpc Cy\nnpc Di\nnpc Ed", "malevolence"), ":open demo\r", SMALL
    )
    assert "l shows it all" in screen
    assert sum(line.startswith("┃") for line in screen.splitlines()) == 13


@pytest.mark.parametrize("size", [*SIZES, LARGE])
@pytest.mark.parametrize("system", ["onedice", "hypersleep"])
def test_typing_moves_no_frame(play, system, size):
    async def steps(pilot):
        seen = set()
        for typed in ("", "x", "b", "\x1b", "z", "party", "\x1b", "a", "z"):
            await burst(pilot, typed)
            seen.add(frozenset(pane.region for pane in pilot.app.screen.panes.values()))
        return seen

    assert len(drive(screen_of(play(FIGHT, system)), steps, size)) == 1


@pytest.mark.parametrize("size", [*SIZES, LARGE])
def test_an_empty_pane_names_the_key_that_fills_it(play, size):
    screen = type_keys(play("pc Ann"), "", size).replace("none · ", "")
    assert "2 Mooks m adds" in screen
    assert "3 Chase c adds" in screen


def test_a_scenes_hazard_and_table_are_named_in_full(play):
    screen = type_keys(play("pc Ann\nopen picnic"), "")
    assert all(name in screen for name in ("Gopher holes", "High Plains, 1868"))


def test_a_zoomed_pane_keeps_figures_near_their_names(play):
    assert f"{'Moderate':35}6   d6" in type_keys(play("pc Ann"), "40")


def test_the_checks_in_a_scenes_notes_stand_out(play):
    notes = scene_card(play("open winged").engine.board).lines[0]
    assert [span.text for span in notes if span.style] == ["Lore\xa08", "Track\xa06"]
    notes = scene_card(play('open "door in time"').engine.board).lines[0]
    assert [span.text for span in notes if span.style] == ["Negotiate or Psychology\xa08"]


def test_an_earlier_scene_is_a_heading_until_the_log_is_read(play):
    script = "open winged\npc Ann"
    screen = type_keys(play(script), "")
    assert "──── Scene: Winged demons ────" in screen
    assert "Cowhand joins" not in screen
    assert "Cowhand joins" in type_keys(play(script), "l")


def test_a_small_window_shows_the_ladder_after_a_round_of_the_chase(play):
    assert "escaped" not in type_keys(play(FIGHT), "", SMALL)
    assert "╭─ 3 Chase" in type_keys(play(FIGHT), "c\r", SMALL)
    assert "╭─ Zombie" in type_keys(play(FIGHT), "c\rn", SMALL)


@pytest.mark.parametrize("extras", [2, 6, 9, 14])
@pytest.mark.parametrize("mooks", ["", "mooks 3 Rats"])
def test_a_partys_ladder_shows_whole_and_hides_no_row(play, extras, mooks):
    screen = type_keys(
        play(f"pc Ann\npc Bo\nadd {extras} zombie\n{mooks}\nadd thug\nchase party Thug"), ""
    )
    assert all(words in screen for words in ("escaped ┬", "caught  ┴", "- Ann", "- Thug"))


def test_the_notes_stay_while_a_roll_for_the_party_is_typed(play):
    script = "pc Ann\npc Bo\nopen winged"
    assert "╭─ Winged demons" in type_keys(play(script), "tparty lore")
    assert "╭─ Bo" in type_keys(play(script), "tbo lore")


def test_the_map_shows_in_a_small_window(play):
    assert "Bridge#─Med────Pods────Mess───Engine#" in type_keys(
        play(FIGHT, "hypersleep"), "", SMALL
    )


def test_a_large_window_shows_the_notes_the_actor_and_the_target(play):
    screen = type_keys(play(FIGHT), "n", LARGE)
    assert all(f"╭─ {title} ─" in screen for title in ("Night at the Drive-In", "Zombie", "Ann"))
    assert "Deadly" in screen
    assert "↓" not in screen
    screen = type_keys(play(FIGHT), "nxb", LARGE)
    assert all(f"╭─ {title} ─" in screen for title in ("Zombie", "Doc"))


@pytest.mark.parametrize("key", "123456l")
@pytest.mark.parametrize("back", ["0", "\x1b"])
def test_any_pane_zooms_and_returns(play, key, back):
    async def steps(pilot):
        widths = []
        for typed in (key + "0", back):
            await burst(pilot, typed)
            panes = pilot.app.screen.panes.values()
            widths.append([pane.region.width for pane in panes if pane.region.height > 1])
        return widths

    zoomed, returned = drive(screen_of(play(FIGHT)), steps)
    assert zoomed == [120]
    assert len(returned) >= 3


@pytest.mark.parametrize(
    ("size", "typed", "pane"),
    [(LARGE, "66", TARGET), (LARGE, "666", NOTES), (LARGE, "6666", CARD), (MEDIUM, "66", CARD)],
)
def test_the_cards_key_goes_round_the_cards(play, size, typed, pane):
    async def steps(pilot):
        await burst(pilot, typed)
        return pilot.app.screen.state.focus.pane

    assert drive(screen_of(play(FIGHT)), steps, size) == pane


def test_tab_reaches_the_large_windows_panes_and_a_resize_leaves_them(play):
    async def steps(pilot):
        state, seen = pilot.app.screen.state, []
        for typed in ("6\t", "\t"):
            await burst(pilot, typed)
            seen.append(state.focus.pane)
        await pilot.resize_terminal(*SMALL)
        await burst(pilot, "")
        return [*seen, state.focus.pane]

    assert drive(screen_of(play(FIGHT)), steps, LARGE) == [TARGET, NOTES, TRACKER]


def test_a_zoomed_pane_survives_a_window_too_small_to_name_the_log(play):
    async def steps(pilot):
        await burst(pilot, "0")
        await pilot.resize_terminal(20, 6)
        await burst(pilot, "n")
        return pilot.app.screen.state.notice

    assert drive(screen_of(play(FIGHT)), steps) == ()


def test_the_end_of_a_long_line_stays_in_view_when_the_prompt_narrows(play):
    async def steps(pilot):
        await burst(pilot, f":note {'a long line ' * 10}END")
        await pilot.resize_terminal(*SMALL)
        await burst(pilot, "")
        return text_of(pilot.app).splitlines()[-4]

    assert "a long line END" in drive(screen_of(play(FIGHT)), steps, LARGE)
