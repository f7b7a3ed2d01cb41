"""Hellboy: The Totally Unofficial Role-Playing Game System, by Thomas Deeny."""

from gmscreen.rules.core.system import Blank, HouseRule, System
from gmscreen.rules.turps import (
    attacks,
    chases,
    checks,
    freaks,
    hazards,
    pools,
    sheet,
    shots,
    spending,
    views,
    wounds,
)
from gmscreen.rules.turps.content import STATS, Award, Band, Freak, Loss, Numbers, Range
from gmscreen.rules.views.lines import Pane

SYSTEM = System(
    id="turps",
    title="Hellboy: TURPS",
    stats=STATS,
    tracks=sheet.TRACKS,
    aliases={"brain": "brains", "muscles": "muscle", "move": "moves", "luck-points": "luck"},
    field_choices={"freak": Freak},
    form=(
        *(Blank(stat, "1 to 5; 12 points in all") for stat in STATS),
        Blank("skills", "one a stat: occult, jump, knitting=moves"),
        Blank("freak", "a type, or none"),
        Blank("weapon"),
    ),
    set_field=sheet.set_field,
    settle=sheet.settle,
    in_force=sheet.in_force,
    initiative=pools.initiative,
    rank=sheet.rank,
    wound=wounds.wound,
    mend=wounds.mend,
    review=wounds.review,
    vigour=wounds.vigour,
    chase_pool=chases.chase_pool,
    tie=sheet.tie,
    verbs=(
        *attacks.VERBS,
        *checks.VERBS,
        *shots.VERBS,
        *chases.VERBS,
        *hazards.VERBS,
        *spending.VERBS,
        *freaks.VERBS,
    ),
    house_rules={
        "foes-drop": HouseRule("a badly hurt foe who is hurt again is out", on=True),
        "gang-up": HouseRule("a group attacks with more dice for its numbers", on=True),
        "set-losses": HouseRule("a hurt PC loses the suggested Luck at once"),
    },
    sections={
        "difficulties": Band,
        "hazards": Loss,
        "ranges": Range,
        "freaks": Freak,
        "awards": Award,
    },
    numbers=Numbers,
    columns=views.COLUMNS,
    card=views.card,
    group_lines=views.group_lines,
    remarks=views.remarks,
    panes={4: Pane("Hazards", hazards.view)},
    public_tracks=("luck",),
)
