"""Opens a file at a line in the GM's own editor."""

import asyncio
import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from textual.app import App

from gmscreen.errors import Refusal

_USUAL = ("nano", "vi", "notepad")
_SENT_BY_KEYS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGQUIT")]
# How each is told the line, where that is not `+LINE FILE`.
_ARGUMENTS = {
    **dict.fromkeys(("code", "codium", "cursor"), ("--goto", "{path}:{line}")),
    **dict.fromkeys(("subl", "zed", "hx", "helix"), ("{path}:{line}",)),
    **dict.fromkeys(("kate", "mate", "idea", "pycharm"), ("--line", "{line}", "{path}")),
    **dict.fromkeys(("notepad", "open", "xdg-open"), ("{path}",)),
    "notepad++": ("-n{line}", "{path}"),
}


def editor_command(path: Path, line: int) -> list[str]:
    chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    chosen = chosen or next(filter(shutil.which, _USUAL), "")
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen, posix=os.name != "nt")
    except ValueError:
        words = []
    if not (program := words and shutil.which(words[0].strip('"'))):
        raise Refusal(f"There is no editor {chosen}. Set VISUAL, or open {path} at line {line}.")
    arguments = _ARGUMENTS.get(Path(program).stem.lower(), ("+{line}", "{path}"))
    return [program, *words[1:], *(each.format(path=path, line=line) for each in arguments)]


async def edit(app: App[None], path: Path, line: int) -> None:
    """Gives the editor the terminal until it returns. The players' pages go on being served."""
    command = editor_command(path, line)
    with ExitStack() as stack:  # App.suspend does not resume after an exception, so none may pass.
        stack.enter_context(app.batch_update())  # Nothing is drawn meanwhile.
        if not app.is_headless:
            stack.enter_context(app.suspend())
            stack.callback(_drop_unread_keys)
        for each in _SENT_BY_KEYS:  # The editor would inherit SIG_IGN, but not a handler.
            stack.callback(signal.signal, each, signal.signal(each, lambda *_: None))
        try:
            await asyncio.to_thread(subprocess.run, command, check=False)
            return
        except OSError as error:
            why = error.strerror
    raise Refusal(f"{command[0]} would not start: {why}. Open {path} yourself.")


def _drop_unread_keys() -> None:
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        with suppress(termios.error):  # The window has been closed.
            termios.tcflush(0, termios.TCIFLUSH)
