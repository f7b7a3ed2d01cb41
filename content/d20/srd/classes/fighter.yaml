classes:
  - name: Fighter
    notes: Hits often, and stays up.
    hit-die: 10
    scores: [str, con, dex, wis, int, cha]
    improves: [4, 6, 8, 12, 14, 16, 19]
    saves: [str, con]
    skills: [athletics, perception]
    items: [Longsword, Longbow, Chain Mail, Shield]
    subclass: Champion
    actions:
      - {name: Second Wind, timing: bonus, uses: 1, per: short, scales: {heal: 1d10 + level}}
      - name: Action Surge
        level: 2
        timing: trigger
        per: short
        sure: yes
        tags: extra-action
        scales: {uses: {2: 1, 17: 2}}
        triggers: {at: used, say: "{who} has another action."}
    features:
      - {name: Fighting Style, styles: duelling}
      - {name: Improved Critical, level: 3, until: 14, subclass: yes, adds: {critical-range: 1}, notes: A weapon's 19 is critical too.}
      - {name: Superior Critical, level: 15, subclass: yes, adds: {critical-range: 2}, notes: A weapon's 18 or 19 is critical too.}
      - {name: Extra Attack, level: 5, adds: {swings: {5: 2, 11: 3, 20: 4}}}
      - name: Remarkable Athlete
        level: 7
        subclass: yes
        adds: {init-bonus: (proficiency + 1) / 2}
        scales: {half: (proficiency + 1) / 2}
        triggers: {at: check, when: (with.str or with.dex or with.con) and not with.training, adds: half}
        notes: Half their proficiency, on bodily checks that lack it.
      - {name: Indomitable, level: 9, like: second-try, scales: {uses: {9: 1, 13: 2, 17: 3}}}
      - {name: Second Style, level: 10, subclass: yes, styles: defence}
      - name: Survivor
        level: 18
        subclass: yes
        triggers: {at: turn-start, when: hp > 0 and hp * 2 <= max_hp, heal: 5 + con_mod}
        notes: Heals each turn, while at half or less.
