creatures:
  - name: Ghast
    genre: undead
    stats: {hp: 36, ac: 13, str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
    attacks:
      - {name: Bite, bonus: 3, damage: 2d8+3, tags: piercing}
      - {name: Claws, bonus: 5, damage: 2d6+3, tags: slashing, save: {abilities: con, target: 10, when: not (target.undead)},
         inflicts: {effect: paralysed, rounds: 10, repeat: end}}
      - name: Stench
        timing: trigger
        area: true
        save: {abilities: con, target: 10}
        inflicts: {effect: poisoned, until: target-start}
        triggers:
          - {at: turn-start, of: other, when: not (helpless or yours.inured), to: target, use: this, within: 5}
          - {at: saved, to: target, inflicts: {effect: inured, minutes: 1440}}
        notes: On whoever starts a turn within 5 feet.
    specials:
      - {name: Turn Defiance, like: [turn-resistance, turn-defiance], notes: It and ghouls within 30 feet have advantage against turning.}
    facts: {type: "Medium undead, chaotic evil", challenge: 2, hit-dice: 8d8, speed: 30 ft., senses: darkvision 60 ft., languages: Common, resistances: necrotic,
      immunities: poison, condition-immunities: "poisoned, charmed, exhaustion", terrain: "swamp, underground, town"}

  - name: Ghost
    genre: undead
    stats: {hp: 45, ac: 11, str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
    attacks:
      - {name: Withering Touch, bonus: 5, damage: 4d6+3, tags: necrotic}
      - name: Horrifying Visage
        area: true
        when: not (target.undead or target.blinded or yours.inured)
        save: {abilities: wis, target: 13}
        inflicts: {effect: frightened, rounds: 10, repeat: end}
        like: once-faced
        triggers: {at: hit, when: margin >= 5, say: "{target} ages {1d4 * 10} years, unless greater restoration comes within a day."}
        notes: All who see it within 60 feet. Failing by 5 ages them.
      - name: Possession
        recharge: 6
        when: target.humanoid
        save: {abilities: cha, target: 13}
        inflicts: {effect: possessed}
        unread: On a failure the ghost is inside, safe from all but turning, and uses their body without their class features. It leaves as a bonus action, or if turned.
        notes: Within 5 feet. Whoever saves or is freed is proof for a day.
    specials:
      - {name: Ethereal Sight, kind: reminder, notes: "It sees 60 feet into the other plane, Ethereal or Material."}
      - Incorporeal Movement
      - {name: Etherealness, kind: reminder, notes: "Action: it crosses to the Ethereal Plane, or back. There it can be seen, but neither touch nor be touched."}
    facts: {type: Medium undead, challenge: 4, hit-dice: 10d8, speed: "fly 40 ft., hover", senses: darkvision 60 ft., languages: those of its life,
      resistances: "acid, fire, lightning, thunder; bludgeoning, piercing, slashing from nonmagical weapons", immunities: "cold, necrotic, poison",
      condition-immunities: "charmed, exhaustion, frightened, grappled, paralysed, petrified, poisoned, prone, restrained", terrain: "underground, town"}

  - name: Ghoul
    genre: undead
    stats: {hp: 22, ac: 12, str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
    attacks:
      - {name: Bite, bonus: 2, damage: 2d6+2, tags: piercing}
      - {name: Claws, bonus: 4, damage: 2d4+2, tags: slashing, save: {abilities: con, target: 10, when: not (target.elf or target.undead)},
         inflicts: {effect: paralysed, rounds: 10, repeat: end}}
    facts: {type: "Medium undead, chaotic evil", challenge: 1, hit-dice: 5d8, speed: 30 ft., senses: darkvision 60 ft., languages: Common, immunities: poison,
      condition-immunities: "poisoned, charmed, exhaustion", terrain: "swamp, underground, town"}

  - name: Lich
    genre: undead
    stats: {hp: 135, ac: 17, str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16, con-save: 10, int-save: 12, wis-save: 9}
    skills: {arcana: 18, history: 12, insight: 9, perception: 9}
    attacks:
      - {name: Paralyzing Touch, bonus: 12, damage: 3d6, tags: [cold, magical], save: {abilities: con, target: 18},
         inflicts: {effect: paralysed, rounds: 10, repeat: end}}
      - {name: Paralyzing Touch (legendary), routine: paralyzing-touch, cost: 2}
      - {name: Frightening Gaze, cost: 2, tags: magical, range: 10, when: not yours.inured, save: {abilities: wis, target: 18},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, like: once-faced}
      - {name: Disrupt Life, cost: 3, damage: 6d6, tags: [necrotic, magical], area: true, when: not (target.undead or target.construct),
         save: {abilities: con, target: 18, half: true}, notes: All the living within 20 feet.}
      - {name: Cantrip, routine: ray-of-frost, cost: 1, notes: Or another cantrip.}
    specials:
      - {kind: legendary-resistance}
      - {name: Rejuvenation, kind: reminder, notes: "Destroyed, it forms again beside its phylactery in 1d10 days."}
      - kind: spellcasting
        bonus: 12
        level: 18
        ability: int
        dc: 20
        slots: {1: 4, 2: 3, 3: 3, 4: 3, 5: 3, 6: 1, 7: 1, 8: 1, 9: 1}
        spells: {0: [mage hand, prestidigitation, ray of frost], 1: [detect magic, magic missile, shield, thunderwave], 2: [acid arrow, detect thoughts, invisibility, mirror image], 3: [animate dead, counterspell, dispel magic, fireball], 4: [blight, dimension door], 5: [cloudkill, scrying], 6: [disintegrate, globe of invulnerability], 7: [finger of death, plane shift], 8: [dominate monster, power word stun], 9: power word kill}
      - Turn Resistance
      - {kind: legendary-actions}
    facts: {type: "Medium undead, any evil alignment", challenge: 21, hit-dice: 18d8+54, speed: 30 ft., senses: truesight 120 ft.,
      languages: Common plus up to five other languages, resistances: "cold, lightning, necrotic",
      immunities: "poison; bludgeoning, piercing, slashing from nonmagical weapons",
      condition-immunities: "charmed, exhaustion, frightened, paralysed, poisoned", armour: natural, terrain: "underground, town"}

  - name: Minotaur Skeleton
    genre: undead
    stats: {hp: 67, ac: 12, str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
    attacks:
      - {name: Greataxe, bonus: 6, damage: 2d12+4, tags: slashing}
      - {name: Gore, bonus: 6, damage: 2d8+4, tags: piercing}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 2d8, dc: 14}, notes: "After 10 feet straight, its gore does 2d8 more: Str 14 or prone and 10 feet back."}
    facts: {type: "Large undead, lawful evil", challenge: 2, hit-dice: 9d10+18, speed: 40 ft., senses: darkvision 60 ft.,
      languages: understands Abyssal (unspoken), immunities: poison, vulnerabilities: bludgeoning, condition-immunities: "exhaustion, poisoned",
      armour: natural, terrain: underground}

  - name: Mummy
    genre: undead
    stats: {hp: 58, ac: 11, str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12, wis-save: 2}
    attacks:
      - {name: Multiattack, routine: [rotting-fist, dreadful-glare]}
      - {name: Rotting Fist, bonus: 5, damage: 2d6+3+3d6, tags: [bludgeoning, necrotic], save: {abilities: con, target: 12}, inflicts: {effect: mummy rot}}
      - name: Dreadful Glare
        tags: magical
        range: 60
        when: not (target.blinded or yours.inured)
        save: {abilities: wis, target: 11}
        inflicts: {effect: frightened, until: source-end}
        like: inuring
        triggers: {at: hit, when: margin >= 5 and target.frightened, to: target, inflicts: {effect: paralysed, until: source-end}}
        notes: Failing by 5 also paralyses. One save is proof against its kind for a day.
    facts: {type: "Medium undead, lawful evil", challenge: 3, hit-dice: 9d8+18, speed: 20 ft., senses: darkvision 60 ft., languages: those of its life,
      resistances: "bludgeoning, piercing, slashing from nonmagical weapons", immunities: "necrotic, poison", vulnerabilities: fire,
      condition-immunities: "charmed, exhaustion, frightened, paralysed, poisoned", armour: natural, terrain: desert}

  - name: Mummy Lord
    genre: undead
    stats: {hp: 97, ac: 17, str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16, con-save: 8, int-save: 5, wis-save: 9, cha-save: 8}
    skills: {history: 5, religion: 5}
    attacks:
      - {name: Multiattack, routine: [rotting-fist, dreadful-glare]}
      - {name: Rotting Fist, bonus: 9, damage: 3d6+4+6d6, tags: [bludgeoning, necrotic], save: {abilities: con, target: 16}, inflicts: {effect: mummy rot}}
      - name: Dreadful Glare
        tags: magical
        range: 60
        when: not (target.blinded or yours.inured)
        save: {abilities: wis, target: 16}
        inflicts: {effect: frightened, until: source-end}
        like: inuring
        triggers: {at: hit, when: margin >= 5 and target.frightened, to: target, inflicts: {effect: paralysed, until: source-end}}
        notes: Failing by 5 also paralyses. One save is proof against its kind for a day.
      - {name: Attack, routine: rotting-fist, cost: 1}
      - {name: Blinding Dust, cost: 1, tags: magical, area: true, save: {abilities: con, target: 16}, inflicts: {effect: blinded, until: target-end},
         notes: All within 5 feet.}
      - {name: Blasphemous Word, cost: 2, tags: magical, area: true, when: not (target.undead or target.deafened), save: {abilities: con, target: 16},
         inflicts: {effect: stunned, until: source-end}, notes: All who hear within 10 feet.}
      - {name: Glare, routine: dreadful-glare, cost: 1}
      - {name: Channel Negative Energy, cost: 2, sure: true, area: true, inflicts: {effect: festering, until: source-end},
         notes: "All within 60 feet, even behind walls, cannot heal."}
    specials:
      - Magic Resistance
      - {name: Rejuvenation, kind: reminder, notes: "Destroyed, it forms again in a day beside its heart, if that is whole."}
      - kind: spellcasting
        bonus: 9
        level: 10
        ability: wis
        dc: 17
        slots: {1: 4, 2: 3, 3: 3, 4: 3, 5: 2, 6: 1}
        spells: {0: [sacred flame, thaumaturgy], 1: [command, guiding bolt, shield of faith], 2: [hold person, silence, spiritual weapon], 3: [animate dead, dispel magic], 4: [divination, guardian of faith], 5: [contagion, insect plague], 6: harm}
      - {name: Whirlwind of Sand, kind: reminder, cost: 2, notes: "It moves 60 feet as sand, which nothing can hurt or hold."}
      - {kind: legendary-actions}
    facts: {type: "Medium undead, lawful evil", challenge: 15, hit-dice: 13d8+39, speed: 20 ft., senses: darkvision 60 ft., languages: those of its life,
      immunities: "necrotic, poison; bludgeoning, piercing, slashing from nonmagical weapons", vulnerabilities: fire,
      condition-immunities: "charmed, exhaustion, frightened, paralysed, poisoned", armour: natural, terrain: desert}

  - name: Ogre Zombie
    genre: undead
    stats: {hp: 85, ac: 8, str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5, wis-save: 0}
    attacks:
      - {name: Morningstar, bonus: 6, damage: 2d8+4, tags: bludgeoning}
    specials: [Undead Fortitude]
    facts: {type: "Large undead, neutral evil", challenge: 2, hit-dice: 9d10+36, speed: 30 ft., senses: darkvision 60 ft.,
      languages: understands Common and Giant (unspoken), immunities: poison, condition-immunities: poisoned, terrain: "swamp, underground, town"}

  - name: Shadow
    genre: undead
    stats: {hp: 16, ac: 12, str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
    skills: {stealth: 4}
    attacks:
      - {name: Strength Drain, bonus: 4, damage: 2d6+2, tags: necrotic, like: strength-drain, values: {dice: 1d4},
         notes: "It takes 1d4 Strength until a rest, and kills at 0. A victim who was not evil rises as a shadow in 1d4 hours."}
    specials:
      - Amorphous
      - {name: Shadow Stealth, like: shadow-stealth, notes: "In poor light its Stealth is +6, and it can Hide as a bonus action."}
      - Sunlight Weakness
    facts: {type: "Medium undead, chaotic evil", challenge: 1/2, hit-dice: 3d8+3, speed: 40 ft., senses: darkvision 60 ft.,
      resistances: "acid, cold, fire, lightning, thunder; bludgeoning, piercing, slashing from nonmagical weapons", immunities: "necrotic, poison",
      vulnerabilities: radiant, condition-immunities: "exhaustion, frightened, grappled, paralysed, petrified, poisoned, prone, restrained",
      terrain: "swamp, underground, town"}

  - name: Skeleton
    genre: undead
    stats: {hp: 13, ac: 13, str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
    attacks:
      - {name: Shortsword, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Shortbow, bonus: 4, damage: 1d6+2, tags: piercing, range: 80}
    facts: {type: "Medium undead, lawful evil", challenge: 1/4, hit-dice: 2d8+4, speed: 30 ft., senses: darkvision 60 ft.,
      languages: understands those of its life (unspoken), immunities: poison, vulnerabilities: bludgeoning, condition-immunities: "poisoned, exhaustion",
      armour: armour scraps, terrain: "underground, town"}

  - name: Specter
    aliases: Spectre
    genre: undead
    stats: {hp: 22, ac: 12, str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
    attacks:
      - {name: Life Drain, bonus: 4, damage: 3d6, tags: [necrotic, magical], like: life-drain, values: {dc: 10},
         notes: "Con 10, or the damage comes off their maximum until a long rest."}
    specials: [Incorporeal Movement, Sunlight Sensitivity]
    facts: {type: "Medium undead, chaotic evil", challenge: 1, hit-dice: 5d8, speed: "fly 50 ft., hover", senses: darkvision 60 ft.,
      languages: understands those of its life (unspoken),
      resistances: "acid, cold, fire, lightning, thunder; bludgeoning, piercing, slashing from nonmagical weapons", immunities: "necrotic, poison",
      condition-immunities: "charmed, exhaustion, grappled, paralysed, petrified, poisoned, prone, restrained, unconscious", terrain: "underground, town"}

  - name: Vampire
    aliases: "Vampire, Vampire Form"
    genre: undead
    stats: {hp: 144, ac: 16, str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, dex-save: 9, wis-save: 7, cha-save: 9}
    skills: {perception: 7, stealth: 9}
    attacks:
      - {name: Multiattack, routine: [unarmed-strike, unarmed-strike]}
      - {name: Multiattack (Bite), routine: [unarmed-strike, bite]}
      - {name: Unarmed Strike, bonus: 9, damage: 1d8+4, tags: bludgeoning}
      - name: Grab
        bonus: 9
        inflicts: {effect: grappled, escape: 18}
        triggers: {at: hit, if: it has an attack left, to: target, use: bite}
        notes: In place of a strike.
      - name: Bite
        bonus: 9
        damage: 1d6+4+3d6
        tags: [piercing, necrotic]
        when: yours.grappled or yours.charmed or target.incapacitated or target.restrained
        like: blood-drain
        notes: Only on the held, the helpless or the willing. The necrotic damage lowers their maximum and heals it.
      - {name: Charm, tags: magical, range: 30, when: target.humanoid and not target.blinded, save: {abilities: wis, target: 17},
         inflicts: {effect: charmed, also: beguiled, minutes: 24h}, values: {dc: 17}}
      - name: Children of the Night
        uses: 1
        sure: true
        triggers: {at: used, do: 'summon {who} {2d4} "Swarm of Bats"'}
        unread: They take 1d4 rounds to come, and stay an hour.
        notes: 2d4 swarms of bats or rats, or outdoors 3d6 wolves. Not by day. They take 1d4 rounds to come, and stay an hour.
      - {name: To Bat Form, sure: true, triggers: {at: used, do: 'set {who} like="Vampire (Bat Form)" hp={hp}'}, only: it is out of the sun and running water}
      - {name: To Mist Form, sure: true, triggers: {at: used, do: 'set {who} like="Vampire (Mist Form)" hp={hp}'}, only: it is out of the sun and running water}
      - {name: Unarmed Strike (legendary), routine: unarmed-strike, cost: 1}
      - {name: Bite (legendary), routine: bite, cost: 2}
    specials:
      - {kind: legendary-resistance}
      - {name: Misty Escape, like: misty-escape,
         notes: "At 0 it flees as mist, unless in sun or running water. It has 2 hours to reach its resting place, and lies paralysed there for an hour."}
      - {name: Regeneration, kind: regenerate, when: not sunlit, amount: 20, stopped-by: radiant, notes: "Nor in the sun or running water, nor after holy water."}
      - Spider Climb
      - {name: Vampire Weaknesses, like: [harmed-by-running-water, sunlight-hypersensitivity],
         notes: "Sunlight or running water does 20 a turn, and the sun spoils its attacks and checks. It enters no home unasked. A wooden stake, as it lies helpless at rest, paralyses it."}
      - {name: Move, kind: reminder, cost: 1, notes: "Its speed, with no free swings."}
      - {kind: legendary-actions}
    facts: {type: "Medium undead (shapechanger), lawful evil", challenge: 13, hit-dice: 17d8+68, speed: 30 ft., senses: darkvision 120 ft.,
      languages: those of its life, resistances: "necrotic; bludgeoning, piercing, slashing from nonmagical weapons", armour: natural,
      terrain: "underground, town"}

  - name: Vampire (Bat Form)
    genre: undead
    stats: {hp: 144, ac: 16, str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, dex-save: 9, wis-save: 7, cha-save: 9}
    skills: {perception: 7, stealth: 9}
    attacks:
      - name: Bite
        bonus: 9
        damage: 1d6+4+3d6
        tags: [piercing, necrotic]
        when: yours.grappled or yours.charmed or target.incapacitated or target.restrained
        like: blood-drain
        notes: Only on the held, the helpless or the willing. The necrotic damage lowers their maximum and heals it.
      - {name: Charm, tags: magical, range: 30, when: target.humanoid and not target.blinded, save: {abilities: wis, target: 17},
         inflicts: {effect: charmed, also: beguiled, minutes: 24h}, values: {dc: 17}}
      - name: Children of the Night
        uses: 1
        sure: true
        triggers: {at: used, do: 'summon {who} {2d4} "Swarm of Bats"'}
        unread: They take 1d4 rounds to come, and stay an hour.
        notes: 2d4 swarms of bats or rats, or outdoors 3d6 wolves. Not by day. They take 1d4 rounds to come, and stay an hour.
      - {name: To True Form, sure: true, triggers: {at: used, do: 'set {who} like="Vampire" hp={hp}'}, only: it is out of the sun and running water}
      - {name: To Mist Form, sure: true, triggers: {at: used, do: 'set {who} like="Vampire (Mist Form)" hp={hp}'}, only: it is out of the sun and running water}
      - {name: Bite (legendary), routine: bite, cost: 2}
    specials:
      - {kind: legendary-resistance}
      - {name: Misty Escape, like: misty-escape,
         notes: "At 0 it flees as mist, unless in sun or running water. It has 2 hours to reach its resting place, and lies paralysed there for an hour."}
      - {name: Regeneration, kind: regenerate, when: not sunlit, amount: 20, stopped-by: radiant, notes: "Nor in the sun or running water, nor after holy water."}
      - Spider Climb
      - {name: Vampire Weaknesses, like: [harmed-by-running-water, sunlight-hypersensitivity],
         notes: "Sunlight or running water does 20 a turn, and the sun spoils its attacks and checks. It enters no home unasked. A wooden stake, as it lies helpless at rest, paralyses it."}
      - {name: Move, kind: reminder, cost: 1, notes: "Its speed, with no free swings."}
      - {kind: legendary-actions}
    facts: {type: "Medium undead (shapechanger), lawful evil", challenge: 13, hit-dice: 17d8+68, speed: "5 ft., fly 30 ft.", senses: darkvision 120 ft.,
      languages: those of its life, resistances: "necrotic; bludgeoning, piercing, slashing from nonmagical weapons", armour: natural}

  - name: Vampire (Mist Form)
    genre: undead
    stats: {hp: 144, ac: 16, str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18, dex-save: 9, wis-save: 7, cha-save: 9}
    skills: {perception: 7, stealth: 9}
    attacks:
      - {name: To True Form, sure: true, triggers: {at: used, do: 'set {who} like="Vampire" hp={hp}'}, only: it is out of the sun and running water}
      - {name: To Bat Form, sure: true, triggers: {at: used, do: 'set {who} like="Vampire (Bat Form)" hp={hp}'}, only: it is out of the sun and running water}
    specials:
      - {kind: legendary-resistance}
      - {name: Misty Escape, like: misty-escape,
         notes: "At 0 it flees as mist, unless in sun or running water. It has 2 hours to reach its resting place, and lies paralysed there for an hour."}
      - {name: Regeneration, kind: regenerate, when: not sunlit, amount: 20, stopped-by: radiant, notes: "Nor in the sun or running water, nor after holy water."}
      - Spider Climb
      - name: Mist
        triggers:
          - {at: save, when: with.str or with.dex or with.con, gives: advantage}
          - {at: damaged, when: not (magical or spell or damage.magical or damage.radiant), gives: immunity}
        notes: Only magic and sunlight harm it. Advantage on Str, Dex and Con saves. It goes wherever air does, and can do nothing but change shape.
      - {name: Vampire Weaknesses, like: [harmed-by-running-water, sunlight-hypersensitivity],
         notes: "Sunlight or running water does 20 a turn, and the sun spoils its attacks and checks. It enters no home unasked. A wooden stake, as it lies helpless at rest, paralyses it."}
      - {name: Move, kind: reminder, cost: 1, notes: "Its speed, with no free swings."}
      - {kind: legendary-actions}
    facts: {type: "Medium undead (shapechanger), lawful evil", challenge: 13, hit-dice: 17d8+68, speed: fly 20 ft., senses: darkvision 120 ft.,
      languages: those of its life, resistances: "necrotic; bludgeoning, piercing, slashing from nonmagical weapons", armour: natural}

  - name: Vampire Spawn
    genre: undead
    stats: {hp: 82, ac: 15, str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12, dex-save: 6, wis-save: 3}
    skills: {perception: 3, stealth: 6}
    attacks:
      - {name: Multiattack, routine: [claws, claws]}
      - {name: Multiattack (Bite), routine: [claws, bite]}
      - name: Bite
        bonus: 6
        damage: 1d6+3+2d6
        tags: [piercing, necrotic]
        when: yours.grappled or yours.charmed or target.incapacitated or target.restrained
        like: blood-drain
        notes: Only on the held, the helpless or the willing. The necrotic damage lowers their maximum and heals it.
      - {name: Claws, bonus: 6, damage: 2d4+3, tags: slashing}
      - name: Grab
        bonus: 6
        inflicts: {effect: grappled, escape: 13}
        triggers: {at: hit, if: it has an attack left, to: target, use: bite}
        notes: In place of its claws.
    specials:
      - {name: Regeneration, kind: regenerate, when: not sunlit, amount: 10, stopped-by: radiant, notes: "Nor in the sun or running water, nor after holy water."}
      - Spider Climb
      - {name: Vampire Weaknesses, like: [harmed-by-running-water, sunlight-hypersensitivity],
         notes: "Sunlight or running water does 20 a turn, and the sun spoils its attacks and checks. It enters no home unasked. A wooden stake, as it lies helpless at rest, destroys it."}
    facts: {type: "Medium undead, neutral evil", challenge: 5, hit-dice: 11d8+33, speed: 30 ft., senses: darkvision 60 ft., languages: those of its life,
      resistances: "necrotic; bludgeoning, piercing, slashing from nonmagical weapons", armour: natural, terrain: "underground, town"}

  - name: Warhorse Skeleton
    genre: undead
    stats: {hp: 22, ac: 13, str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
    attacks:
      - {name: Hooves, bonus: 6, damage: 2d6+4, tags: bludgeoning}
    facts: {type: "Large undead, lawful evil", challenge: 1/2, hit-dice: 3d10+6, speed: 60 ft., senses: darkvision 60 ft., immunities: poison,
      vulnerabilities: bludgeoning, condition-immunities: "exhaustion, poisoned", armour: barding scraps, terrain: "underground, town"}

  - name: Wight
    genre: undead
    stats: {hp: 45, ac: 14, str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
    skills: {perception: 3, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [longsword, longsword]}
      - {name: Multiattack (Longbow), routine: [longbow, longbow]}
      - {name: Multiattack (Life Drain), routine: [longsword, life-drain]}
      - {name: Life Drain, bonus: 4, damage: 1d6+2, tags: necrotic, like: life-drain, values: {dc: 13},
         notes: "Con 13, or the damage comes off their maximum until a long rest. A humanoid that it kills is its zombie a day later."}
      - {name: Longsword, bonus: 4, damage: 1d8+2, two-handed: 1d10+2, tags: slashing}
      - {name: Longbow, bonus: 4, damage: 1d8+2, tags: piercing, range: 150}
    specials: [Sunlight Sensitivity]
    facts: {type: "Medium undead, neutral evil", challenge: 3, hit-dice: 6d8+18, speed: 30 ft., senses: darkvision 60 ft., languages: those of its life,
      resistances: "necrotic; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons", immunities: poison,
      condition-immunities: "exhaustion, poisoned", armour: studded leather, terrain: "swamp, underground, town"}

  - name: Will-o'-Wisp
    aliases: Will-o-the-Wisp
    genre: undead
    stats: {hp: 22, ac: 19, str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
    attacks:
      - name: Consume Life
        timing: bonus
        tags: magical
        when: target.hp <= 0
        save: {abilities: con, target: 10}
        inflicts: {effect: slain, out: true}
        like: consume-life
        values: {dice: 3d6}
        triggers: {at: used, ends: invisible}
        notes: On one within 5 feet who is at 0. A failure kills them, and heals it 3d6.
      - {name: Shock, bonus: 4, damage: 2d8, tags: [lightning, magical]}
      - {name: Invisibility, sure: true, like: vanishing, notes: "Until it attacks or casts, or loses concentration."}
    specials:
      - {name: Ephemeral, kind: reminder, notes: It can hold nothing.}
      - Incorporeal Movement
      - {name: Variable Illumination, kind: reminder, notes: "Bright light for 5 to 20 feet, and dim for as far again. A bonus action changes it."}
    facts: {type: "Tiny undead, chaotic evil", challenge: 2, hit-dice: 9d4, speed: "fly 50 ft., hover", senses: darkvision 120 ft., languages: those of its life,
      resistances: "acid, cold, fire, necrotic, thunder; bludgeoning, piercing, slashing from nonmagical weapons", immunities: "lightning, poison",
      condition-immunities: "exhaustion, grappled, paralysed, poisoned, prone, restrained, unconscious", terrain: "forest, swamp"}

  - name: Wraith
    genre: undead
    stats: {hp: 67, ac: 13, str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
    attacks:
      - {name: Life Drain, bonus: 6, damage: 4d8+3, tags: necrotic, like: life-drain, values: {dc: 14},
         notes: "Con 14, or the damage comes off their maximum until a long rest."}
      - name: Create Specter
        sure: true
        triggers: {at: used, do: "summon {who} Specter"}
        only: a humanoid within 10 feet was killed in the last minute
        notes: It commands seven at most.
    specials: [Incorporeal Movement, Sunlight Sensitivity]
    facts: {type: "Medium undead, neutral evil", challenge: 5, hit-dice: 9d8+27, speed: "fly 60 ft., hover", senses: darkvision 60 ft.,
      languages: those of its life,
      resistances: "acid, cold, fire, lightning, thunder; bludgeoning, piercing, slashing from nonmagical, non-silvered weapons",
      immunities: "necrotic, poison", condition-immunities: "charmed, exhaustion, grappled, paralysed, petrified, poisoned, prone, restrained",
      terrain: "underground, town"}

  - name: Zombie
    genre: undead
    stats: {hp: 22, ac: 8, str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5, wis-save: 0}
    attacks:
      - {name: Slam, bonus: 3, damage: 1d6+1, tags: bludgeoning}
    specials: [Undead Fortitude]
    facts: {type: "Medium undead, neutral evil", challenge: 1/4, hit-dice: 3d8+9, speed: 20 ft., senses: darkvision 60 ft.,
      languages: understands those of its life (unspoken), immunities: poison, condition-immunities: poisoned, terrain: "swamp, underground, town"}
