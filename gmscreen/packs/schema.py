"""A JSON Schema of a system's pack files, for editors. It is as forgiving as the loader."""

from typing import Any

from pydantic.json_schema import models_json_schema

from gmscreen.content.base import Model
from gmscreen.content.specials import OwnTrait
from gmscreen.content.tables import TableRow
from gmscreen.content.triggers import Block, Step
from gmscreen.packs.files import ABOUT, ANY, NUMBERS
from gmscreen.packs.games import shipped_systems
from gmscreen.packs.yaml import GAME
from gmscreen.rules.core.system import System
from gmscreen.rules.own_game.blocks import GameBlock, Procedure, Rests, TurnsBlock

Schema = dict[str, Any]

_TEXT = ["string", "number", "boolean", "null"]  # The loader reads every scalar as text.
_SPELLED = {
    "integer": r"^\s*[+-]?[0-9_]+\s*$",
    "boolean": "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff|YES|NO|ON|OFF)$",
}
_SHORT = {"type": [*_TEXT, "array"], "items": {"type": _TEXT}}
_KEPT = ("$ref", "description", "default", "enum", "minimum", "maximum", "minItems", "required")


def pack_schema(system: System) -> Schema:
    models: list[type[Model]] = [
        *system.models.values(),
        system.numbers,
        *([GameBlock] if system.source else []),
    ]
    refs, all_of = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)],
        ref_template="#/definitions/{model}",
    )
    definitions = {name: _loosen(each) for name, each in all_of["$defs"].items()}
    definitions[TableRow.__name__] = {"anyOf": [definitions[TableRow.__name__], {"type": _TEXT}]}
    numbers = refs[system.numbers, "validation"]
    # A pack changes only the figures that it names.
    figures = definitions[numbers["$ref"].rpartition("/")[2]]
    figures.pop("required", None)
    for name, figure in figures.get("properties", {}).items():
        if inner := definitions.get(figure.get("$ref", "").rpartition("/")[2]):
            figures["properties"][name] = {k: v for k, v in inner.items() if k != "required"}
    sections = {
        name: _loosen({"type": "array", "items": refs[model, "validation"]})
        for name, model in system.models.items()
    }
    about: Schema = {name: {"type": _TEXT} for name in ABOUT}
    about["system"] = {"enum": list(dict.fromkeys([*shipped_systems(), system.id, ANY]))}
    if system.source:
        sections[GAME] = refs[GameBlock, "validation"]
        _allow_short_game(definitions)
    _allow_short_forms(definitions)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A gmscreen pack for {system.title}",
        "type": ["object", "null"],
        "properties": about | sections | {NUMBERS: numbers},
        "additionalProperties": False,
        "definitions": definitions,
    }


def _allow_short_game(definitions: Schema) -> None:
    game = definitions[GameBlock.__name__]
    game["required"].remove("title")  # The file's own will do.
    own = game["properties"]
    for name in ("skills", "conditions", "flags", "options", "shared"):
        own[name] = {"anyOf": [own[name], _SHORT]}
    for name in ("checks", "defence"):  # A lone one needs no name.
        own[name] = {"anyOf": [own[name], own[name]["additionalProperties"]]}
    definitions[TurnsBlock.__name__]["properties"]["round"] = length = {"type": _TEXT}  # as `10s`
    rests = definitions[Rests.__name__]
    rests["properties"] = dict.fromkeys(rests["properties"], length)
    steps = definitions[Procedure.__name__]["properties"]["steps"]
    own["procedures"]["additionalProperties"] = {
        "anyOf": [own["procedures"]["additionalProperties"], steps]
    }
    definitions[Procedure.__name__]["additionalProperties"] = True  # A lone step's keys.


def _allow_short_forms(definitions: Schema) -> None:
    definitions[OwnTrait.__name__]["required"].remove("kind")
    definitions[OwnTrait.__name__] = {"anyOf": [definitions[OwnTrait.__name__], {"type": _TEXT}]}
    blocks = [Block]
    for block in blocks:
        blocks += block.__subclasses__()
        own = definitions.get(block.__name__, {}).get("properties", {})
        amounts = (
            ("harm", "heal", "gain", "lose", "tick", "adds") if issubclass(block, Step) else ()
        )
        for name in own.keys() & {"spends", *amounts}:
            own[name] = {"anyOf": [own[name], _SHORT]}
        if block.short and own:
            definitions[block.__name__] = {"anyOf": [definitions[block.__name__], _SHORT]}


def _loosen(schema: Schema) -> Schema:
    """Text may look like a number, one item may stand for a list, and a value may be blank."""
    loose = {key: schema[key] for key in _KEPT if key in schema}
    kind = schema.get("type")
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        loose["anyOf"] = [_loosen(each) for each in branches]
    elif "const" in schema:
        loose["enum"] = [schema["const"]]
    elif kind == "array":
        item = _loosen(schema.get("items", {}))
        loose["anyOf"] = [{"type": ["array", "null"], "items": item}, item]
    elif kind == "object":
        others = schema.get("additionalProperties", True)
        others = next(iter(schema.get("patternProperties", {}).values()), others)
        loose["type"] = ["object", "null"]
        loose["properties"] = {k: _loosen(v) for k, v in schema.get("properties", {}).items()}
        loose["additionalProperties"] = _loosen(others) if isinstance(others, dict) else others
    elif kind in _SPELLED and "enum" not in schema:
        loose |= {"type": [kind, "string", "null"], "pattern": _SPELLED[kind]}
    elif kind:
        loose["type"] = _TEXT if kind == "string" else kind
    return loose
