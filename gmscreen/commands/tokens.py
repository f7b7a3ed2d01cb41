"""Splits a line into words, fields and numbers. Only double quotes quote."""

import re
from typing import Literal, NamedTuple

from gmscreen.dice.notation import looks_like_dice

Shape = Literal["word", "number", "total", "signed", "faces", "field"]

# A comma joins what follows it, even across a space.
_RAW = re.compile(r'(?:"[^"]*"?|,\s*|[^\s"])+')
_PART = re.compile(r'(?:"[^"]*"?|[^,"])+')
_FIELD = re.compile(r'([^\s"=,]+)=(.*)', re.DOTALL)
_SHAPES: tuple[tuple[Shape, re.Pattern[str]], ...] = (
    ("number", re.compile(r"[0-9]+")),
    ("total", re.compile(r"=[+-]?[0-9]+!?|[0-9]+!")),
    ("signed", re.compile(r"[+-][0-9]+")),
    ("faces", re.compile(r"[@§].*")),  # A German or French keyboard has § to hand.
    ("field", _FIELD),
)


class Token(NamedTuple):
    raw: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    @property
    def shape(self) -> Shape:
        shape: Shape = next((it for it, form in _SHAPES if form.fullmatch(self.raw)), "word")
        return "word" if shape == "field" and looks_like_dice(self.raw) else shape  # 5d6cs>=5

    @property
    def quoted(self) -> bool:
        return '"' in self.raw

    @property
    def text(self) -> str:
        return self.raw.replace('"', "")

    @property
    def is_amount(self) -> bool:
        return self.shape in ("number", "word") and not self.quoted and looks_like_dice(self.raw)

    @property
    def parts(self) -> list["Token"]:
        """Split at the commas outside quotes."""
        found = (
            Token(part[0].strip(), self.start + part.start()) for part in _PART.finditer(self.raw)
        )
        return [part for part in found if part.raw]

    @property
    def field(self) -> tuple[str, str]:
        name, _, value = self.text.partition("=")
        return name, value


def tokens(line: str, start: int = 0) -> list[Token]:
    found: list[Token] = []
    for match in _RAW.finditer(line, start):
        dice, at, faces = match[0].replace("§", "@").partition("@")
        glued = bool(at) and looks_like_dice(dice)  # 2d6@1,2
        token = Token(dice if glued else match[0], match.start())
        if found and _continues_dice(found[-1].raw, token.raw):
            first = found.pop().start
            token = Token(line[first : token.end], first)
        found += [token, Token(at + faces, token.end)] if glued else [token]
    return found


def _continues_dice(before: str, after: str) -> bool:
    """`2d6 + 3` and `(d6 + 1) x 2` are each one amount."""
    if not looks_like_dice(before) or before[0] in "xX":
        return False
    if before[-1] in "+-*/×xX(":
        return looks_like_dice(after)
    if re.fullmatch(r"[xX]\d*|[+-].*[dD].*", after):  # `x` could be a tag, so only dice claim it.
        return "d" in before.lower() and (after in "xX" or looks_like_dice(after))
    return after in ("+", "-", "*", "/", "×", ")") or (after[0] in "*/×" and looks_like_dice(after))
