# What several classes have. docs/characters.md explains how a class is written.
traits:
  - name: Second Try
    triggers:
      - {at: failed, when: with.str, ask: yes, check: str, vs: needed, success: {gives: success}}
      - {at: failed, when: with.dex, ask: yes, check: dex, vs: needed, success: {gives: success}}
      - {at: failed, when: with.con, ask: yes, check: con, vs: needed, success: {gives: success}}
      - {at: failed, when: with.int, ask: yes, check: int, vs: needed, success: {gives: success}}
      - {at: failed, when: with.wis, ask: yes, check: wis, vs: needed, success: {gives: success}}
      - {at: failed, when: with.cha, ask: yes, check: cha, vs: needed, success: {gives: success}}
    notes: A failed save may be rolled again.
  - name: Protection Style
    timing: reaction
    triggers: {at: attacked, of: ally, if: they are beside its shield, gives: disadvantage}
    notes: Its shield may spoil an attack on a neighbour.

effects:
  - name: turned
    reactions: no
    triggers:
      - {at: turn-start, say: "{who} is turned, and can only run or dodge."}
      - {at: hurt, ends: this}
    notes: Flees from whoever turned it, until it is hurt.
