# The book's equipment list is empty, so all of these numbers are ours. Damage is in red chips.
# An item with a capacity is a gun. It takes clips, unless it is tagged `revolver`.
items:
  - {name: Small Pistol, aliases: [pistol, handgun], ours: true, kind: weapon, damage: 1, capacity: 7, cost: medium}
  - {name: Heavy Pistol, ours: true, kind: weapon, damage: 2, capacity: 8, cost: medium}
  - {name: Revolver, ours: true, kind: weapon, damage: 2, capacity: 6, tags: revolver, cost: medium}
  - {name: Hunting Rifle, aliases: [rifle], ours: true, kind: weapon, damage: 3, capacity: 4, cost: medium}
  - {name: Riot Shotgun, aliases: [shotgun], ours: true, kind: weapon, damage: 3, capacity: 5, cost: high}
  - {name: Knife, ours: true, kind: weapon, damage: 1, cost: low}
  - {name: Crowbar, ours: true, kind: weapon, damage: 1, cost: low}
  - {name: Fire Axe, aliases: [axe], ours: true, kind: weapon, damage: 2, cost: low}
  - {name: Unarmed, aliases: [fist], kind: weapon, notes: "Fist is a DUDE core power, so the Dealer gives its damage."}

  - {name: Speed-Loader, aliases: [speedloader], ours: true, tags: speed-loader, cost: low, notes: Fills an emptied revolver in one turn.}
  - {name: Torch, aliases: [flashlight], ours: true, cost: low}
  - {name: First Aid Kit, ours: true, cost: low}
  - {name: Lockpicks, ours: true, cost: low}
  - {name: Rope, ours: true, cost: low}
  - {name: Radio, ours: true, cost: low}
  - {name: Geiger Counter, ours: true, cost: medium}
  - {name: Hazard Suit, ours: true, cost: medium}
  - {name: Field Laboratory, ours: true, cost: high}
  - {name: Thermal Camera, ours: true, cost: high}
