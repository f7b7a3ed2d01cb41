# A weapon adds its ability's modifier to damage, if the sheet has that score.
# With the tag `finesse` it uses the better of Strength and Dexterity.
items:
  - {name: Attack, id: unarmed, kind: weapon, notes: For anyone with no weapon on their sheet.}
  - {name: Battleaxe, kind: weapon, ability: str, damage: 1d8, tags: slashing}
  - {name: Club, kind: weapon, ability: str, damage: 1d4, tags: bludgeoning}
  - {name: Dagger, aliases: knife, kind: weapon, ability: str, damage: 1d4, tags: [piercing, finesse]}
  - {name: Greataxe, kind: weapon, ability: str, damage: 1d12, tags: slashing}
  - {name: Greatsword, kind: weapon, ability: str, damage: 2d6, tags: slashing}
  - {name: Handaxe, kind: weapon, ability: str, damage: 1d6, tags: slashing}
  - {name: Heavy Crossbow, kind: weapon, ability: dex, range: 100, damage: 1d10, tags: piercing}
  - {name: Light Crossbow, aliases: crossbow, kind: weapon, ability: dex, range: 80, damage: 1d8, tags: piercing}
  - {name: Longbow, kind: weapon, ability: dex, range: 150, damage: 1d8, tags: piercing}
  - {name: Longsword, aliases: sword, kind: weapon, ability: str, damage: 1d8, tags: slashing}
  - {name: Mace, kind: weapon, ability: str, damage: 1d6, tags: bludgeoning}
  - {name: Quarterstaff, aliases: staff, kind: weapon, ability: str, damage: 1d6, tags: bludgeoning}
  - {name: Rapier, kind: weapon, ability: str, damage: 1d8, tags: [piercing, finesse]}
  - {name: Scimitar, kind: weapon, ability: str, damage: 1d6, tags: [slashing, finesse]}
  - {name: Shortbow, aliases: bow, kind: weapon, ability: dex, range: 80, damage: 1d6, tags: piercing}
  - {name: Shortsword, kind: weapon, ability: str, damage: 1d6, tags: [piercing, finesse]}
  - {name: Sling, kind: weapon, ability: dex, range: 30, damage: 1d4, tags: bludgeoning}
  - {name: Spear, kind: weapon, ability: str, damage: 1d6, tags: piercing}
  - {name: Warhammer, kind: weapon, ability: str, damage: 1d8, tags: bludgeoning}
