"""A game's log as Markdown, fight by fight."""

import re
from collections.abc import Sequence
from itertools import groupby

from gmscreen.game.log import LogEntry
from gmscreen.players.view import public_log

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|(?<=:)/(?=/)")
_BLOCK_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def escaped(text: str) -> str:
    """Text that Markdown will show as it is, on one line."""
    return _BLOCK_START.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def recap(name: str, entries: Sequence[LogEntry], *, for_players: bool) -> str:
    """For players, an entry with nothing public leaves no trace, not even a heading."""
    said = [(entry, entry.text) for entry in entries if entry.text]
    said = list(public_log(reversed(entries)))[::-1] if for_players else said
    blocks = [f"# {escaped(name)}"]
    fights = 0
    for fight, lines in groupby(said, key=lambda each: each[0].fight):
        fights += bool(fight)
        blocks.append(
            f"## Fight {fights}" if fight else "## Between fights" if fights else "## Opening"
        )
        for round, these in groupby(lines, key=lambda each: each[0].round):
            blocks += [f"### Round {round}"] * bool(round)
            told = list(these)
            items = [_item(entry, text) for entry, text in told if not _is_bare(entry)]
            blocks += ["\n".join(items)] * bool(items)
            blocks += [
                f"**Outcome.** {escaped(text)}"
                for entry, text in told
                if entry.verb == "end" and fight
            ]
    return "\n\n".join(blocks) + "\n"


def _is_bare(entry: LogEntry) -> bool:
    """Whether it is no part of the story, or is the outcome, which stands apart."""
    if entry.verb == "end":
        return bool(entry.fight)
    return entry.is_bare_turn or entry.verb == "freeze"


def _item(entry: LogEntry, text: str) -> str:
    return f"- {'*Note:* ' * (entry.verb == 'note')}{escaped(text)}"
