"""Hellboy: The Totally Unofficial Role-Playing Game System, by Thomas Deeny."""

from gmscreen.content import mechanisms
from gmscreen.rules.core.contract import (
    ChaseRules,
    Forecasting,
    FormField,
    HouseRule,
    Public,
    Sheet,
    Turns,
)
from gmscreen.rules.core.system import System
from gmscreen.rules.turps import (
    acts,
    attacks,
    chases,
    checks,
    freaks,
    hazards,
    luck,
    pools,
    sheet,
    shots,
    spending,
    views,
    wounds,
)
from gmscreen.rules.turps.content import STATS, Award, Band, Freak, Loss, Numbers, Range

SYSTEM = System(
    id="turps",
    title="Hellboy: TURPS",
    about="Paranormal agents, handfuls of d6, and Luck in place of hit points.",
    acts_on=mechanisms.WITH_ANY_DICE | {"ability", "skill", "bonus"},
    sheet=Sheet(
        stats=(*STATS, sheet.DEFENCE),
        tracks=sheet.TRACKS,
        aliases={"brain": "brains", "muscles": "muscle", "move": "moves", "luck-points": "luck"},
        field_choices={"freak": Freak},
        form=(
            *(FormField(stat, "1 to 5; 12 points in all") for stat in STATS),
            FormField("skills", "one a stat: occult, jump, knitting=moves"),
            FormField("freak", "a type, or none"),
            FormField("weapon"),
        ),
        signed=("skills",),
        reread=sheet.reread,
        set_field=sheet.set_field,
        derive=sheet.derive_sheet,
        in_force=sheet.in_force,
    ),
    turns=Turns(
        initiative=pools.initiative,
        tie_break=sheet.tie_break,
        time_passes=freaks.time_passes,
        acts_last=freaks.acts_last,
    ),
    combat=attacks.COMBAT,
    checks=checks.CHECKS,
    hazards=hazards.HAZARDS,
    harm=wounds.HARM,
    chase=ChaseRules(pool=chases.chase_pool, rolled=luck.after_roll, tie=sheet.tie),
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
    display=views.DISPLAY,
    public=Public(tracks=("luck",), calling=acts.calling),
    acts=acts.ACTS,
    forecast=Forecasting(
        assumes="Nobody buys dice, dodges or heals. A hurt PC loses the suggested Luck, "
        "and with none left counts as down.",
        house_rules=("set-losses", "foes-drop"),
        cost="luck",
    ),
)
