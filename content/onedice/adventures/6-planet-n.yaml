encounters:
  - name: The Jupiter anomaly
    adventure: Escape from Planet N
    notes: >-
      The UN ship Roddenberry has barely begun to study an oddity near Jupiter when meteoroids
      riddle her engines. The crew has until the clock runs out to patch the hull (Engineering 6)
      and strap in. Science 8 shows that it is a wormhole, and that mission control knew. On the
      far side is a green planet, and Pilot 8 makes the landing a soft one.
    do:
      - add "Rocket Ship" name=Roddenberry side=neutral
      - clock Wormhole 4 public
    table: planet-n-events
    hazards: [meteoroids, hull-breach, hard-landing]

  - name: The welcome party
    adventure: Escape from Planet N
    notes: >-
      Smiling blond farmers offer a cart ride to "the Capital", where the ship can be mended.
      Psychology 6 sees which of the crew they will not look at; Lore 6 dates their songs to 1945.
      They descend from Nazis whose rocket missed Mars, and the city is New Berlin. Reveal the
      escort at its gates, or when the party tries to leave.
    do:
      - mooks 5 Farmers inept side=neutral
      - add Wagon name=Cart side=neutral
      - add "Nazi Officer" name=Major hidden
      - mooks 8 Escort hidden
    table: planet-n-events
    hazards: [spore-cloud]

  - name: The cells
    adventure: Escape from Planet N
    notes: >-
      The high command means to send the Roddenberry home full of a fungus that will kill the
      Earth. A guard, Liesl, has had enough of the regime, and will open the door if she and her
      little sister can come too. She says that every engine in the city runs off one source,
      deep underground. Sneaky 6 or Disguise 6 gets past the warders before the roll call.
    do:
      - add Liesl
      - add brute name=Gaoler
      - mooks 4 Warders stoopid
      - clock Roll-call 5
    table: planet-n-events
    hazards: [shock-bars]

  - name: The power station
    adventure: Escape from Planet N
    notes: >-
      The source is Hitler's brain, now as big as a cottage and still making speeches. It can be
      hacked to bits, or three feed pipes can be wrecked with Strong 8 or Engineering 6, each
      costing it 8 Health. When it dies, every car, autogyro and searchlight in New Berlin stops.
      The ceiling does not last much longer.
    do:
      - add "Bottled Brain"
      - mooks 5 Attendants specialist inept
    table: planet-n-events
    hazards: [power-arc, brain-fluid]

  - name: Run for the ship
    adventure: Escape from Planet N
    notes: >-
      The mended ship stands outside the city, being loaded. If the brain is dead the pursuit is
      on horseback; if not, it has autogyros and +2. Once aboard, Strong 6 dumps the canisters and
      Pilot 8 lifts off, or Engineering 6 blows her up for good. If the clock runs out, she leaves
      for Earth with the wrong crew.
    triggers:
      name: Autogyros
      at: check
      when: with.quick and foe
      if: the brain still lives
      adds: 2
    do:
      - mooks 6 Stormtroopers fast
      - add "Rocket Ship" name=Roddenberry side=neutral
      - add Horse name=Horses side=neutral
      - add Autogyro hidden side=neutral
      - chase party Stormtroopers at=range
      - clock Lift-off 8 public
    table: planet-n-events
    hazards: [checkpoint, spore-cloud]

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

hazards:
  - {name: Meteoroids, ability: quick, target: 3, damage: d6/2,
     listed: false, ours: true, notes: Gravel rattles through the cabin.}
  - {name: Hull breach, ability: strong, target: 6, damage: d6,
     listed: false, ours: true, notes: Hold on while the air rushes out.}
  - {name: Hard landing, ability: strong, target: 6, damage: d6,
     listed: false, ours: true, notes: Brace for a field of turnips.}
  - {name: Spore cloud, ability: strong, target: 10, damage: d6x2,
     listed: false, ours: true, notes: A flask of the fungus breaks.}
  - {name: Shock bars, ability: clever, target: 3, damage: d6/2,
     listed: false, ours: true, notes: The cell door is wired.}
  - {name: Power arc, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: Sparks leap between the terminals.}
  - {name: Brain fluid, ability: quick, target: 3, damage: d6/2,
     listed: false, ours: true, notes: "Warm, slippery and ankle deep."}
  - {name: Checkpoint, ability: clever, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: Bluff past the sentries.}

tables:
  - id: planet-n-events
    name: Planet N
    ours: true
    listed: false
    rows:
      - Every lamp flickers, and everyone hears a tiny, furious voice in their fillings.
      - text: "{d4+2} soldiers demand your papers, and the papers that permit you to have papers."
        do: mooks {d4+2} Patrol stoopid
      - Two officers argue over who gets the credit for you. Sneaky 3 to leave them to it.
      - text: A friendly stranger knows a way out. Their heels click when they stand still.
        do: add "Nazi Spy" name=Stranger side=neutral
      - A purple toadstool coughs. Everything within a metre of it turns grey.
      - text: An autogyro's searchlight is sweeping this way. It finds you in {d3+1} rounds.
        do: clock Searchlight {d3+1} public
      - text: "{d3+1} kitchen hands, who listen to Earth's jazz in secret, take up their ladles and join you."
        do: mooks {d3+1} Rebels side=ally
      - A calendar on the wall gives the year. Time here has been running a great deal faster.
