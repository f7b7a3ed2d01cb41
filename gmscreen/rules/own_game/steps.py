"""How steps are taken by a game's own checks and tracks, and the blocks that stand for triggers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gmscreen.content.triggers import Status, Step
from gmscreen.dice.check import Score
from gmscreen.game.combatant import GAVE_UP, Combatant
from gmscreen.game.facts import RollType
from gmscreen.rules.core.amounts import amount_of
from gmscreen.rules.core.contract import Listener, Play, TriggerRules
from gmscreen.rules.core.damage import resisted
from gmscreen.rules.core.harm import hurt, set_status, update_status
from gmscreen.rules.core.listeners import origin_of
from gmscreen.rules.core.requests import Attempt, AttemptRoll, Threat
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.scope import Scope
from gmscreen.rules.core.shorthand import trigger
from gmscreen.rules.core.steps import run_steps, take_step
from gmscreen.rules.core.system import TRIGGERS
from gmscreen.rules.own_game.blocks import CheckBlock, GameBlock, HarmStep, Outcome
from gmscreen.rules.own_game.checks import (
    UNDECIDED,
    Hand,
    HandCheck,
    hand_of,
    likely_faces,
    rolling,
    rule_called,
    scope_for,
    title_of,
)
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.status import SetStatus, follows_the_track
from gmscreen.rules.own_game.usage import names_under
from gmscreen.text import slug, titled

FALL = "fall"  # `after: fall`


def _harm(
    play: Play,
    scope: Scope,
    who: Combatant,
    track: str,
    text: str,
    tags: Sequence[str],
    source: Combatant | None,
) -> None:
    """Defences count against a trigger's harm, and not against the game's own bookkeeping."""
    assert isinstance(scope, GameScope)
    amount = amount_of(play, scope, text, scope.game.titles.get(track, "Damage"))
    amount = resisted(play, who, amount, tags, source) if scope.origin.name else amount
    if amount:
        suffer(play, scope.afresh(who), amount, track, tags)


def suffer(play: Play, scope: GameScope, amount: int, track: str, tags: Sequence[str] = ()) -> None:
    """Harm to `scope.who`, from `scope.target`. A group loses members by the game's rule."""
    game, who = scope.game, scope.who
    if play.by_members(who):
        if track and track not in (*game.vital, game.attack.track, game.hazards.track):
            return
        amount = amount and amount_of(play, scope.plus({"damage": amount}), game.mooks.felled, "")
        track = ""
    elif (track or game.tracks[0]) not in who.tracks:
        title = game.titles[track or game.tracks[0]]
        play.say("{} takes {}, and has no {} to count it on.", who, amount, title)
        return
    hurt(play, who, amount, track=track, source=scope.target, tags=tags)


def _set_status(play: Play, who: Combatant, status: Status) -> None:
    if status in GAVE_UP:
        set_status(play, who, status)
        return
    if play.by_members(who):
        if status != "up":
            hurt(play, who, who.count)
        return
    wound = play.wounding.get(who.id) or next(reversed(who.wounds), None)
    who.write(SetStatus(status=status, blow=wound.blow if wound else None))
    update_status(play, who)


def _running(steps: Sequence[Step], at: str, track: str = "") -> list[Listener]:
    def run(play: Play, scope: Scope) -> None:
        if at != "hurt" or scope.who.status != "out":
            run_steps(play, steps, scope)

    return [Listener(trigger(at, track=track), rule=run)] if steps else []


def triggers_of(game: GameBlock, first: Sequence[Listener]) -> TriggerRules:
    """The game's blocks are shorthand for triggers that everyone bears."""
    own = [*first, *_running(game.each_turn, "turn-start"), *_running(game.each_round, "round-end")]
    own += _running([each for each in game.harm if each.after == FALL], "fallen")
    for name in game.tracks:
        steps = [
            it.model_copy(update={"status": None}) if follows_the_track(it, name) else it
            for it in game.limits.get(name, ())
        ]
        own += _running(steps, "limit", name)
        own += _running([each for each in game.harm if each.after == name], "hurt", name)
    return replace(
        TRIGGERS,
        harm=_harm,
        set_status=_set_status,
        check=_check,
        label=_label,
        scope=partial(GameScope, game),
        of_the_game=[*own, *(Listener(each, origin_of(each.name)) for each in game.triggers)],
    )


def _rolled_with(
    step: Step, scope: Scope, threat: Threat | None = None
) -> tuple[CheckBlock, GameScope]:
    """A step may name an ability, which is rolled as a save. After harm, it may be that track."""
    assert isinstance(scope, GameScope)
    game, is_save = scope.game, step.check not in scope.game.checks
    rule = rule_called(game, "save" if is_save else step.check)
    name = step.check if is_save else step.with_
    if isinstance(step, HarmStep) and step.after != FALL and "ability" in names_under(rule):
        name = name or ("" if rule.with_ else step.after)
    asked = replace(rolling(game, name), modifier=scope.modifier, flags=scope.flags)
    return rule, scope_for(scope, rule, replace(asked, is_save=is_save, threat=threat))


def _label(step: Step, scope: Scope) -> str:
    own = title_of(_rolled_with(step, scope)[1])
    return own if slug(own) == step.check else f"{own} {step.check.replace('-', ' ')}".strip()


def _check(play: Play, step: Step, scope: Scope, threat: Threat) -> bool | None:
    hand = hand_of(*_rolled_with(step, scope, threat), threat.dc)
    if hand.is_open:
        play.say("{} has no target number for {}, so it is yours to judge.", scope.who, step.check)
        return None
    (roll,) = roll_all(play, [attempt(hand, "test", threat.name or _label(step, scope))])
    return settle(play, roll, headline=play.depth == 0)[0].wins


def attempt(hand: Hand, type: RollType, what: str, target: Combatant | None = None) -> Attempt:
    who, bar = hand.scope.who, hand.bar
    title = f"{who.name} {what}{bar and f' vs {bar}'}"
    return Attempt(who, type, what, hand.check(title), target, bar, rivalled=hand.rolled_bar)


def read_roll(play: Play, roll: AttemptRoll) -> tuple[Outcome, GameScope]:
    check, scores = roll.attempt.check, [each.score for each in roll.result.throws]
    assert isinstance(check, HandCheck)
    scope = check.hand.read(scores)
    if (outcome := check.hand.outcome_in(scope)) is UNDECIDED:
        play.warn("No outcome of the game's fits that roll. gmscreen check finds such gaps.")
    if unapplied := scope.modifiers.left_to_the_gm:
        play.warn("{}", unapplied)
    if check.pools[0].reads and scores[0].faces is None:
        _warn_of_faces(play, check.hand, scores)
    return outcome, scope


def _warn_of_faces(play: Play, hand: Hand, scores: list[Score]) -> None:
    guesses = [scores[0]._replace(faces=faces) for faces in likely_faces(hand.pools[0], scores[0])]
    if len({hand.outcome([guess, *scores[1:]]).is_ for guess in guesses}) > 1:
        play.warn("That total could be more than one outcome. To be sure, type the faces after @.")


def note_of(roll: AttemptRoll) -> str:
    """The further dice, which the working leaves out."""
    check = roll.attempt.check
    also = check.hand.rule.also if isinstance(check, HandCheck) else {}
    throws = roll.result.throws[len(roll.result.throws) - len(also) :]
    return ", ".join(f"{titled(name)} {it.total}" for name, it in zip(also, throws, strict=True))


def settle(play: Play, roll: AttemptRoll, *, headline: bool = True) -> tuple[Outcome, GameScope]:
    """Records a roll, and does what its outcome says."""
    outcome, scope = read_roll(play, roll)
    record_roll(play, roll, note_of(roll), headline=headline)
    take_step(play, outcome, scope)
    return outcome, scope
