"""Saves that an attack or an effect calls for, and legendary resistance."""

from collections.abc import Iterable
from dataclasses import replace

from gmscreen.errors import Refusal
from gmscreen.rules.core import saves
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.corrections import give_back
from gmscreen.rules.core.counters import pay_for
from gmscreen.rules.core.damage import suffer
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.queue import withdraw
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, pick, starting
from gmscreen.rules.core.weapons import find_weapon, is_saved_against
from gmscreen.rules.verbs.common import ACTOR, SELECTED


def resist(play: Play, call: Call) -> None:
    source = call.one("source")
    weapon = find_weapon(play, source, call.word("attack"))
    if weapon.save is None or (is_saved_against(weapon) and "save" in play.system.acts_on):
        raise Refusal(f"No save follows a hit with {weapon.name}. To use it: attack.")
    threat = replace(saves.threat_of(source, weapon), modifier=play.dice.modifier())
    saves.resist(play, call.who(), threat)
    play.entry.target = call.who()[-1].id


def shake(play: Play, call: Call) -> None:
    for who in call.who():
        held = {each.name: each for each in who.effects if each.save}
        if not held:
            raise Refusal(f"{who.name} has no effect that a roll can end.")
        holds = (name for name, each in held.items() if each.save and not each.save.at)
        name = pick(
            call.word("name") or next(holds, next(iter(held))), held, "effect", in_play=True
        )
        saves.shake_off(play, who, held[name])


def shrug(play: Play, call: Call) -> None:
    who = call.one()
    if (ability := saves.legendary_resistance(who)) is None:
        raise Refusal(f"{who.name} has no Legendary Resistance left.")
    failed, who.failed_save = who.failed_save, None
    pay_for(play, who, ability)
    withdraw(play, saves.resistance_key(who))
    play.tell("{:shrug} it off.", who)
    if failed is None:
        return
    if effect := who.effect(failed.ends):
        end_effect(play, who, effect)
    give_back(play, failed.blow)
    if failed.damage:
        suffer(play, who, failed.damage, failed.blow.tags, play.game.get(failed.blow.source))


def _shakeable(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(e.name) for who in call.who() for e in who.effects if e.save))


VERBS = (
    Verb(
        "resist",
        "Roll the save that follows someone's hit",
        resist,
        (SELECTED, Param("source", Takes.WHO), Param("attack", Takes.PHRASE, optional=True)),
        rolls=True,
        victim="who",
        example="resist Ann Ghoul claws",
    ),
    Verb(
        "shake",
        "Roll to end an effect, or to escape a hold",
        shake,
        (ACTOR, Param("name", Takes.PHRASE, optional=True, choices=_shakeable)),
        rolls=True,
        key="Z",
        example="shake Ann",
    ),
    Verb("shrug", "Use Legendary Resistance on the last failed save", shrug, (SELECTED,)),
)
