"""The chase pane."""

from functools import partial

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT, ESCAPED, Chase
from gmscreen.rules.core.chases import chase_check, fleeing_in, ladder, pacesetter, rung_of, rungs
from gmscreen.rules.core.contract import Board
from gmscreen.rules.views.lines import Card, Line, PaneKey, Row, Span, View, dim, key, strong
from gmscreen.text import listing

KEYS: dict[str, PaneKey] = {}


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
