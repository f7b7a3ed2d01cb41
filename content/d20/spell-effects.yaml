# What spells leave on their targets. A spell hands on its `dc`, `slot`, `modifier` and `values`.
# The `values` here serve when the GM gives the effect by hand.
traits:
  - name: Prismatic Rays
    values: {dc: 15, red: 10d6, orange: 10d6, yellow: 10d6, green: 10d6, blue: 10d6}
    notes: A d8 picks the colour that strikes each target, who then makes a Dex save.
    triggers:
      at: used
      roll: d8
      vs: 1
      success:
        - {when: total == 1, to: target, check: dex, vs: dc, success: {to: target, harm: red / 2, type: fire}, failure: {to: target, harm: red, type: fire}}
        - {when: total == 2, to: target, check: dex, vs: dc, success: {to: target, harm: orange / 2, type: acid}, failure: {to: target, harm: orange, type: acid}}
        - {when: total == 3, to: target, check: dex, vs: dc, success: {to: target, harm: yellow / 2, type: lightning}, failure: {to: target, harm: yellow, type: lightning}}
        - {when: total == 4, to: target, check: dex, vs: dc, success: {to: target, harm: green / 2, type: poison}, failure: {to: target, harm: green, type: poison}}
        - {when: total == 5, to: target, check: dex, vs: dc, success: {to: target, harm: blue / 2, type: cold}, failure: {to: target, harm: blue, type: cold}}
        - {when: total == 6, to: target, check: dex, vs: dc, failure: {to: target, inflicts: {effect: restrained, also: hardening}}}
        - {when: total == 7, to: target, check: dex, vs: dc, failure: {to: target, effect: blinded}}
        - {when: total == 8, say: "Two colours strike {target}. Roll for each, and again on an 8."}

effects:
  # Dice and edges on rolls.
  - name: blessed
    aliases: bless
    listed: false
    values: {dice: d4}
    triggers: {at: [attack, save], adds: dice}
    notes: One more die on attacks and saves.
  - name: baned
    aliases: bane
    listed: false
    values: {dice: d4}
    triggers: {at: [attack, save], adds: -dice}
    notes: A die comes off attacks and saves.
  - name: guided
    aliases: guidance
    listed: false
    values: {dice: d4}
    triggers: {at: check, adds: dice, ends: this}
    notes: One more die on the next check.
  - name: steeled
    listed: false
    values: {dice: d4}
    triggers: {at: save, adds: dice, ends: this}
    notes: One more die on the next save.
  - name: studied
    listed: false
    triggers: {at: attacked, when: is_source, gives: advantage, ends: this}
    notes: The caster's next attack on them has advantage.
  - name: glittering
    listed: false
    triggers: {at: attacked, gives: advantage, ends: this}
    notes: The next attack on them has advantage.
  - name: mocked
    listed: false
    triggers: {at: attack, gives: disadvantage, ends: this}
    notes: Their next attack has disadvantage.
  - name: outlined
    aliases: faerie fire
    listed: false
    condition-immunities: invisible
    triggers: {at: attacked, gives: advantage}
    notes: They glow. Whoever sees them attacks with advantage, and invisibility is no help.
  - name: foreseeing
    aliases: foresight
    listed: false
    condition-immunities: surprised
    triggers: [{at: roll, gives: advantage}, {at: attacked, gives: disadvantage}]
    notes: Never surprised. Every roll of theirs has advantage, and attacks on them disadvantage.
  - name: hopeful
    aliases: beacon of hope
    listed: false
    triggers: {at: save, when: with.wis or with.death, gives: advantage}
    notes: Wis saves and death saves have advantage. Give them the most that any healing could.
  - name: trackless
    aliases: pass without trace
    listed: false
    values: {amount: 10}
    triggers: {at: check, when: with.stealth, adds: amount}
    notes: Far better at Stealth, and they leave no trail.
  - name: enthralled
    listed: false
    triggers: {at: check, when: with.perception, gives: disadvantage}
    notes: Has eyes only for the caster. Perception of anyone else has disadvantage.
  - name: enhanced strength
    listed: false
    triggers: {at: check, when: with.str, gives: advantage}
    notes: Str checks have advantage.
  - name: enhanced dexterity
    listed: false
    triggers: {at: check, when: with.dex, gives: advantage}
    notes: Dex checks have advantage.
  - name: enhanced constitution
    listed: false
    triggers: {at: check, when: with.con, gives: advantage}
    notes: Con checks have advantage.
  - name: enhanced intelligence
    listed: false
    triggers: {at: check, when: with.int, gives: advantage}
    notes: Int checks have advantage.
  - name: enhanced wisdom
    listed: false
    triggers: {at: check, when: with.wis, gives: advantage}
    notes: Wis checks have advantage.
  - name: enhanced charisma
    listed: false
    triggers: {at: check, when: with.cha, gives: advantage}
    notes: Cha checks have advantage.

  # Armour, and being hard to hit. What a spell adds takes the place of these numbers.
  - name: mage armour
    adds: {ac: 'if(armoured, 0, max(0, 13 + dex_mod - bare_ac))'}
    listed: false
    aliases: mage armor
    notes: A skin of force, for someone who wears no armour.
  - name: bark-skinned
    aliases: barkskin
    adds: {ac: 'max(0, 16 - ac)'}
    listed: false
    notes: Hide like an oak's keeps their AC up.
  - name: shielded by faith
    aliases: shield of faith
    modifiers: {ac: 2}
    listed: false
    notes: A shimmer round them raises their AC.
  - name: shielded
    aliases: shield
    modifiers: {ac: 5}
    listed: false
    triggers: {at: struck, when: weapon.magic_missile, gives: miss}
    notes: A higher AC for a moment, and magic missiles do nothing.
  - name: blurred
    aliases: blur
    listed: false
    triggers: {at: attacked, when: not target.true_sighted, gives: disadvantage}
    notes: Attacks on them have disadvantage, unless the attacker needs no eyes or sees the truth.
  - name: mirrored
    listed: false
    levels: 3
    values: {three: 6, two: 8, one: 11}
    triggers:
      at: struck
      when: not (target.true_sighted or target.blinded or weapon.magic_missile)
      roll: d20
      vs: if(level >= 3, three, if(level == 2, two, one))
      success: {gives: miss, lowers: this}
    notes: Each level is a false twin, which may take a hit in their place and vanish.
  - name: blinking
    aliases: blink
    listed: false
    values: {amount: 11}
    triggers:
      at: turn-end
      roll: d20
      vs: amount
      success: {inflicts: {effect: blinked out, until: target-start}}
    notes: As each turn of theirs ends, they may slip out of the world until the next.
  - name: blinked out
    listed: false
    triggers:
      - {at: [attack, attacked], gives: failure}
      - {at: damaged, gives: immunity}
    notes: Not in this world just now, so nothing here can touch them.
  - name: in sanctuary
    aliases: sanctuary
    listed: false
    values: {dc: 13}
    triggers:
      - {at: struck, to: target, check: wis, vs: dc, failure: {gives: miss}}
      - {at: attack, ends: this}
    notes: A blow lands only if the attacker makes a Wis save. It ends when they attack.
  - name: veiled
    listed: false
    triggers: {at: [attack, cast], when: not weapon.veil, ends: [invisible, this]}
    notes: Their invisibility ends when they attack or cast.
  - name: obscured
    listed: false
    triggers:
      - {at: [attack, attacked], gives: advantage}
      - {at: [attack, attacked], gives: disadvantage}
    notes: Neither sees nor is seen, so advantage and disadvantage cancel. Clear it when they leave.
  - name: fug-wrapped
    listed: false
    triggers: {at: attacked, when: ranged, gives: disadvantage}
    notes: Steam hides them from afar, so ranged attacks on them have disadvantage.
  - {name: seeing the unseen, listed: false, notes: Invisibility gives no edge against them.}
  - name: true-sighted
    listed: false
    implies: seeing the unseen
    notes: Neither invisibility nor an illusion fools them.

  # Wards.
  - name: cloud-formed
    listed: false
    triggers: {at: damaged, when: (melee or ranged) and not magical, gives: resistance}
    notes: A wisp of cloud. Half damage from weapons that have no magic.
  - name: in antimagic
    listed: false
    triggers: {at: [damaged, affected], when: spell, gives: immunity}
    notes: Spells do nothing to them, and they can cast none. Clear it when they leave.
  - name: protected from evil and good
    aliases: protection from evil and good
    listed: false
    triggers:
      - at: attacked
        when: target.aberration or target.celestial or target.elemental or target.fey or target.fiend or target.undead
        gives: disadvantage
      - at: affected
        when: >-
          (against.charmed or against.frightened) and
          (target.aberration or target.celestial or target.elemental or target.fey or target.fiend or target.undead)
        gives: immunity
    notes: Otherworldly things and the undead attack them with disadvantage, and cannot charm or scare them.
  - name: encircled
    listed: false
    triggers:
      - at: attacked
        when: target.celestial or target.elemental or target.fey or target.fiend or target.undead
        gives: disadvantage
      - at: affected
        when: >-
          (against.charmed or against.frightened) and
          (target.celestial or target.elemental or target.fey or target.fiend or target.undead)
        gives: immunity
    notes: Inside a circle that hinders the attacks, charms and frights of things from beyond. Clear it when they leave.
  - name: haloed
    listed: false
    triggers:
      at: attacked
      when: target.celestial or target.elemental or target.fey or target.fiend or target.undead
      gives: disadvantage
    notes: Things from other planes, and the undead, attack them with disadvantage.
  - name: holy aura
    listed: false
    values: {dc: 13}
    triggers:
      - {at: save, gives: advantage}
      - {at: attacked, gives: disadvantage}
      - at: struck
        when: melee and (target.fiend or target.undead)
        to: target
        check: con
        vs: dc
        failure: {to: target, inflicts: {effect: blinded, rounds: 10}}
    notes: Saves have advantage and attackers disadvantage. A fiend or undead that hits may be blinded.
  - name: proof against poison
    listed: false
    resistances: poison
    triggers: {at: save, when: against.poisoned, gives: advantage}
    notes: Half damage from poison, and advantage on saves not to be poisoned.
  - {name: proof against acid, listed: false, resistances: acid, notes: Half damage from acid.}
  - {name: proof against cold, listed: false, resistances: cold, notes: Half damage from cold.}
  - {name: proof against fire, listed: false, resistances: fire, notes: Half damage from fire.}
  - {name: proof against lightning, listed: false, resistances: lightning, notes: Half damage from lightning.}
  - {name: proof against thunder, listed: false, resistances: thunder, notes: Half damage from thunder.}
  - name: stone-skinned
    aliases: stoneskin
    listed: false
    triggers: {at: damaged, when: not magical, type: [bludgeoning, piercing, slashing], gives: resistance}
    notes: Half damage from cuts, stabs and blows that have no magic in them.
  - name: gaseous
    listed: false
    saves: {str: advantage, dex: advantage, con: advantage}
    triggers:
      - {at: damaged, when: not magical, gives: resistance}
      - {at: fallen, ends: this}
    notes: A mist that cannot attack or cast. Half damage unless it is magical, and good bodily saves.
  - name: mind-blanked
    aliases: mind blank
    listed: false
    immunities: psychic
    condition-immunities: charmed
    notes: No psychic damage, no charms, and no prying.
  - name: unfettered
    aliases: freedom of movement
    listed: false
    triggers: {at: affected, when: magical and (against.paralysed or against.restrained), gives: immunity}
    notes: Magic cannot paralyse or restrain them, and they slip out of other bonds.
  - name: kept from death
    aliases: death ward
    listed: false
    triggers: {at: falling, stays-at: 1, ends: this}
    notes: The next blow that would fell them leaves them 1 hit point, or a word of death does nothing.
  - name: bonded
    aliases: warding bond
    modifiers: {ac: 1}
    listed: false
    resistances: all
    values: {amount: 1}
    triggers:
      - {at: save, adds: amount}
      - {at: hurt, to: source, harm: damage}
    notes: Better AC and saves, and half damage. The caster suffers whatever they do.
  - name: warm shield
    listed: false
    resistances: cold
    values: {dice: 2d8}
    triggers: {at: struck, when: melee and close, to: target, harm: dice, type: fire}
    notes: Half damage from cold. Whoever hits them from close by is burnt.
  - name: chill shield
    listed: false
    resistances: fire
    values: {dice: 2d8}
    triggers: {at: struck, when: melee and close, to: target, harm: dice, type: cold}
    notes: Half damage from fire. Whoever hits them from close by is frozen.
  - name: hushed
    listed: false
    implies: deafened
    immunities: thunder
    notes: In dead silence. Deaf, safe from thunder, and unable to speak a spell. Clear it when they leave.
  - name: in a globe
    listed: false
    values: {amount: 5, slot: 6}
    triggers: {at: [damaged, affected], when: spell and spell_level <= amount + slot - 6, gives: immunity}
    notes: Lesser spells from outside do nothing to them. Clear it when they leave.

  # More damage.
  - name: favoured
    aliases: divine favor
    listed: false
    values: {dice: 1d4}
    triggers: {at: damage, when: not spell, adds: dice, type: radiant}
    notes: Their weapons add radiant damage.
  - name: smiting
    listed: false
    values: {dice: 2d6, more: 0, sides: 0, base: 0, slot: 0}
    triggers:
      - at: damage
        when: not spell
        adds: &grown dice + (more * (slot - base))d(max(1, sides))
        type: radiant
      - {at: hit, when: not spell, ends: this}
    notes: Their next hit with a weapon adds radiant damage.
  - name: quarry
    listed: false
    triggers: {at: runs-out, to: source, ends: hunting}
    notes: The hunter's weapons do them more harm.
  - name: hunting
    listed: false
    values: {dice: 1d6, slot: 0}
    triggers:
      - {at: damage, when: yours.quarry and not spell, adds: dice}
      - &with_the_spell {at: turn-start, when: slot and not concentrating, ends: this}
    notes: Their weapons do more damage to their quarry.
  - name: magic weapon
    listed: false
    values: {amount: 1, better: 0, best: 0, slot: 0}
    triggers:
      - at: [attack, damage]
        when: not spell
        adds: if(best and slot >= best, 3, if(better and slot >= better, 2, amount))
      - {at: damage, when: not spell, gives: magical}
    notes: Their weapon is magical, and adds to its attacks and damage.
  - name: shillelagh
    listed: false
    values: {dice: d8, modifier: 3}
    triggers:
      - {at: attack, when: weapon.club or weapon.quarterstaff, adds: 'max(0, modifier - str_mod)'}
      - at: damage
        when: weapon.club or weapon.quarterstaff
        instead: dice + max(modifier, str_mod)
        gives: magical
    notes: Their club or staff is magical, has a bigger die, and is swung with their casting ability.
  - name: enlarged
    listed: false
    values: {dice: 1d4}
    triggers:
      - {at: [check, save], when: with.str, gives: advantage}
      - {at: damage, when: not spell, adds: dice}
    notes: A size bigger. Str checks and saves have advantage, and weapons do more damage.
  - name: reduced
    listed: false
    values: {dice: 1d4}
    triggers:
      - {at: [check, save], when: with.str, gives: disadvantage}
      - {at: damage, when: not spell, adds: -dice}
    notes: A size smaller. Str checks and saves have disadvantage, and weapons do less damage.
  - name: hasted
    aliases: haste
    modifiers: {ac: 2}
    listed: false
    saves: {dex: advantage}
    triggers:
      - {at: turn-start, say: "{who} has one more action: a single attack, Dash, Disengage, Hide or Use an Object."}
      - {at: runs-out, inflicts: {effect: idle, until: target-end}}
    notes: Twice as fast, with one more small action and good Dex saves. They lose a turn when it ends.

  # Hit points.
  - name: aided
    listed: false
    notes: More hit points, and a higher maximum.
  - name: heroic
    aliases: heroism
    listed: false
    condition-immunities: frightened
    values: {modifier: 3}
    triggers: {at: turn-start, heal: {temp: modifier}}
    notes: Fearless, with fresh temporary hit points as each turn of theirs starts.
  - name: feasted
    listed: false
    immunities: poison
    condition-immunities: [poisoned, frightened]
    saves: {wis: advantage}
    notes: A higher maximum, no poison, no fear, and advantage on Wis saves.
  - name: mending
    listed: false
    values: {amount: 1}
    triggers: {at: turn-start, heal: amount}
    notes: They heal a little as each turn of theirs starts.
  - name: back from the dead
    listed: false
    levels: 4
    triggers:
      - {at: roll, adds: -level}
      - {at: rest, lowers: this}
    notes: A penalty of one for each level, on every roll. A long rest takes a level off.
  - name: grave-chilled
    listed: false
    triggers: {at: healing, takes: 0}
    notes: No healing reaches them.
  - name: enervated
    listed: false
    notes: Their maximum of hit points is lower.
  - name: wasting
    listed: false
    triggers: {at: falling, stays-at: 1}
    notes: The sickness stops short of their last hit point.
  - name: acid-splashed
    listed: false
    values: {dice: 2d4, more: 0, sides: 0, base: 0, slot: 0}
    triggers: {at: runs-out, harm: *grown, type: acid}
    notes: The acid bites again as this ends.

  # Hindrances and curses.
  - {name: cursed, listed: false, notes: Under a curse until magic lifts it.}
  - name: daunted
    listed: false
    triggers: {at: attack, when: is_source, gives: disadvantage}
    notes: Their attacks on the caster have disadvantage.
  - name: dithering
    listed: false
    values: {dc: 13}
    triggers: {at: turn-start, check: wis, vs: dc, failure: {effect: dazed by magic}}
    notes: A Wis save as each turn starts, or they waste its action.
  - name: doomed
    listed: false
    notes: The caster's hits do them necrotic damage too.
  - name: dooming
    listed: false
    values: {dice: 1d8, slot: 0}
    triggers: [{at: damage, when: yours.doomed, adds: dice, type: necrotic}, *with_the_spell]
    notes: Their hits add necrotic damage to the one they have cursed.
  - name: scorched
    listed: false
    triggers: {at: [attack, check], gives: disadvantage}
    notes: Hot metal gives their attacks and checks disadvantage. Clear it if they drop the thing.
  - name: bickering
    listed: false
    attacks: disadvantage
    checks: disadvantage
    notes: Too busy quarrelling. Attacks and checks have disadvantage.
  - name: sickened
    listed: false
    attacks: disadvantage
    checks: disadvantage
    notes: Queasy. Attacks and checks have disadvantage.
  - name: feebleminded
    listed: false
    notes: Hardly any Int or Cha is left. No spells and no speech.
  - name: enfeebled
    listed: false
    values: {dc: 13}
    triggers:
      - at: damage
        when: melee and not spell and not (weapon.finesse and dex > str)
        gives: half
      - {at: turn-end, check: con, vs: dc, success: {ends: this}}
    notes: Half damage with weapons that need Str. A Con save as each turn ends.
  - {name: shocked, listed: false, reactions: false, notes: No reactions.}
  - name: slowed
    aliases: slow
    modifiers: {ac: -2, swings: -3}
    listed: false
    reactions: false
    speed: half
    values: {amount: 2}
    triggers:
      - {at: save, when: with.dex, adds: -amount}
      - {at: turn-start, say: "{who} has one attack at most, and an action or a bonus action but not both."}
    notes: Worse AC and Dex saves, half speed, no reactions, and one attack a turn.
  - name: confused
    listed: false
    reactions: false
    triggers:
      at: turn-start
      roll: d10
      vs: 9
      failure:
        - {when: total == 1, effect: dazed by magic, say: "{who} wanders off, any way."}
        - {when: total >= 2 and total <= 6, effect: dazed by magic, say: "{who} stands still."}
        - {when: total >= 7, say: "{who} strikes at someone in reach, picked by lot."}
    notes: No reactions. A d10 says what they do with each turn.
  - name: dazed by magic
    listed: false
    helpless: true
    ends-with: turn
    notes: Takes no action this turn.
  - name: retching
    listed: false
    helpless: true
    ends-with: turn
    notes: Spends this turn's action being sick.
  - name: idle
    listed: false
    helpless: true
    speed: none
    notes: Neither moves nor acts on their next turn.
  - name: commanded
    listed: false
    triggers: {at: turn-start, say: "{who} must obey the word."}
    notes: Must obey the caster's word on their next turn.
  - name: grovelling
    listed: false
    triggers: {at: turn-start, effect: prone}
    notes: Falls flat on their next turn, and does no more.
  - name: calmed
    listed: false
    condition-immunities: [charmed, frightened]
    notes: No charm or fright has a hold on them for now.
  - name: dancing
    listed: false
    speed: none
    attacks: disadvantage
    attacked: advantage
    saves: {dex: disadvantage}
    values: {dc: 13}
    triggers: {at: turn-start, if: they spend the action to stop, check: wis, vs: dc, success: {ends: this}}
    notes: Capers on the spot. Easy to hit, and bad at attacks and Dex saves. An action buys a Wis save.
  - name: banished
    listed: false
    helpless: true
    implies: incapacitated
    triggers:
      - {at: attacked, gives: failure}
      - {at: damaged, gives: immunity}
    notes: Sent to another plane, where nothing here can touch them.
  - name: in a maze
    listed: false
    values: {amount: 20}
    triggers:
      - {at: attacked, gives: failure}
      - {at: damaged, gives: immunity}
      - {at: attack, gives: failure}
      - at: turn-start
        if: they spend the action to find the way out
        roll: d20 + int_mod
        vs: amount
        success: {ends: this}
    notes: Lost in another place. An action buys an Int check to find the way out.
  - name: enclosed
    listed: false
    triggers:
      - {at: [attack, attacked], gives: failure}
      - {at: damaged, gives: immunity}
    notes: In a ball of force. No harm gets in or out.

  # Changes that the GM plays out. The effect keeps the time.
  - {name: frosted, listed: false, notes: 10 feet less speed.}
  - {name: leaping, listed: false, notes: Jumps three times as far.}
  - {name: striding, listed: false, notes: 10 feet more speed.}
  - {name: dark-sighted, listed: false, notes: Sees 60 feet in the dark.}
  - {name: levitating, listed: false, notes: "Hangs in the air, and moves 20 feet up or down at the caster's will."}
  - {name: wall-walking, listed: false, notes: Walks on walls and ceilings.}
  - {name: flying, listed: false, notes: "Flies 60 feet a turn, and falls when this ends."}
  - {name: gilled, listed: false, notes: Breathes water.}
  - {name: water-walking, listed: false, notes: Walks on liquids.}
  - {name: truthful, listed: false, notes: Cannot lie inside the zone.}
  - {name: compelled, listed: false, notes: Must move the way that the caster points.}
  - {name: under a geas, listed: false, notes: "Defying the order costs 5d10 psychic, once a day at most."}
  - {name: in service, listed: false, notes: Obeys the caster to the letter.}
  - {name: ridden, listed: false, notes: The caster's soul has their body.}
  - {name: despairing, listed: false, notes: Will not attack or aim any harm.}
  - name: witless
    listed: false
    helpless: true
    triggers: {at: rest, ends: this}
    notes: Takes no actions, and can only babble.
  - name: swayed
    listed: false
    triggers: {at: hurt, when: target.foe == source.foe, ends: this}
    notes: Does as the caster suggested, unless that side harms them.

  # Diseases.
  - {name: diseased, listed: false, notes: Ill until they are cured.}
  - name: blinding sickness
    listed: false
    implies: blinded
    triggers: {at: [check, save], when: with.wis, gives: disadvantage}
    notes: Blind, with disadvantage on Wis checks and saves.
  - name: filth fever
    listed: false
    triggers:
      - {at: [check, save], when: with.str, gives: disadvantage}
      - at: attack
        when: melee and not spell and not (weapon.finesse and dex > str)
        gives: disadvantage
    notes: Whatever needs Str has disadvantage.
  - name: flesh rot
    listed: false
    triggers:
      - {at: check, when: with.cha, gives: disadvantage}
      - {at: damaged, gives: vulnerability}
    notes: Double damage from everything, and Cha checks have disadvantage.
  - name: mindfire
    listed: false
    triggers: {at: [check, save], when: with.int, gives: disadvantage}
    notes: Int checks and saves have disadvantage.
  - name: seizure
    listed: false
    triggers:
      - {at: [check, save], when: with.dex, gives: disadvantage}
      - {at: attack, when: not spell and (ranged or (weapon.finesse and dex > str)), gives: disadvantage}
    notes: Whatever needs Dex has disadvantage.
  - name: slimy doom
    listed: false
    triggers:
      - {at: [check, save], when: with.con, gives: disadvantage}
      - {at: hurt, inflicts: {effect: stunned, until: target-end}}
    notes: Con checks and saves have disadvantage, and any harm stuns them.

  # These come with a condition, and say what ends it.
  - name: slumbering
    listed: false
    triggers: {at: hurt, ends: [unconscious, this]}
    notes: Harm wakes them, and so does a shake.
  - name: entranced
    listed: false
    triggers: {at: hurt, ends: [charmed, this]}
    notes: Harm breaks the charm.
  - name: befriended
    listed: false
    triggers: {at: hurt, when: target.foe == source.foe, ends: [charmed, this]}
    notes: Harm from the caster's side breaks the charm.
  - name: dominated
    listed: false
    values: {dc: 13}
    triggers: {at: hurt, check: wis, vs: dc, success: {ends: [charmed, this]}}
    notes: Obeys the caster. Each harm brings a new Wis save.
  - name: dumbfounded
    listed: false
    values: {dc: 13}
    triggers: {at: turn-end, check: con, vs: dc, success: {ends: [stunned, this]}}
    notes: A Con save as each turn ends, to shake off the stun.
  - name: laughing
    listed: false
    values: {dc: 13}
    triggers:
      - {at: hurt, effect: jolted}
      - {at: hurt, check: wis, vs: dc, success: {ends: [incapacitated, this]}}
    notes: Cannot get up. Each harm brings a new Wis save, with advantage.
  - name: jolted
    listed: false
    triggers: {at: save, when: with.wis, gives: advantage, ends: this}
    notes: Pain gives advantage on the next Wis save.
  - name: panicking
    listed: false
    values: {dc: 13}
    triggers:
      at: turn-end
      if: they cannot see the caster
      check: wis
      vs: dc
      success: {ends: [frightened, this]}
    notes: Runs from the caster. A Wis save for each turn that ends out of sight of them.
  - name: haunted
    listed: false
    values: {dice: 4d10, more: 0, sides: 0, base: 0, slot: 0, dc: 13}
    triggers:
      at: turn-start
      check: wis
      vs: dc
      success: {ends: [frightened, this]}
      failure: {harm: *grown, type: psychic}
    notes: A Wis save as each turn starts. It ends the fright, or else they take psychic damage.
  - name: hag-ridden
    listed: false
    values: {dice: 4d10, more: 0, sides: 0, base: 0, slot: 0, dc: 13}
    triggers:
      at: turn-end
      check: wis
      vs: dc
      success: {ends: [frightened, this]}
      failure: {harm: *grown, type: psychic}
    notes: A Wis save as each turn ends. It ends the fright, or else they take psychic damage.
  - name: hardening
    listed: false
    values: {dc: 13}
    triggers:
      at: turn-end
      check: con
      vs: dc
      success:
        - {effect: stone resisted, rounds: 10}
        - {when: stone_resisted >= 2, ends: [restrained, stone resisted, stone creeping, this]}
      failure:
        - {effect: stone creeping, rounds: 10}
        - when: stone_creeping >= 2
          effect: petrified
          ends: [restrained, stone resisted, stone creeping, this]
    notes: A Con save as each turn ends. Three made free them, and three failed leave a statue.
  - name: stone resisted
    listed: false
    levels: 3
    notes: The saves made against turning to stone.
  - name: stone creeping
    listed: false
    levels: 3
    notes: The saves failed against turning to stone.
