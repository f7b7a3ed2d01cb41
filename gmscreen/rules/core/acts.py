"""An act is a command with blanks in it, which a player fills in on their page."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.content.triggers import Trigger
from gmscreen.dice.roller import Called
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Board, hooks
from gmscreen.rules.core.verb import Verb

LARGEST_TOTAL = 9999
Put = Callable[[SavedCall, Any], object]  # writes a blank's value into the command
Kind = Literal["owed", "reaction", "main", "more", "words", "end"]
Privacy = Literal["never", "may", "only"]


class Pick(NamedTuple):
    """One thing to choose. All but its value is sent to the page."""

    value: Any
    label: str  # tells it from the others, unless its value is a combatant
    detail: str = ""
    then: Sequence["Blank"] = ()  # what choosing it leaves to fill in
    place: str = ""  # on the map


class Blank(NamedTuple):
    """One that is `called` is a choice that goes with the roll before it, if that is filled in."""

    name: str
    label: str
    kind: Literal["one", "many", "number", "roll", "switch", "text", "called"]
    put: Put
    picks: Sequence[Pick] = ()
    optional: bool = False
    least: int = 1
    most: int = LARGEST_TOTAL
    hint: str = ""
    word: str = ""  # that leads it in a sentence, such as `with`


class Act(NamedTuple):
    id: str
    label: str
    call: SavedCall
    blanks: Sequence[Blank] = ()
    kind: Kind = "main"
    private: Privacy = "may"
    note: str = ""
    moment: str = ""  # it lapses when this changes; with none, as their turn ends
    along: Sequence[int] = ()  # all whose totals go into this one command, if several


class Actor(NamedTuple):
    """A character and those about them, as far as their player may know."""

    board: Board
    verbs: Mapping[str, Verb]
    acts: "Acts"
    who: Combatant  # without secret effects, or secret changes that have yet to show
    able: bool  # to act
    points: Mapping[str, int]  # what their tracks are seen to hold
    others: Sequence[Pick]  # who are within reach and still in play, foes first
    friends: Sequence[Pick]  # of those
    fallen: Sequence[Pick]  # friends who are out

    def act(self, verb: str, label: str, *blanks: Blank, **more: Any) -> Act:
        call = SavedCall(verb=verb, people={"who": [self.who.id]})
        return Act(verb, label, call, blanks)._replace(**more)

    def roll(self, verb: str, label: str = "Your total") -> list[Blank]:
        return self.acts.roll(self, self.verbs[verb], label)

    @property
    def oneself(self) -> Pick:
        return Pick(self.who, "Yourself")


def as_word(name: str, text: str = "{}") -> Put:
    return lambda call, value: call.words.update({name: text.format(_spelled(value))})


def as_field(name: str) -> Put:
    return lambda call, value: call.fields.update({name: _spelled(value)})


def as_people(name: str) -> Put:
    return lambda call, value: call.people.update({name: [who.id for who in _each(value)]})


def as_total(call: SavedCall, value: int) -> None:
    call.given.totals.append(Called(value))


def as_chosen(call: SavedCall, change: Callable[[SavedCall], object]) -> None:
    """For picks that each change the command in their own way."""
    change(call)


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _spelled(value: object) -> str:
    return ",".join(it.name if isinstance(it, Combatant) else str(it) for it in _each(value))


def one(name: str, label: str, put: Put, picks: Iterable[Pick], word: str = "") -> Blank:
    return Blank(name, label, "one", put, list(picks), word=word)


def total(label: str, dice: str = "with bonuses", put: Put = as_total) -> Blank:
    """Of dice that the player has rolled. Left blank, gmscreen rolls them."""
    return Blank(label.lower(), label, "roll", put, optional=True, least=-99, hint=dice)


def number(name: str, label: str, put: Put, most: int) -> list[Blank]:
    """Of points to spend, unless there are none."""
    blank = Blank(name, label, "number", put, optional=True, least=0, most=most)
    return [blank._replace(hint=f"up to {most}")] if most > 0 else []


@hooks
class Acts:
    """What a system adds to the shared acts of `rules/acts`."""

    # One with the id of a shared act takes its place. They are asked for even if not `able`.
    own: Callable[[Actor], Iterable[Act]] = lambda _actor: ()
    without: tuple[str, ...] = ()  # the ids of shared acts that are never offered
    # The blanks of one roll of that verb, the first with that label.
    roll: Callable[[Actor, Verb, str], list[Blank]] = lambda _actor, _verb, label: [total(label)]
    # Those of an attack's rolls, if not the hit and then the weapon's dice.
    attack_rolls: Callable[[Actor, Attack], list[Blank] | None] = lambda _actor, _weapon: None
    # A roll that waits, and a reaction, as the system would ask for them.
    asked: Callable[[Actor, Pending, Act], Act] = lambda _actor, _pending, act: act
    reaction: Callable[[Actor, Trigger, Act], Act] = lambda _actor, _trigger, act: act
    # Whom they can act on, if not everyone whom the players see.
    company: Callable[[Board, Combatant], list[Combatant] | None] = lambda _board, _who: None
