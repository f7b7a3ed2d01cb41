"""The course of a fight: next, init, earlier, later, wait, turn, end."""

from dataclasses import replace
from functools import partial

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT
from gmscreen.game.time import is_long
from gmscreen.rules.core.chases import fleeing_name, lanes, rejoin
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.counters import refill
from gmscreen.rules.core.effects import end_idle_spell
from gmscreen.rules.core.harm import effects_changed, update_status
from gmscreen.rules.core.lasting_hazards import leave_behind
from gmscreen.rules.core.queue import withdraw
from gmscreen.rules.core.triggers import fire_for_all
from gmscreen.rules.core.turns import (
    begin_turn,
    end_spotlight,
    end_turn,
    lacking_initiative,
    leave,
    pass_spotlight,
    pass_turn,
    roll_initiative,
)
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb, always
from gmscreen.rules.verbs.common import SELECTED

ALL = Option("all", "stop even at those who have nothing to do")


def make_way(play: Play) -> None:
    """For the next turn: starts the fight, or ends the turn of whoever is up."""
    game, spotlight = play.game, play.system.turns.spotlight
    everyone = list(game.combatants.values())
    if game.up is None and not any(who.takes_turns for who in everyone):
        raise Refusal("Nobody is here to take a turn. Bring someone in with pc, add or mooks.")
    if not game.round:
        game.fights, game.round = game.fights + 1, 1
        withdraw(play, CAUGHT)
        roll_initiative(play, lacking_initiative(everyone))
        play.tell("The action begins." if spotlight else "Round 1.")
        play.new_beat()
        fire_for_all(play, "fight-start")
    elif game.up:
        (end_spotlight if spotlight else end_turn)(play, game.up)


def next_turn(play: Play, call: Call) -> None:
    make_way(play)
    pass_on = pass_spotlight if play.system.turns.spotlight else pass_turn
    pass_on(play, skip=ALL.name not in call.flags)


def init(play: Play, call: Call) -> None:
    roll_initiative(play, call.who())
    play.result(call.who()[0].initiative)
    if not play.entry.facts:
        play.say("Initiative is not rolled in this game.")


def shift(by: int, play: Play, call: Call) -> None:
    """Moves past the neighbouring row, onto the same initiative."""
    game, who, side = play.game, call.one(), "before" if by < 0 else "after"
    if who.initiative is None:
        raise Refusal(f"{who.name} has no initiative yet. Give one with init, or start the fight.")
    order = [each for each in play.order() if each.initiative is not None]
    ridden = {each.mount for each in game.combatants.values() if each.present}
    beyond = order[order.index(who) :: by][1:]
    other = next((each for each in beyond if each.id not in ridden), None)
    if other is None:
        raise Refusal(f"Nobody goes {side} {who.name}.")
    who.initiative = number = other.initiative or 0
    tied = [each.id for each in order if each.initiative == number and each is not who]
    tied.insert(tied.index(other.id) + (by > 0), who.id)
    game.ties[number], play.entry.target = tied, who.id
    ids = [each.id for each in play.order()]
    if (ids.index(who.id) - ids.index(other.id)) * by < 0:
        raise Refusal(f"By the rules in play, {who.name} cannot go {side} {other.name}.")
    play.say("{:go} {} {}, on {}.", who, side, other, number)


def _whoever_is_up(play: Play) -> Combatant:
    if play.game.up is None:
        raise Refusal("Nobody is up. Start the fight with next.")
    return play.game.up


def wait(play: Play, call: Call) -> None:
    who = _whoever_is_up(play)
    who.waiting = True
    play.tell("{:wait}.", who)
    pass_turn(play, skip=ALL.name not in call.flags)


def _first_waiting(board: Board) -> Combatant | None:
    return next((who for who in board.order() if who.waiting), None)


def cut_in(play: Play, call: Call) -> None:
    game, who, interrupted = play.game, call.one(), _whoever_is_up(play)
    if who is interrupted:
        raise Refusal(f"{who.name} {who.agree('is', 'are')} up already.")
    if not who.present:
        raise Refusal(f"{who.name} is {'away' if who.away else 'out'}, so cannot take a turn.")
    resuming = who.id in game.interrupted
    game.interrupted = [*(id for id in game.interrupted if id != who.id), interrupted.id]
    if who.waiting or resuming:  # Their turn has begun already.
        game.turn, who.waiting = who.id, False
        play.tell("{:cut} in.", who)
    else:
        game.acted.append(who.id)
        begin_turn(play, who)


def end_fight(play: Play) -> None:
    game = play.game
    foes = [who for who in game.combatants.values() if who.side == "foe"]
    if not game.round and not foes:
        raise Refusal("There is no fight to end.")
    if game.round and not play.system.turns.spotlight:
        play.tell("The fight ends after {:round}.", game.round)
    else:
        play.tell("The fight ends." if game.round else "The scene ends.")
    fire_for_all(play, "fight-end")
    for heading, fallen in (("Beaten", True), ("Still standing", False)):
        these = [who for who in foes if (who.status != "up") == fallen]
        if seen := [who for who in these if not who.hidden]:
            play.tell("{}: {}.", heading, seen)
        if unseen := [who for who in these if who.hidden]:
            play.say("{}, unseen: {}.", heading, unseen)
    game.clocks, game.event = [clock for clock in game.clocks if not clock.is_spent], ""
    chases = {id(it.chase): it.chase for it in lanes(play) if it.running}.values()
    names = {id(chase): fleeing_name(play, chase) for chase in chases}
    for who in foes:
        leave(play, who)
    for chase in (each for each in chases if all(each is not it for it in game.chases)):
        play.warn("That ends the chase after {}.", names[id(chase)])
    leave_behind(play, endless=not game.round)
    rejoin(play)
    play.system.turns.fight_ends(play)
    for who in game.combatants.values():
        _stand_down(play, who)
    game.queue = [each for each in game.queue if not each.optional]
    game.round, game.turn, game.joined_in, game.ties = 0, None, [], {}
    game.acted, game.interrupted, game.retired_tags, game.numbered = [], [], [], {}


def _stand_down(play: Play, who: Combatant) -> None:
    size = play.system.turns.round_seconds
    timed = [effect for effect in who.effects if effect.edge and not is_long(effect.rounds, size)]
    who.effects = [effect for effect in who.effects if effect not in timed]
    for effect in who.effects:
        effect.fresh = False
    who.effects = [each for each in who.effects if not each.part_of or who.effect(each.part_of)]
    refill(who, "fight")
    who.initiative, who.waiting, who.target = None, False, None
    who.last_blow = who.last_blow if who.status == "dying" else None
    who.engaging, who.occasions = None, []
    effects_changed(play, who)
    for effect in timed:
        end_idle_spell(play, effect)
    if any(effect.out for effect in timed):
        update_status(play, who)
    if who.status == "dying":
        play.warn("{} is still dying.", who)


VERBS = (
    Verb(
        "next",
        "Start the fight, or pass the turn",
        next_turn,
        flags=(ALL,),
        rolls=True,
        key="n",
        instant=True,
    ),
    Verb(
        "init",
        "Set or roll initiative; the key walks the party",
        init,
        (Param("who", Takes.WHO, fill="party"),),
        rolls=True,
        several=True,
        key="i",
        quiet=always,
        example="init party 7 5 9",
    ),
    Verb(
        "earlier", "Move a row up the order", partial(shift, -1), (SELECTED,), key="<", instant=True
    ),
    Verb(
        "later", "Move a row down the order", partial(shift, 1), (SELECTED,), key=">", instant=True
    ),
    Verb(
        "wait",
        "Pass the turn, and act later",
        wait,
        flags=(ALL,),
        key="w",
        instant=True,
    ),
    Verb(
        "turn",
        "Let someone cut in; next then returns",
        cut_in,
        (replace(SELECTED, prefer=_first_waiting),),
        key="W",
    ),
    Verb(
        "end",
        "End the fight, with a summary and awards",
        lambda play, _: end_fight(play),
        rolls=True,
        key="ctrl+x",
    ),
)
