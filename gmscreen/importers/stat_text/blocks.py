"""Finds where each stat block of a page starts and ends, and what it is called."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gmscreen.importers.features import ACTION
from gmscreen.importers.line_wrapping import run_on
from gmscreen.importers.stat_text.abilities import is_name, section_of, title_in
from gmscreen.importers.stat_text.cairn import cairn_header_at
from gmscreen.importers.stat_text.headers import Header, header_at
from gmscreen.importers.stat_text.lines import COLUMN_LEVEL, Line

_SIZE = "(?:tiny|small|medium|large|huge|gargantuan)"
_KINDS = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity"
    "|ooze|plant|undead|swarm|object|creature|animal"
)
_AFTER_KIND = "of|or|any|unaligned|typically|lawful|neutral|chaotic"
_TYPE = re.compile(
    rf"(?:legendary |elite )?{_SIZE}(?: or \w+| to \w+|-size)?,? "
    rf"(?:(?:\w+ )?(?:{_KINDS})\b(?: ?[,(].*| (?:{_AFTER_KIND})\b.*|s?\.?)"
    r"|[^.,]{2,40},[^.]{2,60})",
    re.I,
)
_NO_NAME = re.compile(
    r"(?:(?:\w+ )?stat(?:istic)?s|(?:\w+ )?stat ?block|attributes|legacy|defen[cs]e|overview)"
    r"(?: \(.*\))?:?",
    re.I,
)
_LAST_SENTENCE = re.compile(r"(?<=\w{3})[.!] (?=\S*\w)")
_COUNT = re.compile(r"^(?:\d+[.)] )?(?:\d[\dd+-]*[x×]? )?|(?: \([x×]?\d[\dd+-]*\))?[ (:.,–—-]*$")
_IN_A_SENTENCE = re.compile(r"(?:\(|\b(?:has|have|with|is|are)(?: an?)? )$")
_LONGEST_BODY, _LONGEST_INTRO, _NEAR = 500, 30, 3  # lines
_LONGEST_NAME = 8  # words
_SMALL_WORDS = re.compile(r"(?<= )(?:Of|The|And|In)\b|(?<=['’])S\b")


@dataclass
class Block:
    header: Header
    top: int  # among the lines, where its name is
    name: str = ""
    level: int = 0  # of the heading that names it
    type: str = ""
    intro: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)


def blocks_in(lines: Sequence[Line]) -> list[Block]:
    blocks: list[Block] = []
    for header in _headers(lines):
        blocks.append(_named(lines, header, blocks[-1].header.end if blocks else 0))
    end, later = len(lines), None
    for block in reversed(blocks):
        beside = later and block.level == later.level == COLUMN_LEVEL
        if later and beside and lines[block.top].at == lines[later.top].at:
            block.body = later.body
        else:
            block.body = [*block.header.stray, *_body(block, lines, end)]
        end, later = block.top, block
    return blocks


def _headers(lines: Sequence[Line]) -> Iterator[Header]:
    at, in_abilities = 0, False
    while at < len(lines):
        in_abilities &= not lines[at].level or bool(section_of(lines[at]))
        header = cairn_header_at(lines, at)
        if not header and (header := header_at(lines, at)):
            aside = header.is_bare and (in_abilities or _IN_A_SENTENCE.search(header.before))
            header = header if header.is_creature and not aside else None
        if header:
            yield header
            in_abilities = "challenge" in header.fields
        at = header.end if header else at + 1


def _named(lines: Sequence[Line], header: Header, floor: int) -> Block:
    block = Block(header, header.start)
    if header.before.strip(" (") and not _TYPE.fullmatch(header.before.strip(" ,;.")):
        block.name = _name_before(header.before, lines[header.start].lead)
    if not block.name:
        _find_name(block, lines, floor)
    if block.name.isupper():
        block.name = _SMALL_WORDS.sub(lambda word: word[0].lower(), block.name.title())
    block.name = block.name.strip(" :*")
    return block


def _name_before(text: str, lead: str) -> str:
    """Of `In the cellar. 3 Rats (`, the rats."""
    name = _COUNT.sub("", lead if lead and lead in text else _LAST_SENTENCE.split(text)[-1])
    name = name.rpartition(": ")[2]
    return name[:1].upper() + name[1:] if len(name.split()) <= _LONGEST_NAME else ""


def _find_name(block: Block, lines: Sequence[Line], floor: int) -> None:
    """Looks above the numbers, as far as `floor`, for its size and type and then its name."""
    start = block.header.start
    typed = _type_line(lines, start, floor)
    below = start if typed is None else typed
    at = _name_line(lines, below, floor, typed=typed is not None)
    block.top = below if at is None else at
    if at is not None:
        block.name, block.level = lines[at].text, lines[at].level
    after_type = start if typed is None else typed + 1
    if typed is not None:
        block.type = lines[typed].text
        while after_type < start and _ends_type(lines[after_type]):
            block.type, after_type = run_on(block.type, lines[after_type].text), after_type + 1
    between = [*lines[block.top + 1 : below], *lines[after_type:start]]
    block.intro = [line for line in between[-_LONGEST_INTRO:] if not line.level]


def _type_line(lines: Sequence[Line], start: int, floor: int) -> int | None:
    for at in range(start - 1, max(floor, start - 2 * _NEAR) - 1, -1):
        line = lines[at]
        if line.level and not _NO_NAME.fullmatch(line.text):
            return None
        # `Large Elemental` with no name above it is itself a name.
        named = at > floor and (lines[at - 1].level or is_name(lines[at - 1]))
        if _TYPE.fullmatch(line.text) and (named or "," in line.text or not is_name(line)):
            return at
    return None


def _ends_type(line: Line) -> bool:
    """Whether it is the last words of a type that was wrapped."""
    return not (line.apart or line.lead or line.level) and len(line.text.split()) <= _NEAR


def _name_line(lines: Sequence[Line], below: int, floor: int, *, typed: bool) -> int | None:
    """The nearest heading or title. One such as `Stats` gives way to the heading it is under."""
    near = range(below - 1, max(floor, below - _LONGEST_INTRO) - 1, -1)
    headed = any(lines[at].level for at in near[:_NEAR])
    under = None  # the level of a heading that was no name
    for at in range(below - 1, floor - 1, -1):
        line = lines[at]
        if _NO_NAME.fullmatch(line.text) or section_of(line):
            under = min(line.level, under or line.level) or under
        elif line.level and (under is None or line.level < under):
            return at
        elif at in near and under is None:
            tops_type = typed and at == below - 1 and _is_short(line, _LONGEST_NAME)
            if is_name(line) and (line.bold or tops_type or not headed):
                return at
            if tops_type and not headed:
                return at
    # Failing those, the short line that opens its paragraph.
    opening = next((at for at in near if lines[at].apart), near[0] if near else None)
    return opening if opening is not None and _is_short(lines[opening], _NEAR + 1) else None


def _is_short(line: Line, words: int) -> bool:
    return len(line.text.split()) <= words and line.text[-1] not in ".!?"


def _body(block: Block, lines: Sequence[Line], end: int) -> list[Line]:
    body: list[Line] = []
    first, section_level = lines[block.header.start], 0
    places = range(block.header.end, min(end, block.header.end + _LONGEST_BODY))
    actions = next((at for at in places if section_of(lines[at]) == ACTION), 0)
    for at in places:
        line = lines[at]
        section = section_of(line, lines[at + 1 : at + 2])
        # A heading under `Actions`, or on the way there, names an ability. Others end the block.
        above = block.level if at < actions else section_level
        if line.level and not section and not 0 < above < line.level:
            break
        left_its_box = first.boxed and not line.boxed and body and body[-1].boxed
        own = line.bullet or title_in(line) or (not line.apart and line.text[0].islower())
        if (left_its_box and not section) or (block.header.before and not own):
            break
        section_level = line.level if section and line.level else section_level
        body.append(line)
    while body and _heads_a_group(body):
        body.pop()
    return body


def _heads_a_group(body: list[Line]) -> bool:
    """Whether the last line is a title, such as `Dragons`, for the creatures that follow."""
    *rest, last = body[-2:]
    finished = all(line.text[-1] in ".)" or is_name(line) for line in rest)
    return finished and not last.lead and is_name(last)
