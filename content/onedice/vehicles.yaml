creatures:
  - name: Vintage Cop Car
    aliases: ["Cop Car, Vintage"]
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 2, quick: 2, health: 10, defence: 7, move: 70, handling: drive}
    facts: {crew: 1, passengers: 4}
    notes: Wailing siren, soft springs and a radio that fails when it matters. Sheds a hubcap at every corner.

  - name: Modern Cop Car
    aliases: ["Cop Car, Modern"]
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 3, quick: 3, health: 12, defence: 7, move: 100, handling: drive}
    facts: {crew: 1, passengers: 4}
    notes: The back doors do not open from inside, which is awkward once the driver has been eaten.

  - name: Detector Van
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 3, quick: 2, health: 9, defence: 8, move: 70, handling: drive}
    facts: {crew: 3}
    notes: The beeps come faster, then the needle points straight up. The book prints Health as both 9 and 8, and we use 9.

  - name: Hot Rod
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 2, quick: 3, health: 8, defence: 6, move: 100, handling: drive}
    facts: {crew: 1, passengers: 1 to 3}
    notes: Painted flames and no silencer. Heard a mile off, it makes fine bait. Its owner feels every scratch.

  - name: Jeep
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 3, quick: 2, health: 8, defence: 7, move: 65, handling: drive}
    facts: {cargo: 1/8 (no unit given), crew: 1, passengers: 3}
    notes: Goes where the road does not, with no roof between you and the claws. You may mount a machine gun on it.

  - name: Vintage Motorbike
    aliases: ["Motorbike, Vintage", Scooter]
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 2, quick: 6, health: 7, defence: 5, move: 45, handling: drive}
    facts: {crew: 1, passengers: 1}
    notes: Starts on the third kick. Takes to alleys, steps and footbridges when a car is behind.

  - name: Modern Motorbike
    aliases: ["Motorbike, Modern"]
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 2, quick: 7, health: 7, defence: 8, move: 170, handling: drive}
    facts: {crew: 1, passengers: 1}
    notes: Little on wheels can catch it, so threaten it with oil, gravel and a gap to jump.

  - name: Large Truck
    aliases: ["Truck, Large", Lorry]
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 5, quick: 3, health: 18, defence: 10, move: 60, handling: drive}
    facts: {cargo: 50 tons, crew: 1, passengers: 2}
    notes: Goes through roadblocks rather than round them. Something in the trailer has begun to knock.

  - name: Small Van
    aliases: ["Van, Small"]
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 3, quick: 3, health: 14, defence: 9, move: 70, handling: drive}
    facts: {cargo: 2 tons, crew: 1, passengers: 2}
    notes: Nobody looks twice at a laundry van. The rear doors fly open in any chase.

  - name: Small Armoured Car
    aliases: [Armoured Car, Armored Car]
    kind: vehicle
    genre: Land Vehicles
    scale: huge
    stats: {strong: 6, quick: 3, health: 16, defence: 8, move: 50, handling: drive}
    facts: {cargo: 1 ton, crew: 1, passengers: 3}
    notes: Give it a machine gun. The crew see little through the slits, so lure it off the track into mud, or climb on top.

  - name: Hoverboard
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 1, quick: 5, health: 3, defence: 4, move: 50, handling: drive}
    facts: {crew: 1}
    notes: Skims over rubble and hums as it goes. The charge light starts blinking halfway through the chase.

  - name: Airboat
    kind: vehicle
    genre: Water Vehicles
    scale: vehicle
    stats: {strong: 4, quick: 5, health: 5, defence: 7, move: 60, handling: pilot}
    facts: {crew: 1, passengers: 4}
    notes: Slides over reeds and mudbanks, with no brakes. Nobody aboard can hear a shouted warning.

  - name: Cruiser
    aliases: [Motor Yacht]
    kind: vehicle
    genre: Water Vehicles
    scale: vehicle
    stats: {strong: 5, quick: 3, health: 8, defence: 7, move: 25, handling: pilot}
    facts: {cargo: 500 lb, crew: 1, passengers: 3 to 9 or more}
    notes: Usually found adrift, with the record still playing and the ice not yet melted.

  - name: Fishing Boat
    kind: vehicle
    genre: Water Vehicles
    scale: vehicle
    stats: {strong: 6, quick: 3, health: 15, defence: 5, move: 15, handling: pilot}
    facts: {crew: 9}
    notes: The winch groans and the stern dips. Too slow to flee, it has gaffs, flares and a skipper who will not cut the line.

  - name: Speedboat
    kind: vehicle
    genre: Water Vehicles
    scale: vehicle
    stats: {strong: 3, quick: 6, health: 7, defence: 7, move: 75, handling: pilot}
    facts: {cargo: 200 lb, crew: 1, passengers: 4}
    notes: Leaves any fin behind until weed fouls the propeller. Then somebody must reach into the water.

  - name: Submarine
    kind: vehicle
    genre: Water Vehicles
    scale: vehicle
    stats: {strong: 3, quick: 2, health: 25, defence: 8, move: 35, handling: pilot}
    modes:
      submerged: {defence: 8, move: 35}
      surface: {defence: 6, move: 45}
    facts: {cargo: 2 tons, crew: 14, passengers: 3}
    notes: Play it by sound, with sonar pings, popping rivets and a long scrape down the hull.

  - name: Surfboard
    kind: vehicle
    genre: Water Vehicles
    scale: vehicle
    stats: {strong: 1, quick: 5, health: 2, defence: 4, move: 20, handling: pilot}
    facts: {crew: 1}
    notes: From underneath it looks just like lunch. Washes up later with a neat half-moon missing.

  - name: Flying Saucer
    aliases: [UFO]
    kind: vehicle
    genre: Flying Vehicles
    scale: vehicle
    stats: {strong: 15, quick: 10, health: 20, defence: 10, handling: pilot}
    specials:
      - {kind: resist, name: Force Field, most: 0, notes: Switch this off once the heroes learn to beat it.}
    facts: {move: as fast as the plot needs, crew: 1 or more}
    notes: Wobbles slightly, hovers over a landmark and melts it. The book gives its ray no numbers, so run that as a hazard.

  - name: Subsonic Fighter Jet
    aliases: ["Fighter Jet, Subsonic", Fighter Jet]
    kind: vehicle
    genre: Flying Vehicles
    scale: vehicle
    stats: {strong: 6, quick: 7, health: 12, defence: 12, move: 250, handling: pilot}
    facts: {crew: 1, arms: "6 machine guns, 8 rockets, 2 bombs"}
    notes: Needs a round to turn between passes, and always makes one pass too close.

  - name: Medium Helicopter
    aliases: ["Helicopter, Medium"]
    kind: vehicle
    genre: Flying Vehicles
    scale: vehicle
    stats: {strong: 12, quick: 7, health: 18, defence: 5, move: 135, handling: pilot}
    facts: {crew: 2, passengers: 12}
    notes: Cannot land here, but can lower a ladder. Hovers just within reach of the monster.

  - name: Rocket Ship
    kind: vehicle
    genre: Flying Vehicles
    scale: vehicle
    stats: {strong: 3, quick: 5, health: 28, defence: 10, move: 500, handling: pilot}
    facts: {cargo: 5 tons, crew: 2, passengers: 4}
    notes: Fins, dials and fuel for one more take-off, if somebody stays behind. Move 500 is the least that it can do.

  # Not in the book. The adventures call for these.
  - name: Sedan
    aliases: [Car]
    ours: true
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 2, quick: 2, health: 10, defence: 7, move: 70, handling: drive}
    facts: {crew: 1, passengers: 4}
    notes: Tail fins and a bench seat. The keys are behind the sun visor, and nobody checks the back.

  - name: Wagon
    aliases: [Cart]
    ours: true
    kind: vehicle
    genre: Land Vehicles
    scale: vehicle
    stats: {strong: 4, quick: 3, health: 10, defence: 5, move: 30, handling: ride}
    facts: {cargo: 1 ton, crew: 1, passengers: 6}
    notes: The numbers include its two horses. One wheel has been working loose since morning.

  - name: Biplane
    ours: true
    kind: vehicle
    genre: Flying Vehicles
    scale: vehicle
    stats: {strong: 2, quick: 5, health: 7, defence: 8, move: 120, handling: pilot}
    facts: {crew: 1, passengers: 1}
    notes: Canvas, wire and a machine gun. Lands in any field, and flies at just the height of a claw.

  - name: Autogyro
    ours: true
    kind: vehicle
    genre: Flying Vehicles
    scale: vehicle
    stats: {strong: 2, quick: 5, health: 6, defence: 7, move: 90, handling: pilot}
    facts: {crew: 1, passengers: 1}
    notes: Clatters along at rooftop height behind a searchlight. A thrown rope will bring it down.
