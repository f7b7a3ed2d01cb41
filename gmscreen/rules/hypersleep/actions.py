"""The action roll and the sanity check."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from gmscreen.dice.check import UNMODIFIED, Check, Modifier, Pool, Score, at_least, higher
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Audience
from gmscreen.rules.core.contract import Board, Checks, Play
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.queue import leave_to_phones
from gmscreen.rules.core.requests import Attempt, AttemptRoll, CheckRequest, Threat
from gmscreen.rules.core.roll_changes import Changes, roll_changes, unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.verb import Call, Choice, Option, Verb, always, starting
from gmscreen.rules.hypersleep.content import PLAIN_DIE, Expertise, numbers
from gmscreen.rules.hypersleep.dots import warn_if_given_away
from gmscreen.rules.hypersleep.turns import awake, spend
from gmscreen.rules.verbs.common import ACTOR, SELECTED
from gmscreen.rules.verbs.requests import check_verb, read_opposition
from gmscreen.text import listing, slug, words

Words = Sequence[str]
MELEE = "close combat"
WINS = ("success", "triumph")
EDGES = (
    Option("advantage", "roll two dice and keep the higher", aliases=("adv",)),
    Option("disadvantage", "roll two dice and keep the lower", aliases=("dis", "disadv")),
    Option("plain", "ignore expertise, tools, darkness and effects"),
)
BLIND = "blind"  # a flag: the doer cannot see what is there
# A verb whose dice and outcome the players are not told. Most are about whoever is up.
quiet_verb = partial(Verb, params=(ACTOR,), rolls=True, quiet=always)
action_verb = partial(quiet_verb, flags=EDGES)  # one that makes an action roll


def expertise_of(who: Combatant) -> list[str]:
    return [name.strip() for name in who.labels.get("expert", "").split(",") if name.strip()]


def _is_meant(board: Board, expertise: str, task: str) -> bool:
    known = board.content[Expertise].get(expertise)
    spellings = [expertise, known.name, *known.aliases] if known else [expertise]
    return any(f"-{slug(each)}-" in f"-{slug(task)}-" for each in spellings)


def action_pool(
    board: Board, who: Combatant, task: str, changes: Changes, flags: Words = (), **reasons: str
) -> Pool:
    """Expertise that the `task` names helps. The label says so, and is for the GM alone.

    `reasons` are further ones, for `advantage` or `disadvantage`.
    """
    figures, said = numbers(board), {}
    expert = [name for name in expertise_of(who) if _is_meant(board, name, task)]
    for edge, own in {"advantage": expert, "disadvantage": []}.items():
        given = [] if "plain" in flags else [reasons.get(edge), *own, *changes.giving(edge)]
        if (why := listing(filter(None, given))) or edge in flags:
            said[edge] = f"{edge} ({why})" if why else edge
    dice = figures.advantage_dice if "advantage" in said else figures.disadvantage_dice
    pool = Pool(dice if len(said) == 1 else figures.die, label=" and ".join(said.values()))
    return pool if "plain" in flags else changes.on(pool)


def _changes(
    board: Board,
    who: Combatant,
    task: str,
    rival: Combatant | None = None,
    threat: Threat | None = None,
) -> Changes:
    """Triggers know the roll by its words, and by any field of expertise that they name."""
    fields = (id for id in board.content[Expertise].cards if _is_meant(board, id, task))
    names = [*words(task), *fields]
    return roll_changes(board, "save" if threat else "check", who, names, rival, threat)


def with_edge(title: str, pool: Pool) -> str:
    return f"{title}, with {pool.label}" if pool.label else title


def _action(play: Play, who: Combatant, what: str, pool: Pool, vs: int | None = None) -> Attempt:
    needed = numbers(play).success_on if vs is None else vs

    def judge(score: Score) -> str:
        if score.total < needed:
            return "failure"
        return "triumph" if score.total >= numbers(play).triumph_on else "success"

    check = Check(with_edge(f"{who.name}, {what}", pool), (play.dice.modified(pool),), judge, WINS)
    return Attempt(who, "test", what, unless_failed(check), None, str(needed), discreet=True)


def record_action(play: Play, rolls: Sequence[AttemptRoll], to: Audience = TABLE) -> None:
    """One throw, against each of its targets. The worst calls a sanity check."""
    for roll in rolls:
        record_roll(play, roll, to=to)
    if edge := roll.attempt.check.pools[0].label:
        play.working("With {}.", edge)
    if roll.result.total <= numbers(play).shaken_on:
        check_sanity(play, [roll.attempt.who])


def attempt(play: Play, call: Call, doing: str, task: str, **reasons: str) -> bool:
    """The action roll of whoever the call is about. Players are told nothing of it."""
    spend(play, who := call.one())
    pool = action_pool(play, who, task, _changes(play, who, task), call.flags, **reasons)
    rolls = roll_all(play, [_action(play, who, doing, pool)])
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
    """A save, on which no expertise bears."""
    changes = roll_changes(board, "save", who, [PLAIN_DIE, *words(what)])
    pool = action_pool(board, who, "", changes).modified(modifier)
    check = Check(with_edge(f"{who.name}, {what}", pool), (pool,), at_least(needed))
    return Attempt(who, "test", what, unless_failed(check), None, str(needed))


def check_sanity(
    play: Play, people: Sequence[Combatant], *, asked: bool = False
) -> list[AttemptRoll]:
    """If `asked` for by name, the check takes the command's modifier and is its result."""
    for group in (who for who in people if who.is_group and asked):
        play.warn("{} are a group, and have no Sanity.", group)
    minds = [who for who in people if "sanity" in who.tracks and not who.is_group]
    leave_to_phones(play, minds if asked else (), "Sanity check")
    modifier = play.dice.modifier() if asked and minds else UNMODIFIED
    checks = [plain_roll(play, who, "Sanity", numbers(play).sane_on, modifier) for who in minds]
    for roll in (rolls := roll_all(play, checks)):
        record_roll(play, roll, to=GM, headline=asked)
        if roll.result.outcome == "failure":
            play.confide([roll.attempt.who], "{:'s} nerve fails.", roll.attempt.who)
            hurt(play, roll.attempt.who, numbers(play).sanity_loss, track="sanity")
    return rolls


def _resolve(play: Play, request: CheckRequest) -> list[AttemptRoll]:
    """A save costs no action, and the table is not told of it."""
    task, versus, threat, attempts = request.what, request.against, request.threat, []
    if task.lower() in ("sanity", "sanity check"):
        return check_sanity(play, request.people, asked=True)
    rival, target = (versus, None) if isinstance(versus, Combatant) else (None, versus)
    theirs = rival and action_pool(play, rival, task, _changes(play, rival, task))
    for who in request.people:
        if not threat:
            spend(play, who, "public")
        pool = action_pool(play, who, task, _changes(play, who, task, rival, threat), request.flags)
        own = _action(play, who, task or "the action roll", pool, target)
        if rival and theirs:
            warn_if_given_away(play, who, rival)
            opposed = replace(own.check, pools=(*own.check.pools, theirs), judge=higher)
            own = own._replace(check=unless_failed(opposed), target=rival, against="")
        attempts.append(own)
    for roll in (rolls := roll_all(play, attempts)):
        if play.secret or threat:
            how = "succeed" if roll.result.outcome in WINS else "fail"
            play.confide([roll.attempt.who], "You {} at {}.", how, roll.attempt.what)
        record_action(play, [roll], GM if threat else TABLE)
    return rolls


def sanity(play: Play, call: Call) -> None:
    check_sanity(play, call.who(), asked=True)


def _tasks(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = (name for who in call.who()[:1] for name in expertise_of(who))
    return starting(typed, (Choice(name, "expert: advantage") for name in own))


CHECKS = Checks(request=CheckRequest, resolve=_resolve)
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
        sanity,
        params=(SELECTED,),
        several=True,
        key="S",
        victim="who",
        example="sanity party",
    ),
)
