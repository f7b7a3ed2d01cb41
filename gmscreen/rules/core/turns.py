"""Passing the turn. Everyone has one place a round, wherever their initiative moves to."""

from collections.abc import Sequence
from functools import partial

from gmscreen.dice.roller import Throw
from gmscreen.game.combatant import Combatant
from gmscreen.game.engagement import disengage
from gmscreen.game.facts import GM, TABLE, TurnBegan
from gmscreen.game.names import kind_name
from gmscreen.rules.core.contract import REROLL, REVEAL, Play
from gmscreen.rules.core.counters import recharge, refill
from gmscreen.rules.core.effects import count_down
from gmscreen.rules.core.harm import release_holds
from gmscreen.rules.core.idle import disabling, is_idle, longest_waiting
from gmscreen.rules.core.offers import offer_lair_actions, offer_legendary_actions
from gmscreen.rules.core.requests import AttackRequest
from gmscreen.rules.core.roll_changes import follow_rolls
from gmscreen.rules.core.spotlight import HAS_SPOTLIGHT, end_own_round, go_to_the_back
from gmscreen.rules.core.time import round_passes
from gmscreen.rules.core.triggers import fire, fire_for_all
from gmscreen.text import listing

MOST_LISTED = 12  # initiatives
IN_SIGHT = "Now in sight: {}."


def roll_initiative(play: Play, people: Sequence[Combatant]) -> None:
    if play.system.turns.deal(play, people):
        return
    throws: list[tuple[Combatant, Throw]] = []
    try:
        for who in people:
            pool = play.dice.modified(play.system.turns.initiative(play, who))
            throws.append((who, play.dice.throw(pool, who.id)))
            who.initiative = throws[-1][1].total
    finally:  # A preview stops at the first total not yet typed, and shows those that were.
        play.for_the_log(partial(_say_thrown, play, throws))
    follow_rolls(play)


def _say_thrown(play: Play, throws: Sequence[tuple[Combatant, Throw]]) -> None:
    """A ridden mount's is left out."""
    ridden = {who.mount for who in play.game.combatants.values()} if throws[1:] else ()
    say_initiative(play, [(who.name, it) for who, it in throws if who.id not in ridden])


def say_initiative(play: Play, throws: Sequence[tuple[str, Throw]]) -> None:
    """The totals, by name, with their arithmetic folded."""
    if any(throw.working not in ("", "0") for _, throw in throws):  # Some games roll nothing.
        totals = (f"{name}{' on' if name[-1].isdigit() else ''} {it.total}" for name, it in throws)
        play.say("Initiative: {}.", listing(totals, most=MOST_LISTED))
    if sums := [f"{name} {it.working}" for name, it in throws if "[" in it.working]:
        play.remark(GM, "{}.", listing(sums, most=MOST_LISTED), tone="folded")


def lacking_initiative(people: Sequence[Combatant]) -> list[Combatant]:
    return [who for who in people if who.initiative is None and who.takes_turns]


def join_fight(play: Play, newcomers: Sequence[Combatant]) -> None:
    """Newcomers roll at once, and wait for the next round if their place has passed."""
    game = play.game
    if not game.round or (
        play.dice.has_nothing_to_throw and not play.dice.left
    ):  # Let a preview read on.
        return
    roll_initiative(play, lacking_initiative(newcomers))
    if play.system.turns.spotlight:
        return
    places = {who.id: at for at, who in enumerate(play.order())}
    here = places.get(next(iter(game.interrupted), game.turn or 0), 0)
    game.acted += [who.id for who in newcomers if places[who.id] < here]


def note_attackers(play: Play, requests: Sequence[AttackRequest]) -> None:
    """Those who attack with whoever is up, or in the turn of their own kind, have had their turn.

    The hidden may show.
    """
    game, up = play.game, play.game.up
    attackers = [each.who for each in requests]
    if up:
        together, kind = any(who is up for who in attackers), kind_name(up.name)
        joining = {
            who.id
            for who, weapon in ((each.who, each.weapon) for each in requests)
            if who is not up
            and who.camp == up.camp
            and weapon.timing == "action"
            and not weapon.legendary_cost
            and (together or kind_name(who.name) == kind)
        }
        game.joined_in = sorted({*game.joined_in, *joining})
    if play.house_rule(REVEAL) and not play.secret:
        reveal(play, list({who.id: who for who in attackers if who.hidden}.values()))


def reveal(play: Play, people: Sequence[Combatant]) -> None:
    unseen = [who for who in people if who.hidden]
    for who in unseen:
        who.hidden = False
    if people:
        play.tell(IN_SIGHT, unseen or people)


def begin_turn(play: Play, who: Combatant, *, announce: bool = True) -> None:
    play.game.turn, play.game.once, who.waiting = who.id, [], False
    if announce:
        announce_turn(play, who)
    count_down(play, "start", who)
    if spent := bool(who.spent):
        refill(who, "turn")
    fire(play, "turn-start", who)
    if spent:
        recharge(play, who)
    offer_lair_actions(play, who)
    if (effects := disabling(play, who)) and not play.system.turns.must_roll(play, who):
        play.warn("{0:is} {1}, and {2} this turn.", who, effects[0], who.agree("loses", "lose"))
    play.system.turns.turn_starts(play, who)


def end_turn(play: Play, who: Combatant) -> None:
    play.new_beat()
    fire(play, "turn-end", who)
    count_down(play, "end", who)
    offer_legendary_actions(play, who)


def announce_turn(play: Play, who: Combatant) -> None:
    if play.system.turns.spotlight:
        play.tell(HAS_SPOTLIGHT, who)
    else:
        play.record(TurnBegan(who.id, to=TABLE))


def end_spotlight(play: Play, who: Combatant) -> None:
    end_turn(play, who)
    end_own_round(play, who)


def give_spotlight(play: Play, who: Combatant, *, announce: bool = True) -> None:
    game = play.game
    game.joined_in = [id for id in game.joined_in if id != who.id]
    go_to_the_back(play, who)
    begin_turn(play, who, announce=announce)


def pass_spotlight(play: Play, *, skip: bool = True) -> None:
    """To whoever has waited longest. With `skip`, it does not stop at those with nothing to do."""
    game, order = play.game, play.order()
    waiting = longest_waiting(game, order)
    skip = skip and any(who.takes_turns and not _is_done(play, who) for who in waiting)
    for who in (who for who in waiting if who.id in game.combatants):
        go_to_the_back(play, who)
        if not who.takes_turns:
            _pass_empty_place(play, who, order)
        stops = who.takes_turns and _stops_at(play, who, skip=skip)
        game.joined_in = [id for id in game.joined_in if id != who.id]
        if stops:
            return
        end_own_round(play, who)
    game.turn = None
    play.tell("Nobody is left to take a turn.")


def pass_turn(play: Play, *, skip: bool = True) -> None:
    """On to whoever was interrupted, or has not had their place, or is first next round.

    A forecast goes by this even in a game with a spotlight.
    With `skip`, the turns of those who have nothing to do start and end without a stop.
    """
    game, skipping = play.game, skip and _anyone_busy(play)
    while game.interrupted:
        who = game.combatants[game.interrupted.pop()]
        if who.takes_turns and not (skipping and _is_done(play, who)):
            game.turn = who.id
            announce_turn(play, who)
            return
        end_turn(play, who)
    if _next_place(play, skip=skipping):
        return
    _end_round(play)
    if not _next_place(play, skip=skip and _anyone_busy(play)):
        game.turn, game.acted = None, []
        play.tell("Nobody is left to take a turn.")


def _anyone_busy(play: Play) -> bool:
    """If not, every turn is a stop, so that one key cannot run whole rounds away."""
    return any(who.takes_turns and not is_idle(play, who) for who in play.game.combatants.values())


def _is_done(play: Play, who: Combatant) -> bool:
    return who.id in play.game.joined_in or is_idle(play, who)


def pass_empty_turn(play: Play) -> None:
    """If whoever was up has left or gone away."""
    game = play.game
    if game.turn is not None and (game.up is None or game.up.away):
        (pass_spotlight if play.system.turns.spotlight else pass_turn)(play)


def leave(play: Play, who: Combatant) -> None:
    """Take a combatant out of the game, and everything that points at it."""
    game = play.game
    play.system.turns.leaves(play, who)
    release_holds(play, who)
    disengage(game, who)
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
        chase.fleeing = [id for id in chase.fleeing if id != who.id]
        if chase.escaper == who.id and chase.fleeing:
            chase.escaper = chase.fleeing[0]
    game.chases = [chase for chase in game.chases if chase.pursuers and chase.escaper != who.id]


def _next_place(play: Play, *, skip: bool) -> bool:
    game, order = play.game, play.order()
    if order and order[-1].initiative is None and (lacking := lacking_initiative(order)):
        roll_initiative(play, lacking)
        order = play.order()
    acted = set(game.acted)
    for who in order:
        if (id := who.id) in acted:
            continue
        game.acted.append(id)
        game.masks.pop(id, None)
        if not who.takes_turns:
            _pass_empty_place(play, who, order)
        elif _stops_at(play, who, skip=skip):
            return True
    return False


def _pass_empty_place(play: Play, who: Combatant, everyone: Sequence[Combatant]) -> None:
    """It still passes, for effects that are tied to it."""
    if any(effect.anchor == who.id for each in everyone for effect in each.effects):
        count_down(play, "start", who)
        count_down(play, "end", who)


def _stops_at(play: Play, who: Combatant, *, skip: bool) -> bool:
    quiet = skip and _is_done(play, who)
    begin_turn(play, who, announce=not quiet)
    if quiet and _is_done(play, who):
        end_turn(play, who)
        return False
    if quiet:  # What held them ended as their turn began.
        announce_turn(play, who)
    return True


def _end_round(play: Play) -> None:
    play.game.event = ""
    everyone = play.game.combatants.values()
    older = {id(effect): effect for who in everyone for effect in who.effects}
    for who in (who for who in everyone if who.spent):
        refill(who, "round")
    fire_for_all(play, "round-end")
    for effect in (effect for who in everyone for effect in who.effects):
        effect.fresh = effect.fresh or (effect.edge == "round" and id(effect) not in older)
    count_down(play, "round")
    round_passes(play)
    play.system.turns.round_ends(play)
    play.game.round += 1
    play.game.acted, play.game.joined_in = [], []
    play.tell("Round {}.", play.game.round)
    if play.house_rule(REROLL):
        play.game.ties = {}
        for who in play.game.combatants.values():
            who.initiative = None
