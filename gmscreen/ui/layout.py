"""Where the panes go: a pure function of the window's size and of what each pane wants.

The tracker and the card stand side by side over the log. In a large window the log is under the
tracker alone, and the card has the target's and the scene's notes with it. Panes 2 to 5 go on
shelves under the tracker, the card or both: first those in which something is going on, and the
rest where there is room to spare. A pane that gets none is folded: its region is one line high.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region, Size

from gmscreen.rules.views.lines import Line
from gmscreen.ui.cells import wrap_all

TRACKER, MOOKS, CHASE, HAZARDS, EVENTS, CARD, LOG, TARGET, NOTES = range(1, 10)
LISTS = (MOOKS, CHASE, HAZARDS, EVENTS)
_BY_PRIORITY = (CHASE, MOOKS, HAZARDS, EVENTS)

MEDIUM, LARGE = Size(80, 32), Size(170, 44)  # the least size of each kind of window
BARS = 5  # lines for the header, the prompt, its preview and the footer
FRAME = 2  # lines
FOLDED_WIDTH = 16
SHARED_WIDTH = 36  # what a pane keeps when it shares a shelf
CARD_WIDTH, LOG_WIDTH = 46, 120  # at which each reads well
CARD_HEIGHT = 12  # enough for the numbers and the odds
LEAST_HEIGHT, LEAST_CARD = 6, 4  # of the tracker or a list that scrolls; of a card
FOCUSED_HEIGHT = 8  # of a list, even if that hides rows of the tracker
ROW_STEP, WIDTH_STEP = 4, 6  # the tracker and the notes grow by this much at a time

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
    rows: int  # lines in the tracker
    lists: Mapping[int, Want]
    long_cards: bool = False  # someone here has a card that needs a whole column
    log_lines: int = 0  # of a result that the log should show whole
    notes: Sequence[Line] = ()  # the scene's
    reading: bool = False  # the notes come before old results and idle lists
    focus: int = TRACKER
    zoomed: bool = False
    consulted: int | None = None  # the list that the prompt takes a word from


def is_small(size: Size) -> bool:
    return size.width < MEDIUM.width or size.height < MEDIUM.height


def is_large(size: Size) -> bool:
    return size.width >= LARGE.width and size.height >= LARGE.height


def log_width(size: Size) -> int:
    """With its frame. A large window gives it half, or more if the cards can spare it."""
    most = max(size.width // 2, min(size.width - 2 * CARD_WIDTH, LOG_WIDTH))
    return most if is_large(size) else size.width


def arrange(size: Size, wants: Wants) -> Regions:
    """The region of each pane, between the header and the prompt. No two overlap."""
    area = Region(0, 0, size.width, max(0, size.height - BARS))
    if wants.zoomed:
        rest, folded = _fold(area, [pane for pane in range(1, LOG + 1) if pane != wants.focus])
        return {wants.focus: rest} | folded
    plan = _Plan(size, area.height, wants)
    plan.share_out()
    found = plan.regions(area)
    pane = wants.consulted if plan.small and wants.focus != CARD else None
    if pane and pane in found and found[pane].height == 1:
        found[pane], found[CARD] = found[CARD], found[pane]
    return found


@dataclass
class _Shelf:
    under: tuple[int, ...]  # TRACKER, CARD or both
    panes: list[int]
    height: int = 0


class _Plan:
    """Shares out the lines of two columns, which go by the panes at their heads."""

    def __init__(self, size: Size, height: int, wants: Wants) -> None:
        self.wants, self.height = wants, height
        self.small, self.large = is_small(size), is_large(size)
        self.across = (TRACKER,) if self.large else (TRACKER, CARD)  # as the log goes
        self.track = wants.lists[CHASE].row_height if wants.lists[CHASE].busy else 0
        self.shelves: list[_Shelf] = []
        self.log, self.usual_log = self._log_heights()
        card = size.width - log_width(size) if self.large else self._card_width(size.width)
        self.widths = {TRACKER: size.width - card, CARD: card}
        self.folds_under = self._place_for_folds()
        # The lines that each column has yet to give, and those that its head would keep.
        self.free = {it: height - (self.log if it in self.across else 0) for it in self.widths}
        self._take(self.folds_under, _fold_height(self._width_under(self.folds_under), len(LISTS)))
        self.kept = {TRACKER: max(wants.rows, ROW_STEP) + FRAME, CARD: self._card_height(card)}

    def _place_for_folds(self) -> tuple[int, ...]:
        """In a small window, their names take no line that the tracker needs."""
        wants, chase = self.wants, self.wants.lists[CHASE]
        spare = self.height - self.log - wants.rows - FRAME - (chase.map_height or self.track)
        if not self.small or (wants.reading and spare > 1 and not chase.map_height):
            return (TRACKER,)
        return self.across if spare > 0 else (CARD,)

    def _width_under(self, columns: Sequence[int]) -> int:
        return sum(self.widths[it] for it in columns)

    def _log_heights(self) -> tuple[int, int]:
        """The least, and the usual. In a small window the log has no bottom edge."""
        if self.height <= LEAST_HEIGHT + FRAME:
            return 0, 0
        if self.wants.focus == LOG:
            return self.height // 2 + 1, 0
        if self.small:
            usual = max(7, self.height // 3) if self.wants.focus == TRACKER else 0
            return 1 if self.wants.reading and self.wants.log_lines < 2 else 4, usual
        return (10, 14) if self.large else (6, max(8, self.height // 4))

    def _card_width(self, width: int) -> int:
        """Notes that are being read widen it until they fit."""
        wants, usual = self.wants, width // 2 + 2 if self.wants.focus == CARD else width * 2 // 5
        if not wants.reading:
            return usual
        maps = (want.width for want in wants.lists.values() if want.map_height)
        most = max(usual, width - max([2 * FOLDED_WIDTH if self.small else CARD_WIDTH, *maps]))
        room = self.height - max(self.log, self.usual_log) - self.track
        fitting = (it for it in range(usual, most, WIDTH_STEP) if self._notes_height(it) <= room)
        return next(fitting, most)

    def _notes_height(self, width: int) -> int:
        notes = self.wants.notes
        return len(wrap_all(notes, width - 2 * FRAME)) + FRAME if notes else 0

    def _card_height(self, width: int) -> int:
        wants = self.wants
        if wants.focus in (CARD, TARGET, NOTES):
            return self.height
        if self.large:
            return self._notes_height(width) + CARD_HEIGHT * (3 if wants.long_cards else 2)
        if wants.reading:
            return max(CARD_HEIGHT, self._notes_height(width))
        return self.height if wants.long_cards else CARD_HEIGHT

    def share_out(self) -> None:
        """To each in its order of need."""
        wants = self.wants
        self._place_busy()
        # From here on, the tracker keeps room for its next few rows.
        self.kept[TRACKER] = _tracker_height(max(wants.rows, CARD_HEIGHT if self.large else 0))
        is_crowded = self.small and any(CARD in shelf.under for shelf in self.shelves)
        beside = self.across if wants.reading or is_crowded else (TRACKER,)
        self._grow_log(min(self.usual_log - self.log, self._spare(beside)))
        if wants.focus in LISTS:
            self._place_focused(wants.focus)
        result = min(wants.log_lines + FRAME - self.small, self.height // 2)
        if wants.log_lines > 1:  # Even a folded log shows one line.
            self._grow_log(min(result - self.log, self._most(self.across)))
        if not self.small:
            self._place_idle()

    def _place_busy(self) -> None:
        for pane in _BY_PRIORITY:
            want = self.wants.lists[pane]
            if want.map_height or (want.busy and pane == CHASE):
                self._insist(pane, want.map_height or want.row_height)
            elif want.busy and not (pane == MOOKS and self.wants.reading):
                self._shelve(pane, want.row_height)

    def _place_focused(self, pane: int) -> None:
        """It grows at the card's cost, but takes little from the tracker."""
        if not self._shelf_of(pane):
            self._insist(pane, self.height if self.small else LEAST_HEIGHT)
        if shelf := self._shelf_of(pane):
            wanted = min(self.wants.lists[pane].height, self.height // 2 + 4) - shelf.height
            if shelf.under != (CARD,) and pane != CHASE:
                wanted = min(wanted, max(self._spare(shelf.under), FOCUSED_HEIGHT - shelf.height))
            self._grow(shelf, min(wanted, self._most(shelf.under)))

    def _place_idle(self) -> None:
        """Then every shelf takes what is left, to show more of its lists."""
        lists = self.wants.lists
        self.kept[CARD] += 0 if self.large or self.wants.reading else ROW_STEP
        for pane in _BY_PRIORITY:
            if lists[pane].height and not self._shelf_of(pane):
                self._shelve(pane, min(lists[pane].height, LEAST_HEIGHT))
        for shelf in self.shelves:
            wanted = min(max(lists[pane].height for pane in shelf.panes), self.height // 3 + 2)
            self._grow(shelf, min(wanted - shelf.height, self._spare(shelf.under)))

    def _shelf_of(self, pane: int) -> _Shelf | None:
        return next((shelf for shelf in self.shelves if pane in shelf.panes), None)

    def _spare(self, columns: Sequence[int]) -> int:
        """The lines that can be taken without hiding anything."""
        return max(0, min(self.free[it] - self.kept[it] for it in columns))

    def _most(self, columns: Sequence[int]) -> int:
        """The lines that can be taken at all."""
        least = {TRACKER: LEAST_HEIGHT, CARD: LEAST_CARD}
        return max(0, min(self.free[it] - least[it] for it in columns))

    def _take(self, columns: Sequence[int], lines: int) -> int:
        for column in columns:
            self.free[column] -= max(0, lines)
        return max(0, lines)

    def _grow(self, shelf: _Shelf, lines: int) -> None:
        shelf.height += self._take(shelf.under, lines)

    def _grow_log(self, lines: int) -> None:
        self.log += self._take(self.across, lines)

    def _width_of(self, pane: int) -> int:
        """A chase's track is the last thing to be cut."""
        want = self.wants.lists[pane]
        most = LOG_WIDTH if pane == CHASE else CARD_WIDTH if self.large else SHARED_WIDTH
        return max(want.width, min(want.full_width, most))

    def _places_for(self, pane: int) -> Iterator[_Shelf]:
        """The best first. What the GM looks up goes at the right, if the window is large."""
        columns = [CARD, TRACKER] if self.large and pane in (HAZARDS, EVENTS) else [TRACKER, CARD]
        if pane == CHASE or not (self.large or self.wants.lists[pane].busy):
            columns.remove(CARD)
        for column in columns:
            there = (shelf for shelf in self.shelves if shelf.under == (column,))
            yield from [shelf for shelf in there if not (self.track and CHASE in shelf.panes)]
            yield _Shelf((column,), [])

    def _shelve(self, pane: int, height: int) -> bool:
        """Beside another pane, or on a new shelf. Whether there was room to spare."""
        for shelf in self._places_for(pane):
            fits = sum(map(self._width_of, (*shelf.panes, pane))) <= self._width_under(shelf.under)
            if fits and height - shelf.height <= self._spare(shelf.under):
                self._put(pane, shelf, height)
                return True
        return False

    def _put(self, pane: int, shelf: _Shelf, height: int) -> None:
        self.shelves += [] if shelf.panes else [shelf]
        shelf.panes.append(pane)
        self._grow(shelf, height - shelf.height)

    def _insist(self, pane: int, height: int) -> None:
        """With no room to spare, a chase goes across the window. Any other crowds the card."""
        want = self.wants.lists[pane]
        if self._shelve(pane, height):
            return
        if pane == CHASE and want.busy and not want.map_height:
            self._put(pane, _Shelf(self.across, []), min(height, self._most(self.across)))
            return
        for shelf in [it for it in self.shelves if it.under == (CARD,)]:
            if self.small or self._most((CARD,)) < height:
                self.free[CARD] += shelf.height
                self.shelves.remove(shelf)
        left = [it.panes for it in self.shelves if it.under == (TRACKER,)]
        needed = max([SHARED_WIDTH, *(sum(map(self._width_of, it)) for it in left)])
        width = max(want.width, min(want.full_width, CARD_WIDTH))
        wider = min(width - self.widths[CARD], self.widths[TRACKER] - needed)
        self.widths[CARD] += max(0, wider)
        self.widths[TRACKER] -= max(0, wider)
        whole = self.small and pane == self.wants.focus  # The card folds.
        self._put(
            pane, _Shelf((CARD,), []), self.height if whole else min(height, self._most((CARD,)))
        )

    def regions(self, area: Region) -> Regions:
        wants, found = self.wants, Regions()
        top, cards = _cut_right(area, self.widths[CARD] if self.large else 0)
        if self.large:
            self._grow_log(self._spare((TRACKER,)))
        top, found[LOG] = _cut_bottom(top, self.log)
        folded = [pane for pane in LISTS if not self._shelf_of(pane)]
        folded += [CARD] if self.free[CARD] <= FRAME and wants.focus in LISTS else []

        def fill(area: Region, under: tuple[int, ...]) -> Region:
            area, names = _fold(area, folded if under == self.folds_under else ())
            found.update(names)
            return self._stack(area, under, found)

        top = fill(top, (TRACKER, CARD))
        tracker, cards = (top, cards) if self.large else _cut_right(top, self.widths[CARD])
        heads = {TRACKER: fill(tracker, (TRACKER,)), CARD: fill(cards, (CARD,))}
        return heads | found | (self._cards(heads[CARD]) if self.large else {})

    def _stack(self, area: Region, under: tuple[int, ...], found: Regions) -> Region:
        """Puts shelves at the foot of `area`, and gives what is left above them."""
        own = [shelf for shelf in self.shelves if shelf.under == under]
        for shelf in sorted(own, key=lambda shelf: -min(shelf.panes)):
            area, band = _cut_bottom(area, shelf.height)
            first, *rest = panes = sorted(shelf.panes)
            for pane in reversed(rest):
                extra = band.width - sum(map(self._width_of, panes))
                band, found[pane] = _cut_right(band, self._width_of(pane) + extra // len(panes))
                panes.remove(pane)
            found[first] = band
        return area

    def _cards(self, area: Region) -> Regions:
        """Two cards side by side, over the notes."""
        wants = self.wants
        most = (
            area.height - CARD_HEIGHT if wants.reading or wants.focus == NOTES else area.height // 3
        )
        both, notes = _cut_bottom(area, min(self._notes_height(area.width), most))
        card, target = both.split_vertical(area.width // 2)
        return {CARD: card, TARGET: target} | ({NOTES: notes} if notes.height > FRAME else {})


def _tracker_height(rows: int) -> int:
    return max(2, -(-rows // ROW_STEP)) * ROW_STEP + FRAME


def _fold_height(width: int, panes: int) -> int:
    return -(-panes // max(1, width // FOLDED_WIDTH))


def _fold(area: Region, panes: Sequence[int]) -> tuple[Region, Regions]:
    """Names `panes` on the last lines of `area`. Gives what is left above them too."""
    across = max(1, min(len(panes), area.width // FOLDED_WIDTH))
    rest, lines = _cut_bottom(area, _fold_height(area.width, len(panes)))
    width = min(area.width // across, FOLDED_WIDTH * 3 // 2)
    return rest, {
        pane: Region(lines.x + at % across * width, lines.y + at // across, width, 1)
        for at, pane in enumerate(panes[: across * lines.height])
    }


def _cut_bottom(area: Region, height: int) -> tuple[Region, Region]:
    return area.split_horizontal(max(0, area.height - height))


def _cut_right(area: Region, width: int) -> tuple[Region, Region]:
    return area.split_vertical(max(0, area.width - width))
