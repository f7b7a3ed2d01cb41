# A kaiju has three picks. No two of its powers may raise the same stat.
powers:
  - name: Claws/Teeth
    id: claws
    aliases: [Teeth]
    attack: {name: Claws/Teeth, aliases: [claws, teeth], skill: bruiser, damage: 3}
    notes: Damage 3, with Bruiser.
  - name: Deadshot
    picks: 2
    skills: {shooting: 3, throw: 3}
    notes: +3 Shooting and Throw.
  - name: Flight
    aliases: [Fly]
    notes: It flies; with Life Support, between planets too.
  - name: Invisible
    picks: 2
    triggers: {at: turn-start, when: not invisible, if: it chooses to vanish, effect: invisible}
    notes: It vanishes when it likes, and has the advantage both ways.
  - name: Life Support
    notes: Vacuum, lava and the sea bed are all the same to it.
  - name: Mighty Punch
    picks: 2
    skills: {bruiser: 6}
    notes: +6 Bruiser.
  - {name: Quicker, stats: {quick: 3}, notes: +3 Quick.}
  - name: Ranged Attack
    attack: {name: Ranged Attack, aliases: [breath, beam], skill: shooting, damage: 3}
    notes: Damage 3 from afar, with Shooting.
  - {name: Stronger, stats: {strong: 3}, notes: +3 Strong.}
  - {name: SuperQuick, aliases: [Super Quick], picks: 2, stats: {quick: 6}, notes: +6 Quick.}
  - {name: SuperStrong, aliases: [Super Strong], picks: 2, stats: {strong: 6}, notes: +6 Strong.}
  - name: SuperTough Skin
    picks: 2
    stats: {bonus-defence: 6}
    notes: +6 Defence.
  - name: Tough Skin
    aliases: [Shell]
    stats: {bonus-defence: 3}
    notes: +3 Defence.
  - name: Venom
    picks: 2
    poison: d6
    notes: A die of poison on each close hit, or paralysis if you prefer.
  - name: Web
    attack:
      name: Web
      save: {abilities: [quick]}
      inflicts: {effect: webbed, rounds: margin}
    notes: Opposed Quick; the loser is at -2 for the margin in rounds.
