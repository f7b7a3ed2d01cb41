"""A combatant's numbers. Any of them may be missing: a name is enough."""

import re
from collections.abc import Iterator
from functools import partial

from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Attack
from gmscreen.content.reference import Skill
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import KEEP_HP, Combatant, Track
from gmscreen.game.members import match_count
from gmscreen.rules.core.abilities import is_rolled_by_system
from gmscreen.rules.core.contract import FormField, Play, Sheet
from gmscreen.rules.core.details import MONEY
from gmscreen.rules.core.fields import CUSTOM, apply_fields
from gmscreen.rules.core.traits import adopted
from gmscreen.rules.core.verb import LARGEST, whole
from gmscreen.rules.core.weapons import as_attack, weapons_of
from gmscreen.rules.d20.awards import XP, Likeness, start_xp, tell_who_can_advance
from gmscreen.rules.d20.character_fields import (
    CAREER,
    SETTERS,
    is_worn,
    note_typed,
    scores_text,
    set_career,
    settle_level,
    spells_text,
)
from gmscreen.rules.d20.characters import UNARMOURED, Character, has_a_class, keep_up
from gmscreen.rules.d20.classes import CharacterClass
from gmscreen.rules.d20.coins import coins_text, in_copper, is_coins
from gmscreen.rules.d20.conditions import EXHAUSTION
from gmscreen.rules.d20.consequences import conditions_changed, set_exhaustion
from gmscreen.rules.d20.content import ABILITIES, Affliction, numbers
from gmscreen.rules.d20.defences import KINDS
from gmscreen.rules.d20.dying import FAILURES, SUCCESSES, drop, match_status
from gmscreen.rules.d20.hit_points import TAKEN
from gmscreen.rules.d20.inspiration import INSPIRATION
from gmscreen.rules.d20.pools import ability_bonus, attack_bonus, modifier
from gmscreen.rules.d20.rest import count_hit_dice, follow_spending
from gmscreen.rules.d20.shapes import is_shaped
from gmscreen.rules.d20.summoning import clear_away
from gmscreen.rules.d20.totals import saves_text, settle_totals, total_text
from gmscreen.rules.d20.typed_fields import implied, reread

SAVES = tuple(f"{ability}-save" for ability in ABILITIES)
BONUSES = ("init-bonus", "attack-bonus", "proficiency")
_OF_A_CLASS = ("swings", "critical-range", "brutal-dice", "untrained", "least-face")
STATS = ("ac", *BONUSES, *ABILITIES, *SAVES, "passive", "spell-dc", *_OF_A_CLASS)
_DESCRIPTION = ("speed", "senses", "languages", "challenge", "type", "hit-dice")
FACTS = (*_DESCRIPTION, "race", "subclass", "class", "level", *KINDS, "condition-immunities")
_FROM_HIT_DICE = ("max", "min", "average", "roll")
_ZERO = ("0", "+0", "-0")
_SPELLINGS = {
    "hp": ("hit-points", "hitpoints", "health"),
    "max-hp": ("maxhp", "hp-max"),
    "temp": ("temp-hp", "temphp", "thp", "temporary"),
    "ac": ("armour-class", "defence"),
    "init-bonus": ("initiative-bonus", "init-mod", "initiative-modifier"),
    "attack-bonus": ("attack", "to-hit", "hit", "bonus"),
    "damage": ("dmg",),
    "proficiency": ("prof",),
    "passive": ("passive-perception", "perception-passive", "pp"),
    "spell-dc": ("dc", "save-dc", "spell-save-dc", "spell-save", "spelldc"),
    "challenge": ("cr",),
    "level": ("lvl",),
    "race": ("species", "ancestry"),
    XP: ("experience", "exp"),
    "resistances": ("resist", "resists", "resistant", "resistance"),
    "immunities": ("immune", "immunity"),
    "vulnerabilities": ("vulnerable", "vulnerability"),
    **{short: (name.lower(),) for short, name in ABILITIES.items()},
    **{f"{s}-save": (f"{name.lower()}-save", f"save-{s}") for s, name in ABILITIES.items()},
}
ALIASES = {other: name for name, others in _SPELLINGS.items() for other in others}


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    note_typed(who, name, value)
    if (
        name in SETTERS
        and not who.is_group
        and (value.lower() not in ("", "none") or name != "level")
    ):
        SETTERS[name](play, who, value)
    elif name == CAREER:
        set_career(play, who, value)
    elif name == "armour" and not who.is_group and (value == "none" or is_worn(play, value)):
        who.details.pop(name, None)
        who.change(Character)
        return False
    elif name == MONEY and is_coins(value) and len(re.findall(r"\d[\d,]*", value)) > 1:
        who.details[name] = coins_text(in_copper(value))
    elif name == "hp" and value.lower() in _FROM_HIT_DICE:
        apply_fields(play, who, {"hp": _from_hit_dice(play, who, value.lower())}, new=False)
    elif name == "armour" and value.isdigit():
        apply_fields(play, who, {"ac": value}, new=False)
    elif name in (*FACTS, "armour"):
        who.details[name] = value
        if value.lower() in ("", "none"):
            del who.details[name]
    elif name == EXHAUSTION:
        most = play.content[Affliction].find(name).levels
        if (level := whole(name, value, 0)) > most:
            raise Refusal(f"Exhaustion runs from 0 to {most}, not {level}.")
        set_exhaustion(play, who, level)
    elif (skill := play.content[Skill].get(name.removeprefix(CUSTOM))) and value in _ZERO:
        who.skills[skill.id] = 0  # It is the whole bonus, and so not the same as none.
    elif name == "like":
        _take_after(play, who, play.content[Creature].find(value))
    elif name == "hp" and "d" in value.lower() and looks_like_dice(value):
        rolled = min(LARGEST, max(1, play.dice.amount(value, "Hit points").total))
        apply_fields(play, who, {"hp": str(rolled)}, new=True)
    elif name == "hp" and value == "0" and "hp" not in who.tracks and not who.is_group:
        drop(play, who)  # A maximum of 0 could never be healed.
    else:
        if name == "status":
            match_status(play, who, value)
        return False
    return True


def _from_hit_dice(play: Play, who: Combatant, how: str) -> str:
    """For a character, `max` is whole again."""
    if who.kind == "pc" and how == "max" and (hp := who.tracks.get("hp")):
        return str(hp.most)
    if who.kind == "pc" or not looks_like_dice(dice := who.details.get("hit-dice", "")):
        raise Refusal(f"{who.name} has no hit dice for hp={how}. Give them: hp=4d8+8.")
    low, high = bounds(parse(dice))
    fixed = {"max": high, "min": low, "average": (low + high) // 2}
    rolled = fixed[how] if how in fixed else play.dice.amount(dice, "Hit points").total
    return "{0}/{0}".format(min(LARGEST, max(1, rolled)))


def _take_after(play: Play, who: Combatant, creature: Creature) -> None:
    copy = creature.model_copy(deep=True)
    skills = {f"{CUSTOM}{skill}": bonus for skill, bonus in copy.skills.items()}
    apply_fields(play, who, copy.stats | skills, new=True, in_pack=True)
    who.attacks, who.specials, who.weapon = (
        copy.attacks,
        [adopted(play, it) for it in copy.specials],
        None,
    )
    who.details |= copy.facts
    if who.is_group:
        who.write(Likeness(challenge=who.details.pop("challenge", "")))


def derive_sheet(play: Play, who: Combatant) -> None:
    settle_level(play, who)
    if not is_shaped(who):
        keep_up(play, who)
    if who.kind == "pc":
        settle_totals(play, who)
        if not who.held(XP):
            start_xp(play, who)
        count_hit_dice(who)
    if "init-bonus" not in who.pinned and "dex" in who.stats and not has_a_class(who):
        who.stats["init-bonus"] = modifier(who.stats["dex"])
    if who.is_group:
        usual = numbers(play).minion
        who.stats.setdefault("ac", usual.ac)
        if not who.attacks and not who.items:
            who.attacks = [Attack(name="Attack", bonus=usual.attack, damage=usual.damage)]
        match_count(who)
    elif KEEP_HP in who.labels:
        raise Refusal(f"{KEEP_HP} is for a group, and {who.name} is not one.")
    else:
        who.tracks.setdefault("temp", Track(now=0))
    if "hp" in who.tracks:
        who.tracks.pop(TAKEN, None)
    if damage := who.labels.pop("damage", ""):
        _set_damage(play, who, damage)
    if who.effects:  # Exhaustion may have been typed before the hit points that it halves.
        conditions_changed(play, who)


def settle(play: Play) -> None:
    for who in play.game.combatants.values():
        if who.own and not is_shaped(who):
            keep_up(play, who)
    tell_who_can_advance(play)
    if not play.game.round:
        clear_away(play)


def _set_damage(play: Play, who: Combatant, damage: str) -> None:
    """`damage=` belongs to the weapon in hand, whichever order the fields came in."""
    parse(damage)  # Refuses what is not dice.
    weapon = as_attack(next(iter(weapons_of(play, who)), Attack(name="Attack")))
    weapon.damage = "".join(damage.split())
    who.attacks = [weapon, *(each for each in who.attacks if each.id != weapon.id)]


def fill_gaps(play: Play, who: Combatant) -> Iterator[str]:
    if "ac" not in who.stats:
        who.stats["ac"] = ac = UNARMOURED + (ability_bonus(play, who, "dex") or 0)
        yield f"no AC, so {ac} stands in"
    weapons = [each for each in weapons_of(play, who) if each.damage or each.routine or each.save]
    if not weapons:
        yield "no attack with damage, so deals none"
    elif all(_lacks_bonus(play, who, each) for each in weapons):
        yield "no bonus to hit, so rolls at +0"


def _lacks_bonus(play: Play, who: Combatant, weapon: Attack) -> bool:
    rolled = is_rolled_by_system(play, weapon) and not (weapon.save or weapon.routine)
    return rolled and attack_bonus(play, who, weapon) is None


SHEET = Sheet(
    stats=STATS,
    tracks=("hp", "temp", INSPIRATION, XP, TAKEN, SUCCESSES, FAILURES),
    capped=("hp",),
    labels={**dict.fromkeys(("damage", EXHAUSTION, *FACTS, *SETTERS), ()), KEEP_HP: ("on", "off")},
    aliases=ALIASES,
    field_choices={"like": Creature, "class": CharacterClass},
    form=(
        FormField("class", "with a level, it fills in all the rest"),
        FormField("level", "blank for the party's"),
        FormField("hp", "blank if the player keeps count"),
        FormField("ac", "blank to judge hits yourself", partial(total_text, "ac")),
        FormField("init-bonus"),
        FormField("attack-bonus"),
        FormField("damage", "such as 1d8+3"),
        FormField("skills", "perception 4, stealth 6"),
        FormField("scores", "Str to Cha: 16 12 14 10 12 8", scores_text),
        FormField("saves", "str 7, con 5", saves_text),
        FormField("passive", "blank for 10 and Perception"),
        FormField("weapon", "longsword +1, longbow"),
        FormField("armour", "chain mail, shield"),
        FormField("items", "potion of healing, rope"),
        FormField("spells", "bless, cure wounds", lambda _, who: spells_text(who)),
        FormField("spell-dc", value=partial(total_text, "spell-dc")),
        *map(FormField, ("subclass", "style", "race", "speed", "senses", "resistances", XP)),
    ),
    signed=(*BONUSES, *SAVES, "skills"),
    reread=reread,
    implied=implied,
    set_field=set_field,
    derive=derive_sheet,
    settle=settle,
    spends=follow_spending,
)
