"""OneDice B Movies, by David Underwood; the system is by Peter Cakebread."""

from dataclasses import replace

from gmscreen.content import mechanisms
from gmscreen.rules.core.contract import Forecasting, HouseRule, Public, Turns
from gmscreen.rules.core.harm import PLAIN
from gmscreen.rules.core.system import TRIGGERS, System
from gmscreen.rules.onedice import (
    acts,
    ammo,
    arrivals,
    attack_verb,
    attacks,
    awards,
    building,
    careers,
    chases,
    checks,
    content,
    hazards,
    holds,
    kaiju,
    manoeuvres,
    medicine,
    pools,
    sheet,
    specials,
    stunts,
    views,
    wounds,
)

SYSTEM = System(
    id="onedice",
    title="OneDice B Movies",
    about="Monster movies played for laughs, on one d6, with Stunt Points to spend.",
    acts_on=mechanisms.EVERY - {"two-handed"},
    sheet=building.SHEET,
    turns=Turns(
        initiative=pools.initiative,
        tie_break=sheet.tie_break,
        regenerates="round-end",
        time_passes=medicine.time_passes,
        round_ends=wounds.round_ends,
        leaves=awards.count_spoils,
        fight_ends=awards.share_spoils,
    ),
    combat=attacks.COMBAT,
    checks=checks.CHECKS,
    hazards=hazards.HAZARDS,
    harm=replace(
        PLAIN, wound=wounds.wound, mend=awards.mend, update_status=wounds.update_status, scars=True
    ),
    triggers=replace(TRIGGERS, shorthand=holds.shorthand, of_the_game=stunts.REACTIONS),
    chase=chases.RULES,
    verbs=(
        attack_verb.ATTACK,
        checks.TEST,
        hazards.HAZARD,
        *arrivals.VERBS,
        *stunts.VERBS,
        *manoeuvres.VERBS,
        ammo.AMMO,
        *specials.VERBS,
        wounds.REST,
        medicine.TREAT,
        *chases.VERBS,
        awards.AWARD,
        *careers.VERBS,
        kaiju.KAIJU,
    ),
    house_rules={
        "tie-hits": HouseRule("equalling Defence hits, for the weapon's damage alone"),
        "lucky-six": HouseRule("a 6 that would miss deals the weapon's damage"),
        "mook-weapon-damage": HouseRule("a weapon adds to the margin against mooks", on=True),
        content.IMPROVEMENT: HouseRule(
            "Improvement Points take the place of experience and levels"
        ),
    },
    sections={
        "grades": content.Grade,
        "stunts": content.Stunt,
        "templates": content.Template,
        "awards": content.Award,
        "powers": content.Power,
    },
    numbers=content.Numbers,
    display=views.DISPLAY,
    public=Public(tracks=("health", "stunt")),
    acts=acts.ACTS,
    forecast=Forecasting(assumes="Nobody spends Stunt Points or heals."),
)
