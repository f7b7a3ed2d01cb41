creatures:
  - name: Animated Tree
    genre: plant
    stats: {hp: 138, ac: 16, str: 23, dex: 8, con: 21, int: 1, wis: 16, cha: 1}
    attacks:
      - {name: Slam, bonus: 10, damage: 3d6+6, tags: bludgeoning}
    specials: [False Appearance, Siege Monster]
    facts: {type: "Huge plant, chaotic good", hit-dice: 12d12+60, speed: 30 ft., resistances: "bludgeoning, piercing", vulnerabilities: fire, armour: natural}
    notes: What a treant wakes.

  - name: Awakened Shrub
    genre: plant
    stats: {hp: 10, ac: 9, str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
    attacks:
      - {name: Rake, bonus: 1, damage: 1d4-1, tags: slashing}
    specials: [False Appearance]
    facts: {type: Small plant, challenge: 0, hit-dice: 3d6, speed: 20 ft., languages: one language known by its creator, resistances: piercing,
      vulnerabilities: fire, terrain: forest}

  - name: Awakened Tree
    genre: plant
    stats: {hp: 59, ac: 13, str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
    attacks:
      - {name: Slam, bonus: 6, damage: 3d6+4, tags: bludgeoning, notes: Reach 10 feet.}
    specials: [False Appearance]
    facts: {type: Huge plant, challenge: 2, hit-dice: 7d12+14, speed: 20 ft., languages: one language known by its creator, resistances: "bludgeoning, piercing",
      vulnerabilities: fire, armour: natural, terrain: forest}

  - name: Shambling Mound
    genre: plant
    stats: {hp: 136, ac: 15, str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
    skills: {stealth: 2}
    attacks:
      - {name: Multiattack, routine: [slam, slam], unread: "If both hit one Medium or smaller target, use Engulf on them."}
      - {name: Slam, bonus: 7, damage: 2d8+4, tags: bludgeoning}
      - name: Engulf
        timing: trigger
        sure: true
        when: target.size <= 3
        inflicts: {effect: engulfed, also: blinded, escape: 14}
        triggers: {at: turn-start, to: all, when: yours.engulfed, check: con, vs: 14, failure: {harm: 2d8+4, type: bludgeoning}}
        notes: One victim at a time. On each of its turns, Con 14 or 2d8+4 bludgeoning.
    specials: [Lightning Absorption]
    facts: {type: Large plant, challenge: 5, hit-dice: 16d10+48, speed: "20 ft., swim 20 ft.", senses: blindsight 60 ft. (blind beyond), resistances: "cold, fire",
      immunities: lightning, condition-immunities: "blinded, blinded, exhaustion", armour: natural, terrain: "forest, swamp"}

  - name: Shrieker
    genre: plant
    stats: {hp: 13, ac: 5, str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    specials:
      - False Appearance
      - {name: Shriek, kind: reminder, timing: reaction, notes: "At bright light or a creature within 30 feet, and for 1d4 turns after. It carries 300 feet."}
    facts: {type: Medium plant, challenge: 0, hit-dice: 3d8, speed: 0 ft., senses: blindsight 30 ft. (blind beyond), condition-immunities: "blinded, blinded, frightened"}

  - name: Treant
    genre: plant
    stats: {hp: 138, ac: 16, str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 10, damage: 3d6+6, tags: bludgeoning}
      - {name: Rock, bonus: 10, damage: 4d10+6, tags: bludgeoning, range: 60, notes: Long range 180 feet.}
      - name: Animate Trees
        uses: 1
        sure: true
        triggers: {at: used, do: 'summon {who} 2 "Animated Tree"'}
        notes: Two trees within 60 feet fight for a day, while it lives and stays within 120 feet.
    specials: [False Appearance, Siege Monster]
    facts: {type: "Huge plant, chaotic good", challenge: 9, hit-dice: 12d12+60, speed: 30 ft., languages: "Common, Druidic, Elvish, Sylvan",
      resistances: "bludgeoning, piercing", vulnerabilities: fire, armour: natural, terrain: forest}

  - name: Violet Fungus
    genre: plant
    stats: {hp: 18, ac: 5, str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    attacks:
      - {name: Multiattack, bonus: 2, damage: 1d8, times: 1d4, tags: necrotic, notes: Reach 10 feet. Each is a Rotting Touch.}
      - {name: Rotting Touch, bonus: 2, damage: 1d8, tags: necrotic, notes: Reach 10 feet.}
    specials: [False Appearance]
    facts: {type: Medium plant, challenge: 1/4, hit-dice: 4d8, speed: 5 ft., senses: blindsight 30 ft. (blind beyond),
      condition-immunities: "blinded, blinded, frightened", terrain: underground}
