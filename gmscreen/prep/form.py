"""Builds an entry's form from its model, so that a new key or system needs no code here."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from gmscreen.content.mechanisms import EVERY
from gmscreen.content.tables import TableRow
from gmscreen.content.triggers import as_list
from gmscreen.packs.yaml_writer import Data
from gmscreen.prep import wording
from gmscreen.prep.boxes import (
    FLOW,
    LIST,
    PAIRS,
    TEXT,
    Box,
    Group,
    Groups,
    Lines,
    Paragraphs,
    Part,
    Rows,
    Shown,
    Single,
)
from gmscreen.prep.scene_lines import as_command
from gmscreen.prep.workspace import Workspace
from gmscreen.text import titled

COMMON = 0.6  # the share of the shipped entries that have a key, for it to show from the start
_ALWAYS = (
    *("name", "kind", "notes", "stats", "attacks", "specials", "damage", "target"),
    *("do", "adventure", "table", "hazards", "die"),
)
_FOR_FILES = ("id", "ours", "ruling", "unread", "tips", "suggested")  # kept, with no box
_FIRST = (
    "name",
    "abilities",
    "effect",
    "kind",
    "stats",
    "attacks",
    "specials",
    "do",
    "bonus",
    "damage",
)
_LAST = ("rows", "notes")

Models = list[type[BaseModel]]


class Form:
    def __init__(self, workspace: Workspace, section: str, data: Data) -> None:
        self._workspace, self._system = workspace, workspace.engine.system
        self._section = section
        examples = workspace.examples(section)
        alike = [each for each in examples if each.get("kind") == data.get("kind")]
        self._root = self._group([self._system.models[section]], data, alike or examples, None)

    def data(self) -> Data:
        data: Data = self._root.value() or {}
        return data

    def shown(self) -> list[Shown]:
        return list(self._root.shown((), self._root, 0))

    def _group(self, models: Models, data: Data, examples: list[Data], inside: Box | None) -> Group:
        """Of several models, `kind` chooses. One `inside` another starts with that box's words."""
        title = inside.label if inside else ""
        group = Group(kept=dict(data), optional=bool(title))
        fields = {key: it for model in reversed(models) for key, it in _fields(model).items()}
        ignored = EVERY - self._system.acts_on
        common = _common(examples)
        for key in sorted(fields, key=lambda key: _order(key, common)):
            acted_on = key in data or key not in ignored or fields[key].is_required()
            if acted_on and key not in _FOR_FILES and not fields[key].exclude:
                samples = [each[key] for each in examples if each.get(key) is not None]
                kinds = [kind for it in models for kind in _kinds(_fields(it).get(key))]
                box = self._box(key, kinds, samples)
                if inside and not group.parts:
                    box.label, box.hint = inside.label, inside.hint or box.hint
                group.parts[key] = self._part(box, kinds, data.get(key), samples, top=not title)
                group.kept.pop(key, None)

        def chosen() -> dict[str, FieldInfo]:
            kind = models[1:] and group.parts["kind"].value()
            fitting = (m for m in models if kind and kind in _words(_kinds(_fields(m)["kind"])))
            return _fields(next(fitting, models[0]))

        def usual() -> set[str]:
            needed = {key for key, field in chosen().items() if field.is_required()}
            rare = "notes" if title else ("kind" if self._section == "creatures" else "")
            always = {*_ALWAYS} - {rare if len(models) == 1 else ""} | {"bonus" if title else ""}
            return {*always, *needed, *([] if models[1:] else common)} - {"listed", "place"}

        group.usual = usual
        if models[1:]:
            group.allowed = chosen
            group.kept.setdefault("kind", _words(_kinds(_fields(models[0])["kind"]))[0])
        return group

    def _part(
        self, box: Box, kinds: list[Any], value: Any, samples: list[Any], *, top: bool
    ) -> Part:
        if box.key == "triggers":
            return Lines(box, as_list(value or []), FLOW)
        if models := _models(kinds):
            return self._group(models, value or {}, samples, box)
        outer, inner = get_origin(kinds[0]), [k for a in get_args(kinds[0])[-1:] for k in _bare(a)]
        if outer is list and inner == [TableRow]:
            return Rows(box, value or [])
        if outer is list and (models := _models(inner)):
            items = [item for sample in samples for item in sample]
            make = partial(self._group, models, examples=items, inside=box)
            return Groups(make, value or [])
        if box.key == "do":
            lines = Lines(box, value or [])
            lines.read = partial(as_command, self._workspace.engine)
            return lines
        if box.key == "notes" and top:
            return Paragraphs(box, value.split("\n") if value else [])
        if outer is dict and (keys := self._named_keys(box.key, samples)):
            return self._by_name(keys, value or {}, samples)
        if outer is dict:
            simple = (
                not get_origin(inner[0]) and not _models(inner) and box.key not in ("facts", "adds")
            )
            return Single(box, PAIRS if simple else FLOW, value)
        return Single(box, LIST if outer is list else TEXT, value)

    def _named_keys(self, key: str, samples: list[Data]) -> list[str]:
        """Of a mapping that has a box for each key."""
        sheet, creatures = self._system.sheet, self._workspace.examples("creatures")
        facts = [name for each in creatures for name in each.get("facts", ())]
        if self._section != "creatures" or key not in ("stats", "facts"):
            return []
        if key == "facts":
            return facts
        own = [sheet.tracks[0], *sheet.stats, *sheet.tracks, *sheet.labels, *sheet.field_choices]
        return [*_common(samples), *(name for name in own if name not in facts)]

    def _by_name(self, keys: list[str], data: Data, samples: list[Data]) -> Group:
        sheet, common = self._system.sheet, _common(samples)
        usual = {*common, sheet.tracks[0]} if samples else {*keys}
        group = Group(usual=lambda: usual, flat=True)
        for key in dict.fromkeys([*keys, *data]):
            example = next((each[key] for each in samples if key in each), None)
            box = Box(key, titled(key), hint=wording.hint("", example))
            box.choices = partial(tuple, sheet.labels.get(key, ()))
            group.parts[key] = Single(box, TEXT, data.get(key))
        return group

    def _box(self, key: str, kinds: list[Any], samples: list[Any]) -> Box:
        hint = wording.hint(key, next(iter(samples), None), self._section)
        box = Box(key, wording.label(key, self._section), hint=hint)
        if words := ["yes", "no"] if kinds == [bool] else _words(kinds):
            box.choices, box.closed = partial(tuple, words), all(k is not str for k in kinds)
        else:
            box.choices, box.closed = self._names_for(key, samples)
        return box

    def _names_for(self, key: str, samples: list[Any]) -> tuple[Callable[[], Sequence[str]], bool]:
        cards = self._workspace.content.cards
        if section := wording.NAMES.get(key):
            names = [card.name for card in cards.get(section, {}).values()]
            return lambda: names, key in ("table", "hazards", "extends")
        if key in ("adventure", "genre"):
            groups = [card.group for card in cards.get(self._section, {}).values() if card.group]
            return lambda: list(dict.fromkeys(reversed(groups))), False
        if key in ("ability", "abilities"):
            return lambda: (*self._system.sheet.stats, *self._system.sheet.also_rolled), False
        tags = [tag for each in samples for tag in each] if key == "tags" else []
        return lambda: list(dict.fromkeys(tags)), False


def _fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _kinds(field: FieldInfo | None) -> list[Any]:
    return list(_bare(field.annotation)) if field else []


def _bare(annotation: Any) -> Iterator[Any]:
    """The types that an annotation allows, without None and without their validators."""
    if get_origin(annotation) is Annotated:
        yield from _bare(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        yield from (kind for each in get_args(annotation) for kind in _bare(each))
    elif annotation is not NoneType:
        yield annotation


def _models(kinds: list[Any]) -> Models:
    classes = (kind for kind in kinds if isinstance(kind, type) and not get_origin(kind))
    return list(dict.fromkeys(kind for kind in classes if issubclass(kind, BaseModel)))


def _words(kinds: list[Any]) -> list[str]:
    literals = (kind for kind in kinds if get_origin(kind) is Literal)
    return list(dict.fromkeys(word for each in literals for word in get_args(each)))


def _common(examples: list[Data]) -> list[str]:
    counts = Counter(key for each in examples for key in each)
    return [key for key, count in counts.items() if count >= COMMON * len(examples)]


def _order(key: str, common: list[str]) -> tuple[int, int]:
    if key in _FIRST:
        return 0, _FIRST.index(key)
    return (3, _LAST.index(key)) if key in _LAST else (1 + (key not in (*common, *_ALWAYS)), 0)
