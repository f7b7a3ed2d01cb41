"""Reads text files in any common encoding."""

import json
from pathlib import Path

from gmscreen.errors import Refusal

MEGABYTE = 1024 * 1024
_NOT_ASCII = bytes((0, *range(128, 256)))


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        if path.exists() and not path.is_file() and not path.is_fifo():
            raise Refusal("it is not a file")
        with path.open("rb") as file:
            return within_limit(file.read(megabytes * MEGABYTE + 1), megabytes)
    except OSError as error:
        raise Refusal(f"it cannot be read: {error.strerror}") from None


def within_limit(data: bytes, megabytes: int) -> bytes:
    if len(data) > megabytes * MEGABYTE:
        raise Refusal(f"it is larger than the limit of {megabytes} MB")
    return data


def read_text(path: Path, megabytes: int) -> str:
    return decode(read_bytes(path, megabytes), megabytes)


def read_ascii(path: Path, megabytes: int) -> str:
    """Only the file's ASCII characters, which take no decoding and so no time to start."""
    return decode(read_bytes(path, megabytes).translate(None, _NOT_ASCII), megabytes)


def decode(data: bytes, megabytes: int) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line endings."""
    text = within_limit(data, megabytes).decode(errors="replace")
    if "\ufffd" in text or "\x00" in text:  # Plain UTF-8 spares the start a slow import.
        import logging

        from bs4 import UnicodeDammit

        logging.getLogger("bs4.dammit").disabled = True  # It warns of a file with no text.
        encodings = [json.detect_encoding(data), "windows-1252", "latin-1"]
        text = UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise Refusal("it is not a text file")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
