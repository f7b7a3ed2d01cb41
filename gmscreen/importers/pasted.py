"""What a GM pastes: a stat block, a table, or the path of a file or folder."""

# Given a name that is too long, os.path says no where a Path would raise.
# ruff: noqa: PTH112, PTH113

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from gmscreen.errors import Refusal
from gmscreen.packs.loading import PackLoader, Progress

if TYPE_CHECKING:
    from gmscreen.importers.pasted_import import Pasted

_STAT_LINE = re.compile(r"\b(?:AC|Armou?r Class|WILL?|STR)\b(?! ?=)", re.I)
_HIT_POINTS = re.compile(r"\d ?HP\b|\b(?:HP|HD|Hit Points|Hit Dice):? ?[\d½]", re.I)
_ONEDICE = re.compile(r"\bQ(?:uick)?:?\s*\d|\bEverything\s+Else:?\s*\d")
_PATH_START = re.compile(r"""["']?(?:[/~]|\.\.?[/\\]|[A-Za-z]:[/\\]|\\\\|file://)""")


def read_pasted(text: str, loader: PackLoader, progress: Progress) -> "Pasted | None":
    """What the text holds, for the game that has that library. Nothing is written.

    None is for text to be typed as it is: one line that is neither a stat block nor a path.
    Raises Refusal, with the cause, if any other text gives nothing.
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip("\n")
    one_line, path = "\n" not in text.strip(), path_in(text)
    data = text.lstrip().startswith(('{"', '[{"', "<table"))
    stats = has_stats(text) and not text.lstrip()[:1].islower()  # as a command would start
    if one_line and not (path or data or stats):
        return None
    from gmscreen.importers.pasted_import import Pasted  # The readers are slow to import.

    try:
        return Pasted.of(path or text, loader, progress)
    except Refusal:
        if one_line and not path:
            return None
        raise


def has_stats(text: str) -> bool:
    """A quick test for what may be a stat block."""
    return bool(_ONEDICE.search(text) or (_STAT_LINE.search(text) and _HIT_POINTS.search(text)))


def path_in(text: str) -> Path | None:
    """A terminal quotes a path that is dragged onto it, or escapes its spaces, or gives a URL."""
    text = text.strip().removeprefix("& ")  # PowerShell's
    if "\n" in text or not _PATH_START.match(text) or not text.strip("/~.\\"):
        return None
    spellings = [text, text.strip("\"'"), re.sub(r"^file://(?:/(?=\w:))?", "", unquote(text))]
    with suppress(ValueError):
        spellings.append(" ".join(shlex.split(text)))
    paths = map(os.path.expanduser, spellings)
    return next((Path(it) for it in paths if os.path.isfile(it) or os.path.isdir(it)), None)
