"""`gmscreen run`: commands with no screen."""

import json
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from gmscreen.cli.options import name_faults, opener_of, system_of
from gmscreen.engine.bug_reports import report
from gmscreen.engine.engine import Engine
from gmscreen.engine.json_state import state_of
from gmscreen.errors import Refusal
from gmscreen.narration.sentences import entry_text
from gmscreen.packs.text_files import MEGABYTE, decode, read_text
from gmscreen.store.errors import SaveError
from gmscreen.text import clean

MOST_MEGABYTES = 50


def run(options: Namespace) -> None:
    script, opener, system = _script(options.file), opener_of(options), system_of(options)
    numbered = enumerate(script.split("\n"), start=1)
    lines = {n: line for n, line in numbered if clean(line).lstrip()[:1] not in ("", "#")}
    open_saved = opener.saved if lines else opener.to_read
    engine = opener.unsaved(system) if options.game is None else open_saved(options.game, system)
    with closing(engine):
        name_faults(engine.board.content)
        if engine.has_newer_rules:
            print("The pack has newer rules. The command update-rules takes them.", file=sys.stderr)
        said: list[str] = []
        with engine.save.together():
            stopped = _run_lines(engine, lines, said)
        if options.json:
            said = [json.dumps(state_of(engine), indent=2, ensure_ascii=False)]
    # It is shown only once it is saved, and closed, so that a pager holds nobody up.
    warning = engine.save.take_warning()
    try:
        if said:
            print("\n".join(said), flush=True)
    finally:
        if warning:
            raise Refusal(f"The script has run. {warning} {stopped or ''}".strip())
    if stopped:
        raise stopped


def _run_lines(engine: Engine, lines: dict[int, str], said: list[str]) -> Refusal | None:
    """Stops at the first bad line, and gives its error. The lines before it stand."""
    for number, line in lines.items():
        try:
            said.append(entry_text(engine.run(line)))
        except SaveError:
            raise
        except Refusal as refusal:
            return Refusal(f"line {number}: {refusal}")
        except Exception as bug:
            return Refusal(f"line {number}: {report(bug)}")
    return None


def _script(file: str | None) -> str:
    try:
        if file in (None, "-"):
            return decode(sys.stdin.buffer.read(MOST_MEGABYTES * MEGABYTE + 1), MOST_MEGABYTES)
        return read_text(Path(str(file)), MOST_MEGABYTES)
    except Refusal as refusal:
        raise Refusal(f"{file or 'Standard input'}: {refusal}.") from None
