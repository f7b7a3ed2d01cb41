"""Draws from random tables."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gmscreen.content.tables import DEEPEST, NESTED, Table, TableRow
from gmscreen.dice.check import Pool
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Throw
from gmscreen.errors import Refusal, TooMuchWork
from gmscreen.rules.core.contract import Play
from gmscreen.text import earlier_id

MOST_DRAWS = 1000
MOST_REROLLS = 2000
ROWS_A_DIE, LETTERS_A_DIE = 5, 10  # searched or written, for the work of rolling one
_BRACED = r"\{[^{}]+\}"
_THOUSANDS = r"[,.](?=\d{3}(?!\d))"
_BARE_DICE = rf"(?<![\w{{])\d*[dD]\d+(?: ?[-+×x] ?\d+(?:{_THOUSANDS}\d+)*+(?![\w%]))?(?![\w}}])"
_SLOT = f"{_BRACED}|{_BARE_DICE}"


class Drawn(NamedTuple):
    throw: Throw
    text: str
    do: list[str]
    hazards: list[str]


def draw(play: Play, table: Table) -> Drawn:
    drawer = _Drawer(play)
    throw, text = drawer.draw(table, play.dice.modified(Pool(table.dice, label=table.name)), 1)
    return Drawn(throw, text, drawer.do, drawer.hazards)


def rows_for(table: Table, total: int) -> list[int]:
    """The rows that a total gives. Past either end of the table, it gives that end."""
    ranges = table.ranges()
    total = max(min(low for low, _ in ranges), min(total, max(high for _, high in ranges)))
    found = [at for at, (low, high) in enumerate(ranges) if low <= total <= high]
    return found if table.overlaps else found[:1]


@dataclass(eq=False, repr=False)
class _Drawer:
    """One draw from a table, with those nested in it."""

    play: Play
    do: list[str] = field(default_factory=list)
    hazards: list[str] = field(default_factory=list)

    def draw(self, table: Table, pool: Pool, depth: int) -> tuple[Throw, str]:
        budget = self.play.dice.budget
        budget.draws += 1
        if depth > DEEPEST:
            raise Refusal(f"{table.name} is nested more than the limit of {DEEPEST} tables deep.")
        if budget.draws > MOST_DRAWS:
            raise TooMuchWork(f"{table.name} sets off more than the limit of {MOST_DRAWS:,} draws.")
        budget.spend(len(table.rows) // ROWS_A_DIE)
        throw = self.play.dice.throw(pool)
        rows = rows_for(table, throw.total)
        if not table.repeats:
            throw, rows = self._unused(table, pool, throw, rows)
        texts = [self._fill(table.rows[at], depth) for at in rows]
        return throw, " ".join(filter(None, texts)) or "Nothing."

    def _unused(
        self, table: Table, pool: Pool, throw: Throw, rows: list[int]
    ) -> tuple[Throw, list[int]]:
        """Roll again until the row is new. When all have been drawn, all go back."""
        drawn, earlier = self.play.game.drawn, earlier_id(table.id)
        if earlier in drawn and earlier not in self.play.content[Table].cards:
            drawn[table.id] = drawn.pop(earlier)
        used = drawn.setdefault(table.id, [])
        spans = dict(enumerate(table.ranges()))
        if spans.keys() <= set(used):
            used.clear()
            self.play.say("{} was used up, and starts again.", table)
        left = {at: span for at, span in spans.items() if at not in used}
        if left.keys() & rows:
            rows = [at for at in rows if at in left]
        else:
            for _ in range(MOST_REROLLS):
                throw = self.play.dice.throw(pool)
                if rows := [at for at, (low, high) in left.items() if low <= throw.total <= high]:
                    break
            rows = rows[:1] or [next(iter(left))]
        used += rows
        return throw, rows

    def _fill(self, row: TableRow, depth: int) -> str:
        results: dict[str, str] = {}
        spend = self.play.dice.budget.spend
        spend(sum(1 + len(each) // LETTERS_A_DIE for each in (row.text, *row.do)))

        def in_text(match: re.Match[str]) -> str:
            result = self._resolve(match[0], depth)
            spend(1 + len(result) // LETTERS_A_DIE)
            results.setdefault(match[0], result)
            return result

        def in_command(match: re.Match[str]) -> str:
            if match[0] not in results:
                in_text(match)
            spend(1 + len(results[match[0]]) // LETTERS_A_DIE)
            return results[match[0]].replace('"', "”")

        text = re.sub(_SLOT, in_text, row.text)
        self.do += [re.sub(_BRACED, in_command, line) for line in row.do]
        self.hazards += [row.hazard] if row.hazard else []
        return text

    def _resolve(self, slot: str, depth: int) -> str:
        if nested := NESTED.fullmatch(slot):
            table = self.play.content[Table].get(nested[1])
            if table is None:
                raise Refusal(f"A row refers to the table {nested[1]}, which no pack has.")
            return self.draw(table, Pool(table.dice, label=table.name), depth + 1)[1]
        dice = re.sub(_THOUSANDS, "", slot.strip("{}"))
        try:
            if not dice_in(parse(dice)):
                return slot
        except Refusal:  # Braces around anything else are the author's own text.
            return slot
        total = self.play.dice.amount(dice).total
        return str(total) if slot.startswith("{") else f"{slot} [{total}]"
