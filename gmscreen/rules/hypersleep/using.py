"""Using items, and the palm scanner."""

from gmscreen.content.gear import Item
from gmscreen.content.triggers import Step
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.clocks import find_clock, stop_clock
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.steps import take_step
from gmscreen.rules.core.triggers import fire
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb
from gmscreen.rules.hypersleep import ship
from gmscreen.rules.hypersleep.actions import quiet_verb
from gmscreen.rules.hypersleep.content import Affliction, Clue, Danger
from gmscreen.rules.hypersleep.controls import DESTRUCT
from gmscreen.rules.hypersleep.hazards import spring
from gmscreen.rules.hypersleep.items import BODY, carried, describe, lying_by, use_up, within_reach
from gmscreen.rules.hypersleep.searches import dispense
from gmscreen.rules.hypersleep.senses import act, read_out
from gmscreen.rules.hypersleep.ship import Ship, choices_of, choose, is_named
from gmscreen.rules.hypersleep.turns import spend
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.text import listing

# The room's machines are named like items.
_DISPENSER = Item(name="Dispenser", aliases=["button", "machine"])
_SCANNER = Item(name="Palm scanner")


def use(play: Play, call: Call) -> None:
    who, typed = call.one(), call.word("item")
    near = choose(typed, who.items, lying_by(play, who), _machines(play, who))
    item = near or carried(who, typed)
    if item is _DISPENSER:
        dispense(play, call)
    elif item is _SCANNER or "palm" in item.tags:
        scan(play, call)
    else:
        _use_item(play, call, who, item)


def _machines(board: Board, who: Combatant) -> list[Item]:
    room = ship.room_of(board, who)
    return [it for it, there in ((_DISPENSER, room.dispenser), (_SCANNER, room.scanner)) if there]


def _use_item(play: Play, call: Call, who: Combatant, item: Item) -> None:
    patient = find_one(play.game, call.fields["on"]) if "on" in call.fields else who
    if item.restores and patient.status == "out":
        remedy = "To bring them back, use simuloid or heal."
        raise Refusal(f"{patient.name} is out, and past the help of {item.name}. {remedy}")
    spend(play, who)
    play.say("{} uses {}." if patient is who else "{} uses {} on {}.", who, item, patient)
    act(play, who, "{:use} {}." if patient is who else "{:use} {} on {}.", item, patient)
    steps = fire(play, "used", who, patient, item)
    if eaten := bool(item.restores) or item.kind == "food":
        _consume(play, patient, item)
    if eaten or (steps and item.triggers):
        use_up(play, who, item)
    dangers = [each for each in play.content[Danger].all() if is_named(item, each.item)]
    for danger in dangers:
        spring(play, patient, danger)
    if not any([steps, eaten, dangers, _read_clues(play, who, item), _set_free(play, who, item)]):
        harmless = item.kind != "weapon"
        play.say("What comes of it is up to you." if harmless else "To hurt with it, attack.")


def scan(play: Play, call: Call) -> None:
    who = call.one()
    ship.room_with(play, who, "scanner")
    spend(play, who)
    palms = (item for item in within_reach(play, who) if "palm" in item.tags)
    handless = BODY if play.game.read(Ship).hand_taken else None
    palm = next((item for item in palms if item.id != handless), None)
    play.result(None, "success" if palm else "failure")
    if palm is None:
        play.say("{} tries the scanner.", who)
        act(play, who, "{:try} the scanner.")
        read_out(play, who, "Not the Captain", is_clue=False)
        return
    play.say("{} puts {} to the scanner.", who, palm)
    if clock := find_clock(play.game, DESTRUCT):
        stop_clock(play, clock)
        play.confide(play.game.party if play.secret else (), "{} is stopped.", DESTRUCT)
    act(play, who, "{:put} {} to the scanner.", palm)
    read_out(play, who, "Emergency")
    read_out(play, who, "Crew list")


def _consume(play: Play, who: Combatant, item: Item) -> None:
    if (allergy := who.labels.get("allergy", "")) in item.tags:
        play.warn("{} has an allergy to {}: no healing, and you set the damage.", who, allergy)
        return
    gains = {track: str(by) for track, by in item.restores.items() if by > 0}
    losses = {track: str(-by) for track, by in item.restores.items() if by < 0}
    take_step(play, Step(heal=gains, harm=losses), play.scope(who))


def _read_clues(play: Play, who: Combatant, item: Item) -> bool:
    """Whether the item has a part in any."""
    reach = within_reach(play, who)
    clues = [clue for clue in play.content[Clue].all() if is_named(item, *clue.needs)]
    for clue in clues:
        if missing := [n for n in clue.needs if not any(is_named(each, n) for each in reach)]:
            play.say("It shows nothing without {}.", listing(missing))
            play.confide([who], "By itself it shows nothing.")
        else:
            read_out(play, who, clue.name)
    return bool(clues)


def _set_free(play: Play, who: Combatant, item: Item) -> bool:
    """Whether the item frees anybody in the room."""
    grips = [
        (captive, effect)
        for captive in ship.aboard(play, [ship.room_of(play, who)])
        for effect in captive.effects
        if (grip := play.content[Affliction].get(effect.name)) and {*grip.freed_by} & {*item.tags}
    ]
    for captive, effect in grips:
        end_effect(play, captive, effect)
    return bool(grips)


_IN_REACH = choices_of(
    lambda board, who: within_reach(board, who) + _machines(board, who), describe
)
VERBS = (
    quiet_verb(
        "use",
        "Eat or use something that is carried or in the room, such as a machine",
        use,
        params=(ACTOR, Param("item", Takes.PHRASE, choices=_IN_REACH, menu=True)),
        options=(Option("on", "who gets the good of it"),),
        key="*",
        aliases=("eat", "drink"),
        example='use Ann "first aid kit" on=Bo',
    ),
    Verb("scan", "Try a palm scanner; the Captain's hand stops the self destruct", scan, (ACTOR,)),
)
