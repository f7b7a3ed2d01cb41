items:
  # Armour
  - name: Light Armour
    aliases: [light, light armor, leather, leather armour, biker clothes]
    kind: armour
    modifiers: {defence: 1}
    cost: 100
    notes: Leathers, ancient or modern.
  - name: Heavy Armour
    aliases: [heavy, heavy armor, chain, chain mail, plate, plate mail, kevlar]
    kind: armour
    modifiers: {defence: 2}
    burden: {quick: -2}
    cost: 5000
    notes: Steel or Kevlar. It slows only a wearer with Strong 1.
  - name: Shield
    aliases: [small shield, energy field]
    kind: shield
    modifiers: {defence: 1}
    cost: 100
    notes: One shield adds to one suit of armour.

  # Clothing
  - {name: Fine Clothes, cost: 200}
  - {name: Respectable Clothes, cost: 50}
  - {name: Rugged Clothes, cost: 50}

  # Camping
  - {name: Bedroll, cost: 5}
  - {name: Tent, cost: 30, notes: Sleeps two.}
  - {name: Torch, cost: 1, notes: "Battery or flame. A flame lasts one hour."}

  # Ammunition
  - {name: Small Rounds, aliases: [small ammunition], uses: 20, cost: 10}
  - {name: Large Rounds, aliases: [large ammunition], uses: 10, cost: 100}

  # Specialist equipment
  - {name: Climbing Kit, modifiers: {climb: 1}, cost: 10}
  - name: Doctor's Bag
    modifiers: {medicine: 1}
    cost: 50
    notes: It helps the roll, not the amount healed.
