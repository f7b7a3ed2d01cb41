"""Fits and wraps a view's lines to a width, counting terminal cells. Nothing is ever markup."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size

from gmscreen.rules.views.lines import STRETCH, Line, Span

Cells = tuple[tuple[str, str], ...]  # pieces of text with the names of their styles
Word = list[Span]  # pieces with no space between them
_PIECES = re.compile(r"\n| +|[^ \n]+")
CACHED = 512  # lines, since most are the same from one key to the next
MOST_WRAPPED = 20_000  # characters of one span


def spans_of(line: Line) -> list[Span]:
    return [Span(each) if isinstance(each, str) else each for each in line]


def up_to(rank: int, line: Line) -> Line:
    """Without the spans that are more easily spared."""
    return [span for span in line if isinstance(span, str) or span.spare <= rank]


def length(line: Line) -> int:
    """In cells, leaving out what stretches."""
    return _length(tuple(line))


@lru_cache(maxsize=CACHED)
def _length(line: Line) -> int:
    return sum(abs(s.width) or cell_len(s.text) for s in spans_of(line) if s.width != STRETCH)


def full_length(line: Line) -> int:
    """In cells, with nothing that stretches cut short."""
    return length(line) + sum(cell_len(s.text) for s in spans_of(line) if s.width == STRETCH)


def cut(text: str, width: int, *, is_name: bool = True) -> str:
    """At most `width` cells. The number that tells Zombie 12 from Zombie 13 is kept."""
    if cell_len(text) <= width:
        return text
    if width < 2:
        return "…"[: max(0, width)]
    number = re.search(r"(?<= )[0-9]{1,4}$", text) if is_name else None
    tail = f"…{number[0]}" if number and width > len(number[0]) + 3 else "…"
    return set_cell_size(text, width - len(tail)) + tail


def fit(line: Line, width: int) -> Cells:
    """Exactly `width` cells on one row."""
    return _fit(tuple(line), width)


@lru_cache(maxsize=CACHED)
def _fit(line: Line, width: int) -> Cells:
    cells, room = [], max(0, width)
    for text, style, wanted, _ in spans_of(line):
        text = text.replace("\n", " ").replace("\xa0", " ")
        if wanted:
            wanted = max(4, width - length(line)) if wanted == STRETCH else wanted
            text = cut(text, abs(wanted))
            padding = " " * (abs(wanted) - cell_len(text))
            text = text + padding if wanted > 0 else padding + text
        if (size := cell_len(text)) > room:
            text = cut(text.rstrip(), room, is_name=style != "dim")  # Arithmetic is dim.
            cells.append((set_cell_size(text, room), style))
            return tuple(cells)
        cells.append((text, style))
        room -= size
    return (*cells, (" " * room, ""))


def wrap(line: Line, width: int, indent: int = 0, most: int | None = None) -> list[Cells]:
    """As many rows as it takes, or `most` and an ellipsis.

    A line with a stretching span is a row of a table, and stays one row.
    """
    return list(_wrap(tuple(line), width, indent, most))


@lru_cache(maxsize=CACHED)
def _wrap(line: Line, width: int, indent: int, most: int | None) -> list[Cells]:
    spans = spans_of(line)
    plain = "".join(span.text for span in spans)
    if width < indent + 4 or any(span.width == STRETCH for span in spans):
        return [fit(spans, width)][:most]
    if len(plain) <= width and "\n" not in plain and length(spans) <= width:
        return [fit(spans, width)][:most]
    rows: list[list[Span]] = [[]]
    used = 0
    for gap, word in _words(spans, width - indent):
        size = sum(cell_len(piece.text) for piece in word)
        if gap.text == "\n" or (rows[-1] and used + len(gap.text) + size > width):
            rows.append([Span(" " * indent), *word])
            used = indent + size
        else:
            rows[-1] += [gap, *word]
            used += len(gap.text) + size
    if most is not None and len(rows) > most > 0:
        rows[most - 1] += [Span(" …", rows[most - 1][-1].style if rows[most - 1] else "")]
    return [fit(_joined(row), width) for row in rows[:most]]


def wrap_all(lines: Iterable[Line], width: int) -> list[Cells]:
    return [row for line in lines for row in wrap(line, width, min(_hang(line), width // 3))]


def restyled(cells: Cells, extra: str) -> Cells:
    return tuple((text, f"{style} {extra}") for text, style in cells) if extra else cells


def with_keys(line: Line, keys: Mapping[str, str]) -> Line:
    """Puts the GM's own keys in place of the verbs that `key()` names."""
    return [
        span._replace(text=keys.get(span.text) or f":{span.text.replace('cue-', 'cue ')}")
        if isinstance(span, Span) and span.style == "key"
        else span
        for span in line
    ]


def _hang(line: Line) -> int:
    """The indent of a line's later rows: past a column that starts it, or one after a label."""
    if not line:
        return 0
    first, *rest = spans_of(line)
    if first.width and first.width != STRETCH:
        return abs(first.width) + (first.width < 0)
    return 2 if first.text.startswith(" ") else int(len(rest) == 1 and bool(first.style))


def _words(spans: list[Span], widest: int) -> Iterator[tuple[Span, Word]]:
    """Each word with the space or line break before it. One wider than a row is chopped up."""
    gap, size = Span(""), 0
    word: Word = []
    for span in spans:
        text = span.text[:MOST_WRAPPED]
        if span.width:  # It keeps its padding, and is a word of its own.
            text = "".join(text for text, _ in fit([span], abs(span.width))).replace(" ", "\xa0")
        for piece in _PIECES.findall(text):
            for part in (
                chop_cells(piece, widest)
                if len(piece) * 2 > widest and piece[0] != " "
                else [piece]
            ):
                between = part[0] in " \n"
                if (word and (between or size + cell_len(part) > widest)) or (
                    part == "\n" == gap.text
                ):
                    yield gap, word
                    gap, word, size = Span(""), [], 0
                if part == "\n":
                    gap = Span(part)
                elif not between:
                    word.append(Span(part, span.style))
                    size += cell_len(part)
                elif gap.text != "\n":
                    gap = Span(gap.text + part, span.style)
        if span.width and word:
            yield gap, word
            gap, word, size = Span(""), [], 0
    if word:
        yield gap, word


def _joined(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for span in spans:
        if joined and joined[-1].style == span.style:
            joined[-1] = Span(joined[-1].text + span.text, span.style)
        elif span.text:
            joined.append(span)
    return joined
