"""Formulas: dice with names in them, such as `max(0, weapon - target.armour)`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from gmscreen.dice.check import Pool
from gmscreen.dice.grammar import CALLS, TRIMMINGS, Reader, dice_of
from gmscreen.dice.nodes import (
    DIVISIONS,
    OPERATIONS,
    Dice,
    Either,
    Node,
    Operation,
    spelled,
)
from gmscreen.dice.notation import LARGEST, parse
from gmscreen.errors import BadValue, Refusal
from gmscreen.text import field_name, listing, slug, titled

LONGEST = 400
Value = Node | str  # a word is a slug
Names = Mapping[str, Value]
Work = Callable[[Names], Value]

_NAME = r"(?u:[^\W\d]\w*(?:\.[^\W\d]\w*)?)"
_SIDES = r"d(?:(?P<sides>\d+|%|f\b)|\()"


class _Term:
    """Part of a formula, with the signed parts that it adds up."""

    def __init__(self, work: Work, name: str = "") -> None:
        self.work, self.name = work, name
        self.summands: Callable[[Names], list[tuple[int, _Term]]] = lambda _: [(1, self)]


@dataclass(frozen=True, eq=False, repr=False)
class Formula:
    text: str
    names: frozenset[str]  # as fields are spelled: `hit-points`, `target.armour`
    words: frozenset[str]  # those in quotes
    has_dice: bool  # of its own; a name may bring more
    _term: _Term

    def value(self, names: Names) -> Value:
        """A number, a word, or the dice that are left to roll."""
        try:
            return self._term.work(names)
        except ValueError as why:
            raise Refusal(f"The formula `{self.text}` cannot be worked out: {why}.") from None

    def number(self, names: Names) -> int:
        if not isinstance(value := self.value(names), int):
            what = "a word" if isinstance(value, str) else "dice"
            raise Refusal(f"The formula `{self.text}` gives {what} where a number is needed.")
        return value

    def holds(self, names: Names) -> bool:
        value = self.value(names)
        return bool(value if isinstance(value, str) else self.number(names))

    def pool(self, names: Names, label: str = "", titles: Mapping[str, str] | None = None) -> Pool:
        """The dice, with each number that is added to them under its name."""
        if isinstance(self.value(names), str):
            raise Refusal(f"The formula `{self.text}` gives a word where dice are needed.")
        dice: Value = 0
        parts = []
        for sign, term in self._term.summands(names):
            if not isinstance(value := term.work(names), int):
                dice = _operate("+" if sign > 0 else "-", dice, value)
            elif value:
                name, known = term.name.rpartition(".")[2], titles or {}
                parts.append((sign * value, known.get(term.name, known.get(name, titled(name)))))
        parse(written := spelled(_numeric(dice)))  # It must keep to the limits on dice.
        return Pool(written, tuple(parts), label)


@lru_cache(maxsize=1024)
def formula(text: str) -> Formula:
    if len(text) > LONGEST:
        raise Refusal(f"A formula has at most {LONGEST} characters. Give a part of it a name.")
    reader = _FormulaReader(text)
    term = reader.read()
    return Formula(text, frozenset(reader.names), frozenset(reader.words), reader.has_dice, term)


def _numeric(value: Value) -> Node:
    if isinstance(value, str):
        raise ValueError(f"the word '{value}' is not a number")
    return value


def _whole(value: Value, what: str) -> int:
    if not isinstance(value, int):
        raise ValueError(f"{what} must be a plain number")
    return value


def _operate(sign: str, left: Value, right: Value) -> Value:
    if isinstance(left, int) and isinstance(right, int):
        if sign in DIVISIONS and not right:
            raise ValueError("it divides by zero")
        if abs(result := OPERATIONS[sign](left, right)) > LARGEST:
            raise ValueError(f"it is past the limit of {LARGEST:,}")
        return result
    if sign in ("==", "!=") and str in (type(left), type(right)):
        return int((left or 0) == (right or 0)) ^ (sign == "!=")
    if sign in ("and", "or"):
        left, right = (int(bool(it)) if isinstance(it, str) else it for it in (left, right))
        if isinstance(left, int) and isinstance(right, int):
            return OPERATIONS[sign](left, right)
    if sign in "+-" and isinstance(right, int) and right <= 0:
        return Operation("+" if sign == "-" else "-", _numeric(left), -right) if right else left
    if sign == "+" and left == 0:
        return right
    return Operation(sign, _numeric(left), _numeric(right))


def _exploding(node: Node) -> Node:
    if isinstance(node, Dice):
        return node._replace(explodes=node.sides not in ("1", "f", "66"))
    if isinstance(node, Operation):
        return Operation(node.sign, _exploding(node.left), _exploding(node.right))
    return node


class _FormulaReader(Reader[_Term]):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.names: set[str] = set()
        self.words: set[str] = set()
        self.has_dice = False

    def fault(self, why: str) -> Refusal:
        return BadValue(f"Cannot read the formula `{self.text}`: {why}.")

    def value(self, value: int | Dice) -> _Term:
        self.has_dice |= isinstance(value, Dice)
        return _Term(lambda _: value)

    def operation(self, sign: str, left: _Term, right: _Term) -> _Term:
        first, second = left.work, right.work

        def work(names: Names) -> Value:
            return _operate(sign, first(names), second(names))

        def settled_early(names: Names) -> Value:
            value = first(names)
            if isinstance(value, int) and bool(value) == (sign == "or"):
                return int(bool(value))
            return _operate(sign, value, second(names))

        term = _Term(settled_early if sign in ("and", "or") else work)
        if sign in "+-":
            by = 1 if sign == "+" else -1
            term.summands = lambda names: [
                *left.summands(names),
                *((by * own, part) for own, part in right.summands(names)),
            ]
        return term

    def either(self, test: _Term, yes: _Term, no: _Term) -> _Term:
        def work(names: Names) -> Value:
            if isinstance(holds := test.work(names), int | str):
                return (yes if holds else no).work(names)
            return Either(holds, _numeric(yes.work(names)), _numeric(no.work(names)))

        def summands(names: Names) -> list[tuple[int, _Term]]:
            if not isinstance(holds := test.work(names), int | str):
                return [(1, term)]
            return (yes if holds else no).summands(names)

        term = _Term(work)
        term.summands = summands
        return term

    def measured(self, dice: _Term, measure: Callable[[Node], int]) -> _Term:
        return _Term(lambda names: measure(_numeric(dice.work(names))))

    def other(self) -> _Term:
        if match := self.take(r"""['"‘“]([^'"’”]*)['"’”]"""):
            self.words.add(word := slug(match[1]))
            return _Term(lambda _: word)
        if match := self.take(r"d\("):
            return self._dice(self.value(1), None)
        if not (match := self.take(_NAME)):
            ends = self.rest[:1] in "+-×/),<>="
            raise self.fault("a value is missing" if ends else f"{self.rest!r} is misplaced")
        typed = match[0].strip()
        if self.take(r"\("):
            raise self.fault(f"there is no function {typed}, only {listing(CALLS)}")
        self.names.add(name := ".".join(map(field_name, typed.split("."))))
        return _Term(lambda names: names[name], name)

    def follow(self, node: _Term) -> _Term:
        if match := self.take(rf"(?<=[\w)])\s*{_SIDES}", ""):
            return self._dice(node, match["sides"])
        if self.take("!(?!=)", ""):
            return _Term(lambda names: _exploding(_numeric(node.work(names))))
        return node

    def _dice(self, number: _Term, sides: str | None) -> _Term:
        """`(pool)d6`, `2d(size)` or `2d20cs<=skill`. With too few dice, all are kept."""
        size = None if sides else self.bracketed()
        trimmings, self.has_dice = self.take(TRIMMINGS, ""), True
        assert trimmings
        counts = self.take(r"cs(?:[<>]=?|=)(?=\s*[a-z(])", "")
        bar = counts and (self.bracketed() if self.take(r"\(") else self.other())
        some = int(trimmings["kept"] or 1) if trimmings["keep"] else 0

        def work(names: Names) -> Value:
            many = _whole(number.work(names), "the number of dice")
            die = sides or str(_whole(size.work(names) if size else 0, "a die's size"))
            if many <= 0 or re.fullmatch(r"0|-\d+", die):
                return 0
            face = max(1, _whole(bar.work(names), "the face to count")) if bar else ""
            whole = re.match(TRIMMINGS, f"{trimmings[0]}{counts[0] if counts else ''}{face}")
            dice = dice_of(max(many, some), die, whole or trimmings)
            return dice._replace(number=many, kept=min(many, dice.kept))

        if sides:
            try:
                dice_of(some, sides, trimmings)
            except ValueError as why:
                raise self.fault(str(why)) from None
        return _Term(work)
