"""A hazard's roll is a save. Its damage is rolled once for all."""

import re
from dataclasses import dataclass, replace

from gmscreen.content.printed_checks import printed_checks, without_averages
from gmscreen.game.combatant import Combatant
from gmscreen.game.members import standing
from gmscreen.rules.core.contract import Board, Hazards, Play
from gmscreen.rules.core.damage import suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hazards import threat_of
from gmscreen.rules.core.requests import MOST_ROLLS, Attempt, Damage, Fate, HazardRequest
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.d20 import options
from gmscreen.rules.d20.content import Danger, ability_named
from gmscreen.rules.d20.damage import deal
from gmscreen.rules.d20.defences import warn_of_conditional_defences
from gmscreen.rules.d20.pools import EDGES
from gmscreen.rules.d20.saves import save_attempts
from gmscreen.rules.verbs.hazards import hazard_verb


@dataclass(frozen=True, eq=False, repr=False)
class Peril(HazardRequest):
    caught: int = MOST_ROLLS  # how many of a group must save


def _read(play: Play, call: Call, peril: Peril) -> Peril:
    danger, typed = peril.hazard, call.fields.get("save")
    danger.ability = options.read_ability(typed) if typed else ability_named(danger.ability) or ""
    danger.tags = options.read_tags(play, call, danger.tags)
    danger.half = (danger.half or "half" in call.flags) and "negates" not in call.flags
    if danger.damage:
        warn_of_conditional_defences(play, peril.people, danger.tags)
    return replace(peril, caught=options.read_caught(call))


def _as_printed(line: str) -> str:
    """`DC 15 Dexterity save 2d10 piercing` is `save=Dexterity vs=15 damage=2d10 type=piercing`."""
    found = (it for it in printed_checks(line) if not line.count('"', 0, it.start) % 2)
    if not (check := next((it for it in found if re.match(r"\w+( save)? vs=", it.words)), None)):
        return line
    harm = r"^,? +(\d*d\d+(?:[+-]\d+)?) ([a-z]+)(?: damage)?\b"
    rest = re.sub(r"\.(?= |$)", "", without_averages(line[check.end :]))
    rest = re.sub(harm, r" damage=\1 type=\2", rest)
    return f"{line[: check.start]}save={check.words.replace(' save ', ' ')}{rest}"


def _attempts(board: Board, peril: Peril, who: Combatant) -> list[Attempt]:
    ability = ability_named(peril.hazard.ability) or "dex"
    threat = replace(threat_of(board, peril), abilities=[ability], caught=peril.caught)
    return [] if threat.dc is None else save_attempts(board, [who], threat)


def _harm(play: Play, peril: Peril, fate: Fate, damage: Damage) -> None:
    """Each member of a group has saved for itself."""
    who, saves = fate.who, [roll.passed for roll in fate.rolls]
    if not (who.is_group and saves):
        deal(play, who, damage)
    elif who.keeps_hp:
        for member, saved in zip(sorted(standing(who)), saves, strict=False):
            if peril.hazard.half or not saved:
                given = {**damage.given, "saved": int(saved)}
                deal(play, who, damage._replace(half=saved, member=member, given=given))
    elif not fate.passed and suffered(play, who, damage):
        hurt(play, who, saves.count(False), tags=damage.tags)


HAZARDS = Hazards(
    request=Peril,
    model=Danger,
    ability="dex",
    attempts=_attempts,
    shares_damage=True,
    harm=_harm,
    headings={"DC": 3, "dmg": 5},
)
_SAVE = Option(
    "save", "another ability to save with", options.ability_choices, aliases=("ability",)
)
HAZARD = hazard_verb(
    _read,
    options=(_SAVE, options.DC, *options.HARM),
    flags=(*EDGES, options.HALF, options.NEGATES),
    reword=_as_printed,
    example="hazard party Smoke dc=12 save=con damage=d6 lasts=3",
)
