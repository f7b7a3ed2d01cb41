"""The course of a chase: obstacles, one a round, which both sides face."""

from collections.abc import Sequence

from gmscreen.content.reference import Hazard
from gmscreen.content.tables import Table
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT, Chase, Obstacle
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.chase_moves import standing_still
from gmscreen.rules.core.chases import lanes, on_their_feet
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.deeds import deeds
from gmscreen.rules.core.hazards import bar_of, is_driven, roll_label
from gmscreen.rules.core.mounts import carrier, travelling_with
from gmscreen.rules.core.queue import offer
from gmscreen.rules.core.table_draws import draw
from gmscreen.text import listing

CLEAR = "clear"  # in place of a name: a round with nothing in the way
FOR = ", for "  # in the title of one that waits
MOST_OBSTACLES = 100


def obstacle_called(board: Board, name: str) -> Obstacle:
    """A hazard, a table or a clear stretch. A whole name comes before part of one."""
    hazards, tables = board.content[board.system.hazards.model], board.content[Table]
    if name.lower() == CLEAR and not hazards.exact(name):
        return Obstacle()
    if not hazards.exact(name) and (tables.exact(name) or not hazards.matches(name)):
        if not tables.matches(name):
            hazards.find(name)  # Refuses, with the nearest.
        return Obstacle(table=tables.find(name).name)
    return obstacle_of(hazards.find(name))


def obstacle_of(hazard: Hazard, call: SavedCall | None = None) -> Obstacle:
    call = call or SavedCall(verb="hazard", words={"hazard": hazard.name})
    return Obstacle(hazard=hazard.model_dump(mode="json", exclude_defaults=True), call=call)


def hazard_in(board: Board, obstacle: Obstacle) -> Hazard | None:
    model: type[Hazard] = board.system.hazards.model
    return model.model_validate(obstacle.hazard) if obstacle.hazard else None


def in_brief(board: Board, obstacle: Obstacle) -> str:
    """`Roadblock 6`."""
    if hazard := hazard_in(board, obstacle):
        return f"{hazard.name} {bar_of(board, hazard)}".strip()
    return obstacle.text or obstacle.table or "a clear stretch"


def lay_course(play: Play, obstacles: Sequence[Obstacle]) -> None:
    if len(obstacles) > MOST_OBSTACLES:
        raise Refusal(f"A course has at most {MOST_OBSTACLES} obstacles.")
    play.game.course = list(obstacles)
    look_ahead(play)


def look_ahead(play: Play) -> None:
    """A table gives its obstacle as it comes next. At the end of a course, it goes on giving."""
    course, first = play.game.course, next(iter(play.game.course), Obstacle())
    if not (first.table and on_the_course(play)) or play.dice.has_nothing_to_throw:
        return
    table = play.content[Table].get(first.table)
    if table is None:
        play.warn("The course ends, as no pack has the table {}.", first.table)
        course.clear()
        return
    drawn = draw(play, table)
    hazard = next(
        filter(None, map(play.content[play.system.hazards.model].get, drawn.hazards)), None
    )
    found = obstacle_of(hazard) if hazard else Obstacle()
    found.text, found.do = drawn.text, drawn.do
    course[:1] = [found] if course[1:] else [found, first]


def on_the_course(board: Board, chases: Sequence[Chase] | None = None) -> list[Combatant]:
    """Those who flee, and then their pursuers. Nobody runs on in a chase that has a catch."""
    chases = board.game.chases if chases is None else chases
    free = [it for it in chases if it.on_course and all(p.rung != CAUGHT for p in it.pursuers)]
    running = [lane for lane in lanes(board, free) if lane.running]
    fleeing = (who for lane in running for who in on_their_feet(board, lane.chase))
    still = standing_still(board) if board.system.chase.by_moves else set()
    everyone = {who.id: who for who in (*fleeing, *(lane.who for lane in running))}
    return [who for who in everyone.values() if carrier(board, who).id not in still]


def facing(board: Board, hazard: Hazard, runners: Sequence[Combatant]) -> list[Combatant]:
    """A vehicle meets what its driver can steer round, and those aboard meet anything else."""
    found: list[Combatant] = []
    for who in runners:
        mount = carrier(board, who)
        if mount.is_vehicle and is_driven(board, hazard):
            found.append(mount)
        else:
            found += (board.game.riders(who) if who.is_vehicle else []) or [who]
    return list({who.id: who for who in found if who.present or who.status == "fled"}.values())


def reach_obstacle(play: Play, chases: Sequence[Chase]) -> None:
    course, runners = play.game.course, on_the_course(play, chases)
    if not (course and runners) or course[0].table:
        return
    obstacle, secret = course.pop(0), all(chase.secret for chase in chases)
    if obstacle.text:
        play.game.event = obstacle.text
        play.say("{}", obstacle.text)
    with play.secretly(secret):
        if obstacle.do:
            offer(play, Pending(title=deeds(obstacle.do, play.content), lines=obstacle.do))
        if (hazard := hazard_in(play, obstacle)) and obstacle.call:
            ids = [who.id for who in facing(play, hazard, runners)]
            call = obstacle.call.model_copy(update={"people": {"who": ids}})
            title = _title(play, in_brief(play, obstacle), ids)
            offer(play, Pending(title=title, call=call, asks=True, label=roll_label(play, hazard)))


def _title(board: Board, what: str, ids: Sequence[int]) -> str:
    return f"{what}{FOR}{listing((board.game.combatants[id].name for id in ids), most=5)}"


def spare_the_obstacle(play: Play, leaving: Sequence[Combatant]) -> None:
    """Those who leave the course do not face one that still waits."""
    gone = {it.id for who in leaving for it in travelling_with(play, who)}
    for pending in list(play.game.queue):
        call = pending.call
        if call and call.verb == "hazard" and not pending.key and gone & {*call.people["who"]}:
            ids = call.people["who"] = [id for id in call.people["who"] if id not in gone]
            pending.title = _title(play, pending.title.partition(FOR)[0], ids)
            if not ids:
                play.game.queue.remove(pending)
