"""Finds runs of lines that start with rolls, however the rows are wrapped or spaced."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gmscreen.content.tables import RollRange
from gmscreen.importers.line_wrapping import run_on
from gmscreen.importers.rolls import DICE, NUMBERED, ROLL, range_of, unbroken
from gmscreen.importers.tables import Draft
from gmscreen.text import clean

BULLET = re.compile(r"\s*[-*+•] +")
_MAY_START = re.compile(r"\s*(?:[*_]|<\w+>)*[0-9]")
_ROLL_ALONE = re.compile(rf"({ROLL})([.):]?)()")
_ENDS_RUN = re.compile(r"#{1,6} |\s*(?:\||```)")
_FINISHED = re.compile(r"""[.!?]["”’)]?$""")
_FIRST_ROLLS = (0, 1, 2, 3, 4, 11, 111)
_LONGEST_ROW, _AHEAD = 40, 12  # lines
_LONGEST_HEAD, _FULL_LINE = 70, 30  # characters
_FULL_SHARE = 0.85  # of the widest line. Letters differ in width
_WIDEST_GAP = 20  # rolls


class _Start(NamedTuple):
    span: RollRange
    mark: str  # between the roll and the result
    text: str


@dataclass
class Run:
    rows: list[tuple[RollRange, str]] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)  # the line of each row
    more: list[int] = field(default_factory=list)  # the lines that continue a row
    marked: bool = False  # its rolls have a stop or a colon after them
    side_by_side: bool = False

    @property
    def start(self) -> int:
        return self.starts[0]

    @property
    def end(self) -> int:
        return max(self.starts[-1], *self.more[-1:], 0) + 1

    @property
    def ranged(self) -> bool:
        return any(low < high for (low, high), _ in self.rows)

    def draft(self) -> Draft:
        return Draft(list(self.rows))


def runs_in(lines: Sequence[str], plain: Callable[[str], str]) -> Iterator[Run]:
    """`plain` takes the markup out of a line."""
    finder, at = _Finder(lines, plain), 0
    while at < len(lines):
        start = finder.starts.get(at)
        opens = start and max(0, start.span[0]) in _FIRST_ROLLS
        if opens and len((run := finder.run_from(at)).rows) > 1:
            yield run
            at = run.end
        else:
            at += 1


def is_head(line: str) -> bool:
    """Such as `d6 Rumour`."""
    names_roll = DICE.match(line) or re.match(r"(?i)roll\b(?! an? )", line)
    return bool(names_roll) and len(line) < _LONGEST_HEAD and line[-1] != "."


def _runs_on(line: str) -> bool:
    """Whether the line is full, and stops in the middle of a sentence."""
    return len(line) > _FULL_LINE and not _FINISHED.search(line)


class _Finder:
    def __init__(self, lines: Sequence[str], plain: Callable[[str], str]) -> None:
        self.lines, self.plain = lines, plain
        numeric = (at for at, line in enumerate(lines) if _MAY_START.match(clean(line[:40])))
        self.starts = {at: start for at in numeric if (start := _start(plain(lines[at])))}

    def run_from(self, first: int) -> Run:
        opening = self.starts[first]
        run = Run([(opening.span, opening.text)], [first], marked=bool(opening.mark))
        # A table that goes over a page has its head again.
        heads = {line.strip() for line in self.lines[max(0, first - 2) : first]}
        waiting: list[int] = []
        for at in range(first + 1, len(self.lines)):
            if _ENDS_RUN.match(self.lines[at]) or len(waiting) > _LONGEST_ROW:
                break
            start = None if self._is_indented(at, run) else self.starts.get(at)
            starts_over = start and start.span[0] <= max(1, opening.span[0])
            if start and self._is_row(run, at):
                self._continue(run, [it for it in waiting if self.lines[it].strip() not in heads])
                run.rows.append((start.span, start.text))
                run.starts.append(at)
                waiting = []
            elif start and starts_over and (self._stands_out(run, at) or start.text[:1].isupper()):
                break
            else:
                waiting.append(at)
        self._continue(run, list(self._tail(run, waiting)))
        _split_columns(run)
        return run

    def _is_indented(self, at: int, run: Run) -> bool:
        own, first = (self.lines[each].expandtabs(4) for each in (at, run.start))
        return len(own) - len(own.lstrip()) > len(first) - len(first.lstrip()) + 1

    def _is_row(self, run: Run, at: int) -> bool:
        start, last = self.starts[at], run.rows[-1][0]
        coming = [self.starts[n].span[0] for n in range(at + 1, at + _AHEAD) if n in self.starts]
        tenth = start.span == (0, 0) and last[1] in (9, 99)
        if not tenth and not (start.span > last and unbroken([last, start.span])):
            # The table may have a gap or an overlap, unless the right row is still to come.
            near = last[0] < start.span[0] <= last[1] + _WIDEST_GAP
            return near and self._stands_out(run, at) and last[1] + 1 not in coming
        if self._stands_out(run, at):
            return True
        # It may be a wrapped line that happens to start with the next number.
        if run.marked and start.text[:1].islower():
            return False
        if coming and coming[0] in (start.span[0], start.span[1] + 1):
            return coming[0] != start.span[0]
        unlike = start.text[:1].islower() and all(it[:1].isupper() for _, it in run.rows[-_AHEAD:])
        return not (unlike and _runs_on(self.lines[at - 1].strip()))

    def _stands_out(self, run: Run, at: int) -> bool:
        """Whether it looks like a row in itself."""
        start, above = self.starts[at], self.lines[at - 1].strip()
        if not start.text:
            return not self.starts[run.start].text
        if run.marked:
            return bool(start.mark)
        unwrapped = at - 1 in self.starts and not run.more
        after_a_row = unwrapped or not above or _FINISHED.search(above) or is_head(above)
        return bool(after_a_row) and not start.text[0].islower()

    def _continue(self, run: Run, more: list[int]) -> None:
        span, text = run.rows[-1]
        for at in more:
            bullet = BULLET.match(self.lines[at])
            if words := self.plain(self.lines[at][bullet.end() if bullet else 0 :]):
                text = run_on(text + (";" if bullet and text[-1:].isalnum() else ""), words)
                run.more.append(at)
        run.rows[-1] = span, text

    def _tail(self, run: Run, waiting: list[int]) -> Iterator[int]:
        """The lines after the last row's own that still belong to it."""
        above = run.rows[-1][1]
        for at in waiting:
            line = self.lines[at].strip()
            if above and (not line or self._opens_another(at) or not self._belongs(run, at)):
                return
            above = line or above
            yield at

    def _belongs(self, run: Run, at: int) -> bool:
        above, line = (each.strip() for each in self.lines[at - 1 : at + 1])
        if (
            BULLET.match(line)
            or self._is_indented(at, run)
            or line[0].islower()
            or above[-1:] == ","
        ):
            return True
        recent = (*run.starts[-_AHEAD:], *run.more[-_AHEAD:])
        full = _FULL_SHARE * max(len(self.lines[each].strip()) for each in recent)
        short = len(line) < full and not _FINISHED.search(line)
        heading = short and (
            _FINISHED.search(above) or (line.istitle() and above[-1:].isalpha() and " " in line)
        )
        wraps = run.more or (_runs_on(above) and _FINISHED.search(line))
        return len(above) + len(line.split()[0]) > full and bool(wraps) and not heading

    def _opens_another(self, at: int) -> bool:
        """Whether the line is the head of the next table, or the title above that."""
        line, below = (each.strip() for each in (*self.lines[at : at + 2], "")[:2])
        title = not line[0].islower() and not _FINISHED.search(line)
        headed = title and is_head(below) and at + 2 in self.starts
        return headed or (is_head(line) and at + 1 in self.starts)


def _start(line: str) -> _Start | None:
    found = _ROLL_ALONE.fullmatch(line) or NUMBERED.fullmatch(line)
    span = range_of(found[1]) if found else None
    return _Start(span, found[2].strip(), found[3]) if found and span else None


def _split_columns(run: Run) -> None:
    """In `1 Ash 3 Oak` over `2 Elm 4 Yew`, the later rows stand beside the first."""
    column = list(range(len(run.rows)))
    while len(column) > 1:
        due, cuts = run.rows[-1][0][1] + 1, []
        for at in column:
            found = (it for it in re.finditer(rf"\s({ROLL})[.):]?\s+", run.rows[at][1]))
            cut = next((it for it in found if (range_of(it[1]) or (0, 0))[0] == due), None)
            if not cut or not (span := range_of(cut[1])):
                break
            cuts.append((at, cut, span))
            due = span[1] + 1
        if len(cuts) < max(2, len(column) - 2):
            return
        column, run.side_by_side = [], True
        for at, cut, span in cuts:
            run.rows[at] = run.rows[at][0], cut.string[: cut.start()]
            column.append(len(run.rows))
            run.rows.append((span, cut.string[cut.end() :]))
