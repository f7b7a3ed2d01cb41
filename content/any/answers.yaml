# What every game can ask. An id that starts with any- gives way to a game's own tables.
tables:
  - name: Yes or no
    id: any-even
    aliases: [y, yes, even, maybe, oracle]
    notes: An even chance of yes
    listed: false
    ours: true
    die: d20
    rows:
      - {roll: 1-2, text: "No, and it is worse than that."}
      - {roll: 3-8, text: "No."}
      - {roll: 9-10, text: "No, but there is a chance."}
      - {roll: 11-12, text: "Yes, but there is a catch."}
      - {roll: 13-18, text: "Yes."}
      - {roll: 19-20, text: "Yes, and more besides."}

  - name: Likely yes
    id: any-likely
    aliases: [likely, probably]
    notes: Yes 3 times in 4
    listed: false
    ours: true
    die: d20
    rows:
      - {roll: 1, text: "No, and it is worse than that."}
      - {roll: 2-4, text: "No."}
      - {roll: 5, text: "No, but there is a chance."}
      - {roll: 6-8, text: "Yes, but there is a catch."}
      - {roll: 9-17, text: "Yes."}
      - {roll: 18-20, text: "Yes, and more besides."}

  - name: Unlikely yes
    id: any-unlikely
    aliases: [unlikely]
    notes: Yes 1 time in 4
    listed: false
    ours: true
    die: d20
    rows:
      - {roll: 1-3, text: "No, and it is worse than that."}
      - {roll: 4-12, text: "No."}
      - {roll: 13-15, text: "No, but there is a chance."}
      - {roll: 16, text: "Yes, but there is a catch."}
      - {roll: 17-19, text: "Yes."}
      - {roll: 20, text: "Yes, and more besides."}

  - name: Almost surely yes
    id: any-very-likely
    aliases: [very likely, almost sure]
    notes: Yes 9 times in 10
    listed: false
    ours: true
    die: d20
    rows:
      - {roll: 1, text: "No."}
      - {roll: 2, text: "No, but there is a chance."}
      - {roll: 3-4, text: "Yes, but there is a catch."}
      - {roll: 5-16, text: "Yes."}
      - {roll: 17-20, text: "Yes, and more besides."}

  - name: Almost surely no
    id: any-very-unlikely
    aliases: [very unlikely, long shot]
    notes: Yes 1 time in 10
    listed: false
    ours: true
    die: d20
    rows:
      - {roll: 1-4, text: "No, and it is worse than that."}
      - {roll: 5-16, text: "No."}
      - {roll: 17-18, text: "No, but there is a chance."}
      - {roll: 19, text: "Yes, but there is a catch."}
      - {roll: 20, text: "Yes."}

  - name: A reaction
    id: any-reaction
    aliases: [reaction, mood, attitude]
    notes: How a stranger takes to the party; +2 or -2 tilts it
    listed: false
    ours: true
    die: 2d6
    rows:
      - roll: 2
        text: >-
          Hostile: {pick: they strike first, they raise the alarm, they smile and set a trap,
          they take the party for old enemies, they want the party gone for good}.
      - roll: 3-5
        text: >-
          Unfriendly: {pick: they bar the way, they demand to be paid, they lie, they mock whoever speaks,
          they threaten to fetch someone, they blame the party for their troubles, they give one warning}.
      - roll: 6-8
        text: >-
          Undecided: {pick: they ask who sent the party, they are busy with something else,
          they want to know what is in it for them, they keep their distance and watch,
          they are afraid of someone else, they will trade news for news, they must ask whoever is in charge,
          they take the party for someone expected}.
      - roll: 9-11
        text: >-
          Friendly: {pick: they give directions, they share their food, they pass on a warning,
          they offer a fair trade, they talk too much, they ask a small favour, they know someone who can help}.
      - roll: 12
        text: >-
          Eager to help: {pick: they offer to come along, they give something away, they tell a secret,
          they offer a place to hide, they will take a risk for the party}.

  - name: The weather
    id: any-weather
    aliases: [weather]
    notes: It suits the hour, and a desert or a cold place
    listed: false
    ours: true
    die: 2d6
    rows:
      - roll: 2
        where: [desert, dune, sahara]
        text: "A sandstorm: {pick: the tracks are gone, grit in everything, a brown wall on its way}."
      - roll: 2
        where: [arctic, antarctic, glacier, tundra, snow, winter]
        text: "A blizzard: {pick: the path is buried, nothing shows past an arm's length, shouts do not carry}."
      - roll: 2
        text: "A storm: {pick: thunder overhead, hail, branches coming down, rain too hard to see through}."
      - roll: 3-4
        where: [desert, dune, sahara]
        text: "A dry wind, {pick: raising dust, cracking lips, shifting the dunes}."
      - roll: 3-4
        where: [arctic, antarctic, glacier, tundra, snow, winter]
        text: "Snow, {pick: thick and silent, fine and stinging, turning to sleet}."
      - roll: 3-4
        text: "Steady rain, {pick: turning the ground to mud, drowning small sounds, filling the ditches, with a cold wind}."
      - roll: 5
        where: [desert, dune, sahara]
        text: "Haze, {pick: hiding the horizon, with dust devils, and no breath of wind}."
      - roll: 5
        where: [arctic, antarctic, glacier, tundra, snow, winter]
        text: "Freezing fog, {pick: furring everything with ice, lying in the hollows, lifting slowly}."
      - roll: 5
        text: "{pick: Drizzle, Showers, Low mist, Thick fog}, {pick: lifting slowly, setting in, coming and going}."
      - roll: 6-7
        where: [desert, dune, sahara]
        text: "Dry and still, {pick: with a thin high cloud, and very quiet, with a smell of dust}."
      - roll: 6-7
        where: [arctic, antarctic, glacier, tundra, snow, winter]
        text: "Grey and bitter, {pick: with snow to come, with a few flakes, with a cutting wind}."
      - roll: 6-7
        text: "Cloudy, {pick: and still, and mild, with a light breeze, with rain in the air, and turning colder}."
      - {roll: 8-10, when: night, text: "A clear night, {pick: with a bright moon, with stars but no moon, and cold, and sounds carry far}."}
      - roll: 8-10
        where: [desert, dune, sahara]
        text: "Fierce sun, {pick: and no shade, with mirages, and the ground too hot to touch}."
      - roll: 8-10
        where: [arctic, antarctic, glacier, tundra, snow, winter]
        text: "Bright and freezing, {pick: with a glare off the snow, and sounds carry far, with ice underfoot}."
      - roll: 8-10
        text: "Sunny, {pick: with a few clouds, with a fresh breeze, and warm, and clear to the horizon}."
      - roll: 11
        text: "A strong wind, {pick: in gusts, driving the clouds, that puts out flames, from an odd quarter}."
      - roll: 12
        text: "Strange weather: {pick: a dead calm, lightning with no thunder, a sudden chill, a heavy heat, an odd colour in the sky}."
