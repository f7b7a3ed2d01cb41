"""The laser, the plant, the cat and the headset."""

from gmscreen.dice.check import UNMODIFIED
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.requests import HazardRequest
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.verb import Call, Param, Takes, always, from_packs
from gmscreen.rules.hypersleep.actions import EDGES, attempt, check_sanity, plain_roll, quiet_verb
from gmscreen.rules.hypersleep.content import Danger, Injury, Room, numbers
from gmscreen.rules.hypersleep.senses import act
from gmscreen.rules.hypersleep.sheet import warn_if_overloaded
from gmscreen.rules.hypersleep.ship import Ship, changing, is_named, room_of
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.rules.verbs.requests import hazard_verb
from gmscreen.rules.views.lines import Line, dim, strong
from gmscreen.text import titled


def dangers_in(board: Board, room: Room) -> list[Danger]:
    return [each for each in board.content[Danger].all() if is_named(room, each.room)]


def harmless(board: Board, danger: Danger, who: Combatant | None) -> str | None:
    """Why a hazard will not strike unasked."""
    ship = board.game.read(Ship)
    met = ship.met.get(danger.id, [])
    spent = (danger.once == "ever" and met) or (danger.once == "each" and who and who.id in met)
    return "disabled" if danger.id in ship.disabled else "spent" if spent else None


def spring_all(play: Play, who: Combatant, trigger: str) -> None:
    """Whatever entering or searching the room sets off."""
    for danger in dangers_in(play, room_of(play, who)):
        if danger.sprung_by == trigger and not harmless(play, danger, who):
            spring(play, who, danger)


def spring(play: Play, who: Combatant, danger: Danger, *, asked: bool = False) -> None:
    """If `asked` for by name, its rolls take the command's modifier."""
    with changing(play) as ship:
        ship.met[danger.id] = sorted({*ship.met.get(danger.id, []), who.id})
    if (needed := danger.to_escape(who)) is not None:
        dodge = plain_roll(
            play, who, danger.name, needed, play.dice.modifier() if asked else UNMODIFIED
        )
        record_roll(play, roll := roll_all(play, [dodge._replace(type="hazard")])[0], to=GM)
        if roll.result.outcome == "success":
            return
    else:
        play.remark([who.id], "{:meet} the {}.", who, danger)
    with record_blow(play, who):
        if who.is_group:
            hurt(play, who, 1 if danger.costs.get("life") or danger.injuries else 0)
            return
        if danger.damage:
            hurt(play, who, play.dice.amount(danger.damage, "Damage").total)
        _injure(play, who, danger)
        if danger.injuries:
            throw = play.dice.amount(numbers(play).die, "Injury")
            play.working("Injury {}.", throw.working)
            fits = (each for each in danger.injuries if throw.total <= each.up_to)
            _injure(play, who, next(fits, danger.injuries[-1]))
            warn_if_overloaded(play, who)
        if danger.sanity_check:
            check_sanity(play, [who], asked=asked)


def _injure(play: Play, who: Combatant, harm: Danger | Injury) -> None:
    if harm.effect:
        give_effect(play, who, harm.effect)
    for track, amount in harm.costs.items():
        hurt(play, who, amount, track=track)


def _resolve(play: Play, request: HazardRequest) -> None:
    danger = play.content[Danger][request.hazard.id]
    for who in request.people:
        if why := harmless(play, danger, who):
            play.warn("The {} is {}, and would leave {} alone.", danger, why, who)
        spring(play, who, danger, asked=True)


def disable(play: Play, call: Call) -> None:
    who, typed = call.one(), call.word("hazard")
    here = dangers_in(play, room := room_of(play, who))
    if not typed and not here:
        raise Refusal(f"{room.name} has nothing to disable.")
    danger = play.content[Danger].find(typed) if typed else here[0]
    if danger.id in play.game.read(Ship).disabled:
        raise Refusal(f"The {danger.name} is disabled already.")
    if danger.room and danger not in here:
        play.warn("The {} is in {}, and {} in {}.", danger, danger.room, who, room)
    if attempt(play, call, f"disabling the {danger.name}", "mechanics"):
        with changing(play) as ship:
            ship.disabled.append(danger.id)
        play.say("The {} is disabled.", danger)
        act(play, who, "{:disable} the {}.", danger)


def _cells(board: Board, danger: Danger, who: Combatant | None) -> list[str]:
    if (why := harmless(board, danger, who)) or who is None:
        return ["", why or ""]
    needed = danger.to_escape(who) or numbers(board).sane_on * danger.sanity_check
    odds = f"{needed}+ {plain_roll(board, who, '', needed).check.percent()}" if needed else "0%"
    return ["here" * is_named(room_of(board, who), danger.room), odds]


def _costs(harm: Danger | Injury) -> str:
    said = [f"-{amount} {titled(track)}" for track, amount in harm.costs.items()]
    if isinstance(harm, Danger):
        said += [f"damage {harm.damage}"] * bool(harm.damage)
        said += ["sanity check"] * harm.sanity_check + ["an injury"] * bool(harm.injuries)
    return ", ".join(filter(None, [*said, harm.effect]))


def _card(_: Board, danger: Danger) -> list[Line]:
    lines: list[Line] = [[dim(danger.room or danger.item or "Anywhere")], [danger.notes]]
    if danger.target:
        others = "".join(f", {titled(name)} {n}+" for name, n in danger.targets.items())
        lines.append([dim("Escape on "), f"{danger.target}+{others}"])
    lines.append([dim("Costs "), _costs(danger)])
    return lines + [[strong(f" up to {each.up_to} "), _costs(each)] for each in danger.injuries]


HAZARDS = Hazards(
    request=HazardRequest,
    model=Danger,
    resolve=_resolve,
    headings={"": 4, "escape": 8},
    cells=_cells,
    summary=lambda _board, danger: f"Costs {_costs(danger)}",
    card=_card,
)
VERBS = (
    hazard_verb(quiet=always, example="hazard Ann cat"),
    quiet_verb(
        "disable",
        "An action roll to make the room's hazard safe",
        disable,
        params=(ACTOR, Param("hazard", Takes.PHRASE, optional=True, choices=from_packs(Danger))),
        flags=EDGES,
        example="disable Ann laser",
    ),
)
