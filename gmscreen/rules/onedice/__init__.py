"""OneDice B Movies, by David Underwood; the system is by Peter Cakebread."""

from dataclasses import replace

from gmscreen.rules.core.contract import ChaseRules, Display, HouseRule, Public, Sheet, Turns
from gmscreen.rules.core.harm import PLAIN
from gmscreen.rules.core.system import System
from gmscreen.rules.onedice import (
    ammo,
    attack_verb,
    attacks,
    awards,
    building,
    careers,
    chases,
    checks,
    hazards,
    kaiju,
    manoeuvres,
    medicine,
    mounts,
    pools,
    sheet,
    specials,
    stunts,
    views,
    wounds,
)
from gmscreen.rules.onedice.content import (
    ABILITIES,
    IMPROVEMENT,
    Award,
    Grade,
    Numbers,
    Power,
    Stunt,
    Template,
)

_BONUSES = ("bonus-health", "bonus-defence")

SYSTEM = System(
    id="onedice",
    title="OneDice B Movies",
    about="Monster movies played for laughs, on one d6, with Stunt Points to spend.",
    sheet=Sheet(
        stats=(*ABILITIES, "defence", "move", "magic", "combat", "else", *_BONUSES),
        tracks=("health", "stunt", "xp", "ip", "ammo"),
        capped=("health",),
        labels={"handling": ("drive", "pilot", "ride")},
        aliases={
            "strength": "strong",
            "hp": "health",
            "def": "defence",
            "everything-else": "else",
            "everything": "else",
            "stunts": "stunt",
            "power": "powers",
        },
        field_choices={"template": Template, "grade": Grade, "powers": Power},
        flags=dict.fromkeys(sheet.GRADES, "a grade of mook"),
        form=building.FORM,
        set_field=building.set_field,
        derive=building.derive_sheet,
        in_force=sheet.in_force,
    ),
    turns=Turns(
        initiative=pools.initiative,
        rank=sheet.rank,
        round_ends=wounds.round_ends,
        leaves=awards.count_spoils,
        fight_ends=awards.share_spoils,
    ),
    combat=attacks.COMBAT,
    tests=checks.TESTS,
    hazards=hazards.HAZARDS,
    harm=replace(PLAIN, wound=wounds.wound, mend=awards.mend, update_status=wounds.update_status),
    chase=ChaseRules(pool=pools.chase_pool),
    verbs=(
        *attack_verb.VERBS,
        *checks.VERBS,
        *hazards.VERBS,
        *stunts.VERBS,
        *manoeuvres.VERBS,
        *mounts.VERBS,
        *ammo.VERBS,
        *specials.VERBS,
        *wounds.VERBS,
        *medicine.VERBS,
        *chases.VERBS,
        *awards.VERBS,
        *careers.VERBS,
        *kaiju.VERBS,
    ),
    house_rules={
        "tie-hits": HouseRule("equalling Defence hits, for the weapon's damage alone"),
        "lucky-six": HouseRule("a 6 that would miss deals the weapon's damage"),
        "mook-weapon-damage": HouseRule("a weapon adds to the margin against mooks", on=True),
        IMPROVEMENT: HouseRule("Improvement Points take the place of experience and levels"),
    },
    sections={
        "grades": Grade,
        "stunts": Stunt,
        "templates": Template,
        "awards": Award,
        "powers": Power,
    },
    numbers=Numbers,
    display=Display(
        columns=views.COLUMNS,
        frequent={
            "calm": ("test", "hazard", "award"),
            "fight": ("spend", "move", "test"),
            "dying": ("treat",),
            "chase": ("ride",),
        },
        card=views.card,
        footnotes=views.footnotes,
        group_lines=views.group_lines,
        remarks=views.remarks,
        welcome=stunts.offer_refill,
    ),
    public=Public(tracks=("health", "stunt")),
)
