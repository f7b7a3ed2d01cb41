"""Readings of a OneDice table that its tests share."""

from gmscreen.commands.completion import complete
from gmscreen.game.names import named
from gmscreen.narration.sentences import warnings_of
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain


def health(table, name):
    return table[name]["tracks"]["health"]


def points(table, name):
    return table[name]["tracks"]["stunt"]


def roll(table):
    return table.last["total"], table.last["outcome"]


def warnings(table, line):
    return warnings_of(table.engine.run(line))


def card(table, name):
    board = table.engine.board
    lines = combatant_card(board, named(board.game, name)).lines
    return "\n".join(map(plain, lines)).replace("\xa0", " ")


def menu(table, line):
    """What the prompt offers at the end of a line, with each choice's detail."""
    return dict(complete(line, table.engine.verbs, table.engine.board, {}).choices)
