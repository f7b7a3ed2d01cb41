"""Gives effects, and counts them down."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import cast

from gmscreen.content.gear import Attack
from gmscreen.content.reference import Condition
from gmscreen.content.triggers import Inflict
from gmscreen.game.combatant import Combatant, Edge, Effect, EffectSave
from gmscreen.game.facts import Affected
from gmscreen.rules.core.amounts import amount_of, thrown
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import effects_changed, hurt, remove_effect, set_status, update_status
from gmscreen.rules.core.listeners import borne_by, origin_of, triggers_of
from gmscreen.rules.core.reports import state_audience
from gmscreen.rules.core.requests import Threat
from gmscreen.rules.core.scope import Given, Scope
from gmscreen.rules.core.triggers import fire, fire_alone
from gmscreen.rules.core.weapons import ability_names, names_of_use
from gmscreen.text import field_name, titled


def find_effect(board: Board, who: Combatant, name: str) -> Effect | None:
    """By that name, or by another that the packs give the same condition."""
    if not who.effects:
        return None
    index = board.content[Condition]
    known = index.exact(name)
    same = (each for each in reversed(who.effects) if known and index.exact(each.name) is known)
    return who.effect(name) or next(same, None)


def namesakes(board: Board, who: Combatant, name: str) -> list[Effect]:
    """That effect from each who has given it. The last is in force."""
    found = find_effect(board, who, name)
    return [each for each in who.effects if found and each.name == found.name]


def give_effect(
    play: Play,
    who: Combatant,
    name: str,
    rounds: int | None = None,
    *,
    edge: Edge | None = None,
    anchor: Combatant | None = None,
    level: int = 0,
    adds: Mapping[str, int] | None = None,
    over: Sequence[Effect] = (),
    under: Sequence[Effect] = (),
) -> Effect:
    """Give or renew an effect. Unless told, rounds count down as the bearer's turns end.

    It replaces its namesakes, but for those that it goes `over` or `under`.
    """
    known = play.content[Condition].get(name)
    edge = edge or (None if rounds is None else "end")
    anchor = (anchor or who) if edge in ("start", "end") else None
    under_way = [play.game.turn, *play.game.interrupted]
    old = find_effect(play, who, name)
    level = level or (max(1, old.level) + 1 if old else 1)
    level = min(known.levels, level) if known else 0
    effect = Effect(
        name=old.name if old else name,
        rounds=rounds,
        edge=edge,
        anchor=anchor.id if anchor else None,
        fresh=edge == "end" and anchor is not None and anchor.id in under_way,
        modifiers={it: by * (level or 1) for it, by in known.modifiers.items()} if known else {},
        level=level,
        detail=old.detail if old else "",
        secret=play.secret or bool(anchor and anchor.hidden and anchor is not who),
    )
    who.effects = [each for each in who.effects if each.name != effect.name]
    for other in filter(
        None, (find_effect(play, who, it) for it in known.replaces) if known else ()
    ):
        remove_effect(play, who, other)
    for stat, text in known.adds.items() if known else ():
        effect.modifiers[stat] = thrown(play, play.scope(who).pool(text, titled(stat))).total
    effect.modifiers |= adds or {}
    who.effects += [*over, effect, *under]
    until = effect.anchor if rounds is None else None
    to = state_audience(play)
    lengths = play.system.turns.round_seconds, "turn" if play.system.turns.spotlight else "round"
    play.record(
        Affected(who.id, effect.name, True, rounds, edge, until, effect.level, *lengths, to=to)
    )
    if known and any(each.of != "self" for each in triggers_of(play, known)[0]):
        play.listeners = None
    effects_changed(play, who)
    return effect


def lower_level(play: Play, who: Combatant, effect: Effect) -> None:
    effect.level -= 1
    known = play.content[Condition].get(effect.name)
    for name, by in known.modifiers.items() if known else ():
        effect.modifiers[name] = by * effect.level
    play.remark(state_audience(play, effect.secret), "{:is} now {}.", who, str(effect))
    effects_changed(play, who)


def scope_of_use(
    board: Board,
    who: Combatant,
    target: Combatant,
    weapon: Attack | None,
    given: Given | None = None,
) -> Scope:
    """For the formulas of an attack or a spell."""
    scope = board.scope(who, target, weapon, given)
    if weapon and (weapon.values or weapon.like):
        scope.origin = origin_of(weapon.name, triggers_of(board, weapon)[1], weapon.id)
    return scope


def is_proof(play: Play, who: Combatant, name: str, source: Combatant | None) -> bool:
    if play.system.harm.is_immune(play, who, name):
        return True
    given = names_of_use(play, source) | {f"against.{field_name(name)}": 1}
    taken = fire(play, "affected", who, source, None, given.copy)
    return any(step.gives == "immunity" for step, _ in taken)


def _rounds(play: Play, rider: Inflict, scope: Scope) -> int | None:
    if not (text := rider.rounds or rider.minutes):
        return None
    number = amount_of(
        play, scope, text, f"{'Rounds' if rider.rounds else 'Minutes'} {rider.effect}"
    )
    return max(1, number if rider.rounds else number * 60 // play.system.turns.round_seconds)


def inflict(
    play: Play,
    who: Combatant,
    rider: Inflict | None,
    scope: Scope | None = None,
    *,
    source: Combatant | None = None,
    threat: Threat | None = None,
) -> None:
    """Leaves the effect of an attack or a step. `threat` is the save that they failed."""
    scope = play.scope(source or who, who) if scope is None else scope
    if rider is None or not who.present or not scope.holds(rider.when):
        return
    if is_proof(play, who, rider.effect, source):
        play.say("{} cannot be {}.", who, rider.effect)
        return
    if rider.out and who.is_group:  # It takes one member, not the group.
        hurt(play, who, 1)
        return
    whose, _, when = (rider.until or "").rpartition("-")
    edge, anchor = cast(Edge | None, when or None), source if whose == "source" else None
    old, by = find_effect(play, who, rider.effect), source.id if source else None
    with _without(who, None if rider.stacks else old):
        added = {
            it: thrown(play, scope.afresh().pool(text, titled(it))).total
            for it, text in rider.adds.items()
        }
    rounds, values = _rounds(play, rider, scope), dict(scope.origin.values)
    has_end = rounds or edge or rider.repeat or rider.escape is not None
    over, under = (
        namesakes_to_keep(play, who, rider.effect, by, values)
        if has_end and not rider.stacks
        else ([], [])
    )
    effect = give_effect(
        play,
        who,
        rider.effect,
        rounds,
        edge=edge,
        anchor=anchor,
        level=rider.level,
        adds=added,
        over=over,
        under=under,
    )
    effect.by, effect.values = by, values
    if old and rider.stacks:
        _stack(play, who, effect, old)
    if rider.damage:
        effect.damage, effect.damage_at, effect.tags = rider.damage, "start", list(rider.tags)
    effect.save = _way_out(play, rider, scope, threat)
    effect.source = effect.by if rider.escape is not None else None
    for name in rider.also:
        if not is_proof(play, who, name, source):
            _give_part(play, who, name, effect)
    if rider.out:
        effect.out = True
        update_status(play, who)


def _give_part(play: Play, who: Combatant, name: str, whole: Effect) -> None:
    """It ends with `whole`. One that they have from another cause stays in force."""
    others = [it for it in namesakes(play, who, name) if not it.level]
    others = [it for it in others if (it.by, it.part_of) != (whole.by, whole.name)]
    part = give_effect(play, who, name, under=others)
    part.part_of, part.values, part.by = whole.name, whole.values, whole.by


@contextmanager
def _without(who: Combatant, old: Effect | None) -> Iterator[None]:
    """So that what a new effect adds is worked out without the one that it renews."""
    held, who.effects = who.effects, [it for it in who.effects if not old or it.name != old.name]
    try:
        yield
    finally:
        who.effects = held


def slot_of(values: Mapping[str, str]) -> int:
    """Of the spell that gave an effect, or 0."""
    return int(slot) if (slot := values.get("slot", "")).isdigit() else 0


def namesakes_to_keep(
    board: Board, who: Combatant, name: str, by: int | None, values: Mapping[str, str]
) -> tuple[list[Effect], list[Effect]]:
    """Those that a new one goes over, from other givers, and under, from a higher slot."""
    slot, same = slot_of(values), [it for it in namesakes(board, who, name) if not it.level]
    weaker = [it for it in same if it.by != by and slot_of(it.values) <= slot]
    return weaker, [it for it in same if slot_of(it.values) > slot]


def _stack(play: Play, who: Combatant, effect: Effect, under: Effect) -> None:
    own = Counter(effect.modifiers)
    if wound := play.wounding.get(who.id):
        wound.stacked[effect.name] = dict(own)
    own.update(under.modifiers)
    effect.modifiers, effect.blow = dict(own), under.blow
    effects_changed(play, who)


def _way_out(play: Play, rider: Inflict, scope: Scope, threat: Threat | None) -> EffectSave | None:
    if rider.escape is not None:
        dc = scope.number("dc") if rider.escape == "dc" else rider.escape
        abilities = list(rider.escape_by or play.system.checks.escape)
        return EffectSave(abilities=abilities, target=dc, is_check=bool(rider.escape_by))
    if not (rider.repeat and threat):
        return None
    used = ability_names(play, threat.weapon) if threat.weapon else {}
    stakes = [*threat.stakes, *(name for name in ("magical", "spell") if used.get(name))]
    return EffectSave(
        abilities=list(threat.abilities), target=threat.dc, at=rider.repeat, stakes=stakes
    )


def end_effect(play: Play, who: Combatant, effect: Effect) -> None:
    remove_effect(play, who, effect)
    if effect.out:
        update_status(play, who)


def run_out(play: Play, who: Combatant, effect: Effect) -> None:
    end_in_its_time(play, who, effect)
    if effect.fatal:
        set_status(play, who, "out")
    end_idle_spell(play, effect)


def end_idle_spell(play: Play, ended: Effect) -> None:
    """The spell that kept it up is over, if it has nothing left to keep up."""
    held = (it for who in play.game.combatants.values() for it in who.effects)
    caster = play.game.get(ended.sustained_by)
    if caster and all(each.sustained_by != caster.id for each in held):
        play.system.combat.concentrate(play, caster, None)


def end_in_its_time(play: Play, who: Combatant, effect: Effect) -> None:
    """By running out, or with the spell that kept it up."""
    own = borne_by(play, who, "runs-out") if any(each is effect for each in who.effects) else []
    own = [each for each in own if find_effect(play, who, each.origin.name) is effect]
    end_effect(play, who, effect)
    fire_alone(play, own, who)


def count_down(play: Play, edge: Edge, anchor: Combatant | None = None) -> None:
    """Move every effect that is tied to this moment."""
    id = anchor.id if anchor else None
    for who in [who for who in play.game.combatants.values() if who.effects]:
        for effect in list(who.effects):
            if effect.anchor != id:
                continue
            fresh, effect.fresh = effect.fresh, False
            if effect.edge != edge or fresh:
                continue
            if effect.rounds is not None and effect.rounds > 1:
                effect.rounds -= 1
                continue
            run_out(play, who, effect)
