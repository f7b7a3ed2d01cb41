"""The action roll and the sanity check."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gmscreen.dice.check import Check, Pool, Score, at_least, higher
from gmscreen.dice.roller import Result
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, always, starting
from gmscreen.rules.core.wording import does
from gmscreen.rules.hypersleep.content import Expertise, afflictions, numbers
from gmscreen.rules.hypersleep.sheet import spend
from gmscreen.rules.verbs.common import ACTOR, SELECTED, TEST, opposition
from gmscreen.text import listing, slug

WINS = ("success", "triumph")
EDGES = (
    Option("advantage", "roll two dice and keep the higher"),
    Option("disadvantage", "roll two dice and keep the lower"),
    Option("plain", "ignore expertise, tools, darkness and effects"),
)
_SHORT = {"adv": "advantage", "dis": "disadvantage", "disadv": "disadvantage"}
_VERBS = {"success": "succeed", "failure": "fail"}  # every other outcome is a verb already


def verdict(who: Combatant, result: Result) -> str:
    return does(who, _VERBS.get(result.outcome, result.outcome))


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

    def spellings(name: str) -> list[str]:
        known = board.content[Expertise].get(name)
        return [name, known.name, *known.aliases] if known else [name]

    text = f"-{slug(task)}-"
    own = expertise_of(who)
    return [name for name in own if any(f"-{slug(each)}-" in text for each in spellings(name))]


def action_pool(
    board: Board,
    who: Combatant,
    flags: Sequence[str] = (),
    helps: Sequence[str] = (),
    hinders: Sequence[str] = (),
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


def action_check(board: Board, title: str, pool: Pool, target: int | None = None) -> Check:
    figures = numbers(board)
    needed = figures.success_on if target is None else target

    def judge(score: Score) -> str:
        if score.total < needed:
            return "failure"
        return "triumph" if score.total >= figures.triumph_on else "success"

    return Check(with_edge(title, pool), (pool,), judge, WINS)


def after_action(play: Play, who: Combatant, check: Check, result: Result) -> None:
    """Show the working. The worst roll calls a sanity check."""
    against = f" against {result.throws[1].working}" if len(result.throws) > 1 else ""
    play.say(f"{check.title}: {result.working}{against}.")
    if result.total <= numbers(play).shaken_on:
        check_sanity(play, [who])


def attempt(
    play: Play,
    call: Call,
    doing: str,
    helps: Sequence[str] = (),
    hinders: Sequence[str] = (),
) -> bool:
    """One character's action roll. Whether it works, and at what, is not for the players."""
    who = call.one()
    spend(play, who)
    pool = play.dice.modified(action_pool(play, who, call.flags, helps, hinders))
    check = action_check(play, f"{who.name}, {doing}", pool)
    result = play.dice.check(check)
    play.result(result.total, result.outcome)
    play.say(f"{verdict(who, result)}.")
    after_action(play, who, check, result)
    return result.outcome in WINS and who.status != "out"


def sanity_check(board: Board, who: Combatant, pool: Pool) -> Check:
    return Check(f"{who.name}'s sanity check", (pool,), at_least(numbers(board).sane_on))


def check_sanity(play: Play, people: Iterable[Combatant], *, asked: bool = False) -> None:
    """If `asked` for by name, the check takes the command's modifier and is its result."""
    figures = numbers(play)
    minds = [who for who in people if "sanity" in who.tracks and not who.is_group]
    pools = [Pool(figures.die) for _ in minds]
    pools = [play.dice.modified(pool) for pool in pools] if asked else pools
    checks = [sanity_check(play, who, pool) for who, pool in zip(minds, pools, strict=True)]
    for who, check, result in zip(minds, checks, play.dice.checks(checks), strict=True):
        if asked:
            play.result(result.total, result.outcome)
        failed = result.outcome == "failure"
        play.say(f"{check.title} {result.working} {'fails' if failed else 'holds'}.")
        if failed:
            hurt(play, who, figures.sanity_loss, track="sanity")


def sanity(play: Play, call: Call) -> None:
    for group in (who for who in call.who() if who.is_group):
        play.warn(f"{group.name} are a group, and have no Sanity.")
    check_sanity(play, call.who(), asked=True)


def test(play: Play, call: Call) -> None:
    task = without_edges(call, "what")
    if task.lower() in ("sanity", "sanity check"):
        sanity(play, call)
        return
    versus = opposition(play, call.fields["vs"]) if "vs" in call.fields else None
    theirs = None
    if isinstance(versus, Combatant):
        theirs = action_pool(play, versus, helps=expert_at(play, versus, task))
    checks = []
    for who in call.who():
        spend(play, who)
        pool = play.dice.modified(action_pool(play, who, call.flags, expert_at(play, who, task)))
        title = f"{who.name}, {task or 'action roll'}"
        check = action_check(play, title, pool, versus if isinstance(versus, int) else None)
        checks.append(replace(check, pools=(pool, theirs), judge=higher) if theirs else check)
    for who, check, result in zip(call.who(), checks, play.dice.checks(checks), strict=True):
        play.result(result.total, result.outcome)
        play.tell(f"{verdict(who, result)}.")
        after_action(play, who, check, result)


def _tasks(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = (name for who in call.who()[:1] for name in expertise_of(who))
    return starting(typed, (Choice(name, "expert: advantage") for name in own))


VERBS = (
    replace(
        TEST,
        does="An action roll; naming a field of expertise gives advantage",
        rule=test,
        params=(ACTOR, Param("what", Takes.PHRASE, optional=True, choices=_tasks)),
        flags=EDGES,
        example="test Ann advantage",
    ),
    Verb(
        "sanity",
        "A sanity check",
        sanity,
        (SELECTED,),
        rolls=True,
        key="S",
        victim="who",
        quiet=always,
        example="sanity party",
    ),
)
