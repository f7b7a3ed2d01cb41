encounters:
  - name: Leaving Saltmarsh
    id: demo
    ours: true
    table: it-gets-worse
    hazards: [Purge charge]
    place: research station
    course: [clear, Hairpin bend, Road trouble]
    notes: |-
      > The station went quiet on Friday. Now a calm voice is counting down, and the night shift is coming up the corridor.
      Dr Okoro is at the wired door of the sample store. Mack has the van moving, with a Stalker behind it. Bring a deck: you play the cards, and type each result.
      Check: Listen 5. A pass hears The Culture in the vents.
      Clue: Salt water breaks it down.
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
      - clock Purge 6 public do="hazard party burning-lab"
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
    place: drains
    hazards: [Flooded duct, Rising tide]
    course: [Slimy steps, Stiff hatch, Chase trouble]
    notes: |-
      > The gates are chained, and nobody answers the buzzer. Below the sea wall, the outfall pipe
      > is pouring with rats. They are all leaving.
      The rats turn on anyone who is alone. The Eel waits where the water deepens.
      Check: Notice 5. A pass sees its wake; otherwise it strikes first.
      Do: chase party Rats. If they run.
      Check: hazard party Flooded duct. The only way in.
      Check: Search 4. A pass gives the clue.
      Clue: Grey mould furs the pipe, and stops dead at the tide mark.
      In half an hour the tide fills the pipe. It ends when they are through the duct.
    do:
      - time 21:00 now
      - add 16 Drain Rats
      - add Outfall Eel hidden
      - clock Tide 30m public here do="hazard party rising-tide"
      - watch bad-signs every=10m chance=3/6

  - name: The Night Shift
    ours: true
    adventure: Saltmarsh Station
    table: it-gets-worse
    place: laboratory
    hazards: [Lift shaft, Spore cloud]
    course: [Toppled shelves, Stiff hatch, Chase trouble]
    notes: |-
      > Five people in white coats are at their benches, pouring nothing from tube to tube.
      > None of them has blinked. Somewhere, claws click on tile.
      Check: Sneak 4. One failure turns every head.
      Do: chase party Dogs. If they run; the staff are too slow.
      Check: Search 5. Ten minutes in the cold room. A pass finds the notebook.
      Handout: Cold room notebook
      Clue: Sea water kills it, and the fire main draws from the estuary.
      The Stalker follows whoever goes off alone. Fire or a blast frees a Spore cloud. Waiting risks an event.
      Check: hazard party Lift shaft. The way to the east wing, which ends it.
    do:
      - add 5 Shambler
      - add Kennel Dogs
      - add Stalker hidden
      - watch it-gets-worse every=10m chance=2/6

  - name: The East Wing
    ours: true
    adventure: Saltmarsh Station
    table: it-gets-worse
    place: laboratory
    hazards: [Purge charge, Spore cloud, Burning lab]
    course: [Toppled shelves, Slimy steps, Chase trouble]
    notes: |-
      > The far wall is soft, and it is breathing. "Come in," it says, in the director's voice.
      > "We have been so short of staff."
      Bullets only slow it. The valve of the fire main is across the room, behind the staff.
      Check: Research 6. If they missed the notebook, a pass gives the clue.
      Clue: Salt water breaks it down.
      Do: chase party Culture. If they run, it pours after them.
      Check: Force the valve 6. One pass brings the sea in.
      Do: destroy Culture. When the sprinklers start.
      When the Purge runs out, the wing burns. Disarming the Purge charge stops that.
      Do: clock Purge end. If they disarm it.
      It ends at the loading bay.
    triggers: {at: fight-end, name: Reset DUDEness, if: the adventure is over, do: reset}
    do:
      - add The Culture
      - add 4 Shambler
      - add 6 Drain Rats
      - clock Purge 8 public do="hazard party burning-lab"

  - name: The Causeway
    ours: true
    adventure: Saltmarsh Station
    table: road-trouble
    place: causeway road
    hazards: [Hairpin bend, Flooded road, Roadblock]
    course: [Hairpin bend, Flooded road, Road trouble]
    notes: |-
      > The van starts on the third try. Two miles of causeway lie ahead, with the sea coming in on
      > both sides. In the mirror, something drops off the roof of the station and begins to run.
      The Runner is a Stalker, and will not swim. If it catches the van, it comes in by the windscreen. Anyone who jumps out draws it off.
      When the Cordon runs out, the firm's trucks close the road.
      Check: Notice 5. A pass gives the clue.
      Clue: There is grey fur on the van's seats. It was there before they got in.
      Do: reset. They reach the mainland, and the adventure is over.
    do:
      - add Van
      - ride party Van
      - add Stalker name=Runner
      - chase party Runner
      - clock Cordon 4 do="obstacle Roadblock"

handouts:
  - name: Cold room notebook
    ours: true
    notes: >-
      Tuesday. Sample 9 has learned the door code. Wednesday. Spring tide in the basement, and Sample 4
      melted like sugar. Thursday. Asked why the sprinklers run on estuary water: it is cheaper.
      Friday. The director sounds much better. He wants to see us all.
