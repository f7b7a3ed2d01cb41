"""The state as JSON. Scripts rely on these keys: add to them, never change one."""

from typing import Any

from gmscreen.engine.engine import Engine
from gmscreen.engine.log import whole_log
from gmscreen.game.combatant import Combatant
from gmscreen.game.log import LogEntry
from gmscreen.rules.core.play import Board


def state_of(engine: Engine) -> dict[str, Any]:
    game, everyone = engine.game, engine.game.combatants
    return {
        "system": game.system,
        "round": game.round,
        "turn": game.up.name if game.up else None,
        "combatants": [_combatant(engine.board, who) for who in engine.board.order()],
        "chases": [
            {
                "escaper": everyone[chase.escaper].name,
                "pursuers": [{"name": everyone[p.id].name, "rung": p.rung} for p in chase.pursuers],
            }
            for chase in game.chases
        ],
        "clocks": [{"name": clock.name, "rounds": clock.rounds} for clock in game.clocks],
        "log": [entry_of(entry) for entry in whole_log(engine.save)],
    }


def entry_of(entry: LogEntry) -> dict[str, Any]:
    return {"text": entry.text, "total": entry.total, "outcome": entry.outcome}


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
        "effects": [{"name": effect.name, "rounds": effect.rounds} for effect in who.effects],
        "items": [item.name for item in who.items],
        "place": who.place,
    }
