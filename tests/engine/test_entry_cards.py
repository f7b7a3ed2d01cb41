"""A card gives enough to rule on from an ability's data."""

import pytest

from gmscreen.engine.entry_cards import entry_card
from gmscreen.engine.search import search
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain
from tests.support.packs import write

PACK = """
system: d20
effects: [{name: gummed, listed: false, notes: No reactions.}]
creatures:
  - name: Mire Eel
    stats: {hp: 30, ac: 12}
    attacks:
      - {name: Multiattack, routine: [nip, nip, coil]}
      - {name: Nip, bonus: 4, damage: 1d6+2+1d4, tags: [piercing, acid, magical]}
      - name: Coil
        bonus: 5
        when: target.size <= 3
        inflicts: {effect: grappled, escape: 13, damage: 1d8, tags: bludgeoning}
      - name: Spit
        bonus: 3
        range: 30
        save: {abilities: con, target: 11, damage: 2d6, tags: poison, half: true}
        inflicts: {effect: poisoned, minutes: 1h, repeat: end}
      - name: Slime
        uses: 2
        per: short
        timing: bonus
        save: {abilities: dex, target: 12}
        inflicts: {effect: gummed, until: source-start}
        notes: A 10-foot cone.
        unread: Torches go out.
    specials:
      - {name: Heated Body, values: {dice: 3d4}}
      - {name: Slick, triggers: {at: check, when: with.stealth, gives: advantage}}
      - {kind: spellcasting, dc: 12, bonus: 4, slots: {1: 3}, spells: {1: Sleep}}
"""
SAID = [
    "Nip +4 to hit, 1d6+2 piercing + 1d4 acid.",
    "Coil +5 to hit. Grappled (1d8 bludgeoning each turn; escape 13). Only if Medium or smaller.",
    "Spit +3 to hit, range 30. Con 11 save: 2d6 poison, half on a success;"
    " if failed, poisoned for 1 hour (saves again as each turn ends).",
    "Slime † 2 a short rest bonus Dex 12 save, or gummed until its next turn."
    " Gummed: No reactions. A 10-foot cone. Torches go out.",
    "Heated Body It burns whoever hits it from close by. (3d4)",
    "Slick On Stealth checks: advantage.",
    "Spellcasting DC 12. +4 to hit. Level 1 (3 slots): Sleep.",
]


def lines_of(card):
    return [plain(line).replace("\xa0", " ").strip() for line in card.lines]


def test_a_creature_reads_the_same_in_search_and_in_play(play):
    write("eel.yaml", PACK)
    engine = play("add mire eel", "d20").engine
    [eel] = engine.game.combatants.values()
    found = lines_of(search(engine, "mire eel", 1)[0].card())
    assert "Multiattack Nip ×2, Coil." in found
    for lines in (found, lines_of(combatant_card(engine.board, eel))):
        assert [each for each in SAID if each not in lines] == []


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("fireball", ["Level 3 · Evocation", "Does Dex save: 8d6 fire, half on a success."]),
        ("fireball", ["Scales +1d6 for each slot level above 3", "Range 150 feet"]),
        ("fire bolt", ["Does To hit, 1d10 fire.", "Scales +1d10 at levels 5, 11 and 17"]),
        ("cure wounds", ["Does Heals 1d8 + modifier."]),
        ("longsword", ["Does 1d8 slashing, or 1d10 in two hands.", "Properties martial"]),
        ("scale mail", ["AC 14 + Dex, up to 2", "Cost 50 gp", "On Stealth checks: disadvantage."]),
    ],
)
def test_a_spell_or_an_item(play, name, said):
    lines = lines_of(search(play(system="d20").engine, name, 1)[0].card())
    assert [each for each in said if each not in lines] == []


def test_no_shipped_entry_has_an_empty_card_or_shows_a_slot(play):
    board = play(system="d20").engine.board
    for section in ("creatures", "spells", "items", "traits"):
        for entry in board.content[board.content.models[section]].all():
            text = "".join(lines_of(entry_card(entry, board)))
            assert text and "{" not in text, entry.name
