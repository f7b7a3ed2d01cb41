"""Making a character: the form, templates, and counting the points. It warns and never refuses."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.contract import Board, FormField, Play, Sheet, TypedField
from gmscreen.rules.core.fields import set_skill
from gmscreen.rules.core.verb import whole
from gmscreen.rules.core.weapons import own_attack
from gmscreen.rules.onedice.awards import announce_level, level_of
from gmscreen.rules.onedice.content import ABILITIES, Grade, Power, Template, numbers
from gmscreen.rules.onedice.kaiju import give_powers
from gmscreen.rules.onedice.records import Career
from gmscreen.rules.onedice.sheet import GRADES, derive, in_force
from gmscreen.text import counted, listing, titled

_BONUSES = ("bonus-health", "bonus-defence")
_ALIASES = {"strength": "strong", "hp": "health", "def": "defence", "stunts": "stunt"}
_ALIASES |= {"everything-else": "else", "everything": "else", "power": "powers"}


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    if name == "grade" or (name in GRADES and not value):
        grades = value or name
        if not who.is_group:
            raise Refusal(f"Only mooks have a grade such as {grades}: {who.name} is not a group.")
        for word in grades.split(","):
            who.stats |= play.content[Grade].find(word).stats
    elif name == "attack" and who.is_group:
        who.stats["combat"] = whole(name, value)
    elif name == "damage" and who.is_group:
        raise Refusal("Mooks add no weapon: their damage is the margin. attack= is their Combat.")
    elif name == "attack":
        attack = own_attack(play, who)
        for own in (attack.id, *attack.aliases) if attack.bonus is not None else ():
            who.skills.pop(own, None)  # An earlier `bite=5` would stand in its place.
        attack.bonus = whole(name, value)
    elif name == "template":
        _set_template(play, who, value)
    elif name == "level":
        _set_level(play, who, whole(name, value, 1))
    elif name == "powers":
        give_powers(play, who, value.split(","))
    else:
        return False
    return True


def _reread(_: Play, who: Combatant, typed: TypedField) -> TypedField:
    """Powers are only ever added."""
    if typed.name == "attack" and who.is_group:
        return typed._replace(name="combat")
    return typed._replace(sign="") if (typed.name, typed.sign) == ("powers", "+") else typed


def _implied(board: Board, who: Combatant, name: str) -> int | None:
    if name in (*_BONUSES, "magic", "level"):
        return level_of(board, who) if name == "level" else 0
    return next((it.bonus for it in who.attacks if name in (it.id, *it.aliases)), None)


def derive_sheet(play: Play, who: Combatant) -> None:
    if "template" in who.labels:
        _choose_either(play, who)
    derive(play, who)
    if who.kind == "pc":
        announce_level(play, who)
        _count_points(play, who)


def _set_level(play: Play, who: Combatant, level: int) -> None:
    """A level is only ever worked out from experience, so this sets that."""
    needed = [0, *numbers(play).levels]
    if who.kind != "pc" or level > len(needed):
        raise Refusal(f"Only a player's character has a level, from 1 to {len(needed)}.")
    if level != level_of(play, who):
        who.tracks["xp"] = Track(now=needed[level - 1])


def _set_template(play: Play, who: Combatant, typed: str) -> None:
    """A new template takes away what the old one gave, and leaves the free points alone."""
    index = play.content[Template]
    old = index.get(who.labels.pop("template", ""))
    new = None if typed.lower() in ("", "none") else index.find(typed)
    if old and old is not new:
        given = (old.skills | old.either).items()
        who.skills = {name: n for name, n in who.skills.items() if (name, n) not in given}
    if new:
        who.labels["template"] = new.name
    if new and old is not new:
        for name, score in new.skills.items():
            set_skill(play, who, name, str(max(score, int(who.skills.get(name, 0)))))
        who.change(Career, either=new.either)


def _choose_either(play: Play, who: Combatant) -> None:
    either = who.read(Career).either
    if either and not either.keys() & who.skills.keys():
        (name, score), *others = either.items()
        set_skill(play, who, name, str(score))
        if instead := listing((f"{titled(other)} {n}" for other, n in others), "or"):
            play.warn("The template gives {} {}, unless you type {}.", titled(name), score, instead)
    who.change(Career, either={})


def _count_points(play: Play, who: Combatant) -> None:
    """Only for a new character, and only when the abilities or skills have just changed."""
    career, figures = who.read(Career), numbers(play)
    abilities = {name: who.stats[name] for name in ABILITIES}
    skills = {name: int(score) for name, score in who.skills.items()}
    if career.seasoned or career.level > 1 or who.scale == "kaiju":
        return
    if abilities | skills != career.counted:
        _count(play, "ability", abilities, figures.ability_points, figures.best_starting_ability)
        if skills:
            _count(play, "skill", skills, figures.skill_points, figures.best_starting_skill)
    who.change(Career, counted=abilities | skills)


def _count(play: Play, kind: str, scores: dict[str, int], points: int, best: int) -> None:
    if left := points - sum(scores.values()):
        news = "still to spend" if left > 0 else f"over the usual {points}"
        play.warn("{} {}.", counted(abs(left), f"{kind} point"), news)
    if odd := [f"{titled(name)} {n}" for name, n in scores.items() if not 1 <= n <= best]:
        play.warn("{}: a starting {} is 1 to {}.", listing(odd), kind, best)


SHEET = Sheet(
    stats=(*ABILITIES, "defence", "move", "magic", "combat", "else", *_BONUSES),
    tracks=("health", "stunt", "xp", "ip", "ammo"),
    capped=("health",),
    labels={"handling": ("drive", "pilot", "ride")},
    aliases=_ALIASES,
    field_choices={"template": Template, "grade": Grade, "powers": Power},
    flags=dict.fromkeys(GRADES, "a grade of mook"),
    form=(
        FormField("template", "optional: a set of skills"),
        *(FormField(ability, "1 to 3, from 6 points") for ability in ABILITIES),
        FormField("skills", "6 points: blades 2, climb 1"),
        FormField("items", "doctor's bag, torch"),
        FormField("weapon", "sword, pistol"),
        FormField("armour", "light, heavy, shield"),
    ),
    signed=_BONUSES,
    reread=_reread,
    implied=_implied,
    set_field=set_field,
    derive=derive_sheet,
    in_force=in_force,
)
