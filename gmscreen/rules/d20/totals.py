"""AC, saves and spell DC as a player's sheet prints them: with what gear and features add."""

from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.d20.content import ABILITIES
from gmscreen.rules.d20.pools import save_pool
from gmscreen.rules.d20.worn import lasting_stats

_SAVES = {f"{ability}-save": ability for ability in ABILITIES}
_SET_BY = {name: [name] for name in ("ac", "spell-dc", *_SAVES)} | {"saves": [*_SAVES]}


class Totals(State):
    typed: list[str] = []  # by the command that is under way


def _total(board: Board, who: Combatant, name: str) -> int:
    if name in _SAVES:
        return save_pool(board, who.model_copy(update={"effects": []}), _SAVES[name]).bonus
    return lasting_stats(who)[name]


def note_total(who: Combatant, field: str) -> None:
    if who.kind == "pc" and field in _SET_BY:
        who.write(Totals(typed=[*who.read(Totals).typed, *_SET_BY[field]]))


def settle_totals(play: Play, who: Combatant) -> None:
    """Takes out of each typed total whatever will be added to it again."""
    if Totals.__name__ not in who.own:
        return
    play.listeners = None
    for name in who.stats.keys() & who.read(Totals).typed:
        who.stats[name] -= _total(play, who, name) - who.stats[name]
    del who.own[Totals.__name__]


def total_text(name: str, board: Board, who: Combatant) -> str:
    if name not in who.stats:
        return ""
    return str(_total(board, who, name) if who.kind == "pc" else who.stats[name])


def saves_text(board: Board, who: Combatant) -> str:
    own = ((ability, total_text(name, board, who)) for name, ability in _SAVES.items())
    return ", ".join(f"{ability} {bonus}" for ability, bonus in own if bonus)
