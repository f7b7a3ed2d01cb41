# `gmscreen demo PACK` opens the scene whose id is `demo`. `do` takes any command.
encounters:
  - name: The Rookery
    id: demo
    table: dusk-twists
    hazards: [Falling bough]
    notes: >-
      A magpie has the key to the valley, and the Owl Lord bars the way. Each roll with the Moon
      brings the night nearer. Change a number in game.yaml, and the screen follows.
    do:
      - add Ash
      - add Brook
      - add Owl Lord
      - add Magpie
      - add Crows
      - chase Magpie Brook
      - clock Nightfall 6 public
      - gain gloom 2
    tips:
      - {verb: next, text: "Press n to start. There are no rounds: whoever acts has the spotlight."}
      - {verb: test, text: "A player calls a roll. Press t, type force 15 with moon, then Enter."}
      - {verb: attack, text: "Attack: x, then c, then Enter. When a hero is hurt, Ctrl+Y uses armour."}
      - {verb: menace, text: "Gloom, on the top line, is yours. Type :menace Ash to spend some."}
      - {verb: hazard, text: "Drop the bough: z, then Enter. u undoes, and ? shows more keys."}

# {d3} becomes a roll, and `do` uses the same one.
tables:
  - name: Dusk twists
    die: d6
    rows:
      - {roll: 1-2, text: A cloud crosses the sun., do: gain gloom}
      - {roll: 3-4, text: The trees know their names., hazard: Whispers}
      - {roll: 5, text: The Owl Lord offers single combat.}
      - {roll: 6, text: "More crows: {d3}.", do: "add {d3} Crows"}
