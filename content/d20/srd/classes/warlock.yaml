classes:
  - name: Warlock
    notes: One great cantrip, and slots that a short rest refills.
    hit-die: 8
    scores: [cha, con, dex, wis, int, str]
    saves: [wis, cha]
    skills: [arcana, intimidation]
    items: [Dagger, Leather Armour]
    opens-with: Eldritch Blast
    subclass: Fiend
    casting:
      ability: cha
      pace: pact
      cantrips: {1: 2, 4: 3, 10: 4}
      ready: {1: level + 1, 10: (level + 11) / 2}
      spells:
        0: [Eldritch Blast, Minor Illusion, Chill Touch, Mage Hand]
        1: [Hellish Rebuke, Burning Hands, Command]
        2: [Scorching Ray, Hold Person, Misty Step]
        3: [Fireball, Counterspell, Fly]
        4: [Banishment, Wall of Fire, Dimension Door]
        5: [Hold Monster, Flame Strike, Scrying]
    features:
      - name: Dark One's Blessing
        subclass: yes
        scales: {gift: "max(1, cha_mod + level)"}
        triggers: {at: hit, when: target.out and target.foe != foe, heal: {temp: gift}}
        notes: Temporary hit points for each foe that they bring down.
      - {name: Agonising Blast, level: 2, spells-add: {eldritch-blast: modifier}}
      - {name: Devil's Sight, level: 2, notes: "Sees 120 feet through any darkness."}
      - {name: Repelling Blast, level: 5, notes: Each beam may push 10 feet.}
      - name: Dark One's Own Luck
        level: 6
        subclass: yes
        uses: 1
        per: short
        triggers: {at: [check, save], if: they call on their patron, adds: d10}
        notes: A d10 on one check or save.
      - {name: Fiendish Resilience, level: 10, subclass: yes, judge: yes, notes: "Resists one type, chosen at each rest, but not from magical or silver weapons: set resistances=."}
      - {name: Mystic Arcanum, level: 11, daily: {11: [Circle of Death], 13: [Finger of Death], 15: [Power Word Stun], 17: [Power Word Kill]}}
      - name: Hurl Through Hell
        level: 14
        subclass: yes
        uses: 1
        triggers:
          at: hit
          when: not (target.fiend or target.out)
          ask: yes
          to: target
          harm: 10d10
          type: psychic
          inflicts: {effect: banished, until: source-end}
        notes: Someone whom they hit is gone for a turn, and takes 10d10 psychic.
      - {name: Eldritch Master, level: 20, uses: 1, notes: A minute's pleading refills their slots.}
