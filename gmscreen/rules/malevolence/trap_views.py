"""Traps in the hazard pane and on the card."""

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Hazards
from gmscreen.rules.malevolence.content import SPRUNG, Task, Trap
from gmscreen.rules.malevolence.traps import Run, TrapRequest, harm, resolve
from gmscreen.rules.views.hazards import outline
from gmscreen.rules.views.lines import STRETCH, Card, Line, Row, Span, View, dim, key, strong

SHOWN = 5  # tasks of a run in the pane; the card has them all
_MARKS = {None: dim("· "), True: Span("✓ ", "good"), False: Span("✗ ", "bad")}


def _under_way(board: Board, selected: Combatant | None) -> View:
    """The run of whoever is selected comes first, so that the key carries on with it."""
    own = selected.read(Run) if selected else Run()
    if selected and own.trap and own.task:
        keys: Line = [key("hazard"), dim(" + a result, or white")]
        return View([_run_row(selected, own, own.trap, SHOWN)], foot=[keys])
    runs = ((who, who.read(Run)) for who in board.game.combatants.values() if who.present)
    rows = [_run_row(who, run, run.trap, 1) for who, run in runs if run.trap and run.task]
    ended = (
        selected
        and own.trap
        and own.trap.tasks[1:]
        and f"{selected.name}, {own.trap.name}: {own.ending}"
    )
    return View(rows, foot=[[dim(ended)]] if ended else [])


def _ranges(trap: Trap) -> tuple[str, str]:
    if not trap.tasks:
        return trap.length, trap.difficulty or str(trap.target or "?")
    levels = [task.difficulty for task in trap.tasks]
    spread = "-".join(map(str, dict.fromkeys((min(levels), max(levels)))))
    return "flow" if _branches(trap) else str(len(levels)), spread


def _branches(trap: Trap) -> bool:
    return any(task.success or task.failure != SPRUNG for task in trap.tasks)


def _task_line(run: Run, task: Task) -> Line:
    now = run.task if run.task and task.name == run.task.name else None
    mark = Span("▶ ", "warn") if now else _MARKS[run.marks.get(task.name)]
    name = Span(task.name, "strong" if now else "dim", STRETCH)
    return [mark, name, strong(str((now or task).difficulty), -3)]


def _run_row(who: Combatant, run: Run, trap: Trap, most: int) -> Row:
    assert run.task
    steps = [task for task in trap.tasks if task.name in run.marks or not run.saving]
    steps += [run.task] if run.saving else []
    at = [task.name for task in steps].index(run.task.name)
    first = max(0, min(at - most // 2, len(steps) - most))
    lines: list[Line] = [[strong(f"{who.name} "), Span(trap.name, "bad" if run.saving else "warn")]]
    lines += [_task_line(run, task) for task in steps[first : first + most]]
    card = Card(trap.name, [*_card(trap, run), *outline(trap)])
    return Row(lines, trap.id, who.id, "hazard", card=lambda: card)


def _card(trap: Trap, run: Run) -> list[Line]:
    length, spread = _ranges(trap)
    lines: list[Line] = [] if trap.tasks else [[dim("Tasks "), length, dim("  vs "), spread]]
    for task in trap.tasks:
        lines.append(_task_line(run, task))
        if _branches(trap):
            lines.append([dim(f"  pass {trap.after(task)}, fail {task.failure}")])
    if trap.driving:
        lines.append([dim("The vehicle takes the harm.")])
    if not trap.losses:
        lines.append([dim("Sprung "), "the Dealer judges"])
    if trap.save is not None:
        saved = f", for {trap.saved_damage} red" if trap.saved_damage else ""
        lines.append([dim("Saving task "), f"{trap.save}{saved}"])
    if run.task and run.task.notes:
        lines.append([run.task.notes])
    lines.append([dim("Rulings: a white chip passes one task; unless told, a failure springs it.")])
    return lines


HAZARDS = Hazards(
    request=TrapRequest,
    model=Trap,
    harm=harm,
    resolve=resolve,
    title="Traps",
    headings={"tasks": 5, "vs": 4},
    driven=lambda request: request.hazard.driving,
    cells=lambda _board, trap: _ranges(trap),
    has_odds=False,
    card=lambda _board, trap: _card(trap, Run()),
    under_way=_under_way,
)
