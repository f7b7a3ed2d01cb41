classes:
  - name: Bard
    notes: Lends dice to friends, and takes them from foes.
    hit-die: 8
    scores: [cha, dex, con, wis, int, str]
    saves: [dex, cha]
    skills: [persuasion, performance, deception]
    items: [Rapier, Dagger, Leather Armour]
    subclass: Lore
    casting:
      ability: cha
      cantrips: {1: 2, 4: 3, 10: 4}
      ready: {1: level + 3, 10: level + 4, 12: level + 3, 14: level + 4, 16: level + 3, 18: 22}
      spells:
        0: [Vicious Mockery, Minor Illusion, Mage Hand, Light]
        1: [Healing Word, Thunderwave, Faerie Fire, Hideous Laughter, Cure Wounds]
        2: [Shatter, Hold Person, Invisibility, Suggestion]
        3: [Hypnotic Pattern, Dispel Magic, Fear]
        4: [Greater Invisibility, Polymorph, Dimension Door]
        5: [Hold Monster, Mass Cure Wounds, Cone of Cold]
        6: [Disintegrate, Irresistible Dance]
        7: [Finger of Death, Teleport]
        8: [Power Word Stun, Feeblemind]
        9: [Power Word Kill, Foresight]
    actions:
      - name: Bardic Inspiration
        until: 4
        timing: bonus
        sure: yes
        range: 60
        inflicts: {effect: bardic inspiration, minutes: 10}
        scales: {uses: "max(1, cha_mod)", die: d6}
      - name: Bardic Inspiration
        level: 5
        timing: bonus
        per: short
        sure: yes
        range: 60
        inflicts: {effect: bardic inspiration, minutes: 10}
        scales: {uses: "max(1, cha_mod)", die: {5: d8, 10: d10, 15: d12}}
    features:
      - {name: Jack of All Trades, level: 2, adds: {untrained: proficiency / 2, init-bonus: proficiency / 2}}
      - {name: Song of Rest, level: 2, scales: {song-of-rest: {2: d6, 9: d8, 13: d10, 17: d12}}, notes: A die more for each who spends hit dice in a short rest.}
      - {name: Expertise, level: 3, skills: [persuasion, performance]}
      - {name: Wide Reading, level: 3, subclass: yes, skills: [perception, insight, history]}
      - name: Cutting Words
        level: 3
        subclass: yes
        timing: reaction
        counter: bardic-inspiration
        scales: {die: {3: d6, 5: d8, 10: d10, 15: d12}}
        triggers:
          - {at: struck, when: margin < top(die) and not critical, ask: yes, adds: {ac: die}}
          - {at: struck, of: ally, when: margin < top(die) and not critical, ask: yes, adds: {ac: die}}
        notes: A jibe takes a die off a foe's roll to hit, check or damage, within 60 feet.
      - {name: Countercharm, level: 6, notes: "An action gives friends within 30 feet advantage against charm and fright, for a round."}
      - {name: Magical Secrets, level: 6, subclass: yes, spells: {6: [Fireball, Counterspell]}}
      - {name: Expertise, level: 10, skills: [deception, insight, insight]}
      - name: Peerless Skill
        level: 14
        subclass: yes
        counter: bardic-inspiration
        scales: {die: {14: d10, 15: d12}}
        triggers: {at: check, if: they spend an inspiration, adds: die}
        notes: They may add an inspiration to a check of their own.
      - {name: Superior Inspiration, level: 20, notes: A fight that starts with no inspiration left gives one back.}

effects:
  - name: bardic inspiration
    values: {die: d6}
    triggers: {at: roll, if: they use the bard's die, adds: die, ends: this}
    notes: A bard's die, to add to one attack, save or check.
