"""The rolls that are asked of a character, and the reactions that they are offered."""

from collections.abc import Iterator, Sequence

from gmscreen.game.counters import ANY_SLOT
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.acts.attacks import TO_HIT, slots
from gmscreen.rules.core.acts import Act, Actor, Blank, as_word, total
from gmscreen.rules.core.amounts import has_dice
from gmscreen.rules.core.chase_rounds import rollers_of
from gmscreen.rules.core.chases import lanes
from gmscreen.rules.core.reactions import offered_to
from gmscreen.rules.core.steps import MELEE


def asked(actor: Actor) -> Iterator[Act]:
    """Of what waits in the queue. Of several with one command, a total would go to the first."""
    queue = actor.board.game.queue
    for at, pending in enumerate(queue):
        if pending.call and actor.who.id in (ids := pending.asked_of):
            if any(it.call == pending.call for it in queue[:at]):
                continue
            blanks = _amount(pending) if pending.any_amount else _roll(actor, pending.call, ids)
            act = Act("owed", pending.label, pending.call, blanks, "owed", "never")
            is_own = pending.any_amount or pending.call.people["who"] == [actor.who.id]
            along = () if is_own else ids
            act = act._replace(
                moment=pending.model_dump_json(include={"call", "kept"}), along=along
            )
            yield act if pending.any_amount else actor.acts.asked(actor, pending, act)


def _amount(pending: Pending) -> list[Blank]:
    return [
        total("Your total", pending.dice, as_word("n"))._replace(optional=pending.rolls, least=0)
    ]


def _roll(actor: Actor, call: SavedCall, ids: Sequence[int]) -> list[Blank]:
    """Points that are spent on a command would count for all who roll in it."""
    is_own = len(ids) == 1 and call.people.get("who", ids) == ids
    return [it for it in actor.roll(call.verb) if is_own or it.kind != "number"]


def chase(actor: Actor) -> Iterator[Act]:
    """Once any obstacle of the last round has been faced."""
    board, game = actor.board, actor.board.game
    running = [lane for lane in lanes(board) if lane.running]
    seen = [lane for lane in running if not (lane.chase.secret or lane.who.hidden)]
    seen = [it for it in seen if not game.combatants[it.chase.escaper].hidden]
    players = [who.id for who in rollers_of(board, seen) if who.kind == "pc"]
    if (rules := board.system.chase).by_moves:
        players = [id for id in players if has_dice(rules.pool(board, game.combatants[id]))]
    if actor.who.id in players and not any(each.asks for each in game.queue):
        call, rounds = SavedCall(verb="chase"), max(lane.chase.rounds for lane in seen)
        blanks = _roll(actor, call, players)
        act = Act("chase", "Chase roll", call, blanks, "main" if game.round else "owed", "never")
        yield act._replace(moment=f"{seen[0].chase.escaper} {rounds}", along=players)


def reactions(actor: Actor) -> Iterator[Act]:
    who = actor.board.game.combatants[actor.who.id]
    for listeners, kept in offered_to(actor.board, who):
        trigger, origin, ability, _ = listeners[0]
        if origin.secret or (kept.secret and kept.confidant != who.id):
            continue
        blanks = slots(actor, 1) if ability and ability.counter == ANY_SLOT else []
        blanks += actor.roll("react", TO_HIT) if trigger.use == MELEE else []
        if (
            kept.moment == "hit"
            and len(trigger.harm) + sum("" in it.trigger.adds for it in listeners) == 1
        ):
            blanks.append(total("Its damage", "all the dice that it adds"))
        act = actor.act("react", origin.name, *blanks, kind="reaction", private="never")
        act.call.words["name"], act.call.secret = origin.id, kept.secret
        yield actor.acts.reaction(actor, trigger, act._replace(moment=f"{origin.id} {kept.beat}"))
