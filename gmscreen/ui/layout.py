"""Where the panes go: a pure function of the window's size and of what each pane wants.

There are three arrangements. A small window has the tracker, one pane beside it, and the log. A
medium one adds a band of panes under the tracker, the card or both. A large one adds a
second card and the scene's notes. A pane that gets no room is folded: its region is one line high.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

TRACKER, MOOKS, CHASE, HAZARDS, EVENTS, CARD, LOG, TARGET, NOTES = range(1, 10)
LISTS = (MOOKS, CHASE, HAZARDS, EVENTS)
_BY_PRIORITY = (CHASE, MOOKS, HAZARDS, EVENTS)

MEDIUM, LARGE = Size(80, 32), Size(170, 44)  # the least size of each arrangement
BARS = 5  # lines for the header, the prompt, its preview and the footer
FRAME = 2  # lines
FOLDED_WIDTH = 16
SIDE_WIDTH = 2 * FOLDED_WIDTH
CARD_WIDTH, LOG_WIDTH = 46, 120  # at which each reads well
LOG_HEIGHT = 8  # a heading and a party of five, framed
SHORT_LOG_HEIGHT = 4
BAND_HEIGHT = 8  # a short chase ladder, framed
TALLEST_LADDER = 10
SHORT_BAND_HEIGHT = 6  # while the log has grown
NOTES_HEIGHT = 9  # over the log
ROW_STEP = 4  # the tracker grows by this many rows at a time

Regions = dict[int, Region]


class Want(NamedTuple):
    """What one of panes 2 to 5 needs, with its frame."""

    width: int  # the least at which it reads
    height: int = 0  # enough to hide nothing; 0 if it is empty
    map_height: int = 0  # the part that must show at every size
    row_height: int = 0  # enough for what is going on in it
    full_width: int = 0  # at which it hides nothing
    busy: bool = False  # something is going on in it, such as a chase or a fire


class Wants(NamedTuple):
    rows: int  # in the tracker
    lists: Mapping[int, Want]
    long_cards: bool = False  # someone here has a card that needs a whole column
    log_lines: int = 0  # of a result that the log should show whole
    notes: bool = False  # the scene has notes
    fighting: bool = True  # if not, the notes matter more than old results
    focus: int = TRACKER
    side: int = CARD  # the pane beside the tracker in a small window
    zoomed: bool = False


def is_small(size: Size) -> bool:
    return size.width < MEDIUM.width or size.height < MEDIUM.height


def is_large(size: Size) -> bool:
    return size.width >= LARGE.width and size.height >= LARGE.height


def log_width(size: Size) -> int:
    """With its frame, unless it is zoomed."""
    return _left_width(size.width) if is_large(size) else size.width


def arrange(size: Size, wants: Wants) -> Regions:
    """The region of each pane, between the header and the prompt. No two overlap."""
    area = Region(0, 0, size.width, max(0, size.height - BARS))
    if wants.zoomed:
        rest, folded = _fold(area, [pane for pane in range(1, LOG + 1) if pane != wants.focus])
        return {wants.focus: rest} | folded
    return (_small if is_small(size) else _large if is_large(size) else _medium)(area, wants)


def _small(area: Region, wants: Wants) -> Regions:
    map_pane = next((pane for pane in LISTS if wants.lists[pane].map_height), None)
    map_width, _, map_height, *_ = wants.lists[map_pane] if map_pane else Want(0)
    kept = 0 if wants.focus == map_pane else map_height
    top, log = _cut_bottom(area, _small_log_height(area.height, wants, kept))
    width = max(min(SIDE_WIDTH, area.width * 2 // 5), area.width // 3)
    under_tracker = wants.rows + FRAME + map_height <= top.height and map_width <= top.width - width
    if map_pane == wants.side or (wants.focus != TRACKER and not under_tracker):
        map_pane = None
    if map_pane and not under_tracker:
        width = max(width, map_width)
    elif not map_pane and wants.focus == CARD:
        width = area.width
    elif not map_pane and wants.focus in LISTS:
        width = max(width + 2, wants.lists[wants.focus].width)
    left, right = _cut_right(top, min(width, area.width // 2 + 2))
    right, found = _fold(right, [p for p in (*LISTS, CARD) if p not in (wants.side, map_pane)])
    if map_pane and under_tracker:
        left, found[map_pane] = _cut_bottom(left, map_height)
    elif map_pane:
        right, found[map_pane] = _cut_bottom(right, map_height)
    return found | {TRACKER: left, wants.side: right, LOG: log}


def _small_log_height(height: int, wants: Wants, map_height: int) -> int:
    """Here the log has no bottom edge. It is tall if the tracker can spare the lines."""
    if height <= 2 * SHORT_LOG_HEIGHT:
        return 0
    if wants.focus == LOG:
        return height // 2 + 1
    spare = height - max(wants.rows, ROW_STEP) - FRAME - map_height
    usual = max(LOG_HEIGHT - 1, height // 3)
    reading_notes = wants.notes and not wants.fighting
    if map_height or reading_notes or wants.focus != TRACKER or spare < usual:
        usual = max(SHORT_LOG_HEIGHT, height // 5)
    # A long entry takes lines from the tracker, but never pushes a map away.
    return max(usual, min(wants.log_lines + 1, height // 2, spare if map_height else height))


def _medium(area: Region, wants: Wants) -> Regions:
    usual_log = area.height // 2 if wants.focus == LOG else max(LOG_HEIGHT, area.height // 4)
    log_height = max(usual_log, min(wants.log_lines + FRAME, area.height * 2 // 5))
    top, log = _cut_bottom(area, log_height)
    card_width = max(SIDE_WIDTH, area.width // 2 if wants.focus == CARD else area.width * 2 // 5)
    # A long entry in the log makes panes shorter, but moves none to another place.
    under_tracker, under_card = _medium_bands(
        wants, top.width - card_width, card_width, area.height - usual_log
    )
    folded = [pane for pane in LISTS if pane not in under_tracker + under_card]

    shared = under_tracker and under_card  # one band runs under both
    left, right = (top, top) if shared else _cut_right(top, card_width)
    left, found = _fold(left, folded)
    unused = left.height - wants.rows - FRAME  # by the tracker's rows
    least = max(SHORT_BAND_HEIGHT, min(BAND_HEIGHT, unused)) if log_height > usual_log else 0
    spare = max(least or _least_band(wants), left.height - _tracker_height(wants.rows))
    from_card = max(_least_band(wants), top.height * 2 // 5)
    band: Regions = {}
    if shared:
        panes = sorted(under_tracker + under_card)
        left, band = _band(left, panes, wants, min(spare, from_card), most=unused)
        left, right = _cut_right(left, card_width)
    elif under_tracker:
        left, band = _band(left, under_tracker, wants, spare)
    elif under_card:
        right, band = _band(right, under_card, wants, from_card)
    return found | band | {TRACKER: left, CARD: right, LOG: log}


def _medium_bands(wants: Wants, left: int, right: int, height: int) -> tuple[list[int], list[int]]:
    """The panes under the tracker and those under the card, given the width of each."""
    reading, waiting = wants.focus == LOG, _in_use(wants)
    under_tracker = _take(waiting, left, wants)
    folding = len(waiting) < len(LISTS) or wants.long_cards or reading or wants.focus == CARD
    if _tracker_height(wants.rows) + _least_band(wants) + folding > height:
        # The tracker needs the room, and gives it up only to a pane that fits nowhere else.
        too_wide = [pane for pane in under_tracker if wants.lists[pane].width > right]
        under_tracker = [] if reading else too_wide
    elif not (wants.long_cards or reading or wants.focus == CARD):
        under_tracker = under_tracker[:2]  # Three would cut their names short.
    waiting = [pane for pane in waiting if pane not in under_tracker]
    if wants.long_cards and CHASE not in waiting and wants.focus not in waiting:
        waiting = []
    under_card = [] if reading or wants.focus == CARD else _take(waiting, right, wants)
    if wants.focus in waiting and wants.focus not in under_card:
        under_card = [wants.focus]
    return under_tracker, under_card


def _large(area: Region, wants: Wants) -> Regions:
    """The tracker, mooks, chase and log are at the left; what the GM looks up is at the right."""
    left, right = area.split_vertical(_left_width(area.width))
    least_log = area.height // 2 if wants.focus == LOG else LOG_HEIGHT + 4
    tracker_height = _tracker_height(max(wants.rows, area.height // 4))
    spare = area.height - least_log - tracker_height
    waiting = _in_use(wants)
    in_play = [pane for pane in waiting if pane in (MOOKS, CHASE)]
    under_tracker = _take(in_play, left.width, wants) if spare >= BAND_HEIGHT else []
    waiting = [pane for pane in waiting if pane not in under_tracker]
    under_cards = [] if wants.focus in (CARD, TARGET, NOTES) else _take(waiting, right.width, wants)
    if wants.focus in waiting and wants.focus not in under_cards:
        under_cards = [wants.focus]

    band_height = min(spare, _band_height(under_tracker, wants)) if under_tracker else 0
    left, log = _cut_bottom(left, max(least_log, area.height - tracker_height - band_height))
    right, found = _fold(right, [pane for pane in LISTS if pane not in under_tracker + under_cards])
    if wants.notes and wants.long_cards and log.height - NOTES_HEIGHT >= least_log:
        found[NOTES], log = log.split_horizontal(NOTES_HEIGHT)  # Both cards get a whole column.
        wants = wants._replace(notes=False)
    if under_tracker:
        left, band = _band(left, under_tracker, wants, band_height)
        found |= band
    if under_cards:
        right, band = _band(right, under_cards, wants, area.height // 3)
        found |= band
    return found | _cards(right, wants) | {TRACKER: left, LOG: log}


def _left_width(width: int) -> int:
    """Half of a large window, or more if the cards can spare it for the log's arithmetic."""
    return max(width // 2, min(width - 2 * CARD_WIDTH, LOG_WIDTH))


def _cards(area: Region, wants: Wants) -> Regions:
    """Two cards side by side. The notes go under both, or under the target's if cards are long."""
    if not wants.notes:
        card, target = area.split_vertical(area.width // 2)
        return {CARD: card, TARGET: target}
    if wants.long_cards:
        card, target = area.split_vertical(area.width // 2)
        target, notes = _cut_bottom(target, area.height * 2 // 5)
    else:
        both, notes = _cut_bottom(area, area.height * 2 // 5)
        card, target = both.split_vertical(area.width // 2)
    return {CARD: card, TARGET: target, NOTES: notes}


def _tracker_height(rows: int) -> int:
    return max(2, -(-rows // ROW_STEP)) * ROW_STEP + FRAME


def _in_use(wants: Wants) -> list[int]:
    """The panes that have something to show, and the focused one, the most important first."""
    return [pane for pane in _BY_PRIORITY if wants.lists[pane].height or pane == wants.focus]


def _take(panes: Sequence[int], width: int, wants: Wants) -> list[int]:
    """As many of `panes` as fit side by side, in the order of their numbers."""
    taken = []
    for pane in panes:
        if (width := width - wants.lists[pane].width) >= 0:
            taken.append(pane)
    return sorted(taken)


def _least_band(wants: Wants) -> int:
    """A ladder is of no use without its ends."""
    return max(BAND_HEIGHT, min(wants.lists[CHASE].row_height, TALLEST_LADDER))


def _band_height(panes: list[int], wants: Wants) -> int:
    return max(BAND_HEIGHT, *(wants.lists[pane].height for pane in panes))


def _band(
    area: Region, panes: list[int], wants: Wants, spare: int, most: int | None = None
) -> tuple[Region, Regions]:
    """Puts `panes` side by side at the foot of `area`. Gives what is left above them too.

    With the focus, the band grows past `spare`, as far as `most`.
    """
    height = min(spare, _band_height(panes, wants))
    if wants.focus in panes:
        grown = min(wants.lists[wants.focus].height, area.height * 3 // 5)
        height = max(height, grown if most is None else min(grown, most))
    rest, band = _cut_bottom(area, height)
    extra = band.width - sum(wants.lists[pane].width for pane in panes)
    shares = {pane: 2 if pane == wants.focus else 1 for pane in panes}
    found = {}
    for pane in reversed(panes[1:]):
        width = wants.lists[pane].width + extra * shares[pane] // sum(shares.values())
        band, found[pane] = _cut_right(band, width)
    return rest, found | {panes[0]: band}


def _fold(area: Region, panes: Sequence[int]) -> tuple[Region, Regions]:
    """Names `panes` on the last lines of `area`. Gives what is left above them too."""
    if not panes:
        return area, {}
    across = max(1, min(len(panes), area.width // FOLDED_WIDTH))
    rest, lines = _cut_bottom(area, -(-len(panes) // across))
    width = min(area.width // across, FOLDED_WIDTH * 3 // 2)
    return rest, {
        pane: Region(lines.x + at % across * width, lines.y + at // across, width, 1)
        for at, pane in enumerate(panes[: across * lines.height])
    }


def _cut_bottom(area: Region, height: int) -> tuple[Region, Region]:
    return area.split_horizontal(max(0, area.height - height))


def _cut_right(area: Region, width: int) -> tuple[Region, Region]:
    return area.split_vertical(max(0, area.width - width))
