"""A paste on the play screen: commands and notes are typed, and the rest is imported."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.engine.engine import Engine
from gmscreen.engine.file_verbs import USUAL_PACK
from gmscreen.errors import Refusal
from gmscreen.importers.pasted import path_in
from gmscreen.packs.discovery import pack_folder
from gmscreen.packs.files import ANY
from gmscreen.rules.core.verb import Takes, Verb
from gmscreen.rules.views.lines import Line, Span
from gmscreen.text import quoted
from gmscreen.ui.paste_destination import Destination
from gmscreen.ui.pasting import offer_import
from gmscreen.ui.screens.play import PlayScreen

if TYPE_CHECKING:
    from gmscreen.importers.pack_writer import Plan
    from gmscreen.importers.pasted_import import Pasted

_USES = {"creatures": "add", "tables": "roll"}


async def paste_in_play(screen: PlayScreen, text: str) -> bool:
    """Whether it was dealt with."""
    prompt, engine = screen.prompt, screen.state.engine
    verb = prompt.draft.verb if prompt.draft else None
    busy = prompt.input.value.strip() or (verb and verb.name not in _USES.values())
    if busy or is_commands(text, engine.verbs):
        return False
    pack, type_it = pack_folder(USUAL_PACK), partial(screen.host.paste_as_one_line, text)
    destination = Destination(
        engine,
        pack,
        screen.state.keys.labels,
        write=partial(_write, engine, pack),
        kept=partial(_offer_to_use, screen),
        type_instead=None if path_in(text) else type_it,
    )
    try:
        return await offer_import(screen.host, text, destination)
    except Refusal as refusal:
        await type_it()
        prompt.say([Span(str(refusal), "warn")])
        return True


def is_commands(text: str, verbs: Mapping[str, Verb]) -> bool:
    """Most lines start with a command, or the first is one such as `note`, whose text runs on."""
    named = {name: verb for verb in verbs.values() for name in (verb.name, *verb.aliases)}
    lines = [line.lstrip(" \t:~").split() for line in text.split("\n", 200)[:200]]
    lines = [words for words in lines if words and not words[0].startswith("#")]
    if not lines:
        return False
    first = named.get(lines[0][0]) if lines[0][1:] else None
    runs_on = first and any(param.takes is Takes.TEXT for param in first.params)
    return bool(runs_on) or sum(words[0].lower() in named for words in lines) * 2 > len(lines)


def _write(engine: Engine, pack: Path, pasted: "Pasted", plan: "Plan") -> None:
    pasted.write(pack, plan)
    engine.board.content = engine.loader.load()


def _offer_to_use(screen: PlayScreen, pasted: "Pasted", news: Line) -> None:
    """One creature, or else one table, gets its command ready in the prompt."""
    engine, entries = screen.state.engine, pasted.entries
    usable = [each for each in entries if each.system in (ANY, engine.system.id)]
    usable = [each for each in usable if each.section == "creatures"] or usable
    if len(usable) == 1 and (verb := _USES.get(usable[0].section)):
        screen.type_command(f"{verb} {quoted(usable[0].entry.name)} ")
    screen.prompt.say(news)
