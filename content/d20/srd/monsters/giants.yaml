creatures:
  - name: Cloud Giant
    genre: giant
    stats: {hp: 200, ac: 14, str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16, con-save: 10, wis-save: 7, cha-save: 7}
    skills: {insight: 7, perception: 7}
    attacks:
      - {name: Multiattack, routine: [morningstar, morningstar]}
      - {name: Morningstar, bonus: 12, damage: 3d8+8, tags: piercing, notes: Reach 10 feet.}
      - {name: Rock, bonus: 12, damage: 4d10+8, tags: bludgeoning, range: 60}
    specials:
      - Keen Smell
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 7, level: 9, ability: cha, dc: 15, at-will: [detect magic, fog cloud, light],
         daily: {3: [feather fall, fly, misty step, telekinesis], 1: [control weather, gaseous form]}}
    facts: {type: "Huge giant, neutral good (50%) or neutral evil (50%)", challenge: 9, hit-dice: 16d12+96, speed: 40 ft., languages: "Common, Giant",
      armour: natural, terrain: mountains}

  - name: Ettin
    genre: giant
    stats: {hp: 85, ac: 12, str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8}
    skills: {perception: 4}
    attacks:
      - {name: Multiattack, routine: [battleaxe, morningstar]}
      - {name: Battleaxe, bonus: 7, damage: 2d8+5, tags: slashing}
      - {name: Morningstar, bonus: 7, damage: 2d8+5, tags: piercing}
    specials:
      - {name: Two Heads, like: [spare-head, watchful], notes: "Advantage on Perception, and on saves that would cost it its senses, wits or nerve."}
      - Wakeful
    facts: {type: "Large giant, chaotic evil", challenge: 4, hit-dice: 10d10+30, speed: 40 ft., senses: darkvision 60 ft., languages: "Giant, Orc",
      armour: natural, terrain: "hills, mountains, underground"}

  - name: Fire Giant
    genre: giant
    stats: {hp: 162, ac: 18, str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13, dex-save: 3, con-save: 10, cha-save: 5}
    skills: {athletics: 11, perception: 6}
    attacks:
      - {name: Multiattack, routine: [greatsword, greatsword]}
      - {name: Greatsword, bonus: 11, damage: 6d6+7, tags: slashing, notes: Reach 10 feet.}
      - {name: Rock, bonus: 11, damage: 4d10+7, tags: bludgeoning, range: 60}
    facts: {type: "Huge giant, lawful evil", challenge: 9, hit-dice: 13d12+78, speed: 30 ft., languages: Giant, immunities: fire, armour: plate, terrain: mountains}

  - name: Frost Giant
    genre: giant
    stats: {hp: 138, ac: 15, str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12, con-save: 8, wis-save: 3, cha-save: 4}
    skills: {athletics: 9, perception: 3}
    attacks:
      - {name: Multiattack, routine: [greataxe, greataxe]}
      - {name: Greataxe, bonus: 9, damage: 3d12+6, tags: slashing, notes: Reach 10 feet.}
      - {name: Rock, bonus: 9, damage: 4d10+6, tags: bludgeoning, range: 60}
    facts: {type: "Huge giant, neutral evil", challenge: 8, hit-dice: 12d12+60, speed: 40 ft., languages: Giant, immunities: cold, armour: patchwork armour,
      terrain: "arctic, mountains"}

  - name: Hill Giant
    genre: giant
    stats: {hp: 105, ac: 13, str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
    skills: {perception: 2}
    attacks:
      - {name: Multiattack, routine: [greatclub, greatclub]}
      - {name: Greatclub, bonus: 8, damage: 3d8+5, tags: bludgeoning, notes: Reach 10 feet.}
      - {name: Rock, bonus: 8, damage: 3d10+5, tags: bludgeoning, range: 60}
    facts: {type: "Huge giant, chaotic evil", challenge: 5, hit-dice: 10d12+40, speed: 40 ft., languages: Giant, armour: natural, terrain: hills}

  - name: Ogre
    genre: giant
    stats: {hp: 59, ac: 11, str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    attacks:
      - {name: Greatclub, bonus: 6, damage: 2d8+4, tags: bludgeoning}
      - {name: Javelin, bonus: 6, damage: 2d6+4, tags: piercing, range: 30, melee: true}
    facts: {type: "Large giant, chaotic evil", challenge: 2, hit-dice: 7d10+21, speed: 40 ft., senses: darkvision 60 ft., languages: "Common, Giant", armour: hide,
      terrain: "arctic, forest, grassland, hills, mountains, swamp, underground"}

  - name: Oni
    genre: giant
    stats: {hp: 110, ac: 16, str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15, dex-save: 3, con-save: 6, wis-save: 4, cha-save: 5}
    skills: {arcana: 5, deception: 8, perception: 4}
    attacks:
      - {name: Multiattack, routine: [claw, claw]}
      - {name: Multiattack (Glaive), routine: [glaive, glaive]}
      - {name: Claw, bonus: 7, damage: 1d8+4, tags: slashing}
      - {name: Glaive, bonus: 7, damage: 2d10+4, tags: slashing, notes: Reach 10 feet. 1d10+4 while it is Medium or Small.}
    specials:
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 5, level: 7, ability: cha, dc: 13, at-will: [darkness, invisibility],
         daily: {1: [charm person, cone of cold, gaseous form, sleep]}}
      - Magic Weapons
      - {name: Regeneration, kind: regenerate, amount: 10}
      - {name: Change Shape, kind: reminder, notes: "Action: a Small or Medium humanoid, a Large giant, or back. Only its true shape has claws."}
    facts: {type: "Large giant, lawful evil", challenge: 7, hit-dice: 13d10+39, speed: "30 ft., fly 30 ft.", senses: darkvision 60 ft., languages: "Common, Giant",
      armour: chain mail, terrain: "forest, town"}

  - name: Stone Giant
    genre: giant
    stats: {hp: 126, ac: 17, str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9, dex-save: 5, con-save: 8, wis-save: 4}
    skills: {athletics: 12, perception: 4}
    attacks:
      - {name: Multiattack, routine: [greatclub, greatclub]}
      - {name: Greatclub, bonus: 9, damage: 3d8+6, tags: bludgeoning, notes: Reach 15 feet.}
      - {name: Rock, bonus: 9, damage: 4d10+6, tags: bludgeoning, range: 60, save: {abilities: str, target: 17}, inflicts: {effect: prone}}
    specials: [Stone Camouflage, Rock Catching]
    facts: {type: "Huge giant, neutral", challenge: 7, hit-dice: 11d12+55, speed: 40 ft., senses: darkvision 60 ft., languages: Giant, armour: natural, terrain: mountains}

  - name: Storm Giant
    genre: giant
    stats: {hp: 230, ac: 16, str: 29, dex: 14, con: 20, int: 16, wis: 18, cha: 18, str-save: 14, con-save: 10, wis-save: 9, cha-save: 9}
    skills: {arcana: 8, athletics: 14, history: 8, perception: 9}
    attacks:
      - {name: Multiattack, routine: [greatsword, greatsword]}
      - {name: Greatsword, bonus: 14, damage: 6d6+9, tags: slashing, notes: Reach 10 feet.}
      - {name: Rock, bonus: 14, damage: 4d12+9, tags: bludgeoning, range: 60}
      - {name: Lightning Strike, recharge: 5, damage: 12d8, tags: [lightning, magical], area: true, save: {abilities: dex, target: 17, half: true},
         notes: All within 10 feet of a spot up to 500 feet off.}
    specials:
      - Amphibious
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 9, level: 13, ability: cha, dc: 17,
         at-will: [detect magic, feather fall, levitate, light], daily: {3: [control weather, water breathing]}}
    facts: {type: "Huge giant, chaotic good", challenge: 13, hit-dice: 20d12+100, speed: "50 ft., swim 50 ft.", languages: "Common, Giant", resistances: cold,
      immunities: "lightning, thunder", armour: scale mail, terrain: "coast, underwater"}

  - name: Troll
    genre: giant
    stats: {hp: 84, ac: 15, str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
    skills: {perception: 2}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 7, damage: 1d6+4, tags: piercing}
      - {name: Claw, bonus: 7, damage: 2d6+4, tags: slashing}
    specials:
      - Keen Smell
      - {name: Regeneration, kind: regenerate, amount: 10, stopped-by: [acid, fire], at-zero: true}
    facts: {type: "Large giant, chaotic evil", challenge: 5, hit-dice: 8d10+40, speed: 30 ft., senses: darkvision 60 ft., languages: Giant, armour: natural,
      terrain: "arctic, forest, hills, mountains, swamp, underground"}
