"""Reads the keyboard in a POSIX terminal."""

import os
import re
from codecs import getincrementaldecoder
from select import select

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

IDLE, BUSY = 0.1, 0.01  # seconds between looks at whether a lone Escape has waited long enough
# With `[` or `O` it starts another key's code, and with `b` or `f` it moves by a word.
_ALT = re.compile(r"(\x1b(?![\[Obf])[ -~])+")


class Driver(LinuxDriver):
    """Textual's own ends the app at a byte that is not UTF-8, and takes Alt+. for a plain one."""

    def run_input_thread(self) -> None:
        parser, decode = XTermParser(), getincrementaldecoder("utf-8")("replace").decode
        wait = IDLE
        while not self.exit_event.is_set():
            ready = select([self.fileno], [], [], wait)[0]
            typed = decode(os.read(self.fileno, 4096)) if ready else ""
            if _ALT.fullmatch(typed):  # No finger follows Escape within one read.
                self.process_message(events.Key(f"alt+{typed[1]}", None))
            elif typed:
                for event in parser.feed(typed):
                    self.process_message(event)
            for event in parser.tick():
                self.process_message(event)
            wait = BUSY if "\x1b" in typed else min(IDLE, wait + BUSY)
