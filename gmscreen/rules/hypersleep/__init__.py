"""A spaceship one-shot of amnesia and betrayal, from a hobby blog that names no author."""

from dataclasses import replace

from gmscreen.content import mechanisms
from gmscreen.rules.core.contract import Forecasting, HouseRule, Public, Turns
from gmscreen.rules.core.harm import PLAIN
from gmscreen.rules.core.system import System
from gmscreen.rules.hypersleep import (
    actions,
    acts,
    attacks,
    content,
    controls,
    dots,
    evening,
    hazards,
    items,
    maps,
    moves,
    own_page,
    searches,
    senses,
    sheet,
    transponders,
    turns,
    using,
    views,
)

SYSTEM = System(
    id="hypersleep",
    title="Hypersleep",
    about="An unfair one-shot: strangers wake on a spaceship, and act in secret.",
    acts_on=mechanisms.WITH_ANY_DICE | {"skill", "area"},
    sheet=replace(sheet.SHEET, settle=evening.settle),
    turns=Turns(
        initiative=turns.seat,
        turn_starts=turns.turn_starts,
        round_ends=controls.round_ends,
        leaves=dots.leave_everything,
        fight_ends=evening.game_ends,
    ),
    combat=attacks.COMBAT,
    checks=actions.CHECKS,
    hazards=hazards.HAZARDS,
    harm=replace(PLAIN, mend=sheet.mend, update_status=sheet.update_status),
    without=("chase", "course", "ride", "dismount"),
    verbs=(
        *moves.VERBS,
        *transponders.VERBS,
        *searches.VERBS,
        *items.VERBS,
        *using.VERBS,
        *actions.VERBS,
        *attacks.VERBS,
        *hazards.VERBS,
        *controls.VERBS,
        *evening.VERBS,
    ),
    house_rules={"cap-healing": HouseRule("Healing stops at the starting values", on=True)},
    sections={
        "items": content.Gear,
        "rooms": content.Room,
        "crew": content.Role,
        "expertise": content.Expertise,
        "hazards": content.Danger,
        "effects": content.Affliction,
        "handouts": content.Clue,
    },
    numbers=content.Numbers,
    display=views.DISPLAY,
    forecast=Forecasting(needs_gm="it has no sides, and turns on secret roles and who meets whom"),
    public=Public(
        looks=sheet.looks,
        colour=sheet.colour_of,
        map=maps.signals,
        panel=maps.wrist_map,
        ending=evening.ending,
        senses=senses.after_command,
        own_sheet=own_page.own_sheet,
        feels=content.TRACKS,
    ),
    acts=acts.ACTS,
)
