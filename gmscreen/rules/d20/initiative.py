"""Initiative, and like monsters sharing it."""

from dataclasses import replace

from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import kind_name
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.roll_changes import roll_changes
from gmscreen.rules.core.turns import roll_initiative
from gmscreen.rules.core.verb import Call
from gmscreen.rules.d20.pools import aside, with_edge
from gmscreen.rules.verbs import fight

SHARED = "shared-initiative"


def _alike(board: Board, who: Combatant) -> list[Combatant]:
    """Who shares this one's initiative under the house rule: Wolf 1, Wolf 2 and so on."""
    if who.kind == "pc" or not board.house_rule(SHARED):
        return []
    side = (w for w in board.game.combatants.values() if w.side == who.side and w.kind != "pc")
    return [w for w in side if kind_name(w.name).casefold() == kind_name(who.name).casefold()]


def pool(board: Board, who: Combatant) -> Pool:
    for other in _alike(board, who):
        if other.initiative is not None:
            return Pool(str(other.initiative))
    bonus = board.stats(who).get("init-bonus")
    changes = roll_changes(board, "initiative", who, ("dex",))
    dice = with_edge(Pool("d20", loose=bonus is None).plus(bonus or 0, "bonus"), (), changes)
    dice.label = f"Initiative for {who.name}{aside(dice)}"
    return dice


def tie_break(who: Combatant) -> tuple[int, ...]:
    """On a tie, the higher bonus, and then the players."""
    return -who.stats.get("init-bonus", 0), who.kind != "pc"


def init(play: Play, call: Call) -> None:
    people = call.who()
    one_total = len(call.given.totals) == 1 and not call.given.faces
    together = one_total and all(who.kind != "pc" for who in people)
    teams: dict[int, dict[int, Combatant]] = {}  # the first of each rolls for the rest
    for who in people:
        team = [*people, *_alike(play, who)] if together else _alike(play, who) or [who]
        for each in (who, *team):
            teams.setdefault(team[0].id, {})[each.id], each.initiative = each, None
    roll_initiative(play, [next(iter(team.values())) for team in teams.values()])
    play.result(people[0].initiative)
    for leader, *others in (team.values() for team in teams.values()):
        for who in others:
            who.initiative = leader.initiative
        if others:
            play.say("{}: the same as {}.", others, leader)


VERBS = tuple(replace(verb, rule=init) for verb in fight.VERBS if verb.name == "init")
