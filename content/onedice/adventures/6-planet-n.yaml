encounters:
  - name: The Jupiter anomaly
    adventure: Escape from Planet N
    place: Space
    notes: |-
      > The UN ship Roddenberry has been at Jupiter for an hour when hail rattles on the hull. The
      > engines die. Ahead, the stars are going down a plughole.
      Play in rounds, each at their own post.
      Check: hazard party Hull breach. It lasts 4 rounds, or until patched.
      Check: Engineering 6. Pass: patched. Fail: try again.
      Check: Science 8. Gives the clue.
      Clue: A wormhole, and the UN knew it.
      Check: Pilot 8. Pass: a soft landing, so stop the clock. Fail: turnips.
      There is no turning back. Ends on the ground of a green planet.
    do:
      - time 08:00 now
      - add "Rocket Ship" name=Roddenberry side=neutral
      - clock Planetfall 4 public
    table: planet-n-events
    hazards: [hull-breach, meteoroids, hard-landing]

  - name: The welcome party
    adventure: Escape from Planet N
    place: Farm
    notes: |-
      > Five blond farmers stand in your crater, smiling the same smile. "What a pity about your ship.
      > They can mend it in the Capital. Do get into the cart."
      Check: Psychology 6. Pass: they will heed only white men. Fail: such nice people.
      Check: Lore 6. Pass: their songs stop at 1945. Fail: catchy, though.
      Clue: Nazis, whose rocket missed Mars. The Capital is New Berlin.
      Do: reveal foes. At the gates, or if the party runs or stalls.
      Split: whoever hides can open the cells later. Ends in arrest; if they win, skip to the power station.
    do:
      - time 10:00 now
      - mooks 5 Farmers inept side=neutral
      - add Wagon name=Cart side=neutral
      - add "Nazi Officer" name=Major hidden
      - mooks 8 Escort hidden
      - watch planet-n-events every=30m chance=2/6
    table: planet-n-events
    hazards: [spore-cloud]

  - name: The cells
    adventure: Escape from Planet N
    place: City prison
    notes: |-
      > The hatch slides back, and a guard pushes in a loaf with a key in it. "I am Liesl," she
      > whispers. "You will take me and my sister, or I will scream."
      Handout: Sealed orders
      Clue: The ship is to poison the Earth.
      Clue: One source, deep below, runs every engine in the city.
      Check: Sneaky 6. Pass: past the warders. Fail: tick the clock by 2.
      Check: Disguise 6. Pass: fetch the sister and the guns. Fail: a fight.
      Split: they meet at the lift. Run: the city keeps its autogyros. Stall: the roll call. Ends at the lift.
    do:
      - time 21:00 now
      - add Liesl side=neutral
      - set Liesl side=ally
      - add brute name=Gaoler
      - mooks 4 Warders stoopid
      - clock "Prison roll call" 5
    table: planet-n-events
    hazards: [shock-bars]

  - name: The power station
    adventure: Escape from Planet N
    place: Under the city
    notes: |-
      > The lift opens on a glass tank. In it floats a brain as big as a cottage, with a very small
      > moustache painted on the glass. It is in the middle of a speech.
      Hitler's brain powers New Berlin. Hack at it, or wreck its three feed pipes.
      Check: Engineering 6. Or Strong 8. Pass: a pipe bursts. Fail: Power arc.
      Do: react Bottled Feed pipes. 8 damage each.
      Check: Entertainer 6. Pass: mocked, it loses a turn. Fail: it picks on you.
      Split: one can hold the lift. Stall: guards. Run: the city keeps its power. Ends when it dies, and the roof starts to go.
    do:
      - time 22:00 now
      - add "Bottled Brain"
      - mooks 5 Attendants specialist inept
      - clock "Guard lift" 4 public
    table: planet-n-events
    hazards: [power-arc, brain-fluid, vault-roof]

  - name: Run for the ship
    adventure: Escape from Planet N
    place: City gates
    notes: |-
      > Beyond the gates stands the Roddenberry, ringed with purple canisters. You have a stolen cart,
      > and hooves behind you.
      Aboard after 5 rounds, or once clear. If the brain lives, the pursuit has autogyros: +2.
      Check: Pilot 8. Pass: dump the fungus and fly home. Fail: Spore cloud.
      Check: Engineering 6. Or blow her up. Fail: try again.
      Split: one aboard is enough. Stall: she leaves without them.
    triggers:
      name: Autogyros
      at: check
      when: with.quick and foe
      if: the brain still lives
      adds: 2
    do:
      - time 23:00 now
      - mooks 6 Stormtroopers fast stoopid
      - add "Rocket Ship" name=Roddenberry side=neutral
      - add Horse name=Horses side=neutral
      - add Wagon name="Beer cart" side=neutral quick=5
      - add Autogyro hidden side=neutral
      - ride Stormtroopers Horses
      - ride party "Beer cart"
      - chase party Stormtroopers at=range
      - clock "Trojan lift-off" 8 public
    table: planet-n-events
    hazards: [checkpoint, torch-parade, turnip-field, spore-cloud]
    course: [torch-parade, clear, checkpoint, turnip-field]

clocks:
  - name: Planetfall
    triggers:
      at: runs-out
      say: The wormhole spits the ship out, straight at a planet
      do: hazard party hard-landing
  - name: Prison roll call
    triggers:
      at: runs-out
      say: The count comes up short. Sirens, and boots on the stairs
      do: mooks 6 "Riot squad" dangerous stoopid
  - name: Guard lift
    triggers:
      at: runs-out
      say: The lift arrives full, and a stray shot cracks the tank
      do: [mooks 6 Bodyguards, hazard party brain-fluid]
  - name: Vault cave-in
    triggers:
      at: runs-out
      say: The roof comes down on whoever has not reached the lift
      do: hazard party vault-roof
  - name: Trojan lift-off
    triggers:
      at: runs-out
      say: The Roddenberry lights her engines. Anyone not aboard has one leap at the ladder, or the Earth is lost
      do: hazard party rocket-wash
  - name: Gyro searchlight
    triggers:
      at: runs-out
      say: The beam stops on whoever is in the open, and ropes drop
      do: mooks 4 Paratroops

handouts:
  - name: Sealed orders
    ours: true
    notes: |-
      MOST SECRET. The Earth rocket is to be mended and loaded with forty canisters of the purple fungus.
      It leaves before midnight, and will open them over the largest cities. The wind will do the rest.
      Its crew are no longer needed. Their breakfast is cancelled.

creatures:
  - name: Liesl
    ours: true
    genre: Scripts
    side: ally
    notes: A prison guard who has read one banned book. She will not leave without her sister.
    stats: {strong: 2, clever: 2, quick: 2, health: 6, defence: 6, move: 20, xp: 15}
    skills: {security: 2, shooting: 2, sneaky: 1}
    attacks:
      - {name: Service Pistol, ability: clever, skill: shooting, damage: 2, range: 10}

  - name: Bottled Brain
    aliases: [Hitler's Brain]
    ours: true
    genre: Scripts
    notes: It powers a city on spite alone. It cannot move, and cannot bear to be laughed at.
    stats: {strong: 1, clever: 4, quick: 1, health: 24, defence: 5, move: 0, xp: 300}
    attacks:
      - {name: Spark, ability: clever, bonus: 2, damage: 2, range: 20}
      - name: Tirade
        area: true
        save: {abilities: clever, target: 6}
        inflicts: {effect: Stunned, rounds: 1}
    specials:
      - name: Feed pipes
        uses: 3
        triggers: {at: turn-end, of: foe, if: they have wrecked a pipe, harm: 8}
        notes: Each of three pipes, wrecked with Strong 8 or Engineering 6, costs it 8 Health.
      - name: Last gasp
        triggers:
          at: fallen
          say: Every lamp and engine in New Berlin stops
          do: clock "Vault cave-in" 3 public here
        notes: Three rounds after it dies, the roof comes down.

hazards:
  - {name: Meteoroids, ability: quick, target: 6, damage: d6/2,
     listed: false, ours: true, notes: Gravel rattles through the cabin.}
  - {name: Hull breach, ability: strong, target: 6, damage: 1, lasts: 4,
     listed: false, ours: true, notes: Hold on while the air rushes out.}
  - {name: Hard landing, ability: strong, target: 6, damage: d6/2,
     listed: false, ours: true, notes: Brace for a field of turnips.}
  - {name: Spore cloud, ability: strong, target: 8, damage: 1, lasts: 3, grows: 1,
     listed: false, ours: true, notes: A flask of the fungus breaks.}
  - {name: Shock bars, ability: clever, target: 6, damage: d6/2,
     listed: false, ours: true, notes: The cell door is wired.}
  - {name: Power arc, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: Sparks leap between the terminals.}
  - {name: Brain fluid, ability: swim, target: 6, damage: 1, lasts: on, grows: 1,
     listed: false, ours: true, notes: "Warm, slippery and rising."}
  - {name: Vault roof, ability: quick, target: 8, damage: d6,
     listed: false, ours: true, notes: A city's worth of concrete sags.}
  - {name: Torch parade, ability: quick, target: 9, damage: d6, rung: true,
     listed: false, ours: true, notes: A brass band fills the avenue.}
  - {name: Checkpoint, ability: clever, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: Bluff past the sentries.}
  - {name: Turnip field, ability: quick, target: 10, damage: d6/2, shortcut: true,
     listed: false, ours: true, notes: The straight way to the ship is across the furrows.}
  - {name: Rocket wash, ability: climb, target: 8, damage: d6, tags: [fire],
     listed: false, ours: true, notes: Pass and you are on the ladder.}

tables:
  - id: planet-n-events
    name: Planet N
    ours: true
    listed: false
    rows:
      - {text: Another handful of gravel comes through the wall., where: space, hazard: meteoroids}
      - {text: "Mission control reads out your obituaries, a little early.", where: space}
      - {text: "The ship's clock runs backwards, then asks for a moment alone.", where: space}
      - {text: "Every lamp flickers, and everyone hears a tiny, furious voice in their fillings.", where: city}
      - text: "{d4+2} soldiers demand your papers, and the papers that permit you to have papers."
        where: [farm, city]
        do: mooks {d4+2} Patrol stoopid
      - {text: Two officers argue over who gets the credit for you. Sneaky 3 to leave them to it., where: city}
      - text: A friendly stranger knows a way out. Their heels click when they stand still.
        where: [farm, city]
        do: add "Nazi Spy" name=Stranger side=neutral
      - {text: A purple toadstool coughs. Everything near it turns grey., where: farm, hazard: spore-cloud}
      - text: An autogyro's searchlight is sweeping this way. It finds you in {d3+1} rounds.
        where: [farm, gates]
        when: night
        do: clock "Gyro searchlight" {d3+1} public here
      - text: "{d3+1} kitchen hands, who listen to Earth's jazz in secret, take up their ladles and join you."
        where: city
        do: mooks {d3+1} Rebels side=ally
      - {text: A calendar gives the year. Time here has been running a great deal faster., where: [farm, city]}
