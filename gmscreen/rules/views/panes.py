"""The mook, chase and event panes."""

from collections.abc import Collection
from functools import partial

from gmscreen.content.tables import Table
from gmscreen.dice.notation import LARGEST
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT, ESCAPED, Chase
from gmscreen.rules.core.chases import chase_check, fleeing_in, ladder, pacesetter, rung_of, rungs
from gmscreen.rules.core.contract import Board, Pane, Rules
from gmscreen.rules.verbs.rolls import listed_tables
from gmscreen.rules.views.hazards import hazard_view
from gmscreen.rules.views.lines import STRETCH, Card, Line, Row, Span, View, dim, key, pips, strong
from gmscreen.rules.views.tracker import name_style
from gmscreen.text import listing

MOST_GROUPS = 30


def panes_of(system: Rules) -> dict[int, Pane]:
    shared = {2: Pane("Mooks", mooks), 3: Pane("Chase", chases), 5: Pane("Events", events)}
    shared[4] = Pane(system.hazards.title, hazard_view)
    return dict(sorted((shared | dict(system.display.panes)).items()))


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


def chases(board: Board, _: Combatant | None) -> View:
    if not board.game.chases:
        return View(
            foot=[
                [dim("No chase. "), key("chase"), dim(" starts one: who flees, then who follows.")]
            ]
        )
    rows = [
        Row(
            _ladder(board, chase),
            value=str(chase.escapers[0]),
            prompt="chase",
            card=partial(_chase_card, board, chase),
        )
        for chase in reversed(board.game.chases)
    ]
    return View(rows)


def fleeing_name(board: Board, chase: Chase) -> str:
    if chase.escapers[1:] and set(chase.escapers) == {who.id for who in board.game.party}:
        return "the party"
    return listing(who.name for who in fleeing_in(board, chase))


def _ladder(board: Board, chase: Chase) -> list[Line]:
    everyone = board.game.combatants
    escaper = pacesetter(board, chase)
    names = [CAUGHT, *(rung.name for rung in ladder(board).rungs), ESCAPED]
    width = max(map(len, names))
    on = f" on {mount.name}" if (mount := board.game.get(escaper.mount)) else ""
    lines: list[Line] = [[dim("after "), strong(escaper.name), dim(on)]]
    if chase.escapers[1:]:
        lines = [
            [dim("after "), strong(fleeing_name(board, chase))],
            [dim("slowest "), escaper.name, dim(on)],
        ]
    for at, name in reversed(list(enumerate(names))):
        here = [everyone[each.id].name for each in chase.pursuers if rung_of(board, each) == at]
        rail = "┬" if name == ESCAPED else "┴" if name == CAUGHT else "┼"
        mark = (
            Span(f" ◆ {', '.join(here)}", "bad" if at == 0 else "warn") if here else dim(f" {rail}")
        )
        lines.append([Span(name, "" if here else "dim", width), mark])
    return lines


def _chase_rolls(board: Board, chase: Chase) -> list[Line]:
    escaper = pacesetter(board, chase)
    pool = board.system.chase.pool(board, escaper)
    lines: list[Line] = [
        [
            strong(escaper.name),
            f" rolls {pool}",
            dim(", as the slowest" if chase.escapers[1:] else ""),
        ]
    ]
    for pursuer in chase.pursuers:
        who = board.game.combatants[pursuer.id]
        check = chase_check(board, escaper, pool, who)
        odds = f": {check.in_words()}" if pursuer.running else ""
        lines.append([strong(who.name), f" rolls {check.pools[1]}, {pursuer.rung}", dim(odds)])
    return lines


def _chase_card(board: Board, chase: Chase) -> Card:
    try:
        lines = _chase_rolls(board, chase)
    except Refusal as why:
        lines = [[Span(str(why), "bad")]]
    lines.append([])
    lines += [[strong(f"{rung.name} "), rung.notes] for rung in ladder(board).rungs]
    words = f"hold keeps the range, at={rungs(board)[1]} sets it, end dismisses it."
    return Card(
        f"Chase after {fleeing_name(board, chase)}",
        [*lines, [], [key("chase"), dim(f" then {words}")]],
    )


def events(board: Board, _: Combatant | None) -> View:
    ids = listed_tables(board)
    if not ids:
        return View(
            foot=[[dim("No tables. "), key("roll"), dim(" rolls dice; a pack adds tables.")]]
        )
    cards = board.content[Table].cards
    rows = [
        Row(
            [[Span(cards[id].name, "", STRETCH), dim(f" {cards[id].group}")]],
            value=id,
            prompt="roll",
            card=partial(_table_card, board, id),
        )
        for id in ids
    ]
    foot: list[Line] = [[Span(board.game.event, "warn")]] if board.game.event else []
    return View(rows, foot=foot)


def _table_card(board: Board, id: str) -> Card:
    return table_card(board.content[Table][id], board.game.drawn.get(id, ()))


def table_card(table: Table, drawn: Collection[int] = ()) -> Card:
    spans = [_span(low, high) for low, high in table.ranges()]
    width = max(map(len, spans))
    lines: list[Line] = [[table.notes]] if table.notes else []
    for at, (span, row) in enumerate(zip(spans, table.rows, strict=True)):
        text = dim(f"{row.text} (drawn)") if at in drawn else row.text
        lines.append([strong(span, -width), " ", text, *(dim(f" → {line}") for line in row.do)])
    return Card(f"{table.name} ({table.dice})", lines)


def _span(low: int, high: int) -> str:
    if low == -LARGEST or high == LARGEST:
        return "-" if low == high else f"{low}+" if high == LARGEST else f"≤{high}"
    return str(low) if low == high else f"{low}-{high}"
