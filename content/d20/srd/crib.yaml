# What gets looked up in play: the SRD's numbers, in our words. rules.yaml has what the screen does by itself.
rules:
  # A turn.
  - name: Your turn
    aliases: [action economy, turn, round]
    notes: >-
      A round is 6 seconds. A turn holds a move, one action, perhaps a bonus action, a few words, and one free
      touch of an object, such as a door or a sheathed sword. The move can be split round the action, even
      between attacks.
  - name: Bonus actions
    aliases: [bonus action]
    notes: >-
      One a turn at most, and only if a feature or a spell grants it. Whatever stops actions stops these too.
  - name: Reactions
    aliases: [reaction]
    notes: >-
      One each, back as your own turn starts. It can come in anyone's turn, which then carries on. `react Mage
      shield` takes one that is on offer.
  - name: Opportunity attacks
    aliases: [attack of opportunity, AoO, free swing, leaving melee]
    notes: >-
      Walking out of the reach of a foe who sees you lets them spend a reaction on one melee attack.
      Disengaging, teleporting and being thrown or pushed are safe. `withdraw Ann` offers the swings, and
      `react Ogre opportunity-attack` takes one.
  - name: Surprise
    aliases: [ambush]
    notes: >-
      Set the sneaks' Stealth against each victim's passive Perception. Whoever notices none of them loses
      their first turn, and has no reaction until it is over. `effect Bo surprised`.
  - name: Actions in combat
    aliases: [actions]
    notes: >-
      Attack, Cast a Spell, Dash, Disengage, Dodge, Help, Hide, Ready, Search, Use an Object. For anything
      else, name a check and a DC.
  - name: Dash
    aliases: [run, sprint]
    notes: An action buys your speed over again this turn.
  - name: Disengage
    aliases: [retreat]
    notes: An action. For the rest of the turn, moving draws no opportunity attacks.
  - name: Dodge action
    notes: >-
      Until your next turn, attackers whom you see have disadvantage, and your Dex saves have advantage. It
      lapses if you are incapacitated or cannot move. `effect Bo dodging`.
  - name: Help action
    aliases: [helping, assist, working together, aid another]
    notes: >-
      An action gives a friend advantage on one check, or on one attack at a foe within 5 feet of you, before
      your next turn. You must be able to do the task yourself. Add `adv` to their roll.
  - name: Ready
    aliases: [readied action, hold action]
    notes: >-
      Spend the action to name a cue and a response: one action, or a move. Your reaction carries it out just
      after the cue, if that comes before your next turn. A readied spell spends its slot now, and needs
      concentration until it is let go.
  - name: Search action
    aliases: [searching]
    notes: An action, for a Perception check to notice or an Investigation check to work out.
  - name: Use an Object
    aliases: [object interaction, draw a weapon, drink a potion]
    notes: >-
      The first small handling of a turn is free. A second costs the action, as does drinking a potion or
      giving one to someone.

  # Attacks.
  - name: Grappling
    aliases: [grapple, grab, escape a grapple, wrestle]
    notes: >-
      In place of one attack, with a free hand, on someone at most one size bigger: your Athletics against
      their Athletics or Acrobatics. Escape is an action and the same contest, or a check against a monster's
      escape DC. Dragging halves your speed unless they are two sizes smaller. `test Ann athletics vs=Orc`,
      then `effect Orc grappled by=Ann`.
  - name: Shoving
    aliases: [shove, push, trip, knock prone]
    notes: >-
      In place of one attack, on someone at most one size bigger: your Athletics against their Athletics or
      Acrobatics. A win puts them prone or 5 feet back. `test Ann athletics vs=Orc`, then `effect Orc prone`.
  - name: Two-weapon fighting
    aliases: [dual wielding, off-hand, two weapons]
    notes: >-
      After attacking with one light melee weapon, a bonus action strikes or throws with a second in the other
      hand. Its damage gets no ability modifier, except a negative one.
  - name: Taking cover
    aliases: [total cover, full cover]
    notes: >-
      Half hidden is +2 to AC and Dex saves, and a creature in the way counts. Three-quarters is +5. Only the
      best applies, and nothing can be aimed at someone wholly covered. `effect Bo cover`, `effect Bo good
      cover`, or `ac=+2` on one attack.
  - name: Unseen attackers
    aliases: [unseen targets, fighting blind, hidden attacker]
    notes: >-
      Attacking what you cannot see has disadvantage, and a wrong guess at its place just misses. Attacking
      someone who cannot see you has advantage. Hit or miss, it shows where you are.
  - name: Ranged attacks in melee
    aliases: [shooting in melee, point blank]
    notes: Disadvantage, spells included, if a foe within 5 feet sees you and is able to act. Add `dis`.
  - name: Long range
    aliases: [weapon range, range]
    notes: >-
      Of a weapon's two ranges, past the first is disadvantage and past the second is impossible. Add `dis`.
  - name: Unarmed strikes
    aliases: [punch, kick, fists]
    notes: Everyone is proficient. A hit is 1 + Str modifier, bludgeoning.
  - name: Improvised weapons
    aliases: [improvise, chair, bottle]
    notes: >-
      1d4, with no proficiency, and 20/60 feet if thrown. Something much like a real weapon may count as one.
  - name: Knocking out
    aliases: [knock out, nonlethal, non-lethal, subdue]
    notes: >-
      Whoever drops a creature to 0 in melee may choose, there and then, to leave it unconscious and stable.
      `set Orc status=down`.
  - name: First aid
    aliases: [stabilising, stabilizing, healer's kit]
    notes: >-
      An action and DC 10 Medicine, or one use of a healer's kit, makes the dying stable. They wake with 1 HP
      in 1d4 hours, unless harm starts the death saves again. `stabilise Bo`.
  - name: Mounted combat
    aliases: [mounts, riding, horse]
    notes: >-
      Getting on or off costs half your speed. A trained mount shares your initiative and can only Dash,
      Disengage or Dodge; a clever one acts for itself. If it is shoved along or you are knocked prone, a DC
      10 Dex save keeps your seat, and if it falls your reaction lands you upright. `ride Ann Warhorse`.
  - name: Underwater combat
    aliases: [underwater]
    notes: >-
      With no swim speed, melee has disadvantage except with a dagger, javelin, shortsword, spear or trident.
      Missiles miss past normal range, and have disadvantage except for crossbows, nets and thrown spears,
      javelins, tridents or darts. Anyone submerged takes half from fire.
  - name: Weapon properties
    aliases: [finesse, light weapon, heavy weapon, reach, versatile, two-handed, thrown]
    notes: >-
      Finesse takes Str or Dex. Light suits two-weapon fighting, and heavy gives Small wielders disadvantage.
      Reach adds 5 feet, and thrown keeps the melee ability. Versatile has a bigger die in two hands: add
      `two-handed`.
  - name: Ammunition
    aliases: [loading, arrows, bolts]
    notes: >-
      Each shot uses one, and a minute's search after the fight finds half. A loading weapon shoots once for
      each action, bonus action or reaction, however many attacks you have.
  - name: Silvered weapons
    aliases: [silver]
    notes: >-
      100 gp coats one weapon or ten missiles, for foes that shrug off plain steel. Add `silvered` to the
      attack.
  - name: Wearing armour
    aliases: [armor, donning, doffing, armour proficiency]
    notes: >-
      Untrained, it stops spellcasting and gives disadvantage on all Str and Dex rolls. Short of its Str, you
      lose 10 feet of speed. On and off in minutes: light 1 and 1, medium 5 and 1, heavy 10 and 5. A shield
      takes an action.

  # Moving.
  - name: Difficult terrain
    aliases: [rough ground]
    notes: Each foot costs two, however many causes there are. Another creature's space counts.
  - name: Standing up
    aliases: [crawling, getting up]
    notes: Dropping prone is free, and rising costs half your speed. Each foot crawled costs one more.
  - name: Moving through others
    aliases: [moving past, occupied space]
    notes: >-
      You may pass through a friend, or a foe two sizes bigger or smaller, as difficult terrain. You may not
      stop there.
  - name: Creature sizes
    aliases: [size, space, tiny, large, huge, gargantuan]
    notes: >-
      Feet on a side: Tiny 2½, Small and Medium 5, Large 10, Huge 15, Gargantuan 20 or more. Hit dice run d4,
      d6, d8, d10, d12, d20.
  - name: Squeezing
    aliases: [tight space]
    notes: >-
      A creature fits a gap meant for one size less. Each foot costs one more, its attacks and Dex saves have
      disadvantage, and attacks on it have advantage.
  - name: Jumping
    aliases: [long jump, high jump, leap]
    notes: >-
      With a 10-foot run, you clear your Str score in feet, or rise 3 + Str modifier; from standing, half. It
      all counts as movement. A low hurdle is DC 10 Athletics, and a rough landing DC 10 Acrobatics or prone.
      You reach one and a half times your height above the jump.
  - name: Climbing
    aliases: [climb]
    notes: Each foot costs one more, without a climb speed. Ask for Athletics only if it is slick or sheer.
  - name: Swimming
    aliases: [swim]
    notes: Each foot costs one more, without a swim speed. Ask for Athletics only in rough water.
  - name: Flight
    aliases: [flying creatures, hover]
    notes: A flier drops if it is knocked prone or cannot move, unless it hovers or magic holds it up.
  - name: Falling
    aliases: [fall damage]
    notes: >-
      1d6 bludgeoning for each 10 feet, up to 20d6, and prone if it hurts. For 40 feet: `hazard Bo fall
      damage=4d6`.

  # Exploring.
  - name: Suffocating
    aliases: [suffocation, drowning, holding breath, choking]
    notes: >-
      Breath lasts 1 + Con modifier minutes, and never under 30 seconds. Then come Con modifier rounds, at
      least 1. As the next turn starts they are at 0 HP and dying, past healing or first aid until there is
      air. `clock Air 2`, then `drop Bo`.
  - name: Light and vision
    aliases: [dim light, bright light, obscured, lightly obscured, heavily obscured]
    notes: >-
      Dim light, thin fog or brush gives disadvantage on Perception by sight. Darkness, thick fog or dense
      growth is as good as blindness to whoever looks into it.
  - name: Light sources
    aliases: [torchlight, lantern, candle, lamp]
    notes: >-
      Bright radius in feet, with dim as far again: candle 5, lamp 15 (dim 30 more), torch 20, hooded lantern
      30, bullseye a 60-foot cone. A torch or candle burns an hour, and a pint of oil 6.
  - name: Special senses
    aliases: [blindsight, truesight, tremorsense]
    notes: >-
      Each works only to its range. Darkvision makes dark dim, in greys, and dim bright. Blindsight needs no
      eyes, and tremorsense feels whatever touches the same ground. Truesight pierces any darkness,
      invisibility, illusion or changed shape, and sees the Ethereal Plane.
  - name: Hiding
    aliases: [hide action, sneaking]
    notes: >-
      An action in a fight, and only when not in plain view. The Stealth total stands until you are found or
      come out: it must beat passive Perception, and any searcher's roll. Noise or an attack gives you away.
      `test Ann stealth`.
  - name: Passive checks
    aliases: [passive perception, passive score]
    notes: 10 + the usual bonus, with no die. Advantage is +5, and disadvantage -5.
  - name: Group checks
    aliases: [group check]
    notes: Everyone rolls, and all succeed if half or more do. `test party stealth dc=12`.
  - name: Travel pace
    aliases: [travel, overland, journey, miles]
    notes: >-
      Slow is 2 miles an hour and 18 a day, and allows stealth. Normal is 3 and 24. Fast is 4 and 30, at -5
      passive Perception. Difficult country halves it, and a mount can gallop 8 miles in one hour.
  - name: Forced march
    aliases: [marching]
    notes: >-
      Each hour of travel past the eighth ends in a Con save: DC 11, then 12, and so on. Failure is a level of
      exhaustion. `save party con dc=11`, then `effect Bo exhaustion`.
  - name: Food and water
    aliases: [starvation, starving, thirst, hunger, dehydration]
    notes: >-
      A day needs a pound of food and a gallon of water, or two in heat. After 3 + Con modifier days unfed (at
      least 1; half rations count half), each day is a level of exhaustion. Half water is a DC 15 Con save
      against a level, and less allows no save; the already exhausted take two. Only full rations let those
      levels go.
  - name: Carrying
    aliases: [carrying capacity, lifting, dragging, encumbrance]
    notes: >-
      Carry Str × 15 lb; push, drag or lift twice that, at 5 feet a turn. Double for each size over Medium,
      and halve for Tiny. If you count encumbrance, over Str × 5 costs 10 feet of speed; over Str × 10 costs
      20, with disadvantage on Str, Dex and Con rolls.
  - name: Breaking objects
    aliases: [objects, object AC, object hit points, doors, smash]
    notes: >-
      AC: cloth or rope 11, glass or ice 13, wood or bone 15, stone 17, iron 19, mithral 21, adamantine 23.
      HP, frail or sturdy: Tiny 2 or 5, Small 3 or 10, Medium 4 or 18, Large 5 or 27. They ignore poison and
      psychic damage, and fail Str and Dex saves. `npc Door ac=15 hp=18`.
  - name: Locks and bonds
    aliases: [lockpicking, pick a lock, thieves' tools, manacles]
    notes: >-
      A common lock is DC 15 Dex, for someone trained with thieves' tools. Manacles are DC 20 to slip or snap,
      and have 15 HP. Rope bursts at DC 17 Str, and chain at 20.
  - name: Traps
    aliases: [trap damage, disarm a trap]
    notes: >-
      Perception finds one, Investigation explains it, and thieves' tools disarm it. A setback is DC 10-11 or
      +3 to +5; dangerous, 12-15 or +6 to +8; deadly, 16-20 or +9 to +12. Their d10s of damage: levels 1-4,
      1/2/4; 5-10, 2/4/10; 11-16, 4/10/18; 17-20, 10/18/24. `hazard Bo Darts vs=13 damage=2d10`.
  - name: Poisons
    aliases: [poison, venom]
    notes: >-
      A dose works by touch, swallowing, breathing (a 5-foot cloud; holding breath is no help) or a wound, and
      calls for a Con save. Basic poison, 100 gp, coats a blade or three missiles for a minute: DC 10, or 1d4.
      `save Bo con 11 3d6 poison`.
  - name: Injury poisons
    aliases: [serpent venom, wyvern poison, purple worm poison, drow poison]
    notes: >-
      Half on a save: serpent DC 11, 3d6, 200 gp; wyvern DC 15, 7d6, 1,200 gp; purple worm DC 19, 12d6, 2,000
      gp. Drow, DC 13 and 200 gp, poisons for an hour; failing by 5 also means sleep until harmed or shaken.
  - name: Swallowed poisons
    aliases: [ingested poison, assassin's blood, midnight tears, pale tincture, torpor, truth serum]
    notes: >-
      Assassin's blood is DC 10, for 1d12 and a day poisoned; midnight tears DC 17, for 9d6 at midnight; a
      save halves either. Pale tincture is DC 16: poisoned, and 1d6 that will not heal for each daily save
      failed, until seven are made. Torpor is DC 15: poisoned and incapacitated for 4d6 hours. Truth serum is
      DC 11: poisoned and unable to lie for an hour.
  - name: Contact and inhaled poisons
    aliases: [crawler mucus, oil of taggit, burnt othur fumes, essence of ether, malice]
    notes: >-
      Burnt othur is DC 13, for 3d6, then 1d6 each turn failed until three saves are made. The rest leave the
      victim poisoned, and more. Crawler mucus, DC 13, paralyses for a minute, with a save each turn; malice,
      DC 15, blinds for an hour. Taggit (DC 13, a day) and ether (DC 15, 8 hours) bring sleep that harm ends.
  - name: Diseases
    aliases: [disease, sickness, sewer plague, sight rot]
    notes: >-
      A Con save avoids one, and lesser restoration cures it. Sewer plague, DC 11, shows in 1d4 days as a
      level of exhaustion, half healing from hit dice and none from sleep; a save each long rest takes a level
      off or adds one. Sight rot, DC 15, is -1 to attacks and sight checks, 1 worse each long rest, and
      blindness at -5.
  - name: Cackle fever
    notes: >-
      Shows in 1d4 hours as a level of exhaustion that stays; gnomes are immune. Stress is a DC 13 Con save,
      or 1d10 psychic and a helpless minute of laughter (save each turn), which spreads it within 10 feet at
      DC 10. A save made after a long rest takes 1d6 off the DC, and 0 is a cure; three failed bring lasting
      madness.
  - name: Madness
    aliases: [insanity, sanity]
    notes: >-
      A Wis or Cha save resists. A short fit, such as freezing, fleeing, babbling or lashing out, lasts 1d10
      minutes. A long one, such as tremors, visions or lost memory, lasts 1d10 × 10 hours. Lesser restoration
      ends either, but a lasting flaw needs greater restoration.

  # Magic.
  - name: Spell slots
    aliases: [upcasting, higher level, cantrips]
    notes: >-
      A spell spends a slot of its level or higher, and counts as that level. Cantrips are free, and grow at
      levels 5, 11 and 17. A long rest refills slots. `cast Mage fireball foes slot=4`.
  - name: Spell save DC
    aliases: [spell attack, spell DC]
    notes: The DC is 8 + proficiency + the casting modifier. A spell attack adds the same, without the 8.
  - name: Bonus-action spells
    aliases: [two spells in a turn]
    notes: In a turn with a bonus-action spell, the only other spell allowed is a one-action cantrip.
  - name: Rituals
    aliases: [ritual casting, long casting time]
    notes: >-
      Ten minutes more and no slot, for a spell marked as a ritual and a class that has the knack. It cannot
      be raised in level. Any casting longer than an action takes each turn's action and concentration; if it
      breaks, the slot is kept.
  - name: Components
    aliases: [verbal, somatic, material, focus, component pouch]
    notes: >-
      V needs a voice, and S a free hand. M needs the stuff in hand, which may be the same hand. A pouch or a
      focus stands in, unless it has a price or is used up.
  - name: Areas of effect
    aliases: [area, AoE, cone, cube, sphere, cylinder, line]
    notes: >-
      An area spreads in straight lines from its origin, and total cover blocks it. A cone is as wide as it is
      far from its tip, and a cube starts from one face. A sphere or a cylinder is given by its radius. Roll
      damage once for all: `save foes dex 15 8d6 fire`.
  - name: Spell targets
    aliases: [line of sight, clear path, stacking spells]
    notes: >-
      A target must not be in total cover; an area aimed past a wall lands on the near side. Different spells
      add up. Two castings of one spell do not: the stronger counts.
  - name: Spell scrolls
    aliases: [scroll, reading a scroll]
    notes: >-
      Only for a class with that spell on its list, and it needs no components. A spell above your slots takes
      a casting-ability check, DC 10 + its level, and failure wastes it. DC and attack by level: up to 2, 13
      and +5; 3-4, 15 and +7; 5-6, 17 and +9; 7-8, 18 and +10; 9, 19 and +11.
  - name: Attunement
    aliases: [attune]
    notes: >-
      It takes a short rest given to that item, and three items is the limit, no two alike. It ends with
      another such rest (unless cursed), death, a day over 100 feet apart, or someone else attuning.
  - name: Identifying magic items
    aliases: [identifying]
    notes: >-
      The identify spell, or a short rest spent handling it, tells what it does. A sip tells a potion. Neither
      shows a curse, as a rule.
  - name: Using magic items
    aliases: [charges, command word, activating an item]
    notes: >-
      Working one is usually an action of its own, and a command word fails in silence. Its spells cost no
      slot or components, and come at their lowest level, but still need concentration. `counter Ann wand 7`
      keeps its charges.

  # Between fights.
  - name: Short rest
    aliases: [hit dice, hit die]
    notes: >-
      An hour at ease. Each hit die spent heals its roll + Con modifier, and you may decide one at a time. You
      have one for each level. `rest party short`, then `spend Ann hit-dice 2`.
  - name: Experience by level
    aliases: [XP, levelling up, leveling, level up, advancement]
    notes: >-
      Level 2 is at 300 XP, 3 at 900, 4 at 2,700 and 5 at 6,500. In thousands, levels 6 to 10 are at 14, 23,
      34, 48 and 64. Levels 11 to 15: 85, 100, 120, 140, 165. Levels 16 to 20: 195, 225, 265, 305, 355.
  - name: Proficiency bonus
    aliases: [proficiency, expertise]
    notes: >-
      +2 to level 4, +3 from 5, +4 from 9, +5 from 13 and +6 from 17. Monsters go by CR in the same steps. It
      counts once in a roll, though expertise doubles it.
  - name: Ability modifiers
    aliases: [ability scores, modifier]
    notes: >-
      Take 10 from the score, halve it, and round down: 8 is -1, 14 is +2, 20 is +5.
  - name: Coins
    aliases: [money, currency, exchange rates, gold, gp]
    notes: 1 gp is 10 sp or 100 cp. Electrum is half a gp, and platinum 10. Fifty coins weigh a pound.
  - name: Selling loot
    aliases: [selling, sell]
    notes: >-
      Used gear fetches half price, and a monster's usually nothing. Gems, art and trade goods keep their full
      worth. Magic seldom finds a buyer.
  - name: Lifestyle
    aliases: [living expenses, cost of living]
    notes: >-
      A day costs: squalid 1 sp, poor 2 sp, modest 1 gp, comfortable 2 gp, wealthy 4 gp, aristocratic 10 gp or
      more. Wretched is free.
  - name: Inn prices
    aliases: [inn, tavern, lodging, meals, ale]
    notes: >-
      A bed, and a day's meals: squalid 7 cp and 3 cp, poor 1 sp and 6 cp, modest 5 sp and 3 sp, comfortable 8
      sp and 5 sp, wealthy 2 gp and 8 sp, aristocratic 4 gp and 2 gp. A mug of ale is 4 cp, a jug of wine 2
      sp, and a fine bottle 10 gp.
  - name: Hirelings and services
    aliases: [hireling, services, wages, passage]
    notes: >-
      A labourer is 2 sp a day, and a skilled hand 2 gp. By the mile: a messenger 2 cp, a coach 3 cp, a ship 1
      sp. A toll is 1 cp. A common spell of level 1 or 2 costs 10 to 50 gp.
  - name: Downtime
    aliases: [crafting, training, research, recuperating]
    notes: >-
      Crafting makes 5 gp of goods a day, from materials at half their price. A new language or tool takes 250
      days, and research as long as you say, each at 1 gp a day. Three days in bed and a DC 15 Con save end a
      bar to healing, or give a day's advantage against one disease or poison.
