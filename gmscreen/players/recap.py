"""A game's log as Markdown: blow by blow, or as a recap to send to the players."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import TABLE
from gmscreen.game.log import LogEntry
from gmscreen.narration.evenings import evening_of, scene_of, spelled
from gmscreen.narration.sentences import entry_text
from gmscreen.narration.story import highlight, stands_alone, who_fought_whom
from gmscreen.players.news import each_as_told
from gmscreen.players.own import news_for

SECRET, PARTLY_SECRET = " *(secret)*", " *(partly secret)*"
LEGEND = "*For the GM: the players saw no note, and nothing marked secret.*"
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|(?<=:)/(?=/)")
_BLOCK_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def escaped(text: str) -> str:
    """Text that Markdown will show as it is, on one line."""
    return _BLOCK_START.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


class Moment(NamedTuple):
    entry: LogEntry  # as its reader may see it
    told: LogEntry | None  # as the players did
    evening: date | None
    scene: tuple[int, str]  # the entry that opened it, and its name


def recap(
    name: str,
    entries: Sequence[LogEntry],
    *,
    for_players: bool,
    brief: bool = False,
    last_evening: bool = False,
) -> str:
    """For players, an entry with nothing public leaves no trace, not even a heading.

    They have never seen the name of the game or of a scene, and either may give the plot away.
    """
    moments = list(_moments(entries, for_players=for_players))
    if last_evening:
        moments = [each for each in moments if each.evening == moments[-1].evening]
    head = ["# Recap"] if for_players else [f"# {escaped(name)}", LEGEND]
    blocks = [*head, *(_brief if brief else _blow_by_blow)(moments)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def players_log(who: Combatant, entries: Sequence[LogEntry], status: str) -> str:
    """All that one player was told: the table's news and their own."""
    blocks = [f"# For {escaped(who.public_name)}"]
    news = reversed(list(news_for(who.id, reversed(entries))))
    for day, evening in groupby(news, lambda each: evening_of(entries[-1 - each.back])):
        blocks += [f"## {spelled(day)}"] if day else []
        for number, these in groupby(evening, lambda each: each.round):
            items = (
                f"- {escaped(each.text)}{' *(private)*' if each.private else ''}" for each in these
            )
            blocks += [f"### Round {number}" if number else "", "\n".join(items)]
    return "\n\n".join(filter(None, [*blocks, status and f"**Now.** {escaped(status)}"])) + "\n"


def _moments(entries: Sequence[LogEntry], *, for_players: bool) -> Iterator[Moment]:
    scene = 0, ""
    everything_told = reversed(list(each_as_told(reversed(entries), with_turns=True)))
    for at, (entry, told) in enumerate(zip(entries, everything_told, strict=True)):
        if not for_players and (title := scene_of(entry)):
            scene = at, title
        if seen := told if for_players else entry:
            yield Moment(seen, told, evening_of(entry), scene)


def _blow_by_blow(moments: list[Moment]) -> Iterator[str]:
    fights: dict[int, int] = {}  # numbered as their reader knows them
    evening, scene = None, (0, "")
    for (day, title, fight), run in groupby(moments, lambda m: (m.evening, m.scene, m.entry.fight)):
        these = list(run)
        if day and day != evening:
            yield f"## {spelled(day)}"
        if title != scene:
            yield f"## Scene: {escaped(title[1])}"
        if fight:
            yield f"## Fight {fights.setdefault(fight, len(fights) + 1)}"
            yield escaped(who_fought_whom([each.entry for each in these]))
        elif title == scene:
            yield "## Between fights" if fights else "## Opening"
        evening, scene = day, title
        for number, in_round in groupby(these, lambda each: each.entry.round):
            yield from _round(number, list(in_round))


def _round(number: int, moments: list[Moment]) -> Iterator[str]:
    items, outcomes = [], []
    for moment in moments:
        entry, text = moment.entry, escaped(entry_text(moment.entry))
        if entry.verb == "end" and (number or entry.fight):
            outcomes.append(f"**Outcome.** {text}{_mark(moment)}")
        elif entry.facts and not (entry.is_bare_turn or entry.verb == "freeze"):
            items.append(f"- {'*Note:* ' if entry.verb == 'note' else ''}{text}{_mark(moment)}")
    yield from (f"### Round {number}" if number else "", "\n".join(items), *outcomes)


def _mark(moment: Moment) -> str:
    """Arithmetic and a foe's numbers are the GM's in any case, and earn no mark."""
    entry = moment.entry
    if entry.verb == "note":
        return ""
    if moment.told is None:
        return SECRET
    unseen = any(each.hidden for each in entry.cast.values())
    untold = sum(fact.to == TABLE for fact in entry.facts) > len(moment.told.facts)
    return PARTLY_SECRET if unseen or untold or entry.secret else ""


def _brief(moments: list[Moment]) -> Iterator[str]:
    for day, evening in groupby(moments, lambda each: each.evening):
        yield f"## {spelled(day)}" if day else ""
        for (_, title), scene in groupby(evening, lambda each: each.scene):
            yield (f"### {escaped(title)}" if title else "")
            for fight, run in groupby(scene, lambda each: each.entry.fight):
                these = list(run)
                cast = fight and who_fought_whom([each.entry for each in these])
                yield f"**{escaped(cast)}**" if cast else ""
                yield "\n".join(_items(these))


def _items(moments: list[Moment]) -> list[str]:
    """The turning points of one round share a line."""
    lines: list[str] = []
    open_round = 0  # that the last line can take more of
    for moment in moments:
        entry = moment.entry
        if not (text := escaped(highlight(entry))):
            continue
        public = highlight(moment.told) if moment.told else ""
        mark = _mark(moment) if public or entry.verb == "note" else SECRET
        number = 0 if mark or stands_alone(entry) else entry.round
        lead = "*Note:* " if entry.verb == "note" else ""
        lead = lead or (f"Round {entry.round}: " if entry.round and entry.verb != "end" else "")
        if number and number == open_round:
            lines[-1] += f" {text}"
        else:
            lines.append(f"- {lead}{text}{mark}")
        open_round = number
    return lines
