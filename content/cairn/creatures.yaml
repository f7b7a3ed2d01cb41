creatures:
  - name: Thorn Hound
    ours: true
    stats: {hp: 3, str: 9, dex: 14, wil: 7}
    attacks: [{name: Bite, damage: d6}]
    notes: A dog's shape, woven of bramble. It fears fire.
  - name: Poacher
    ours: true
    stats: {hp: 4, armour: 1, str: 11, dex: 12, wil: 8}
    items: [Bow, Dagger]
    notes: Hungry, and would sooner talk.
  - name: Barrow Reeve
    ours: true
    stats: {hp: 8, armour: 2, str: 14, dex: 8, wil: 15}
    attacks:
      - {name: Rusted Bill, damage: d10}
      - {name: Grave Breath, damage: d6, area: true, recharge: 5}
    notes: Still collects the rents of a lord three centuries dead.
  - name: Moss Giant
    ours: true
    stats: {hp: 12, armour: 1, str: 18, dex: 6, wil: 9}
    attacks: [{name: Fists, damage: "max(d10,d10)"}]
    notes: Sleeps for years at a time, and is often built upon.
  - name: Wicker Levy
    ours: true
    kind: mooks
    count: 20
    stats: {hp: 6, str: 12, dex: 9, wil: 10}
    attacks: [{name: Stakes, damage: d6}]
    notes: Scarecrows in ranks. They fight as a detachment.

hazards:
  - {name: Deadfall, ours: true, ability: dex, damage: d8, notes: "Outside a fight, harm comes off STR."}
  - {name: Foul water, ours: true, ability: str, damage: d4, effect: deprived}
  - {name: Whispers, ours: true, ability: wil, damage: d4, track: wil, notes: It comes off WIL.}
  - {name: Tangle, ours: true, ability: dex, rung: true, notes: "In a chase, failing costs a rung."}
  - {name: Barrow mist, ours: true, ability: wil, damage: 1, track: wil, lasts: 3, notes: It comes off WIL each turn.}
  - {name: Swollen stream, ours: true, listed: false, ability: str, rung: true}
  - {name: Deer path, ours: true, listed: false, ability: wil, shortcut: true}

encounters:
  - name: Rent Day
    id: demo
    table: in-the-wood
    hazards: [Deadfall, Tangle]
    place: wood
    course: [clear, Tangle, Chase trouble]
    notes: |-
      > The scarecrows of nine fields have come to the green. Behind them stands a dead man with an account to settle.
      The Reeve wants the village's rent. A poacher has run for it with the ledger, and Sorrel is after her. At dusk the barrow's mist comes for whoever is still in debt.
      Check: test party wil. A pass meets his eye, and is told the sum.
      Clue: The ledger shows that the rent was paid, three centuries ago.
    do:
      - pc Hob hp=5 str=13 dex=9 wil=11 weapon=axe armour=1
      - pc Sorrel hp=3 str=8 dex=15 wil=12 weapon=bow,dagger
      - pc Maud hp=6 str=11 dex=10 wil=14 weapon=spear armour=2
      - add barrow reeve name=Reeve
      - add 2 thorn hound
      - add wicker levy name=Levy
      - add poacher side=neutral
      - chase Poacher Sorrel
      - clock Dusk 5 public do="hazard party barrow-mist"
    tips:
      - {verb: next, text: "Press n to start. In the first round each PC saves to act: type their d20, or Enter rolls it."}
      - {verb: attack, text: "Attack the Reeve in row a: x, then a, then Enter. Attacks always hit."}
      - {verb: test, text: "Roll a save: t, then wil, then Enter. u undoes anything."}
      - {verb: roll, text: "Roll on a table: r, then Enter. After that, n passes the turn and ? shows more keys."}
