"""Where the panes go: the function as a table, and then the screen that uses it."""

import re
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from textual.geometry import Region, Size

from gmscreen.rules.views.cards import notes_lines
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
QUIET = {MOOKS: Want(23), CHASE: Want(23)}
QUIET |= {HAZARDS: Want(27, 11, full_width=44), EVENTS: Want(21, 15, full_width=30)}
MOB = QUIET | {MOOKS: Want(23, 6, 0, 3, 50, busy=True)}
BUSY = MOB | {CHASE: Want(44, 8, 0, 6, 86, busy=True)}
FULL = BUSY | {
    HAZARDS: Want(27, 12, 0, 4, 44, busy=True),
    EVENTS: Want(21, 16, 0, 3, 40, busy=True),
}
SHIP = QUIET | {MOOKS: Want(23, 10), CHASE: Want(42, 24, 8)}
SHORT, LONG = ([["Rain drums on the roof. " * times]] for times in (8, 40))
LETTERS = dict(zip(range(1, 10), "12345CLTN", strict=True))
FIGHT = "open demo\nnext"


def sizes(size, wants):
    """Such as `1:72x22 2:- …`, where a dash is a folded pane."""
    return " ".join(
        f"{LETTERS[pane]}:" + ("-" if region.height == 1 else f"{region.width}x{region.height}")
        for pane, region in sorted(arrange(Size(*size), wants).items())
    )


TABLE = [
    (SMALL, Wants(7, QUIET), "1:48x11 2:- 3:- 4:- 5:- C:32x11 L:80x7"),
    (SMALL, Wants(13, QUIET), "1:48x15 2:- 3:- 4:- 5:- C:32x13 L:80x4"),
    (SMALL, Wants(7, MOB), "1:48x10 2:48x3 3:- 4:- 5:- C:32x13 L:80x5"),
    (SMALL, Wants(13, MOB), "1:48x15 2:- 3:- 4:- 5:- C:32x13 L:80x4"),
    (SMALL, Wants(7, BUSY), "1:48x9 2:- 3:80x6 4:- 5:- C:32x7 L:80x4"),
    (SMALL, Wants(4, FULL), "1:48x8 2:- 3:80x6 4:- 5:- C:32x8 L:80x4"),
    (SMALL, Wants(7, QUIET, notes=SHORT, reading=True), "1:48x10 2:- 3:- 4:- 5:- C:32x12 L:80x7"),
    (SMALL, Wants(7, QUIET, notes=LONG, reading=True), "1:32x16 2:- 3:- 4:- 5:- C:48x18 L:-"),
    (SMALL, Wants(5, SHIP), "1:48x7 2:- 3:48x8 4:- 5:- C:32x13 L:80x4"),
    (SMALL, Wants(13, SHIP), "1:38x15 2:- 3:42x8 4:- 5:- C:42x5 L:80x4"),
    (SMALL, Wants(7, QUIET, consulted=HAZARDS), "1:48x11 2:- 3:- 4:32x11 5:- C:- L:80x7"),
    (SMALL, Wants(7, QUIET, focus=HAZARDS), "1:36x14 2:- 3:- 4:44x14 5:- C:- L:80x4"),
    (SMALL, Wants(7, MOB, focus=LOG), "1:48x9 2:- 3:- 4:- 5:- C:32x7 L:80x10"),
    (SMALL, Wants(13, QUIET, log_lines=40), "1:48x10 2:- 3:- 4:- 5:- C:32x8 L:80x9"),
    (MEDIUM, Wants(7, QUIET), "1:72x10 2:- 3:- 4:39x12 5:33x12 C:48x23 L:120x8"),
    (MEDIUM, Wants(16, QUIET), "1:72x22 2:- 3:- 4:- 5:- C:48x23 L:120x8"),
    (MEDIUM, Wants(24, MOB), "1:72x24 2:48x6 3:- 4:- 5:- C:48x19 L:120x6"),
    (MEDIUM, Wants(24, MOB, long_cards=True), "1:72x24 2:- 3:- 4:- 5:- C:48x25 L:120x6"),
    (MEDIUM, Wants(7, BUSY), "1:72x10 2:36x6 3:120x6 4:36x6 5:- C:48x17 L:120x8"),
    (MEDIUM, Wants(10, FULL), "1:72x15 2:36x4 3:120x6 4:36x4 5:48x3 C:48x16 L:120x6"),
    (MEDIUM, Wants(7, SHIP), "1:72x10 2:27x12 3:45x12 4:- 5:- C:48x23 L:120x8"),
    (
        MEDIUM,
        Wants(7, QUIET, notes=LONG, reading=True),
        "1:66x10 2:- 3:- 4:36x12 5:30x12 C:54x23 L:120x8",
    ),
    (MEDIUM, Wants(7, BUSY, focus=CARD), "1:58x11 2:58x5 3:120x6 4:- 5:- C:62x17 L:120x8"),
    (MEDIUM, Wants(7, BUSY, focus=EVENTS), "1:72x8 2:39x8 3:120x6 4:- 5:33x8 C:48x17 L:120x8"),
    (MEDIUM, Wants(7, BUSY, focus=LOG, zoomed=True), "1:- 2:- 3:- 4:- 5:- C:- L:120x30"),
    (LARGE, Wants(7, QUIET), "1:108x14 2:- 3:- 4:53x15 5:39x15 C:46x35 L:108x35 T:46x35"),
    (
        LARGE,
        Wants(7, FULL, notes=SHORT),
        "1:108x15 2:108x6 3:108x8 4:48x16 5:44x16 C:46x29 L:108x21 T:46x29 N:92x5",
    ),
    (
        LARGE,
        Wants(30, FULL, notes=LONG, reading=True),
        "1:108x34 2:92x6 3:108x6 4:48x6 5:44x6 C:46x24 L:108x10 T:46x24 N:92x14",
    ),
    ((60, 20), Wants(7, QUIET), "1:36x9 2:- 3:- 4:- 5:- C:24x9 L:60x4"),
]


@pytest.mark.parametrize(("size", "wants", "expected"), TABLE)
def test_the_size_of_each_pane(size, wants, expected):
    assert sizes(size, wants) == expected


@st.composite
def any_wants(draw):
    focus = draw(st.integers(TRACKER, LOG))
    return Wants(
        rows=draw(st.integers(0, 40)),
        lists=draw(st.sampled_from([QUIET, MOB, BUSY, FULL, SHIP])),
        long_cards=draw(st.booleans()),
        notes=(notes := draw(st.sampled_from([(), SHORT, LONG]))),
        reading=bool(notes) and draw(st.booleans()),
        focus=focus,
        log_lines=draw(st.integers(0, 20)),
        consulted=draw(st.sampled_from([None, HAZARDS, EVENTS])),
        zoomed=draw(st.booleans()),
    )


@settings(max_examples=500)
@given(st.integers(80, 240), st.integers(24, 70), any_wants())
@example(80, 32, Wants(30, SHIP))
def test_every_pane_is_named_and_none_overlap(width, height, wants):
    placed = arrange(Size(width, height), wants)
    assert placed.keys() >= {TRACKER, *LISTS, CARD, LOG}
    assert all(Region(0, 0, width, height - BARS).contains_region(r) for r in placed.values())
    assert all(r.width >= 16 and (r.height != 2 or p == LOG) for p, r in placed.items())
    assert not any(one.overlaps(other) for one, other in combinations(placed.values(), 2))
    assert placed[wants.focus].height > 1


@pytest.mark.parametrize("size", [*SIZES, LARGE])
@pytest.mark.parametrize("lists", [QUIET, BUSY, SHIP])
@pytest.mark.parametrize("pane", [*LISTS, CARD, LOG])
def test_a_pane_that_is_short_of_room_grows_with_the_focus(size, lists, pane):
    before = arrange(Size(*size), Wants(30, lists))[pane]
    after = arrange(Size(*size), Wants(30, lists, focus=pane))[pane]
    hides_nothing = pane in LISTS and 0 < lists[pane].height <= before.height
    is_widest = (size, lists, pane) == (SMALL, SHIP, CARD)  # The map has widened it already.
    assert after.height >= before.height if hides_nothing or is_widest else after.area > before.area


@pytest.mark.parametrize(("size", "most"), [(SMALL, 4), (MEDIUM, 4), (LARGE, 2)])
@pytest.mark.parametrize("lists", [QUIET, BUSY, SHIP])
def test_adding_rows_seldom_moves_a_pane(size, lists, most):
    assert len({sizes(size, Wants(rows, lists)) for rows in range(17)}) <= most


@pytest.mark.parametrize("size", [*SIZES, LARGE])
@pytest.mark.parametrize("lists", [QUIET, MOB])
@pytest.mark.parametrize("rows", [6, 12, 30])
def test_the_log_grows_for_a_party_of_six_and_no_pane_changes_sides(size, lists, rows):
    usual, grown = (arrange(Size(*size), Wants(rows, lists, log_lines=n)) for n in (1, 7))
    assert grown[LOG].height >= 7 + (1 if size == SMALL else 2)
    assert all(
        grown[pane].x == usual[pane].x
        for pane in (TRACKER, CARD, MOOKS, CHASE)[: 2 + lists[MOOKS].busy]
    )


def test_a_long_entry_shows_whole_in_a_crowded_small_window(play):
    note = ":note " + "and so on, " * 35 + "to the end\r"
    assert "to the end" in type_keys(play("add 13 zombie"), note, SMALL)


def test_a_long_entry_that_brings_people_in_hides_none_of_their_rows(play):
    screen = type_keys(play(), "a13 huge carnivorous dinosaur\r", SMALL)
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
    screen = type_keys(play("pc Ann\nopen winged"), "", LARGE)
    assert all(name in screen for name in ("Bolting horse", "High Plains, 1868"))


def test_a_zoomed_pane_keeps_figures_near_their_names(play):
    assert re.search("Moderate {1,35}6 +d6", type_keys(play("pc Ann"), "40"))


def test_the_checks_in_a_scenes_notes_stand_out(play):
    notes = "In 1868, Lore 8 names it. Waking him takes Negotiate or Psychology 8."
    (line,) = notes_lines(notes, play().engine.board.content)
    marked = [span.text for span in line if span.style]
    assert marked == ["Lore\xa08", "Negotiate or Psychology\xa08"]


def test_an_earlier_scene_is_a_heading_until_the_log_is_read(play):
    script = "open winged\npc Ann"
    screen = type_keys(play(script), "")
    assert "──── Scene: Winged demons ────" in screen
    assert "Cowhand joins" not in screen
    assert "Cowhand joins" in type_keys(play(script), "l")


@pytest.mark.parametrize("size", [*SIZES, LARGE])
@pytest.mark.parametrize("extras", [2, 14])
def test_every_lane_of_a_chase_shows_with_its_odds_and_the_card(play, size, extras):
    script = f"pc Ann\nadd {extras} zombie\nmooks 3 Rats\nadd 2 thug\nchase party thugs"
    screen = type_keys(play(script), "", size)
    assert len(re.findall("Thug [12] .*●.*%", screen)) == 2
    assert "╭─ Ann" in screen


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
