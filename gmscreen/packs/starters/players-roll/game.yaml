
# Your game's rules. An edit shows on a running screen at once, and `gmscreen check PACK` finds
# mistakes. Every block is explained in docs/own-game.md.
game:
  about: Only the players roll, to strike and to dodge. Armour wears out, and so do they.
  sheet:
    brawn: 0                          # a number, and what it starts at
    speed: 0
    wits: 0
    threat: {for: npc, start: 11}     # what the players must roll, to hit it or dodge it
    morale: {for: npc, start: 6}      # it stays on this or less, on a d10
    hp:
      track: down
      start: 8 + brawn
      refill: rest
      at-limit:                       # at 0, and at each blow after that
        - {when: pc, check: broken}
        - {when: not pc, status: out}
    armour: {track: count, most: 3}   # so many d3 come off each blow
    charms: {for: pc, track: down, start: 0, refill: rest}
  columns: [hp, armour, charms]
  difficulties: {Easy: 8, Fair: 11, Hard: 14, Grim: 17}
  conditions:
    lamed: {modifiers: {speed: -2}, runs-down: rest}
    bleeding: {notes: They lose 1 HP each turn until they are healed.}
    senseless: {helpless: yes}

  turns: {order: sides, roll: d6}     # one roll for each side
  each-turn:
    - {when: bleeding, name: Bleeding, harm: 1}
  after-healing:
    - {ends: [bleeding, senseless]}

  checks:
    check:                            # the first one is what `test` rolls
      roll: d20 + ability
      vs: 11                          # unless you type vs=
      push: {spends: charms}          # R rolls it again
    broken:
      about: What becomes of a hero at 0 HP
      roll: d6
      outcomes:                       # the first that fits is taken
        - {when: 1, is: slain, passes: no, status: out}
        - {when: 2-3, is: struck down, passes: no, status: down}
        - {when: 4, is: gashed, passes: yes, heal: d4, effect: bleeding}
        - {is: lamed, passes: yes, heal: d4, effect: lamed}
    morale:
      about: Whether foes fight on
      roll: d10
      under: morale
      outcomes:
        - {when: margin >= 0, is: stands firm, passes: yes}
        - {when: margin >= -2, is: runs, passes: no, status: fled}
        - {is: begs for mercy, passes: no, status: surrendered}

  attack:                             # the first whose `when` holds is used
    - when: pc
      roll: d20 + ability
      with: brawn                     # unless the weapon names an ability
      vs: target.threat
      outcomes:
        - when: natural == 20
          is: critical hit
          damage: weapon + weapon
          to: target
          lose: {armour: 1}
        - {when: margin >= 0, is: hit}
        - {is: miss}
      armour: (target.armour)d3
      unarmed: d2
      push: {spends: charms}
    - armour: (target.armour)d3       # a foe has no roll, and hits unless it is dodged
      unarmed: d4
  defence:                            # this speaks of the defender, and `target` is the attacker
    when: pc
    rolled: instead
    roll: d20 + speed
    vs: target.threat
    outcomes:
      - {when: natural == 20, is: riposte, passes: yes, strikes-back: yes}
      - {when: natural == 1, is: fumble, damage: weapon + weapon, lose: {armour: 1}}
      - {when: margin >= 0, is: dodged, passes: yes}
      - {is: too slow, passes: no}
    push: {spends: charms}

  harm:                               # a foe tests morale when a blow first leaves it at half
    - after: hp
      when: foe and hp > 0 and hp <= max_hp / 2 and hp + lost > max_hp / 2
      check: morale
  triggers:                           # with `ask`, it is offered once the damage is known
    - {name: Charm, at: hurt, ask: yes, spends: charms, takes: damage - 4}
    - {name: Breather, at: short-rest, heal: d4}         # rest party short
  rests: {short: 15m, long: 8h}

  mooks: {felled: ceil(damage / 4), attacks: ceil(count / 2)}    # felled by a hit; blows they strike
  chase: {moves: "if(pc, d3, 2) + speed / 2"}            # rungs a round, which only a hero rolls
  hazards: {check: check, with: speed}
