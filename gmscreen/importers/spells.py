"""Spell lists from 5e-bits, Open5e and 5etools.

What a spell rolls is read from its text. The lists' own fields for it are often wrong: they give
damage to a spell that only sends creatures to sleep.
"""

import re
from typing import Any

from pydantic import ValidationError

from gmscreen.content.spells import Spell
from gmscreen.errors import Refusal
from gmscreen.importers.fivetools_text import text_of_entries
from gmscreen.importers.markup import from_markdown
from gmscreen.importers.prose.durations import rounds_in
from gmscreen.importers.prose.phrases import filled
from gmscreen.importers.prose.spells import readings_of
from gmscreen.importers.records import Record, at_path, first, listed, mapping, number, text_of
from gmscreen.importers.result import ImportResult, shortened

FORMAT = "5e spell list"
_TIMINGS = ("bonus", "reaction")
_ACTING = ("damage", "heal", "save", "inflicts", "triggers", "like", "when", "lasts", "scaling")
# The start of the paragraph on higher slots.
_HIGHER = re.compile(
    r"At Higher Levels|(?<=\n).{0,120}?\b(?:level spell slot|slot of|slot levels?)\b"
)


def recognises(record: Record) -> bool:
    fields = _fields(record)
    return {"name", "casting-time"} <= fields.keys() and bool(
        {"desc", "description"} & fields.keys()
    )


def read(imported: ImportResult, record: Record) -> None:
    fields = _fields(record)
    if not (name := shortened(from_markdown(text_of(fields.get("name"))))):
        raise Refusal("it has no name")
    text, higher = (
        _paragraphs(first(fields, "desc", "description")),
        _paragraphs(first(fields, "higher-level", "higher-levels")),
    )
    time, duration = (
        text_of(fields.get(key)).replace("_", " ") for key in ("casting-time", "duration")
    )
    data = {
        "name": name,
        "level": _level(fields),
        "school": text_of(fields.get("school")).capitalize(),
        "casting-time": ", ".join(filter(None, (time, text_of(fields.get("reaction-condition"))))),
        "timing": next((each for each in _TIMINGS if each in time.lower()[:12]), None),
        "reach": text_of(first(fields, "range-text", "range")),
        "duration": duration,
        "components": _components(fields),
        "concentration": _yes(fields, "concentration", "requires-concentration")
        or "concentration" in duration.lower(),
        "ritual": _yes(fields, "ritual", "can-be-cast-as-ritual"),
        "notes": "\n".join(filter(None, (text, higher))),
    }
    imported.spells += _spells(data, text, higher)


def reads_further(spell: Spell) -> bool:
    """Whether more of an imported spell would act if its notes were read now."""
    try:
        again, *choices = _spells({"name": spell.name, "duration": spell.duration}, spell.notes, "")
    except ValidationError:
        return False
    is_a_choice = choices and spell.name.endswith(")")  # No earlier release wrote those.
    return not is_a_choice and any(
        getattr(again, key) and not getattr(spell, key) for key in _ACTING
    )


def _spells(data: Record, text: str, higher: str) -> list[Spell]:
    """One for each choice that the spell offers. The first keeps the plain name."""
    if not higher and (found := _HIGHER.search(text)):
        text, higher = text[: found.start()], text[found.start() :]
    readings = readings_of(name := data["name"], text, higher, rounds_in(data["duration"]))
    names = [f"{name} ({choice})" for choice in readings]
    heads = [{"aliases": names[0]} if names[1:] else {}, *({"name": each} for each in names[1:])]
    pairs = zip(readings.values(), heads, strict=True)
    return [Spell.model_validate(filled(data | keys | head)) for keys, head in pairs]


def _fields(record: Record) -> Record:
    """5etools' fields are given the names and forms of the others'."""
    if not {"entries", "time", "level"} <= record.keys():
        return mapping(record.get("fields")) or record
    time, span = (mapping((listed(record.get(key)) or [0])[0]) for key in ("time", "duration"))
    lasts, reach = (
        " ".join(text_of(part.get(key)) for key in ("amount", "type")).strip()
        for part in (
            mapping(span.get("duration")) or span,
            mapping(at_path(record, "range.distance")),
        )
    )
    return {key: record.get(key) for key in ("name", "level")} | {
        "desc": record["entries"],
        "higher-level": record.get("entrieshigherlevel"),
        "casting-time": " ".join(text_of(time.get(key)) for key in ("number", "unit")),
        "duration": lasts,
        "range": reach,
        "concentration": span.get("concentration"),
    }


def _paragraphs(value: Any) -> str:
    return from_markdown(text_of_entries(value))


def _level(fields: Record) -> int:
    given = first(fields, "level-int", "spell-level", "level")
    level = 0 if re.search("cantrip", text_of(given), re.I) else number(given)
    if level is None:
        raise Refusal("it has no level")
    return level


def _yes(fields: Record, *keys: str) -> bool:
    return any(fields.get(key) is True or text_of(fields.get(key)).lower() == "yes" for key in keys)


def _components(fields: Record) -> str:
    flags = (
        kind[0].upper()
        for kind in ("verbal", "somatic", "material")
        if _yes(fields, kind, f"requires-{kind}-components")
    )
    letters = text_of(fields.get("components")) or ", ".join(flags)
    material = text_of(first(fields, "material-specified", "material")).rstrip(".")
    return f"{letters} ({material})" if material else letters
