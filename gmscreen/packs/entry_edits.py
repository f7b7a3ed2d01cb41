"""Changes one entry of a YAML file, and leaves every other line as it is."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from io import StringIO
from pathlib import Path
from textwrap import dedent, indent
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from gmscreen.errors import Refusal
from gmscreen.packs.text_files import MEGABYTE, decode
from gmscreen.packs.yaml import MOST_MEGABYTES, BadYaml, Document, Place, read_yaml
from gmscreen.packs.yaml_writer import (
    Data,
    dumped,
    id_of,
    key_in,
    lost_comments,
    rewritten_with,
    round_trip,
    styled,
)
from gmscreen.text import field_name

_ITEM = re.compile(r"( *)-( |$)")
_LEAD = re.compile(r" *(?:- +)*")


class NotEditable(Refusal):
    def __init__(self) -> None:
        super().__init__("it is laid out in a way that only an editor can change")


class EntryText:
    """One entry, in the text of its file."""

    def __init__(self, text: str, section: str, id: str) -> None:
        self.text, self._lines, self._documents = text, text.split("\n"), read_yaml(text)
        found = [
            (document, place)
            for document in self._documents
            for place in _places(document.data, section)
            if id_of(_at(document.data, place)) == id
        ]
        if not found:
            raise Refusal("the entry is no longer there")
        self._document, self._place = found[-1]

    @property
    def line(self) -> int:
        return self._document.line_of(self._place)

    @property
    def data(self) -> Data:
        return _entry_at(self._document, self._place)

    def below_comment(self, comment: str) -> str:
        lines, at = self._lines, self.line - 1
        margin = " " * (len(lines[at]) - len(lines[at].lstrip()))
        added = [f"{margin}# {each}" for each in comment.splitlines()]
        return self._checked([*lines[:at], *added, *lines[at:]], 0)

    def replaced_by(self, entry: Data) -> str:
        return self.changed(self.data, entry)

    def changed(self, old: Data, new: Data) -> str:
        """Only the keys that differ are written again, so the rest keep their style."""
        start, end, margin = self._span(self._place)
        lines, yaml = self._lines[start:end], round_trip()
        try:
            node = yaml.load("\n".join(line.removeprefix(margin) for line in lines) + "\n")
            _merge(node[0] if isinstance(node, list) else node, old, new)
            yaml.dump(node, out := StringIO())
        except YAMLError:  # Such as an alias to an anchor outside it.
            raise NotEditable from None
        text = out.getvalue()
        if isinstance(node, list):  # A list at the top is written indented.
            text = "\n".join(line.removeprefix("  ") for line in text.split("\n"))
        lost = lost_comments("\n".join(lines), text)
        fresh = indent(text.rstrip("\n"), margin).split("\n") + [f"{margin}  {it}" for it in lost]
        if _reading(familiar := _laid_out_like(lines, fresh)) == _reading(fresh):
            fresh = familiar
        return self._checked([*self._lines[:start], *fresh, *self._lines[end:]], 0)

    def followed_by(self, entry: Data) -> str:
        """With a new entry below it, and below any comments that end the file."""
        if not self._place:
            raise NotEditable
        _, end, margin = self._span(self._place)
        if all(line.strip()[:1] in ("", "#") for line in self._lines[end:]):
            end = self.text.rstrip().count("\n") + 1
        written = dedent(dumped({"entries": [entry]}).partition("\n")[2]).rstrip("\n")
        return self._checked([*self._lines[:end], indent(written, margin), *self._lines[end:]], 1)

    def removed(self) -> str:
        start, end, _ = self._span(self._place)
        end += self._lines[end : end + 1] == [""] and end + 1 < len(self._lines)
        return self._checked([*self._lines[:start], *self._lines[end:]], -1)

    def swapped_with(self, other_id: str) -> str:
        """Each takes along the comments just above it."""
        listed = _at(self._document.data, self._place[:-1]) if self._place else []
        other = next((at for at, each in enumerate(listed) if id_of(each) == other_id), None)
        if other is None:
            raise NotEditable
        lines, spans = self._lines, []
        for place in sorted([self._place, (*self._place[:-1], other)]):
            start, end, margin = self._span(place)
            while lines[start - 1].startswith(f"{margin}#"):
                start -= 1
            spans.append((start, end))
        (a, b), (c, d) = spans
        return self._checked(lines[:a] + lines[c:d] + lines[b:c] + lines[a:b] + lines[d:], 0)

    def _span(self, place: Place) -> tuple[int, int, str]:
        """The first line of an entry and the one past its last, from 0, and its indent."""
        lines, start = self._lines, self._document.line_of(place) - 1
        if not place and len(self._documents) == 1:
            return start, len(lines) - (not lines[-1]), ""
        start -= not _ITEM.match(lines[start]) and lines[start - 1].strip() == "-"
        if not (place and isinstance(place[-1], int) and (item := _ITEM.match(lines[start]))):
            raise NotEditable
        end = start + 1
        for at in range(start + 1, len(lines)):
            if lines[at].startswith(f"{item[1]} ") and lines[at].strip():
                end = at + 1
            elif lines[at].strip() and not lines[at].lstrip().startswith("#"):
                break
        return start, end, item[1]

    def _checked(self, lines: list[str], more: int) -> str:
        """Every other entry must read as it did."""
        text = "\n".join(lines)
        try:
            before, after = _entries(self._documents), _entries(read_yaml(text))
        except Refusal:
            raise NotEditable from None
        mine = repr(_at(self._document.data, self._place))
        if self._place and (len(after) != len(before) + more or {*before} - {*after} - {mine}):
            raise NotEditable
        return text


def entries_in(path: Path, text: str, section: str) -> list[tuple[Data, int]]:
    """Sound or not, with their lines: under that heading, or in a file of that section."""
    implied = section in map(field_name, (path.stem, path.parent.name))
    return [
        (_entry_at(document, place), document.line_of(place))
        for document in read_yaml(text)
        if implied or (isinstance(document.data, dict) and section in document.data)
        for place in _places(document.data, section)
        if isinstance(_at(document.data, place), dict)
    ]


def text_of(data: bytes | None) -> str:
    return decode(data or b"", MOST_MEGABYTES)


def encoded_like(old: bytes | None, text: str) -> bytes:
    """In UTF-8, with the line endings that the file had."""
    data = (text.replace("\n", "\r\n") if b"\r" in (old or b"") else text).encode()
    if len(data) > MOST_MEGABYTES * MEGABYTE:
        raise Refusal(f"it would pass the limit of {MOST_MEGABYTES} MB")
    return data


@contextmanager
def naming_the_file(path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        line = f", line {refusal.line}" if isinstance(refusal, BadYaml) else ""
        raise Refusal(f"Nothing was changed. {path}{line}: {str(refusal).rstrip('.')}.") from None


def with_entry(text: str, section: str, entry: Data, system_id: str, *, replace: bool) -> str:
    """The text with the entry added. Only with `replace` may it take the place of a namesake."""
    if not (documents := read_yaml(text)):
        return f"{text.rstrip()}\nsystem: {system_id}\n{dumped({section: [entry]})}".lstrip()
    ids, id = _ids(documents, section), id_of(entry)
    if id in ids and not replace:
        raise BadYaml(f"it has {entry['name']} already", EntryText(text, section, id).line)
    if any(map(_is_an_entry, documents)):
        if id not in ids:
            raise Refusal("it is a single entry, with no list")
        return EntryText(text, section, id).replaced_by(entry)
    if ids and id not in ids:
        with suppress(NotEditable):
            return EntryText(text, section, ids[-1]).followed_by(entry)
    return rewritten_with(text, section, entry)


def is_one_entry(text: str) -> bool:
    """Such a file has no list to add to."""
    return any(map(_is_an_entry, read_yaml(text)))


def _is_an_entry(document: Document) -> bool:
    return isinstance(document.data, dict) and "name" in document.data


def _ids(documents: list[Document], section: str) -> list[str]:
    found = (id_of(_at(it.data, place)) for it in documents for place in _places(it.data, section))
    return list(filter(None, found))


def _reading(lines: list[str]) -> Any:
    try:
        return [each.data for each in read_yaml("\n".join([*lines, ""]))]
    except Refusal:
        return None


def _laid_out_like(old: list[str], new: list[str]) -> list[str]:
    """The new lines, but the old ones where only spacing differs, and with the old indents."""

    def lead(line: str) -> str:
        return line[: len(line) - len(_LEAD.sub("", line, count=1))]

    was, now = (["".join(line.split()) for line in each] for each in (old, new))
    edits = SequenceMatcher(None, was, now, False).get_opcodes()
    leads = {
        lead(mine): lead(theirs)
        for _, a, b, c, d in edits
        for theirs, mine in zip(old[a:b], new[c:d], strict=False)
        if theirs.split(":")[0].split() == mine.split(":")[0].split() and mine.strip()[:1] > "#"
    }
    lines: list[str] = []
    for _, a, b, c, d in edits:
        moved = [leads.get(lead(it), lead(it)) + it.removeprefix(lead(it)) for it in new[c:d]]
        lines += old[a:b] if "".join(was[a:b]) == "".join(now[c:d]) and now[c:d] else moved
    return lines


def _places(data: Any, section: str) -> list[Place]:
    if isinstance(data, list):
        return [(at,) for at in range(len(data))]
    if not isinstance(data, dict) or section not in data:
        return [()]
    listed = data[section]
    return (
        [(section, at) for at in range(len(listed))] if isinstance(listed, list) else [(section,)]
    )


def _entry_at(document: Document, place: Place) -> Data:
    """Without the `system` of a file that is one entry."""
    return {key: it for key, it in _at(document.data, place).items() if place or key != "system"}


def _at(data: Any, place: Place) -> Any:
    for step in place:
        data = data[step]
    return data


def _entries(documents: list[Document]) -> list[str]:
    found: list[Any] = []
    for data in (each.data for each in documents):
        for value in data.values() if isinstance(data, dict) else [data]:
            found += value if isinstance(value, list) else [value]
    return list(map(repr, found))


def _merge(node: CommentedMap, old: Data, new: Data) -> None:
    for name in old.keys() - new.keys():
        node.pop(key_in(node, name), None)
    for name, value in new.items():
        if old.get(name) != value:
            key = key_in(node, name)
            node[key] = _merged(node.get(key), old.get(name), value)


def _merged(node: Any, old: Any, new: Any) -> Any:
    if isinstance(node, CommentedMap) and isinstance(old, dict) and isinstance(new, dict):
        _merge(node, old, new)
        return node
    lists = isinstance(node, CommentedSeq) and isinstance(old, list) and isinstance(new, list)
    if not (lists and len(node) == len(old)):
        return styled(new, False, 3)
    edits = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), False).get_opcodes()
    for _, a, b, c, d in reversed([each for each in edits if each[0] != "equal"]):
        paired = min(b - a, d - c)
        for at in reversed(range(a + paired, b)):
            del node[at]
        for at in range(paired):
            node[a + at] = _merged(node[a + at], old[a + at], new[c + at])
        for at in range(paired, d - c):
            node.insert(a + at, styled(new[c + at], False, 4))
    return node
