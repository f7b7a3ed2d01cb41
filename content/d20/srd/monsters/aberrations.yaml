creatures:
  - name: Aboleth
    genre: aberration
    stats: {hp: 135, ac: 17, str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18, con-save: 6, int-save: 8, wis-save: 6}
    skills: {history: 12, perception: 10}
    attacks:
      - {name: Multiattack, routine: [tentacle, tentacle, tentacle]}
      - {name: Tentacle, bonus: 9, damage: 2d6+5, tags: bludgeoning, save: {abilities: con, target: 14}, inflicts: {effect: slime-skinned}, notes: Reach 10 feet.}
      - {name: Tail, bonus: 9, damage: 3d6+5, tags: bludgeoning, notes: Reach 10 feet.}
      - {name: Enslave, uses: 3, tags: magical, range: 30, save: {abilities: wis, target: 14}, inflicts: {effect: charmed, also: enslaved}, values: {dc: 14}}
      - {name: Mucous Cloud, timing: trigger, save: {abilities: con, target: 14}, inflicts: {effect: water-bound, minutes: 1d4 * 60}, like: contact,
         notes: "Under water, on whoever touches it or hits it from close by."}
      - {name: Tail Swipe, routine: tail, cost: 1}
      - name: Psychic Drain
        cost: 2
        sure: true
        damage: 3d6
        tags: psychic
        when: yours.charmed
        triggers: {at: hit, heal: dealt}
        notes: On one whom it has charmed. It heals as much.
      - {name: Detect, cost: 1, sure: true, like: looking-round}
    specials:
      - Amphibious
      - {name: Probing Telepathy, kind: reminder, notes: It learns the dearest wishes of anyone in sight who answers its telepathy.}
      - {kind: legendary-actions}
    facts: {type: "Large aberration, lawful evil", challenge: 10, hit-dice: 18d10+36, speed: "10 ft., swim 40 ft.", senses: darkvision 120 ft.,
      languages: "Deep Speech, telepathy 120 ft.", armour: natural, terrain: "underground, underwater"}

  - name: Chuul
    genre: aberration
    stats: {hp: 93, ac: 16, str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
    skills: {perception: 4}
    attacks:
      - {name: Multiattack, routine: [pincer, pincer], notes: Tentacles too if it holds someone.}
      - {name: Multiattack (Tentacles), routine: [pincer, pincer, tentacles]}
      - {name: Pincer, bonus: 6, damage: 2d6+4, tags: bludgeoning, inflicts: {effect: grappled, escape: 14, when: target.size <= 4},
         notes: Reach 10 feet. It can hold two.}
      - {name: Tentacles, when: yours.grappled, save: {abilities: con, target: 13}, inflicts: {effect: poisoned, also: paralysed, rounds: 10, repeat: end}}
    specials:
      - Amphibious
      - {name: Sense Magic, kind: reminder, notes: "As detect magic, always, to 120 feet."}
    facts: {type: "Large aberration, chaotic evil", challenge: 4, hit-dice: 11d10+33, speed: "30 ft., swim 30 ft.", senses: darkvision 60 ft.,
      languages: understands Deep Speech (unspoken), immunities: poison, condition-immunities: poisoned, armour: natural,
      terrain: "coast, swamp, underground, underwater"}

  - name: Cloaker
    genre: aberration
    stats: {hp: 78, ac: 14, str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14}
    skills: {stealth: 5}
    attacks:
      - {name: Multiattack, routine: [bite, tail]}
      - name: Bite
        bonus: 6
        damage: 2d6+3
        tags: piercing
        inflicts: {effect: attached, when: target.size <= 4 and not advantage, escape: 16, escape-by: str}
        hit-inflicts: {effect: attached, when: target.size <= 4 and advantage, also: blinded, escape: 16, escape-by: str}
        like: latching
        notes: "With advantage it covers the head: no sight and no air. Attached, it bites only them, with advantage. Pulling it off is a Str check."
      - {name: Tail, bonus: 6, damage: 1d8+3, tags: slashing, notes: Reach 10 feet.}
      - {name: Moan, area: true, when: not (target.aberration or target.deafened or yours.inured), save: {abilities: wis, target: 13},
         inflicts: {effect: frightened, until: source-end}, like: inuring, notes: All who hear within 60 feet.}
      - name: Phantasms
        uses: 1
        per: short
        sure: true
        triggers: {at: used, inflicts: {effect: phantasms, level: 3}}
        notes: Three false twins, but not in bright light.
    specials: [Damage Transfer, False Appearance, Light Sensitivity]
    facts: {type: "Large aberration, chaotic neutral", challenge: 8, hit-dice: 12d10+12, speed: "10 ft., fly 40 ft.", senses: darkvision 60 ft.,
      languages: "Deep Speech, Undercommon", armour: natural, terrain: underground}

  - name: Gibbering Mouther
    genre: aberration
    stats: {hp: 67, ac: 9, str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
    attacks:
      - {name: Multiattack, routine: [bites, blinding-spittle]}
      - {name: Bites, bonus: 2, damage: 5d6, tags: piercing, save: {abilities: str, target: 10, when: target.size <= 3}, inflicts: {effect: prone},
         notes: It absorbs whoever it kills.}
      - {name: Blinding Spittle, recharge: 5, area: true, save: {abilities: dex, target: 13}, inflicts: {effect: blinded, until: source-end},
         notes: All within 5 feet of a spot up to 15 feet off.}
      - {name: Aberrant Ground, timing: trigger, area: true, save: {abilities: str, target: 10}, inflicts: {effect: rooted, until: target-start},
         like: aura, notes: "On whoever starts a turn within 10 feet, which is difficult ground."}
      - name: Gibbering
        timing: trigger
        area: true
        save: {abilities: wis, target: 10}
        inflicts: {effect: babbled at, until: target-start}
        triggers:
          - {at: turn-start, of: other, within: 20, when: not (helpless or target.deafened), to: target, use: this}
          - {at: hit, roll: d8, vs: 7, success: {say: "{target} only strikes at someone in reach, picked at random."}, failure: [{when: total <= 4, say: "{target} does nothing this turn."}, {when: total > 4, say: "{target} only runs, in a random direction."}]}
        notes: On whoever starts a turn within 20 feet and hears it. A d8 decides the turn of one who fails.
    facts: {type: "Medium aberration, neutral", challenge: 2, hit-dice: 9d8+27, speed: "10 ft., swim 10 ft.", senses: darkvision 60 ft.,
      condition-immunities: prone, terrain: underground}

  - name: Otyugh
    genre: aberration
    stats: {hp: 114, ac: 14, str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6, con-save: 7}
    attacks:
      - {name: Multiattack, routine: [bite, tentacle, tentacle]}
      - {name: Bite, bonus: 6, damage: 2d8+3, tags: piercing, save: {abilities: con, target: 15}, inflicts: {effect: poisoned, also: sewer fever}, values: {dc: 15}}
      - {name: Tentacle, bonus: 6, damage: 1d8+3+1d8, tags: [bludgeoning, piercing],
         inflicts: {effect: grappled, when: target.size <= 3, also: restrained, escape: 13}, notes: Reach 10 feet. It can hold two.}
      - {name: Tentacle Slam, damage: 2d6+3, tags: bludgeoning, area: true, when: yours.grappled, save: {abilities: con, target: 14, half: true},
         inflicts: {effect: stunned, until: source-end}, notes: All whom it holds.}
    specials:
      - {name: Limited Telepathy, kind: reminder, notes: "It sends simple thoughts 120 feet, and hears none back."}
    facts: {type: "Large aberration, neutral", challenge: 5, hit-dice: 12d10+48, speed: 30 ft., senses: darkvision 120 ft., languages: Otyugh, armour: natural,
      terrain: underground}
