creatures:
  - name: Appeaser
    genre: Watch the Skies
    stats: {strong: 2, clever: 3, quick: 2, health: 6, defence: 6, move: 20, xp: 10}
    skills: {command: 1, lore: 2, negotiate: 2, psychology: 1}
    notes: Is sure that beings so advanced must be reasonable. Offers them the heroes as a token of good faith, with real regret.

  - name: Biker
    genre: Watch the Skies
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 8, move: 30}
    skills: {blades: 1, bruiser: 2, dodgy: 1, drive: 1, engineering: 1, intimidate: 1, shooting: 1}
    suggested: [Dagger, Small Handgun]
    notes: Holds the only open road and takes the toll in petrol. Save one of the gang, and all of them ride in when things look worst.

  - name: Collaborator
    genre: Watch the Skies
    notes: Helpful, well placed, and on the telephone as soon as the heroes leave. The book gives no stats, so borrow those of the cover job.

  - name: Soldier
    genre: Watch the Skies
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 20}
    skills: {blades: 1, bruiser: 1, medicine: 1, perception: 1, shooting: 2, survival: 1}
    suggested: [Rifle, Dagger]
    notes: Has orders to let nobody through and no idea why. Keeps firing long after it is plain that bullets do nothing.

  - name: Survivor
    aliases: [Survivalist]
    genre: Watch the Skies
    stats: {strong: 3, clever: 3, quick: 3, health: 9, defence: 9, move: 30}
    skills: {shooting: 2, blades: 1, bruiser: 1, craft: 2, medicine: 1, track: 2, survival: 2}
    suggested: [Rifle, Dagger]
    notes: Talks through a slot in the door, and wants proof that you bleed red. May have Archery 2 in place of Shooting.

  - name: Alien Blob
    aliases: [Blob]
    genre: Watch the Skies
    stats: {strong: 5, clever: 1, quick: 3, health: 15, defence: 9, move: 30, xp: 80}
    skills: {bruiser: 2, sneaky: 2}
    attacks:
      - {name: Digestive Juices, aliases: [juices, tentacle], skill: bruiser, damage: 0, grip: 1}
    specials:
      - {kind: resist, name: Limited Invulnerability, most: 1, beaten-by: [fire, cold]}
      - kind: grow
        name: Super-size Me
        stages: [5, 10, 20, 40, 80]
        gains: {strong: 1, attacks: 1, grip: 1}
        huge-at: 5
        notes: A meal is worth the victim's Health. Wounds mend first, and the rest is growth.
      - {kind: reminder, name: Malleable, notes: No gap is too small for it.}
    notes: Oozes from the vents towards the biggest crowd. The book prints no Defence, so 9 is our ruling. Award more than 80 XP once it has grown.

  - name: Alien Infiltrator
    genre: Watch the Skies
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 12}
    skills:
      {bruiser: 1, computers: 3, disguise: 1, entertainer: 1, negotiate: 1, science: 3, security: 1}
    notes: The nicest neighbour on the street. Give it one tell, such as laughing a second late, and show that three times.

  - name: Robot Drone
    genre: Watch the Skies
    stats: {strong: 5, clever: 2, quick: 2, health: 15, defence: 6, move: 20, xp: 45}
    skills: {bludgeon: 1, craft: 2, shooting: 1}
    attacks:
      - {name: Ray Gun, skill: shooting, damage: 5, range: 15}
    specials:
      - {kind: resist, name: Impervious, most: 0, notes: Switch this off once the heroes have a weapon that works.}
      - {kind: reminder, name: Remote Control, notes: Jam its signal and it stops dead.}
    notes: Walks in a straight line, through walls if need be. Its aerial twitches before every move, and nearby radios crackle.
