from gmscreen.content.creatures import Creature
from gmscreen.content.reference import Encounter, Skill, Summary
from gmscreen.content.tables import Table
from gmscreen.narration.sentences import warnings_of
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.turps.content import Freak, Loss
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain


def warnings(table, line):
    return warnings_of(table.engine.run(line))


def test_the_pack_is_sound(turps):
    content = turps().engine.board.content
    assert content.faults == []
    assert len(content[Creature].all()) >= 12
    assert all(each.ours for each in (*content[Creature].all(), *content[Table].all()))
    assert content[Summary].find("hand to hand").ruling


def test_every_creature_attacks_with_all_that_it_has(turps):
    table = turps("pc Bo")
    board = table.engine.board
    for creature in board.content[Creature].all():
        assert warnings(table, f'add "{creature.name}" name=Foe') == []
        foe = list(board.game.combatants.values())[-1]
        for weapon in weapons_of(board, foe):
            table.run(f"attack {foe.tag} Bo weapon={weapon.id} cost=0 90 40 3")
            assert table.last["outcome"] == "major"
        table.run("end")


def test_every_table_row_runs(turps):
    table = turps("pc Bo\nnpc Thug\nchase Bo Thug")
    for each in table.engine.board.content[Table].all():
        if each.id.startswith("any-"):
            continue
        for (low, _), row in zip(each.ranges(), each.rows, strict=True):
            assert warnings(table, f"roll {each.id} {low}") == []
            assert row.text.partition("{")[0] in table.last["text"]
            assert "{" not in table.last["text"]
            table.run("undo")


def test_every_encounter_opens_and_starts(turps):
    for scene in turps().engine.board.content[Encounter].all():
        table = turps()
        assert warnings(table, f"open {scene.id}") == []
        assert table.run("next").turn[0] == 1
        assert all(table.engine.board.content[Loss].get(name) for name in scene.hazards)


def test_the_six_freaks_show_their_drawbacks_and_skills(turps):
    table = turps()
    board = table.engine.board
    assert len(board.content[Freak].all()) == 6
    for freak in board.content[Freak].all():
        table.run(f"pc Bo freak={freak.id}")
        who = board.game.combatants[board.game.last_id]
        card = " ".join(map(plain, combatant_card(board, who).lines))
        assert freak.drawback and freak.drawback in card
        for skill in freak.skills:
            assert skill in card
            assert board.content[Skill].get(skill).ability == "mojo"
