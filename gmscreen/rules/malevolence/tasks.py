"""Tasks. The Dealer plays the cards and types the result; the screen adds what the book prints."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.wording import does, tell_who_passed, versus
from gmscreen.rules.malevolence.chips import spend_chips
from gmscreen.rules.malevolence.content import CharacterClass, numbers
from gmscreen.rules.malevolence.gear import class_of
from gmscreen.rules.malevolence.record import is_vehicle
from gmscreen.rules.malevolence.vehicles import maneuverability, vehicle_of
from gmscreen.rules.verbs import fight
from gmscreen.rules.verbs.common import TEST, opposition
from gmscreen.text import listing, words

VS = Option("vs", "the difficulty, or who opposes")
RESULT_HINT = "4 the Dealer's result"
WHITE = Option("white", "white chips spent on it")
ONE_WHITE = Option("white", "spend one white chip")
SUPERIOR = Option("superior", "the class is superior at this, so each white chip counts double")
_UNIVERSE = Option("universe", "against the universe: one white chip succeeds outright")
_DRIVING = Option("driving", "add the Maneuverability of their vehicle")
_PLAIN = {"success": "succeed", "failure": "fail"}


class Effort(NamedTuple):
    total: int
    working: str


def white_chips(call: Call) -> int:
    return call.number("white", call.flags.count("white"), least=0)


def chip_bonus(play: Play, who: Combatant, call: Call) -> tuple[int, str]:
    """Spend the command's white chips, for what they add."""
    count, figures, superior = white_chips(call), numbers(play), "superior" in call.flags
    spend_chips(play, who, "white", count)
    each = figures.superior_white_chip if superior else figures.white_chip
    return count * each, f"for {count} white{', superior' * superior}"


def need_results(play: Play, people: Iterable[Combatant], example: str) -> None:
    names = [who.name for who in people]
    if len(play.dice.left.totals) < len(names):
        whose = f"{names[0]}'s result" if len(names) == 1 else f"a result each for {listing(names)}"
        raise Refusal(f"Play the cards, then type {whose}. Such as: {example}")


def effort(play: Play, who: Combatant, *bonuses: tuple[int, str], modified: bool = True) -> Effort:
    """The next typed result, with everything on top. Ask `need_results` first."""
    result = play.dice.throw(Pool("0")).total
    modifier = play.dice.modifier() if modified else 0
    parts = [p for p in (*bonuses, (who.modifier("rolls"), "effects"), (modifier, "")) if p[0]]
    total = result + sum(number for number, _ in parts)
    added = "".join(f" {'+' if by > 0 else '-'} {abs(by)} {why}".rstrip() for by, why in parts)
    return Effort(total, f"{result}{added} = {total}" if parts else str(total))


def outright(play: Play, who: Combatant, call: Call) -> None:
    """Against the universe one chip is enough, so no more are taken."""
    spend_chips(play, who, "white", 1)
    if white_chips(call) > 1:
        play.warn("One white chip settles one task, so only one is spent.")


def steering(board: Board, vehicle: Combatant | None) -> tuple[int, str]:
    return maneuverability(board, vehicle) if vehicle else 0, "Maneuverability"


def opposed_by(play: Play, call: Call, people: int = 1) -> int | Combatant | None:
    """From `vs=`, or else from a second number after one person's result."""
    if "vs" in call.fields:
        return opposition(play, call.fields["vs"])
    totals = play.dice.left.totals
    if people == 1 and len(totals) > 1:
        call.fields["vs"] = str(difficulty := totals.pop(1).total)
        return difficulty
    return None


def bar_of(play: Play, against: int | Combatant | None) -> Effort | int | None:
    """What there is to reach: a difficulty, or a rival's typed result."""
    return effort(play, against, modified=False) if isinstance(against, Combatant) else against


def _read_what(call: Call) -> str:
    """The task's name, less any flag that was cut short in it."""
    kept = []
    for word in call.word("what").split():
        flags = [f.name for f in call.verb.flags if len(word) > 2 and f.name.startswith(word)]
        call.flags += flags or ["driving"] * (word == "drive")
        kept += [word] * (not flags)
    return " ".join(kept) or ("driving" if "driving" in call.flags else "the task")


def _remind(play: Play, who: Combatant, what: str, call: Call) -> None:
    """Superiority and barred tasks are the Dealer's to judge, so these only advise."""
    own, named = class_of(play, who), set(words(what))
    for other in play.content[CharacterClass].all():
        if own and other.id != own.id and named & set(other.only):
            play.warn(f"Only a {other.name} has much chance at {what}.")
    suits = own and named & {*own.tasks, *own.only, *words(who.labels.get("field", ""))}
    if own and suits and white_chips(call) and not {"superior", "universe"} & set(call.flags):
        play.warn(f"A {own.name} is usually superior at {what}: add superior if so.")
    if "superior" in call.flags and not own and who.kind == "pc":
        play.warn(f"Only a class gives superiority, and {who.name} has none.")


def _vehicle(play: Play, who: Combatant, call: Call) -> Combatant | None:
    if "vehicle" in call.fields:
        vehicle = find_one(play.game, call.fields["vehicle"])
        if not is_vehicle(vehicle):
            raise Refusal(f"{vehicle.name} is not a vehicle.")
        return vehicle
    if "driving" in call.flags and not vehicle_of(play, who):
        play.warn(f"{who.name} is in no vehicle, so no Maneuverability counts.")
    return vehicle_of(play, who) if "driving" in call.flags or is_vehicle(who) else None


def test(play: Play, call: Call) -> None:
    people, what = call.who(), _read_what(call)
    against = opposed_by(play, call, len(people))
    for who in people:
        _remind(play, who, what, call)
    if "universe" in call.flags and isinstance(against, Combatant):
        raise Refusal(f"A task against {against.name} is not against the universe.")
    if "universe" in call.flags and white_chips(call):
        for who in people:
            outright(play, who, call)
            play.tell(f"{who.name} succeeds outright at {what}.")
        play.result(None, "success")
        return
    rival = against if isinstance(against, Combatant) else None
    need_results(play, [*people, *filter(None, [rival])], "test Ann vs=6 white=1 4")
    efforts = [
        effort(play, who, chip_bonus(play, who, call), steering(play, _vehicle(play, who, call)))
        for who in people
    ]
    bar = bar_of(play, against)
    passed = [
        who.name
        for who, made in zip(people, efforts, strict=True)
        if _judge(play, who, what, made, bar, rival) == "success"
    ]
    if len(people) > 1 and against is not None:
        tell_who_passed(play, passed)


def outcome_of(made: Effort, bar: Effort | int) -> str:
    """Reaching a difficulty succeeds. Level with a rival is a draw, for the Dealer to settle."""
    if isinstance(bar, int):
        return "success" if made.total >= bar else "failure"
    return "draw" if made.total == bar.total else "success" if made.total > bar.total else "failure"


def show_working(play: Play, made: Effort, bar: Effort | int) -> None:
    level = isinstance(bar, int) and made.total == bar
    against = bar if isinstance(bar, int) else bar.working
    play.say(f"{made.working} against {against}{' (a ruling: equal succeeds)' * level}.")


def _judge(
    play: Play,
    who: Combatant,
    what: str,
    made: Effort,
    bar: Effort | int | None,
    rival: Combatant | None,
) -> str | None:
    if bar is None:
        play.result(made.total)
        play.tell(f"{who.name} gets {made.total} for {what}.")
        play.say(f"{made.working}, with no difficulty given.")
        return None
    outcome = outcome_of(made, bar)
    play.result(made.total, outcome)
    did = versus(who, outcome, rival) if rival else does(who, _PLAIN[outcome])
    play.tell(f"{did} at {what}.")
    show_working(play, made, bar)
    return outcome


def init(play: Play, call: Call) -> None:
    need_results(play, call.who()[:1], "init party 7 5 9")
    fight.init(play, call)


VERBS = (
    replace(
        TEST,
        rule=test,
        roll_hint=RESULT_HINT,
        aliases=("task",),
        does="A task: type the result of the cards, and the chips go on top",
        options=(VS, WHITE, Option("vehicle", "add this vehicle's Maneuverability")),
        flags=(ONE_WHITE, SUPERIOR, _UNIVERSE, _DRIVING),
        example="test Ann vs=8 white=2 superior 4",
    ),
    next(
        replace(verb, rule=init, does="Set the turn order, highest first; the key walks the party")
        for verb in fight.VERBS
        if verb.name == "init"
    ),
)
