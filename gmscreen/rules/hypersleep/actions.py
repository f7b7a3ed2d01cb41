"""The action roll and the sanity check."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Check, Pool, Score, at_least, higher
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Audience
from gmscreen.rules.core.contract import Board, Play, Tests
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.requests import Attempt, AttemptRoll, TestRequest
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.verb import Call, Choice, Option, Verb, always, starting
from gmscreen.rules.hypersleep.content import Expertise, afflictions, numbers
from gmscreen.rules.hypersleep.sheet import spend
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.rules.verbs.requests import read_opposition, test_verb
from gmscreen.text import listing, slug

Words = Sequence[str]
WINS = ("success", "triumph")
EDGES = (
    Option("advantage", "roll two dice and keep the higher"),
    Option("disadvantage", "roll two dice and keep the lower"),
    Option("plain", "ignore expertise, tools, darkness and effects"),
)
_SHORT = {"adv": "advantage", "dis": "disadvantage", "disadv": "disadvantage"}
# A verb whose dice and outcome the players are not told.
quiet_verb = partial(Verb, rolls=True, quiet=always)


def without_edges(call: Call, param: str) -> str:
    """A phrase, once any `adv` or `dis` in it has become a flag."""
    typed = call.word(param).split()
    call.flags += [_SHORT[word.lower()] for word in typed if word.lower() in _SHORT]
    call.words[param] = " ".join(word for word in typed if word.lower() not in _SHORT)
    return call.words[param]


def expertise_of(who: Combatant) -> list[str]:
    return [name.strip() for name in who.labels.get("expert", "").split(",") if name.strip()]


def expert_at(board: Board, who: Combatant, task: str) -> list[str]:
    """Which of a character's fields the words of a task name."""

    def is_meant(name: str) -> bool:
        known = board.content[Expertise].get(name)
        spellings = [name, known.name, *known.aliases] if known else [name]
        return any(f"-{slug(each)}-" in f"-{slug(task)}-" for each in spellings)

    return list(filter(is_meant, expertise_of(who)))


def action_pool(
    board: Board, who: Combatant, flags: Words = (), helps: Words = (), hinders: Words = ()
) -> Pool:
    """Its label gives the reasons for any advantage, so it is for the GM alone."""
    reasons = {"advantage": list(helps), "disadvantage": list(hinders)}
    for each in afflictions(board, who):
        if each.edge:
            reasons[each.edge].append(each.name)
    if "plain" in flags:
        reasons = {edge: [] for edge in reasons}
    edges = [edge for edge, why in reasons.items() if why or edge in flags]
    figures = numbers(board)
    dice = {"advantage": figures.advantage_dice, "disadvantage": figures.disadvantage_dice}
    said = (f"{edge} ({listing(reasons[edge])})" if reasons[edge] else edge for edge in edges)
    return Pool(dice[edges[0]] if len(edges) == 1 else figures.die, label=" and ".join(said))


def with_edge(title: str, pool: Pool) -> str:
    return f"{title}, with {pool.label}" if pool.label else title


def _action(
    board: Board, who: Combatant, what: str, pool: Pool, target: int | None = None
) -> Attempt:
    needed = numbers(board).success_on if target is None else target

    def judge(score: Score) -> str:
        if score.total < needed:
            return "failure"
        return "triumph" if score.total >= numbers(board).triumph_on else "success"

    check = Check(with_edge(f"{who.name}, {what}", pool), (pool,), judge, WINS)
    return Attempt(who, "test", what, check, None, str(needed), discreet=True)


def record_action(play: Play, rolls: Sequence[AttemptRoll], to: Audience = TABLE) -> None:
    """One throw, against each of its targets. The worst calls a sanity check."""
    for roll in rolls:
        record_roll(play, roll, to=to)
    if edge := roll.attempt.check.pools[0].label:
        play.working("With {}.", edge)
    if roll.result.total <= numbers(play).shaken_on:
        check_sanity(play, [roll.attempt.who])


def attempt(
    play: Play, who: Combatant, doing: str, flags: Words, helps: Words = (), hinders: Words = ()
) -> bool:
    """One character's action roll. Whether it works, and at what, is not for the players."""
    spend(play, who)
    pool = play.dice.modified(action_pool(play, who, flags, helps, hinders))
    record_action(play, rolls := roll_all(play, [_action(play, who, doing, pool)]), GM)
    return rolls[0].result.outcome in WINS and who.status != "out"


def sanity_check(board: Board, who: Combatant, modifier: int = 0) -> Attempt:
    pool, needed = Pool(numbers(board).die, modifier=modifier), numbers(board).sane_on
    check = Check(f"{who.name}'s sanity check", (pool,), at_least(needed))
    return Attempt(who, "test", "Sanity", check, None, str(needed))


def check_sanity(play: Play, people: Iterable[Combatant], *, asked: bool = False) -> None:
    """If `asked` for by name, the check takes the command's modifier and is its result."""
    minds = [who for who in people if "sanity" in who.tracks and not who.is_group]
    checks = [sanity_check(play, who, play.dice.modifier() if asked else 0) for who in minds]
    for roll in roll_all(play, checks):
        record_roll(play, roll, to=GM, headline=asked)
        if roll.result.outcome == "failure":
            hurt(play, roll.attempt.who, numbers(play).sanity_loss, track="sanity")


def sanity(play: Play, people: Sequence[Combatant]) -> None:
    for group in (who for who in people if who.is_group):
        play.warn("{} are a group, and have no Sanity.", group)
    check_sanity(play, people, asked=True)


def _test(play: Play, request: TestRequest) -> None:
    task, versus, attempts = request.what, request.against, []
    if task.lower() in ("sanity", "sanity check"):
        sanity(play, request.people)
        return
    rival, target = (versus, None) if isinstance(versus, Combatant) else (None, versus)
    theirs = rival and action_pool(play, rival, helps=expert_at(play, rival, task))
    for who in request.people:
        spend(play, who)
        pool = play.dice.modified(action_pool(play, who, request.flags, expert_at(play, who, task)))
        own = _action(play, who, task or "the action roll", pool, target)
        if theirs:
            opposed = replace(own.check, pools=(pool, theirs), judge=higher)
            own = own._replace(check=opposed, target=rival, against="")
        attempts.append(own)
    for roll in roll_all(play, attempts):
        record_action(play, [roll])


def _read(play: Play, call: Call, request: TestRequest) -> TestRequest:
    task = without_edges(call, "what")
    return replace(read_opposition(play, call, request), what=task, flags=tuple(call.flags))


def _tasks(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = (name for who in call.who()[:1] for name in expertise_of(who))
    return starting(typed, (Choice(name, "expert: advantage") for name in own))


TESTS = Tests(request=TestRequest, resolve=_test)
VERBS = (
    test_verb(
        _read,
        _tasks,
        does="An action roll; naming a field of expertise gives advantage",
        flags=EDGES,
        example="test Ann advantage",
    ),
    quiet_verb(
        "sanity",
        "A sanity check",
        lambda play, call: sanity(play, call.who()),
        (SELECTED,),
        several=True,
        key="S",
        victim="who",
        example="sanity party",
    ),
)
