
# Your game's rules. An edit shows on a running screen at once, and `gmscreen check PACK` finds
# mistakes. Every block is explained in docs/own-game.md.
game:
  about: Go down into the dark, count your torches, and fight only when you must.
  sheet:
    level: 1                          # a number, and what it starts at
    armour: 10                        # what an attack must reach
    pace: 3                           # rungs a round, in a chase
    morale: {for: npc, start: 8}      # it stays on this or less, on a d12
    charm: {for: pc, start: 0}
    hp: {track: down, start: 2 + 4 * level, refill: rest}
    vigour: {track: down, start: 8, refill: rest, at-limit: down}    # some things drain it
    body: 14 - level                  # the saves: roll this or more on a d20
    reflex: 15 - level
    mind: 16 - level
  shared:                             # the party's: gain torches 3
    torches: {start: 3}
    turns: {title: Turn}
  columns: [hp, armour, vigour]
  conditions:
    blind: {modifiers: {attacks: -3, pace: -1}, notes: There is no light.}
    winded: {modifiers: {pace: -1}}
    held: {helpless: yes}

  turns: {order: sides, roll: d8, each-round: yes, round: 10s}    # one roll for each side

  checks:
    save:                             # the first one is what `test` rolls: test Ash reflex
      roll: d20
      with: body
      vs: ability
    morale:
      about: Whether foes fight on
      roll: d12
      under: morale
      outcomes:                       # the first that fits is taken
        - {when: margin >= 0, is: fights on, passes: yes}
        - {is: runs, passes: no, status: fled}
    parley:                           # every check is a command too: parley Ash
      about: How strangers react to whoever speaks
      roll: 2d8 + charm
      outcomes:
        - {when: 5-, is: hostile, passes: no}
        - {when: 6-9, is: wary, passes: no}
        - {when: 10-13, is: curious, passes: yes}
        - {is: friendly, passes: yes}

  attack:
    roll: d20 + level + bonus
    vs: target.armour
    unarmed: d2
  triggers:                           # morale tests itself: at a side's first loss, and at half
    - name: Morale
      at: fallen
      of: ally
      when: foe and (fallen == 1 or fallen == ceil((fallen + allies) / 2))
      check: morale

  procedures:                         # commands of your own. Each step is taken in its turn
    explore:
      about: A dungeon turn of ten minutes
      steps:
        - {do: time 10m, gain: {turns: 1}}
        - {when: "mod(turns, 4) == 0 and torches > 0", say: A torch burns out., lose: {torches: 1}}
        - {when: torches == 0, to: party, effect: blind}
        - {when: torches > 0, to: party, ends: blind}
        - {name: Wanderers, roll: d8, vs: 8, success: {do: roll wanderers}}

  mooks: 1                            # how many of a group one hit fells
  chase:                              # each runner has their own moves
    moves: pace
    start: {check: save, with: body, failure: winded}
    rungs: [Close, Near, Far, Distant]
  hazards: {check: save, with: reflex}

# `explore` rolls this. {d4} becomes a roll, and `do` uses the same one.
tables:
  - name: Wanderers
    rows:
      - {text: "Kobolds, quarrelling: {d4}.", do: "add {d4} Kobolds"}
      - {text: A shade drifts through the wall., do: add Shade}
      - Footsteps, going away.
