"""How steps are taken by a game's own checks and tracks, and the blocks that stand for triggers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gmscreen.content.triggers import Status, Step
from gmscreen.content.usage import Period
from gmscreen.game.combatant import GAVE_UP, Combatant
from gmscreen.rules.core.amounts import amount_of, has_dice, thrown
from gmscreen.rules.core.contract import Listener, Play, TriggerRules
from gmscreen.rules.core.damage import resisted
from gmscreen.rules.core.harm import hurt, set_status, update_status
from gmscreen.rules.core.listeners import origin_of
from gmscreen.rules.core.requests import NO_BLOW, Threat
from gmscreen.rules.core.rolling import roll_all
from gmscreen.rules.core.scope import Given, Scope
from gmscreen.rules.core.shorthand import trigger
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.core.system import TRIGGERS
from gmscreen.rules.own_game.blocks import GameBlock, HarmStep
from gmscreen.rules.own_game.rolls import checks
from gmscreen.rules.own_game.rolls.hands import Hand
from gmscreen.rules.own_game.rolls.outcomes import attempt, settle
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.this_turn import ATTACKS_MADE, start_turn
from gmscreen.rules.own_game.tracks import costs, shared
from gmscreen.rules.own_game.tracks.aftermath import run_after_harm
from gmscreen.rules.own_game.tracks.status import SetStatus, follows_the_track, reached
from gmscreen.rules.own_game.tracks.wounds import refill
from gmscreen.rules.own_game.usage import names_under
from gmscreen.text import slug

FALL = "fall"  # `after: fall`
_REFILLED: dict[str, Period] = {"turn-start": "turn", "round-end": "round"}


def _harm(
    play: Play,
    scope: Scope,
    who: Combatant,
    track: str,
    text: str,
    tags: Sequence[str],
    source: Combatant | None,
) -> None:
    """Defences count against a trigger's harm to health, and not against other bookkeeping."""
    assert isinstance(scope, GameScope)
    pool = scope.afresh().pool(text, scope.game.titles.get(track, "Damage"))
    amount = max(0, (throw := thrown(play, pool)).total)
    if has_dice(pool):
        play.working("{} {}.", pool.label, throw.working)
    if scope.origin.name and tags != NO_BLOW and (tags or track in ("", *scope.game.vital)):
        amount = resisted(play, who, amount, tags, source)
    if amount:
        suffer(play, scope.afresh(who), amount, track, tags)


def suffer(play: Play, scope: GameScope, amount: int, track: str, tags: Sequence[str] = ()) -> None:
    """Harm to `scope.who`, from `scope.target`. A group loses members by the game's rule."""
    game, who = scope.game, scope.who
    if play.by_members(who):
        struck = (*game.vital, *(each.track for each in game.attack), game.hazards.track)
        if track and track not in struck:
            return
        given = {"damage": amount, "count": who.count}  # Not that of a share that struck them.
        amount = amount and amount_of(play, scope.plus(given), game.mooks.felled, "")
        track = ""
    elif (track or game.tracks[0]) not in who.tracks:
        if game.sheet[name := track or game.tracks[0]].is_for(who) or name in game.vital:
            play.say("{} takes {}, and has no {} to count it on.", who, amount, game.titles[name])
        return
    hurt(play, who, amount, track=track, source=scope.target, tags=tags)


def _set_status(game: GameBlock, play: Play, who: Combatant, status: Status) -> None:
    if status in GAVE_UP:
        set_status(play, who, status)
        return
    if play.by_members(who):
        if status != "up":
            hurt(play, who, who.count)
        return
    wound = play.wounding.get(who.id) or next(reversed(who.wounds), None)
    after = wound.after if wound and who.id not in play.wounding else who.vitals()
    struck = reached(wound.before, after) if wound else []
    last = next((name for name in reversed(game.vital) if name in struck), "")
    who.write(SetStatus(status=status, blow=wound.blow if wound else None, track=last))
    update_status(play, who)


def _running(steps: Sequence[Step], at: str, track: str = "") -> list[Listener]:
    def run(play: Play, scope: Scope) -> None:
        if at not in ("hurt", "limit"):
            run_steps(play, steps, scope)
        elif scope.who.status != "out" or (at == "limit" and scope["this.lost"]):
            run_after_harm(play, steps, scope)

    return [Listener(trigger(at, track=track), rule=run)] if steps else []


def with_its_track(game: GameBlock, step: Step) -> Step:
    """After harm, a check that names no ability is made with the track that was struck."""
    rule = game.checks.get(step.check)
    if not (isinstance(step, HarmStep) and rule) or step.after == FALL or step.with_ or rule.with_:
        return step
    return step.model_copy(update={"with_": step.after}) if "ability" in names_under(rule) else step


def _refill(game: GameBlock, passed: Period, play: Play, scope: Scope) -> None:
    refill(game, play, scope.who, passed)


def triggers_of(game: GameBlock) -> TriggerRules:
    """The game's blocks are shorthand for triggers that everyone bears."""
    due = {each.refill for each in game.sheet.values()}
    refills = {at: partial(_refill, game, it) for at, it in _REFILLED.items() if it in due}
    own = [Listener(trigger(at), rule=rule) for at, rule in refills.items()]
    if ATTACKS_MADE in game.names_read or "turn" in due:
        own.append(Listener(trigger("turn-start"), rule=lambda _, it: start_turn(it.who)))
    own += [*_running(game.each_turn, "turn-start"), *_running(game.each_turn_end, "turn-end")]
    own += _running(game.each_round, "round-end")
    own += [it for name in game.vital for it in _running(game.after_healing, "healed", name)]
    own += _running([each for each in game.harm if each.after == FALL], "fallen")
    for name in game.tracks:
        steps = [
            it.model_copy(update={"status": None}) if follows_the_track(it, name) else it
            for it in game.limits.get(name, ())
        ]
        own += _running(steps, "limit", name)
        hurts = [with_its_track(game, each) for each in game.harm if each.after == name]
        own += _running(hurts, "hurt", name)
    return replace(
        TRIGGERS,
        harm=_harm,
        pay=partial(costs.pay, game),
        can_pay=partial(costs.can_pay, game),
        move_shared=partial(shared.move, game),
        set_status=partial(_set_status, game),
        check=_check,
        label=_label,
        scope=partial(GameScope, game),
        of_the_game=[*own, *(Listener(each, origin_of(each.name)) for each in game.triggers)],
    )


def _hand(step: Step, scope: Scope, threat: Threat | None = None) -> Hand:
    """A step may name an ability, which is rolled as a save."""
    assert isinstance(scope, GameScope)
    game, is_save = scope.game, step.check not in scope.game.checks
    rule = checks.rule_called(game, "save" if is_save else step.check)
    name = step.check if is_save else step.with_
    asked = replace(checks.rolling(game, name), modifier=scope.modifier, flags=scope.flags)
    asked = replace(asked, is_save=is_save, threat=threat)
    return checks.hand_for(scope, rule, asked, threat.dc if threat else None)


def _label(step: Step, scope: Scope) -> str:
    own = _hand(step, scope).scope.rolled_with
    return own if slug(own) == step.check else f"{own} {step.check.replace('-', ' ')}".strip()


def _check(play: Play, step: Step, scope: Scope, threat: Threat) -> tuple[bool, Given] | None:
    hand = _hand(step, scope, threat)
    if hand.is_open:
        play.say("{} has no target number for {}, so it is yours to judge.", scope.who, step.check)
        return None
    (roll,) = roll_all(play, [attempt(hand, "test", threat.name or _label(step, scope))])
    outcome, read = settle(play, roll, headline=play.depth == 0)
    own = (name for name in ("total", "margin") if name not in scope.given or step.judges)
    return outcome.wins, {name: read.given[name] for name in (*own, *hand.rule.reads)}
