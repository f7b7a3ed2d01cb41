"""The columns and the card."""

from functools import partial

from gmscreen.dice.nodes import spelled
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.contract import Board, Column, Display
from gmscreen.rules.core.weapons import describe, weapons_of
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.fallback import UNKNOWN, or_else
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.turns import card_of
from gmscreen.rules.views.lines import BAR, Line, Span, bar, dim, gauge, pairs, pips
from gmscreen.rules.views.matchup import matchup

MOST_UNASKED = 3  # columns, if the game names none
LONGEST_HEADING = 9


def columns_of(game: GameBlock) -> list[str]:
    if game.columns is not None:
        return list(dict.fromkeys(game.columns))
    others = [*game.vital, *game.of_kind("derived"), *game.tracks, *game.of_kind("number")]
    return list(dict.fromkeys(others))[:MOST_UNASKED]


@or_else(UNKNOWN)
def _value(game: GameBlock, who: Combatant, name: str) -> str:
    if game.sheet[name].kind in ("track", "word"):
        return str(who.tracks.get(name) or who.labels.get(name, ""))
    value = GameScope(game, who)[f"own.{name}"]
    return value if isinstance(value, str) else spelled(value)


def _main_cell(game: GameBlock, board: Board, who: Combatant) -> Line:
    track = who.tracks.get(name := game.tracks[0])
    if board.by_members(who):
        return pips(who)
    if not (track and track.most):
        return [str(track or "")]
    if game.sheet[name].track != "up":
        return bar(track)
    full = min(BAR, -(-BAR * track.now // track.most))
    return [
        Span("▆" * full, gauge(1 - track.now / track.most)),
        dim("▁" * (BAR - full)),
        f" {track}",
    ]


def _cell(game: GameBlock, name: str, width: int, board: Board, who: Combatant) -> Line:
    """A track shows what is left of it, in colour once some has gone."""
    if game.sheet[name].kind != "track":
        return [Span(text := _value(game, who, name), "", -max(width, len(text)))]
    track = who.tracks.get(name)
    if track is None or board.by_members(who):
        return []
    left = _share_left(game, name, track)
    return [
        Span(
            text := str(track.now),
            "" if left >= 1 else gauge(min(left, 0.5)),
            -max(width, len(text)),
        )
    ]


def _share_left(game: GameBlock, name: str, track: Track) -> float:
    if not track.most:
        return 1
    return 1 - track.now / track.most if game.sheet[name].track == "up" else track.now / track.most


def _column(game: GameBlock, name: str) -> Column:
    title, value = game.titles[name], game.sheet[name]
    track, rising = name * (value.kind == "track"), value.track == "up"
    if name == game.tracks[0]:
        return Column(title[:14], 14, partial(_main_cell, game), track, rising)
    heading = title if len(title) <= LONGEST_HEADING or value.title else title[:4]
    width = max(2, len(heading))
    return Column(heading, width, partial(_cell, game, name, width), track, rising)


def _figures(game: GameBlock, board: Board, who: Combatant, *kinds: str) -> Line:
    names = game.of_kind(*kinds)
    if board.by_members(who):
        names = [name for name in names if name != game.tracks[0]]
    return pairs([(game.titles[name], it) for name in names if (it := _value(game, who, name))])


def _card(game: GameBlock, board: Board, who: Combatant) -> list[Line]:
    kinds = ("track", "derived"), ("number", "dice", "word")
    return [
        *filter(None, (_figures(game, board, who, *each) for each in kinds)),
        *matchup(board, who),
    ]


def _group_lines(game: GameBlock, board: Board, group: Combatant) -> list[Line]:
    names = [
        name for name in columns_of(game) if not (board.by_members(group) and name in game.tracks)
    ]
    lines = [pairs([(game.titles[name], _value(game, group, name)) for name in names[:2]])]
    lines += [
        [dim(f"{it.name} "), describe(board, group, it)] for it in weapons_of(board, group)[:1]
    ]
    return [line for line in lines if line]


def _remarks(game: GameBlock, board: Board, who: Combatant) -> Line:
    card = card_of(game, who) if game.turns.order == "cards" else ""
    many = f"×{who.count}" if who.is_group and not board.by_members(who) else ""
    return [dim(each) for each in (card, many) if each]


def display_of(game: GameBlock, verbs: list[str]) -> Display:
    own = [name for name in ("push", "spend") if name in verbs]
    fight = ["turn"] * (game.turns.order == "pick") + ["test", *own]
    return Display(
        columns=tuple(_column(game, name) for name in columns_of(game)),
        frequent={"calm": ("test", "hazard", *own), "fight": tuple(fight), "dying": ("heal",)},
        card=partial(_card, game),
        group_lines=partial(_group_lines, game),
        remarks=partial(_remarks, game),
    )
