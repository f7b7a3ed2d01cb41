"""Joins lines that a page's width had parted."""

import re

_BROKEN = re.compile(r"(?<![\w-])([\w-]*\w) ?-$")


def run_on(text: str, more: str) -> str:
    """Two printed lines as one. A word that was broken across them is mended."""
    if broken := _BROKEN.search(text[-40:]):
        compound = not broken[1].isalpha() or not more[:1].islower()
        return text.rstrip("- ") + ("-" if compound else "") + more
    return f"{text} {more}".strip()
