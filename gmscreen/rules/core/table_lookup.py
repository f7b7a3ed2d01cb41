"""Which table a GM means. Every game has the quick answers, which give way to its own tables."""

from gmscreen.content.index import Content, IndexCard
from gmscreen.content.tables import Table
from gmscreen.game.state import State
from gmscreen.rules.core.circumstances import Circumstances
from gmscreen.rules.core.contract import Board
from gmscreen.text import slug

QUICK = "any-"  # starts the id of each quick answer
A_NAME, NAMES = f"{QUICK}name", f"{QUICK}names-"  # the second starts each setting's id


class NameSetting(State):
    """The table of names that the GM last chose, and in which scene."""

    table: str = ""
    scene: str = ""


def listed_tables(board: Board) -> list[str]:
    """The ids in the events pane: the scene's own table first."""
    index, scene = board.content[Table], board.game.scene
    own = index.exact(scene.table) if scene and scene.table else None
    cards = sorted(index.cards.values(), key=lambda card: card.listed == "last")
    listed = [card.id for card in cards if card.listed]
    return list(dict.fromkeys([own.id, *listed] if own else listed))


def tables_like(content: Content, typed: str) -> list[list[IndexCard]]:
    """In tiers, best first."""
    whole, *starts, inside, by_die = content[Table].ranked(typed)
    named = [card for card in whole if slug(typed) in (card.id, slug(card.name))]
    rest = [[card for card in whole if card not in named], *starts]

    def only(tiers: list[list[IndexCard]], *, quick: bool) -> list[list[IndexCard]]:
        return [[card for card in tier if card.id.startswith(QUICK) == quick] for tier in tiers]

    own, loose = only(rest, quick=False), only([inside, by_die], quick=False)
    return [tier for tier in (named, *own, *only(rest, quick=True), *loose) if tier]


def find_table(content: Content, typed: str) -> Table:
    index, tiers = content[Table], tables_like(content, typed)
    quick = [tier for tier in tiers if tier[0].id.startswith(QUICK)]
    for tier in (*tiers[:1], *quick[:1]):
        if len(tier) == 1:
            return index[tier[0].id]
    return index.find(typed)


def settled(board: Board, table: Table, here: Circumstances) -> Table:
    """Any name is one that fits: as chosen in this scene, by the place, or as chosen before.

    A setting's aliases are the places, and the games, that it suits.
    """
    if table.id != A_NAME:
        return table
    index, game, chosen = board.content[Table], board.game, board.game.read(NameSetting)
    settings = [card for card in index.cards.values() if card.id.startswith(NAMES)]
    is_usual = here.places == Circumstances.of(game).places
    fitting = (
        [chosen.table]
        if is_usual and chosen.scene == (game.scene.id if game.scene else "")
        else [],
        [card.id for card in settings if here.is_in(card.keys)],
        [chosen.table],
        [card.id for card in settings if slug(game.system) in card.keys],
        [card.id for card in settings],
    )
    return next((index[id] for ids in fitting for id in ids if id in index.cards), table)
