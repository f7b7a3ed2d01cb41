"""Starting a chase, splitting and joining it, and rolling its rounds."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM
from gmscreen.game.game import ESCAPED, MOST_COMBATANTS, Chase, Pursuer
from gmscreen.rules.core.chase_rounds import run_round, set_pace
from gmscreen.rules.core.chases import (
    Lane,
    LeftBehind,
    audience_of,
    fleeing_in,
    ladder,
    lanes,
    left_out_of_fight,
    move,
    offer_fight,
    on_their_feet,
    rung_of,
    rungs,
)
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.courses import look_ahead, spare_the_obstacle
from gmscreen.rules.core.mounts import carrier, travelling_with
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, pick, starting
from gmscreen.text import listing, slug

# Given all who roll, in their order. It returns any pools that replace the usual ones, by id.
BeforeRound = Callable[[Play, Call, list[Combatant]], dict[int, Pool]]


def chase(play: Play, call: Call, before_round: BeforeRound = lambda *_: {}) -> list[Chase]:
    """Gives the chases whose round it has rolled."""
    acts = [name for name in _ACTS if name in call.flags]
    if acts[1:]:
        raise Refusal(f"A chase does one thing at a time: {listing(acts, 'or')}.")
    if "hold" in call.flags and play.system.chase.by_moves:
        raise Refusal("Each runner has their own moves, so nobody wins a round. Set a rung: at=.")
    chases, is_round = None, False
    if acts:
        _ACTS[acts[0]](play, call)
    elif call.who("pursuer") and "hold" not in call.flags:
        chases = _start(play, call)
    elif "at" in call.fields:
        named = _named_pursuers(play, call)
        for lane in lanes(play, named_chases(play, call)):
            if not named or lane.who.id in named:
                move(play, lane, _rung(play, call))
    else:
        chases = named_chases(play, call)
        is_round = "hold" not in call.flags or not any(it.pursuer.was for it in lanes(play, chases))
    play.game.chases = [each for each in play.game.chases if each.pursuers]
    had_dice = play.dice.left.has_dice
    play.system.chase.muster(play)
    is_typed = call.given and acts != ["fight"] and had_dice == play.dice.left.has_dice
    rolled = chases or named_chases(play, call) if is_round or is_typed else []
    if rolled:
        run_round(play, rolled, partial(before_round, play, call))
    if "hold" in call.flags:
        _hold(play, chases or [], call.who("pursuer"))
    offer_fight(play)
    look_ahead(play)
    return [] if "hold" in call.flags else rolled


def named_chases(board: Board, call: Call) -> list[Chase]:
    """Those that the named flee in, or else pursue in. With nobody named, all."""
    ids = {it.id for who in call.who("escaper") for it in travelling_with(board, who)}
    chases = board.game.chases
    found = [each for each in chases if not ids or ids.intersection(each.escapers)]
    found = found or [each for each in chases if ids & {pursuer.id for pursuer in each.pursuers}]
    if not found:
        raise Refusal("There is no such chase yet. To start one, name who flees, then who follows.")
    return found


def _named_pursuers(board: Board, call: Call) -> set[int]:
    """In the second place, or in the first if none of those flees."""
    first = {it.id for who in call.who("escaper") for it in travelling_with(board, who)}
    if any(first.intersection(each.escapers) for each in board.game.chases):
        return {it.id for who in call.who("pursuer") for it in travelling_with(board, who)}
    return first


def _rung(board: Board, call: Call, usual: str = "") -> str:
    return pick(call.fields.get("at") or usual or slug(ladder(board).start), rungs(board), "rung")


def _start(play: Play, call: Call) -> list[Chase]:
    """Nobody flees in two chases: naming anyone who flees already means theirs."""
    game, named = play.game, [who.id for who in call.who("escaper")]
    found = [each for each in game.chases if set(named) & set(each.escapers)]
    if is_new := not found:
        found = [Chase(escaper=named[0], pursuers=[], secret=play.secret)]
        game.chases += found
    taken = {id for each in game.chases for id in each.escapers}
    joining = [id for id in named if id not in taken]
    found[0].fleeing = [*found[0].escapers, *joining]
    is_split = play.system.chase.by_moves and len(found[0].escapers) > 1 and bool(joining or is_new)
    if not is_split:
        set_pace(play, found[0], always=bool(joining))
    for each in found:
        _pursue(play, each, call.who("pursuer"), _rung(play, call))
    return _split(play, found[0]) if is_split else found[:1]


def _pursue(play: Play, chase: Chase, people: Sequence[Combatant], rung: str) -> None:
    own = {lane.who.id: lane for lane in lanes(play, [chase])}
    after = (*people, *(lane.who for lane in own.values()))
    if both := [who for who in after if who.id in chase.escapers]:
        raise Refusal(f"{both[0].name} cannot both flee and pursue.")
    for who in people:
        if not (lane := own.get(who.id)):
            lane = Lane(chase, Pursuer(id=who.id, rung=rung), who)
            chase.pursuers.append(lane.pursuer)
        move(play, lane, rung, is_new=who.id not in own)


def _join(play: Play, call: Call) -> None:
    if not (people := [*call.who("escaper"), *call.who("pursuer")]):
        raise Refusal("Who joins the pursuit? Such as: chase Zombie join.")
    chases = [it for it in play.game.chases if any(lane.running for lane in lanes(play, [it]))]
    if not chases:
        play.warn("No chase is on for {} to join.", people)
    for each in [it for it in chases if it.on_course] or chases:
        _pursue(play, each, people, _rung(play, call))


def _alone(play: Play, call: Call) -> None:
    """They leave the others and the course, and those pursuers go after them instead."""
    game, leaving = play.game, call.who("escaper")
    ids = [who.id for who in leaving]
    old = next((each for each in game.chases if set(ids) <= set(each.escapers)), None)
    if not (ids and old):
        raise Refusal("Name who peels off from one chase, and then any who follow them.")
    if not (staying := [who for who in fleeing_in(play, old) if who.id not in ids]):
        raise Refusal(f"Nobody else flees with {listing(who.name for who in leaving)}.")
    to = audience_of(old)
    for who in leaving:
        if who.mount in {carrier(play, each).id for each in staying}:
            play.remark(to, "{:jump} from {}.", who, carrier(play, who))
            who.mount = None
    play.remark(to, "{:peel} off.", leaving)
    old.fleeing = [who.id for who in staying]
    old.escaper = old.escaper if old.escaper in old.fleeing else old.fleeing[0]
    new = Chase(escaper=ids[0], fleeing=ids, pursuers=[], secret=old.secret, on_course=False)
    new.rounds, was = old.rounds, {each.id: each.rung for each in old.pursuers}
    game.chases.insert(game.chases.index(old) + 1, new)
    for who in call.who("pursuer"):
        old.pursuers = [each for each in old.pursuers if each.id != who.id]
        _pursue(play, new, [who], _rung(play, call, was.get(who.id, "")))
    spare_the_obstacle(play, [*leaving, *call.who("pursuer")])
    for each in (old, new):
        set_pace(play, each)
        if not each.pursuers:
            play.remark(to, "Nobody is after {} now.", fleeing_in(play, each))


def _apart(play: Play, call: Call) -> None:
    """A chase for each who flees. Those who share a mount or a vehicle stay together."""
    if call.who("pursuer") and _start(play, call)[1:]:
        return
    for old in named_chases(play, call):
        text = "Each for themselves: {}." if _split(play, old)[1:] else "{} cannot split up."
        play.remark(audience_of(old), text, on_their_feet(play, old))


def _split(play: Play, old: Chase) -> list[Chase]:
    parties: dict[int, list[int]] = {}
    for who in on_their_feet(play, old):
        parties.setdefault(carrier(play, who).id, []).append(who.id)
    if len(parties) * len(old.pursuers) > MOST_COMBATANTS:
        raise Refusal(f"That is more than the limit of {MOST_COMBATANTS:,} lanes.")
    own = ({"escaper": ids[0], "fleeing": ids} for ids in parties.values())
    at, new = play.game.chases.index(old), [old.model_copy(update=it, deep=True) for it in own]
    play.game.chases[at : at + 1] = new
    return new


def _together(play: Play, call: Call) -> None:
    """Each pursuer is as near to them all as to the nearest."""
    chases = named_chases(play, call)
    if not call.who("escaper"):  # Whoever has got away stays away.
        chases = [it for it in chases if any(each.rung != ESCAPED for each in it.pursuers)]
    if not chases[1:]:
        raise Refusal("Name runners from two chases, or none for all: chase Ann,Bo together.")
    first, *others = chases
    nearest = sorted(lanes(play, chases), key=lambda lane: -rung_of(play, lane.pursuer))
    pursuers = {lane.who.id: lane.pursuer for lane in (*lanes(play, chases), *nearest)}
    first.fleeing = [id for each in chases for id in each.escapers]
    first.pursuers, first.secret = list(pursuers.values()), any(it.secret for it in chases)
    first.on_course = any(each.on_course for each in chases)
    _pursue(play, first, [], "")  # Refuses anyone who is on both sides.
    for each in others:
        each.pursuers = []
    play.remark(audience_of(first), "{:run} together again.", fleeing_in(play, first))
    set_pace(play, first, always=True)


def _end(play: Play, call: Call) -> None:
    """With pursuers named, only they give up."""
    named = _named_pursuers(play, call)
    for each in named_chases(play, call):
        going = [lane.who for lane in lanes(play, [each]) if not named or lane.who.id in named]
        each.pursuers = [it for it in each.pursuers if named and it.id not in named]
        to = audience_of(each) if any(not who.hidden for who in going) else GM
        if not going:
            play.warn("{:is} not after {}.", call.who("pursuer"), fleeing_in(play, each))
        elif each.pursuers:
            play.remark(to, "{:give} up the chase.", going)
        else:
            play.remark(to, "The chase after {} is over.", fleeing_in(play, each))


def _fight(play: Play, _: Call) -> None:
    if play.game.round:
        raise Refusal("The fight has begun already.")
    if lost := left_out_of_fight(play):
        play.say("Away, far from the fight: {}.", lost)
    for who in lost:
        who.away = True
        who.write(LeftBehind())
    play.commands.run_line("next")


def _hold(play: Play, chases: list[Chase], only: list[Combatant]) -> None:
    """Whoever won the last round chooses not to change the range."""
    play.say("The winner holds the range.")
    for lane in lanes(play, chases):
        if lane.pursuer.was and (not only or any(who is lane.who for who in only)):
            lane.pursuer.rung = lane.pursuer.was
            move(play, lane, lane.pursuer.was)


def _rung_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(slug(each.name), each.notes) for each in ladder(board).rungs))


_ACTS: dict[str, Callable[[Play, Call], None]] = {
    "alone": _alone,
    "apart": _apart,
    "together": _together,
    "join": _join,
    "fight": _fight,
    "end": _end,
}
CHASE = Verb(
    "chase",
    "Start a chase or set a rung; with nobody named, roll a round of every chase",
    chase,
    (Param("escaper", Takes.WHO, optional=True), Param("pursuer", Takes.WHO, optional=True)),
    (Option("at", "the rung", _rung_choices),),
    (
        Option("hold", "the last round's winner keeps the range as it was"),
        Option("alone", "they peel off, and any pursuers named follow them"),
        Option("apart", "each who flees has their own gap"),
        Option("together", "they run as one again"),
        Option("join", "those named join the pursuit"),
        Option("fight", "start the fight, without any who got away or lost the trail"),
        Option("end", "dismiss the chase, or only the pursuers named"),
    ),
    rolls=True,
    several=True,
    key="c",
    example="chase Ann Thug at=range",
)
VERBS = (CHASE,)
