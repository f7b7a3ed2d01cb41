"""ruamel's scanner, with a short cut for plain text on one line, which is most of a pack.

It differs in one way: `Goblin #2` is a whole name, where YAML would see a comment.
"""

import re
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scanner import Scanner
from ruamel.yaml.tokens import ScalarToken


def _plain(stops: str) -> re.Pattern[str]:
    word = rf"(?:[^\s\0\ufeff:{stops}]++|:(?![\s\0]))++"
    end = rf" *(?:(?P<key>:)\s|\n(?P<indent> *+)[^\s]|[{stops}\0]| #)"
    return re.compile(rf"{word}(?:(?: ++(?!#)| (?=#\d)){word})*+(?={end})")


_BLOCK, _FLOW = _plain(""), _plain(r",\[\]{}")


class _Scanner(Scanner):
    _settled: Any = None  # the next token, once no key can be inserted before it

    def need_more_tokens(self) -> bool:
        if self.tokens and self.tokens[0] is self._settled:
            return False
        if super().need_more_tokens():
            return True
        self._settled = self.tokens[0] if self.tokens else None
        return False

    def check_token(self, *choices: Any) -> bool:
        if choices and self.tokens and self.tokens[0] is self._settled:
            return isinstance(self._settled, choices)
        return super().check_token(*choices)

    def scan_plain(self) -> Any:
        reader, in_flow = self.reader, self.flow_level
        match = (_FLOW if in_flow else _BLOCK).match(reader.buffer, reader.pointer)
        if not match or (in_flow and "?" in match[0]):  # What ? means depends on the version.
            return super().scan_plain()
        text, indent = match[0], match["indent"]
        runs_on = indent is not None and (in_flow or len(indent) > self.indent)
        if runs_on or (match["key"] and " #" in text):
            return super().scan_plain()
        start = reader.get_mark()
        reader.pointer += len(text)
        reader.index += len(text)
        reader.column += len(text)
        self.allow_simple_key = False
        return ScalarToken(text, True, start, reader.get_mark())


def events_of(text: str) -> Iterator[Any]:
    yaml = YAML(typ="safe", pure=True)  # A reused one would carry `%YAML 1.1` to the next file.
    yaml.Scanner = _Scanner
    events: Iterator[Any] = yaml.parse(text)
    return events
