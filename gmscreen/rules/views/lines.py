"""The pieces that views are made of. The screen turns them into colours and cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gmscreen.game.combatant import Combatant, Track

Colour = Literal["blue", "yellow", "pink", "green", "orange", "purple", "cyan", "red"]  # of people
Style = Literal["", "strong", "dim", "good", "warn", "bad", "key", "secret", Colour]
BAR = 8


class Span(NamedTuple):
    text: str
    style: Style = ""
    width: int = 0  # pad or cut to this many cells; if negative, pad on the left
    spare: int = 0  # a pane that is too narrow leaves it out, the highest first


Line = Sequence[Span | str]
# Takes whatever width the other spans of its line leave, so that they line up on the right.
STRETCH = 10_000


@dataclass
class Row:
    """Something in a pane that can be selected."""

    lines: list[Line]
    value: str = ""  # what a key fills in while it is selected: a hazard's or a table's id
    who: int | None = None  # selecting it selects this combatant
    prompt: str = ""  # what Enter opens: a verb, filled in as by its key, or a whole command
    note: str = ""  # shown under the rows while it is selected
    card: Callable[[], "Card"] | None = None  # shown while its pane has the focus
    # What keys do while its pane has the focus: a command, by the name of a `PaneKey`, a verb or
    # an action. One that ends in a space opens the prompt, and any other runs at once.
    acts: dict[str, str] = field(default_factory=dict)
    # Where `lines` only keep room for figures that are slow: the same with those, once it shows.
    drawn: Callable[[], list[Line]] | None = None


class PaneKey(NamedTuple):
    """A key that works only in one pane, where it comes before any other meaning."""

    key: str
    word: str  # for the footer
    does: str


class Card(NamedTuple):
    title: str
    lines: list[Line]


@dataclass
class View:
    """A pane's contents. The head stays put, the rows scroll, and the foot wraps."""

    rows: list[Row] = field(default_factory=list)
    head: list[Line] = field(default_factory=list)
    foot: list[Line] = field(default_factory=list)
    acts: dict[str, str] = field(default_factory=dict)  # as a row's, whichever is selected
    busy: int = 0  # how many of the first rows are of something that is going on
    caption: str = ""  # after the pane's name, such as the hour


def strong(text: str, width: int = 0) -> Span:
    return Span(text, "strong", width)


def dim(text: str, width: int = 0) -> Span:
    return Span(text, "dim", width)


def key(verb: str) -> Span:
    """The key of a verb, as the GM has mapped it."""
    return Span(verb, "key")


def spare(rank: int, *spans: Span | str) -> list[Span]:
    return [(Span(it) if isinstance(it, str) else it)._replace(spare=rank) for it in spans]


def plain(line: Line) -> str:
    return "".join(span if isinstance(span, str) else span.text for span in line)


def padded(line: Line) -> str:
    """As plain text, with its columns."""
    spans = (Span(each) if isinstance(each, str) else each for each in line)
    texts = (text.rjust(-width) if width < 0 else text.ljust(width) for text, _, width, _ in spans)
    return "".join(texts).rstrip()


def pairs(values: Sequence[tuple[str, object]]) -> Line:
    """`Strong 4  Clever 1`, wrapping only between pairs."""
    return [
        span
        for name, value in values
        for span in (dim(f"{name} ".replace(" ", "\xa0")), strong(str(value)), Span("  "))
    ]


def gauge(share: float) -> Style:
    return "good" if share > 0.5 else "warn" if share > 0.25 else "bad"


def bar(track: Track, width: int = BAR) -> Line:
    """`▆▆▆▆▆▆▁▁ 7/9`. It is full only when unhurt, and empty only at zero."""
    share = min(1.0, track.now / track.most) if track.most else 1.0
    full = width if share == 1 else min(width - 1, max(track.now > 0, round(share * width)))
    return [Span("▆" * full, gauge(share)), dim("▁" * (width - full)), f" {track}"]


def pips(group: Combatant, width: int = BAR) -> Line:
    """`●●●●●○○ 5/7`, or a bar for a crowd."""
    standing = Track(now=group.count, most=group.size)
    if group.size > width:
        return bar(standing, width)
    style = gauge(group.count / max(1, group.size))
    fallen = "○" * (group.size - group.count)
    return [Span("●" * group.count, style), dim(fallen, width - group.count), f" {standing}"]
