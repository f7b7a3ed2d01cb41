"""The recap: read it, and export it to a file and the clipboard."""

import re
from functools import cache

from textual.app import ComposeResult

from gmscreen import folders
from gmscreen.engine.log import whole_log
from gmscreen.narration.evenings import evening_at, evening_of
from gmscreen.packs.atomic_write import bytes_of, replace_files
from gmscreen.players.recap import PARTLY_SECRET, SECRET, recap
from gmscreen.rules.views.lines import Line, Span, strong
from gmscreen.ui.canvas import Canvas, more
from gmscreen.ui.cells import wrap
from gmscreen.ui.footer import LEAVE, Footer, Hint
from gmscreen.ui.screens.copying import copy
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import ScreenState

_SWITCHES = {"tab": "for_players", "b": "brief", "e": "last_evening"}


class RecapScreen(DrawnScreen):
    def __init__(self, state: ScreenState) -> None:
        super().__init__()
        self._state = state
        self._game = state.engine.save.name or "Demo"
        self._entries = whole_log(state.engine.save)
        self._how = dict.fromkeys(_SWITCHES.values(), True)
        self._written = cache(lambda **how: recap(self._game, self._entries, **how))
        self._page, self._footer, self._top = Canvas("body"), Footer(), 0

    def compose(self) -> ComposeResult:
        yield from (self._page, self._footer)

    async def press(self, key: str) -> bool:
        page = self._page.inside[1] // 2
        steps = {"down": 1, "j": 1, "up": -1, "k": -1, "pagedown": page, "pageup": -page}
        if key in _SWITCHES:
            self._how[_SWITCHES[key]], self._top = not self._how[_SWITCHES[key]], 0
        elif key in steps:
            self._top += steps[key]
        elif key in ("enter", "escape", "ctrl+c", "q"):
            await self.app.pop_screen()
            if key == "enter":
                await self._export()
        return key != "ctrl+q"

    async def _export(self) -> None:
        text, last = self._written(**self._how), self._entries[-1:]
        day = (last and evening_of(last[0])) or evening_at(self._state.board.now)
        own = folders.with_ending(self._game, f" {day} GM")
        name = f"Recap {day}" if self._how["for_players"] else own  # A game's name may tell.
        path, number = folders.recaps() / f"{name}.md", 1
        while (old := bytes_of(path)) not in (None, text.encode()):  # It may have been edited.
            number += 1
            path = path.with_name(f"{name} {number}.md")
        if old is None:
            replace_files({}, {path: text.encode()})
        done = "copied, and saved" if await copy(self.app, text, "the recap") else "saved"
        self._state.notice = [Span(f"The recap is {done} in ", "good"), str(path)]

    def draw(self) -> None:
        (width, height), how = self._page.inside, self._how
        lines = self._written(**how).splitlines()
        self._top = max(0, min(self._top, len(lines) - height // 2))
        shown = lines[self._top : self._top + height]
        rows = [
            row for line in shown for row in wrap(_styled(line), width, 2 * line.startswith("-"))
        ]
        span = "The last evening" if how["last_evening"] else "The whole game"
        title = f"{span}, for {'the players' if how['for_players'] else 'you alone'}"
        below = max(len(rows) - height, len(lines) - self._top - height)
        self._page.show_framed(title, rows, active=True, note=more(self._top, below))
        hints = [
            Hint("enter", "copy and save"),
            Hint("tab", "with secrets" if how["for_players"] else "for players"),
            Hint("b", "every blow" if how["brief"] else "in brief"),
            Hint("e", "whole game" if how["last_evening"] else "last evening"),
        ]
        self._footer.show_hints(hints, [LEAVE])


def _styled(markdown: str) -> Line:
    mark = next((each for each in (SECRET, PARTLY_SECRET) if markdown.endswith(each)), "")
    text = re.sub(r"\\(.)|\*|^#+ ", lambda found: found[1] or "", markdown.removesuffix(mark))
    style = Span(text, "key") if markdown.startswith("#") else strong(text)
    return [
        style if markdown.startswith(("#", "**")) else text,
        Span(mark.replace("*", ""), "secret"),
    ]
