system: cairn
title: Cairn
credit: >-
  The mechanics and figures are from Cairn, second edition, by Yochai Gal, under CC BY-SA 4.0.
  The words, creatures and scenes are gmscreen's own.

game:
  about: Dark woods and short fights, where every attack hits and wounds come off your Strength.
  sheet:
    hp: {track: down, start: 3, refill: rest}
    armour: {least: 0, most: 3}
    str: {title: STR, track: down, start: 10, at-limit: out}
    dex: {title: DEX, track: down, start: 10, at-limit: paralysed}
    wil: {title: WIL, track: down, start: 10, at-limit: delirious}
    fatigue: {track: up}
  columns: [hp, str, armour]
  conditions:
    impaired: Their attacks roll a d4.
    enhanced: Their attacks roll a d12.
    deprived:
      notes: Nothing is recovered, though the dying can be bandaged. Each day of it adds a Fatigue.
      triggers:
        - {at: healing, track: any, when: not dying, takes: 0}
        - {at: time, every: 1440, if: they have gone without for a whole day, harm: {fatigue: 1}}
    slow to act: {helpless: yes, notes: "They failed the first round's DEX save."}
    fleeing: {helpless: yes, notes: Their morale has broken.}
    paralysed: {helpless: yes, notes: No DEX is left.}
    delirious: {helpless: yes, notes: No WIL is left.}
  flags:
    impaired: from weakness, a d4
    enhanced: from advantage, a d12
    blast: it fills an area, so a detachment is no defence
    pierce: it ignores armour

  turns: sides
  each-turn:
    - when: pc and round == 1 and not dying and not down
      name: DEX save to act
      check: save
      with: dex
      failure: {effect: slow to act, rounds: 0}

  checks:
    save:
      about: "A save: a d20, equal to or under STR, DEX or WIL"
      roll: d20
      under: ability
      outcomes:
        - {when: natural == 20, is: failure}
        - {when: natural == 1 or margin >= 0, is: success}
        - {is: failure}
    morale:
      about: A foe's WIL save, or it flees
      roll: d20
      with: wil
      under: ability
      outcomes:
        - {when: natural == 1 or (natural < 20 and margin >= 0), is: success}
        - {is: failure, effect: fleeing}

  attack:
    # One who is both impaired and enhanced rolls their own die.
    damage: >-
      if((impaired or (target.group and not (group or blast or weapon.area)))
      == (enhanced or (group and not target.group)), weapon,
      if(enhanced or (group and not target.group), d12, d4))
    armour: if(pierce or weapon.ignores_armour, 0, target.armour)
    unarmed: d4
    several: highest

  harm:
    - {track: hp, overflow: str}
    - after: hp
      when: pc and hp == 0 and lost > 0 and over == 0
      do: roll scars {min(12, lost)}
    - after: hp
      when: foe and hp == 0 and lost > 0 and allies + fallen == 1 and not group
      say: "{who} is alone with no HP left, so it is time for morale."
    - after: str
      when: overflowed and not dying
      name: STR save against critical damage
      check: save
      failure:
        - {when: pc, status: dying}
        - {when: not pc, status: out}
    - after: fall
      when: foe and allies > 0 and (fallen == 1 or fallen == ceil((allies + fallen) / 2))
      say: The foes have lost {fallen} of {allies + fallen}, so it is time for morale.

  mooks: {as-one: yes}
  chase: d20 + dex
  hazards: {check: save, track: str}
