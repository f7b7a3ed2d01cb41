creatures:
  - name: Couatl
    genre: celestial
    stats: {hp: 97, ac: 19, str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18, con-save: 5, wis-save: 7, cha-save: 6}
    attacks:
      - {name: Bite, bonus: 8, damage: 1d6+5, tags: piercing, save: {abilities: con, target: 13},
         inflicts: {effect: poisoned, also: unconscious, minutes: 24h}, notes: An action shakes the sleeper awake.}
      - {name: Constrict, bonus: 6, damage: 2d6+3, tags: bludgeoning, when: target.size <= 3,
         inflicts: {effect: grappled, also: restrained, escape: 15}, notes: Reach 10 feet. One victim at a time.}
    specials:
      - name: Innate Spellcasting
        kind: spellcasting
        bonus: 6
        level: 4
        ability: cha
        dc: 14
        at-will: [detect evil and good, detect magic, detect thoughts]
        daily: {3: [bless, create food and water, cure wounds, lesser restoration, protection from poison, sanctuary, shield], 1: [dream, greater restoration, scrying]}
      - Magic Weapons
      - {name: Shielded Mind, kind: reminder, notes: "No magic can find it, spy on it or read it."}
      - {name: Change Shape, kind: reminder,
         notes: "Action: any humanoid or beast up to its own challenge, or back. It takes that shape's AC, speed, Str, Dex and attacks, and keeps its bite if the shape has one."}
    facts: {type: "Medium celestial, lawful good", challenge: 4, hit-dice: 13d8+39, speed: "30 ft., fly 90 ft.", senses: truesight 120 ft.,
      languages: "all, telepathy 120 ft.", resistances: radiant, immunities: "psychic; bludgeoning, piercing, slashing from nonmagical weapons",
      armour: natural, terrain: "desert, forest"}

  - name: Deva
    genre: celestial
    stats: {hp: 136, ac: 17, str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20, wis-save: 9, cha-save: 9}
    skills: {insight: 9, perception: 9}
    attacks:
      - {name: Multiattack, routine: [mace, mace]}
      - {name: Mace, bonus: 8, damage: 1d6+4+4d8, tags: [bludgeoning, radiant]}
      - name: Healing Touch
        uses: 3
        heal: 4d8+2
        triggers: {at: used, to: target, ends: [poisoned, blinded, deafened]}
        notes: Another creature. It also lifts curses and diseases.
    specials:
      - {name: Angelic Weapons, like: magic-weapons}
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 9, level: 10, ability: cha, dc: 17, at-will: detect evil and good, daily: {1: [commune, raise dead]}}
      - Magic Resistance
      - {name: Change Shape, kind: reminder,
         notes: "Action: any humanoid or beast up to its own challenge, or back. It takes that shape's AC, speed, Str, Dex and senses, and gains its attacks."}
    facts: {type: "Medium celestial, lawful good", challenge: 10, hit-dice: 16d8+64, speed: "30 ft., fly 90 ft.", senses: darkvision 120 ft.,
      languages: "all, telepathy 120 ft.", resistances: "radiant; bludgeoning, piercing, slashing from nonmagical weapons",
      condition-immunities: "charmed, exhaustion, frightened", armour: natural, terrain: planes}

  - name: Pegasus
    genre: celestial
    stats: {hp: 59, ac: 12, str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13, dex-save: 4, wis-save: 4, cha-save: 3}
    skills: {perception: 6}
    attacks:
      - {name: Hooves, bonus: 6, damage: 2d6+4, tags: bludgeoning}
    facts: {type: "Large celestial, chaotic good", challenge: 2, hit-dice: 7d10+21, speed: "60 ft., fly 90 ft.",
      languages: "understands Celestial, Common, Elvish and Sylvan (unspoken)", terrain: "forest, grassland"}

  - name: Planetar
    genre: celestial
    stats: {hp: 200, ac: 19, str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25, con-save: 12, wis-save: 11, cha-save: 12}
    skills: {perception: 11}
    attacks:
      - {name: Multiattack, routine: [greatsword, greatsword]}
      - {name: Greatsword, bonus: 12, damage: 4d6+7+5d8, tags: [slashing, radiant]}
      - name: Healing Touch
        uses: 4
        heal: 6d8+3
        triggers: {at: used, to: target, ends: [poisoned, blinded, deafened]}
        notes: Another creature. It also lifts curses and diseases.
    specials:
      - {name: Angelic Weapons, like: magic-weapons}
      - Divine Awareness
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 12, level: 16, ability: cha, dc: 20, at-will: [detect evil and good, invisibility],
         daily: {3: [blade barrier, dispel evil and good, flame strike, raise dead], 1: [commune, control weather, insect plague]}}
      - Magic Resistance
    facts: {type: "Large celestial, lawful good", challenge: 16, hit-dice: 16d10+112, speed: "40 ft., fly 120 ft.", senses: truesight 120 ft.,
      languages: "all, telepathy 120 ft.", resistances: "radiant; bludgeoning, piercing, slashing from nonmagical weapons",
      condition-immunities: "charmed, exhaustion, frightened", armour: natural, terrain: planes}

  - name: Solar
    genre: celestial
    stats: {hp: 243, ac: 21, str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30, int-save: 14, wis-save: 14, cha-save: 17}
    skills: {perception: 14}
    attacks:
      - {name: Multiattack, routine: [greatsword, greatsword]}
      - {name: Greatsword, bonus: 15, damage: 4d6+8+6d8, tags: [slashing, radiant]}
      - name: Slaying Longbow
        bonus: 13
        damage: 2d8+6+6d8
        tags: [piercing, radiant]
        range: 150
        save: {abilities: con, target: 15, when: target.hp <= 100}
        inflicts: {effect: slain, out: true}
        notes: The save is for anyone left with 100 hit points or fewer.
      - name: Healing Touch
        uses: 4
        heal: 8d8+4
        triggers: {at: used, to: target, ends: [poisoned, blinded, deafened]}
        notes: Another creature. It also lifts curses and diseases.
      - {name: Searing Burst, cost: 2, damage: 4d6+4d6, tags: [fire, radiant], area: true, save: {abilities: dex, target: 23, half: true},
         notes: Any it chooses within 10 feet.}
      - {name: Blinding Gaze, cost: 3, range: 30, when: not target.blinded, save: {abilities: con, target: 15}, inflicts: {effect: blinded},
         notes: It lasts until magic cures it.}
    specials:
      - {name: Angelic Weapons, like: magic-weapons}
      - Divine Awareness
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 17, level: 20, ability: cha, dc: 25, at-will: [detect evil and good, invisibility],
         daily: {3: [blade barrier, dispel evil and good, resurrection], 1: [commune, control weather]}}
      - Magic Resistance
      - {name: Flying Sword, kind: reminder, notes: "Action: its greatsword hovers. After that, a bonus action flies it 50 feet, to attack or come back."}
      - {name: Teleport, kind: reminder, cost: 1, notes: To a spot in sight within 120 feet.}
      - {kind: legendary-actions}
    facts: {type: "Large celestial, lawful good", challenge: 21, hit-dice: 18d10+144, speed: "50 ft., fly 150 ft.", senses: truesight 120 ft.,
      languages: "all, telepathy 120 ft.", resistances: "radiant; bludgeoning, piercing, slashing from nonmagical weapons", immunities: "necrotic, poison",
      condition-immunities: "charmed, exhaustion, frightened, poisoned", armour: natural, terrain: planes}

  - name: Unicorn
    genre: celestial
    stats: {hp: 67, ac: 12, str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
    attacks:
      - {name: Multiattack, routine: [hooves, horn]}
      - {name: Hooves, bonus: 7, damage: 2d6+4, tags: bludgeoning}
      - {name: Horn, bonus: 7, damage: 1d8+4, tags: piercing}
      - {name: Healing Touch, uses: 3, heal: 2d8+2, triggers: {at: used, to: target, ends: poisoned}, notes: Another creature. It also cures diseases.}
      - {name: Hooves (legendary), routine: hooves, cost: 1}
      - {name: Heal Self, cost: 3, sure: true, triggers: {at: used, heal: 2d8+2}, notes: It heals 2d8+2.}
      - {name: Shimmering Shield, cost: 2, sure: true, range: 60, inflicts: {effect: shimmering, until: source-end}, notes: "+2 AC for itself or another."}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 2d8, dc: 15}, notes: "After 20 feet straight, its horn does 2d8 more: Str 15 or prone."}
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 6, level: 5, ability: cha, dc: 14,
         at-will: [detect evil and good, druidcraft, pass without trace], daily: {1: [calm emotions, dispel evil and good, entangle]}}
      - Magic Resistance
      - Magic Weapons
      - {name: Teleport, kind: reminder, uses: 1, notes: "Action: to a place that it knows within a mile, with up to three willing others beside it."}
      - {kind: legendary-actions}
    facts: {type: "Large celestial, lawful good", challenge: 5, hit-dice: 9d10+18, speed: 50 ft., senses: darkvision 60 ft.,
      languages: "Celestial, Elvish, Sylvan, telepathy 60 ft.", immunities: poison, condition-immunities: "charmed, paralysed, poisoned", terrain: forest}
