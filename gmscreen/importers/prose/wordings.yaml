# Wordings that the importer knows, and the traits of content/d20/traits.yaml that they come to.
# A pattern has to follow the rules' own wording, which is the SRD 5.1's: see NOTICE.md.
# Patterns are regular expressions that ignore case. `<NAME>` stands for one of `parts`.
#
#   says    the pattern. A group named after one of the trait's `values` gives that value
#   like    the traits. With none, the sentence is understood and changes no number
#   swap    text to replace in their triggers, which the creature then has as its own.
#           `$name` is a group. `$against`, `$with` and `$weapon` are made into formulas
#   partly  the sentence says more than is done, so it is also kept as unread

parts:
  # Whoever has the trait, and nobody else.
  IT: (?:this creature|(?:the |this )?<WORD>(?:(?:, | )<WORD>){0,2}?)
  WORD: >-
    (?!(?:and|or|if|while|when|whenever|until|unless|once|each|every|any|all|an?|no|not|never|one|other|another|that|its|in|on|at|of|with|also|then|only|allied|friendly|hostile|nearby|(?:all(?:y|ie)|target|creature|rider|wearer|wielder|attacker|enemy|foe|victim|minion|mount)s?)\b)\w+(?:'?-\w+)*
  ITS: (?:its|his|her|their|<IT>'s?)
  THEM: (?:(?:the|that) (?:target|creature)|it)
  SOMEONE: (?:an?|any|one) (?:creature|target|enemy|foe)
  NUMBER: '\d{1,3}d\d{1,3}(?: ?[-+] ?\d{1,3})?|\d{1,3}'
  AMOUNT: (?:\d{1,3} ?\((?=[^()]*\)))?(?P<dice><NUMBER>)\)?
  TYPE: (?P<type><TYPES>)
  FEET: (?:feet|foot|ft\.?)
  HP: (?:hit points?|hp)
  SAVES: (?:saving throws?|saves?)
  DC: dc (?P<dc>\d{1,2})
  EDGE: (?:has|gains|gets) advantage on
  ATTACKS: (?:an |its |all )?(?:attack rolls?|attacks)
  MELEE: (?:its |all )?melee (?:attack rolls|attacks)
  STATE: >-
    (?:being |knocked |the )*(?:<CONDITIONS>|poison|spells|illusions)(?: conditions?)?
  AND: (?:,? (?:and|or) |, )
  STATES: (?P<against><STATE>(?:(?:<AND>|, as well as to resist )<STATE>)*)
  ABILITIES: (?P<with>(?:<ABILITY>)(?:<AND>(?:<ABILITY>))*)
  ABLE: (?:isn't incapacitated|is not incapacitated|doesn't have the incapacitated condition)
  ALLY: >-
    (?:(?:at least )?one of <ITS> allies|an ally(?: of <IT>)?)
  BESIDE: >-
    (?:<ALLY> is within 5 <FEET> of <THEM>|<THEM> is within 5 <FEET> of <ALLY>)(?:,| and (?:the|that) ally| that| who) <ABLE>|<ALLY> is within 5 <FEET> of <THEM> and <ABLE>
  MAGIC: (?:spells (?:and|or) (?:other )?magic(?:al)? effects|magic)
  SIGHT: wisdom \(perception\) checks that rely on sight
  TURN: (?:each of )?<ITS> turns?
  BLOODIED: (?:is bloodied|has half (?:of )?its <HP> or (?:fewer|less))
  HURT: (?:doesn't have all (?:of )?its <HP>|is missing any (?:of its )?<HP>)
  INCLUDED: \((?:already )?included in (?:the|its) attacks?\)
  IS: >-
    (?:it is aimed at one|<THEM>(?: is|'s)(?: an?)?)
  SIZE: >-
    (?P<size>tiny|small|medium|large|huge|gargantuan)(?: size)?
  KIND: >-
    (?:aberration|beast|celestial|construct|dragon|elemental|elf|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)
  KINDS: (?P<kinds>(?:an? )?<KIND>(?:<AND>(?:an? )?<KIND>)*)
  WHEN: (?:if|when|whenever)
  RUN: >-
    <WHEN> <IT> moves at least (?P<feet>\d{1,3}) <FEET> straight towards? <SOMEONE> and then hits it
    with (?:an?|its) (?P<weapon>[\w' -]{1,30}?)(?: attack)? on the same turn,
  FELLED: >-
    must succeed on an? <DC> strength <SAVES> or
    (?:be knocked prone|fall prone|have the prone condition)
  SHOVED: must succeed on an? <DC> strength <SAVES> or be pushed up to \d+ <FEET> away and knocked prone
  EXTRA: (?:the|that) target takes an extra <AMOUNT> (?:<TYPE> )?damage
  IGNITES: (?:, and flammable objects [^.]* ignite)?
  MAXIMUM: <HP> maximum (?:is reduced|decreases|reduced) by an amount equal to the
  DRAINED: >-
    (?<=damage\. )(?:if the target is a creature, it|the target) must succeed on an? <DC> constitution <SAVES>
    or (?:have )?its <MAXIMUM> damage taken\.
  WITHERS: the target dies if this (?:effect|attack) reduces its <HP> maximum to 0\.
  EVADES: >-
    <WHEN> <IT> is subjected to an effect that allows it to make a dexterity <SAVES> to take only half
    damage, <IT> (?:instead )?takes no damage if it succeeds(?: on the <SAVES>)?,? and only half damage if it fails
  LASTS: (?:this|the) reduction lasts until
  STONE: >-
    (?:the|a) creature(?: that fails the save)? (?:magically )?begins to turn to stone and is restrained\.
    (?:it|the restrained creature) must repeat the saving throw at the end of its next turn(?:\. on a
    success, the effect ends\. on a failure, the creature is petrified until freed[\w ]*|, becoming
    petrified on a failure or ending the effect on a success)\.

# Each is one or more whole sentences of a trait or a reaction.
traits:
  - says: <IT> <EDGE> <ATTACKS> against <SOMEONE> (?:if|when|while) <BESIDE>
    like: pack-tactics
  - says: >-
      (?:<WHEN>|while) <ALLY> (?:that <ABLE> )is within 5 <FEET> of <SOMEONE>, <IT> <EDGE> <ATTACKS>
      against <THEM>
    like: pack-tactics
  - says: <IT> <EDGE> <ATTACKS> against <SOMEONE> (?:that is )?within 5 <FEET> of <ALLY> (?:that|who) <ABLE>
    like: pack-tactics
  - says: <IT> <EDGE> <MELEE> against <SOMEONE> that <HURT>
    like: blood-frenzy
  - says: <IT> <EDGE> <ATTACKS> against <SOMEONE> that <HURT>
    like: blood-frenzy
    swap: {"melee and ": ""}
  - says: while bloodied, <IT> <EDGE> <MELEE>|<IT> <EDGE> <MELEE> while it <BLOODIED>
    like: bloodied-fury
  - says: while bloodied, <IT> <EDGE> <ATTACKS>|<IT> <EDGE> <ATTACKS> while it <BLOODIED>
    like: bloodied-fury
    swap: {"melee and ": ""}
  - says: while bloodied, <IT> <EDGE> <ATTACKS> and <SAVES>
    like: bloodied-fury
    swap: {"melee and ": "", '"attack"': '["attack", "save"]'}
  - says: <IT> <EDGE> <ATTACKS> against <SOMEONE> (?:grappled by it|(?:that )?it is grappling)
    like: grappler
  - says: >-
      (?:in the first round of (?:a )?combat, )?<IT> <EDGE> <ATTACKS> against <SOMEONE> (?:it has|that is)
      surprised
    like: ambusher
  - says: >-
      during its first turn, <IT> <EDGE> <ATTACKS> against <SOMEONE> that hasn't taken a turn(?: yet)?\.
      any hit <IT> scores against a surprised creature is a critical hit
    like: assassinate
  - says: >-
      at the start of <TURN>, <IT> can gain advantage on all melee weapon attack rolls (?:it makes )?during
      that turn, but attack rolls against it have advantage until the start of its next turn
    like: reckless
  - says: <IT> (?:is invisible|has the invisible condition)
    like: invisibility

  - says: >-
      <ITS> (?:weapon )?attacks are magical(?: and deal an extra <AMOUNT> <TYPE> damage on a hit
      <INCLUDED>)?
    like: magic-weapons
  - says: '[^.]* extra [^.]* <INCLUDED>'
  - says: >-
      once (?:per|a) turn, <IT> (?:can deal|deals) an extra <AMOUNT> damage when it hits <SOMEONE> with a
      weapon attack and has advantage on the attack roll, or when <BESIDE> and <IT> doesn't have
      disadvantage on the attack roll
    like: sneak-attack
  - says: >-
      once (?:per|a) turn, <IT> (?:can deal|deals) an extra <AMOUNT> damage to <SOMEONE> it hits with a
      weapon attack if <BESIDE>
    like: martial-advantage
  - says: >-
      if <IT> surprises <SOMEONE> and hits it with an attack during the first round of combat, the target
      takes an extra <AMOUNT> damage(?: from the attack)?
    like: surprise-attack
  - says: >-
      as a bonus action, <IT> can expend a spell slot to cause its melee weapon attacks to magically deal an
      extra <AMOUNT> <TYPE> damage to a target on a hit\. this benefit lasts until the end of the turn
    like: divine-eminence
    swap: {radiant: $type}
  - says: <RUN> <EXTRA>\. if the target is a creature, it <FELLED>
    like: [charge, pounce]
    swap: &run {"20": $feet, melee: $weapon, "[]": '["$type"]'}
  - says: <RUN> <EXTRA>\. if the target is a creature, it <SHOVED>
    like: [charge, pounce]
    swap: *run
    partly: yes
  - {says: <RUN> <EXTRA>, like: charge, swap: *run}
  - says: >-
      <RUN> (?:the|that) target <FELLED>\. if the target is prone, <IT> can make (?:one|another)
      (?:\w+ attack|attack with its \w+) against it as a bonus action
    like: [pounce, trample]
    swap: {"20": $feet, melee: $weapon}
  - {says: "<RUN> (?:the|that) target <FELLED>", like: pounce, swap: {"20": $feet, melee: $weapon}}
  - says: >-
      when <IT> reduces a creature to 0 <HP> with a melee attack on its turn, <IT> can take a bonus action to
      move up to half its speed and make a bite attack
    like: rampage

  - says: <IT> <EDGE> (?:all )?<SAVES> against (?:all other )?<MAGIC>
    like: magic-resistance
  - says: <IT> <EDGE> <SAVES> (?:against|to avoid or end|to resist) <STATES>
    like: brave
    swap: &states {against.frightened: $against}
  - says: <IT> <EDGE> <SAVES> against <STATES>, and magic can't put <IT> to sleep
    like: [brave, sleepless]
    swap: *states
  - says: <IT> <EDGE> wisdom \(perception\) checks and on <SAVES> against <STATES>
    like: [watchful, brave]
    swap: *states
  - says: <IT> has \w+ heads\. while it has more than one head, <IT> <EDGE> <SAVES> against <STATES>
    like: brave
    swap: *states
    partly: yes
  - says: <WHEN> <IT> takes (?P<least>\d{1,3}) or more damage in a single turn, one of its heads dies\. .*
    like: many-heads
    partly: yes
  - says: <IT> <EDGE> <ABILITIES> <SAVES> against <MAGIC>
    like: gnome-cunning
    swap: {with.int or with.wis or with.cha: $with}
  - says: <IT> <EDGE> <ABILITIES> <SAVES> (?:made )?against effects that would knock it prone
    like: sure-footed
    swap: {with.str or with.dex: $with}
  - says: <IT> <EDGE> <SAVES> against (?:any effect that turns|effects that turn) undead
    like: turn-resistance
  - says: >-
      <IT> and any ghouls within \d+ <FEET> of it have advantage on <SAVES> against effects that turn
      undead
    like: [turn-resistance, turn-defiance]
  - says: <IT> <EDGE> wisdom \(perception\) checks
    like: watchful
  - says: <IT> <EDGE> wisdom \(perception\) checks that rely on (?P<senses>(?:<AND>?(?:sight|hearing|smell))+)
    like: keen-senses
    swap: {sight or hearing or smell: $senses}
  - says: >-
      <IT> <EDGE> dexterity \(stealth\) checks made (?:to hide|while) (?P<where>underwater|in [\w
      ,]{1,40})
    like: camouflage
    swap: {on home ground: $where}
  - says: >-
      while in dim light or darkness, <IT> can take the hide action as a bonus action\. its stealth bonus is
      also improved to \+(?P<bonus>\d{1,2})
    like: shadow-stealth
  - says: >-
      while in sunlight, <IT> has disadvantage on attack rolls(?:, as well as on| and(?: on)?) <SIGHT>
    like: sunlight-sensitivity
  - says: >-
      while in bright light, <IT> has disadvantage on attack rolls(?:, as well as on| and(?: on)?) <SIGHT>
    like: sunlight-sensitivity
    swap: {sunlight: bright light}
  - says: >-
      while in sunlight, <IT> has disadvantage on (?:attack rolls, ability checks,? and saving throws|d20
      tests)
    like: sunlight-weakness
  - says: >-
      while in sunlight, <IT> has disadvantage on (?:ability checks and attack rolls|attack rolls and
      ability checks)
    like: sunlight-weakness
    swap: {', "save"': ""}
  - says: >-
      (?:sunlight(?: hypersensitivity)?\. )?<IT> takes <AMOUNT> radiant damage <WHEN> it starts its turn in sunlight\.
      while in sunlight, it has disadvantage on attack rolls and ability checks
    like: sunlight-hypersensitivity
  - says: >-
      (?:(?:harmed by )?running water\. )?<IT> takes <AMOUNT> acid damage <WHEN> it ends its turn in
      running water
    like: harmed-by-running-water
  - says: <IT> has (?:the following flaws|these weaknesses):(?= )
  - says: (?:forbiddance|stake to the heart)\. [^.]*
    partly: yes

  - says: >-
      <IT> adds (?P<bonus>\d) to its ac against one melee attack that would hit it(?:\. to do so, <IT> must
      see the attacker and be wielding a melee weapon)?
    like: parry
  - says: >-
      trigger: <IT> is hit by a melee attack roll while holding a weapon\. response: <IT> adds (?P<bonus>\d) to
      its ac against that attack, possibly causing it to miss
    like: parry
  - says: >-
      when a creature makes an attack against the wearer of <ITS> amulet, <IT> grants a \+(?P<bonus>\d) bonus to
      the wearer's ac if <IT> is within 5 <FEET> of the wearer
    like: shield-another
  - says: >-
      if a rock or similar object is hurled at <IT>, <IT> can, with a successful <DC> dexterity <SAVES>, catch
      the missile and take no bludgeoning damage from it
    like: rock-catching
  - says: >-
      <IT> halves the damage (?:that )?it takes from an attack that hits it(?:\. <IT> must be able to see
      the attacker)?
    like: uncanny-dodge
  - says: <IT> can take one reaction on every turn (?:in|of) (?:a )?combat
    like: reactive
  - says: >-
      <EVADES>\. it can't use this trait if it has the incapacitated condition
    like: evasion
    swap: {for_half: not helpless and for_half}
  - says: <EVADES>
    like: evasion
  - says: >-
      <WHEN> <IT> is subjected to <TYPE> damage, it takes no damage and (?:instead )?regains (?:a number of )?<HP>
      equal to the (?P=type) damage dealt
    like: fire-absorption
    swap: {fire: $type}
  - says: >-
      <WHEN> <IT> is subjected to <TYPE> damage, it regains a number of <HP> equal to the (?P=type) damage
      dealt
    like: fire-absorption
    swap: {fire: $type, '"gives": "immunity", ': ""}
  - says: <IT> can't be (?P<against>(?:<CONDITIONS>)(?:<AND>(?:<CONDITIONS>))*)
    like: fearless
    swap: *states
  - says: <IT> can't be frightened while it can see an allied creature within \d+ <FEET> of it
    like: steadfast
  - says: >-
      <IT> ignores difficult terrain, and magical effects can't reduce its speed or cause it to be
      restrained
    like: freedom-of-movement
  - says: >-
      <IT> can't be affected or detected by spells of (?P<most>\d)\w\w level or lower unless it wishes to
      be
    like: limited-magic-immunity
  - says: >-
      any time <IT> is targeted by a magic missile spell, a line spell, or a spell that requires a ranged attack
      roll, roll a d6\. on a 1 to 5, <IT> is unaffected\. on a 6, <IT> is unaffected, and the effect is reflected[^.]*
    like: reflective-carapace
    partly: yes
  - says: >-
      while (?:it is grappling|attached to) a creature, <IT> takes only half the damage dealt to it(?: \(rounded down\))?[,.] and
      (?:that creature|the creature grappled by <IT>) takes the other half
    like: damage-transfer
  - says: >-
      <IT> is magically bound to an amulet\. [^.]*\. if <IT> is within \d+ <FEET> of the amulet's wearer, half of
      any damage the wearer takes \(rounded? up\) is transferred to <IT>
    like: bound
    partly: yes
  - says: <IT> can grant resistance to <TYPE> damage to (?:anyone riding it|a rider while it is on <IT>)
    like: confer-fire-resistance
    swap: {fire: $type}
  - says: <IT> can't regain <HP> or gain temporary <HP>
    like: swarm
  - says: >-
      <IT> can occupy another creature's space and vice versa, and <IT> can move through any opening large
      enough for an? [\w ]+

  - says: >-
      if damage reduces <IT> to 0 <HP>, it (?:must make|makes) a constitution <SAVES> (?:with a dc of |\(dc )5
      ?(?:\+|plus) ?the damage taken\)?,? unless the damage is radiant or from a critical hit\. on a
      (?:success|successful save), <IT> drops to 1 <HP> instead
    like: undead-fortitude
  - says: >-
      <WHEN> <IT> takes (?P<most>\d{1,3}) damage or less that would reduce it to 0 <HP>, it (?:is
      reduced|drops) to 1 <HP> instead
    like: relentless
  - says: >-
      when it drops to 0 <HP> outside its resting place, <IT> transforms into a cloud of mist (?:\([^()]*\) )?instead
      of falling unconscious, provided that it isn't in sunlight or running water\. if it can't transform, it is destroyed
    like: misty-escape

  - says: >-
      (?:a|any) creature that (?:touches <IT> or )?hits <IT> with a melee attack while within 5 <FEET> of it takes
      <AMOUNT> <TYPE> damage
    like: heated-body
    swap: {fire: $type}
  - says: at the start of <TURN>, each creature within 5 <FEET> of <IT> takes <AMOUNT> <TYPE> damage<IGNITES>
    like: fire-aura
    swap: {fire: $type}
  - says: >-
      at the end of <TURN>, each creature in a 5-foot emanation originating from <IT> takes <AMOUNT>
      <TYPE> damage
    like: fire-aura
    swap: {fire: $type, turn-start: turn-end}
  - says: at the start of <TURN>, <IT> deals <AMOUNT> <TYPE> damage to any creature grappling it
    like: barbed-hide
    swap: {piercing: $type}
  - says: >-
      any nonmagical weapon made of (?P<stuff>metal(?: or wood)?) that hits <IT> corrodes\. after dealing damage, the
      weapon takes a permanent and cumulative -1 penalty to damage rolls\. if its penalty drops to -5, the weapon is destroyed
    like: corrode-metal
    swap: {metal: $stuff}
  - says: >-
      <IT> adheres to anything that touches it\. a huge or smaller creature adhered to <IT> is also grappled by it
      \(escape <DC>\)\. ability checks made to escape this grapple have disadvantage
    like: adhesive
    partly: yes
  - says: >-
      even when <IT> is in plain sight, [^.]*\. a creature that tries to enter <ITS> space while unaware of <IT>
      is surprised by <IT>
    like: transparent
    partly: yes
  - says: >-
      a creature within 5 <FEET> of <IT> can take an action to pull a creature or object out of <IT>\. doing so
      requires a successful <DC> strength check, and the creature making the attempt takes <AMOUNT> <TYPE> damage
    like: ooze-cube
    swap: {acid: $type}

  - says: >-
      <WHEN> <IT> takes <TYPE> damage, it has disadvantage on attack rolls and ability checks until the
      end of its next turn
    like: aversion-to-fire
    swap: {fire: $type}
  - says: >-
      <WHEN> <IT> takes <TYPE> damage, (?:it partially freezes; )?its speed (?:is reduced|decreases) by (?P<feet>\d{1,3})
      <FEET> until the end of its next turn
    like: freeze
    swap: {cold: $type}
  - says: >-
      whenever <IT> starts its turn with (?P<most>\d{1,3}) <HP> or fewer, roll a d6\. on a 6, <IT> goes berserk\. on
      each of its turns while berserk, <IT> attacks the nearest creature it can see
    like: berserk
  - says: >-
      when an? [\w ]{1,20} that is medium or larger is subjected to lightning or slashing damage, it splits into two
      new \w+ if it has at least (?P<least>\d{1,3}) <HP>\. each new \w+ has <HP> equal to half the original \w+'s,
      rounded down\. new \w+ are one size smaller than the original \w+
    like: split
  - says: >-
      <IT> can move through other creatures and objects as if they were difficult terrain\. it takes <AMOUNT>
      force damage if it ends its turn inside an object
    like: incorporeal-movement
  - says: >-
      for every 5 <FEET> <IT> moves in water, or for every gallon of water splashed on it, it takes
      <AMOUNT> cold damage
    like: water-susceptibility
    partly: yes
  - says: >-
      <IT> is incapacitated while in the area of an antimagic field\. if targeted by dispel magic, <IT> must succeed on a
      constitution <SAVES> against the caster's spell save dc or fall unconscious for 1 minute
    like: antimagic-susceptibility
  - says: <IT> doesn't provoke (?:an )?opportunity attacks? when it flies out of an enemy's reach
    like: elusive
    partly: yes

# Each is a part of a text that rolls to hit or forces a save. The rest is then read as usual.
#
#   leaves  what stands in its place
#   sets    keys of the attack. If the rest gives one of them too, the wording is not applied
#   after   a trait that an earlier one must have given
#   save    `no` if it is about the whole blow, so the rest may not force a save after a hit, or for half
riders:
  - says: >-
      ^(?:when <IT> dies, it explodes[\w ]{0,40}(?:\.|, and) each creature within|<IT> explodes when it dies\.
      (?P<save>\w+ saving throw: dc \d+), each creature in a) (?P<feet>\d{1,3})[ -]<FEET>
      (?:of <IT>(?= must)|emanation originating from <IT>(?=\.))
    leaves: $save Each creature
    like: death-burst
  - says: ^(?:any|each) creature that starts its turn within (?P<feet>\d{1,3}) <FEET> of <IT>(?= must)
    leaves: Each creature
    like: aura
    swap: &reach {"10": $feet}
  - says: >-
      ^(?P<save>\w+ saving throw: dc \d+), any creature that starts its turn in a (?P<feet>\d{1,3})-foot emanation
      originating from <IT>(?=\.)
    leaves: $save, each creature
    like: aura
    swap: *reach
  - says: >-
      ^any creature hostile to <IT> that starts its turn within (?P<feet>\d{1,3}) <FEET> of <IT> (?P<save>must make a dc \d+
      \w+ saving throw), unless <IT> is incapacitated
    leaves: Each creature $save
    like: aura
    swap: {"10": $feet, other: foe}
  - says: >-
      ^<IT> babbles [^.]*\. each creature that starts its turn within (?P<feet>\d{1,3}) <FEET> of <IT> and can hear the
      \w+(?= must)
    leaves: Each creature
    like: aura
    swap: {"10": $feet, helpless: helpless or target.deafened}
  - says: >-
      ^the ground in a (?P<feet>\d{1,3})-foot radius around <IT> is [\w ]*difficult terrain\. each creature that starts
      its turn in that area (?P<save>must succeed on a dc \d+ \w+ saving throw) or have its speed reduced to 0 until the
      start of its next turn
    leaves: Each creature $save
    like: aura
    swap: *reach
    sets: {inflicts: {effect: rooted, until: target-start}}
  - says: >-
      ^any humanoid that starts its turn within (?P<feet>\d{1,3}) <FEET> of <IT> and can see <ITS> true
      form(?= must)
    leaves: If the target is a humanoid, it
    like: gaze
    swap: {meet its eye: see its true form, "30": $feet}
  - says: >-
      ^if a creature starts its turn within (?P<feet>\d{1,3}) <FEET> of <IT> and the two of them can see each other, <IT>
      can force the creature to (?P<save>make a dc \d+ \w+ saving throw) if <IT> isn't incapacitated
    leaves: The target must $save
    like: gaze
    swap: {"30": $feet}
  - says: >-
      ^when a creature that can see <ITS> eyes starts its turn within (?P<feet>\d{1,3}) <FEET> of <IT>, <IT> can force it to
      (?P<save>make a dc \d+ \w+ saving throw) if <IT> isn't incapacitated and can see the creature
    leaves: The target must $save
    like: gaze
    swap: {"30": $feet}
  - says: >-
      ^when a creature <IT> can see starts its turn within (?P<feet>\d{1,3}) <FEET> of <IT>, <IT> can create the illusion[^.]*\.
      if the creature can see <IT>, it (?P<save>must succeed on a dc \d+ \w+ saving throw) or be frightened until the end of its turn
    leaves: The target $save
    like: gaze
    swap: {"30": $feet}
    sets: {inflicts: {effect: unnerved, also: frightened}}
  - says: >-
      ^while underwater, <IT> is surrounded by [\w ]{1,30}\. a creature that touches <IT> or that hits it with a melee attack
      while within 5 <FEET> of it(?= must)
    leaves: The target
    like: contact
  - says: >-
      (?:on a successful saving throw, the creature|if a creature's saving throw is successful, the creature|success: the target)
      is immune to <ITS> [\w ]{1,30} for (?:the next )?24 hours\.
    like: inuring
    after: aura
  - says: >-
      <DC> constitution saving throw(?: against being magically petrified)?\. on a failed save, <STONE>
    leaves: DC $dc Constitution saving throw.
    sets: &stone {inflicts: {effect: stiffening}, values: {dc: $dc}}
  - says: >-
      <DC> constitution saving throw\. (?P<unread>if the saving throw fails by 5 or more, the creature is instantly petrified\.)
      otherwise, <STONE>
    leaves: DC $dc Constitution saving throw.
    sets: *stone
  - says: >-
      ^as a bonus action, <IT> can target one creature it can see within 5 <FEET> of it that has 0 <HP> and is still alive\.
      (?P<save>the target must succeed on a dc \d+ \w+ saving throw) against this magic or die\. if the target dies, <IT> regains
      <AMOUNT> <HP>
    leaves: $save
    like: consume-life
    sets: {timing: bonus, when: target.hp <= 0, inflicts: {effect: consumed, out: true}}

  - says: >-
      (?P<hit>hit: [\d (+)d-]+ <TYPE> damage),? or <AMOUNT> (?:(?P=type) )?damage if <IT> <BLOODIED>(?=\.|, and |$)
    leaves: $hit
    like: thinned
  - says: (?<=damage),? plus <AMOUNT> (?:<TYPE> )?damage if the attack roll had advantage(?=\.|$)
    like: opportunist
    swap: {"[]": '["$type"]'}
  - says: >-
      (?<=damage\. )if the target is an? <SIZE> or smaller creature and <IT> moved (?P<feet>\d{1,3})\+ <FEET> straight
      toward it immediately before the hit, <EXTRA> and has the prone condition\.
    save: no
    like: [charge, bowl-over]
    swap: {melee: target.size <= $size, "20": $feet, "[]": '["$type"]'}
  - says: <DRAINED> <LASTS> <THEM> finishes a long rest\. <WITHERS>
    save: no
    like: life-drain
  - says: <DRAINED> <WITHERS> <LASTS> removed by [\w ]*magic\.
    save: no
    like: life-drain
    swap: {drained: withered}
  - says: >-
      (?<=damage)(?:\. |, and )(?:if the target is a creature, its|the target's) <MAXIMUM> damage taken(?:\. <LASTS> <THEM>
      finishes a long rest)?\.
    leaves: .
    save: no
    sets: {inflicts: {effect: drained, stacks: true, adds: {max-hp: -dealt}}}
  - says: >-
      (?<=damage\.) the target's <MAXIMUM> necrotic damage taken, and <IT> regains <HP> equal to that amount\.(?: <LASTS>
      <THEM> finishes a long rest\.)?
    save: no
    like: blood-drain
  - says: (?<=damage), and if the target is <SIZE> or smaller, <IT> attaches to it\.
    leaves: .
    save: no
    sets: {inflicts: {effect: attached, when: target.size <= $size}}
  - says: <WITHERS>
  - says: >-
      (?<=damage), and the target's strength score (?:is reduced|decreases) by <AMOUNT>\. the target dies if this reduces
      (?:its strength|that score) to 0\.(?: otherwise, <LASTS> <THEM> finishes a short or long rest\.)?
    leaves: .
    save: no
    like: strength-drain
  - says: >-
      (?:in addition, nonmagical armor worn by the target is partly dissolved and|if the target is wearing nonmagical metal armor,
      its armor is partly corroded and) takes a permanent and cumulative -1 penalty to the ac it offers\.
    save: no
    like: dissolve-armour

# Provisos that the sheet can tell. `$size` is a number, and `$kinds` a formula.
provisos:
  - {says: "<IS> <SIZE> or smaller(?: creature| target)?", when: target.size <= $size}
  - {says: "<IS> <SIZE> or larger(?: creature| target)?", when: target.size >= $size}
  - {says: "<IS> <SIZE> or smaller (?:creature|target) it is grappling", when: target.size <= $size and yours.grappled}
  - {says: "<IS> (?P<kinds><KIND>)", when: $kinds}
  - {says: "<IS> creature (?:other than|that isn't|that is not) <KINDS>", when: not ($kinds)}
  - {says: "<THEM> (?:isn't|is not) <KINDS>", when: not ($kinds)}
  - {says: "<IS> (?P<kinds>prone|grappled|restrained|incapacitated) (?:creature|target)", when: $kinds}
  - {says: "<IS> (?:creature|target) grappled by <IT>", when: yours.grappled}
  - {says: "<IS> (?:creature|target) not grappled by <IT>", when: not yours.grappled}
