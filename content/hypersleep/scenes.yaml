encounters:
  - name: Waking
    adventure: Hypersleep
    table: events
    notes: |-
      Make a row for each player. Warn them that the game is unfair, that characters die, and that only one of them need win.
      > Nobody here is your friend until they prove it. Each turn you may move one room, do one thing
      > that everyone hears, and send me one that nobody does.
      Do: deal. Unless you have dealt the secret roles already.
      Handout: Opening
      Tell each only what they look like, and whisper the rest to the stowaway. It ends when they climb out.
    do: [time 07:00 now, handout opening]

  - name: The briefing
    adventure: Hypersleep
    table: events
    notes: |-
      Two of them are Grurgan, lately the enemy, and none is the Captain.
      Handout: Wrist map
      Do: timer 120. Then start the first round.
      The computer has an answer for a wrong hand, a question, and the Captain's hand:
      Handout: Not the Captain
      Handout: Who am I
      Handout: Emergency
      Clue: The extra blip is the Captain, dead in the Engine Room.
      Clue: The swimming certificate, under the microscope, names a saboteur.
      Do: roll Nudges. If they hide, or get on too well.
      It ends when the timer does.
    do: [handout welcome]

  - name: The marines
    aliases: [ending]
    adventure: Hypersleep
    notes: |-
      Time is up. Read the ending, then the scores.
      Do: scores show. Ends the game, and reveals the roles; take it first.
      Do: add marines. If anyone insists on a fight.
    do: [handout ending, scores]

  - name: Rude Awakening
    id: demo
    ours: true
    table: events
    notes: |-
      Five people have woken with no memory, and one of them is lying about that. Eve has slipped off to the Mess and left her transponder in a pod: on the map, e is Eve and ·e her dot.
      Handout: Welcome
      Handout: Wrist map
      Clue: The extra blip is the Captain, dead in the Engine Room.
      To end the game, open the scene The marines.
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
