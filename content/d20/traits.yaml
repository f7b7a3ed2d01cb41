# Traits that any creature can list. docs/triggers.md explains the keys.
# The importer finds them by the wordings in traits.wordings.
traits:
  # Rolls to hit
  - name: Pack Tactics
    triggers: {at: attack, when: target.engaged_by_ally, gives: advantage}
    notes: Advantage against anyone whom an able ally is fighting hand to hand.
  - name: Blood Frenzy
    triggers: {at: attack, when: melee and target.hp < target.max_hp, gives: advantage}
    notes: Advantage in melee against the wounded.
  - name: Bloodied Fury
    triggers: {at: attack, when: melee and hp * 2 <= max_hp, gives: advantage}
    notes: Advantage in melee once half its hit points are gone.
  - name: Grappler
    triggers: {at: attack, when: yours.grappled, gives: advantage}
    notes: Advantage against anyone whom it holds.
  - name: Ambusher
    triggers: {at: attack, when: target.surprised, gives: advantage}
    notes: Advantage against the surprised.
  - name: Assassinate
    triggers:
      - {at: attack, when: round == 1 and not target.acted, gives: advantage}
      - {at: attack, when: target.surprised, gives: critical}
    notes: Advantage in the first round against those yet to act. Hits on the surprised are critical.
  - name: Reckless
    triggers:
      at: attack
      when: melee and not spell and not reckless
      if: it drops its guard
      gives: advantage
      inflicts: {effect: reckless, until: target-start}
    notes: It may trade its guard for advantage in melee, until its next turn.
  - name: Invisibility
    triggers:
      - {at: attack, when: not invisible, gives: advantage}
      - {at: attacked, when: not invisible, gives: disadvantage}
    notes: Always unseen.

  # Damage dealt
  - name: Magic Weapons
    triggers: {at: damage, when: not spell, gives: magical}
    notes: Its weapons count as magical.
  - name: Sneak Attack
    values: {dice: 2d6}
    triggers:
      at: damage
      when: not spell and (advantage or (target.engaged_by_ally and not disadvantage))
      once: yes
      adds: dice
    notes: More damage once a turn, given advantage or an ally beside the target.
  - name: Martial Advantage
    values: {dice: 2d6}
    triggers: {at: damage, when: not spell and target.engaged_by_ally, once: yes, adds: dice}
    notes: More damage once a turn, if an able ally is beside the target.
  - name: Surprise Attack
    values: {dice: 2d6}
    triggers: {at: damage, when: target.surprised, adds: dice}
    notes: More damage to the surprised.
  - name: Divine Eminence
    values: {dice: 3d6}
    triggers:
      at: damage
      when: melee and not spell
      if: it spends a bonus action and a slot
      spends: slot-1
      adds: dice
      type: radiant
    notes: A spell slot buys radiant damage on a melee hit.
  - name: Charge
    values: {dice: 2d6}
    triggers: {at: damage, when: melee, if: it ran 20 feet straight at them, adds: dice, type: []}
    notes: More damage after a run.
  - name: Pounce
    values: {dc: 13}
    triggers:
      at: hit
      when: melee
      if: it ran 20 feet straight at them
      to: target
      check: str
      vs: dc
      failure: prone
    notes: A hit after a run may knock the target down.
  - name: Bowl Over
    triggers: {at: hit, when: melee, if: it ran 20 feet straight at them, to: target, effect: prone}
    notes: A hit after a run knocks the target down.
  - name: Trample
    triggers: {at: hit, when: melee and target.prone, say: "{who} may follow a charge with a bonus attack on {target}."}
    notes: A bonus attack on someone whom it has run down.
  - name: Rampage
    triggers: {at: hit, when: melee and target.hp <= 0, say: "{who} may go half its speed and bite, as a bonus action."}
    notes: Felling someone earns it a short move and a bite.

  # For an attack to be `like`
  - name: Thinned
    values: {dice: 1d6}
    triggers: {at: damage, when: hp * 2 <= max_hp, instead: dice}
    notes: For a swarm's attack. Fewer dice once half its hit points are gone.
  - name: Opportunist
    values: {dice: 1d4}
    triggers: {at: damage, when: advantage, adds: dice, type: []}
    notes: For an attack. More damage with advantage.
  - name: Life Drain
    values: {dc: 13}
    triggers:
      at: hit
      to: target
      check: con
      vs: dc
      failure: {inflicts: {effect: drained, stacks: true, adds: {max-hp: -dealt}}}
    notes: For an attack. On a failed save its damage comes off the maximum too, and kills at 0.
  - name: Blood Drain
    triggers:
      - at: hit
        to: target
        inflicts: {effect: drained, stacks: true, adds: {max-hp: -dealt.necrotic}}
      - {at: hit, heal: dealt.necrotic}
    notes: For an attack. Its necrotic damage comes off the target's maximum, and heals the attacker.
  - name: Strength Drain
    values: {dice: 1d4}
    triggers: {at: hit, to: target, inflicts: {effect: sapped, stacks: true, adds: {str: -dice}}}
    notes: For an attack. It takes Strength until a rest, and kills at 0.
  - name: Dissolve Armour
    triggers:
      at: hit
      if: they wear armour that it can eat
      to: target
      inflicts: {effect: pitted, stacks: true, adds: {ac: -1}}
    notes: For an attack. Each hit takes 1 off plain armour, for good.

  # Saves and checks
  - name: Magic Resistance
    triggers: {at: save, when: spell or magical, gives: advantage}
    notes: Advantage on saves against magic.
  - name: Brave
    triggers: {at: save, when: against.frightened, gives: advantage}
    notes: Advantage on saves against fright.
  - name: Gnome Cunning
    triggers: {at: save, when: (spell or magical) and (with.int or with.wis or with.cha), gives: advantage}
    notes: Advantage when its mind resists magic.
  - name: Sure-Footed
    triggers: {at: save, when: against.prone and (with.str or with.dex), gives: advantage}
    notes: Advantage on saves to keep its feet.
  - name: Turn Resistance
    triggers: {at: save, when: with.wis, if: it is being turned, gives: advantage}
    notes: Advantage on saves against turning.
  - name: Turn Defiance
    triggers: {at: save, of: ally, when: with.wis and target.undead, if: a ghoul near it is being turned, gives: advantage}
    notes: Ghouls nearby have advantage on saves against turning.
  - name: Watchful
    triggers: {at: check, when: with.perception, gives: advantage}
    notes: Advantage on Perception.
  - name: Keen Senses
    triggers: {at: check, when: with.perception, if: it goes by sight or hearing or smell, gives: advantage}
    notes: Advantage on Perception with its best senses.
  - name: Camouflage
    triggers: {at: check, when: with.stealth, if: it is on home ground, gives: advantage}
    notes: Advantage on Stealth where it blends in.
  - name: Shadow Stealth
    values: {bonus: 6}
    triggers: {at: check, when: with.stealth, if: the light is poor, adds: bonus - stealth}
    notes: Its Stealth is better in poor light.
  - name: Sunlight Sensitivity
    triggers:
      - {at: attack, when: sunlit, gives: disadvantage}
      - {at: attack, when: not sunlit, if: it is in sunlight, gives: disadvantage}
      - {at: check, when: with.perception, if: it is looking while in sunlight, gives: disadvantage}
    notes: In the sun, disadvantage to hit and to spot things. The effect `sunlit` says that it is.
  - name: Sunlight Weakness
    triggers:
      - {at: [attack, check, save], when: sunlit, gives: disadvantage}
      - {at: [attack, check, save], when: not sunlit, if: it is in sunlight, gives: disadvantage}
    notes: In the sun, disadvantage on every roll. The effect `sunlit` says that it is.
  - name: Sunlight Hypersensitivity
    values: {dice: 20}
    triggers:
      - {at: [attack, check], when: sunlit, gives: disadvantage}
      - {at: [attack, check], when: not sunlit, if: it is in sunlight, gives: disadvantage}
      - {at: turn-start, when: sunlit, harm: dice, type: radiant}
      - {at: turn-start, when: not sunlit, if: it is in sunlight, harm: dice, type: radiant}
    notes: The sun burns it each turn, and spoils its attacks and checks.

  # Defences
  - name: Parry
    timing: reaction
    values: {bonus: 2}
    triggers: {at: struck, when: melee and margin < bonus and not critical, ask: yes, adds: {ac: bonus}}
    notes: Its blade may turn a melee hit that only just lands.
  - name: Shield Another
    timing: reaction
    values: {bonus: 2}
    triggers: {at: struck, of: ally, when: margin < bonus and not critical, if: it is beside its ward, ask: yes, adds: {ac: bonus}}
    notes: It may turn a hit that only just lands on the one whom it guards.
  - name: Rock Catching
    timing: reaction
    values: {dc: 10}
    triggers:
      at: struck
      when: ranged and weapon.bludgeoning
      if: a rock or the like was thrown
      ask: yes
      check: dex
      vs: dc
      success: {gives: miss}
    notes: It may pluck a thrown rock from the air.
  - name: Uncanny Dodge
    timing: reaction
    triggers: {at: hurt, when: (melee or ranged) and not blinded and (seeing_the_unseen or not target.invisible), ask: yes, takes: damage / 2}
    notes: It may halve the damage of an attack by someone whom it sees.
  - name: Reactive
    triggers: {at: turn-start, of: other, spends: {reaction: -1}}
    notes: Its reaction comes back on everyone's turn.
  - name: Evasion
    triggers: {at: damaged, when: for_half and with.dex, takes: "if(saved, 0, damage / 2)"}
    notes: A Dex save for half leaves it unhurt, and a failure costs only half.
  - name: Fire Absorption
    triggers: {at: damaged, when: damage.fire, gives: immunity, type: fire, heal: "if(saved, damage.fire / 2, damage.fire)"}
    notes: Fire heals it.
  - name: Fearless
    triggers: {at: affected, when: against.frightened, gives: immunity}
    notes: Nothing frightens it.
  - name: Steadfast
    triggers: {at: affected, when: against.frightened and allies > 1, gives: immunity}
    notes: Nothing frightens it while an ally stands.
  - name: Sleepless
    triggers: {at: affected, when: against.unconscious and (spell or magical), gives: immunity}
    notes: No spell sends it to sleep.
  - name: Freedom of Movement
    triggers: {at: affected, when: against.restrained and (spell or magical), gives: immunity}
    notes: No spell restrains it.
  - name: Limited Magic Immunity
    values: {most: 6}
    triggers: {at: [damaged, affected], when: spell and spell_level <= most, gives: immunity}
    notes: Lesser spells do nothing to it.
  - name: Reflective Carapace
    triggers:
      - {at: struck, when: spell and ranged, gives: miss, roll: d6, vs: 6, success: {say: "The spell rebounds on {target}."}}
      - {at: damaged, when: weapon.magic_missile or weapon.lightning_bolt or weapon.sunbeam, gives: immunity, roll: d6, vs: 6, success: {say: "The spell rebounds on its caster."}}
    notes: Rays, darts and lines of magic glance off, and one in six rebounds.
  - name: Damage Transfer
    triggers: {at: hit, when: yours.grappled or yours.attached, to: target, effect: wrapped}
    notes: Whoever it is wrapped round takes half of each blow.
  - name: Bound
    triggers: {at: damaged, of: ally, when: target.amulet, takes: damage / 2, harm: ceil(damage / 2)}
    notes: It takes half of each blow for the ally who has the effect `amulet`.
  - name: Confer Fire Resistance
    triggers: {at: damaged, of: ally, when: damage.fire and target.riding, gives: resistance, type: fire}
    notes: An ally who has the effect `riding` resists fire.
  - name: Swarm
    triggers:
      - {at: healing, takes: 0}
      - {at: healing, track: temp, takes: 0}
    notes: It cannot be healed, or given temporary hit points.

  # At 0 hit points
  - name: Undead Fortitude
    triggers:
      at: falling
      when: not (critical or damage.radiant)
      check: con
      vs: 5 + damage
      success: {stays-at: 1}
    notes: A Con save keeps it up, except against radiance or a critical hit.
  - name: Relentless
    uses: 1
    per: short
    values: {most: 7}
    triggers: {at: falling, when: damage <= most, stays-at: 1}
    notes: Once between rests, a small blow leaves it at 1 and does not fell it.
  - name: Misty Escape
    triggers: {at: fallen, when: not sunlit, status: fled, say: "{who} turns to mist and makes for its resting place, unless it is there, in the sun or in running water."}
    notes: At 0 hit points it escapes as mist.
  - name: Death Burst
    values: {feet: 5}
    triggers:
      - {at: fallen, to: engaged, use: this}
      - {at: fallen, say: '{this} also catches anyone else within {feet} feet: attack "{who}" WHO "{this}"'}
    notes: For an attack, which goes off when its owner dies.

  # Whoever is near
  - name: Aura
    triggers: {at: turn-start, of: other, within: 10, when: not (helpless or yours.inured), to: target, use: this}
    notes: For an attack, which is used on anyone who starts a turn nearby.
  - name: Inuring
    triggers: {at: saved, to: target, inflicts: {effect: inured, minutes: 24h}}
    notes: For an aura. Whoever saves is proof against it for a day.
  - name: Gaze
    triggers: {at: turn-start, of: foe, when: not (helpless or yours.inured or target.blinded), if: they meet its eye within 30 feet, to: target, use: this}
    notes: For an attack, which is offered as each foe's turn starts.
  - name: Sudden Stone
    triggers: {at: hit, when: margin >= 5, to: target, ends: stiffening, effect: petrified}
    notes: For an attack. A save that fails by 5 petrifies at once.
  - name: Contact
    triggers: {at: struck, when: melee and close, if: it is under water, to: target, use: this}
    notes: For an attack, which is offered against whoever strikes its owner under water.
  - name: Heated Body
    values: {dice: 1d10}
    triggers: {at: struck, when: melee and close, to: target, harm: dice, type: fire}
    notes: It burns whoever hits it from close by.
  - name: Fire Aura
    values: {dice: 3d6}
    triggers: {at: turn-start, to: engaged, harm: dice, type: fire}
    notes: Each turn it burns those who are beside it.
  - name: Barbed Hide
    values: {dice: 1d10}
    triggers: {at: turn-start, when: theirs.grappled, to: engaged, harm: dice, type: piercing}
    notes: Each turn it pricks whoever holds it.
  - name: Corrode Metal
    triggers:
      at: struck
      when: melee and not (magical or spell)
      if: the weapon is of metal
      to: target
      inflicts: {effect: corroded, stacks: true}
    notes: A plain weapon that hits it does 1 less from then on.
  - name: Adhesive
    values: {dc: 13}
    triggers:
      at: hit
      when: target.size <= 5
      if: it is in the shape of an object
      to: target
      inflicts: {effect: grappled, also: stuck, escape: dc}
    notes: Whoever it touches is held fast.
  - name: Transparent
    triggers: {at: turn-start, of: foe, when: round <= 1, if: they walk into it unawares, to: target, effect: surprised}
    notes: Whoever blunders into it is surprised.
  - name: Ooze Cube
    values: {dc: 12, dice: 3d6}
    triggers:
      at: turn-start
      of: foe
      within: 5
      if: they try to pull someone out
      to: target
      harm: dice
      type: acid
      check: athletics
      vs: dc
      success: {say: "{target} pulls them free."}
    notes: Reaching in for someone burns, and takes a check.
  - name: Consume Life
    values: {dice: 3d6}
    triggers: {at: hit, heal: dice}
    notes: For an attack. It heals when the target fails the save.

  # Weaknesses
  - name: Aversion to Fire
    triggers: {at: hurt, when: damage.fire, inflicts: {effect: flinching, until: target-end}}
    notes: Fire spoils its next turn.
  - name: Freeze
    values: {feet: 20}
    triggers: {at: hurt, when: damage.cold, inflicts: {effect: chilled, until: target-end}, say: "{who} is {feet} feet slower."}
    notes: Cold slows it for a turn.
  - name: Berserk
    values: {most: 40}
    triggers: {at: turn-start, when: hp <= most and not berserk, roll: d6, vs: 6, success: berserk}
    notes: When it is badly hurt, each turn has one chance in six of sending it wild.
  - name: Many Heads
    values: {least: 25}
    triggers: {at: hurt, when: damage >= least, once: yes, say: "{who} loses a head."}
    notes: A heavy blow costs it a head.
  - name: Split
    values: {least: 10}
    triggers:
      at: damaged
      when: (damage.lightning or damage.slashing) and hp >= least and size - halved >= 3
      harm: ceil(hp / 2)
      inflicts: {effect: halved, stacks: true}
      say: "{who} splits. Add another of it, with hp={hp / 2}."
    notes: A cut or a shock makes two of it, each with half its hit points.
  - name: Incorporeal Movement
    values: {dice: 1d10}
    triggers: {at: turn-end, if: it is inside something solid, harm: dice, type: force}
    notes: It passes through things, and is hurt if it stops in one.
  - name: Harmed by Running Water
    values: {dice: 20}
    triggers: {at: turn-end, if: it is in running water, harm: dice, type: acid}
    notes: A stream eats at it.
  - name: Water Susceptibility
    values: {dice: 1}
    triggers: {at: turn-end, if: "it waded 5 feet or was splashed with a gallon, for each time", harm: dice, type: cold}
    notes: Water hurts it a little at a time.
  - name: Antimagic Susceptibility
    triggers:
      - {at: cast, of: other, when: weapon.antimagic_field, if: it is in the field, effect: incapacitated}
      - at: cast
        of: other
        when: weapon.dispel_magic
        if: it is the target and fails a Con save
        effect: unconscious
        rounds: 10
    notes: Whatever stops magic stops it.
  - name: Elusive
    triggers: {at: leaves, say: "{who} may have a way to leave that allows no free swing."}
    notes: It can slip out of a melee.

effects:
  - {name: sunlit, listed: false, notes: "In the sun, which some creatures cannot bear."}
  - {name: amulet, listed: false, notes: Wears the amulet that a guardian is bound to.}
  - {name: riding, listed: false, notes: On the back of an ally.}
  - {name: inured, listed: false, notes: "Has saved against an aura, and need not again."}
  - {name: halved, listed: false, levels: 3, notes: A size smaller for each split.}
  - {name: pitted, listed: false, notes: "Their armour is eaten away, and is ruined at AC 10."}
  - {name: chilled, listed: false, notes: "Partly frozen, and slower for it."}
  - {name: attached, listed: false, ends-with: source, notes: Something has fastened on to them.}
  - {name: unnerved, listed: false, ends-with: turn, notes: Shaken for this turn only.}
  - {name: rooted, listed: false, speed: none, notes: Cannot move.}
  - name: drained
    listed: false
    triggers: {at: rest, ends: this}
    notes: Their maximum is lower until they rest.
  - {name: withered, listed: false, notes: Their maximum is lower until magic restores it.}
  - name: sapped
    listed: false
    triggers: [{at: [short-rest, rest], ends: this}, {at: struck, when: str <= 0, status: out}]
    notes: Their Strength is lower until they rest.
  - name: festering
    listed: false
    triggers: {at: healing, takes: 0}
    notes: Cannot be healed.
  - name: reckless
    listed: false
    triggers:
      - {at: attack, when: melee and not spell, gives: advantage}
      - {at: attacked, gives: advantage}
    notes: Has advantage in melee, and is attacked with advantage.
  - name: flinching
    listed: false
    triggers: {at: [attack, check], gives: disadvantage}
    notes: Disadvantage on attacks and checks.
  - name: berserk
    listed: false
    triggers:
      - {at: turn-start, say: "{who} is berserk, and goes for whatever is nearest."}
      - {at: healed, when: hp >= max_hp, ends: this}
    notes: Goes for whatever is nearest, until it is whole again.
  - name: corroded
    listed: false
    levels: 5
    triggers: {at: damage, when: melee and not (spell or magical), adds: -level}
    notes: Their weapon does 1 less for each level, and is ruined at 5. End this if they change it.
  - name: wrapped
    listed: false
    triggers:
      - {at: damaged, of: foe, when: is_source and (grappled or attached), takes: damage / 2, harm: ceil(damage / 2)}
      - {at: [turn-start, turn-end], when: not (grappled or attached), ends: this}
    notes: Takes half of each blow that is meant for their holder.
  - name: stuck
    listed: false
    triggers: {at: check, when: with.athletics or with.acrobatics, gives: disadvantage}
    notes: Disadvantage on checks to get free.
  - name: stiffening
    listed: false
    implies: restrained
    triggers:
      at: turn-end
      check: con
      vs: dc
      success: {ends: this}
      failure: {ends: this, effect: petrified}
    notes: Restrained, and turning to stone. One more save decides it.
