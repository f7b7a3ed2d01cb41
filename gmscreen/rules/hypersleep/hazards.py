"""The laser, the plant, the cat and the headset."""

from dataclasses import replace
from functools import partial

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.damage import resisted
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hazards import face, odds, roll_to_avoid, threat_of, to_reach
from gmscreen.rules.core.requests import Attempt, Fate, HazardRequest
from gmscreen.rules.core.roll_changes import roll_changes
from gmscreen.rules.core.rolling import record_roll
from gmscreen.rules.core.verb import Call, Param, Takes, always, from_packs
from gmscreen.rules.hypersleep.actions import (
    EDGES,
    action_pool,
    attempt,
    check_sanity,
    plain_roll,
    quiet_verb,
)
from gmscreen.rules.hypersleep.content import PLAIN_DIE, Costs, Danger, Room, numbers
from gmscreen.rules.hypersleep.senses import act
from gmscreen.rules.hypersleep.sheet import warn_if_overloaded
from gmscreen.rules.hypersleep.ship import Ship, changing, is_named, room_of
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.rules.verbs.hazards import hazard_verb
from gmscreen.rules.views.lines import Line, Span, dim, strong
from gmscreen.text import listing, titled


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


def _attempts(board: Board, request: HazardRequest, who: Combatant) -> list[Attempt]:
    """One die, on which only triggers bear."""
    assert isinstance(request.hazard, Danger)
    if (needed := request.hazard.to_escape(who)) is None:
        return []
    changes = roll_changes(board, "save", who, [PLAIN_DIE], threat=threat_of(board, request))
    return [to_reach(request, who, action_pool(board, who, "", changes), needed)]


def spring(play: Play, who: Combatant, danger: Danger, *, asked: bool = False) -> None:
    """If `asked` for by name, its rolls take the command's modifier."""
    with changing(play) as ship:
        ship.met[danger.id] = sorted({*ship.met.get(danger.id, []), who.id})
    request, fate = HazardRequest((who,), danger), Fate(who)
    if danger.to_escape(who) is None:
        play.remark([who.id], "{:meet} the {}.", who, danger)
    else:
        request = replace(request, modifier=play.dice.modifier()) if asked else request
        [fate] = roll_to_avoid(play, request)
    if fate.passed:
        face(play, request, [fate])
        return
    with record_blow(play, who):
        face(play, request, [fate])
        if not who.is_group:
            _injure(play, who, danger, asked=asked)
        elif not danger.damage and (danger.costs.get("life") or danger.injuries):
            hurt(play, who, 1)


def _injure(play: Play, who: Combatant, danger: Danger, *, asked: bool) -> None:
    _lose(play, who, danger, danger.costs)
    if danger.injuries:
        throw = play.dice.amount(numbers(play).die, "Injury")
        play.working("Injury {}.", throw.working)
        fits = (each for each in danger.injuries if throw.total <= each.up_to)
        injury = next(fits, danger.injuries[-1])
        if injury.effect:
            give_effect(play, who, injury.effect)
        _lose(play, who, danger, injury.costs)
        warn_if_overloaded(play, who)
    if danger.sanity_check:
        check_sanity(play, [who], asked=asked)


def _lose(play: Play, who: Combatant, danger: Danger, costs: Costs) -> None:
    for track, amount in costs.items():
        left = resisted(play, who, amount, danger.tags) if track == "life" else amount
        hurt(play, who, left, track=track, tags=danger.tags)


def _resolve(play: Play, request: HazardRequest) -> None:
    danger = request.hazard
    assert isinstance(danger, Danger)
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


def _chance(board: Board, danger: Danger, who: Combatant) -> Span:
    """It stands out for whoever is in its room."""
    if harmless(board, danger, who):
        return dim("safe")
    chance = odds(board, danger, who) or "0%"
    if danger.sanity_check and not danger.to_escape(who):
        chance = plain_roll(board, who, "", numbers(board).sane_on).check.percent()
    return Span(chance, "bad" if is_named(room_of(board, who), danger.room) else "")


def _cells(board: Board, danger: Danger) -> list[str]:
    needed = danger.target or (numbers(board).sane_on if danger.sanity_check else 0)
    return [f"{needed}+" if needed else ""]


def _card(_: Board, danger: Danger) -> list[Line]:
    lines: list[Line] = [[dim(danger.room or danger.item or "Anywhere")]]
    lines += [[dim(f"{titled(name)} escapes on "), f"{n}+"] for name, n in danger.targets.items()]
    return lines + [[strong(f" up to {it.up_to} "), listing(it.losses)] for it in danger.injuries]


HAZARDS = Hazards(
    request=HazardRequest,
    model=Danger,
    attempts=_attempts,
    record=partial(record_roll, to=GM),
    resolve=_resolve,
    headings={"on": 3},
    cells=_cells,
    chance=_chance,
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
