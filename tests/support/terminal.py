"""A program in a real pseudo-terminal. POSIX only."""

import os
import select
import signal
import subprocess
import sys
import time

import pyte

from gmscreen.ui.phones import READING_TIME

GMSCREEN = [sys.executable, "-m", "gmscreen"]
PATIENCE = 60  # seconds; only a failing test waits this long


class Terminal:
    def __init__(self, command, size=(120, 36), *, emulate=True, **environment):
        """Without `emulate` the output is only timed and kept, which is all a benchmark needs."""
        import termios

        self.fd, inner = os.openpty()
        termios.tcsetwinsize(inner, size[::-1])
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen) if emulate else None
        self.output = b""
        outer = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
        # pyte would print the end of the request for kitty's keyboard protocol.
        outer |= {
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            "TEXTUAL_DISABLE_KITTY_KEY": "1",
        }
        self.started = self.last_byte = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            env=outer | environment,
            preexec_fn=lambda: os.login_tty(inner),
            pass_fds=[inner],
        )
        os.close(inner)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def hang_up(self):
        """As when the window is closed."""
        if self.fd is not None:
            os.close(self.fd)
        self.fd = None

    def resize(self, columns, rows):
        import termios

        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self.fd, (rows, columns))

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def type(self, keys):
        """All in one write."""
        os.write(self.fd, keys.encode())

    def take(self, seconds):
        """Take in some output; False if none came in time, or the program has ended."""
        try:
            data = (
                os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""
            )
        except OSError:
            return False
        if data:
            self.last_byte = time.perf_counter()
            self.output += data
            if self._stream:
                self._stream.feed(data)
        return bool(data)

    def until_quiet(self, seconds):
        while self.take(seconds):
            pass

    def until(self, words):
        """Wait until the screen shows some words."""
        return self.until_true(
            lambda: words in self.text if self._stream else words.encode() in self.output, words
        )

    def read(self, words):
        """As `until`, and then for as long as a person would take to read what a page has sent."""
        self.until(words)
        time.sleep(READING_TIME)
        return self

    def until_true(self, seen, what):
        deadline = time.monotonic() + PATIENCE
        while not seen():
            assert self.take(max(0, deadline - time.monotonic())), f"No {what!r} in:\n{self.text}"
        return self
