"""The columns and the card."""

from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.contract import Board, Column, Display
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.scope import value_of
from gmscreen.rules.own_game.tracks.shared import banner, title_of, value_now
from gmscreen.rules.own_game.tracks.wounds import share_left
from gmscreen.rules.own_game.turns import card_of
from gmscreen.rules.views.lines import (
    STRETCH,
    Card,
    Line,
    Row,
    Span,
    bar,
    dim,
    gauge,
    pairs,
    pips,
    spare,
    strong,
)
from gmscreen.rules.views.matchup import matchup
from gmscreen.text import titled

LOW = 0.25  # of a track that does not start full
MOST_UNASKED = 3  # columns, if the game names none
LONGEST_HEADING = 20


def columns_of(game: GameBlock) -> list[str]:
    if game.columns is not None:
        return list(dict.fromkeys(game.columns))
    others = [*game.vital, *game.of_kind("derived"), *game.tracks, *game.of_kind("number")]
    return list(dict.fromkeys(others))[:MOST_UNASKED]


def _main_cell(game: GameBlock, board: Board, who: Combatant) -> Line:
    track = who.tracks.get(name := game.tracks[0])
    if board.by_members(who):
        return pips(who)
    if not (track and track.most):
        return [str(track or "")]
    filled, *rest = bar(track)
    assert isinstance(filled, Span)
    return [filled._replace(style=gauge(share_left(game, who, [name]))), *rest]


def _cell(game: GameBlock, name: str, width: int, board: Board, who: Combatant) -> Line:
    """A track is in colour once some has gone, and has its maximum if it fills, or has room."""
    if game.sheet[name].kind != "track":
        text = value_of(game, who, name)
        return [Span(text, "", -max(width, len(text)))]
    if name not in who.tracks or board.by_members(who):
        return []
    text, most, left = str(who.held(name)), who.tracks[name].most, share_left(game, who, [name])
    value = game.sheet[name]
    starts_short = value.track == "down" and value.most and value.start
    is_calm = left >= 1 or value.track == "count" or (starts_short and left > LOW)
    style = "" if is_calm else gauge(min(left, 0.5))
    if most is None:
        return [Span(text, style, -max(2, len(text)))]
    of = spare(int(value.track != "up"), dim(f"/{most}"))
    return [Span(text, style, -max(len(str(most)), len(text))), *of]


def _column(game: GameBlock, name: str) -> Column:
    title, value = game.titles[name], game.sheet[name]
    track, rising = name if value.track else "", value.track == "up"
    heading = title if len(title) <= LONGEST_HEADING else f"{title[: LONGEST_HEADING - 1]}…"
    if name == game.tracks[0]:
        return Column(heading, 14, partial(_main_cell, game), track, rising)
    width = max(2, len(heading))
    return Column(heading, width, partial(_cell, game, name, width), track, rising)


def _figures(game: GameBlock, board: Board, who: Combatant, *kinds: str) -> Line:
    names = game.of_kind(*kinds)
    if board.by_members(who):
        names = [name for name in names if name != game.tracks[0]]
    return pairs([(game.titles[name], it) for name in names if (it := value_of(game, who, name))])


def _card(game: GameBlock, board: Board, who: Combatant) -> list[Line]:
    kinds = ("track", "derived"), ("number", "dice", "word")
    figures = (_figures(game, board, who, *each) for each in kinds)
    return [*filter(None, figures), *matchup(board, who)]


def _remarks(game: GameBlock, board: Board, who: Combatant) -> Line:
    card = card_of(game, who) if game.turns.order == "cards" else ""
    many = f"×{who.count}" if who.is_group and not board.by_members(who) else ""
    return [dim(each) for each in (card, many) if each]


def _events(game: GameBlock, procedures: Sequence[Verb], board: Board) -> Iterator[Row]:
    """The table's own procedures, and then its values."""
    for verb in procedures:
        line: Line = [Span(f"▸ {titled(verb.name)}", "", STRETCH)]
        yield Row([line], prompt=verb.name, card=partial(Card, titled(verb.name), [[verb.does]]))
    for name, value in game.shared.items():
        now = str(Track(now=value_now(game, board, name), most=value.most))
        acts = {"one-more": f"gain {name}", "one-less": f"lose {name}"}
        line = [Span(title_of(game, name), "", STRETCH), strong(f" {now}")]
        yield Row([line], prompt=f"spend {name} ", acts=acts)


def display_of(game: GameBlock, every: Sequence[Verb]) -> Display:
    verbs = [verb.name for verb in every]
    procedures = [it for it in every if it.name in game.procedures and not it.params]
    own = [name for name in ("push", "spend") if name in verbs]
    fight = ("turn", "test", *own) if "turn" in verbs else ("test", *own)
    return Display(
        columns=tuple(_column(game, name) for name in columns_of(game)),
        frequent={"calm": ("test", "hazard", *own), "fight": fight, "dying": ("heal",)},
        card=partial(_card, game),
        events=partial(_events, game, procedures),
        banner=partial(banner, game),
        remarks=partial(_remarks, game),
    )
