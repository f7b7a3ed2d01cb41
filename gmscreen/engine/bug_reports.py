"""Writes a bug down without the GM's secrets: code locations only, no values and no message."""

import platform
import time
import traceback
from pathlib import Path

from gmscreen import folders
from gmscreen.version import __version__


def report(error: BaseException) -> str:
    """Gives the sentence to show."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [
        f"gmscreen {__version__}, Python {platform.python_version()}, {platform.system()}",
        type(error).__name__,
        *(f"  {'/'.join(Path(f.filename).parts[-3:])}:{f.lineno} in {f.name}" for f in frames),
    ]
    path = folders.reports() / time.strftime("bug-%Y%m%d-%H%M%S.txt")
    said = f"A bug in gmscreen ({type(error).__name__}) stopped that. Nothing was lost."
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    except OSError:
        return said
    return f"{said} Report: {path}"
