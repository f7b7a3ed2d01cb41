encounters:
  - name: The Night Ferry
    id: demo
    table: complication
    hazards: [Small harm, Large harm]
    place: river
    course: [clear, Stumble, Chase trouble]
    notes: |-
      > Hooks bite into the rail, and the ferry lurches in midstream. The rope that guides it has begun to fray.
      The smugglers' lookout is making off across the deck with the strongbox key. These rules know only names, initiative and hit points: you type the dice that your own game asks for.
      Check: test party d20 vs=12. A pass gives the clue.
      Clue: The ferryman was expecting them.
    do:
      - pc Ines hp=18 init=15
      - pc Tomas hp=14 init=9
      - npc Captain hp=22 init=12
      - npc Lookout hp=6 init=7
      - mooks 5 Smugglers init=4
      - counter Tomas flares 3
      - effect Captain Braced 2
      - chase Lookout Ines
      - clock Rope 4 public do="hazard party large-harm"
    tips:
      - {verb: next, text: "Press n to start the fight."}
      - {verb: test, text: "Roll any dice for whoever is up: t, then 2d6+1 vs=8, then Enter."}
      - {verb: damage, text: "Hurt the Captain in row a: d, then a d8, then Enter. u undoes anything."}
      - {verb: roll, text: "Roll a complication: r, then Enter. After that, n passes the turn and ? shows more keys."}

creatures:
  - {name: Weak Foe, stats: {hp: 4}, items: [Light weapon]}
  - {name: Strong Foe, stats: {hp: 20}, items: [Heavy weapon]}

items:
  - {name: Light weapon, kind: weapon, damage: d6}
  - {name: Heavy weapon, kind: weapon, damage: d10}

hazards:
  - {name: Small harm, damage: d6, notes: "Add vs= to let them roll a d20 against it."}
  - {name: Large harm, damage: 3d6, notes: "Add vs= to let them roll a d20 against it."}
  - {name: Stumble, rung: true, target: 11, notes: "In a chase, failing costs a rung."}
  - {name: Lasting harm, damage: d4, target: 11, lasts: 3, notes: "Fire, gas or deep water. It strikes each turn."}
  - {name: Short cut, shortcut: true, target: 14, listed: false, notes: "In a chase, passing gains a rung."}

tables:
  - name: Complication
    rows:
      - Someone who was only watching takes a side.
      - The light goes out, or comes on.
      - Something that matters is dropped, and slides.
      - {text: "The floor, the deck or the weather turns against the party.", hazard: Small harm}
      - A foe offers a deal, and means it.
      - text: Help for the other side is {d4+1} rounds away.
        do: clock Help {d4+1} do="add 2 weak-foe"
  - name: Chase trouble
    rows:
      - {text: Bad footing., hazard: Stumble}
      - {text: A crowd fills the way., hazard: Stumble}
      - {text: "A gap, for whoever is quick.", hazard: Short cut}
      - A clear run.
  - name: Yes or no
    rows: ["No, and worse.", "No.", "No, but there is a way.", "Yes, at a price.", "Yes.", "Yes, and better."]
