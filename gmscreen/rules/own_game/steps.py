"""Carries out steps: what an outcome, a wound or the start of a turn leads to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gmscreen.content.triggers import Status, Step
from gmscreen.dice.check import UNMODIFIED, Modifier, Score
from gmscreen.dice.formulas import formula
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import RollType
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import end_effect, find_effect, give_effect
from gmscreen.rules.core.harm import heal, hurt, update_status
from gmscreen.rules.core.queue import ask, waits_for_player
from gmscreen.rules.core.requests import Attempt, AttemptRoll
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.own_game.amounts import thrown
from gmscreen.rules.own_game.blocks import Outcome
from gmscreen.rules.own_game.checks import (
    UNDECIDED,
    Asked,
    Hand,
    HandCheck,
    hand_of,
    likely_faces,
    scope_for,
    title_of,
)
from gmscreen.rules.own_game.scope import SLOT, Scope
from gmscreen.rules.own_game.status import SetStatus
from gmscreen.rules.own_game.usage import PEOPLE, names_under
from gmscreen.text import titled

DEEPEST = 12  # steps that set off steps
FALL = "fall"  # `after: fall`
OWED = "owed"  # the verb for a roll that waits


def run_steps(play: Play, steps: Sequence[Step], scope: Scope) -> None:
    """Every `when` is read before any step is taken."""
    before = scope.afresh()
    for step in [each for each in steps if before.holds(each.when)]:
        take_step(play, step, scope)


def take_step(play: Play, step: Step, scope: Scope) -> None:
    """Its formulas speak of the same people, whomever it is done to."""
    who = scope.target if step.to == "target" else scope.who
    if who is None or who.id not in play.game.combatants:
        return
    with _nested(play):
        if step.say and not play.simulating:
            line = _filled(play, step.say, scope, "{}")
            play.say("{}", f"{line}." if line[-1:].isalnum() else line)
        for track, text in step.harm.items():
            if amount := amount_of(play, scope, text, scope.game.titles[track]):
                suffer(play, scope.afresh(who), amount, track)
        for track, text in step.heal.items():
            amount = amount_of(play, scope, text, scope.game.titles[track])
            if amount and track in who.tracks and not play.by_members(who):
                heal(play, who, amount, track)
        for effect in filter(None, (find_effect(play, who, name) for name in step.ends)):
            end_effect(play, who, effect)
        if step.effect and who.present:
            rounds = amount_of(play, scope, step.rounds, "Rounds") if step.rounds else None
            give_effect(
                play, who, step.effect, rounds or None, edge="round" if rounds == 0 else None
            )
        if step.status:
            set_status(play, scope.afresh(who), step.status)
        for line in step.do:
            play.commands.run_line(_filled(play, line, scope, '"{}"'))
        if step.check and who.present:
            _call_for(play, step, scope.afresh(who))


@contextmanager
def _nested(play: Play) -> Iterator[None]:
    if play.nesting >= DEEPEST:
        raise Refusal(f"The game's rules set each other off without end: the limit is {DEEPEST}.")
    play.nesting += 1
    try:
        yield
    finally:
        play.nesting -= 1


def amount_of(play: Play, scope: Scope, text: str, label: str) -> int:
    return max(0, thrown(play, scope.afresh().pool(text, label)).total)


def _filled(play: Play, text: str, scope: Scope, name_as: str) -> str:
    def value(slot: str) -> str:
        if slot in PEOPLE:
            return name_as.format(
                (scope.target or scope.who if slot == "target" else scope.who).name
            )
        found = formula(slot).value(now := scope.afresh())
        return found if isinstance(found, str) else str(thrown(play, now.pool(slot)).total)

    return SLOT.sub(lambda match: value(match[1].strip()), text)


def suffer(play: Play, scope: Scope, amount: int, track: str, tags: Sequence[str] = ()) -> None:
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
    was = who.beaten
    hurt(play, who, amount, track=track, source=scope.target, tags=tags)
    if play.by_members(who) and who.beaten > was:
        after_fall(play, scope)


def set_status(play: Play, scope: Scope, status: Status) -> None:
    who, was = scope.who, scope.who.status
    if play.by_members(who):
        if status != "up":
            hurt(play, who, who.count)
        return
    wound = play.wounding.get(who.id) or next(reversed(who.wounds), None)
    who.write(SetStatus(status=status, blow=wound.blow if wound else None))
    update_status(play, who)
    if was == "up" != who.status:
        after_fall(play, scope)


def after_fall(play: Play, scope: Scope) -> None:
    run_steps(play, [each for each in scope.game.harm if each.after == FALL], scope)


def asked_by(step: Step, scope: Scope) -> Asked:
    """A check after harm to a track is made with that track, unless it is told otherwise."""
    rule = scope.game.checks[step.check]
    lacking = not rule.with_ and "ability" in names_under(rule)
    name = step.with_ or (getattr(step, "after", "") if lacking else "")
    return Asked(ability=name) if name in scope.game.sheet else Asked(skill=name * (name != FALL))


def _call_for(play: Play, step: Step, scope: Scope) -> None:
    game, who = scope.game, scope.who
    if not waits_for_player(play, who):
        roll_step(play, step, scope)
        return
    name = next(name for name, each in game.rolled_steps.items() if each is step)
    given = {key: scope[key] for key in sorted(names_under(step) & {*(scope.given or ())})}
    kept = ",".join(f"{key}:{value}" for key, value in given.items() if isinstance(value, int))
    call = SavedCall(verb=OWED, people={"who": [who.id]}, words={"roll": name})
    call.fields = {"given": kept} if kept else {}
    if scope.target and any(key.startswith("target") for key in names_under(step)):
        call.fields["target"] = scope.target.tag
    own = title_of(scope_for(scope, game.checks[step.check], asked_by(step, scope)))
    label = f"{own} {step.check.replace('-', ' ')}".strip()
    blow = play.wounding[who.id].blow if who.id in play.wounding else None
    title = f"{who.name} must roll: {step.name or label}"
    ask(play, Pending(title=title, call=call, asks=True, label=label, blow=blow))
    play.tell("{} must roll: {}.", who, step.name or label)


def roll_step(play: Play, step: Step, scope: Scope, modifier: Modifier = UNMODIFIED) -> None:
    rule, asked = scope.game.checks[step.check], asked_by(step, scope)
    own = scope_for(scope, rule, Asked(asked.ability, asked.skill, modifier))
    hand = hand_of(rule, own, scope.number(step.vs) if step.vs else None)
    if hand.is_open:
        play.say("{} has no target number for {}, so it is yours to judge.", scope.who, step.check)
        return
    what = step.name or f"{title_of(own)} {step.check.replace('-', ' ')}".strip()
    (roll,) = roll_all(play, [attempt(hand, "test", what)])
    passed = settle(play, roll, headline=play.nesting == 0)[0].wins
    run_steps(play, step.success if passed else step.failure, scope)


def attempt(hand: Hand, type: RollType, what: str, target: Combatant | None = None) -> Attempt:
    who, bar = hand.scope.who, hand.bar
    title = f"{who.name} {what}{bar and f' vs {bar}'}"
    return Attempt(who, type, what, hand.check(title), target, bar, rivalled=hand.rolled_bar)


def read_roll(play: Play, roll: AttemptRoll) -> tuple[Outcome, Scope]:
    check, scores = roll.attempt.check, [each.score for each in roll.result.throws]
    assert isinstance(check, HandCheck)
    scope = check.hand.read(scores)
    if (outcome := check.hand.outcome_in(scope)) is UNDECIDED:
        play.warn("No outcome of the game's fits that roll. gmscreen check finds such gaps.")
    if check.pools[0].reads and scores[0].faces is None and not play.simulating:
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


def settle(play: Play, roll: AttemptRoll, *, headline: bool = True) -> tuple[Outcome, Scope]:
    """Records a roll, and does what its outcome says."""
    outcome, scope = read_roll(play, roll)
    record_roll(play, roll, note_of(roll), headline=headline)
    take_step(play, outcome, scope)
    return outcome, scope
