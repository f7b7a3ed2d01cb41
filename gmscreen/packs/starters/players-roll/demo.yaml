# `gmscreen demo PACK` opens the scene whose id is `demo`. `do` takes any command.
encounters:
  - name: The Sunken Chapel
    id: demo
    table: omens
    hazards: [Rotten planks]
    notes: >-
      Brook has the Bog King's ring, and his hound has her scent. The water is rising. Change a
      number in game.yaml while this is open, and the screen follows.
    do:
      - add Ash
      - add Brook
      - add Bog King
      - add Hound
      - add Drowned
      - chase Brook Hound
      - clock Flood 5 public
    tips:
      - {verb: next, text: "Press n to start the fight. Each side rolls once for who goes first."}
      - {verb: attack, text: "Foes never roll. Type :attack Hound Ash and Enter, and Ash dodges."}
      - {verb: test, text: "Roll a check: type :test Brook wits and Enter."}
      - {verb: push, text: "R, then Enter, rolls it again for a charm. Ctrl+Y spends one on a wound."}
      - {verb: hazard, text: "Break the planks: z, then Enter. u undoes, and ? shows more keys."}

# {d3} becomes a roll, and `do` uses the same one.
tables:
  - name: Omens
    die: d6
    rows:
      - {roll: 1-2, text: The bell tolls under the water.}
      - {roll: 3-4, text: A wave comes down the aisle., hazard: Black water}
      - {roll: 5, text: The king asks for his ring. He says please.}
      - {roll: 6, text: "More of the drowned: {d3}.", do: "add {d3} Drowned"}
