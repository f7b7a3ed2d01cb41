"""The hazard pane: runs under way, and the traps that could begin."""

from functools import partial

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board
from gmscreen.rules.malevolence.content import CLEAR, SPRUNG, Task, Trap
from gmscreen.rules.malevolence.traps import Run
from gmscreen.rules.views.hazards import listed_hazards
from gmscreen.rules.views.lines import STRETCH, Card, Line, Row, Span, View, dim, key, strong

SHOWN = 5  # tasks of a run in the pane; the card has them all


def view(board: Board, selected: Combatant | None) -> View:
    """Someone in a trap has the pane to themselves, so that the key carries on with it."""
    own = selected.read(Run) if selected else Run()
    if selected and own.trap and own.task:
        keys: Line = [key("hazard"), dim(" + a result, or white")]
        return View([_run_row(selected, own, own.trap, SHOWN)], foot=[keys])
    runs = ((who, who.read(Run)) for who in board.game.combatants.values() if who.present)
    rows = [_run_row(who, run, run.trap, 1) for who, run in runs if run.trap and run.task]
    rows += map(_trap_row, listed_hazards(board, Trap))
    head: Line = [dim("", STRETCH), dim("tasks", -5), dim("vs", -4)]
    ended = selected and own.trap and f"{selected.name}, {own.trap.name}: {own.ending}"
    return View(rows, [head], [[dim(ended)]] if ended else [])


def _ranges(trap: Trap) -> tuple[str, str]:
    if not trap.tasks:
        return trap.length, trap.difficulty or str(trap.target or "?")
    levels = [task.difficulty for task in trap.tasks]
    spread = "-".join(map(str, dict.fromkeys((min(levels), max(levels)))))
    return "flow" if _branches(trap) else str(len(levels)), spread


def _branches(trap: Trap) -> bool:
    return any(task.success or task.failure != SPRUNG for task in trap.tasks)


def _trap_row(trap: Trap) -> Row:
    length, spread = _ranges(trap)
    line = [Span(trap.name, "", STRETCH), dim(length, -5), strong(spread, -4)]
    return Row([line], trap.id, prompt="hazard", card=partial(_card, trap, Run()))


def _mark(run: Run, task: Task) -> Span:
    if run.task and task.name == run.task.name:
        return Span("▶ ", "warn")
    passed = run.marks.get(task.name)
    return dim("· ") if passed is None else Span("✓ ", "good") if passed else Span("✗ ", "bad")


def _task_line(run: Run, task: Task) -> Line:
    now = run.task if run.task and task.name == run.task.name else None
    name = Span(task.name, "strong" if now else "dim", STRETCH)
    return [_mark(run, task), name, strong(str((now or task).difficulty), -3)]


def _run_row(who: Combatant, run: Run, trap: Trap, most: int) -> Row:
    assert run.task
    steps = [task for task in trap.tasks if task.name in run.marks or not run.saving]
    steps += [run.task] * run.saving
    at = [task.name for task in steps].index(run.task.name)
    first = max(0, min(at - most // 2, len(steps) - most))
    lines: list[Line] = [[strong(f"{who.name} "), Span(trap.name, "bad" if run.saving else "warn")]]
    lines += [_task_line(run, task) for task in steps[first : first + most]]
    return Row(lines, trap.id, who.id, "hazard", card=partial(_card, trap, run))


def _card(trap: Trap, run: Run) -> Card:
    length, spread = _ranges(trap)
    lines: list[Line] = [] if trap.tasks else [[dim("Tasks "), length, dim("  vs "), spread]]
    onward = [*(task.name for task in trap.tasks), CLEAR][1:]
    for task, following in zip(trap.tasks, onward, strict=True):
        lines.append(_task_line(run, task))
        if _branches(trap):
            lines.append([dim(f"  pass {task.success or following}, fail {task.failure}")])
    harm = f"{trap.damage} red" if trap.damage else "a rung" if trap.rung else "the Dealer judges"
    lines.append([dim("Sprung "), harm, dim(", on the vehicle" * trap.driving)])
    if trap.save is not None:
        saved = f", for {trap.saved_damage} red" if trap.saved_damage else ""
        lines.append([dim("Saving task "), f"{trap.save}{saved}"])
    lines += [[text] for text in (run.task.notes if run.task else "", trap.notes) if text]
    lines.append([dim("Rulings: a white chip passes one task; unless told, a failure springs it.")])
    return Card(trap.name, lines)
