"""Rests, and hit dice."""

import re

from gmscreen.content.usage import Usable
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.counters import HIT_DICE, can_pay, counters_of, slot_id
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.game.state import State
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.counters import refill, spend
from gmscreen.rules.core.effects import find_effect
from gmscreen.rules.core.queue import ask, withdraw
from gmscreen.rules.d20.characters import Character
from gmscreen.rules.d20.conditions import EXHAUSTION
from gmscreen.rules.d20.consequences import set_exhaustion
from gmscreen.rules.d20.hit_points import TAKEN
from gmscreen.rules.d20.pools import ability_bonus
from gmscreen.rules.d20.shapes import revert
from gmscreen.rules.verbs.time import rest_verb
from gmscreen.text import HOUR, listing

SHORT = 1  # hours
_RECOVERS = "recovers"  # the value of a trait: the levels of slots that it gives back
_SONG = "song-of-rest"  # the value of a trait: a die more for each who spends any in a rest


class Soothed(State):
    at: int = -1  # the end of the last rest in which a song helped them


def _hit_dice(who: Combatant) -> list[int]:
    """Their sides, the largest first."""
    found = re.findall(r"\b([0-9]{1,2}) ?d([1-9][0-9]?)\b", who.details.get(HIT_DICE, ""))
    return sorted((int(sides) for many, sides in found for _ in range(int(many))), reverse=True)


def count_hit_dice(who: Combatant) -> None:
    """A character's counter follows from the dice on their sheet."""
    if who.kind == "pc" and (dice := _hit_dice(who)):
        own = Usable(name="Hit dice", counter=HIT_DICE, uses=len(dice))
        who.tallies = [*(each for each in who.tallies if each.counter != HIT_DICE), own]


def _lost(who: Combatant) -> int:
    return (hp.most or 0) - hp.now if (hp := who.tracks.get("hp")) else who.held(TAKEN)


def follow_spending(play: Play, who: Combatant, id: str, many: int) -> None:
    """Hit dice heal, and a recovery gives back slots."""
    withdraw(play, f"{id} {who.id}")
    if many > 0 and id == HIT_DICE and _hit_dice(who):
        _roll_hit_dice(play, who, many)
    elif many > 0 and (slots := _recoverable(who).get(id)):
        for level in slots:
            spend(play, who, slot_id(level), -1)
        play.say("{} regains slots of level {}.", who, listing(map(str, slots)))


def _recoverable(who: Combatant) -> dict[str, list[int]]:
    """The spent slots that each trait would give back, the highest first."""
    found: dict[str, list[int]] = {}
    for trait in (it for it in who.specials if _RECOVERS in it.values and can_pay(who, it)):
        left = bounds(parse(trait.values[_RECOVERS]))[0]
        for level in range(min(left, 5), 0, -1):
            many = min(who.spent.get(slot_id(level), 0), left // level)
            found.setdefault(trait.counter_id, []).extend([level] * many)
            left -= level * many
    return {id: slots for id, slots in found.items() if slots}


def _roll_hit_dice(play: Play, who: Combatant, many: int) -> None:
    left = _hit_dice(who)[who.spent.get(HIT_DICE, 0) :]
    if many > len(left):
        raise Refusal(f"{who.name} has {len(left) or 'no'} hit dice left, not {many}.")
    if who.status in ("dying", "out"):
        raise Refusal(f"{who.name} is {who.status}, and hit dice are no help.")
    dice = [f"{left[:many].count(sides)}d{sides}" for sides in dict.fromkeys(left[:many])]
    con = many * (ability_bonus(play, who, "con") or 0)
    throw = play.dice.amount("+".join(dice) + (f"{con:+}" if con else ""), "Hit dice")
    play.working("Hit dice {}.", throw.working)
    harm.heal(play, who, throw.total + _song(play, who))


def _song(play: Play, who: Combatant) -> int:
    rest, awake = play.game.last_rest, (it for it in play.game.party if it.status == "up")
    dice = [own.values[_SONG] for it in awake for own in it.specials if _SONG in own.values]
    if not (dice and rest and rest.ended == play.game.time != who.read(Soothed).at):
        return 0
    who.write(Soothed(at=rest.ended))
    throw = play.dice.amount(dice[0], "Song of Rest")
    play.working("Song of Rest {}.", throw.working)
    return throw.total


def _offer(play: Play, who: Combatant, id: str, many: int, title: str) -> None:
    call = SavedCall(verb="spend", people={"who": [who.id]}, words={"what": id, "n": str(many)})
    pending = Pending(title=title, call=call, optional=True, key=f"{id} {who.id}")
    ask(play, pending, f"{title}: spend {who.tag} {id} {many}.")


def _offer_what_rest_allows(play: Play, who: Combatant) -> None:
    """Of hit dice, as many as an average roll would not waste."""
    left = _hit_dice(who)[who.spent.get(HIT_DICE, 0) :] if HIT_DICE in counters_of(who) else []
    each = max(1, (left[0] + 1) // 2 + (ability_bonus(play, who, "con") or 0)) if left else 1
    if many := min(len(left), (_lost(who) + 1) // each):
        title = f"{who.name} is {_lost(who)} HP down, and may spend {many} of {len(left)} hit dice"
        _offer(play, who, HIT_DICE, many, title)
    for id in _recoverable(who):
        _offer(play, who, id, 1, f"{who.name} may use {counters_of(who)[id].name}")


def _recover(play: Play, who: Combatant, hours: int) -> bool:
    for id in counters_of(who):
        withdraw(play, f"{id} {who.id}")
    if hours == SHORT:
        for level, many in who.read(Character).pact_slots.items():
            if spent := who.spent.get(slot_id(level)):
                spend(play, who, slot_id(level), -min(many, spent))
        _offer_what_rest_allows(play, who)
        return True
    if who.status == "down":
        play.warn("{} began at 0 HP, so only wakes, and needs another rest.", who)
        harm.heal(play, who, 1)
        return False
    if who.is_group:
        return True
    revert(play, who)
    if tired := find_effect(play, who, EXHAUSTION):
        set_exhaustion(play, who, max(0, tired.level - 1))
    who.tracks["temp"] = Track(now=0)
    if lost := _lost(who):
        harm.heal(play, who, lost)
    spent = who.spent.get(HIT_DICE, 0) - max(1, len(_hit_dice(who)) // 2)
    refill(who, "rest")
    who.spent |= {HIT_DICE: spent} if spent > 0 and _hit_dice(who) else {}
    return False


REST = rest_verb(
    "A long rest: all hit points back; or an hour's, if short",
    _recover,
    lambda _: 8,
    short=SHORT * HOUR,
)
