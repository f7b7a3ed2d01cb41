creatures:
  - name: Adult Black Dragon
    genre: dragon
    stats: {hp: 195, ac: 19, str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17, dex-save: 7, con-save: 10, wis-save: 6, cha-save: 8}
    skills: {perception: 11, stealth: 7}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 11, damage: 2d10+6+1d8, tags: [piercing, acid], notes: Reach 10 feet.}
      - {name: Claw, bonus: 11, damage: 2d6+6, tags: slashing}
      - {name: Tail, bonus: 11, damage: 2d8+6, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 16},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Acid Breath, recharge: 5, damage: 12d8, tags: acid, area: true, save: {abilities: dex, target: 18, half: true}, notes: A 60-foot line.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+6, tags: bludgeoning, area: true, save: {abilities: dex, target: 19}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, chaotic evil", challenge: 14, hit-dice: 17d12+85, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: acid, armour: natural, terrain: swamp}

  - name: Adult Blue Dragon
    genre: dragon
    stats: {hp: 225, ac: 19, str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19, dex-save: 5, con-save: 11, wis-save: 7, cha-save: 9}
    skills: {perception: 12, stealth: 5}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 12, damage: 2d10+7+1d10, tags: [piercing, lightning], notes: Reach 10 feet.}
      - {name: Claw, bonus: 12, damage: 2d6+7, tags: slashing}
      - {name: Tail, bonus: 12, damage: 2d8+7, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 17},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Lightning Breath, recharge: 5, damage: 12d10, tags: lightning, area: true, save: {abilities: dex, target: 19, half: true}, notes: A 90-foot line.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+7, tags: bludgeoning, area: true, save: {abilities: dex, target: 20}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, lawful evil", challenge: 16, hit-dice: 18d12+108, speed: "40 ft., burrow 30 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: lightning, armour: natural, terrain: "coast, desert"}

  - name: Adult Brass Dragon
    genre: dragon
    stats: {hp: 172, ac: 18, str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17, dex-save: 5, con-save: 10, wis-save: 6, cha-save: 8}
    skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 11, damage: 2d10+6, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 11, damage: 2d6+6, tags: slashing}
      - {name: Tail, bonus: 11, damage: 2d8+6, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 16},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Fire Breath, recharge: 5, counter: breath, damage: 13d6, tags: fire, area: true, save: {abilities: dex, target: 18, half: true}, notes: A 60-foot line.}
      - {name: Sleep Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 18},
         inflicts: {effect: unconscious, also: slumbering, minutes: 10}, notes: A 60-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+6, tags: bludgeoning, area: true, save: {abilities: dex, target: 19}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, chaotic good", challenge: 13, hit-dice: 15d12+75, speed: "40 ft., burrow 40 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: desert}

  - name: Adult Bronze Dragon
    genre: dragon
    stats: {hp: 212, ac: 19, str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19, dex-save: 5, con-save: 11, wis-save: 7, cha-save: 9}
    skills: {insight: 7, perception: 12, stealth: 5}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 12, damage: 2d10+7, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 12, damage: 2d6+7, tags: slashing}
      - {name: Tail, bonus: 12, damage: 2d8+7, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 17},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Lightning Breath, recharge: 5, counter: breath, damage: 12d10, tags: lightning, area: true,
         save: {abilities: dex, target: 19, half: true}, notes: A 90-foot line.}
      - {name: Repulsion Breath, recharge: 5, counter: breath, area: true, save: {abilities: str, target: 19},
         unread: Whoever fails is pushed 60 feet., notes: A 30-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+7, tags: bludgeoning, area: true, save: {abilities: dex, target: 20}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, lawful good", challenge: 15, hit-dice: 17d12+102, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: lightning, armour: natural, terrain: coast}

  - name: Adult Copper Dragon
    genre: dragon
    stats: {hp: 184, ac: 18, str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17, dex-save: 6, con-save: 10, wis-save: 7, cha-save: 8}
    skills: {deception: 8, perception: 12, stealth: 6}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 11, damage: 2d10+6, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 11, damage: 2d6+6, tags: slashing}
      - {name: Tail, bonus: 11, damage: 2d8+6, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 16},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Acid Breath, recharge: 5, counter: breath, damage: 12d8, tags: acid, area: true, save: {abilities: dex, target: 18, half: true}, notes: A 60-foot line.}
      - {name: Slowing Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 18},
         inflicts: {effect: sluggish, rounds: 10, repeat: end}, notes: A 60-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+6, tags: bludgeoning, area: true, save: {abilities: dex, target: 19}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, chaotic good", challenge: 14, hit-dice: 16d12+80, speed: "40 ft., climb 40 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: acid, armour: natural, terrain: hills}

  - name: Adult Gold Dragon
    genre: dragon
    stats: {hp: 256, ac: 19, str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24, dex-save: 8, con-save: 13, wis-save: 8, cha-save: 13}
    skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 14, damage: 2d10+8, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 14, damage: 2d6+8, tags: slashing}
      - {name: Tail, bonus: 14, damage: 2d8+8, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 21},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Fire Breath, recharge: 5, counter: breath, damage: 12d10, tags: fire, area: true, save: {abilities: dex, target: 21, half: true}, notes: A 60-foot cone.}
      - {name: Weakening Breath, recharge: 5, counter: breath, area: true, save: {abilities: str, target: 21},
         inflicts: {effect: strengthless, rounds: 10, repeat: end}, notes: A 60-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+8, tags: bludgeoning, area: true, save: {abilities: dex, target: 22}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, lawful good", challenge: 17, hit-dice: 19d12+133, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: "forest, grassland"}

  - name: Adult Green Dragon
    genre: dragon
    stats: {hp: 207, ac: 19, str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17, dex-save: 6, con-save: 10, wis-save: 7, cha-save: 8}
    skills: {deception: 8, insight: 7, perception: 12, persuasion: 8, stealth: 6}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 11, damage: 2d10+6+2d6, tags: [piercing, poison], notes: Reach 10 feet.}
      - {name: Claw, bonus: 11, damage: 2d6+6, tags: slashing}
      - {name: Tail, bonus: 11, damage: 2d8+6, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 16},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Poison Breath, recharge: 5, damage: 16d6, tags: poison, area: true, save: {abilities: con, target: 18, half: true}, notes: A 60-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+6, tags: bludgeoning, area: true, save: {abilities: dex, target: 19}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, lawful evil", challenge: 15, hit-dice: 18d12+90, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: poison, condition-immunities: poisoned, armour: natural,
      terrain: forest}

  - name: Adult Red Dragon
    genre: dragon
    stats: {hp: 256, ac: 19, str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21, dex-save: 6, con-save: 13, wis-save: 7, cha-save: 11}
    skills: {perception: 13, stealth: 6}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 14, damage: 2d10+8+2d6, tags: [piercing, fire], notes: Reach 10 feet.}
      - {name: Claw, bonus: 14, damage: 2d6+8, tags: slashing}
      - {name: Tail, bonus: 14, damage: 2d8+8, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 19},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Fire Breath, recharge: 5, damage: 18d6, tags: fire, area: true, save: {abilities: dex, target: 21, half: true}, notes: A 60-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+8, tags: bludgeoning, area: true, save: {abilities: dex, target: 22}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, chaotic evil", challenge: 17, hit-dice: 19d12+133, speed: "40 ft., climb 40 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: "hills, mountains"}

  - name: Adult Silver Dragon
    genre: dragon
    stats: {hp: 243, ac: 19, str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21, dex-save: 5, con-save: 12, wis-save: 6, cha-save: 10}
    skills: {arcana: 8, history: 8, perception: 11, stealth: 5}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 13, damage: 2d10+8, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 13, damage: 2d6+8, tags: slashing}
      - {name: Tail, bonus: 13, damage: 2d8+8, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 18},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Cold Breath, recharge: 5, counter: breath, damage: 13d8, tags: cold, area: true, save: {abilities: con, target: 20, half: true}, notes: A 60-foot cone.}
      - {name: Paralyzing Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 20},
         inflicts: {effect: paralysed, rounds: 10, repeat: end}, notes: A 60-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+8, tags: bludgeoning, area: true, save: {abilities: dex, target: 22}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, lawful good", challenge: 16, hit-dice: 18d12+126, speed: "40 ft., fly 80 ft.", senses: "blindsight 60 ft., darkvision 120 ft.",
      languages: "Common, Draconic", immunities: cold, armour: natural, terrain: "mountains, town"}

  - name: Adult White Dragon
    genre: dragon
    stats: {hp: 200, ac: 18, str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12, dex-save: 5, con-save: 11, wis-save: 6, cha-save: 6}
    skills: {perception: 11, stealth: 5}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 11, damage: 2d10+6+1d8, tags: [piercing, cold], notes: Reach 10 feet.}
      - {name: Claw, bonus: 11, damage: 2d6+6, tags: slashing}
      - {name: Tail, bonus: 11, damage: 2d8+6, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 14},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Cold Breath, recharge: 5, damage: 12d8, tags: cold, area: true, save: {abilities: con, target: 19, half: true}, notes: A 60-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+6, tags: bludgeoning, area: true, save: {abilities: dex, target: 19}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Ice Walk
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Huge dragon, chaotic evil", challenge: 13, hit-dice: 16d12+96, speed: "40 ft., burrow 30 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: cold, armour: natural, terrain: arctic}

  - name: Ancient Black Dragon
    genre: dragon
    stats: {hp: 367, ac: 22, str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19, dex-save: 9, con-save: 14, wis-save: 9, cha-save: 11}
    skills: {perception: 16, stealth: 9}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 15, damage: 2d10+8+2d8, tags: [piercing, acid], notes: Reach 15 feet.}
      - {name: Claw, bonus: 15, damage: 2d6+8, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 15, damage: 2d8+8, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 19},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Acid Breath, recharge: 5, damage: 15d8, tags: acid, area: true, save: {abilities: dex, target: 22, half: true}, notes: "A 90-foot line, 10 wide."}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+8, tags: bludgeoning, area: true, save: {abilities: dex, target: 23}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, chaotic evil", challenge: 21, hit-dice: 21d20+147, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: acid, armour: natural, terrain: swamp}

  - name: Ancient Blue Dragon
    genre: dragon
    stats: {hp: 481, ac: 22, str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21, dex-save: 7, con-save: 15, wis-save: 10, cha-save: 12}
    skills: {perception: 17, stealth: 7}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 16, damage: 2d10+9+2d10, tags: [piercing, lightning], notes: Reach 15 feet.}
      - {name: Claw, bonus: 16, damage: 2d6+9, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 16, damage: 2d8+9, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 20},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Lightning Breath, recharge: 5, damage: 16d10, tags: lightning, area: true, save: {abilities: dex, target: 23, half: true},
         notes: "A 120-foot line, 10 wide."}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+9, tags: bludgeoning, area: true, save: {abilities: dex, target: 24}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, lawful evil", challenge: 23, hit-dice: 26d20+208, speed: "40 ft., burrow 40 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: lightning, armour: natural, terrain: "coast, desert"}

  - name: Ancient Brass Dragon
    genre: dragon
    stats: {hp: 297, ac: 20, str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19, dex-save: 6, con-save: 13, wis-save: 8, cha-save: 10}
    skills: {history: 9, perception: 14, persuasion: 10, stealth: 6}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 14, damage: 2d10+8, tags: piercing, notes: Reach 15 feet.}
      - {name: Claw, bonus: 14, damage: 2d6+8, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 14, damage: 2d8+8, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 18},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Fire Breath, recharge: 5, counter: breath, damage: 16d6, tags: fire, area: true, save: {abilities: dex, target: 21, half: true},
         notes: "A 90-foot line, 10 wide."}
      - {name: Sleep Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 21},
         inflicts: {effect: unconscious, also: slumbering, minutes: 10}, notes: A 90-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+8, tags: bludgeoning, area: true, save: {abilities: dex, target: 22}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {name: Change Shape, kind: reminder,
         notes: "Action: any humanoid or beast up to its own challenge, or back. It keeps its hit points, mind and Legendary Resistance."}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, chaotic good", challenge: 20, hit-dice: 17d20+119, speed: "40 ft., burrow 40 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: desert}

  - name: Ancient Bronze Dragon
    genre: dragon
    stats: {hp: 444, ac: 22, str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21, dex-save: 7, con-save: 15, wis-save: 10, cha-save: 12}
    skills: {insight: 10, perception: 17, stealth: 7}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 16, damage: 2d10+9, tags: piercing, notes: Reach 15 feet.}
      - {name: Claw, bonus: 16, damage: 2d6+9, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 16, damage: 2d8+9, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 20},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Lightning Breath, recharge: 5, counter: breath, damage: 16d10, tags: lightning, area: true,
         save: {abilities: dex, target: 23, half: true}, notes: "A 120-foot line, 10 wide."}
      - {name: Repulsion Breath, recharge: 5, counter: breath, area: true, save: {abilities: str, target: 23},
         unread: Whoever fails is pushed 60 feet., notes: A 30-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+9, tags: bludgeoning, area: true, save: {abilities: dex, target: 24}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {kind: legendary-resistance}
      - {name: Change Shape, kind: reminder,
         notes: "Action: any humanoid or beast up to its own challenge, or back. It keeps its hit points, mind and Legendary Resistance."}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, lawful good", challenge: 22, hit-dice: 24d20+192, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: lightning, armour: natural, terrain: coast}

  - name: Ancient Copper Dragon
    genre: dragon
    stats: {hp: 350, ac: 21, str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19, dex-save: 8, con-save: 14, wis-save: 10, cha-save: 11}
    skills: {deception: 11, perception: 17, stealth: 8}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 15, damage: 2d10+8, tags: piercing, notes: Reach 15 feet.}
      - {name: Claw, bonus: 15, damage: 2d6+8, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 15, damage: 2d8+8, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 19},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Acid Breath, recharge: 5, counter: breath, damage: 14d8, tags: acid, area: true, save: {abilities: dex, target: 22, half: true},
         notes: "A 90-foot line, 10 wide."}
      - {name: Slowing Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 22},
         inflicts: {effect: sluggish, rounds: 10, repeat: end}, notes: A 90-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+8, tags: bludgeoning, area: true, save: {abilities: dex, target: 23}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {name: Change Shape, kind: reminder,
         notes: "Action: any humanoid or beast up to its own challenge, or back. It keeps its hit points, mind and Legendary Resistance."}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, chaotic good", challenge: 21, hit-dice: 20d20+140, speed: "40 ft., climb 40 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: acid, armour: natural, terrain: hills}

  - name: Ancient Gold Dragon
    genre: dragon
    stats: {hp: 546, ac: 22, str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28, dex-save: 9, con-save: 16, wis-save: 10, cha-save: 16}
    skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 17, damage: 2d10+10, tags: piercing, notes: Reach 15 feet.}
      - {name: Claw, bonus: 17, damage: 2d6+10, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 17, damage: 2d8+10, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 24},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Fire Breath, recharge: 5, counter: breath, damage: 13d10, tags: fire, area: true, save: {abilities: dex, target: 24, half: true}, notes: A 90-foot cone.}
      - {name: Weakening Breath, recharge: 5, counter: breath, area: true, save: {abilities: str, target: 24},
         inflicts: {effect: strengthless, rounds: 10, repeat: end}, notes: A 90-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+10, tags: bludgeoning, area: true, save: {abilities: dex, target: 25}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {kind: legendary-resistance}
      - {name: Change Shape, kind: reminder,
         notes: "Action: any humanoid or beast up to its own challenge, or back. It keeps its hit points, mind and Legendary Resistance."}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, lawful good", challenge: 24, hit-dice: 28d20+252, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: "forest, grassland"}

  - name: Ancient Green Dragon
    genre: dragon
    stats: {hp: 385, ac: 21, str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19, dex-save: 8, con-save: 14, wis-save: 10, cha-save: 11}
    skills: {deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 15, damage: 2d10+8+3d6, tags: [piercing, poison], notes: Reach 15 feet.}
      - {name: Claw, bonus: 15, damage: 4d6+8, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 15, damage: 2d8+8, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 19},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Poison Breath, recharge: 5, damage: 22d6, tags: poison, area: true, save: {abilities: con, target: 22, half: true}, notes: A 90-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+8, tags: bludgeoning, area: true, save: {abilities: dex, target: 23}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, lawful evil", challenge: 22, hit-dice: 22d20+154, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: poison, condition-immunities: poisoned, armour: natural,
      terrain: forest}

  - name: Ancient Red Dragon
    genre: dragon
    stats: {hp: 546, ac: 22, str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23, dex-save: 7, con-save: 16, wis-save: 9, cha-save: 13}
    skills: {perception: 16, stealth: 7}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 17, damage: 2d10+10+4d6, tags: [piercing, fire], notes: Reach 15 feet.}
      - {name: Claw, bonus: 17, damage: 2d6+10, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 17, damage: 2d8+10, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 21},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Fire Breath, recharge: 5, damage: 26d6, tags: fire, area: true, save: {abilities: dex, target: 24, half: true}, notes: A 90-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+10, tags: bludgeoning, area: true, save: {abilities: dex, target: 25}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, chaotic evil", challenge: 24, hit-dice: 28d20+252, speed: "40 ft., climb 40 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: "hills, mountains"}

  - name: Ancient Silver Dragon
    genre: dragon
    stats: {hp: 487, ac: 22, str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23, dex-save: 7, con-save: 16, wis-save: 9, cha-save: 13}
    skills: {arcana: 11, history: 11, perception: 16, stealth: 7}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 17, damage: 2d10+10, tags: piercing, notes: Reach 15 feet.}
      - {name: Claw, bonus: 17, damage: 2d6+10, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 17, damage: 2d8+10, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 21},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Cold Breath, recharge: 5, counter: breath, damage: 15d8, tags: cold, area: true, save: {abilities: con, target: 24, half: true}, notes: A 90-foot cone.}
      - {name: Paralyzing Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 24},
         inflicts: {effect: paralysed, rounds: 10, repeat: end}, notes: A 90-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+10, tags: bludgeoning, area: true, save: {abilities: dex, target: 25}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - {kind: legendary-resistance}
      - {name: Change Shape, kind: reminder,
         notes: "Action: any humanoid or beast up to its own challenge, or back. It keeps its hit points, mind and Legendary Resistance."}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, lawful good", challenge: 23, hit-dice: 25d20+225, speed: "40 ft., fly 80 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: cold, armour: natural, terrain: "mountains, town"}

  - name: Ancient White Dragon
    genre: dragon
    stats: {hp: 333, ac: 20, str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14, dex-save: 6, con-save: 14, wis-save: 7, cha-save: 8}
    skills: {perception: 13, stealth: 6}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw]}
      - {name: Bite, bonus: 14, damage: 2d10+8+2d8, tags: [piercing, cold], notes: Reach 15 feet.}
      - {name: Claw, bonus: 14, damage: 2d6+8, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 14, damage: 2d8+8, tags: bludgeoning, notes: Reach 20 feet.}
      - {name: Frightful Presence, area: true, when: not yours.inured, save: {abilities: wis, target: 16},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced, notes: Any it chooses within 120 feet.}
      - {name: Cold Breath, recharge: 5, damage: 16d8, tags: cold, area: true, save: {abilities: con, target: 22, half: true}, notes: A 90-foot cone.}
      - {name: Tail Attack, routine: tail, cost: 1}
      - {name: Wing Attack, cost: 2, damage: 2d6+8, tags: bludgeoning, area: true, save: {abilities: dex, target: 22}, inflicts: {effect: prone},
         notes: All within 10 feet. Then it may fly half its speed.}
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Ice Walk
      - {kind: legendary-resistance}
      - {kind: legendary-actions}
    facts: {type: "Gargantuan dragon, chaotic evil", challenge: 20, hit-dice: 18d20+144, speed: "40 ft., burrow 40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 60 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: cold, armour: natural, terrain: arctic}

  - name: Black Dragon Wyrmling
    genre: dragon
    stats: {hp: 33, ac: 17, str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13, dex-save: 4, con-save: 3, wis-save: 2, cha-save: 3}
    skills: {perception: 4, stealth: 4}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d10+2+1d4, tags: [piercing, acid]}
      - {name: Acid Breath, recharge: 5, damage: 5d8, tags: acid, area: true, save: {abilities: dex, target: 11, half: true}, notes: A 15-foot line.}
    specials: [Amphibious]
    facts: {type: "Medium dragon, chaotic evil", challenge: 2, hit-dice: 6d8+6, speed: "30 ft., fly 60 ft., swim 30 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: acid, armour: natural, terrain: swamp}

  - name: Blue Dragon Wyrmling
    genre: dragon
    stats: {hp: 52, ac: 17, str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15, dex-save: 2, con-save: 4, wis-save: 2, cha-save: 4}
    skills: {perception: 4, stealth: 2}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d10+3+1d6, tags: [piercing, lightning]}
      - {name: Lightning Breath, recharge: 5, damage: 4d10, tags: lightning, area: true, save: {abilities: dex, target: 12, half: true}, notes: A 30-foot line.}
    facts: {type: "Medium dragon, lawful evil", challenge: 3, hit-dice: 8d8+16, speed: "30 ft., burrow 15 ft., fly 60 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: lightning, armour: natural, terrain: "coast, desert"}

  - name: Brass Dragon Wyrmling
    genre: dragon
    stats: {hp: 16, ac: 16, str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13, dex-save: 2, con-save: 3, wis-save: 2, cha-save: 3}
    skills: {perception: 4, stealth: 2}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d10+2, tags: piercing}
      - {name: Fire Breath, recharge: 5, counter: breath, damage: 4d6, tags: fire, area: true, save: {abilities: dex, target: 11, half: true}, notes: A 20-foot line.}
      - {name: Sleep Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 11},
         inflicts: {effect: unconscious, rounds: 10, also: slumbering}, notes: A 15-foot cone.}
    facts: {type: "Medium dragon, chaotic good", challenge: 1, hit-dice: 3d8+3, speed: "30 ft., burrow 15 ft., fly 60 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: fire, armour: natural, terrain: desert}

  - name: Bronze Dragon Wyrmling
    genre: dragon
    stats: {hp: 32, ac: 17, str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15, dex-save: 2, con-save: 4, wis-save: 2, cha-save: 4}
    skills: {perception: 4, stealth: 2}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d10+3, tags: piercing}
      - {name: Lightning Breath, recharge: 5, counter: breath, damage: 3d10, tags: lightning, area: true,
         save: {abilities: dex, target: 12, half: true}, notes: A 40-foot line.}
      - {name: Repulsion Breath, recharge: 5, counter: breath, area: true, save: {abilities: str, target: 12},
         unread: Whoever fails is pushed 30 feet., notes: A 30-foot cone.}
    specials: [Amphibious]
    facts: {type: "Medium dragon, lawful good", challenge: 2, hit-dice: 5d8+10, speed: "30 ft., fly 60 ft., swim 30 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: lightning, armour: natural, terrain: coast}

  - name: Copper Dragon Wyrmling
    genre: dragon
    stats: {hp: 22, ac: 16, str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13, dex-save: 3, con-save: 3, wis-save: 2, cha-save: 3}
    skills: {perception: 4, stealth: 3}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d10+2, tags: piercing}
      - {name: Acid Breath, recharge: 5, counter: breath, damage: 4d8, tags: acid, area: true, save: {abilities: dex, target: 11, half: true}, notes: A 20-foot line.}
      - {name: Slowing Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 11},
         inflicts: {effect: sluggish, rounds: 10, repeat: end}, notes: A 15-foot cone.}
    facts: {type: "Medium dragon, chaotic good", challenge: 1, hit-dice: 4d8+4, speed: "30 ft., climb 30 ft., fly 60 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: acid, armour: natural, terrain: hills}

  - name: Dragon Turtle
    genre: dragon
    stats: {hp: 341, ac: 20, str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12, dex-save: 6, con-save: 11, wis-save: 7}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Tail), routine: [bite, tail]}
      - {name: Bite, bonus: 13, damage: 3d12+7, tags: piercing, notes: Reach 15 feet.}
      - {name: Claw, bonus: 13, damage: 2d8+7, tags: slashing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 13, damage: 3d12+7, tags: bludgeoning, save: {abilities: str, target: 20}, inflicts: {effect: prone},
         notes: Reach 15 feet. A failed save also pushes them 10 feet.}
      - {name: Steam Breath, recharge: 5, damage: 15d6, tags: fire, area: true, save: {abilities: con, target: 18, half: true},
         notes: A 60-foot cone. Water is no shield.}
    specials: [Amphibious]
    facts: {type: "Gargantuan dragon, neutral", challenge: 17, hit-dice: 22d20+110, speed: "20 ft., swim 40 ft.", senses: darkvision 120 ft.,
      languages: "Aquan, Draconic", resistances: fire, armour: natural, terrain: "coast, underwater"}

  - name: Gold Dragon Wyrmling
    genre: dragon
    stats: {hp: 60, ac: 17, str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16, dex-save: 4, con-save: 5, wis-save: 2, cha-save: 5}
    skills: {perception: 4, stealth: 4}
    attacks:
      - {name: Bite, bonus: 6, damage: 1d10+4, tags: piercing}
      - {name: Fire Breath, recharge: 5, counter: breath, damage: 4d10, tags: fire, area: true, save: {abilities: dex, target: 13, half: true}, notes: A 15-foot cone.}
      - {name: Weakening Breath, recharge: 5, counter: breath, area: true, save: {abilities: str, target: 13},
         inflicts: {effect: strengthless, rounds: 10, repeat: end}, notes: A 15-foot cone.}
    specials: [Amphibious]
    facts: {type: "Medium dragon, lawful good", challenge: 3, hit-dice: 8d8+24, speed: "30 ft., fly 60 ft., swim 30 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: fire, armour: natural, terrain: "forest, grassland"}

  - name: Green Dragon Wyrmling
    genre: dragon
    stats: {hp: 38, ac: 17, str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13, dex-save: 3, con-save: 3, wis-save: 2, cha-save: 3}
    skills: {perception: 4, stealth: 3}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d10+2+1d6, tags: [piercing, poison]}
      - {name: Poison Breath, recharge: 5, damage: 6d6, tags: poison, area: true, save: {abilities: con, target: 11, half: true}, notes: A 15-foot cone.}
    specials: [Amphibious]
    facts: {type: "Medium dragon, lawful evil", challenge: 2, hit-dice: 7d8+7, speed: "30 ft., fly 60 ft., swim 30 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: poison, condition-immunities: poisoned, armour: natural,
      terrain: forest}

  - name: Pseudodragon
    genre: dragon
    stats: {hp: 7, ac: 13, str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
    skills: {perception: 3, stealth: 4}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d4+2, tags: piercing}
      - {name: Sting, bonus: 4, damage: 1d4+2, tags: piercing, save: {abilities: con, target: 11}, inflicts: {effect: poisoned, minutes: 1h},
         unread: "Failing by 5 also leaves them unconscious, until hurt or shaken."}
    specials:
      - Keen Senses
      - Magic Resistance
      - {name: Limited Telepathy, kind: reminder, notes: It shares simple thoughts and feelings within 100 feet.}
    facts: {type: "Tiny dragon, neutral good", challenge: 1/4, hit-dice: 2d4+2, speed: "15 ft., fly 60 ft.", senses: "blindsight 10 ft., darkvision 60 ft.",
      languages: understands Common and Draconic (unspoken), armour: natural}

  - name: Red Dragon Wyrmling
    genre: dragon
    stats: {hp: 75, ac: 17, str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, dex-save: 2, con-save: 5, wis-save: 2, cha-save: 4}
    skills: {perception: 4, stealth: 2}
    attacks:
      - {name: Bite, bonus: 6, damage: 1d10+4+1d6, tags: [piercing, fire]}
      - {name: Fire Breath, recharge: 5, damage: 7d6, tags: fire, area: true, save: {abilities: dex, target: 13, half: true}, notes: A 15-foot cone.}
    facts: {type: "Medium dragon, chaotic evil", challenge: 4, hit-dice: 10d8+30, speed: "30 ft., climb 30 ft., fly 60 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: fire, armour: natural, terrain: "hills, mountains"}

  - name: Silver Dragon Wyrmling
    genre: dragon
    stats: {hp: 45, ac: 17, str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, dex-save: 2, con-save: 5, wis-save: 2, cha-save: 4}
    skills: {perception: 4, stealth: 2}
    attacks:
      - {name: Bite, bonus: 6, damage: 1d10+4, tags: piercing}
      - {name: Cold Breath, recharge: 5, counter: breath, damage: 4d8, tags: cold, area: true, save: {abilities: con, target: 13, half: true}, notes: A 15-foot cone.}
      - {name: Paralyzing Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 13},
         inflicts: {effect: paralysed, rounds: 10, repeat: end}, notes: A 15-foot cone.}
    facts: {type: "Medium dragon, lawful good", challenge: 2, hit-dice: 6d8+18, speed: "30 ft., fly 60 ft.", senses: "blindsight 10 ft., darkvision 60 ft.",
      languages: Draconic, immunities: cold, armour: natural, terrain: "mountains, town"}

  - name: White Dragon Wyrmling
    genre: dragon
    stats: {hp: 32, ac: 16, str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11, dex-save: 2, con-save: 4, wis-save: 2, cha-save: 2}
    skills: {perception: 4, stealth: 2}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d10+2+1d4, tags: [piercing, cold]}
      - {name: Cold Breath, recharge: 5, damage: 5d8, tags: cold, area: true, save: {abilities: con, target: 12, half: true}, notes: A 15-foot cone.}
    facts: {type: "Medium dragon, chaotic evil", challenge: 2, hit-dice: 5d8+10, speed: "30 ft., burrow 15 ft., fly 60 ft., swim 30 ft.",
      senses: "blindsight 10 ft., darkvision 60 ft.", languages: Draconic, immunities: cold, armour: natural, terrain: arctic}

  - name: Wyvern
    genre: dragon
    stats: {hp: 110, ac: 13, str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
    skills: {perception: 4}
    attacks:
      - {name: Multiattack, routine: [bite, stinger], notes: "In flight, its claws may replace either."}
      - {name: Bite, bonus: 7, damage: 2d6+4, tags: piercing, notes: Reach 10 feet.}
      - {name: Claws, bonus: 7, damage: 2d8+4, tags: slashing}
      - {name: Stinger, bonus: 7, damage: 2d6+4, tags: piercing, save: {abilities: con, target: 15, half: true, damage: 7d6, tags: poison}, notes: Reach 10 feet.}
    facts: {type: Large dragon, challenge: 6, hit-dice: 13d10+39, speed: "20 ft., fly 80 ft.", senses: darkvision 60 ft., armour: natural, terrain: "hills, mountains"}

  - name: Young Black Dragon
    genre: dragon
    stats: {hp: 127, ac: 18, str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15, dex-save: 5, con-save: 6, wis-save: 3, cha-save: 5}
    skills: {perception: 6, stealth: 5}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 7, damage: 2d10+4+1d8, tags: [piercing, acid], notes: Reach 10 feet.}
      - {name: Claw, bonus: 7, damage: 2d6+4, tags: slashing}
      - {name: Acid Breath, recharge: 5, damage: 11d8, tags: acid, area: true, save: {abilities: dex, target: 14, half: true}, notes: A 30-foot line.}
    specials: [Amphibious]
    facts: {type: "Large dragon, chaotic evil", challenge: 7, hit-dice: 15d10+45, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: acid, armour: natural, terrain: swamp}

  - name: Young Blue Dragon
    genre: dragon
    stats: {hp: 152, ac: 18, str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17, dex-save: 4, con-save: 8, wis-save: 5, cha-save: 7}
    skills: {perception: 9, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 9, damage: 2d10+5+1d10, tags: [piercing, lightning], notes: Reach 10 feet.}
      - {name: Claw, bonus: 9, damage: 2d6+5, tags: slashing}
      - {name: Lightning Breath, recharge: 5, damage: 10d10, tags: lightning, area: true, save: {abilities: dex, target: 16, half: true}, notes: A 60-foot line.}
    facts: {type: "Large dragon, lawful evil", challenge: 9, hit-dice: 16d10+64, speed: "40 ft., burrow 20 ft., fly 80 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: lightning, armour: natural, terrain: "coast, desert"}

  - name: Young Brass Dragon
    genre: dragon
    stats: {hp: 110, ac: 17, str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15, dex-save: 3, con-save: 6, wis-save: 3, cha-save: 5}
    skills: {perception: 6, persuasion: 5, stealth: 3}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 7, damage: 2d10+4, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 7, damage: 2d6+4, tags: slashing}
      - {name: Fire Breath, recharge: 5, counter: breath, damage: 12d6, tags: fire, area: true, save: {abilities: dex, target: 14, half: true}, notes: A 40-foot line.}
      - {name: Sleep Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 14},
         inflicts: {effect: unconscious, rounds: 50, also: slumbering}, notes: A 30-foot cone.}
    facts: {type: "Large dragon, chaotic good", challenge: 6, hit-dice: 13d10+39, speed: "40 ft., burrow 20 ft., fly 80 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: desert}

  - name: Young Bronze Dragon
    genre: dragon
    stats: {hp: 142, ac: 18, str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17, dex-save: 3, con-save: 7, wis-save: 4, cha-save: 6}
    skills: {insight: 4, perception: 7, stealth: 3}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 8, damage: 2d10+5, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 8, damage: 2d6+5, tags: slashing}
      - {name: Lightning Breath, recharge: 5, counter: breath, damage: 10d10, tags: lightning, area: true,
         save: {abilities: dex, target: 15, half: true}, notes: A 60-foot line.}
      - {name: Repulsion Breath, recharge: 5, counter: breath, area: true, save: {abilities: str, target: 15},
         unread: Whoever fails is pushed 40 feet., notes: A 30-foot cone.}
    specials: [Amphibious]
    facts: {type: "Large dragon, lawful good", challenge: 8, hit-dice: 15d10+60, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: lightning, armour: natural, terrain: coast}

  - name: Young Copper Dragon
    genre: dragon
    stats: {hp: 119, ac: 17, str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15, dex-save: 4, con-save: 6, wis-save: 4, cha-save: 5}
    skills: {deception: 5, perception: 7, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 7, damage: 2d10+4, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 7, damage: 2d6+4, tags: slashing}
      - {name: Acid Breath, recharge: 5, counter: breath, damage: 9d8, tags: acid, area: true, save: {abilities: dex, target: 14, half: true}, notes: A 40-foot line.}
      - {name: Slowing Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 14},
         inflicts: {effect: sluggish, rounds: 10, repeat: end}, notes: A 30-foot cone.}
    facts: {type: "Large dragon, chaotic good", challenge: 7, hit-dice: 14d10+42, speed: "40 ft., climb 40 ft., fly 80 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: acid, armour: natural, terrain: hills}

  - name: Young Gold Dragon
    genre: dragon
    stats: {hp: 178, ac: 18, str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20, dex-save: 6, con-save: 9, wis-save: 5, cha-save: 9}
    skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 10, damage: 2d10+6, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 10, damage: 2d6+6, tags: slashing}
      - {name: Fire Breath, recharge: 5, counter: breath, damage: 10d10, tags: fire, area: true, save: {abilities: dex, target: 17, half: true}, notes: A 30-foot cone.}
      - {name: Weakening Breath, recharge: 5, counter: breath, area: true, save: {abilities: str, target: 17},
         inflicts: {effect: strengthless, rounds: 10, repeat: end}, notes: A 30-foot cone.}
    specials: [Amphibious]
    facts: {type: "Large dragon, lawful good", challenge: 10, hit-dice: 17d10+85, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: "forest, grassland"}

  - name: Young Green Dragon
    genre: dragon
    stats: {hp: 136, ac: 18, str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15, dex-save: 4, con-save: 6, wis-save: 4, cha-save: 5}
    skills: {deception: 5, perception: 7, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 7, damage: 2d10+4+2d6, tags: [piercing, poison], notes: Reach 10 feet.}
      - {name: Claw, bonus: 7, damage: 2d6+4, tags: slashing}
      - {name: Poison Breath, recharge: 5, damage: 12d6, tags: poison, area: true, save: {abilities: con, target: 14, half: true}, notes: A 30-foot cone.}
    specials: [Amphibious]
    facts: {type: "Large dragon, lawful evil", challenge: 8, hit-dice: 16d10+48, speed: "40 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: poison, condition-immunities: poisoned, armour: natural,
      terrain: forest}

  - name: Young Red Dragon
    genre: dragon
    stats: {hp: 178, ac: 18, str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19, dex-save: 4, con-save: 9, wis-save: 4, cha-save: 8}
    skills: {perception: 8, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 10, damage: 2d10+6+1d6, tags: [piercing, fire], notes: Reach 10 feet.}
      - {name: Claw, bonus: 10, damage: 2d6+6, tags: slashing}
      - {name: Fire Breath, recharge: 5, damage: 16d6, tags: fire, area: true, save: {abilities: dex, target: 17, half: true}, notes: A 30-foot cone.}
    facts: {type: "Large dragon, chaotic evil", challenge: 10, hit-dice: 17d10+85, speed: "40 ft., climb 40 ft., fly 80 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: fire, armour: natural, terrain: "hills, mountains"}

  - name: Young Silver Dragon
    genre: dragon
    stats: {hp: 168, ac: 18, str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19, dex-save: 4, con-save: 9, wis-save: 4, cha-save: 8}
    skills: {arcana: 6, history: 6, perception: 8, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 10, damage: 2d10+6, tags: piercing, notes: Reach 10 feet.}
      - {name: Claw, bonus: 10, damage: 2d6+6, tags: slashing}
      - {name: Cold Breath, recharge: 5, counter: breath, damage: 12d8, tags: cold, area: true, save: {abilities: con, target: 17, half: true}, notes: A 30-foot cone.}
      - {name: Paralyzing Breath, recharge: 5, counter: breath, area: true, save: {abilities: con, target: 17},
         inflicts: {effect: paralysed, rounds: 10, repeat: end}, notes: A 30-foot cone.}
    facts: {type: "Large dragon, lawful good", challenge: 9, hit-dice: 16d10+80, speed: "40 ft., fly 80 ft.", senses: "blindsight 30 ft., darkvision 120 ft.",
      languages: "Common, Draconic", immunities: cold, armour: natural, terrain: "mountains, town"}

  - name: Young White Dragon
    genre: dragon
    stats: {hp: 133, ac: 17, str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12, dex-save: 3, con-save: 7, wis-save: 3, cha-save: 4}
    skills: {perception: 6, stealth: 3}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 7, damage: 2d10+4+1d8, tags: [piercing, cold], notes: Reach 10 feet.}
      - {name: Claw, bonus: 7, damage: 2d6+4, tags: slashing}
      - {name: Cold Breath, recharge: 5, damage: 10d8, tags: cold, area: true, save: {abilities: con, target: 15, half: true}, notes: A 30-foot cone.}
    specials: [Ice Walk]
    facts: {type: "Large dragon, chaotic evil", challenge: 6, hit-dice: 14d10+56, speed: "40 ft., burrow 20 ft., fly 80 ft., swim 40 ft.",
      senses: "blindsight 30 ft., darkvision 120 ft.", languages: "Common, Draconic", immunities: cold, armour: natural, terrain: arctic}
