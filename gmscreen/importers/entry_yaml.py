"""Entries as readable YAML. ruamel's emitter is too slow for thousands of them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gmscreen.content.base import Entry
from gmscreen.content.tables import Table

_ORDER = (
    *("name", "kind", "side", "like", "at", "of", "when", "if", "die", "repeats", "overlaps"),
    *("roll", "level", "routine", "bonus", "damage", "tags"),
)
_LAST = ("unread", "notes", "rows")
_PLAIN = re.compile(r"(?:[^\W_]|[-+]\d)(?:(?!: | #).)*(?<![: ])")
_PLAIN_IN_BRACES = re.compile(r"(?:[^\W_]|[-+]\d)[\w +-]*(?<! )")
_NOT_TEXT = re.compile(r"null|true|false|yes|no|on|off|0\d+", re.I)
_WIDTH = 100


def entry_data(entry: Entry) -> dict[str, Any]:
    """With the keys of a pack's file."""
    return entry.model_dump(exclude_unset=True, by_alias=True)


def entry_yaml(entry: Entry) -> str:
    """One item of a section. Ids follow from names, so they are left out."""
    data = entry_data(entry)
    if isinstance(entry, Table) and entry.counts_up:
        data["rows"] = [row.text for row in entry.rows]
    return "".join(f"{line}\n" for line in _item(data, "  "))


def _item(value: Any, indent: str) -> Iterator[str]:
    if not isinstance(value, dict):
        yield f"{indent}- {_scalar(value)}"
        return
    keys = sorted((key for key in value if key != "id"), key=_place)
    first, *rest = _mapping({key: value[key] for key in keys}, f"{indent}  ")
    yield f"{indent}- {first.lstrip()}"
    yield from rest


def _place(key: str) -> int:
    return _ORDER.index(key) if key in _ORDER else 100 + _LAST.index(key) if key in _LAST else 50


def _mapping(data: dict[str, Any], indent: str) -> Iterator[str]:
    for key, value in data.items():
        lead = f"{indent}{_scalar(key)}:"
        if isinstance(value, dict) and list(value) == [""]:  # a trigger's lone amount
            value = value[""]
        if not isinstance(value, dict | list):
            yield f"{lead} {_scalar(value)}"
        elif key != "rows" and (line := _inline(value)) and len(lead) + len(line) < _WIDTH:
            yield f"{lead} {line}"
        elif isinstance(value, dict):
            yield lead
            yield from _mapping(value, f"{indent}  ")
        else:
            yield lead
            for each in value:
                yield from _item(each, f"{indent}  ")


def _inline(value: Any) -> str | None:
    """On one line, unless it is a list of mappings."""
    if isinstance(value, dict):
        pairs = (f"{_inline(key)}: {_inline(each)}" for key, each in value.items())
        return f"{{{', '.join(pairs)}}}"
    if not isinstance(value, list):
        return _scalar(value, _PLAIN_IN_BRACES)
    if any(isinstance(each, dict) for each in value):
        return None
    return f"[{', '.join(_scalar(each, _PLAIN_IN_BRACES) for each in value)}]"


def _scalar(value: Any, plain: re.Pattern[str] = _PLAIN) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    if value.isprintable() and plain.fullmatch(value) and not _NOT_TEXT.fullmatch(value):
        return value
    quoted = json.dumps(value, ensure_ascii=False)
    if quoted.isprintable():
        return quoted
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in quoted)
