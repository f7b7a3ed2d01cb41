"""The tables in a Markdown page that are neither pipe tables nor lists to a Markdown parser."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gmscreen.importers import table_hints
from gmscreen.importers.aligned_columns import aligned_in
from gmscreen.importers.grids import Grid
from gmscreen.importers.markup import QUOTE_MARKS, from_markdown, result_from_markdown
from gmscreen.importers.numbered_lines import BULLET, Run, runs_in
from gmscreen.importers.rolls import USUAL_SIDES, dice_named, ends, fits, numbered, unbroken
from gmscreen.importers.tables import Draft
from gmscreen.text import one_line

_FENCE = re.compile(r"\s*(`{3,}|~{3,})\s*(\S*)")
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_LIST_ITEM = re.compile(r"\s*(\d+)[.)]\s")
_INTRO = 8  # the lines above a table that may name its die


class LooseTable(NamedTuple):
    line: int
    end: int
    table: Draft | Grid


class LooseTables(NamedTuple):
    page: str  # with blank lines where they were
    found: deque[LooseTable]  # in order
    steps: set[int]  # the lines of numbered steps, which may be parted by prose


def loose_tables_in(page: str, title: str) -> LooseTables:
    source, found, steps = page.split("\n"), list[LooseTable](), set[int]()
    lines = list(_outside_code(source))

    def take(start: int, end: int, table: Draft | Grid) -> None:
        found.append(LooseTable(start + 1, end, table))
        source[start:end] = lines[start:end] = [""] * (end - start)

    for start, end, grid in list(aligned_in(lines)):
        take(start, end, [[_plain(cell) for cell in row] for row in grid])
    for run in list(runs_in(lines, _plain)):
        if _parses_as_a_list(run, lines):
            continue
        if _is_rolled(run, lines):
            take(run.start, run.end, run.draft())
        elif len(run.rows) > 2:
            steps.update(at + 1 for at in run.starts)
    found += (LooseTable(at, at, draft) for at, draft in _heading_rows(lines, title))
    return LooseTables("\n".join(source), deque(sorted(found, key=lambda it: it.line)), steps)


def _plain(line: str) -> str:
    return re.sub(r"(^| )\^[\w-]+$", "", one_line(result_from_markdown(line)))


def _outside_code(source: Sequence[str]) -> Iterator[str]:
    closing = ""
    for line in (QUOTE_MARKS.sub("", each) for each in source):
        fence = _FENCE.match(line)
        if fence and not closing:
            closing = fence[1] + ("ad" if fence[2].startswith("ad-") else "")
        elif fence and not fence[2] and len(fence[1]) >= len(closing.removesuffix("ad")):
            closing = ""
        yield line if fence or not closing or closing.endswith("ad") else ""


def _parses_as_a_list(run: Run, lines: Sequence[str]) -> bool:
    items = [_LIST_ITEM.match(lines[at]) for at in run.starts]
    opens = items[0] and (items[0][1] == "1" or not run.start or not lines[run.start - 1].strip())
    margin = [
        at for at in run.more if at < run.starts[-1] and not lines[at].startswith(("  ", "\t"))
    ]
    broken = any(BULLET.match(lines[at]) or not lines[at - 1].strip() for at in margin)
    return bool(opens) and all(items) and not broken and not run.side_by_side


def _is_rolled(run: Run, lines: Sequence[str]) -> bool:
    spans, intro = run.draft().spans, _intro(lines, run.start)
    if any(fits(die, spans) for die in dice_named(intro)):
        return True
    if len(spans) < 3 or not unbroken(spans):
        return len(spans) > 2 and run.marked and run.ranged
    if run.ranged or run.end - run.start == len(spans):
        return True
    steps = table_hints.names_steps(intro) or table_hints.are_instructions([t for _, t in run.rows])
    prose = any(not lines[at - 1].strip() and not BULLET.match(lines[at]) for at in run.more)
    return not steps and not prose and (ends(spans)[1] in USUAL_SIDES or len(spans) > 12)


def _intro(lines: Sequence[str], start: int) -> str:
    above = [line for line in lines[max(0, start - 2 * _INTRO) : start] if line.strip()][-_INTRO:]
    heading = max((at for at, line in enumerate(above) if _HEADING.match(line)), default=0)
    return from_markdown(" ".join(above[heading:]))


def _heading_rows(lines: Sequence[str], title: str) -> Iterator[tuple[int, Draft]]:
    """A heading for each row, with the rest of the result below it. A die must be named."""
    headings = [
        (at, len(it[1]), it[2]) for at, line in enumerate(lines) if (it := _HEADING.match(line))
    ]
    for level in sorted({level for _, level, _ in headings}):
        draft, start = Draft([]), 0
        outline = [*(each for each in headings if each[1] <= level), *[(len(lines), 0, "")] * 2]
        for (at, own, text), (end, _, _) in pairwise(outline):
            row = numbered([_plain(text)]) if own == level else None
            if draft.rows and (not row or row[0][0] <= draft.spans[0]):
                dice = dice_named(f"{title} {_intro(lines, start)}")
                ranged = any(low < high for low, high in draft.spans) and unbroken(draft.spans)
                if len(draft.rows) > 1 and (ranged or any(fits(die, draft.spans) for die in dice)):
                    yield start, draft
                draft = Draft([])
            if row:
                start = start if draft.rows else at
                draft.rows.append((row[0][0], _with_body(row[0][1], lines[at + 1 : end])))


def _with_body(heading: str, lines: Sequence[str]) -> str:
    text = ""
    for line in lines:
        bullet = BULLET.match(line) or re.match(r"#+ ", line)
        if (words := _plain(line[bullet.end() if bullet else 0 :])).strip("-_*|: "):
            text += f"{';' if bullet and text[-1:].isalnum() else ''} {words}"
    return f"{heading}{':' if heading[-1].isalnum() else ''}{text}" if text else heading
