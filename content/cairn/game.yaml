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
    # Scars. What each does to a maximum is offered at a rest.
    scarred:
      triggers: {at: rest, if: the scar is settled, ends: this, do: "set {who} max-hp={max(max_hp, d6)}"}
    rattled:
      triggers: {at: rest, if: they have gathered themselves, ends: this, do: "set {who} max-hp={max(max_hp, d6)}"}
    floored:
      triggers: {at: rest, if: they have rested a few hours, ends: this, do: "set {who} max-hp={max_hp + d6}"}
    fractured:
      triggers: {at: rest, if: it has mended, ends: this, do: "set {who} max-hp={max(max_hp, 2d6)}"}
    festering:
      triggers: {at: rest, if: it is cured, ends: this, do: "set {who} max-hp={max(max_hp, 2d6)}"}
    concussed:
      triggers:
        at: rest
        if: the scar is settled
        ends: this
        roll: d6
        success:
          - {when: total <= 2, do: "set {who} max-str={max(max_str, 3d6)}"}
          - {when: total == 3 or total == 4, do: "set {who} max-dex={max(max_dex, 3d6)}"}
          - {when: total >= 5, do: "set {who} max-wil={max(max_wil, 3d6)}"}
    lamed:
      triggers: {at: rest, if: they have recovered, ends: this, do: "set {who} max-dex={max(max_dex, 3d6)}"}
    deafened:
      triggers: {at: rest, if: the scar is settled, ends: this, check: save, with: wil, success: {do: "set {who} max-wil={max_wil + d4}"}}
    unhinged:
      triggers: {at: rest, if: the scar is settled, ends: this, do: "set {who} max-wil={max(max_wil, 3d6)}"}
    maimed:
      triggers: {at: rest, if: the scar is settled, ends: this, check: save, with: wil, success: {do: "set {who} max-wil={max_wil + d6}"}}
    stricken:
      triggers: {at: rest, if: they have recovered, ends: this, do: "set {who} max-hp={2d6}"}
    doomed:
      triggers: {at: rest, if: they have passed a save against critical damage, ends: this, do: "set {who} max-hp={max(max_hp, 3d6)}"}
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
        - {when: group, is: failure, status: fled}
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
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 1, effect: scarred}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 2, effect: rattled}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 3, effect: floored}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 4, effect: fractured}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 5, effect: festering}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 6, effect: concussed}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 7, effect: lamed}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 8, effect: deafened}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 9, effect: unhinged}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 10, effect: maimed}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost == 11, effect: stricken}
    - {after: hp, when: pc and hp == 0 and over == 0 and lost >= 12, effect: doomed}
    - after: hp
      when: foe and hp == 0 and lost > 0 and allies + fallen == 1 and not group
      say: "{who} is alone with no HP left, so it is time for morale."
    - after: str
      when: overflowed and not dying
      name: STR save against critical damage
      check: save
      failure:
        - {when: pc and not doomed, status: dying}
        - {when: doomed or not pc, status: out}
    - after: fall
      when: foe and allies > 0 and (fallen == 1 or fallen == ceil((allies + fallen) / 2))
      say: The foes have lost {fallen} of {allies + fallen}, so it is time for morale.

  mooks: {as-one: yes}
  chase: d20 + dex
  hazards: {check: save, track: str}
