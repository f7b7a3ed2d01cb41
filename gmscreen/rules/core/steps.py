"""Takes steps: what a trigger, an outcome or a failed roll leads to."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.content.triggers import THIS, Inflict, Status, Step
from gmscreen.content.usage import without_brackets
from gmscreen.dice.check import UNMODIFIED, Check, at_least
from gmscreen.dice.formulas import formula
from gmscreen.dice.roller import judged
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import costs_of
from gmscreen.game.engagement import engaged_with
from gmscreen.game.facts import GM
from gmscreen.game.members import standing
from gmscreen.game.occasions import Occasion
from gmscreen.game.saved_call import Owed, Pending, SavedCall
from gmscreen.rules.core.amounts import amount_of, shown, thrown
from gmscreen.rules.core.attacks import perform
from gmscreen.rules.core.blows import record_blow, record_gain
from gmscreen.rules.core.clocks import tick_named
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import deal, rolled_damage
from gmscreen.rules.core.effects import (
    end_effect,
    end_idle_spell,
    end_in_its_time,
    find_effect,
    inflict,
    lower_level,
    namesakes,
    slot_of,
)
from gmscreen.rules.core.groups import set_apart
from gmscreen.rules.core.harm import heal, hurt, set_status, stays_up
from gmscreen.rules.core.hearing import is_due, is_for_each
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.queue import ask, run_or_skip, waits_for_player
from gmscreen.rules.core.requests import NO_BLOW, Attempt, Threat
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.saves import note_failure, save_label
from gmscreen.rules.core.scope import PEOPLE, SLOT, Given, Scope
from gmscreen.rules.core.spells import with_slot
from gmscreen.rules.core.triggers import name_to_tell, nested
from gmscreen.rules.core.weapons import find_weapon, is_saved_against, melee_weapon
from gmscreen.text import slug, titled

OWED = "owed"  # the verb for a roll that waits
SPELLS = "spells"  # in `ends`: what spells of this slot or lower have left
MELEE = "melee"  # in `use`: whatever they fight with hand to hand


def run_steps(play: Play, steps: Sequence[Step], scope: Scope) -> list[Step]:
    """Every `when` is read before any step is taken."""
    before = scope.afresh()
    due = [each for each in steps if is_due(each, before)]
    return [taken for step in due for taken in take_step(play, step, scope)]


def take_step(play: Play, step: Step, scope: Scope) -> list[Step]:
    """Its formulas speak of the same people, whomever it is done to. Gives all that were taken."""
    if step.to == "target" and scope.target and scope.target.count > 1:
        scope = _on_one_member(play, step, scope, scope.target)
    people, taken = _recipients(play, step, scope), [step]
    if is_for_each(step, scope) and step.when:
        people = [it for it in people if _aimed(step, scope, it).holds(step.when)]
        if not people:
            return []
    if step.say:
        play.for_the_log(lambda: _say(play, step, scope))
    if step.gain or step.lose or step.tick:
        _for_the_table(play, step, scope)
    if step.use and people:
        _use(play, step, scope, people)
    for who in people if step.acts else ():
        _act(play, step, _aimed(step, scope, who), who)
    for line in step.do if people or scope.who is NOBODY else ():
        run_or_skip(play, _filled(play, line, scope, '"{}"'))
    if step.roll:
        taken += _roll(play, step, scope, step.roll)
    for who in people if step.check else ():
        if who.present or step.judges:
            with nested(play, step.name or step.check) as has_room:
                taken += _call_for(play, step, _aimed(step, scope, who), who) if has_room else []
    return taken


def _for_the_table(play: Play, step: Step, scope: Scope) -> None:
    """Shared values and clocks move once, to however many the step is done."""
    for sign, amounts in ((1, step.gain), (-1, step.lose)):
        for name in (it for it in amounts if it in play.system.sheet.shared):
            by = sign * thrown(play, scope.afresh().pool(amounts[name], titled(name))).total
            if by > 0 or (by and play.system.triggers.can_pay(play, scope.who, name)):
                play.system.triggers.move_shared(play, name, by)
    for name, text in step.tick.items():
        if (clock := name or scope.clock) and (by := thrown(play, scope.afresh().pool(text)).total):
            tick_named(play, clock, by)


def _on_one_member(play: Play, step: Step, scope: Scope, group: Combatant) -> Scope:
    """What a hit leaves is for the worst hurt alone, unless it has felled them."""
    is_hit = "hit" in getattr(step, "at", ()) and any(map(scope.given.get, ("melee", "ranged")))
    leaves = any(each.effect or each.inflicts for each in step.branches())
    if not (is_hit and leaves and play.system.checks.by_member):
        return scope
    stands = group.keeps_hp and not (group.last_blow and group.last_blow.felled)
    row = set_apart(play, group, 1, standing(group)[:1]) if stands else None
    return scope.but(target=row)


def _recipients(play: Play, step: Step, scope: Scope) -> list[Combatant]:
    game, who = play.game, scope.who
    if step.to in (None, "who", "target", "source"):
        one = scope.target if step.to == "target" else scope.source if step.to == "source" else who
        return [one] if one and one.id in game.combatants else []
    if step.to == "engaged":
        return engaged_with(game, who)
    sides: dict[str, Callable[[Combatant], bool]] = {
        "allies": lambda other: other.camp == who.camp,
        "foes": who.opposes,
        "party": lambda other: other.side == "party",
        "all": lambda _: True,
    }
    fits = sides[step.to]
    return [it for it in game.combatants.values() if it.takes_turns and it is not who and fits(it)]


def _aimed(step: Step, scope: Scope, who: Combatant) -> Scope:
    """Done to several, it has each in turn as its target. A scene's speaks of each in turn."""
    if scope.who is NOBODY:
        return scope.but(who=who, target=who)
    return scope if step.to in (None, "who", "target") else scope.but(target=who)


def _say(play: Play, step: Step, scope: Scope) -> None:
    line = _filled(play, step.say, scope, "{}")
    play.say("{}", f"{line}." if line[-1:].isalnum() else line)


def _filled(play: Play, text: str, scope: Scope, name_as: str) -> str:
    def value(slot: str) -> str:
        if slot == THIS:
            return name_as.format(scope.origin.name)
        if slot in PEOPLE:
            return name_as.format(
                (scope.target or scope.who if slot == "target" else scope.who).name
            )
        found = formula(slot).value(now := scope.afresh())
        return found if isinstance(found, str) else str(thrown(play, now.pool(slot)).total)

    return SLOT.sub(lambda match: value(match[1].strip()), text)


def _use(play: Play, step: Step, scope: Scope, people: list[Combatant]) -> None:
    """A player's save waits, unless the ability would then be paid for twice."""
    weapon = _ability(play, step, scope)
    can_wait = is_saved_against(weapon) and (
        not costs_of(weapon) or getattr(weapon, "running", False)
    )
    waiting = [it for it in people if can_wait and waits_for_player(play, it)]
    for who in waiting:
        assert weapon.save
        label = save_label(weapon.save.abilities)
        _owe(play, step, scope, who, without_brackets(weapon.name), label)
    if others := [it for it in people if it not in waiting]:
        use_on(play, step, scope, others)


def _ability(play: Play, step: Step, scope: Scope) -> Attack:
    who, name = scope.who, scope.origin.id if step.use == THIS else step.use
    weapon = melee_weapon(play, who) if name == MELEE else find_weapon(play, who, name)
    if weapon is None:
        raise Refusal(f"{who.name} has nothing to fight with hand to hand.")
    if step.use == THIS and isinstance(weapon, Spell) and scope.number("slot") > (weapon.slot or 0):
        return with_slot(play, who, weapon, scope.number("slot"))
    return weapon


def use_on(play: Play, step: Step, scope: Scope, people: Sequence[Combatant]) -> None:
    request = play.system.combat.request(scope.who, tuple(people), _ability(play, step, scope))
    perform(play, [request.but(modifier=scope.modifier, flags=tuple(scope.flags))])


def _source(scope: Scope, who: Combatant) -> Combatant | None:
    """From whom it comes to `who`."""
    return scope.source if who is scope.who else scope.who


def _act(play: Play, step: Step, scope: Scope, who: Combatant) -> None:
    name, hooks = step.name or scope.origin.name, play.system.triggers
    source = _source(scope, who)
    if step.status == "up":
        hooks.set_status(play, who, "up")
    harms, heals = _harm_and_healing(play, step, scope)
    for at, (track, text) in enumerate(harms if who.present or not scope.origin.name else ()):
        is_told = getattr(step, "ask", False) and not play.overruled.get(scope.origin.id)
        if name and not is_told and shown(scope.afresh().pool(text))[0] not in "-0":
            play.working("{}.", name)
        hooks.harm(
            play, scope, who, track, text, step.type if at < len(step.harm) else NO_BLOW, source
        )
    for track, text in heals:
        amount = amount_of(play, scope, text, scope.titles.get(track) or titled(track) or "Healing")
        if amount and _can_gain(play, who, track, by_trigger=bool(scope.origin.name)):
            with record_gain(play, who):
                if scope.origin.name:
                    play.working("{}.", name)
                heal(play, who, amount, track)
    if step.ends or step.lowers:
        _end_effects(play, step, scope, who)
    if step.effect or step.inflicts:
        with record_gain(play, who):
            _give(play, step, scope, who, source)
    falls = step.status in ("dying", "down", "out") and not scope.origin.name
    if step.status and step.status != "up" and not (falls and stays_up(play, who)):
        hooks.set_status(play, who, step.status)


def _harm_and_healing(play: Play, step: Step, scope: Scope) -> tuple[list[tuple[str, str]], ...]:
    """To gain on a track that harm fills is harm, and to lose on it is healing."""
    sheet, harms, heals = play.system.sheet, [*step.harm.items()], [*step.heal.items()]
    for goes_up, amounts in ((True, step.gain), (False, step.lose)):
        for name in (it for it in amounts if it not in sheet.shared):
            is_harm, text = ((name or sheet.tracks[0]) in sheet.rising) == goes_up, amounts[name]
            if isinstance(value := formula(text).value(scope.afresh()), int) and value < 0:
                is_harm, text = not is_harm, str(-value)
            (harms if is_harm else heals).append((name, text))
    return harms, heals


def _end_effects(play: Play, step: Step, scope: Scope, who: Combatant) -> None:
    """An effect's own trigger ends only what the same giver gave, if they gave it."""
    most = scope.number("slot") if SPELLS in step.ends else -1
    spells = [it for it in who.effects if "slot" in it.values and slot_of(it.values) <= most]
    for each in (*step.ends, *filter(None, [step.lowers])):
        same = namesakes(play, who, scope.origin.name if each == THIS else each)
        own = [it for it in same if it.by == scope.origin.source and scope.origin.level]
        for effect in own or same:
            if each == step.lowers and effect.level > 1:
                lower_level(play, who, effect)
            else:
                end_effect(play, who, effect)
                end_idle_spell(play, effect)
    for effect in spells:
        end_in_its_time(play, who, effect)
        end_idle_spell(play, effect)


def _can_gain(play: Play, who: Combatant, track: str, *, by_trigger: bool) -> bool:
    """A trigger does not raise the dead, and no step fills the log with healing of the unhurt."""
    if play.by_members(who) or (track and track not in who.tracks):
        return False
    name = track or play.system.sheet.tracks[0]
    own, rises = who.tracks.get(name), name in play.system.sheet.rising
    is_whole = own is not None and own.now == (0 if rises else own.most)
    return (who.present and not is_whole) if by_trigger else not is_whole or who.status != "up"


def _give(play: Play, step: Step, scope: Scope, who: Combatant, source: Combatant | None) -> None:
    if step.effect and who.present:
        rounds = amount_of(play, scope, step.rounds, "Rounds") if step.rounds else None
        lasts = {"until": "round"} if rounds == 0 else {"rounds": rounds and str(rounds)}
        level = amount_of(play, scope, step.level, "Level") if step.level else 0
        old = find_effect(play, who, step.effect)
        if not step.level or level > (old.level if old else 0):
            rider = Inflict.model_validate({"effect": step.effect, "level": level, **lasts})
            inflict(play, who, rider, scope, source=source, threat=scope.threat)
    if step.inflicts:
        inflict(play, who, step.inflicts, scope, source=source, threat=scope.threat)


def status_by_step(play: Play, who: Combatant, status: Status) -> None:
    who.occasions = [each for each in who.occasions if each.moment != "fallen"]
    with record_blow(play, who):
        if status in ("out", "dying") and (track := who.tracks.get(play.system.sheet.tracks[0])):
            track.now = 0 if track.most else track.now
        if status == "out" and who.is_group:
            who.count = 0
        play.system.sheet.set_field(play, who, "status", status)
        set_status(play, who, status)


def harm_by_step(
    play: Play,
    scope: Scope,
    who: Combatant,
    track: str,
    text: str,
    tags: Sequence[str],
    source: Combatant | None,
) -> None:
    """Defences count against harm to the usual track."""
    dice = shown(scope.afresh().pool(text))
    if dice.startswith("-") or dice == "0":
        return
    with record_blow(play, who, source, tags):
        damage = rolled_damage(play, dice, tags)._replace(source=source)
        if track in ("", play.system.sheet.tracks[0]):
            deal(play, who, damage)
        elif track in who.tracks:
            hurt(play, who, damage.total, track=track, source=source, tags=tags)


def _roll(play: Play, step: Step, scope: Scope, dice: str) -> list[Step]:
    name, needed = step.name or scope.origin.name, scope.number(step.vs or "1")
    pool = scope.pool(dice, name).modified(scope.modifier)
    check = Check(f"{name or 'Roll'} vs {needed}", (pool,), at_least(needed))
    if scope.who is NOBODY or not (step.vs or scope.origin.name):
        result = play.dice.check(check) if step.vs else judged(check, [thrown(play, pool)])
        play.say(
            "{}: {}{}.", name or "Roll", result.working, f" against {needed}" if step.vs else ""
        )
    else:
        [roll] = roll_all(play, [Attempt(scope.who, "test", name, check, None, str(needed))])
        record_roll(play, roll, to=GM, headline=False)
        result = roll.result
    due = step.success if result.outcome == "success" else step.failure
    return run_steps(play, due, _with_figures(step, scope, {"total": result.total}))


def _with_figures(step: Step, scope: Scope, figures: Given) -> Scope:
    """What a trigger `takes` is worked out later, in its own scope."""
    if step.judges:
        scope.given = {**scope.given, **figures}
    return scope.plus(figures)


def _threat(play: Play, step: Step, scope: Scope, who: Combatant) -> Threat:
    later = [each for branch in step.failure for each in branch.branches()]
    stakes = [it for each in later for it in (each.effect, *each.type) if it]
    stakes += [each.inflicts.effect for each in later if each.inflicts]
    stakes += ["magical", "spell"] if "slot" in scope.origin.values else []
    is_unknown = step.vs == "dc" and not scope.number("dc")
    dc = scope.number(step.vs) if step.vs and not is_unknown else None
    name = step.name or name_to_tell(play, scope, scope.origin.name, "")
    threat = Threat(name, [step.check], dc, source=_source(scope, who))
    return replace(threat, stakes=stakes, flags=scope.flags, modifier=scope.modifier)


def _call_for(play: Play, step: Step, scope: Scope, who: Combatant) -> list[Step]:
    """A player's roll waits, unless the moment cannot go on without it."""
    if step.judges or not waits_for_player(play, who):
        return roll_step(play, step, scope, who)
    label = play.system.triggers.label(step, scope.afresh(who))
    _owe(play, step, scope, who, step.name or scope.origin.name, label)
    return []


def _owe(play: Play, step: Step, scope: Scope, who: Combatant, name: str, label: str) -> None:
    kept = Occasion(moment=OWED, other=scope.target and scope.target.id, given=scope.saved())
    saved = step.model_dump(mode="json", include={*Step.model_fields}, exclude_defaults=True)
    owed = Owed(step=saved, bearer=scope.who.id, origin=scope.origin, occasion=kept)
    words = {"roll": slug(name or step.check)}
    call = SavedCall(verb=OWED, people={"who": [who.id]}, words=words)
    blow = play.wounding[who.id].blow if who.id in play.wounding else play.cause
    what = f"{name}, {label}" if scope.origin.name else name or label
    title = f"{who.name} must roll: {what}"
    ask(play, Pending(title=title, call=call, asks=True, label=label, blow=blow, owed=owed))
    told = name_to_tell(play, scope, name, "") or label
    play.tell_state("{} must roll: {}.", who, told, about=scope.who)


def roll_step(play: Play, step: Step, scope: Scope, who: Combatant) -> list[Step]:
    """What follows is done to whoever rolled, unless it says otherwise."""
    threat = _threat(play, step, scope, who)
    if not (verdict := play.system.triggers.check(play, step, scope.afresh(who), threat)):
        return []
    passed, scope = verdict[0], _with_figures(step, scope, verdict[1])
    due = step.success if passed else step.failure
    if who is not scope.who:
        due = [it if it.to else it.model_copy(update={"to": "target"}) for it in due]
    with play.as_one_cause() as cause:
        taken = run_steps(play, due, scope.but(modifier=UNMODIFIED, flags=(), threat=threat))
    if not passed and not step.judges:
        note_failure(play, who, threat, cause)
    return taken
