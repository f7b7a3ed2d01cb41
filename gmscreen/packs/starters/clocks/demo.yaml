# `gmscreen demo PACK` opens the scene whose id is `demo`. `do` takes any command.
encounters:
  - name: The Customs House
    id: demo
    table: complications
    hazards: [Needle trap]
    notes: >-
      Ash is at the vault, a clerk has run for the bell, and the captain is on the stairs. Fill
      Vault before Alarm fills. Change a number in game.yaml, and the screen follows.
    do:
      - add Ash
      - add Brook
      - add Captain
      - add Clerk
      - add Porters
      - chase Clerk Brook
      - clock Vault 6 public do="gain loot 4"
      - clock Alarm 6 public do="gain notice 3"
    tips:
      - {verb: next, text: "Press n to start. There are no rounds: whoever acts has the spotlight."}
      - {verb: test, text: "Work on a clock: t, then tinker vault, then Enter. Try adding dire pushed."}
      - {verb: attack, text: "Foes do not roll. Type :attack Captain Ash, and the harm lands."}
      - {verb: react, text: "Ash may resist it, and pay in Stress: press Ctrl+Y."}
      - {verb: hazard, text: "Spring the trap: z, then Enter. u undoes, and ? shows more keys."}

# {d3} becomes a roll, and `do` uses the same one.
tables:
  - name: Complications
    die: d6
    rows:
      - {roll: 1-2, text: Someone has seen a face., do: gain notice}
      - {roll: 3-4, text: An old friend works here., hazard: A familiar face}
      - {roll: 5, text: The captain can be bought.}
      - {roll: 6, text: "More porters: {d3}.", do: "add {d3} Porters"}
