difficulties:
  - {name: Very Easy, aliases: trivial, target: 5, notes: Only bad luck spoils it.}
  - {name: Easy, target: 10, notes: A passer-by manages about half the time.}
  - {name: Medium, aliases: moderate, target: 15, notes: An even chance for someone trained.}
  - {name: Hard, target: 20, notes: An expert on a good day.}
  - {name: Very Hard, target: 25, notes: People will talk about it.}
  - {name: Nearly Impossible, aliases: impossible, target: 30, notes: People will not believe it.}

# `target` is the DC and `ability` the save. A success halves the damage unless `half` is false.
hazards:
  - {name: Minor, target: 10, ability: dex, damage: 1d8, notes: "Hot soup, a loose stair, a falling sign."}
  - {name: Moderate, target: 13, ability: dex, damage: 3d6, notes: "A swinging log, a cart with no driver."}
  - {name: Major, target: 16, ability: dex, damage: 6d6, notes: "A rockfall, a mill wheel, a burning roof."}
  - {name: Deadly, target: 19, ability: dex, damage: 12d6, notes: "An avalanche, a vat of molten bronze."}
  - {name: Flames, target: 13, ability: dex, damage: 2d6, tags: [fire], notes: "Spilt lamp oil, an oven door left open."}
  - name: Fumes
    target: 12
    ability: con
    damage: 2d4
    tags: [poison]
    inflicts: {effect: poisoned, rounds: 2}
    notes: Marsh gas, or whatever was in the green bottle.
  - {name: Slippery, target: 11, ability: dex, inflicts: {effect: prone}, notes: "Ice, grease, marbles, custard."}
  - {name: Dread, target: 13, ability: wis, inflicts: {effect: frightened, rounds: 2}, notes: The portrait has just blinked.}
  - {name: Obstacle, target: 12, ability: dex, rung: true, notes: "In a chase: a fence, a goose, a funeral."}
  - {name: Fall, damage: 2d6, tags: [bludgeoning], inflicts: {effect: prone}, notes: "Twenty feet. For another height, give damage= with a d6 for each ten."}
  - {name: Spreading fire, target: 12, ability: dex, damage: 1d6, tags: [fire], lasts: on, grows: d6, notes: A die worse each round.}
  - {name: Washing lines, listed: false, target: 11, ability: dex, rung: true, inflicts: {effect: blinded, rounds: 1}}
  - {name: Rising bridge, listed: false, target: 13, ability: str, rung: true}
  - {name: Stained glass, listed: false, target: 12, ability: dex, damage: 1d6, half: false, tags: [slashing], rung: true}
  - {name: Back alley, listed: false, target: 11, ability: wis, shortcut: true, rung: true}
  - {name: Family dinner, listed: false, target: 11, ability: cha, rung: true}
  - {name: Closing gate, listed: false, target: 15, ability: dex, rung: true}

ladders:
  - name: Chase ladder
    start: Near
    rungs:
      - {name: Close, notes: About 15 feet. One more rung and it is blades.}
      - {name: Near, notes: "About 60 feet: thrown weapons and most spells."}
      - {name: Far, notes: "About 150 feet: bows only. One more rung is a clean escape."}
