"""Reads the clear cases: one item may stand for a list, and a fixed word may be in any case."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound=BaseModel)
Steps = tuple[str | int, ...]

ROUNDS = 6  # of mending: each can uncover faults one level further in
_COERCIONS: dict[str, Callable[[Any], Any]] = {
    "list_type": lambda value: [value],
    "literal_error": lambda value: value.lower() if isinstance(value, str) else value,
}


def built(model: type[M], data: Any) -> M:
    """Of data that is known to be sound, once it is mended."""
    for _ in range(ROUNDS - 1):
        try:
            return model.model_validate(data)
        except ValidationError as error:
            data = mended(data, error)
    return model.model_validate(data)


def mended(data: Any, error: ValidationError) -> Any:
    data = copied(data)
    for each in error.errors(include_url=False):
        holder, place = follow(data, each["loc"])
        if each["type"] in _COERCIONS and place and holder[place[-1]] == each["input"]:
            holder[place[-1]] = _COERCIONS[each["type"]](each["input"])
    return data


def copied(data: Any) -> Any:
    """Unlike `deepcopy`, this gives each use of a YAML alias its own copy."""
    return json.loads(json.dumps(data))


def follow(data: Any, steps: Steps) -> tuple[Any, Steps]:
    """Follows an error's location, skipping union tags. Returns the last container and the path."""
    holder, place = data, []
    for step in steps:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data):
            holder, data = data, data[step]
            place.append(step)
    return holder, tuple(place)
