"""What is done with a transponder: it is left, worn, taken, planted or smashed."""

from gmscreen.content.gear import Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, among, pick
from gmscreen.rules.hypersleep.actions import action_verb, outwits
from gmscreen.rules.hypersleep.dots import bearer, borne_by, dot_of, lying_in
from gmscreen.rules.hypersleep.senses import onlookers
from gmscreen.rules.hypersleep.sheet import Crewmate, warn_if_apart
from gmscreen.rules.hypersleep.turns import awake
from gmscreen.rules.verbs.common import ACTOR

_DEEDS = {
    "leave": "the dot stays in this room",
    "smash": "the dot goes out for good",
    "wear": "the dot follows again",
    "take": "another's, from the deck or from whoever has it",
    "plant": "on somebody, whom the dot then follows",
}
_SPELLINGS = {"drop": "leave", "remove": "leave", "off": "leave", "on": "wear", "pick": "take"}


class Transponder(Item):
    """Stands for one where items are named. It takes up no hand, and is on no sheet."""

    owner: int


def as_items(owners: list[Combatant]) -> list[Item]:
    return [Transponder(name=f"{who.name}'s transponder", owner=who.id) for who in owners]


def in_hand(board: Board, who: Combatant) -> list[Combatant]:
    """Whose transponders they have, with their own last."""
    return sorted(borne_by(board, who), key=lambda owner: owner is who)


def transponder(play: Play, call: Call) -> None:
    who, typed = call.one(), call.word("what").lower()
    what = pick(_SPELLINGS.get(typed, typed), _DEEDS, "choice")
    other = call.one("other") if call.who("other") else None
    if what == "plant" and other is None:
        raise Refusal(f"On whom does {who.name} plant it? Give a name or a tag.")
    named = find_one(play.game, call.fields["of"]) if "of" in call.fields else None
    owner = named or (other if what != "plant" else None) or _likeliest(play, who, what)
    if owner.kind != "pc":
        raise Refusal(f"Only a player has a transponder, and {owner.name} is not one.")
    if owner.read(Crewmate).smashed:
        override = f"To override: set {owner.tag} smashed=off."
        raise Refusal(f"{owner.name}'s transponder is smashed. {override}")
    if what in ("leave", "plant") and (holder := bearer(play, owner)) not in (None, who):
        raise Refusal(f"{holder and holder.name} has {owner.name}'s transponder: take it first.")
    if what == "leave":
        leave(play, who, owner)
    elif what == "smash":
        _smash(play, call, owner)
    elif what == "plant" and other:
        _plant(play, call, owner, other)
    else:
        take(play, call, owner)


def _likeliest(board: Board, who: Combatant, what: str) -> Combatant:
    """Whose transponder is meant, if none is named."""
    lying = sorted(lying_in(board, who.place), key=lambda owner: owner is not who)
    near = {"wear": [], "take": lying, "leave": in_hand(board, who)}
    return next(iter(near.get(what, in_hand(board, who) + lying)), who)


def _seen(
    play: Play, who: Combatant, owner: Combatant, verb: str, rest: str = "", *others: Combatant
) -> None:
    named = "{1:'s}"
    for people, own in (([who], "your"), (onlookers(play, who), "their own")):
        text = f"{{0:{verb}}} {own if owner is who else named} transponder{rest}."
        play.confide(people, text, who, owner, *others)


def leave(play: Play, who: Combatant, owner: Combatant) -> None:
    if lies_in := owner.read(Crewmate).left_in:
        raise Refusal(f"{owner.name}'s transponder lies in {lies_in} already.")
    owner.change(Crewmate, left_in=who.place, carried_by=None)
    play.say("{:'s} transponder is left in {}, and the dot stays there.", owner, who.place or "")
    _seen(play, who, owner, "leave", " here")


def take(play: Play, call: Call, owner: Combatant) -> None:
    if _gets_at(play, call, owner, "taking"):
        hand_to(play, call.one(), owner)
        _seen(play, call.one(), owner, "take")


def hand_to(play: Play, who: Combatant, owner: Combatant, *, unawares: bool = False) -> None:
    holder = None if who is owner else who.id
    owner.change(Crewmate, left_in=None, carried_by=holder, planted=unawares)
    play.say("{:'s} transponder and dot now go with {}.", owner, who)


def _smash(play: Play, call: Call, owner: Combatant) -> None:
    if _gets_at(play, call, owner, "smashing"):
        owner.change(Crewmate, smashed=True, left_in=None, carried_by=None)
        play.say("{:'s} transponder is smashed, and the dot goes out.", owner)
        _seen(play, call.one(), owner, "smash")


def _plant(play: Play, call: Call, owner: Combatant, victim: Combatant) -> None:
    warn_if_apart(play, victim, call.one())
    doing = f"planting {owner.name}'s transponder on {victim.name}"
    if _gets_at(play, call, owner, "taking") and outwits(play, call, victim, doing):
        hand_to(play, victim, owner, unawares=play.secret or not awake(play, victim))
        _seen(play, call.one(), owner, "plant", " on {2}", victim)


def _gets_at(play: Play, call: Call, owner: Combatant, doing: str) -> bool:
    who, holder = call.one(), bearer(play, owner)
    if (place := dot_of(play, owner)) != who.place:
        play.warn("It is in {}, and {} in {}.", place or "no room", who, who.place or "")
    return not holder or outwits(play, call, holder, f"{doing} {owner.name}'s transponder")


VERBS = (
    action_verb(
        "transponder",
        "Leave, smash, wear or take a transponder, OTHER's if named; or plant one on OTHER",
        transponder,
        params=(
            ACTOR,
            Param("what", choices=among(*map(Choice._make, _DEEDS.items())), menu=True),
            Param("other", Takes.WHO, optional=True, even_out=True),
        ),
        options=(Option("of", "whose transponder it is"),),
        key="Q",
        example="transponder Ann leave",
    ),
)
