"""Markdown: pipe tables, numbered lists and stat blocks, many to a file."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from gmscreen.dice.notation import bounds, parse
from gmscreen.errors import Refusal
from gmscreen.importers import grids, table_hints
from gmscreen.importers.markup import from_markdown
from gmscreen.importers.result import ImportResult
from gmscreen.importers.rolls import DICE, USUAL_SIDES, dice_named, ends, fits, numbered, unbroken
from gmscreen.importers.statblocks import read_statblocks
from gmscreen.importers.tables import Draft, add_table, die_for, in_order
from gmscreen.packs.yaml import DEEPEST
from gmscreen.text import one_line

FRONTMATTER = re.compile(r"\A\s*---[ \t]*\n(?=[\"'#\w])(.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_CONTAINERS = ("blockquote", "ordered_list", "bullet_list")
_PIPE_ROW = re.compile(r"^[> ]*\|.*", re.M)
_LINK_BAR = re.compile(r"(\[\[[^\[\]|]*+)(?<!\\)\|(?=[^\[\]|]*\]\])")  # as in [[a|b]]
_STARTS_WITH_A_ROLL = re.compile(r"[*_]*[0-9]")
_CONTENTS_LINE = re.compile(r"\[[^\[\]]+\]\(#[^()]*\)")


def read_markdown(imported: ImportResult, text: str) -> None:
    imported.format, front = "Markdown", FRONTMATTER.match(text)
    if front:  # Replaced by blank lines, to keep the line numbers.
        text = "\n" * front[0].count("\n") + text[front.end() :]
    page = _Page(imported)
    page.walk(_tree(text))
    read_statblocks(imported, front[1] if front else "", page.statblocks)
    if not page.found and len(page.doubtful) == 1 and not imported.creatures:
        page.found, page.doubtful = page.doubtful, []
    for each in page.doubtful:
        imported.skip(f"the list at line {each.line}", "nothing shows that it is rolled on")
    titles = Counter(each.title for each in page.found)
    for each in page.found:
        title, head = each.title or imported.title, each.draft.head
        if (titles[each.title] > 1 or not each.title) and head.lower() not in title.lower():
            title = f"{title}: {head}"
        add_table(imported, title, each.draft, each.die)


def _tree(text: str) -> Node:
    text = _PIPE_ROW.sub(lambda row: _LINK_BAR.sub(r"\1\\|", row[0]), text)
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * DEEPEST + 10, "html": False})
    tokens = parser.enable("table").disable(["inline", "code"]).parse(_without_comments(text))
    depth = 0
    for token in tokens:
        depth += token.nesting if token.type.startswith(_CONTAINERS) else 0
        if depth > DEEPEST:
            raise Refusal(f"nesting is deeper than the limit of {DEEPEST}")
    return Node(tokens)


def _without_comments(text: str) -> str:
    kept, *rest = text.split("<!--")
    parts = [kept]
    for part in rest:
        comment, closed, after = part.partition("-->")
        parts.append("\n" * comment.count("\n") + after if closed else part)
    return "".join(parts)


@dataclass
class _FoundTable:
    title: str
    draft: Draft
    die: str | None
    line: int


@dataclass
class _Page:
    imported: ImportResult
    found: list[_FoundTable] = field(default_factory=list)
    doubtful: list[_FoundTable] = field(default_factory=list)  # lists with no sign of a die
    statblocks: list[tuple[int, str]] = field(default_factory=list)
    headings: dict[int, str] = field(default_factory=dict)  # by level, outermost first
    prose: list[str] = field(default_factory=list)  # since the last heading or table
    caption: str = ""
    above: int = 0  # lines before the admonition that is being read

    def walk(self, parent: Node, *, nested: bool = False) -> None:
        for node in parent.children:
            line = self.above + node.map[0] + 1 if node.map else 0
            if node.type == "heading":
                level = int(node.tag[1])
                self.headings = {at: text for at, text in self.headings.items() if at < level}
                self.headings[level] = _text(node)
                self.prose, self.caption = [], ""
            elif node.type == "paragraph":
                self._paragraph(node.children[0].content, line)
            elif node.type == "table":
                rows = [row for part in node.children for row in part.children]
                self._grid([[_text(cell) for cell in row.children] for row in rows], line)
            elif node.type == "fence" and node.info.strip().lower() == "statblock":
                self.statblocks.append((line, node.content))
            elif node.type == "fence" and node.info.startswith("ad-") and not self.above:
                self.above = line
                self.walk(_tree(re.sub(r"\Atitle: *(.+)", r"Table: \1", node.content)))
                self.above, self.caption = 0, ""
            elif node.type.endswith("_list"):
                if not self._list(node, line, nested=nested):
                    for item in node.children:
                        self.walk(item, nested=True)
                    self.caption = ""
            else:
                self.walk(node, nested=nested)

    def _paragraph(self, source: str, line: int) -> None:
        lines = [each.strip() for each in source.split("\n")]
        if len(lines) > 2 and all(each.startswith("|") for each in lines):
            # A pipe table whose rule is missing, or too short for a strict reader.
            rows = [each[1:] for each in lines if each.strip("|-: ")]
            cells = [re.split(r"(?<!\\)\|", row) for row in rows]
            return self._grid([[from_markdown(cell) for cell in row] for row in cells], line)
        if "<table" in source.lower():
            return self.imported.skip(f"the table at line {line}", "it is HTML, not a pipe table")
        prose: list[str] = []
        for _, each in groupby(lines, key=lambda each: bool(_STARTS_WITH_A_ROLL.match(each))):
            run = list(each)
            rolled = numbered(map(from_markdown, run)) or []
            if len(rolled) > 2 and unbroken([span for span, _ in rolled]):
                self._prose("\n".join(prose))
                self._take(Draft(rolled), line)
                prose, self.prose, self.caption = [], [], ""
            else:
                prose += run
        return self._prose("\n".join(prose))

    def _prose(self, source: str) -> None:
        text = from_markdown(source)
        if "`dice:" in source:
            self.prose.append("dice:")
        elif text and not text.startswith("^"):
            self.prose.append(text)
            self.caption = table_hints.caption_in(source, text)

    @property
    def _title(self) -> str:
        titles = (self.caption, *reversed(self.headings.values()))
        bare = (table_hints.without_die(one_line(title)[:300]).strip(" :") for title in titles)
        return next(filter(None, bare), "")

    def _dice(self, *, outer: bool = True) -> list[str]:
        """The dice named around a table, nearest first."""
        headings = [*reversed(self.headings.values())] if outer else [self._heading]
        texts = (self.caption, *headings[:1], *self.prose[::-1][:4], *headings[1:])
        return [die for text in texts for die in dice_named(text)]

    def _take(self, draft: Draft, line: int) -> None:
        draft.die = draft.die or self._titled_die(draft)
        self.found.append(_FoundTable(self._title, draft, die_for(draft, self._dice()), line))

    def _titled_die(self, draft: Draft) -> str | None:
        """The die in the title, even if the rows stop short of it, or run past."""
        dice = dice_named(self.caption or self._heading)
        if any(fits(die, draft.spans) for die in self._dice()) or len(dice) != 1:
            return None
        (least, most), (low, high) = bounds(parse(dice[0])), ends(draft.spans)
        return dice[0] if low <= least and most <= 2 * high <= 3 * most else None

    def _grid(self, grid: grids.Grid, line: int) -> None:
        drafts = [draft for draft in grids.drafts_in(grid) if self._is_random(draft)]
        drafts = drafts or self._unnumbered(grids.rectangular(grid))
        for draft in drafts:
            self._take(draft, line)
        if not drafts:
            where = f" ({self._title})" if self._title else ""
            self.imported.skip(f"the table at line {line}{where}", "it has no die to roll")
        self.prose, self.caption = [], ""

    def _is_random(self, draft: Draft) -> bool:
        head, spans = draft.roll_head, draft.spans
        if (
            draft.die
            or table_hints.is_reference(head)
            or table_hints.gives_figures(head, draft.head)
        ):
            return bool(draft.die)
        if table_hints.names_roll(head) or any(fits(die, spans) for die in self._dice()):
            return True
        plain = bool(die_for(draft)) and (unbroken(spans) or ends(spans)[1] in USUAL_SIDES)
        if table_hints.only_numbers(head):
            return bool(self._titled_die(draft)) or (
                plain and not table_hints.names_steps(self._title)
            )
        return plain and ends(spans) == (1, 100)

    def _unnumbered(self, grid: grids.Grid) -> list[Draft]:
        """One column with no rolls, and as many rows as the die above it has sides."""
        if len(grid) < 3 or len(grid[0]) > 1:
            return []
        draft = Draft(in_order([row[0] for row in grid[1:]]), head=DICE.sub("", grid[0][0]).strip())
        dice = [*dice_named(grid[0][0]), *self._dice(outer=False)]
        return [draft] if any(fits(die, draft.spans) for die in dice) else []

    def _list(self, node: Node, line: int, *, nested: bool) -> bool:
        results = [_text(item) for item in node.children]
        if len(results) < 2:
            return False
        draft, ordered = Draft(in_order(results)), node.type == "ordered_list"
        printed = [int(item.info) for item in node.children if ordered]
        if ordered and len(set(printed)) == len(printed):
            draft = Draft([((n, n), text) for n, text in zip(printed, results, strict=True)])
        elif not ordered and not nested and (rows := numbered(results)):
            ordered = unbroken([span for span, _ in rows])
            draft = Draft(rows) if ordered else draft
        lead = self.prose[-1] if self.prose else ""
        draft.head = table_hints.without_die(lead).strip(" :.") if len(lead) < 50 else ""
        draft.head = "" if lead == "dice:" else draft.head
        dice = (
            self._dice(outer=not nested) if ordered else dice_named(self.caption or self._heading)
        )
        named = any(fits(die, draft.spans) for die in dice)
        if not named and (nested or not ordered):
            return False
        own_die = any(fits(die, draft.spans) for die in self._dice(outer=False))
        steps = not own_die and (table_hints.are_instructions(results) or _is_contents(node))
        if (named and not steps) or lead == "dice:" or self._titled_die(draft):
            self._take(draft, line)
        elif steps or table_hints.names_steps(f"{self._title} {lead}") or not die_for(draft):
            self.imported.skip(f"the list at line {line}", "it reads as steps, with no die")
            return False
        elif table_hints.looks_rolled(draft, f"{self._title} {lead}"):
            self._take(draft, line)
        else:
            self.doubtful.append(_FoundTable(self._title, draft, None, line))
        self.prose, self.caption = [], ""
        return True

    @property
    def _heading(self) -> str:
        return next(reversed(self.headings.values()), "")


def _is_contents(node: Node) -> bool:
    """A short list of links to the page's own headings."""
    lines = [each.content for each in node.walk() if each.type == "inline"]
    return len(node.children) < 20 and all(map(_CONTENTS_LINE.fullmatch, lines))


def _text(node: Node) -> str:
    parts = (from_markdown(each.content) for each in node.walk() if each.type == "inline")
    return re.sub(r"(^| )\^[\w-]+$", "", one_line(" ".join(parts)))
