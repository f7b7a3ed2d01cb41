"""Every trait of the pack, in play. Foe has it, and Ann and Bo are the party."""

import pytest

from gmscreen.importers.prose.wordings import data_in
from gmscreen.rules.core.reactions import on_offer
from gmscreen.text import slug

PACK = """
system: d20
spells:
  - {name: Ray, level: 1, spell-attack: true, damage: 10, tags: cold}
  - {name: Doom, level: 7, damage: 10, tags: cold}
  - {name: Magic Missile, level: 1, damage: 10, tags: force}
  - {name: Blast, level: 1, area: true, damage: 10, tags: fire, save: {abilities: dex, half: true}}
  - {name: Bind, level: 1, save: {abilities: wis}, inflicts: {effect: restrained}}
  - {name: Lull, level: 1, save: {abilities: wis}, inflicts: {effect: unconscious}}
  - {name: Dispel Magic, level: 1, judge: true}
creatures:
  - name: Hero
    side: party
    stats: {hp: 40, ac: 10, str: 10, dex: 10, con: 10, wis: 10}
    attacks:
      - {name: Sword, bonus: 0, damage: 10, tags: slashing}
      - {name: Rock, bonus: 0, damage: 10, tags: bludgeoning, melee: false}
      - {name: Roar, save: {abilities: wis, target: 10}, inflicts: {effect: frightened}}
      - {name: Trip, save: {abilities: str, target: 10}, inflicts: {effect: prone}}
      - {name: Hug, bonus: 0, damage: 1, inflicts: {effect: grappled, escape: 10}}
    specials:
      - kind: spellcasting
        dc: 10
        bonus: 0
        at-will: [ray, doom, magic missile, blast, bind, lull, dispel magic]
  - name: Shade
    stats: {hp: 40, ac: 10, attack: 0, damage: 1}
    facts: {type: Medium undead, resistances: slashing from nonmagical attacks}
  - name: Beast
    stats: {hp: 40, ac: 10, str: 10, dex: 10, con: 10, wis: 10}
    facts: {type: Large beast, speed: 30 ft.}
    attacks:
      - {name: Bite, bonus: 0, damage: 2d4, tags: slashing, like: [%(bite)s]}
      - {name: Fang, bonus: 0, damage: 1d4+1d6, tags: [piercing, necrotic], like: [%(bite)s]}
      - {name: Hug, bonus: 0, damage: 1, inflicts: {effect: grappled, escape: 10}}
      - name: Reek
        timing: trigger
        like: [%(reek)s]
        melee: false
        values: {dc: 10}
        save: {abilities: con, target: 10}
        inflicts: {effect: %(leaves)s}
    specials:
      - {kind: spellcasting, slots: {1: 2}}
      %(trait)s
"""
START = """
add hero name=Ann init=20
add beast name=Foe init=10
add hero name=Bo init=5
add shade name=Pal init=1
next
"""
OF_A_BITE = (
    "thinned",
    "opportunist",
    "life-drain",
    "blood-drain",
    "strength-drain",
    "dissolve-armour",
)
OF_A_REEK = ("death-burst", "aura", "inuring", "gaze", "sudden-stone", "contact", "consume-life")
EDGE = "attack Foe Ann bite @2,15,1,1"  # It hits only with advantage.
LOW = "attack Foe Ann bite @15,2"
HIT = "attack Foe Ann bite @15,1,1"
PAL = "attack Pal Ann 1"
CUT = "attack Ann Foe sword @11"
MISS = "attack Ann Foe sword @2"

# Each has its traits, a script, and what then holds: hit points, or words of a status or effects.
CASES = [
    ("pack-tactics", f"{HIT}; {PAL}; {EDGE}", {"Ann": 36}),
    ("blood-frenzy", f"{HIT}; {EDGE}", {"Ann": 36}),
    ("bloodied-fury", f"{HIT}; damage Foe 20; {EDGE}", {"Ann": 36}),
    ("grappler", f"attack Foe Ann hug @15; {EDGE}", {"Ann": 37}),
    ("ambusher", f"effect Ann surprised; {EDGE}", {"Ann": 38}),
    ("assassinate", f"next; {HIT}; attack Foe Bo bite @2,15,1,1", {"Ann": 38, "Bo": 38}),
    ("assassinate", "effect Bo surprised; attack Foe Bo bite @2,15,1,1,1,1", {"Bo": 36}),
    ("reckless", f"next; {EDGE} with=reckless; {EDGE}; {MISS},15", {"Ann": 36, "Foe": 30}),
    ("reckless", f"next; {EDGE} with=reckless; next; next; next; next", {"Foe": "up"}),
    ("invisibility", f"{EDGE}; {CUT},2", {"Ann": 38, "Foe": 40}),
    ("magic-weapons", "attack Foe Pal bite @15,4,4", {"Pal": 32}),
    ("sneak-attack", f"{HIT}; {PAL}; {HIT},3,3; {HIT}", {"Ann": 28}),
    ("martial-advantage", f"{HIT}; {PAL}; {HIT},3,3; {HIT}", {"Ann": 28}),
    ("surprise-attack", f"{HIT}; effect Ann surprised; {HIT},3,3", {"Ann": 30}),
    ("divine-eminence", f"{HIT}; {HIT},2,2,2 with=divine-eminence", {"Ann": 30}),
    ("charge", f"{HIT}; {HIT},3,3 with=charge", {"Ann": 30}),
    ("pounce", f"{HIT},2 with=pounce", {"Ann": "up prone"}),
    ("pounce", f"{HIT}; react Foe pounce @2", {"Ann": "up prone"}),
    ("trample", f"effect Ann prone; {EDGE}", {"log": "bonus attack"}),
    ("rampage", f"damage Ann 39; {HIT}", {"log": "half its speed"}),
    ("thinned", f"{HIT}; damage Foe 20; attack Foe Ann bite @15,6", {"Ann": 32}),
    ("opportunist", f"{HIT}; {EDGE},4 adv", {"Ann": 32}),
    ("life-drain", f"{HIT},2; {HIT},2; {HIT},19; heal Ann 20", {"Ann": 36}),
    ("life-drain", f"{HIT},2; rest Ann", {"Ann": 40}),
    ("blood-drain", "damage Foe 9; attack Foe Ann fang @15,2,5; heal Ann 9",
     {"Ann": 35, "Foe": 36}),
    ("blood-drain", "pc Cy hp=5 ac=5; attack Foe Cy fang @15,1,5", {"Cy": "out"}),
    ("strength-drain", f"{HIT},4; attack Ann Foe sword @2; save Ann str dc=9 @10", {"log": "fail"}),
    ("strength-drain", f"{HIT},4; {HIT},4; {HIT},2", {"Ann": "out"}),
    ("dissolve-armour", f"{HIT} with=bite; attack Foe Ann bite @9,1,1", {"Ann": 36}),
    ("magic-resistance", "attack Ann Foe bind @2,15; attack Ann Foe trip @2", {"Foe": "up prone"}),
    ("brave", "attack Ann Foe roar @2,15; attack Ann Foe trip @2", {"Foe": "up prone"}),
    ("gnome-cunning", "attack Ann Foe bind @2,15; attack Ann Foe blast @2", {"Foe": 30}),
    ("sure-footed", "attack Ann Foe trip @2,15", {"Foe": "up"}),
    ("turn-resistance", "save Foe wis dc=10 @2,15 with=turn-resistance", {"log": "success"}),
    ("turn-defiance", "save Pal wis dc=10 @2,15 with=turn-defiance", {"log": "success"}),
    ("watchful", "test Foe perception dc=10 @2,15", {"log": "success"}),
    ("keen-senses", "test Foe perception dc=10 @2,15 with=keen-senses", {"log": "success"}),
    ("camouflage", "test Foe stealth dc=10 @2,15 with=camouflage", {"log": "success"}),
    ("shadow-stealth", "test Foe stealth dc=10 @4 with=shadow-stealth", {"log": "success"}),
    ("bowl-over", f"{HIT} with=bowl-over", {"Ann": "up prone"}),
    ("transparent", "next; next; react Foe transparent", {"Bo": "up surprised"}),
    ("ooze-cube", "attack Bo Foe sword @2; next; next; react Foe ooze @1,1,1,15", {"Bo": 37}),
    ("sunlight-sensitivity", f"{HIT}; {LOW} with=sunlight-sensitivity", {"Ann": 38}),
    ("sunlight-sensitivity", f"effect Foe sunlit; {LOW}", {"Ann": 40}),
    ("sunlight-weakness", "effect Foe sunlit; attack Ann Foe blast @15,2", {"Foe": 30}),
    ("sunlight-hypersensitivity", f"effect Foe sunlit; next; {LOW}", {"Foe": 20, "Ann": 40}),
    ("sunlight-hypersensitivity", "next; react Foe sunlight-hypersensitivity", {"Foe": 20}),
    ("parry", f"{CUT}; react Foe parry", {"Foe": 40}),
    ("shield-another", "attack Ann Pal rock @11; react Foe shield-another", {"Pal": 40}),
    ("rock-catching", "attack Ann Foe rock @15; react Foe rock-catching @15", {"Foe": 40}),
    ("uncanny-dodge", f"{CUT}; react Foe uncanny-dodge", {"Foe": 35}),
    ("parry reactive", f"next; {CUT}; react Foe parry; next; {CUT}", {"log": "react"}),
    ("evasion", "attack Ann Foe blast @15; attack Ann Foe blast @2", {"Foe": 35}),
    ("fire-absorption", "damage Foe 20 cold; damage Foe 5 fire", {"Foe": 25}),
    ("fearless", "attack Ann Foe roar @2", {"Foe": "up"}),
    ("steadfast", "attack Ann Foe roar @2", {"Foe": "up"}),
    ("steadfast", "damage Pal 40; attack Ann Foe roar @2", {"Foe": "up frightened"}),
    ("sleepless", "attack Ann Foe lull @2", {"Foe": "up"}),
    ("freedom-of-movement", "attack Ann Foe bind @2", {"Foe": "up"}),
    ("limited-magic-immunity", "attack Ann Foe ray @15; attack Ann Foe doom", {"Foe": 30}),
    ("limited-magic-immunity", "attack Ann Foe bind @2", {"Foe": "up"}),
    ("reflective-carapace", "attack Ann Foe ray @15,1; attack Ann Foe magic @6", {"Foe": 40}),
    ("damage-transfer", "attack Foe Bo hug @15; damage Foe 9", {"Foe": 36, "Bo": 34}),
    ("bound", "effect Pal amulet; damage Pal 9", {"Pal": 36, "Foe": 35}),
    ("confer-fire-resistance", "effect Pal riding; damage Pal 10 fire", {"Pal": 35}),
    ("swarm", "damage Foe 10; heal Foe 5", {"Foe": 30}),
    ("undead-fortitude", "damage Foe 38; damage Foe 5 @10", {"Foe": 1}),
    ("undead-fortitude", "damage Foe 38; damage Foe 5 radiant", {"Foe": "out"}),
    ("relentless", "damage Foe 38; damage Foe 7", {"Foe": 1}),
    ("relentless", "damage Foe 38; damage Foe 7; damage Foe 1", {"Foe": "out"}),
    ("misty-escape", "damage Foe 40", {"Foe": "fled"}),
    ("death-burst", f"damage Foe 35; {CUT},2", {"Ann": "up poisoned", "Bo": "up"}),
    ("aura", "attack Bo Foe sword @2; next; next @2", {"Bo": "up poisoned"}),
    ("aura", "next; next; react Foe reek @2", {"Bo": "up poisoned"}),
    ("aura inuring", "attack Bo Foe sword @2; next; next @15", {"Bo": "up inured"}),
    ("aura inuring", "attack Bo Foe sword @2; next; next @2", {"Bo": "up poisoned"}),
    ("gaze", "next; next; react Foe reek @2", {"Bo": "up stiffening"}),
    ("gaze sudden-stone", "next; next; react Foe reek @6", {"Bo": "up stiffening"}),
    ("gaze sudden-stone", "next; next; react Foe reek @5", {"Bo": "up petrified"}),
    ("gaze", "next; next; react Foe reek @2; next @2", {"Bo": "up petrified"}),
    ("gaze", "next; next; react Foe reek @2; next @15,15", {"Bo": "up"}),
    ("contact", f"{CUT}; react Foe reek @2", {"Ann": "up poisoned"}),
    ("consume-life", "damage Foe 10; attack Foe Ann reek @2,1,1,1", {"Foe": 33}),
    ("heated-body", f"{CUT},4; attack Bo Foe rock @15", {"Ann": 36, "Bo": 40}),
    ("fire-aura", f"{MISS}; next @1,1,1", {"Ann": 37, "Bo": 40}),
    ("barbed-hide", f"{MISS}; attack Bo Foe hug @15; next @4", {"Ann": 40, "Bo": 36}),
    ("corrode-metal", f"{CUT} with=corrode-metal; {CUT} with=corrode-metal; {CUT}", {"Foe": 13}),
    ("adhesive", f"{HIT} with=adhesive", {"Ann": "up grappled stuck"}),
    ("aversion-to-fire", f"damage Foe 1 fire; next; {LOW}; next", {"Ann": 40, "Foe": "up"}),
    ("many-heads", "damage Foe 25", {"log": "loses a head"}),
    ("freeze", "damage Foe 1 cold", {"Foe": "up chilled"}),
    ("berserk", "next @6", {"Foe": "up berserk"}),
    ("berserk", "damage Foe 5; next @6; heal Foe 5", {"Foe": "up"}),
    ("split", "damage Foe 1 lightning; damage Foe 1 slashing; damage Foe 1 slashing", {"Foe": 7}),
    ("incorporeal-movement", "next; next; react Foe incorporeal-movement @4", {"Foe": 36}),
    ("harmed-by-running-water", "next; next; react Foe harmed-by-running-water", {"Foe": 20}),
    ("water-susceptibility", "next; next; react Foe water-susceptibility", {"Foe": 39}),
    ("antimagic-susceptibility", "attack Ann Foe dispel; react Foe antimagic",
     {"Foe": "up unconscious"}),
    ("elusive", f"{HIT}; withdraw Foe", {"log": "no free swing"}),
]  # fmt: skip


@pytest.mark.parametrize(("traits", "script", "expected"), CASES, ids=[each[0] for each in CASES])
def test_it_acts(play, home, traits, script, expected):
    ids = traits.split()
    own = [f"- {id}" for id in ids if id not in OF_A_BITE + OF_A_REEK]
    slots = {
        "bite": ", ".join(id for id in ids if id in OF_A_BITE),
        "reek": ", ".join(id for id in ids if id in OF_A_REEK),
        "leaves": "stiffening" if "gaze" in ids else "poisoned, until: target-start",
        "trait": "\n      ".join(own),
    }
    (home / "packs").mkdir()
    (home / "packs" / "beasts.yaml").write_text(PACK % slots)
    table = play(START, system="d20")
    for line in script.split("; "):
        assert not line.startswith("react") or on_offer(table.engine.board)
        table.run(line)
    for name, wanted in expected.items():
        if name == "log":
            assert wanted in str(table.last)
        elif isinstance(wanted, int):
            assert table[name]["tracks"]["hp"] == wanted
        else:
            effects = () if wanted == "out" else table.effects(name)
            assert " ".join((table[name]["status"], *effects)).lower() == wanted


def test_no_trait_is_left_out():
    library = data_in("traits.yaml")["traits"]
    assert {slug(each["name"]) for each in library} == {
        id for traits, *_ in CASES for id in traits.split()
    }
