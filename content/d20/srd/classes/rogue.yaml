classes:
  - name: Rogue
    notes: Strikes once, where it hurts.
    hit-die: 8
    scores: [dex, con, wis, cha, int, str]
    improves: [4, 8, 10, 12, 16, 19]
    saves: [dex, int]
    skills: [stealth, perception, acrobatics, sleight-of-hand, thieves-tools]
    items: [Rapier, Shortbow, Leather Armour, Thieves' Tools]
    subclass: Thief
    features:
      - {name: Expertise, skills: [stealth, perception]}
      - name: Sneak Attack
        scales: {dice: ((level + 1) / 2)d6}
        triggers:
          at: damage
          when: not spell and (weapon.finesse or weapon.range or weapon.unarmed or weapon.attack) and (advantage or (target.engaged_by_ally and not disadvantage))
          once: yes
          adds: dice
        notes: Once a turn, with a finesse or ranged weapon, given advantage or an ally beside the target.
      - {name: Cunning Action, level: 2, notes: "Dashes, disengages or hides as a bonus action."}
      - {name: Fast Hands, level: 3, subclass: yes, notes: "Also picks a lock or a pocket, or uses a thing. Climbs at full speed."}
      - {name: Uncanny Dodge, level: 5}
      - {name: Expertise, level: 6, skills: [acrobatics, sleight-of-hand]}
      - {name: Evasion, level: 7}
      - {name: Supreme Sneak, level: 9, subclass: yes, triggers: {at: check, when: with.stealth, if: they go at half speed, gives: advantage}, notes: Advantage on slow Stealth.}
      - {name: Reliable Talent, level: 11, adds: {least-face: 10}, notes: "On a trained skill, the die shows at least 10."}
      - {name: Blindsense, level: 14, notes: Hears anyone hidden within 10 feet.}
      - {name: Slippery Mind, level: 15, saves: [wis]}
      - {name: Thief's Reflexes, level: 17, subclass: yes, notes: "A second turn in the first round, 10 later: use turn."}
      - name: Elusive
        level: 18
        triggers: {at: attacked, when: not helpless, gives: no-advantage}
        notes: Nobody has advantage against them while they can act.
      - {name: Stroke of Luck, level: 20, uses: 1, per: short, notes: "A miss hits, or a check's die shows 20."}
