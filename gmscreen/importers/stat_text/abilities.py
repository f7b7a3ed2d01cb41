"""Reads what follows a stat block's numbers: sections of named traits and actions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gmscreen.importers.features import (
    ACTION,
    BONUS,
    LAIR,
    LEGENDARY,
    MYTHIC,
    REACTION,
    TRAIT,
    long_words,
)
from gmscreen.importers.line_wrapping import run_on
from gmscreen.importers.prose.attacks import attack_in
from gmscreen.importers.prose.limits import limits_in
from gmscreen.importers.records import Record
from gmscreen.importers.stat_text.lines import Line

NOTES = "notes"
_SECTIONS = {
    r"(?:special )?(?:traits|abilities|features)|villain actions|properties": TRAIT,
    r"actions?": ACTION,
    r"bonus actions?": BONUS,
    r"reactions?": REACTION,
    r"legendary actions?": LEGENDARY,
    r"mythic actions?": MYTHIC,
    r"lair actions?": LAIR,
    r"description|lore|tactics|combat|notes|regional effects|about": NOTES,
}
_SECTION = re.compile(rf"(?:{'|'.join(f'({each})' for each in _SECTIONS)})(?: \((.*)\))?:?", re.I)
_SMALL = r"(?:of|the|and|or|in|on|to|a|an|with|from|for|by|into|at|as|is|&|de|von|[-–—/])"
_CAPITAL = r"[^\W\da-z_][\w'’/-]*+"
_ASIDE = r"(?: ?\([^()]{1,90}\))"
_TITLE_CASE = rf"{_CAPITAL}(?:,? (?:{_SMALL} ){{0,2}}{_CAPITAL}){{0,5}}"
_TITLE = re.compile(rf"({_TITLE_CASE}{_ASIDE}{{0,2}}) ?([.:!])(?: +|$|(?=[A-Z][a-z]))")
_EARLY_STOP = re.compile(rf"^({_TITLE_CASE})\. ?(?=\([^()]+\)\.)")  # `Jab. (Costs 2 Actions).`
_LOOSE_TITLE = re.compile(rf"({_CAPITAL}(?: [\w'’-]+){{0,3}}{_ASIDE}?)([.:]) +(?=\S)")
_NAME = re.compile(rf"(?:\d+[.)]? )?{_TITLE_CASE}(?: \d+)?{_ASIDE}?\*?")
_NO_TITLE = re.compile(
    r"(?:(?:\w+ )?failures?\b.*|success|hit(?: or miss)?|miss|trigger|response|at[- ]will|constant"
    r"|cantrips? ?\(.*|cantrips|\d.*|legendary action uses|(?:melee|ranged) .*attack(?: roll)?"
    r"|\w+ saving throw)[.: ]*",
    re.I,
)
_SENTENCE_START = re.compile(r"(?:The|It|Its|If|An?|Each|This|They|On|When|While|He|She) ")
_SPELL_LIST = re.compile(
    r"(?:cantrips?|at[- ]will|constant|\d(?:e? ?/ ?[a-z]|st|nd|rd|th))[^.]{0,36}:", re.I
)
_ATTACK = re.compile(r"(?:Melee|Ranged) |[-+]\d+ to hit(?:[,.;]| ?\(|$)")
_SENTENCE_END = re.compile(r"""(?<!\bft)[.!?:]["”’)]?$""")
_PAGE_FOOT = re.compile(rf"(?!.*\bDC\b)(?:{_CAPITAL} {_TITLE_CASE}[ \d.|]* )?\d{{1,3}}")
_ASIDE_HEADING = re.compile(r"(?:Variant|Appendix)\b[^.]*:[^.]*$")
_LEGENDARY_RULE = re.compile(r"[^.]{1,60} can take \w+ legendary actions?, choosing")
_LONGEST_ITALIC = 5  # words, of a name
_OFFERS = re.compile(r"(?::|\bfollowing\b[^.]*\.|\bat random\b.*)$")


class Title(NamedTuple):
    name: str
    stop: str  # the mark after it
    rest: str
    wrapped: bool = False  # the rest is that of the following line


@dataclass
class Abilities:
    features: list[tuple[str, Record]] = field(default_factory=list)
    legendary_text: str = ""
    notes: str = ""


def section_of(line: Line, following: Sequence[Line] = ()) -> str | None:
    if line.text.lower().rstrip(":") == "attacks":  # Or else it is a field, with its value below.
        listed = line.level or any(_ATTACK.search(each.text) for each in following)
        return ACTION if listed else None
    found = _SECTION.fullmatch(line.text)
    if not found or line.text[0].islower():
        return None
    return next(part for at, part in enumerate(_SECTIONS.values(), start=1) if found[at])


def is_name(line: Line) -> bool:
    """Whether the line, which is no heading, could be a creature's name."""
    if line.lead == line.text:
        return line.bold and len(line.text) < 60 and line.text[-1] not in ".!?"
    return not line.bullet and not line.cells and bool(_NAME.fullmatch(line.text))


def title_in(line: Line, following: str = "", *, opens: bool = False) -> Title | None:
    """The name that opens an ability. Its brackets may close on the `following` line.

    Where the line plainly `opens` a paragraph, the name need not be in title case.
    """
    text, lead = _EARLY_STOP.sub(r"\1 ", line.text), line.lead.rstrip(".: ")
    if lead and (line.bold or (len(lead.split()) <= _LONGEST_ITALIC and line.lead != text)):
        bracket = r"[^()]*\)" if _is_open(lead) else f"{_ASIDE}?"
        found = re.match(rf"({re.escape(lead)}{bracket}) ?([.:]?)[ .:–—-]*", text)
        if found and not found[2] and text[found.end() :][:1].islower():
            return None  # The bold words only start a sentence.
    elif not (found := _TITLE.match(text) or _wrapped_title(text, following)):
        found = None if _SENTENCE_START.match(text) else _LOOSE_TITLE.match(text)
        plain = found and (_ATTACK.match(text, found.end()) or limits_in(found[1]))
        found = found if opens or line.apart or line.bullet or plain else None
    if not found or _NO_TITLE.fullmatch(found[1]):
        return None
    return Title(found[1], found[2], found.string[found.end() :], found.string != text)


def _wrapped_title(text: str, following: str) -> re.Match[str] | None:
    return _TITLE.match(f"{text} {following}") if _is_open(text) else None


def _is_open(text: str) -> bool:
    return text.count("(") > text.count(")")


def abilities_in(lines: Sequence[Line], name: str) -> Abilities:
    reader = _Reader(re.compile(rf"(?:An? )?{re.escape(name)}(?:e?s)? [a-z]", re.I))
    skip = False
    for at, line in enumerate(lines):
        if not skip:
            reader.take(line, lines[at + 1 : at + 2])
        skip = not skip and reader.took_next
    return reader.found


@dataclass
class _Reader:
    lore: re.Pattern[str]  # how a paragraph about the creature starts
    found: Abilities = field(default_factory=Abilities)
    part: str = TRAIT
    open: Record | None = None  # the ability that the next line may add to
    opened_by: Line | None = None
    last: str = ""  # the paragraph so far
    took_next: bool = False

    def take(self, line: Line, following: Sequence[Line]) -> None:
        self.took_next = False
        if _PAGE_FOOT.fullmatch(line.text) and not (line.level or line.cells or line.lead):
            return
        if part := section_of(line, following):
            self.part, self.open, self.last = part, None, ""
            if part == LEGENDARY and (uses := re.search(r"\((\d)", line.text)):
                self.found.legendary_text = f"Legendary action uses: {uses[1]}."
            return
        if _ASIDE_HEADING.match(line.text) and not line.level:
            self.part, self.open = NOTES, None
        listing = _SPELL_LIST.match(self.last) and not self.last.endswith(",")
        ended = not self.last or bool(_SENTENCE_END.search(self.last)) or bool(listing)
        fresh = line.apart or line.bullet or bool(line.level or line.cells)
        title = self._title(line, following, after_a_stop=fresh or ended)
        if title and self.part not in (NOTES, LAIR) and not self._is_option(line, title):
            self._start(line, title)
        else:
            fresh = fresh and (ended or not line.text[0].islower())
            self._add(line, fresh=fresh or (ended and bool(title)), ended=ended, titled=bool(title))

    def _title(self, line: Line, following: Sequence[Line], *, after_a_stop: bool) -> Title | None:
        """In the middle of a sentence, `Hit Points.` at the start of a line is no name."""
        if line.level:
            return Title(line.text.rstrip(".:"), "", "")
        title = title_in(line, following[0].text if following else "", opens=not self.last)
        if not title or after_a_stop or line.bold or self.last.endswith("ft."):
            return title
        return (
            title if title.rest.startswith(("Melee", "Ranged")) or limits_in(title.name) else None
        )

    def _is_option(self, line: Line, title: Title) -> bool:
        """One of the choices that the open action offers, such as a breath."""
        if not (self.open and self.opened_by) or self.part == TRAIT:
            return False
        name, intro = self.open["name"], self.open["desc"].partition("\n")[0]
        if line.bullet and not self.opened_by.bullet:
            return bool(_OFFERS.search(intro))
        shares_limit = limits_in(name) and not limits_in(title.name) and not attack_in(intro)
        return bool(shares_limit and long_words(title.name) & long_words(name))

    def _start(self, line: Line, title: Title) -> None:
        self.took_next = title.wrapped
        self.open, self.opened_by = {"name": title.name, "desc": title.rest}, line
        self.last = title.rest
        acts = self.part == TRAIT and (title.name == "Multiattack" or _ATTACK.match(title.rest))
        self.found.features.append((ACTION if acts else self.part, self.open))

    def _add(self, line: Line, *, fresh: bool, ended: bool, titled: bool) -> None:
        found, text = self.found, line.text
        footnote = text[0] in "*†" or (_SPELL_LIST.match(self.last) and _SENTENCE_START.match(text))
        fresh = fresh or bool(_SPELL_LIST.match(text) or (ended and footnote))
        listed = line.bullet and self.opened_by and self.opened_by.bullet and self.part == TRAIT
        lore = self.open and self.open["desc"] and ended and self.lore.match(text)
        if lore or (listed and not _SPELL_LIST.match(text)):
            self.open = None
        if self.part == LAIR and not self.open:
            self.open = {"name": "Lair Actions", "desc": ""}
            found.features.append((LAIR, self.open))
        mark = "- " if line.bullet or (titled and self.part == LAIR) else ""
        first = self.part == LEGENDARY and all(part != LEGENDARY for part, _ in found.features)
        if fresh and _LEGENDARY_RULE.match(text):  # It may stand above its heading.
            self.open, first = None, True
        if self.open:
            self.open["desc"] = _joined(self.open["desc"], mark + text, fresh=fresh)
        elif first:
            found.legendary_text = _joined(found.legendary_text, text, fresh=fresh)
        else:
            found.notes = _joined(found.notes, text, fresh=fresh)
        self.last = text if fresh else run_on(self.last[:200], text)


def _joined(text: str, more: str, *, fresh: bool) -> str:
    return f"{text}\n{more}".strip() if fresh else run_on(text, more)
