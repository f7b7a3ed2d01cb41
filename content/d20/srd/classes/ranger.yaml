classes:
  - name: Ranger
    notes: Marks a quarry, and shoots it.
    hit-die: 10
    scores: [dex, wis, con, str, int, cha]
    saves: [str, dex]
    skills: [perception, stealth, survival]
    items: [Longbow, Shortsword, Leather Armour]
    subclass: Hunter
    casting:
      ability: wis
      pace: half
      ready: (level + 3) / 2
      spells:
        1: [Hunter's Mark, Cure Wounds, Fog Cloud, Goodberry]
        2: [Pass without Trace, Spike Growth, Lesser Restoration]
        3: [Conjure Animals, Protection from Energy]
        4: [Freedom of Movement, Stoneskin]
        5: [Commune with Nature, Tree Stride]
    features:
      - {name: Fighting Style, level: 2, styles: archery}
      - name: Favoured Enemy
        triggers: {at: check, when: with.survival or with.int, if: it is about a favoured enemy, gives: advantage}
        notes: Advantage to track a chosen kind of foe, or to recall its ways.
      - {name: Natural Explorer, notes: "On chosen ground the party is neither slowed nor lost."}
      - name: Colossus Slayer
        level: 3
        subclass: yes
        triggers: {at: damage, when: not spell and target.hp < target.max_hp, once: yes, adds: 1d8}
        notes: A d8 more, once a turn, to someone who is hurt already.
      - {name: Extra Attack, level: 5, adds: {swings: 2}}
      - {name: Steel Will, level: 7, subclass: yes, like: brave}
      - {name: Land's Stride, level: 8, notes: Plain rough ground and thorns do not slow them.}
      - {name: Volley, level: 11, subclass: yes, notes: "An action shoots once at each within 10 feet of a point: name them all, with times=."}
      - {name: Vanish, level: 14, notes: Hides as a bonus action.}
      - {name: Evasion, level: 15, subclass: yes}
      - {name: Feral Senses, level: 18, notes: "The unseen are no harder to hit: add straight."}
      - name: Foe Slayer
        level: 20
        triggers: {at: damage, if: it is a favoured enemy, once: yes, adds: "max(0, wis_mod)"}
        notes: Once a turn, Wisdom adds to a blow against a favoured enemy.
