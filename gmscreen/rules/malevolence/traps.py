"""Traps: a run of tasks, kept with whoever is caught in it."""

from dataclasses import replace

from gmscreen.content.tables import read_range
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Option, whole
from gmscreen.rules.malevolence import tasks
from gmscreen.rules.malevolence.content import CLEAR, MOST_TASKS, SPRUNG, Task, Trap
from gmscreen.rules.malevolence.vehicles import vehicle_of
from gmscreen.rules.verbs.chases import lose_rung
from gmscreen.rules.verbs.common import HAZARD, SELECTED
from gmscreen.text import counted, listing, slug

SAVING = "Saving task"


class Run(State):
    """It keeps its own copy of the trap, with every task spelled out."""

    trap: Trap | None = None
    task: Task | None = None  # the one faced now; with none, the run is over
    saving: bool = False  # the trap is sprung, and that task is the saving one
    marks: dict[str, bool] = {}  # whether each task tried was passed, by name
    ending: str = ""
    open_to_save: bool = False  # sprung, with no saving task offered and nothing suffered yet


def hazard(play: Play, call: Call) -> None:
    people, named = call.who(), call.word("hazard")
    play.entry.target = people[-1].id
    runs = [who.read(Run) for who in people]
    if "end" in call.flags:
        _abandon(play, people, runs)
        return
    trap, going = play.content[Trap].find(named) if named else None, all(r.task for r in runs)
    fresh: Trap | None = None  # Those who enter together face the same tasks.
    for who, run in zip(people, runs, strict=True):
        same = run.trap is not None and (trap is None or trap.id == run.trap.id)
        if run.trap and run.task and not same:
            raise Refusal(
                f"{who.name} is still in {run.trap.name}. To give it up: hazard {who.tag} end."
            )
        if same and run.open_to_save and "save" in call.fields and "tasks" not in call.fields:
            _amend(run, call)
            _spring(play, who, run)
        elif run.task:
            _amend(run, call)
            if "vs" in call.fields:
                run.task.difficulty = call.number("vs")
        elif trap is None:
            raise Refusal(f"{who.name} is in no trap. Name one: hazard {who.tag} simple.")
        else:
            fresh = fresh or _lay(play, call, trap)
            _enter(play, call, who, run, fresh)
    _attempt(play, call, people, runs, required=going and not call.fields)
    for who, run in zip(people, runs, strict=True):
        who.write(run)
        if run.task:
            play.say(f"Next for {who.name}: {run.task.name}, difficulty {run.task.difficulty}.")


def _attempt(
    play: Play, call: Call, people: list[Combatant], runs: list[Run], *, required: bool
) -> None:
    """One task each. Someone alone goes on for as long as there are results."""
    pairs = list(zip(people, runs, strict=True))
    if "spring" in call.flags:
        for who, run in pairs:
            _step(play, who, run, SPRUNG)
    elif tasks.white_chips(call):
        for who, run in pairs:
            tasks.outright(play, who, call)
            play.result(None, "success")
            _settle(play, who, run, passed=True)
    elif required or play.dice.left.totals or play.dice.left.faces:
        tasks.need_results(play, people, "hazard Ann 5, or hazard Ann white")
        for who, run in pairs:
            _try(play, who, run)
        while len(pairs) == 1 and runs[0].task and play.dice.left.totals:
            _try(play, people[0], runs[0])


def _abandon(play: Play, people: list[Combatant], runs: list[Run]) -> None:
    if not any(run.trap for run in runs):
        raise Refusal(f"In no trap: {listing(who.name for who in people)}.")
    for who, run in zip(people, runs, strict=True):
        if run.trap:
            play.tell(f"{who.name} is done with {run.trap.name}.")
        who.write(Run())


def _lay(play: Play, call: Call, trap: Trap) -> Trap:
    """A copy with its tasks: its own, those typed, or picked within its ranges."""
    typed = [whole("vs", each) for each in filter(None, call.fields.get("vs", "").split(","))]
    if trap.tasks and (typed or "tasks" in call.fields):
        raise Refusal(f"{trap.name} has its own tasks. Once it has begun, vs= changes the next.")
    if trap.tasks:
        return trap
    if trap.target is not None and not trap.difficulty:
        typed = typed or [trap.target]
    if not (typed or trap.difficulty):
        raise Refusal(f"{trap.name} has no difficulty. Give one with vs=.")
    count = call.number("tasks", len(typed) if len(typed) > 1 else 0, least=1)
    count = count or _within(play, trap.length, f"Tasks in {trap.name}")
    if count > MOST_TASKS or len(typed) not in (0, 1, count):
        raise Refusal(f"A trap takes up to {MOST_TASKS} tasks, with one vs= for all or for each.")
    spread = trap.difficulty or ""
    levels = (typed * count)[:count] or [_within(play, spread, "Difficulty") for _ in range(count)]
    if spread and not (_holds(trap.length, [count]) and _holds(spread, levels)):
        play.warn(f"{trap.name} is usually {trap.length} tasks at difficulty {spread}.")
    steps = [Task(name=f"Task {at}", difficulty=level) for at, level in enumerate(levels, 1)]
    return trap.model_copy(update={"tasks": steps})


def _within(play: Play, spread: str, label: str) -> int:
    low, high = read_range(spread)
    choices = [str(number) for number in range(low, high + 1)]
    return low if low == high else int(play.dice.pick(choices, f"{label}, {spread}"))


def _holds(spread: str, values: list[int]) -> bool:
    low, high = read_range(spread)
    return low <= min(values) and max(values) <= high


def _enter(play: Play, call: Call, who: Combatant, run: Run, trap: Trap) -> None:
    run.trap = trap.model_copy(deep=True)
    run.task, run.marks, run.ending = run.trap.tasks[0], {}, ""
    run.saving = run.open_to_save = False
    _amend(run, call)
    play.tell(f"{who.name} faces {trap.name}.")
    levels = listing(str(task.difficulty) for task in trap.tasks)
    play.say(f"{counted(len(trap.tasks), 'task').capitalize()}, at {levels}.")


def _amend(run: Run, call: Call) -> None:
    assert run.trap
    if "save" in call.fields:
        run.trap.save = call.number("save")
    if "damage" in call.fields:
        run.trap.damage = str(call.number("damage", least=0))


def _try(play: Play, who: Combatant, run: Run) -> None:
    assert run.trap and run.task
    vehicle = vehicle_of(play, who) if run.trap.driving else None
    made, bar = tasks.effort(play, who, tasks.steering(play, vehicle)), run.task.difficulty
    outcome = tasks.outcome_of(made, bar)
    play.result(made.total, outcome)
    tasks.show_working(play, made, bar)
    _settle(play, who, run, passed=outcome == "success")


def _settle(play: Play, who: Combatant, run: Run, *, passed: bool) -> None:
    assert run.trap and run.task
    task, names = run.task, [*(each.name for each in run.trap.tasks), CLEAR]
    play.tell(f"{who.name} {'passes' if passed else 'fails'} {task.name}.")
    if run.saving:
        _suffer(play, who, run, saved=passed)
        return
    run.marks[task.name] = passed
    onward = task.success or names[names.index(task.name) + 1]
    _step(play, who, run, onward if passed else task.failure)


def _step(play: Play, who: Combatant, run: Run, way: str) -> None:
    assert run.trap
    if slug(way) == CLEAR:
        run.task, run.ending = None, CLEAR
        play.tell(f"{who.name} is clear of {run.trap.name}.")
    elif slug(way) != SPRUNG:
        run.task = next(task for task in run.trap.tasks if slug(task.name) == slug(way))
    elif run.saving:
        _suffer(play, who, run, saved=False)
    else:
        play.tell(f"{run.trap.name} is sprung on {who.name}.")
        _spring(play, who, run)


def _spring(play: Play, who: Combatant, run: Run) -> None:
    assert run.trap
    run.open_to_save = run.trap.save is None and not (run.trap.damage or run.trap.rung)
    if run.trap.save is None:
        _suffer(play, who, run, saved=False)
    else:
        run.task, run.saving = Task(name=SAVING, difficulty=run.trap.save), True


def _suffer(play: Play, who: Combatant, run: Run, *, saved: bool) -> None:
    assert run.trap
    trap, victim = run.trap, (vehicle_of(play, who) if run.trap.driving else None) or who
    run.task, run.saving, run.ending = None, False, "saved" if saved else SPRUNG
    if dice := trap.saved_damage if saved else trap.damage:
        hurt(play, victim, play.dice.amount(dice, "Red chips").total, tags=trap.tags)
    elif saved:
        play.say(f"The harm is slight, and the Dealer's to judge: damage {victim.tag} N.")
    elif not trap.rung:
        offer = f" For a saving task: hazard {who.tag} save=5." * run.open_to_save
        play.say(f"The harm is the Dealer's to judge: damage {victim.tag} N.{offer}")
    if trap.rung and not saved:
        lose_rung(play, who)


VERBS = (
    replace(
        HAZARD,
        rule=hazard,
        roll_hint=tasks.RESULT_HINT,
        aliases=("trap",),
        does="Begin a trap, or take its next task: type the result, or white to pass outright",
        params=(SELECTED, replace(HAZARD.params[1], optional=True)),
        options=(
            Option("tasks", "how many; picked within the trap's range unless told"),
            Option("vs", "the difficulty of all, or of each: 4,6,5; later, of the next"),
            Option("save", "offer a saving task at this difficulty"),
            Option("damage", "red chips if it is sprung"),
            tasks.WHITE,
        ),
        flags=(
            Option("white", "one white chip passes this task outright"),
            Option("spring", "it goes off now"),
            Option("end", "give up the run"),
        ),
        victim="",
        example="hazard Ann deadly tasks=3 vs=7",
    ),
)
