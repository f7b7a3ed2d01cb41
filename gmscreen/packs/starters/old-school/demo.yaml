# `gmscreen demo PACK` opens the scene whose id is `demo`. `do` takes any command.
encounters:
  - name: The Barrow
    id: demo
    table: wanderers
    hazards: [Pit]
    notes: >-
      Kobolds have dug into the barrow and woken its shade, and a thief is off with the map.
      Change a number in game.yaml while this is open, and the screen follows.
    do:
      - add Ash
      - add Brook
      - add Shade
      - add Thief
      - add Kobolds
      - chase Thief Brook
      - clock Cave-in 1h public
    tips:
      - {verb: parley, text: "Talk first. Type :parley Brook and Enter, to see how they take it."}
      - {verb: next, text: "Press n to start the fight. The sides roll again each round."}
      - {verb: attack, text: "Type :attack Ash Kobolds and Enter. When one falls, morale is tested."}
      - {verb: hazard, text: "Open the pit: z, then Enter. u undoes, and ? shows more keys."}
      - {verb: explore, text: "After the fight, :explore spends a dungeon turn. Mind the torches."}
