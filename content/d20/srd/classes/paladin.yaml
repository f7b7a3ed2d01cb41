classes:
  - name: Paladin
    notes: Smites, heals by touch, and steadies friends.
    hit-die: 10
    scores: [str, cha, con, wis, dex, int]
    saves: [wis, cha]
    skills: [athletics, persuasion]
    items: [Longsword, Javelin, Chain Mail, Shield]
    subclass: Devotion
    casting:
      ability: cha
      pace: half
      ready: level / 2 + cha_mod
      spells:
        1: [Bless, Cure Wounds, Shield of Faith, Divine Favor, Command, Heroism]
        2: [Aid, Branding Smite, Magic Weapon, Find Steed]
        3: [Revivify, Remove Curse, Daylight]
        4: [Death Ward, Banishment]
        5: [Raise Dead, Dispel Evil and Good]
    actions:
      - name: Lay on Hands
        tags: pool
        scales: {uses: 5 * level, heal: 5 * level}
        notes: As much as is needed, or the number that you type. Five points cure a poison or a disease.
      - name: Sacred Weapon
        level: 3
        subclass: yes
        counter: channel-divinity
        uses: 1
        per: short
        sure: yes
        inflicts: {effect: sacred weapon, rounds: 10}
        scales: {grace: "max(1, cha_mod)"}
      - name: Turn the Unholy
        level: 3
        subclass: yes
        counter: channel-divinity
        ability: cha
        area: yes
        when: target.undead or target.fiend
        save: {abilities: wis}
        tags: magical
        inflicts: {effect: turned, rounds: 10}
        notes: Fiends and the undead within 30 feet.
      - name: Holy Nimbus
        level: 20
        subclass: yes
        uses: 1
        sure: yes
        inflicts: {effect: holy nimbus, rounds: 10}
    features:
      - {name: Fighting Style, level: 2, styles: defence}
      - {name: Divine Sense, scales: {uses: "max(1, 1 + cha_mod)"}, notes: "An action finds celestials, fiends and the undead within 60 feet."}
      - name: Divine Smite
        level: 2
        counter: slot
        triggers:
          at: hit
          when: melee and not (spell or target.out)
          ask: yes
          to: target
          harm: ((1 + critical) * (1 + min(4, slot) + (target.undead or target.fiend)))d8
          type: radiant
        values: {slot: 1}
        notes: "A slot after a hit in melee: 2d8 radiant, a die more for each higher level, and one against fiends and the undead."
      - {name: Divine Health, level: 3, triggers: {at: affected, when: against.diseased, gives: immunity}, notes: Proof against disease.}
      - name: Oath of Devotion
        level: 3
        subclass: yes
        spells:
          3: [Protection from Evil and Good, Sanctuary]
          5: [Lesser Restoration, Zone of Truth]
          9: [Beacon of Hope, Dispel Magic]
          13: [Freedom of Movement, Guardian of Faith]
          17: [Commune, Flame Strike]
      - {name: Extra Attack, level: 5, adds: {swings: 2}}
      - name: Aura of Protection
        level: 6
        triggers:
          - {at: save, when: not (dying or down), adds: "max(1, cha_mod)"}
          - {at: save, of: ally, within: 10, adds: "max(1, cha_mod)"}
        notes: Their Charisma adds to saves within 10 feet, or 30 from level 18.
      - name: Aura of Devotion
        level: 7
        subclass: yes
        triggers: {at: affected, when: against.charmed, gives: immunity}
        notes: Never charmed. Clear it from a friend in their aura.
      - {name: Aura of Courage, level: 10, like: fearless, notes: Never frightened. Clear it from a friend in their aura.}
      - name: Improved Divine Smite
        level: 11
        triggers: {at: damage, when: melee and not spell, adds: 1d8, type: radiant}
        notes: Radiance on every hit in melee.
      - {name: Cleansing Touch, level: 14, scales: {uses: "max(1, cha_mod)"}, notes: An action ends one spell on a friend.}
      - name: Purity of Spirit
        level: 15
        subclass: yes
        triggers: {at: attacked, when: target.aberration or target.celestial or target.elemental or target.fey or target.fiend or target.undead, gives: disadvantage}
        notes: Otherworldly things attack them with disadvantage.

effects:
  - name: sacred weapon
    listed: false
    values: {grace: 1}
    triggers:
      - {at: attack, when: not spell, adds: grace}
      - {at: damage, when: not spell, gives: magical}
    notes: Their weapon shines, is magical, and hits more often.
  - name: holy nimbus
    listed: false
    triggers:
      - {at: turn-start, of: foe, within: 30, to: target, harm: 10, type: radiant}
      - {at: save, when: spell and (target.fiend or target.undead), gives: advantage}
    notes: Burns foes who start a turn within 30 feet.
