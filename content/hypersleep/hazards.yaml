# With a `target`, a die that reaches it escapes. `sprung-by` says when it strikes unasked.
hazards:
  - name: Laser
    aliases: [workshop laser, work laser, lazer]
    room: Workshop
    sprung-by: entering
    once: each
    target: 4
    targets: {grurgan: 5}
    injuries:
      - {up-to: 1, costs: {sanity: 2}, effect: lost an arm}
      - {up-to: 2, costs: {sanity: 2}, effect: lost a hand}
      - {up-to: 6, costs: {sanity: 1}, effect: lost fingers}
    notes: It fires once at each newcomer to the Workshop, until somebody disables it.

  - name: Plant
    aliases: [vine]
    room: Hydroponics Bay
    sprung-by: searching
    target: 3
    costs: {life: 1, sanity: 1}
    effect: held
    notes: A tendril takes a searcher by the arm, and keeps it until burned or clubbed.

  - name: Cat
    aliases: [ship's cat, eyes]
    room: Cargo Bay
    once: ever
    sanity-check: true
    notes: Whoever goes to see about the yellow eyes gets the ship's cat in the face.

  - name: Headset
    aliases: [VR headset, vr]
    item: VR headset
    costs: {sanity: 1}
    notes: Nobody is the better for what it shows.

effects:
  - {name: advantage, edge: advantage, ours: true, notes: Advantage on action rolls.}
  - {name: disadvantage, edge: disadvantage, ours: true, notes: Disadvantage on action rolls.}
  - {name: disorientated, aliases: [disoriented], edge: disadvantage, notes: Disadvantage on action rolls.}
  - {name: held, freed-by: [flame, heavy], notes: Cannot move. Use a flame or something heavy.}
  - {name: knocked out, helpless: true, notes: Loses the turn.}
  - {name: lost a hand, carry: 2, notes: Carries two things at most.}
  - {name: lost an arm, carry: 1, notes: Carries one thing at most.}
  - {name: lost fingers, notes: Carries as much as ever.}
  - {name: vomiting, helpless: true, notes: Loses the turn.}
