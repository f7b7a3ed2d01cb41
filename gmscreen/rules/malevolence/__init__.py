"""Malevolence, by Mark Damon Hughes. The DUDE core rules are left to the Dealer."""

from gmscreen.rules.core.contract import Display, Forecasting, Public, Turns
from gmscreen.rules.core.system import System
from gmscreen.rules.malevolence import (
    acts,
    ammo,
    attacks,
    budget,
    chases,
    chips,
    deck,
    gear,
    sheet,
    swarms,
    tasks,
    trap_views,
    traps,
    vehicles,
    views,
    wounds,
)
from gmscreen.rules.malevolence.content import CHIPS, CharacterClass, Numbers, Trap

SYSTEM = System(
    id="malevolence",
    title="Malevolence",
    about="Science horror, played with cards and chips.",
    acts_on=frozenset({"hit-inflicts"}),
    sheet=sheet.SHEET,
    turns=Turns(
        initiative=tasks.initiative, turn_starts=attacks.turn_starts, scene_ends=traps.leave_traps
    ),
    combat=attacks.COMBAT,
    checks=tasks.CHECKS,
    hazards=trap_views.HAZARDS,
    harm=wounds.HARM,
    triggers=tasks.TRIGGER_RULES,
    chase=chases.RULES,
    verbs=(
        *tasks.VERBS,
        *attacks.VERBS,
        *deck.VERBS,
        *traps.VERBS,
        *chips.VERBS,
        *ammo.VERBS,
        *budget.VERBS,
        *gear.VERBS,
        *wounds.VERBS,
        *swarms.VERBS,
        *vehicles.VERBS,
        *chases.VERBS,
    ),
    sections={"classes": CharacterClass, "hazards": Trap},
    numbers=Numbers,
    display=Display(
        columns=views.COLUMNS,
        frequent={
            "calm": ("draw", "test", "chips", "hazard"),
            "fight": ("reload", "test", "spend", "draw"),
        },
        card=views.card,
        group_state=views.group_state,
        remarks=views.remarks,
        banner=views.banner,
    ),
    public=Public(tracks=CHIPS, stats={"dudeness": "DUDEness"}, calling=acts.calling),
    acts=acts.ACTS,
    forecast=Forecasting(needs_gm="its fights turn on the cards and on chips that players spend"),
)
