creatures:
  - name: Ape
    genre: beast
    stats: {hp: 19, ac: 12, str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}
    skills: {athletics: 5, perception: 3}
    attacks:
      - {name: Multiattack, routine: [fist, fist]}
      - {name: Fist, bonus: 5, damage: 1d6+3, tags: bludgeoning}
      - {name: Rock, bonus: 5, damage: 1d6+3, tags: bludgeoning, range: 25, notes: Long range 50 feet.}
    facts: {type: Medium beast, challenge: 1/2, hit-dice: 3d8+6, speed: "30 ft., climb 30 ft.", terrain: forest}

  - name: Axe Beak
    genre: beast
    stats: {hp: 19, ac: 11, str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
    attacks:
      - {name: Beak, bonus: 4, damage: 1d8+2, tags: slashing}
    facts: {type: Large beast, challenge: 1/4, hit-dice: 3d10+3, speed: 50 ft., terrain: "grassland, hills, mountains"}

  - name: Baboon
    genre: beast
    stats: {hp: 3, ac: 12, str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
    attacks:
      - {name: Bite, bonus: 1, damage: 1d4-1, tags: piercing}
    specials: [Pack Tactics]
    facts: {type: Small beast, challenge: 0, hit-dice: 1d6, speed: "30 ft., climb 30 ft.", terrain: "forest, hills"}

  - name: Badger
    genre: beast
    stats: {hp: 3, ac: 10, str: 4, dex: 11, con: 12, int: 2, wis: 12, cha: 5}
    attacks:
      - {name: Bite, bonus: 2, damage: 1, tags: piercing}
    specials: [Keen Smell]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4+1, speed: "20 ft., burrow 5 ft.", senses: darkvision 30 ft.}

  - name: Bat
    genre: beast
    stats: {hp: 1, ac: 12, str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
    attacks:
      - {name: Bite, bonus: 0, damage: 1, tags: piercing}
    specials: [Echolocation, Keen Hearing]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: "5 ft., fly 30 ft.", senses: blindsight 60 ft.}

  - name: Black Bear
    genre: beast
    stats: {hp: 19, ac: 11, str: 15, dex: 10, con: 14, int: 2, wis: 12, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Bite, bonus: 3, damage: 1d6+2, tags: piercing}
      - {name: Claws, bonus: 3, damage: 2d4+2, tags: slashing}
    specials: [Keen Smell]
    facts: {type: Medium beast, challenge: 1/2, hit-dice: 3d8+6, speed: "40 ft., climb 30 ft.", armour: natural, terrain: forest}

  - name: Blood Hawk
    genre: beast
    stats: {hp: 7, ac: 12, str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5}
    skills: {perception: 4}
    attacks:
      - {name: Beak, bonus: 4, damage: 1d4+2, tags: piercing}
    specials: [Keen Sight, Pack Tactics]
    facts: {type: Small beast, challenge: 1/8, hit-dice: 2d6, speed: "10 ft., fly 60 ft.", terrain: "arctic, coast, grassland, hills, mountains"}

  - name: Boar
    genre: beast
    stats: {hp: 11, ac: 11, str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5}
    attacks:
      - {name: Tusk, bonus: 3, damage: 1d6+1, tags: slashing}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 1d6, dc: 11}, notes: "After 20 feet straight, its tusk does 1d6 more: Str 11 or prone."}
      - Relentless
    facts: {type: Medium beast, challenge: 1/4, hit-dice: 2d8+2, speed: 40 ft., armour: natural, terrain: "forest, grassland, hills"}

  - name: Brown Bear
    genre: beast
    stats: {hp: 34, ac: 11, str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Bite, bonus: 5, damage: 1d8+4, tags: piercing}
      - {name: Claws, bonus: 5, damage: 2d6+4, tags: slashing}
    specials: [Keen Smell]
    facts: {type: Large beast, challenge: 1, hit-dice: 4d10+12, speed: "40 ft., climb 30 ft.", armour: natural, terrain: "arctic, forest, hills"}

  - name: Camel
    genre: beast
    stats: {hp: 15, ac: 9, str: 16, dex: 8, con: 14, int: 2, wis: 8, cha: 5}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d4, tags: bludgeoning}
    facts: {type: Large beast, challenge: 1/8, hit-dice: 2d10+4, speed: 50 ft.}

  - name: Cat
    genre: beast
    stats: {hp: 2, ac: 12, str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
    skills: {perception: 3, stealth: 4}
    attacks:
      - {name: Claws, bonus: 0, damage: 1, tags: slashing}
    specials: [Keen Smell]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4, speed: "40 ft., climb 30 ft."}

  - name: Constrictor Snake
    genre: beast
    stats: {hp: 13, ac: 12, str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Constrict, bonus: 4, damage: 1d8+2, tags: bludgeoning, inflicts: {effect: grappled, also: restrained, escape: 14}, notes: One victim at a time.}
    facts: {type: Large beast, challenge: 1/4, hit-dice: 2d10+2, speed: "30 ft., swim 30 ft.", senses: blindsight 10 ft., terrain: "forest, swamp, underwater"}

  - name: Crab
    genre: beast
    stats: {hp: 2, ac: 11, str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 2}
    skills: {stealth: 2}
    attacks:
      - {name: Claw, bonus: 0, damage: 1, tags: bludgeoning}
    specials: [Amphibious]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4, speed: "20 ft., swim 20 ft.", senses: blindsight 30 ft., armour: natural}

  - name: Crocodile
    genre: beast
    stats: {hp: 19, ac: 12, str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    skills: {stealth: 2}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d10+2, tags: piercing, inflicts: {effect: grappled, also: restrained, escape: 12}, notes: One victim at a time.}
    specials:
      - {name: Hold Breath, kind: reminder, notes: For 15 minutes.}
    facts: {type: Large beast, challenge: 1/2, hit-dice: 3d10+3, speed: "20 ft., swim 20 ft.", armour: natural, terrain: swamp}

  - name: Deer
    genre: beast
    stats: {hp: 4, ac: 13, str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
    attacks:
      - {name: Bite, bonus: 2, damage: 1d4, tags: piercing}
    facts: {type: Medium beast, challenge: 0, hit-dice: 1d8, speed: 50 ft.}

  - name: Dire Wolf
    genre: beast
    stats: {hp: 37, ac: 14, str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
    skills: {perception: 3, stealth: 4}
    attacks:
      - {name: Bite, bonus: 5, damage: 2d6+3, tags: piercing, save: {abilities: str, target: 13}, inflicts: {effect: prone}}
    specials: [Keen Hearing and Smell, Pack Tactics]
    facts: {type: Large beast, challenge: 1, hit-dice: 5d10+10, speed: 50 ft., armour: natural, terrain: "forest, grassland, hills"}

  - name: Draft Horse
    genre: beast
    stats: {hp: 19, ac: 10, str: 18, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
    attacks:
      - {name: Hooves, bonus: 6, damage: 2d4+4, tags: bludgeoning}
    facts: {type: Large beast, challenge: 1/4, hit-dice: 3d10+3, speed: 40 ft.}

  - name: Eagle
    genre: beast
    stats: {hp: 3, ac: 12, str: 6, dex: 15, con: 10, int: 2, wis: 14, cha: 7}
    skills: {perception: 4}
    attacks:
      - {name: Talons, bonus: 4, damage: 1d4+2, tags: slashing}
    specials: [Keen Sight]
    facts: {type: Small beast, challenge: 0, hit-dice: 1d6, speed: "10 ft., fly 60 ft."}

  - name: Elephant
    genre: beast
    stats: {hp: 76, ac: 12, str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
    attacks:
      - {name: Gore, bonus: 8, damage: 3d8+6, tags: piercing}
      - {name: Stomp, bonus: 8, damage: 3d10+6, tags: bludgeoning, when: target.prone}
    specials:
      - {name: Trampling Charge, like: trampling-charge, values: {dc: 12},
         notes: "After 20 feet straight, its gore is Str 12 or prone. Then it may trample as a bonus action."}
    facts: {type: Huge beast, challenge: 4, hit-dice: 8d12+24, speed: 40 ft., armour: natural, terrain: grassland}

  - name: Elk
    genre: beast
    stats: {hp: 13, ac: 10, str: 16, dex: 10, con: 12, int: 2, wis: 10, cha: 6}
    attacks:
      - {name: Ram, bonus: 5, damage: 1d6+3, tags: bludgeoning}
      - {name: Hooves, bonus: 5, damage: 2d4+3, tags: bludgeoning, when: target.prone}
    specials:
      - {name: Charge, like: head-on-charge, notes: "After 20 feet straight, its ram does 2d6 more: Str 13 or prone."}
    facts: {type: Large beast, challenge: 1/4, hit-dice: 2d10+2, speed: 50 ft., terrain: "forest, grassland, hills"}

  - name: Flying Snake
    genre: beast
    stats: {hp: 5, ac: 14, str: 4, dex: 18, con: 11, int: 2, wis: 12, cha: 5}
    attacks:
      - {name: Bite, bonus: 6, damage: 1+3d4, tags: [piercing, poison]}
    specials: [Flyby]
    facts: {type: Tiny beast, challenge: 1/8, hit-dice: 2d4, speed: "30 ft., fly 60 ft., swim 30 ft.", senses: blindsight 10 ft., terrain: "desert, forest"}

  - name: Frog
    genre: beast
    stats: {hp: 1, ac: 11, str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
    skills: {perception: 1, stealth: 3}
    specials:
      - Amphibious
      - {name: Standing Leap, kind: reminder, notes: "10 feet along or 5 up, with no run."}
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: "20 ft., swim 20 ft.", senses: darkvision 30 ft.}

  - name: Giant Ape
    genre: beast
    stats: {hp: 157, ac: 12, str: 23, dex: 14, con: 18, int: 7, wis: 12, cha: 7}
    skills: {athletics: 9, perception: 4}
    attacks:
      - {name: Multiattack, routine: [fist, fist]}
      - {name: Fist, bonus: 9, damage: 3d10+6, tags: bludgeoning, notes: Reach 10 feet.}
      - {name: Rock, bonus: 9, damage: 7d6+6, tags: bludgeoning, range: 50, notes: Long range 100 feet.}
    facts: {type: Huge beast, challenge: 7, hit-dice: 15d12+60, speed: "40 ft., climb 40 ft.", terrain: forest}

  - name: Giant Badger
    genre: beast
    stats: {hp: 13, ac: 10, str: 13, dex: 10, con: 15, int: 2, wis: 12, cha: 5}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Bite, bonus: 3, damage: 1d6+1, tags: piercing}
      - {name: Claws, bonus: 3, damage: 2d4+1, tags: slashing}
    specials: [Keen Smell]
    facts: {type: Medium beast, challenge: 1/4, hit-dice: 2d8+4, speed: "30 ft., burrow 10 ft.", senses: darkvision 30 ft., terrain: forest}

  - name: Giant Bat
    genre: beast
    stats: {hp: 22, ac: 13, str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d6+2, tags: piercing}
    specials: [Echolocation, Keen Hearing]
    facts: {type: Large beast, challenge: 1/4, hit-dice: 4d10, speed: "10 ft., fly 60 ft.", senses: blindsight 60 ft., terrain: "forest, underground"}

  - name: Giant Boar
    genre: beast
    stats: {hp: 42, ac: 12, str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
    attacks:
      - {name: Tusk, bonus: 5, damage: 2d6+3, tags: slashing}
    specials:
      - {name: Charge, like: head-on-charge, notes: "After 20 feet straight, its tusk does 2d6 more: Str 13 or prone."}
      - {name: Relentless, values: {most: 10}}
    facts: {type: Large beast, challenge: 2, hit-dice: 5d10+15, speed: 40 ft., armour: natural, terrain: "forest, grassland, hills"}

  - name: Giant Centipede
    genre: beast
    stats: {hp: 4, ac: 13, str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d4+2, tags: piercing, save: {abilities: con, target: 11, damage: 3d6, tags: poison}, like: numbing-venom,
         notes: "Whoever its poison fells is stable, but paralysed for an hour."}
    facts: {type: Small beast, challenge: 1/4, hit-dice: 1d6+1, speed: "30 ft., climb 30 ft.", senses: blindsight 30 ft., armour: natural, terrain: "forest, underground"}

  - name: Giant Constrictor Snake
    genre: beast
    stats: {hp: 60, ac: 12, str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    skills: {perception: 2}
    attacks:
      - {name: Bite, bonus: 6, damage: 2d6+4, tags: piercing, notes: Reach 10 feet.}
      - {name: Constrict, bonus: 6, damage: 2d8+4, tags: bludgeoning, inflicts: {effect: grappled, also: restrained, escape: 16}, notes: One victim at a time.}
    facts: {type: Huge beast, challenge: 2, hit-dice: 8d12+8, speed: "30 ft., swim 30 ft.", senses: blindsight 10 ft., terrain: "forest, swamp, underwater"}

  - name: Giant Crab
    genre: beast
    stats: {hp: 13, ac: 15, str: 13, dex: 15, con: 11, int: 1, wis: 9, cha: 3}
    skills: {stealth: 4}
    attacks:
      - {name: Claw, bonus: 3, damage: 1d6+1, tags: bludgeoning, inflicts: {effect: grappled, escape: 11}, notes: It can hold two.}
    specials: [Amphibious]
    facts: {type: Medium beast, challenge: 1/8, hit-dice: 3d8, speed: "30 ft., swim 30 ft.", senses: blindsight 30 ft., armour: natural, terrain: "coast, underwater"}

  - name: Giant Crocodile
    genre: beast
    stats: {hp: 85, ac: 14, str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
    skills: {stealth: 5}
    attacks:
      - {name: Multiattack, routine: [bite, tail]}
      - {name: Bite, bonus: 8, damage: 3d10+5, tags: piercing, inflicts: {effect: grappled, also: restrained, escape: 16}, notes: One victim at a time.}
      - {name: Tail, bonus: 8, damage: 2d8+5, tags: bludgeoning, when: not yours.grappled, save: {abilities: str, target: 16},
         inflicts: {effect: prone}, notes: Reach 10 feet.}
    specials:
      - {name: Hold Breath, kind: reminder, notes: For 30 minutes.}
    facts: {type: Huge beast, challenge: 5, hit-dice: 9d12+27, speed: "30 ft., swim 50 ft.", armour: natural, terrain: swamp}

  - name: Giant Eagle
    genre: beast
    stats: {hp: 26, ac: 13, str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
    skills: {perception: 4}
    attacks:
      - {name: Multiattack, routine: [beak, talons]}
      - {name: Beak, bonus: 5, damage: 1d6+3, tags: piercing}
      - {name: Talons, bonus: 5, damage: 2d6+3, tags: slashing}
    specials: [Keen Sight]
    facts: {type: "Large beast, neutral good", challenge: 1, hit-dice: 4d10+4, speed: "10 ft., fly 80 ft.",
      languages: "Giant Eagle, understands Common and Auran (unspoken)", terrain: "coast, hills, mountains"}

  - name: Giant Elk
    genre: beast
    stats: {hp: 42, ac: 14, str: 19, dex: 16, con: 14, int: 7, wis: 14, cha: 10}
    skills: {perception: 4}
    attacks:
      - {name: Ram, bonus: 6, damage: 2d6+4, tags: bludgeoning, notes: Reach 10 feet.}
      - {name: Hooves, bonus: 6, damage: 4d8+4, tags: bludgeoning, when: target.prone}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 2d6, dc: 14}, notes: "After 20 feet straight, its ram does 2d6 more: Str 14 or prone."}
    facts: {type: Huge beast, challenge: 2, hit-dice: 5d12+10, speed: 60 ft., languages: "Giant Elk, understands Common, Elvish and Sylvan (unspoken)",
      armour: natural, terrain: "forest, grassland, hills"}

  - name: Giant Fire Beetle
    genre: beast
    stats: {hp: 4, ac: 13, str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
    attacks:
      - {name: Bite, bonus: 1, damage: 1d6-1, tags: slashing}
    specials:
      - {name: Illumination, kind: reminder, notes: "Bright light for 10 feet, and dim for 10 more."}
    facts: {type: Small beast, challenge: 0, hit-dice: 1d6+1, speed: 30 ft., senses: blindsight 30 ft., armour: natural, terrain: underground}

  - name: Giant Frog
    genre: beast
    stats: {hp: 18, ac: 11, str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
    skills: {perception: 2, stealth: 3}
    attacks:
      - {name: Bite, bonus: 3, damage: 1d6+1, tags: piercing, inflicts: {effect: grappled, also: restrained, escape: 11}, notes: One victim at a time.}
      - {name: Swallow, bonus: 3, damage: 1d6+1, tags: piercing, when: target.size <= 2 and yours.grappled, inflicts: {effect: swallowed},
         like: swallowing, values: {dice: 2d4}, notes: One at a time. The swallowed take 2d4 acid on its turns.}
    specials:
      - Amphibious
      - {name: Standing Leap, kind: reminder, notes: "20 feet along or 10 up, with no run."}
    facts: {type: Medium beast, challenge: 1/4, hit-dice: 4d8, speed: "30 ft., swim 30 ft.", senses: darkvision 30 ft., terrain: "forest, swamp"}

  - name: Giant Goat
    genre: beast
    stats: {hp: 19, ac: 11, str: 17, dex: 11, con: 12, int: 3, wis: 12, cha: 6}
    attacks:
      - {name: Ram, bonus: 5, damage: 2d4+3, tags: bludgeoning}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 2d4, dc: 13}, notes: "After 20 feet straight, its ram does 2d4 more: Str 13 or prone."}
      - Sure-Footed
    facts: {type: Large beast, challenge: 1/2, hit-dice: 3d10+3, speed: 40 ft., terrain: "grassland, hills, mountains"}

  - name: Giant Hyena
    genre: beast
    stats: {hp: 45, ac: 12, str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Bite, bonus: 5, damage: 2d6+3, tags: piercing}
    specials: [Rampage]
    facts: {type: Large beast, challenge: 1, hit-dice: 6d10+12, speed: 50 ft., terrain: "desert, grassland"}

  - name: Giant Lizard
    genre: beast
    stats: {hp: 19, ac: 12, str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d8+2, tags: piercing}
    facts: {type: Large beast, challenge: 1/4, hit-dice: 3d10+3, speed: "30 ft., climb 30 ft.", senses: darkvision 30 ft., armour: natural,
      terrain: "desert, swamp, underground"}

  - name: Giant Octopus
    genre: beast
    stats: {hp: 52, ac: 11, str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4}
    skills: {perception: 4, stealth: 5}
    attacks:
      - {name: Tentacles, bonus: 5, damage: 2d6+3, tags: bludgeoning, inflicts: {effect: grappled, also: restrained, escape: 16},
         notes: Reach 15 feet. One victim at a time.}
    specials:
      - {name: Hold Breath, kind: reminder, notes: "For 1 hour, out of water."}
      - Underwater Camouflage
      - Water Breathing
      - {name: Ink Cloud, kind: reminder, uses: 1, per: short, notes: "Action, under water: nobody sees within 20 feet for a minute, and it may Dash as a bonus action."}
    facts: {type: Large beast, challenge: 1, hit-dice: 8d10+8, speed: "10 ft., swim 60 ft.", senses: darkvision 60 ft., terrain: underwater}

  - name: Giant Owl
    genre: beast
    stats: {hp: 19, ac: 12, str: 13, dex: 15, con: 12, int: 8, wis: 13, cha: 10}
    skills: {perception: 5, stealth: 4}
    attacks:
      - {name: Talons, bonus: 3, damage: 2d6+1, tags: slashing}
    specials: [Flyby, Keen Hearing and Sight]
    facts: {type: "Large beast, neutral", challenge: 1/4, hit-dice: 3d10+3, speed: "5 ft., fly 60 ft.", senses: darkvision 120 ft.,
      languages: "Giant Owl, understands Common, Elvish and Sylvan (unspoken)", terrain: "arctic, forest, hills"}

  - name: Giant Poisonous Snake
    genre: beast
    stats: {hp: 11, ac: 14, str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
    skills: {perception: 2}
    attacks:
      - {name: Bite, bonus: 6, damage: 1d4+4, tags: piercing, save: {abilities: con, target: 11, half: true, damage: 3d6, tags: poison}, notes: Reach 10 feet.}
    facts: {type: Medium beast, challenge: 1/4, hit-dice: 2d8+2, speed: "30 ft., swim 30 ft.", senses: blindsight 10 ft., terrain: "forest, swamp"}

  - name: Giant Rat
    genre: beast
    stats: {hp: 7, ac: 12, str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d4+2, tags: piercing}
    specials: [Keen Smell, Pack Tactics]
    facts: {type: Small beast, challenge: 1/8, hit-dice: 2d6, speed: 30 ft., senses: darkvision 60 ft., terrain: "underground, town"}

  - name: Giant Rat (Diseased)
    genre: beast
    stats: {hp: 7, ac: 12, str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d4+2, tags: piercing, save: {abilities: con, target: 10}, inflicts: {effect: rat fever}}
    specials: [Keen Smell, Pack Tactics]
    facts: {type: Small beast, challenge: 1/8, hit-dice: 2d6, speed: 30 ft., senses: darkvision 60 ft., terrain: "underground, town"}

  - name: Giant Scorpion
    genre: beast
    stats: {hp: 52, ac: 15, str: 15, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
    attacks:
      - {name: Multiattack, routine: [claw, claw, sting]}
      - {name: Claw, bonus: 4, damage: 1d8+2, tags: bludgeoning, inflicts: {effect: grappled, escape: 12}, notes: It can hold two.}
      - {name: Sting, bonus: 4, damage: 1d10+2, tags: piercing, save: {abilities: con, target: 12, half: true, damage: 4d10, tags: poison}}
    facts: {type: Large beast, challenge: 3, hit-dice: 7d10+14, speed: 40 ft., senses: blindsight 60 ft., armour: natural, terrain: desert}

  - name: Giant Sea Horse
    genre: beast
    stats: {hp: 16, ac: 13, str: 12, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
    attacks:
      - {name: Ram, bonus: 3, damage: 1d6+1, tags: bludgeoning}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 2d6, dc: 11}, notes: "After 20 feet straight, its ram does 2d6 more: Str 11 or prone."}
      - Water Breathing
    facts: {type: Large beast, challenge: 1/2, hit-dice: 3d10, speed: swim 40 ft., armour: natural, terrain: underwater}

  - name: Giant Shark
    genre: beast
    stats: {hp: 126, ac: 13, str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
    skills: {perception: 3}
    attacks:
      - {name: Bite, bonus: 9, damage: 3d10+6, tags: piercing}
    specials: [Blood Frenzy, Water Breathing]
    facts: {type: Huge beast, challenge: 5, hit-dice: 11d12+55, speed: swim 50 ft., senses: blindsight 60 ft., armour: natural, terrain: underwater}

  - name: Giant Spider
    genre: beast
    stats: {hp: 26, ac: 14, str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
    skills: {stealth: 7}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d8+3, tags: piercing, save: {abilities: con, target: 11, half: true, damage: 2d8, tags: poison},
         like: numbing-venom, notes: "Whoever its poison fells is stable, but paralysed for an hour."}
      - {name: Web, recharge: 5, bonus: 5, range: 30, inflicts: {effect: restrained, escape: 12, escape-by: str},
         notes: "Long range 60 feet. Escape is a Str check. The web has AC 10 and 5 HP; fire does double, and blunt blows nothing."}
    specials: [Spider Climb, Web Sense, Web Walker]
    facts: {type: Large beast, challenge: 1, hit-dice: 4d10+4, speed: "30 ft., climb 30 ft.", senses: "blindsight 10 ft., darkvision 60 ft.", armour: natural,
      terrain: "forest, swamp, underground"}

  - name: Giant Toad
    genre: beast
    stats: {hp: 39, ac: 11, str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d10+2+1d10, tags: [piercing, poison], inflicts: {effect: grappled, also: restrained, escape: 13}, notes: One victim at a time.}
      - {name: Swallow, bonus: 4, damage: 1d10+2+1d10, tags: [piercing, poison], when: target.size <= 3 and yours.grappled,
         inflicts: {effect: swallowed}, like: swallowing, values: {dice: 3d6}, notes: One at a time. The swallowed take 3d6 acid on its turns.}
    specials:
      - Amphibious
      - {name: Standing Leap, kind: reminder, notes: "20 feet along or 10 up, with no run."}
    facts: {type: Large beast, challenge: 1, hit-dice: 6d10+6, speed: "20 ft., swim 40 ft.", senses: darkvision 30 ft., terrain: "forest, swamp"}

  - name: Giant Vulture
    genre: beast
    stats: {hp: 22, ac: 10, str: 15, dex: 10, con: 15, int: 6, wis: 12, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Multiattack, routine: [beak, talons]}
      - {name: Beak, bonus: 4, damage: 2d4+2, tags: piercing}
      - {name: Talons, bonus: 4, damage: 2d6+2, tags: slashing}
    specials: [Keen Sight and Smell, Pack Tactics]
    facts: {type: "Large beast, neutral evil", challenge: 1, hit-dice: 3d10+6, speed: "10 ft., fly 60 ft.", languages: understands Common (unspoken),
      terrain: "desert, grassland"}

  - name: Giant Wasp
    genre: beast
    stats: {hp: 13, ac: 12, str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
    attacks:
      - {name: Sting, bonus: 4, damage: 1d6+2, tags: piercing, save: {abilities: con, target: 11, half: true, damage: 3d6, tags: poison},
         like: numbing-venom, notes: "Whoever its poison fells is stable, but paralysed for an hour."}
    facts: {type: Medium beast, challenge: 1/2, hit-dice: 3d8, speed: "10 ft., fly 50 ft., swim 50 ft.", terrain: "forest, grassland"}

  - name: Giant Weasel
    genre: beast
    stats: {hp: 9, ac: 13, str: 11, dex: 16, con: 10, int: 4, wis: 12, cha: 5}
    skills: {perception: 3, stealth: 5}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d4+3, tags: piercing}
    specials: [Keen Hearing and Smell]
    facts: {type: Medium beast, challenge: 1/8, hit-dice: 2d8, speed: 40 ft., senses: darkvision 60 ft., terrain: "forest, grassland"}

  - name: Giant Wolf Spider
    genre: beast
    stats: {hp: 11, ac: 13, str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
    skills: {perception: 3, stealth: 7}
    attacks:
      - {name: Bite, bonus: 3, damage: 1d6+1, tags: piercing, save: {abilities: con, target: 11, half: true, damage: 2d6, tags: poison},
         like: numbing-venom, notes: "Whoever its poison fells is stable, but paralysed for an hour."}
    specials: [Spider Climb, Web Sense, Web Walker]
    facts: {type: Medium beast, challenge: 1/4, hit-dice: 2d8+2, speed: "40 ft., climb 40 ft.", senses: "blindsight 10 ft., darkvision 60 ft.",
      terrain: "forest, grassland"}

  - name: Goat
    genre: beast
    stats: {hp: 4, ac: 10, str: 12, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
    attacks:
      - {name: Ram, bonus: 3, damage: 1d4+1, tags: bludgeoning}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 1d4, dc: 10}, notes: "After 20 feet straight, its ram does 1d4 more: Str 10 or prone."}
      - Sure-Footed
    facts: {type: Medium beast, challenge: 0, hit-dice: 1d8, speed: 40 ft.}

  - name: Hawk
    genre: beast
    stats: {hp: 1, ac: 13, str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}
    skills: {perception: 4}
    attacks:
      - {name: Talons, bonus: 5, damage: 1, tags: slashing}
    specials: [Keen Sight]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: "10 ft., fly 60 ft."}

  - name: Hunter Shark
    genre: beast
    stats: {hp: 45, ac: 12, str: 18, dex: 13, con: 15, int: 1, wis: 10, cha: 4}
    skills: {perception: 2}
    attacks:
      - {name: Bite, bonus: 6, damage: 2d8+4, tags: piercing}
    specials: [Blood Frenzy, Water Breathing]
    facts: {type: Large beast, challenge: 2, hit-dice: 6d10+12, speed: swim 40 ft., senses: darkvision 30 ft., terrain: underwater}

  - name: Hyena
    genre: beast
    stats: {hp: 5, ac: 11, str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}
    skills: {perception: 3}
    attacks:
      - {name: Bite, bonus: 2, damage: 1d6, tags: piercing}
    specials: [Pack Tactics]
    facts: {type: Medium beast, challenge: 0, hit-dice: 1d8+1, speed: 50 ft., terrain: "desert, grassland"}

  - name: Jackal
    genre: beast
    stats: {hp: 3, ac: 12, str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
    skills: {perception: 3}
    attacks:
      - {name: Bite, bonus: 1, damage: 1d4-1, tags: piercing}
    specials: [Keen Hearing and Smell, Pack Tactics]
    facts: {type: Small beast, challenge: 0, hit-dice: 1d6, speed: 40 ft., terrain: "desert, grassland"}

  - name: Killer Whale
    genre: beast
    stats: {hp: 90, ac: 12, str: 19, dex: 10, con: 13, int: 3, wis: 12, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Bite, bonus: 6, damage: 5d6+4, tags: piercing}
    specials:
      - Echolocation
      - {name: Hold Breath, kind: reminder, notes: For 30 minutes.}
      - Keen Hearing
    facts: {type: Huge beast, challenge: 3, hit-dice: 12d12+12, speed: swim 60 ft., senses: blindsight 120 ft., armour: natural, terrain: underwater}

  - name: Lion
    genre: beast
    stats: {hp: 26, ac: 12, str: 17, dex: 15, con: 13, int: 3, wis: 12, cha: 8}
    skills: {perception: 3, stealth: 6}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d8+3, tags: piercing}
      - {name: Claw, bonus: 5, damage: 1d6+3, tags: slashing}
    specials:
      - Keen Smell
      - Pack Tactics
      - {name: Pounce, like: clawing-pounce, notes: "After 20 feet straight, its claw is Str 13 or prone. Then it may bite as a bonus action."}
      - {name: Running Leap, kind: reminder, notes: "25 feet, after a run of 10."}
    facts: {type: Large beast, challenge: 1, hit-dice: 4d10+4, speed: 50 ft., terrain: "desert, grassland"}

  - name: Lizard
    genre: beast
    stats: {hp: 2, ac: 10, str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
    attacks:
      - {name: Bite, bonus: 0, damage: 1, tags: piercing}
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4, speed: "20 ft., climb 20 ft.", senses: darkvision 30 ft.}

  - name: Mammoth
    genre: beast
    stats: {hp: 126, ac: 13, str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
    attacks:
      - {name: Gore, bonus: 10, damage: 4d8+7, tags: piercing, notes: Reach 10 feet.}
      - {name: Stomp, bonus: 10, damage: 4d10+7, tags: bludgeoning, when: target.prone}
    specials:
      - {name: Trampling Charge, like: trampling-charge, values: {dc: 18},
         notes: "After 20 feet straight, its gore is Str 18 or prone. Then it may trample as a bonus action."}
    facts: {type: Huge beast, challenge: 6, hit-dice: 11d12+55, speed: 40 ft., armour: natural, terrain: arctic}

  - name: Mastiff
    genre: beast
    stats: {hp: 5, ac: 12, str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Bite, bonus: 3, damage: 1d6+1, tags: piercing, save: {abilities: str, target: 11}, inflicts: {effect: prone}}
    specials: [Keen Hearing and Smell]
    facts: {type: Medium beast, challenge: 1/8, hit-dice: 1d8+1, speed: 40 ft., terrain: town}

  - name: Mule
    genre: beast
    stats: {hp: 11, ac: 10, str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    attacks:
      - {name: Hooves, bonus: 2, damage: 1d4+2, tags: bludgeoning}
    specials:
      - {name: Beast of Burden, kind: reminder, notes: It carries as much as a Large beast.}
      - Sure-Footed
    facts: {type: Medium beast, challenge: 1/8, hit-dice: 2d8+2, speed: 40 ft.}

  - name: Octopus
    genre: beast
    stats: {hp: 3, ac: 12, str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
    skills: {perception: 2, stealth: 4}
    attacks:
      - {name: Tentacles, bonus: 4, damage: 1, tags: bludgeoning, inflicts: {effect: grappled, escape: 10}, notes: One victim at a time.}
    specials:
      - {name: Hold Breath, kind: reminder, notes: "For 30 minutes, out of water."}
      - Underwater Camouflage
      - Water Breathing
      - {name: Ink Cloud, kind: reminder, uses: 1, per: short, notes: "Action, under water: nobody sees within 5 feet for a minute, and it may Dash as a bonus action."}
    facts: {type: Small beast, challenge: 0, hit-dice: 1d6, speed: "5 ft., swim 30 ft.", senses: darkvision 30 ft.}

  - name: Owl
    genre: beast
    stats: {hp: 1, ac: 11, str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}
    skills: {perception: 3, stealth: 3}
    attacks:
      - {name: Talons, bonus: 3, damage: 1, tags: slashing}
    specials: [Flyby, Keen Hearing and Sight]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: "5 ft., fly 60 ft.", senses: darkvision 120 ft.}

  - name: Panther
    genre: beast
    stats: {hp: 13, ac: 12, str: 14, dex: 15, con: 10, int: 3, wis: 14, cha: 7}
    skills: {perception: 4, stealth: 6}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Claw, bonus: 4, damage: 1d4+2, tags: slashing}
    specials:
      - Keen Smell
      - {name: Pounce, like: clawing-pounce, values: {dc: 12}, notes: "After 20 feet straight, its claw is Str 12 or prone. Then it may bite as a bonus action."}
    facts: {type: Medium beast, challenge: 1/4, hit-dice: 3d8, speed: "50 ft., climb 40 ft.", terrain: "forest, grassland"}

  - name: Plesiosaurus
    genre: beast
    stats: {hp: 68, ac: 13, str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}
    skills: {perception: 3, stealth: 4}
    attacks:
      - {name: Bite, bonus: 6, damage: 3d6+4, tags: piercing, notes: Reach 10 feet.}
    specials:
      - {name: Hold Breath, kind: reminder, notes: For 1 hour.}
    facts: {type: Large beast, challenge: 2, hit-dice: 8d10+24, speed: "20 ft., swim 40 ft.", armour: natural, terrain: "coast, underwater"}

  - name: Poisonous Snake
    genre: beast
    stats: {hp: 2, ac: 13, str: 2, dex: 16, con: 11, int: 1, wis: 10, cha: 3}
    attacks:
      - {name: Bite, bonus: 5, damage: 1, tags: piercing, save: {abilities: con, target: 10, half: true, damage: 2d4, tags: poison}}
    facts: {type: Tiny beast, challenge: 1/8, hit-dice: 1d4, speed: "30 ft., swim 30 ft.", senses: blindsight 10 ft., terrain: "desert, forest, grassland, swamp"}

  - name: Polar Bear
    genre: beast
    stats: {hp: 42, ac: 12, str: 20, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Bite, bonus: 7, damage: 1d8+5, tags: piercing}
      - {name: Claws, bonus: 7, damage: 2d6+5, tags: slashing}
    specials: [Keen Smell]
    facts: {type: Large beast, challenge: 2, hit-dice: 5d10+15, speed: "40 ft., swim 30 ft.", armour: natural, terrain: arctic}

  - name: Pony
    genre: beast
    stats: {hp: 11, ac: 10, str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
    attacks:
      - {name: Hooves, bonus: 4, damage: 2d4+2, tags: bludgeoning}
    facts: {type: Medium beast, challenge: 1/8, hit-dice: 2d8+2, speed: 40 ft.}

  - name: Quipper
    genre: beast
    stats: {hp: 1, ac: 13, str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    attacks:
      - {name: Bite, bonus: 5, damage: 1, tags: piercing}
    specials: [Blood Frenzy, Water Breathing]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: swim 40 ft., senses: darkvision 60 ft.}

  - name: Rat
    genre: beast
    stats: {hp: 1, ac: 10, str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
    attacks:
      - {name: Bite, bonus: 0, damage: 1, tags: piercing}
    specials: [Keen Smell]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: 20 ft., senses: darkvision 30 ft.}

  - name: Raven
    genre: beast
    stats: {hp: 1, ac: 12, str: 2, dex: 14, con: 8, int: 2, wis: 12, cha: 6}
    skills: {perception: 3}
    attacks:
      - {name: Beak, bonus: 4, damage: 1, tags: piercing}
    specials:
      - {name: Mimicry, kind: reminder, notes: It copies simple sounds. Insight 10 tells.}
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: "10 ft., fly 50 ft."}

  - name: Reef Shark
    genre: beast
    stats: {hp: 22, ac: 12, str: 14, dex: 13, con: 13, int: 1, wis: 10, cha: 4}
    skills: {perception: 2}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d8+2, tags: piercing}
    specials: [Pack Tactics, Water Breathing]
    facts: {type: Medium beast, challenge: 1/2, hit-dice: 4d8+4, speed: swim 40 ft., senses: blindsight 30 ft., armour: natural, terrain: underwater}

  - name: Rhinoceros
    genre: beast
    stats: {hp: 45, ac: 11, str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
    attacks:
      - {name: Gore, bonus: 7, damage: 2d8+5, tags: bludgeoning}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 2d8, dc: 15}, notes: "After 20 feet straight, its gore does 2d8 more: Str 15 or prone."}
    facts: {type: Large beast, challenge: 2, hit-dice: 6d10+12, speed: 40 ft., armour: natural, terrain: grassland}

  - name: Riding Horse
    genre: beast
    stats: {hp: 13, ac: 10, str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
    attacks:
      - {name: Hooves, bonus: 5, damage: 2d4+3, tags: bludgeoning}
    facts: {type: Large beast, challenge: 1/4, hit-dice: 2d10+2, speed: 60 ft.}

  - name: Saber-Toothed Tiger
    aliases: Sabre-Toothed Tiger
    genre: beast
    stats: {hp: 52, ac: 12, str: 18, dex: 14, con: 15, int: 3, wis: 12, cha: 8}
    skills: {perception: 3, stealth: 6}
    attacks:
      - {name: Bite, bonus: 6, damage: 1d10+5, tags: piercing}
      - {name: Claw, bonus: 6, damage: 2d6+5, tags: slashing}
    specials:
      - Keen Smell
      - {name: Pounce, like: clawing-pounce, values: {dc: 14}, notes: "After 20 feet straight, its claw is Str 14 or prone. Then it may bite as a bonus action."}
    facts: {type: Large beast, challenge: 2, hit-dice: 7d10+14, speed: 40 ft., terrain: "arctic, mountains"}

  - name: Scorpion
    genre: beast
    stats: {hp: 1, ac: 11, str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
    attacks:
      - {name: Sting, bonus: 2, damage: 1, tags: piercing, save: {abilities: con, target: 9, half: true, damage: 1d8, tags: poison}}
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: 10 ft., senses: blindsight 10 ft., armour: natural}

  - name: Sea Horse
    genre: beast
    stats: {hp: 1, ac: 11, str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
    specials: [Water Breathing]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: swim 20 ft.}

  - name: Spider
    genre: beast
    stats: {hp: 1, ac: 12, str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2}
    skills: {stealth: 4}
    attacks:
      - {name: Bite, bonus: 4, damage: 1, tags: piercing, save: {abilities: con, target: 9, damage: 1d4, tags: poison}}
    specials: [Spider Climb, Web Sense, Web Walker]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: "20 ft., climb 20 ft.", senses: darkvision 30 ft.}

  - name: Stirge
    genre: beast
    stats: {hp: 2, ac: 14, str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
    attacks:
      - name: Blood Drain
        bonus: 5
        damage: 1d4+3
        tags: piercing
        when: not yours.attached
        inflicts: {effect: attached, escape: 0}
        triggers: {at: turn-start, to: all, when: yours.attached, harm: 1d4+3}
        notes: Attached, it drinks 1d4+3 a turn and does not attack. It lets go once it has had 10, or an action pulls it off.
    facts: {type: Tiny beast, challenge: 1/8, hit-dice: 1d4, speed: "10 ft., fly 40 ft.", senses: darkvision 60 ft., armour: natural,
      terrain: "forest, swamp, underground"}

  - name: Swarm of Bats
    genre: beast
    stats: {hp: 22, ac: 12, str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
    attacks:
      - {name: Bites, bonus: 4, damage: 2d4, tags: piercing, like: thinned, values: {dice: 1d4}, notes: Only in its own space. 1d4 at half its hit points.}
    specials:
      - Echolocation
      - Keen Hearing
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
    facts: {type: Medium swarm of Tiny beasts, challenge: 1/4, hit-dice: 5d8, speed: fly 30 ft., senses: blindsight 60 ft.,
      resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", terrain: "hills, mountains, underground"}

  - name: Swarm of Beetles
    genre: beast
    stats: {hp: 22, ac: 12, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    attacks:
      - {name: Bites, bonus: 3, damage: 4d4, tags: piercing, like: thinned, values: {dice: 2d4}, notes: Only in its own space. 2d4 at half its hit points.}
    specials:
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
    facts: {type: Medium swarm of Tiny beasts, challenge: 1/2, hit-dice: 5d8, speed: "20 ft., burrow 5 ft., climb 20 ft.", senses: blindsight 10 ft.,
      resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", armour: natural,
      terrain: "desert, forest, swamp, underground"}

  - name: Swarm of Centipedes
    genre: beast
    stats: {hp: 22, ac: 12, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    attacks:
      - name: Bites
        bonus: 3
        damage: 4d4
        tags: piercing
        like: thinned
        values: {dice: 2d4}
        triggers: {at: falling, of: foe, when: weapon.bites and engaged, to: target, inflicts: {effect: numbed, minutes: 1h}}
        notes: Only in its own space. Whoever it fells is stable, but paralysed for an hour. 2d4 at half its hit points.
    specials:
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
    facts: {type: Medium swarm of Tiny beasts, challenge: 1/2, hit-dice: 5d8, speed: "20 ft., climb 20 ft.", senses: blindsight 10 ft.,
      resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", armour: natural,
      terrain: "desert, forest, swamp, underground"}

  - name: Swarm of Insects
    genre: beast
    stats: {hp: 22, ac: 12, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    attacks:
      - {name: Bites, bonus: 3, damage: 4d4, tags: piercing, like: thinned, values: {dice: 2d4}, notes: Only in its own space. 2d4 at half its hit points.}
    specials:
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
    facts: {type: Medium swarm of Tiny beasts, challenge: 1/2, hit-dice: 5d8, speed: "20 ft., climb 20 ft.", senses: blindsight 10 ft.,
      resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", armour: natural,
      terrain: "desert, forest, swamp, underground"}

  - name: Swarm of Poisonous Snakes
    genre: beast
    stats: {hp: 36, ac: 14, str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
    attacks:
      - {name: Bites, bonus: 6, damage: 2d6, tags: piercing, save: {abilities: con, target: 10, half: true, damage: 4d6, tags: poison}, like: thinned,
         values: {dice: 1d6}, notes: Only in its own space. 1d6 at half its hit points.}
    specials:
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
    facts: {type: Medium swarm of Tiny beasts, challenge: 2, hit-dice: 8d8, speed: "30 ft., swim 30 ft.", senses: blindsight 10 ft.,
      resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", terrain: "forest, swamp"}

  - name: Swarm of Quippers
    genre: beast
    stats: {hp: 28, ac: 13, str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    attacks:
      - {name: Bites, bonus: 5, damage: 4d6, tags: piercing, like: thinned, values: {dice: 2d6}, notes: Only in its own space. 2d6 at half its hit points.}
    specials:
      - Blood Frenzy
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
      - Water Breathing
    facts: {type: Medium swarm of Tiny beasts, challenge: 1, hit-dice: 8d8-8, speed: swim 40 ft., senses: darkvision 60 ft.,
      resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", terrain: underwater}

  - name: Swarm of Rats
    genre: beast
    stats: {hp: 24, ac: 10, str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
    attacks:
      - {name: Bites, bonus: 2, damage: 2d6, tags: piercing, like: thinned, values: {dice: 1d6}, notes: Only in its own space. 1d6 at half its hit points.}
    specials:
      - Keen Smell
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
    facts: {type: Medium swarm of Tiny beasts, challenge: 1/4, hit-dice: 7d8-7, speed: 30 ft., senses: darkvision 30 ft.,
      resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", terrain: "swamp, underground, town"}

  - name: Swarm of Ravens
    genre: beast
    stats: {hp: 24, ac: 12, str: 6, dex: 14, con: 8, int: 3, wis: 12, cha: 6}
    skills: {perception: 5}
    attacks:
      - {name: Beaks, bonus: 4, damage: 2d6, tags: piercing, like: thinned, values: {dice: 1d6}, notes: Only in its own space. 1d6 at half its hit points.}
    specials:
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
    facts: {type: Medium swarm of Tiny beasts, challenge: 1/4, hit-dice: 7d8-7, speed: "10 ft., fly 50 ft.", resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", terrain: "forest, hills, swamp"}

  - name: Swarm of Spiders
    genre: beast
    stats: {hp: 22, ac: 12, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    attacks:
      - {name: Bites, bonus: 3, damage: 4d4, tags: piercing, like: thinned, values: {dice: 2d4}, notes: Only in its own space. 2d4 at half its hit points.}
    specials:
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
      - Spider Climb
      - Web Sense
      - Web Walker
    facts: {type: Medium swarm of Tiny beasts, challenge: 1/2, hit-dice: 5d8, speed: "20 ft., climb 20 ft.", senses: blindsight 10 ft.,
      resistances: "bludgeoning, piercing, slashing", condition-immunities: "charmed, frightened, paralysed, petrified, prone, restrained, stunned",
      armour: natural, terrain: "desert, forest, swamp, underground"}

  - name: Swarm of Wasps
    genre: beast
    stats: {hp: 22, ac: 12, str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    attacks:
      - {name: Bites, bonus: 3, damage: 4d4, tags: piercing, like: thinned, values: {dice: 2d4}, notes: Only in its own space. 2d4 at half its hit points.}
    specials:
      - {name: Swarm, like: swarm, notes: "It shares a space, fits through tiny gaps, and cannot be healed."}
    facts: {type: Medium swarm of Tiny beasts, challenge: 1/2, hit-dice: 5d8, speed: "5 ft., fly 30 ft.", senses: blindsight 10 ft.,
      resistances: "bludgeoning, piercing, slashing",
      condition-immunities: "charmed, frightened, grappled, paralysed, petrified, prone, restrained, stunned", armour: natural, terrain: "forest, grassland"}

  - name: Tiger
    genre: beast
    stats: {hp: 37, ac: 12, str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8}
    skills: {perception: 3, stealth: 6}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d10+3, tags: piercing}
      - {name: Claw, bonus: 5, damage: 1d8+3, tags: slashing}
    specials:
      - Keen Smell
      - {name: Pounce, like: clawing-pounce, notes: "After 20 feet straight, its claw is Str 13 or prone. Then it may bite as a bonus action."}
    facts: {type: Large beast, challenge: 1, hit-dice: 5d10+10, speed: 40 ft., senses: darkvision 60 ft., terrain: "forest, grassland"}

  - name: Triceratops
    genre: beast
    stats: {hp: 95, ac: 13, str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
    attacks:
      - {name: Gore, bonus: 9, damage: 4d8+6, tags: piercing}
      - {name: Stomp, bonus: 9, damage: 3d10+6, tags: bludgeoning, when: target.prone}
    specials:
      - {name: Trampling Charge, like: trampling-charge, notes: "After 20 feet straight, its gore is Str 13 or prone. Then it may trample as a bonus action."}
    facts: {type: Huge beast, challenge: 5, hit-dice: 10d12+30, speed: 50 ft., armour: natural, terrain: grassland}

  - name: Tyrannosaurus Rex
    aliases: T-Rex
    genre: beast
    stats: {hp: 136, ac: 13, str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
    skills: {perception: 4}
    attacks:
      - {name: Multiattack, routine: [bite, tail], only: the two attacks have different targets}
      - {name: Bite, bonus: 10, damage: 4d12+7, tags: piercing, inflicts: {effect: grappled, when: target.size <= 3, also: restrained, escape: 17},
         notes: Reach 10 feet. One victim at a time.}
      - {name: Tail, bonus: 10, damage: 3d8+7, tags: bludgeoning, notes: Reach 10 feet.}
    facts: {type: Huge beast, challenge: 8, hit-dice: 13d12+52, speed: 50 ft., armour: natural, terrain: grassland}

  - name: Vulture
    genre: beast
    stats: {hp: 5, ac: 10, str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4}
    skills: {perception: 3}
    attacks:
      - {name: Beak, bonus: 2, damage: 1d4, tags: piercing}
    specials: [Keen Sight and Smell, Pack Tactics]
    facts: {type: Medium beast, challenge: 0, hit-dice: 1d8+1, speed: "10 ft., fly 50 ft."}

  - name: Warhorse
    genre: beast
    stats: {hp: 19, ac: 11, str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
    attacks:
      - {name: Hooves, bonus: 6, damage: 2d6+4, tags: bludgeoning}
    specials:
      - {name: Trampling Charge, like: [pounce, trample], values: {dc: 14}, notes: "After 20 feet straight: Str 14 or prone, and its hooves again as a bonus action."}
    facts: {type: Large beast, challenge: 1/2, hit-dice: 3d10+3, speed: 60 ft.}

  - name: Weasel
    genre: beast
    stats: {hp: 1, ac: 13, str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
    skills: {perception: 3, stealth: 5}
    attacks:
      - {name: Bite, bonus: 5, damage: 1, tags: piercing}
    specials: [Keen Hearing and Smell]
    facts: {type: Tiny beast, challenge: 0, hit-dice: 1d4-1, speed: 30 ft.}

  - name: Wolf
    genre: beast
    stats: {hp: 11, ac: 13, str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
    skills: {perception: 3, stealth: 4}
    attacks:
      - {name: Bite, bonus: 4, damage: 2d4+2, tags: piercing, save: {abilities: str, target: 11}, inflicts: {effect: prone}}
    specials: [Keen Hearing and Smell, Pack Tactics]
    facts: {type: Medium beast, challenge: 1/4, hit-dice: 2d8+2, speed: 40 ft., armour: natural, terrain: "forest, grassland, hills"}
