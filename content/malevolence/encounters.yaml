encounters:
  - name: Leaving Saltmarsh
    id: demo
    ours: true
    table: it-gets-worse
    hazards: [Purge charge]
    notes: >-
      The research station went quiet on Friday. Dr Okoro is at the wired door of the sample
      store, Mack has the van moving with a Stalker behind it, and the night shift is coming up
      the corridor. Bring a deck: you play the cards, and type each result.
    do:
      - pc Reyes class=killer white=3 blue=1 init=9
      - pc Okoro class=techie field=electronics white=4 items=Torch,Radio init=6
      - pc Mack class=jockey white=2 weapon=revolver clips=0 loaded=4 init=4
      - add Shambler init=7
      - add 9 Drain Rats init=5
      - add Stalker init=3
      - add Van
      - add The Culture hidden init=1
      - add Kennel Dogs init=2
      - ride Mack Van
      - chase Mack Stalker
      - hazard Okoro Purge charge
      - clock Purge 6 public
    tips:
      - {verb: draw, text: "Draw a card for every monster: J, then Enter. An Ace makes a Boss."}
      - {verb: next, text: "Press n to start the fight."}
      - {verb: attack, text: "Shoot row a: x, Enter, then h for a hit. Or give the cards' result and the difficulty: xa6 5."}
      - {verb: hazard, text: "Okoro's cards make 5 against the bomb: z, then o5, then Enter. Or spend a chip: zo white."}
      - {verb: chase, text: "Mack's cards make 7 and the Stalker's 4: c, then 7 4, then Enter. ? shows more keys."}

  - name: The Drains
    ours: true
    adventure: Saltmarsh Station
    table: bad-signs
    hazards: [Flooded duct]
    notes: >-
      The gates are chained, so the way in is the outfall pipe. Rats pour out of it. They turn on
      anyone who falls behind, and something longer waits where the water deepens.
    do:
      - add 20 Drain Rats
      - add Outfall Eel hidden

  - name: The Night Shift
    ours: true
    adventure: Saltmarsh Station
    table: it-gets-worse
    hazards: [Lift shaft]
    notes: >-
      The staff are still at their benches, going through the motions. Noise turns their heads.
      A notebook in the cold room records that one sample died when the sea got in.
    do:
      - add 5 Shambler
      - add Kennel Dogs
      - add Stalker hidden

  - name: The East Wing
    ours: true
    adventure: Saltmarsh Station
    table: weak-spot
    hazards: [Purge charge]
    notes: >-
      It calls to the party in the director's voice. Bullets only slow it. The fire main draws
      from the estuary, and its valve is on the far side of the room.
    triggers: {at: fight-end, name: Reset DUDEness, if: the adventure is over, do: reset}
    do:
      - add The Culture
      - add 4 Shambler
      - add 6 Drain Rats
      - clock Purge 8 public
