# What the SRD's monsters share, beyond ../traits.yaml. docs/triggers.md explains the keys.
traits:
  # Senses and hiding
  - name: Keen Smell
    triggers: {at: check, when: with.perception, if: it goes by smell, gives: advantage}
    notes: Advantage on Perception by nose.
  - name: Keen Hearing
    triggers: {at: check, when: with.perception, if: it goes by hearing, gives: advantage}
    notes: Advantage on Perception by ear.
  - name: Keen Sight
    triggers: {at: check, when: with.perception, if: it goes by sight, gives: advantage}
    notes: Advantage on Perception by eye.
  - name: Keen Hearing and Smell
    triggers: {at: check, when: with.perception, if: it goes by hearing or smell, gives: advantage}
    notes: Advantage on Perception by ear or nose.
  - name: Keen Hearing and Sight
    triggers: {at: check, when: with.perception, if: it goes by hearing or sight, gives: advantage}
    notes: Advantage on Perception by ear or eye.
  - name: Keen Sight and Smell
    triggers: {at: check, when: with.perception, if: it goes by sight or smell, gives: advantage}
    notes: Advantage on Perception by eye or nose.
  - name: Stone Camouflage
    triggers: {at: check, when: with.stealth, if: it is among rocks, gives: advantage}
    notes: Advantage on Stealth among rocks.
  - name: Snow Camouflage
    triggers: {at: check, when: with.stealth, if: it is in snow, gives: advantage}
    notes: Advantage on Stealth in snow.
  - name: Underwater Camouflage
    triggers: {at: check, when: with.stealth, if: it is under water, gives: advantage}
    notes: Advantage on Stealth under water.
  - name: Light Sensitivity
    triggers:
      - {at: attack, when: sunlit, gives: disadvantage}
      - {at: attack, when: not sunlit, if: the light is bright, gives: disadvantage}
      - {at: check, when: with.perception, if: it is looking in bright light, gives: disadvantage}
    notes: In bright light, disadvantage to hit and to spot things.
  - {name: Devil's Sight, notes: It sees through magical darkness.}
  - {name: Echolocation, notes: "Deafened, it has no blindsight."}
  - {name: Web Sense, notes: It feels exactly where anyone touches its web.}
  - {name: False Appearance, notes: "Keeping still, it passes perfectly for a harmless thing."}
  - {name: Divine Awareness, notes: No lie gets past it.}
  - {name: Inscrutable, notes: Its mind is closed to magic and it may refuse any divination. Insight against it has disadvantage.}
  - {name: Wakeful, notes: One head is always on watch.}

  # Getting about
  - {name: Amphibious, notes: Breathes in water and out of it.}
  - {name: Water Breathing, notes: Cannot breathe air.}
  - {name: Amorphous, notes: An inch-wide gap does not slow it.}
  - {name: Spider Climb, notes: Walls and ceilings need no check.}
  - {name: Web Walker, notes: Webs do not hinder it.}
  - {name: Ice Walk, notes: "Ice and snow do not slow it, and it climbs ice with no check."}
  - {name: Earth Glide, notes: "It passes through natural earth and rock, and leaves no hole."}
  - {name: Nimble Escape, notes: "Bonus action: Disengage or Hide."}
  - {name: Cunning Action, notes: "Bonus action: Dash, Disengage or Hide."}
  - {name: Aggressive, notes: "Bonus action: another full move, towards a foe in sight."}
  - {name: Flyby, notes: Nobody gets a free swing when it flies off.}
  - {name: Etherealness, notes: "Action: it crosses to the Ethereal Plane, or back."}

  # Body and mind
  - {name: Immutable Form, notes: Nothing can change its shape.}
  - {name: Siege Monster, notes: Objects and buildings take twice its damage.}
  - {name: Heated Weapons, notes: "Metal that it wields burns for 1d6, which its attacks include."}
  - {name: Elemental Demise, notes: "It leaves no corpse, only its gear."}
  - name: Dark Devotion
    triggers: {at: save, when: against.charmed or against.frightened, gives: advantage}
    notes: Advantage on saves against charm and fright.
  - name: Fey Ancestry
    triggers:
      - {at: save, when: against.charmed, gives: advantage}
      - {at: affected, when: against.unconscious and (spell or magical), gives: immunity}
    notes: Advantage on saves against charm. No spell sends it to sleep.
  - name: Spare Head
    triggers:
      at: save
      when: against.blinded or against.charmed or against.deafened or against.frightened or against.stunned or against.unconscious
      gives: advantage
    notes: Advantage on saves that would cost it its senses, wits or nerve.
  - name: Acid Absorption
    triggers: {at: damaged, when: damage.acid, gives: immunity, type: acid, heal: "if(saved, damage.acid / 2, damage.acid)"}
    notes: Acid heals it.
  - name: Lightning Absorption
    triggers: {at: damaged, when: damage.lightning, gives: immunity, type: lightning, heal: "if(saved, damage.lightning / 2, damage.lightning)"}
    notes: Lightning heals it.

  # After a run
  - name: Head-On Charge
    values: {dice: 2d6, dc: 13}
    triggers:
      - {at: damage, when: &head weapon.ram or weapon.gore or weapon.horn or weapon.tusk or weapon.tusks, if: it ran straight at them, adds: dice}
      - {at: hit, when: *head, if: it ran straight at them, to: target, check: str, vs: dc, failure: prone}
    notes: After a run, its horns or tusks do more and may knock the target down.
  - name: Trampling Charge
    values: {dc: 13}
    triggers:
      - {at: hit, when: weapon.gore, if: it ran 20 feet straight at them, to: target, check: str, vs: dc, failure: prone}
      - {at: hit, when: weapon.gore and target.prone, say: "{who} may follow a charge with a bonus attack on {target}."}
    notes: After a run, a gore may knock the target down, to be trampled as a bonus action.
  - name: Clawing Pounce
    values: {dc: 13}
    triggers:
      - {at: hit, when: weapon.claw, if: it ran 20 feet straight at them, to: target, check: str, vs: dc, failure: prone}
      - {at: hit, when: weapon.claw and target.prone, say: "{who} may follow a pounce with a bonus bite at {target}."}
    notes: After a run, a claw may knock the target down, to be bitten as a bonus action.

  # For an attack to be `like`
  - name: Once Faced
    triggers: {at: [hit, saved], to: target, inflicts: {effect: inured, minutes: 24h}}
    notes: For an attack. Whether they save or not, it will not work on them again for a day.
  - name: Swallowing
    values: {dice: 6d6}
    triggers:
      - {at: hit, when: yours.swallowed, to: target, ends: grappled}
      - {at: turn-start, to: all, when: yours.swallowed, harm: dice, type: acid}
      - {at: fallen, to: all, when: yours.swallowed, ends: swallowed, effect: prone}
    notes: For an attack. The swallowed take acid on each of its owner's turns, until it dies.
  - name: Disgorging
    values: {dc: 15}
    triggers:
      name: Disgorge
      at: turn-end
      of: foe
      when: yours.swallowed
      if: they hurt it enough this turn
      check: con
      vs: dc
      failure: {to: all, when: yours.swallowed, ends: swallowed, effect: prone}
    notes: For an attack. Hurt from within, its owner may bring up all that it has swallowed.
  - name: Latching
    triggers: {at: attack, when: yours.attached, gives: advantage}
    notes: For an attack. Advantage against whoever its owner has fastened on to.
  - name: Coiled
    triggers: {at: attack, when: yours.grappled, gives: success}
    notes: For an attack. It cannot miss whoever it holds.
  - name: Numbing Venom
    triggers: {at: falling, of: foe, when: damage.poison and engaged, to: target, inflicts: {effect: numbed, minutes: 1h}}
    notes: For an attack. Whoever its poison fells is stable, but paralysed for an hour.
  - name: Vanishing
    triggers: {at: used, inflicts: {effect: invisible, also: veiled}}
    notes: For an action. Its owner is invisible until it attacks or casts.
  - name: Looking Round
    triggers: {at: used, do: "test {who} perception"}
    notes: For an action, which is a Perception check.

effects:
  # Held
  - {name: swallowed, listed: false, implies: [blinded, restrained], notes: "Blinded and restrained, and out of reach of all outside."}
  - {name: engulfed, listed: false, implies: restrained, ends-with: source, notes: "Restrained inside it, with no air."}
  - name: possessed
    listed: false
    implies: incapacitated
    triggers: {at: fallen, ends: this}
    notes: "Aware, while a ghost runs their body. It ends if they fall."

  # Charmed
  - name: beguiled
    listed: false
    values: {dc: 14}
    triggers:
      - {at: hurt, if: the charmer's side did it, check: wis, vs: dc, success: {ends: [charmed, this]}}
      - {at: fallen, of: other, when: is_source, ends: [charmed, this]}
    notes: Takes the charmer for a dear friend. Harm from that side brings a new save.
  - name: enslaved
    listed: false
    reactions: false
    values: {dc: 14}
    triggers:
      - {at: hurt, check: wis, vs: dc, success: {ends: [charmed, this]}}
      - {at: fallen, of: other, when: is_source, ends: [charmed, this]}
    notes: "Obeys, and has no reactions. Each harm brings a new save, and so does each day a mile away."
  - name: lured
    listed: false
    implies: incapacitated
    triggers: {at: fallen, of: other, when: is_source, ends: [charmed, this]}
    notes: "Can only walk straight to the singer. Danger underfoot, or harm from another, brings a new save."

  # Hindered
  - {name: sluggish, listed: false, modifiers: {swings: -3}, reactions: false, speed: half, notes: "Half speed, no reactions, one attack, and an action or a bonus action but not both."}
  - {name: gagging, listed: false, reactions: false, notes: "No reactions, and an action or a bonus action but not both."}
  - name: strengthless
    listed: false
    triggers:
      - {at: [check, save], when: with.str, gives: disadvantage}
      - {at: attack, when: melee and not (spell or weapon.finesse), gives: disadvantage}
    notes: Disadvantage on whatever is rolled with Strength.
  - {name: intoxicated, listed: false, checks: disadvantage, saves: {wis: disadvantage}, notes: Disadvantage on checks and Wis saves.}
  - {name: babbled at, listed: false, reactions: false, notes: "No reactions, and a d8 has decided this turn."}
  - name: numbed
    listed: false
    implies: [poisoned, paralysed]
    triggers: {at: fallen, when: dying, status: down}
    notes: "Poisoned and paralysed, even if healed."

  # Wounds, diseases and curses
  - {name: alight, listed: false, notes: "On fire, until someone spends an action on it."}
  - name: smouldering
    listed: false
    triggers: {at: turn-end, harm: 1d6, type: fire}
    notes: "1d6 fire as each turn ends, until someone spends an action on it."
  - name: infernal wound
    listed: false
    levels: 5
    values: {dice: 1d10}
    triggers:
      - {at: turn-start, harm: "dice + if(level > 1, dice, 0) + if(level > 2, dice, 0) + if(level > 3, dice, 0) + if(level > 4, dice, 0)"}
      - {at: healed, ends: this}
    notes: "Bleeds each turn, more for each level. Magical healing closes it, or an action and Medicine 12."
  - name: dog fever
    listed: false
    values: {dc: 12}
    triggers: {at: time, every: 24h, check: con, vs: dc, failure: {inflicts: {effect: withered, stacks: true, adds: {max-hp: -1d10}}}}
    notes: "A disease. Each day, a Con save or 1d10 off their maximum, which a cure gives back."
  - name: sewer fever
    listed: false
    values: {dc: 15}
    triggers:
      at: time
      every: 24h
      check: con
      vs: dc
      success: {ends: [poisoned, withered, this]}
      failure: {inflicts: {effect: withered, stacks: true, adds: {max-hp: -1d10}}}
    notes: "Each day a Con save cures it, or else takes 1d10 off their maximum."
  - name: rat fever
    listed: false
    triggers: {at: time, every: 24h, inflicts: {effect: withered, stacks: true, adds: {max-hp: -1d6}}}
    notes: "Only magic should heal them, and each day takes 1d6 off their maximum."
  - name: mummy rot
    listed: false
    triggers:
      - {at: healing, takes: 0}
      - {at: time, every: 24h, inflicts: {effect: withered, stacks: true, adds: {max-hp: -3d6}}}
    notes: "A curse. No healing, and each day takes 3d6 off their maximum."
  - name: slime-skinned
    listed: false
    notes: >-
      A disease. After a minute they heal only under water, take 1d12 acid for each 10 minutes dry,
      and need a cure of level 6.
  - {name: water-bound, listed: false, notes: A disease. They cannot breathe air.}
  - {name: lycanthropy, listed: false, notes: A curse. They will become what bit them.}
  - {name: dream-cursed, listed: false, notes: No rest should do them any good until the curse is lifted.}
  - {name: slain, listed: false, notes: Killed outright.}

  # On the monster, or its friends
  - name: leading
    listed: false
    ends-with: bearer
    triggers: {at: [attack, save], of: ally, adds: d4}
    notes: Allies add a d4 to attacks and saves. For one beyond 30 feet or earshot, add without=leading.
  - name: grown
    listed: false
    triggers: {at: [check, save], when: with.str, gives: advantage}
    notes: "Large, with twice the weapon dice and advantage on Str checks and saves."
  - {name: hastened, listed: false, modifiers: {ac: 2}, saves: {dex: advantage}, notes: "Advantage on Dex saves, and a slam as a bonus action."}
  - {name: shimmering, listed: false, modifiers: {ac: 2}, notes: +2 to AC.}
  - name: phantasms
    listed: false
    levels: 3
    triggers:
      at: struck
      when: not (target.true_sighted or target.blinded)
      roll: d12
      vs: 1 + 12 / (level + 1)
      success: {gives: miss, lowers: this}
    notes: Each level is a false twin that may take a hit. Bright light ends them all.
  - {name: beheaded, listed: false, levels: 20, notes: "Each level is a head lost since its last turn."}
  - {name: cauterised, listed: false, notes: "Burnt, so no head grows back this turn."}
