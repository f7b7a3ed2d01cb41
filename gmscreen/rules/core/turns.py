"""Passing the turn. Everyone has one place a round, wherever their initiative moves to."""

from collections.abc import Sequence

from gmscreen.dice.roller import Throw
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import TABLE, TurnBegan
from gmscreen.rules.core.clocks import tick_clocks
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import count_down, suffer_lasting_damage
from gmscreen.rules.core.harm import release_holds
from gmscreen.text import listing

MOST_WORKED, MOST_LISTED = 8, 12  # initiatives given with their arithmetic, and at all


def roll_initiative(play: Play, people: Sequence[Combatant]) -> None:
    throws: list[tuple[Combatant, Throw]] = []
    try:
        for who in people:
            pool = play.dice.modified(play.system.turns.initiative(play, who))
            throws.append((who, play.dice.throw(pool, who.id)))
            who.initiative = throws[-1][1].total
    finally:  # A preview stops at the first total not yet typed, and shows those that were.
        brief = len(people) > MOST_WORKED
        workings = [
            f"{who.name} {f'on {throw.total}' if brief else throw.working}".removesuffix(" called")
            for who, throw in throws
        ]
        if any(throw.working != "0" for _, throw in throws):  # Some games roll nothing.
            play.say("Initiative: {}.", listing(workings, most=MOST_LISTED))


def lacking_initiative(people: Sequence[Combatant]) -> list[Combatant]:
    return [who for who in people if who.initiative is None and who.takes_turns]


def join_fight(play: Play, newcomers: Sequence[Combatant]) -> None:
    """Newcomers roll at once, and wait for the next round if their place has passed."""
    game = play.game
    if not game.round or (play.previewing and not play.dice.left):  # Let a preview read on.
        return
    roll_initiative(play, lacking_initiative(newcomers))
    places = {who.id: at for at, who in enumerate(play.order())}
    here = places.get(next(iter(game.interrupted), game.turn or 0), 0)
    game.acted += [who.id for who in newcomers if places[who.id] < here]


def begin_turn(play: Play, who: Combatant) -> None:
    play.game.turn, who.waiting = who.id, False
    announce_turn(play, who)
    count_down(play, "start", who)
    play.system.turns.turn_starts(play, who)


def announce_turn(play: Play, who: Combatant) -> None:
    play.record(TurnBegan(who.id, to=TABLE))


def pass_turn(play: Play) -> None:
    """On to whoever was interrupted, or has not had their place, or is first next round."""
    game = play.game
    while game.interrupted:
        who = game.combatants[game.interrupted.pop()]
        if who.takes_turns:
            game.turn = who.id
            announce_turn(play, who)
            return
        count_down(play, "end", who)
    if _next_place(play):
        return
    _end_round(play)
    if not _next_place(play):
        game.turn, game.acted = None, []
        play.tell("Nobody is left to take a turn.")


def pass_empty_turn(play: Play) -> None:
    """If whoever was up has left or gone away."""
    game = play.game
    if game.turn is not None and (game.up is None or game.up.away):
        pass_turn(play)


def leave(play: Play, who: Combatant) -> None:
    """Take a combatant out of the game, and everything that points at it."""
    game = play.game
    play.system.turns.leaves(play, who)
    release_holds(play, who)
    play.departed[who.id] = game.combatants.pop(who.id)
    game.queue = [each for each in game.queue if not (each.call and each.call.names(who.id))]
    if game.round:  # A tag that fingers have learned must not come to mean someone else.
        game.retired_tags.append(who.tag)
    game.acted = [id for id in game.acted if id != who.id]
    game.interrupted = [id for id in game.interrupted if id != who.id]
    for other in game.combatants.values():
        for effect in other.effects:
            if effect.anchor == who.id:
                effect.anchor, effect.edge, effect.fresh = None, "round", False
    for chase in game.chases:
        chase.pursuers = [each for each in chase.pursuers if each.id != who.id]
    game.chases = [chase for chase in game.chases if chase.pursuers and chase.escaper != who.id]


def _next_place(play: Play) -> bool:
    roll_initiative(play, lacking_initiative(list(play.game.combatants.values())))
    acted = set(play.game.acted)
    anchors = {e.anchor for who in play.game.combatants.values() for e in who.effects}
    for who in play.order():
        if who.id in acted:
            continue
        play.game.acted.append(who.id)
        play.game.masks.pop(who.id, None)
        if who.takes_turns:
            begin_turn(play, who)
            return True
        if who.id in anchors:  # An empty place still passes, for effects that are tied to it.
            count_down(play, "start", who)
            count_down(play, "end", who)
    return False


def _end_round(play: Play) -> None:
    play.game.event = ""
    suffer_lasting_damage(play)
    count_down(play, "round")
    tick_clocks(play)
    play.system.turns.round_ends(play)
    play.game.round += 1
    play.game.acted = []
    play.tell("Round {}.", play.game.round)
