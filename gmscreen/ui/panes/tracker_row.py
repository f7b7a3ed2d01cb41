"""One tracker row, with each of its parts made to fit on the line."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from gmscreen.content.creatures import Creature
from gmscreen.game.combatant import GONE, Combatant, Track
from gmscreen.game.facts import MEMBERS
from gmscreen.rules.core.contract import Board, Column
from gmscreen.rules.views.lines import Line, Span, bar, dim, strong
from gmscreen.ui.cells import CACHED, Cells, fit, length, restyled, spans_of

MARKS, INITIATIVE = 3, 3  # cells for the selection's mark and the gaps; for the initiative
CHANGE = 3  # cells kept for a change, such as -12, after a column that shows a track
LEAST_REMARKS = 9  # cells: enough for a status and a count of the rest
LEAST_CHANGE = 4  # cells; in fewer, a change would be cut before its number
SHORTEST_REMARK = 4  # cells: one that would be cut to fewer is only counted
_IMPORTANCE = {"bad": 0, "warn": 2, "secret": 3, "good": 4, "": 5, "dim": 6}
_ALWAYS_EARLY = {"out": 0, "hidden": 1, "away": 1, "waiting": 1}


class Widths(NamedTuple):
    lead: int  # the tag, and the initiative once anyone has one
    name: int
    columns: tuple[Column, ...]
    whole: int

    @property
    def remarks(self) -> int:
        columns = sum(each.width + 1 + CHANGE * bool(each.track) for each in self.columns)
        return self.whole - MARKS - self.lead - self.name - columns - 1


class TrackerRow(NamedTuple):
    """All that a row shows. Its lines are tuples, so that an unchanged row is not drawn again."""

    mark: str
    shade: str  # the name of a style
    tag: str
    initiative: str
    name: Span
    is_up: bool
    is_group: bool
    has_status: bool
    figures: tuple[Line, ...]  # one for each column
    changes: tuple[tuple[str, int], ...]  # by track
    remarks: Line
    has_news: bool = False  # that is unsent
    riding: str = ""
    mount: Line = ()
    mount_shade: str = ""


@lru_cache(maxsize=CACHED)
def draw_row(row: TrackerRow, widths: Widths) -> Cells:
    changes = dict(row.changes)
    on = row.riding if cell_len(row.name.text + row.riding) <= widths.name else ""
    start = [
        strong(row.mark),
        Span(row.tag, "key", widths.lead + 1 - len(row.initiative)),
        dim(row.initiative),
        Span("✉", "secret") if row.has_news else Span(" "),
        row.name._replace(width=0 if on else widths.name),
        dim(on),
    ]
    cells = restyled(fit(start, MARKS + widths.lead + widths.name), "strong" if row.is_up else "")
    for number, (column, figure) in enumerate(zip(widths.columns, row.figures, strict=False)):
        track = MEMBERS if row.is_group and number == 0 else column.track
        size = 1 + column.width + CHANGE * bool(column.track)
        line = [" ", *figure]
        if column.track and (by := changes.get(track)) and length([*line, f" {by:+}"]) <= size:
            line += [" ", change(changes.pop(track), rising=column.rising)]
        cells += fit(line, size)
    cells = restyled(cells + fit([], 1), row.shade)
    cells += _ending(row, changes, widths.remarks, names_mount=bool(on))
    if widths.remarks < 0:  # A tiny window: cut the row to the frame.
        return fit([text for text, _ in cells], widths.whole)
    return cells


def _ending(row: TrackerRow, changes: dict[str, int], room: int, *, names_mount: bool) -> Cells:
    """Changes that no column showed, then the mount, then the remarks."""
    changed: Line = [strong(f"{by:+} {name}".rstrip() + " ") for name, by in changes.items()]
    kept = LEAST_REMARKS * row.has_status  # A status always shows.
    parts = [(changed, row.shade)] if changes and room - kept >= LEAST_CHANGE else []
    if row.mount:
        words = () if names_mount else (row.riding.removeprefix(", "), "on")
        on = [dim(f"{it} ") for it in words if length([it, *row.mount]) < room - kept][:1]
        mount = row.mount if room - kept > LEAST_CHANGE else row.mount[:2]  # only its tag
        parts.append(([*on, *mount], row.mount_shade or row.shade))
    cells: Cells = ()
    for line, style in parts:
        size = max(0, min(room - kept, length(line)))
        cells += restyled(fit(line, size), style)
        room -= size
    return cells + restyled(fit(fit_remarks(row.remarks, room), room), row.shade)


def change(by: int, *, rising: bool = False) -> Span:
    """`-5` or `+3`, coloured as harm or as healing."""
    return Span(f"{by:+}", "bad" if (by > 0) == rising else "good")


def with_bar(cell: Line, width: int) -> Line:
    """Redraws a bar, or a group's pips, in fewer cells. With none, the figure takes its colour."""
    spans = spans_of(cell)
    if len(spans) < 3 or not re.fullmatch("[▆●]*[▁○]*", drawn := spans[0].text + spans[1].text):
        return cell
    (filled, style, *_), figure = spans[0], spans[2].text.lstrip()
    if not width:
        return [Span(figure, style), dim("●" if "●" in drawn else ""), *spans[3:]]
    if "●" in drawn and len(drawn) <= width:
        return [spans[0], dim(spans[1].text.ljust(width - len(filled))), *spans[2:]]
    full, empty, _ = spans_of(bar(Track(now=len(filled), most=len(drawn)), width))
    return [full._replace(style=style), empty, *spans[2:]]


def folded_line(people: list[Combatant], marks: Mapping[int, tuple[str, str]], width: int) -> Cells:
    """`fallen e Imp, f Ogre · parked j Jeep`. Those who are marked come first, and keep names."""
    people = sorted(people, key=lambda who: who.id not in marks)
    lead = people[0].id if marks else None
    kinds: dict[str, list[Combatant]] = {}
    for who in people:
        word = "fallen" if who.status == "out" else who.status
        kinds.setdefault(word if who.status in GONE else "parked", []).append(who)

    def words(named: Container[int], most: int) -> Line:
        line: list[Span | str] = [strong(marks.get(people[0].id, (" ", ""))[0])]
        for word, these in kinds.items():
            line.append(dim(f"{' · ' if line[1:] else ''}{len(these)} {word}"))
            line.append(dim(":" if most or these[0].id == lead else ""))
            for who in (it for at, it in enumerate(these[:width]) if at < most or it.id == lead):
                name = Span(f" {who.name}", "strong" if who.id in marks else "dim")
                line += [" ", Span(who.tag, "key"), *([name] if who.id in named else [])]
        return line

    tries = ({who.id for who in people}, width), (marks, width), (marks, 0)
    line = next((it for each in tries if length(it := words(*each)) <= width), words(marks, 0))
    return restyled(fit(line, width), marks.get(people[0].id, ("", ""))[1])


def riding(board: Board, mount: Combatant) -> str:
    """`, on a horse` for one of a kind from the packs, and `, on Silver` for one with a name."""
    kind = re.sub(r" \d+$", "", mount.name)
    is_inside = mount.kind == "vehicle" and not re.search("bike|cycle", kind, re.IGNORECASE)
    on = "in" if is_inside else "on"
    if not board.content[Creature].exact(kind):
        return f", {on} {mount.name}"
    return f", {on} {'an' if kind[0] in 'AEIOUaeiou' else 'a'} {kind.lower()}"


def fit_remarks(remarks: Line, width: int) -> Line:
    """The most important that fit, and a count of the rest. Faint ones are cut, not counted."""
    spans = sorted(
        spans_of(remarks), key=lambda s: _ALWAYS_EARLY.get(s.text, _IMPORTANCE.get(s.style, 5))
    )
    counted = sum(span.style != "dim" or span.text in _ALWAYS_EARLY for span in spans)
    line: list[Span] = []
    for at, span in enumerate(spans):
        gap = ", " if line else ""
        after = " …" if counted > at + 1 else ""
        room = width - len(gap) - len(after)
        is_cut = cell_len(span.text) > room
        if is_cut and room < SHORTEST_REMARK * (2 if line else 1):
            count = f" +{counted - at} more"  # A bare +2 would read as a change.
            return [*line, dim(count if len(count) <= width else " …")] if at < counted else line
        if is_cut:
            text = set_cell_size(span.text, room + len(after) - 1).rstrip(", ")
            return [*line, dim(gap), span._replace(text=f"{text}…")]
        line += [dim(gap), span]
        width -= len(gap) + cell_len(span.text)
    return line
