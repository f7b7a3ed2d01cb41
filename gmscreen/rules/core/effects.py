"""Gives effects, and counts them down."""

from collections.abc import Iterable
from typing import cast

from gmscreen.content.reference import Condition
from gmscreen.content.triggers import Inflict
from gmscreen.game.combatant import Combatant, Edge, Effect, EffectSave
from gmscreen.game.facts import Affected
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import rolled_damage, suffer
from gmscreen.rules.core.harm import hurt, remove_effect, set_status, state_audience, update_status
from gmscreen.rules.core.requests import Threat


def find_effect(board: Board, who: Combatant, name: str) -> Effect | None:
    """By that name, or by another that the packs give the same condition."""
    if not who.effects:
        return None
    index = board.content[Condition]
    known = index.exact(name)
    same = (each for each in who.effects if known and index.exact(each.name) is known)
    return who.effect(name) or next(same, None)


def give_effect(
    play: Play,
    who: Combatant,
    name: str,
    rounds: int | None = None,
    *,
    edge: Edge | None = None,
    anchor: Combatant | None = None,
    level: int = 0,
) -> Effect:
    """Give or renew an effect. Unless told, rounds count down as the bearer's turns end."""
    known = play.content[Condition].get(name)
    edge = edge or (None if rounds is None else "end")
    anchor = (anchor or who) if edge in ("start", "end") else None
    under_way = [play.game.turn, *play.game.interrupted]
    old = find_effect(play, who, name)
    level = level or (max(1, old.level) + 1 if old else 1)
    effect = Effect(
        name=old.name if old else name,
        rounds=rounds,
        edge=edge,
        anchor=anchor.id if anchor else None,
        fresh=edge == "end" and anchor is not None and anchor.id in under_way,
        modifiers=dict(known.modifiers) if known else {},
        level=min(known.levels, level) if known else 0,
        detail=old.detail if old else "",
        secret=play.secret or bool(anchor and anchor.hidden and anchor is not who),
    )
    who.effects = [each for each in who.effects if each is not old] + [effect]
    until = effect.anchor if rounds is None else None
    to = state_audience(play)
    play.record(Affected(who.id, effect.name, True, rounds, edge, until, effect.level, to=to))
    play.system.harm.conditions_changed(play, who)
    return effect


def inflict(
    play: Play,
    who: Combatant,
    rider: Inflict | None,
    margin: int = 0,
    *,
    source: Combatant | None = None,
    threat: Threat | None = None,
) -> None:
    """Leave an attack's effect on its target. `threat` is the save that they failed."""
    if rider is None or not who.present:
        return
    if play.system.harm.is_immune(play, who, rider.effect):
        play.say("{} cannot be {}.", who, rider.effect)
        return
    if rider.out and who.is_group:  # It takes one member, not the group.
        hurt(play, who, 1)
        return
    rounds, source = None, source or (threat.source if threat else None)
    if rider.rounds:
        dice = str(margin) if rider.rounds == "margin" else rider.rounds
        rounds = max(1, play.dice.amount(dice, f"Rounds {rider.effect}").total)
    whose, _, when = (rider.until or "").partition("-")
    edge, anchor = cast(Edge | None, when or None), source if whose == "source" else None
    old, by = who.effect(rider.effect), source.id if source else None
    effect = give_effect(play, who, rider.effect, rounds, edge=edge, anchor=anchor)
    effect.by = by
    if rider.stacks and old:
        for name, number in old.modifiers.items():
            effect.modifiers[name] = effect.modifiers.get(name, 0) + number
    if rider.damage:
        effect.damage, effect.damage_at, effect.tags = rider.damage, "start", list(rider.tags)
    if rider.escape is not None:
        effect.source = by
        effect.save = EffectSave(
            abilities=list(play.system.checks.escape), target=int(rider.escape)
        )
    elif rider.repeat and threat:
        abilities = list(threat.abilities)
        effect.save = EffectSave(abilities=abilities, target=threat.dc, at=rider.repeat)
    for name in rider.also:
        held = who.effect(name)
        if (not held or held.part_of) and not play.system.harm.is_immune(play, who, name):
            give_effect(play, who, name).part_of = effect.name
    if rider.out:
        effect.out = True
        update_status(play, who)


def end_effect(play: Play, who: Combatant, effect: Effect) -> None:
    remove_effect(play, who, effect)
    if effect.out:
        update_status(play, who)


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
            end_effect(play, who, effect)
            if effect.fatal:
                set_status(play, who, "out")


def suffer_lasting_damage(play: Play, people: Iterable[Combatant], edge: Edge) -> None:
    for who in people:
        for effect in list(who.effects) if who.effects else ():
            due = effect.damage_at == edge and not (effect.fresh and edge == "round")
            if effect.damage and due and who.present:
                play.remark(state_audience(play, effect.secret), "{:is} still {}.", who, effect)
                amount = rolled_damage(play, effect.damage, effect.tags)(who, False)
                suffer(play, who, amount, effect.tags, play.game.get(effect.source))
