"""Foundry VTT's RollTable, versions 9 to 13."""

import re

from gmscreen.dice.notation import LARGEST, even_die
from gmscreen.importers.haul import Haul
from gmscreen.importers.markup import from_html
from gmscreen.importers.records import Record, first, listed, mapping, number, text_of
from gmscreen.importers.rolls import Span, ends, plain_dice
from gmscreen.importers.tables import Draft, add_table, die_for

FORMAT = "Foundry RollTable"


def knows(record: Record) -> bool:
    results = record.get("results")
    return isinstance(results, list) and (
        "formula" in record or any("range" in mapping(each) for each in results[:5])
    )


def read(haul: Haul, record: Record) -> None:
    title = from_html(text_of(record.get("name"))) or haul.title
    rows: list[tuple[Span, str]] = []
    top = 0
    for result in map(mapping, record["results"]):
        # Foundry rolls on the range. A weight only sets it, so it counts where there is none.
        weight = max(1, number(result.get("weight")) or 1)
        low, high = sorted(_range(result) or (top + 1, top + weight))
        if max(-low, high) >= LARGEST:
            return haul.pass_over(title, "a row's range is too large to roll")
        rows.append(((low, high), _result(result)))
        top = max(top, high)
    if not rows:
        return haul.pass_over(title, "it has no results")
    draft = Draft(sorted(rows, key=lambda row: row[0]))
    draft.die = _die(text_of(record.get("formula")), draft)
    more: dict[str, str | bool] = {"repeats": False} if record.get("replacement") is False else {}
    if notes := from_html(text_of(record.get("description"))):
        more["notes"] = notes
    return add_table(haul, title, draft, die_for(draft), **more)


def _range(result: Record) -> list[int]:
    given = listed(result.get("range")) or [result.get("rangel"), result.get("rangeh")]
    numbers = [each for each in map(number, given) if each is not None]
    return [numbers[0], numbers[-1]] if numbers else []


def _result(result: Record) -> str:
    """Version 13 has a name and a description where earlier ones have one text."""
    name = from_html(text_of(result.get("name")))
    text = from_html(text_of(first(result, "description", "text")))
    return f"{name}: {text}" if text and name and not text.startswith(name) else text or name


def _die(formula: str, draft: Draft) -> str | None:
    # `@abilities.wis.mod` is a character's modifier, which the GM adds when rolling.
    die = plain_dice(re.sub(r"[-+] *@[\w.]+|\[[^\[\]]*\]", "", formula[:200]))
    if formula and not die:
        draft.remarks.append(f"its formula {formula[:40]!r} is not dice, so the rows set the die")
    low, high = ends(draft.spans)
    if die and (sides := re.fullmatch(r"d(\d+)", die)) and low == 1 and high < int(sides[1]):
        # Foundry rolls again when no row matches.
        draft.remarks.append(f"its rows stop at {high}, so it rolls d{high} instead of {die}")
        return even_die(high)
    return die
