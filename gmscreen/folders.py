"""Where games, packs, settings and the cache live."""

import os
import re
from pathlib import Path

from gmscreen.errors import Refusal

DEFAULT_SYSTEM = "onedice"  # the pack that opens when none is named
LONGEST_NAME = 80
LONGEST_NAME_BYTES = 240  # a file's name holds 255, and `.sqlite-journal` takes 15
GAME_SUFFIX = ".sqlite"
_JOINERS = re.compile(r"(?<=.)[\u200c\u200d\U000e0020-\U000e007f]")  # inside emoji and some words
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def _home(kind: str) -> Path:
    if home := os.environ.get("GMSCREEN_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    path: Path = getattr(platformdirs, f"user_{kind}_path")("gmscreen", appauthor=False)
    return path


def games() -> Path:
    return _home("data") / "games"


def backups() -> Path:
    return _home("data") / "backups"


def packs() -> Path:
    return _home("data") / "packs"


def imports() -> Path:
    """Notes of where imported entries came from."""
    return _home("data") / "imports"


def recaps() -> Path:
    return _home("data") / "recaps"


def reports() -> Path:
    return _home("data") / "reports"


def config() -> Path:
    return _home("config") / "config.yaml"


def cache() -> Path:
    return _home("cache") / "cache"


def shipped() -> Path:
    """The packs that come with the program: beside the package in a checkout, else inside it."""
    package = Path(__file__).parent
    return package / "shipped" if (package / "shipped").is_dir() else package.parent / "content"


def safe_name(name: str, what: str) -> str:
    """The name of a game or pack, if every platform can keep it as one file in its folder."""
    name = name.strip()
    if not name or len(name) > LONGEST_NAME:
        raise Refusal(f"A {what}'s name needs 1 to {LONGEST_NAME} characters.")
    if len(name.encode(errors="replace")) > LONGEST_NAME_BYTES:
        raise Refusal(f"That {what}'s name is too long for a file. Use fewer emoji or rare signs.")
    if re.search(r'[<>:"/\\|?*]', name) or not _JOINERS.sub("", name).isprintable():
        raise Refusal(f"A {what}'s name cannot hold < > : \" / \\ | ? or *: {name!r}.")
    if name.startswith(".") or name.endswith(".") or _WINDOWS_DEVICES.fullmatch(name):
        raise Refusal(f"{name!r} cannot be the name of a file, so it cannot name a {what}.")
    return name


def with_ending(name: str, ending: str) -> str:
    """The name is shortened, if need be, so that both fit in a file's name."""
    start = name[: LONGEST_NAME - len(ending)].encode(errors="replace")
    return start[: LONGEST_NAME_BYTES - len(ending)].decode(errors="ignore") + ending
