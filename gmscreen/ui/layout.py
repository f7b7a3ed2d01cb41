"""Where the panes go, from the size of the window."""

from collections.abc import Mapping

from textual.geometry import Region, Size

from gmscreen.ui.state import CARD, LOG, TRACKER

ROOMY = Size(110, 32)  # the least at which all five panes show at once
BARS = 5  # lines for the header, the prompt, its preview and the footer
STRIP = 10  # lines for panes 2 to 5
SIDE, WIDE_SIDE = 32, 42  # cells for the shared place of a smaller screen


def is_small(size: Size) -> bool:
    return size.width < ROOMY.width or size.height < ROOMY.height


def places(size: Size, shares: Mapping[int, int], side: int, *, reading: bool) -> dict[int, Region]:
    """Spare height goes to the tracker and the log, which grows while the GM is `reading` it.

    On a small screen, `side` is the one of the card and panes 2 to 5 that shows.
    """
    width, height, small = size.width, max(0, size.height - BARS), is_small(size)
    strip = 0 if small else STRIP
    log = (height - strip) * 3 // 10 + 1 if height > 8 else 0
    if reading:
        log, strip = height // 2 + 1 if small else log + strip, 0
    top, side = max(0, height - strip - log), side if small else CARD
    wanted = WIDE_SIDE if shares.get(side, 1) > 1 else max(SIDE, width // 3)
    right = min(wanted, width // 2 + 2, width) if small else width * 2 // 5
    found = {
        TRACKER: Region(0, 0, width - right, top),
        side: Region(width - right, 0, right, top),
        LOG: Region(0, top + strip, width, log),
    }
    before, total = 0, sum(shares.values())
    for number, share in shares.items() if strip else ():
        left, before = width * before // total, before + share
        found[number] = Region(left, top, width * before // total - left, strip)
    return found
