creatures:
  - name: Black Pudding
    genre: ooze
    stats: {hp: 85, ac: 7, str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
    attacks:
      - {name: Pseudopod, bonus: 5, damage: 1d6+3+4d8, tags: [bludgeoning, acid], like: dissolve-armour, notes: "Each hit takes 1 off plain armour, for good."}
    specials:
      - Amorphous
      - name: Corrosive Form
        values: {dice: 1d8}
        triggers:
          - {at: struck, when: melee and close, to: target, harm: dice, type: acid}
          - {at: struck, when: melee and not (magical or spell), if: the weapon is of metal or wood, to: target, inflicts: {effect: corroded, stacks: true}}
        notes: 1d8 acid to whoever hits it from close by. A plain metal or wooden weapon does 1 less after each hit. It eats through 2 inches of either a round.
      - Spider Climb
      - {name: Split, timing: reaction}
    facts: {type: Large ooze, challenge: 4, hit-dice: 10d10+30, speed: "20 ft., climb 20 ft.", senses: blindsight 60 ft. (blind beyond),
      immunities: "acid, cold, lightning, slashing", condition-immunities: "blinded, charmed, exhaustion, frightened, prone", terrain: underground}

  - name: Gelatinous Cube
    genre: ooze
    stats: {hp: 84, ac: 6, str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
    attacks:
      - {name: Pseudopod, bonus: 4, damage: 3d6, tags: acid}
      - name: Engulf
        damage: 3d6
        tags: acid
        area: true
        when: target.size <= 4
        save: {abilities: dex, target: 12}
        inflicts: {effect: engulfed, escape: 12, escape-by: str}
        triggers: {at: turn-start, to: all, when: yours.engulfed, harm: 6d6, type: acid}
        notes: All in its path as it moves; whoever saves steps aside. The engulfed take 6d6 acid on its turns. Escape is a Str check.
    specials:
      - {name: Ooze Cube, like: ooze-cube,
         notes: "It holds one Large victim or four smaller, in total cover. Pulling one out costs 3d6 acid, and needs Str 12. Walking in is an Engulf, saved with disadvantage."}
      - {name: Transparent, like: transparent, notes: Perception 15 spots it while it is still. Whoever blunders into it is surprised.}
    facts: {type: Large ooze, challenge: 2, hit-dice: 8d10+40, speed: 15 ft., senses: blindsight 60 ft. (blind beyond),
      condition-immunities: "blinded, charmed, deafened, exhaustion, frightened, prone", terrain: underground}

  - name: Gray Ooze
    aliases: Grey Ooze
    genre: ooze
    stats: {hp: 22, ac: 8, str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
    skills: {stealth: 2}
    attacks:
      - {name: Pseudopod, bonus: 3, damage: 1d6+1+2d6, tags: [bludgeoning, acid], like: dissolve-armour, notes: "Each hit takes 1 off plain metal armour, for good."}
    specials:
      - Amorphous
      - {name: Corrode Metal, like: corrode-metal, notes: A plain metal weapon does 1 less after each hit. It eats through 2 inches of metal a round.}
      - False Appearance
    facts: {type: Medium ooze, challenge: 1/2, hit-dice: 3d8+9, speed: "10 ft., climb 10 ft.", senses: blindsight 60 ft. (blind beyond),
      resistances: "acid, cold, fire", condition-immunities: "blinded, charmed, deafened, exhaustion, frightened, prone", terrain: underground}

  - name: Ochre Jelly
    genre: ooze
    stats: {hp: 45, ac: 8, str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
    attacks:
      - {name: Pseudopod, bonus: 4, damage: 2d6+2+1d6, tags: [bludgeoning, acid]}
    specials:
      - Amorphous
      - Spider Climb
      - {name: Split, timing: reaction}
    facts: {type: Large ooze, challenge: 2, hit-dice: 6d10+12, speed: "10 ft., climb 10 ft.", senses: blindsight 60 ft. (blind beyond), resistances: acid,
      immunities: "lightning, slashing", condition-immunities: "blinded, charmed, blinded, exhaustion, frightened, prone", terrain: underground}
