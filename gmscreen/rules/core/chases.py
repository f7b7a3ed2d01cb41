"""The chase ladder, and moving on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from gmscreen.content.reference import Ladder
from gmscreen.dice.check import Check, Pool, Score, higher
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Audience, Moved
from gmscreen.game.game import CAUGHT, ESCAPED, Chase, Pursuer
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.game.state import State
from gmscreen.rules.core.amounts import thrown
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.mounts import carrier, roller, travelling_with
from gmscreen.rules.core.queue import ask, withdraw
from gmscreen.rules.core.roll_changes import unless_failed
from gmscreen.text import known_as, listing, slug


class Lane(NamedTuple):
    """One pursuer, in one chase."""

    chase: Chase
    pursuer: Pursuer
    who: Combatant
    has_quarry: bool = True  # someone is left to flee

    @property
    def running(self) -> bool:
        return self.pursuer.running and self.who.present and self.has_quarry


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


def rung_at(board: Board, number: int) -> str:
    """Past either end of the ladder, that end."""
    known = rungs(board)
    return known[max(0, min(number, len(known) - 1))]


def _can_flee(who: Combatant) -> bool:
    return who.status in ("up", "fled") and not who.away


def lanes(board: Board, chases: Iterable[Chase] | None = None) -> Iterator[Lane]:
    for chase in board.game.chases if chases is None else chases:
        flees = any(map(_can_flee, fleeing_in(board, chase)))
        yield from (Lane(chase, it, board.game.combatants[it.id], flees) for it in chase.pursuers)


def rung_between(board: Board, one: Combatant, other: Combatant) -> str | None:
    """Everyone aboard shares a rung. None if neither is after the other."""
    pair = {carrier(board, one).id, carrier(board, other).id}
    for chase, pursuer, who, _ in lanes(board):
        after = carrier(board, who).id
        if any(pair == {carrier(board, each).id, after} for each in fleeing_in(board, chase)):
            return rungs(board)[rung_of(board, pursuer)]
    return None


def fleeing_in(board: Board, chase: Chase) -> list[Combatant]:
    return [board.game.combatants[id] for id in chase.escapers]


def on_their_feet(board: Board, chase: Chase) -> list[Combatant]:
    """Of those who flee. The fallen count only if all have fallen."""
    fleeing = fleeing_in(board, chase)
    return list(filter(_can_flee, fleeing)) or fleeing


def fleeing_name(board: Board, chase: Chase) -> str:
    if chase.escapers[1:] and set(chase.escapers) == {who.id for who in board.game.party}:
        return "the party"
    return listing(who.name for who in fleeing_in(board, chase))


def pace(board: Board, who: Combatant) -> int:
    return max(score.total for score in board.system.chase.pool(board, who).scores())


def pacesetter(board: Board, chase: Chase) -> Combatant:
    """The slowest of those who flee, as things stand. Of those in one vehicle, its driver."""
    able = on_their_feet(board, chase)
    if not able[1:]:
        return able[0]
    slowest = min(able, key=lambda who: pace(board, who))
    return next((who for who in able if who is roller(board, slowest)), slowest)


def contest(board: Board, mine: Combatant, theirs: Combatant) -> Callable[[Score, Score], str]:
    """The judge of an opposed roll, with the system's ruling on a tie."""
    tie = board.system.chase.tie(mine, theirs)
    return lambda a, b: tie if a.total == b.total else higher(a, b)


def chase_check(board: Board, quarry: Combatant, lane: Lane, pools: tuple[Pool, Pool]) -> Check:
    """It is judged from the quarry's side, and worded from the pursuer's."""
    who, at, last = lane.who, rung_of(board, lane.pursuer), len(rungs(board)) - 2
    closer = who.agree("catches", "catch") if at == 1 else who.agree("gains", "gain")
    back = who.agree("is lost", "are lost") if at == last else who.agree("drops back", "drop back")
    words = {"failure": closer, "success": back, "draw": who.agree("keeps up", "keep up")}
    judge, title = contest(board, quarry, who), f"{who.name}, after {quarry.name}"
    return unless_failed(Check(title, pools, judge, ("failure",), words))


def shift_rungs(
    play: Play, losing: Sequence[Combatant], gaining: Sequence[Combatant]
) -> dict[int, list[tuple[Lane, str]]]:
    """A mishap costs a rung, and a short cut gains one. What befalls both sides cancels out.

    Those who flee together lose one rung to a command, however many of them slip. Gives the rungs
    that there would have been, for each who lost, if they had not.
    """
    if stumble := play.system.chase.stumble:
        _shift_moves(
            play,
            losing,
            lambda who: max(0, thrown(play, stumble(play, who)).total),
            "{:lose} {:move}.",
        )
        _shift_moves(play, gaining, lambda _: -1, "{:gain} {:move}.")
        return {}
    parties = {who.id: {it.id for it in travelling_with(play, who)} for who in losing}
    lost = {id for ids in parties.values() for id in ids}
    gained = {it.id for who in gaining for it in travelling_with(play, who)}
    otherwise: dict[int, list[tuple[Lane, str]]] = {who.id: [] for who in losing}
    for lane in [each for each in lanes(play) if each.running]:
        chase, pursuer, who, _ = lane
        slips, key = not lost.isdisjoint(chase.escapers), (chase.escapers[0], who.id)
        gains = gained.issuperset(each.id for each in on_their_feet(play, chase))
        is_new = slips and not (chase.escapers[1:] and key in play.slipped)
        play.slipped |= {key} if slips else set()
        number = rung_of(play, pursuer) + gains - is_new + (who.id in lost) - (who.id in gained)
        if gains or is_new or who.id in lost | gained:
            move(play, lane, rung_at(play, number))
        for id, ids in parties.items():
            if step := -1 if who.id in ids else not ids.isdisjoint(chase.escapers):
                otherwise[id].append((lane, rung_at(play, number + step)))
    for who in (who for who in losing if not otherwise[who.id]):
        play.warn("{} is in no chase, so loses no rung.", who)
    return otherwise


class Stumbled(State):
    """On whoever runs, or on what carries them."""

    moves: int = 0  # that come off their next; below 0 after a short cut


def _shift_moves(
    play: Play, people: Sequence[Combatant], cost: Callable[[Combatant], int], text: str
) -> None:
    """Once for all who are aboard."""
    running = [lane for lane in lanes(play) if lane.running]
    chases = {
        carrier(play, who).id: lane.chase
        for lane in running
        for who in (lane.who, *fleeing_in(play, lane.chase))
    }
    for mount in {carrier(play, who).id: carrier(play, who) for who in people}.values():
        if mount.id not in chases:
            play.warn("{} is in no chase, so has no moves to change.", mount)
        elif moves := cost(mount):
            mount.write(Stumbled(moves=mount.read(Stumbled).moves + moves))
            play.remark(audience_of(chases[mount.id]), text, mount, abs(moves))


def move(play: Play, lane: Lane, rung: str, *, is_new: bool = False) -> None:
    """To that rung, which may be the one that they are on."""
    chase, pursuer, who, _ = lane
    before, was_caught = rung_of(play, pursuer), pursuer.rung == CAUGHT
    pursuer.rung, pursuer.was, pursuer.totals, pursuer.spare = rung, None, None, None
    pursuer.gained = None if is_new else before - rung_of(play, pursuer)
    here = [each.id for each in fleeing_in(play, chase) if each.status != "out" and not each.away]
    here = here or [chase.escaper]
    first, *others = sorted(here, key=lambda id: id != chase.escaper)
    play.record(Moved(who.id, first, rung, others, pursuer.gained, to=audience_of(chase)))
    if rung == CAUGHT and not (quarry := play.game.combatants[first]).is_vehicle:
        who.target, quarry.target = quarry.id, who.id
    if rung == CAUGHT or was_caught or any(it.key == CAUGHT for it in play.game.queue):
        offer_fight(play)


class LeftBehind(State):
    """Whoever has this is away only until the fight that a chase led to has ended."""


def rejoin(play: Play) -> None:
    everyone = play.game.combatants.values()
    marked = [who for who in everyone if who.own.pop(LeftBehind.__name__, None) is not None]
    if friends := [who for who in marked if who.away and who.friendly]:
        play.tell("Back: {}.", friends)
    for who in friends:
        who.away = False


def left_out_of_fight(board: Board) -> list[Combatant]:
    """Those who have lost the trail of all their quarry, or shaken off all their pursuers.

    With nobody caught, there is no one place for the fight, and only pursuing foes are left out.
    """
    every = [lane for lane in lanes(board) if lane.who.present]
    has_catch = any(lane.pursuer.rung == CAUGHT for lane in every)
    near, far = set[int](), dict[int, Combatant]()
    for chase, pursuer, who, _ in every:
        runners = [
            it for one in (who, *fleeing_in(board, chase)) for it in travelling_with(board, one)
        ]
        if pursuer.rung != ESCAPED:
            near |= {it.id for it in runners}
        elif has_catch:
            far |= {it.id: it for it in runners if it.status == "up" and not it.away}
        elif not who.friendly:
            far[who.id] = who
    return [who for who in far.values() if who.id not in near]


def offer_fight(play: Play) -> None:
    """While anyone is caught, and no fight is on."""
    withdraw(play, CAUGHT)
    caught = [it for it in lanes(play) if it.who.present and it.pursuer.rung == CAUGHT]
    caught = [it for it in caught if it.who.opposes(play.game.combatants[it.chase.escaper])]
    if play.game.round or not caught:
        return
    by = listing((it.who.name for it in caught if it.chase is caught[0].chase), most=3)
    title = f"{by} caught {fleeing_name(play, caught[0].chase)}: start the fight"
    if lost := left_out_of_fight(play):
        title += f", without {listing((who.name for who in lost), most=3)}"
    call = SavedCall(verb="chase", people={"escaper": [caught[0].who.id]}, flags=["fight"])
    ask(play, Pending(title=title, call=call, key=CAUGHT))
    play.game.queue.sort(key=lambda each: each.key != CAUGHT)


def audience_of(chase: Chase) -> Audience:
    return GM if chase.secret else TABLE
