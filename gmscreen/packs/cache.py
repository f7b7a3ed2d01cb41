"""A cache of parsed pack files. It has one line for each file, to keep memory low."""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from gmscreen import folders
from gmscreen.packs.atomic_write import write_atomically
from gmscreen.rules.systems import system_ids
from gmscreen.text import slug
from gmscreen.version import __version__

Record = dict[str, Any]


def read_cache(system_id: str) -> dict[str, Record]:
    """Records by path. A damaged one is left out, so its file is parsed again."""
    records = {}
    with suppress(OSError), _path(system_id).open("rb") as file:
        if file.readline() != _stamp(system_id):
            return {}
        while checksum := file.readline():
            if checksum == _checksum(line := file.readline()) and line:
                record = json.loads(line)
                records[record["source"][0]] = record
    return records


def write_cache(system_id: str, records: Iterable[Record]) -> None:
    lines = (json.dumps(each, separators=(",", ":")).encode() + b"\n" for each in records)
    data = b"".join([_stamp(system_id), *(_checksum(line) + line for line in lines)])
    with suppress(OSError):  # Without a cache the next start is only slower.
        write_atomically(_path(system_id), data)


def _path(system_id: str) -> Path:
    return folders.cache() / f"{slug(system_id)}.json"


def _checksum(line: bytes) -> bytes:
    return b"%d\n" % zlib.crc32(line)


def _stamp(system_id: str) -> bytes:
    """The cache's version, which changes whenever the parsing code or the models do."""
    package = Path(__file__).parent.parent
    own = system_id if system_id in system_ids() else "own_game"
    parts = (package / "content", package / "packs", package / "rules" / own)
    newest = max((path.stat().st_mtime_ns for at in parts for path in at.rglob("*.py")), default=0)
    return f'"{__version__} {newest}"\n'.encode()
