"""The mook pane: a line for each group that stands, and its card."""

from functools import partial
from typing import NamedTuple

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.engagement import shares_now
from gmscreen.rules.core.attacks import attack_odds
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.morale import is_fearless, mood_of, morale_of
from gmscreen.rules.core.shares import facing
from gmscreen.rules.core.weapons import describe, weapons_of
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import (
    BAR,
    Card,
    Line,
    PaneKey,
    Row,
    Span,
    View,
    bar,
    dim,
    key,
    pips,
    spare,
    strong,
)
from gmscreen.rules.views.tracker import name_style
from gmscreen.text import listing

MOST_GROUPS = 30  # whose rolls are worked out
MOST_FOES = 8  # on a card
SHORT_NAME, LONGEST_NAME, LONGEST_ROLL = 11, 28, 16
SHARES, ROLL, FIGURES = 1, 2, 3  # what a narrow pane leaves out, from the last
KEYS = {
    "rout-group": PaneKey("R", "rout", "The group flees, and counts as beaten"),
    "group-yields": PaneKey("S", "surrender", "The group yields, and counts as beaten"),
    "group-morale": PaneKey("M", "morale", "Roll the group's morale"),
}


class _Widths(NamedTuple):
    name: int
    pips: int
    figures: int
    roll: int


def mooks(board: Board, _: Combatant | None) -> View:
    groups = [who for who in board.game.combatants.values() if who.is_group]
    standing = [who for who in groups if who.present]
    gone = [f"{it.name} {'away' if it.away else it.status}" for it in groups if not it.present]
    foot: list[Line] = [[dim(listing(gone, most=4))]] if gone else []
    if not standing:
        hint: Line = [dim("No groups. "), key("mooks"), dim(" makes one, such as 7 Guards.")]
        return View(foot=[hint, *foot])
    rolls = {who.id: _roll(board, who) for who in standing[:MOST_GROUPS]}
    widths = _Widths(
        min(
            LONGEST_NAME, max(len(who.name) * (1 if who.name.isascii() else 2) for who in standing)
        ),
        min(BAR, max(who.size if board.by_members(who) else BAR for who in standing)),
        max(len(_strength(board, who, BAR)[1]) for who in standing),
        min(LONGEST_ROLL, max(map(len, rolls.values()))),
    )
    rows = [_row(board, who, rolls.get(who.id, ""), widths) for who in standing]
    return View(rows, foot=foot, busy=len(rows))


def _row(board: Board, group: Combatant, roll: str, widths: _Widths) -> Row:
    style, short = name_style(group), min(widths.name, SHORT_NAME)
    marks, figures = _strength(board, group, widths.pips)
    name = [Span(group.name, style, widths.name)]
    if widths.name > short and group.name.isascii():
        rest = Span(group.name[short:], style, widths.name - short, FIGURES)
        name = [Span(group.name[:short], style, short), rest]
    line = [strong(f"{group.tag} "), *name, " ", *marks]
    line += spare(FIGURES, Span(figures, "", widths.figures))
    line += spare(ROLL, "  ", Span(roll, "", widths.roll)) if widths.roll else []
    tag = group.tag
    acts = {
        "attack": f"attack {tag} ",
        "group-morale": f"morale {tag}",
        "rout-group": f"rout {tag}",
        "group-yields": f"surrender {tag}",
        "reinforce": f"reinforce {tag} ",
        "split": f"split {tag} ",
        "merge": f"merge {tag} ",
    }
    line += [" ", *spare(ROLL, " "), *_state(board, group)]
    return Row([line], who=group.id, prompt="attack", card=partial(_card, board, group), acts=acts)


def _strength(board: Board, group: Combatant, width: int) -> tuple[Line, str]:
    """Its marks, and the figures that follow them. A bar keeps its first figure."""
    left = Track(now=group.count, most=group.size)
    if not board.by_members(group):
        left = group.tracks.get(board.system.sheet.tracks[0], left)
    elif group.size <= width:
        return pips(group, width)[:-1], f" {left}"
    now = f" {left.now:>2}"
    return [*bar(left, max(1, width - len(now)))[:-1], now], f"/{left.most}" if left.most else ""


def _attack(board: Board, who: Combatant) -> str:
    return next((describe(board, who, each) for each in weapons_of(board, who)), "")


def _roll(board: Board, group: Combatant) -> str:
    """Of each size of share."""
    targets = filter(None, map(board.game.get, shares_now(board.game, group)))
    shares = {it.count: it for it in (facing(board, group, each) for each in targets)}
    return " / ".join(dict.fromkeys(_attack(board, each) for each in shares.values() or [group]))


def _state(board: Board, group: Combatant) -> Line:
    on: list[Span | str] = []
    for id, many in shares_now(board.game, group).items():
        count = f"{many} " if board.by_members(group) else ""
        on += (
            [", ", *spare(SHARES, count, dim("on "))] if on else [*spare(SHARES, count), dim("on ")]
        )
        on.append(board.game.combatants[id].name)
    if mood_of(board, group) == "wavering":
        return [Span("wavering", "warn"), *((", ", *on) if on else ())]
    return on or board.system.display.group_state(board, group) or [dim(group.place or "")]


def _card(board: Board, group: Combatant) -> Card:
    everyone, shares = board.game.combatants.values(), shares_now(board.game, group)
    foes = [it for it in everyone if group.opposes(it) and it.status == "up" and it.takes_turns]
    targets = [board.game.combatants[id] for id in shares] or foes
    lines: list[Line] = [[dim("Its shares" if shares else "With all on one")]] if targets else []
    for each in targets[:MOST_FOES]:
        share = facing(board, group, each)
        many = f"{share.count} " if board.by_members(group) else ""
        lines.append(_odds(board, share, each, f"{many}on {each.name}"))
    lines += [[dim("Against it")]] if foes else []
    lines += [_odds(board, each, group, each.name) for each in foes[:MOST_FOES]]
    own = combatant_card(board, group)
    return Card(own.title, [*lines, _morale(board, group), [], *own.lines])


def _odds(board: Board, who: Combatant, target: Combatant, words: str) -> Line:
    weapon = next(iter(weapons_of(board, who)), None)
    odds = attack_odds(board, who, target, weapon) if weapon else ""
    return [strong(odds, -4), f" {words}  ", dim(_attack(board, who))]


def _morale(board: Board, group: Combatant) -> Line:
    if is_fearless(board, group):
        return [dim("Morale "), "never wavers"]
    mood = mood_of(board, group)
    line = [dim("Morale "), Span(mood or "steady", "warn" if mood == "wavering" else "")]
    try:
        roll = morale_of(board, group)
    except Refusal:  # The command will say why.
        return line
    odds = f" {roll.check.pools[0]} vs {roll.against}" if roll.against else ""
    return [*line, "  ", key("group-morale"), dim(f"{odds}: holds "), strong(roll.check.percent())]
