"""The command line. Each subcommand imports what it needs, so that a quick roll stays quick."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gmscreen.cli.arguments import build_parser
from gmscreen.errors import Refusal
from gmscreen.text import clean


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 on every platform; a terminal gets what it can show.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # Start-up makes many objects and little garbage; the usual threshold searches them often.
    gc.set_threshold(500_000)
    arguments = sys.argv[1:] if arguments is None else arguments
    options = build_parser(arguments).parse_args(arguments)
    module, _, function = options.does.partition(":")
    try:
        status: int | None = getattr(import_module(f"gmscreen.cli.{module}"), function)(options)
        sys.stdout.flush()
    except Refusal as refusal:
        return _fail(str(refusal))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As in `gmscreen export GAME | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _fail(f"{error.filename or 'Cannot go on'}: {error.strerror}.")
    except Exception as error:
        from gmscreen.engine.bug_reports import report

        return _fail(report(error))
    return status or 0


def _fail(message: str) -> int:
    print(clean(message), file=sys.stderr)
    return 1
