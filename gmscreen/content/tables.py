"""Random tables."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from gmscreen.content.base import Commands, DiceText, Entry, Model, Name, Names, Text, text_read_by
from gmscreen.content.hours import read_hours
from gmscreen.dice.distribution import ways
from gmscreen.dice.nodes import Dice, bounds
from gmscreen.dice.notation import LARGEST, even_die, parse

RollRange = tuple[int, int]  # the lowest and highest rolls of a row

DEEPEST = 20  # the limit on tables nested in tables
NESTED = re.compile(r"\{table:\s*([^{}]+?)\s*\}")
PICK = re.compile(r"\{pick:\s*([^{}]+?)\s*\}")
_NUMBER = r"(-?\d{1,9})"
_RANGE = rf"(?a){_NUMBER}(?:\s*(?:-{{1,2}}|to|\.\.)\s*{_NUMBER})?"
_OR_MORE = rf"{_NUMBER}\s*(?:\+|or (?:more|higher|above))|(?:>=|≥)\s*{_NUMBER}"
_OR_LESS = rf"{_NUMBER}\s*(?:-|or (?:less|lower|below))|(?:<=|≤)\s*{_NUMBER}"


def read_range(text: str) -> RollRange:
    """`7`, `01–05`, `97-00`, `10+` or `3 or less`, as its lowest and highest rolls."""
    spelled = re.sub("[‐‑‒–—−]", "-", text.strip().lower())

    def number(digits: str) -> int:
        return 10 ** len(digits) if digits in ("00", "000") else int(digits)

    if match := re.fullmatch(_OR_MORE, spelled):
        return number(match[1] or match[2]), LARGEST
    if match := re.fullmatch(_OR_LESS, spelled):
        return -LARGEST, number(match[1] or match[2])
    if not (match := re.fullmatch(_RANGE, spelled)):
        raise ValueError(f"{text!r} is not a roll such as 7, 3-5 or 10+")
    low, high = number(match[1]), number(match[2] or match[1])
    if match[1] == "00" and high < low:  # 00-04, on a table that counts from zero
        low = 0
    if low > high:
        raise ValueError(f"the range {text} runs backwards. Try {high}-{low}")
    return low, high


def _range(text: str) -> str:
    read_range(text)
    return text


def _hours(text: str) -> str:
    read_hours(text)
    return text


class TableRow(Model):
    """In `text`, `{2d6}` becomes a roll and `{table:ID}` a draw. `do` reuses the same rolls."""

    text: Text = ""
    roll: Annotated[str, AfterValidator(_range)] | None = None
    weight: int = Field(1, ge=1, le=100_000)
    do: Commands = []
    hazard: Name | None = None  # for the party to face; in a chase, the next obstacle
    when: Annotated[list[str], text_read_by(_hours, many=True)] = []  # only at these hours
    where: Names = []  # only in a place with one of these in its name
    levels: Annotated[str, AfterValidator(_range)] | None = None  # only for such a party


class Table(Entry):
    die: DiceText | None = None  # with none, one die with a side for each unit of weight
    rows: list[TableRow] = Field(min_length=1)
    repeats: bool = True  # if not, a row comes up again only when all have been drawn
    overlaps: bool = False  # rows share rolls on purpose, and all that match are drawn
    listed: bool | Literal["last"] = True  # shown in the events pane
    names: bool | None = None  # it gives people's names; with none, its own name tells

    @field_validator("rows", mode="before")
    @classmethod
    def _plain_rows(cls, rows: Any) -> Any:
        if not isinstance(rows, list):
            return rows
        return [{"text": row} if isinstance(row, str | int) else row for row in rows]

    @model_validator(mode="after")
    def _all_or_none(self) -> Self:
        if len({row.roll is None for row in self.rows}) > 1:
            raise ValueError("either every row has a `roll` or none has")
        return self

    @property
    def dice(self) -> str:
        if self.die:
            return self.die
        if self.rows[0].roll is None:
            sides = sum(row.weight for row in self.rows)
        else:
            sides = max(low if high == LARGEST else high for low, high in self.ranges())
        return even_die(max(1, sides))

    @property
    def counts_up(self) -> bool:
        """Whether its rows have text, and one face each of its die, in order."""
        in_order = (row.roll == str(at) and row.text for at, row in enumerate(self.rows, start=1))
        return self.die == f"d{len(self.rows)}" and all(in_order)

    def totals(self) -> Sequence[int]:
        """Every total that the table's dice can give."""
        node = parse(self.dice)
        if isinstance(node, Dice) and node.number == 1:
            return node.faces
        low, high = bounds(node)
        return range(low, high + 1) if isinstance(node, Dice) else sorted(ways(node))

    def ranges(self) -> list[RollRange]:
        """Each row's lowest and highest rolls. Rows without one take the totals in order."""
        if self.rows[0].roll is not None:
            return [read_range(row.roll or "") for row in self.rows]
        totals, found, at = self.totals(), [], 0
        for row in self.rows:
            mine = totals[at : at + row.weight]
            found.append((mine[0], mine[-1]) if mine else (LARGEST, LARGEST))
            at += row.weight
        return found
