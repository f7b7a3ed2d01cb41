"""A combatant's numbers: four stats, a skill for each, and Luck."""

import re

from gmscreen.content.reference import Skill
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.contract import Play, TypedField
from gmscreen.rules.core.details import FACT
from gmscreen.rules.core.fields import COMMON, CUSTOM, USUAL
from gmscreen.rules.core.verb import pick, whole
from gmscreen.rules.core.weapons import own_attack
from gmscreen.rules.turps.content import STATS, Freak, numbers
from gmscreen.rules.turps.freaks import dryness, freak_of, set_freak, suggested_skills
from gmscreen.text import field_name, hint, listing, slug, titled

MOST_DICE = 100
TRACKS = ("luck", "used", "wounds", "dry")
_SETTLED = "stats"  # in `pinned` once a sheet has been made
DEFENCE = "defence"  # points more that an attacker must roll
_NOT_SKILLS = (*COMMON, *USUAL, *TRACKS, DEFENCE)
YES, NO = ("yes", "on", "true"), ("", "no", "none", "off", "false")


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    if name in STATS and not 1 <= whole(name, value) <= MOST_DICE:
        raise Refusal(f"{titled(name)} must be from 1 to {MOST_DICE}, not {value}.")
    if name == "damage":
        _make_a_shot(play, who, value)
    if name in (*STATS, *_NOT_SKILLS) or name.startswith(FACT):
        return False
    known = play.content[Skill].exact(name)
    if name in ("health", "hp"):
        play.warn("This game has no {}, so it is left out. A PC has luck=, a foe wounds=.", name)
    elif name == "freak":
        set_freak(play, who, value)
    elif name in ("skill", "skills"):
        for each in filter(str.strip, value.split(",")):
            skill, _, stat = each.partition(":")
            _learn(play, who, skill, stat.strip() or "yes")
    elif (stat := name.removesuffix("-skill")) in STATS:
        who.skills = {skill: its for skill, its in who.skills.items() if its != stat}
        if value.lower() not in (*NO, "0"):
            _learn(play, who, value, stat)
    elif name.startswith(CUSTOM) or value.lower() in STATS or name in who.skills or known:
        _learn(play, who, name.removeprefix(CUSTOM), value)
    else:
        like = f"{name}=brains, muscle, moves or mojo"
        guess = hint(name, (*STATS, "freak", *_NOT_SKILLS))
        remedy = f"A new skill is written {like}. To keep it on the card, write fact:{name}=."
        raise Refusal(f"There is no field {name}.{guess} {remedy}")
    return True


def _make_a_shot(play: Play, who: Combatant, damage: str) -> None:
    if not re.fullmatch(r"[1-9][0-9]?(d6)?|d6", damage.lower()):
        raise Refusal(f"damage is a shot's number of d6, such as 4 or 4d6, not {damage or 'none'}.")
    if not (attack := own_attack(play, who)).damage:
        attack.skill = ""
        play.say("With damage it is a shot. Hand to hand has none: there, attack= adds dice.")


def reread(play: Play, _: Combatant, typed: TypedField) -> TypedField:
    """A skill has no rating to adjust: one has it or not."""
    if typed.name in ("skill", "skills") and typed.sign == "+":
        return typed._replace(sign="")
    if typed.name in ("skill", "skills") and typed.sign:
        return TypedField(CUSTOM + field_name(typed.value), "no")
    if typed.spelled_out and play.content[Skill].exact(typed.name):
        raise Refusal(f"A skill has no rating to adjust. Write {typed.name}=yes, or no.")
    return typed


def _learn(play: Play, who: Combatant, typed: str, value: str) -> None:
    """A skill has no rating: its value is the stat that it belongs to."""
    known = play.content[Skill].get(typed)
    name, value = known.id if known else field_name(typed), value.lower()
    if value in (*NO, "0"):
        who.skills.pop(name, None)
    elif value in YES or value.lstrip("+").isdigit():
        if known is None and name not in who.skills:
            raise Refusal(f"Which stat is {titled(name)} a skill of? Such as {name}=brains.")
        who.skills[name] = known.ability if known else who.skills[name]
    else:
        who.skills[name] = pick(value, STATS, "stat")


def derive_sheet(play: Play, who: Combatant) -> None:
    figures, new = numbers(play), _SETTLED not in who.pinned
    if new:
        who.pinned.append(_SETTLED)
    if who.kind != "pc":
        who.stats = dict.fromkeys(STATS, figures.npc_stat) | who.stats
        return
    who.tracks.setdefault("luck", Track(now=figures.luck))
    freak = freak_of(play, who)
    if new:
        _share_points(play, who, freak)
        _check_new(play, who, freak)
    for stat, most in freak.never_above.items():
        if who.stats.get(stat, 0) > most:
            play.warn("{}: this Freak's {} should never pass {}.", who, titled(stat), most)
    for stat in STATS:
        if len(skills := [titled(name) for name, its in who.skills.items() if its == stat]) > 1:
            text = "{} has {}: the book allows one {} skill."
            play.warn(text, who, listing(skills), titled(stat))


def _points(who: Combatant) -> int:
    return sum(who.stats[stat] for stat in STATS)


def _share_points(play: Play, who: Combatant, freak: Freak) -> None:
    """Points that were not placed go evenly to the stats that were not given."""
    figures = numbers(play)
    caps = dict.fromkeys(STATS, figures.highest_starting_stat) | freak.starts_at_most
    free = [stat for stat in STATS if stat not in who.stats]
    stats = who.stats = dict.fromkeys(STATS, 1) | who.stats
    while _points(who) < figures.stat_points:
        if not (room := [stat for stat in free if stats[stat] < caps[stat]]):
            break
        stats[min(room, key=stats.__getitem__)] += 1


def _check_new(play: Play, who: Combatant, freak: Freak) -> None:
    figures = numbers(play)
    for stat, most in freak.starts_at_most.items():
        if who.stats.get(stat, 0) > most:
            raise Refusal(
                f"A {freak.name} starts with {titled(stat)} {most} at most. "
                f"To override, make the character and then set {stat}={who.stats[stat]}."
            )
    if (points := _points(who)) != figures.stat_points:
        play.warn("{} has {} stat points; a new agent has {}.", who, points, figures.stat_points)
    if max(who.stats.values()) > figures.highest_starting_stat:
        play.warn("No stat of a new agent is above {}.", figures.highest_starting_stat)
    if ideas := [f"{slug(skill)}=mojo" for skill in suggested_skills(play, who)]:
        play.say("Suggested skills: {}.", listing(ideas, "or"))


def in_force(who: Combatant) -> dict[str, int]:
    """Nothing takes one of the four stats below 1."""
    lost, defence = dryness(who), who.stats.get(DEFENCE, 0) + who.modifier(DEFENCE)
    stats = {
        name: max(1, now - lost) for name, now in who.modified_stats().items() if name in STATS
    }
    return stats | {DEFENCE: defence} if defence else stats


def tie_break(who: Combatant) -> tuple[int, ...]:
    return (who.kind != "pc",)


def tie(mine: Combatant, theirs: Combatant) -> str:
    """A PC wins a tie against anyone else."""
    if (mine.kind == "pc") == (theirs.kind == "pc"):
        return "draw"
    return "success" if mine.kind == "pc" else "failure"
