"""The hour that the players see."""

import pytest


@pytest.mark.parametrize(
    ("script", "hour"),
    [
        ("", ""),
        ("time 21:00 now; time 4h", "day 2, 01:00"),
        ("~time 21:00 now", ""),
        ("~time 21:00 now; next; next; next", ""),
        ("~time 21:00 now; time 1h", "day 1, 22:00"),
        ("time 9:00 now; ~time 3h; time; damage Ann 1", "day 1, 09:00"),
        ("time 9:00 now; ~time 3:00 now", "day 1, 09:00"),
        ("time 9:00 now; ~time 3h; " + "next; " * 11, "day 1, 09:01"),
        ("time 9:00 now; ~time 3h; time 10m", "day 1, 12:10"),
        ("time 9:00 now; ~time 3h; time 12:00 now", "day 1, 12:00"),
        ("time 9:00 now; ~time 3h; undo", "day 1, 09:00"),
        ("time 9:00 now; freeze; time 3h", "day 1, 09:00"),
        ("time 9:00 now; freeze; time 3h; freeze", "day 1, 12:00"),
    ],
)
def test_it_moves_only_in_the_open(play, script, hour):
    assert play(f"pc Ann; {script}".replace(";", "\n"), "d20").players_view.hour == hour
