"""What a character is offered on their page: only what they can see, and have the time for."""

from collections.abc import Iterator

from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.acts import attacks
from gmscreen.rules.core.acts import (
    Act,
    Actor,
    Acts,
    Blank,
    Pick,
    as_chosen,
    as_field,
    as_people,
    as_word,
    one,
    total,
)
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.hypersleep import items
from gmscreen.rules.hypersleep.actions import BLIND
from gmscreen.rules.hypersleep.attacks import at_hand
from gmscreen.rules.hypersleep.content import Room, afflictions, numbers
from gmscreen.rules.hypersleep.dots import bearer, lying_in
from gmscreen.rules.hypersleep.hazards import dangers_in
from gmscreen.rules.hypersleep.moves import barrier
from gmscreen.rules.hypersleep.own_page import known_to_hold, seen_here
from gmscreen.rules.hypersleep.searches import locked_things
from gmscreen.rules.hypersleep.senses import WATCHING, can_see, company, plight
from gmscreen.rules.hypersleep.sheet import Crewmate, carry_limit, tagged
from gmscreen.rules.hypersleep.ship import Ship, exits, room_of
from gmscreen.rules.hypersleep.turns import awake, steps_left


def _own(actor: Actor) -> Iterator[Act]:
    """The sheet is the true one, so nothing of it is described: it would tell their expertise."""
    if not actor.able:
        return
    alive = (it for it in actor.others if it.value.present)
    others = [it._replace(detail=plight(actor.board, it.value)) for it in alive]
    actor = actor._replace(who=actor.board.game.combatants[actor.who.id], others=others)
    left, spent = steps_left(actor.board, actor.who), actor.who.read(Crewmate).spent
    if "move" in left:
        yield _move(actor)
    for act in _actions(actor) if {"public", "private"} & {*left} else ():
        in_open = not (act.call.verb in ("attack", "test") and "public" in spent)
        if "private" not in spent:
            yield act._replace(private="may" if in_open else "only")
        elif in_open:
            yield act._replace(private="never")
    yield from _without_an_action(actor)


def _move(actor: Actor) -> Act:
    board, who = actor.board, actor.who
    here, is_free = room_of(board, who), not any(it.freed_by for it in afflictions(board, who))
    ways = [it for it in exits(board, here) if not barrier(board, who, here, it)]
    picks = [Pick(it.name, it.name, place=it.name) for it in ways if is_free]
    return actor.act("move", "Move", one("room", "To", as_word("room"), picks, "to"))


def _actions(actor: Actor) -> Iterator[Act]:
    board, who = actor.board, actor.who
    room, ship = room_of(board, who), board.game.read(Ship)
    yield actor.act("look", "Search")
    yield _attack(actor)
    picks = [
        Pick(it.name, f"the door of {it.name}", place=it.name)
        if isinstance(it, Room)
        else Pick(it.name, f"the {it.name}")
        for it in locked_things(board, who)
        if isinstance(it, Room) or who.read(Crewmate).searched
    ]
    yield actor.act("force", "Force", one("what", "What", as_word("what"), picks))
    yield _use(actor)
    if room.scanner:
        yield actor.act("scan", "Try the scanner")
    if room.dispenser:
        yield actor.act("dispense", "Use the machine")
    yield _steal(actor)
    tampering = one("deed", "What", as_chosen, _tampering(actor))
    yield actor.act("transponder", "Tamper", tampering, id="tamper", note="With a transponder")
    has_body = any(it.id == items.BODY for it in (*seen_here(board, who), *who.items))
    if has_body and tagged(who, "cuts") and not ship.hand_taken:
        cut = actor.act("take", "Cut off the hand", *_making_room(actor), id="cut")
        cut.call.words["item"] = items.HAND
        yield cut
    met = (it for it in dangers_in(board, room) if who.id in ship.met.get(it.id, ()))
    live = (it for it in met if it.id not in ship.disabled and it.once != "ever")
    picks = [Pick(it.name, f"the {it.name}") for it in live]
    yield actor.act("disable", "Disable", one("what", "What", as_word("hazard"), picks))
    keyed = (it for it in (room, *exits(board, room)) if it.lock and tagged(who, it.lock))
    picks = [Pick(it.name, it.name) for it in keyed if not ship.locked(it)]
    lock = actor.act("lock", "Lock", one("room", "What", as_word("room"), picks), kind="more")
    lock.call.fields["by"] = who.name
    yield lock
    what = Blank("what", "What you try", "text", as_word("what"), most=80)
    yield actor.act("test", "Try something", what, kind="more")


def _attack(actor: Actor) -> Act:
    sees = can_see(actor.board, actor.who)
    whom = [one("target", "At", as_people("target"), actor.others, "on")] if sees else []
    weapons = at_hand(actor.board, actor.who)
    picks = (Pick(it.id, it.name, then=[*whom, *attacks.rolls_of(actor, it)]) for it in weapons)
    what = one("weapon", "With", as_field("weapon"), picks, "with")
    if sees:
        return actor.act("attack", "Attack", what)
    act = actor.act(
        "attack",
        "Attack in the dark",
        what,
        id="strike",
        note="At whoever is here. In the open, all hear whom you met",
    )
    act.call.flags.append(BLIND)
    return act


def _use(actor: Actor) -> Act:
    whom = one("on", "On", as_field("on"), [actor.oneself, *actor.others], "on")
    picks = (
        Pick(it.name, it.name, then=[whom] if it.restores and actor.others else [])
        for it in (*actor.who.items, *seen_here(actor.board, actor.who))
    )
    return actor.act("use", "Use", one("item", "What", as_word("item"), picks))


def _making_room(actor: Actor) -> list[Blank]:
    if (over := len(actor.who.items) - carry_limit(actor.board, actor.who) + 1) < 1:
        return []
    blank = one("drop", "Put down", as_field("drop"), _held(actor), "and put down")
    return [blank._replace(kind="many", least=over, most=over) if over > 1 else blank]


def _held(actor: Actor) -> list[Pick]:
    return [Pick(it.name, it.name) for it in actor.who.items]


def _steal(actor: Actor) -> Act:
    """Nobody is shown what those who are awake carry."""
    board = actor.board
    alert = (it for it in actor.others if awake(board, it.value))
    wanted = Blank("item", "What, if not anything", "text", as_word("item"), optional=True, most=60)
    whom = one("from", "From", as_field("from"), alert, "from")
    act = actor.act("take", "Steal", whom, wanted, *_making_room(actor), id="steal")
    act.call.words["item"] = items.ANYTHING
    act.call.flags.append(BLIND)
    return act


def _without_an_action(actor: Actor) -> Iterator[Act]:
    board, who, room = actor.board, actor.who, _making_room(actor)
    picks = [Pick(it.name, it.name, then=room) for it in seen_here(board, who)]
    yield actor.act("take", "Take", one("item", "What", as_word("item"), picks))
    picks = [
        Pick(body, body.public_name, plight(board, body), [_rifle(body, room)])
        for body in company(board, who)
        if not awake(board, body)
    ]
    yield actor.act("take", "Loot", one("from", "Whom", as_field("from"), picks), id="loot")
    what = one("item", "What", as_word("item"), _held(actor))
    to = one("to", "To", as_word("to", "to {}"), actor.others, "to")
    yield actor.act("give", "Give", what, to)
    yield actor.act("drop", "Drop", what)
    yield actor.act(
        "transponder", "Transponder", one("deed", "What", as_chosen, _free_deeds(actor))
    )
    if not who.effect(WATCHING):
        yield actor.act("cctv", "Watch the CCTV", kind="more")


def _rifle(body: Combatant, room: list[Blank]) -> Blank:
    picks = (Pick(it.name, it.name, then=room) for it in body.items)
    return one("item", "What", as_word("item"), picks, "for")


def _deed(actor: Actor, what: str, owner: Combatant, *then: Blank) -> Pick:
    def put(call: SavedCall) -> None:
        call.words["what"], call.fields["of"] = what, owner.name

    whose = "yours" if owner is actor.who else f"{owner.public_name}'s"
    return Pick(put, f"{what} {whose}", then=then)


def _deeds_among(actor: Actor, people: list[Pick]) -> Iterator[Pick]:
    """Planting one on those people, and getting at their own."""
    victim = one("on", "On", as_people("other"), people, "on")
    yield from (_deed(actor, "plant", it, victim) for it in known_to_hold(actor.board, actor.who))
    wearers: list[Combatant] = [it.value for it in people]
    for owner in (it for it in wearers if bearer(actor.board, it) is it):
        yield from (_deed(actor, what, owner) for what in ("take", "smash"))


def _tampering(actor: Actor) -> Iterator[Pick]:
    return _deeds_among(actor, [it for it in actor.others if awake(actor.board, it.value)])


def _free_deeds(actor: Actor) -> Iterator[Pick]:
    """With those that they hold, or see on the deck or on someone helpless."""
    board, who = actor.board, actor.who
    for owner in known_to_hold(board, who):
        yield from (_deed(actor, what, owner) for what in ("leave", "smash"))
    for owner in lying_in(board, who.place):
        if owner is who or (can_see(board, who) and not owner.hidden):
            yield from (
                _deed(actor, it, owner) for it in ("wear" if owner is who else "take", "smash")
            )
    helpless = (it for it in company(board, who) if not awake(board, it))
    yield from _deeds_among(actor, [Pick(it, it.public_name, plight(board, it)) for it in helpless])


def _roll(actor: Actor, verb: Verb, label: str) -> list[Blank]:
    """A player's own die would lose the advantage of an expertise that they have forgotten."""
    die = numbers(actor.board).die
    if verb.name in ("sanity", "hazard"):
        return [total(label, die)]
    remembers = actor.who.read(Crewmate).remembers
    return [total(label, f"{die}; the better of two, if you are expert")] if remembers else []


ACTS = Acts(own=_own, roll=_roll, without=("attack", "give"), company=company)
