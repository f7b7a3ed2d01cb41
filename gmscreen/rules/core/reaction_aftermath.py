"""What a reaction leaves to settle: attacks that are due after all, and its own undoing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gmscreen.dice.roller import Called, Given
from gmscreen.game.combatant import Combatant, Effect
from gmscreen.game.facts import Affected
from gmscreen.game.occasions import KEPT_FOR, Occasion, Spared
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import effects_changed, hurt
from gmscreen.rules.core.queue import offer
from gmscreen.rules.core.reports import state_audience


def resume_attacks(play: Play, who: Combatant, occasions: Sequence[Occasion]) -> None:
    """Those that passed them over when they fell, with the totals that were rolled."""
    fresh = [it for it in occasions if it.beat >= play.game.beat - KEPT_FOR and who.status == "up"]
    due = [each for kept in fresh for each in kept.unmade]
    for kept in fresh:
        kept.unmade = []
    for id, weapon, total in due:
        if (attacker := play.game.get(id)) and who.status == "up":
            people, given = {"who": [id], "target": [who.id]}, Given([Called(total)])
            call = SavedCall(verb="attack", people=people, fields={"weapon": weapon}, given=given)
            title = f"{attacker.name}'s next attack on {who.name}, a {total}"
            offer(play, Pending(title=title, call=call))


def _suffered(board: Board, who: Combatant) -> int:
    """From the blows that still stand."""
    usual = board.system.sheet.tracks[0]
    harms = (each for wound in who.wounds if wound.blow for each in wound.amounts)
    return sum(amount for amount, track, _ in harms if track == usual)


@contextmanager
def noting_what_it_spares(play: Play, cast: Occasion | None) -> Iterator[None]:
    """`cast` is the reaction's own, if it is a spell that someone could counter."""
    everyone = play.game.combatants.values() if cast else ()
    before = [(who, _suffered(play, who), list(who.effects)) for who in everyone]
    with play.caused_by(cast.blow if cast else None):
        yield
    for who, had, effects in before:
        gone = [each.model_dump(mode="json") for each in effects if not who.effect(each.name)]
        harm = max(0, had - _suffered(play, who))
        if cast and (gone or harm):
            cast.spared.append(Spared(who=who.id, harm=harm, effects=gone))


def land_again(play: Play, cast: Occasion) -> None:
    for spared in cast.spared:
        if not (who := play.game.get(spared.who)):
            continue
        with record_blow(play, who):
            if spared.harm:
                hurt(play, who, spared.harm)
            for effect in map(Effect.model_validate, spared.effects):
                if not who.effect(effect.name):
                    who.effects.append(effect)
                    to = state_audience(play, effect.secret)
                    play.record(Affected(who.id, effect.name, to=to))
    for who in filter(None, (play.game.get(each.who) for each in cast.spared)):
        effects_changed(play, who)
