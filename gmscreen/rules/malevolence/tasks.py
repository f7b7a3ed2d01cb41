"""Tasks. The Dealer plays the cards and types the result; the screen adds what the book prints."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gmscreen.content.triggers import Step
from gmscreen.dice.check import Pool
from gmscreen.errors import Question, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import TABLE, Rolled
from gmscreen.game.names import find_one
from gmscreen.rules.core.checks import roll_against, roll_open, roll_opposed
from gmscreen.rules.core.contract import Board, Checks, Play
from gmscreen.rules.core.harm import spend_points
from gmscreen.rules.core.requests import AttemptRoll, CheckRequest, Threat
from gmscreen.rules.core.roll_changes import Changes, roll_changes
from gmscreen.rules.core.saves import passes
from gmscreen.rules.core.scope import Given, Scope
from gmscreen.rules.core.system import TRIGGERS
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.malevolence.content import CharacterClass, numbers
from gmscreen.rules.malevolence.gear import class_of, suited_class
from gmscreen.rules.malevolence.swarms import morale
from gmscreen.rules.malevolence.vehicles import maneuverability, vehicle_of
from gmscreen.rules.verbs import fight
from gmscreen.rules.verbs.common import opposition
from gmscreen.rules.verbs.registry import shared_verb
from gmscreen.rules.verbs.requests import check_verb
from gmscreen.text import listing, words

VS = Option("vs", "the difficulty, or who opposes")
RESULT_HINT = "4 the Dealer's result"
WHITE = Option("white", "white chips spent on it")
CHIP_FLAGS = (
    Option("white", "spend one white chip"),
    Option("superior", "the class is superior at this, so each white chip counts double"),
    Option("ordinary", "it is not, so each counts once"),
)


@dataclass(frozen=True, eq=False, repr=False)
class ChipCheck(CheckRequest):
    white: int = 0  # chips that each spends
    vehicle: Combatant | None = None


def white_chips(call: Call) -> int:
    return call.number("white", call.flags.count("white"), least=0)


def task_pool(
    board: Board,
    who: Combatant,
    white: int = 0,
    flags: Sequence[str] = (),
    vehicle: Combatant | None = None,
    changes: Changes | None = None,
) -> Pool:
    """What goes on top of a typed result. Call `need_results` before it is thrown.

    Unless told, the `changes` are those of a check. Advantage is worth a white chip.
    """
    figures, superior = numbers(board), "superior" in flags
    changes = changes or roll_changes(board, "check", who, ["driving"] if vehicle else [])
    each = figures.superior_white_chip if superior else figures.white_chip
    pool = Pool("0", raw=True).plus(white * each, "superior" if superior else "white")
    pool = pool.plus(maneuverability(board, vehicle), "Maneuverability")
    return changes.on(pool.plus(who.modifier("rolls"), "effects"), figures.white_chip)


def need_results(play: Play, people: Sequence[Combatant], example: str) -> None:
    unnamed = Counter(who.id for who in people) - Counter(id for id, _ in play.dice.left.owned)
    if len(play.dice.left.totals) < unnamed.total():
        names = [who.name for who in people]
        whose = f"{names[0]}'s result" if len(names) == 1 else f"a result each for {listing(names)}"
        raise Refusal(f"Play the cards, then type {whose}. Such as: {example}")


def pass_outright(play: Play, who: Combatant, what: str, white: int) -> None:
    """Against the universe one chip is enough, so no more are taken."""
    spend_points(play, who, "white", 1)
    play.record(Rolled(who.id, "test", what, None, "success", note="outright", to=TABLE))
    play.result(None, "success")
    if white > 1:
        play.warn("One white chip settles one task, so only one is spent.")


def note_ties(play: Play, rolls: Sequence[AttemptRoll], difficulty: int | Combatant | None) -> None:
    if any(roll.result.total == difficulty for roll in rolls):
        play.ruling("equal succeeds.")


def opposed_by(play: Play, call: Call, results: int = 1) -> int | Combatant | None:
    """From `vs=`, or else from the number after one person's results."""
    totals = play.dice.left.totals
    if "vs" not in call.fields and len(call.who()) == 1 and len(totals) > results:
        call.fields["vs"] = str(totals.pop(results).total)
    return opposition(play, call.fields["vs"]) if "vs" in call.fields else None


def offer_superior(play: Play, call: Call, people: Sequence[Combatant], what: str) -> None:
    """Where chips are spent on what a class is good at. It is the Dealer's to judge."""
    if not white_chips(call) or {"superior", "ordinary", "universe"} & set(call.flags):
        return
    suited = [own for who in people if (own := suited_class(play, who, what))]
    if len(suited) == len(people):
        figures = numbers(play)
        worth = {"superior": figures.superior_white_chip, "ordinary": figures.white_chip}
        answers = {word: f"+{each} a chip" for word, each in worth.items()}
        raise Question(f"A {suited[0].name} is usually superior at {what}. This time?", answers)
    for own in suited:
        play.warn("A {} is usually superior at {}: add superior if so.", own, what)


def _advise(play: Play, who: Combatant, task: ChipCheck) -> None:
    """Barred tasks are the Dealer's to judge too, so these only warn."""
    own = class_of(play, who)
    for other in play.content[CharacterClass].all():
        if own and other.id != own.id and set(words(task.what)) & set(other.only):
            play.warn("Only a {} has much chance at {}.", other, task.what)
    if "superior" in task.flags and not own and who.kind == "pc":
        play.warn("Only a class gives superiority, and {} has none.", who)


def _pay_for_pool(play: Play, who: Combatant, task: ChipCheck) -> Pool:
    spend_points(play, who, "white", task.white)
    driving = "driving" in task.flags or who.is_vehicle
    vehicle = task.vehicle or (vehicle_of(play, who) if driving else None)
    if driving and not vehicle:
        play.warn("{:is} in no vehicle, so no Maneuverability counts.", who)
    moment, names = "save" if task.threat else "check", words(task.what)
    rival = task.against if isinstance(task.against, Combatant) else None
    changes = roll_changes(play, moment, who, names, rival, task.threat)
    return play.dice.modified(task_pool(play, who, task.white, task.flags, vehicle, changes))


def _resolve(play: Play, task: ChipCheck) -> list[AttemptRoll]:
    what = task.what or "the task"
    rivals = [task.against] if isinstance(task.against, Combatant) else []
    for who in task.people:
        _advise(play, who, task)
    if "universe" in task.flags and rivals:
        raise Refusal(f"A task against {rivals[0].name} is not against the universe.")
    if "universe" in task.flags and task.white:
        for who in task.people:
            pass_outright(play, who, what, task.white)
        return []
    need_results(play, [*task.people, *rivals], "test Ann vs=6 white=1 4")
    hands = [(who, _pay_for_pool(play, who, task)) for who in task.people]
    if rivals:
        return roll_opposed(play, hands, what, rivals[0], task_pool(play, rivals[0]))
    if isinstance(task.against, int):
        note_ties(play, rolls := roll_against(play, hands, what, task.against), task.against)
        return rolls
    roll_open(play, hands, what)
    return []


def _read(play: Play, call: Call, task: ChipCheck) -> ChipCheck:
    """A flag that was cut short is taken out of the task's name."""
    kept = []
    for word in task.what.split():
        flags = [f.name for f in call.verb.flags if len(word) > 2 and f.name.startswith(word)]
        call.flags += flags or (["driving"] if word == "drive" else [])
        kept += [] if flags else [word]
    vehicle = find_one(play.game, call.fields["vehicle"]) if "vehicle" in call.fields else None
    if vehicle and not vehicle.is_vehicle:
        raise Refusal(f"{vehicle.name} is not a vehicle.")
    what = " ".join(kept) or ("driving" if "driving" in call.flags else "")
    against = opposed_by(play, call)
    offer_superior(play, call, task.people, what)
    return ChipCheck(task.people, what, against, tuple(call.flags), white_chips(call), vehicle)


def _called_for(play: Play, step: Step, scope: Scope, threat: Threat) -> tuple[bool, Given] | None:
    """The check of a trigger. With no result typed, it must not hold up the command."""
    if play.dice.left.totals or play.dice.left.owned or play.answered:
        return passes(play, scope.who, threat), {}
    at = f" at difficulty {threat.dc}" if threat.dc is not None else ""
    play.warn("{}: {} must pass {}{}, which is yours to judge.", threat, scope.who, step.check, at)
    return None


def initiative(board: Board, who: Combatant) -> Pool:
    changes = roll_changes(board, "initiative", who)
    return changes.on(Pool("0", raw=True), numbers(board).white_chip)


def init(play: Play, call: Call) -> None:
    if not play.dice.left.owned:
        need_results(play, call.who()[:1], "init party 7 5 9")
    fight.init(play, call)


TRIGGER_RULES = replace(TRIGGERS, check=_called_for)
CHECKS = Checks(request=ChipCheck, resolve=_resolve, morale=morale, by_cards=True)
VERBS = (
    check_verb(
        _read,
        roll_hint=RESULT_HINT,
        aliases=("task",),
        does="A task: type the result of the cards, and the chips go on top",
        options=(VS, WHITE, Option("vehicle", "add this vehicle's Maneuverability")),
        flags=(
            *CHIP_FLAGS,
            Option("universe", "against the universe: one white chip succeeds outright"),
            Option("driving", "add the Maneuverability of their vehicle"),
        ),
        example="test Ann vs=8 white=2 superior 4",
    ),
    shared_verb(
        "init", rule=init, does="Set the turn order, highest first; the key walks the party"
    ),
)
