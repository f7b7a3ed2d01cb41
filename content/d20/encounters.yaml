encounters:
  - name: The Dragon's Den
    id: demo
    table: fight-twist
    hazards: [Moderate, Fumes]
    place: forest cave
    course: [clear, Obstacle, Chase trouble]
    notes: |-
      > Roots hang over a green pool. Kobolds scramble for their spears, and the moss on the far bank opens one eye.
      The kobolds have advantage when they gang up, and the dragon's breath comes back on a 5 or 6. A runner is off for help, with Wren behind it. When the clock runs out, the gnawed roof comes down.
      Check: DC 13 Wisdom (Perception). A pass smells the wolf in the side tunnel.
      Clue: The dragon is vain, and will stop to be admired.
    do:
      - pc Brakka class=fighter level=5 init=17
      - pc Wren class=rogue level=5 inspiration=1 init=12
      - pc Odo class=wizard level=5 init=8
      - pc Hild class=cleric level=5 init=6
      - add young green dragon name=Dragon init=15
      - mooks 6 Kobolds like=kobold init=14
      - add goblin name=Runner init=10
      - add dire wolf hidden init=4
      - give Brakka potion of healing
      - chase Runner Wren
      - clock Roof 5 public do="hazard party moderate"
    tips:
      - {verb: next, text: "Press n to start the fight."}
      - {verb: attack, text: "Attack the Dragon in row a: x, then a, then Enter. Or type the player's totals too: xa21 9."}
      - {verb: use, text: "Take another action: *, then ac, then Enter. Potions and features are all there."}
      - {verb: react, text: "Press n, and claw Wren: xw cl, then Enter. After a hit, Ctrl+Y takes her reaction, which halves it."}
      - {verb: chase, text: "Run a round of the chase: c, then Enter. u undoes anything."}
      - {verb: roll, text: "Roll a twist: r, then Enter. After that, n passes the turn and ? shows more keys."}

  - name: Trouble at the Bakery
    table: fight-twist
    hazards: [Flames, Slippery]
    place: town bakery
    course: [clear, Obstacle, Chase trouble]
    notes: |-
      > The air is thick with flour. The gingerbread has formed ranks, and the dough is climbing out of its trough.
      A gremlin is off down the lane with the takings, and Wren after it. The Dowager of Jam, who put them up to it, watches from the pantry. When the clock runs out, the flour goes up.
      Check: Perception 13. A pass hears the hound in the big oven.
      Clue: Cold or acid stops the Dowager setting again.
    do:
      - pc Brakka hp=28 ac=17 str=16 dex=10 con=15 wis=11 str-save=5 con-save=4 athletics=5 weapon=warhammer,handaxe init=17
      - pc Wren hp=21 ac=14 str=9 dex=17 con=12 wis=13 dex-save=5 acrobatics=5 perception=3 stealth=7 weapon=rapier,shortbow inspiration=1 init=12
      - pc Odo hp=17 ac=12 dex=13 con=12 int=16 wis=12 int-save=5 arcana=5 attack=5 damage=1d10 temp=4 init=8
      - add sourdough horror init=6
      - add gingerbread militia name=Gingerbread init=14
      - add toll gremlin init=10
      - add oven hound hidden init=4
      - add dowager of jam name=Dowager init=5
      - chase "Toll Gremlin" Wren
      - clock Blast 5 public do="hazard party spreading-fire"

  - name: The Toll Bridge
    table: on-the-road
    place: road
    hazards: [Fall, Slippery]
    course: [Toll rope, Slippery, Chase trouble]
    notes: |-
      > A rope hangs across the bridge. Three gremlins are counting your legs, and have started on the table in the cart.
      The toll is a copper a leg. Their hired muscle is under the bridge, hoping that it does not come to a fight.
      Check: Persuasion 13. A pass halves the toll; a failure adds the arms.
      Check: Perception 12. A pass spots the reaver.
      Check: Athletics 15. To ford the river. A failure is swept back to the gremlins.
      Do: chase party gremlins at=far. If they rush the rope.
      Clue: Every coin goes to a Dowager, who is buying sugar.
      It ends on the far bank. Camping to wait them out risks the road's events.
    do:
      - time 15:00 now
      - add 3 toll gremlin
      - add hedge reaver hidden
      - watch on-the-road every=4h chance=2/6

  - name: Five to Midnight
    table: fight-twist
    place: town belfry
    hazards: [Fall, Dread, Tolling bell]
    notes: |-
      > A woman made of wax waits at the top of the tower, one hand cupped round her own flame.
      > "Ring it for me," she says. "Nobody did."
      She wants the funeral that she was never given. The wyrm has been the bell for eleven years, and will ring at midnight and not before.
      Check: Investigation 14. A pass sees that the bell is breathing.
      Check: Religion 12. A pass gives the clue.
      Clue: Say her name as midnight strikes, and she can rest.
      Check: Persuasion 15. A pass keeps her waiting; a failure, and she attacks.
      At midnight the wyrm strikes, and anyone still in the tower is in the din. If they have left, she follows from candle to candle.
    do:
      - time 23:55 now
      - add candle widow side=neutral
      - add belfry wyrm hidden
      - clock Midnight 5m public here do="hazard party tolling-bell"

  - name: The Preserving Room
    table: fight-twist
    place: cellar
    hazards: [Flames, Slippery, Boiling jam]
    course: [Slippery, Obstacle, Chase trouble]
    notes: |-
      > Four thousand jars line the walls, and one of them is knocking. A vast, glossy lady looks up
      > from the copper. "Fruit," she says. "At last."
      Check: Arcana 14. A pass gives the clue.
      Clue: Cold or acid stops her setting again. Nothing else keeps her down.
      Check: Perception 13. A pass finds the baker, in the jar that knocks.
      Check: Athletics 15. One pass drags the copper off the fire.
      Do: clock Copper end. If they do; or else it boils over.
      Do: chase party Dowager. If they run.
      She pickles anyone who comes alone. It ends when the baker is out.
    do:
      - add dowager of jam name=Dowager
      - add toll gremlin hidden
      - clock Copper 4 public do="hazard party boiling-jam"

hazards:
  - {name: Toll rope, listed: false, target: 12, ability: dex, rung: true, notes: At the height of a shin.}
  - {name: Tolling bell, listed: false, target: 13, ability: con, damage: 1d6, tags: [thunder], lasts: 3, notes: "Twelve strokes, four to a round."}
  - {name: Boiling jam, listed: false, target: 13, ability: dex, damage: 1d6, tags: [fire], lasts: 4, grows: 1, notes: Ankle deep and rising.}
