"""What runners and drivers roll, ramming, and a lost round that a Stunt Point can win."""

from dataclasses import replace

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT, Chase
from gmscreen.rules.core.chases import Lane, lanes, rung_at, rung_between, rungs
from gmscreen.rules.core.checks import roll_opposed
from gmscreen.rules.core.contract import Board, ChaseRules, Play
from gmscreen.rules.core.damage import plain_damage, suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.mounts import carrier, driver_of, roller, travelling_with
from gmscreen.rules.core.requests import Threat
from gmscreen.rules.core.roll_changes import roll_changes
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.onedice.content import numbers
from gmscreen.rules.onedice.damage import mooks_felled
from gmscreen.rules.onedice.pools import rating, skill_pool, with_changes
from gmscreen.rules.onedice.records import Place, Setback, note_roll
from gmscreen.rules.verbs import chases
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.text import titled


def _skill(mount: Combatant) -> str:
    return mount.labels.get("handling", "drive" if mount.is_vehicle else "ride")


def _handling(board: Board, who: Combatant, mount: Combatant) -> int:
    return board.stats(who)["else"] if who.is_group else rating(who, _skill(mount))


def chase_pool(board: Board, who: Combatant, threat: Threat | None = None) -> Pool:
    """On foot, Quick. Otherwise the mount's Quick, and the driver's skill."""
    mount = carrier(board, who)
    if not (driver := driver_of(board, mount)):
        return skill_pool(board, mount, "quick", threat=threat)
    skill, pool = _skill(mount), Pool(numbers(board).die, label=driver.name)
    whose = "'" if mount.name.endswith("s") else "'s"
    pool = pool.plus(board.stats(mount).get("quick", 0), f"{mount.name}{whose} Quick")
    title = "Everything Else" if driver.is_group else titled(skill)
    pool = pool.plus(_handling(board, driver, mount), title)
    moment = "save" if threat else "check"
    changes = roll_changes(board, moment, driver, ("quick", skill), None, threat)
    return with_changes(board, driver, pool, changes)


def chase(play: Play, call: Call) -> None:
    _note_round(play, chases.chase(play, call))


def _note_round(play: Play, rolled: list[Chase]) -> None:
    """Anyone aboard may pay."""
    if_won: dict[int, list[Place]] = {}
    for lane in (each for each in lanes(play, rolled) if each.pursuer.was):
        was = rungs(play).index(lane.pursuer.was or "") if lane.pursuer.was in rungs(play) else 1
        for runner, step in ((play.game.combatants[lane.chase.escaper], 1), (lane.who, -1)):
            own, rung = if_won.setdefault(carrier(play, runner).id, []), rung_at(play, was + step)
            own += [place_in(lane, rung)] if rung != lane.pursuer.rung else []
    for id, places in if_won.items():
        for who in travelling_with(play, play.game.combatants[id]):
            note_roll(who, Setback(what="the chase", places=places) if places else None)


def place_in(lane: Lane, rung: str) -> Place:
    return Place(escaper=lane.chase.escaper, pursuer=lane.who.id, rung=rung)


def ram(play: Play, call: Call) -> None:
    """The loser's vehicle takes the margin, and the other's Strong."""
    who, other = call.one(), call.one("target")
    mine, theirs = carrier(play, who), carrier(play, other)
    if not (mine.is_vehicle and driver_of(play, mine)):
        raise Refusal(f"It takes a vehicle with a driver to ram, and {who.name} has none.")
    if mine is theirs or not theirs.present:
        raise Refusal(f"Whom does {mine.name} ram? Name someone who is here, and not aboard it.")
    if (rung := rung_between(play, who, other)) not in (None, CAUGHT, rungs(play)[1]):
        raise Refusal(f"They are at {titled(rung or '')}, and must be at {titled(rungs(play)[1])}.")
    driver, rival = roller(play, who), roller(play, other)
    play.tell("{} rams {}.", mine, theirs)
    hands = [(driver, play.dice.modified(chase_pool(play, driver)))]
    (roll,) = roll_opposed(play, hands, "ramming", rival, chase_pool(play, rival))
    play.ruling("the loser of a ram takes the margin, and the other's Strong.")
    for each in (*travelling_with(play, mine), *travelling_with(play, theirs)):
        note_roll(each)
    if margin := roll.result.total - roll.result.throws[1].total:
        winner, loser = (mine, theirs) if margin > 0 else (theirs, mine)
        strong = play.stats(winner).get("strong", 0)
        play.working("{} margin + {} Strong.", abs(margin), strong)
        amount = suffered(play, loser, plain_damage(abs(margin) + strong, []))
        hurt(play, loser, mooks_felled(play, amount) if loser.is_group else amount, source=winner)


RULES = ChaseRules(pool=chase_pool, handling=_handling, rams=True)
VERBS = (
    replace(chases.CHASE, rule=chase),
    Verb(
        "ram",
        "Ram another vehicle, from Close: the drivers roll against each other",
        ram,
        (ACTOR, Param("target", Takes.WHO, fill="target")),
        rolls=True,
        several=True,
        example="ram Ann Sedan",
    ),
)
