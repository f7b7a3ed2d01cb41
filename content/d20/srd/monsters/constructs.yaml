creatures:
  - name: Animated Armor
    aliases: Animated Armour
    genre: construct
    stats: {hp: 33, ac: 18, str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 4, damage: 1d6+2, tags: bludgeoning}
    specials: [Antimagic Susceptibility, False Appearance]
    facts: {type: Medium construct, challenge: 1, hit-dice: 6d8+6, speed: 25 ft., senses: blindsight 60 ft. (blind beyond), immunities: "poison, psychic",
      condition-immunities: "blinded, charmed, deafened, exhaustion, frightened, paralysed, petrified, poisoned", armour: natural,
      terrain: "underground, town"}

  - name: Clay Golem
    genre: construct
    stats: {hp: 133, ac: 14, str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - name: Slam
        bonus: 8
        damage: 2d10+5
        tags: bludgeoning
        values: {dc: 15}
        triggers: {at: hit, to: target, check: con, vs: dc, failure: {inflicts: {effect: withered, adds: {max-hp: -dealt}, stacks: true}}}
        notes: Con 15, or the damage comes off their maximum until greater restoration.
      - name: Haste
        recharge: 5
        sure: true
        triggers: {at: used, inflicts: {effect: hastened, until: target-end}}
        notes: "Through its next turn: +2 AC, advantage on Dex saves, and a slam as a bonus action."
    specials:
      - Acid Absorption
      - {name: Berserk, like: berserk, values: {most: 60}, notes: "At 60 hit points or fewer, each turn has one chance in six of sending it wild."}
      - Immutable Form
      - Magic Resistance
      - Magic Weapons
    facts: {type: Large construct, challenge: 9, hit-dice: 14d10+56, speed: 20 ft., senses: darkvision 60 ft., languages: understands its maker's (unspoken),
      immunities: "acid, poison, psychic; bludgeoning, piercing, slashing from nonmagical, non-adamantine weapons",
      condition-immunities: "charmed, exhaustion, frightened, paralysed, petrified, poisoned", armour: natural, terrain: "underground, town"}

  - name: Flesh Golem
    genre: construct
    stats: {hp: 93, ac: 9, str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 7, damage: 2d8+4, tags: bludgeoning}
    specials:
      - {name: Berserk, like: berserk,
         notes: "At 40 hit points or fewer, each turn has one chance in six of sending it wild. Its maker calms it from 60 feet with an action and Persuasion 15."}
      - {name: Aversion of Fire, like: aversion-to-fire}
      - Immutable Form
      - Lightning Absorption
      - Magic Resistance
      - Magic Weapons
    facts: {type: "Medium construct, neutral", challenge: 5, hit-dice: 11d8+44, speed: 30 ft., senses: darkvision 60 ft.,
      languages: understands its maker's (unspoken),
      immunities: "lightning, poison; bludgeoning, piercing, slashing from nonmagical, non-adamantine weapons",
      condition-immunities: "charmed, exhaustion, frightened, paralysed, petrified, poisoned", terrain: "underground, town"}

  - name: Flying Sword
    genre: construct
    stats: {hp: 17, ac: 17, str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1, dex-save: 4}
    attacks:
      - {name: Longsword, bonus: 3, damage: 1d8+1, tags: slashing}
    specials: [Antimagic Susceptibility, False Appearance]
    facts: {type: Small construct, challenge: 1/4, hit-dice: 5d6, speed: "fly 50 ft., hover", senses: blindsight 60 ft. (blind beyond),
      immunities: "poison, psychic", condition-immunities: "blinded, charmed, blinded, frightened, paralysed, petrified, poisoned", armour: natural,
      terrain: "underground, town"}

  - name: Homunculus
    genre: construct
    stats: {hp: 5, ac: 13, str: 4, dex: 15, con: 11, int: 10, wis: 10, cha: 7}
    attacks:
      - {name: Bite, bonus: 4, damage: 1, tags: piercing, save: {abilities: con, target: 10}, inflicts: {effect: poisoned, rounds: 10},
         unread: "Failing by 5 leaves them poisoned and unconscious, for 1d10 minutes."}
    specials:
      - {name: Telepathic Bond, kind: reminder, notes: "Its master shares its thoughts and senses, anywhere on the same plane."}
    facts: {type: "Tiny construct, neutral", challenge: 0, hit-dice: 2d4, speed: "20 ft., fly 40 ft.", senses: darkvision 60 ft.,
      languages: understands its maker's (unspoken), immunities: poison, condition-immunities: "charmed, poisoned", armour: natural}

  - name: Iron Golem
    genre: construct
    stats: {hp: 210, ac: 20, str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Multiattack (Sword), routine: [sword, sword]}
      - {name: Slam, bonus: 13, damage: 3d8+7, tags: bludgeoning}
      - {name: Sword, bonus: 13, damage: 3d10+7, tags: slashing, notes: Reach 10 feet.}
      - {name: Poison Breath, recharge: 5, damage: 10d8, tags: poison, area: true, save: {abilities: con, target: 19, half: true}, notes: A 15-foot cone.}
    specials: [Fire Absorption, Immutable Form, Magic Resistance, Magic Weapons]
    facts: {type: Large construct, challenge: 16, hit-dice: 20d10+100, speed: 30 ft., senses: darkvision 120 ft., languages: understands its maker's (unspoken),
      immunities: "fire, poison, psychic; bludgeoning, piercing, slashing from nonmagical, non-adamantine weapons",
      condition-immunities: "charmed, exhaustion, frightened, paralysed, petrified, poisoned", armour: natural, terrain: "underground, town"}

  - name: Rug of Smothering
    genre: construct
    stats: {hp: 33, ac: 12, str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
    attacks:
      - name: Smother
        bonus: 5
        when: target.size <= 3
        inflicts: {effect: grappled, also: [restrained, blinded], escape: 13, damage: 2d6+3, tags: bludgeoning}
        notes: One victim at a time, who has no air.
    specials: [Antimagic Susceptibility, Damage Transfer, False Appearance]
    facts: {type: Large construct, challenge: 2, hit-dice: 6d10, speed: 10 ft., senses: blindsight 60 ft. (blind beyond), immunities: "poison, psychic",
      condition-immunities: "blinded, charmed, blinded, frightened, paralysed, petrified, poisoned", terrain: "underground, town"}

  - name: Shield Guardian
    genre: construct
    stats: {hp: 142, ac: 17, str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
    attacks:
      - {name: Multiattack, routine: [fist, fist]}
      - {name: Fist, bonus: 7, damage: 2d6+4, tags: bludgeoning}
    specials:
      - {name: Bound, like: bound, notes: "It takes half of each blow for the ally who has the effect `amulet`, within 60 feet. The wearer can call it from anywhere."}
      - {name: Regeneration, kind: regenerate, amount: 10}
      - {name: Spell Storing, kind: reminder, notes: "It holds one spell of level 4 or less from its amulet's wearer, and casts it when told."}
      - {name: Shield, like: shield-another}
    facts: {type: Large construct, challenge: 7, hit-dice: 15d10+60, speed: 30 ft., senses: "blindsight 10 ft., darkvision 60 ft.",
      languages: understands orders in any tongue (unspoken), immunities: poison,
      condition-immunities: "charmed, exhaustion, frightened, paralysed, poisoned", armour: natural, terrain: "underground, town"}

  - name: Stone Golem
    genre: construct
    stats: {hp: 178, ac: 17, str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 10, damage: 3d8+6, tags: bludgeoning}
      - {name: Slow, recharge: 5, tags: magical, area: true, save: {abilities: wis, target: 17},
         inflicts: {effect: sluggish, rounds: 10, repeat: end}, notes: Any it chooses within 10 feet.}
    specials: [Immutable Form, Magic Resistance, Magic Weapons]
    facts: {type: Large construct, challenge: 10, hit-dice: 17d10+85, speed: 30 ft., senses: darkvision 120 ft., languages: understands its maker's (unspoken),
      immunities: "poison, psychic; bludgeoning, piercing, slashing from nonmagical, non-adamantine weapons",
      condition-immunities: "charmed, exhaustion, frightened, paralysed, petrified, poisoned", armour: natural, terrain: "underground, town"}
