
# Your game's rules. An edit shows on a running screen at once, and `gmscreen check PACK` finds
# mistakes. Every block is explained in docs/own-game.md.
game:
  about: Three actions a turn, on a d20 with four degrees of success.
  sheet:
    might: 0                          # a number, and what it starts at
    agility: 0
    nerve: 0
    armour: 0
    shield: 0                         # how much of a blow it blocks
    defence: 11 + agility + armour    # worked out from the others
    hp:
      track: down
      start: 14 + 3 * might
      refill: rest
      at-limit:                       # at 0, and at each blow after that
        - {when: pc, status: dying, gain: {peril: 1 + critical + wounded}}
        - {when: not pc, status: out}
    peril: {for: pc, track: up, most: 5, at-limit: out}
    actions: {title: Acts, track: down, start: 3, refill: turn}
    luck: {for: pc, track: count, most: 3}
  columns: [hp, actions, defence]
  skills: {athletics: might, stealth: agility, menace: nerve}    # each with its ability
  difficulties: {Easy: 9, Fair: 13, Hard: 17, Heroic: 21}
  conditions:                         # with `levels`, the modifiers count once for each
    rattled: {levels: 3, modifiers: {rolls: -1, defence: -1}, runs-down: turn-end}
    shielded: {modifiers: {defence: 2}, runs-down: turn-start}
    wounded: {levels: 3, runs-down: rest, notes: Each level adds 1 Peril when they fall.}
    burning: They take d4 as each turn ends, until they roll 13 on a d20.

  turns: {roll: d20 + agility, ties: agility}
  each-turn-end:
    - {when: dying, check: recovery}
    - {when: burning, name: Burning, harm: d4, roll: d20, vs: 13, success: {ends: burning}}
  after-healing:
    - {when: peril > 0, lose: {peril: peril}, effect: wounded}

  checks:
    check:                            # the first one is what `test` rolls
      roll: d20 + ability + skill
      vs: 13                          # unless you type vs=
      reads:                          # 0 to 3. A 20 on the die is one better, and a 1 one worse
        degree: (margin > -8) + (margin >= 0) + (margin >= 8) + (natural == 20) - (natural == 1)
      outcomes:                       # the first that fits is taken
        - {when: degree >= 3, is: critical success}
        - {when: degree == 2, is: success}
        - {when: degree == 1, is: failure}
        - {is: critical failure}
      push: {spends: luck}            # R rolls it again
    save:                             # against a blast or a hazard
      check: check                    # it borrows whatever it leaves out
      outcomes:
        - {when: degree >= 3, is: critical success, takes: 0}
        - {when: degree == 2, is: success}               # half, where it says `half`
        - {when: degree == 1, is: failure}
        - {is: critical failure, takes: damage * 2}
    taunt:                            # every check is a command too: taunt Ash Warden
      about: Rattle a foe, for one action
      roll: d20 + nerve + menace
      vs: 11 + target.nerve
      spends: actions
      outcomes:
        - {when: margin >= 8, is: critical success, to: target, effect: rattled, level: 2}
        - {when: margin >= 0, is: success, to: target, effect: rattled, level: 1}
        - {is: failure}
    recovery:
      about: A dying hero's roll
      roll: d20 + might
      vs: 11 + peril
      outcomes:
        - {when: margin >= 8, is: critical success, heal: 1}
        - {when: margin >= 0, is: success}
        - {is: failure, gain: {peril: 1}}

  attack:
    check: check                      # for its `degree`
    roll: d20 + ability + bonus - 4 * attacks_made       # each further attack in a turn is harder
    with: might                       # unless the weapon names an ability
    vs: target.defence
    spends: {actions: "max(1, weapon.actions)"}          # more, with a tag such as `actions 2`
    outcomes:
      - {when: degree >= 3, is: critical hit, damage: 2 * (weapon + ability)}
      - {when: degree == 2, is: hit}
      - {is: miss}
    damage: weapon + ability
    unarmed: d3
    push: {spends: luck}

  procedures:                         # commands of your own: guard Ash
    guard:
      about: Raise a shield, for one action
      when: shield > 0
      spends: actions
      steps: shielded
    tend:
      about: Bind someone's wounds, for two actions
      spends: {actions: 2}
      steps: {to: target, heal: d6}
  triggers:                           # with `ask`, it is offered once the damage is known
    - {name: Block, at: hurt, when: shielded, ask: yes, spends: reaction, takes: damage - shield}

  mooks: {felled: ceil(damage / 6), attacks: ceil(count / 3)}    # felled by a hit; rolls they make
  chase: d20 + agility + athletics
  hazards: {check: save, with: agility}
