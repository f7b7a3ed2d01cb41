"""Everything that the shipped pack holds can be played."""

from gmscreen.content.creatures import Creature
from gmscreen.content.reference import Encounter, Hazard
from gmscreen.content.tables import Table
from gmscreen.narration.sentences import warnings_of


def warnings(entry):
    return warnings_of(entry)


def test_the_pack_has_no_faults(d20):
    assert d20().engine.board.content.faults == []


def test_every_creature_hurts_with_every_attack_that_has_damage(d20):
    table = d20("npc Post hp=5000 ac=1 str-save=-30 dex-save=-30 con-save=-30 wis-save=-30")
    index = table.engine.board.content[Creature]
    for creature in (index[id] for id, card in index.cards.items() if not card.stock):
        table.run(f'add "{creature.name}"')
        assert creature.attacks
        for attack in (each for each in creature.attacks if each.damage):
            before = table["Post"]["tracks"]["hp"]
            table.run(f'attack "{creature.name}" Post weapon={attack.id} straight @19')
            assert table["Post"]["tracks"]["hp"] < before, attack.name


def test_every_row_of_every_table_runs(d20):
    engine = d20("chase Ann Orc").engine
    for table in engine.board.content[Table].all():
        assert (
            table.id.startswith("any-") or table.overlaps or len(table.rows) == len(table.totals())
        )
        for total in table.totals():
            assert warnings(engine.run(f"roll {table.id} {total}")) == []
            engine.run("undo")


def test_every_encounter_opens_and_runs_a_round(play):
    for scene in play(system="d20").engine.board.content[Encounter].all():
        table = play(system="d20")
        assert warnings(table.engine.run(f"open {scene.id}")) == []
        assert table.run("next all\n" * (len(table.order) + 1)).turn[0] == 2


def test_every_hazard_costs_something(d20):
    table = d20("chase Orc Ann")
    for hazard in table.engine.board.content[Hazard].all():
        before = table["Orc"], table.rungs
        table.run(f"hazard Orc {hazard.id} @1")
        assert (table["Orc"], table.rungs) != before, hazard.name
        table.run("undo")
