creatures:
  - name: Toll Gremlin
    stats: {hp: 8, ac: 13, init-bonus: 3, str: 7, dex: 16, con: 12, int: 11, wis: 9, cha: 12}
    skills: {sleight-of-hand: 5, stealth: 5}
    attacks:
      - {name: Sharpened Spoon, bonus: 5, damage: 1d4+3, tags: piercing}
      - {name: Bad Penny, bonus: 5, damage: 1d4+1, tags: bludgeoning, notes: Thrown up to 30 feet. It always comes back., melee: false}
    specials:
      - {kind: reminder, name: Exact Change, notes: "If coins are spilt, it spends its next turn counting them."}
    facts: {type: Small fey, speed: 35 ft., senses: darkvision 60 ft., challenge: 1/4}
    notes: It will put a toll on any bridge, door or gap between two chairs.

  - name: Oven Hound
    stats: {hp: 26, ac: 13, init-bonus: 1, str: 15, dex: 12, con: 14, int: 4, wis: 12, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d6+2+1d4, tags: [piercing, fire]}
      - name: Cinder Cough
        damage: 3d6
        tags: fire
        area: true
        save: {abilities: [dex], target: 12, half: true}
        recharge: 5
        notes: A 15-foot cone.
    facts: {type: Medium elemental, speed: 40 ft., challenge: 1, immunities: fire, vulnerabilities: cold}
    notes: Sleeps in bread ovens, and objects to bread.

  - name: Sourdough Horror
    stats: {hp: 45, ac: 9, init-bonus: -2, str: 16, dex: 6, con: 17, int: 3, wis: 8, cha: 4, con-save: 5}
    attacks:
      - {name: Knead, bonus: 5, damage: 2d6+3, tags: bludgeoning}
      - name: Fold In
        damage: 1d6
        tags: acid
        save: {abilities: [str], target: 13}
        inflicts: {effect: restrained, rounds: 1}
    specials:
      - kind: regenerate
        name: Rising
        amount: 4
        stopped-by: [fire, cold]
        notes: Either stops it healing that round.
    facts:
      type: Large ooze
      speed: 20 ft.
      challenge: 2
      resistances: bludgeoning
      condition-immunities: blinded, charmed, prone
    notes: Two hundred years old, and nobody fed it on Tuesday.

  - name: Hedge Reaver
    stats: {hp: 19, ac: 14, init-bonus: 1, str: 14, dex: 12, con: 12, int: 9, wis: 11, cha: 10}
    skills: {athletics: 4, intimidation: 2}
    attacks:
      - {name: Billhook, bonus: 4, damage: 1d10+2, tags: slashing}
      - {name: Sling, bonus: 3, damage: 1d4+1, tags: bludgeoning, melee: false}
    specials:
      - name: Not Paid Enough
        triggers: {at: hurt, when: hp > 0 and hp * 2 < max_hp, if: it runs, status: fled}
        notes: Runs or bargains once below half its hit points.
    facts: {type: Medium humanoid, speed: 30 ft., armour: stolen scale, challenge: 1/2}

  - name: Candle Widow
    stats: {hp: 36, ac: 12, init-bonus: 2, str: 6, dex: 15, con: 10, int: 12, wis: 13, cha: 16, wis-save: 3}
    skills: {insight: 3, stealth: 4}
    attacks:
      - {name: Snuff, bonus: 5, damage: 2d8+3, tags: necrotic}
      - name: Read the Will
        damage: 2d6
        tags: psychic
        area: true
        save: {abilities: [wis], target: 13}
        inflicts: {effect: frightened, rounds: 1}
        uses: 1
        per: fight
        notes: Everyone within 20 feet learns what they have been left.
    specials:
      - {kind: reminder, name: Wick, notes: She cannot go more than 60 feet from a lit candle.}
    facts:
      type: Medium undead
      speed: 30 ft., hovers
      challenge: 3
      resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks
      immunities: necrotic, poison
      condition-immunities: grappled, poisoned, prone, restrained

  - name: Belfry Wyrm
    scale: huge
    stats: {hp: 95, ac: 17, init-bonus: 1, str: 20, dex: 12, con: 17, int: 8, wis: 13, cha: 14, con-save: 6, wis-save: 4}
    skills: {perception: 7}
    attacks:
      - {name: Talons, bonus: 8, damage: 2d6+5, tags: slashing, times: 2}
      - {name: Clapper Tail, bonus: 8, damage: 2d10+5, tags: bludgeoning, inflicts: {effect: prone}}
      - name: Peal
        damage: 7d6
        tags: thunder
        area: true
        save: {abilities: [con], target: 14, half: true}
        inflicts: {effect: deafened, rounds: 2}
        notes: Everyone within 30 feet. It must wait three rounds to ring again.
    specials:
      - {kind: reminder, name: Punctual, notes: "On the hour it stops to strike, whatever else is going on."}
    facts: {type: Huge dragon, speed: "30 ft., fly 60 ft.", challenge: 6, immunities: thunder}

  - name: Gingerbread Militia
    kind: mooks
    count: 6
    stats: {hp: 3, ac: 12, init-bonus: 2, dex: 14}
    attacks:
      - {name: Candy Pike, bonus: 3, damage: 2, tags: piercing}
    facts: {type: Tiny construct, speed: 40 ft., challenge: 0, immunities: poison}
    notes: You can, in fact, catch them.

  - name: Dowager of Jam
    stats: {hp: 120, ac: 15, init-bonus: 1, str: 18, dex: 12, con: 18, int: 16, wis: 13, cha: 17, con-save: 7, wis-save: 4}
    skills: {insight: 4, intimidation: 6}
    attacks:
      - {name: Multiattack, routine: [ladle, wasp-brooch, sticky-embrace]}
      - {name: Ladle, bonus: 7, damage: 1d8+4, two-handed: 1d10+4, tags: bludgeoning}
      - name: Wasp Brooch
        bonus: 7
        damage: 1d4+1
        tags: piercing
        save: {abilities: con, target: 14, damage: 2d6, tags: poison, half: true}
        inflicts: {effect: poisoned, rounds: 10, repeat: end}
      - name: Sticky Embrace
        bonus: 7
        damage: 1d6+4
        tags: bludgeoning
        inflicts: {effect: grappled, also: restrained, escape: 14, damage: 1d4, tags: fire, when: target.size <= 3}
      - name: Rolling Boil
        recharge: 5
        damage: 6d6
        tags: fire
        area: true
        save: {abilities: dex, target: 14, half: true}
        notes: A 20-foot cone of damson.
      - {name: Rap on the Knuckles, cost: 1, routine: [ladle]}
      - name: Withering Look
        cost: 2
        melee: false
        save: {abilities: wis, target: 14}
        inflicts: {effect: frightened, until: source-end}
      - name: Spit a Pip
        timing: reaction
        bonus: 4
        damage: 1d4+1
        tags: piercing
        melee: false
        notes: When someone within 30 feet misses her.
      - name: Falling Jars
        timing: lair
        damage: 1d6
        tags: bludgeoning
        area: true
        save: {abilities: dex, target: 12}
        inflicts: {effect: prone}
        notes: Everyone beside the shelves.
    specials:
      - {kind: legendary-actions, uses: 2}
      - {kind: legendary-resistance, uses: 2, notes: She has been preserved against worse than you.}
      - {kind: regenerate, name: Sets Again, amount: 5, stopped-by: [cold, acid], at-zero: true}
      - kind: spellcasting
        ability: int
        dc: 14
        bonus: 6
        level: 5
        slots: {1: 3, 2: 2}
        spells: {0: [Hot Drip], 1: [Hail of Pips, Spoonful], 2: [Set Fast]}
        daily: {1: [Kitchen Fug]}
      - {kind: reminder, name: Best in Show, judge: true, notes: She stops to listen to anyone who praises her marmalade.}
    facts: {type: Large fey, speed: 25 ft., challenge: 7, resistances: fire, condition-immunities: prone}
    notes: First prize at the county fair for ninety years. The judges are on the top shelf, labelled.
