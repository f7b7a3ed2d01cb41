"""A chase's ladder drawn as a track, with the quarry at its right-hand end."""

from collections.abc import Sequence

from gmscreen.game.game import CAUGHT, ESCAPED
from gmscreen.rules.views.lines import Span, Style, dim, spare

QUARRY = " ▶"
LEAST, WIDEST = 4, 12  # cells for a rung


def _stretches(rungs: Sequence[str]) -> list[tuple[str, int]]:
    """From the furthest, each with the cells that a narrow pane can spare."""
    return [(it, min(WIDEST, max(6, len(it) + 1)) - LEAST) for it in ("lost", *reversed(rungs))]


def heading(rungs: Sequence[str]) -> list[Span]:
    found = []
    for name, extra in _stretches(rungs):
        found += [dim(name[:3], 3), *spare(3, dim(name[3 : 3 + extra], extra)), dim(" ")]
    return found


def blank(rungs: Sequence[str]) -> list[Span]:
    extra = sum(extra for _, extra in _stretches(rungs))
    return [dim("", LEAST * (len(rungs) + 1)), *spare(3, dim("", extra))]


def lane_of(rungs: Sequence[str], at: int, gained: int | None, style: Style) -> list[Span]:
    """`at` counts from caught. An arrow shows the last move."""
    found = []
    for number, (_, extra) in zip(range(len(rungs) + 1, 0, -1), _stretches(rungs), strict=True):
        before = " " if number > len(rungs) else "─"
        if number == at:
            after = Span("◂", style) if (gained or 0) < 0 else dim("─")
            found += [
                Span("▸", style) if (gained or 0) > 0 else dim(before),
                Span("●", style),
                after,
            ]
        else:
            found.append(dim(f"{before}·─"))
        found += [*spare(3, dim("─" * extra)), dim("─")]
    return [*found, Span("▸●", "bad") if at == 0 else dim("─ ")]


def standing(rung: str) -> str:
    """Where a pursuer is, from their own side."""
    words = {CAUGHT: "caught them", ESCAPED: "lost them"}
    return words.get(rung) or f"at {rung.capitalize()}"
