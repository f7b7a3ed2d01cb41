# The rules in brief, for looking up. A ruling is our reading where the book is unclear.
rules:
  # Checks
  - name: Checks
    aliases: [skill roll, test]
    notes: >-
      Roll a die and add the ability and any skill. The check succeeds if the total reaches the
      target number. A 1 or a 6 is nothing special, except in Medicine and with the lucky six. Use
      `{test}`.

  - name: Difficulty
    aliases: [target number, TN]
    notes: >-
      Mildly challenging 3, Challenging 6, Hard 8, Very Difficult 10, Near Impossible 12 or more.
      Routine tasks need no roll. Give `test` a number or a name: `vs=8`, `vs=hard`.

  - name: Equalling the target
    aliases: [equal or beat]
    ruling: true
    notes: >-
      The book says both "beat" and "equal or beat" of a target number. In gmscreen an equal total
      passes a check. Attacks differ: they must exceed Defence.

  - name: Opposed checks
    aliases: [skill vs skill, contest]
    notes: >-
      Each side rolls a die plus ability and skill, and the higher total wins. Equal totals are a
      draw. If there must be a winner, a PC beats an NPC and two PCs roll again. Use `{test}` with
      `vs=WHO`, and `against=` if they roll something else.

  - name: Advantage
    aliases: [disadvantage, cover, modifier]
    notes: >-
      An edge is worth +2 on a roll and a handicap -2. In a fight, give either +2 to hit or +2
      Defence while the edge lasts. Use one such adjustment for a roll. Add `advantage`,
      `disadvantage` or `cover` to a roll, or give it with `{effect}`.

  - name: Untrained skills
    aliases: [unskilled, no skill]
    notes: >-
      Without the skill, roll the die plus the ability alone. Medicine cannot be tried untrained,
      and the GM may bar other expert work.

  # Fights
  - name: Initiative
    aliases: [turn order, rounds]
    notes: >-
      Everyone rolls a die plus Quick, once for the whole fight, and acts from the highest down.
      Latecomers roll as they arrive. Wait until somebody is near enough to attack. `{next}` rolls
      for everyone; `{init}` takes the players' totals.

  - name: Initiative ties
    aliases: [ties, simultaneous]
    notes: >-
      A PC goes before an NPC with the same initiative. After that gmscreen puts the higher Quick
      first, then whoever was added first. Two tied PCs who are fighting each other strike together.

  - name: Surprise
    aliases: [ambush]
    notes: >-
      A surprised side makes no attacks in round 1. It may still move or do something else. Mark it
      with `{surprise}`.

  - name: To hit
    aliases: [attack roll, melee, guns]
    notes: >-
      Hand to hand is a die plus Strong and Blades, Bludgeon or Bruiser. Guns use Clever with
      Shooting or Artillery; bows and thrown weapons use Quick with Archery or Throw. The total must
      be higher than the target's Defence. Use `{attack}`.

  - name: Equalling Defence
    aliases: [tie-hits, hit on a tie]
    ruling: true
    notes: >-
      The combat rules say that an attack must beat Defence, though checks succeed on an equal
      total. In gmscreen an attack that only equals Defence misses. With `rule tie-hits=on` it hits,
      for the weapon's damage alone.

  - name: Damage
    aliases: [margin, wounds]
    notes: >-
      Damage is the attack's total, less the target's Defence, plus the weapon's damage. There is no
      damage die. Bare hands add 0. `{attack}` applies it; `{damage}` deals it by hand.

  - name: Moving
    aliases: [other actions, running]
    notes: >-
      In place of attacking, a character may go up to their Move in metres or do something else.
      Either costs 2 Defence for the rest of the round. Closing to hand to hand counts as moving.
      Use `{move}`. In a fight, `treat` and `struggle` count as such actions.

  - name: Breaking from melee
    aliases: [flee, disengage, free swing, retreat]
    notes: >-
      When someone leaves hand to hand, the opponent either takes a free swing or runs after them.
      In a pursuit both roll a die plus Quick: the runner wins and is away, or loses and is back in
      the fight. On a draw they keep running. Use `{flee}`.

  - name: Quick actions
    aliases: [free action, draw a weapon]
    notes: >-
      One small thing a turn, such as drawing a gun or yelling a warning, is free and costs no
      Defence.

  - name: Weapon range
    aliases: [distance, thrown weapons, ammunition]
    notes: >-
      Range is a limit in metres, with no penalty inside it. A thrown dagger or rock goes 3 metres
      for each point of Strong, and a hatchet 2. The book gives no magazine sizes. Give `attack` a
      `range=` to check it, or `thrown` for a dagger or hatchet. Count shots with `{ammo}`.

  - name: Machine gun fire
    aliases: [burst, automatic fire]
    ruling: true
    notes: >-
      The book's damage for the Machine Gun, "6x" and "3", could be six shots or one of 18. gmscreen
      rolls six attacks, each at damage 3.

  - name: Wearing armour
    aliases: [armor, shields, Quick penalty]
    notes: >-
      Light armour adds 1 to Defence, heavy armour 2, and a shield 1 on top of either. At Strong 1,
      heavy armour takes 2 from Quick, to no less than 1. That slows rolls, initiative and Move, and
      leaves Defence alone. Give it with `{edit-form}`, or with `{set}`: `armour=heavy,shield`.

  - name: Lucky six
    aliases: [natural 6, optional damage rule]
    ruling: true
    notes: >-
      With `rule lucky-six=on`, a 6 that would miss still deals the weapon's own damage, which is 0
      unarmed. The book does not say who gets this or what it does to mooks. In gmscreen both sides
      do, and it fells one mook if the damage is above 0.

  - name: House rules
    aliases: [options]
    notes: >-
      `tie-hits` (off) lets an attack that equals Defence hit, and `lucky-six` (off) lets a 6 always
      deal weapon damage. `mook-weapon-damage` (on) counts the weapon when felling mooks.
      `improvement-points` (off) replaces experience and levels. Switch one with `rule NAME=on` or
      `rule NAME=off`; it is kept with the game.

  # Wounds and stunts
  - name: Dying
    aliases: [death, 0 Health, unconscious]
    notes: >-
      An NPC dies at 0 Health. A PC at 0 dies at the end of the third full round after, unless
      healed by 1 or more. A Stunt Point makes them unconscious instead, until they have 1 Health
      again. The row counts the rounds. Use `{treat}`, `{heal}` or `{spend}`.

  - name: Rest
    aliases: [recovery, natural healing]
    notes: >-
      Each 12 hours of doing nothing but rest restores 1 Health, up to the maximum. Use `rest`
      with the hours.

  - name: Healing with Medicine
    aliases: [first aid, treat]
    notes: >-
      A trained healer picks a target for Clever + Medicine: 6 heals half a die (at least 1), 8 a
      die and 10 a die x 2. A 1 on the die always fails. Each patient gets one try in 24 hours, pass
      or fail. Use `{treat}` with `vs=6`, `8` or `10`. A second try warns until a day of game
      time has passed.

  - name: Stunt Points
    aliases: [stunts, spend]
    notes: >-
      Each PC starts an evening's play with 6. One point buys a success outside combat, a hit for a
      die plus weapon, a dodged hit, a cheated death, two attacks, a stunt action, a cancelled stunt
      or a minor plot change. Two buy three attacks or an advanced stunt action, three a hit for a
      die x 3, and five a major plot change. Use `{spend}`, or `stunt=` on a roll. A success can
      be bought after the roll. `refill` starts an evening.

  - name: Ignoring Defence
    aliases: [automatic hit]
    ruling: true
    notes: >-
      Two stunts share this name, and the book mentions the weapon only for the cheaper. gmscreen
      keeps to that: 1 point deals a die plus the weapon's damage, and 3 points deal a die x 3 with
      nothing added. In `{spend}` they are `ignore-defence` and `crushing-blow`.

  # Mooks
  - name: Mooks
    aliases: [minions, groups]
    notes: >-
      Any hit puts a mook out of the fight. They roll a die plus Combat to attack and plus
      Everything Else for the rest. A group attacks once, with +1 for every two still standing. With several
      targets it is shared out, and each share has its own bonus. Make a group with `{mooks}`.

  - name: Mook grades
    aliases: [Everything Else]
    notes: >-
      Ordinary mooks have Combat 3, Everything Else 3, Defence 6 and Move 20. Combat is 2 if inept
      and 4 if dangerous; Everything Else is 2 if stoopid and 4 if specialist. Defence is 3 if weak
      and 9 if tough; Move is 10 if slow and 30 if fast. Add the words to `{mooks}`: `mooks 6
      Guards tough slow`.

  - name: Felling mooks
    aliases: [mook margin]
    ruling: true
    notes: >-
      The book fells one mook for every 2 points over Defence, which sounds like rounding down, but
      its example rounds up. gmscreen follows the example: 1 or 2 fells one, 3 or 4 fells two, and
      so on.

  - name: Weapons against mooks
    aliases: [mook-weapon-damage]
    ruling: true
    notes: >-
      The book adds weapon damage against a group, yet counts the fallen by the margin over Defence.
      In gmscreen the attack must first hit, and then the weapon's damage joins the margin. `rule
      mook-weapon-damage=off` counts the margin alone.

  - name: Mook damage and speed
    aliases: [mook initiative]
    ruling: true
    notes: >-
      The book gives mooks neither weapons nor Quick. In gmscreen their damage is the margin alone,
      and they add Everything Else for initiative and chases.

  # Hazards, chases and vehicles
  - name: Hazards
    aliases: [falling, fire, traps]
    notes: >-
      Roll a die plus a fitting ability, with +2 or -2 for circumstances; a success takes no harm.
      Minor is target 3 for half a die (rounded down), Moderate 6 for a die, Major 10 for a die x 2
      and Deadly 12 for a die x 3, or more with `times=`. Falls of up to 1, 3 and 7 metres are Minor,
      Moderate and Major; longer ones are Deadly. Use `{hazard}`, which rolls Quick unless given `ability=`.

  - name: Chases
    aliases: [pursuit, ladder, rungs]
    notes: >-
      Each round both sides roll a die plus Quick, and the winner may shift the gap one rung along
      Close, Range and Sight; a draw changes nothing. Nearer than Close is caught, and beyond Sight
      is away. Shooting works at Close and Range, and Move plays no part. Use `{chase}`; `chase
      hold` keeps the range. Whoever did not win a round can `spend` a point on `success`.

  - name: Chase hazards
    aliases: [obstacles]
    notes: >-
      Give an obstacle a hazard tier and have whoever meets it roll. The GM chooses what failure
      costs: a rung, or the tier's damage to the runner or vehicle. Add `rung` to `{hazard}` for
      the first, or name the vehicle. `obstacle` and `course` put them in the way of both sides.

  - name: Vehicles
    aliases: [cars]
    notes: >-
      In a chase, roll a die plus the vehicle's Quick and the driver's Drive or Pilot. Use `{add}`,
      then `{ride}` and `{dismount}`. The best hand aboard drives unless you give `driver=`, and
      rolls once for all. Mooks drive with Everything Else.

  - name: Ramming
    ruling: true
    notes: >-
      The book allows it, and gives no numbers. In gmscreen the drivers roll against each other at
      Close, and the loser's vehicle takes the margin plus the other's Strong. At 0 Health it is
      disabled. Use `ram`.

  - name: Mounts
    aliases: [horseback]
    notes: >-
      A rider in a chase rolls a die plus the mount's Quick and their own Ride. Use `{ride}` and
      `{dismount}`.

  - name: Scale
    aliases: [damaging vehicles, Super-Strong]
    ruling: true
    notes: >-
      The book lets only Huge or Super-Strong beings harm vehicles, and says nothing of guns against
      cars. gmscreen warns when an attack crosses scales and leaves the last word to the GM. The
      Colossal Ape is not printed as Huge, and stays so.

  # Creatures
  - name: Printed stats
    aliases: [stat blocks]
    ruling: true
    notes: >-
      Many of the book's creatures have a Health, Defence or Move that the formulas for PCs would
      not give. gmscreen uses the printed numbers and never works them out afresh.

  - name: Natural attacks
    aliases: [bite, claws]
    ruling: true
    notes: >-
      The book seldom names an ability for a creature's own attacks. gmscreen adds the rating to
      Strong up close, and to Quick for anything spat, breathed or thrown. The listed damage is
      added to the margin, like a weapon's.

  - name: Breath weapons
    aliases: [breathe fire, area attack, sweep]
    notes: >-
      Roll a die plus Quick and the breath's rating once, against the Defence of everyone in its
      way. It reaches 3 metres for each point of rating. Give `{attack}` the targets, joined by
      commas.

  - name: Fly
    aliases: [flight, flying]
    notes: >-
      The creature can take to the air. The book gives this no extra speed or bonus, so use
      advantage where height matters.

  - name: Grip
    aliases: [constrict, grapple]
    notes: >-
      After one hit the creature holds on, and deals that attack's listed damage each round without
      rolling. The book has no way out; allow the victim an action to win an opposed Strong roll.
      That is `{struggle}`.

  - name: Huge
    aliases: [giant monsters]
    notes: >-
      Nothing is too big a target for a Huge creature: it can wreck a vehicle or bring down a house.

  - name: Poison
    aliases: [venom, sting]
    notes: >-
      A hit with a poisonous attack deals one extra die of damage, once. Poison that is drunk or
      breathed is a hazard.

  - name: Swallow
    aliases: [swallowed whole]
    notes: >-
      A swallowed victim dies in a die of rounds unless the creature is killed and cut open first. A
      Huge swallower can take a vehicle if it has at least twice the vehicle's Strong. A hit with
      Swallow starts the count, and so does a blow on a victim that it grips.

  - name: Transform
    aliases: [shapechange]
    notes: >-
      The creature changes to its other shape whenever it likes, with no roll.

  - name: Regeneration
    aliases: [regenerate]
    notes: >-
      As each round ends, a werewolf regains 1 Health, a mermaid in the sea 2 and a vampire a die.
      Nothing regenerates from 0. Wounds from silver or fire stay on a werewolf or vampire, as do a
      vampire's from sunlight. Add `silver` or `fire` to an attack, or `type=sun` to `damage`.

  - name: Invulnerability
    aliases: [resistance, silver, immunity]
    notes: >-
      An ordinary hit does only 1 damage to a vampire or the Alien Blob. Silver and fire get through
      to a vampire; fire or great cold may hurt the Blob. A Robot Drone or Flying Saucer ignores
      weapons until its protection is beaten. Add `silver`, `fire` or `type=cold` to the attack.
      `{special}` switches a protection or weakness off.

  - name: Gaze, song and mesmerism
    aliases: [petrify, siren, mesmerise]
    notes: >-
      A gorgon's victim makes Clever or Strong 6, or turns to stone. A vampire's makes Clever 6, or
      falls under its spell. A mermaid's is drawn to her for a die of rounds on losing an opposed
      Clever roll. Each is a weapon of `{attack}`.

  - name: Summoning
    aliases: [call creatures]
    notes: >-
      Once a day a vampire may spend a round calling a die x 5 bats, a die x 100 rats or a die + 3
      wolves. They take a die of rounds to come. Use `{special}`, which sets a clock.

  - name: Blob growth
    aliases: [feeding, super-size]
    notes: >-
      The Blob heals 1 for each point of Health that it eats, and grows on the rest: after 5 points,
      then 10 more, then 20, doubling each time. Each stage adds 1 Strong, one attack and 1 to its
      digestion damage. At Strong 10 it is Huge. Use `{special}` with `feed` and the victim's
      Health.

  - name: The Blob's Defence
    ruling: true
    notes: >-
      The book prints no Defence for the Alien Blob. gmscreen uses 9, three times its Quick, because
      the usual formula's 15 is beyond any starting PC. Change it with `set`.

  - name: Sharks on land
    aliases: [land and water]
    ruling: true
    notes: >-
      The Mutant Shark's Defence and Move are printed in opposite orders, and its sting is called
      both poisonous and fatal. In gmscreen it starts in water (Defence 10, Move 60), and has
      Defence 5 and Move 20 on land. The sting adds the usual die; for a fatal one, use the Deadly
      hazard. Change with `{special}`.

  - name: Kaiju
    aliases: [kaiju scale, giant robots]
    notes: >-
      Kaiju have ordinary-looking stats that count only against each other, and fight by the usual
      rules. Against people, vehicles and cities they simply get their way. Only a Stunt Point saves
      a PC who is underfoot.

  - name: Building a kaiju
    aliases: [kaiju powers, picks]
    ruling: true
    notes: >-
      Build one like a PC (the book's two have 9 ability points) and give it three picks of powers,
      a major power counting as two. The book's own Soar has four picks, so gmscreen warns above
      three and allows it. Use `kaiju`; `set` with `powers=` adds more.

  - name: Web
    aliases: [net, ensnare]
    notes: >-
      Roll opposed Quick. A target who loses is at -2 for as many rounds as they lost by. A round of
      struggling or a Stunt Point frees them sooner. It is a weapon of `{attack}`; get out with
      `{struggle}` or `{spend}`.

  # Characters
  - name: Character creation
    aliases: [new character, abilities, templates]
    notes: >-
      Share 6 points among Strong, Clever and Quick, with 1 to 3 in each. Spend 6 more on skills, at
      most 2 on any one. Add a name, whatever gear the GM allows and 6 Stunt Points. Use
      `{form}` or `{pc}`, with a `template=` if you like. Points over or under only warn.

  - name: Health, Defence and Move
    aliases: [derived stats, formulas]
    ruling: true
    notes: >-
      Health is Strong x 3, Defence is 3 x the higher of Strong and Quick, and Move is Quick x 10
      metres. The book's sample Actor has Defence 6 where this gives 9. gmscreen follows the formula
      for every PC.

  - name: Experience
    aliases: [XP, awards, goals]
    notes: >-
      The experience of defeated foes is shared among the PCs who fought, rounding down. A minor
      goal earns 20 to 30, a major one 50 to 100 and a campaign's end 200 to 300. Good roleplay
      earns 10 to 20 times the PC's level. `{end}` shares out a fight, and `{award}` does the
      rest.

  - name: Levels
    aliases: [level up, advancement]
    ruling: true
    notes: >-
      Levels 2 to 11 come at 150, 300, 600, 1,500, 3,000, 6,000, 10,000, 15,000, 22,000 and 30,000
      experience. Level 2 gives a skill point; the other rewards could not be read from our copy of
      the book's table. gmscreen works out the level, and the GM enters the ability, Health or skill
      points. Use `{improve}` for each.

  - name: Improvement Points
    aliases: [alternative experience, IP]
    notes: >-
      In place of levels, give 1 to 3 points an evening and 1 to 3 more at an adventure's climax.
      Raising a skill one step costs twice its new score, and an ability five times. A new skill
      costs 5 and time to train. Switch to them with `rule improvement-points=on`, give them with
      `{award}` and spend them with `{improve}`.

  - name: Actor campaigns
    aliases: [recasting, sequels]
    notes: >-
      Each player is an Actor who takes a new role in every movie, keeping abilities and experience.
      Between movies, any skill may be swapped for another at the same score. Each new level is an
      acting award, and calls for a speech. Use `recast`; `role=` names the new part or returns
      to an old one.
