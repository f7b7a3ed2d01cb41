"""Everything that is shipped runs, and can be drawn."""

from gmscreen.content.creatures import Creature
from gmscreen.content.reference import Encounter
from gmscreen.content.tables import Table
from gmscreen.narration.sentences import entry_text, warnings_of
from gmscreen.rules.malevolence.content import Trap
from gmscreen.rules.malevolence.traps import Run
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.panes import panes_of


def shipped(deal, model):
    content = deal().engine.board.content
    assert content.faults == []
    return content[model].all()


def draw_everything(table):
    board = table.engine.board
    for who in board.game.combatants.values():
        assert combatant_card(board, who).lines
        for column in board.system.display.columns:
            column.cell(board, who)
        for pane in panes_of(board.system).values():
            view = pane.view(board, who)
            assert view.rows or view.foot
            assert all(row.card().lines for row in view.rows if row.card)


def test_every_creature_is_marked_as_ours_and_its_attacks_land(deal):
    for creature in shipped(deal, Creature):
        assert creature.ours
        table = deal(f"pc Ann\nadd {creature.id} name=Thing")
        for attack in creature.attacks:
            table.run(f"attack Thing Ann weapon={attack.id} hit {'' if attack.damage else 0}")
        assert table["Ann"]["tracks"]["red"] == sum(int(a.damage or 0) for a in creature.attacks)
        draw_everything(table.run("damage Thing 1"))


def test_every_trap_can_be_cleared_and_sprung(deal):
    for trap in (it for it in shipped(deal, Trap) if it.tasks or it.difficulty or it.target):
        for result, ending in ((20, "clear"), (0, "sprung")):
            table = deal(f"pc Ann\nhazard Ann {trap.id}")
            for _ in range(10):
                draw_everything(table)
                if (run := table.engine.game.party[0].read(Run)).task:
                    table.run(f"hazard Ann {result}")
            assert run.ending == ending


def test_every_table_row_runs(deal):
    for each in shipped(deal, Table):
        table = deal("pc Ann\nnpc Thug\nchase Ann Thug")
        for low, _ in each.ranges():
            entry = table.engine.run(f"roll {each.id} {low}")
            assert entry.total == low
            assert not warnings_of(entry)
            assert "{" not in entry_text(entry)
            table.run("undo")


def test_every_encounter_opens_and_can_be_fought(deal):
    for scene in shipped(deal, Encounter):
        table = deal("pc Ann")
        assert not bool(warnings_of(table.engine.run(f"open {scene.id}")))
        assert table.engine.board.content[Table].get(scene.table)
        assert all(table.engine.board.content[Trap].get(name) for name in scene.hazards)
        draw_everything(table.run("draw\nnext"))
        assert all(who["side"] != "foe" for who in table.run("end").state["combatants"])


def test_views_survive_odd_sheets(deal):
    table = deal("open demo\nset Reyes vehicle\nset Van class=killer weapon=revolver red=99")
    draw_everything(table.run("set Drain white=2 type=undead count=0\nset Okoro items=none"))
