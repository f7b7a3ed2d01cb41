"""Reads every stat block of a page into creatures."""

import re

from gmscreen.content.usage import without_brackets
from gmscreen.importers.line_wrapping import run_on
from gmscreen.importers.markup import QUOTE_MARKS
from gmscreen.importers.result import ImportResult
from gmscreen.importers.stat_text.abilities import abilities_in
from gmscreen.importers.stat_text.blocks import Block, blocks_in
from gmscreen.importers.stat_text.cairn import CAIRN, add_cairn_creature
from gmscreen.importers.stat_text.d20 import add_d20_creature
from gmscreen.importers.stat_text.lines import lines_of
from gmscreen.importers.stat_text.split_words import mended_lines
from gmscreen.text import listing, slug

_OTHER_STAT = re.compile(
    r"(?<![a-z])(?:a?ac|armou?r|str|dex|will?)(?![a-z])|\(\d?d\d|strength", re.I
)
_HIT_POINTS = re.compile(r"(?<![a-z])(?:hp|hd|hit\s+(?:points|dic?e|protection))(?![a-z])", re.I)


class StatText:
    def __init__(self, page: str) -> None:
        self._page = page
        self._lines = (
            lines_of(page) if _HIT_POINTS.search(page) and _OTHER_STAT.search(page) else []
        )
        self._blocks = blocks_in(self._lines)

    @property
    def is_bestiary(self) -> bool:
        """Whether the page is made of stat blocks, and does not just mention some in a line."""
        own_lines = sum(len(each.body) + 1 for each in self._blocks)
        apart = any(not each.header.before for each in self._blocks)
        return bool(self._blocks) and (apart or own_lines * 2 > len(self._lines))

    @property
    def remainder(self) -> str:
        """The page with blank lines where the stat blocks' numbers were."""
        source = self._page.split("\n")
        for header in (each.header for each in self._blocks if not each.header.before):
            start, end = self._lines[header.start].at, self._lines[header.end - 1].at + 1
            start -= _rows_above(source, start) if "|" in source[start] else 0
            source[start:end] = ["".join(QUOTE_MARKS.findall(line)) for line in source[start:end]]
        return "\n".join(source)

    def add_to(self, imported: ImportResult) -> None:
        """A note may give a creature as data, and again as text. It is taken once."""
        known = {slug(without_brackets(each.name)) for each in imported.creatures}
        games = []
        for block in self._blocks:
            line = self._lines[block.header.start].at + 1
            if slug(without_brackets(block.name or imported.title)) not in known:
                with imported.skipping_faults(block.name or f"the stat block at line {line}"):
                    games.append(_add(imported, block))
        if games:
            imported.format = (
                f"{listing(dict.fromkeys(games))} stat block{'s' if len(games) > 1 else ''}"
            )


def _rows_above(source: list[str], start: int) -> int:
    """How many rows of its table stand above the first stat."""
    return next((n for n in range(start) if "|" not in source[start - n - 1]), start)


def _add(imported: ImportResult, block: Block) -> str:
    """Returns the game that it was taken to be for."""
    name, fields = block.name or imported.title, block.header.fields
    intro = ""
    for line in block.intro:
        intro = f"{intro}\n{line.text}".strip() if line.apart else run_on(intro, line.text)
    if CAIRN in fields:
        add_cairn_creature(imported, name, fields, block.body, intro)
        game = "Cairn"
    else:
        abilities = abilities_in(mended_lines(block.body, name), name)
        abilities.notes = f"{intro}\n{abilities.notes}".strip()
        game = add_d20_creature(imported, name, block.type, fields, abilities)
    if not block.name:
        imported.lacks(name, "No name was found above the stats, so it is called")
    return game
