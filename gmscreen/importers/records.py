"""JSON and YAML records, read leniently: any key may be missing or hold the wrong kind of thing."""

import json
import math
import re
from functools import lru_cache, reduce
from typing import Any, cast

from gmscreen.errors import Refusal
from gmscreen.packs.yaml import DEEPEST
from gmscreen.text import field_name

Record = dict[str, Any]

MOST_MEGABYTES = 50  # of a file to import

_SPACE = re.compile(r"\s*")
_TYPED = re.compile(r"(?i)true|false|-?(?:0|[1-9][0-9]{0,8})(?:\.5)?")
_WORDS = ("name", "text", "desc", "description")
_TOO_DEEP = f"nesting is deeper than the limit of {DEEPEST}"


@lru_cache(maxsize=4096)
def key_name(key: str) -> str:
    """A field name. `actions+` and `actions-` are kept apart from `actions`."""
    return field_name(key) + {"+": "-added", "-": "-removed"}.get(key[-1:], "")


def read_json(text: str) -> list[Any]:
    """Each value in the text, since some exports have one a line. Keys become field names."""
    decoder = json.JSONDecoder(
        object_pairs_hook=lambda pairs: {key_name(key): value for key, value in pairs},
        strict=False,
    )
    values, at = [], 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            value, at = decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        if text[: error.pos].rstrip().endswith(",") and text.startswith(("]", "}"), error.pos):
            cause = "a comma stands before its closing bracket"
        raise Refusal(f"line {error.lineno} is not valid JSON: {cause}") from None
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except ValueError:
        raise Refusal("it holds a number too long to read") from None
    level = values
    for _ in range(DEEPEST):
        inner = (each.values() if isinstance(each, dict) else each for each in _containers(level))
        level = [value for each in inner for value in each]
    if _containers(level):
        raise Refusal(_TOO_DEEP)
    return values


def _containers(values: list[Any]) -> list[Any]:
    return [value for value in values if isinstance(value, dict | list)]


def with_types(value: Any, key: str = "") -> Any:
    """As text, which is how YAML is read, `false` and `0` would be true."""
    if isinstance(value, dict):
        return {name: with_types(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [with_types(each, key) for each in value]
    is_typed = key not in _WORDS and isinstance(value, str) and _TYPED.fullmatch(value)
    return json.loads(value.lower()) if is_typed else value


def decoded_json(value: Any) -> Any:
    """Decodes a string that holds JSON. Other values pass through."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        return read_json(value)[0]
    return None if value == "null" else value


def first(record: Record, *keys: str) -> Any:
    return next((record[key] for key in keys if record.get(key) not in (None, "", [], {})), None)


def at_path(record: Record, path: str) -> Any:
    """The value at a path such as `attributes.hp.max`, or None."""
    return reduce(lambda value, key: mapping(value).get(key), path.split("."), cast(Any, record))


def mapping(value: Any) -> Record:
    return value if isinstance(value, dict) else {}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def number(value: Any) -> int | None:
    """A whole number, or the one that a text such as `+3 (13)` starts with."""
    if isinstance(value, dict):
        return number(first(value, "value", "average", "modifier", "bonus", "ac"))
    if isinstance(value, list):
        return number(value[0]) if value else None
    if isinstance(value, str):
        match = re.match(r"\s*([-+]?) ?([0-9]{1,12})(?![0-9]|d[0-9])", re.sub("[−–]", "-", value))
        return int(match[1] + match[2]) if match else None
    if isinstance(value, float):
        return int(value) if math.isfinite(value) else None
    return None if isinstance(value, bool) else value


def text_of(value: Any) -> str:
    """Any value as text: a list with commas, and a reference by its name."""
    if isinstance(value, list):
        return ", ".join(filter(None, map(text_of, value)))
    if isinstance(value, dict):
        if "name" in value or "as-string" in value:
            return text_of(first(value, "as-string", "name"))
        parts = ((key.replace("-", " "), each) for key, each in value.items() if each)
        return ", ".join(key if each is True else f"{key} {text_of(each)}" for key, each in parts)
    if isinstance(value, float):
        return f"{value:g}"
    return "" if value is None or isinstance(value, bool) else str(value).strip()
