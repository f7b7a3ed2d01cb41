# Monsters, what makes them and what stops them.
tables:
  - id: monster-of-the-week
    name: Tonight's monster
    ours: true
    aliases: [monster of the week]
    notes: Each comes with stats. Huge ones are for outwitting, so roll a weakness too.
    die: d66
    rows:
      - roll: 11
        text: "{d3+1} giant ants, following a trail of sugar to your car."
        do: add {d3+1} "Giant Ant"
      - roll: 12
        text: A mantis as tall as the church. It only looks as if it is praying.
        do: add "Giant Mantis"
      - roll: 13
        text: "{d4+1} giant rats that have finished the maze and want a word."
        do: add {d4+1} "Giant Rat"
      - roll: 14
        text: A giant frog. The prize pig's lead is hanging out of its mouth.
        do: add "Giant Frog"
      - roll: 15
        text: A monstrous crab wearing the lifeboat station.
        do: add "Monstrous Crab"
      - roll: 16
        text: A scorpion from the test range. It glows enough to read by.
        do: add "Giant Scorpion"
      - roll: 21
        text: "{d4+1} zombies in bowling shirts. It is still league night."
        do: add {d4+1} zombie
      - roll: 22
        text: A vampire with a clipboard. May he come in for a short survey?
        do: add vampire
      - roll: 23
        text: A werewolf in the remains of the vicar's cardigan.
        do: add werewolf
      - roll: 24
        text: The school's teaching skeleton. It has had enough of the hats.
        do: add skeleton
      - roll: 25
        text: A flesh golem made from six local people. It wants all six pensions.
        do: add "Flesh Golem"
      - roll: 26
        text: The mild young chemist has been at the cough mixture again.
        do: add "Mister Hyde"
      - roll: 31
        text: A blob from space. It has been passing as the trifle.
        do: add "Alien Blob"
      - roll: 32
        text: "{d3} robots with orders to seize Earth's leader, a jukebox."
        do: add {d3} "Robot Drone"
      - roll: 33
        text: The new neighbours. Both are called Norman Human.
        do: add 2 "Alien Infiltrator" name=Norman
      - roll: 34
        text: "{2d4} flying brains, sulking because nobody here is worth eating."
        do: mooks {2d4} Brains specialist weak
      - roll: 35
        text: "{d6+3} pod people. They would love you to have a little nap."
        do: mooks {d6+3} "Pod People" slow
      - roll: 36
        text: A gorilla in a diving helmet. It says that it rules the Moon.
        do: add brute name=Moon-Ape
      - roll: 41
        text: "{d3} raptors. They have worked out doors and are starting on cars."
        do: add {d3} raptor
      - roll: 42
        text: A pterodactyl building a nest out of television aerials.
        do: add "Flying Dinosaur"
      - roll: 43
        text: A tyrannosaur thawed out by the new central heating.
        do: add "Huge Carnivorous Dinosaur" name=Rex
      - roll: 44
        text: A colossal ape looking for something to climb in a town of bungalows.
        do: add "Colossal Ape"
      - roll: 45
        text: A giant octopus. One arm is coming out of every drain in the street.
        do: add "Giant Octopus"
      - roll: 46
        text: A shark. In the municipal baths. At the shallow end.
        do: add "Mutant Shark"
      - roll: 51
        text: First prize in the vegetable show has eaten the judge.
        do: add eggplantosaurus
      - roll: 52
        text: "{2d6} garden gnomes, a little nearer each time you look."
        do: mooks {2d6} Gnomes slow tough inept
      - roll: 53
        text: "{2d4} killer shrews that are plainly dogs in bath mats."
        do: mooks {2d4} Shrews fast
      - roll: 54
        text: "{d4+2} shop dummies in this season's colours, with cleavers."
        do: mooks {d4+2} Dummies dangerous slow
      - roll: 55
        text: "{2d6} crawling hands, escaped from the piano academy."
        do: mooks {2d6} Hands weak inept
      - roll: 56
        text: "{3d6} radioactive hens. They know what you had for breakfast."
        do: mooks {3d6} Hens weak inept stoopid
      - roll: 61
        text: A gorgon. So that is how the garden centre keeps its prices down.
        do: add gorgon
      - roll: 62
        text: A minotaur that has moved into the multi-storey car park.
        do: add minotaur
      - roll: 63
        text: A mermaid with a late-night radio show and no surviving listeners.
        do: add mermaid
      - roll: 64
        text: A cyclops in stop motion. He moves only between blinks.
        do: add cyclops
      - roll: 65
        text: A dragon under the coal mine. That explains the excellent hot water.
        do: add dragon
      - roll: 66
        text: An ordinary cat. It has been behind everything.
        do: add cat

  - id: weakness
    name: Its one weakness
    ours: true
    notes: Found with Clever + Science or Lore at 8. Using it should take a plan and a risk.
    die: d12
    rows:
      - Table salt, about a lorry load.
      - Yodelling, at close range.
      - Its own reflection, which it must fight.
      - Cold. Is the ice rink still open?
      - The town's whole electricity supply, all at once.
      - A lullaby that only its maker knows.
      - The common cold. Somebody has to sneeze on it.
      - A simple logical paradox.
      - Very bright light, such as a wedding photographer's.
      - Fizzy drinks. It cannot burp.
      - A decoy of its mate, with someone inside to work the eyelids.
      - It is only soft on the inside. Any volunteers?

  - id: in-the-lab
    name: What's in the lab
    ours: true
    aliases: [laboratory, search]
    notes: Roll whenever somebody lifts a sheet, opens a jar or touches a switch.
    die: d%
    rows:
      - roll: 1-8
        text: A tape recorder. The last entry ends "perfectly docile, so I shall leave the cage op-".
      - roll: 9-15
        text: A head in a tray. It knows everything and will trade it for a scratch on the nose.
      - roll: 16-22
        text: "{d3+1} doses of green serum. Each heals a die of Health, and the drinker {table:side-effect}."
      - roll: 23-29
        text: A big red lever. Somebody has already leaned on it. Meltdown in {d4+3} rounds.
        do: clock Meltdown {d4+3} public do="hazard party reactor-leak"
      - roll: 30-36
        text: Six cages, five locks and {d3} very large rats.
        do: add {d3} "Giant Rat"
      - roll: 37-42
        text: A ray gun held together with tape. Damage 5, range 15; on a 1 it fires backwards.
      - roll: 43-48
        text: A blackboard of sums. Clever 8 spots the dropped minus sign, and the cure. {table:weakness}
      - roll: 49-54
        text: A flask marked "Not coffee", beside the coffee. Whoever sips it {table:side-effect}.
      - roll: 55-60
        text: "{d4+1} unpaid assistants, who will defend the work to the death for a good reference."
        do: mooks {d4+1} Assistants inept specialist
      - roll: 61-66
        text: Something under a sheet, wired to the roof. Lightning strikes in {d3+1} rounds.
        do: clock Lightning {d3+1} do="add flesh-golem"
      - roll: 67-72
        text: Two telephone boxes joined by a cable. There is a fly in one of them.
      - roll: 73-77
        text: A row of tanks, each with a half-grown copy of one of the party. One tank is empty.
      - roll: 78-82
        text: A shrink ray with one shot left. It lasts {d4+1} rounds and the sights are off.
      - roll: 83-87
        text: A split meteorite, and a clean, damp patch where the caretaker was.
        do: add "Alien Blob" hidden
      - roll: 88-92
        text: A robot in an apron. It obeys the first person to say "please", to the letter.
        do: add "Robot Drone" name=Butler side=ally
      - roll: 93-96
        text: A wall of blinking lights. It does nothing, but it got the grant.
      - roll: 97-99
        text: A time machine with a range of one round. It works once.
      - roll: 100
        text: A note in your own handwriting. It says "Whatever you do, do not read this aloud".

  - id: side-effect
    name: Side effect
    ours: true
    listed: false
    rows:
      - glows in the dark
      - grows gills
      - turns invisible from the neck up
      - can hear what insects think
      - grows a foot taller every hour
      - becomes magnetic
      - sprouts a luxurious pelt
      - cannot tell a lie until dawn

hazards:
  - {name: Reactor leak, ability: strong, target: 6, damage: d6/2, lasts: on, grows: 1,
     listed: false, ours: true, notes: Green steam fills the lab until the lever is put back.}
