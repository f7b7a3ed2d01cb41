"""Keeps a moment that someone could answer, with what is offered to them."""

from collections.abc import Sequence

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.game.occasions import KEPT_FOR, Occasion, Offer
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.hearing import Heard, Naming

MOST_KEPT = 20  # of one row's occasions


def occasion(
    play: Play,
    moment: str,
    who: Combatant,
    other: Combatant | None = None,
    weapon: Attack | None = None,
    naming: Naming = dict,
) -> Occasion:
    if not (play.answered or play.depth):
        play.new_beat()
    wound = play.wounding.get(who.id)
    return Occasion(
        moment=moment,
        other=other.id if other else None,
        given=play.scope(who, other, weapon, naming()).saved(),
        beat=play.game.beat,
        blow=wound.blow if wound else play.cause,
        secret=play.secret,
        confidant=play.confidant,
    )


def keep(play: Play, who: Combatant, kept: Occasion, found: Sequence[Heard]) -> None:
    """Offers whatever is optional, without holding anything up."""
    offered = {it.key: it for it in reversed(found) if it.optional and _can_answer(play, it, kept)}
    same = (
        it for it in who.occasions if kept.blow and (it.blow, it.moment) == (kept.blow, kept.moment)
    )
    earlier = [offer for it in same for offer in it.offers]
    for each in reversed(offered.values()):
        bearer, target = each.scope.who, each.scope.target
        about = f" {'on' if bearer is not who else 'against'} {target.name}" if target else ""
        title = f"{bearer.name}: {each.name}{about}{f', if {each.doubt}' if each.doubt else ''}"
        kept.offers.append(Offer(who=bearer.id, id=each.listener.origin.id, title=title))
        is_told = each.listener.rule or kept.offers[-1] in earlier  # Those come after every blow.
        if not (play.decider.can_wait or is_told):
            play.say("{}: react {} {}.", title, bearer.tag, each.listener.origin.id)
    if play.decider.may_answer(who, kept):
        live = (each for each in who.occasions if each.beat >= play.game.beat - KEPT_FOR)
        who.occasions = [*live, kept][-MOST_KEPT:]


def can_react(board: Board, who: Combatant) -> bool:
    known = (each for _, each in board.conditions(who) if each)
    return not board.is_helpless(who) and all(each.reactions for each in known)


def as_before(who: Combatant, blow: int | None) -> Combatant:
    """A copy without the fall and the effects that a blow, or what it set off, has brought."""
    own = [it for it in who.wounds if blow and blow in (it.blow, *it.causes) and not it.given_back]
    effects = [each for each in who.effects if all(each.blow != it.blow for it in own)]
    return (
        who.model_copy(update={"status": own[0].before.status, "effects": effects}) if own else who
    )


def _can_answer(play: Play, found: Heard, kept: Occasion) -> bool:
    """An answer that judges the moment again comes before whatever that moment did to them."""
    who, trigger = found.scope.who, found.trigger
    if not trigger.ask or kept.moment == "fallen":
        return True
    if kept.moment == "hurt" and trigger.judges and who.status != "up":  # Its blow is not over.
        if not found.listener.rule and (wound := play.wounding.get(who.id)):
            return can_react(play, who.model_copy(update={"status": wound.before.status}))
        return True
    who = as_before(who, kept.blow) if kept.moment == "struck" or trigger.judges else who
    return who.status == "up" if kept.moment == "failed" else can_react(play, who)
