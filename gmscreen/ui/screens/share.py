"""The links to the players' pages, with a QR code and who has joined."""

from functools import lru_cache

import segno
from textual.app import ComposeResult
from textual.containers import Horizontal

from gmscreen.errors import Refusal
from gmscreen.rules.views.lines import STRETCH, Line, Span, dim, strong
from gmscreen.sharing.addresses import EVERYWHERE
from gmscreen.sharing.joining import Request
from gmscreen.sharing.links import TABLE
from gmscreen.text import counted
from gmscreen.ui.canvas import MARGINS, POINTER, Canvas, window
from gmscreen.ui.cells import Cells, fit, restyled, wrap, wrap_all
from gmscreen.ui.footer import CHOOSE, Footer, Hint
from gmscreen.ui.phones import Phones, Withdrawn
from gmscreen.ui.screens.copying import copy
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import ScreenState

QUIET_ZONE = 2  # modules of white round a code
_ADVICE = (
    "If a phone cannot open it: join it to this computer's Wi-Fi, not a guest network; "
    "let gmscreen through the firewall; or try another address, with Tab."
)
_LOCAL = (
    "Only this computer can open this address. For phones, join their Wi-Fi and press Tab, "
    "or give an address with --share."
)


class ShareScreen(DrawnScreen):
    def __init__(self, state: ScreenState, phones: Phones) -> None:
        super().__init__()
        self._state, self._phones, self._sharing = state, phones, phones.sharing
        self._code, self._list = Canvas("code"), Canvas("detail")
        self._status, self._footer = Canvas("status"), Footer()
        self._at, self._said = 0, Span("")
        self._asking: Request | Withdrawn | None = None  # what Enter answers

    def compose(self) -> ComposeResult:
        yield Horizontal(self._code, self._list, id="body")
        yield from (self._status, self._footer)

    @property
    def _holder(self) -> int:
        holders = list(self._sharing.links.in_play())
        return holders[self._at % len(holders)]

    def _look_at_requests(self) -> None:
        """One that is withdrawn keeps its place until a key, so that Enter lets in no other."""
        requests = self._sharing.requests
        if self._asking is None:
            self._asking = next(iter(requests), None)
        elif self._asking not in requests:
            self._asking = Withdrawn(self._asking.who)

    def _called(self, holder: int) -> str:
        return "The table" if holder == TABLE else self._sharing.links.players[holder].name

    async def press(self, key: str) -> bool:
        sharing, request, self._said = self._sharing, self._asking, Span("")
        self._asking = None
        if key in ("up", "down", "j", "k"):
            self._at += 1 if key in ("down", "j") else -1
        elif (
            key in ("enter", "delete")
            and isinstance(request, Request)
            and request in sharing.requests
        ):
            sharing.admit(request, yes=key == "enter")
        elif key == "y":
            what = f"the link of {self._called(self._holder)}"
            if await copy(self.app, sharing.links.url(self._holder), what):
                self._said = Span(f"Copied {what}.", "good")
        elif key == "r":
            sharing.revoke(self._holder)
            name = self._called(self._holder)
            self._said = Span(f"The old link of {name} no longer works.", "good")
        elif key == "tab":
            try:
                await sharing.next_address()
            except Refusal as refusal:
                self._said = Span(str(refusal), "bad")
        elif key in ("escape", "ctrl+c", "s", "q", self._state.keys.keys.get("share")):
            await self.app.pop_screen()
            if key == "s":
                await self._state.stop_sharing()
                self._state.notice = [dim("Sharing is off. The same links will work next time.")]
        return key != "ctrl+q"

    def draw(self) -> None:
        sharing, holder = self._sharing, self._holder
        url = sharing.links.url(holder)
        code = _qr_rows(url)
        self._code.styles.width = len(code[0]) + MARGINS
        fits = len(code) <= self._code.inside[1]
        small = wrap([dim("The window is too small for the code.")], self._code.inside[0])
        self._code.show_framed(
            self._called(holder), [((row, "qr"),) for row in code] if fits else small
        )
        width, height = self._list.inside
        about = (
            "For a TV. A phone that scans it picks a character."
            if holder == TABLE
            else "For that player alone."
        )
        address = sharing.listener.address
        advice = [dim(_LOCAL if address.is_local else _ADVICE)]
        if address.host in EVERYWHERE:
            advice.insert(0, Span("Listening on every network. ", "warn"))
        foot = wrap_all([[], [about], [], advice], width)
        rows, room = self._rows(width), max(3, height - len(foot))
        top = window(len(rows), room, 0, *[self._at % len(rows)] * 2)
        self._list.show_framed("Sharing is on", [*rows[top : top + room], *foot], active=True)
        self._look_at_requests()
        request, labels = self._asking, self._state.keys.labels
        said: Line = self._phones.notice(request, labels) if request else [self._said]
        lines = [fit([strong(url)], self.size.width - 1), fit(said, self.size.width - 1)]
        self._status.show([((" ", ""), *row) for row in lines])
        hints = [CHOOSE, Hint("y", "copy link"), Hint("r", "revoke"), Hint("s", "stop sharing")]
        hints += [Hint("tab", "address")] if len(sharing.listener.choices) > 1 else []
        self._footer.show_hints(hints, [Hint("escape", "back")])

    def _rows(self, width: int) -> list[Cells]:
        rows = []
        for holder in self._sharing.links.in_play():
            pages = self._sharing.joined.count(holder)
            state = Span(counted(pages, "page") + " open", "good") if pages else dim("not joined")
            cells = fit([Span(self._called(holder), "", STRETCH), state], width)
            rows.append(
                (POINTER, *restyled(cells, "selected")) if holder == self._holder else cells
            )
        return rows


@lru_cache(maxsize=8)
def _qr_rows(text: str) -> list[str]:
    """Two modules to a cell, the dark ones in ink."""
    modules = [list(row) for row in segno.make_qr(text, error="l").matrix_iter(border=QUIET_ZONE)]
    modules += [[0] * len(modules[0])] * (len(modules) % 2)
    pairs = zip(modules[::2], modules[1::2], strict=True)
    return ["".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
