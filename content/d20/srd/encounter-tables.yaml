# Each row is between easy and deadly for four characters in the middle of its levels.
tables:
  - name: Arctic encounters
    id: arctic
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:arctic-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:arctic-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:arctic-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:arctic-17-20}"}
  - name: Arctic 1-4
    listed: false
    rows:
      - {text: "Four wolves, following the party's tracks.", do: add 4 wolf}
      - {text: "Three orcs, dragging a stolen sledge.", do: add 3 orc}
      - {text: "A polar bear, waiting at a hole in the ice.", do: add polar bear}
      - {text: "Three ice mephits, hanging among the icicles.", do: add 3 ice mephit}
      - {text: "Six bandits, snowed in and out of food.", do: add 6 bandit}
      - {text: "A saber-toothed tiger, on a ledge above the path.", do: add saber-toothed tiger}
      - {text: A winter wolf who offers directions., do: add winter wolf}
      - {text: "A white dragon wyrmling, guarding a frozen fish.", do: add white dragon wyrmling}
  - name: Arctic 5-10
    listed: false
    rows:
      - {text: "A young white dragon, bursting out of a drift.", do: add young white dragon}
      - {text: "A frost giant, asking a toll in meat.", do: add frost giant}
      - {text: "Three winter wolves, driving the party towards thin ice.", do: add 3 winter wolf}
      - {text: "A mammoth, with a spear in its flank.", do: add mammoth}
      - {text: "Two trolls, thawing something over no fire.", do: add 2 troll}
      - {text: "Four berserkers, hauling a longship overland.", do: add 4 berserker}
      - {text: "A troll and a winter wolf, out hunting.", do: [add troll, add winter wolf]}
      - {text: "Four ogres, sharing one blanket.", do: add 4 ogre}
  - name: Arctic 11-16
    listed: false
    rows:
      - {text: "A remorhaz, under a patch of steaming snow.", do: add remorhaz}
      - {text: "Two frost giants, wrestling for a bride price.", do: add 2 frost giant}
      - {text: "An adult white dragon, circling in the blizzard.", do: add adult white dragon}
      - {text: "A roc, carrying off a walrus.", do: add roc}
      - {text: "Three mammoths, closing ranks round a calf.", do: add 3 mammoth}
      - {text: "Two young white dragons, fighting over a wreck.", do: add 2 young white dragon}
      - {text: "A frost giant and four winter wolves, on the party's scent.", do: [add frost giant, add 4 winter wolf]}
      - {text: "Four trolls, in the only cave for miles.", do: add 4 troll}
  - name: Arctic 17-20
    listed: false
    rows:
      - {text: An ancient white dragon who remembers an insult., do: add ancient white dragon}
      - {text: "Two remorhazes, melting a nest.", do: add 2 remorhaz}
      - {text: "Four frost giants, raiding south.", do: add 4 frost giant}
      - {text: "Two adult white dragons, in their courting flight.", do: add 2 adult white dragon}
      - {text: "Three frost giants and two mammoths, moving house.", do: [add 3 frost giant, add 2 mammoth]}
      - {text: "Two rocs, teaching a chick to hunt.", do: add 2 roc}
      - {text: "An adult white dragon and two frost giants, haggling over tribute.", do: [add adult white dragon, add 2 frost giant]}
      - {text: "Two ice devils, cut free by a calving glacier.", do: add 2 ice devil}

  - name: Coast encounters
    id: coast
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:coast-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:coast-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:coast-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:coast-17-20}"}
  - name: Coast 1-4
    listed: false
    rows:
      - {text: "Six bandits, showing a false light.", do: add 6 bandit}
      - {text: "Three sahuagin, wading out of the surf.", do: add 3 sahuagin}
      - {text: "Two harpies, singing from a stack.", do: add 2 harpy}
      - {text: "A merrow, tangled in a net.", do: add merrow}
      - {text: "Six giant crabs, stripping a dead whale.", do: add 6 giant crab}
      - {text: "A sea hag, selling shells.", do: add sea hag}
      - {text: A griffon that has smelt horse., do: add griffon}
      - {text: "A bandit captain and a bandit, burying a chest.", do: [add bandit captain, add bandit]}
  - name: Coast 5-10
    listed: false
    rows:
      - {text: "Three merrow, dragging a boat under.", do: add 3 merrow}
      - {text: "Two chuuls, in a rock pool full of relics.", do: add 2 chuul}
      - {text: "A young blue dragon, sunning on a lighthouse.", do: add young blue dragon}
      - {text: "A water elemental, coming in ahead of the tide.", do: add water elemental}
      - {text: "Three manticores, nesting in the cliff.", do: add 3 manticore}
      - {text: "A bandit captain and four berserkers, running their ship ashore.", do: [add bandit captain, add 4 berserker]}
      - {text: "Six harpies, quarrelling over a castaway.", do: add 6 harpy}
      - {text: "A young bronze dragon, inspecting cargoes.", do: add young bronze dragon side=neutral}
  - name: Coast 11-16
    listed: false
    rows:
      - {text: "A roc, lifting a fishing boat.", do: add roc}
      - {text: "An adult blue dragon, riding in on a storm.", do: add adult blue dragon}
      - {text: "A dragon turtle, mistaken for an island.", do: add dragon turtle}
      - {text: "A storm giant, reading omens in the waves.", do: add storm giant side=neutral}
      - {text: "Three water elementals, tearing down a sea wall.", do: add 3 water elemental}
      - {text: "A djinni, just out of a washed-up bottle.", do: add djinni side=neutral}
      - {text: "Five chuuls, marching up the beach in file.", do: add 5 chuul}
      - {text: "Two young blue dragons, racing along the cliffs.", do: add 2 young blue dragon}
  - name: Coast 17-20
    listed: false
    rows:
      - {text: "A dragon turtle and two merrow, collecting harbour dues.", do: [add dragon turtle, add 2 merrow]}
      - {text: Two storm giants who blame the party for a wreck., do: add 2 storm giant}
      - {text: "An adult blue dragon and a young blue dragon, sinking a convoy.", do: [add adult blue dragon, add young blue dragon]}
      - {text: "Two rocs, stripping a village of its herds.", do: add 2 roc}
      - {text: "An adult bronze dragon, recruiting for a war.", do: add adult bronze dragon side=neutral}
      - {text: "A djinni and three air elementals, raising a hurricane.", do: [add djinni, add 3 air elemental]}
      - {text: "An aboleth and four chuuls, stranded by a freak tide.", do: [add aboleth, add 4 chuul]}
      - {text: "Six water elementals, rolling in as one wave.", do: add 6 water elemental}

  - name: Desert encounters
    id: desert
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:desert-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:desert-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:desert-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:desert-17-20}"}
  - name: Desert 1-4
    listed: false
    rows:
      - {text: "Three gnolls, at the only well.", do: add 3 gnoll}
      - {text: "Two death dogs, trailing a sick camel.", do: add 2 death dog}
      - {text: "A giant scorpion, just under the sand.", do: add giant scorpion}
      - {text: "Three dust mephits, rubbing out the trail.", do: add 3 dust mephit}
      - {text: "Eight kobolds, digging out a statue.", do: add 8 kobold}
      - {text: "A mummy, uncovered by the wind.", do: add mummy}
      - {text: "Two giant vultures, tired of waiting.", do: add 2 giant vulture}
      - {text: "Six bandits, dressed as pilgrims.", do: add 6 bandit}
  - name: Desert 5-10
    listed: false
    rows:
      - {text: "A lamia and four jackals, holding court in a ruin.", do: [add lamia, add 4 jackal]}
      - {text: "Three giant scorpions, pouring out of a dry cistern.", do: add 3 giant scorpion}
      - {text: "A medusa, veiled and asking for water.", do: add medusa}
      - {text: "A young blue dragon, buried to the horn.", do: add young blue dragon}
      - {text: "Three mummies, bearing an empty litter.", do: add 3 mummy}
      - {text: "An air elemental, inside a sandstorm.", do: add air elemental}
      - {text: "A fire elemental, dancing on a burnt caravan.", do: add fire elemental}
      - {text: "Four giant hyenas and four gnolls, running down a messenger.", do: [add 4 giant hyena, add 4 gnoll]}
  - name: Desert 11-16
    listed: false
    rows:
      - {text: "A purple worm, drawn by footsteps.", do: add purple worm}
      - {text: "An efreeti, looking for slaves.", do: add efreeti}
      - {text: "A gynosphinx, with three questions.", do: add gynosphinx side=neutral}
      - {text: An adult blue dragon who owns the oasis., do: add adult blue dragon}
      - {text: "A mummy lord, surveying a lost kingdom.", do: add mummy lord}
      - {text: "Three fire elementals, crossing a plain of glass.", do: add 3 fire elemental}
      - {text: "A guardian naga, coiled on a sealed door.", do: add guardian naga side=neutral}
      - {text: "A medusa and three lamias, among very lifelike statues.", do: [add medusa, add 3 lamia]}
  - name: Desert 17-20
    listed: false
    rows:
      - {text: "A mummy lord and three mummies, in procession.", do: [add mummy lord, add 3 mummy]}
      - {text: "A purple worm and two giant scorpions, flushed from under the dunes.", do: [add purple worm, add 2 giant scorpion]}
      - {text: "An androsphinx, setting a trial.", do: add androsphinx side=neutral}
      - {text: "Two efreeti, hunting for sport.", do: add 2 efreeti}
      - {text: "An adult blue dragon and two air elementals, herding a storm.", do: [add adult blue dragon, add 2 air elemental]}
      - {text: "An ancient brass dragon, starved of talk.", do: add ancient brass dragon side=neutral}
      - {text: "A lich, digging up an old rival.", do: add lich}
      - {text: "An efreeti and four fire elementals, building a brass tower.", do: [add efreeti, add 4 fire elemental]}

  - name: Forest encounters
    id: forest
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:forest-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:forest-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:forest-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:forest-17-20}"}
  - name: Forest 1-4
    listed: false
    rows:
      - {text: "Four goblins, behind a felled tree.", do: add 4 goblin}
      - {text: "Four wolves, circling at the edge of sight.", do: add 4 wolf}
      - {text: "An owlbear, tearing open a bee tree.", do: add owlbear}
      - {text: "Two giant spiders, above a webbed path.", do: add 2 giant spider}
      - {text: "A bugbear and two goblins, carrying a prisoner on a pole.", do: [add bugbear, add 2 goblin]}
      - {text: "A brown bear and a black bear, disputing the party's food.", do: [add brown bear, add black bear]}
      - {text: "An ettercap, mending its snares.", do: add ettercap}
      - {text: A dryad and a satyr who want an axe removed., do: [add dryad side=neutral, add satyr side=neutral]}
  - name: Forest 5-10
    listed: false
    rows:
      - {text: "A young green dragon, offering bad advice.", do: add young green dragon}
      - {text: "Three owlbears, a mother and her grown young.", do: add 3 owlbear}
      - {text: "Two trolls, under a log bridge.", do: add 2 troll}
      - {text: "A werewolf and four dire wolves, hunting a woodcutter.", do: [add werewolf, add 4 dire wolf]}
      - {text: "Two ettercaps and four giant spiders, in a village of cocoons.", do: [add 2 ettercap, add 4 giant spider]}
      - {text: A shambling mound that was a thicket a moment ago., do: add shambling mound}
      - {text: "A unicorn, leading the way to something foul.", do: add unicorn side=neutral}
      - {text: "An oni, keeping a lonely inn.", do: add oni}
  - name: Forest 11-16
    listed: false
    rows:
      - {text: An adult green dragon who knows everyone's name., do: add adult green dragon}
      - {text: "Two treants, furious about a campfire.", do: add 2 treant}
      - {text: "Three giant apes, hurling pieces of a temple.", do: add 3 giant ape}
      - {text: "Four trolls, wearing a lord's livery.", do: add 4 troll}
      - {text: "Two young green dragons, each hiring help against the other.", do: add 2 young green dragon}
      - {text: "Three green hags and two shambling mounds, round a cauldron.", do: [add 3 green hag, add 2 shambling mound]}
      - {text: "Five werewolves, in a hunting lodge.", do: add 5 werewolf}
      - {text: "A guardian naga, tending an overgrown shrine.", do: add guardian naga side=neutral}
  - name: Forest 17-20
    listed: false
    rows:
      - {text: "An adult green dragon and a young green dragon, closing a trap.", do: [add adult green dragon, add young green dragon]}
      - {text: "Three treants, marching on a town.", do: add 3 treant}
      - {text: "An adult gold dragon, disguised as a hermit.", do: add adult gold dragon side=neutral}
      - {text: "Four oni, dividing up stolen children.", do: add 4 oni}
      - {text: "Five giant apes, beating their chests on every side.", do: add 5 giant ape}
      - {text: "An archmage and two shambling mounds, grafting something new.", do: [add archmage, add 2 shambling mound]}
      - {text: "A vampire and four werewolves, riding to hounds.", do: [add vampire, add 4 werewolf]}
      - {text: "Two treants and four awakened trees, moving the path.", do: [add 2 treant, add 4 awakened tree]}

  - name: Grassland encounters
    id: grassland
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:grassland-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:grassland-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:grassland-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:grassland-17-20}"}
  - name: Grassland 1-4
    listed: false
    rows:
      - {text: "Three gnolls, burning a farm.", do: add 3 gnoll}
      - {text: "Three hobgoblins, counting wagons from a rise.", do: add 3 hobgoblin}
      - {text: "An ankheg, under a ploughed field.", do: add ankheg}
      - {text: "Two lions, flat in the long grass.", do: add 2 lion}
      - {text: "Two worgs and two goblins, chasing a pedlar.", do: [add 2 worg, add 2 goblin]}
      - {text: "Three cockatrices, loose from an overturned crate.", do: add 3 cockatrice}
      - {text: "An ogre, wearing a scarecrow's hat.", do: add ogre}
      - {text: "A centaur, warning off trespassers.", do: add centaur side=neutral}
  - name: Grassland 5-10
    listed: false
    rows:
      - {text: "A bulette, ploughing towards the horses.", do: add bulette}
      - {text: "Four ankhegs, where the road has caved in.", do: add 4 ankheg}
      - {text: "A chimera, over a scattering herd.", do: add chimera}
      - {text: "A gorgon, in a ring of stone cattle.", do: add gorgon}
      - {text: A tyrannosaurus rex that has seen something move., do: add tyrannosaurus rex}
      - {text: "A veteran and eight hobgoblins, on a forced march.", do: [add veteran, add 8 hobgoblin]}
      - {text: "Two triceratops, lowering their horns.", do: add 2 triceratops}
      - {text: "Three wereboars, rooting up a barrow.", do: add 3 wereboar}
  - name: Grassland 11-16
    listed: false
    rows:
      - {text: "Two tyrannosaurs, hunting as a pair.", do: add 2 tyrannosaurus rex}
      - {text: "Four bulettes, circling like sharks.", do: add 4 bulette}
      - {text: "Three chimeras, with nine opinions.", do: add 3 chimera}
      - {text: A roc whose shadow covers the road., do: add roc}
      - {text: "Four gorgons, stampeding.", do: add 4 gorgon}
      - {text: "Four hill giants, eating the harvest.", do: add 4 hill giant}
      - {text: "An adult gold dragon, seeking a thief.", do: add adult gold dragon side=neutral}
      - {text: "A mage and three gladiators, collecting a bounty.", do: [add mage, add 3 gladiator]}
  - name: Grassland 17-20
    listed: false
    rows:
      - {text: "Four tyrannosaurs, fleeing a grass fire.", do: add 4 tyrannosaurus rex}
      - {text: "Two rocs, stooping out of the sun.", do: add 2 roc}
      - {text: "An adult red dragon, firing the plain for fun.", do: add adult red dragon}
      - {text: "Six gorgons, driven ahead of an army.", do: add 6 gorgon}
      - {text: "An archmage and three gladiators, with a warrant for the party.", do: [add archmage, add 3 gladiator]}
      - {text: "Three fire giants, laying an iron road.", do: add 3 fire giant}
      - {text: "A purple worm and two bulettes, breaking out of a sinkhole.", do: [add purple worm, add 2 bulette]}
      - {text: "A planetar, standing over an old battlefield.", do: add planetar side=neutral}

  - name: Hills encounters
    id: hills
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:hills-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:hills-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:hills-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:hills-17-20}"}
  - name: Hills 1-4
    listed: false
    rows:
      - {text: "Four orcs, driving stolen sheep.", do: add 4 orc}
      - {text: "An ogre, sitting on the bridge.", do: add ogre}
      - {text: "Five goblins, rolling rocks on to the road.", do: add 5 goblin}
      - {text: "Two dire wolves, on the skyline.", do: add 2 dire wolf}
      - {text: "A manticore, demanding a meal.", do: add manticore}
      - {text: "Three hobgoblins, in a ruined watchtower.", do: add 3 hobgoblin}
      - {text: "A giant boar, in a sunken lane.", do: add giant boar}
      - {text: "A wight, at the door of its barrow.", do: add wight}
  - name: Hills 5-10
    listed: false
    rows:
      - {text: "Two hill giants, bowling with boulders.", do: add 2 hill giant}
      - {text: "Two ettins, arguing four ways.", do: add 2 ettin}
      - {text: "A wyvern, with a cow in its claws.", do: add wyvern}
      - {text: "Two ogres and six orcs, on the way to a feud.", do: [add 2 ogre, add 6 orc]}
      - {text: "A chimera, denned in a quarry.", do: add chimera}
      - {text: "A stone giant, carving the hillside.", do: add stone giant}
      - {text: "Three manticores, shooting from high up.", do: add 3 manticore}
      - {text: "A young copper dragon, with a riddle and a pit.", do: add young copper dragon side=neutral}
  - name: Hills 11-16
    listed: false
    rows:
      - {text: "Four hill giants, carrying off a mill.", do: add 4 hill giant}
      - {text: "An adult red dragon, counting its villages.", do: add adult red dragon}
      - {text: "Three wyverns, wheeling over a gorge.", do: add 3 wyvern}
      - {text: "A young red dragon and two half-red dragon veterans, gathering tribute.", do: [add young red dragon, add 2 half-red dragon veteran]}
      - {text: "Three stone giants, damming a river.", do: add 3 stone giant}
      - {text: An adult copper dragon who wants a new joke., do: add adult copper dragon side=neutral}
      - {text: "A wraith and five wights, riding out of the barrows.", do: [add wraith, add 5 wight]}
      - {text: "Two hill giants and three ettins, choosing a chief by weight.", do: [add 2 hill giant, add 3 ettin]}
  - name: Hills 17-20
    listed: false
    rows:
      - {text: "An adult red dragon and a half-red dragon veteran, claiming a mine.", do: [add adult red dragon, add half-red dragon veteran]}
      - {text: "Six hill giants, eating their way to the capital.", do: add 6 hill giant}
      - {text: "Three young red dragons, newly turned out of the nest.", do: add 3 young red dragon}
      - {text: "An ancient copper dragon, pretending to be a hill.", do: add ancient copper dragon side=neutral}
      - {text: "Five wyverns, defending their eggs.", do: add 5 wyvern}
      - {text: "A lich, opening the barrows one by one.", do: add lich}
      - {text: "Two fire giants and three hill giants, pressing recruits.", do: [add 2 fire giant, add 3 hill giant]}
      - {text: "Two rocs, nesting on a hill fort.", do: add 2 roc}

  - name: Mountains encounters
    id: mountains
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:mountains-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:mountains-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:mountains-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:mountains-17-20}"}
  - name: Mountains 1-4
    listed: false
    rows:
      - {text: "Four orcs, holding the pass.", do: add 4 orc}
      - {text: "Two harpies, singing across a chasm.", do: add 2 harpy}
      - {text: "Eight kobolds, sawing at a rope bridge.", do: add 8 kobold}
      - {text: "A griffon, guarding its ledge.", do: add griffon}
      - {text: "A basilisk, beside a statue of a goat.", do: add basilisk}
      - {text: "Two hippogriffs, startled from a kill.", do: add 2 hippogriff}
      - {text: "An ogre, lost in the cloud.", do: add ogre}
      - {text: A hell hound that has slipped its chain., do: add hell hound}
  - name: Mountains 5-10
    listed: false
    rows:
      - {text: "A stone giant, playing catch across the valley.", do: add stone giant}
      - {text: "A fire giant, prospecting.", do: add fire giant}
      - {text: "A young red dragon, smoking in a crater.", do: add young red dragon}
      - {text: "Two air elementals, howling through the pass.", do: add 2 air elemental}
      - {text: "Three basilisks, basking on the scree.", do: add 3 basilisk}
      - {text: "A wyvern and a harpy, after the same climber.", do: [add wyvern, add harpy]}
      - {text: "Two trolls, in the travellers' refuge.", do: add 2 troll}
      - {text: A cloud giant who proposes a wager., do: add cloud giant side=neutral}
  - name: Mountains 11-16
    listed: false
    rows:
      - {text: "An adult red dragon, waking up hungry.", do: add adult red dragon}
      - {text: "Two fire giants, escorting an ore train.", do: add 2 fire giant}
      - {text: "A roc, gathering trees for a nest.", do: add roc}
      - {text: "Two cloud giants, letting down an anchor.", do: add 2 cloud giant}
      - {text: "A behir, stretched along the ledge.", do: add behir}
      - {text: "A fire giant and three hell hounds, after runaway slaves.", do: [add fire giant, add 3 hell hound]}
      - {text: "Two frost giants, starting an avalanche.", do: add 2 frost giant}
      - {text: "An adult silver dragon, in a shepherd's shape.", do: add adult silver dragon side=neutral}
  - name: Mountains 17-20
    listed: false
    rows:
      - {text: "An adult red dragon and a young red dragon, at a hunting lesson.", do: [add adult red dragon, add young red dragon]}
      - {text: "Three fire giants, forging a chain for a dragon.", do: add 3 fire giant}
      - {text: "Three cloud giants, repossessing a peak.", do: add 3 cloud giant}
      - {text: "Two storm giants, duelling with lightning.", do: add 2 storm giant}
      - {text: "Two behirs, climbing to a dragon's lair.", do: add 2 behir}
      - {text: "Four frost giants, coming down with the winter.", do: add 4 frost giant}
      - {text: "An iron golem, guarding a dead king's gate.", do: add iron golem}
      - {text: Five stone giants who think the party a dream., do: add 5 stone giant}

  - name: Swamp encounters
    id: swamp
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:swamp-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:swamp-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:swamp-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:swamp-17-20}"}
  - name: Swamp 1-4
    listed: false
    rows:
      - {text: "Three lizardfolk, poling a raft.", do: add 3 lizardfolk}
      - {text: "Three crocodiles, among the floating logs.", do: add 3 crocodile}
      - {text: "Six stirges, rising from a hollow tree.", do: add 6 stirge}
      - {text: "A will-o'-wisp, showing a short cut.", do: add will-o-wisp}
      - {text: "Five zombies, standing up out of the peat.", do: add 5 zombie}
      - {text: "Two giant toads, on either side of the causeway.", do: add 2 giant toad}
      - {text: "A green hag, crying like a lost child.", do: add green hag}
      - {text: "Two ghouls, in a sunken graveyard.", do: add 2 ghoul}
  - name: Swamp 5-10
    listed: false
    rows:
      - {text: "A hydra, in the ford.", do: add hydra}
      - {text: "A young black dragon, with only its eyes above water.", do: add young black dragon}
      - {text: "Two giant crocodiles, worshipped by the locals.", do: add 2 giant crocodile}
      - {text: "A shambling mound and two will-o'-wisps, feeding one another.", do: [add shambling mound, add 2 will-o-wisp]}
      - {text: "Two trolls, setting eel traps.", do: add 2 troll}
      - {text: "Three green hags, wanting one small favour.", do: add 3 green hag}
      - {text: "A wight and eight zombies, still on their last march.", do: [add wight, add 8 zombie]}
      - {text: "A giant constrictor snake and six lizardfolk, at a sacrifice.", do: [add giant constrictor snake, add 6 lizardfolk]}
  - name: Swamp 11-16
    listed: false
    rows:
      - {text: "An adult black dragon, pickling its dinner.", do: add adult black dragon}
      - {text: "Two hydras, tangled together.", do: add 2 hydra}
      - {text: "Four trolls, out of a drowned keep.", do: add 4 troll}
      - {text: "Three shambling mounds, after a thunderstorm.", do: add 3 shambling mound}
      - {text: "Two young black dragons, fouling a spring.", do: add 2 young black dragon}
      - {text: "A spirit naga and three wights, in a sinking temple.", do: [add spirit naga, add 3 wight]}
      - {text: "Four giant crocodiles, at the only landing.", do: add 4 giant crocodile}
      - {text: "Two wraiths and four will-o'-wisps, over a lost army.", do: [add 2 wraith, add 4 will-o-wisp]}
  - name: Swamp 17-20
    listed: false
    rows:
      - {text: "An ancient black dragon, rising with the whole pool.", do: add ancient black dragon}
      - {text: "Two adult black dragons, contesting a ruin.", do: add 2 adult black dragon}
      - {text: "Four hydras, in their spawning ground.", do: add 4 hydra}
      - {text: "A lich, in a tower up to its eaves.", do: add lich}
      - {text: "An adult black dragon and three trolls, collecting the rent.", do: [add adult black dragon, add 3 troll]}
      - {text: "Three spirit nagas, each claiming to be a god.", do: add 3 spirit naga}
      - {text: "A vampire and three vampire spawn, on a funeral barge.", do: [add vampire, add 3 vampire spawn]}
      - {text: Six shambling mounds that were the island., do: add 6 shambling mound}

  - name: Underground encounters
    id: underground
    aliases: [dungeon, underdark, cave]
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:underground-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:underground-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:underground-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:underground-17-20}"}
  - name: Underground 1-4
    listed: false
    rows:
      - {text: "Five goblins, arguing over a boot.", do: add 5 goblin}
      - {text: "A gelatinous cube, with a helmet afloat in it.", do: add gelatinous cube}
      - {text: "Four skeletons, still on guard.", do: add 4 skeleton}
      - {text: "Two darkmantles, among the stalactites.", do: add 2 darkmantle}
      - {text: "A mimic, at the end of a dead end.", do: add mimic}
      - {text: "Two duergar, surveying unseen.", do: add 2 duergar}
      - {text: "A grick, in a heap of rubble.", do: add grick}
      - {text: "Three shadows, cast by nobody.", do: add 3 shadow}
  - name: Underground 5-10
    listed: false
    rows:
      - {text: "A roper, beside the only bridge.", do: add roper}
      - {text: "A drider and four drow, hunting an exile.", do: [add drider, add 4 drow]}
      - {text: "A cloaker, hanging on a peg.", do: add cloaker}
      - {text: "Two black puddings, dripping through the roof.", do: add 2 black pudding}
      - {text: "An otyugh, begging for scraps.", do: add otyugh}
      - {text: Three minotaurs who know a quicker way round., do: add 3 minotaur}
      - {text: "A wraith and two specters, drifting out of the wall.", do: [add wraith, add 2 specter]}
      - {text: A xorn that can smell the party's purse., do: add xorn}
  - name: Underground 11-16
    listed: false
    rows:
      - {text: "A purple worm, making a new tunnel.", do: add purple worm}
      - {text: "A behir, coiled round a pillar.", do: add behir}
      - {text: "An aboleth and two chuuls, in a black lake.", do: [add aboleth, add 2 chuul]}
      - {text: "Three driders, weaving a gate shut.", do: add 3 drider}
      - {text: "Two cloakers, moaning in the dark.", do: add 2 cloaker}
      - {text: "A stone golem, asking for the password.", do: add stone golem}
      - {text: "A vampire, glad of company.", do: add vampire}
      - {text: "Three ropers, in a forest of stone.", do: add 3 roper}
  - name: Underground 17-20
    listed: false
    rows:
      - {text: "A lich, disturbed at its studies.", do: add lich}
      - {text: "A purple worm and a behir, bringing the roof down.", do: [add purple worm, add behir]}
      - {text: "An iron golem and a stone golem, at the door of a vault.", do: [add iron golem, add stone golem]}
      - {text: Three aboleths who remember the party's ancestors., do: add 3 aboleth}
      - {text: "A mummy lord and two wraiths, holding an audience.", do: [add mummy lord, add 2 wraith]}
      - {text: "A balor, in a failing circle.", do: add balor}
      - {text: "A vampire and four vampire spawn, rising for the night.", do: [add vampire, add 4 vampire spawn]}
      - {text: "A marilith, guarding six empty scabbards.", do: add marilith}

  - name: Underwater encounters
    id: underwater
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:underwater-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:underwater-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:underwater-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:underwater-17-20}"}
  - name: Underwater 1-4
    listed: false
    rows:
      - {text: "Three sahuagin, on patrol.", do: add 3 sahuagin}
      - {text: "Three reef sharks, drawn by a cut.", do: add 3 reef shark}
      - {text: "A hunter shark, rising from below.", do: add hunter shark}
      - {text: "Two giant octopuses, in the hold of a wreck.", do: add 2 giant octopus}
      - {text: "A merrow, decorating its cave with sailors.", do: add merrow}
      - {text: "A sea hag, combing the weed.", do: add sea hag}
      - {text: "Two swarms of quippers, in a cloud of scales.", do: add 2 swarm of quippers}
      - {text: "Six merfolk, barring the way to their reef.", do: add 6 merfolk side=neutral}
  - name: Underwater 5-10
    listed: false
    rows:
      - {text: "Two giant sharks, following a whaler.", do: add 2 giant shark}
      - {text: "Four merrow, with a diving bell.", do: add 4 merrow}
      - {text: "Two hunter sharks and six sahuagin, out for blood.", do: [add 2 hunter shark, add 6 sahuagin]}
      - {text: "Two chuuls, sorting through a wreck.", do: add 2 chuul}
      - {text: "A water elemental, in a sudden current.", do: add water elemental}
      - {text: "Three sea hags, bargaining for voices.", do: add 3 sea hag}
      - {text: "Three plesiosaurs, hunting in a ring.", do: add 3 plesiosaurus}
      - {text: "An aboleth, whispering from a trench.", do: add aboleth}
  - name: Underwater 11-16
    listed: false
    rows:
      - {text: "A dragon turtle, asleep on a treasure ship.", do: add dragon turtle}
      - {text: "An aboleth and three chuuls, in a drowned temple.", do: [add aboleth, add 3 chuul]}
      - {text: "Four giant sharks, in a frenzy.", do: add 4 giant shark}
      - {text: "A storm giant, on a coral throne.", do: add storm giant side=neutral}
      - {text: "Four water elementals, turning a whirlpool.", do: add 4 water elemental}
      - {text: "An adult bronze dragon, salvaging a library.", do: add adult bronze dragon side=neutral}
      - {text: "Two giant sharks and eight sahuagin, going to war.", do: [add 2 giant shark, add 8 sahuagin]}
      - {text: "Two hydras, in a kelp forest.", do: add 2 hydra}
  - name: Underwater 17-20
    listed: false
    rows:
      - {text: "A dragon turtle and a giant shark, at a ship's graveyard.", do: [add dragon turtle, add giant shark]}
      - {text: "Three aboleths, dreaming together.", do: add 3 aboleth}
      - {text: "Two storm giants, hunting a kraken.", do: add 2 storm giant}
      - {text: "An ancient black dragon, far from its river mouth.", do: add ancient black dragon}
      - {text: "Six giant sharks, round a sinking fleet.", do: add 6 giant shark}
      - {text: "A storm giant and three water elementals, closing a sea road.", do: [add storm giant, add 3 water elemental]}
      - {text: "Two aboleths and four chuuls, raising a sunken city.", do: [add 2 aboleth, add 4 chuul]}
      - {text: "An adult green dragon and three merrow, taking hostages.", do: [add adult green dragon, add 3 merrow]}

  - name: Town encounters
    id: town
    aliases: [urban, city]
    listed: false
    overlaps: true
    rows:
      - {roll: 1, levels: 1-4, text: "{table:town-1-4}"}
      - {roll: 1, levels: 5-10, text: "{table:town-5-10}"}
      - {roll: 1, levels: 11-16, text: "{table:town-11-16}"}
      - {roll: 1, levels: 17-20, text: "{table:town-17-20}"}
  - name: Town 1-4
    listed: false
    rows:
      - {text: "Three thugs, collecting a debt from the wrong people.", do: add 3 thug}
      - {text: "Six guards, with a poor likeness on a poster.", do: add 6 guard}
      - {text: "Six cultists, carrying a rolled carpet that kicks.", do: add 6 cultist}
      - {text: "A wererat, slipping down a drain.", do: add wererat}
      - {text: Two spies who have followed since the gate., do: add 2 spy}
      - {text: "Three swarms of rats, leaving a granary all at once.", do: add 3 swarm of rats}
      - {text: "A doppelganger, wearing a friend's face.", do: add doppelganger}
      - {text: "Two suits of armour, walking out of a pawnshop.", do: add 2 animated armor}
  - name: Town 5-10
    listed: false
    rows:
      - {text: "An assassin, on the roof opposite.", do: add assassin}
      - {text: "A mage and two thugs, robbing a bank.", do: [add mage, add 2 thug]}
      - {text: "Two cult fanatics and six cultists, halfway through a summoning.", do: [add 2 cult fanatic, add 6 cultist]}
      - {text: "Three knights, demanding satisfaction.", do: add 3 knight}
      - {text: "Two vampire spawn, leaving a masked ball.", do: add 2 vampire spawn}
      - {text: "A flesh golem, looking for its maker.", do: add flesh golem}
      - {text: "Four wererats, running the night market.", do: add 4 wererat}
      - {text: "A ghost and two specters, in a house to let.", do: [add ghost, add 2 specter]}
  - name: Town 11-16
    listed: false
    rows:
      - {text: "A vampire, with an invitation to dinner.", do: add vampire}
      - {text: "A rakshasa, sitting as magistrate.", do: add rakshasa}
      - {text: An archmage whose experiment has got out., do: add archmage}
      - {text: "Two assassins, paid by different clients.", do: add 2 assassin}
      - {text: "Four gladiators, breaking out of the arena.", do: add 4 gladiator}
      - {text: "A stone golem, stepping off its plinth.", do: add stone golem}
      - {text: "A mage and two invisible stalkers, recovering a book.", do: [add mage, add 2 invisible stalker]}
      - {text: "An erinyes, serving a contract.", do: add erinyes}
  - name: Town 17-20
    listed: false
    rows:
      - {text: "A lich, come to return a library book.", do: add lich}
      - {text: "A vampire and four vampire spawn, taking over the council.", do: [add vampire, add 4 vampire spawn]}
      - {text: "A pit fiend, calling in the town's debt.", do: add pit fiend}
      - {text: "An archmage, a shield guardian and a stone golem, seizing the palace.", do: [add archmage, add shield guardian, add stone golem]}
      - {text: "Four assassins, dressed as servants.", do: add 4 assassin}
      - {text: "A rakshasa and two assassins, tidying away witnesses.", do: [add rakshasa, add 2 assassin]}
      - {text: "An adult red dragon, landing on the mint.", do: add adult red dragon}
      - {text: "An iron golem, obeying a garbled order.", do: add iron golem}
