"""Whether a table's rows fit its dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from gmscreen.content.tables import RollRange, Table
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import LARGEST, parse
from gmscreen.errors import Refusal
from gmscreen.packs.validation import FieldError


def range_faults(table: Table) -> Iterator[FieldError]:
    try:
        totals, ranges = table.totals(), table.ranges()
    except Refusal as refusal:
        yield ("die",), f"this table cannot be rolled. {refusal}"
        return
    # Each row as a slice of the totals.
    slices = [(bisect_left(totals, low), bisect_right(totals, high)) for low, high in ranges]
    yield from _unrollable(table, totals, ranges, slices)
    covered, holder = 0, 0
    always = [not (row.when or row.where) for row in table.rows]  # Others may share their rolls.
    taken, taker = 0, 0
    for at in sorted(range(len(slices)), key=slices.__getitem__):
        start, stop = slices[at]
        if start == stop:
            continue
        if start > covered:
            yield _gap(table, at, totals[covered:start])
        elif start < taken and always[at] and not table.overlaps:
            shared = _format_totals(totals[start : min(stop, taken)])
            advice = "Change one, or give the table `overlaps: true` to draw both."
            yield ("rows", at, "roll"), f"this overlaps row {taker + 1} on {shared}. {advice}"
        if stop > covered:
            covered, holder = stop, at
        if stop > taken and always[at]:
            taken, taker = stop, at
    if covered < len(totals):
        yield _gap(table, holder, totals[covered:])


def _unrollable(
    table: Table, totals: Sequence[int], ranges: list[RollRange], slices: list[RollRange]
) -> Iterator[FieldError]:
    ranged = table.rows[0].roll is not None
    # A table with an open end, such as `13+`, expects a modifier to reach past its dice.
    explodes = any(dice.explodes for dice in dice_in(parse(table.dice)))
    above = ranged and (explodes or any(high == LARGEST for _, high in ranges))
    below = any(low == -LARGEST for low, _ in ranges)
    for at, ((low, high), (start, stop)) in enumerate(zip(ranges, slices, strict=True)):
        if start == stop and not (above and low > totals[-1]) and not (below and high < totals[0]):
            gives = f"gives {_format_totals(totals)}"
            if totals[0] <= low <= totals[-1]:
                gives = f"never gives {_format_totals((low, high))}"
            advice = (
                "Change the roll or the `die`." if ranged else "Leave out `die`, or enlarge it."
            )
            place = ("rows", at, "roll") if ranged else ("rows", at)
            yield place, f"this row cannot be rolled: {table.dice} {gives}. {advice}"


def _gap(table: Table, at: int, missed: Sequence[int]) -> FieldError:
    gap = f"there is a gap: no row covers {_format_totals(missed)} on {table.dice}."
    if table.rows[at].roll is None:
        return ("die",), f"{gap} Add rows, or leave out `die`."
    return ("rows", at, "roll"), f"{gap} Widen a range, add a row, or set the `die`."


def _format_totals(totals: Sequence[int]) -> str:
    return str(totals[0]) if totals[0] == totals[-1] else f"{totals[0]}-{totals[-1]}"
