"""One combatant's save: after a hit, to end an effect, or overruled by legendary resistance."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.content.specials import LegendaryResistance
from gmscreen.content.usage import without_brackets
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Blow, Combatant, Edge, Effect, FailedSave
from gmscreen.game.counters import can_pay
from gmscreen.game.facts import PASSING, Rolled
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import Share, rolled_damage, suffer
from gmscreen.rules.core.effects import end_effect, inflict
from gmscreen.rules.core.harm import record_blow
from gmscreen.rules.core.queue import ask, waits_for_player
from gmscreen.rules.core.requests import Threat
from gmscreen.text import listing, titled


def passes(play: Play, who: Combatant, threat: Threat) -> bool:
    checks, first = play.system.checks, len(play.entry.facts)
    if checks.save:
        return checks.save(play, who, threat)
    ratings = play.stats(who) | {k: v for k, v in who.skills.items() if isinstance(v, int)}
    best = max(threat.abilities, key=lambda name: ratings.get(name, 0), default="")
    against = threat.source if threat.dc is None else threat.dc
    checks.resolve(play, checks.request((who,), best, against))
    rolls = (fact for fact in play.entry.facts[first:] if isinstance(fact, Rolled))
    return any(roll.who == who.id and roll.outcome in PASSING for roll in rolls)


def follow_hit(
    play: Play, source: Combatant, who: Combatant, weapon: Attack, margin: int = 0
) -> None:
    """The effects that a hit leaves with no save."""
    for rider in (weapon.hit_inflicts, None if weapon.save else weapon.inflicts):
        if rider:
            inflict(play, who, rider, margin, source=source)


def demand_save(play: Play, source: Combatant, who: Combatant, weapon: Attack) -> None:
    """The save that a hit forces, once its blow has been recorded."""
    if weapon.save and who.present and who.keeps_hp:
        play.say("{} also calls for a save, which in a group is yours to judge.", weapon)
    elif weapon.save and who.present and not who.is_group:
        threat, people = threat_of(source, weapon), {"who": [who.id], "source": [source.id]}
        call = SavedCall(verb="resist", people=people, words={"attack": weapon.id})
        waiting = Pending(title="", call=call, blow=play.game.last_blow_id)
        if not _left_to_the_player(play, who, threat, waiting):
            resist(play, [who], threat)


def threat_of(source: Combatant, weapon: Attack) -> Threat:
    save, name = weapon.save, without_brackets(weapon.name)
    assert save
    harm = save.damage, save.tags, save.half, weapon.inflicts
    return Threat(name, save.abilities, save.target, *harm, source)


def resist(play: Play, people: Sequence[Combatant], threat: Threat) -> None:
    """Each saves, and then the damage is rolled once for all."""
    passed = [passes(play, who, threat) for who in people]
    harmful = threat.half or not all(passed)
    share = rolled_damage(play, threat.damage, threat.tags) if threat.damage and harmful else None
    for who, own in zip(people, passed, strict=True):
        follow_save(play, who, threat, share, passed=own)


def follow_save(
    play: Play,
    who: Combatant,
    threat: Threat,
    share: Share | None,
    *,
    passed: bool,
    margin: int = 0,
) -> Blow:
    """Applies a save's damage, which has been rolled, and its effect."""
    with record_blow(play, who, threat.source, threat.tags) as blow:
        if share and (threat.half or not passed):
            suffer(play, who, share(who, passed), threat.tags, threat.source)
        if not passed:
            inflict(play, who, threat.inflicts, margin, threat=threat)
    if not passed and legendary_resistance(who):
        said = len(play.entry.facts)
        damage = share(who, True) if share and threat.half else 0
        del play.entry.facts[said:]  # The arithmetic of what did not happen.
        _offer_resistance(play, who, threat, FailedSave(blow=blow, damage=damage))
    return blow


def repeat_saves(play: Play, who: Combatant, edge: Edge) -> None:
    for effect in list(who.effects) if who.effects and who.present else ():
        if effect.save and effect.save.at == edge:
            call = SavedCall(verb="shake", people={"who": [who.id]}, words={"name": effect.name})
            effect.offer = f"shake {who.id} {effect.name}"
            waiting = Pending(title="", call=call, key=effect.offer)
            with play.secretly(effect.secret):
                if not _left_to_the_player(play, who, _threat(play, effect), waiting):
                    _roll_or_remind(play, who, effect)


def _roll_or_remind(play: Play, who: Combatant, effect: Effect) -> None:
    """A game whose tests need the GM's word must still be able to pass the turn."""
    try:
        shake_off(play, who, effect)
    except Refusal:
        if play.dice.left.has_dice or play.system.checks.save:
            raise
        play.warn("{} may try to end {}: shake {}.", who, effect, who.tag)


def shake_off(play: Play, who: Combatant, effect: Effect) -> None:
    threat = replace(_threat(play, effect), modifier=play.dice.modifier())
    with play.secretly(effect.secret):
        if passes(play, who, threat):
            end_effect(play, who, effect)
        elif effect.save and effect.save.at and legendary_resistance(who):
            failed = FailedSave(blow=Blow(target=who.id), ends=effect.name)
            _offer_resistance(play, who, threat, failed)


def save_words(abilities: Sequence[str], target: int | None) -> str:
    """`Str or Dex 13`."""
    return f"{listing(map(titled, abilities), 'or')} {target or ''}".strip()


def legendary_resistance(who: Combatant) -> LegendaryResistance | None:
    """If they have a use of it left."""
    own = (each for each in who.working_specials() if isinstance(each, LegendaryResistance))
    return next((each for each in own if can_pay(who, each)), None)


def resistance_key(who: Combatant) -> str:
    return f"shrug {who.id}"


def _threat(play: Play, effect: Effect) -> Threat:
    assert effect.save
    source = play.game.get(effect.by)
    return Threat(effect.name, effect.save.abilities, effect.save.target, source=source)


def _left_to_the_player(play: Play, who: Combatant, threat: Threat, waiting: Pending) -> bool:
    if not waits_for_player(play, who):
        return False
    roll = save_words(threat.abilities, threat.dc)
    waiting.title = f"{who.name} must save against {threat.name}{roll and f', {roll}'}"
    waiting.asks, waiting.label = True, f"{save_words(threat.abilities, None)} save".strip()
    ask(play, waiting)
    play.tell("{} must save against {}.", who, threat, about=threat.source)
    return True


def _offer_resistance(play: Play, who: Combatant, threat: Threat, failed: FailedSave) -> None:
    who.failed_save = failed
    title = f"Legendary Resistance for {who.name}{threat.name and f', against {threat.name}'}"
    call, key = SavedCall(verb="shrug", people={"who": [who.id]}), resistance_key(who)
    ask(play, Pending(title=title, call=call, key=key, blow=failed.blow.id))
    if not play.defer_offers:
        play.say("{} can use Legendary Resistance: shrug {}.", who, who.tag)
