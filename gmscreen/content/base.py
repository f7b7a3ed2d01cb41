"""What every model of a pack has in common."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetPydanticSchema,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.text import clean, field_name, one_line, slug

LONGEST_NAME = 200


def _name(text: str) -> str:
    # A command cannot quote a name that holds a plain double quote.
    name = one_line(text).replace('"', "”")
    if not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"a name needs 1 to {LONGEST_NAME} characters")
    return name


def _text(text: str) -> str:
    return clean(text).strip()


def _dice(text: str) -> str:
    try:
        parse(text)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    return re.sub(r"\s*\b(and|or|not)\b\s*|\s+", lambda it: f" {it[1]} " if it[1] else "", text)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


def text_read_by(read: Callable[[str], str], *, many: bool = False) -> GetPydanticSchema:
    """As an `AfterValidator`, whose signature pydantic would inspect for every field at start."""

    def schema(*_: object) -> CoreSchema:
        one = core_schema.no_info_after_validator_function(read, core_schema.str_schema())
        several = core_schema.no_info_before_validator_function(
            _listed, core_schema.list_schema(one)
        )
        return several if many else one

    return GetPydanticSchema(schema)


Name = Annotated[str, text_read_by(_name)]
Text = Annotated[str, text_read_by(_text)]
Key = Annotated[str, text_read_by(field_name)]
Id = Annotated[str, text_read_by(slug)]
DiceText = Annotated[str, text_read_by(_dice)]
Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
# Wherever a list is wanted, one item may stand alone.
Names = Annotated[list[str], text_read_by(_name, many=True)]
Ids = Annotated[list[str], text_read_by(slug, many=True)]
Keys = Annotated[list[str], text_read_by(field_name, many=True)]
Commands = Annotated[list[str], text_read_by(_text, many=True)]


class Model(BaseModel):
    """Keys are spelled with hyphens in YAML, and an unknown key is a fault."""

    model_config = ConfigDict(
        extra="forbid",
        defer_build=True,
        protected_namespaces=(),
        coerce_numbers_to_str=True,
        populate_by_name=True,
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
    )


class Entry(Model):
    """Something that a command can name. A later pack's entry replaces one with the same id."""

    name: Name
    id: Text = ""
    aliases: Names = []
    notes: Text = ""
    ours: bool = False  # made for gmscreen, not printed in the game's book

    @model_validator(mode="after")
    def _identify(self) -> Self:
        self.id = slug(self.id or self.name)
        return self
