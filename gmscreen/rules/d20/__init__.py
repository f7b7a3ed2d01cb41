"""A small, plain system for d20 games."""

from gmscreen.content.creatures import Creature
from gmscreen.rules.core.system import FormField, HouseRule, System
from gmscreen.rules.d20 import (
    attacks,
    awards,
    care,
    checks,
    dying,
    hazards,
    hit_points,
    initiative,
    pools,
    sheet,
    views,
)
from gmscreen.rules.d20.content import Affliction, Danger, Numbers
from gmscreen.rules.views.lines import Pane

SYSTEM = System(
    id="d20",
    title="d20",
    about="A small, plain system for d20 games, and the home of imported 5e monsters.",
    stats=sheet.STATS,
    tracks=("hp", "temp", care.INSPIRATION, hit_points.TAKEN, dying.SUCCESSES, dying.FAILURES),
    capped=("hp",),
    labels=dict.fromkeys(("damage", *sheet.FACTS), ()),
    aliases=sheet.ALIASES,
    field_choices={"like": Creature},
    form=(
        FormField("hp", "blank if the player keeps count"),
        FormField("ac", "blank to judge hits yourself"),
        FormField("init-bonus"),
        FormField("attack-bonus"),
        FormField("damage", "such as 1d8+3"),
        FormField("skills", "perception 4, stealth 6"),
    ),
    set_field=sheet.set_field,
    derive_sheet=sheet.derive_sheet,
    initiative=initiative.pool,
    rank=sheet.rank,
    turn_starts=dying.turn_starts,
    round_ends=hit_points.regenerate,
    leaves=awards.count_spoils,
    fight_ends=awards.share_spoils,
    wound=hit_points.wound,
    mend=hit_points.mend,
    update_status=dying.update_status,
    health_fraction=hit_points.health_fraction,
    chase_pool=pools.chase_pool,
    verbs=(*attacks.VERBS, *checks.VERBS, *hazards.VERBS, *care.VERBS, *initiative.VERBS),
    house_rules={
        initiative.SHARED: HouseRule("like monsters act on one initiative"),
        "auto-death-saves": HouseRule("the screen rolls a death save as the turn starts"),
        "overkill": HouseRule("a hit fells one minion for each lot of their hit points"),
    },
    sections={"effects": Affliction, "hazards": Danger},
    numbers=Numbers,
    frequent={
        "calm": ("test", "save", "inspire"),
        "fight": ("save", "effect", "heal"),
        "dying": ("death", "stabilise"),
    },
    columns=views.COLUMNS,
    card=views.card,
    group_lines=views.group_lines,
    remarks=views.remarks,
    panes={4: Pane("Hazards", hazards.view)},
    public_tracks=("hp",),
)
