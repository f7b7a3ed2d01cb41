"""The action roll and the sanity check."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from gmscreen.dice.check import UNMODIFIED, Check, Modifier, Pool, Score, at_least, higher
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Audience
from gmscreen.rules.core.contract import Board, Checks, Play
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.requests import Attempt, AttemptRoll, CheckRequest
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.verb import Call, Choice, Option, Verb, always, starting
from gmscreen.rules.hypersleep.content import Expertise, afflictions, numbers
from gmscreen.rules.hypersleep.dots import warn_if_given_away
from gmscreen.rules.hypersleep.turns import awake, spend
from gmscreen.rules.verbs.common import ACTOR, SELECTED
from gmscreen.rules.verbs.requests import check_verb, read_opposition
from gmscreen.text import listing, slug

Words = Sequence[str]
MELEE = "close combat"
WINS = ("success", "triumph")
EDGES = (
    Option("advantage", "roll two dice and keep the higher", aliases=("adv",)),
    Option("disadvantage", "roll two dice and keep the lower", aliases=("dis", "disadv")),
    Option("plain", "ignore expertise, tools, darkness and effects"),
)
# A verb whose dice and outcome the players are not told. Most are about whoever is up.
quiet_verb = partial(Verb, params=(ACTOR,), rolls=True, quiet=always)


def expertise_of(who: Combatant) -> list[str]:
    return [name.strip() for name in who.labels.get("expert", "").split(",") if name.strip()]


def _is_meant(board: Board, expertise: str, task: str) -> bool:
    known = board.content[Expertise].get(expertise)
    spellings = [expertise, known.name, *known.aliases] if known else [expertise]
    return any(f"-{slug(each)}-" in f"-{slug(task)}-" for each in spellings)


def action_pool(
    board: Board, who: Combatant, task: str, flags: Words = (), helps: str = "", hinders: str = ""
) -> Pool:
    """Expertise that the `task` names helps. The label says so, and is for the GM alone."""
    expert = [name for name in expertise_of(who) if _is_meant(board, name, task)]
    figures, said = numbers(board), {}
    for edge, given in {"advantage": [helps, *expert], "disadvantage": [hinders]}.items():
        given += [each.name for each in afflictions(board, who) if each.edge == edge]
        why = "" if "plain" in flags else listing(filter(None, given))
        if why or edge in flags:
            said[edge] = f"{edge} ({why})" if why else edge
    dice = figures.advantage_dice if "advantage" in said else figures.disadvantage_dice
    return Pool(dice if len(said) == 1 else figures.die, label=" and ".join(said.values()))


def with_edge(title: str, pool: Pool) -> str:
    return f"{title}, with {pool.label}" if pool.label else title


def _action(play: Play, who: Combatant, what: str, pool: Pool, vs: int | None = None) -> Attempt:
    needed = numbers(play).success_on if vs is None else vs

    def judge(score: Score) -> str:
        if score.total < needed:
            return "failure"
        return "triumph" if score.total >= numbers(play).triumph_on else "success"

    check = Check(with_edge(f"{who.name}, {what}", pool), (play.dice.modified(pool),), judge, WINS)
    return Attempt(who, "test", what, check, None, str(needed), discreet=True)


def record_action(play: Play, rolls: Sequence[AttemptRoll], to: Audience = TABLE) -> None:
    """One throw, against each of its targets. The worst calls a sanity check."""
    for roll in rolls:
        record_roll(play, roll, to=to)
    if edge := roll.attempt.check.pools[0].label:
        play.working("With {}.", edge)
    if roll.result.total <= numbers(play).shaken_on:
        check_sanity(play, [roll.attempt.who])


def attempt(play: Play, call: Call, doing: str, task: str = "", **edges: str) -> bool:
    """The action roll of whoever the call is about. Players are told nothing of it."""
    spend(play, who := call.one())
    action = _action(play, who, doing, action_pool(play, who, task, call.flags, **edges))
    rolls = roll_all(play, [action])
    if not (won := rolls[0].result.outcome in WINS):
        play.confide([who], "{:has} no luck {}.", who, doing.partition(" from ")[0])
    record_action(play, rolls, GM)
    return won and who.status != "out"


def outwits(play: Play, call: Call, victim: Combatant, doing: str) -> bool:
    """Getting at somebody who is awake takes an action roll: by stealth, if it is secret."""
    task = "sneaking" if play.secret else MELEE
    return victim is call.one() or not awake(play, victim) or attempt(play, call, doing, task)


def plain_roll(
    board: Board, who: Combatant, what: str, needed: int, modifier: Modifier = UNMODIFIED
) -> Attempt:
    """One die, on which no advantage bears."""
    pool = Pool(numbers(board).die, modifier=modifier)
    check = Check(f"{who.name}, {what}", (pool,), at_least(needed))
    return Attempt(who, "test", what, check, None, str(needed))


def check_sanity(play: Play, people: Sequence[Combatant], *, asked: bool = False) -> None:
    """If `asked` for by name, the check takes the command's modifier and is its result."""
    for group in (who for who in people if who.is_group and asked):
        play.warn("{} are a group, and have no Sanity.", group)
    minds = [who for who in people if "sanity" in who.tracks and not who.is_group]
    needed, modifier = (
        numbers(play).sane_on,
        play.dice.modifier() if asked and minds else UNMODIFIED,
    )
    checks = [plain_roll(play, who, "Sanity", needed, modifier) for who in minds]
    for roll in roll_all(play, checks):
        record_roll(play, roll, to=GM, headline=asked)
        if roll.result.outcome == "failure":
            play.confide([roll.attempt.who], "{:'s} nerve fails.", roll.attempt.who)
            hurt(play, roll.attempt.who, numbers(play).sanity_loss, track="sanity")


def _test(play: Play, request: CheckRequest) -> list[AttemptRoll]:
    task, versus, attempts = request.what, request.against, []
    if task.lower() in ("sanity", "sanity check"):
        check_sanity(play, request.people, asked=True)
        return []
    rival, target = (versus, None) if isinstance(versus, Combatant) else (None, versus)
    theirs = rival and action_pool(play, rival, task)
    for who in request.people:
        spend(play, who, "public")
        pool = action_pool(play, who, task, request.flags)
        own = _action(play, who, task or "the action roll", pool, target)
        if rival and theirs:
            warn_if_given_away(play, who, rival)
            opposed = replace(own.check, pools=(*own.check.pools, theirs), judge=higher)
            own = own._replace(check=opposed, target=rival, against="")
        attempts.append(own)
    for roll in (rolls := roll_all(play, attempts)):
        if play.secret:
            how = "succeed" if roll.result.outcome in WINS else "fail"
            play.confide([roll.attempt.who], "You {} at {}.", how, roll.attempt.what)
        record_action(play, [roll])
    return rolls


def _tasks(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = (name for who in call.who()[:1] for name in expertise_of(who))
    return starting(typed, (Choice(name, "expert: advantage") for name in own))


CHECKS = Checks(request=CheckRequest, resolve=_test)
VERBS = (
    check_verb(
        read_opposition,
        _tasks,
        does="An action roll; naming a field of expertise gives advantage",
        flags=EDGES,
        example="test Ann advantage",
    ),
    quiet_verb(
        "sanity",
        "A sanity check",
        lambda play, call: check_sanity(play, call.who(), asked=True),
        params=(SELECTED,),
        several=True,
        key="S",
        victim="who",
        example="sanity party",
    ),
)
