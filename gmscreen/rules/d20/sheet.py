"""A combatant's numbers. Any of them may be missing: a name is enough."""

from collections.abc import Iterator

from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Attack
from gmscreen.content.reference import Skill
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import KEEP_HP, Combatant, Track
from gmscreen.game.members import match_count
from gmscreen.rules.core.abilities import is_rolled_by_system
from gmscreen.rules.core.contract import FormField, Play, Sheet
from gmscreen.rules.core.fields import CUSTOM, apply_fields
from gmscreen.rules.core.traits import adopted
from gmscreen.rules.core.verb import LARGEST, whole
from gmscreen.rules.core.weapons import as_attack, weapons_of
from gmscreen.rules.d20.awards import Likeness
from gmscreen.rules.d20.conditions import EXHAUSTION
from gmscreen.rules.d20.consequences import conditions_changed, set_exhaustion
from gmscreen.rules.d20.content import ABILITIES, Affliction, numbers
from gmscreen.rules.d20.defences import KINDS
from gmscreen.rules.d20.dying import FAILURES, SUCCESSES, drop, match_status
from gmscreen.rules.d20.hit_points import TAKEN
from gmscreen.rules.d20.inspiration import INSPIRATION
from gmscreen.rules.d20.pools import ability_bonus, attack_bonus, modifier
from gmscreen.rules.d20.typed_fields import implied, reread

UNARMOURED = 10  # AC, before Dexterity
SAVES = tuple(f"{ability}-save" for ability in ABILITIES)
BONUSES = ("init-bonus", "attack-bonus", "proficiency")
STATS = ("ac", *BONUSES, *ABILITIES, *SAVES, "passive", "spell-dc")
_DESCRIPTION = ("speed", "senses", "languages", "challenge", "type", "class", "level", "hit-dice")
FACTS = (*_DESCRIPTION, *KINDS, "condition-immunities")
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
    "resistances": ("resist", "resists", "resistant", "resistance"),
    "immunities": ("immune", "immunity"),
    "vulnerabilities": ("vulnerable", "vulnerability"),
    **{short: (name.lower(),) for short, name in ABILITIES.items()},
    **{f"{s}-save": (f"{name.lower()}-save", f"save-{s}") for s, name in ABILITIES.items()},
}
ALIASES = {other: name for name, others in _SPELLINGS.items() for other in others}


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    if name == "armour" and value.isdigit():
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
    if "init-bonus" not in who.pinned and "dex" in who.stats:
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
    tracks=("hp", "temp", INSPIRATION, TAKEN, SUCCESSES, FAILURES),
    capped=("hp",),
    labels={**dict.fromkeys(("damage", EXHAUSTION, *FACTS), ()), KEEP_HP: ("on", "off")},
    aliases=ALIASES,
    field_choices={"like": Creature},
    form=(
        FormField("hp", "blank if the player keeps count"),
        FormField("ac", "blank to judge hits yourself"),
        FormField("init-bonus"),
        FormField("attack-bonus"),
        FormField("damage", "such as 1d8+3"),
        FormField("skills", "perception 4, stealth 6"),
    ),
    signed=(*BONUSES, *SAVES, "skills"),
    reread=reread,
    implied=implied,
    set_field=set_field,
    derive=derive_sheet,
)
