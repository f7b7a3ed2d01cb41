"""A character: Life and Sanity, a role, a place and what they carry."""

from collections import Counter
from typing import Literal, get_args

from gmscreen.content.gear import Item
from gmscreen.errors import NotInPacks, Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.facts import Healed
from gmscreen.game.state import State
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Board, FormField, Play, Sheet
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.items import copy_of
from gmscreen.rules.core.reports import report
from gmscreen.rules.core.verb import switch
from gmscreen.rules.hypersleep.content import TRACKS, Role, Room, afflictions, numbers
from gmscreen.rules.hypersleep.ship import find_room, names
from gmscreen.rules.views.lines import Colour
from gmscreen.text import near_miss, titled

# An act that the table is not told of is `either` action: whichever nothing else needs.
Step = Literal["move", "public", "private", "either"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
_FATES = {"life": "dead", "sanity": "mad"}
_EXAMPLES = {"role": "zeus", "place": "Mess"}


class Crewmate(State):
    left_in: str | None = None  # where the transponder lies, if it is not worn
    carried_by: int | None = None  # or who else has it
    planted: bool = False  # on them, unawares
    smashed: bool = False
    simuloid: bool = False
    discovered: bool = False
    remembers: bool = False  # their player knows their role
    clues: list[str] = []  # that they have read
    noticed: list[str] = []  # what their search of this room turned up
    searched: bool = False  # this room, so they know its locked containers
    bonus: int = 0
    spent: list[Step] = []  # this round


def colour_of(who: Combatant) -> Colour | None:
    """Of a player's dot. A game saved without colours goes by the order of joining."""
    own = (colour for colour in COLOURS if colour == who.labels.get("colour"))
    return next(own, COLOURS[(who.id - 1) % len(COLOURS)]) if who.kind == "pc" else None


def looks(who: Combatant) -> str | None:
    """A species shows at a glance. The rest of a role does not."""
    species = who.labels.get("species", "human")
    return None if species == "human" else titled(species)


def role_of(board: Board, who: Combatant) -> Role | None:
    return board.content[Role].get(who.labels.get("role", ""))


def cast_as(who: Combatant, role: Role) -> None:
    who.labels |= {"role": role.name, "species": role.species, "allergy": role.allergy}
    who.labels["expert"] = ", ".join(role.expert)
    who.change(Crewmate, bonus=role.bonus, remembers=False)


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    if name in _EXAMPLES and not value:
        raise Refusal(f"{name} needs a name, such as {name}={_EXAMPLES[name]}.")
    if name == "role":
        cast_as(who, play.content[Role].find(value))
    elif name == "place":
        who.place = find_room(play, value).name
    elif name == "attack":
        raise Refusal("Nothing is added to hit in this game. expert= gives advantage.")
    elif name == "grurgan":
        who.labels["species"] = name if switch(name, value or "on") else "human"
    elif name == "items":
        typed = (part.strip() for part in value.split(","))
        who.items = [_item(play, who, each) for each in typed if each.lower() not in ("", "none")]
    elif name == "smashed":
        who.change(Crewmate, smashed=switch(name, value or "on"), left_in=None, carried_by=None)
    elif name in ("simuloid", "discovered"):
        who.change(Crewmate, **{name: switch(name, value or "on")})
    else:
        return False
    return True


def _item(play: Play, who: Combatant, typed: str) -> Item:
    """One that is carried already, or the packs' by any part of its name. A slip is refused."""
    index = play.content[Item]
    if held := [item for item in who.items if item.name.casefold() == typed.casefold()]:
        return copy_of(held[0])
    try:
        return copy_of(index.find(typed))
    except NotInPacks:
        if near_miss(typed, (card.name for card in index.cards.values())):
            raise
    play.warn("{} is taken as a new item, which does nothing.", typed)
    return Item(name=checked_name(typed))


def derive_sheet(play: Play, who: Combatant) -> None:
    figures = numbers(play)
    who.place = who.place or find_room(play, figures.start).name
    if who.is_group:
        return
    if who.kind == "pc" and "colour" not in who.labels:
        taken = Counter(colour_of(it) for it in play.game.combatants.values() if it is not who)
        who.labels["colour"] = min((colour_of(who) or COLOURS[0], *COLOURS), key=lambda c: taken[c])
    who.stats.setdefault("credits", figures.credits)
    for name, most in (figures.simuloid if who.read(Crewmate).simuloid else figures.tracks).items():
        who.tracks.setdefault(name, Track(now=most, most=most))
    warn_if_overloaded(play, who)


def fate(who: Combatant) -> str | None:
    """What a track that has run out has made of somebody."""
    gone = (name for name in TRACKS if name in who.tracks and not who.held(name))
    return _FATES.get(next(gone, ""))


def update_status(_: Play, who: Combatant) -> None:
    who.status = "out" if fate(who) else "up"


def mend(play: Play, who: Combatant, name: str, amount: int) -> None:
    track = harm.track_of(who, name)
    too_much = track.most is not None and track.now + amount > track.most
    if too_much and play.house_rule("cap-healing"):
        harm.raise_track(play, who, name, amount)
        play.ruling("it goes no higher. See the house rule cap-healing.")
    else:
        track.now += amount
        report(play, Healed, who, name, amount)


def carry_limit(board: Board, who: Combatant) -> int:
    maimed = (each.carry for each in afflictions(board, who) if each.carry is not None)
    return min([numbers(board).carry, *maimed])


def warn_if_overloaded(play: Play, who: Combatant) -> None:
    if (over := len(who.items) - carry_limit(play, who)) > 0:
        play.warn("{} must drop {} of {}.", who, over, names(who.items))


def warn_if_apart(play: Play, one: Combatant, other: Combatant) -> None:
    if one.place != other.place:
        play.warn("{:is} in {}, and {} in {}.", one, one.place or "", other, other.place or "")


def tagged(who: Combatant, tag: str) -> str:
    """The name of something carried that has this tag, if anything does."""
    return next((item.name for item in who.items if tag in item.tags), "")


SHEET = Sheet(
    stats=("credits",),
    tracks=TRACKS,
    capped=TRACKS,
    labels={"species": ("human", "grurgan"), "expert": (), "allergy": (), "colour": COLOURS},
    aliases={
        **dict.fromkeys(("health", "hp"), "life"),
        "san": "sanity",
        "room": "place",
        "race": "species",
        "expertise": "expert",
        "crew": "role",
        "color": "colour",
    },
    field_choices={"role": Role, "place": Room},
    flags={
        "grurgan": "of that species",
        "smashed": "the transponder is broken",
        "simuloid": "in a printed body",
        "discovered": "the stowaway has been found out",
    },
    form=(FormField("role", "or leave it to the deal"), *map(FormField, ("place", *TRACKS))),
    set_field=set_field,
    derive=derive_sheet,
)
