"""The evening from end to end: the deal, the timer, Simuloids and the scores."""

import math
from collections.abc import Callable, Iterable

from gmscreen.errors import Refusal
from gmscreen.game.combatant import GONE, Combatant, Track
from gmscreen.game.facts import GM, StatusChanged
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import update_status
from gmscreen.rules.core.turns import join_fight
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb, always
from gmscreen.rules.hypersleep import sheet
from gmscreen.rules.hypersleep.actions import quiet_verb
from gmscreen.rules.hypersleep.content import TRACKS, Role, numbers
from gmscreen.rules.hypersleep.dots import leave_everything
from gmscreen.rules.hypersleep.sheet import Crewmate
from gmscreen.rules.hypersleep.ship import Ship, changing, conditions, find_room
from gmscreen.rules.hypersleep.turns import refresh
from gmscreen.rules.verbs.common import ANY_SELECTED
from gmscreen.rules.verbs.fight import end_fight
from gmscreen.rules.views.public import Ending, Placing
from gmscreen.text import counted, listing


class Outcome(State):
    ending: Ending | None = None  # that the players see
    alive: list[int] = []  # when it came


def deal(play: Play, call: Call) -> None:
    players = call.who() or [who for who in play.game.party if "role" not in who.labels]
    if not players:
        raise Refusal("Nobody needs a role. Make players with pc, or name some to deal again.")
    others = (who for who in play.game.combatants.values() if who not in players)
    taken = {who.labels.get("role") for who in others}
    free = {r.id: r for r in play.content[Role].all() if r.dealt and r.name not in taken}
    if len(free) < len(players):
        left = counted(len(free), "role")
        raise Refusal(f"There are {left} for {len(players)} players. Name who is dealt one.")
    play.game.write(Outcome())
    certain = sorted((role.first, id) for id, role in free.items() if role.first is not None)
    hand = [id for _, id in certain[: len(players)]]
    while len(hand) < len(players):
        hand.append(play.dice.pick([id for id in free if id not in hand], "Another role"))
    for who in players:
        hand.remove(id := play.dice.pick(hand, f"{who.name}'s role"))
        sheet.cast_as(who, role := free[id])
        play.remark(GM, "{} is {}; tell them only: {}.", who, role, role.looks, tone="listed")
        play.confide([who], "{:is} {}.", who, role.looks.partition(". ")[0])


def remember(play: Play, call: Call) -> None:
    for who in call.who():
        if not (role := who.labels.get("role")):
            raise Refusal(f"{who.name} has no role to remember. Deal one first.")
        who.change(Crewmate, remembers=True)
        play.say("{} remembers being {}.", who, role)
        expert = who.labels.get("expert") or "nothing much"
        play.confide([who], "It comes back: {:is} {}, and good at {}.", who, role, expert)


def discover(play: Play, call: Call) -> None:
    for who in call.who():
        if not (bonus := who.read(Crewmate).bonus):
            raise Refusal(f"{who.name} is not the stowaway.")
        who.change(Crewmate, discovered=True)
        play.say("{} is discovered, and loses the bonus of {}.", who, bonus)


def simuloid(play: Play, call: Call) -> None:
    who, figures = call.one(), numbers(play)
    if who.is_group:
        raise Refusal(f"{who.name} are a group. The printer makes one body at a time.")
    if who.status != "out":
        play.warn("{} was not dead.", who)
    leave_everything(play, who)  # The transponder too stays on the old body.
    room = find_room(play, figures.printer)
    who.change(Crewmate, simuloid=True, spent=[])
    who.place, who.effects, who.last_blow = room.name, [], None
    who.tracks |= {name: Track(now=most, most=most) for name, most in figures.simuloid.items()}
    state = conditions(play, room)
    play.say("{} is printed as a Simuloid in {}{}.", who, room, f" ({state})" if state else "")
    play.confide([who], "{:wake} in a printed body.", who)
    update_status(play, who)
    if who.initiative is None:
        join_fight(play, [who])


def barred(who: Combatant) -> str | None:
    """Why somebody cannot win."""
    if who.status in GONE:
        return sheet.fate(who) or who.status
    return "Simuloid" if who.read(Crewmate).simuloid else None


def score(who: Combatant) -> int:
    mate = who.read(Crewmate)
    bonus = 0 if mate.discovered or barred(who) else mate.bonus
    return sum(who.tracks[name].now for name in TRACKS if name in who.tracks) + bonus


def _standings(players: Iterable[Combatant], name: Callable[[Combatant], str]) -> Ending:
    ranked = sorted(players, key=lambda who: (bool(barred(who)), -score(who)))
    best = score(ranked[0]) if ranked else None
    rows = []
    for who in ranked:
        why, bonus = barred(who), score(who) - sum(track.now for track in who.tracks.values())
        rows.append(
            Placing(
                name=name(who),
                colour=sheet.colour_of(who),
                role=who.labels.get("role", ""),
                score=None if why else score(who),
                note=why or (f"with {bonus} as the stowaway" if bonus > 0 else ""),
                won=not why and score(who) == best,
            )
        )
    winners = [row.name for row in rows if row.won]
    win = "share the win" if winners[1:] else "wins"
    verdict = f"{listing(winners)} {win} with {best}." if winners else "Nobody wins."
    return Ending(verdict=verdict, scores=rows)


def _players(board: Board) -> list[Combatant]:
    return [who for who in board.game.party if not who.is_group]


def _tell_scores(play: Play) -> None:
    found = _standings(_players(play), lambda who: who.name)
    rows = found.scores
    play.result(rows[0].score if rows else None)
    lines = [found.verdict, *map(_score_line, rows)]
    play.game.event = " ".join(lines)
    for line in lines:
        play.remark(GM, "{}", line, tone="listed")
    if sum(row.won for row in rows) > 1 or any(row.score is None for row in rows):
        play.ruling("ties share, and the dead, the mad and Simuloids cannot win.")


def _score_line(row: Placing) -> str:
    name = f"{row.name} ({row.role})" if row.role else row.name
    said = [row.note] if row.score is None else [str(row.score), row.note]
    return f"{name}: {', '.join(filter(None, said))}."


def scores(play: Play, call: Call) -> None:
    if "show" in call.flags and play.game.round:
        end_fight(play)
    else:
        _conclude(play, show="show" in call.flags)


def game_ends(play: Play) -> None:
    refresh(play)
    _conclude(play, show=bool(play.game.round))


def _conclude(play: Play, *, show: bool) -> None:
    _tell_scores(play)
    if show and not play.secret:
        _show_ending(play)
    else:
        play.say("To end the game and show the players: scores show.")


def _show_ending(play: Play) -> None:
    """It is kept as it stands now, so that a later deal gives nothing away."""
    players = _players(play)
    shown = _standings((who for who in players if not who.hidden), lambda who: who.public_name)
    play.game.write(Outcome(ending=shown, alive=[who.id for who in players if who.present]))
    play.say("The players see the ending, with their roles and scores.")


def settle(play: Play) -> None:
    """The game ends as its last player falls, and goes on with a new round or a new life."""
    alive = {who.id for who in _players(play) if who.present}
    outcome = play.game.read(Outcome)
    if outcome.ending:
        if (alive and play.game.round) or alive - set(outcome.alive):
            play.game.write(Outcome())
    elif not alive and not play.entry.secret:
        changed = {fact.who for fact in play.entry.facts if isinstance(fact, StatusChanged)}
        if any(who.id in changed for who in _players(play)):
            _show_ending(play)


def ending(board: Board) -> Ending | None:
    return board.game.read(Outcome).ending


def timer(play: Play, call: Call) -> None:
    with changing(play) as ship:
        if "off" in call.flags:
            ship.ends_at = None
        elif call.word("minutes"):
            ship.ends_at = play.now + 60 * call.number("minutes", least=1)
        elif call.word("by") and ship.ends_at is not None:
            ship.ends_at = max(ship.ends_at, play.now) + 60 * call.number("by")
        else:
            raise Refusal("For how many minutes? Such as: timer 90.")
    play.say("Timer: {}.", time_left(play) or "off")


def time_left(board: Board) -> str | None:
    if (ends_at := board.game.read(Ship).ends_at) is None:
        return None
    minutes = math.ceil(round(ends_at - board.now) / 60)
    return f"{minutes // 60}h{minutes % 60:02} left" if minutes > 0 else "time for the marines"


_WHO = (Param("who", Takes.WHO, optional=True),)
VERBS = (
    quiet_verb(
        "deal", "Deal secret roles to the players who have none", deal, params=_WHO, key="J"
    ),
    Verb(
        "remember",
        "Tell a player their role and what they are good at",
        remember,
        (ANY_SELECTED,),
        quiet=always,
        example="remember Ann",
    ),
    Verb("discover", "The stowaway is found out", discover, (ANY_SELECTED,)),
    Verb("simuloid", "Print a new body for a dead player", simuloid, (ANY_SELECTED,)),
    Verb(
        "scores",
        "The scores, and who wins",
        scores,
        flags=(Option("show", "end the game, and show the players their roles and scores"),),
        aliases=("score", "winner"),
    ),
    Verb(
        "timer",
        "Time the evening in minutes; +10 adds ten",
        timer,
        (Param("minutes", Takes.AMOUNT, optional=True), Param("by", Takes.SIGNED, optional=True)),
        flags=(Option("off", "stop it"),),
        example="timer 90",
    ),
)
