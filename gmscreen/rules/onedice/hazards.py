"""A hazard's roll is a check, which a Stunt Point can buy back."""

from dataclasses import dataclass, replace

from gmscreen.content.reference import Hazard
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.damage import suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hazards import face, threat_of, to_reach
from gmscreen.rules.core.mounts import travelling_with
from gmscreen.rules.core.requests import Attempt, Damage, Fate, HazardRequest
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.onedice.chases import chase_pool, place_in
from gmscreen.rules.onedice.checks import EDGES, note_ties
from gmscreen.rules.onedice.content import ABILITIES, Stunt, numbers
from gmscreen.rules.onedice.damage import mooks_felled
from gmscreen.rules.onedice.pools import read_what, skill_pool, what_choices, with_edge
from gmscreen.rules.onedice.records import Setback, note_roll
from gmscreen.rules.onedice.stunt_points import SUCCEED, bought_success, read_stunt
from gmscreen.rules.verbs.damage import TYPE
from gmscreen.rules.verbs.hazards import as_typed, hazard_verb


@dataclass(frozen=True, eq=False, repr=False)
class Peril(HazardRequest):
    on_foot: bool = False  # the GM has said what avoids it, so no vehicle rolls for them
    stunt: Stunt | None = None


def _hazard(play: Play, call: Call) -> Hazard:
    """`major strong` says the same as `major ability=strong`."""
    name, _, ability = call.word("hazard").lower().rpartition(" ")
    if name and ability in ABILITIES and not play.content[Hazard].matches(call.word("hazard")):
        call.words["hazard"], call.fields["ability"] = name, ability
    hazard = as_typed(play, call)
    if times := call.number("times", least=1):
        if not hazard.damage:
            raise Refusal(f"{hazard.name} has no damage for times= to multiply.")
        hazard.damage = f"{numbers(play).die}x{times}"
    return hazard


def _read(play: Play, call: Call, peril: Peril) -> Peril:
    what = " ".join(call.fields[name] for name in ("ability", "skill") if name in call.fields)
    peril.hazard.ability = what or peril.hazard.ability
    return replace(peril, on_foot=bool(what), stunt=read_stunt(play, call))


def _is_driven(peril: Peril) -> bool:
    """One that lasts is upon whoever is in it, and cannot be steered round."""
    hazard, people = peril.hazard, peril.people
    if (hazard.lasts or hazard.grows) and not any(who.is_vehicle for who in people):
        return False
    return not peril.on_foot and hazard.ability in ("", "quick")


def _attempts(board: Board, peril: Peril, who: Combatant) -> list[Attempt]:
    """Quick unless the GM or the hazard says otherwise; at the wheel, the vehicle's roll."""
    if (target := peril.hazard.target) is None:
        return []
    threat = threat_of(board, peril)
    if _is_driven(peril):
        pool = chase_pool(board, who, threat)
    else:
        what = read_what(board, [who], peril.hazard.ability or "quick")
        pool = skill_pool(board, who, *what, None, threat)
    return [to_reach(peril, who, with_edge(board, pool, peril.flags), target)]


def _harm(play: Play, _: Peril, fate: Fate, damage: Damage) -> None:
    who, amount = fate.who, suffered(play, fate.who, damage)
    hurt(play, who, mooks_felled(play, amount) if who.is_group else amount, tags=damage.tags)


def _resolve(play: Play, peril: Peril) -> None:
    what = f"avoiding {peril.hazard.name}"
    if bought_success(play, peril.stunt, peril.people, what):
        return
    aboard = {who.id: travelling_with(play, who) for who in peril.people}  # before any wreck
    tolls = face(play, peril)
    for fate, _, rungs in tolls:
        note_ties(play, fate.rolls, peril.hazard.target or 0)
        shared = [it.blow for it in tolls if it.blow and it.fate.rolls == fate.rolls]
        places = [place_in(lane, rung) for lane, rung in rungs]
        setback = Setback(
            what=what, blows=shared, places=places, own_share=peril.hazard.rung, secret=play.secret
        )
        for who in aboard[fate.who.id] if _is_driven(peril) else [fate.who]:
            note_roll(who, setback if fate.rolls and not fate.passed else None)


HAZARDS = Hazards(
    request=Peril,
    model=Hazard,
    ability="quick",
    attempts=_attempts,
    harm=_harm,
    resolve=_resolve,
    driven=_is_driven,
    headings={"TN": 3, "dmg": 6},
    choices=ABILITIES,
)
HAZARD = hazard_verb(
    _read,
    _hazard,
    options=(
        Option("ability", "what avoids it; Quick unless told", what_choices),
        Option("skill", "a skill that helps", what_choices),
        Option("times", "what the die of damage is multiplied by, for worse than Deadly"),
        TYPE,
        SUCCEED,
    ),
    flags=EDGES,
    once=(SUCCEED.name,),
    example="hazard party Blaze vs=6 damage=d6 lasts=3",
)
