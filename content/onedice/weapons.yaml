# Ranges are in metres. A weapon's skill decides which ability it uses.
items:
  # Close combat
  - {name: Club, aliases: [cosh, cudgel], kind: weapon, skill: bludgeon, damage: 2, cost: 5}
  - {name: Dagger, aliases: [knife], kind: weapon, skill: blades, damage: 2, cost: 10}
  - {name: Hatchet, aliases: [axe], kind: weapon, skill: blades, damage: 2, cost: 10}
  - name: Improvised
    aliases: [bottle, chair leg]
    kind: weapon
    skill: bludgeon
    damage: 1
    notes: Whatever comes to hand.
  - {name: Laser-Stick, kind: weapon, skill: blades, damage: 4, cost: 100}
  - {name: Sword, kind: weapon, skill: blades, damage: 3, cost: 50}
  - {name: Unarmed, aliases: [fist, punch, bruiser], kind: weapon, skill: bruiser, damage: 0}

  # Guns
  - name: Large Handgun
    aliases: ["Handgun, Large", pistol, handgun, revolver]
    kind: weapon
    skill: shooting
    damage: 4
    range: 15
    cost: 300
  - name: Small Handgun
    aliases: ["Handgun, Small"]
    kind: weapon
    skill: shooting
    damage: 2
    range: 10
    cost: 200
  - {name: Laser Rifle, kind: weapon, skill: shooting, damage: 4, range: 500, cost: 500}
  - name: Machine Gun
    kind: weapon
    skill: shooting
    damage: 3
    times: 6
    range: 200
    cost: 2000
    ruling: six shots of damage 3
  - {name: Shotgun, kind: weapon, skill: shooting, damage: 5, range: 20, cost: 1000}
  - {name: Rifle, kind: weapon, skill: shooting, damage: 4, range: 400, cost: 1000}

  # Bows and thrown weapons
  - {name: Bow, kind: weapon, skill: archery, damage: 3, range: 25, cost: 15}
  - {name: Crossbow, kind: weapon, skill: archery, damage: 3, range: 40, cost: 40}
  - name: Thrown Dagger
    aliases: [thrown knife]
    kind: weapon
    skill: throw
    damage: 2
    range-per-strength: 3
    cost: 10
  - {name: Thrown Hatchet, kind: weapon, skill: throw, damage: 2, range-per-strength: 2, cost: 10}
  - {name: Rock, kind: weapon, skill: throw, damage: 1, range-per-strength: 3}
