# For the moment when a scene needs a shove.
tables:
  - id: plot-twist
    name: Plot twist
    ours: true
    aliases: [random event, complication]
    notes: Roll when the players stall, split up or say that it is too quiet.
    die: d20
    rows:
      - The lights go out. When they come back, someone is missing and their shoes are not.
      - text: "{d4+2} cultists burst in, a day early for the sacrifice and too proud to leave."
        do: mooks {d4+2} Cultists
      - That was only the baby. Something much larger has started calling for it.
      - text: The ticking was never a clock. It stops in {d3+2} rounds.
        do: clock Bomb {d3+2} public do="hazard party major"
      - The most helpful person so far has been working for the villain since the opening credits.
      - text: The last body that anyone saw sits up, and it remembers whose fault this was.
        do: add zombie name=Corpse
      - A noise in the cupboard. It is only the cat. The thing behind you is not the cat.
      - text: The army arrives with {d4+3} rifles and orders to leave no witnesses.
        do: mooks {d4+3} Troopers dangerous stoopid
      - The villain unmasks, and is a close relative of whoever has the most Stunt Points left.
      - text: The floor gives a long, thoughtful creak. It will hold for {d3+1} more rounds.
        do: clock Collapse {d3+1} public do="hazard party moderate"
      - The telephone rings. The caller knows what everyone is wearing. The wire was cut an hour ago.
      - text: The sheriff walks in at the worst possible moment and arrests the wrong people.
        do: add "Local Sheriff" side=neutral
      - One of the extras has been hiding a bite. It is just a scratch. They feel fine. Rather hungry.
      - text: Those were not rocks. They were eggs, and {d6+2} of them have just hatched.
        do: mooks {d6+2} Hatchlings inept weak fast
      - The monster has fallen in love with one of the party, and has brought a present. It is still moving.
      - text: The President has approved the bomb. The plane is {d4+4} rounds out, and its radio is broken.
        do: clock Airstrike {d4+4} public do="hazard party deadly"
      - Flashback! The player on your left tells how their character has been here before. It is all true.
      - text: A scientist runs in shouting that the thing has one weakness. {table:weakness}
        do: add "Mad Scientist" side=ally
      - text: A second monster turns up, and it hates the first. {table:monster-of-the-week}
      - text: Someone given up for dead crashes through the wall in a stolen truck and yells "Get in!"
        do: add "Large Truck" name="Stolen Truck" side=neutral

  - id: chase-trouble
    name: Chase trouble
    ours: true
    notes: End a course with it, or roll it between rounds. Both sides face what comes up.
    die: d12
    repeats: false
    rows:
      - {text: "A fruit cart, naturally.", hazard: Fruit cart}
      - {text: Two workers cross with a huge sheet of glass., hazard: Plate glass}
      - text: "{d4+1} more pursuers pour out of a side street, still pulling on their uniforms."
        do: ["mooks {d4+1} Latecomers fast specialist", chase Latecomers join]
      - {text: "The bridge ahead is going up, and the gap is growing.", hazard: Rising bridge}
      - {text: "Roadworks. Somebody has moved the lamps.", hazard: Open trench}
      - {text: A wedding fills the road. Look like guests., hazard: Wedding party}
      - {text: The crossing bells start. It is a very long train., hazard: Freight train}
      - {text: "A short cut! Or else a wire fence and a dog.", hazard: Blind alley}
      - text: A traffic cop joins in, determined to give everybody a ticket, monsters included.
        do:
          - npc "Traffic Cop" quick=3 drive=2 side=neutral
          - add "Vintage Cop Car" name="Squad Car" side=neutral
          - ride "Traffic Cop" "Squad Car"
          - chase "Traffic Cop" join at=sight
      - {text: A pram bounces down the steps. It is full of tinned peaches., hazard: Runaway pram}
      - {text: "Washing lines, heavy with wet nightshirts.", hazard: Washing lines}
      - text: All is quiet behind. Let everyone breathe out. One of them has got ahead, and drops from above.
        do: [add thug name=Ambusher, chase Ambusher join at=close]

  - id: who-turns-up
    name: Who turns up
    ours: true
    aliases: [wandering, visitor]
    notes: For a knock at the door, headlights on the road or a shape in the fog.
    die: 2d6
    rows:
      - roll: 2
        text: A government inspector who blinks sideways and asks to be taken to your "Earth supervisor".
        do: add "Alien Infiltrator" name=Inspector side=neutral
      - roll: 3
        text: A scientist with singed eyebrows, who wants it understood that none of this is their fault.
        do: add "Mad Scientist" side=neutral
      - roll: 4
        text: The mayor, who will not hear of closing anything during {table:festival}.
        do: add "Local Mayor" side=neutral
      - roll: 5
        text: A reporter with one flashbulb left and no instinct for survival.
        do: add reporter side=ally
      - roll: 6-7
        text: "{table:bit-part}"
      - roll: 8
        text: "{d4+1} teenagers looking for a party. One suggests splitting up."
        do: mooks {d4+1} Teenagers inept weak side=neutral
      - roll: 9
        text: The sheriff, who has had just about enough of you kids.
        do: add "Local Sheriff" side=neutral
      - roll: 10-11
        text: A mob of {2d4+2} with torches, pitchforks and a very vague description.
        do: mooks {2d4+2} Villagers inept stoopid
      - roll: 12
        text: A monster, hours ahead of its cue. {table:monster-of-the-week}

  - id: bit-part
    name: Bit part
    ours: true
    aliases: [extra, bystander]
    notes: A name and a manner for someone whom the players insist on talking to.
    rows:
      - "{table:bit-name}, {table:bit-job}, who {table:bit-quirk}. Wants you gone."
      - "{table:bit-name}, {table:bit-job}, who {table:bit-quirk}. Wants paying first."
      - "{table:bit-name}, {table:bit-job}, who {table:bit-quirk}. Is hiding something small."
      - "{table:bit-name}, {table:bit-job}, who {table:bit-quirk}. Takes you for someone else."
      - "{table:bit-name}, {table:bit-job}, who {table:bit-quirk}. Will help, at great length."
      - "{table:bit-name}, {table:bit-job}, who {table:bit-quirk}. Insists on coming along."

  - id: close-at-hand
    name: Close at hand
    ours: true
    aliases: [props, improvised weapon]
    notes: What a groping hand finds. As a weapon it does damage 1 unless it says otherwise.
    die: d12
    rows:
      - A fire extinguisher with {d3} blasts left. Each gives a foe -2 for a round.
      - A chainsaw, damage 4. It starts on a 5 or 6; pull the cord once a round.
      - A frying pan, damage 2. It rings a perfect B flat.
      - Hairspray and a lighter. One gout of fire, damage 3.
      - A stuffed marlin, damage 3. It needs both hands and a wide doorway.
      - Grandmother's cake slice. It is solid silver.
      - A flare pistol with one flare. Damage 2, and everything for miles knows where you are.
      - A bowling ball. Roll it with Quick + Throw; damage 3 against mooks.
      - An electric guitar, still plugged in. Damage 2, and a Moderate shock for anything wet.
      - A croquet mallet, damage 2. The handle would make a fine stake.
      - A sweating stick of dynamite. It is a Major hazard for all nearby, {d3} rounds after it is lit.
      - Somebody else's hand, groping the other way.

  - id: festival
    name: Festival
    ours: true
    listed: false
    rows:
      - Pickle Week
      - the Junior Regatta
      - the Blindfold Swimming Gala
      - the Governor's visit
      - the Giant Marrow Show
      - the Atomic Pride parade

  - id: bit-name
    name: Bit part name
    names: true
    ours: true
    listed: false
    repeats: false
    rows: [Buck Harlan, Dolores Finch, Skip Novak, Peggy Okafor, Chet Lindqvist, Ramona Vega,
           Wilbur Tibbs, Midge Tanaka, Duke Pulaski, Velma Crane, Otis Bell, Connie Marsh]

  - id: bit-job
    name: Bit part job
    ours: true
    listed: false
    rows: [night watchman, switchboard operator, crop duster, undertaker, lifeguard, dog catcher,
           vacuum cleaner rep, projectionist, radio ham, diner cook, librarian, ventriloquist]

  - id: bit-quirk
    name: Bit part quirk
    ours: true
    listed: false
    repeats: false
    rows:
      - retires tomorrow and has just bought a boat
      - saw the whole thing but is waiting to be asked nicely
      - has keys to everywhere, none of them labelled
      - blames everything on marsh gas
      - is looking for a small dog called Biscuit
      - has been ready for this since 1947
      - faints at the word "specimen"
      - will be right back
      - owns a worrying amount of dynamite
      - was a foot shorter yesterday
      - shouts every line
      - says that you are all doomed, and sells maps

# For Chase trouble. A driver adds about 4 to the die, and a runner 2.
hazards:
  - {name: Fruit cart, ability: quick, target: 7, rung: true,
     listed: false, ours: true, notes: "Swerve, or smell of melon until the credits."}
  - {name: Plate glass, ability: quick, target: 7, damage: d6/2,
     listed: false, ours: true, notes: Going through is no slower than going round.}
  - {name: Rising bridge, ability: quick, target: 8, damage: d6/2, rung: true, harms: true,
     listed: false, ours: true, notes: "Jump it, or slide back down."}
  - {name: Open trench, ability: quick, target: 7, damage: d6/2, rung: true, harms: true,
     listed: false, ours: true, notes: One plank crosses it.}
  - {name: Wedding party, ability: clever, target: 5, shortcut: true,
     listed: false, ours: true, notes: "Blend in, or end up in the photographs."}
  - {name: Freight train, ability: quick, target: 8, shortcut: true,
     listed: false, ours: true, notes: Whoever beats it to the crossing gains a rung.}
  - {name: Blind alley, ability: clever, target: 5, rung: true, shortcut: true,
     listed: false, ours: true, notes: Pick the turning that goes through.}
  - {name: Runaway pram, ability: quick, target: 7, rung: true,
     listed: false, ours: true, notes: Catch it without breaking step.}
  - {name: Washing lines, ability: strong, target: 6, inflicts: {effect: disadvantaged, rounds: 1},
     listed: false, ours: true, notes: "Tear free, or go on inside a nightshirt."}
