"""The line of hints at the foot of a screen. Clicking a hint presses its key."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual import events

from gmscreen.rules.views.lines import Line, Span
from gmscreen.ui.canvas import Canvas
from gmscreen.ui.cells import cut, fit, length, restyled
from gmscreen.ui.keys import shown


class Hint(NamedTuple):
    key: str = ""  # a character, or a name such as `enter`
    word: str = ""  # what it does
    label: str = ""  # shown in place of the key
    text: str = ""  # what a click types, if there is no key

    @property
    def line(self) -> Line:
        return _line(self)


@lru_cache(maxsize=256)
def _line(hint: Hint) -> Line:
    label = cut(hint.label or shown(hint.key), 20)
    return Span(f" {label} ", "key"), f"{hint.word} " if hint.word else ""


CHOOSE = Hint("down", "choose", "↑↓")
LEAVE = Hint("escape", "leave")


class Footer(Canvas):
    def __init__(self) -> None:
        super().__init__("footer")
        self._hints: list[Hint] = []

    def show_hints(self, hints: Sequence[Hint], always: Sequence[Hint] = ()) -> None:
        """As many hints as fit whole, and then those that must always show."""
        width = self.app.size.width
        always = [hint for hint in always if hint.key]
        room, fitting = width - sum(length(hint.line) for hint in always), []
        for hint in hints:
            if (hint.key or hint.label) and (size := length(hint.line)) <= room:
                fitting.append(hint)
                room -= size
        self._hints = [*fitting, *always]
        spans = [span for hint in self._hints for span in hint.line]
        self.show([restyled(fit(spans, width), "band")])

    def on_click(self, event: events.Click) -> None:
        event.stop()
        end = 0
        for hint in self._hints:
            end += length(hint.line)
            if event.x < end:
                if hint.key:
                    self.app.post_message(events.Key(hint.key, None))
                elif hint.text:
                    self.app.post_message(events.Paste(hint.text))
                return
