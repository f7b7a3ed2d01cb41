"""What the forms call a pack's keys, and the help for each. A key that is not here still works."""

from typing import Any

from gmscreen.text import titled

# Each section's tab, and what one entry is called.
SECTIONS = {
    "creatures": ("Bestiary", "creature"),
    "encounters": ("Scenes", "scene"),
    "items": ("Weapons", "weapon"),
    "hazards": ("Hazards", "hazard"),
    "tables": ("Tables", "table"),
    "handouts": ("Handouts", "handout"),
}
# The section whose entries a key names.
NAMES = {
    "table": "tables",
    "hazards": "hazards",
    "extends": "creatures",
    "items": "items",
    "effect": "effects",
    "also": "effects",
    "skill": "skills",
}
_LABELS = {
    "attacks": "Attack",
    "specials": "Ability",
    "triggers": "Trigger",
    "do": "Cast",
    "table": "Events",
    "extends": "Based on",
    "items": "Carries",
    "inflicts": "Leaves",
    "hit-inflicts": "Hit leaves",
    "aliases": "Other names",
    "range-per-strength": "Thrown",
    "handouts.notes": "Text",
    "creatures.cost": "Legendary",
}
_HINTS = {
    "name": "What you will type to find it.",
    "attacks": "The name of an attack. Its numbers then get boxes.",
    "specials": "The name of a special ability. With no kind, it is a reminder on the card.",
    "do": "3 gob · ogre hidden · mooks 6 Guards · npc Butler side=ally · clock Alarm 4 · "
    "chase party foes · or any command",
    "triggers": "One on each line, such as: at: hurt, when: damage > 5, effect: prone",
    "rows": "A result on each line, or paste them all. 1-3: in front gives its rolls. "
    "{2d6} rolls, and {table:NAME} draws.",
    "encounters.notes": "A line may start with > to read aloud, or with Check: (Climb 6), "
    "Handout: or Clue:. In play each has a key.",
    "handouts.notes": "What the players see.",
    "picture": "A PNG, JPEG, GIF or WebP file in the pack's folder, of up to 2 MB: maps/cave.png.",
    "adventure": "Scenes of one adventure follow each other in the list's order.",
    "table": "The table that the events pane starts on.",
    "hazards": "Those that the hazard pane lists first, joined by commas.",
    "extends": "A creature to start from. What you fill in here replaces its own.",
    "skills": "Pairs, joined by commas.",
    "damage": "Dice or a number.",
    "bonus": "Added to the roll to hit.",
    "tags": "Kinds of harm, for resistances.",
    "times": "Rolls to hit in one action.",
    "area": "Whether one use meets several targets.",
    "routine": "Makes it a multiattack: other attacks, in order, such as bite, claw, claw.",
    "recharge": "It returns on this or more on a d6.",
    "uses": "How often it can be used.",
    "per": "When its uses return.",
    "save": "The ability that the target saves with.",
    "target": "The number to reach.",
    "half": "Whether a success halves the damage.",
    "inflicts": "A condition, on a failed save or else on a hit.",
    "repeat": "When in each of its turns the target saves again.",
    "die": "Leave it empty for one side to each row.",
    "count": "A group's usual size.",
    "aliases": "More names that find it, joined by commas.",
    "items": "Weapons and gear from the packs, joined by commas.",
    "side": "A foe, unless you say otherwise.",
    "genre": "A word to filter the list by.",
    "modes": "The stats that differ in each form, as land: {move: 10}, sea: {move: 60}.",
    "mode": "The only form in which it works.",
    "ability": "The one that is rolled.",
    "creatures.cost": "The legendary actions that it takes.",
    "items.cost": "Its price.",
    "counter": "A name for uses that it shares with other abilities.",
    "timing": "The kind of action that it takes.",
    "judge": "Whether it is only text, for you to rule on.",
    "only": "A proviso, which the rules show and take as true.",
    "heal": "Dice that it heals, in place of harm.",
    "slot": "The level at which its routine casts spells.",
    "two-handed": "Its damage in two hands.",
    "range-per-strength": "If it is thrown: its range for each point of the thrower's strength.",
    "poison": "Extra damage on a hit.",
    "grip": "A hit grabs the target, for this damage each round.",
    "swallow": "A hit swallows the target, who has this many rounds.",
    "hit-inflicts": "A condition, on a hit, whatever the save.",
    "also": "More conditions, which end with the first.",
    "rounds": "How long it lasts.",
    "until": "Or the turn that ends it: the target's next, or the attacker's.",
    "escape": "The number to reach to break free.",
    "escape-by": "What is rolled for that, if not the usual.",
    "stacks": "Whether each hit adds it again.",
    "out": "Whether it takes the target out of the fight.",
    "modifiers": "Added to stats and skills while it is carried, as pairs: defence 1.",
    "burden": "Added to the stats of a bearer too weak for it, as pairs: move -10.",
    "restores": "What using it gives back, as pairs: health 2.",
    "capacity": "The rounds that it holds.",
    "loaded": "The rounds that it starts with.",
    "felt": "What its victim is told, when they cannot tell who used it.",
    "rung": "Whether failing it costs a rung in a chase.",
    "harms": "Whether it deals its damage as well as costing a rung.",
    "shortcut": "Whether passing it gains a rung in a chase.",
    "hazards.lasts": "Rounds for which it strikes each turn, or on until it is put out.",
    "grows": "How much more damage it does each round: 1, or d6.",
    "course": "Its chase's obstacles, one a round: hazards, a table, or clear.",
    "encounters.place": "Where it is, for rows of a table that depend on that.",
    "listed": "Whether its pane always lists it, or only in a scene that names it.",
}


def label(key: str, section: str) -> str:
    return _LABELS.get(f"{section}.{key}") or _LABELS.get(key) or titled(key).capitalize()


def hint(key: str, example: Any, section: str = "") -> str:
    if isinstance(example, dict) and key == "skills":
        example = [f"{name} {rating}" for name, rating in list(example.items())[:2]]
    if isinstance(example, list) and all(isinstance(each, str) for each in example):
        example = ", ".join(example[:3])
    short = type(example) in (str, int) and len(str(example)) < 40
    shown = short and key not in ("name", "notes", "do", "rows")
    said = _HINTS.get(f"{section}.{key}") or _HINTS.get(key, "")
    return f"{said} Such as {str(example).rstrip('.')}.".lstrip() if shown else said
