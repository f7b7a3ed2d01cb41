"""What the list of games shows beside the selected one."""

import time
from collections.abc import Mapping
from contextlib import closing, suppress

from gmscreen.commands.durations import turns_in
from gmscreen.content.base import Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.reference import Encounter
from gmscreen.content.tables import Table
from gmscreen.engine.engine import Engine
from gmscreen.errors import Refusal
from gmscreen.game.game import Game
from gmscreen.packs.titles import Title
from gmscreen.rules.core.contract import Board
from gmscreen.rules.views.lines import STRETCH, Card, Line, Span, dim, strong
from gmscreen.rules.views.tracker import name_style
from gmscreen.store import games_folder
from gmscreen.text import counted, listing
from gmscreen.ui.cells import length
from gmscreen.ui.keys import Keymap

MOST_ROWS = 8
_COUNTED: dict[type[Entry], str] = {Creature: "creature", Table: "table", Encounter: "scene"}


def system_card(title: Title, *lines: Line) -> Card:
    return Card(title.name, [[title.about], *lines])


def demo_card(demo: Engine, chosen_keys: Mapping[str, str]) -> Card:
    """The system as its demo shows it: what comes with it, the tracker and its own keys."""
    board, system, scene = demo.board, demo.system, demo.game.scene
    sizes = (counted(len(board.content[model].cards), noun) for model, noun in _COUNTED.items())
    lines: list[Line] = [[dim(f"It comes with {listing(sizes)}.")], [], *_tracker(board), []]
    for pane in system.display.panes.values():
        if pane.is_map:
            lines += [*map(_unwrapped, pane.view(board, None).head), []]
    if scene:
        lines += [[Span(f"The demo: {scene.name}", "warn")], [scene.notes], []]
    labels = Keymap(demo.verbs, chosen_keys).labels
    frequent = dict.fromkeys(name for names in system.display.frequent.values() for name in names)
    lines.append([Span("Its own keys", "warn")])
    lines += [
        [Span(labels[name], "key", 2), strong(name, 10), Span(demo.verbs[name].does, "", STRETCH)]
        for name in frequent
        if name in labels
    ]
    return system_card(Title(system.title, system.about), *lines)


def _tracker(board: Board) -> list[Line]:
    order, columns = board.order()[:MOST_ROWS], board.columns()
    name_width = max((length([who.name]) for who in order), default=0) + 1
    rows: list[list[Span | str]] = [[dim("", 2 + name_width)]]
    rows += [
        [Span(who.tag, "key", 2), Span(who.name, name_style(who), name_width)] for who in order
    ]
    for column in columns:
        cells = [[dim(column.heading)], *(column.cell(board, who) for who in order)]
        width = max(map(length, cells)) + 1
        for row, cell in zip(rows, cells, strict=True):
            row += [*cell, " " * (width - length(cell))]
    return list(map(_unwrapped, rows))


def _unwrapped(line: Line) -> Line:
    return [*line, Span("", "", STRETCH)]


def saved_card(saved: games_folder.Listing, titles: Mapping[str, str]) -> Card:
    """Read from the file alone, without the system's packs."""
    try:
        with closing(games_folder.read(games_folder.existing(saved.name))) as save:
            game = save.game()
    except Refusal as refusal:
        return Card(saved.name, [[Span(str(refusal), "bad")]])
    played = time.strftime("%d %b %Y", time.localtime(saved.played))
    facts = f", {counted(saved.commands, 'command')}, last played on {played}"
    title = titles.get(saved.system, saved.system)
    return Card(saved.name, [[title, dim(facts)], [], *game_lines(game)])


def _fight(game: Game) -> str:
    with suppress(ValueError):  # Rules that cannot be read are reported when the game is opened.
        if turns_in(game).spotlight:
            return "Under way"
    return f"Round {game.round}"


def game_lines(game: Game) -> list[Line]:
    foes = [who.name for who in game.combatants.values() if who.side == "foe"]
    facts = {
        "Party": listing(who.name for who in game.party) or "Nobody yet",
        "Scene": game.scene.name if game.scene else "",
        "Fight": _fight(game) if game.round else "",
        "Foes": listing(foes),
    }
    labelled = [*facts.items(), *(("Note", note) for note in game.notes)]
    return [[dim(label, 7), text] for label, text in labelled if text]
