"""Reads a handout's picture, which must be a picture and lie inside its pack."""

import re
from pathlib import Path

from gmscreen.errors import Refusal
from gmscreen.packs.discovery import pack_around

MOST_MEGABYTES = 2
# How each kind of file starts. SVG is left out, since it can hold scripts.
_KINDS = {
    "png": rb"\x89PNG\r\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF.{4}WEBP",
}


def read_picture(pack: str, name: str) -> tuple[str, bytes]:
    """Its media type and its bytes. A pack that is one file has the folder that it is in."""
    most, around = MOST_MEGABYTES * 2**20, pack_around(Path(pack))
    try:
        folder = (around if around.is_dir() else around.parent).resolve()
        if not (path := (folder / name).resolve()).is_relative_to(folder):
            raise Refusal(f"{name} is outside the pack's folder. Copy it in.")
        if not path.is_file():
            raise Refusal(f"There is no file {name} in {folder}.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, RuntimeError):  # A loop of links is the second, before Python 3.13.
        raise Refusal(f"{name} cannot be read.") from None
    if len(data) > most:
        raise Refusal(f"{name} is over the limit of {MOST_MEGABYTES} MB. Save it smaller.")
    for kind, start in _KINDS.items():
        if re.match(start, data, re.DOTALL):
            return f"image/{kind}", data
    raise Refusal(f"{name} is not a PNG, JPEG, GIF or WebP picture.")
