"""What a creature may do between others' turns: a legendary action, or its lair's turn."""

from gmscreen.content.gear import Attack
from gmscreen.content.usage import Usable, without_brackets
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import LEGENDARY, can_pay, counters_of
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.idle import disabling
from gmscreen.rules.core.queue import ask, withdraw
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.text import listing

LAIR_INITIATIVE = 20  # the lair loses ties
LEGENDARY_ACTION, LAIR = "legendary action", "lair action"


def _kind(ability: Usable) -> str:
    return LEGENDARY_ACTION if ability.legendary_cost else LAIR if ability.timing == "lair" else ""


def _having(play: Play, kind: str) -> list[Combatant]:
    found = {
        who.id: who
        for who in play.game.combatants.values()
        for each in (*who.attacks, *who.specials)
        if (each.legendary_cost or each.timing == "lair") and _kind(each) == kind
    }
    return [who for who in found.values() if who.status == "up" and who.present]


def offer_legendary_actions(play: Play, ended: Combatant) -> None:
    for who in _having(play, LEGENDARY_ACTION) if play.decider.can_wait else ():
        if who is ended:
            withdraw(play, _key(LEGENDARY_ACTION, who))
        else:
            left = counters_of(who)[LEGENDARY.counter].left
            _offer(play, who, LEGENDARY_ACTION, f", {left} left")


def offer_lair_actions(play: Play, starting: Combatant) -> None:
    """Before the first turn under the lair's count, or before the last if there is none."""
    if play.decider.can_wait:
        _offer_lairs(play, starting)
    else:
        play.for_the_log(lambda: _offer_lairs(play, starting))


def _offer_lairs(play: Play, starting: Combatant) -> None:
    if not (owners := _having(play, LAIR)):
        return
    order = [who for who in play.order() if who.takes_turns]
    slower = (who for who in order if (who.initiative or 0) < LAIR_INITIATIVE)
    for who in owners if starting is next(slower, order[-1]) else ():
        play.say("The lair of {} has its turn.", who)
        _offer(play, who, LAIR)


def take_offer(play: Play, who: Combatant, used: Attack) -> Attack:
    """The ability as it is to be paid for, once any offer that it answers is withdrawn.

    Legendary actions refill as their owner's turn starts. One offered before that spends from the
    old pool.
    """
    if not play.game.queue:
        return used
    key = _key(LEGENDARY_ACTION, who)
    if who is play.game.up and any(each.key == key for each in play.game.queue):
        withdraw(play, key)
        return used.model_copy(update={"legendary_cost": None})
    withdraw(play, _key(_kind(used), who))
    return used


def _key(kind: str, who: Combatant) -> str:
    return kind and f"{kind} {who.id}"


def _offer(play: Play, who: Combatant, kind: str, note: str = "") -> None:
    key = _key(kind, who)
    able: list[Attack] = [e for e in weapons_of(play, who) if _kind(e) == kind and can_pay(who, e)]
    if not able or disabling(play, who):
        withdraw(play, key)
        return
    names = listing((without_brackets(each.name) for each in able), "or", most=4)
    call = SavedCall(verb="attack", people={"who": [who.id]}, fields={"weapon": able[0].id})
    title = f"{who.name}, {kind}{note}: {names}"
    ask(play, Pending(title=title, call=call, optional=True, key=key))
