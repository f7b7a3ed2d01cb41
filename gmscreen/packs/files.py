"""One YAML file of a pack, checked against a system's models. A bad entry costs only itself."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError

from gmscreen.content.base import Entry
from gmscreen.content.catalogue import Fault
from gmscreen.errors import Refusal
from gmscreen.packs.decoding import read_text
from gmscreen.packs.yaml import MOST_MEGABYTES, BadYaml, Document, Place, read_yaml
from gmscreen.rules.core.system import System
from gmscreen.rules.systems import system_ids
from gmscreen.text import field_name, hint, one_line

ANY = "any"  # the `system` of content that serves every system
ABOUT = ("system", "title", "credit")  # keys that describe a file or pack
_SYSTEM = re.compile(r"""^["']?system["']?[ \t]*:[ \t]*["']?([^\s"'#]+)""", re.I | re.M)


class Found(NamedTuple):
    section: str
    entry: Entry
    place: Place
    document: Document


@dataclass
class PackFile:
    path: Path
    entries: list[Found] = field(default_factory=list)
    numbers: dict[str, Any] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def fault(self, document: Document, place: Place, message: str) -> None:
        named = ".".join(str(step + 1 if isinstance(step, int) else step) for step in place)
        line = document.line_of(place)
        self.faults.append(Fault(str(self.path), line, one_line(named), one_line(message)))


def declared_system(text: str) -> str | None:
    """The file's own `system:`, found without parsing it."""
    match = _SYSTEM.search(text)
    return match[1].lower() if match else None


def read_pack_file(path: Path, system: System, pack_system: str = ANY) -> PackFile:
    """What the file holds for this system: nothing, if it is for another."""
    file = PackFile(path)
    try:
        text = read_text(path, MOST_MEGABYTES)
        own = declared_system(text)
        if own not in (None, ANY, *system_ids()):
            line = text.count("\n", 0, text.lower().find("system")) + 1
            raise BadYaml(f"no system is called {own}.{hint(own or '', system_ids())}", line)
        if (own or pack_system) in (ANY, system.id):
            for document in read_yaml(text):
                _read_document(file, document, system)
    except Refusal as refusal:
        line = refusal.line if isinstance(refusal, BadYaml) else 0
        file.faults.append(Fault(str(path), line, "", one_line(str(refusal))))
    return file


def _read_document(file: PackFile, document: Document, system: System) -> None:
    data, models = document.data, system.models
    # In creatures/ or creatures.yaml, a bare list or a single entry needs no heading.
    implied = next(
        (n for n in map(field_name, (file.path.stem, file.path.parent.name)) if n in models), None
    )
    if implied and isinstance(data, list):
        _read_section(file, document, implied, (), data, models[implied])
    elif implied and isinstance(data, dict) and "name" in data:
        entry = {key: value for key, value in data.items() if key != "system"}
        _read_section(file, document, implied, (), entry, models[implied])
    elif not isinstance(data, dict):
        file.fault(document, (), "a file needs a heading such as `creatures:` or `tables:`.")
    else:
        for key, value in data.items():
            if key in models:
                _read_section(file, document, key, (key,), value, models[key])
            elif key == "numbers" and isinstance(value, dict):
                file.numbers |= value
            elif key not in ABOUT:
                file.fault(document, (key,), f"unknown section.{hint(key, [*models, *ABOUT])}")


def _read_section(
    file: PackFile, document: Document, section: str, place: Place, value: Any, model: type[Entry]
) -> None:
    listed = isinstance(value, list)
    for at, data in enumerate(value if listed else [value]):
        here = (*place, at) if listed else place
        try:
            file.entries.append(Found(section, model.model_validate(data), here, document))
        except ValidationError as error:
            for where, message in complaints(error, model):
                file.fault(document, (*here, *where), message)


def complaints(error: ValidationError, model: type[BaseModel]) -> list[tuple[Place, str]]:
    """pydantic's errors in plain words, with a suggestion for an unknown key."""
    found: dict[Place, str] = {}
    for each in error.errors(include_url=False):
        # A union adds the name of each branch that it tried.
        place = tuple(step for step in each["loc"] if "[" not in str(step))
        if each["type"] == "extra_forbidden":
            message = f"unknown key.{hint(str(place[-1]), _keys_at(model, place[:-1]))}"
        elif each["type"] == "missing":
            message = "this key is missing."
        elif each["type"] in ("model_type", "dict_type", "model_attributes_type"):
            message = "this should be `key: value` pairs."
        else:
            shown = f", not {each['input'][:40]!r}" if isinstance(each["input"], str) else ""
            own = each["type"] == "value_error"
            message = each["msg"].removeprefix("Value error, ") if own else each["msg"] + shown
            message = f"{message[0].lower()}{message[1:].rstrip('.')}."
        found.setdefault(place, message)
    return list(found.items())


def _keys_at(model: type[BaseModel], place: Place) -> list[str]:
    models = [model]
    for step in place:
        fields = [f for m in models for f in m.model_fields.values() if f.alias == step]
        models = [m for f in fields for m in _models_in(f.annotation)] or models
    return list(dict.fromkeys(f.alias or "" for m in models for f in m.model_fields.values()))


def _models_in(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for inner in get_args(annotation) for model in _models_in(inner)]
