"""Fits and wraps a view's lines to a width, counting terminal cells. Nothing is ever markup."""

import re
from collections.abc import Iterable, Mapping

from rich.cells import cell_len, chop_cells, set_cell_size

from gmscreen.rules.views.lines import STRETCH, Line, Span

Cells = tuple[tuple[str, str], ...]  # pieces of text with the names of their styles
_WORDS = re.compile(r"\n| +|[^ \n]+")
MOST_WRAPPED = 20_000  # characters of one span


def cut(text: str, width: int) -> str:
    """At most `width` cells. The number that tells Zombie 12 from Zombie 13 is kept."""
    if len(text) <= width * 4 and cell_len(text) <= width:
        return text
    if width < 2:
        return "…"[: max(0, width)]
    number = re.search(r"(?<= )[0-9]{1,4}$", text)
    tail = f"…{number[0]}" if number and width > len(number[0]) + 3 else "…"
    return set_cell_size(text[: width * 4], width - len(tail)) + tail


def fit(line: Line, width: int) -> Cells:
    """Exactly `width` cells on one row."""
    spans = [Span(each) if isinstance(each, str) else each for each in line]
    taken = sum(abs(s.width) or cell_len(s.text) for s in spans if s.width != STRETCH)
    cells, room = [], max(0, width)
    for text, style, wanted in spans:
        text = text.replace("\n", " ").replace("\xa0", " ")
        wanted = max(4, width - taken) if wanted == STRETCH else wanted
        if wanted:
            text = cut(text, abs(wanted))
            padding = " " * (abs(wanted) - cell_len(text))
            text = text + padding if wanted > 0 else padding + text
        if cell_len(text) > room:
            cells.append(
                (set_cell_size(text, room) if not text[room:].strip() else cut(text, room), style)
            )
            room -= cell_len(cells[-1][0])
            break
        cells.append((text, style))
        room -= cell_len(text)
    return (*cells, (" " * room, ""))


def wrap(line: Line, width: int, indent: int = 0) -> list[Cells]:
    """As many rows as it takes. A line with a stretching span is a table's row, and stays one."""
    spans = [Span(each) if isinstance(each, str) else each for each in line]
    if width < indent + 4 or any(span.width == STRETCH for span in spans):
        return [fit(spans, width)]
    rows: list[list[Span]] = [[]]
    used, gap = 0, Span("")
    for span in spans:
        pieces = _WORDS.findall(span.text[:MOST_WRAPPED])
        if span.width:
            pieces = [
                "".join(text for text, _ in fit([span], abs(span.width))).replace(" ", "\xa0")
            ]
        for piece in pieces:
            if piece[0] == " ":
                gap = Span(gap.text + piece, span.style)
                continue
            for word in (
                chop_cells(piece, width - indent) if len(piece) * 2 > width - indent else [piece]
            ):
                size = 0 if word == "\n" else cell_len(word)
                glued = (
                    not gap.text
                    and len(rows[-1]) > 2
                    and cell_len(rows[-1][-1].text) + size <= width - indent
                )
                if word == "\n" or (used + len(gap.text) + size > width and rows[-1]):
                    # What has no space before it takes its neighbour along to the next row.
                    carried = [rows[-1].pop()] if glued and word != "\n" else []
                    rows.append([Span(" " * indent), *carried])
                    used, gap = indent + sum(cell_len(each.text) for each in carried), Span("")
                if word != "\n":
                    rows[-1] += [gap, Span(word, span.style)]
                    used, gap = used + len(gap.text) + size, Span("")
    return [fit(_joined(row), width) for row in rows]


def wrap_all(lines: Iterable[Line], width: int) -> list[Cells]:
    """A labelled line hangs under its label; a paragraph does not."""
    return [row for line in lines for row in wrap(line, width, int(_is_labelled(line)))]


def restyled(cells: Cells, extra: str) -> Cells:
    return tuple((text, f"{style} {extra}") for text, style in cells)


def with_keys(line: Line, keys: Mapping[str, str]) -> Line:
    """Puts the GM's own keys in place of the verbs that `key()` names."""
    return [
        span._replace(text=keys.get(span.text) or f":{span.text}")
        if isinstance(span, Span) and span.style == "key"
        else span
        for span in line
    ]


def _is_labelled(line: Line) -> bool:
    return len(line) == 2 and isinstance(line[0], Span)


def _joined(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for span in spans:
        if joined and joined[-1].style == span.style:
            joined[-1] = Span(joined[-1].text + span.text, span.style)
        elif span.text:
            joined.append(span)
    return joined
