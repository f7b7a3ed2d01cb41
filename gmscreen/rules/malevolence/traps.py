"""Traps: a run of tasks, kept with whoever is caught in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gmscreen.content.tables import read_range
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.checks import roll_against
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hazards import befall, changes_to_avoid, damage_to, face, settle_rungs
from gmscreen.rules.core.mounts import roller
from gmscreen.rules.core.requests import AttemptRoll, Damage, Fate, HazardRequest
from gmscreen.rules.core.verb import Call, Option, whole
from gmscreen.rules.malevolence import tasks
from gmscreen.rules.malevolence.content import CLEAR, MOST_TASKS, SPRUNG, Task, Trap
from gmscreen.rules.malevolence.vehicles import vehicle_of
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.rules.verbs.hazards import HAZARD, hazard_verb, typed_damage, with_its_cost
from gmscreen.text import listing, slug


class Run(State):
    """It keeps its own copy of the trap, with every task spelled out."""

    trap: Trap | None = None
    task: Task | None = None  # the one faced now; with none, the run is over
    saving: bool = False  # the trap is sprung, and that task is the saving one
    marks: dict[str, bool] = {}  # whether each task tried was passed, by name
    ending: str = ""
    open_to_save: bool = False  # sprung, with no saving task offered and nothing suffered yet

    def offer_save(self) -> bool:
        """Moves on to the saving task, if the trap has one."""
        if self.trap and self.trap.save is not None:
            self.task = Task(name="Saving task", difficulty=self.trap.save)
            self.saving, self.open_to_save = True, False
        return self.saving


Runs = list[tuple[Combatant, Run]]


@dataclass(frozen=True, eq=False, repr=False)
class TrapRequest(HazardRequest):
    hazard: Trap
    named: bool = True  # if not, each carries on with the trap that they are in
    levels: tuple[int, ...] = ()  # difficulties
    count: int = 0  # of tasks
    white: int = 0
    changes: dict[str, int | str] = field(default_factory=dict)  # to the trap's own fields


def _trap_of(play: Play, call: Call) -> Trap:
    if call.word("hazard") and "end" not in call.flags:
        named = with_its_cost(play, call)
        assert isinstance(named, Trap)
        return named
    if trap := next(filter(None, (who.read(Run).trap for who in call.who())), None):
        return trap
    raise _in_no_trap(call.who()[0])


def _in_no_trap(who: Combatant) -> Refusal:
    return Refusal(f"{who.name} is in no trap. To begin one: hazard {who.tag} simple.")


def _read(_: Play, call: Call, request: TrapRequest) -> TrapRequest:
    changes: dict[str, int | str] = {"save": call.number("save")} if "save" in call.fields else {}
    if "damage" in call.fields:
        changes["damage"] = typed_damage(call)
    levels = tuple(whole("vs", each) for each in call.fields.get("vs", "").split(",") if each)
    named, count = bool(call.word("hazard")), call.number("tasks", least=1)
    white = tasks.white_chips(call)
    return replace(request, named=named, levels=levels, count=count, white=white, changes=changes)


def resolve(play: Play, request: TrapRequest) -> None:
    if "end" in request.flags:
        for who in request.people:
            if trap := who.read(Run).trap:
                play.tell("{:is} done with {}.", who, trap)
            who.write(Run())
        return
    trap = request.hazard
    is_avoidable = trap.tasks or trap.difficulty or trap.target is not None or request.levels
    if request.named and trap.losses and not is_avoidable:
        face(play, request)
        return
    if _strikes_from_aside(play, request):
        return
    laid: Trap | None = None  # Those who enter together face the same tasks.
    runs: Runs = []
    rollers = (roller(play, who) if trap.driving else who for who in request.people)
    request = replace(request, people=tuple({who.id: who for who in rollers}.values()))
    going = all(who.read(Run).task for who in request.people)
    for who in request.people:
        if (run := _amended_run(request, who)) is None:
            laid = laid or _lay(play, request).model_copy(update=request.changes)
            run, levels = Run(trap=laid, task=laid.tasks[0]), [t.difficulty for t in laid.tasks]
            if levels[1:] or not play.dice.left.has_dice:
                play.tell("{:face} {}.", who, laid)
            if levels[1:]:
                play.say("{:task}, at {}.", len(levels), listing(map(str, levels)))
        runs.append((who, run))
    amended = request.changes or request.levels or request.count
    _attempt(play, request, runs, required=going and not amended)
    ended = [(who, run) for who, run in runs if run.trap and not run.task]
    for id, own in {run.trap.id: run.trap for _, run in ended if run.trap}.items():
        fates = (
            Fate(who, run.ending != SPRUNG) for who, run in ended if run.trap and run.trap.id == id
        )
        settle_rungs(play, own, list(fates))
    for who, run in runs:
        who.write(run)
        if run.task:
            play.say("Next for {}: {}, difficulty {}.", who, run.task, run.task.difficulty)


def _strikes_from_aside(play: Play, request: TrapRequest) -> bool:
    """One task, upon someone who is in the middle of another trap, leaves that run as it is."""
    trap, runs = request.hazard, [who.read(Run) for who in request.people]
    is_busy = any(
        run.task
        and run.trap
        and run.trap.id != trap.id
        and run.trap.tasks[1:]
        and not run.trap.rung
        for run in runs
    )
    levels = request.levels or (trap.target,)
    if not (is_busy and request.named and len(levels) == 1 and levels[0] and not trap.tasks):
        return False
    trap = trap.model_copy(
        update={"tasks": [Task(name=trap.name, difficulty=levels[0])], "save": None}
    )
    _attempt(
        play,
        request,
        [(it, Run(trap=trap, task=trap.tasks[0])) for it in request.people],
        required=True,
    )
    return True


def _amended_run(request: TrapRequest, who: Combatant) -> Run | None:
    """The run that they are in, with what was typed. None if they are to begin a new one."""
    run = who.read(Run)
    same = run.trap is not None and (not request.named or request.hazard.id == run.trap.id)
    late_save = same and run.open_to_save and "save" in request.changes and not request.count
    if not (run.trap and (run.task or late_save)):
        if not request.named:
            raise _in_no_trap(who)
        return None
    if not same and (run.trap.rung or not (run.trap.tasks[1:] or run.saving)):
        return None  # An obstacle, or a single task, gives way to the next.
    if not same:
        raise Refusal(f"{who.name} is still in {run.trap.name}. To leave: hazard {who.tag} end.")
    run.trap = run.trap.model_copy(update=request.changes)
    if late_save:
        run.offer_save()
    elif request.levels[1:]:
        raise Refusal("Once a trap has begun, vs= takes one number, for the next task.")
    elif run.task and request.levels:
        run.task.difficulty = request.levels[0]
    return run


def _attempt(play: Play, request: TrapRequest, runs: Runs, *, required: bool) -> None:
    """One task each. Someone alone goes on for as long as there are results."""
    if "spring" in request.flags:
        for who, run in runs:
            (_suffer if run.saving else _spring)(play, who, run)
    elif request.white or required or play.dice.left.has_dice:
        if not request.white:
            tasks.need_results(play, request.people, "hazard Ann 5, or hazard Ann white")
        for who, run in runs:
            _take_task(play, who, run, request.white)
            while len(runs) == 1 and run.task and play.dice.left.totals and not request.white:
                _take_task(play, who, run)


def _lay(play: Play, request: TrapRequest) -> Trap:
    """The trap with its tasks: its own, those typed, or picked within its ranges."""
    trap, typed = request.hazard, list(request.levels)
    if trap.tasks and (typed or request.count):
        raise Refusal(f"{trap.name} has its own tasks. Once it has begun, vs= changes the next.")
    if trap.tasks:
        return trap
    if trap.target is not None and not trap.difficulty:
        typed = typed or [trap.target]
    if not (typed or trap.difficulty):
        raise Refusal(f"{trap.name} has no difficulty. Give one with vs=.")
    count = request.count or (len(typed) if len(typed) > 1 else 0)
    count = count or _within(play, trap.length, f"Tasks in {trap.name}")
    if count > MOST_TASKS or len(typed) not in (0, 1, count):
        raise Refusal(f"A trap takes up to {MOST_TASKS} tasks, with one vs= for all or for each.")
    spread = trap.difficulty or ""
    levels = (typed * count)[:count] or [_within(play, spread, "Difficulty") for _ in range(count)]
    if spread and (count not in _span(trap.length) or set(levels) - set(_span(spread))):
        play.warn("{} is usually {} tasks at difficulty {}.", trap, trap.length, spread)
    steps = [Task(name=f"Task {at}", difficulty=level) for at, level in enumerate(levels, 1)]
    steps[0].name = steps[0].name if steps[1:] else trap.name
    return trap.model_copy(update={"tasks": steps})


def _span(spread: str) -> range:
    low, high = read_range(spread)
    return range(low, high + 1)


def _within(play: Play, spread: str, label: str) -> int:
    choices = list(map(str, _span(spread)))
    return int(play.dice.pick(choices, f"{label}, {spread}") if choices[1:] else choices[0])


def _take_task(play: Play, who: Combatant, run: Run, white: int = 0) -> None:
    """Settles the task that they face, and follows where it leads."""
    assert run.trap and run.task
    trap, task, passed, rolls = run.trap, run.task, True, []
    if white:
        tasks.pass_outright(play, who, task.name, white)
    else:
        vehicle = vehicle_of(play, who) if trap.driving else None
        changes = changes_to_avoid(play, HazardRequest((who,), trap), who)
        pool = tasks.task_pool(play, who, vehicle=vehicle, changes=changes)
        rolls = roll_against(play, [(who, play.dice.modified(pool))], task.name, task.difficulty)
        tasks.note_ties(play, rolls, task.difficulty)
        passed = rolls[0].passed
    if run.saving:
        _suffer(play, who, run, rolls, saved=passed)
        return
    run.marks[task.name] = passed
    way = slug(trap.after(task) if passed else task.failure)
    run.task = next((each for each in trap.tasks if slug(each.name) == way), None)
    if way == SPRUNG:
        _spring(play, who, run)
    elif way == CLEAR:
        run.ending = CLEAR
        if trap.tasks[1:]:
            play.tell("{:is} clear of {}.", who, trap)


def _spring(play: Play, who: Combatant, run: Run) -> None:
    assert run.trap
    play.tell("{} is sprung on {}.", run.trap, who)
    if not run.offer_save():
        run.open_to_save = not (run.trap.losses or run.trap.triggers or run.trap.shortcut)
        _suffer(play, who, run)


def _suffer(
    play: Play, who: Combatant, run: Run, rolls: Sequence[AttemptRoll] = (), *, saved: bool = False
) -> None:
    assert run.trap
    trap, victim = run.trap, (vehicle_of(play, who) if run.trap.driving else None) or who
    run.task, run.saving, run.ending = None, False, "saved" if saved else SPRUNG
    if saved and trap.saved_damage:
        trap = trap.model_copy(update={"damage": trap.saved_damage, "half": False})
    dice = trap.damage if trap.half or trap.saved_damage or not saved else None
    if saved and not dice:
        play.say("The harm is slight, and the Dealer's to judge: damage {} N.", victim.tag)
    elif not (trap.losses or trap.triggers or trap.shortcut):
        offer = f" For a saving task: hazard {who.tag} save=5." if run.open_to_save else ""
        play.say("The harm is the Dealer's to judge: damage {} N.{}", victim.tag, offer)
    damage = damage_to(play, victim, trap) if dice else None
    befall(play, HazardRequest((victim,), trap), Fate(victim, saved, rolls), damage)


def leave_traps(play: Play) -> None:
    for who in play.game.combatants.values():
        if (run := who.read(Run)).trap and run.task:
            play.tell("{:is} done with {}.", who, run.trap)
            who.write(Run())


def harm(play: Play, _: HazardRequest, fate: Fate, damage: Damage) -> None:
    """A group takes it whole."""
    hurt(play, fate.who, suffered(play, fate.who, damage), tags=damage.tags)


VERBS = (
    hazard_verb(
        _read,
        _trap_of,
        roll_hint=tasks.RESULT_HINT,
        aliases=("trap",),
        does="Begin a trap, or take its next task: type the result, or white to pass outright",
        params=(SELECTED, replace(HAZARD, optional=True)),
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
        once=("white", "tasks"),
        victim="",
        example="hazard Ann deadly tasks=3 vs=7",
    ),
)
