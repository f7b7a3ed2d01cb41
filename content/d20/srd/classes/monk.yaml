classes:
  - name: Monk
    notes: Quick, unarmed, and spends ki.
    hit-die: 8
    scores: [dex, wis, con, str, int, cha]
    saves: [str, dex]
    skills: [acrobatics, stealth]
    items: [Dart]
    opens-with: Staff
    subclass: Open Hand
    actions:
      - {name: Staff, tags: bludgeoning, scales: {bonus: &hit "proficiency + max(str_mod, dex_mod)", damage: {1: "1d8 + max(str_mod, dex_mod)", 17: "1d10 + max(str_mod, dex_mod)"}}}
      - name: Unarmed Strike
        aliases: [punch, kick, fist]
        tags: [bludgeoning, bare-handed]
        scales: &fists
          bonus: *hit
          damage: {1: "1d4 + max(str_mod, dex_mod)", 5: "1d6 + max(str_mod, dex_mod)", 11: "1d8 + max(str_mod, dex_mod)", 17: "1d10 + max(str_mod, dex_mod)"}
      - {name: Bonus Strike, timing: bonus, tags: [bludgeoning, bare-handed], scales: *fists}
      - {name: Flurry of Blows, level: 2, timing: bonus, counter: ki, times: 2, tags: [bludgeoning, bare-handed], scales: *fists}
      - {name: Patient Defence, level: 2, timing: bonus, counter: ki, sure: yes, inflicts: {effect: dodging, until: target-start}}
      - {name: Step of the Wind, level: 2, timing: bonus, counter: ki, judge: yes, notes: "Dash or disengage, and jump twice as far."}
      - {name: Wholeness of Body, level: 6, subclass: yes, uses: 1, when: is_self, scales: {heal: 3 * level}}
      - name: Empty Body
        level: 18
        sure: yes
        inflicts: {effect: empty body, rounds: 10}
        triggers: {at: used, spends: {ki: 4}}
        notes: For 4 ki.
    features:
      - {name: Unarmoured Defence, unarmoured: 10 + dex_mod + wis_mod, unless-wearing: shield}
      - {name: Ki, level: 2, per: short, scales: {uses: level}, notes: It pays for their feats of arms.}
      - {name: Unarmoured Movement, level: 2, adds: {speed: {2: 10, 6: 15, 10: 20, 14: 25, 18: 30}}, unless-wearing: [armour, shield]}
      - name: Deflect Missiles
        level: 3
        timing: reaction
        scales: {dice: 1d10 + dex_mod + level}
        triggers: {at: hurt, when: ranged and not spell, ask: yes, takes: damage - dice}
        notes: Takes dice off a missile. One that is stopped can be thrown back, for 1 ki.
      - name: Open Hand
        level: 3
        subclass: yes
        scales: {dc: 8 + proficiency + wis_mod}
        triggers: {at: hit, when: weapon.flurry_of_blows and not (target.prone or target.out), ask: yes, to: target, check: dex, vs: dc, failure: prone}
        notes: A flurry's hit may trip; or else push 15 feet on a Str save, or take away reactions.
      - {name: Slow Fall, level: 4, notes: A reaction takes five a level off a fall.}
      - {name: Extra Attack, level: 5, adds: {swings: 2}}
      - name: Stunning Strike
        level: 5
        counter: ki
        scales: {dc: 8 + proficiency + wis_mod}
        triggers:
          at: hit
          when: melee and not (spell or target.stunned or target.out)
          ask: yes
          to: target
          check: con
          vs: dc
          failure: {inflicts: {effect: stunned, until: source-end}}
        notes: A ki point after a hit in melee forces a Con save against being stunned.
      - {name: Ki-Empowered Strikes, level: 6, triggers: {at: damage, when: weapon.bare_handed, gives: magical}, notes: Their bare hands are magical.}
      - {name: Evasion, level: 7}
      - {name: Stillness of Mind, level: 7, notes: An action ends a charm or a fright.}
      - name: Purity of Body
        level: 10
        triggers:
          - {at: damaged, when: damage.poison, gives: immunity, type: poison}
          - {at: affected, when: against.poisoned or against.diseased, gives: immunity}
        notes: Proof against poison and disease.
      - {name: Tranquillity, level: 11, subclass: yes, notes: "Each day starts under Sanctuary, until they attack."}
      - {name: Diamond Soul, level: 14, like: second-try, counter: ki, saves: [con, int, wis, cha]}
      - {name: Quivering Palm, level: 17, subclass: yes, judge: yes, notes: "For 3 ki after an unarmed hit. A later action forces a Con save: 0 hit points on a failure, and 10d10 necrotic on a success."}
      - {name: Perfect Self, level: 20, notes: A fight that starts with no ki left gives 4 back.}

effects:
  - name: empty body
    listed: false
    implies: invisible
    resistances: acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder
    notes: Unseen, and halves all damage but force.
