"""What both apps share: a theme, keys that arrive in order, and crashes that tell no secrets."""

from pathlib import Path

from textual import events
from textual.app import App
from textual.keys import key_to_character
from textual.widgets import Input

from gmscreen.engine.reports import report
from gmscreen.text import clean
from gmscreen.ui.palette import Palette
from gmscreen.ui.settings import Settings

MOST_PASTED = 10_000


class BaseApp(App[None], inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("styles.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.theme = settings.theme
        self.animation_level = "none"
        self.palette = Palette(self.get_css_variables(), colourless=self.no_color)

    async def on_event(self, event: events.Event) -> None:
        """Each key is dealt with in full before the next is looked at.

        Textual passes keys through several queues, so keys typed straight after one that opens
        a prompt would reach the old target.
        """
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        try:
            if isinstance(event, events.Paste):
                await self.paste(
                    clean(event.text[:MOST_PASTED].replace("\r", "\n")).replace("\n", " ")
                )
            else:
                await self._key(event)
        except Exception as bug:
            if self.is_headless:
                raise
            self.confess(report(bug))
        self.settle()

    async def _key(self, event: events.Key) -> None:
        name = "enter" if event.key == "ctrl+j" else event.key  # Enter, typed before the app began
        if name.startswith("alt+") and not self._is_bound(name):
            # Escape with a key hard on its heels arrives as alt and that key.
            await self.press("escape")
            name = name.removeprefix("alt+")
            name = name[-1].upper() if name[:-1] == "shift+" else name
            typed = key_to_character(name)
            await self.press(typed if typed and typed.isprintable() else name)
        elif event.character == "^" and not self.takes_any_text():
            # So does an Escape with keys and then another Escape behind it, as a caret.
            await self.press("escape")
        else:
            typed = event.character if event.is_printable and "ctrl+" not in name else None
            await self.press(typed or name)

    def takes_any_text(self) -> bool:
        return isinstance(self.focused, Input) and bool(self.focused.value.count('"') % 2)

    def _is_bound(self, key: str) -> bool:
        return key in self.active_bindings or key in self.settings.keys.values()

    async def press(self, key: str) -> None:
        """`key` is a character, or a name such as `enter` or `ctrl+a`."""
        if key == "ctrl+q":
            self.exit()
        elif len(key) == 1 and isinstance(self.focused, Input):
            await self.paste(key)
        elif active := self.active_bindings.get(key):
            await self.run_action(active.binding.action, active.node)

    async def paste(self, text: str) -> None:
        if isinstance(self.focused, Input):
            self.focused.replace(text, *self.focused.selection)

    def settle(self) -> None:
        """Called when a key has been dealt with."""

    def confess(self, message: str) -> None:
        self.exit(return_code=1, message=clean(message))

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, which may be the GM's secrets."""
        from rich.text import Text

        self._exit_renderables.append(Text(report(self._exception or RuntimeError())))
        self._close_messages_no_wait()
