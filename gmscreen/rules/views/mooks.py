"""The mook pane."""

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.views.lines import (
    STRETCH,
    Line,
    PaneKey,
    Row,
    Span,
    View,
    dim,
    key,
    pips,
    strong,
)
from gmscreen.rules.views.tracker import name_style

MOST_GROUPS = 30
KEYS: dict[str, PaneKey] = {}


def mooks(board: Board, _: Combatant | None) -> View:
    groups = [who for who in board.game.combatants.values() if who.is_group]
    if not groups:
        return View(foot=[[dim("No groups. "), key("mooks"), dim(" makes one, such as 7 Guards.")]])
    rows = []
    for at, group in enumerate(sorted(groups, key=lambda group: not group.present)):
        name = [strong(f"{group.tag} "), Span(group.name, name_style(group), STRETCH)]
        more = (
            board.system.display.group_lines(board, group)
            if group.present and at < MOST_GROUPS
            else []
        )
        size = pips(group) if board.by_members(group) else [f"{group.count}, fighting as one"]
        rows.append(Row([name, size, *more], who=group.id, prompt="attack"))
    keys: Line = [
        key("reinforce"),
        dim("\xa0more "),
        key("split"),
        dim("\xa0split "),
        key("merge"),
        dim("\xa0merge"),
    ]
    return View(rows, foot=[keys])
