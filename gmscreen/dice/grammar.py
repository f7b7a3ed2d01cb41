"""The one grammar of dice and formulas. A reader says what each part becomes."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from gmscreen.dice.nodes import Dice, Node, bounds, top_faces
from gmscreen.errors import Refusal

N = TypeVar("N")

MOST_SIDES = 1_000_000
DEEPEST = 40  # brackets in brackets
SIGNS = str.maketrans({"*": "×", "−": "-", "–": "-", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="})
_FACES = r"(?:[<>]=?|=)?\d+"
# What may follow the sides.
TRIMMINGS = (
    rf"(?:r(?P<rerolled>{_FACES}))?(?P<early>!(?!=))?(?:(?P<keep>k[hl]?|d[hl])(?P<kept>\d*))?"
    rf"(?P<late>!(?!=))?(?:cs(?P<counted>{_FACES}))?"
)
DIE = rf"(?P<number>\d*)(?:d|w(?=\d))(?P<sides>\d+|%|f){TRIMMINGS}"
THOUSANDS = r"\d{1,3}(?:,\d{3})+(?!\d)"
CALLS = ("max", "min", "if", "abs", "ceil", "floor", "mod", "top", "best")
_ARGUMENTS = {"if": 3, "mod": 2}
_MEASURES: dict[str, Callable[[Node], int]] = {"top": top_faces, "best": lambda it: bounds(it)[1]}


def dice_of(number: int, sides: str, trimmings: re.Match[str]) -> Dice:
    """Raises `ValueError`, with the reason."""
    sides = "100" if sides in ("%", "00") else sides.lstrip("0") or "0"
    if sides != "f" and not 1 <= int(sides) <= MOST_SIDES:
        raise ValueError(f"a die has 1 to {MOST_SIDES:,} sides")
    explodes = bool(trimmings["early"] or trimmings["late"])
    if explodes and sides in ("1", "f", "66"):
        raise ValueError(f"a d{sides} cannot explode")
    keep, some = trimmings["keep"] or "", int(trimmings["kept"] or 1)
    if keep and some > number:
        raise ValueError(f"there are not {some} dice to keep or drop")
    kept = number if not keep else some if keep[0] == "k" else number - some
    dice = Dice(number, sides, kept, keep not in ("kl", "dh"), explodes)
    if trimmings["rerolled"]:
        dice = dice._replace(rerolled=_faces(trimmings["rerolled"], dice))
    if trimmings["counted"]:
        dice = dice._replace(counted=_faces(trimmings["counted"], dice))
    return dice


def _faces(condition: str, dice: Dice) -> range:
    sign = condition.rstrip("0123456789")
    face, low, high = int(condition[len(sign) :]), dice.faces[0], dice.faces[-1] + 1
    ends = {">=": (face, high), ">": (face + 1, high), "<=": (low, face + 1), "<": (low, face)}
    start, stop = ends.get(sign, (face, face + 1))
    if not (faces := range(max(low, start), min(high, stop))):
        raise ValueError(f"no face of a d{dice.sides} is {condition}")
    return faces


class Reader(ABC, Generic[N]):
    """`x` means times only after a value, so names such as `dex` and `max` survive."""

    def __init__(self, text: str) -> None:
        self.text, self._spelled = text, text.lower().translate(SIGNS).rstrip()
        self._at = self._calls = self._depth = 0

    @abstractmethod
    def fault(self, why: str) -> Refusal: ...

    @abstractmethod
    def value(self, value: int | Dice) -> N: ...

    @abstractmethod
    def operation(self, sign: str, left: N, right: N) -> N: ...

    @abstractmethod
    def either(self, test: N, yes: N, no: N) -> N: ...

    @abstractmethod
    def measured(self, dice: N, measure: Callable[[Node], int]) -> N: ...

    def other(self) -> N:
        """Where a value is due and there is no number, die, bracket or function."""
        if self.rest[:1] in "+-×/),x":
            raise self.fault("a number or a die is missing")
        raise self.fault(f"{self.rest!r} is not part of the notation")

    def follow(self, node: N) -> N:
        """Reads whatever is attached to a value."""
        return node

    @property
    def rest(self) -> str:
        return self._spelled[self._at :].strip()

    def take(self, pattern: str, space: str = r"\s*") -> re.Match[str] | None:
        if match := re.compile(f"{space}(?:{pattern})", re.ASCII).match(self._spelled, self._at):
            self._at = match.end()
        return match

    def read(self) -> N:
        node = self._whole()
        if self.take(r"(?=[\d()]|d[\d%f])"):
            raise self.fault("something is left over at the end")
        if self.rest:
            raise self.fault(f"{self.rest!r} is not part of the notation")
        return node

    def bracketed(self) -> N:
        """After the opening bracket."""
        node = self._whole()
        self._close()
        return node

    def _close(self) -> None:
        if not self.take(r"\)"):
            closed = self.rest[:1] == "," or ")" not in self.rest
            raise self.fault("a bracket is not closed" if closed else f"{self.rest!r} is misplaced")

    def _chain(self, signs: str, part: Callable[[], N]) -> N:
        node = part()
        while match := self.take(signs):
            node = self.operation(match[0].strip().replace("x", "×"), node, part())
        return node

    def _whole(self) -> N:
        self._depth += 1
        if self._depth > DEEPEST:
            raise self.fault(f"brackets go at most {DEEPEST} deep")
        node = self._chain("or", lambda: self._chain("and", self._negation))
        self._depth -= 1
        return node

    def _negation(self) -> N:
        if self.take(r"not\b"):
            return self.operation("==", self._negation(), self.value(0))
        node = self._sum()
        if match := self.take(r"[<>=!]=|[<>=]"):
            sign = match[0].strip()
            node = self.operation("==" if sign == "=" else sign, node, self._sum())
            if self.take(r"[<>=!]=|[<>=]"):
                raise self.fault("join two comparisons with `and`")
        return node

    def _sum(self) -> N:
        return self._chain("[-+]", lambda: self._chain("[×x/]", self._single))

    def _single(self) -> N:
        if sign := self.take("[-+]"):
            node = self._single()
            return node if "+" in sign[0] else self.operation("-", self.value(0), node)
        if match := self.take(rf"{DIE}(?![a-wyz_\d])|(?P<plain>\d+)(?!\d)"):
            return self.follow(self._number(match))
        if match := self.take(rf"({'|'.join(CALLS)})\s*\("):
            return self.follow(self._call(match[1]))
        return self.follow(self.bracketed() if self.take(r"\(") else self.other())

    def _number(self, match: re.Match[str]) -> N:
        if digits := match["plain"]:
            grouped = len(digits) <= 3 and not self._calls
            more = self.take(r"(?:,\d{3})+(?!\d)", "") if grouped else None
            return self.value(int(digits + (more[0].replace(",", "") if more else "")))
        try:
            return self.value(dice_of(int(match["number"] or 1), match["sides"], match))
        except ValueError as why:
            raise self.fault(str(why)) from None

    def _call(self, name: str) -> N:
        self._calls += 1
        parts = [self._quotient() if name == "ceil" else self._whole()]
        while self.take(","):
            parts.append(self._whole())
        self._close()
        self._calls -= 1
        if name in ("max", "min"):
            if len(parts) < 2:
                raise self.fault(f"{name} takes two or more values, with commas between")
            node = parts[0]
            for part in parts[1:]:
                node = self.operation(name, node, part)
            return node
        if len(parts) != (wanted := _ARGUMENTS.get(name, 1)):
            shapes = {"if": "if(test, then, otherwise)", "mod": "mod(number, divisor)"}
            raise self.fault(f"write {shapes[name]}" if wanted > 1 else f"{name} takes one value")
        if name == "if":
            return self.either(*parts)
        if name in ("mod", "abs"):
            return self.operation(name, parts[0], parts[1] if name == "mod" else self.value(0))
        return self.measured(parts[0], _MEASURES[name]) if name in _MEASURES else parts[0]

    def _quotient(self) -> N:
        above = self._chain("[×x]", self._single)
        if not self.take("/"):
            raise self.fault("ceil rounds a division up, as in ceil((a + b) / 2)")
        return self.operation("ceil", above, self._single())
