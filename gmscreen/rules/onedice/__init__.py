"""OneDice B Movies, by David Underwood; the system is by Peter Cakebread."""

from gmscreen.rules.core.system import Blank, HouseRule, System
from gmscreen.rules.core.verb import Option
from gmscreen.rules.onedice import (
    attacks,
    awards,
    checks,
    hazards,
    moves,
    pools,
    sheet,
    specials,
    stunts,
    views,
    wounds,
)
from gmscreen.rules.onedice.content import ABILITIES, Grade, Numbers, Stunt
from gmscreen.rules.views.lines import Pane

SYSTEM = System(
    id="onedice",
    title="OneDice B Movies",
    stats=(*ABILITIES, "defence", "move", "magic", "combat", "else", "bonus-health"),
    tracks=("health", "stunt", "xp", "ip"),
    capped=("health",),
    labels={"handling": ("drive", "pilot", "ride")},
    aliases={
        "strength": "strong",
        "hp": "health",
        "def": "defence",
        "everything-else": "else",
        "stunts": "stunt",
    },
    field_choices={"grade": Grade},
    sheet_flags=tuple(Option(grade, "a grade of mook") for grade in sheet.GRADES),
    form=(*(Blank(ability, "1 to 3") for ability in ABILITIES), Blank("weapon"), Blank("armour")),
    set_field=sheet.set_field,
    settle=sheet.settle,
    in_force=sheet.in_force,
    initiative=pools.initiative,
    rank=sheet.rank,
    round_ends=wounds.round_ends,
    leaves=awards.count_spoils,
    fight_ends=awards.share_spoils,
    wound=wounds.wound,
    review=wounds.review,
    chase_pool=pools.chase_pool,
    verbs=(
        *attacks.VERBS,
        *checks.VERBS,
        *hazards.VERBS,
        *stunts.VERBS,
        *moves.VERBS,
        *specials.VERBS,
        *wounds.VERBS,
    ),
    house_rules={
        "tie-hits": HouseRule("equalling Defence hits, for the weapon's damage alone"),
        "lucky-six": HouseRule("a 6 that would miss deals the weapon's damage"),
        "mook-weapon-damage": HouseRule("a weapon adds to the margin against mooks", on=True),
    },
    sections={"grades": Grade, "stunts": Stunt},
    numbers=Numbers,
    columns=views.COLUMNS,
    card=views.card,
    group_lines=views.group_lines,
    remarks=views.remarks,
    welcome=stunts.offer_refill,
    panes={4: Pane("Hazards", hazards.view)},
    public_tracks=("health", "stunt"),
)
