"""Rolling dice and tables."""

import re

from gmscreen.content.tables import Table
from gmscreen.dice.check import Pool
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import Refusal
from gmscreen.game.saved_call import Pending
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.queue import offer
from gmscreen.rules.core.table_draws import draw
from gmscreen.rules.core.verb import Call, Param, Takes, Verb, from_packs


def listed_tables(board: Board) -> list[str]:
    """The ids in the events pane: the scene's own table first."""
    index, scene = board.content[Table], board.game.scene
    own = index.exact(scene.table) if scene and scene.table else None
    listed = [id for id, card in index.cards.items() if card.listed]
    return list(dict.fromkeys([own.id, *listed] if own else listed))


def _is_dice(board: Board, what: str) -> bool:
    german = re.match("[wW][0-9]", what) and looks_like_dice(f"1{what}")
    return bool(german or looks_like_dice(what)) and not board.content[Table].exact(what)


def roll(play: Play, call: Call) -> None:
    index = play.content[Table]
    what = call.word("what") or next(iter(listed_tables(play)), "")
    if not what:
        raise Refusal("roll needs dice or a table, such as 2d6.")
    if _is_dice(play, what):
        throw = play.dice.throw(play.dice.modified(Pool(what, label="Roll")))
        if play.dice.left.faces and not call.nested and call.given.faces:
            raise Refusal(f"{what} has no die left for the face {play.dice.left.faces[0]}.")
        play.result(throw.total)
        play.tell("Roll {}: {}.", what, throw.working)
        return
    if re.match(r"[-(\d]|[dD]($|[^a-zA-Z])", what) and not any(
        index.ranked(what)[: -1 if what[1:] else 1]
    ):
        parse(what)  # It was meant as dice, and this says what is wrong with them.
    roll_table(play, index.find(what))


def roll_table(play: Play, table: Table) -> None:
    throw, text, do, hazards = draw(play, table)
    do += [f'{"obstacle" if play.game.chases else "hazard party"} "{name}"' for name in hazards]
    play.result(throw.total)
    play.game.event = text
    play.say("{} {}: {}", table, throw.working, text)
    if do:
        offer(play, Pending(title="; ".join(do), lines=do))


def _table_line(board: Board, id: str) -> str:
    return board.content[Table].cards[id].group


VERBS = (
    Verb(
        "roll",
        "Roll dice or a table; with neither, the selected table",
        roll,
        (Param("what", Takes.DICE, True, "table", from_packs(Table, _table_line)),),
        rolls=True,
        key="r",
        quiet=lambda board, call: not _is_dice(board, call.word("what")),
        example="roll 2d6+1",
    ),
)
