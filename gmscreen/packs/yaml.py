"""YAML as plain data with line numbers. Every scalar stays text, so `00` and `1984` survive."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from gmscreen.errors import Refusal
from gmscreen.text import field_name

MOST_MEGABYTES = 5
DEEPEST = 50
MOST_ALIASED = 100_000  # values that aliases may stand for, in all

Place = tuple[str | int, ...]
_NULLS = ("null", "Null", "NULL", "~")
_TEXT_KEYS = ("name", "text")  # under these keys `null` is ordinary text
_CASELESS = ("kind", "side", "scale", "system")
_FREE_TEXT = ("facts", "labels")  # mappings whose keys mean nothing to the program
# To YAML the end of `Goblin #2` is a comment. Under these keys, and in lists, it is part of a name.
_NAMING_KEYS = (
    *_TEXT_KEYS,
    *("id", "aliases", "extends", "notes", "do", "table", "hazards", "adventure", "items"),
)
# So it is hidden from the parser: after plain text, and unless `key:` follows.
_NUMBER_SIGN = (
    r"""((?:[^\s:,\[\]{}"'|>-]|\w-|\w ["'\[{][^\n"'\[\]{}]{0,80}["'\]}]) )#(?=\d)(?![^\n,#]*:\s)"""
)
_HIDDEN_SIGN = "\ufdd0"  # Unicode keeps this for a program's own use.
GAME = "game"
_NAMES_ALONE = ("sheet", "skills", "conditions", "flags", "options")  # in a game, need no value
_STRAY = "has no value. Put quotes round text or a formula with a comma, and a space after a colon."
_UNCLOSED = ("quoted scalar", "flow mapping", "flow sequence", "simple key")
_NO_SPACE_AFTER_COLON = r"[- ]*\w[\w-]*:\S"  # YAML notices `name:Ogre` on the next line.
_ITEMS_PER_REPORT = 50
# Text copied from a web page may have a code fence, and no-break spaces that YAML cannot use.
_FENCE = r"(?m)\A\s*```\w* *$|^``` *(?=\s*\Z)"
_HARD_SPACES = r"(?m)^[-\xa0 ]+|[:,]\xa0+"


class BadYaml(Refusal):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Document:
    """Plain data, with the line of each value."""

    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line_of(self, place: Place) -> int:
        """The line of a value, or of the nearest thing that holds it."""
        known: Place = ()
        for step in place:
            known = (*known, step) if (*known, step) in self.lines else known
        return self.lines.get(known, 1)


def read_yaml(
    text: str,
    spell_key: Callable[[str], str] = field_name,
    progress: Callable[[float], None] = lambda _share: None,
) -> list[Document]:
    """Each document of a file, with keys normalised by `spell_key`."""
    import yaml  # A warm cache needs no parser.

    text = re.sub(_FENCE, lambda fence: "\n" * fence[0].count("\n"), text)
    if "\xa0" in text:
        text = re.sub(_HARD_SPACES, lambda spaces: spaces[0].replace("\xa0", " "), text)
    if re.search(r" #\d", text):
        text = re.sub(_NUMBER_SIGN, rf"\1{_HIDDEN_SIGN}", text)

    def read(events: Iterator[Any]) -> list[Document]:
        return _Builder(events, cache(spell_key), lambda at: progress(at / len(text))).documents()

    if yaml.__with_libyaml__:
        with suppress(yaml.YAMLError, ValueError):
            return read(iter(yaml.CBaseLoader(text).get_event, None))
    # ruamel is twenty times slower, but takes all of YAML 1.2 and says more of a fault.
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        return read(YAML(typ="safe", pure=True).parse(text))
    except (YAMLError, ValueError, AssertionError, OverflowError) as error:
        raise _explain(error, text) from None


def _explain(error: Exception, text: str) -> BadYaml:
    mark = getattr(error, "problem_mark", None)
    line = mark.line + 1 if mark else text.count("\n", 0, getattr(error, "position", 0)) + 1
    opened = getattr(error, "context_mark", None)
    # An unclosed quote or bracket is noticed far below the line that needs mending.
    if opened and any(word in str(getattr(error, "context", "")) for word in _UNCLOSED):
        line = opened.line + 1
    problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
    if "\\t" in problem:
        advice = "Indent with spaces, not tabs."
    elif "unacceptable character" in problem:
        advice = "Delete it."
    elif (
        "mapping values" in problem
        and line > 1
        and re.match(_NO_SPACE_AFTER_COLON, text.split("\n")[line - 2])
    ):
        line, advice = line - 1, "Put a space after the colon."
    else:
        advice = "Check the indentation, and put quotes round text with : or a leading { [ * or &."
    return BadYaml(f"this is not valid YAML: {problem}. {advice}", line)


@dataclass
class _Builder:
    """Makes documents of the parser's events."""

    events: Iterator[Any]
    spell_key: Callable[[str], str]
    reached: Callable[[int], None]  # is told how far into the text a long list has got
    anchors: dict[str, tuple[Any, int, int]] = field(default_factory=dict)  # value, size, depth
    size: int = 0
    aliased: int = 0
    deepest: int = 0

    def documents(self) -> list[Document]:
        found = []
        for event in self.events:
            if type(event).__name__ == "DocumentStartEvent":
                found.append(document := Document())
                document.data = self._value(next(self.events), (), document)
        return [document for document in found if document.data is not None]

    def _value(self, event: Any, place: Place, document: Document) -> Any:
        line, kind = event.start_mark.line + 1, type(event).__name__
        document.lines.setdefault(place, line)
        if kind == "AliasEvent":
            return self._alias(event.anchor, len(place), line)
        size, outer, self.deepest = self.size, self.deepest, 0
        self._reach(len(place), line)
        self.size += 1
        value: Any
        if kind == "ScalarEvent":
            value = self._scalar(event, place)
            self.size += len(event.value) // 100
        elif kind == "SequenceStartEvent":
            value = []
            while type(item := next(self.events)).__name__ != "SequenceEndEvent":
                if (found := self._value(item, (*place, len(value)), document)) is not None:
                    value.append(found)
                    if not len(value) % _ITEMS_PER_REPORT:
                        self.reached(item.start_mark.index)
        else:
            value = self._mapping(place, document, in_braces=bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size, self.deepest - len(place)
        self.deepest = max(outer, self.deepest)
        return value

    def _reach(self, depth: int, line: int) -> None:
        if depth > DEEPEST:
            raise BadYaml(f"nesting is deeper than the limit of {DEEPEST}", line)
        self.deepest = max(self.deepest, depth)

    def _alias(self, name: str, depth: int, line: int) -> Any:
        if name not in self.anchors:
            raise BadYaml(f"the alias *{name} has no finished anchor before it", line)
        value, size, height = self.anchors[name]
        self._reach(depth + height, line)
        self.size += size
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            raise BadYaml(f"aliases run away, past the limit of {MOST_ALIASED:,} values", line)
        return value

    def _scalar(self, event: Any, place: Place) -> str | None:
        value: str = event.value.replace(_HIDDEN_SIGN, "#")
        key = place[-1] if place else ""
        if not event.style:
            if isinstance(key, str) and key not in _NAMING_KEYS:
                value = value.partition(" #")[0]
            if not value or (value in _NULLS and isinstance(key, str) and key not in _TEXT_KEYS):
                return None
        caseless = key in _CASELESS and not (len(place) > 1 and place[-2] in _FREE_TEXT)
        return value.lower() if caseless else value

    def _mapping(self, place: Place, document: Document, *, in_braces: bool) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(event := next(self.events)).__name__ != "MappingEndEvent":
            line = event.start_mark.line + 1
            if type(event).__name__ != "ScalarEvent":
                raise BadYaml("a key must be plain text. Put quotes round text with { or [.", line)
            typed = event.value.replace(_HIDDEN_SIGN, "#")
            key = typed if typed == "<<" else self.spell_key(typed)
            if key in own:
                raise BadYaml(f"the key {key} is given twice. Is a leading - missing?", line)
            document.lines[*place, key] = line
            value = self._value(next(self.events), (*place, key), document)
            if value is None and place[:1] == (GAME,):
                if in_braces:
                    raise BadYaml(f"`{typed[:40]}` {_STRAY}", line)
                value = "" if place[1:] and place[-1] in _NAMES_ALONE else None
            if key != "<<":
                own[key] = value
                continue
            for other in value if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise BadYaml("<< merges mappings only", line)
                merged = other | merged
        return {key: value for key, value in (merged | own).items() if value is not None}
