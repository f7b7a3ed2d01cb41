"""What both apps share: a theme, keys that arrive in order, and crashes that tell no secrets."""

import asyncio
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.widgets import Input

from gmscreen.engine.bug_reports import report
from gmscreen.errors import Refusal
from gmscreen.text import clean
from gmscreen.ui.palette import Palette
from gmscreen.ui.settings import Settings

MOST_PASTED = 10_000
STYLES = Path(__file__).with_name("styles.tcss")
OTHER_SCREENS = STYLES.with_name("other_screens.tcss")
_SAME_KEYS = {
    "ctrl+j": "enter",  # as it arrives if typed before the app began
    "alt+left": "ctrl+left",
    "alt+right": "ctrl+right",
    "alt+delete": "ctrl+backspace",  # Textual's key for deleting the word to the right
    **{f"shift+{key}": key for key in ("backspace", "enter", "escape")},
}
# Kitty's keyboard protocol reports these too, though nobody presses them to type.
_NOT_TYPED = re.compile(
    r"(.+\+)?((left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift"
    r"|(caps|num|scroll)_lock|print_screen|media_\w+|\w+_volume)|<ignore>"
)
_HELD = re.compile(r"(ctrl|alt)\+")


def _is_text(character: str) -> bool:
    """Python calls a wide space, and what joins two emoji, unprintable."""
    return character != "\n" and clean(character) == character


def _driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from gmscreen.ui import driver

    return driver.Driver


class BaseApp(App[None], inherit_bindings=False, inherit_css=False):
    CSS_PATH = [STYLES, OTHER_SCREENS]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None

    def __init__(self, settings: Settings) -> None:
        super().__init__(_driver())
        self.settings = settings
        self.theme = settings.theme
        self.animation_level = "none"
        self._disable_tooltips = self._disable_notifications = True  # They cost a second layout.
        self.palette = Palette(self.get_css_variables(), colourless=self.no_color)

    async def on_event(self, event: events.Event) -> None:
        """Each key is dealt with in full before the next is looked at.

        Textual passes keys through several queues, so keys typed straight after one that opens
        a prompt would reach the old target.
        """
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        if isinstance(event, events.Key) and self._is_for_the_desktop(event.key):
            return
        with self.guarded():
            if isinstance(event, events.Paste):
                await self.pasted(re.sub(r"\r\n?", "\n", event.text))
            else:
                await self._key(event)
        self.after_key()

    def _is_for_the_desktop(self, key: str) -> bool:
        """Such as Shift alone, or Cmd+Tab."""
        return bool(_NOT_TYPED.fullmatch(key)) or ("super+" in key and not self._is_bound(key))

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Whatever goes wrong inside costs only that."""
        try:
            yield
        except Refusal as refusal:
            self.show_error(str(refusal))
        except Exception as bug:
            if self.is_headless:
                raise
            self.show_error(report(bug))

    async def _key(self, event: events.Key) -> None:
        name = _SAME_KEYS.get(event.key, event.key)
        # In a burst of keys, Escape and the next arrive as Alt and that key, or as a caret.
        if name.startswith("alt+") and event.character and self._escapes(name):
            await self.press("escape")
            await self.press(event.character)
        elif event.character == "^" and not self.takes_any_text() and await self._keys_follow():
            await self.press("escape")
        elif event.character and _is_text(event.character) and not _HELD.search(name):
            await self.press(event.character)
        else:
            await self.press(name)

    def _escapes(self, name: str) -> bool:
        """Only out of a line of text. On Windows, Alt itself arrives just as a burst does."""
        return bool(self.focused) and sys.platform != "win32" and not self._is_bound(name)

    async def _keys_follow(self) -> bool:
        await asyncio.sleep(0.01)
        return self.message_queue_size > 0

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

    async def pasted(self, text: str) -> None:
        await self.paste_as_one_line(text)

    async def paste_as_one_line(self, text: str) -> None:
        await self.paste(clean(re.sub(r"\n+", " ", text[:MOST_PASTED])))

    async def paste(self, text: str) -> None:
        if isinstance(self.focused, Input):
            self.focused.replace(text, *self.focused.selection)

    def after_key(self) -> None:
        """Called when a key has been dealt with."""

    def show_error(self, message: str) -> None:
        self.exit(return_code=1, message=clean(message))

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, which may be the GM's secrets."""
        from rich.text import Text

        self._exit_renderables.append(Text(report(self._exception or RuntimeError())))
        self._close_messages_no_wait()
