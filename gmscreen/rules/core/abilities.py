"""Using an ability: paying for it, unfolding a routine, and whatever needs no roll to hit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, cycle, islice
from typing import TypeVar

from gmscreen.content.gear import Attack
from gmscreen.content.reference import Condition
from gmscreen.content.spells import Spell
from gmscreen.content.usage import without_brackets
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Effect
from gmscreen.game.counters import can_pay, counters_of, slot_id
from gmscreen.game.facts import GM
from gmscreen.game.members import member_track, standing
from gmscreen.rules.core.blows import record_blow, record_gain
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.counters import pay_for, spend
from gmscreen.rules.core.damage import deal, rolled_damage
from gmscreen.rules.core.effects import give_effect, is_proof, scope_of_use
from gmscreen.rules.core.groups import set_apart
from gmscreen.rules.core.harm import heal
from gmscreen.rules.core.hits import Hit, finish_hit, follow_hit, is_turned
from gmscreen.rules.core.listeners import may_be_heard, triggers_of
from gmscreen.rules.core.offers import take_offer
from gmscreen.rules.core.queue import leave_to_phones
from gmscreen.rules.core.requests import MOST_ROLLS, AttackRequest
from gmscreen.rules.core.saves import resist, save_label, threat_of
from gmscreen.rules.core.shares import within_reach
from gmscreen.rules.core.spells import spell_at
from gmscreen.rules.core.triggers import fire
from gmscreen.rules.core.weapons import ability_names, is_saved_against, names_of_use
from gmscreen.text import known_as, titled

R = TypeVar("R", bound=AttackRequest)
POOL = "pool"  # the tag of healing that is drawn from its counter


def steps_of(board: Board, who: Combatant, routine: Attack) -> list[Attack]:
    own = {each.id: each for each in (*who.items, *who.attacks)}
    return [
        own.get(known_as(id, own)) or spell_at(board, who, id, routine.slot)
        for id in routine.routine
    ]


def is_rolled_by_system(board: Board, weapon: Attack) -> bool:
    """Whether the system's `Combat` resolves it. `use` does the rest."""
    sure = (weapon.sure or (isinstance(weapon, Spell) and weapon.bonus is None)) and not weapon.save
    return not (weapon.judge or sure or weapon.only_heals or _is_saved_by_checks(board, weapon))


def needs_no_target(board: Board, weapon: Attack) -> bool:
    """Whether one may use it on oneself."""
    harms = weapon.damage or weapon.save or weapon.routine or is_rolled_by_system(board, weapon)
    return bool(weapon.judge or weapon.heal or not harms)


def is_hostile(board: Board, weapon: Attack) -> bool:
    """Of one that rolls nothing: whether it is plainly meant for someone else."""
    steps = [each for own in triggers_of(board, weapon)[0] for each in own.branches()]
    names = [it.effect for it in (weapon.inflicts, *(each.inflicts for each in steps)) if it]
    known = filter(None, map(board.content[Condition].get, [*names, *(it.effect for it in steps)]))
    harms = any(each.harm or each.status in ("out", "down") or each.check for each in steps)
    return harms or "hostile" in weapon.tags or any(each.helpless for each in known)


def _is_saved_by_checks(board: Board, weapon: Attack) -> bool:
    system = board.system
    return is_saved_against(weapon) and "save" in system.acts_on and not system.combat.rolls_saves


def use(play: Play, request: R) -> list[R]:
    """Pays, and does what the system does not roll. Gives every step."""
    who, weapon = request.who, request.weapon
    play.system.combat.begins(play, request)
    if not (weapon.heal and POOL in weapon.tags):
        pay_for(play, who, take_offer(play, who, weapon))
    if isinstance(weapon, Spell) and weapon.counter == slot_id(weapon.slot or 0):
        play.for_the_log(lambda: _warn_of_no_such_slot(play, who, weapon))
    if isinstance(weapon, Spell) and request.targets[1:]:
        play.for_the_log(lambda: _warn_of_too_many(play, weapon, len(request.targets)))
    steps = []
    for step in list(_unfolded(play, request)) if weapon.routine else (request,):
        if step.weapon.when and not (step := _where_it_works(play, step)).targets:
            continue
        steps.append(step := within_reach(play, step) if step.targets[1:] else step)
        if play.may_wait and step.weapon.save and is_saved_against(step.weapon):
            leave_to_phones(play, step.targets, save_label(step.weapon.save.abilities))
        if isinstance(step.weapon, Spell) and not step.weapon.running:
            _keep_up(play, who, step.weapon, step.targets)
        if not is_rolled_by_system(play, step.weapon):
            play.using = step = _on_some(play, step)
            _without_a_roll_to_hit(play, step)
        for target in step.targets if may_be_heard(play, "used", who, step.weapon) else ():
            names = partial(ability_names, play, step.weapon, step.flags)
            fire(play, "used", who, target, step.weapon, names)
    return steps


def _warn_of_no_such_slot(play: Play, who: Combatant, spell: Spell) -> None:
    """Someone with no slots at all counts their own."""
    slots = [level for each in who.specials for level in getattr(each, "slots", ())]
    if slots and max(slots) < spell.level:
        play.warn("{} is of level {}, and {} has no slot so high.", spell, spell.level, who)


def _warn_of_too_many(play: Play, spell: Spell, many: int) -> None:
    scaling, above = spell.scaling, max(0, (spell.slot or 0) - spell.level)
    more = (scaling.targets or 0) if scaling else 0
    most = spell.targets + (above // scaling.every * more if scaling else 0)
    if many > most and not spell.area and (spell.targets > 1 or more):
        play.warn("At that level {} is for {:target}, not {}.", spell, most, many)


def works_on(board: Board, who: Combatant, weapon: Attack, target: Combatant) -> bool:
    if not weapon.when:
        return True
    scope = scope_of_use(board, who, target, weapon)
    return scope.holds(weapon.when) and not scope.cannot_tell(weapon.when)


def _where_it_works(play: Play, request: R) -> R:
    who, weapon = request.who, request.weapon
    if play.overruled.get(weapon.id):
        return request
    spared = [each for each in request.targets if not works_on(play, who, weapon, each)]
    name = without_brackets(weapon.name)
    unknown = [it for it in spared if scope_of_use(play, who, it, weapon).cannot_tell(weapon.when)]
    if unknown:
        play.warn("Whether {} works on {} turns on their health, so you judge.", name, unknown)
    if proof := [each for each in spared if each not in unknown]:
        play.tell_state("{} has no effect on {}.", name, proof, about=who)
    if spared:
        play.working("To make it work: with={}.", weapon.id)
    return request.but(targets=tuple(each for each in request.targets if each not in spared))


def _on_some(play: Play, request: R) -> R:
    """A spell that leaves something, and has no area, takes one of a group unless told."""
    spell, many = request.weapon, request.caught if request.caught < MOST_ROLLS else 1
    if not isinstance(spell, Spell) or spell.area or spell.pool or spell.damage or spell.save:
        return request
    if not (spell.inflicts or spell.triggers):
        return request
    rows = []
    for who in request.targets:
        members = [request.member] if request.member and many == 1 else standing(who)[:many]
        is_crowd = who is not request.who and who.count > many and play.system.checks.by_member
        rows.append(set_apart(play, who, many, members) if is_crowd else who)
    return request.but(targets=tuple(filter(None, rows)))


def _keep_up(play: Play, who: Combatant, spell: Spell, targets: Sequence[Combatant]) -> None:
    if spell.concentration:
        play.system.combat.concentrate(play, who, spell.name)
    if spell.lasts:
        with record_gain(play, who):
            effect = give_effect(play, who, spell.name, spell.lasts)
        effect.by, effect.values = who.id, triggers_of(play, spell)[1]
        if any(each.strikes_as_turns_start for each in spell.triggers):
            now, acted = play.game.round, play.game.acted
            effect.early = {it.id: max(1, now + (it.id in acted)) for it in targets}


def sustain(play: Play, steps: Sequence[AttackRequest], older: Sequence[Effect]) -> None:
    """Ties what spells of concentration have left to their casters. `older` came before."""
    casters = {
        it.who.id for it in steps if isinstance(it.weapon, Spell) and it.weapon.concentration
    }
    for effect in (each for who in play.game.combatants.values() for each in who.effects):
        if effect.by in casters and effect not in older:
            effect.sustained_by = effect.by


def _unfolded(play: Play, request: R) -> Iterator[R]:
    """The steps go round the targets. One with an area meets them all, as do a group's."""
    who, targets = request.who, cycle(request.targets)
    steps = steps_of(play, who, request.weapon)
    by_members = play.by_members(who)
    if len(steps) < len(request.targets) and not (by_members or any(map(_spreads, steps))):
        play.warn("That is {:attack} for {} targets.", len(steps), len(request.targets))
    for step in steps:
        shared = step.counter_id == request.weapon.counter_id
        if not shared and not can_pay(who, step.model_copy(update={"legendary_cost": None})):
            play.say("{} is spent, so it is left out.", step)
            continue
        if not shared:
            spend(play, who, step.counter_id)
        own = request.targets if by_members or _spreads(step) else (next(targets),)
        yield replace(request, weapon=step, targets=own)


def _spreads(step: Attack) -> bool:
    return step.area or step.times != "1"


def _without_a_roll_to_hit(play: Play, request: AttackRequest) -> None:
    who, weapon, name = request.who, request.weapon, without_brackets(request.weapon.name)
    others = [target for target in request.targets if target is not who]
    named = others and not weapon.judge
    play.tell("{:use} {} on {}." if named else "{:use} {}.", who, name, others if named else "")
    if weapon.judge:
        return
    if weapon.heal and POOL in weapon.tags:
        _heal_from_pool(play, request)
        return
    if weapon.heal:
        throw = play.dice.amount(weapon.heal, "Healing")
        play.working("Healing {}.", throw.working)
        for target in request.targets:
            with record_gain(play, target):
                heal(play, target, min(1, throw.total) if target.falls_to_one_hit else throw.total)
        if not (weapon.inflicts or weapon.damage):
            return
    if weapon.save:
        threat = replace(threat_of(who, weapon), damage=weapon.damage, tags=weapon.tags)
        resist(play, request.targets, threat)
        return
    times = min(MOST_ROLLS, play.dice.amount(weapon.times, "Hits").total)
    damage, targets = None, _within_pool(play, request)
    for target in islice(cycle(targets), max(times, len(targets))):
        hit = Hit(who, target, weapon, None, request.flags, on_all=not weapon.damage)
        if weapon.damage and is_turned(play, hit):
            continue
        if weapon.damage and not (damage and weapon.area):
            damage = rolled_damage(play, weapon.damage, weapon.tags)._replace(
                source=who, given=names_of_use(play, who)
            )
        with record_blow(play, target, who, weapon.tags):
            if damage:
                deal(play, target, damage)
            hit = follow_hit(play, hit)
        if damage:
            finish_hit(play, hit)
        else:
            fire(play, "hit", who, target, weapon, partial(hit.names, play))


def _heal_from_pool(play: Play, request: AttackRequest) -> None:
    """Its counter pays point for point: as many as are typed, or else as are needed."""
    who, id, totals = request.who, request.weapon.counter_id, play.dice.left.totals
    for target in request.targets:
        own, pool = target.tracks.get(play.system.sheet.tracks[0]), counters_of(who).get(id)
        if not (totals or (own and own.most)):
            raise Refusal(f"How much does {target.name} get? End the command with the number.")
        wanted = totals.pop(0).total if totals else (own.most or 0) - own.now if own else 0
        spend(play, who, id, amount := max(0, min(wanted, pool.left if pool else wanted)))
        with record_gain(play, target):
            heal(play, target, amount)


def _within_pool(play: Play, request: AttackRequest) -> Sequence[Combatant]:
    """Someone with no hit points on their sheet is left to the GM."""
    if not (isinstance(spell := request.weapon, Spell) and spell.pool):
        return request.targets
    throw, track = play.dice.amount(spell.pool, spell.name), play.system.sheet.tracks[0]
    left, taken = throw.total, []
    play.working("It takes up to {} {}.", throw.working, titled(track))
    for who in sorted(
        (it for it in request.targets if it.status == "up"), key=lambda it: it.held(track)
    ):
        if track not in who.tracks:
            play.say("Whether it takes {} is yours to judge.", who)
        elif spell.inflicts and is_proof(play, who, spell.inflicts.effect, request.who):
            play.say("{} cannot be {}.", who, spell.inflicts.effect)
        elif members := _within(who, track, left):
            left -= sum(members.values())
            taken.append(set_apart(play, who, len(members), [*members] if who.keeps_hp else ()))
    return list(filter(None, taken))


def _within(who: Combatant, track: str, pool: int) -> dict[int, int]:
    """The health of each member whom it can take, by number."""
    if not who.keeps_hp:
        many = min(who.count, pool // max(1, who.held(track)))
        return dict.fromkeys(range(many), who.held(track))
    health = {number: who.held(member_track(number)) for number in standing(who)}
    sums = zip(health, accumulate(health.values()), strict=True)
    return {number: health[number] for number, total in sums if total <= pool}


def leave_to_the_gm(play: Play, used: Sequence[AttackRequest]) -> None:
    """Whatever the rules have not acted on is said, each time."""
    for ability in {each.weapon.id: each.weapon for each in used}.values():
        name = without_brackets(ability.name)
        text = " ".join(ability.notes.split()) if ability.judge else ability.unread
        if text and (ability.judge or isinstance(ability, Spell)):
            play.say("{} is {}for you to judge.", name, "" if ability.judge else "in part ")
            play.remark(GM, "{}", text, tone="card")
        elif text or ability.judge:
            play.say("{}, for you to judge{}", name, f": {text}" if text else ".")
        if ability.only:
            play.say("{} works in full only if {}.", name, ability.only.rstrip("."))
