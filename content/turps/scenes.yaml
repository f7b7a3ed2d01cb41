encounters:
  - name: The Drowned Bell
    id: demo
    ours: true
    table: complication
    place: drowned church
    course: [clear, Sucking mud, Chase trouble]
    notes: |-
      > The reservoir has dropped, and the old church stands in the mud. Its bell has begun to toll.
      Cultists haul on the rope, and at the last stroke something answers. Marlin has the clapper's silver pin, and a hound has his scent.
      Check: Observe 12. A pass spots the Occultist in the pulpit.
      Check: Occult 15. A pass gives the clue.
      Clue: With the pin back in, the bell rings the thing to sleep.
    do:
      - pc Ida brains=2 muscle=2 moves=4 mojo=4 freak=firestarter occult=brains jump=muscle observe=moves create-fire=mojo weapon=pistol
      - pc Marlin brains=3 muscle=4 moves=3 mojo=2 freak=fish-thing history=brains run=muscle dodge=moves converse-with-fish=mojo weapon=knife dry=7
      - pc Stitch brains=2 muscle=5 moves=2 mojo=3 freak=corpse medicine=brains brawl=muscle catch=moves iron-will=mojo weapon="frying pan"
      - add "Churchyard Hound" name=Hound
      - add "Bog Body"
      - add cultists
      - add occultist hidden
      - chase Marlin Hound at=short
      - clock Bell 5 public do="add thing-below"
    tips:
      - {verb: next, text: "Press n to start the fight."}
      - {verb: attack, text: "Shoot the Bog Body in row b: x, then b, then Enter. xb luck=1 buys another die."}
      - {verb: test, text: "Have Ida jump: t, then i jump vs=15. The preview shows what each Luck Point would do."}
      - {verb: hazard, text: "Drop the selected row three storeys: z, then 3, then Enter. u undoes anything."}
      - {verb: roll, text: "Roll a complication: r, then Enter. c runs the chase, and ? shows more keys."}

  - name: Lot 66
    adventure: The Colonel's Heart
    ours: true
    table: complication
    place: auction house
    hazards: [Packing cases, Alley leap, falling]
    course: [Packing cases, Alley leap, Wet slates, Chase trouble]
    notes: |-
      > The saleroom is all dust sheets and moonlight. On the rostrum a biscuit tin is beating,
      > and a woman in grey has just picked it up. "Too slow," she says.
      Two goons hold the stairs, and quit for a better offer.
      Check: Intimidate 15. A pass moves them; a failure starts a fight.
      Do: chase Thief party at=short. She makes for the roof.
      Caught, she trades the tin and the name of her buyer for a head start. If she gets away, or nobody follows, she leaves the lid.
      Handout: The tin's lid
      Check: History 12. A pass gives the clue.
      Clue: The mine was sealed in 1944, with a colonel in it.
      It ends when they set out for the mine.
    do:
      - time 23:00 now
      - add "Relic Thief" name=Thief jump=muscle
      - add 2 goon
      - give Thief "Beating tin"

  - name: The Salt Mine
    adventure: The Colonel's Heart
    ours: true
    table: down-the-mine
    place: salt mine
    hazards: [cave-in, Firedamp]
    course: [Ore carts, clear, Rotten ladder, Chase trouble]
    notes: |-
      > The gallery glitters. Five sentries stand at the lift, white with salt, and one of them
      > slowly holds out a hand for your papers.
      Check: Bluff 15. A barked order gets them past; a failure, shot at.
      Check: Sneak 10. Whoever fails wakes the Ape in the ore cart.
      Gunfire can bring the roof down, and a flame lights the Firedamp.
      Do: chase party Patrol. If they run for the lift.
      Check: Geology 12. A pass gives the clue.
      Clue: The shaft was not dug. Something came up it, and left its heart.
      Each ten minutes of searching or waiting risks an event. Anyone taken alone wakes in the next scene, strapped to a table. It ends at the lift.
    triggers: {at: attack, when: ranged, if: the shot brings the roof down, do: hazard party cave-in}
    do:
      - time 4h anyway
      - add "Lost Patrol"
      - add "Clockwork Ape" hidden
      - watch down-the-mine every=10m chance=2/6

  - name: The Transplant
    adventure: The Colonel's Heart
    ours: true
    table: complication
    place: operating theatre in the mine
    hazards: [horror, blast, Rising water]
    course: [Rotten ladder, Ore carts, Chase trouble]
    notes: |-
      > An operating theatre, cut from salt. A brain in a jar watches from the top of a boiler
      > while pumps empty a black pit. "Ah," it says. "The donors."
      The heart is the Thing Below's. If the agents have it, he demands it; if not, his surgeon is fitting it. When the clock runs out, its owner comes up.
      Check: Mechanical Devices 20. One pass stops the pumps; a setback is a Blast.
      Do: clock Pit pumps end. If they are stopped.
      Check: Occult 15. A pass gives the clue.
      Clue: Throw the heart into the pit, and the Thing goes after it.
      Do: chase party foes. If they run for daylight.
      Do: award success. The heart is back in the pit, or in a Bureau vault.
    do:
      - add "Jarred Colonel"
      - add occultist name=Surgeon
      - clock "Pit pumps" 4 public

clocks:
  - name: Pit pumps
    triggers: {at: runs-out, do: [add "Thing Below", hazard party "Rising water"]}

handouts:
  - name: The tin's lid
    ours: true
    notes: >-
      FINEST ASSORTED SHORTBREAD. Pasted over that: "Specimen 1 of 1. Keep warm. If found, return to
      the Colonel, Level Nine, Weissgrund Salt Works. Do not answer if it knocks."

hazards:
  - {name: Alley leap, ours: true, listed: false, ability: jump, target: 12, damage: 4, rung: true, harms: true, notes: "Four storeys, and a dustbin at the bottom."}
  - {name: Wet slates, ours: true, listed: false, ability: balance, target: 10, rung: true, notes: The gutter will not take your weight.}
  - {name: Packing cases, ours: true, listed: false, ability: dodge, target: 9, rung: true, notes: Most of them are marked FRAGILE.}
  - {name: Sucking mud, ours: true, listed: false, ability: run, target: 15, rung: true, notes: It wants your boots.}
  - {name: Ore carts, ours: true, listed: false, ability: dodge, target: 8, damage: 2, rung: true, harms: true, notes: Nobody is pushing them.}
  - {name: Rotten ladder, ours: true, listed: false, ability: climb, target: 8, rung: true, notes: Every third rung is only rust.}
  - {name: Firedamp, ours: true, listed: false, ability: dodge, target: 10, damage: 2, tags: fire, lasts: 3, notes: Blue flame rolls along the roof.}
  - {name: Crawlway, ours: true, listed: false, ability: moves, target: 10, shortcut: true, rung: true, notes: "Wriggle through and gain a rung, or stick and lose one."}
  - {name: Procession, ours: true, listed: false, ability: fast-talk, target: 8, rung: true, notes: They expect you to pay your respects.}
