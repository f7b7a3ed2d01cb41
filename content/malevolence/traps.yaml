hazards:
  - {name: Simple trap, aliases: [simple], length: 2-3, difficulty: 3-5}
  - {name: Dangerous trap, aliases: [dangerous], length: 3-4, difficulty: 4-7}
  - {name: Deadly trap, aliases: [deadly], length: 3-5, difficulty: 6-8, notes: Expect it to cost white chips.}

  - name: Purge charge
    aliases: [bomb]
    ours: true
    damage: 5
    save: 6
    saved-damage: 1
    notes: The firm's way of cleaning a laboratory, wired to the only door.
    tasks:
      - {name: Lift the lid, difficulty: 4, failure: Jam the switch}
      - {name: Trace the wires, difficulty: 6, failure: Guess the wire}
      - {name: Cut the wire, difficulty: 5, success: clear}
      - {name: Jam the switch, difficulty: 6, success: Trace the wires, notes: The lid was wired too.}
      - {name: Guess the wire, difficulty: 8, success: clear, notes: All of them are red.}

  - name: Flooded duct
    ours: true
    damage: 2
    save: 4
    saved-damage: 1
    notes: Ten metres of black water, no wider than a pair of shoulders.
    tasks:
      - {name: Squeeze in, difficulty: 3}
      - {name: Hold your breath, difficulty: 4}
      - {name: Force the grille, difficulty: 5}

  - name: Lift shaft
    ours: true
    damage: 4
    notes: The car is somewhere above, and something in it is pressing buttons.
    tasks:
      - {name: Leap the gap, difficulty: 6, success: Climb down}
      - {name: Climb down, difficulty: 4, failure: Catch a cable}
      - {name: Prise the doors, difficulty: 5, success: clear, failure: Catch a cable}
      - {name: Catch a cable, difficulty: 7, success: Prise the doors}

  - name: Roadblock
    ours: true
    driving: true
    damage: 3
    notes: Two trucks, a gap between them and nobody left on guard.
    tasks:
      - {name: Line it up, difficulty: 4}
      - {name: Hold the skid, difficulty: 6}

  # These last.
  - {name: Burning lab, ours: true, damage: 1, tags: fire, lasts: on, grows: 1, notes: The solvents go up one shelf at a time.}
  - {name: Spore cloud, ours: true, target: 5, damage: 1, lasts: 3, like: infectious, notes: Hold your breath.}
  - {name: Rising tide, ours: true, listed: false, target: 4, damage: 1, lasts: on, notes: There is an inch of air along the roof.}

  # These are for chases.
  - {name: Slimy steps, ours: true, listed: false, target: 4, rung: true}
  - {name: Stiff hatch, ours: true, listed: false, target: 5, rung: true}
  - {name: Toppled shelves, ours: true, listed: false, target: 4, damage: 1, rung: true}
  - {name: Service duct, ours: true, listed: false, target: 5, shortcut: true, rung: true}
  - {name: Hairpin bend, ours: true, listed: false, driving: true, target: 5, rung: true}
  - {name: Flooded road, ours: true, listed: false, driving: true, target: 6, damage: 1, rung: true}
  - {name: Sudden swerve, ours: true, listed: false, driving: true, target: 5, damage: 2}
  - {name: Farm track, ours: true, listed: false, driving: true, target: 5, shortcut: true, rung: true}
