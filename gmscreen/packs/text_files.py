"""Reads text files in any common encoding."""

import codecs
from pathlib import Path

from gmscreen.errors import Refusal

MEGABYTE = 1024 * 1024
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, megabytes: int) -> str:
    try:
        if path.exists() and not path.is_file() and not path.is_fifo():
            raise Refusal("it is not a file")
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise Refusal(f"it cannot be read: {error.strerror}") from None
    return decode(data, megabytes)


def decode(data: bytes, megabytes: int) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line endings."""
    if len(data) > megabytes * MEGABYTE:
        raise Refusal(f"it is larger than the limit of {megabytes} MB")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    start = data[:400]
    if encoding is None and start.count(0) * 4 > len(start):  # UTF-16 with no mark
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise Refusal(f"it starts as {encoding} but breaks at byte {error.start}") from None
        text = data.decode("cp1252", errors="replace")
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise Refusal("it is not a text file")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
