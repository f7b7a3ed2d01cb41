"""Which table a GM means. Every game has the quick answers, which give way to its own tables."""

from gmscreen.content.index import Content, IndexCard
from gmscreen.content.tables import Table
from gmscreen.errors import Ambiguous
from gmscreen.game.state import State
from gmscreen.rules.core.circumstances import Circumstances
from gmscreen.rules.core.contract import Board
from gmscreen.text import listing, slug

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
    tiers = content[Table].ranked(typed)
    named = [card for card in tiers[0] if slug(typed) in (card.id, slug(card.name))]
    tiers[0] = [card for card in tiers[0] if card not in named]
    own = [[card for card in tier if not card.id.startswith(QUICK)] for tier in tiers]
    quick = [[card for card in tier if card.id.startswith(QUICK)] for tier in tiers]
    parts = [card for card in own[2] if quick[0] and not card.listed]  # of other tables
    own[2] = [card for card in own[2] if card not in parts]
    return [tier for tier in (named, *own[:3], *quick[:3], parts, *own[3:]) if tier]


def find_table(content: Content, typed: str) -> Table:
    index = content[Table]
    if (card := index.cards.get(slug(typed))) is not None:
        return index[card.id]
    best = next(iter(tables_like(content, typed)), [])
    if best[1:]:
        raise Ambiguous(f"{typed} could be {listing((it.name for it in best), 'or', most=6)}.")
    return index[best[0].id] if best else index.find(typed)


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
        [it.id for it in settings if here.is_in(key.removesuffix("-names") for key in it.keys)],
        [chosen.table],
        [card.id for card in settings if slug(f"for {game.system}") in card.keys],
        [card.id for card in settings],
    )
    return next((index[id] for ids in fitting for id in ids if id in index.cards), table)
