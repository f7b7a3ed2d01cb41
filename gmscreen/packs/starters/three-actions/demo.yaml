# `gmscreen demo PACK` opens the scene whose id is `demo`. `do` takes any command.
encounters:
  - name: The Foundry
    id: demo
    table: foundry-twists
    hazards: [Steam vent]
    notes: >-
      The warden is melting down the town's bell, and a lookout has run to fetch the guard.
      Change a number in game.yaml while this is open, and the screen follows.
    do:
      - add Ash init=20
      - add Brook
      - add Warden
      - add Lookout
      - add Stokers
      - chase Lookout Brook
      - clock Bell 4 public
    tips:
      - {verb: next, text: "Press n to start the fight."}
      - {verb: taunt, text: "Ash has three actions. For the first, type :taunt Ash Warden and Enter."}
      - {verb: attack, text: "Attack: x, then c, then Enter. Another in this turn would be at -4."}
      - {verb: guard, text: "Type :guard Ash to raise a shield. If Ash is then hit, Ctrl+Y blocks."}
      - {verb: hazard, text: "Set off the steam vent: z, then Enter. u undoes, and ? shows more keys."}

# {d3} becomes a roll, and `do` uses the same one.
tables:
  - name: Foundry twists
    die: d6
    rows:
      - {roll: 1-2, text: A chain snaps and the crucible swings.}
      - {roll: 3-4, text: The bellows roar., hazard: Sparks}
      - {roll: 5, text: The warden offers a share.}
      - {roll: 6, text: "More stokers: {d3}.", do: "add {d3} Stokers"}
