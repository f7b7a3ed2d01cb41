"""The state as JSON. Scripts rely on these keys: add to them, never change one."""

from typing import Any

from gmscreen.engine.engine import Engine
from gmscreen.engine.log import whole_log
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import counters_of
from gmscreen.game.facts import Rolled
from gmscreen.game.log import LogEntry
from gmscreen.narration.sentences import entry_text
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.lasting_hazards import all_in_force, as_it_stands, caught_in, rounds_left
from gmscreen.rules.core.watches import watches_of


def state_of(engine: Engine) -> dict[str, Any]:
    game, everyone = engine.game, engine.game.combatants
    return {
        "system": game.system,
        "round": game.round,
        "time": game.time,
        "turn": game.up.name if game.up else None,
        "combatants": [_combatant(engine.board, who) for who in engine.board.order()],
        "chases": [
            {
                "escaper": everyone[chase.escaper].name,
                "pursuers": [{"name": everyone[p.id].name, "rung": p.rung} for p in chase.pursuers],
            }
            | (
                {"fleeing": [everyone[id].name for id in chase.fleeing]}
                if chase.fleeing[1:]
                else {}
            )
            for chase in game.chases
        ],
        "hazards": [
            {
                "name": each.name,
                "rounds": rounds_left(engine.board, each),
                "damage": as_it_stands(engine.board, each).dice,
                "in": [who.name for who in caught_in(engine.board, each)],
            }
            for each in all_in_force(engine.board)
        ],
        "watches": [
            {
                "table": it.name,
                "every": it.every,
                "chance": str(it.chance),
                "next": it.due - game.time,
            }
            for it in watches_of(game)
        ],
        "clocks": [
            {"name": clock.name, "rounds": clock.rounds}
            | ({"size": clock.size, "filled": clock.filled} if clock.size else {})
            for clock in game.clocks
        ],
        "shared": {
            name: game.shared.get(name, start)
            for name, start in engine.board.system.sheet.shared.items()
        },
        "log": [entry_of(entry) for entry in whole_log(engine.save)],
    }


def entry_of(entry: LogEntry) -> dict[str, Any]:
    rolls = (fact for fact in entry.facts if isinstance(fact, Rolled))
    results = [
        {
            "who": entry.cast[roll.who].name,
            "target": None if roll.target is None else entry.cast[roll.target].name,
            "what": roll.what,
            "total": roll.total,
            "outcome": roll.outcome,
        }
        for roll in rolls
    ]
    return {
        "text": entry_text(entry),
        "total": entry.total,
        "outcome": entry.outcome,
        "results": results,
    }


def _combatant(board: Board, who: Combatant) -> dict[str, Any]:
    return {
        "name": who.name,
        "tag": who.tag,
        "side": who.side,
        "initiative": who.initiative,
        "status": who.status,
        "hidden": who.hidden,
        "away": who.away,
        "waiting": who.waiting,
        "count": who.count,
        "stats": board.stats(who),
        "skills": dict(who.skills),
        "tracks": {name: track.now for name, track in who.tracks.items()},
        "counters": {id: counter.left for id, counter in counters_of(who).items()},
        "effects": [
            {"name": each.name, "rounds": each.rounds}
            | ({"level": each.level} if each.level else {})
            for each in who.effects_in_force
        ],
        "items": [item.name for item in who.items],
        "quantities": {item.name: item.count for item in who.items if item.count},
        "place": who.place,
        "facts": dict(who.details),
    }
