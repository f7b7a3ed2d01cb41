"""The players' screen. It is drawn from a `PlayersView` and knows nothing else of the game."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen

from gmscreen.engine.follower import Follower
from gmscreen.game.combatant import GONE, Track
from gmscreen.players.view import PlayersView, Pursuit, Seat
from gmscreen.rules.views.lines import STRETCH, Line, Span, Style, bar, dim, strong
from gmscreen.rules.views.public import Ending
from gmscreen.rules.views.track import QUARRY, heading, lane_of, standing
from gmscreen.rules.views.tracker import segments, urgency
from gmscreen.ui.base import BaseApp
from gmscreen.ui.canvas import Canvas, more, window
from gmscreen.ui.cells import Cells, fit, length, restyled, wrap
from gmscreen.ui.letters import large
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.settings import Settings

POLL_EVERY = 0.1  # seconds
HEADLINE, MOST_FIGURE_LINES = 4, 3  # lines
_STATES: dict[str, Style] = {"unhurt": "good", "hurt": "warn", "out": "dim"}


class PlayersScreen(DrawnScreen):
    def __init__(self, follower: Follower) -> None:
        super().__init__()
        self._follower, self._top = follower, 0
        self._banner, self._order, self._aside = Canvas("banner"), Canvas("order"), Canvas("aside")
        self._log = Canvas("rolls")

    def compose(self) -> ComposeResult:
        yield self._banner
        yield Horizontal(self._order, self._aside, id="body")
        yield self._log

    def draw(self) -> None:
        view, width = self._follower.view, self.size.width
        if view is None:
            self._banner.styles.height = 5
            self._banner.show([fit([], width), *wrap([" ", dim(self._follower.trouble)], width)])
            for sheet in (self._order, self._aside, self._log):
                sheet.show([])
            return
        banner = _banner(view, width)
        self._banner.styles.height = len(banner)
        self._banner.show(banner)
        self._draw_aside(view)
        if view.ending:
            self._draw_ending(view.ending)
        else:
            self._draw_order(view)
        width, height = self._log.inside
        rows = [
            row
            for at, text in enumerate(view.log, start=1)
            for row in wrap([strong(text) if at == len(view.log) else dim(text)], width)
        ]
        self._log.show_framed("Latest", rows[-height:])

    def _draw_ending(self, ending: Ending) -> None:
        width, height = self._order.inside
        name = min(max((cell_len(it.name) for it in ending.scores), default=0), width // 3) + 1
        rows = wrap([Span(ending.verdict, "warn")], width)
        for it in ending.scores:
            score = Span(it.note, "bad", -8) if it.score is None else Span(str(it.score), "", -8)
            about = ", ".join(filter(None, (it.role, "" if it.score is None else it.note)))
            line: Line = [Span(it.name, it.colour or "", name), score, "  ", about]
            style = "strong selected" if it.won else "strong"
            rows += [restyled(row, style) for row in wrap(line, width, name + 10)]
        self._order.show_framed("Scores", rows, note=more(0, max(0, len(rows) - height)))

    def _draw_order(self, view: PlayersView) -> None:
        width, height = self._order.inside
        name = min(
            max((cell_len(seat.name) for seat in view.seats), default=0) + 2,
            max(12, width * 2 // 5),
        )
        ridden = {seat.mount for seat in view.seats} - {view.up}
        shown = [seat for seat in view.seats if seat.mount or seat.name not in ridden]
        seats = [_seat(view, seat, name, width) for seat in shown]
        if sum(map(len, seats)) + len(seats) <= height:  # Spaced out, it reads from further off.
            seats = [[*rows, fit([], width)] for rows in seats]
        owners = [at for at, rows in enumerate(seats) for _ in rows]
        up = next((at for at, seat in enumerate(shown) if seat.name == view.up), 0)
        first = owners.index(up) if owners else 0
        self._top = window(len(owners), height, self._top, first, first + 3)
        seen = owners[self._top : self._top + height]
        rows = [row for rows in seats for row in rows][self._top :]
        note = more(seen[0], len(seats) - seen[-1] - 1) if seen else ""
        title = "Turn order" if view.round and not view.spotlight else "Here"
        self._order.show_framed(title, rows, note=note)

    def _draw_aside(self, view: PlayersView) -> None:
        drawn: list[Line] = [] if view.ending else [*view.panel]
        for chase in view.chases:
            drawn += [*([[]] if drawn else []), *_track(chase)]
        self._aside.display = bool(drawn or view.handout)
        widest = max((length(line) for line in drawn), default=0) + 4
        if view.handout:  # Wide enough for all of it to show, with some slack for wrapping.
            widest = max(
                widest, cell_len(view.handout[1]) * 5 // 4 // max(1, self._order.inside[1]) + 8
            )
        share = self.size.width * (3 if view.panel and not view.ending else 2) // 5
        self._aside.styles.width = min(max(share, widest), self.size.width)
        width = self._aside.inside[0]
        rows = [fit(line, width) for line in drawn]
        if view.handout:
            rule = [fit([dim("─" * width)], width)] if rows else []
            note = [dim(" (Its picture shows only in a browser.)")] if view.picture else []
            rows = [*wrap([strong(view.handout[1]), *note], width), *rule, *rows]
        title = view.handout[0] if view.handout else ("On the run" if view.chases else "")
        self._aside.show_framed(title, rows, active=bool(view.handout))


def _track(chase: Pursuit) -> list[Line]:
    """Each pursuer's name and standing, over their lane."""
    ladder = list(reversed(chase.rungs))
    names = [each.capitalize() for each in ladder[1:-1]]
    lines: list[Line] = [
        [strong(f"After {chase.escaper}")],
        [*heading(names), Span(QUARRY, "good")],
    ]
    for at, rung in enumerate(ladder):
        for name in chase.rungs[rung]:
            lines.append(lane_of(names, at, chase.gained.get(name), "warn"))
            lines.append([strong(f" {name} "), Span(standing(rung), "" if at else "bad")])
    return lines


def _banner(view: PlayersView, width: int) -> list[Cells]:
    """Clocks and values that do not fit beside the turn have lines of their own."""
    counts_rounds = view.round and not view.spotlight
    turn: list[Span | str] = [" ", strong(f"Round {view.round}" if counts_rounds else view.title)]
    up, following = ("Spotlight", "Waited longest") if view.spotlight else ("Up", "Next")
    if view.up and not view.ending:
        turn += [dim(f"   {up}: "), Span(view.up, "warn")]
    if view.next and view.next != view.up:
        turn += [dim(f"   {following}: "), strong(view.next)]
    figures = [span for name, it in view.clocks.items() for span in ("  ", *_clock(name, it))]
    for title, value in view.values.items():
        figures += ["  ", *_unbroken(Span(f"{title}: {value}", "warn"))]
    figures += ["  ", *_unbroken(dim(view.hour))] if view.hour else []
    if length([*turn, *figures]) + 5 <= width or not figures:
        band = [fit([*turn, Span("", "", STRETCH), *figures, " "], width)]
    else:
        band = [fit(turn, width), *wrap([" ", *figures[1:]], width, 1, most=MOST_FIGURE_LINES)]
    rows = [restyled(row, "band") for row in band]
    if view.round or view.ending:
        headline = large("The end" if view.ending else view.up or "", width - 3)
        rows += [fit(["  ", Span(row, "warn")], width) for row in headline]
        rows += [fit([], width)] * (len(band) + HEADLINE - len(rows))
    return rows


def _clock(name: str, stands: int | str | tuple[int, int]) -> Line:
    if not isinstance(stands, tuple):
        return _unbroken(Span(f"{name}: {stands or 'NOW'}", "bad"))
    filled, size = stands
    style = urgency(size - filled)
    pips = segments(filled, size)
    return _unbroken(Span(f"{name}: ", style), *pips, Span(f"{filled}/{size}", style))


def _unbroken(*spans: Span) -> Line:
    return [each._replace(text=each.text.replace(" ", "\xa0")) for each in spans]


def _seat(view: PlayersView, seat: Seat, name_width: int, width: int) -> list[Cells]:
    up, state = seat.name == view.up, Span(seat.state, _STATES.get(seat.state, "bad"))
    style: Style = "dim" if seat.state in GONE else "good" if seat.friendly else ""
    line: list[Span | str] = [
        Span("▶ " if up else "  ", "warn"),
        Span(seat.name, seat.colour or style, name_width - 1),
        " ",
    ]
    if seat.colour:
        line.append(Span("● ", seat.colour))
    if seat.looks:
        line.append(f"{seat.looks}  ")
    for at, (track, (now, most)) in enumerate(seat.tracks.items()):
        line += [dim(f"{track}\xa0")] if at or not most else []
        line += [*bar(Track(now=now, most=most)), "  "] if most else [f"{now}  "]
    if seat.standing and seat.state not in GONE:
        line += [Span(f"{seat.standing[0]} of {seat.standing[1]} standing", state.style), "  "]
    elif not seat.tracks or seat.state in ("dying", "down", *GONE):
        line += [state, "  "]
    line += [Span(f"{effect}  ", "warn") for effect in seat.effects]
    if seat.mount and (mount := next((s for s in view.seats if s.name == seat.mount), None)):
        line.append(dim(f"on {mount.name}".replace(" ", "\xa0")))
        said = ([mount.state] if mount.state != "unhurt" else []) + mount.effects
        line += [Span(f", {each}", "warn") for each in said]
    rows = wrap(line, width, name_width + 2)
    return [restyled(row, "strong selected" if up else "strong") for row in rows]


class PlayersApp(BaseApp):
    TITLE = "gmscreen players"

    def __init__(self, settings: Settings, follower: Follower) -> None:
        super().__init__(settings)
        self._follower, self._shown = follower, PlayersScreen(follower)

    def get_default_screen(self) -> Screen[None]:
        return self._shown

    def on_mount(self) -> None:
        self._poll()
        self.set_interval(POLL_EVERY, self._poll)

    def _poll(self) -> None:
        if self._follower.poll():
            self._shown.redraw_soon()

    async def press(self, key: str) -> None:
        if key in ("q", "ctrl+c", "ctrl+q"):
            self.exit()
