encounters:
  - name: Waking
    adventure: Hypersleep
    table: events
    notes: >-
      Make a row for each player, then deal the crew. Warn them that the game is unfair, that
      characters die, and that only one of them need win. Tell each only what they look like.
    do: [handout opening]

  - name: The briefing
    adventure: Hypersleep
    table: events
    notes: >-
      They climb out. Two of them are Grurgan, lately the enemy, and none is the Captain. Show
      the wrist map, set a timer and start the first round. If they hide or get on too well, cut
      the lights, the air or the doors.
    do: [handout welcome]

  - name: The marines
    aliases: [ending]
    adventure: Hypersleep
    notes: Time is up. Read the ending, then the scores.
    do: [handout ending, scores]

  - name: Rude Awakening
    id: demo
    ours: true
    table: events
    notes: >-
      Five people have woken with no memory, and one of them is lying about that. Eve has slipped
      off to the Mess and left her transponder in a pod: on the map, e is Eve and ·e her dot.
      To end the game, press o and type marines.
    do:
      - pc Ann role=blart
      - pc Bo role=zeus items=lantern
      - pc Cy role=smgrthh
      - pc Eve role=pudsey items=chloroform
      - pc Flo role=nancy
      - ~transponder Eve leave
      - ~move Eve Mess
      - move Flo "Medical Bay"
      - timer 120
    tips:
      - {verb: next, text: "Press n to start. Each turn is a move (→), a public action (!) and a private one (~)."}
      - {verb: move, text: "Move whoever is up: g, then bunk a, then Enter."}
      - {verb: look, text: "Search the room: L, then Enter. Type ~ first for a private action."}
      - {verb: take, text: "Pick up the keypass: I, then key, then Enter."}
      - {verb: roll, text: "Roll an event: r, Enter, and Enter again to apply it. ? shows more keys."}
