"""Draws from random tables."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from gmscreen.content.tables import DEEPEST, NESTED, PICK, RollRange, Table, TableRow, read_range
from gmscreen.dice.check import Pool
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import even_die, parse
from gmscreen.dice.roller import Throw
from gmscreen.errors import Refusal, TooMuchWork
from gmscreen.rules.core.circumstances import Circumstances
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.table_lookup import settled
from gmscreen.text import earlier_id

MOST_DRAWS = 1000
MOST_REROLLS = 2000
ROWS_A_DIE, LETTERS_A_DIE = 5, 10  # searched or written, for the work of rolling one
BRACED = r"\{[^{}]+\}"
_THOUSANDS = r"[,.](?=\d{3}(?!\d))"
_BARE_DICE = rf"(?<![\w{{])\d*[dD]\d+(?: ?[-+×x] ?\d+(?:{_THOUSANDS}\d+)*+(?![\w%]))?(?![\w}}])"
_SLOT = f"{BRACED}|{_BARE_DICE}"


class Drawn(NamedTuple):
    throw: Throw
    text: str
    do: list[str]
    hazards: list[str]
    results: list[tuple[Table, str]]  # of each table, the outermost last


def draw(play: Play, table: Table, here: Circumstances | None = None) -> Drawn:
    drawer = _Drawer(play, here or Circumstances.of(play.game))
    throw, text = drawer.draw(table, 1)
    return Drawn(throw, text, drawer.do, drawer.hazards, drawer.results)


def pick_one(play: Play, count: int, label: str) -> int:
    """The place of one of so many things, counting from 0. A typed face counts from 1."""
    total = play.dice.throw(Pool(even_die(count), label=label)).total if count > 1 else 1
    if not 1 <= total <= count:
        raise Refusal(f"{label} has {count} to choose from, so {total} is none of them.")
    return total - 1


def _covering(spans: dict[int, RollRange], total: int) -> list[int]:
    return [at for at, (low, high) in spans.items() if low <= total <= high]


def _for_the_party(play: Play, table: Table, rows: list[int]) -> list[int]:
    """Of rows that have `levels`, those nearest to the party's average stay. With none, it is 0."""
    bands = {at: read_range(levels) for at in rows if (levels := table.rows[at].levels)}
    typed = (who.details.get("level", "") for who in play.game.party)
    known = [int(each) for each in typed if re.fullmatch("[0-9]{1,6}", each)]
    level = int(sum(known) / len(known) + 0.5) if known else 0
    off = {at: max(low - level, level - high, 0) for at, (low, high) in bands.items()}
    least = min(off.values(), default=0)
    return [at for at in rows if off.get(at, least) == least]


@dataclass(eq=False, repr=False)
class _Drawer:
    """One draw from a table, with those nested in it."""

    play: Play
    here: Circumstances
    do: list[str] = field(default_factory=list)
    hazards: list[str] = field(default_factory=list)
    results: list[tuple[Table, str]] = field(default_factory=list)

    def draw(self, table: Table, depth: int) -> tuple[Throw, str]:
        dice, table = self.play.dice, settled(self.play, table, self.here)
        dice.budget.draws += 1
        if depth > DEEPEST:
            raise Refusal(f"{table.name} is nested more than the limit of {DEEPEST} tables deep.")
        if dice.budget.draws > MOST_DRAWS:
            raise TooMuchWork(f"{table.name} sets off more than the limit of {MOST_DRAWS:,} draws.")
        dice.budget.spend(len(table.rows) // ROWS_A_DIE)
        pool = Pool(table.dice, label=table.name)
        throw, rows = self._roll(table, dice.modified(pool) if depth == 1 else pool)
        texts = [self._fill(table, table.rows[at], depth) for at in rows]
        self.results.append((table, text := " ".join(filter(None, texts))))
        return throw, text or "Nothing."

    def _roll(self, table: Table, pool: Pool) -> tuple[Throw, list[int]]:
        """Rolls again until a row can come up, so that those which can keep their odds."""
        dice, spans = self.play.dice, dict(enumerate(table.ranges()))
        # Of rows that share a roll, one for this hour or place comes before one for any.
        fitting = _for_the_party(self.play, table, self.here.rows_of(table))
        if not table.overlaps:
            fitting.sort(key=lambda at: not (table.rows[at].when or table.rows[at].where))
        used = [] if table.repeats else self._used(table, fitting)
        left = {at: spans[at] for at in fitting if at not in used}
        is_typed, throw = dice.left.has_dice, dice.throw(pool)
        # Past either end of the table, a total gives that end.
        lowest, highest = min(low for low, _ in spans.values()), max(h for _, h in spans.values())
        total = max(lowest, min(throw.total, highest))
        rows, landed = _covering(left, total), _covering(spans, total)
        if left and not rows and (landed or not table.repeats):
            if is_typed and landed and not set(landed) & set(fitting):
                self.play.say(
                    "{} is for another hour or place, so it is rolled again.", throw.total
                )
            for _ in range(MOST_REROLLS):
                throw = dice.throw(pool)
                if rows := _covering(left, throw.total):
                    break
            rows = rows or [next(iter(left))]
        rows = rows if table.overlaps else rows[:1]
        used += rows
        return throw, rows

    def _used(self, table: Table, fitting: list[int]) -> list[int]:
        """When all that can come up have been drawn, they go back."""
        drawn, earlier = self.play.game.drawn, earlier_id(table.id)
        if earlier in drawn and earlier not in self.play.content[Table].cards:
            drawn[table.id] = drawn.pop(earlier)
        used, can = drawn.setdefault(table.id, []), set(fitting)
        if can and can <= set(used):
            used[:] = [at for at in used if at not in can]
            if table.rows[1:] or not PICK.search(table.rows[0].text):
                self.play.say("{} was used up, and starts again.", table)
        return used

    def _fill(self, table: Table, row: TableRow, depth: int) -> str:
        results: dict[str, str] = {}
        spend = self.play.dice.budget.spend
        spend(sum(1 + len(each) // LETTERS_A_DIE for each in (row.text, *row.do)))

        def in_text(match: re.Match[str]) -> str:
            result = self._resolve(table, match[0], depth)
            spend(1 + len(result) // LETTERS_A_DIE)
            results.setdefault(match[0], result)
            return result

        def in_command(match: re.Match[str]) -> str:
            if match[0] not in results:
                in_text(match)
            spend(1 + len(results[match[0]]) // LETTERS_A_DIE)
            return results[match[0]].replace('"', "”")

        text = re.sub(_SLOT, in_text, row.text)
        self.do += [re.sub(BRACED, in_command, line) for line in row.do]
        self.hazards += [row.hazard] if row.hazard else []
        return text

    def _resolve(self, table: Table, slot: str, depth: int) -> str:
        if nested := NESTED.fullmatch(slot):
            inner = self.play.content[Table].get(nested[1])
            if inner is None:
                raise Refusal(f"A row refers to the table {nested[1]}, which no pack has.")
            return self.draw(inner, depth + 1)[1]
        if listed := PICK.fullmatch(slot):
            return self._pick(table, listed[1])
        dice = re.sub(_THOUSANDS, "", slot.strip("{}"))
        try:
            if not dice_in(parse(dice)):
                return slot
        except Refusal:  # Braces around anything else are the author's own text.
            return slot
        total = self.play.dice.amount(dice).total
        return str(total) if slot.startswith("{") else f"{slot} [{total}]"

    def _pick(self, table: Table, listed: str) -> str:
        choices, key = listed.split(","), f"{table.id} {crc32(listed.encode())}"
        used = [] if table.repeats else self.play.game.drawn.setdefault(key, [])
        if len(used) >= len(choices):
            used.clear()
        left = sorted({*range(len(choices))} - {*used})
        used.append(left[pick_one(self.play, len(left), table.name)])
        return choices[used[-1]].strip()
