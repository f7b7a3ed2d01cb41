"""The chase ladder."""

from collections.abc import Callable, Iterable

from gmscreen.content.reference import Ladder
from gmscreen.dice.check import Check, Pool, Score, higher
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Audience, Moved
from gmscreen.game.game import CAUGHT, ESCAPED, Chase, Pursuer
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import Attempt
from gmscreen.rules.core.roll_changes import unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.time import pass_time
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, pick, starting
from gmscreen.text import known_as, slug

_WORDS = {"success": "pulls away", "failure": "loses ground"}
_STEPS = {"success": 1, "draw": 0, "failure": -1}
# Given all who roll, the escaper first. It returns any pools that replace the usual ones, by id.
BeforeRound = Callable[[Play, Call, list[Combatant]], dict[int, Pool]]


def ladder(board: Board) -> Ladder:
    found = board.content[Ladder].all()
    if not found:
        raise Refusal("No pack has a chase ladder for this system.")
    return found[-1]


def rungs(board: Board) -> list[str]:
    """From caught to escaped."""
    return [CAUGHT, *(slug(rung.name) for rung in ladder(board).rungs), ESCAPED]


def rung_of(board: Board, pursuer: Pursuer) -> int:
    """Counted from caught. A rung that the pack has since lost counts as the first."""
    known = rungs(board)
    rung = known_as(pursuer.rung, known)
    return known.index(rung) if rung in known else 1


def fleeing_in(board: Board, found: Chase) -> list[Combatant]:
    return [board.game.combatants[id] for id in found.escapers]


def pacesetter(board: Board, found: Chase) -> Combatant:
    """The slowest of those who flee, as things stand. The fallen count only if all have fallen."""
    fleeing, pool = fleeing_in(board, found), board.system.chase.pool
    able = [who for who in fleeing if who.status == "up" and not who.away] or fleeing
    return min(able, key=lambda who: _pace(pool(board, who))) if able[1:] else able[0]


def contest(board: Board, mine: Combatant, theirs: Combatant) -> Callable[[Score, Score], str]:
    """The judge of an opposed roll, with the system's ruling on a tie."""
    tie = board.system.chase.tie(mine, theirs)
    return lambda a, b: tie if a.total == b.total else higher(a, b)


def chase_check(
    board: Board, escaper: Combatant, pool: Pool, pursuer: Combatant, theirs: Pool | None = None
) -> Check:
    judge = contest(board, escaper, pursuer)
    pools = (pool, theirs or board.system.chase.pool(board, pursuer))
    title = f"{escaper.name} from {pursuer.name}"
    return unless_failed(Check(title, pools, judge, words=_WORDS))


def chase(play: Play, call: Call, before_round: BeforeRound = lambda *_: {}) -> None:
    if call.who("pursuer") and not {"hold", "end"} & set(call.flags):
        _start(play, call)
        if not call.given:
            return
    found = chosen_chase(play, call)
    if "end" in call.flags:
        play.game.chases.remove(found)
        seen = any(not play.game.combatants[each.id].hidden for each in found.pursuers)
        to = _audience(found) if seen else GM
        play.remark(to, "The chase after {} is over.", fleeing_in(play, found))
    elif "at" in call.fields and not call.who("pursuer"):
        rung = pick(call.fields["at"], rungs(play), "rung")
        for pursuer in found.pursuers:
            place(play, found, pursuer, rung)
    else:
        if "hold" not in call.flags or call.given or not any(p.was for p in found.pursuers):
            _run_round(play, call, found, before_round)
        if "hold" in call.flags:
            _hold(play, found, call.who("pursuer"))


def lose_rung(play: Play, who: Combatant) -> list[tuple[Chase, Pursuer, str]]:
    """A mishap: an escaper's pursuers close in, and a pursuer drops back. Gives the rungs before.

    A party loses one rung to a command, however many of them slip.
    """
    ids, lost = {who.id, *(each.id for each in play.game.riders(who))}, []
    for chase in play.game.chases:
        flees = not ids.isdisjoint(chase.escapers)
        for pursuer in (each for each in chase.pursuers if flees or each.id in ids):
            key, was = (chase.escapers[0], pursuer.id), pursuer.rung
            if flees and chase.escapers[1:] and key in play.slipped:
                lost.append((chase, pursuer, play.slipped[key]))
            elif pursuer.running:
                lost.append((chase, pursuer, was))
                if flees:
                    play.slipped[key] = was
                step = -1 if flees else 1
                place(play, chase, pursuer, rungs(play)[rung_of(play, pursuer) + step])
    if not lost:
        play.warn("{} is in no chase, so loses no rung.", who)
    return lost


def chosen_chase(play: Play, call: Call) -> Chase:
    ids = {who.id for who in call.who("escaper")}
    chases = play.game.chases[::-1]
    found = [each for each in chases if not ids or ids.intersection(each.escapers)]
    found += [each for each in chases if ids & {pursuer.id for pursuer in each.pursuers}]
    if not found:
        raise Refusal("There is no such chase yet. To start one, name who flees, then who follows.")
    return found[0]


def _start(play: Play, call: Call) -> None:
    """Nobody flees in two chases: naming anyone who flees already means that one."""
    game, named = play.game, [who.id for who in call.who("escaper")]
    found = next((each for each in game.chases[::-1] if set(named) & set(each.escapers)), None)
    found = found or Chase(escaper=named[0], pursuers=[], secret=play.secret)
    taken = {found.escaper, *(id for each in game.chases for id in each.escapers)}
    joining = [id for id in named if id not in taken]
    found.fleeing = [*found.escapers, *joining]
    after = [*call.who("pursuer"), *(game.combatants[each.id] for each in found.pursuers)]
    if both := [who for who in after if who.id in (*named, *found.fleeing)]:
        raise Refusal(f"{both[0].name} cannot both flee and pursue.")
    _set_pace(play, found, always=bool(joining))
    rung = pick(call.fields.get("at") or slug(ladder(play).start), rungs(play), "rung")
    game.chases = [*(each for each in game.chases if each is not found), found]
    for who in call.who("pursuer"):
        pursuer = next((each for each in found.pursuers if each.id == who.id), None)
        if pursuer is None:
            found.pursuers.append(pursuer := Pursuer(id=who.id, rung=rung))
        place(play, found, pursuer, rung)


def _set_pace(play: Play, found: Chase, *, always: bool = False) -> Combatant:
    who = pacesetter(play, found)
    if always or who.id != found.escaper:
        play.say("{} is the slowest of those fleeing, and sets the pace.", who)
    found.escaper = who.id
    return who


def _pace(pool: Pool) -> int:
    return max(score.total for score in pool.scores())


def _run_round(play: Play, call: Call, found: Chase, before_round: BeforeRound) -> None:
    game = play.game
    escaper = _set_pace(play, found)
    running = [each for each in found.pursuers if each.running and game.combatants[each.id].present]
    if not running:
        raise Refusal(f"The chase after {escaper.name} is decided. Dismiss it with chase end.")
    rivals = [game.combatants[each.id] for each in running]
    special = before_round(play, call, [escaper, *rivals])
    pool = play.dice.modified(special.get(escaper.id) or play.system.chase.pool(play, escaper))
    checks = ((who, chase_check(play, escaper, pool, who, special.get(who.id))) for who in rivals)
    rolls = roll_all(play, [Attempt(escaper, "chase", "", check, who) for who, check in checks])
    play.system.chase.rolled(play, escaper, rolls[0].result.throws[0])
    for pursuer in found.pursuers:
        pursuer.was = None
    for pursuer, rival, roll in zip(running, rivals, rolls, strict=True):
        record_roll(play, roll, to=GM)
        play.system.chase.rolled(play, rival, roll.result.throws[1])
        was, step = pursuer.rung, _STEPS[roll.result.outcome]
        place(play, found, pursuer, rungs(play)[rung_of(play, pursuer) + step])
        pursuer.was = was
    if not game.round:
        pass_time(play, play.system.turns.round_seconds)


def _hold(play: Play, found: Chase, only: list[Combatant]) -> None:
    """Whoever won the last round chooses not to change the range."""
    play.say("The winner holds the range.")
    for pursuer in found.pursuers:
        if pursuer.was and (not only or pursuer.id in (who.id for who in only)):
            place(play, found, pursuer, pursuer.was)


def place(play: Play, found: Chase, pursuer: Pursuer, rung: str) -> None:
    pursuer.rung, pursuer.was = rung, None
    here = [who.id for who in fleeing_in(play, found) if who.present] or [found.escaper]
    first, *others = sorted(here, key=lambda id: id != found.escaper)
    play.record(Moved(pursuer.id, first, rung, others, to=_audience(found)))


def _audience(found: Chase) -> Audience:
    return GM if found.secret else TABLE


def _rung_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(slug(each.name), each.notes) for each in ladder(board).rungs))


CHASE = Verb(
    "chase",
    "Start a chase, set a rung, or roll a round",
    chase,
    (
        Param("escaper", Takes.WHO, optional=True, fill="chase"),
        Param("pursuer", Takes.WHO, optional=True),
    ),
    (Option("at", "the rung", _rung_choices),),
    (
        Option("hold", "the last round's winner keeps the range as it was"),
        Option("end", "dismiss the chase"),
    ),
    rolls=True,
    several=True,
    key="c",
    example="chase Ann Thug at=range",
)
VERBS = (CHASE,)
