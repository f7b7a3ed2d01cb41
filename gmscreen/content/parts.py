"""The models inside an entry or a game's blocks, each with its place."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

Place = tuple[str | int, ...]


def parts_of(value: Any, place: Place = ()) -> Iterator[tuple[Place, BaseModel]]:
    """A model, and every one inside it."""
    if isinstance(value, BaseModel):
        yield place, value
        fields = type(value).model_fields
        value = {field.alias or name: getattr(value, name) for name, field in fields.items()}
    if isinstance(value, list | dict):
        for step, inner in enumerate(value) if isinstance(value, list) else value.items():
            yield from parts_of(inner, (*place, step))
