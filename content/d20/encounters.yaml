encounters:
  - name: Trouble at the Bakery
    id: demo
    table: fight-twist
    hazards: [Flames, Slippery]
    notes: >-
      The baker has gone away and the dough has taken over. The gingerbread has formed ranks, a
      gremlin is off down the lane with the takings and Wren after it, and something is
      stirring in the big oven. The Dowager of Jam, who put them up to it, watches from the
      pantry door. The air is thick with flour, and the fire is spreading.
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
      - clock Blast 5 public
    tips:
      - {verb: next, text: "Press n to start the fight."}
      - {verb: attack, text: "Attack the Horror in row a: x, then a, then Enter. Or type the player's totals too: xa17 9."}
      - {verb: save, text: "Scorch the Horror and the Gingerbread: S, then a,g dex dc=13 damage=3d6 type=fire, then Enter."}
      - {verb: chase, text: "Run a round of the chase: c, then Enter. u undoes anything."}
      - {verb: roll, text: "Roll a twist: r, then Enter. After that, n passes the turn and ? shows more keys."}

  - name: The Toll Bridge
    table: on-the-road
    hazards: [Fall, Slippery]
    notes: >-
      Three gremlins want a copper for each leg that crosses, and have been counting the cart's
      as well. Their hired muscle is under the bridge, hoping that it does not come to a fight.
    do:
      - add 3 toll gremlin
      - add hedge reaver hidden

  - name: Five to Midnight
    table: fight-twist
    hazards: [Fall, Dread]
    notes: >-
      The widow wants the bell rung for a funeral that she was never given. The wyrm has been
      the bell for eleven years, and will ring at midnight and not before.
    do:
      - add candle widow side=neutral
      - add belfry wyrm hidden
      - clock Midnight 5 public

  - name: The Preserving Room
    table: fight-twist
    hazards: [Flames, Slippery]
    notes: >-
      Four thousand jars, and one of them is knocking. The Dowager has the copper on the boil
      and is short of fruit. Cold or acid stops her setting again; nothing else keeps her down.
    do:
      - add dowager of jam name=Dowager
      - add toll gremlin hidden
