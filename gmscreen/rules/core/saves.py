"""One combatant's save: against a blast, after a hit, or to end an effect."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.content.usage import without_brackets
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Blow, Combatant, Effect
from gmscreen.game.facts import PASSING
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import deal, rolled_damage
from gmscreen.rules.core.effects import (
    end_effect,
    end_idle_spell,
    find_effect,
    inflict,
    scope_of_use,
)
from gmscreen.rules.core.groups import set_apart
from gmscreen.rules.core.hearing import heard
from gmscreen.rules.core.occasions import keep, occasion
from gmscreen.rules.core.queue import ask, waits_for_player
from gmscreen.rules.core.requests import MOST_ROLLS, Damage, Threat
from gmscreen.rules.core.roll_changes import threat_names
from gmscreen.rules.core.scope import Given, Scope
from gmscreen.rules.core.triggers import fire, set_off_all
from gmscreen.rules.core.weapons import is_saved_against
from gmscreen.text import listing, titled


def passes(play: Play, who: Combatant, threat: Threat) -> bool:
    checks = play.system.checks
    if checks.save:
        return checks.save(play, who, threat)
    ratings = play.stats(who) | {k: v for k, v in who.skills.items() if isinstance(v, int)}
    best = max(threat.abilities, key=lambda name: ratings.get(name, 0), default="")
    against = threat.source if threat.dc is None else threat.dc
    rolls = checks.resolve(play, checks.request((who,), best, against, threat=threat))
    return any(roll.result.outcome in PASSING for roll in rolls or ())


def threat_of(source: Combatant, weapon: Attack) -> Threat:
    save, name = weapon.save, without_brackets(weapon.name)
    assert save
    harm = save.damage, save.tags, save.half, weapon.inflicts
    return Threat(name, save.abilities, save.target, *harm, source, weapon=weapon)


def resist(play: Play, people: Sequence[Combatant], threat: Threat) -> None:
    """Each saves, and then the damage is rolled once for all."""
    if play.system.checks.resist:
        play.system.checks.resist(play, people, threat)
        return
    passed = [passes(play, who, threat) for who in people]
    harmful = threat.half or not all(passed)
    damage = rolled_damage(play, threat.damage, threat.tags) if threat.damage and harmful else None
    for who, own in zip(people, passed, strict=True):
        follow_save(play, who, threat, damage, passed=own)


def _names(play: Play, threat: Threat) -> dict[str, int]:
    rolled = {f"with.{name}": 1 for name in threat.abilities}
    return threat_names(play, threat) | rolled | {"for-half": int(threat.half)}


def behind_save(play: Play, threat: Threat, damage: Damage, *, passed: bool) -> Damage:
    given = _names(play, threat) | {"saved": int(passed)}
    return damage._replace(half=passed, source=threat.source, given=given)


def follow_save(
    play: Play,
    who: Combatant,
    threat: Threat,
    damage: Damage | None,
    *,
    passed: bool,
    margin: int = 0,
) -> Blow:
    """Applies a save's damage, which has been rolled, and its effect."""
    source, weapon = threat.source, threat.weapon
    with record_blow(play, who, source, threat.tags) as blow:
        if damage and (threat.half or not passed):
            deal(play, who, behind_save(play, threat, damage, passed=passed))
        wound = play.wounding.get(who.id)
        dealt = wound.dealt if wound else 0
        given: Given = {"margin": margin, "dealt": dealt}
        if threat.inflicts and not passed:
            scope = scope_of_use(play, source or who, who, weapon, given)
            inflict(play, who, threat.inflicts, scope, source=source, threat=threat)
    if source and weapon and is_saved_against(weapon):
        moment = "saved" if passed else "hit"
        with play.caused_by(blow.id):
            fire(play, moment, source, who, weapon, lambda: _names(play, threat) | dict(given))
    if not passed:
        note_failure(play, who, threat, blow.id, damage if threat.half else None)
    return blow


def note_failure(
    play: Play,
    who: Combatant,
    threat: Threat,
    blow: int | None,
    halved: Damage | None = None,
    ends: str = "",
) -> None:
    """Whatever can turn it into a success waits for Enter too."""

    def names() -> Given:
        rolled = {f"with.{name[:3]}": 1 for name in threat.abilities[:1]}
        return _names(play, threat) | rolled | {"needed": threat.dc or 0}

    found = heard(play, "failed", who, threat.source, threat.weapon, names)
    if not found:
        return
    set_off_all(play, found)
    kept = occasion(play, "failed", who, threat.source, threat.weapon, names)
    kept.blow, kept.ends = blow, ends
    if halved:
        kept.parts = [(amount, list(types)) for amount, types in halved.parts]
        kept.tags = list(halved.tags)
    keep(play, who, kept, found)
    for offer in kept.offers[:1] if who.kind != "pc" else ():  # A player will speak up.
        call = SavedCall(verb="react", people={"who": [offer.who]}, words={"name": offer.id})
        title = f"{found[0].name} for {who.name}{threat.name and f', against {threat.name}'}"
        ask(play, Pending(title=title, call=call, key=f"react {offer.who} {offer.id}", blow=blow))


def repeat_save(play: Play, scope: Scope) -> None:
    """Of the effect whose trigger this is. One that is about to run out needs none."""
    who, effect = scope.who, find_effect(play, scope.who, scope.origin.name)
    lapses = effect and effect.edge == "end" and effect.anchor == who.id and not effect.fresh
    if not (effect and effect.save and who.present):
        return
    if lapses and effect.save.at == "end" and (effect.rounds or 1) == 1:
        return
    call = SavedCall(verb="shake", people={"who": [who.id]}, words={"name": effect.name})
    effect.offer = f"shake {who.id} {effect.name}"
    waiting = Pending(title="", call=call, key=effect.offer)
    if left_to_the_player(play, who, _threat(play, effect), waiting):
        return
    try:
        shake_off(play, who, effect)
    except Refusal:  # A game whose checks need the GM's word must still be able to pass the turn.
        if play.dice.left.has_dice or play.system.checks.save:
            raise
        play.warn("{} may try to end {}: shake {}.", who, effect, who.tag)


def shake_off(play: Play, who: Combatant, effect: Effect) -> None:
    threat = replace(_threat(play, effect), modifier=play.dice.modifier())
    with play.secretly(effect.secret):
        rolls = min(who.count, MOST_ROLLS) if effect.by and play.system.checks.by_member else 1
        passed = [passes(play, who, threat) for _ in range(max(1, rolls))]
        if not any(passed):
            if effect.save and effect.save.at:
                note_failure(play, who, threat, None, ends=effect.name)
        elif row := who if all(passed) else set_apart(play, who, sum(passed)):
            if row is not who and who.id in play.game.acted:
                play.game.acted.append(row.id)
            end_effect(play, row, effect if row is who else row.effect(effect.name) or effect)
            end_idle_spell(play, effect)


def save_words(abilities: Sequence[str], target: int | None) -> str:
    """`Str or Dex 13`."""
    return f"{listing(map(titled, abilities), 'or')} {target or ''}".strip()


def save_label(abilities: Sequence[str]) -> str:
    """For a player's page."""
    return f"{save_words(abilities, None)} save" if abilities else "Save"


def _threat(play: Play, effect: Effect) -> Threat:
    assert effect.save
    save, stakes = effect.save, [effect.name, *effect.save.stakes]
    threat = Threat(effect.name, save.abilities, save.target, source=play.game.get(effect.by))
    return replace(threat, stakes=stakes, is_check=save.is_check)


def left_to_the_player(play: Play, who: Combatant, threat: Threat, waiting: Pending) -> bool:
    if not waits_for_player(play, who):
        return False
    roll = save_words(threat.abilities, threat.dc)
    waiting.title = f"{who.name} must save against {threat.name}{roll and f', {roll}'}"
    waiting.asks, waiting.label = True, save_label(threat.abilities)
    ask(play, waiting)
    play.tell_state("{} must save against {}.", who, threat, about=threat.source)
    return True
