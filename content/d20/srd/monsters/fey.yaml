creatures:
  - name: Blink Dog
    genre: fey
    stats: {hp: 22, ac: 13, str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
    skills: {perception: 3, stealth: 5}
    attacks:
      - {name: Bite, bonus: 3, damage: 1d6+1, tags: piercing}
    specials:
      - Keen Hearing and Smell
      - {name: Teleport, kind: reminder, recharge: 4, notes: "Action: to a spot in sight within 40 feet, with a bite before or after."}
    facts: {type: "Medium fey, lawful good", challenge: 1/4, hit-dice: 4d8+4, speed: 40 ft., languages: "Blink Dog, understands Sylvan (unspoken)", terrain: forest}

  - name: Dryad
    genre: fey
    stats: {hp: 22, ac: 11, str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
    skills: {perception: 4, stealth: 5}
    attacks:
      - {name: Club, bonus: 2, damage: 1d4, tags: bludgeoning}
      - name: Fey Charm
        tags: magical
        range: 30
        when: (target.humanoid or target.beast) and not (target.blinded or yours.inured)
        save: {abilities: wis, target: 14}
        inflicts: {effect: charmed, also: beguiled, minutes: 24h}
        like: inuring
        values: {dc: 14}
        notes: One humanoid and three beasts at a time.
    specials:
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 6, level: 1, ability: cha, dc: 14, at-will: druidcraft,
         daily: {3: [entangle, goodberry], 1: [barkskin, pass without trace, shillelagh]}}
      - Magic Resistance
      - {name: Speak with Beasts and Plants, kind: reminder, notes: Both understand her.}
      - {name: Tree Stride, kind: reminder, notes: "Once a turn, 10 feet of movement takes her into one big tree and out of another within 60 feet."}
    facts: {type: "Medium fey, neutral", challenge: 1, hit-dice: 5d8, speed: 30 ft., senses: darkvision 60 ft., languages: "Elvish, Sylvan",
      armour: 16 with barkskin, terrain: forest}

  - name: Green Hag
    genre: fey
    stats: {hp: 82, ac: 17, str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
    skills: {arcana: 3, deception: 4, perception: 4, stealth: 3}
    attacks:
      - {name: Claws, bonus: 6, damage: 2d8+4, tags: slashing}
      - {name: Invisible Passage, sure: true, like: vanishing, notes: "Unseen and trackless until she attacks or casts, or loses concentration."}
    specials:
      - Amphibious
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 4, level: 3, ability: cha, dc: 12, at-will: [dancing lights, minor illusion, vicious mockery]}
      - {name: Mimicry, kind: reminder, notes: She copies voices and animal cries. Insight 14 tells.}
      - {name: Illusory Appearance, kind: reminder, notes: "Action: she looks like another of her size. A touch gives it away, or an action and Investigation 20."}
    facts: {type: "Medium fey, neutral evil", challenge: 3, hit-dice: 11d8+33, speed: 30 ft., senses: darkvision 60 ft., languages: "Common, Draconic, Sylvan",
      armour: natural, terrain: "forest, swamp"}

  - name: Satyr
    genre: fey
    stats: {hp: 31, ac: 14, str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
    skills: {perception: 2, performance: 6, stealth: 5}
    attacks:
      - {name: Ram, bonus: 3, damage: 2d4+1, tags: bludgeoning}
      - {name: Shortsword, bonus: 5, damage: 1d6+3, tags: piercing}
      - {name: Shortbow, bonus: 5, damage: 1d6+3, tags: piercing, range: 80}
    specials: [Magic Resistance]
    facts: {type: "Medium fey, chaotic neutral", challenge: 1/2, hit-dice: 7d8, speed: 40 ft., languages: "Common, Elvish, Sylvan", armour: leather, terrain: forest}

  - name: Sea Hag
    genre: fey
    stats: {hp: 52, ac: 14, str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
    attacks:
      - {name: Claws, bonus: 5, damage: 2d6+3, tags: slashing}
      - name: Death Glare
        tags: magical
        range: 30
        when: target.frightened and not target.blinded
        save: {abilities: wis, target: 11}
        triggers: {at: hit, do: "drop {target}"}
        notes: One who is frightened and fails drops to 0 hit points.
      - name: Horrific Appearance
        timing: trigger
        when: target.humanoid
        save: {abilities: wis, target: 11}
        inflicts: {effect: frightened, rounds: 10, repeat: end}
        like: once-faced
        triggers: {at: turn-start, of: foe, when: not (helpless or yours.inured or target.blinded), if: they see its true form within 30 feet, to: target, use: this}
        unread: Later saves have disadvantage while she is in sight.
        notes: As a humanoid starts a turn within 30 feet. Unless surprised they may look away, and attack her with disadvantage that round.
    specials:
      - Amphibious
      - {name: Illusory Appearance, kind: reminder, notes: "Action: she looks like another of her size. A touch gives it away, or an action and Investigation 16."}
    facts: {type: "Medium fey, chaotic evil", challenge: 2, hit-dice: 7d8+21, speed: "30 ft., swim 40 ft.", senses: darkvision 60 ft.,
      languages: "Aquan, Common, Giant", armour: natural, terrain: "coast, underwater"}

  - name: Sprite
    genre: fey
    stats: {hp: 2, ac: 15, str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
    skills: {perception: 3, stealth: 8}
    attacks:
      - {name: Longsword, bonus: 2, damage: 1, tags: slashing}
      - {name: Shortbow, bonus: 6, damage: 1, tags: piercing, range: 40, save: {abilities: con, target: 10}, inflicts: {effect: poisoned, rounds: 10},
         unread: "A save of 5 or less also leaves them unconscious, until hurt or shaken."}
      - {name: Invisibility, sure: true, like: vanishing, notes: "Until it attacks or casts, or loses concentration."}
    specials:
      - {name: Heart Sight, kind: reminder,
         notes: "Action: a touch tells their mood, and their alignment unless they make Cha 10. Celestials, fiends and undead get no save."}
    facts: {type: "Tiny fey, neutral good", challenge: 1/4, hit-dice: 1d4, speed: "10 ft., fly 40 ft.", languages: "Common, Elvish, Sylvan", armour: leather,
      terrain: forest}
