items:
  # Hand to hand: `bonus` is dice added to the Muscle roll.
  - {name: Unarmed, aliases: [fist, fists, punch, brawl, none], kind: weapon, skill: punch-things}
  - {name: Kick, kind: weapon, skill: kick}
  - {name: Grapple, kind: weapon, skill: grapple}
  - {name: Brass Knuckles, aliases: [knuckles], kind: weapon, skill: punch-things, bonus: 1}
  - {name: Blackjack, aliases: [cosh], kind: weapon, bonus: 1}
  - {name: Frying Pan, aliases: [pan], kind: weapon, bonus: 2}
  - {name: Knife, aliases: [dagger], kind: weapon, bonus: 2}
  - {name: Chair, kind: weapon, bonus: 2}
  - {name: Sword, kind: weapon, bonus: 3}
  - {name: Big Axe, aliases: [axe, ax, big ol' axe, big old axe], kind: weapon, bonus: 4}
  - {name: Chain Saw, aliases: [chainsaw], kind: weapon, bonus: 4}

  # At range: `damage` is rolled against Muscle after a hit.
  - {name: Pistol, aliases: [handgun, revolver, gun], kind: weapon, damage: 4d6}
  - {name: Big Gun, aliases: [biggun, rifle, shotgun], kind: weapon, damage: 5d6}
  - {name: Submachine Gun, aliases: [smg, submachinegun, sub-machine gun], kind: weapon, damage: 6d6}
  - {name: Machine Gun, aliases: [mg, machinegun], kind: weapon, damage: 7d6}
  - name: Thrown Rock
    aliases: [rock, thrown]
    ours: true
    kind: weapon
    skill: throw-things
    damage: 2d6
    notes: For anything heavier, give the attack damage=3 or more.
