classes:
  - name: Druid
    notes: Commands the wild, and borrows its shapes.
    hit-die: 8
    scores: [wis, con, dex, int, cha, str]
    saves: [int, wis]
    skills: [perception, nature]
    items: [Scimitar, Leather Armour, Shield]
    opens-with: Produce Flame
    subclass: Land
    casting:
      ability: wis
      cantrips: {1: 2, 4: 3, 10: 4}
      ready: level + wis_mod
      spells:
        0: [Produce Flame, Guidance, Shillelagh, Poison Spray]
        1: [Healing Word, Entangle, Thunderwave, Cure Wounds, Faerie Fire]
        2: [Moonbeam, Hold Person, Flaming Sphere, Pass without Trace]
        3: [Call Lightning, Conjure Animals, Dispel Magic]
        4: [Ice Storm, Polymorph, Blight]
        5: [Insect Plague, Mass Cure Wounds, Greater Restoration]
        6: [Sunbeam, Heal, Wall of Thorns]
        7: [Fire Storm, Regenerate]
        8: [Sunburst, Feeblemind]
        9: [Foresight]
    features:
      - name: Wild Shape
        level: 2
        until: 19
        uses: 2
        per: short
        scales: {worth-limit: {2: 50, 4: 100, 8: 200}, swim-limit: {4: 1}, fly-limit: {8: 1}}
        notes: "With become: a beast of challenge 1/4; from level 4, of 1/2, or a swimmer; from 8, of 1, or a flier."
      - {name: Wild Shape, level: 20, uses: 1, per: turn, scales: {worth-limit: 200}, notes: "With become, as often as they like: a beast of challenge 1."}
      - name: Natural Recovery
        level: 2
        subclass: yes
        uses: 1
        scales: {recovers: (level + 1) / 2}
        notes: A short rest gives back this many levels of slots, none above the fifth.
      - name: Circle of the Forest
        level: 2
        subclass: yes
        spells:
          2: [Druidcraft]
          3: [Barkskin, Spider Climb]
          5: [Call Lightning, Plant Growth]
          7: [Divination, Freedom of Movement]
          9: [Commune with Nature, Tree Stride]
      - {name: Land's Stride, level: 6, subclass: yes, notes: "Plain rough ground and thorns do not slow them."}
      - name: Nature's Ward
        level: 10
        subclass: yes
        triggers:
          - {at: damaged, when: damage.poison, gives: immunity, type: poison}
          - {at: affected, when: against.poisoned or against.diseased or ((against.charmed or against.frightened) and (target.fey or target.elemental)), gives: immunity}
        notes: Proof against poison and disease, and against the charms and frights of fey and elementals.
      - {name: Nature's Sanctuary, level: 14, subclass: yes, judge: yes, notes: A beast or a plant needs a Wis save to attack them.}
