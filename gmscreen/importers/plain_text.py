"""Tables in plain text: rows that start with rolls, named lists, or else a result a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gmscreen.importers import grids, table_hints
from gmscreen.importers.aligned_columns import aligned_in
from gmscreen.importers.markup import from_cell
from gmscreen.importers.named_lists import read_named_lists
from gmscreen.importers.numbered_lines import Run, is_head, runs_in
from gmscreen.importers.result import ImportResult, NothingFound
from gmscreen.importers.rolls import DICE, NUMBERED, dice_named, fits, range_of, runs, unbroken
from gmscreen.importers.tables import Draft, add_table, die_for, in_order
from gmscreen.text import listing, one_line, slug

_INTRO = 6  # the lines above a table that may give its title and its die
_FULL_LINE, _PARAGRAPH = 45, 90  # characters
_LONGEST_TITLE, _LONGEST_LOOSE_TITLE = 60, 4  # characters; words, unless they have capitals
_CODE = re.compile(r"[{;>]$|^[}<]|^[\w.-]+ ?= ?\S|^\[[\w.]+\]$")
_FIELD = re.compile(
    r"(?i)(?:AC|HP|HD|STR|DEX|CON|WIS|CHA|Armou?r Class|Hit Points|Speed|Challenge)\b:? ?(?:\d|$)"
)


class _Found(NamedTuple):
    start: int
    end: int
    drafts: list[Draft]
    sure: bool  # its layout shows that it is a table, whatever stands around it


def read_plain_text(imported: ImportResult, text: str, *, only_sure: bool = False) -> None:
    """With `only_sure`, the text is mostly something else, and a table must name its die."""
    lines = text.split("\n")
    if _read_rolled(imported, lines, imported.title, only_sure):
        imported.format = imported.format if only_sure else "plain text, with rolls"
    elif not only_sure:
        prose = _is_wrapped_prose([line for line in map(str.strip, lines) if line])
        if prose or not read_named_lists(imported, lines):
            _read_result_a_line(imported, lines)


def _read_result_a_line(imported: ImportResult, lines: list[str]) -> None:
    paragraphs = [list(each) for filled, each in groupby(map(_plain, lines), key=bool) if filled]
    if why := _why_not_results(paragraphs):
        if imported.empty:
            raise NothingFound(f"it has no random table or creature: {why}")
        return
    imported.format = "plain text, a result a line"
    _add_results(imported, [line for each in paragraphs for line in each], imported.title)
    if (groups := sum(len(each) > 1 for each in paragraphs)) > 1:
        advice = "To part them, give each a title that ends in a colon"
        imported.remark(imported.title, f"its {groups} groups of lines are one table. {advice}")


def read_lines(imported: ImportResult, lines: list[str], title: str) -> None:
    """A sheet's one column, which is a table whatever it holds."""
    if not _read_rolled(imported, lines, title, False):
        _add_results(imported, lines, title)


def _plain(line: str) -> str:
    return one_line(from_cell(line))


def _read_rolled(imported: ImportResult, lines: list[str], own: str, only_sure: bool) -> bool:
    """`own` is the title of the file or sheet."""
    found = sorted(_tables(lines, own, only_sure), key=lambda each: each.start)
    unused = {at for at, line in enumerate(lines) if line.strip(" -=_\t")}
    covered = unused.intersection(at for each in found for at in range(each.start, each.end))
    if len(covered) * 2 < len(unused):
        found = [each for each in found if each.sure]
    floor = 0
    for each in found:
        above = sorted(unused.intersection(range(floor, each.start)))[-_INTRO:]
        title, head = _title_in([_plain(lines[at]) for at in above])
        only = bool(imported.name) and len(found) == 1
        # A file that is one plain numbered list is known by the file's name.
        if only and len(above) < 3 and len(each.drafts[0].rows) == len(covered):
            title = own
        for draft in each.drafts:
            name = title or (own if only and len(above) < 3 else draft.head or head or own)
            several = len(each.drafts) > 1 and draft.head not in name
            add_table(imported, f"{name}: {draft.head}" if several else name, draft)
        unused -= {*above[-3:], *range(each.start, each.end)}
        floor = each.end
    if found and unused and not only_sure:
        numbers = listing(runs(at + 1 for at in sorted(unused)), most=6)
        imported.skip(f"line{'s' if len(unused) > 1 else ''} {numbers}", "not part of a table")
    return bool(found)


def _tables(lines: list[str], title: str, only_sure: bool) -> Iterator[_Found]:
    rest = list(lines)
    for start, end, grid in aligned_in(lines):
        drafts = grids.drafts_in([[_plain(cell) for cell in row] for row in grid])
        drafts = [each for each in drafts if not table_hints.is_reference(each.roll_head)]
        if drafts := [each for each in drafts if each.die or (die_for(each) and not only_sure)]:
            rest[start:end] = [""] * (end - start)
            yield _Found(start, end, drafts, True)
    for run in runs_in(rest, _plain):
        draft = run.draft()
        draft.die = _die_above(draft, [title, *rest[max(0, run.start - _INTRO) : run.start]])
        lead = next(
            (line for line in reversed(rest[max(0, run.start - 2) : run.start]) if line), ""
        )
        other = table_hints.is_reference(lead.partition(" ")[0]) or table_hints.names_steps(lead)
        if draft.die or (
            not only_sure and not (other and run.start > 2) and _looks_rolled(run, rest)
        ):
            steps = table_hints.are_instructions([text for _, text in run.rows])
            plain = (run.marked or run.ranged) and len(run.rows) > 3 and not steps
            yield _Found(run.start, run.end, [draft], bool(draft.die) or plain)


def _die_above(draft: Draft, lines: list[str]) -> str | None:
    """One that fits the rows, or else the one in the table's own head."""
    last = next((line.strip() for line in reversed(lines[1:]) if line.strip()), "")
    headed = dice_named(last) if is_head(last) and not table_hints.is_result(last) else []
    fitting = (die for die in dice_named(" ".join(lines)) if fits(die, draft.spans))
    return next(fitting, headed[0] if headed else None)


def _looks_rolled(run: Run, lines: Sequence[str]) -> bool:
    """With no die named. `1 ring` and `2 cups`, some lines apart, are only results."""
    draft = run.draft()
    wrapped = sum(not lines[at].strip()[0].isupper() for at in run.more) * 2 >= len(run.more)
    alone = all(range_of(lines[at]) for at in run.starts)
    in_turn = unbroken(draft.spans) and (wrapped or alone or run.ranged or len(run.rows) > 3)
    return bool(die_for(draft)) and (run.marked or in_turn)


def _title_in(intro: list[str]) -> tuple[str, str]:
    """The title above a table, and the head of its results."""
    head = intro.pop() if intro and is_head(intro[-1]) else ""
    heads = [] if head.lower().startswith("roll") else DICE.split(head)[1:2]
    titles = (table_hints.without_die(line.strip("#: ")) for line in reversed(intro))
    return next(filter(_is_like_a_title, titles), ""), "".join(heads).strip(" ,:;.–—-")


def _is_like_a_title(line: str) -> bool:
    long_words = [word for word in line.split() if len(word) > 3]
    capitals = len(line.split()) <= _LONGEST_LOOSE_TITLE or not any(map(str.islower, long_words))
    return capitals and len(line) < _LONGEST_TITLE and bool(re.fullmatch(r"[^\W\d].*[^.,]", line))


def _is_wrapped_prose(lines: list[str]) -> bool:
    full = (len(line) > _FULL_LINE and line[-1] not in ".!?" for line in lines)
    wraps = sum(wide and below[0].islower() for wide, below in zip(full, lines[1:], strict=False))
    return wraps * 6 > len(lines) and any(line[0].isupper() for line in lines)


def _why_not_results(paragraphs: list[list[str]]) -> str:
    lines = [line for each in paragraphs for line in each]
    count = len(lines)
    long = sum(len(line) > _PARAGRAPH and ". " in line for line in lines)
    titles = sum(len(line) < _FULL_LINE and line[-1] not in ".!?" for line in lines)
    essay = len(paragraphs) > 2 and long * 4 > count and titles > max(1, count // 10)
    rolls = [it for line in lines if (it := NUMBERED.fullmatch(line)) and it[2].strip()]
    if count < 2:
        return "it is only one line"
    if sum(bool(_FIELD.match(line)) for line in lines) > max(1, count // 20):
        return "it looks like a stat block, but one needs hit points, and an AC or ability scores"
    if sum(bool(_CODE.search(line)) for line in lines) * 2 > count:
        return "it reads as a program's code or settings"
    if essay or _is_wrapped_prose(lines):
        return "it reads as prose, not as a result a line"
    if len(rolls) * 2 > count:
        return "its lines are numbered, but not as a die's rolls are"
    return ""


def _add_results(imported: ImportResult, lines: list[str], own: str) -> None:
    """A table with an even chance of each line, less any title above them."""
    if all(re.match("[-*•] ", line) for line in lines[1:]) and len(lines) > 1:
        lines = [re.sub("^[-*•] ", "", line) for line in lines]
    heads = [at for at, line in enumerate(lines[:3]) if _is_title(line, at, own, len(lines))]
    start = heads[-1] + 1 if heads and len(lines) > heads[-1] + 1 else 0
    for line in lines[:start]:
        imported.skip(f"the line {line!r}", "it reads as a title")
    title = table_hints.without_die(lines[0].strip("#: ")) if start and not imported.name else ""
    add_table(imported, title or own, Draft(in_order(lines[start:])))


def _is_title(line: str, at: int, title: str, count: int) -> bool:
    if at:
        return slug(line).removesuffix("s") in ("result", "name", "text", "description")
    sized = f"d{count - 1}" in dice_named(line) and count - 1 not in (1, 3, 5, 7, 9, 11, 19, 99)
    return (
        table_hints.are_heads([line], title) or line.startswith("# ") or line.endswith(":") or sized
    )
