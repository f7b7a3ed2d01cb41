"""Our own traits, spells and creatures with triggers: fixed for d20, and random for any game."""

import json

PACK = """
system: d20
traits:
  - {name: Gang Up, triggers: {at: attack, when: target.engaged_by_ally, gives: advantage}}
  - {name: Warded, triggers: {at: save, when: magical, gives: advantage}}
  - name: Stubborn
    triggers:
      {at: falling, when: not damage.radiant, check: con, vs: 5 + damage, success: {stays-at: 1}}
  - {name: Hardy, uses: 1, triggers: {at: falling, stays-at: 1}}
  - name: Nimble
    triggers: {at: damaged, when: for_half and with.dex, takes: "if(saved, 0, damage / 2)"}
  - {name: Cutthroat, triggers: {at: damage, when: advantage, once: yes, adds: 2d6}}
  - name: Barbs
    values: {dice: 1d4}
    triggers: {at: struck, when: melee, to: target, harm: dice, type: piercing}
  - name: Block
    timing: reaction
    triggers: {at: struck, when: melee and margin < 3 and not critical, ask: yes, adds: {ac: 3}}
  - {name: Roll With It, timing: reaction, triggers: {at: hurt, ask: yes, takes: damage / 2}}
  - name: Rush
    triggers:
      - {at: damage, if: it ran 20 feet, adds: 1d6}
      - {at: hit, if: it ran 20 feet, to: target, effect: prone}
  - name: Reek
    triggers:
      {at: turn-start, of: foe, within: 10, to: target, check: con, vs: 12, failure: poisoned}
  - {name: Echo, triggers: {at: hurt, to: target, harm: 1}}
  - {name: Rotten, triggers: {at: healing, takes: 0}}
  - name: Sponge
    triggers: {at: damaged, when: damage.cold, gives: immunity, type: cold, heal: damage.cold}
  - {name: Decoy, triggers: {at: struck, roll: d6, vs: 4, success: {gives: miss}}}
  - {name: Knitting, triggers: {at: time, every: 1, heal: 1}}
effects:
  - {name: envenomed, triggers: {at: time, every: 1h, harm: 1}}
  - {name: heartened, triggers: {at: [attack, save], adds: 1d4}}
  - {name: guided, triggers: {at: attack, gives: advantage, ends: this}}
  - {name: screened, modifiers: {ac: 5}}
  - {name: sapped, triggers: {at: rest, ends: this}}
  - {name: shaken, levels: 3, triggers: [{at: roll, adds: -level}, {at: turn-end, lowers: this}]}
  - {name: racing, triggers: {at: runs-out, effect: stunned, rounds: 1}}
spells:
  - {name: Hearten, level: 1, concentration: yes, inflicts: {effect: heartened, rounds: 10}}
  - name: Screen
    level: 1
    timing: reaction
    inflicts: {effect: screened, until: target-start}
    triggers: {at: struck, when: margin < 5 and not critical, ask: yes, use: this}
  - name: Gainsay
    level: 1
    timing: reaction
    sure: yes
    triggers: {at: cast, of: foe, ask: yes, use: this, gives: failure}
  - {name: Scald, level: 1, area: yes, damage: 2d6, tags: fire, save: {abilities: dex, half: yes}}
  - {name: Pin, level: 1, when: target.humanoid, save: {abilities: wis},
     inflicts: {effect: paralysed}}
  - {name: Quicken, level: 1, concentration: yes, inflicts: {effect: hasted, rounds: 10}}
  - {name: Unweave, level: 1, sure: yes, triggers: {at: used, to: target, ends: spells}}
  - {name: Slay, level: 1, when: target.hp <= 9, triggers: {at: used, to: target, status: out}}
  - {name: Mend, level: 1, heal: 1d4, adds-modifier: yes}
  - {name: Flail, level: 1, lasts: 10, spell-attack: yes, melee: yes, damage: 1d8}
  - {name: Lull, level: 1, area: yes, pool: 2d8, inflicts: {effect: unconscious}}
clocks:
  - name: Flood
    triggers: [{at: round-end, to: party, harm: 1}, {at: runs-out, to: party, effect: prone}]
encounters:
  - name: Furnace
    triggers: [{at: attack, adds: -1}, {at: time, every: 10, to: party, harm: 2, type: fire}]
  - name: Traitor's Vault
    triggers:
      - {at: round-end, to: party, when: hp > 25, harm: max_hp / 10}
      - {at: turn-start, when: pc, check: con, vs: 30, failure: {harm: 1}}
creatures:
  - name: Reeker
    stats: {hp: 20, ac: 10, init: 1}
    attacks:
      - {name: Fumes, timing: trigger, like: [aura, inuring], save: {abilities: con, target: 10},
         inflicts: {effect: poisoned}}
      - {name: Sting, bonus: 4, damage: 2, save: {abilities: con, target: 30},
         inflicts: {effect: paralysed}}
    specials: [{kind: regenerate, name: Oozing, amount: 5, when: not sunlit}]
  - name: Witch
    stats: {hp: 20, ac: 12}
    specials:
      - {kind: spellcasting, dc: 13, bonus: 5, slots: {1: 4},
         spells: {1: [Hearten, Screen, Scald, Pin, Flail, Lull]}}
  - name: Brute
    stats: {hp: 30, ac: 12}
    attacks:
      - {name: Fists, routine: [fist, fist, fist]}
      - {name: Fist, bonus: 4, damage: 1d6, tags: bludgeoning}
      - {name: Flurry, bonus: 4, damage: 1d6, times: 3}
      - {name: Stone, bonus: 4, damage: 1d6, range: 30}
      - name: Leech
        bonus: 4
        damage: 1d6
        triggers:
          - {at: hit, to: target, inflicts: {effect: sapped, adds: {max-hp: -dealt}, stacks: yes}}
          - {at: hit, heal: dealt}
  - name: Puffball
    stats: {hp: 2, ac: 5}
    attacks:
      - name: Burst
        timing: trigger
        damage: 1d6
        save: {abilities: dex, target: 12}
        triggers: {at: fallen, to: engaged, use: this}
"""

_WHEN = (None, None, "pc", "round > 1", "melee", "damage > 1", "not engaged", "target.foe")
_TO = ("who", "target", "engaged", "foes", "allies", "source")
_AFTER = (
    *("struck", "hit", "hurt", "healed", "fallen", "used", "leaves", "failed", "cast", "rest"),
    *("turn-start", "turn-end", "round-end", "fight-start", "fight-end", "time"),
)


def _step(chance, name, stat):
    effect = {"effect": f"{name}mark", "rounds": "2"}
    steps = [
        {"harm": chance.choice(("1", "d4"))},
        {"heal": "d4"},
        effect,
        {"inflicts": {"effect": f"{name}sap", "adds": {stat: "-1"}, "stacks": True}},
        {"ends": f"{name}mark"},
        {"roll": "d6", "vs": "4", "success": effect},
        {"check": stat, "vs": "6", "failure": {"harm": "1"}},
        {"say": f"{name} on {{target}}"},
    ]
    return {"to": chance.choice(_TO)} | chance.choice(steps)


def _trigger(chance, name, stat):
    kinds = [
        {"at": chance.choice(("roll", "attacked", "damage")), "adds": chance.choice(("1", "-d4"))},
        {
            "at": chance.choice(("roll", "attacked")),
            "gives": chance.choice(("advantage", "failure")),
        },
        {"at": chance.choice(("damaged", "healing")), "takes": "damage / 2"},
        {"at": "damaged", "gives": chance.choice(("resistance", "vulnerability"))},
        {"at": "falling", "once": True, "stays-at": "1"},
        {"at": chance.choice(("struck", "hurt")), "ask": True, "gives": "miss"},
        {"at": "hurt", "ask": True, "takes": "damage / 2"},
        {"at": "turn-start", "of": "other", "within": 30, **_step(chance, name, stat)},
        *({"at": chance.choice(_AFTER), **_step(chance, name, stat)} for _ in range(5)),
    ]
    return chance.choice(kinds) | {"when": chance.choice(_WHEN)}


def random_traits(chance, system, names, stat):
    """A pack, with a trait for each name and an effect that each may give."""

    def triggers(name, many):
        found = (_trigger(chance, name, stat) for _ in range(many))
        return [{key: it for key, it in each.items() if it is not None} for each in found]

    traits = [{"name": name, "triggers": triggers(name, 4)} for name in names]
    effects = [{"name": f"{name}mark", "triggers": triggers(name, 1)} for name in names]
    return json.dumps({"system": system, "traits": traits, "effects": effects})
