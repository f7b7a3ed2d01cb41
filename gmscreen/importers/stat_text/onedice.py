"""Finds each OneDice stat line in a page, with its name and its description."""

import re

from gmscreen.content.creatures import Creature
from gmscreen.content.index import Index
from gmscreen.content.reference import Skill
from gmscreen.importers.result import ImportResult, shortened
from gmscreen.importers.stat_text.lines import lines_of
from gmscreen.rules.onedice.arrivals import START
from gmscreen.rules.onedice.stat_lines import StatLine, natural

ONEDICE = "onedice"
_BRIEF = re.compile(r"S:?\s*\d|Combat", re.I)
_HAS_HEALTH = re.compile(r"Combat|.{,60}?\bH(?:ealth)?:?\s*\d", re.I | re.S)
# A PDF runs a heading into the next line, with two spaces between.
_RUN_IN = re.compile(r"(^Chapter .{,40}?|(?<=[a-z])(?=\s+[A-Z]))[ \xa0]{2,}", re.M)
_PAGE_HEAD = re.compile(r"Chapter \w+ [-–—:] .{,40}")
_WANTS_A_NUMBER = re.compile(r"\b(?:[SCQMHDX]|XP|Mv|Ca|Cr|Psg|Damage)$")
_WORD = r"[A-Z][\w'’/-]*"
_TITLE = rf"(?:(?:Dr|Mrs?|Ms|St)\. )?{_WORD}(?:,? {_WORD}| (?:of|the|in|from|of the) {_WORD}){{,5}}"
_NAME = re.compile(rf"(?:^|(?<= )){_TITLE}(?:, [a-z]+| \([^()]+\))?$")
_SKILLS_ALONE = re.compile(
    rf"(?:^|(?<=\d ))({_WORD}(?: [\w'’]+){{,3}}?)\s(\([^()]*\) )?({_WORD} \d,.*? X \d+)", re.M
)
_FOOTNOTE = re.compile(r"[*¹²³⁴⁵⁶⁷⁸⁹]")
_STAR = re.compile(r"^\*(?= ?[A-Z])(?!.*(?:\S\*(?![\w*])|\bS:?\s*\d))|(?<=\d)\*(?!\*)", re.M)
_MOST_NOTES, _LONGEST_NAME = 4000, 50


def has_stat_lines(page: str) -> bool:
    return bool(_starts(page.replace("**", "")))


def _starts(text: str) -> list[int]:
    """A book spells the labels out only in its examples, so those count if there are no others."""
    found = [it.start() for it in re.finditer(START, text) if _HAS_HEALTH.match(text, it.start())]
    return [at for at in found if _BRIEF.match(text, at)] or found


def add_stat_lines(imported: ImportResult, page: str, known: Index[Skill]) -> None:
    text = _plain(page)
    starts = _starts(text)
    floors = [0, *starts]
    names = [_name_before(text, floor, at) for floor, at in zip(floors, starts, strict=False)]
    ends = [at for at, _ in names[1:]] + [len(text)]
    for (_, printed), start, end in zip(names, starts, ends, strict=False):
        name, own = shortened(natural(printed)) or imported.title, text[start:end][:_MOST_NOTES]
        with imported.skipping_faults(name):
            line = StatLine(
                own,
                known,
            )
            creature = line.creature(name, _description(line.rest))
            creature.aliases = [printed] if "," in printed and printed != name else []
            imported.add(creature, ONEDICE)
            guesses = [] if printed else ["No name was found before the stats, so it is called"]
            for guess in (*line.guesses, *guesses):
                imported.lacks(name, guess)
            if "skills" in line.facts:
                _add_packages(imported, creature, line)
    if starts:
        imported.format = f"OneDice stat line{'s' if starts[1:] else ''}"


def _add_packages(imported: ImportResult, base: Creature, line: StatLine) -> None:
    """One whose skills vary may be followed by named sets of them."""
    for name, changes, skills in _SKILLS_ALONE.findall(line.rest):
        if changes:
            imported.skip(name, f"it is {base.name}, with changes in words {changes}")
        else:
            own = StatLine(f"Sk {skills}", line.known)
            own.stats = base.stats | own.stats
            imported.add(own.creature(name), ONEDICE)
            imported.lacks(name, f"Only skills are given, so the rest is as for {base.name}")


def _plain(page: str) -> str:
    """Without markup, or the number and the head of a page. A blank line parts paragraphs."""
    stars = _STAR.sub("∗", page)  # Or they would be taken for markup.
    lines, kept = lines_of(_RUN_IN.sub(r"\1\n", stars)), [""]
    for at, line in enumerate(lines):
        by_head = any(_PAGE_HEAD.fullmatch(each.text) for each in lines[at : at + 2])
        is_page = line.text.isdecimal() and (line.apart or by_head)
        if not (
            _PAGE_HEAD.fullmatch(line.text) or (is_page and not _WANTS_A_NUMBER.search(kept[-1]))
        ):
            kept += ["", line.text] if line.apart or line.bullet else [line.text]
    return "\n".join(kept).replace("∗", "*")


def _name_before(text: str, floor: int, start: int) -> tuple[int, str]:
    """Where the name starts, and the name. It may follow another's description on one line."""
    before = text[max(floor, start - 300) : start].rstrip(" \n,:–—-(")
    line = before.rpartition("\n")[2]
    end = max(floor, start - 300) + len(before)
    at_the_end = _NAME.search(line)
    is_whole = len(line) < _LONGEST_NAME and end - len(line) > floor and line[-1:] not in ".!?"
    if is_whole and not re.search(r"\d |[.!?:] ", line):
        return end - len(line), line
    if at_the_end and end - len(at_the_end[0]) > floor:
        return end - len(at_the_end[0]), at_the_end[0]
    leading = re.match(rf"{_TITLE}(?= [a-z])", line) if end - len(line) > floor else None
    return (end - len(line), leading[0]) if leading else (start, "")


def _description(text: str) -> str:
    """Its first paragraph, with footnotes, and whatever finishes a sentence that a page broke."""
    kept: list[str] = []
    for paragraph in filter(None, (" ".join(each.split()) for each in text.split("\n\n"))):
        if kept and paragraph[0].islower():
            kept[-1] += f" {paragraph}"
        elif not kept or _FOOTNOTE.match(paragraph):
            kept.append(paragraph)
        else:
            break
    return "\n".join(kept)
