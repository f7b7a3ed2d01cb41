classes:
  - name: Wizard
    notes: A spell for everything, and few hit points.
    hit-die: 6
    scores: [int, con, dex, wis, cha, str]
    saves: [int, wis]
    skills: [arcana, investigation]
    items: [Dagger, Spellbook]
    opens-with: Fire Bolt
    subclass: Evocation
    casting:
      ability: int
      cantrips: {1: 3, 4: 4, 10: 5}
      ready: level + int_mod
      spells:
        0: [Fire Bolt, Mage Hand, Light, Ray of Frost, Shocking Grasp]
        1: [Magic Missile, Shield, Mage Armor, Sleep, Burning Hands]
        2: [Scorching Ray, Misty Step, Web, Hold Person]
        3: [Fireball, Counterspell, Haste, Fly]
        4: [Greater Invisibility, Polymorph, Ice Storm]
        5: [Cone of Cold, Wall of Force, Hold Monster]
        6: [Disintegrate, Chain Lightning]
        7: [Finger of Death, Teleport]
        8: [Sunburst, Power Word Stun]
        9: [Meteor Swarm, Wish]
    features:
      - name: Arcane Recovery
        uses: 1
        scales: {recovers: (level + 1) / 2}
        notes: A short rest gives back this many levels of slots, none above the fifth.
      - {name: Sculpt Spells, level: 2, subclass: yes, notes: "An evocation spares one friend, and one more for each of its levels: leave them out."}
      - {name: Potent Cantrip, level: 6, subclass: yes, judge: yes, notes: A save against their cantrip only halves it.}
      - name: Empowered Evocation
        level: 10
        subclass: yes
        spells-add: {evocation: modifier, magic-missile: modifier}
        triggers: {at: damage, when: weapon.scorching_ray, once: yes, adds: int_mod}
        notes: Adds Int to one damage roll of an evocation.
      - {name: Overchannel, level: 14, subclass: yes, judge: yes, notes: "A spell of level 1 to 5 does its most. Each later use before a long rest hurts them: 2d12 necrotic a level, then 3d12, and so on."}
      - {name: Spell Mastery, level: 18, judge: yes, notes: "One spell of level 1 and one of level 2 take no slot: give it back with spend and -1."}
      - {name: Signature Spells, level: 20, uses: 2, per: short, notes: Two chosen spells of level 3 are each cast once with no slot.}
