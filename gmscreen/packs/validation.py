"""Validates plain data against a model, coercing clear cases and wording the errors plainly."""

from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from gmscreen.content.mending import ROUNDS, copied, follow, mended
from gmscreen.errors import Refusal
from gmscreen.packs.yaml import Place
from gmscreen.text import hint, hint_or_choices

M = TypeVar("M", bound=BaseModel)
FieldError = tuple[Place, str]

MISSING = "this key is missing. Add it."
UNKNOWN_KEY = "unknown key."
_PAIRS = "this should be `key: value` pairs."
_WORDINGS = {
    "missing": MISSING,
    "model_type": _PAIRS,
    "dict_type": _PAIRS,
    "model_attributes_type": _PAIRS,
    "string_type": "this should be text. Put quotes round text with : or a leading { or [.",
    "too_short": "this needs more entries.",
    "union_tag_not_found": "this needs a `kind`.",
}
_WANTED = {"int": "a whole number", "bool": "true or false", "float": "a number"}


def validate(model: type[M], data: Any, *, mend: bool = True) -> tuple[M | None, list[FieldError]]:
    """With `mend`, one item may stand for a list, and a fixed word may be in any letter case."""
    entry, _, faults = _validate(model, data, ROUNDS if mend else 1)
    return entry, faults


def _validate(model: type[M], data: Any, rounds: int) -> tuple[M | None, Any, list[FieldError]]:
    faults: list[FieldError] = []
    for _ in range(rounds):
        try:
            return model.model_validate(data), data, []
        except Refusal as refusal:
            return None, data, [((), str(refusal))]
        except ValidationError as error:
            faults, better = field_errors(error, model, data), mended(data, error)
            if better == data:
                break
            data = better
    return None, data, faults


def salvage(model: type[M], data: Any, name: str) -> tuple[M | None, tuple[Place, ...]]:
    """A faulty entry without its faulty keys, so that the rest of it can still be checked."""
    dropped: list[Place] = []
    for _ in range(ROUNDS if isinstance(data, dict) else 0):
        entry, data, faults = _validate(model, copied({"name": name} | data), ROUNDS)
        if entry:
            return entry, tuple(dropped)
        # Later items of a list go first, so that the indexes of earlier ones stay valid.
        places = {follow(data, where)[1] for where, _ in faults}
        for place in sorted(places, key=_order, reverse=True):
            dropped.append(place)
            _drop(data, place)
    return None, ()


def _order(place: Place) -> list[tuple[int, str]]:
    return [(step, "") if isinstance(step, int) else (-1, step) for step in place]


def _drop(data: dict[str, Any], place: Place) -> None:
    if place:
        del follow(data, place)[0][place[-1]]
    else:  # A table with no rows, or with a `roll` on only some, is kept for references to it.
        rows = data.get("rows") or [{}]
        data["rows"] = [row | {"roll": None} if isinstance(row, dict) else row for row in rows]


def field_errors(error: ValidationError, model: type[BaseModel], data: Any) -> list[FieldError]:
    """pydantic's errors in plain words, with a suggestion for an unknown key or word."""
    found: dict[Place, str] = {}
    meant: list[Place] = []
    for each in error.errors(include_url=False):
        _, place = follow(data, each["loc"])
        if each["type"] == "extra_forbidden":
            keys = keys_at(model, each["loc"][:-1])
            message = f"{UNKNOWN_KEY}{hint(str(each['loc'][-1]), keys)}"
            meant += [(*place[:-1], key) for key in keys if message.endswith(f" {key}?")]
        else:
            place += each["loc"][-1:] if each["type"] == "missing" else ()
            message = _WORDINGS.get(each["type"]) or _wording(each)
        found.setdefault(place, message)
    # A misspelt key is one fault, not also a missing one.
    return [each for each in found.items() if each[0] not in meant or each[1] != MISSING]


def _wording(error: Any) -> str:
    kind, context = error["type"], error.get("ctx", {})
    typed = context.get("tag", error["input"])
    typed = typed[:40] if isinstance(typed, str) else ""
    if kind in ("literal_error", "union_tag_invalid"):
        choices = (context.get("expected") or context["expected_tags"]).split("'")[1::2]
        return f"{typed or 'this'} is not one of the choices.{hint_or_choices(typed, choices)}"
    message: str = error["msg"].removeprefix("Value error, ").replace("Input ", "this ")
    if wanted := _WANTED.get(kind.split("_")[0]):
        message = f"this should be {wanted}"
    shown = f", not {typed!r}" if typed and kind != "value_error" else ""
    return f"{message[:1].lower()}{message[1:].rstrip('.')}{shown}."


def keys_at(model: type[BaseModel], place: Place) -> list[str]:
    models = [model]
    for step in place:
        fields = [
            f for m in models for name, f in m.model_fields.items() if step in (f.alias, name)
        ]
        models = [m for f in fields for m in _models_in(f.annotation)] or models
    return list(dict.fromkeys(f.alias or n for m in models for n, f in m.model_fields.items()))


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for inner in get_args(annotation) for model in _models_in(inner)]
