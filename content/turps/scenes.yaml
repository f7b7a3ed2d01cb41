encounters:
  - name: The Drowned Bell
    id: demo
    ours: true
    table: complication
    notes: >-
      The reservoir has dropped and the old church stands in the mud. Cultists are hauling on the
      bell rope, and at the last stroke something will answer. Marlin has the clapper's silver
      pin, and a hound has his scent.
    do:
      - pc Ida brains=2 muscle=2 moves=4 mojo=4 freak=firestarter occult=brains jump=muscle observe=moves create-fire=mojo weapon=pistol
      - pc Marlin brains=3 muscle=4 moves=3 mojo=2 freak=fish-thing history=brains run=muscle dodge=moves converse-with-fish=mojo weapon=knife dry=7
      - pc Stitch brains=2 muscle=5 moves=2 mojo=3 freak=corpse medicine=brains brawl=muscle catch=moves iron-will=mojo weapon="frying pan"
      - add "Churchyard Hound" name=Hound
      - add "Bog Body"
      - add cultists
      - add occultist hidden
      - chase Marlin Hound at=short
      - clock Bell 5 public
    tips:
      - {verb: next, text: "Press n to start the fight."}
      - {verb: attack, text: "Shoot the Bog Body in row b: x, then b, then Enter. xb luck=1 buys another die."}
      - {verb: test, text: "Have Ida jump: t, then i jump vs=15. The preview shows what each Luck Point would do."}
      - {verb: hazard, text: "Drop the selected row three storeys: z, then 3, then Enter. u undoes anything."}
      - {verb: roll, text: "Roll a complication: r, then Enter. c runs the chase, and ? shows more keys."}

  - name: Lot 66
    adventure: The Colonel's Heart
    ours: true
    table: omen
    notes: >-
      An auction house after hours. Lot 66 is a biscuit tin that beats. A thief has got there
      first, with two hired men, and makes for the roof. Leaping the alley after her is Muscle
      against 15, over a drop of four storeys. The tin's label names a salt mine.
    hazards: [falling]
    do:
      - add "Relic Thief"
      - add 2 goon

  - name: The Salt Mine
    adventure: The Colonel's Heart
    ours: true
    table: complication
    notes: >-
      The sentries have kept well in the salt. They will let past anyone who gives an order
      convincingly: Mojo against 15. Gunfire brings the roof down on everybody.
    hazards: [cave-in]
    triggers: {at: attack, when: ranged, if: the shot brings the roof down, do: hazard party cave-in}
    do:
      - add "Lost Patrol"
      - add "Clockwork Ape" hidden

  - name: The Transplant
    adventure: The Colonel's Heart
    ours: true
    table: bad-luck
    notes: >-
      The Colonel wants a heart, and this one belongs to the Thing Below, which wants it back.
      Brains against 20 stops the pumps. If the clock runs out, the owner arrives.
    hazards: [horror, blast]
    do:
      - add "Jarred Colonel"
      - add occultist
      - clock Pumps 4 public
