"""A character: Life and Sanity, a role, a place, a transponder and what is left of the turn."""

from typing import Literal

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.facts import Healed
from gmscreen.game.state import State
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Board, FormField, Play, Sheet
from gmscreen.rules.core.verb import switch
from gmscreen.rules.hypersleep.content import TRACKS, Role, Room, afflictions, numbers
from gmscreen.rules.hypersleep.ship import find_room, names, put_down, room_of

Step = Literal["move", "public", "private"]
STEPS: dict[Step, str] = {"move": "move", "public": "public action", "private": "private action"}
_FATES = {"life": "dead", "sanity": "mad"}
_EXAMPLES = {"role": "zeus", "place": "Mess"}


class Crewmate(State):
    left_in: str | None = None  # where the transponder lies, if it is not worn
    smashed: bool = False
    simuloid: bool = False
    discovered: bool = False
    bonus: int = 0
    spent: list[Step] = []  # this round


def amend(who: Combatant, **changes: object) -> None:
    who.write(who.read(Crewmate).model_copy(update=changes))


def dot_of(who: Combatant) -> str | None:
    """The room in which the wrist maps show a player."""
    mate = who.read(Crewmate)
    return None if who.kind != "pc" or who.away or mate.smashed else mate.left_in or who.place


def cast_as(who: Combatant, role: Role) -> None:
    who.labels |= {"role": role.name, "species": role.species, "allergy": role.allergy}
    who.labels["expert"] = ", ".join(role.expert)
    amend(who, bonus=role.bonus)


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    if name in _EXAMPLES and not value:
        raise Refusal(f"{name} needs a name, such as {name}={_EXAMPLES[name]}.")
    if name == "role":
        cast_as(who, play.content[Role].find(value))
    elif name == "place":
        who.place = find_room(play, value).name
    elif name == "grurgan":
        who.labels["species"] = name if switch(name, value or "on") else "human"
    elif name in ("simuloid", "discovered"):
        amend(who, **{name: switch(name, value or "on")})
    else:
        return False
    return True


def derive_sheet(play: Play, who: Combatant) -> None:
    figures = numbers(play)
    who.place = who.place or find_room(play, figures.start).name
    if who.is_group:
        return
    who.stats.setdefault("credits", figures.credits)
    for name, most in (figures.simuloid if who.read(Crewmate).simuloid else figures.tracks).items():
        who.tracks.setdefault(name, Track(now=most, most=most))
    warn_if_overloaded(play, who)


def seat(board: Board, who: Combatant) -> Pool:
    """Nobody rolls for turn order: seats count down, and a newcomer takes the last."""
    others = [each for each in board.game.combatants.values() if each is not who]
    taken = [each.initiative for each in others if each.initiative is not None]
    return Pool(str(min(taken, default=len(others) + 2) - 1))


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
        harm.report(play, Healed, who, name, amount)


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


def leave_items(play: Play, who: Combatant) -> None:
    """A keypass must not vanish with whoever had it."""
    if who.items and not who.is_group:
        room = room_of(play, who)
        play.say("Left in {}: {}.", room, names(who.items))
        put_down(play, room, who.items)
        who.items = []


def helpless(board: Board, who: Combatant) -> str | None:
    return next((each.name for each in afflictions(board, who) if each.helpless), None)


def steps_left(board: Board, who: Combatant) -> list[Step]:
    able = who.present and not helpless(board, who)
    return [step for step in STEPS if able and step not in who.read(Crewmate).spent]


def spend(play: Play, who: Combatant, step: Step | None = None) -> None:
    """Use up the move, or else an action: the private one if the command is secret."""
    step = step or ("private" if play.secret else "public")
    spent = who.read(Crewmate).spent
    if why := ("out" if who.status == "out" else helpless(play, who)):
        play.warn("{} is {}, and should not act.", who, why)
    elif step in spent:
        play.warn("{} has had this turn's {}.", who, STEPS[step])
    if play.game.round and step not in spent:
        amend(who, spent=[*spent, step])


def refresh(play: Play) -> None:
    for who in play.game.combatants.values():
        if who.read(Crewmate).spent:
            amend(who, spent=[])


def turn_starts(play: Play, who: Combatant) -> None:
    play.entry.target = who.id  # So that the card and the room pane follow the turn.


SHEET = Sheet(
    stats=("credits",),
    tracks=TRACKS,
    capped=TRACKS,
    labels={"species": ("human", "grurgan"), "expert": (), "allergy": ()},
    aliases={"health": "life", "hp": "life", "san": "sanity"}
    | {"room": "place", "race": "species", "expertise": "expert", "crew": "role"},
    field_choices={"role": Role, "place": Room},
    flags={
        "grurgan": "of that species",
        "simuloid": "in a printed body",
        "discovered": "the stowaway has been found out",
    },
    form=(FormField("role", "or leave it to the deal"), *map(FormField, ("place", *TRACKS))),
    set_field=set_field,
    derive=derive_sheet,
)
