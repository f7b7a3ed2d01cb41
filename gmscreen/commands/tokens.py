"""Splits a line into words, fields and numbers. Only double quotes quote."""

import re
from typing import Literal, NamedTuple

from gmscreen.dice.notation import looks_like_dice

Shape = Literal["word", "number", "total", "signed", "signed dice", "faces", "field"]

# A comma joins what follows it, even across a space.
_RAW = re.compile(r'(?:"[^"]*"?|,\s*|[^\s"])+')
_BEFORE_A_NUMBER = re.compile(r",\s+(?=[0-9])")
_AMOUNT_AND_TYPE = re.compile(r"([+]?(?:[0-9]*d)?[0-9][0-9d+-]*?)([a-z]{2,})", re.IGNORECASE)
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
        if shape in ("word", "field") and looks_like_dice(self.raw):  # 5d6cs>=5 is no field.
            return "signed dice" if self.raw[0] in "+-" and self.has_dice else "word"
        return shape

    @property
    def has_dice(self) -> bool:
        return bool(re.search(r"[dw][0-9%f]", self.raw, re.IGNORECASE))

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

    @property
    def called_out(self) -> list["Token"]:
        """`17, 9fire` as three tokens."""
        if self.shape != "word" or self.quoted or self.is_amount:
            return [self]
        if _BEFORE_A_NUMBER.search(self.raw):
            return [each for part in self.parts for each in part.called_out]
        if glued := _AMOUNT_AND_TYPE.fullmatch(self.raw):
            return [Token(glued[at], self.start + glued.start(at)) for at in (1, 2)]
        return [self]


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
    if before[0] in "+-" and after[0] in "+-" and after[1:]:  # `+d4 +d6 fire` is two things.
        return False
    if re.fullmatch(r"[xX]\d*|[+-].*[dD].*", after):  # `x` could be a tag, so only dice claim it.
        return "d" in before.lower() and (after in "xX" or looks_like_dice(after))
    return after in ("+", "-", "*", "/", "×", ")") or (after[0] in "*/×" and looks_like_dice(after))
