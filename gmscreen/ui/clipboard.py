"""The computer's clipboard, and whether a text has really reached it."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress

PATIENCE = 5  # seconds, after which a clipboard tool is taken to hang
_REMOTE = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
# It runs in a process of its own, as pyperclip's tools may hang or write on the terminal.
# On X11 and Wayland, a text takes a moment to arrive.
_COPY_AND_READ_BACK = """
import sys, time, pyperclip
text = sys.stdin.buffer.read().decode()
pyperclip.copy(text)
for _ in range(3):
    if pyperclip.paste().splitlines() == text.splitlines():
        sys.exit(0)
    time.sleep(0.05)
sys.exit(1)
"""


async def put_on_clipboard(text: str) -> bool:
    """Whether it was read back. Over ssh that proves nothing: the GM is at another computer."""
    command = sys.executable, "-P", "-c", _COPY_AND_READ_BACK
    try:
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
        )
    except OSError:
        return False
    try:
        await asyncio.wait_for(process.communicate(text.encode()), PATIENCE)
    except TimeoutError:
        return False
    finally:
        if process.returncode is None:  # Left to finish, it could overwrite a later copy.
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
    return process.returncode == 0 and not any(map(os.environ.get, _REMOTE))
