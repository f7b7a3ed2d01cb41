"""What a wound's steps have done, so that a reaction that lessens it can have them again."""

from collections.abc import Sequence

from gmscreen.content.triggers import Step
from gmscreen.dice.formulas import Value
from gmscreen.game.combatant import Combatant, Effect, Vitals
from gmscreen.game.occasions import Occasion
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.corrections import take_back_harm
from gmscreen.rules.core.harm import effects_changed, hurt, remove_effect, update_status
from gmscreen.rules.core.listeners import borne_by
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.core.scope import Scope, restored
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.tracks.status import SetStatus, forget_status
from gmscreen.rules.own_game.tracks.wounds import strike
from gmscreen.rules.own_game.usage import names_under


class Followed(State):
    amounts: list[int] = []  # which of the wound's came from the steps
    gained: list[str] = []  # effects
    gone: list[Effect] = []


class Aftermath(State):
    by_blow: dict[int, Followed] = {}


def run_after_harm(play: Play, steps: Sequence[Step], scope: Scope) -> None:
    who, wound = scope.who, play.wounding.get(scope.who.id)
    if not (wound and wound.blow and any(it.trigger.ask for it in borne_by(play, who, "hurt"))):
        run_steps(play, steps, scope)
        return
    first, before = len(wound.amounts), [each.model_copy(deep=True) for each in who.effects]
    if any(it.acts or it.check or it.roll or it.do for it in run_steps(play, steps, scope)):
        recent = {each.blow for each in (*who.wounds, wound)}
        kept = {id: it for id, it in who.read(Aftermath).by_blow.items() if id in recent}
        own = kept.setdefault(wound.blow, Followed())
        own.amounts += range(first, len(wound.amounts))
        own.gone += [it for it in before if it not in who.effects and it.name not in own.gained]
        own.gained += [each.name for each in who.effects if each not in before]
        who.write(Aftermath(by_blow=kept))


def _due(
    game: GameBlock, play: Play, copy: Combatant, start: Vitals, blow: Harm, names: dict[str, Value]
) -> list[object]:
    """The steps that a blow would lead to, and the figures that they would use."""
    copy.status, found = start.status, list[object]()
    for name, track in copy.tracks.items():
        track.now = start.tracks.get(name, track.now)
    for name, given in strike(game, play, copy, blow).items() if blow.amount else ():
        scope = GameScope(game, copy, play, blow.source, given=names | given)
        steps = [*(game.limits.get(name, ()) if given["limit"] else ())]
        for step in (*steps, *(it for it in game.harm if it.after == name)):
            if scope.holds(step.when):
                used = names_under(step.model_copy(update={"when": None})) & given.keys()
                found += [id(step), *(given[each] for each in sorted(used))]
    return found


def deal_again(game: GameBlock, play: Play, who: Combatant, kept: Occasion, left: int) -> bool:
    """If less would have led to other steps, all of it is taken back, and that much is dealt."""
    own = who.read(Aftermath).by_blow.get(kept.blow or 0)
    wound = next((each for each in who.wounds if each.blow == kept.blow), None)
    if not (own and wound and wound.amounts):
        return False
    (had, track, tags), *rest = [it for at, it in enumerate(wound.amounts) if at not in own.amounts]
    source, copy = play.game.get(kept.other), who.clone()
    copy.effects = [*(each for each in copy.effects if each.name not in own.gained), *own.gone]
    was, now = (
        _due(game, play, copy, wound.before, Harm(it, track, source, tags), restored(kept.given))
        for it in (had, left)
    )
    if was == now:
        return False
    play.game.queue = [it for it in play.game.queue if not (it.owed and it.blow == kept.blow)]
    for effect in [each for each in who.effects if each.name in own.gained]:
        remove_effect(play, who, effect)
    who.effects += own.gone
    who.occasions = [each for each in who.occasions if each is not kept]
    if SetStatus.__name__ in who.own and who.read(SetStatus).blow == kept.blow:
        forget_status(who)
    take_back_harm(play, who, wound)
    effects_changed(play, who)
    update_status(play, who)
    # What it set off against others stands, and an answer that has been taken is not offered again.
    done = {it.origin.id for it in borne_by(play, who, "hurt") if it.trigger.ask or it.trigger.to}
    done -= {each.id for each in kept.offers}
    outer, play.overruled = play.overruled, dict.fromkeys(filter(None, done), False)
    with play.caused_by(kept.blow):
        for amount, name, types in (it for it in ((left, track, tags), *rest) if it[0]):
            hurt(play, who, amount, track=name, source=source, tags=types)
    play.overruled = outer
    for each in who.occasions[-1:] if left else ():
        each.taken = kept.taken
    return True
