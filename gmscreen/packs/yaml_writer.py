"""Writes readable YAML, and adds an entry to a file without losing its comments."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedBase, CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark, YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString
from ruamel.yaml.tokens import CommentToken

from gmscreen.errors import Refusal
from gmscreen.packs.yaml import read_yaml
from gmscreen.text import field_name, slug

Data = dict[str, Any]
_NEEDS_QUOTES = ("", "null", "Null", "NULL", "~", "<<")
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_LONGEST_FLOW = 135  # characters of its repr


class _TextResolver(VersionedResolver):
    """Every scalar is text, as it is to the loader, so `00` and `1.50` are written as they came."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value not in ("", "<<"):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


def round_trip(dash: int = 2, *, typed: bool = False) -> YAML:
    yaml = YAML()
    if not typed:
        yaml.Resolver = _TextResolver
    yaml.preserve_quotes, yaml.width = True, 1_000_000
    yaml.indent(mapping=2, sequence=dash + 2, offset=dash)
    return yaml


def dumped(data: Any, *, typed: bool = False) -> str:
    """If `typed`, text that looks like a number is quoted, so that any reader tells them apart."""
    round_trip(typed=typed).dump(styled(data, typed, 0), out := StringIO())
    return out.getvalue()


def styled(value: Any, typed: bool, depth: int) -> Any:
    """Short runs of numbers and names go on one line."""
    node: Any
    if isinstance(value, dict):
        node = CommentedMap({key: styled(each, typed, depth + 1) for key, each in value.items()})
        inner = list(value.values())
    elif isinstance(value, list):
        node = CommentedSeq(styled(each, typed, depth + 1) for each in value)
        inner = value
    elif typed:
        return value
    elif isinstance(value, str) and "\n" in value.strip():
        return LiteralScalarString(value)
    else:
        text = str(value).lower() if isinstance(value, bool) else str(value)
        return DoubleQuotedScalarString(text) if text in _NEEDS_QUOTES else text
    simple = not any(isinstance(each, dict | list) or " " in str(each) for each in inner)
    if depth > 2 and simple and len(str(value)) < _LONGEST_FLOW:
        node.fa.set_flow_style()
    return node


def rewritten_with(text: str, section: str, entry: Data) -> str:
    """The whole file written again, with the entry added or replacing the one with its id."""
    before = [document.data for document in read_yaml(text)]
    expected = _put(before, section, read_yaml(dumped({section: [entry]}))[0].data[section][0])
    with suppress(YAMLError):
        after = _edited(text, section, entry)
        # A round trip is not exact for every layout, so check that nothing else has changed.
        if [document.data for document in read_yaml(after)] == expected:
            return after
    raise Refusal("it would change in other ways too")


def _edited(text: str, section: str, entry: Data) -> str:
    dash = re.search(r"^( *)- ", text, re.MULTILINE)
    yaml = round_trip(len(dash[1]) if dash else 2)
    documents = _put(list(yaml.load_all(text)), section, styled(entry, False, 2))
    yaml.dump_all(documents, out := StringIO())
    after = out.getvalue()
    return "\n".join([*lost_comments(text, after), after])


def lost_comments(old: str, new: str) -> list[str]:
    """ruamel drops comments in a few places, such as above `---` and inside brackets."""
    before, after = (Counter(map(str.rstrip, _COMMENT.findall(each))) for each in (old, new))
    lost = [each for each in before - after if new.count(each) < old.count(each)]
    values = _strings([document.data for document in read_yaml(old)]) if lost else ""
    return [each for each in lost if each not in values]


def _strings(data: Any) -> str:
    """All of its text, in which a `#` starts no comment."""
    if isinstance(data, dict | list):
        return "\n".join(map(_strings, data.values() if isinstance(data, dict) else data))
    return str(data)


def _put(documents: list[Any], section: str, entry: Data) -> list[Any]:
    documents = [each for each in documents if each is not None]
    for data in reversed(documents):
        entries = _entries(data, section)
        for at in reversed(range(len(entries))):
            if id_of(entries[at]) == id_of(entry):
                _move_comments(entries[at], entry)
                entries[at] = entry
                return documents
    data = documents[-1]
    if isinstance(data, dict) and not data.get(key := key_in(data, section)):
        data[key] = [entry]
    elif entries := _entries(data, section):
        entries.append(entry)
    else:
        raise Refusal(f"it needs a list of entries under `{section}:`")
    return documents


def key_in(data: Data, name: str) -> str:
    return next((key for key in data if field_name(str(key)) == name), name)


def _entries(data: Any, section: str) -> list[Any]:
    found = data.get(key_in(data, section)) if isinstance(data, dict) else data
    return found if isinstance(found, list) else []


def id_of(entry: Any) -> str:
    if not isinstance(entry, dict):
        return ""
    return slug(str(entry.get(key_in(entry, "id")) or entry.get(key_in(entry, "name"), "")))


def _move_comments(old: Any, new: Any) -> None:
    """Moves the old entry's comments below the new one, so any about the next entry stay put."""
    tokens = {id(token): token for token in _comments(old)}.values()
    text = ""
    for token in sorted(tokens, key=lambda token: token.start_mark.line):
        own_line = token.value[:1] == "#"
        text += f"    {token.value}" if own_line else token.value.removeprefix("\n")
    if not text:
        return
    holder: Any = new
    last = list(new)[-1]
    while isinstance(inner := holder[last], CommentedMap | CommentedSeq) and inner:
        inner.fa.set_block_style()
        holder, last = (
            inner,
            (list(inner)[-1] if isinstance(inner, dict) else len(inner) - 1),
        )
    token = CommentToken(f"\n{text}", CommentMark(0))
    holder.ca.items[last] = [None, None, token, None] if isinstance(holder, dict) else [token, None]


def _comments(node: Any) -> Iterator[Any]:
    if isinstance(node, CommentToken):
        yield node
    if isinstance(node, CommentedBase):
        yield from _comments([node.ca.comment, node.ca.end, *node.ca.items.values()])
    if isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _comments(inner)
