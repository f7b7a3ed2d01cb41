"""Finds who a table's result names: creatures of the packs, or a person."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.content.creatures import Creature
from gmscreen.content.index import Content, IndexCard
from gmscreen.content.tables import Table
from gmscreen.game.names import singulars
from gmscreen.text import words

MOST_READ, MOST_BROUGHT, LONGEST_NAME = 1000, 100, 5  # letters, creatures and words
_NUMBERS = words("one two three four five six seven eight nine ten eleven twelve")
_NO_COUNT = "level|lvl|dc|ac|cr|hd|room|area|page|chapter|table|in|to|than"
_COUNT = re.compile(
    rf"(?P<label>\b(?:{_NO_COUNT}) )?"
    rf"(?:\[(?P<rolled>\d{{1,9}})\]|(?<![^\s(])(?:(?P<low>\d{{1,3}})[-–])?(?P<fixed>\d{{1,9}}|{'|'.join(_NUMBERS)})"
    r"|(?<=\band )(?P<single>an?))"
    "(?: ?[x×])? ",
    re.IGNORECASE,
)
_COUNT_AFTER = re.compile(r" ?(?:\(|[x×] ?)(?:[^()\[\]]{2,12} \[(\d{1,9})\]|(\d{1,9}))(?=[).,;]|$)")
_MOOD = re.compile(
    r"(?:(?:an?|the|more|lone|hungry|starving|angry|wandering|drunk|drunken|bored|sleeping|lost"
    r"|wounded|frightened|nervous|hostile|friendly|armed),? )*",
    re.IGNORECASE,
)
_WORDS = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*(?![\w'’])")
# What follows a name that is the whole of the thing, as `pelt` does not follow `wolf`.
_ENDS = re.compile(
    r"\s*(?:$|[.,;:!?(–—]|(?:and|or|with|in|on|at|from|under|behind|led|who|that|is|are)\b)"
)
_NOT_HERE = re.compile(
    r"(?:the |fresh |old )*(?:tracks|signs|remains|bones|corpses|bodies|graves?|rumou?rs) of ", re.I
)
_NOT_PEOPLE = re.compile(
    r"tavern|inn\b|pub\b|shop|ship|town|village|city|street|place|planet|dungeon|book|spell|sword"
)


class Mention(NamedTuple):
    line: str  # the command that brings them in
    counted: bool = False  # the result says how many, so they are surely meant


def gives_names(table: Table) -> bool:
    if table.names is not None:
        return table.names
    title = words(table.name)
    return bool({"name", "names"} & set(title)) and not _NOT_PEOPLE.search(" ".join(title))


def person_in(text: str, results: list[tuple[Table, str]]) -> Iterator[Mention]:
    """The names that tables gave. Two that stand side by side are one person's."""
    names = {name.rstrip(".") for table, name in results if gives_names(table)}
    fit = [it for it in names if it[:1].isalpha() and len(it.split()) <= LONGEST_NAME]
    one = "|".join(map(re.escape, sorted(fit, key=len, reverse=True)))
    for name in dict.fromkeys(re.findall(f"(?:{one})(?: (?:{one}))*", text)) if fit else ():
        yield Mention(f'npc "{name.replace(chr(34), "”")}" side=neutral'.replace("\n", " "))


def creatures_in(text: str, content: Content) -> Iterator[Mention]:
    """Of `A or B`, only the first."""
    text, last = text[:MOST_READ], 0
    if _NOT_HERE.match(text):
        return
    if (found := _creature_at(text, 0, content)) and not _COUNT.match(text):
        card, last, is_plural = found
        if after := _COUNT_AFTER.match(text, last):
            yield from _counted(int(after[1] or after[2]), card)
        elif not is_plural and _ENDS.match(text, last):
            yield Mention(f'add "{card.name}"')
    for count in _COUNT.finditer(text):
        if count["label"] or not (found := _creature_at(text, count.end(), content)):
            continue
        if last and re.search(r"\bor\b", text[last : count.start()]):
            return
        if count["single"] and not last:
            continue
        card, last, is_plural = found
        said = (count["rolled"] or count["fixed"] or "1").lower()
        number = _NUMBERS.index(said) + 1 if said.isalpha() else int(said)
        if is_plural or _ENDS.match(text, last) or card.name.endswith("s"):
            yield from _counted(number, card, int(count["low"] or number))


def _counted(most: int, card: IndexCard, least: int | None = None) -> Iterator[Mention]:
    least = most if least is None else least
    if 1 <= least <= most <= MOST_BROUGHT:
        count = most if least == most else f"d{most - least + 1}+{least - 1}".removesuffix("+0")
        yield Mention(f'add {count} "{card.name}"', counted=True)


def _creature_at(text: str, at: int, content: Content) -> tuple[IndexCard, int, bool] | None:
    """The longest whole name that starts there, where it ends, and whether it is a plural."""
    mood, index = _MOOD.match(text, at), content[Creature]
    assert mood
    for start in (at, *(at + space.end() for space in re.finditer(" ", mood[0]))):
        ends: list[int] = []
        while len(ends) < LONGEST_NAME and (
            word := _WORDS.match(text, ends[-1] + 1 if ends else start)
        ):
            ends.append(word.end())
            if text[word.end() : word.end() + 1] != " ":
                break
        for end in reversed(ends):
            name = text[start:end].lower()
            head, of, tail = name.partition(" of ")
            if card := index.exact(name):
                return card, end, False
            for one in sorted(singulars(head), key=len, reverse=True):
                if card := index.exact(one + of + tail):
                    return card, end, True
    return None
