tables:
  - name: Reaction
    die: 2d6
    rows:
      - {roll: 2, text: Hostile.}
      - {roll: 3-5, text: Wary.}
      - {roll: 6-8, text: Curious.}
      - {roll: 9-11, text: Kind.}
      - {roll: 12, text: Helpful.}
  - name: Die of fate
    die: d6
    rows:
      - {roll: 1-3, text: Luck is against the party.}
      - {roll: 4-6, text: Luck is with the party.}
  - name: Scars
    die: d12
    listed: false
    notes: For a PC left on exactly 0 HP. The row is the HP that the blow took.
    rows:
      - "A scar for life (d6: neck, hands, eye, chest, legs, ear). Max HP rises to a d6, if that is higher."
      - Rattled. Once they gather themselves, max HP rises to a d6, if that is higher.
      - Knocked flat, and deprived until a few hours' rest. Then max HP gains a d6.
      - "A broken bone (d6: 1-2 leg, 3-4 arm, 5 rib, 6 skull). Mended, max HP rises to 2d6, if that is higher."
      - The wound festers. Cured, max HP rises to 2d6, if that is higher.
      - "A knock on the head (d6: 1-2 STR, 3-4 DEX, 5-6 WIL). That attribute rises to 3d6, if that is higher."
      - Lamed until properly treated. Recovered, max DEX rises to 3d6, if that is higher.
      - Deaf, short of a wonder. On a passed WIL save, max WIL gains a d4.
      - Something in the mind comes loose. Max WIL rises to 3d6, if that is higher.
      - A limb is lost or ruined; you say which. On a passed WIL save, max WIL gains a d6.
      - Deprived, out of action, and dead in an hour without help. Recovered, max HP becomes 2d6.
      - The next failed save against critical damage kills. If it is passed, max HP rises to 3d6, if that is higher.
  - name: In the wood
    ours: true
    rows:
      - The birds stop, all at once.
      - The path ahead is the one that the party came by.
      - {text: "A tripwire, freshly set, and a log overhead.", hazard: Deadfall}
      - {text: "Thorn hounds have the scent: {d3} of them.", do: "add {d3} thorn hound"}
      - Bread and a cup of milk, left on a stump for someone.
      - {text: The torch burns low and green., hazard: Whispers}
  - name: Chase trouble
    ours: true
    rows:
      - {text: Brambles close over the path., hazard: Tangle}
      - {text: A stream in spate., hazard: Swollen stream}
      - {text: A dead elm leans across the way., hazard: Deadfall}
      - {text: "A deer path, for whoever dares to leave the track.", hazard: Deer path}
      - {text: The hedge gets up and runs with the hunters., do: [add thorn hound name=Briar, chase Briar join]}
      - Open ground, with nowhere to hide.
