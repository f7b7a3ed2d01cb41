"""Concentration on a spell: starting it, the saves that damage calls for, and losing it.

An effect whose `sustained_by` is the caster's id ends when the concentration does.
"""

from gmscreen.game.combatant import Combatant, Effect, Wound
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.game.state import State
from gmscreen.rules.core.blows import record_gain
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import end_in_its_time, find_effect, give_effect
from gmscreen.rules.core.queue import ask, withdraw
from gmscreen.rules.d20.content import numbers

CONCENTRATING = "concentrating"  # the effect
CONCENTRATION = "concentration"  # the save


class OwedSave(State):
    key: str  # of what waits in the queue
    dc: int
    blow: int | None
    round: int


class Concentration(State):
    owed: list[OwedSave] = []


def concentration_of(board: Board, who: Combatant) -> Effect | None:
    return find_effect(board, who, CONCENTRATING)


def concentrate(play: Play, who: Combatant, spell: str | None) -> None:
    """Ends any earlier concentration. Call it before giving the effects that it sustains."""
    end_concentration(play, who)
    if spell is not None:
        with record_gain(play, who):
            give_effect(play, who, CONCENTRATING).detail = spell


def end_concentration(play: Play, who: Combatant, wound: Wound | None = None) -> None:
    """With all that it sustained. Giving back the `wound` that broke it will restore them."""
    everyone, own = play.game.combatants.values(), concentration_of(play, who)
    held = [(it, e) for it in everyone for e in it.effects if e is own or e.sustained_by == who.id]
    break_effects(play, sorted(held, key=lambda each: each[1] is not own), wound)


def break_effects(play: Play, held: list[tuple[Combatant, Effect]], wound: Wound | None) -> None:
    if wound:
        wound.ended += [it for who, effect in held if (it := (who.id, effect)) not in wound.ended]
    for bearer, effect in held:
        with play.caused_by(wound.blow if wound else None):
            end_in_its_time(play, bearer, effect)


def owe_save(play: Play, who: Combatant, damage: int) -> None:
    """Each harm calls for a save of its own. On screen it waits for Enter."""
    dc, blow = max(numbers(play).concentration_dc, damage // 2), play.wounding[who.id]
    key = f"{CONCENTRATION} {blow.blow} {len(blow.amounts)}"
    owed = OwedSave(key=key, dc=dc, blow=blow.blow, round=play.game.round)
    who.change(Concentration, owed=[*_owed(play, who), owed])
    play.warn("{} is concentrating: save {} con dc={}.", who, who.tag, dc)
    people, words = {"who": [who.id]}, {"what": CONCENTRATION}
    call = SavedCall(verb="save", people=people, words=words, fields={"dc": str(dc)})
    title = f"{who.name} saves to keep concentrating, DC {dc}"
    label = "Con save, to keep concentrating"
    ask(play, Pending(title=title, call=call, asks=who.kind == "pc", label=label, key=key))


def _owed(board: Board, who: Combatant) -> list[OwedSave]:
    """One that has not been rolled by the end of the next round is forgotten."""
    return [it for it in who.read(Concentration).owed if 0 <= board.game.round - it.round <= 1]


def owed_save(board: Board, who: Combatant, dc: int | None) -> OwedSave | None:
    """The oldest at that DC, or at any."""
    return next((each for each in _owed(board, who) if dc in (None, each.dc)), None)


def settle_save(play: Play, who: Combatant, dc: int | None, *, failed: bool) -> None:
    if owed := owed_save(play, who, dc):
        _drop(play, who, [owed])
    if failed:
        wounds = (each for each in who.wounds if owed and each.blow == owed.blow)
        end_concentration(play, who, next(wounds, None))


def drop_needless_saves(play: Play, who: Combatant) -> None:
    """All, if the concentration has ended; otherwise those for blows that were given back."""
    undone, over = {it.blow for it in who.wounds if it.given_back}, not concentration_of(play, who)
    _drop(play, who, [it for it in who.read(Concentration).owed if over or it.blow in undone])


def _drop(play: Play, who: Combatant, saves: list[OwedSave]) -> None:
    for save in saves:
        withdraw(play, save.key)
        who.change(Concentration, owed=[it for it in who.read(Concentration).owed if it != save])
