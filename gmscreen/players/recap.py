"""A game's log as Markdown, fight by fight."""

import re
from collections.abc import Sequence
from itertools import groupby

from gmscreen.game.log import LogEntry
from gmscreen.narration.sentences import entry_text
from gmscreen.players.news import public_log

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|(?<=:)/(?=/)")
_BLOCK_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def escaped(text: str) -> str:
    """Text that Markdown will show as it is, on one line."""
    return _BLOCK_START.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def recap(name: str, entries: Sequence[LogEntry], *, for_players: bool) -> str:
    """For players, an entry with nothing public leaves no trace, not even a heading."""
    told = list(public_log(reversed(entries)))[::-1] if for_players else entries
    blocks, fights = [f"# {escaped(name)}"], 0
    for fight, run in groupby(told, key=lambda entry: entry.fight):
        fights += bool(fight)
        between = "## Between fights" if fights else "## Opening"
        blocks.append(f"## Fight {fights}" if fight else between)
        for number, these in groupby(run, key=lambda entry: entry.round):
            blocks += _round(number, list(these))
    return "\n\n".join(blocks) + "\n"


def _round(number: int, entries: list[LogEntry]) -> list[str]:
    ends = [entry for entry in entries if entry.verb == "end" and number]
    story = [e for e in entries if not (e in ends or e.is_bare_turn or e.verb == "freeze")]
    items = (
        f"- {'*Note:* ' * (e.verb == 'note')}{escaped(entry_text(e))}" for e in story if e.facts
    )
    outcomes = (f"**Outcome.** {escaped(entry_text(entry))}" for entry in ends)
    return list(filter(None, [f"### Round {number}" * bool(number), "\n".join(items), *outcomes]))
