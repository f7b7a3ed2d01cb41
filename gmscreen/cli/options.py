"""What the shared options come to."""

import sys
from argparse import Namespace
from pathlib import Path

from gmscreen.content.index import Content
from gmscreen.engine.opener import Opener
from gmscreen.folders import DEFAULT_SYSTEM
from gmscreen.text import clean

WORTH_PROGRESS = 300_000  # bytes of YAML that take a second or two


def system_of(options: Namespace) -> str:
    return str(options.system or DEFAULT_SYSTEM)


def packs_of(options: Namespace) -> list[Path]:
    return [Path(path).expanduser() for path in (*options.early_packs, *options.packs)]


def opener_of(options: Namespace) -> Opener:
    return Opener(packs_of(options), options.seed, show_progress)


def show_progress(done: int, total: int, name: str) -> None:
    """One line that rewrites itself, on a terminal only."""
    if total >= WORTH_PROGRESS and sys.stderr.isatty():
        line = f"Reading packs, {100 * done // total}%: {clean(name)}" if done < total else ""
        print(f"\r{line[:78]:78}\r", end="", file=sys.stderr, flush=True)


def name_faults(content: Content) -> None:
    """A broken file never stops play, but it is named."""
    for fault in content.faults[:5]:
        print(f"Not loaded: {clean(str(fault))}", file=sys.stderr)
    if len(content.faults) > 5:
        print("gmscreen check lists the rest.", file=sys.stderr)
