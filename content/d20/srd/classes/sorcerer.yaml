classes:
  - name: Sorcerer
    notes: Few spells, bent to suit.
    hit-die: 6
    scores: [cha, con, dex, wis, int, str]
    saves: [con, cha]
    skills: [arcana, persuasion]
    items: [Dagger]
    opens-with: Fire Bolt
    subclass: Draconic
    casting:
      ability: cha
      cantrips: {1: 4, 4: 5, 10: 6}
      ready: {1: level + 1, 12: "min(15, (level + 13) / 2)"}
      spells:
        0: [Fire Bolt, Ray of Frost, Shocking Grasp, Light, Prestidigitation, Mage Hand]
        1: [Burning Hands, Shield, Magic Missile]
        2: [Scorching Ray, Hold Person, Misty Step]
        3: [Fireball, Counterspell, Haste]
        4: [Wall of Fire, Greater Invisibility]
        5: [Cone of Cold, Hold Monster]
        6: [Disintegrate, Chain Lightning]
        7: [Fire Storm]
        8: [Sunburst]
        9: [Meteor Swarm]
    actions:
      - {name: Quickened Spell, level: 3, timing: trigger, sure: yes, triggers: {at: used, spends: {sorcery-points: 2}, say: "{who} casts as a bonus action."}}
    features:
      - {name: Draconic Resilience, subclass: yes, unarmoured: 13 + dex_mod, adds: {hp: level}}
      - name: Sorcery Points
        level: 2
        counter: sorcery-points
        scales: {uses: level}
        notes: A slot gives its level in points. Slots of level 1 to 5 cost 2, 3, 5, 6 and 7.
      - {name: Twinned Spell, level: 3, notes: "Metamagic. A second target for a spell with one, at a point a level."}
      - {name: Elemental Affinity, level: 6, subclass: yes, spells-add: {fire: modifier}, notes: A point buys an hour's resistance to fire.}
      - name: Heightened Spell
        level: 10
        triggers: {at: save, of: foe, when: spell, if: they spend 3 points, spends: {sorcery-points: 3}, gives: disadvantage}
        notes: For 3 points, one target saves with disadvantage.
      - {name: Dragon Wings, level: 14, subclass: yes, notes: Flies at their speed.}
      - {name: Draconic Presence, level: 18, subclass: yes, judge: yes, notes: "For 5 points and concentration: for a minute, foes within 60 feet save on Wis each turn, or are charmed or frightened."}
      - {name: Sorcerous Restoration, level: 20, triggers: {at: short-rest, spends: {sorcery-points: -4}}, notes: A short rest gives 4 points back.}
