"""`?`: every key and command, from the verb table and the keys as the GM has mapped them."""

from textual.app import ComposeResult

from gmscreen.rules.views.lines import Line, Span, strong
from gmscreen.ui.canvas import Canvas, more
from gmscreen.ui.cells import Cells, fit, wrap
from gmscreen.ui.keys import ACTIONS
from gmscreen.ui.panes.bars import hint_line
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import ScreenState

EVERYDAY = ("next", "attack", "test", "damage", "heal", "effect", "add", "pc", "roll", "undo")
TYPING = {
    "c  zo2  party": "WHO: a row's tag, a name or its start, party or foes; commas join several",
    "9": "the total that a player calls out",
    "@4  @4,2": "the faces of real dice; with neither, gmscreen rolls",
    "+2  -2": "a modifier on the roll",
    "~": "first on the line, it keeps a command from the players",
    '"Big Bob"': "double quotes hold a name with spaces",
}
_STEPS = {"down": 1, "j": 1, "up": -1, "k": -1}
_PAGES = {"pagedown": 1, " ": 1, "pageup": -1}
TWO_COLUMNS = 110


class HelpScreen(DrawnScreen):
    def __init__(self, state: ScreenState) -> None:
        super().__init__()
        self._state, self._top = state, 0
        self._body, self._footer = Canvas("body"), Canvas("footer")

    def compose(self) -> ComposeResult:
        yield from (self._body, self._footer)

    async def press(self, key: str) -> bool:
        if key in _STEPS or key in _PAGES:
            self._top += _STEPS.get(key, 0) + _PAGES.get(key, 0) * (self._body.inside[1] - 1)
        elif key in ("escape", "q", "?", "enter", "ctrl+c", "/"):
            await self.app.pop_screen()
            if key == "/":
                await self.app.run_action("overlay('search')")
        return True

    def on_mouse_scroll_down(self) -> None:
        self._top += 3
        self.redraw_soon()

    def on_mouse_scroll_up(self) -> None:
        self._top -= 3
        self.redraw_soon()

    def _sections(self) -> dict[str, list[Line]]:
        state, labels = self._state, self._state.keys.labels

        def entry(name: str, does: str) -> Line:
            return [Span(labels.get(name, ""), "key", 4), strong(name, 11), does]

        own = {verb.name for verb in state.engine.system.verbs}
        verbs = sorted(state.engine.verbs.values(), key=lambda verb: verb.name not in labels)
        rest = [verb for verb in verbs if verb.name not in EVERYDAY]
        rules = state.board.system.house_rules
        return {
            "Most used": [entry(v.name, v.does) for v in verbs if v.name in EVERYDAY],
            state.board.system.title: [entry(v.name, v.does) for v in rest if v.name in own],
            "Every game": [entry(v.name, v.does) for v in rest if v.name not in own],
            "The screen": [
                [Span(labels[n], "key", 15), a.does] for n, a in ACTIONS.items() if n in labels
            ],
            "In a command": [[Span(typed, "key", 15), means] for typed, means in TYPING.items()],
            "House rules: rule NAME=on": [
                [strong(f"{name}={'on' if state.board.house_rule(name) else 'off'} "), rule.does]
                for name, rule in rules.items()
            ],
        }

    def draw(self) -> None:
        width, height = self._body.inside
        columns = 2 if width >= TWO_COLUMNS else 1
        each = (width - 2 * (columns - 1)) // columns
        rows: list[Cells] = []
        for title, lines in self._sections().items():
            half = -(-len(lines) // columns)
            left, right = (
                [r for line in part for r in wrap(line, each, 15)]
                for part in (lines[:half], lines[half:])
            )
            left += [fit([], each)] * (len(right) - len(left))
            rest = width - each
            joined = [
                row
                + (
                    fit([], 2) + right[y] + fit([], rest - each - 2)
                    if y < len(right)
                    else fit([], rest)
                )
                for y, row in enumerate(left)
            ]
            rows += [fit([Span(title, "warn")], width), *joined, fit([], width)] if lines else []
        self._top = max(0, min(self._top, len(rows) - height))
        note = more(self._top, len(rows) - self._top - height)
        self._body.show_framed("Keys and commands", rows[self._top :], active=True, note=note)
        hints = [
            ("Space", "more"),
            ("↑↓", "scroll"),
            ("/", "look up a command's options, or a rule"),
        ]
        self._footer.show([hint_line(hints, [("Esc", "leave")], self.size.width)])
