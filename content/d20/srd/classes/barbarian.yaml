classes:
  - name: Barbarian
    notes: Rages, and soaks up blows.
    hit-die: 12
    scores: [str, con, dex, wis, cha, int]
    saves: [str, con]
    skills: [athletics, perception]
    items: [Greataxe, Javelin]
    subclass: Berserker
    actions:
      - name: Rage
        until: 19
        when: not heavily_armoured
        timing: bonus
        sure: yes
        inflicts: {effect: raging, rounds: 10}
        scales: {uses: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}, extra-damage: {1: 2, 9: 3, 16: 4}}
      - {name: Rage, level: 20, when: not heavily_armoured, timing: bonus, sure: yes, inflicts: {effect: raging, rounds: 10}, scales: {extra-damage: 4}}
      - {name: Reckless Attack, level: 2, timing: trigger, sure: yes, inflicts: {effect: reckless, until: target-start}}
      - name: Intimidating Presence
        level: 10
        subclass: yes
        ability: cha
        range: 30
        save: {abilities: wis}
        inflicts: {effect: frightened, until: source-end}
        notes: An action each turn keeps it up. Whoever saves is proof for a day.
    features:
      - {name: Unarmoured Defence, unarmoured: 10 + dex_mod + con_mod}
      - name: Danger Sense
        level: 2
        triggers: {at: save, when: with.dex and not (blinded or deafened or helpless), gives: advantage}
        notes: Advantage on Dex saves against what they can see coming.
      - name: Frenzy
        level: 3
        subclass: yes
        notes: A rage may bring one more attack, as a bonus action, on each later turn. Then it ends in a level of exhaustion.
      - {name: Extra Attack, level: 5, adds: {swings: 2}}
      - {name: Fast Movement, level: 5, adds: {speed: 10}, unless-wearing: heavy}
      - name: Mindless Rage
        level: 6
        subclass: yes
        triggers: {at: affected, when: raging and (against.charmed or against.frightened), gives: immunity}
        notes: Neither charmed nor frightened in a rage.
      - {name: Feral Instinct, level: 7, triggers: {at: initiative, gives: advantage}, notes: "Advantage on initiative, and a rage shakes off surprise."}
      - {name: Brutal Critical, level: 9, adds: {brutal-dice: {9: 1, 13: 2, 17: 3}}, notes: More weapon dice on a critical hit in melee.}
      - name: Relentless Rage
        level: 11
        triggers:
          at: falling
          when: raging and damage - hp < max_hp
          check: con
          vs: 10 + 5 * unyielding
          success: {stays-at: 1, effect: unyielding}
        notes: In a rage, a Con save keeps them at 1. It is 5 harder each time, until a rest.
      - name: Retaliation
        level: 14
        subclass: yes
        timing: reaction
        triggers: {at: struck, when: close and dealt, ask: yes, to: target, use: melee}
        notes: They may hit back at a neighbour who hurts them.
      - {name: Persistent Rage, level: 15, notes: A rage lasts through quiet turns.}
      - {name: Indomitable Might, level: 18, notes: No Strength check comes to less than the score.}
      - {name: Primal Champion, level: 20, adds: {str: 4, con: 4}}

effects:
  - name: raging
    listed: false
    values: {extra-damage: 2}
    ends-with: bearer
    replaces: concentrating
    resistances: bludgeoning, piercing, slashing
    triggers:
      - {at: damage, when: melee and not spell, adds: extra_damage}
      - {at: [check, save], when: with.str, gives: advantage}
    notes: Hits harder, halves weapons' damage, and has advantage with Strength. No spells. End it after a turn with no attack made or harm taken.
  - name: unyielding
    listed: false
    levels: 20
    triggers: {at: [short-rest, rest], ends: this}
    notes: Each level makes the next refusal to fall 5 harder.
