encounters:
  - name: Night at the Drive-In
    id: demo
    ours: true
    table: plot-twist
    notes: |
      > The second feature flickers. Robed figures ring the screen, and the front row is getting out of its cars in a very stiff way.
      A thug is after Rusty and the cursed reel. When the Reel runs out, a werewolf steps off the screen.
      Check: Perception 8. Spots the Raptor behind the snack bar
      Check: Science 6. Jams the projector
      Do: clock Reel end. If it is jammed
      Clue: The reel must be burnt
    do:
      - pc Ann strong=3 clever=1 quick=2 blades=2 bruiser=1 climb=1 drive=2 weapon=sword init=9
      - pc Doc strong=1 clever=3 quick=2 medicine=2 shooting=2 science=2 weapon=pistol init=5
      - pc Rusty strong=2 clever=1 quick=3 throw=2 sneaky=2 acrobatics=2 weapon=rock init=4
      - add zombie init=7
      - mooks 7 Cultists init=6
      - add thug init=3
      - add raptor hidden init=2
      - chase Rusty Thug at=range
      - clock Reel 5 public do="add werewolf"
    tips:
      - {verb: next, text: "Press n to start the fight."}
      - {verb: attack, text: "Attack the Zombie in row c: x, then c, then Enter. Or type the player's total too: xc11."}
      - {verb: damage, text: "Fell two Cultists by hand: d, then e2, then Enter. u undoes anything."}
      - {verb: chase, text: "Run a round of the chase: c, then Enter."}
      - {verb: roll, text: "Roll a plot twist: r, then Enter. After that, n passes the turn and ? shows more keys."}
