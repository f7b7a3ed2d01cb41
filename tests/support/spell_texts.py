"""Spells of our own, each built round the key phrases of a wording, and a caster who has them."""

MINUTE, HOUR = "Concentration, up to 1 minute", "1 hour"
WIS = "One creature must succeed on a Wisdom saving throw or"
HIT = "Make a ranged spell attack. On a hit, the target takes 1d6 cold damage"

# A name, a duration and a text. Each is of level 1.
SPELLS = {
    "Luck": (
        MINUTE,
        "Whenever a target makes an attack roll or a saving throw, the lucky soul can roll a d6 "
        "and add it to that attack roll or saving throw.",
    ),
    "Hint": (
        MINUTE,
        "Once, a friend can roll a d4 and add it to one ability check. The spell then ends.",
    ),
    "Coat": (HOUR, "Wool grows, and the target's base AC becomes 14 + its Dexterity modifier."),
    "Umbrella": (
        "1 round",
        "Until the start of your next turn, it gives a +4 bonus to AC, even against the "
        "triggering attack, and you suffer no damage from magic missile.",
    ),
    "Porridge": (
        HOUR,
        "An eater's hit point maximum and current hit points increase by 3.\nWith a better spell "
        "slot, hit points increase by an additional 2 for each slot level above 1st.",
    ),
    "Stay": (MINUTE, f"Choose a humanoid. {WIS} be paralyzed for the duration."),
    "Flying Ladle": (
        "1 minute",
        "Make a melee spell attack. On a hit, the target takes 1d6 force damage. Later you may "
        "repeat the attack.",
    ),
    "Apron": (
        HOUR,
        "The wearer has resistance to one damage type: acid, cold, fire, lightning, or thunder.",
    ),
    "Target Paint": (
        "1 round",
        f"{HIT}, and the next attack roll made against it before the end of your next turn has "
        "advantage, as it drips until then.",
    ),
    "Leech": (MINUTE, f"{HIT}, and you regain hit points equal to half the damage dealt."),
    "Hide": (
        HOUR,
        "A creature you touch becomes invisible. The spell ends for a target that attacks or "
        "casts a spell.",
    ),
    "Midges": (
        MINUTE,
        "They flit around you to a distance of 10 feet. When a foe enters them or starts its turn "
        "there, it must make a Wisdom saving throw. On a failed save, it takes 2d6 radiant damage "
        "(if you are good or neutral) or as much necrotic damage.",
    ),
    "Cushion": (
        HOUR,
        "The first time the target would drop to 0 hit points by taking damage, it instead drops "
        "to 1 hit point, and the spell ends.",
    ),
    "Tit for Tat": (
        "Instantaneous",
        "The creature that damaged you is pelted. It must succeed on a Dexterity saving throw or "
        "take 1d8 fire damage.",
    ),
    "Smelling Salts": (
        "Instantaneous",
        "You touch a friend who has died. The creature returns to life with 2 hit points.",
    ),
    "Cocoa": (
        "1 minute",
        "Roll 2d20; the total is how many hit points it has. It goes in ascending order of their "
        "current hit points, ignoring unconscious creatures. Subtract each creature's hit points "
        "from the total, then try the next lowest hit points. Hit points must be equal to or less "
        "than that. Anyone affected by this spell falls unconscious, or until the sleeper takes "
        "damage. Undead and creatures immune to being charmed aren't affected.",
    ),
    "Glare": (
        "Instantaneous",
        f"{WIS} take 1d6 radiant damage. Undead and oozes have disadvantage on this saving throw.",
    ),
    "Kind Word": (
        "Instantaneous",
        "A friend regains 1d4 hit points. This spell has no effect on undead or constructs.",
    ),
}
REACTIONS = ("Umbrella", "Tit for Tat")
CASTER = f"""
system: d20
creatures:
  - name: Cook
    stats: {{hp: 40, ac: 12, dex: 14, wis: 16}}
    specials:
      - {{kind: spellcasting, ability: wis, dc: 13, bonus: 5, slots: {{1: 4, 2: 2}},
         spells: {{1: [{", ".join(SPELLS)}]}}}}
"""


def record(name, duration, text):
    time = "1 reaction" if name in REACTIONS else "1 action"
    return {"name": name, "level": 1, "casting_time": time, "duration": duration, "desc": text}


RECORDS = [record(name, *rest) for name, rest in SPELLS.items()]
