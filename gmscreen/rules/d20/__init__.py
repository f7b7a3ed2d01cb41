"""Fifth edition, and a plain base for other d20 games."""

from dataclasses import replace

from gmscreen.content import mechanisms
from gmscreen.rules.core.contract import ChaseRules, Forecasting, HouseRule, Public, Turns
from gmscreen.rules.core.system import System
from gmscreen.rules.d20 import (
    acts,
    attack_verb,
    attacks,
    awards,
    budget,
    character_fields,
    checks,
    conditions,
    damage,
    damage_verb,
    defences,
    dying,
    effect_verb,
    gear,
    hazards,
    hit_points,
    initiative,
    inspiration,
    ledger,
    pools,
    rest,
    shapes,
    sheet,
    summoning,
    triggers,
    views,
    worn,
)
from gmscreen.rules.d20.classes import CharacterClass
from gmscreen.rules.d20.content import Affliction, Danger, Numbers
from gmscreen.rules.verbs.reactions import REACT

SYSTEM = System(
    id="d20",
    title="d20",
    about="Fifth edition, with the SRD's monsters, spells, items and classes.",
    acts_on=mechanisms.EVERY
    - {"skill", "range-per-strength", "poison", "grip", "swallow", "summon", "grow"},
    sheet=replace(sheet.SHEET, in_force=worn.in_force),
    turns=Turns(
        initiative=initiative.pool,
        tie_break=initiative.tie_break,
        must_roll=lambda _board, who: who.status == "dying",
        turn_starts=dying.turn_starts,
        round_ends=summoning.clear_away,
        leaves=awards.count_spoils,
        fight_ends=awards.share_spoils,
    ),
    combat=attacks.COMBAT,
    checks=checks.CHECKS,
    hazards=hazards.HAZARDS,
    harm=replace(
        hit_points.HARM,
        roll=damage.roll_damage,
        defences=defences.defences,
        is_immune=conditions.is_immune,
    ),
    triggers=replace(triggers.RULES, of_the_game=(*triggers.RULES.of_the_game, gear.DAWN)),
    chase=ChaseRules(pool=pools.chase_pool),
    verbs=(
        attack_verb.ATTACK,
        replace(
            REACT, options=(attack_verb.SLOT,), flags=pools.EDGES, reword=attack_verb.with_slots
        ),
        *checks.VERBS,
        *dying.VERBS,
        hazards.HAZARD,
        damage_verb.DAMAGE,
        effect_verb.EFFECT,
        gear.USE,
        *hit_points.VERBS,
        character_fields.PC,
        rest.REST,
        awards.AWARD,
        *ledger.VERBS,
        *shapes.VERBS,
        summoning.SUMMON,
        *inspiration.VERBS,
        *initiative.VERBS,
        budget.ENCOUNTER,
    ),
    house_rules={
        initiative.SHARED: HouseRule("like monsters act on one initiative"),
        "auto-death-saves": HouseRule("the screen rolls a death save as the turn starts"),
        "passive": HouseRule("the tracker has a column for passive Perception"),
        "overkill": HouseRule("a hit fells one minion for each lot of their hit points"),
    },
    sections={"effects": Affliction, "hazards": Danger, "classes": CharacterClass},
    numbers=Numbers,
    display=views.DISPLAY,
    public=Public(tracks=("hp",), calling=acts.calling),
    acts=acts.ACTS,
    forecast=Forecasting(
        assumes="Nobody spends inspiration. The dying roll their death saves.",
        house_rules=("auto-death-saves",),
        gaps=sheet.fill_gaps,
        blows=attacks.one_by_one,
        can_harm=lambda weapon: weapon.damage or weapon.routine or weapon.save,
        asks="Give each a class and a level: set {} class=fighter level=5.",
        shaken_off=("prone",),
        budget=budget.rate,
        building=budget.BUILDING,
    ),
)
