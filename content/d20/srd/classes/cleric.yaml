classes:
  - name: Cleric
    notes: Heals, blesses and turns the dead.
    hit-die: 8
    scores: [wis, con, str, dex, cha, int]
    saves: [wis, cha]
    skills: [insight, medicine]
    items: [Mace, Chain Mail, Shield]
    opens-with: Sacred Flame
    subclass: Life
    casting:
      ability: wis
      cantrips: {1: 3, 4: 4, 10: 5}
      ready: level + wis_mod
      spells:
        0: [Sacred Flame, Guidance, Spare the Dying, Light, Thaumaturgy]
        1: [Bless, Cure Wounds, Healing Word, Guiding Bolt, Shield of Faith, Command, Inflict Wounds, Sanctuary]
        2: [Spiritual Weapon, Hold Person, Aid, Prayer of Healing, Silence]
        3: [Spirit Guardians, Mass Healing Word, Dispel Magic, Remove Curse]
        4: [Banishment, Freedom of Movement, Divination]
        5: [Flame Strike, Greater Restoration, Insect Plague]
        6: [Heal, Harm, Blade Barrier]
        7: [Fire Storm, Resurrection]
        8: [Holy Aura, Antimagic Field]
        9: [Mass Heal]
    actions:
      - name: Turn Undead
        level: 2
        counter: channel-divinity
        per: short
        ability: wis
        area: yes
        when: target.undead
        save: {abilities: wis}
        tags: magical
        inflicts: {effect: turned, rounds: 10}
        triggers: {at: hit, when: target.worth and target.worth <= destroys, to: target, status: out}
        scales: {uses: {2: 1, 6: 2, 18: 3}, destroys: {5: 100, 8: 200, 11: 450, 14: 700, 17: 1100}}
        notes: The undead within 30 feet. From level 5 the weakest are destroyed.
      - name: Preserve Life
        level: 2
        subclass: yes
        counter: channel-divinity
        judge: yes
        notes: Share five hit points a level within 30 feet, with heal. Nobody rises past half.
    features:
      - name: Life Domain
        subclass: yes
        spells-add: {healing: "if(slot, 2 + slot, 0)"}
        spells:
          1: [Bless, Cure Wounds]
          3: [Lesser Restoration, Spiritual Weapon]
          5: [Beacon of Hope, Revivify]
          7: [Death Ward, Guardian of Faith]
          9: [Mass Cure Wounds, Raise Dead]
      - name: Blessed Healer
        level: 6
        subclass: yes
        triggers:
          at: used
          when: not is_self and (weapon.cure_wounds or weapon.healing_word or weapon.mass_healing_word or weapon.mass_cure_wounds or weapon.prayer_of_healing or weapon.heal)
          once: yes
          heal: 2 + spell_level
        notes: Healing another with a spell heals them a little too.
      - name: Divine Strike
        level: 8
        subclass: yes
        scales: {dice: {8: 1d8, 14: 2d8}}
        triggers: {at: damage, when: not spell, once: yes, adds: dice, type: radiant}
        notes: Radiance on one weapon hit a turn.
      - {name: Divine Intervention, level: 10, uses: 1, notes: "An action, and a d100 no higher than their level, brings their god's help. Then not for a week. At 20 it is sure."}
      - {name: Supreme Healing, level: 17, subclass: yes, judge: yes, notes: "Their healing dice all show the top face: type that total."}
