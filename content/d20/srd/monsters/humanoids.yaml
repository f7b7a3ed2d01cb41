creatures:
  - name: Acolyte
    genre: humanoid
    stats: {hp: 9, ac: 10, str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11}
    skills: {medicine: 4, religion: 2}
    attacks:
      - {name: Club, bonus: 2, damage: 1d4, tags: bludgeoning}
    specials:
      - {kind: spellcasting, bonus: 4, level: 1, ability: wis, dc: 12, slots: {1: 3}, spells: {0: [light, sacred flame, thaumaturgy], 1: [bless, cure wounds, sanctuary]}}
    facts: {type: Medium humanoid, challenge: 1/4, hit-dice: 2d8, speed: 30 ft., languages: any one language (usually Common), terrain: town}

  - name: Archmage
    genre: humanoid
    stats: {hp: 99, ac: 12, str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16, int-save: 9, wis-save: 6}
    skills: {arcana: 13, history: 13}
    attacks:
      - {name: Dagger, bonus: 6, damage: 1d4+2, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
    specials:
      - Magic Resistance
      - kind: spellcasting
        bonus: 9
        level: 18
        ability: int
        dc: 17
        slots: {1: 4, 2: 3, 3: 3, 4: 3, 5: 3, 6: 1, 7: 1, 8: 1, 9: 1}
        spells: {0: [fire bolt, light, mage hand, prestidigitation, shocking grasp], 1: [detect magic, identify, mage armor, magic missile], 2: [detect thoughts, mirror image, misty step], 3: [counterspell, fly, lightning bolt], 4: [banishment, fire shield, stoneskin], 5: [cone of cold, scrying, wall of force], 6: globe of invulnerability, 7: teleport, 8: mind blank, 9: time stop}
        at-will: [disguise self, invisibility]
        unread: Before a fight it casts mage armor, mind blank and stoneskin.
    facts: {type: Medium humanoid, challenge: 12, hit-dice: 18d8+18, speed: 30 ft., languages: any six languages,
      resistances: "damage from spells; bludgeoning, piercing, slashing from nonmagical weapons", armour: 15 with mage armor, terrain: town}

  - name: Assassin
    genre: humanoid
    stats: {hp: 78, ac: 15, str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10, dex-save: 6, int-save: 4}
    skills: {acrobatics: 6, deception: 3, perception: 3, stealth: 9}
    attacks:
      - {name: Multiattack, routine: [shortsword, shortsword]}
      - {name: Shortsword, bonus: 6, damage: 1d6+3, tags: piercing, save: {abilities: con, target: 15, half: true, damage: 7d6, tags: poison}}
      - {name: Light Crossbow, bonus: 6, damage: 1d8+3, tags: piercing, range: 80, save: {abilities: con, target: 15, half: true, damage: 7d6, tags: poison}}
    specials:
      - Assassinate
      - Evasion
      - {name: Sneak Attack, values: {dice: 4d6}}
    facts: {type: "Medium humanoid, any non-good alignment", challenge: 8, hit-dice: 12d8+24, speed: 30 ft., languages: Thieves' cant plus any two languages,
      resistances: poison, armour: studded leather, terrain: town}

  - name: Bandit
    genre: humanoid
    stats: {hp: 11, ac: 12, str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
    attacks:
      - {name: Scimitar, bonus: 3, damage: 1d6+1, tags: slashing}
      - {name: Light Crossbow, bonus: 3, damage: 1d8+1, tags: piercing, range: 80}
    facts: {type: "Medium humanoid, any non-lawful alignment", challenge: 1/8, hit-dice: 2d8+2, speed: 30 ft., languages: any one language (usually Common),
      armour: leather, terrain: "arctic, coast, desert, forest, grassland, hills, town"}

  - name: Bandit Captain
    genre: humanoid
    stats: {hp: 65, ac: 15, str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14, str-save: 4, dex-save: 5, wis-save: 2}
    skills: {athletics: 4, deception: 4}
    attacks:
      - {name: Multiattack, routine: [scimitar, scimitar, dagger]}
      - {name: Multiattack (Thrown), routine: [dagger, dagger], notes: Add far.}
      - {name: Scimitar, bonus: 5, damage: 1d6+3, tags: slashing}
      - {name: Dagger, bonus: 5, damage: 1d4+3, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
    specials: [Parry]
    facts: {type: "Medium humanoid, any non-lawful alignment", challenge: 2, hit-dice: 10d8+20, speed: 30 ft., languages: any two languages,
      armour: studded leather, terrain: "arctic, coast, desert, forest, grassland, hills, town"}

  - name: Berserker
    genre: humanoid
    stats: {hp: 67, ac: 13, str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
    attacks:
      - {name: Greataxe, bonus: 5, damage: 1d12+3, tags: slashing}
    specials: [Reckless]
    facts: {type: "Medium humanoid, any chaotic alignment", challenge: 2, hit-dice: 9d8+27, speed: 30 ft., languages: any one language (usually Common),
      armour: hide, terrain: "arctic, coast, desert, forest, hills, mountains"}

  - name: Bugbear
    genre: humanoid
    stats: {hp: 27, ac: 16, str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
    skills: {stealth: 6, survival: 2}
    attacks:
      - {name: Morningstar, bonus: 4, damage: 2d8+2, tags: piercing}
      - name: Javelin
        bonus: 4
        damage: 2d6+2
        tags: piercing
        range: 30
        melee: true
        triggers: {at: damage, when: ranged, instead: 1d6+2}
        notes: "1d6+2 when thrown: add far."
    specials:
      - {name: Brute, kind: reminder, notes: "Its melee attacks have an extra die, which they include."}
      - Surprise Attack
    facts: {type: "Medium humanoid (goblinoid), chaotic evil", challenge: 1, hit-dice: 5d8+5, speed: 30 ft., senses: darkvision 60 ft.,
      languages: "Common, Goblin", armour: "hide, shield", terrain: "forest, grassland, hills, underground"}

  - name: Commoner
    genre: humanoid
    stats: {hp: 4, ac: 10, str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    attacks:
      - {name: Club, bonus: 2, damage: 1d4, tags: bludgeoning}
    facts: {type: Medium humanoid, challenge: 0, hit-dice: 1d8, speed: 30 ft., languages: any one language (usually Common)}

  - name: Cult Fanatic
    genre: humanoid
    stats: {hp: 33, ac: 13, str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14}
    skills: {deception: 4, persuasion: 4, religion: 2}
    attacks:
      - {name: Multiattack, routine: [dagger, dagger]}
      - {name: Dagger, bonus: 4, damage: 1d4+2, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
    specials:
      - Dark Devotion
      - kind: spellcasting
        bonus: 3
        level: 4
        ability: wis
        dc: 11
        slots: {1: 4, 2: 3}
        spells: {0: [light, sacred flame, thaumaturgy], 1: [command, inflict wounds, shield of faith], 2: [hold person, spiritual weapon]}
    facts: {type: "Medium humanoid, any non-good alignment", challenge: 2, hit-dice: 6d8+6, speed: 30 ft., languages: any one language (usually Common),
      armour: leather, terrain: town}

  - name: Cultist
    genre: humanoid
    stats: {hp: 9, ac: 12, str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
    skills: {deception: 2, religion: 2}
    attacks:
      - {name: Scimitar, bonus: 3, damage: 1d6+1, tags: slashing}
    specials: [Dark Devotion]
    facts: {type: "Medium humanoid, any non-good alignment", challenge: 1/8, hit-dice: 2d8, speed: 30 ft., languages: any one language (usually Common),
      armour: leather, terrain: town}

  - name: Deep Gnome
    aliases: [Deep Gnome (Svirfneblin), Svirfneblin]
    genre: humanoid
    stats: {hp: 16, ac: 15, str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9}
    skills: {investigation: 3, perception: 2, stealth: 4}
    attacks:
      - {name: War Pick, bonus: 4, damage: 1d8+2, tags: piercing}
      - {name: Poisoned Dart, bonus: 4, damage: 1d4+2, tags: piercing, range: 30, save: {abilities: con, target: 12},
         inflicts: {effect: poisoned, rounds: 10, repeat: end}}
    specials:
      - Stone Camouflage
      - Gnome Cunning
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 3, level: 1, ability: int, dc: 11, at-will: nondetection,
         daily: {1: [blindness/deafness, blur, disguise self]}}
    facts: {type: "Small humanoid (gnome), neutral good", challenge: 1/2, hit-dice: 3d6+6, speed: 20 ft., senses: darkvision 120 ft.,
      languages: "Gnomish, Terran, Undercommon", armour: chain shirt, terrain: underground}

  - name: Drow
    genre: humanoid
    stats: {hp: 13, ac: 15, str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12}
    skills: {perception: 2, stealth: 4}
    attacks:
      - {name: Shortsword, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Hand Crossbow, bonus: 4, damage: 1d6+2, tags: piercing, range: 30, save: {abilities: con, target: 13},
         inflicts: {effect: poisoned, minutes: 1h}, unread: "Failing by 5 also leaves them unconscious, until hurt or shaken."}
    specials:
      - Fey Ancestry
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 3, level: 1, ability: cha, dc: 11, at-will: dancing lights, daily: {1: [darkness, faerie fire]}}
      - Sunlight Sensitivity
    facts: {type: "Medium humanoid (elf), neutral evil", challenge: 1/4, hit-dice: 3d8, speed: 30 ft., senses: darkvision 120 ft.,
      languages: "Elvish, Undercommon", armour: chain shirt, terrain: underground}

  - name: Druid
    genre: humanoid
    stats: {hp: 27, ac: 11, str: 10, dex: 12, con: 13, int: 12, wis: 15, cha: 11}
    skills: {medicine: 4, nature: 3, perception: 4}
    attacks:
      - {name: Quarterstaff, bonus: 2, damage: 1d6, two-handed: 1d8, tags: bludgeoning}
    specials:
      - kind: spellcasting
        bonus: 4
        level: 4
        ability: wis
        dc: 12
        slots: {1: 4, 2: 3}
        spells: {0: [druidcraft, produce flame, shillelagh], 1: [entangle, longstrider, speak with animals, thunderwave], 2: [animal messenger, barkskin]}
    facts: {type: Medium humanoid, challenge: 2, hit-dice: 5d8+5, speed: 30 ft., languages: Druidic plus any two languages, armour: 16 with barkskin,
      terrain: "arctic, coast, forest, grassland, hills, mountains, swamp"}

  - name: Duergar
    genre: humanoid
    stats: {hp: 26, ac: 16, str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9}
    attacks:
      - {name: War Pick, bonus: 4, damage: 1d8+2, tags: piercing, triggers: {at: damage, when: grown, instead: 2d8+2}}
      - {name: Javelin, bonus: 4, damage: 1d6+2, tags: piercing, range: 30, melee: true, triggers: {at: damage, when: grown, instead: 2d6+2}}
      - name: Enlarge
        uses: 1
        per: short
        sure: true
        triggers: {at: used, ends: invisible, effect: grown, rounds: 10}
        notes: "For a minute: Large, twice the weapon dice, and advantage on Str checks and saves."
      - {name: Invisibility, uses: 1, per: short, sure: true, like: vanishing, notes: "Up to an hour, until it attacks, casts, grows or loses concentration."}
    specials:
      - name: Duergar Resilience
        triggers: {at: save, when: against.poison or against.poisoned or spell or against.charmed or against.paralysed, gives: advantage}
        notes: Advantage on saves against poison, spells, illusions, charm and paralysis.
      - Sunlight Sensitivity
    facts: {type: "Medium humanoid (dwarf), lawful evil", challenge: 1, hit-dice: 4d8+8, speed: 25 ft., senses: darkvision 120 ft.,
      languages: "Dwarvish, Undercommon", resistances: poison, armour: "scale mail, shield", terrain: underground}

  - name: Gladiator
    genre: humanoid
    stats: {hp: 112, ac: 16, str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15, str-save: 7, dex-save: 5, con-save: 6}
    skills: {athletics: 10, intimidation: 5}
    attacks:
      - {name: Multiattack, routine: [spear, spear, spear]}
      - {name: Multiattack (Shield Bash), routine: [shield-bash, shield-bash, shield-bash]}
      - {name: Multiattack (Thrown), routine: [spear, spear], notes: Add far.}
      - {name: Spear, bonus: 7, damage: 2d6+4, two-handed: 2d8+4, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
      - {name: Shield Bash, bonus: 7, damage: 2d4+4, tags: bludgeoning, save: {abilities: str, target: 15, when: target.size <= 3}, inflicts: {effect: prone}}
    specials:
      - Brave
      - {name: Brute, kind: reminder, notes: "Its melee attacks have an extra die, which they include."}
      - {name: Parry, values: {bonus: 3}}
    facts: {type: Medium humanoid, challenge: 5, hit-dice: 15d8+45, speed: 30 ft., languages: any one language (usually Common), armour: "studded leather, shield",
      terrain: town}

  - name: Gnoll
    genre: humanoid
    stats: {hp: 22, ac: 15, str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d4+2, tags: piercing}
      - {name: Spear, bonus: 4, damage: 1d6+2, two-handed: 1d8+2, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
      - {name: Longbow, bonus: 3, damage: 1d8+1, tags: piercing, range: 150}
    specials: [Rampage]
    facts: {type: "Medium humanoid (gnoll), chaotic evil", challenge: 1/2, hit-dice: 5d8, speed: 30 ft., senses: darkvision 60 ft., languages: Gnoll,
      armour: "hide, shield", terrain: "desert, grassland"}

  - name: Goblin
    genre: humanoid
    stats: {hp: 7, ac: 15, str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
    skills: {stealth: 6}
    attacks:
      - {name: Scimitar, bonus: 4, damage: 1d6+2, tags: slashing}
      - {name: Shortbow, bonus: 4, damage: 1d6+2, tags: piercing, range: 80}
    specials: [Nimble Escape]
    facts: {type: "Small humanoid (goblinoid), neutral evil", challenge: 1/4, hit-dice: 2d6, speed: 30 ft., senses: darkvision 60 ft., languages: "Common, Goblin",
      armour: "leather, shield", terrain: "forest, grassland, hills, underground"}

  - name: Grimlock
    genre: humanoid
    stats: {hp: 11, ac: 11, str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
    skills: {athletics: 5, perception: 3, stealth: 3}
    attacks:
      - {name: Spiked Bone Club, bonus: 5, damage: 1d4+3+1d4, tags: [bludgeoning, piercing]}
    specials:
      - {name: Blind Senses, kind: reminder, notes: "With neither hearing nor smell, it has no blindsight."}
      - Keen Hearing and Smell
      - Stone Camouflage
    facts: {type: "Medium humanoid (grimlock), neutral evil", challenge: 1/4, hit-dice: 2d8+2, speed: 30 ft.,
      senses: blindsight 30 ft. or 10 ft. while deafened (blind beyond), languages: Undercommon, condition-immunities: blinded, terrain: underground}

  - name: Guard
    genre: humanoid
    stats: {hp: 11, ac: 16, str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
    skills: {perception: 2}
    attacks:
      - {name: Spear, bonus: 3, damage: 1d6+1, two-handed: 1d8+1, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
    facts: {type: Medium humanoid, challenge: 1/8, hit-dice: 2d8+2, speed: 30 ft., languages: any one language (usually Common), armour: "chain shirt, shield",
      terrain: town}

  - name: Half-Red Dragon Veteran
    genre: humanoid
    stats: {hp: 65, ac: 18, str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    skills: {perception: 2}
    attacks:
      - {name: Multiattack, routine: [longsword, longsword, shortsword]}
      - {name: Multiattack (Longsword), routine: [longsword, longsword], notes: With no shortsword drawn.}
      - {name: Longsword, bonus: 5, damage: 1d8+3, two-handed: 1d10+3, tags: slashing}
      - {name: Shortsword, bonus: 5, damage: 1d6+3, tags: piercing}
      - {name: Heavy Crossbow, bonus: 3, damage: 1d10+1, tags: piercing, range: 100}
      - {name: Fire Breath, recharge: 5, damage: 7d6, tags: fire, area: true, save: {abilities: dex, target: 15, half: true}, notes: A 15-foot cone.}
    facts: {type: Medium humanoid (human), challenge: 5, hit-dice: 10d8+20, speed: 30 ft., senses: "blindsight 10 ft., darkvision 60 ft.",
      languages: "Common, Draconic", resistances: fire, armour: plate, terrain: "hills, mountains, town"}

  - name: Hobgoblin
    genre: humanoid
    stats: {hp: 11, ac: 18, str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
    attacks:
      - {name: Longsword, bonus: 3, damage: 1d8+1, two-handed: 1d10+1, tags: slashing}
      - {name: Longbow, bonus: 3, damage: 1d8+1, tags: piercing, range: 150}
    specials: [Martial Advantage]
    facts: {type: "Medium humanoid (goblinoid), lawful evil", challenge: 1/2, hit-dice: 2d8+2, speed: 30 ft., senses: darkvision 60 ft.,
      languages: "Common, Goblin", armour: "chain mail, shield", terrain: "forest, grassland, hills, underground"}

  - name: Knight
    genre: humanoid
    stats: {hp: 52, ac: 18, str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15, con-save: 4, wis-save: 2}
    attacks:
      - {name: Multiattack, routine: [greatsword, greatsword]}
      - {name: Greatsword, bonus: 5, damage: 2d6+3, tags: slashing}
      - {name: Heavy Crossbow, bonus: 2, damage: 1d10, tags: piercing, range: 100}
      - name: Leadership
        uses: 1
        per: short
        sure: true
        triggers: {at: used, effect: leading, rounds: 10}
        notes: For a minute, allies within 30 feet add a d4 to attacks and saves.
    specials: [Brave, Parry]
    facts: {type: Medium humanoid, challenge: 3, hit-dice: 8d8+16, speed: 30 ft., languages: any one language (usually Common), armour: plate, terrain: town}

  - name: Kobold
    genre: humanoid
    stats: {hp: 5, ac: 12, str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    attacks:
      - {name: Dagger, bonus: 4, damage: 1d4+2, tags: piercing}
      - {name: Sling, bonus: 4, damage: 1d4+2, tags: bludgeoning, range: 30}
    specials: [Sunlight Sensitivity, Pack Tactics]
    facts: {type: "Small humanoid (kobold), lawful evil", challenge: 1/8, hit-dice: 2d6-2, speed: 30 ft., senses: darkvision 60 ft., languages: "Common, Draconic",
      terrain: "desert, forest, hills, mountains, swamp, underground"}

  - name: Lizardfolk
    genre: humanoid
    stats: {hp: 22, ac: 15, str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7}
    skills: {perception: 3, stealth: 4, survival: 5}
    attacks:
      - {name: Multiattack, routine: [bite, heavy-club], notes: Any two different weapons.}
      - {name: Bite, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Heavy Club, bonus: 4, damage: 1d6+2, tags: bludgeoning}
      - {name: Javelin, bonus: 4, damage: 1d6+2, tags: piercing, range: 30, melee: true}
      - {name: Spiked Shield, bonus: 4, damage: 1d6+2, tags: piercing}
    specials:
      - {name: Hold Breath, kind: reminder, notes: For 15 minutes.}
    facts: {type: "Medium humanoid (lizardfolk), neutral", challenge: 1/2, hit-dice: 4d8+4, speed: "30 ft., swim 30 ft.", languages: Draconic,
      armour: "natural, shield", terrain: swamp}

  - name: Mage
    genre: humanoid
    stats: {hp: 40, ac: 12, str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11, int-save: 6, wis-save: 4}
    skills: {arcana: 6, history: 6}
    attacks:
      - {name: Dagger, bonus: 5, damage: 1d4+2, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
    specials:
      - kind: spellcasting
        bonus: 6
        level: 9
        ability: int
        dc: 14
        slots: {1: 4, 2: 3, 3: 3, 4: 3, 5: 1}
        spells: {0: [fire bolt, light, mage hand, prestidigitation], 1: [detect magic, mage armor, magic missile, shield], 2: [misty step, suggestion], 3: [counterspell, fireball, fly], 4: [greater invisibility, ice storm], 5: cone of cold}
    facts: {type: Medium humanoid, challenge: 6, hit-dice: 9d8, speed: 30 ft., languages: any four languages, armour: 15 with mage armor, terrain: town}

  - name: Merfolk
    genre: humanoid
    stats: {hp: 11, ac: 11, str: 10, dex: 13, con: 12, int: 11, wis: 11, cha: 12}
    skills: {perception: 2}
    attacks:
      - {name: Spear, bonus: 2, damage: 1d6, two-handed: 1d8, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
    specials: [Amphibious]
    facts: {type: "Medium humanoid (merfolk), neutral", challenge: 1/8, hit-dice: 2d8+2, speed: "10 ft., swim 40 ft.", languages: "Aquan, Common",
      terrain: "coast, underwater"}

  - name: Noble
    genre: humanoid
    stats: {hp: 9, ac: 15, str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
    skills: {deception: 5, insight: 4, persuasion: 5}
    attacks:
      - {name: Rapier, bonus: 3, damage: 1d8+1, tags: piercing}
    specials: [Parry]
    facts: {type: Medium humanoid, challenge: 1/8, hit-dice: 2d8, speed: 30 ft., languages: any two languages, armour: breastplate, terrain: town}

  - name: Orc
    genre: humanoid
    stats: {hp: 15, ac: 13, str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
    skills: {intimidation: 2}
    attacks:
      - {name: Greataxe, bonus: 5, damage: 1d12+3, tags: slashing}
      - {name: Javelin, bonus: 5, damage: 1d6+3, tags: piercing, range: 30, melee: true}
    specials: [Aggressive]
    facts: {type: "Medium humanoid (orc), chaotic evil", challenge: 1/2, hit-dice: 2d8+6, speed: 30 ft., senses: darkvision 60 ft., languages: "Common, Orc",
      armour: hide, terrain: "arctic, forest, grassland, hills, mountains, swamp, underground"}

  - name: Priest
    genre: humanoid
    stats: {hp: 27, ac: 13, str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
    skills: {medicine: 7, persuasion: 3, religion: 4}
    attacks:
      - {name: Mace, bonus: 2, damage: 1d6, tags: bludgeoning}
    specials:
      - {name: Divine Eminence, like: divine-eminence, notes: "A bonus action and a slot add 3d6 radiant to a melee hit, and 1d6 for each level above 1."}
      - kind: spellcasting
        bonus: 5
        level: 5
        ability: wis
        dc: 13
        slots: {1: 4, 2: 3, 3: 2}
        spells: {0: [light, sacred flame, thaumaturgy], 1: [cure wounds, guiding bolt, sanctuary], 2: [lesser restoration, spiritual weapon], 3: [dispel magic, spirit guardians]}
    facts: {type: Medium humanoid, challenge: 2, hit-dice: 5d8+5, speed: 25 ft., languages: any two languages, armour: chain shirt, terrain: town}

  - name: Sahuagin
    genre: humanoid
    stats: {hp: 22, ac: 12, str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
    skills: {perception: 5}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Multiattack (Spear), routine: [bite, spear]}
      - {name: Bite, bonus: 3, damage: 1d4+1, tags: piercing}
      - {name: Claws, bonus: 3, damage: 1d4+1, tags: slashing}
      - {name: Spear, bonus: 3, damage: 1d6+1, two-handed: 1d8+1, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
    specials:
      - Blood Frenzy
      - {name: Limited Amphibiousness, kind: reminder, notes: It can breathe air for 4 hours at a time.}
      - {name: Shark Telepathy, kind: reminder, notes: Sharks within 120 feet obey it.}
    facts: {type: "Medium humanoid (sahuagin), lawful evil", challenge: 1/2, hit-dice: 4d8+4, speed: "30 ft., swim 40 ft.", senses: darkvision 120 ft.,
      languages: Sahuagin, armour: natural, terrain: "coast, underwater"}

  - name: Scout
    genre: humanoid
    stats: {hp: 16, ac: 13, str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
    skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
    attacks:
      - {name: Multiattack, routine: [shortsword, shortsword]}
      - {name: Multiattack (Longbow), routine: [longbow, longbow]}
      - {name: Shortsword, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Longbow, bonus: 4, damage: 1d8+2, tags: piercing, range: 150}
    specials: [Keen Hearing and Sight]
    facts: {type: Medium humanoid, challenge: 1/2, hit-dice: 3d8+3, speed: 30 ft., languages: any one language (usually Common), armour: leather,
      terrain: "arctic, coast, forest, grassland, hills, mountains, swamp"}

  - name: Spy
    genre: humanoid
    stats: {hp: 27, ac: 12, str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16}
    skills: {deception: 5, insight: 4, investigation: 5, perception: 6, persuasion: 5, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [shortsword, shortsword]}
      - {name: Shortsword, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Hand Crossbow, bonus: 4, damage: 1d6+2, tags: piercing, range: 30}
    specials: [Cunning Action, Sneak Attack]
    facts: {type: Medium humanoid, challenge: 1, hit-dice: 6d8, speed: 30 ft., languages: any two languages, terrain: town}

  - name: Thug
    genre: humanoid
    stats: {hp: 32, ac: 11, str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11}
    skills: {intimidation: 2}
    attacks:
      - {name: Multiattack, routine: [mace, mace]}
      - {name: Mace, bonus: 4, damage: 1d6+2, tags: bludgeoning}
      - {name: Heavy Crossbow, bonus: 2, damage: 1d10, tags: piercing, range: 100}
    specials: [Pack Tactics]
    facts: {type: "Medium humanoid, any non-good alignment", challenge: 1/2, hit-dice: 5d8+10, speed: 30 ft., languages: any one language (usually Common),
      armour: leather, terrain: town}

  - name: Tribal Warrior
    genre: humanoid
    stats: {hp: 11, ac: 12, str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
    attacks:
      - {name: Spear, bonus: 3, damage: 1d6+1, two-handed: 1d8+1, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
    specials: [Pack Tactics]
    facts: {type: Medium humanoid, challenge: 1/8, hit-dice: 2d8+2, speed: 30 ft., languages: any one language, armour: hide,
      terrain: "arctic, coast, desert, forest, hills, mountains"}

  - name: Veteran
    genre: humanoid
    stats: {hp: 58, ac: 17, str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    skills: {athletics: 5, perception: 2}
    attacks:
      - {name: Multiattack, routine: [longsword, longsword, shortsword]}
      - {name: Multiattack (Longsword), routine: [longsword, longsword], notes: With no shortsword drawn.}
      - {name: Longsword, bonus: 5, damage: 1d8+3, two-handed: 1d10+3, tags: slashing}
      - {name: Shortsword, bonus: 5, damage: 1d6+3, tags: piercing}
      - {name: Heavy Crossbow, bonus: 3, damage: 1d10+1, tags: piercing, range: 100}
    facts: {type: Medium humanoid, challenge: 3, hit-dice: 9d8+18, speed: 30 ft., languages: any one language (usually Common), armour: splint,
      terrain: "coast, grassland, hills, town"}

  - name: Werebear
    aliases: "Werebear, Hybrid Form"
    genre: humanoid
    stats: {hp: 135, ac: 11, str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
    skills: {perception: 7}
    attacks:
      - {name: Multiattack, routine: [claw, claw]}
      - {name: Multiattack (Greataxe), routine: [greataxe, greataxe]}
      - {name: Bite, bonus: 7, damage: 2d10+4, tags: piercing, save: {abilities: con, target: 14, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: Claw, bonus: 7, damage: 2d8+4, tags: slashing}
      - {name: Greataxe, bonus: 7, damage: 1d12+4, tags: slashing}
      - {name: To Bear Form, sure: true, triggers: {at: used, do: 'set {who} like="Werebear (Bear Form)" hp={hp}'}}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Werebear (Human Form)" hp={hp}'}}
    specials: [Keen Smell]
    facts: {type: "Medium humanoid (human, shapechanger), neutral good", challenge: 5, hit-dice: 18d8+54, speed: "40 ft., climb 30 ft.", languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural, terrain: "arctic, forest, hills"}

  - name: Werebear (Bear Form)
    genre: humanoid
    stats: {hp: 135, ac: 11, str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
    skills: {perception: 7}
    attacks:
      - {name: Multiattack, routine: [claw, claw]}
      - {name: Bite, bonus: 7, damage: 2d10+4, tags: piercing, save: {abilities: con, target: 14, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: Claw, bonus: 7, damage: 2d8+4, tags: slashing}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Werebear (Human Form)" hp={hp}'}}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Werebear" hp={hp}'}}
    specials: [Keen Smell]
    facts: {type: "Medium humanoid (human, shapechanger), neutral good", challenge: 5, hit-dice: 18d8+54, speed: "40 ft., climb 30 ft.",
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural}

  - name: Werebear (Human Form)
    genre: humanoid
    stats: {hp: 135, ac: 10, str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
    skills: {perception: 7}
    attacks:
      - {name: Multiattack, routine: [greataxe, greataxe]}
      - {name: Greataxe, bonus: 7, damage: 1d12+4, tags: slashing}
      - {name: To Bear Form, sure: true, triggers: {at: used, do: 'set {who} like="Werebear (Bear Form)" hp={hp}'}}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Werebear" hp={hp}'}}
    specials: [Keen Smell]
    facts: {type: "Medium humanoid (human, shapechanger), neutral good", challenge: 5, hit-dice: 18d8+54, speed: 30 ft., languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons"}

  - name: Wereboar
    aliases: "Wereboar, Hybrid Form"
    genre: humanoid
    stats: {hp: 78, ac: 11, str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
    skills: {perception: 2}
    attacks:
      - {name: Multiattack, routine: [maul, maul]}
      - {name: Multiattack (Tusks), routine: [maul, tusks]}
      - {name: Maul, bonus: 5, damage: 2d6+3, tags: bludgeoning}
      - {name: Tusks, bonus: 5, damage: 2d6+3, tags: slashing, save: {abilities: con, target: 12, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: To Boar Form, sure: true, triggers: {at: used, do: 'set {who} like="Wereboar (Boar Form)" hp={hp}'}}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Wereboar (Human Form)" hp={hp}'}}
    specials:
      - {name: Charge, like: head-on-charge, notes: "After 15 feet straight, its tusks do 2d6 more: Str 13 or prone."}
      - {name: Relentless, values: {most: 14}}
    facts: {type: "Medium humanoid (human, shapechanger), neutral evil", challenge: 4, hit-dice: 12d8+24, speed: 30 ft., languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural, terrain: "forest, grassland"}

  - name: Wereboar (Boar Form)
    genre: humanoid
    stats: {hp: 78, ac: 11, str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
    skills: {perception: 2}
    attacks:
      - {name: Tusks, bonus: 5, damage: 2d6+3, tags: slashing, save: {abilities: con, target: 12, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Wereboar (Human Form)" hp={hp}'}}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Wereboar" hp={hp}'}}
    specials:
      - {name: Charge, like: head-on-charge, notes: "After 15 feet straight, its tusks do 2d6 more: Str 13 or prone."}
      - {name: Relentless, values: {most: 14}}
    facts: {type: "Medium humanoid (human, shapechanger), neutral evil", challenge: 4, hit-dice: 12d8+24, speed: 40 ft.,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural}

  - name: Wereboar (Human Form)
    genre: humanoid
    stats: {hp: 78, ac: 10, str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
    skills: {perception: 2}
    attacks:
      - {name: Multiattack, routine: [maul, maul]}
      - {name: Maul, bonus: 5, damage: 2d6+3, tags: bludgeoning}
      - {name: To Boar Form, sure: true, triggers: {at: used, do: 'set {who} like="Wereboar (Boar Form)" hp={hp}'}}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Wereboar" hp={hp}'}}
    specials:
      - {name: Relentless, values: {most: 14}}
    facts: {type: "Medium humanoid (human, shapechanger), neutral evil", challenge: 4, hit-dice: 12d8+24, speed: 30 ft.,
      languages: Common (can't speak in boar form), immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons"}

  - name: Wererat
    aliases: "Wererat, Hybrid Form"
    genre: humanoid
    stats: {hp: 33, ac: 12, str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
    skills: {perception: 2, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [shortsword, shortsword]}
      - {name: Multiattack (Hand Crossbow), routine: [hand-crossbow, hand-crossbow]}
      - {name: Multiattack (Bite), routine: [shortsword, bite]}
      - {name: Multiattack (Hand Crossbow and Bite), routine: [hand-crossbow, bite]}
      - {name: Bite, bonus: 4, damage: 1d4+2, tags: piercing, save: {abilities: con, target: 11, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: Shortsword, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Hand Crossbow, bonus: 4, damage: 1d6+2, tags: piercing, range: 30}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Wererat (Human Form)" hp={hp}'}}
      - {name: To Rat Form, sure: true, triggers: {at: used, do: 'set {who} like="Wererat (Rat Form)" hp={hp}'}}
    specials: [Keen Smell]
    facts: {type: "Medium humanoid (human, shapechanger), lawful evil", challenge: 2, hit-dice: 6d8+6, speed: 30 ft., languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural, terrain: "underground, town"}

  - name: Wererat (Human Form)
    genre: humanoid
    stats: {hp: 33, ac: 12, str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
    skills: {perception: 2, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [shortsword, shortsword]}
      - {name: Multiattack (Hand Crossbow), routine: [hand-crossbow, hand-crossbow]}
      - {name: Shortsword, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Hand Crossbow, bonus: 4, damage: 1d6+2, tags: piercing, range: 30}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Wererat" hp={hp}'}}
      - {name: To Rat Form, sure: true, triggers: {at: used, do: 'set {who} like="Wererat (Rat Form)" hp={hp}'}}
    specials: [Keen Smell]
    facts: {type: "Medium humanoid (human, shapechanger), lawful evil", challenge: 2, hit-dice: 6d8+6, speed: 30 ft., languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons"}

  - name: Wererat (Rat Form)
    genre: humanoid
    stats: {hp: 33, ac: 12, str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
    skills: {perception: 2, stealth: 4}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d4+2, tags: piercing, save: {abilities: con, target: 11, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Wererat (Human Form)" hp={hp}'}}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Wererat" hp={hp}'}}
    specials: [Keen Smell]
    facts: {type: "Medium humanoid (human, shapechanger), lawful evil", challenge: 2, hit-dice: 6d8+6, speed: 30 ft., senses: darkvision 60 ft.,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural}

  - name: Weretiger
    aliases: "Weretiger, Hybrid Form"
    genre: humanoid
    stats: {hp: 120, ac: 12, str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
    skills: {perception: 5, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [scimitar, scimitar]}
      - {name: Multiattack (Longbow), routine: [longbow, longbow]}
      - {name: Multiattack (Claw), routine: [claw, claw]}
      - {name: Bite, bonus: 5, damage: 1d10+3, tags: piercing, save: {abilities: con, target: 13, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: Claw, bonus: 5, damage: 1d8+3, tags: slashing}
      - {name: Scimitar, bonus: 5, damage: 1d6+3, tags: slashing}
      - {name: Longbow, bonus: 4, damage: 1d8+2, tags: piercing, range: 150}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Weretiger (Human Form)" hp={hp}'}}
      - {name: To Tiger Form, sure: true, triggers: {at: used, do: 'set {who} like="Weretiger (Tiger Form)" hp={hp}'}}
    specials:
      - Keen Hearing and Smell
      - {name: Pounce, like: clawing-pounce, values: {dc: 14}, notes: "After 15 feet straight, its claw is Str 14 or prone. Then it may bite as a bonus action."}
    facts: {type: "Medium humanoid (human, shapechanger), neutral", challenge: 4, hit-dice: 16d8+48, speed: 30 ft., senses: darkvision 60 ft., languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", terrain: "forest, grassland"}

  - name: Weretiger (Human Form)
    genre: humanoid
    stats: {hp: 120, ac: 12, str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
    skills: {perception: 5, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [scimitar, scimitar]}
      - {name: Multiattack (Longbow), routine: [longbow, longbow]}
      - {name: Scimitar, bonus: 5, damage: 1d6+3, tags: slashing}
      - {name: Longbow, bonus: 4, damage: 1d8+2, tags: piercing, range: 150}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Weretiger" hp={hp}'}}
      - {name: To Tiger Form, sure: true, triggers: {at: used, do: 'set {who} like="Weretiger (Tiger Form)" hp={hp}'}}
    specials: [Keen Hearing and Smell]
    facts: {type: "Medium humanoid (human, shapechanger), neutral", challenge: 4, hit-dice: 16d8+48, speed: 30 ft., senses: darkvision 60 ft., languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons"}

  - name: Weretiger (Tiger Form)
    genre: humanoid
    stats: {hp: 120, ac: 12, str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
    skills: {perception: 5, stealth: 4}
    attacks:
      - {name: Bite, bonus: 5, damage: 1d10+3, tags: piercing, save: {abilities: con, target: 13, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: Claw, bonus: 5, damage: 1d8+3, tags: slashing}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Weretiger (Human Form)" hp={hp}'}}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Weretiger" hp={hp}'}}
    specials:
      - Keen Hearing and Smell
      - {name: Pounce, like: clawing-pounce, values: {dc: 14}, notes: "After 15 feet straight, its claw is Str 14 or prone. Then it may bite as a bonus action."}
    facts: {type: "Medium humanoid (human, shapechanger), neutral", challenge: 4, hit-dice: 16d8+48, speed: 40 ft., senses: darkvision 60 ft.,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural}

  - name: Werewolf
    aliases: "Werewolf, Hybrid Form"
    genre: humanoid
    stats: {hp: 58, ac: 12, str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    skills: {perception: 4}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Bite, bonus: 4, damage: 1d8+2, tags: piercing, save: {abilities: con, target: 12, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: Claws, bonus: 4, damage: 2d4+2, tags: slashing}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Werewolf (Human Form)" hp={hp}'}}
      - {name: To Wolf Form, sure: true, triggers: {at: used, do: 'set {who} like="Werewolf (Wolf Form)" hp={hp}'}}
    specials: [Keen Hearing and Smell]
    facts: {type: "Medium humanoid (human, shapechanger), chaotic evil", challenge: 3, hit-dice: 9d8+18, speed: 30 ft., languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural, terrain: "forest, hills"}

  - name: Werewolf (Human Form)
    genre: humanoid
    stats: {hp: 58, ac: 11, str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    skills: {perception: 4}
    attacks:
      - {name: Multiattack, routine: [spear, spear]}
      - {name: Spear, bonus: 4, damage: 1d6+2, two-handed: 1d8+2, tags: piercing, range: 20, melee: true, notes: Long range 60 feet.}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Werewolf" hp={hp}'}}
      - {name: To Wolf Form, sure: true, triggers: {at: used, do: 'set {who} like="Werewolf (Wolf Form)" hp={hp}'}}
    specials: [Keen Hearing and Smell]
    facts: {type: "Medium humanoid (human, shapechanger), chaotic evil", challenge: 3, hit-dice: 9d8+18, speed: 30 ft., languages: Common,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons"}

  - name: Werewolf (Wolf Form)
    genre: humanoid
    stats: {hp: 58, ac: 12, str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    skills: {perception: 4}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d8+2, tags: piercing, save: {abilities: con, target: 12, when: target.humanoid}, inflicts: {effect: lycanthropy}}
      - {name: To Human Form, sure: true, triggers: {at: used, do: 'set {who} like="Werewolf (Human Form)" hp={hp}'}}
      - {name: To Hybrid Form, sure: true, triggers: {at: used, do: 'set {who} like="Werewolf" hp={hp}'}}
    specials: [Keen Hearing and Smell]
    facts: {type: "Medium humanoid (human, shapechanger), chaotic evil", challenge: 3, hit-dice: 9d8+18, speed: 40 ft.,
      immunities: "bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", armour: natural}
