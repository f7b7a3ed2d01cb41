"""Draws a log entry or a preview: the outcome first, and the arithmetic last and faint."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from gmscreen.game.facts import MEMBERS, Counted, Harmed, Healed, Rolled, Tone
from gmscreen.game.log import LogEntry
from gmscreen.narration.rows import ResultRow, Results, blocks_of
from gmscreen.narration.sentences import STATUS_WORDS, Sentence, level
from gmscreen.rules.views.lines import Line, Span, Style, dim, gauge, strong
from gmscreen.ui.cells import Cells, fit, length, wrap

MOST_ROWS, MOST_SENTENCES = 200, 200  # of one block
MOST_TOTALS = 4  # on a row; more are counted
INDENT, GAP = 2, 2
_TONES: dict[Tone, Style] = {"warning": "warn", "working": "dim", "ruling": "dim", "known": "dim"}
_TONES["folded"] = "dim"
_MARKS: dict[str, Span] = {
    "success": Span("✓", "good"),
    "failure": Span("✗", "bad"),
    "setback": Span("✓ setback", "warn"),
    "disaster": Span("✗ disaster", "bad"),
    "hurt": Span("hurt", "warn"),
    "major": Span("MAJOR", "bad"),
    "hit": Span("hit", "warn"),
    "miss": dim("miss"),
}
_STATUSES = {"up": Span("back up", "good"), "dying": Span("DYING", "bad")}


def entry_cells(entry: LogEntry, width: int, *, whole: bool = True) -> list[Cells]:
    """Unless `whole`, a lone row's arithmetic is cut where the line ends."""
    found: list[Cells] = []
    for block in blocks_of(entry):
        if isinstance(block, list):
            said = unfolded(block[:MOST_SENTENCES])
            found += wrap(sentence_spans(said), width) if said else []
        elif len(block.rows) == 1:
            found += _lone_row(block, width, whole)
        else:
            found += _table(block, width)
    return found


def unfolded(sentences: Iterable[Sentence]) -> list[Sentence]:
    """Without those that only a card shows."""
    return [each for each in sentences if each.tone not in ("folded", "card")]


def sentence_spans(sentences: Iterable[Sentence]) -> list[Span]:
    return [
        Span("(ruling) " if tone == "known" else f"{text} ", _TONES.get(tone, ""))
        for text, tone in sentences
    ]


def has_table(entry: LogEntry) -> bool:
    return sum(isinstance(fact, Rolled) for fact in entry.facts) > 1


def _lone_row(results: Results, width: int, whole: bool) -> list[Cells]:
    (row,) = results.rows
    rolls, harm, left, news = _cells(row)
    told = len(row.rolls) == 1 and not row.rolls[0].odds  # The heading gives its outcome.
    head: list[Line] = [[Span(results.heading)]] if results.heading else []
    notes = [Span(roll.note, "warn") for roll in row.rolls if roll.note]
    cells = [*head, *([notes] if told else [[Span(row.name)], rolls]), harm, left, news]
    line = [span for cell in cells if length(cell) for span in (*cell, " " * GAP)]
    sums = dim("; ".join(row.working))
    if length([*line, sums]) <= width or (not whole and length(line) <= width + GAP):
        return [fit([*line, sums], width)]
    indent = ((" " * INDENT, ""),)
    below = wrap([sums], width - INDENT, most=4) if sums.text and whole else []
    return [*wrap(line, width, INDENT), *(indent + each for each in below)]


def _table(results: Results, width: int) -> list[Cells]:
    rows = results.rows[:MOST_ROWS]
    names = min(max(length([row.name]) for row in rows), width // 4)
    table = [_cells(row) for row in rows]
    widths = [max(map(length, column)) for column in zip(*table, strict=True)]
    lines: list[Line] = [[strong(results.heading)]] if results.heading else []
    for row, cells in zip(rows, table, strict=True):
        line: list[Span | str] = [
            " " * INDENT if results.heading else "",
            Span(row.name, "", names),
        ]
        for cell, most in zip(cells, widths, strict=True):
            line += [" " * GAP, *cell, " " * (most - length(cell))] if most else []
        lines.append([*line, " " * GAP, dim("; ".join(row.working))])
    return [fit(line, width) for line in lines]


def _cells(row: ResultRow) -> tuple[Line, Line, Line, Line]:
    """The rolls, the harm, what is left, and the news."""
    harm, left = [], []
    changes = sorted(row.changes, key=lambda each: each.track == MEMBERS)  # The fallen come last.
    for _, run in groupby(changes, lambda each: (each.kind, each.track)):
        alike = list(run)
        harm.append(_change(alike[-1], sum(each.amount for each in alike)))
    for last in {each.track: each for each in row.changes}.values():
        share = last.left / last.most if last.left is not None and last.most else 1.0
        named = last.most is None or (last.secondary and not isinstance(last, Counted))
        unit = f" {last.unit}" if named else ""
        if last.rising:
            left.append(Span(f"{last.unit} now {last.left}", "warn"))
        elif level(last):
            left.append(Span(f"{level(last)}{unit}", gauge(share)))
    status = _STATUSES.get(row.status) or Span(STATUS_WORDS.get(row.status, ""), "bad")
    news = [status, *(Span(each, "warn") for each in row.news)]
    return _rolls(row.rolls), _joined(harm), _joined(left), _joined(news)


def _change(fact: Harmed | Healed | Counted, amount: int) -> Span:
    if fact.title and fact.secondary:  # A game of one's own may change many tracks at once.
        better = not isinstance(fact, Harmed) and amount > 0
        by = abs(amount) if better != fact.rising else -abs(amount)
        return Span(f"{by:+} {fact.title}", "good" if better else "bad")
    if isinstance(fact, Harmed):
        return Span(
            f"{amount} {'down' if fact.track == MEMBERS else 'damage'}", "bad" if amount else "dim"
        )
    if amount < 0:
        return Span(f"{-amount} spent")
    if isinstance(fact, Counted) and not fact.most:
        return Span(f"{amount} gained", "good")
    return Span(
        f"{amount} {'healed' if isinstance(fact, Healed) and fact.track else 'back'}", "good"
    )


def _rolls(rolls: list[Rolled]) -> Line:
    waiting = [roll for roll in rolls if roll.odds and roll.total is None]
    made = [roll for roll in rolls if not (roll.odds and roll.total is None)]
    line: list[Span | str] = []
    if len(made) > MOST_TOTALS:
        for outcome, many in Counter(roll.outcome or "rolled" for roll in made).items():
            line += [strong(str(many), -2), " ", _MARKS.get(outcome, Span(outcome)), " "]
        line.append(f"of {len(made)} ")
    for roll in made if len(made) <= MOST_TOTALS else ():
        mark = _MARKS.get(roll.outcome or "", Span(roll.outcome or ""))
        total = "" if roll.total is None else str(roll.total)
        note = f" {roll.note}" if roll.note else ""
        line += [strong(total, -max(2, len(total))), " ", mark, dim(note), " "]
    if waiting:
        line += [
            strong("?", -2),
            dim(f" {f'{len(waiting)} × ' if waiting[1:] else ''}{waiting[0].odds}"),
            " ",
        ]
    return line[:-1]


def _joined(spans: list[Span]) -> Line:
    return [each for span in spans if span.text for each in (span, dim(", "))][:-1]
