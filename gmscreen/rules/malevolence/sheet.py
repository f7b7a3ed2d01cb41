"""A combatant's numbers: defaults, the class, and what is in force."""

from gmscreen.content.gear import Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.contract import FormField, Play, Sheet, TypedField
from gmscreen.rules.core.fields import carry
from gmscreen.rules.core.verb import switch, whole
from gmscreen.rules.core.weapons import is_weapon
from gmscreen.rules.malevolence import ammo, gear, wounds
from gmscreen.rules.malevolence.content import CHIPS, INCOMES, INFECTION, CharacterClass, numbers
from gmscreen.rules.malevolence.record import BOSS, CRIPPLED, Record, is_undead, set_boss

TYPES = ("animal", "experiment", "mutant", "undead")
CLASSES = ("jockey", "killer", "sleaze", "sneak", "techie", "victim")
_LEAST = {"dudeness": 1, "toughness": 1, "speed": 0, "occupants": 0, "price": 0, "attacks": 0}


def set_field(play: Play, who: Combatant, name: str, value: str) -> bool:
    if name in _LEAST:
        _set_stat(play, who, name, whole(name, value.lstrip("$").replace(",", ""), _LEAST[name]))
    elif name == "attack":
        raise Refusal(
            "Nothing is added to hit in this game: dudeness= is how good it is, "
            "attacks= how often it strikes, and damage= the red chips."
        )
    elif name == "vehicle" and not value:
        _make_vehicle(who)
    elif name == BOSS:
        set_boss(who, boss=switch(name, value or "on"))
    elif name in TYPES and not value:
        who.labels["type"] = name
    elif name == "class" or (name in CLASSES and not value):
        who.labels["class"] = play.content[CharacterClass].find(value or name).name
    elif name == "start":
        who.change(Record, start=whole(name, value, 1))
    elif name in ammo.FIELDS:
        _issue_weapon(play, who)
        ammo.set_supply(who, ammo.gun_of(play, who), name, value)
    elif name == "status" and value.lower() == "down" and is_undead(who):
        wounds.incapacitate_one(play, who)
    else:
        return False
    return True


def _reread(_: Play, __: Combatant, typed: TypedField) -> TypedField:
    """A gun's supply reads its own signs."""
    name, value, sign, *_rest = typed
    return TypedField(name, sign + value) if name in ammo.FIELDS else typed


def _set_stat(play: Play, who: Combatant, name: str, value: int) -> None:
    who.stats[name] = value
    who.modes.get(who.mode, {}).pop(name, None)
    if name == "dudeness":
        who.change(Record, shift=0, members=[])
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
    calling = gear.class_of(play, who)
    if who.read(Record).issued is None and calling and calling.weapon:
        own = next(filter(is_weapon, who.items), None)
        who.change(Record, issued=(own or carry(who, play.content[Item].find(calling.weapon))).id)


def derive_sheet(play: Play, who: Combatant) -> None:
    figures = numbers(play)
    if who.is_vehicle:
        who.stats.setdefault("maneuverability", 0)
        who.tracks.setdefault("red", Track(now=0))
        if "toughness" not in who.stats:
            play.warn("Nothing cripples {} until it has a toughness=.", who)
        return
    who.stats.setdefault("dudeness", figures.pack_dudeness if who.is_group else figures.dudeness)
    for colour in () if who.is_group else CHIPS:
        who.tracks.setdefault(colour, Track(now=0))
    if calling := gear.class_of(play, who):
        who.labels.setdefault("income", calling.incomes[0])
    _issue_weapon(play, who)
    ammo.stock(play, who)
    who.change(Record, start=who.read(Record).start or who.stats["dudeness"])


def check_new(play: Play, who: Combatant) -> None:
    for slip in gear.slips(play, who):
        play.warn("{}: {}", who, slip)
    allowed = numbers(play).spare_clips
    if who.kind == "pc" and any(len(ammo.spares(who, gun)) > allowed for gun in ammo.guns(who)):
        play.warn("The book starts a gun with at most {:spare clip}.", allowed)


def in_force(who: Combatant) -> dict[str, int]:
    """The crippled effect carries the other penalties."""
    stats = dict(who.modified_stats())
    if "dudeness" in stats:
        stats["dudeness"] = max(1, stats["dudeness"])
    if "speed" in stats and who.is_vehicle and who.status == "out":
        stats["speed"] = 0
    elif "speed" in stats and who.effect(CRIPPLED):
        stats["speed"] //= 2
    return stats


SHEET = Sheet(
    stats=("dudeness", "attacks", "speed", "maneuverability", "toughness", "occupants", "price"),
    tracks=("red", "white", "blue", INFECTION),
    labels={
        "income": INCOMES,
        **dict.fromkeys(("field", "powers", "drawbacks"), ()),
        "type": TYPES,
        "level": ("1", "2", "3"),
        "controls": ("simple", "complex"),
    },
    aliases={
        "dude": "dudeness",
        "chips": "white",
        **{f"{colour}-chips": colour for colour in CHIPS},
        **dict.fromkeys(("maneuver", "manoeuvre"), "maneuverability"),
        "seats": "occupants",
        "power": "powers",
        "drawback": "drawbacks",
        "infected": INFECTION,
    },
    field_choices={"class": CharacterClass},
    flags={
        "vehicle": "it has speed=, maneuverability=, toughness=, occupants= and price=",
        BOSS: "a Boss, not an Extra",
        **dict.fromkeys(TYPES, "a type of monster"),
        **dict.fromkeys(CLASSES, "a class"),
    },
    form=(
        FormField("class", ", ".join(CLASSES)),
        FormField("dudeness", "usually 3"),
        FormField("income", "low, medium or high"),
        FormField("field", "a Techie's expertise"),
        FormField("white", "chips"),
        FormField("weapon"),
    ),
    signed=("maneuverability", *ammo.FIELDS),
    reread=_reread,
    implied=lambda _, who, name: who.read(Record).start if name == "start" else None,
    set_field=set_field,
    derive=derive_sheet,
    check_new=check_new,
    in_force=in_force,
)
