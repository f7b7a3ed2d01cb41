"""Using items, and the palm scanner."""

from gmscreen.content.gear import Item
from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.harm import heal, hurt, record_blow
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, always
from gmscreen.rules.hypersleep.content import Affliction, Clue, Danger, numbers, words_of
from gmscreen.rules.hypersleep.controls import stop_destruct
from gmscreen.rules.hypersleep.hazards import spring
from gmscreen.rules.hypersleep.items import (
    carried,
    items_as_choices,
    lying_by,
    use_up,
    within_reach,
)
from gmscreen.rules.hypersleep.sheet import spend
from gmscreen.rules.hypersleep.ship import aboard, fitting, is_named, only, room_of, room_with
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.text import listing


def use(play: Play, call: Call) -> None:
    who, typed = call.one(), call.word("item")
    nearby = [] if fitting(typed, who.items) else fitting(typed, lying_by(play, who))
    item = only(typed, nearby) if nearby else carried(who, typed)
    if "palm" in item.tags:
        scan(play, call)
        return
    patient = find_one(play.game, call.fields["on"]) if "on" in call.fields else who
    if item.restores and patient.status == "out":
        raise Refusal(
            f"{patient.name} is out, and past the help of {item.name}. "
            "To bring them back, use simuloid or heal."
        )
    spend(play, who)
    play.say(f"{who.name} uses {item.name}{'' if patient is who else f' on {patient.name}'}.")
    said = len(play.entry.sentences)
    if item.restores or item.kind == "food":
        _consume(play, patient, item)
        use_up(play, who, item)
    for danger in (each for each in play.content[Danger].all() if is_named(item, each.item)):
        spring(play, patient, danger, Pool(numbers(play).die))
    _read_clues(play, who, item)
    _set_free(play, who, item)
    if len(play.entry.sentences) == said:
        weapon = item.kind == "weapon"
        play.say(
            "To hurt somebody with it, attack." if weapon else "What comes of it is up to you."
        )


def scan(play: Play, call: Call) -> None:
    who = call.one()
    room_with(play, who, "scanner")
    spend(play, who)
    palm = next((item for item in within_reach(play, who) if "palm" in item.tags), None)
    play.result(None, "success" if palm else "failure")
    if palm is None:
        play.say(f"{who.name} tries the scanner. {words_of(play, 'Not the Captain')}")
        return
    play.say(f"{who.name} puts {palm.name} to the scanner.")
    stop_destruct(play)
    play.say(f"{words_of(play, 'Emergency')} The handout Crew list is theirs too.")


def _consume(play: Play, who: Combatant, item: Item) -> None:
    if (allergy := who.labels.get("allergy")) in item.tags:
        play.warn(f"{who.name} has an allergy to {allergy}: no healing, and you set the damage.")
        return
    for track, by in item.restores.items():
        if by > 0:
            heal(play, who, by, track)
    if losses := {track: -by for track, by in item.restores.items() if by < 0}:
        with record_blow(play, who):
            for track, amount in losses.items():
                hurt(play, who, amount, track=track)


def _read_clues(play: Play, who: Combatant, item: Item) -> None:
    reach = within_reach(play, who)
    for clue in play.content[Clue].all():
        if any(is_named(item, name) for name in clue.needs):
            missing = [n for n in clue.needs if not any(is_named(each, n) for each in reach)]
            lacking = f"It shows nothing without {listing(missing)}."
            play.say(lacking if missing else words_of(play, clue.name))


def _set_free(play: Play, who: Combatant, item: Item) -> None:
    for captive in aboard(play, [room_of(play, who)]):
        for effect in list(captive.effects):
            grip = play.content[Affliction].get(effect.name)
            if grip and set(grip.freed_by) & set(item.tags):
                end_effect(play, captive, effect)


def _usable(board: Board, call: Call, typed: str) -> list[Choice]:
    return items_as_choices(typed, (i for who in call.who()[:1] for i in within_reach(board, who)))


VERBS = (
    Verb(
        "use",
        "Eat or use something that is carried, or lies in the room",
        use,
        (ACTOR, Param("item", Takes.PHRASE, choices=_usable, menu=True)),
        (Option("on", "who gets the good of it"),),
        rolls=True,
        key="*",
        aliases=("eat", "drink"),
        quiet=always,
        example='use Ann "first aid kit" on=Bo',
    ),
    Verb(
        "scan",
        "Try a palm scanner; the Captain's hand stops the self destruct",
        scan,
        (ACTOR,),
        example="scan Ann",
    ),
)
