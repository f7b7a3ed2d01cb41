creatures:
  - name: Balor
    genre: fiend
    stats: {hp: 262, ac: 19, str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22, str-save: 14, con-save: 12, wis-save: 9, cha-save: 12}
    attacks:
      - {name: Multiattack, routine: [longsword, whip]}
      - name: Longsword
        bonus: 14
        damage: 3d8+8+3d8
        tags: [slashing, lightning]
        triggers:
          - {at: hit, when: critical, to: target, harm: 3d8, type: slashing}
          - {at: hit, when: critical, to: target, harm: 3d8, type: lightning}
        notes: Reach 10 feet. A critical hit has three times the dice.
      - {name: Whip, bonus: 14, damage: 2d6+8+3d6, tags: [slashing, fire], save: {abilities: str, target: 20},
         unread: A failed save drags them up to 25 feet nearer., notes: Reach 30 feet.}
      - {name: Death Throes, timing: trigger, damage: 20d6, tags: fire, area: true, save: {abilities: dex, target: 20, half: true}, like: death-burst,
         values: {feet: 30}, notes: All within 30 feet when it dies.}
    specials:
      - {name: Fire Aura, like: [fire-aura, heated-body], values: {dice: 3d6}, notes: "3d6 fire to those beside it each turn, and to whoever hits it from close by."}
      - Magic Resistance
      - Magic Weapons
      - {name: Teleport, kind: reminder, notes: To a spot in sight within 120 feet.}
    facts: {type: "Huge fiend (demon), chaotic evil", challenge: 19, hit-dice: 21d12+126, speed: "40 ft., fly 80 ft.", senses: truesight 120 ft.,
      languages: "Abyssal, telepathy 120 ft.", resistances: "cold, lightning; bludgeoning, piercing, slashing from nonmagical weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Barbed Devil
    genre: fiend
    stats: {hp: 110, ac: 15, str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14, str-save: 6, con-save: 7, wis-save: 5, cha-save: 5}
    skills: {deception: 5, insight: 5, perception: 8}
    attacks:
      - {name: Multiattack, routine: [tail, claw, claw]}
      - {name: Multiattack (Hurl Flame), routine: [hurl-flame, hurl-flame]}
      - {name: Claw, bonus: 6, damage: 1d6+3, tags: piercing}
      - {name: Tail, bonus: 6, damage: 2d6+3, tags: piercing}
      - {name: Hurl Flame, bonus: 5, damage: 3d6, tags: [fire, magical], range: 150}
    specials: [Barbed Hide, Devil's Sight, Magic Resistance]
    facts: {type: "Medium fiend (devil), lawful evil", challenge: 5, hit-dice: 13d8+52, speed: 30 ft., senses: darkvision 120 ft.,
      languages: "Infernal, telepathy 120 ft.", resistances: "cold; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Bearded Devil
    genre: fiend
    stats: {hp: 52, ac: 13, str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11, str-save: 5, con-save: 4, wis-save: 2}
    attacks:
      - {name: Multiattack, routine: [beard, glaive]}
      - {name: Beard, bonus: 5, damage: 1d8+2, tags: piercing, save: {abilities: con, target: 12}, inflicts: {effect: poisoned, rounds: 10, repeat: end, also: festering}}
      - name: Glaive
        bonus: 5
        damage: 1d10+3
        tags: slashing
        save: {abilities: con, target: 12, when: not (target.undead or target.construct or target.infernal_wound)}
        inflicts: {effect: infernal wound}
        hit-inflicts: {effect: infernal wound, when: target.infernal_wound}
        values: {dice: 1d10}
        notes: Reach 10 feet.
    specials: [Devil's Sight, Magic Resistance, Steadfast]
    facts: {type: "Medium fiend (devil), lawful evil", challenge: 3, hit-dice: 8d8+16, speed: 30 ft., senses: darkvision 120 ft.,
      languages: "Infernal, telepathy 120 ft.", resistances: "cold; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Bone Devil
    genre: fiend
    stats: {hp: 142, ac: 19, str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16, int-save: 5, wis-save: 6, cha-save: 7}
    skills: {deception: 7, insight: 6}
    attacks:
      - {name: Multiattack, routine: [claw, claw, sting]}
      - {name: Claw, bonus: 8, damage: 1d8+4, tags: slashing, notes: Reach 10 feet.}
      - {name: Sting, bonus: 8, damage: 2d8+4+5d6, tags: [piercing, poison], save: {abilities: con, target: 14},
         inflicts: {effect: poisoned, rounds: 10, repeat: end}, notes: Reach 10 feet.}
    specials: [Devil's Sight, Magic Resistance]
    facts: {type: "Large fiend (devil), lawful evil", challenge: 9, hit-dice: 15d10+60, speed: "40 ft., fly 40 ft.", senses: darkvision 120 ft.,
      languages: "Infernal, telepathy 120 ft.", resistances: "cold; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Chain Devil
    genre: fiend
    stats: {hp: 85, ac: 16, str: 18, dex: 15, con: 18, int: 11, wis: 12, cha: 14, con-save: 7, wis-save: 4, cha-save: 5}
    attacks:
      - {name: Multiattack, routine: [chain, chain]}
      - name: Chain
        bonus: 8
        damage: 2d6+4
        tags: slashing
        inflicts: {effect: grappled, also: restrained, escape: 14, damage: 2d6, tags: piercing}
        notes: Reach 10 feet. It holds one victim at a time.
      - {name: Unnerving Mask, timing: reaction, save: {abilities: wis, target: 14}, inflicts: {effect: unnerved, also: frightened}, like: gaze,
         notes: As a foe who can see it starts a turn within 30 feet.}
    specials:
      - Devil's Sight
      - Magic Resistance
      - {name: Animate Chains, kind: reminder, uses: 1, per: short,
         notes: "Action: up to four loose chains within 60 feet each add a Chain attack to its routine, or hold one victim. Each has AC 20 and 20 HP, resists piercing and ignores psychic and thunder."}
    facts: {type: "Medium fiend (devil), lawful evil", challenge: 8, hit-dice: 10d8+40, speed: 30 ft., senses: darkvision 120 ft.,
      languages: "Infernal, telepathy 120 ft.", resistances: "cold; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Dretch
    genre: fiend
    stats: {hp: 18, ac: 11, str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Bite, bonus: 2, damage: 1d6, tags: piercing}
      - {name: Claws, bonus: 2, damage: 2d4, tags: slashing}
      - {name: Fetid Cloud, uses: 1, area: true, save: {abilities: con, target: 11}, inflicts: {effect: poisoned, until: target-start, also: gagging},
         unread: Whoever starts a turn in the gas saves again., notes: "10 feet around it, for a minute."}
    facts: {type: "Small fiend (demon), chaotic evil", challenge: 1/4, hit-dice: 4d6+4, speed: 20 ft., senses: darkvision 60 ft.,
      languages: "Abyssal, telepathy 60 ft. (in Abyssal)", resistances: "cold, fire, lightning", immunities: poison, condition-immunities: poisoned,
      armour: natural, terrain: planes}

  - name: Erinyes
    genre: fiend
    stats: {hp: 153, ac: 18, str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18, dex-save: 7, con-save: 8, wis-save: 6, cha-save: 8}
    attacks:
      - {name: Multiattack, routine: [longsword, longsword, longsword], notes: It may mix sword and bow.}
      - {name: Multiattack (Longbow), routine: [longbow, longbow, longbow]}
      - {name: Longsword, bonus: 8, damage: 1d8+4+3d8, two-handed: 1d10+4+3d8, tags: [slashing, poison]}
      - {name: Longbow, bonus: 7, damage: 1d8+3+3d8, tags: [piercing, poison], range: 150, save: {abilities: con, target: 14},
         inflicts: {effect: poisoned}, notes: The poison lasts until magic cures it.}
    specials:
      - {name: Hellish Weapons, like: magic-weapons}
      - Magic Resistance
      - {name: Parry, values: {bonus: 4}}
    facts: {type: "Medium fiend (devil), lawful evil", challenge: 12, hit-dice: 18d8+72, speed: "30 ft., fly 60 ft.", senses: truesight 120 ft.,
      languages: "Infernal, telepathy 120 ft.", resistances: "cold; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: plate, terrain: planes}

  - name: Glabrezu
    genre: fiend
    stats: {hp: 157, ac: 17, str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16, str-save: 9, con-save: 9, wis-save: 7, cha-save: 7}
    attacks:
      - {name: Multiattack, routine: [pincer, pincer, fist, fist]}
      - {name: Multiattack (Spell), routine: [pincer, pincer], unread: It also casts a spell.}
      - {name: Pincer, bonus: 9, damage: 2d10+5, tags: bludgeoning, inflicts: {effect: grappled, when: target.size <= 3, escape: 15},
         notes: Reach 10 feet. It can hold two.}
      - {name: Fist, bonus: 9, damage: 2d4+2, tags: bludgeoning}
    specials:
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 8, level: 9, ability: int, dc: 16, at-will: [darkness, detect magic, dispel magic],
         daily: {1: [confusion, fly, power word stun]}}
      - Magic Resistance
    facts: {type: "Large fiend (demon), chaotic evil", challenge: 9, hit-dice: 15d10+75, speed: 40 ft., senses: truesight 120 ft.,
      languages: "Abyssal, telepathy 120 ft.", resistances: "cold, fire, lightning; bludgeoning, piercing, slashing from nonmagical weapons",
      immunities: poison, condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Hell Hound
    genre: fiend
    stats: {hp: 45, ac: 15, str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
    skills: {perception: 5}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d8+3+2d6, tags: [piercing, fire]}
      - {name: Fire Breath, recharge: 5, damage: 6d6, tags: fire, area: true, save: {abilities: dex, target: 12, half: true}, notes: A 15-foot cone.}
    specials: [Keen Hearing and Smell, Pack Tactics]
    facts: {type: "Medium fiend, lawful evil", challenge: 3, hit-dice: 7d8+14, speed: 50 ft., senses: darkvision 60 ft.,
      languages: understands Infernal (unspoken), immunities: fire, armour: natural, terrain: "mountains, underground, planes"}

  - name: Hezrou
    genre: fiend
    stats: {hp: 136, ac: 16, str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13, str-save: 7, con-save: 8, wis-save: 4}
    attacks:
      - {name: Multiattack, routine: [bite, claws, claws]}
      - {name: Bite, bonus: 7, damage: 2d10+4, tags: piercing}
      - {name: Claws, bonus: 7, damage: 2d6+4, tags: slashing}
      - {name: Stench, timing: trigger, area: true, save: {abilities: con, target: 14}, inflicts: {effect: poisoned, until: target-start},
         like: [aura, inuring], notes: On whoever starts a turn within 10 feet.}
    specials: [Magic Resistance]
    facts: {type: "Large fiend (demon), chaotic evil", challenge: 8, hit-dice: 13d10+65, speed: 30 ft., senses: darkvision 120 ft.,
      languages: "Abyssal, telepathy 120 ft.", resistances: "cold, fire, lightning; bludgeoning, piercing, slashing from nonmagical weapons",
      immunities: poison, condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Horned Devil
    genre: fiend
    stats: {hp: 178, ac: 18, str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17, str-save: 10, dex-save: 7, wis-save: 7, cha-save: 7}
    attacks:
      - {name: Multiattack, routine: [fork, fork, tail], notes: Hurl Flame may replace any of them.}
      - {name: Multiattack (Hurl Flame), routine: [hurl-flame, hurl-flame, hurl-flame]}
      - {name: Fork, bonus: 10, damage: 2d8+6, tags: piercing, notes: Reach 10 feet.}
      - name: Tail
        bonus: 10
        damage: 1d8+6
        tags: piercing
        save: {abilities: con, target: 17, when: not (target.undead or target.construct or target.infernal_wound)}
        inflicts: {effect: infernal wound}
        hit-inflicts: {effect: infernal wound, when: target.infernal_wound}
        values: {dice: 3d6}
        notes: Reach 10 feet.
      - {name: Hurl Flame, bonus: 7, damage: 4d6, tags: [fire, magical], range: 150}
    specials: [Devil's Sight, Magic Resistance]
    facts: {type: "Large fiend (devil), lawful evil", challenge: 11, hit-dice: 17d10+85, speed: "20 ft., fly 60 ft.", senses: darkvision 120 ft.,
      languages: "Infernal, telepathy 120 ft.", resistances: "cold; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Ice Devil
    genre: fiend
    stats: {hp: 180, ac: 18, str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18, dex-save: 7, con-save: 9, wis-save: 7, cha-save: 9}
    attacks:
      - {name: Multiattack, routine: [bite, claws, tail]}
      - {name: Bite, bonus: 10, damage: 2d6+5+3d6, tags: [piercing, cold]}
      - {name: Claws, bonus: 10, damage: 2d4+5+3d6, tags: [slashing, cold]}
      - {name: Tail, bonus: 10, damage: 2d6+5+3d6, tags: [bludgeoning, cold], notes: Reach 10 feet.}
      - {name: Wall of Ice, recharge: 6, damage: 10d6, tags: [cold, magical], area: true, save: {abilities: dex, target: 17, half: true},
         notes: "On those where it rises: 30 feet by 10, or a 20-foot dome, within 60 feet, for a minute. Each 10 feet has AC 5 and 30 HP, and fire does double. Crossing a breach is 5d6 cold, Con 17 for half."}
    specials: [Devil's Sight, Magic Resistance]
    facts: {type: "Large fiend (devil), lawful evil", challenge: 14, hit-dice: 19d10+76, speed: 40 ft., senses: "blindsight 60 ft., darkvision 120 ft.",
      languages: "Infernal, telepathy 120 ft.", resistances: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Imp
    genre: fiend
    stats: {hp: 10, ac: 13, str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
    skills: {deception: 4, insight: 3, persuasion: 4, stealth: 5}
    attacks:
      - {name: Sting, bonus: 5, damage: 1d4+3, tags: piercing, save: {abilities: con, target: 11, half: true, damage: 3d6, tags: poison}}
      - {name: Invisibility, sure: true, like: vanishing, notes: "Until it attacks or casts, or loses concentration."}
    specials:
      - {name: Shapechanger, kind: reminder, notes: "Action: a rat (20 ft.), a raven (fly 60 ft.), a spider (climb 20 ft.), or back. Its sting is then a bite."}
      - Devil's Sight
      - Magic Resistance
    facts: {type: "Tiny fiend (devil), lawful evil", challenge: 1, hit-dice: 3d4+3, speed: "20 ft., fly 40 ft.", senses: darkvision 120 ft.,
      languages: "Infernal, Common", resistances: "cold; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", immunities: "fire, poison",
      condition-immunities: poisoned, terrain: "town, planes"}

  - name: Lemure
    genre: fiend
    stats: {hp: 13, ac: 7, str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
    attacks:
      - {name: Fist, bonus: 3, damage: 1d4, tags: bludgeoning}
    specials:
      - Devil's Sight
      - {name: Hellish Rejuvenation, kind: reminder, notes: "Slain in the Hells, it is back in 1d10 days, unless a good and blessed hand did it or holy water follows."}
    facts: {type: "Medium fiend (devil), lawful evil", challenge: 0, hit-dice: 3d8, speed: 15 ft., senses: darkvision 120 ft.,
      languages: understands Infernal (unspoken), resistances: cold, immunities: "fire, poison", condition-immunities: "charmed, frightened, poisoned",
      terrain: planes}

  - name: Marilith
    genre: fiend
    stats: {hp: 189, ac: 18, str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20, str-save: 9, con-save: 10, wis-save: 8, cha-save: 10}
    attacks:
      - {name: Multiattack, routine: [longsword, longsword, longsword, longsword, longsword, longsword, tail]}
      - {name: Longsword, bonus: 9, damage: 2d8+4, tags: slashing}
      - {name: Tail, bonus: 9, damage: 2d10+4, tags: bludgeoning, inflicts: {effect: grappled, when: target.size <= 3, also: restrained, escape: 19},
         like: coiled, notes: "Reach 10 feet. While it holds someone it strikes only them, and cannot miss."}
    specials:
      - Magic Resistance
      - Magic Weapons
      - Reactive
      - {name: Teleport, kind: reminder, notes: To a spot in sight within 120 feet.}
      - {name: Parry, values: {bonus: 5}}
    facts: {type: "Large fiend (demon), chaotic evil", challenge: 16, hit-dice: 18d10+90, speed: 40 ft., senses: truesight 120 ft.,
      languages: "Abyssal, telepathy 120 ft.", resistances: "cold, fire, lightning; bludgeoning, piercing, slashing from nonmagical weapons",
      immunities: poison, condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Nalfeshnee
    genre: fiend
    stats: {hp: 184, ac: 18, str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15, con-save: 11, int-save: 9, wis-save: 6, cha-save: 7}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw, horror-nimbus]}
      - {name: Bite, bonus: 10, damage: 5d10+5, tags: piercing}
      - {name: Claw, bonus: 10, damage: 3d6+5, tags: slashing, notes: Reach 10 feet.}
      - {name: Horror Nimbus, recharge: 5, tags: magical, area: true, when: not (target.blinded or yours.inured), save: {abilities: wis, target: 15},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: All who see it within 15 feet.}
    specials:
      - Magic Resistance
      - {name: Teleport, kind: reminder, notes: To a spot in sight within 120 feet.}
    facts: {type: "Large fiend (demon), chaotic evil", challenge: 13, hit-dice: 16d10+96, speed: "20 ft., fly 30 ft.", senses: truesight 120 ft.,
      languages: "Abyssal, telepathy 120 ft.", resistances: "cold, fire, lightning; bludgeoning, piercing, slashing from nonmagical weapons",
      immunities: poison, condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Night Hag
    genre: fiend
    stats: {hp: 112, ac: 17, str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
    skills: {deception: 7, insight: 6, perception: 6, stealth: 6}
    attacks:
      - {name: Claws, bonus: 7, damage: 2d8+4, tags: slashing}
      - name: Nightmare Haunting
        uses: 1
        sure: true
        when: target.humanoid and target.unconscious
        inflicts: {effect: withered, stacks: true, adds: {max-hp: -1d10}}
        unread: That rest does them no good.
        notes: An hour at a sleeper, from the Ethereal Plane. A magic circle or protection from evil and good keeps her off.
    specials:
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 6, level: 5, ability: cha, dc: 14, at-will: [detect magic, magic missile],
         daily: {2: [plane shift, ray of enfeeblement, sleep]}}
      - Magic Resistance
      - {name: Night Hag Items, kind: reminder, notes: Her heartstone cures disease and lets her turn ethereal. Her soul bag holds one evil soul.}
      - {name: Change Shape, kind: reminder, notes: "Action: any Small or Medium woman, with no claws, or back."}
      - {name: Etherealness, kind: reminder, notes: "Action: with her heartstone, she crosses to the Ethereal Plane, or back."}
    facts: {type: "Medium fiend, neutral evil", challenge: 5, hit-dice: 15d8+45, speed: 30 ft., senses: darkvision 120 ft.,
      languages: "Abyssal, Common, Infernal, Primordial", resistances: "cold, fire; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      condition-immunities: charmed, armour: natural, terrain: planes}

  - name: Nightmare
    genre: fiend
    stats: {hp: 68, ac: 13, str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
    attacks:
      - {name: Hooves, bonus: 6, damage: 2d8+4+2d6, tags: [bludgeoning, fire]}
    specials:
      - Confer Fire Resistance
      - {name: Illumination, kind: reminder, notes: "Bright light for 10 feet, and dim for 10 more."}
      - {name: Ethereal Stride, kind: reminder, notes: "Action: it crosses to the Ethereal Plane, or back, with up to three willing others beside it."}
    facts: {type: "Large fiend, neutral evil", challenge: 3, hit-dice: 8d10+24, speed: "60 ft., fly 90 ft.",
      languages: "understands Abyssal, Common and Infernal (unspoken)", immunities: fire, armour: natural, terrain: planes}

  - name: Pit Fiend
    genre: fiend
    stats: {hp: 300, ac: 19, str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24, dex-save: 8, con-save: 13, wis-save: 10}
    attacks:
      - {name: Multiattack, routine: [bite, claw, mace, tail]}
      - {name: Bite, bonus: 14, damage: 4d6+8, tags: piercing, save: {abilities: con, target: 21},
         inflicts: {effect: poisoned, repeat: end, damage: 6d6, tags: poison, also: festering}}
      - {name: Claw, bonus: 14, damage: 2d8+8, tags: slashing, notes: Reach 10 feet.}
      - {name: Mace, bonus: 14, damage: 2d6+8+6d6, tags: [bludgeoning, fire], notes: Reach 10 feet.}
      - {name: Tail, bonus: 14, damage: 3d10+8, tags: bludgeoning, notes: Reach 10 feet.}
      - name: Fear Aura
        timing: trigger
        area: true
        save: {abilities: wis, target: 21}
        inflicts: {effect: frightened, until: target-start}
        triggers:
          - {at: turn-start, of: foe, when: not (helpless or yours.inured), to: target, use: this, within: 20}
          - {at: saved, to: target, inflicts: {effect: inured, minutes: 1440}}
        notes: On each foe who starts a turn within 20 feet.
    specials:
      - Magic Resistance
      - Magic Weapons
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 13, level: 20, ability: cha, dc: 21, at-will: [detect magic, fireball],
         daily: {3: [hold monster, wall of fire]}}
    facts: {type: "Large fiend (devil), lawful evil", challenge: 20, hit-dice: 24d10+168, speed: "30 ft., fly 60 ft.", senses: truesight 120 ft.,
      languages: "Infernal, telepathy 120 ft.", resistances: "cold; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "fire, poison", condition-immunities: poisoned, armour: natural, terrain: planes}

  - name: Quasit
    genre: fiend
    stats: {hp: 7, ac: 13, str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
    skills: {stealth: 5}
    attacks:
      - {name: Claw, bonus: 4, damage: 1d4+3, tags: piercing, save: {abilities: con, target: 10, damage: 2d4, tags: poison},
         inflicts: {effect: poisoned, rounds: 10, repeat: end}}
      - name: Scare
        uses: 1
        range: 20
        save: {abilities: wis, target: 10}
        inflicts: {effect: frightened, rounds: 10, repeat: end}
        triggers: {at: used, ends: invisible}
        unread: Later saves have disadvantage while it is in sight.
      - {name: Invisibility, sure: true, like: vanishing, notes: "Until it attacks or casts, or loses concentration."}
    specials:
      - {name: Shapechanger, kind: reminder, notes: "Action: a bat (fly 40 ft.), a centipede (climb 40 ft.), a toad (swim 40 ft.), or back. Its claw is then a bite."}
      - Magic Resistance
    facts: {type: "Tiny fiend (demon), chaotic evil", challenge: 1, hit-dice: 3d4, speed: 40 ft., senses: darkvision 120 ft., languages: "Abyssal, Common",
      resistances: "cold, fire, lightning; bludgeoning, piercing, slashing from nonmagical weapons", immunities: poison, condition-immunities: poisoned,
      terrain: "town, planes"}

  - name: Rakshasa
    genre: fiend
    stats: {hp: 110, ac: 16, str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
    skills: {deception: 10, insight: 8}
    attacks:
      - {name: Multiattack, routine: [claw, claw]}
      - {name: Claw, bonus: 7, damage: 2d6+2, tags: slashing, inflicts: {effect: dream-cursed}}
    specials:
      - {name: Limited Magic Immunity, like: [limited-magic-immunity, magic-resistance],
         notes: "Spells up to level 6 neither touch nor find it, and it has advantage against other magic."}
      - name: Innate Spellcasting
        kind: spellcasting
        bonus: 10
        level: 13
        ability: cha
        dc: 18
        at-will: [detect thoughts, disguise self, mage hand, minor illusion]
        daily: {3: [charm person, detect magic, invisibility, major image, suggestion], 1: [dominate person, fly, plane shift, true seeing]}
    facts: {type: "Medium fiend, lawful evil", challenge: 13, hit-dice: 13d8+52, speed: 40 ft., senses: darkvision 60 ft., languages: "Common, Infernal",
      immunities: "bludgeoning, piercing, slashing from nonmagical weapons", vulnerabilities: piercing from magic weapons in good hands, armour: natural,
      terrain: town}

  - name: Succubus
    aliases: [Succubus/Incubus, Incubus]
    genre: fiend
    stats: {hp: 66, ac: 15, str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
    skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
    attacks:
      - {name: Claw, bonus: 5, damage: 1d6+3, tags: slashing}
      - name: Charm
        tags: magical
        range: 30
        when: target.humanoid and not yours.inured
        save: {abilities: wis, target: 15}
        inflicts: {effect: charmed, also: dominated, minutes: 24h}
        like: once-faced
        values: {dc: 15}
        notes: One victim at a time. A deadly order brings a new save too.
      - name: Draining Kiss
        damage: 5d10+5
        tags: [psychic, magical]
        when: yours.charmed
        save: {abilities: con, target: 15, half: true}
        triggers: {at: [hit, saved], to: target, inflicts: {effect: drained, stacks: true, adds: {max-hp: -dealt}}}
        notes: On the charmed or the willing. The damage comes off their maximum until a long rest.
    specials:
      - {name: Telepathic Bond, kind: reminder, notes: "It can speak to its victim's mind anywhere, on any plane."}
      - {name: Shapechanger, kind: reminder, notes: "Action: any Small or Medium humanoid, with no wings or claws, or back."}
      - Etherealness
    facts: {type: "Medium fiend (shapechanger), neutral evil", challenge: 4, hit-dice: 12d8+12, speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
      languages: "Abyssal, Common, Infernal, telepathy 60 ft.",
      resistances: "cold, fire, lightning, poison; bludgeoning, piercing, slashing from nonmagical weapons", armour: natural, terrain: "town, planes"}

  - name: Vrock
    genre: fiend
    stats: {hp: 104, ac: 15, str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8, dex-save: 5, wis-save: 4, cha-save: 2}
    attacks:
      - {name: Multiattack, routine: [beak, talons]}
      - {name: Beak, bonus: 6, damage: 2d6+3, tags: piercing}
      - {name: Talons, bonus: 6, damage: 2d10+3, tags: slashing}
      - {name: Spores, recharge: 6, area: true, save: {abilities: con, target: 14},
         inflicts: {effect: poisoned, repeat: end, damage: 1d10, tags: poison}, notes: All within 15 feet. Holy water also ends it.}
      - {name: Stunning Screech, uses: 1, area: true, when: not (target.demon or target.deafened), save: {abilities: con, target: 14},
         inflicts: {effect: stunned, until: source-end}, notes: All who hear within 20 feet.}
    specials: [Magic Resistance]
    facts: {type: "Large fiend (demon), chaotic evil", challenge: 6, hit-dice: 11d10+44, speed: "40 ft., fly 60 ft.", senses: darkvision 120 ft.,
      languages: "Abyssal, telepathy 120 ft.", resistances: "cold, fire, lightning; bludgeoning, piercing, slashing from nonmagical weapons",
      immunities: poison, condition-immunities: poisoned, armour: natural, terrain: planes}
