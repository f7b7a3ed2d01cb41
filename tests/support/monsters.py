"""A bestiary of our own, with one monster for each mechanism."""

PACK = """
system: d20
spells:
  - {name: Spark, spell-attack: true, damage: 1d10, tags: fire, scaling: {dice: 1d10}}
  - {name: Darts, level: 1, times: 3, damage: 1d4+1, tags: force, scaling: {times: 1}}
  - {name: Mend, level: 1, heal: 1d8, adds-modifier: true, scaling: {dice: 1d8}}
  - name: Fireblast
    level: 3
    area: true
    damage: 8d6
    tags: fire
    save: {abilities: dex, half: true}
    scaling: {dice: 1d6}
  - name: Bind
    level: 2
    concentration: true
    save: {abilities: wis}
    inflicts: {effect: paralysed, rounds: 10, repeat: end}
  - {name: Fog, level: 1, concentration: true, judge: true, notes: Nobody can see a thing.}
creatures:
  - name: Bog Ogre
    stats: {hp: 50, ac: 12}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Bite, bonus: 7, damage: 1d6+4}
      - {name: Claw, bonus: 7, damage: 2d6+4}
      - {name: Club, bonus: 7, damage: 1d8, two-handed: 1d10}
    specials: [{kind: regenerate, name: Knits, amount: 10, stopped-by: [fire], at-zero: true}]
  - name: Crypt Thing
    stats: {hp: 20, ac: 12}
    attacks:
      - {name: Bite, bonus: 2, damage: 2d6}
      - name: Claws
        bonus: 4
        damage: 2d4+2
        save: {abilities: con, target: 10}
        inflicts: {effect: paralysed, rounds: 10, repeat: end}
      - name: Sting
        bonus: 4
        damage: 1
        save: {abilities: con, target: 15, damage: 2d6, tags: poison, half: true}
      - name: Coil
        bonus: 4
        damage: 1
        unread: It can hold only one.
        inflicts: {effect: grappled, also: restrained, escape: 14, damage: 3}
      - name: Howl
        save: {abilities: wis, target: 12}
        inflicts: {effect: frightened, until: source-end}
      - {name: Snap, timing: reaction, bonus: 2, damage: 1}
  - name: Old Wyrm
    stats: {hp: 200, ac: 18}
    attacks:
      - name: Fire Breath (Recharge 5-6)
        recharge: 5
        area: true
        damage: 20
        save: {abilities: dex, target: 20}
      - {name: Tail, bonus: 10, damage: 7}
      - {name: Tail Attack, cost: 1, routine: [tail]}
      - {name: Wings, cost: 2, area: true, damage: 5, save: {abilities: dex, target: 20}}
    specials:
      - {kind: legendary-resistance, uses: 2}
      - {kind: reminder, name: Sniff, cost: 1, judge: true, notes: It smells the hidden.}
  - name: Cave Lord
    stats: {hp: 30, ac: 10}
    attacks: [{name: Rockfall, timing: lair, damage: 4, save: {abilities: dex, target: 30}}]
  - name: Hedge Mage
    stats: {hp: 40, ac: 12, int: 16}
    attacks: [{name: Dagger, bonus: 5, damage: 1d4}]
    specials:
      - kind: spellcasting
        ability: int
        dc: 14
        bonus: 6
        level: 9
        slots: {1: 2, 2: 1, 3: 1, 4: 1}
        spells: {0: [spark], 1: [darts, mend, lost chant], 2: [bind], 3: [fireblast]}
        daily: {1: [fog]}
"""
PARTY = """
pc Ann hp=90 ac=15 init=20
pc Bo hp=90 ac=15 init=1
"""
