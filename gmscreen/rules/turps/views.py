"""The columns and the card."""

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Column, Display
from gmscreen.rules.turps.checks import task_check
from gmscreen.rules.turps.content import STATS, Band, numbers
from gmscreen.rules.turps.freaks import DRY, acts_last, dryness, suggested_skills
from gmscreen.rules.turps.pools import skill_hand
from gmscreen.rules.turps.shots import DIFFICULTY
from gmscreen.rules.turps.wounds import mark_of
from gmscreen.rules.views.lines import STRETCH, Line, Span, Style, dim, gauge, pairs, pips
from gmscreen.rules.views.matchup import matchup
from gmscreen.text import titled

_MARK_STYLES: tuple[Style, ...] = ("dim", "warn", "bad")


def _state(board: Board, who: Combatant) -> Line:
    if who.is_group:
        return pips(who, 7)
    if who.kind != "pc":
        return [Span(mark_of(who), _MARK_STYLES[min(2, who.held("wounds"))])] if who.present else []
    luck = who.tracks["luck"].now
    return [Span(str(luck), gauge(luck / max(1, numbers(board).luck))), dim(" Luck")]


def _stats(board: Board, who: Combatant) -> Line:
    now = board.stats(who)
    cells = [Span(str(now[s]), "warn" if now[s] < who.stats[s] else "", -2) for s in STATS]
    return [span for cell in cells for span in (" ", cell)][1:]


def remarks(_: Board, who: Combatant) -> Line:
    found = []
    if hours := who.held(DRY):
        found.append(Span(f"dry {hours}h", "bad" if dryness(who) else "dim"))
    if acts_last(who):
        found.append(dim("goes last"))
    if harder := who.modifier(DIFFICULTY):
        found.append(Span(f"{harder:+} to shoot", "good"))
    return found


def _task_odds(board: Board, who: Combatant) -> list[Line]:
    """The chance of each stat and skill against the usual number of each band."""
    targets = sorted(band.target for band in board.content[Band].all())[:4]
    lines: list[Line] = [[dim("Difficulty", STRETCH), *(dim(str(n), -5) for n in targets)]]
    for name in (*STATS, *who.skills):
        hand = skill_hand(board, who, name, name)
        odds = (Span(task_check(hand, n).percent(), "", -5) for n in targets)
        lines.append([Span(f" {titled(name)}", "", STRETCH), dim(f" {hand.count}d6"), *odds])
    return lines


def card(board: Board, who: Combatant) -> list[Line]:
    stats = board.stats(who)
    lines = [pairs([(titled(stat), stats[stat]) for stat in STATS])]
    freak = [("Freak", who.labels["freak"])] if "freak" in who.labels else []
    if who.kind == "pc":
        lines.append(pairs([("Luck", who.tracks["luck"]), ("Used", who.held("used")), *freak]))
    else:
        lines.append([*_state(board, who), "  ", *pairs(freak)])
    lines += matchup(board, who)
    if who.kind == "pc" and not board.game.round:
        lines += _task_odds(board, who)
    if ideas := suggested_skills(board, who):
        lines.append([dim("Suggested skills "), ", ".join(ideas)])
    return lines


def footnotes(board: Board, _: Combatant) -> list[Line]:
    return [[dim("Rulings: best Moves first, no hit points")]] if board.game.round else []


DISPLAY = Display(
    columns=(Column("State", 12, _state, "luck"), Column("Br Mu Mv Mj", 11, _stats)),
    frequent={"calm": ("test", "hazard", "spend"), "fight": ("spend", "dodge", "test")},
    card=card,
    footnotes=footnotes,
    remarks=remarks,
)
