"""The rows of the initiative tracker, and the line above the panes."""

from gmscreen.game.combatant import GONE, Combatant
from gmscreen.game.game import Game
from gmscreen.game.time import day_and_hour, with_length
from gmscreen.rules.core.clocks import reading
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.idle import next_up
from gmscreen.rules.views.counters import row_pips
from gmscreen.rules.views.lines import Line, Span, Style, dim, key, plain, spare, strong

MOST_PIPS = 12
_STATUS = {"dying": Span("DYING", "bad"), "down": Span("unconscious", "bad")}
_STATUS |= {status: dim(status) for status in GONE}

# What a line of the tracker holds: a row, the name of a place, or all who are folded away.
Entry = Combatant | str | list[Combatant]

EMPTY: list[Line] = [
    [],
    [strong("Nobody is here yet. To begin:")],
    [],
    ["  ", key("pc"), "  makes a character; ", key("form"), " in a form"],
    ["  ", key("add"), "  adds creatures from the packs"],
    ["  ", key("mooks"), "  makes a group that acts as one"],
    ["  ", key("open"), "  opens a prepared scene"],
    ["  ", key("next"), "  then starts the fight"],
]


def set_aside(game: Game) -> set[int]:
    """Who need no row: the fallen, other than players' characters, and parked vehicles."""
    everyone = game.combatants.values()
    in_use = {who.mount for who in everyone if who.present}
    for chase in game.chases:
        in_use |= {*chase.escapers, *(each.id for each in chase.pursuers)}

    def is_parked(who: Combatant) -> bool:
        armed = game.round and who.attacks
        return who.is_vehicle and not (who.id in in_use or who.effects or who.hidden or armed)

    fallen = {who.id for who in everyone if who.status in GONE and who.kind != "pc"}
    return (fallen | {who.id for who in everyone if is_parked(who)}) - {game.turn}


def entries(board: Board, order: list[Combatant], folded: set[int]) -> list[Entry]:
    """In turn order within each place. A ridden mount shares its rider's row."""
    ridden = {who.mount for who in order if who.present}
    rows = [who for who in order if who.id not in ridden or who.mount]
    mapped = any(pane.is_map for pane in board.system.display.panes.values())
    by_place: dict[str | None, list[Entry]] = {None: []}
    for who in rows:
        if who.id not in folded:
            by_place.setdefault(None if mapped else who.place, []).append(who)
    is_split = sum(map(bool, by_place.values())) > 1
    found: list[Entry] = []
    for place, there in by_place.items():
        found += [place, *there] if place and is_split else there
    aside = [who for who in rows if who.id in folded]
    return [*found, aside] if aside else found


def initiative(board: Board, who: Combatant) -> str:
    if not (who.initiative or board.system.turns.numbered):
        return ""
    return "-" if who.initiative is None else str(who.initiative)


def name_style(who: Combatant) -> Style:
    if not who.present:
        return "dim"
    return "secret" if who.hidden else "good" if who.friendly else ""


def remarks(board: Board, who: Combatant) -> Line:
    """The end of a row, a span each: status, effects, flags and counters."""
    found = list(board.system.display.remarks(board, who) or ())
    # A system may say more of a status, as in `DYING 2`.
    if who.status != "up" and not plain(found).startswith(_STATUS[who.status].text):
        found.insert(0, _STATUS[who.status])
    size = board.system.turns.round_seconds
    found += [
        Span(with_length(effect, size), "warn") for effect in who.effects_in_force if who.present
    ]
    flags = {"hidden": who.hidden, "away": who.away, "waiting": who.waiting}
    found += [Span(word, "secret") for word, holds in flags.items() if holds]
    found += [dim(f"as {who.alias}")] if who.alias else []
    found += [dim(word) for word in (who.mode, who.side) if word not in ("", "party", "foe")]
    found += row_pips(who)
    return found


def turn_line(board: Board, order: list[Combatant]) -> Line:
    game = board.game
    hour = [] if game.began is None else spare(3, dim(f" · {day_and_hour(game)}"))
    if not game.round:
        return [dim("No fight"), *hour]
    following = next_up(board, order) if game.up else None
    following = None if following is game.up else following
    if board.system.turns.spotlight:
        return [*_spotlight_line(game.up, following), *hour]
    line: list[Span | str] = [strong(f"Round {game.round}")]
    if game.up:
        line += [dim(" · "), strong(game.up.name), *spare(1, game.up.agree(" is up", " are up"))]
    if following:
        line += spare(2, dim(", then "), following.name)
    return [*line, *hour]


def _spotlight_line(up: Combatant | None, following: Combatant | None) -> Line:
    if up is None:
        return [dim("Nobody has the spotlight")]
    line: list[Span | str] = [
        strong(up.name),
        *spare(1, f" {up.agree('has', 'have')} the spotlight"),
    ]
    if following:
        waited = dim(f" {following.agree('has', 'have')} waited longest")
        line += spare(2, dim(" · "), following.name, waited)
    return line


def segments(filled: int, size: int) -> list[Span]:
    """`●●●○○○○○ `, if they are few enough to count at a glance."""
    pips = [Span("●" * filled, urgency(size - filled)), dim("○" * (size - filled) + " ")]
    return pips if 0 < size <= MOST_PIPS else []


def urgency(left: int) -> Style:
    return "bad" if left < 2 else "warn"


def clock_lines(board: Board) -> list[Line]:
    """Countdowns come first, the soonest first. Those that fill keep their places."""
    return [
        [
            "  ",
            Span(f"{it.name} ", urgency(it.rounds)),
            *spare(4, *segments(it.filled, it.size)),
            Span(reading(board, it), urgency(it.rounds)),
        ]
        for it in sorted(board.game.clocks, key=lambda it: (1, 0) if it.size else (0, it.rounds))
    ]


def banner_line(board: Board) -> Line:
    """What follows the clocks."""
    found = [Span(banner, "warn")] if (banner := board.system.display.banner(board)) else []
    if board.game.frozen:
        found.append(Span("players frozen", "secret"))
    if board.game.handout:
        found.append(Span("handout up", "secret"))
    return [span for each in found for span in ("  ", each)]
