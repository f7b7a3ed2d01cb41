# A weapon adds its ability's modifier to damage, if the sheet has that score.
# With the tag `finesse` it uses the better of Strength and Dexterity.
# A melee weapon with the tag `thrown` is thrown by attacking with `far`.
# A note such as 20/60 gives two ranges: past the first, add `dis`.
items:
  - {name: Attack, id: unarmed, kind: weapon, notes: For anyone with no weapon on their sheet.}
  - {name: Unarmed Strike, aliases: [punch, kick, fist], kind: weapon, ability: str, damage: 1, tags: [bludgeoning, bare-handed]}
  - {name: Battleaxe, kind: weapon, ability: str, damage: 1d8, two-handed: 1d10, tags: [slashing, martial], cost: 10 gp}
  - {name: Blowgun, kind: weapon, ability: dex, range: 25, damage: 1, tags: [piercing, martial, loading], cost: 10 gp, notes: Range 25/100 feet.}
  - {name: Club, kind: weapon, ability: str, damage: 1d4, tags: [bludgeoning, simple, light], cost: 1 sp}
  - {name: Dagger, aliases: knife, kind: weapon, ability: str, damage: 1d4, tags: [piercing, simple, finesse, light, thrown], cost: 2 gp, notes: Thrown 20/60 feet.}
  - {name: Dart, kind: weapon, ability: dex, range: 20, damage: 1d4, tags: [piercing, simple, finesse, thrown], cost: 5 cp, notes: Range 20/60 feet.}
  - {name: Flail, kind: weapon, ability: str, damage: 1d8, tags: [bludgeoning, martial], cost: 10 gp}
  - {name: Glaive, kind: weapon, ability: str, damage: 1d10, tags: [slashing, martial, heavy, reach, two-handed], cost: 20 gp}
  - {name: Greataxe, kind: weapon, ability: str, damage: 1d12, tags: [slashing, martial, heavy, two-handed], cost: 30 gp}
  - {name: Greatclub, kind: weapon, ability: str, damage: 1d8, tags: [bludgeoning, simple, two-handed], cost: 2 sp}
  - {name: Greatsword, kind: weapon, ability: str, damage: 2d6, tags: [slashing, martial, heavy, two-handed], cost: 50 gp}
  - {name: Halberd, kind: weapon, ability: str, damage: 1d10, tags: [slashing, martial, heavy, reach, two-handed], cost: 20 gp}
  - {name: Hand Crossbow, aliases: "Crossbow, hand", kind: weapon, ability: dex, range: 30, damage: 1d6, tags: [piercing, martial, light, loading], cost: 75 gp, notes: Range 30/120 feet.}
  - {name: Handaxe, kind: weapon, ability: str, damage: 1d6, tags: [slashing, simple, light, thrown], cost: 5 gp, notes: Thrown 20/60 feet.}
  - {name: Heavy Crossbow, aliases: "Crossbow, heavy", kind: weapon, ability: dex, range: 100, damage: 1d10, tags: [piercing, martial, heavy, loading, two-handed], cost: 50 gp, notes: Range 100/400 feet.}
  - {name: Javelin, kind: weapon, ability: str, damage: 1d6, tags: [piercing, simple, thrown], cost: 5 sp, notes: Thrown 30/120 feet.}
  - {name: Lance, kind: weapon, ability: str, damage: 1d12, tags: [piercing, martial, reach], cost: 10 gp, triggers: {at: attack, if: the target is within 5 feet, gives: disadvantage}, notes: "Clumsy at 5 feet. On foot, it takes both hands."}
  - {name: Light Crossbow, aliases: [crossbow, "Crossbow, light"], kind: weapon, ability: dex, range: 80, damage: 1d8, tags: [piercing, simple, loading, two-handed], cost: 25 gp, notes: Range 80/320 feet.}
  - {name: Light Hammer, kind: weapon, ability: str, damage: 1d4, tags: [bludgeoning, simple, light, thrown], cost: 2 gp, notes: Thrown 20/60 feet.}
  - {name: Longbow, kind: weapon, ability: dex, range: 150, damage: 1d8, tags: [piercing, martial, heavy, two-handed], cost: 50 gp, notes: Range 150/600 feet.}
  - {name: Longsword, aliases: sword, kind: weapon, ability: str, damage: 1d8, two-handed: 1d10, tags: [slashing, martial], cost: 15 gp}
  - {name: Mace, kind: weapon, ability: str, damage: 1d6, tags: [bludgeoning, simple], cost: 5 gp}
  - {name: Maul, kind: weapon, ability: str, damage: 2d6, tags: [bludgeoning, martial, heavy, two-handed], cost: 10 gp}
  - {name: Morningstar, kind: weapon, ability: str, damage: 1d8, tags: [piercing, martial], cost: 15 gp}
  - {name: Net, kind: weapon, ability: dex, range: 5, tags: [martial, thrown, loading], cost: 1 gp, when: target.size <= 4, inflicts: {effect: restrained, escape: 10, escape-by: str}, notes: "Range 5/15 feet. 5 slashing damage (AC 10) cuts it open."}
  - {name: Pike, kind: weapon, ability: str, damage: 1d10, tags: [piercing, martial, heavy, reach, two-handed], cost: 5 gp}
  - {name: Quarterstaff, aliases: staff, kind: weapon, ability: str, damage: 1d6, two-handed: 1d8, tags: [bludgeoning, simple], cost: 2 sp}
  - {name: Rapier, kind: weapon, ability: str, damage: 1d8, tags: [piercing, martial, finesse], cost: 25 gp}
  - {name: Scimitar, kind: weapon, ability: str, damage: 1d6, tags: [slashing, martial, finesse, light], cost: 25 gp}
  - {name: Shortbow, aliases: bow, kind: weapon, ability: dex, range: 80, damage: 1d6, tags: [piercing, simple, two-handed], cost: 25 gp, notes: Range 80/320 feet.}
  - {name: Shortsword, kind: weapon, ability: str, damage: 1d6, tags: [piercing, martial, finesse, light], cost: 10 gp}
  - {name: Sickle, kind: weapon, ability: str, damage: 1d4, tags: [slashing, simple, light], cost: 1 gp}
  - {name: Sling, kind: weapon, ability: dex, range: 30, damage: 1d4, tags: [bludgeoning, simple], cost: 1 sp, notes: Range 30/120 feet.}
  - {name: Spear, kind: weapon, ability: str, damage: 1d6, two-handed: 1d8, tags: [piercing, simple, thrown], cost: 1 gp, notes: Thrown 20/60 feet.}
  - {name: Trident, kind: weapon, ability: str, damage: 1d6, two-handed: 1d8, tags: [piercing, martial, thrown], cost: 5 gp, notes: Thrown 20/60 feet.}
  - {name: War Pick, kind: weapon, ability: str, damage: 1d8, tags: [piercing, martial], cost: 5 gp}
  - {name: Warhammer, kind: weapon, ability: str, damage: 1d8, two-handed: 1d10, tags: [bludgeoning, martial], cost: 15 gp}
  - {name: Whip, kind: weapon, ability: str, damage: 1d4, tags: [slashing, martial, finesse, reach], cost: 2 gp}
