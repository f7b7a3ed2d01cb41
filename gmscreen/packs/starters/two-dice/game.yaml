
# Your game's rules. An edit shows on a running screen at once, and `gmscreen check PACK` finds
# mistakes. Every block is explained in docs/own-game.md.
game:
  about: Roll a Sun die and a Moon die. The total says if it works, and the higher who gains.
  sheet:
    force: 0                          # a number, and what it starts at
    grace: 0
    wits: 0
    guard: 10 + grace                 # what an attack must reach
    heavy: 6                          # damage of this much is two wounds
    brutal: 2 * heavy                 # and of this much, three
    wounds:
      track: up
      most: 5
      refill: rest
      verbs: [mark, clear]
      at-limit: [{when: pc, status: down}, {when: not pc, status: out}]
    stress: {for: pc, track: up, most: 4, refill: short, verbs: [mark, clear]}
    armour: {for: pc, track: down, start: 0, refill: short}
    spark: {for: pc, track: count, most: 5}              # the players' points
  shared:
    gloom: {start: 1, most: 9}        # and yours: gain gloom, spend gloom
  columns: [wounds, stress, armour, spark]
  difficulties: {Easy: 8, Fair: 11, Hard: 14, Dire: 17}
  conditions:
    exposed: {modifiers: {guard: -2}, runs-down: turn-end}
  flags:                              # words to add to a command: test Ash wits bold
    bold: {about: a d6 more for 1 Spark, spends: spark}
    strained: {about: +2 for 1 Stress, spends: stress}

  turns: spotlight                    # no rounds: whoever acts has it

  checks:
    action:                           # the first one is what `test` rolls
      dice: {sun: d10, moon: d10}     # a player calls it as: 15 with Sun
      roll: sun + moon + ability + if(bold, d6, 0) + 2 * strained
      vs: 11                          # unless you type vs=
      outcomes:                       # the first that fits is taken
        - {when: sun == moon, is: critical, lose: {stress: 1}}
        - {when: margin >= 0, is: success}
        - {is: failure}
      always:                         # after any of those
        - {when: sun >= moon, gain: {spark: 1}}
        - {when: moon > sun, gain: {gloom: 1}, tick: {nightfall: 1}}    # if that clock is running
    save:                             # against a hazard, where nobody gains
      roll: 2d10 + ability

  attack:                             # the first whose `when` holds is used
    - when: pc
      check: action
      with: force                     # unless the weapon names an ability
      vs: target.guard
      damage: weapon + if(sun == moon, weapon, 0)
      unarmed: d4
    - roll: d20 + bonus               # a foe
      vs: target.guard
      unarmed: d6

  triggers:
    - name: Thresholds                # all damage becomes 1, 2 or 3 wounds
      at: damaged
      takes: (damage > 0) + (damage >= heavy) + (damage >= brutal)
    - name: Armour                    # with `ask`, it is offered once the wounds are known
      at: hurt
      when: not overflowed
      ask: yes
      spends: armour
      takes: damage - 1
  harm:
    - {track: wounds}                 # where damage goes
    - {track: stress, overflow: wounds}                  # Stress with no room is a wound

  procedures:                         # commands of your own: menace Ash
    menace:
      about: Spend 2 Gloom to put a hero on the back foot
      spends: {gloom: 2}
      steps: {gain: {stress: 1}, effect: exposed}

  mooks: {felled: damage, attacks: ceil(count / 3)}      # one for each wound; how often they roll
  chase: 2d10 + grace
  hazards: {check: save, with: grace}
