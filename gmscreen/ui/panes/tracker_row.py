"""The parts of one tracker row, each made to fit on its line."""

import re

from rich.cells import cell_len, set_cell_size

from gmscreen.content.creatures import Creature
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.play import Board
from gmscreen.rules.views.lines import Line, Span, bar, dim
from gmscreen.ui.cells import spans_of

SHORT_BAR = 4
SHORTEST_REMARK = 4  # cells: one that would be cut to fewer is only counted
_IMPORTANCE = {"bad": 0, "warn": 2, "secret": 3, "good": 4, "": 5, "dim": 6}
_ALWAYS_EARLY = {"out": 0, "hidden": 1, "away": 1, "waiting": 1}


def change(by: int, *, rising: bool = False) -> Span:
    """`-5` or `+3`, coloured as harm or as healing."""
    return Span(f"{by:+}", "bad" if (by > 0) == rising else "good")


def with_short_bar(cell: Line) -> Line:
    """Redraws a bar, or a group's pips, at half the width."""
    spans = spans_of(cell)
    if len(spans) < 2 or not re.fullmatch("[▆●]*[▁○]*", drawn := spans[0].text + spans[1].text):
        return cell
    if "●" in drawn and len(drawn) <= SHORT_BAR:
        return [spans[0], dim(spans[1].text.ljust(SHORT_BAR - len(spans[0].text))), *spans[2:]]
    full, empty, _ = spans_of(bar(Track(now=len(spans[0].text), most=len(drawn)), SHORT_BAR))
    return [full._replace(style=spans[0].style), empty, *spans[2:]]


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
        after = " …" * (counted > at + 1)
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
