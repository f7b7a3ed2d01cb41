tables:
  - name: Fight twist
    aliases: [random event, complication]
    notes: Roll when a fight has settled into taking turns at hitting.
    die: d12
    rows:
      - text: "{d4+2} more minions arrive, out of breath and asking which side is theirs."
        do: mooks {d4+2} Latecomers
      - text: The ceiling drops a little dust, then a brick. It has {d3+1} rounds left.
        do: clock Collapse {d3+1} public do="hazard party moderate"
      - The only light goes out. Somebody says "Got you!" and somebody else says "That is me."
      - {text: A barrel of oil bursts underfoot., hazard: Slippery}
      - The toughest foe recognises one of the party from school, and has not forgiven them.
      - text: A gremlin ropes off the middle of the fight and starts charging admission.
        do: add toll gremlin side=neutral
      - {text: "A lamp goes over, and the fire spreads.", hazard: Spreading fire}
      - The weakest foe offers to change sides for {2d6} gold and a written reference.
      - text: The watch has been called, and will be here in {d4+1} rounds to arrest the winners.
        do: clock Watch {d4+1} public do="mooks 6 Watchmen"
      - A bystander wanders through with a very long ladder. Everyone has cover until the round ends.
      - text: The noise has woken something in the chimney.
        do: add oven hound
      - "Something falls out of a foe's pocket, and they badly want it back. {table:pockets}"

  - name: Chase trouble
    notes: What lies ahead, for both sides of a chase.
    die: d8
    rows:
      - {text: A wedding comes out of the temple. Dodge it or join the dancing., hazard: Obstacle}
      - {text: "Washing lines, hung with nightshirts.", hazard: Washing lines}
      - {text: The bridge is going up. It is a jump or a swim., hazard: Rising bridge}
      - {text: Two porters and a great sheet of stained glass. The saint in it looks worried., hazard: Stained glass}
      - {text: "A child points out a short cut, very quickly.", hazard: Back alley}
      - text: "{d4+2} geese join in, on nobody's side."
        do: mooks {d4+2} Geese side=neutral ac=11 damage=1
      - {text: "A dead end, with a door. The family inside is at dinner.", hazard: Family dinner}
      - {text: A gate is swinging shut., hazard: Closing gate}

  - name: On the road
    notes: Roll once for each day of travel.
    die: 2d6
    rows:
      - text: A church tower on the skyline yawns, stretches and takes off.
        do: add belfry wyrm side=neutral
      - text: A lit candle stands in the road, and does not flicker in the wind.
        do: add candle widow hidden
        when: night
      - A knight has sworn to let nobody pass, and would love to hear of a loophole.
      - text: A rope across the road, a list of prices and {d3+1} gremlins.
        do: add {d3+1} toll gremlin
      - "A pedlar with one thing left to sell. {table:pockets}"
      - Rain, and a milestone that gives a greater distance than the last one did.
      - "A carter going the other way, fast, who shouts some news. {table:rumour}"
      - text: The hedge coughs. There are {d3+1} reavers in it.
        do: add {d3+1} hedge reaver hidden
      - An inn that was not on the map, where the party's rooms are already paid for.
      - text: A column of very small soldiers marches by, smelling of ginger.
        do: add gingerbread militia side=neutral
      - The party's own camp from tomorrow night. There has been a struggle.

  - name: Fumble
    listed: last
    notes: For tables that want a natural 1 to be more than a miss.
    die: d6
    rows:
      - The weapon sticks in the furniture. It can be swung as it is, with the furniture.
      - A perfect blow, on the rope that holds up the chandelier.
      - A strap snaps. Choose between the shield and the trousers.
      - The battle cry comes out as a squeak. The target will never be frightened of you.
      - You and the target have somehow changed places.
      - So wide a miss that it finds a secret door.

  - name: Pockets
    aliases: [loot]
    die: d10
    repeats: false
    rows:
      - "{3d6} silver pieces, each with a tooth mark."
      - A key, labelled "Not this one".
      - A map of this very room, with a cross where you are standing.
      - A healing potion, half drunk. It heals 1d4.
      - A list of the party's names. One is crossed out and one is spelt with a heart.
      - A live toad in a knitted waistcoat.
      - A pawn ticket for one soul, slightly worn.
      - A pair of dice that always roll seven, even singly.
      - A letter from their mother, who thinks that they are a clerk.
      - A garnet worth {2d4x10} gold, still warm.

  - name: Rumour
    die: d8
    repeats: false
    rows:
      - The duke has been dead for a year, and the taxes have never been fairer.
      - The well in the square has started granting other people's wishes.
      - Somebody is buying left boots, at any price.
      - The town bell struck thirteen, then apologised.
      - A dragon is advertising for a bookkeeper. It is the fourth time this spring.
      - The new priest has a second shadow, and the two do not get on.
      - The river ran backwards on market day and returned everything thrown into it.
      - A band of heroes just like you came through last week, and ran up bills in your names.
