"""One line of typed text."""

from textual.widgets import Input

from gmscreen.commands.parsing import LONGEST_LINE


class LineInput(Input):
    """The stock Input, kept still: a blinking cursor would keep the processor awake."""

    def __init__(self, id: str | None = None, placeholder: str = "") -> None:
        super().__init__(
            id=id,
            placeholder=placeholder,
            select_on_focus=False,
            compact=True,
            max_length=LONGEST_LINE,
        )
        self.cursor_blink = False

    def put(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)
