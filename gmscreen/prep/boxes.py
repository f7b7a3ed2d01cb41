"""The parts of a form: boxes of text, and how their text becomes a pack's data."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from gmscreen.content.tables import read_range
from gmscreen.errors import Refusal
from gmscreen.packs.yaml import Place, read_yaml
from gmscreen.packs.yaml_writer import Data

_PAIR = re.compile(r"\s*(.+?)(?:\s*[=:]\s*(.*?)|\s+([+-]?\d+))?\s*")
_ITEM = re.compile(r'"[^"]+"|[^,\s][^,]*')
_ROLL = re.compile(r"(\d+(?: ?[-–] ?\d+|\+)?)([:.)|]? +|[:|])(.*)")


@dataclass(eq=False)
class Box:
    key: str
    label: str
    text: str = ""
    hint: str = ""
    choices: Callable[[], Sequence[str]] = tuple
    closed: bool = False  # it must be one of the choices
    lines: "Lines | None" = None  # of which it is one
    original: Any = None  # what it stands for until its text changes

    def __post_init__(self) -> None:
        self.first_text = self.text

    def value(self, read: Callable[[str], Any]) -> Any:
        if self.text == self.first_text and self.original is not None:
            return self.original
        return read(self.text.strip()) if self.text.strip() else None


class Shown(NamedTuple):
    box: Box
    place: Place  # in the entry's data
    group: "Group"  # the innermost with keys to spare
    depth: int


class Codec(NamedTuple):
    write: Callable[[Any], str]
    read: Callable[[str], Any]


def _read_pairs(text: str) -> Data:
    found = (_PAIR.fullmatch(each) for each in text.split(","))
    return {each[1]: each[2] or each[3] or "" for each in found if each and each[1].strip()}


def _write_flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_write_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_write_flow, value))}]"
    text = str(value)
    return text if re.fullmatch(r"[\w '+./=-]+", text) else "'" + text.replace("'", "''") + "'"


def _read_flow(text: str) -> Any:
    try:
        return read_yaml(f"{{{text}}}")[0].data
    except Refusal:
        return text  # The model says what is wrong with it.


def _write_row(row: Any) -> str:
    if not isinstance(row, dict):
        return str(row)
    return ": ".join(str(row[key]) for key in ("roll", "text") if key in row)


def split_roll(line: str, *, expected: bool) -> tuple[str, str]:
    """`3-4 Wolves` has a roll. `3 wolves` has one only where one is `expected`."""
    match = _ROLL.fullmatch(line)
    if match and (expected or match[2].strip() in (":", "|") or not match[1].isdigit()):
        return match[1], match[3].strip()
    return "", line


def is_numbered(lines: Sequence[str]) -> bool:
    """Whether every line starts with a roll, each following on from the last."""
    try:
        rolls = [read_range(split_roll(line, expected=True)[0]) for line in lines]
    except ValueError:
        return False
    return len(rolls) > 1 and all(a[1] + 1 == b[0] for a, b in pairwise(rolls))


def _write_text(value: Any) -> str:
    return "yes" if value is True else "no" if value is False else str(value)


def _write_pairs(pairs: Data) -> str:
    return ", ".join(re.sub("=(?=-?[0-9]+$)", " ", f"{key}={it}") for key, it in pairs.items())


TEXT = Codec(_write_text, str)
LIST = Codec(
    lambda items: ", ".join(f'"{each}"' if "," in str(each) else str(each) for each in items),
    lambda text: [each.strip().strip('"') for each in _ITEM.findall(text)],
)
ROW = Codec(_write_row, str)
PAIRS = Codec(_write_pairs, _read_pairs)
FLOW = Codec(lambda value: _write_flow(value)[1:-1], _read_flow)


class Part:
    def value(self) -> Any:
        """None if nothing is typed."""
        raise NotImplementedError

    def shown(self, place: Place, group: "Group", depth: int) -> Iterator[Shown]:
        raise NotImplementedError


class Single(Part):
    def __init__(self, box: Box, codec: Codec, value: Any) -> None:
        box.text = box.first_text = (
            "" if value is None else " ".join(codec.write(value).split("\n"))
        )
        box.original = value
        self.box, self._codec = box, codec

    def value(self) -> Any:
        return self.box.value(self._codec.read)

    def shown(self, place: Place, group: "Group", depth: int) -> Iterator[Shown]:
        yield Shown(self.box, place, group, depth)


class Lines(Part):
    """A box for each item of a list, and an empty one to add another."""

    def __init__(self, blank: Box, items: Sequence[Any], codec: Codec = ROW) -> None:
        self._blank, self.boxes, self.read = blank, list[Box](), codec.read
        for item in items:
            box = self.insert(len(self.boxes), codec.write(item))
            box.first_text, box.original = box.text, item

    def insert(self, at: int, text: str = "") -> Box:
        self.boxes.insert(at, box := replace(self._blank, text=text, lines=self))
        return box

    def filled(self) -> list[Box]:
        return [
            box for box in self.boxes if box.text.strip() or (box.original and not box.first_text)
        ]

    def value(self) -> Any:
        return [box.value(self.read) for box in self.filled()] or None

    def shown(self, place: Place, group: "Group", depth: int) -> Iterator[Shown]:
        if not self.boxes or self.boxes[-1].text:
            self.insert(len(self.boxes))
        numbers = {box: at for at, box in enumerate(self.filled())}
        for box in self.boxes:
            yield Shown(box, (*place, numbers.get(box, len(numbers))), group, depth)


class Paragraphs(Lines):
    def filled(self) -> list[Box]:
        return self.boxes

    def value(self) -> Any:
        return "\n".join(box.text.rstrip() for box in self.boxes).strip() or None


class Rows(Lines):
    """A table's. A row keeps its weight and commands when its words change."""

    def value(self) -> Any:
        boxes, rows = self.filled(), list[Any]()
        numbered = is_numbered([box.text.strip() for box in boxes])
        for box in boxes:
            after_a_roll = bool(rows) and isinstance(rows[-1], dict) and "roll" in rows[-1]
            roll, text = split_roll(box.text.strip(), expected=numbered or after_a_roll)
            rest = box.original if isinstance(box.original, dict) else {}
            row = {"roll": roll} if roll else {}
            row |= {"text": text} | {k: v for k, v in rest.items() if k not in ("roll", "text")}
            unchanged = box.original is not None and box.text == box.first_text
            rows.append(box.original if unchanged else text if len(row) == 1 else row)
        return rows or None


@dataclass(eq=False)
class Group(Part):
    """A mapping. Its rarer keys show only while it is `expanded`, or once they are filled in."""

    parts: dict[str, Part] = field(default_factory=dict)
    usual: Callable[[], Container[str]] = tuple
    allowed: Callable[[], Container[str]] | None = None  # where its `kind` decides
    kept: Data = field(default_factory=dict)  # what it starts with, and has no box for
    optional: bool = False  # only its first box shows until that is filled in
    expanded: bool = False
    flat: bool = False  # its keys count as those of the group around it

    def _parts(self) -> dict[str, Part]:
        allowed = self.allowed() if self.allowed else self.parts
        return {key: part for key, part in self.parts.items() if key in allowed}

    def value(self) -> Any:
        values = {key: part.value() for key, part in self._parts().items()}
        typed = {key: value for key, value in values.items() if value is not None}
        return typed | {k: v for k, v in self.kept.items() if k not in typed} if typed else None

    def shown(self, place: Place, group: "Group", depth: int) -> Iterator[Shown]:
        parts, usual, owner = self._parts(), self.usual(), group if self.flat else self
        if self.optional and self.value() is None:
            parts, owner = dict(list(parts.items())[:1]), group
            usual = parts
        for at, (key, part) in enumerate(parts.items()):
            if owner.expanded or key in usual or part.value() is not None or self._was_shown(part):
                yield from part.shown((*place, key), owner, depth + (self.optional and at > 0))

    @staticmethod
    def _was_shown(part: Part) -> bool:
        return isinstance(part, Single) and part.box.original is not None


class Groups(Part):
    """A list of mappings, and an empty one to add another."""

    def __init__(self, make: Callable[[Data], Group], items: Sequence[Data]) -> None:
        self._make, self._groups = make, [make(item) for item in items]

    def value(self) -> Any:
        return [value for group in self._groups if (value := group.value())] or None

    def shown(self, place: Place, group: "Group", depth: int) -> Iterator[Shown]:
        if not self._groups or self._groups[-1].value():
            self._groups.append(self._make({}))
        at = 0
        for each in self._groups:
            yield from each.shown((*place, at), group, depth)
            at += bool(each.value())
