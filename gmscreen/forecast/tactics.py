"""What each combatant chooses to use, and what the forecast never plays."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.content.reference import Condition
from gmscreen.content.specials import Grow, Reminder, Spellcasting, Summon
from gmscreen.content.spells import Spell
from gmscreen.content.usage import without_brackets
from gmscreen.dice.distribution import TooCostly
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.forecast.lineup import health
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import can_pay, costs_of
from gmscreen.rules.core.abilities import steps_of, works_on
from gmscreen.rules.core.attacks import deciding_check
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.weapons import weapons_of

ACTION, BONUS, LAIR, LEGENDARY = "action", "bonus", "lair", "legendary"
RIDER = 1.25  # how much more an attack is worth for the effect that it leaves
DISABLED = 0.25  # and if that stops the target from acting, this share of their health
_FITS_MOST = re.compile(
    r"(?:the target|it) is (?:aimed at one |an? )?"
    r"(?:humanoid|creature other than [\w ,]+|(?:medium|large|huge) or smaller(?: creature)?)\.?",
    re.I,
)


class Plan(NamedTuple):
    """Someone's abilities by when they can be used, the strongest first."""

    ranked: dict[str, list[Attack]]
    on_its_turn: list[str]  # of those moments
    casts: bool  # its spells depend on the slots that are left
    unplayed: list[str]

    def best(self, board: Board, who: Combatant, moment: str) -> Attack | None:
        ranked = self.ranked.get(moment, ())
        if self.casts and ranked and who.spent:
            now = {each.id: each for each in weapons_of(board, who)}
            ranked = [now.get(each.id, each) for each in ranked]
        for weapon in ranked:
            if not who.spent or can_pay(who, weapon):
                return weapon
        return None


def moment_of(weapon: Attack) -> str:
    return LEGENDARY if weapon.legendary_cost else weapon.timing


def caught_by_area(standing: int) -> int:
    return min(standing, max(2, (standing + 1) // 2))


def plan(board: Board, who: Combatant, targets: Sequence[Combatant]) -> Plan:
    weapons = weapons_of(board, who)
    worth = {each.id: _worth(board, who, each, targets) for each in weapons}
    ranked: dict[str, list[Attack]] = {}
    for each in sorted(weapons, key=lambda each: (_needs_an_opening(each), -worth[each.id])):
        chosen = ranked.setdefault(moment_of(each), [])
        # Nothing weaker is ever reached once there is something that needs no counter.
        reachable = not chosen or costs_of(chosen[-1])
        if worth[each.id] and reachable and moment_of(each) in (ACTION, BONUS, LAIR, LEGENDARY):
            chosen.append(each)
    played = [each for chosen in ranked.values() for each in chosen]
    played += [step for each in played for step in steps_of(board, who, each)]
    casts = any(isinstance(each, Spellcasting) for each in who.specials)
    own = [moment for moment in (ACTION, BONUS) if ranked.get(moment)]
    return Plan(ranked, own, casts, list(dict.fromkeys(_unplayed(who, weapons, played))))


def _needs_an_opening(weapon: Attack) -> bool:
    """Such as a prone target. A proviso on the target's kind or size is taken as met."""
    return bool(weapon.only) and not _FITS_MOST.fullmatch(weapon.only)


def _worth(board: Board, who: Combatant, weapon: Attack, targets: Sequence[Combatant]) -> float:
    """A rough measure of harm, only for ranking one creature's abilities."""
    if not any(works_on(board, who, weapon, each) for each in targets):
        return 0
    if weapon.routine:
        return sum(_worth(board, who, step, targets) for step in steps_of(board, who, weapon))
    check = None if weapon.judge or weapon.heal else deciding_check(board, who, targets[0], weapon)
    if weapon.judge or weapon.heal or not (check or weapon.damage or weapon.save):
        return 0
    chance = 0.5 if weapon.save else 1.0
    with suppress(TooCostly):
        chance = max(0.01, float(check.chance())) if check else chance
    if weapon.save and weapon.save.half and weapon.bonus is None:
        chance = (1 + chance) / 2
    after_a_save = weapon.save.damage if weapon.save else None
    harm = 1 + _mean(weapon.damage) + _mean(weapon.poison) + _mean(after_a_save) / 2
    if rider := weapon.inflicts or weapon.hit_inflicts:
        known = board.content[Condition].get(rider.effect)
        share = 1 if rider.out else DISABLED if known and known.helpless else 0
        harm = harm * RIDER + (
            share * health(board, targets[0]) if weapon.damage or rider.out else 0
        )
    many = caught_by_area(len(targets)) if weapon.area else 1
    return chance * harm * _mean(weapon.times) * many / (weapon.legendary_cost or 1)


def _mean(dice: str | None) -> float:
    return max(0, sum(bounds(parse(dice))) / 2) if dice else 0


def _unplayed(who: Combatant, weapons: list[Attack], played: list[Attack]) -> Iterator[str]:
    """A plain attack that is only weaker than the chosen one is not worth a mention."""
    used = {each.id for each in played if not each.judge}
    for each in (*weapons, *played):
        name = without_brackets(each.name)
        plain = moment_of(each) == ACTION and not (each.inflicts or each.save or each.heal)
        if each.id in used and each.unread:
            yield f"part of {name}"
        elif each.id not in used and (each.judge or isinstance(each, Spell) or not plain):
            yield name
    for special in who.working_specials():
        if isinstance(special, Reminder | Summon | Grow) and not special.triggers:
            yield without_brackets(special.name)
        elif special.unread or any(each.if_ for each in special.triggers):
            yield f"part of {without_brackets(special.name)}"
    yield from (f"its {mode} form" for mode in who.modes if mode != who.mode)
