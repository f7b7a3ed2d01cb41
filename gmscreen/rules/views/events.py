"""The events pane, and a table's card."""

from collections.abc import Collection
from functools import partial

from gmscreen.content.tables import Table
from gmscreen.dice.notation import LARGEST
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.table_lookup import listed_tables
from gmscreen.rules.views.lines import (
    STRETCH,
    Card,
    Line,
    PaneKey,
    Row,
    Span,
    View,
    dim,
    key,
    strong,
)

KEYS: dict[str, PaneKey] = {}


def events(board: Board, _: Combatant | None) -> View:
    ids = listed_tables(board)
    if not ids:
        return View(
            foot=[[dim("No tables. "), key("roll"), dim(" rolls dice; a pack adds tables.")]]
        )
    cards = board.content[Table].cards
    rows = [
        Row(
            [[Span(cards[id].name, "", STRETCH), dim(f" {cards[id].group}")]],
            value=id,
            prompt="roll",
            card=partial(_table_card, board, id),
        )
        for id in ids
    ]
    foot: list[Line] = [[Span(board.game.event, "warn")]] if board.game.event else []
    return View(rows, foot=foot)


def _table_card(board: Board, id: str) -> Card:
    return table_card(board.content[Table][id], board.game.drawn.get(id, ()))


def table_card(table: Table, drawn: Collection[int] = ()) -> Card:
    spans = [_span(low, high) for low, high in table.ranges()]
    width = max(map(len, spans))
    lines: list[Line] = [[table.notes]] if table.notes else []
    for at, (span, row) in enumerate(zip(spans, table.rows, strict=True)):
        text = dim(f"{row.text} (drawn)") if at in drawn else row.text
        lines.append([strong(span, -width), " ", text, *(dim(f" → {line}") for line in row.do)])
    return Card(f"{table.name} ({table.dice})", lines)


def _span(low: int, high: int) -> str:
    if low == -LARGEST or high == LARGEST:
        return "-" if low == high else f"{low}+" if high == LARGEST else f"≤{high}"
    return str(low) if low == high else f"{low}-{high}"
