"""Starting a chase, and rolling its rounds."""

from collections.abc import Callable, Iterable

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM
from gmscreen.game.game import Chase, Pursuer
from gmscreen.rules.core.chases import (
    audience_of,
    chase_check,
    fleeing_in,
    ladder,
    pacesetter,
    place,
    rung_of,
    rungs,
)
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import Attempt
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.time import pass_time
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, pick, starting
from gmscreen.text import slug

_STEPS = {"success": 1, "draw": 0, "failure": -1}
# Given all who roll, the escaper first. It returns any pools that replace the usual ones, by id.
BeforeRound = Callable[[Play, Call, list[Combatant]], dict[int, Pool]]


def chase(play: Play, call: Call, before_round: BeforeRound = lambda *_: {}) -> None:
    if call.who("pursuer") and not {"hold", "end"} & set(call.flags):
        _start(play, call)
        if not call.given:
            return
    found = chosen_chase(play, call)
    if "end" in call.flags:
        play.game.chases.remove(found)
        seen = any(not play.game.combatants[each.id].hidden for each in found.pursuers)
        to = audience_of(found) if seen else GM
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
