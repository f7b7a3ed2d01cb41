"""Hours of the day, and stretches of it, as they are typed."""

import re

from gmscreen.text import DAY, HOUR, MINUTE, listing

_HOUR = re.compile(r"([0-9]{1,2})(?::([0-5][0-9]))? ?([ap]m)?")
_NAMED_HOURS = {"dawn": "6:00", "noon": "12:00", "dusk": "18:00", "midnight": "0:00"}
PARTS_OF_THE_DAY = {
    "day": "dawn-dusk",
    "night": "dusk-dawn",
    "morning": "dawn-noon",
    "afternoon": "noon-dusk",
    "evening": "dusk-22:00",
}


def hour_in(text: str) -> int | None:
    """`21:00` or `9pm`, in seconds since midnight."""
    found = _HOUR.fullmatch(_NAMED_HOURS.get(text, text))
    if not found or not (found[2] or found[3]):
        return None
    hour, half = int(found[1]), found[3]
    if not (1 <= hour <= 12 if half else hour <= 24):
        return None
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return (hour * HOUR + int(found[2] or 0) * MINUTE) % DAY


def read_hours(text: str) -> tuple[int, int]:
    """`night` or `21:00-05:00`, as the second at which it starts and how many it lasts."""
    spelled = PARTS_OF_THE_DAY.get(text.lower(), text.lower())
    ends = [hour_in(end.strip()) for end in re.split("[-‐‑‒–—−]| to ", spelled)]
    match ends:
        case [int(start), int(end)]:
            return start, (end - start) % DAY or DAY
    parts = listing([*PARTS_OF_THE_DAY, "21:00-05:00"], "or")
    raise ValueError(f"{text!r} is no part of the day. Try {parts}")


def is_during(hour: int, text: str) -> bool:
    start, lasts = read_hours(text)
    return (hour - start) % DAY < lasts
