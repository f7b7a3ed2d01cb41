creatures:
  - name: Air Elemental
    genre: elemental
    stats: {hp: 90, ac: 15, str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 8, damage: 2d8+5, tags: bludgeoning}
      - name: Whirlwind
        recharge: 4
        damage: 3d8+2
        tags: bludgeoning
        area: true
        save: {abilities: str, target: 13, half: true}
        inflicts: {effect: prone}
        unread: "Whoever fails is flung 20 feet: 1d6 for each 10 if they hit something. Anyone they hit takes the same and falls, unless they make Dex 13."
        notes: All in its space.
    specials:
      - {name: Air Form, kind: reminder, notes: "It can share a foe's space, and pass an inch-wide gap."}
    facts: {type: "Large elemental, neutral", challenge: 5, hit-dice: 12d10+24, speed: "fly 90 ft., hover", senses: darkvision 60 ft., languages: Auran,
      resistances: "lightning, thunder; bludgeoning, piercing, slashing from nonmagical weapons", immunities: poison,
      condition-immunities: "exhaustion, grappled, paralysed, petrified, poisoned, prone, restrained, unconscious", terrain: "desert, mountains, planes"}

  - name: Azer
    genre: elemental
    stats: {hp: 39, ac: 17, str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10, con-save: 4}
    attacks:
      - {name: Warhammer, bonus: 5, damage: 1d8+3+1d6, two-handed: 1d10+3+1d6, tags: [bludgeoning, fire]}
    specials:
      - Heated Body
      - Heated Weapons
      - {name: Illumination, kind: reminder, notes: "Bright light for 10 feet, and dim for 10 more."}
    facts: {type: "Medium elemental, lawful neutral", challenge: 2, hit-dice: 6d8+12, speed: 30 ft., languages: Ignan, immunities: "fire, poison",
      condition-immunities: poisoned, armour: "natural, shield", terrain: "underground, planes"}

  - name: Djinni
    genre: elemental
    stats: {hp: 161, ac: 17, str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20, dex-save: 6, wis-save: 7, cha-save: 9}
    attacks:
      - {name: Multiattack, routine: [scimitar, scimitar, scimitar]}
      - {name: Scimitar, bonus: 9, damage: 2d6+5+1d6, tags: [slashing, lightning], notes: Thunder may replace the lightning.}
      - {name: Create Whirlwind, tags: magical, area: true, save: {abilities: str, target: 18}, inflicts: {effect: restrained, escape: 18, escape-by: str},
         notes: "10 feet across and 30 high, within 120 feet, while it concentrates and sees it. It catches whoever enters. An action moves it 60 feet with its catch. Escape is a Str check."}
    specials:
      - Elemental Demise
      - name: Innate Spellcasting
        kind: spellcasting
        bonus: 9
        level: 11
        ability: cha
        dc: 17
        at-will: [detect evil and good, detect magic, thunderwave]
        daily: {3: [create food and water, tongues, wind walk], 1: [conjure elemental, creation, gaseous form, invisibility, major image, plane shift]}
        unread: It conjures only air elementals, and can make wine.
    facts: {type: "Large elemental, chaotic good", challenge: 11, hit-dice: 14d10+84, speed: "30 ft., fly 90 ft.", senses: darkvision 120 ft., languages: Auran,
      immunities: "lightning, thunder", armour: natural, terrain: "coast, desert, planes"}

  - name: Dust Mephit
    genre: elemental
    stats: {hp: 17, ac: 12, str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10}
    skills: {perception: 2, stealth: 4}
    attacks:
      - {name: Claws, bonus: 4, damage: 1d4+2, tags: slashing}
      - {name: Blinding Breath, recharge: 6, area: true, save: {abilities: dex, target: 10}, inflicts: {effect: blinded, rounds: 10, repeat: end}, notes: A 15-foot cone.}
      - {name: Death Burst, timing: trigger, area: true, save: {abilities: con, target: 10}, inflicts: {effect: blinded, rounds: 10, repeat: end},
         like: death-burst, values: {feet: 5}, notes: All within 5 feet when it dies.}
    specials:
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 2, level: 1, ability: cha, dc: 10, daily: {1: sleep}}
    facts: {type: "Small elemental, neutral evil", challenge: 1/2, hit-dice: 5d6, speed: "30 ft., fly 30 ft.", senses: darkvision 60 ft.,
      languages: "Auran, Terran", immunities: poison, vulnerabilities: fire, condition-immunities: poisoned, terrain: "desert, planes"}

  - name: Earth Elemental
    genre: elemental
    stats: {hp: 126, ac: 17, str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 8, damage: 2d8+5, tags: bludgeoning, notes: Reach 10 feet.}
    specials: [Earth Glide, Siege Monster]
    facts: {type: "Large elemental, neutral", challenge: 5, hit-dice: 12d10+60, speed: "30 ft., burrow 30 ft.", senses: "darkvision 60 ft., tremorsense 60 ft.",
      languages: Terran, resistances: "bludgeoning, piercing, slashing from nonmagical weapons", immunities: poison, vulnerabilities: thunder,
      condition-immunities: "exhaustion, paralysed, petrified, poisoned, unconscious", armour: natural, terrain: "underground, planes"}

  - name: Efreeti
    genre: elemental
    stats: {hp: 200, ac: 17, str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 16, int-save: 7, wis-save: 6, cha-save: 7}
    attacks:
      - {name: Multiattack, routine: [scimitar, scimitar]}
      - {name: Multiattack (Hurl Flame), routine: [hurl-flame, hurl-flame]}
      - {name: Scimitar, bonus: 10, damage: 2d6+6+2d6, tags: [slashing, fire]}
      - {name: Hurl Flame, bonus: 7, damage: 5d6, tags: [fire, magical], range: 120}
    specials:
      - Elemental Demise
      - name: Innate Spellcasting
        kind: spellcasting
        bonus: 7
        level: 11
        ability: cha
        dc: 15
        at-will: detect magic
        daily: {3: [enlarge/reduce, tongues], 1: [conjure elemental, gaseous form, invisibility, major image, plane shift, wall of fire]}
        unread: It conjures only fire elementals.
    facts: {type: "Large elemental, lawful evil", challenge: 11, hit-dice: 16d10+112, speed: "40 ft., fly 60 ft.", senses: darkvision 120 ft., languages: Ignan,
      immunities: fire, armour: natural, terrain: "desert, planes"}

  - name: Fire Elemental
    genre: elemental
    stats: {hp: 102, ac: 13, str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
    attacks:
      - {name: Multiattack, routine: [touch, touch]}
      - {name: Touch, bonus: 6, damage: 2d6+3, tags: fire, inflicts: {effect: alight, damage: 1d10, tags: fire}}
      - {name: Pass Through, timing: trigger, sure: true, damage: 1d10, tags: fire, inflicts: {effect: alight, damage: 1d10, tags: fire},
         notes: "On each whose space it enters, once a turn."}
    specials:
      - {name: Fire Form, like: heated-body, notes: "1d10 fire to whoever hits it from close by. It can share a foe's space, and pass an inch-wide gap."}
      - {name: Illumination, kind: reminder, notes: "Bright light for 30 feet, and dim for 30 more."}
      - {name: Water Susceptibility, like: water-susceptibility, notes: "1 cold for each 5 feet waded, or each gallon thrown."}
    facts: {type: "Large elemental, neutral", challenge: 5, hit-dice: 12d10+36, speed: 50 ft., senses: darkvision 60 ft., languages: Ignan,
      resistances: "bludgeoning, piercing, slashing from nonmagical weapons", immunities: "fire, poison",
      condition-immunities: "exhaustion, grappled, paralysed, petrified, poisoned, prone, restrained, unconscious", terrain: "desert, planes"}

  - name: Gargoyle
    genre: elemental
    stats: {hp: 52, ac: 15, str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Bite, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Claws, bonus: 4, damage: 1d6+2, tags: slashing}
    specials: [False Appearance]
    facts: {type: "Medium elemental, chaotic evil", challenge: 2, hit-dice: 7d8+21, speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft., languages: Terran,
      resistances: "bludgeoning, piercing, slashing from nonmagical, non-adamantine weapons", immunities: poison,
      condition-immunities: "exhaustion, petrified, poisoned", armour: natural, terrain: "underground, town"}

  - name: Ice Mephit
    genre: elemental
    stats: {hp: 21, ac: 11, str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12}
    skills: {perception: 2, stealth: 3}
    attacks:
      - {name: Claws, bonus: 3, damage: 1d4+1+1d4, tags: [slashing, cold]}
      - {name: Frost Breath, recharge: 6, damage: 2d4, tags: cold, area: true, save: {abilities: dex, target: 10, half: true}, notes: A 15-foot cone.}
      - {name: Death Burst, timing: trigger, damage: 1d8, tags: slashing, area: true, save: {abilities: dex, target: 10, half: true},
         like: death-burst, values: {feet: 5}, notes: All within 5 feet when it dies.}
    specials:
      - False Appearance
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 3, level: 1, ability: cha, dc: 11, daily: {1: fog cloud}}
    facts: {type: "Small elemental, neutral evil", challenge: 1/2, hit-dice: 6d6, speed: "30 ft., fly 30 ft.", senses: darkvision 60 ft.,
      languages: "Aquan, Auran", immunities: "cold, poison", vulnerabilities: "bludgeoning, fire", condition-immunities: poisoned, terrain: "arctic, planes"}

  - name: Invisible Stalker
    genre: elemental
    stats: {hp: 104, ac: 14, str: 16, dex: 19, con: 14, int: 10, wis: 15, cha: 11}
    skills: {perception: 8, stealth: 10}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 6, damage: 2d6+3, tags: bludgeoning}
    specials:
      - Invisibility
      - {name: Faultless Tracker, kind: reminder, notes: "It always knows the way to its quarry, and to its summoner."}
    facts: {type: "Medium elemental, neutral", challenge: 6, hit-dice: 16d8+32, speed: "50 ft., fly 50 ft., hover", senses: darkvision 60 ft.,
      languages: "Auran, understands Common (unspoken)", resistances: "bludgeoning, piercing, slashing from nonmagical weapons", immunities: poison,
      condition-immunities: "exhaustion, grappled, paralysed, petrified, poisoned, prone, restrained, unconscious", terrain: "town, planes"}

  - name: Magma Mephit
    genre: elemental
    stats: {hp: 22, ac: 11, str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
    skills: {stealth: 3}
    attacks:
      - {name: Claws, bonus: 3, damage: 1d4+1+1d4, tags: [slashing, fire]}
      - {name: Fire Breath, recharge: 6, damage: 2d6, tags: fire, area: true, save: {abilities: dex, target: 11, half: true}, notes: A 15-foot cone.}
      - {name: Death Burst, timing: trigger, damage: 2d6, tags: fire, area: true, save: {abilities: dex, target: 11, half: true}, like: death-burst,
         values: {feet: 5}, notes: All within 5 feet when it dies.}
    specials:
      - False Appearance
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 2, level: 1, ability: cha, dc: 10, daily: {1: heat metal}}
    facts: {type: "Small elemental, neutral evil", challenge: 1/2, hit-dice: 5d6+5, speed: "30 ft., fly 30 ft.", senses: darkvision 60 ft.,
      languages: "Ignan, Terran", immunities: "fire, poison", vulnerabilities: cold, condition-immunities: poisoned, terrain: "underground, planes"}

  - name: Magmin
    genre: elemental
    stats: {hp: 9, ac: 14, str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
    attacks:
      - {name: Touch, bonus: 4, damage: 2d6, tags: fire, inflicts: {effect: smouldering}}
      - {name: Death Burst, timing: trigger, damage: 2d6, tags: fire, area: true, save: {abilities: dex, target: 11, half: true}, like: death-burst,
         values: {feet: 10}, notes: All within 10 feet when it dies.}
    specials:
      - {name: Ignited Illumination, kind: reminder, notes: "Bonus action: it lights up or goes dark. Bright light for 10 feet, and dim for 10 more."}
    facts: {type: "Small elemental, chaotic neutral", challenge: 1/2, hit-dice: 2d6+2, speed: 30 ft., senses: darkvision 60 ft., languages: Ignan,
      resistances: "bludgeoning, piercing, slashing from nonmagical weapons", immunities: fire, armour: natural, terrain: "underground, planes"}

  - name: Salamander
    genre: elemental
    stats: {hp: 90, ac: 15, str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
    attacks:
      - {name: Multiattack, routine: [spear, tail]}
      - {name: Spear, bonus: 7, damage: 2d6+4+1d6, two-handed: 2d8+4+1d6, tags: [piercing, fire], range: 20, melee: true, notes: Long range 60 feet.}
      - {name: Tail, bonus: 7, damage: 2d6+4+2d6, tags: [bludgeoning, fire], inflicts: {effect: grappled, also: restrained, escape: 14}, like: coiled,
         notes: "Reach 10 feet. While it holds someone it strikes only them, and cannot miss."}
    specials:
      - {name: Heated Body, values: {dice: 2d6}}
      - Heated Weapons
    facts: {type: "Large elemental, neutral evil", challenge: 5, hit-dice: 12d10+24, speed: 30 ft., senses: darkvision 60 ft., languages: Ignan,
      resistances: "bludgeoning, piercing, slashing from nonmagical weapons", immunities: fire, vulnerabilities: cold, armour: natural,
      terrain: "underground, planes"}

  - name: Steam Mephit
    genre: elemental
    stats: {hp: 21, ac: 10, str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
    attacks:
      - {name: Claws, bonus: 2, damage: 1d4+1d4, tags: [slashing, fire]}
      - {name: Steam Breath, recharge: 6, damage: 1d8, tags: fire, area: true, save: {abilities: dex, target: 10, half: true}, notes: A 15-foot cone.}
      - {name: Death Burst, timing: trigger, damage: 1d8, tags: fire, area: true, save: {abilities: dex, target: 10}, like: death-burst,
         values: {feet: 5}, notes: All within 5 feet when it dies.}
    specials:
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 3, level: 1, ability: cha, dc: 11, daily: {1: blur}}
    facts: {type: "Small elemental, neutral evil", challenge: 1/4, hit-dice: 6d6, speed: "30 ft., fly 30 ft.", senses: darkvision 60 ft.,
      languages: "Aquan, Ignan", immunities: "fire, poison", condition-immunities: poisoned, terrain: "underwater, planes"}

  - name: Water Elemental
    genre: elemental
    stats: {hp: 114, ac: 14, str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 7, damage: 2d8+4, tags: bludgeoning}
      - name: Whelm
        recharge: 4
        damage: 2d8+4
        tags: bludgeoning
        area: true
        save: {abilities: str, target: 15}
        inflicts: {effect: grappled, when: target.size <= 4, also: restrained, escape: 14}
        notes: All in its space; whoever saves is pushed out. It holds one Large victim or two smaller, with no air. An action and Str 14 pulls one out.
    specials:
      - name: Undertow
        triggers: {at: turn-start, to: all, when: yours.grappled, harm: 2d8+4, type: bludgeoning}
        notes: Those whom it holds take 2d8+4 on each of its turns.
      - {name: Water Form, kind: reminder, notes: "It can share a foe's space, and pass an inch-wide gap."}
      - Freeze
    facts: {type: "Large elemental, neutral", challenge: 5, hit-dice: 12d10+48, speed: "30 ft., swim 90 ft.", senses: darkvision 60 ft., languages: Aquan,
      resistances: "acid; bludgeoning, piercing, slashing from nonmagical weapons", immunities: poison,
      condition-immunities: "exhaustion, grappled, paralysed, petrified, poisoned, prone, restrained, unconscious", armour: natural,
      terrain: "coast, swamp, underwater, planes"}

  - name: Xorn
    genre: elemental
    stats: {hp: 73, ac: 19, str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
    skills: {perception: 6, stealth: 3}
    attacks:
      - {name: Multiattack, routine: [claw, claw, claw, bite]}
      - {name: Bite, bonus: 6, damage: 3d6+3, tags: piercing}
      - {name: Claw, bonus: 6, damage: 1d6+3, tags: slashing}
    specials:
      - Earth Glide
      - Stone Camouflage
      - {name: Treasure Sense, kind: reminder, notes: It smells exactly where coins and gems are within 60 feet.}
    facts: {type: "Medium elemental, neutral", challenge: 5, hit-dice: 7d8+42, speed: "20 ft., burrow 20 ft.", senses: "darkvision 60 ft., tremorsense 60 ft.",
      languages: Terran, resistances: "piercing and slashing from nonmagical, non-adamantine weapons", armour: natural, terrain: "underground, planes"}
