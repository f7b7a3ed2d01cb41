"""CSV and TSV as spreadsheets save them, and plain text with a result a line."""

import csv
import io
import re
from collections import Counter

from gmscreen.errors import Refusal
from gmscreen.importers import grids, table_hints
from gmscreen.importers.grids import Grid
from gmscreen.importers.result import ImportResult
from gmscreen.importers.rolls import DICE, dice_named, numbered, range_of, unbroken
from gmscreen.importers.tables import Draft, add_table, die_for, in_order
from gmscreen.text import one_line, slug, words

MOST_COLUMNS = 1000
_DELIMITERS = "\t;,|"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ENDS = (("min", "max"), ("low", "high"), ("from", "to"), ("start", "end"))
_HEADS = {
    *("result", "name", "description", "text", "entry", "item", "event", "encounter", "effect"),
    *("outcome", "note", "title", "detail", "value", "option", "type", "weight"),
}


def cells_of(text: str) -> Grid:
    """The rows, split at whichever delimiter gives the most regular table."""
    if declared := re.match(r'"?sep=(.)"?[\t;,]*\n', text, re.I):
        return _split(text[declared.end() :], declared[1])
    sample = text[:20_000]
    best = max(_DELIMITERS, key=lambda each: _regularity(_split(sample, each, strict=False)))
    return _split(text, best)


def _split(text: str, delimiter: str, *, strict: bool = True) -> Grid:
    if delimiter not in _DELIMITERS:
        raise Refusal(f"its columns are split by {delimiter!r}, not by commas, semicolons or tabs")
    csv.field_size_limit(max(len(text) + 1, csv.field_size_limit()))
    # The added last line goes missing if a quote is never closed.
    lines = io.StringIO(f"{text}\n\n.")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, line, start = [], 0, 0
    for row in reader:
        rows.append([one_line(cell) for cell in row])
        start, line = line + 1, reader.line_num
    if strict and rows[-1] != ["."]:
        raise Refusal(f"a quote on line {start} is never closed")
    if strict and any(any(row[MOST_COLUMNS:]) for row in rows):
        raise Refusal(f"it has more than the limit of {MOST_COLUMNS:,} columns")
    return [row for row in rows[:-1] if any(row)]


def _regularity(grid: Grid) -> tuple[int, int]:
    widths = Counter(len(row) for row in grid if len(row) > 1)
    rolled = sum(len(row) > 1 and bool(range_of(row[0])) for row in grid)
    return max(rolled, *widths.values(), 0), rolled


def has_rolls(grid: Grid) -> bool:
    """Whether most rows start with a roll, so that plain text can be read as a spreadsheet."""
    return sum(len(row) > 1 and bool(range_of(row[0])) for row in grid) * 2 > len(grid)


def read_sheet(imported: ImportResult, grid: Grid) -> None:
    imported.format, grid = "spreadsheet", _one_roll_column(grids.rectangular(grid))
    undated = _restore_dated_ranges(grid)
    drafts = grids.drafts_in(grid)
    if drafts and table_hints.is_reference(drafts[0].roll_head):
        raise Refusal(f"its rows go by {drafts[0].roll_head}, not by a die")
    drafts = [
        each
        for each in drafts
        if each.die or die_for(each) or table_hints.names_roll(each.roll_head)
    ]
    nearby = dice_named(
        " ".join([imported.title, *(row[0] for row in grid[:3] if not any(row[1:]))])
    )
    for draft in drafts:
        if undated:
            draft.remarks.append(f"the spreadsheet had made dates of ranges, such as {undated}")
        title = f"{imported.title}: {draft.head}".strip(": ") if len(drafts) > 1 else imported.title
        add_table(imported, title, draft, die_for(draft, nearby))
    if not drafts and grid:
        _read_unrolled(imported, grid)


def _one_roll_column(grid: Grid) -> Grid:
    """Columns for the lowest and highest roll become one."""
    for at, row in enumerate(grid[:10]):
        if tuple(slug(cell).replace("roll", "").strip("-") for cell in row[:2]) in _ENDS:
            body = [["-".join(filter(None, each[:2])), *each[2:]] for each in grid[at + 1 :]]
            return [["roll", *row[2:]], *body]
    return grid


def _restore_dated_ranges(grid: Grid) -> str:
    """Turns `3-Jan` back into `1-3`, in place. Returns one such date, for a remark."""
    dates = [(row, span) for row in grid if (span := _date_as_range(row[0]))]
    rolls = [span for row in grid if (span := range_of(row[0]))]
    if not dates or not unbroken([*rolls, *(span for _, span in dates)]):
        return ""
    example = dates[0][0][0]
    for row, (low, high) in dates:
        row[0] = f"{low}-{high}"
    return example


def _date_as_range(cell: str) -> tuple[int, int] | None:
    parts = re.split("[-/. ]+", cell.lower()) if len(cell) < 12 else []
    if not any(part in _MONTHS or len(part) == 4 for part in parts):
        return None
    parts = [str(_MONTHS.index(p) + 1) if p in _MONTHS else p for p in parts if len(p) != 4]
    if len(parts) != 2 or not all(re.fullmatch("[0-9]+", part) for part in parts):
        return None
    return min(map(int, parts)), max(map(int, parts))


def _read_unrolled(imported: ImportResult, grid: Grid) -> None:
    """No die column: each row is as likely as the next, unless it has a weight."""
    if sum(any(row[1:]) for row in grid) * 2 <= len(grid):
        return _read_results(imported, [", ".join(filter(None, row)) for row in grid])
    at = next((at for at, row in enumerate(grid[:10]) if _is_head(row, imported.title)), -1)
    if any(any(row[1:]) for row in grid[: max(0, at)]):
        at = -1
    heads, body = grid[at] if at >= 0 else [""] * len(grid[0]), grid[at + 1 :]
    keys = [slug(head) for head in heads]
    if len(keys) == 2 and "weight" in keys:
        weight = keys.index("weight")
        if all(re.fullmatch("[1-9][0-9]{0,3}", row[weight]) for row in body):
            rows, top = [], 0
            for row in body:
                rows.append(((top + 1, top := top + int(row[weight])), row[1 - weight]))
            return add_table(imported, imported.title, Draft(rows))
    return add_table(
        imported, imported.title, Draft(in_order([grids.joined(row, heads) for row in body]))
    )


def _is_head(cells: list[str], title: str) -> bool:
    known = _HEADS | {word.removesuffix("s") for word in (slug(title), *words(title)[-1:])}
    found = [
        slug(cell).removesuffix("s") in known or DICE.fullmatch(cell) for cell in cells if cell
    ]
    return any(found) and len(found) >= min(2, len(cells))


def read_lines(imported: ImportResult, text: str) -> None:
    imported.format = "plain text"
    lines = [line for line in map(one_line, text.split("\n")) if line]
    if all(re.match("[-*•] ", line) for line in lines[1:]) and len(lines) > 1:
        lines = [re.sub("^[-*•] ", "", line) for line in lines]
    _read_results(imported, lines)


def _read_results(imported: ImportResult, lines: list[str]) -> None:
    for skipped in range(3):  # A title or a head may stand above numbered lines.
        rows = numbered(lines[skipped:]) or []
        draft = Draft(rows)
        if len(rows) > max(1, 2 * skipped) and unbroken(draft.spans) and die_for(draft):
            nearby = dice_named(" ".join([imported.title, *lines[:skipped]]))
            return add_table(imported, imported.title, draft, die_for(draft, nearby))
    heads = [
        at for at, line in enumerate(lines[:3]) if _is_title(line, at, imported.title, len(lines))
    ]
    start = heads[-1] + 1 if heads and len(lines) > heads[-1] + 1 else 0
    for line in lines[:start]:
        imported.skip(f"the line {line!r}", "it reads as a title")
    return add_table(imported, imported.title, Draft(in_order(lines[start:])))


def _is_title(line: str, at: int, title: str, count: int) -> bool:
    if at:
        return slug(line).removesuffix("s") in ("result", "name", "text", "description")
    sized = f"d{count - 1}" in dice_named(line) and count - 1 not in (3, 5, 7, 9, 11, 19, 99)
    return _is_head([line], title) or line.startswith("# ") or line.endswith(":") or sized
