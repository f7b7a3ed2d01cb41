"""A combatant's numbers: defaults, the class, and what is in force."""

from gmscreen.content.gear import Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.fields import carry
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Option, switch, whole
from gmscreen.rules.core.weapons import is_weapon
from gmscreen.rules.malevolence import ammo, gear, wounds
from gmscreen.rules.malevolence.content import CharacterClass, numbers
from gmscreen.rules.malevolence.record import (
    BOSS,
    CHIPS,
    CRIPPLED,
    Record,
    is_undead,
    is_vehicle,
    set_boss,
)

TYPES = ("animal", "experiment", "mutant", "undead")
CLASSES = ("jockey", "killer", "sleaze", "sneak", "techie", "victim")
FLAGS = (
    Option("vehicle", "it has speed=, maneuverability=, toughness=, occupants= and price="),
    Option(BOSS, "a Boss, not an Extra"),
    *(Option(name, "a type of monster") for name in TYPES),
    *(Option(name, "a class") for name in CLASSES),
)
_LEAST = {"dudeness": 1, "toughness": 1, "speed": 0, "occupants": 0, "price": 0, "attacks": 0}


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    if name in _LEAST:
        _set_stat(play, who, name, whole(name, value.lstrip("$").replace(",", ""), _LEAST[name]))
    elif name == "vehicle" and not value:
        _make_vehicle(who)
    elif name == BOSS:
        set_boss(who, boss=switch(name, value or "on"))
    elif name in TYPES and not value:
        who.labels["type"] = name
    elif name == "class" or (name in CLASSES and not value):
        who.labels["class"] = play.content[CharacterClass].find(value or name).name
    elif name == "start":
        who.write(who.read(Record).model_copy(update={"start": whole(name, value, 1)}))
    elif name in ammo.FIELDS:
        _issue_weapon(play, who)
        ammo.set_supply(play, who, ammo.gun_of(play, who), name, value)
    elif name == "status" and value.lower() == "down" and is_undead(who):
        wounds.incapacitate_one(play, who)
    else:
        return False
    return True


def _set_stat(play: Play, who: Combatant, name: str, value: int) -> None:
    who.stats[name] = value
    who.modes.get(who.mode, {}).pop(name, None)
    if name == "dudeness":
        who.write(who.read(Record).model_copy(update={"shift": 0, "members": []}))
    elif name == "toughness" and who.kind == "npc":
        play.say("Only vehicles have Toughness, so this is taken as one.")
        _make_vehicle(who)


def _make_vehicle(who: Combatant) -> None:
    if who.is_group:
        raise Refusal(f"{who.name} is a group, so it cannot be a vehicle. Use npc NAME vehicle.")
    who.kind, who.scale = "vehicle", "vehicle"
    if who.side == "foe":
        who.side = "neutral"


def _issue_weapon(play: Play, who: Combatant) -> None:
    """A class's free weapon: the first that the player named, or else the class's own."""
    record, calling = who.read(Record), gear.class_of(play, who)
    if record.issued is None and calling and calling.weapon:
        own = next(filter(is_weapon, who.items), None)
        record.issued = (own or carry(who, play.content[Item].find(calling.weapon))).id
        who.write(record)


def derive_sheet(play: Play, who: Combatant) -> None:
    figures = numbers(play)
    if is_vehicle(who):
        who.stats.setdefault("maneuverability", 0)
        who.tracks.setdefault("red", Track(now=0))
        if "toughness" not in who.stats:
            play.warn(f"Nothing cripples {who.name} until it has a toughness=.")
        return
    who.stats.setdefault("dudeness", figures.pack_dudeness if who.is_group else figures.dudeness)
    for colour in () if who.is_group else CHIPS:
        who.tracks.setdefault(colour, Track(now=0))
    if calling := gear.class_of(play, who):
        who.labels.setdefault("income", calling.incomes[0])
    _issue_weapon(play, who)
    ammo.stock(play, who)
    record = who.read(Record)
    if record.start is None:
        record.start = who.stats["dudeness"]
        who.write(record)
    for slip in gear.slips(play, who) if play.entry.verb != "set" else ():
        play.warn(slip)


def in_force(who: Combatant) -> dict[str, int]:
    """The crippled effect carries the other penalties."""
    stats = dict(who.modified_stats())
    if "dudeness" in stats:
        stats["dudeness"] = max(1, stats["dudeness"])
    if "speed" in stats and is_vehicle(who) and who.status == "out":
        stats["speed"] = 0
    elif "speed" in stats and who.effect(CRIPPLED):
        stats["speed"] //= 2
    return stats
