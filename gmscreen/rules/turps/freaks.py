"""Freak types, and what their drawbacks do."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.reports import sheet_audience
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.turps.content import Freak
from gmscreen.rules.verbs.time import go_on
from gmscreen.text import HOUR, nearest, slug

DRY = "dry"
_NO_FREAK = Freak.model_construct(name="Normal")
_NORMAL = ("", "no", "none", "off", "false", "normal", "normal-joe", "normal-jane")


class Nature(State):
    """A combatant's own copy of the drawbacks that change its numbers."""

    acts_last: bool = False
    dries_after: int | None = None
    drying: int = 0  # seconds towards the next dry hour


def freak_of(board: Board, who: Combatant) -> Freak:
    """For anyone else, a type with no gifts or limits."""
    return ("freak" in who.labels and board.content[Freak].get(who.labels["freak"])) or _NO_FREAK


def suggested_skills(board: Board, who: Combatant) -> list[str]:
    return [] if "mojo" in who.skills.values() else freak_of(board, who).skills


def set_freak(play: Play, who: Combatant, typed: str) -> None:
    for fact in ("gift", "drawback"):
        who.details.pop(fact, None)
    who.labels.pop("freak", None)
    who.write(Nature())
    if slug(typed) in _NORMAL:
        return
    freak = _find(play, typed)
    who.labels["freak"] = freak.name
    facts = {"gift": freak.notes, "drawback": freak.drawback}
    who.details |= {name: text for name, text in facts.items() if text}
    who.write(Nature(acts_last=freak.acts_last, dries_after=freak.dries_after))


def _find(play: Play, typed: str) -> Freak:
    """One of the packs' types, or else the table's own invention."""
    index = play.content[Freak]
    if index.matches(typed):
        return index.find(typed)
    if near := nearest(typed, (key for card in index.cards.values() for key in card.keys), 0.75):
        raise Refusal(f"No freak is called {typed}. Did you mean {near}?")
    play.warn("{} is taken as a new Freak type. Agree on a gift and a drawback.", typed)
    return Freak(name=checked_name(typed))


def acts_last(who: Combatant) -> bool:
    return "freak" in who.labels and who.read(Nature).acts_last


def dryness(who: Combatant) -> int:
    """What every stat has lost for want of water."""
    limit = who.read(Nature).dries_after if DRY in who.tracks else None
    return 0 if limit is None else max(0, who.tracks[DRY].now - limit)


def dry_out(play: Play, who: Combatant, hours: int) -> None:
    limit = who.read(Nature).dries_after
    if limit is None:
        play.say("{} does not dry out.", who)
        return
    dry = who.tracks.setdefault(DRY, Track(now=0))
    dry.now += hours
    cost = f"-{dryness(who)} to every stat" if dry.now > limit else f"fine until {limit}"
    play.remark(sheet_audience(who), "{:has} been dry for {:hour}: {}.", who, dry.now, cost)


def mind_drawback(play: Play, who: Combatant, stat: str, skill: str, outcome: str) -> None:
    """A drawback that this roll sets off."""
    freak = freak_of(play, who)
    if stat == "mojo" and freak.on_disaster and outcome == "disaster":
        play.warn("{}: {}", who, freak.on_disaster)
    if stat == "mojo" and freak.after_power and skill in map(slug, freak.skills):
        play.warn("{}: {}", who, freak.after_power)
        if freak.price:
            give_effect(play, who, freak.price)


def _amphibians(play: Play) -> list[Combatant]:
    everyone = (who for who in play.game.combatants.values() if "freak" in who.labels)
    return [who for who in everyone if who.present and who.read(Nature).dries_after is not None]


def hours(play: Play, call: Call) -> None:
    passed = play.dice.amount(call.word("n") or "1", "Hours").total
    if passed < 1:
        raise Refusal(f"At least 1 hour must pass, not {passed}.")
    go_on(play, passed * HOUR, stop=False)


def time_passes(play: Play, seconds: int) -> None:
    for who in _amphibians(play):
        passed, drying = divmod(who.read(Nature).drying + seconds, HOUR)
        who.change(Nature, drying=drying)
        if passed:
            dry_out(play, who, passed)


def soak(play: Play, call: Call) -> None:
    thirsty = _amphibians(play)
    people = [who for who in call.who() or thirsty if who in thirsty or DRY in who.tracks]
    if not people:
        raise Refusal("Only a Freak who dries out, such as a Fish-Thing, needs a soak.")
    for who in people:
        who.tracks.pop(DRY, None)
        who.change(Nature, drying=0)
        play.tell("{} has a soak, and is at full strength.", who)


VERBS = (
    Verb(
        "hours",
        "Let hours pass; a Fish-Thing dries out",
        hours,
        (Param("n", Takes.AMOUNT, optional=True),),
        rolls=True,
        example="hours 10",
    ),
    Verb(
        "soak",
        "Wet a Fish-Thing, restoring its stats",
        soak,
        (Param("who", Takes.WHO, optional=True),),
        key="T",
        example="soak Marlin",
    ),
)
