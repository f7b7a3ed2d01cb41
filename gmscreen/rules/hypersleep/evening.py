"""The evening from end to end: the deal, the timer, Simuloids and the scores."""

import math

from gmscreen.errors import Refusal
from gmscreen.game.combatant import GONE, Combatant, Track
from gmscreen.game.facts import GM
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
from gmscreen.text import counted, listing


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


def scores(play: Play, _: Call | None = None) -> None:
    players = [who for who in play.game.party if not who.is_group]
    players.sort(key=lambda who: (bool(barred(who)), -score(who)))
    able = [who for who in players if not barred(who)]
    best = score(able[0]) if able else None
    winners = [who.name for who in able if score(who) == best]
    win = "share the win" if winners[1:] else "wins"
    verdict = f"{listing(winners)} {win} with {best}." if able else "Nobody wins."
    play.result(best)
    lines = [verdict, *map(_score_line, players)]
    play.game.event = " ".join(lines)
    for line in lines:
        play.remark(GM, "{}", line, tone="listed")
    if len(winners) > 1 or len(able) < len(players):
        play.ruling("ties share, and the dead, the mad and Simuloids cannot win.")
    play.say("To show the players: handout last.")


def _score_line(who: Combatant) -> str:
    name = f"{who.name} ({role})" if (role := who.labels.get("role")) else who.name
    own = sum(track.now for track in who.tracks.values())
    bonus = f", with {score(who) - own} as the stowaway" if score(who) > own else ""
    return f"{name}: {barred(who) or score(who)}{bonus}."


def game_ends(play: Play) -> None:
    refresh(play)
    scores(play)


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
    Verb("scores", "The scores, and who wins", scores, aliases=("score", "winner")),
    Verb(
        "timer",
        "Time the evening in minutes; +10 adds ten",
        timer,
        (Param("minutes", Takes.AMOUNT, optional=True), Param("by", Takes.SIGNED, optional=True)),
        flags=(Option("off", "stop it"),),
        example="timer 90",
    ),
)
