# `ac` is before Dexterity, and `most-dex` is the most of that modifier that counts.
items:
  - {name: Padded Armour, aliases: [Padded Armor, Padded], kind: armour, tags: light, values: {ac: 11}, cost: 5 gp, triggers: {at: check, when: with.stealth, gives: disadvantage}}
  - {name: Leather Armour, aliases: [Leather Armor, Leather], kind: armour, tags: light, values: {ac: 11}, cost: 10 gp}
  - {name: Studded Leather Armour, aliases: [Studded Leather Armor, Studded Leather, studded], kind: armour, tags: light, values: {ac: 12}, cost: 45 gp}
  - {name: Hide Armour, aliases: [Hide Armor, Hide], kind: armour, tags: medium, values: {ac: 12, most-dex: 2}, cost: 10 gp}
  - {name: Chain Shirt, kind: armour, tags: medium, values: {ac: 13, most-dex: 2}, cost: 50 gp}
  - {name: Scale Mail, aliases: [Scale Mail armour, Scale Mail armor], kind: armour, tags: medium, values: {ac: 14, most-dex: 2}, cost: 50 gp, triggers: {at: check, when: with.stealth, gives: disadvantage}}
  - {name: Breastplate, kind: armour, tags: medium, values: {ac: 14, most-dex: 2}, cost: 400 gp}
  - {name: Half Plate Armour, aliases: [Half Plate Armor, Half Plate], kind: armour, tags: medium, values: {ac: 15, most-dex: 2}, cost: 750 gp, triggers: {at: check, when: with.stealth, gives: disadvantage}}
  - {name: Ring Mail, aliases: [Ring Mail armour, Ring Mail armor], kind: armour, tags: heavy, values: {ac: 14, most-dex: 0}, cost: 30 gp, triggers: {at: check, when: with.stealth, gives: disadvantage}}
  - {name: Chain Mail, aliases: [Chain Mail armour, Chain Mail armor, chainmail], kind: armour, tags: heavy, values: {ac: 16, most-dex: 0, least-str: 13}, cost: 75 gp, triggers: {at: check, when: with.stealth, gives: disadvantage}}
  - {name: Splint Armour, aliases: [Splint Armor, Splint, splint mail], kind: armour, tags: heavy, values: {ac: 17, most-dex: 0, least-str: 15}, cost: 200 gp, triggers: {at: check, when: with.stealth, gives: disadvantage}}
  - {name: Plate Armour, aliases: [Plate Armor, Plate, plate mail, full plate], kind: armour, tags: heavy, values: {ac: 18, most-dex: 0, least-str: 15}, cost: 1500 gp, triggers: {at: check, when: with.stealth, gives: disadvantage}}
  - {name: Shield, kind: shield, values: {ac: 2}, cost: 10 gp}
