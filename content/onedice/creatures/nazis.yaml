creatures:
  - name: Nazi Officer
    genre: Nazis
    stats: {strong: 2, clever: 3, quick: 2, health: 6, defence: 8, move: 20, xp: 20}
    skills: {bruiser: 1, intimidate: 1, shooting: 2}
    items: [Large Handgun]
    notes: Gloats from behind a rank of soldiers, peeling off his gloves. When they are down, he grabs a hostage and backs towards the staff car.

  - name: Nazi Soldiers
    aliases: [Nazi Soldier]
    kind: mooks
    genre: Nazis
    count: 6
    stats: {combat: 3, else: 3, defence: 6, move: 20, xp: 25}
    notes: They pour in at the alarm, and one always has a uniform that fits a hero. Six to a squad is our choice, and we read the XP as 25 each.

  - name: Nazi Spy
    genre: Nazis
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 50}
    skills: {disguise: 2, investigation: 2, psychology: 2, shooting: 2, sneaky: 2, trade: 2}
    items: [Large Handgun]
    notes: Joins the party early and is truly useful. Offers to take the night watch by the radio, and draws only when the prize is found.
