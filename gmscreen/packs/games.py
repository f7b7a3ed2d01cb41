"""Finds the systems: those written in Python, and the games that packs define."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from gmscreen import folders
from gmscreen.content.index import Fault
from gmscreen.errors import Refusal
from gmscreen.game.game import Game
from gmscreen.packs.discovery import DiskSnapshot, Source
from gmscreen.packs.files import ANY, defined_game, read_game_file
from gmscreen.rules.core.system import System
from gmscreen.rules.systems import load_system, system_ids
from gmscreen.text import counted, hint_or_choices, quoted


class FaultyGame(Refusal):
    def __init__(self, id: str, faults: Sequence[Fault]) -> None:
        more = f" gmscreen check {quoted(id)} lists all {counted(len(faults), 'fault')}."
        super().__init__(
            f"The rules of {id} cannot be played: {faults[0]}{more if faults[1:] else ''}"
        )
        self.faults = faults


def shipped_systems() -> list[str]:
    """Those that come with the program, of either kind."""
    folders_there = sorted(each.name for each in os.scandir(folders.shipped()) if each.is_dir())
    return [id for id in dict.fromkeys([*system_ids(), *folders_there]) if id != ANY]


def game_files(extra: Sequence[Path] = ()) -> dict[str, Source]:
    """The file that defines each game, by its id. A later pack's replaces an earlier one's."""
    shipped = (folders.shipped() / id for id in shipped_systems() if id not in system_ids())
    roots = (*shipped, folders.packs(), *extra)
    files = (each for root in roots for each in DiskSnapshot().sources_in(root))
    found = {id: each for each in files if (id := defined_game(Path(each.path), each.system))}
    return {id: each for id, each in found.items() if id not in system_ids()}


def every_system(extra: Sequence[Path] = ()) -> dict[str, System]:
    """By id. A game with faults is left out."""
    found = {id: load_system(id) for id in system_ids()}
    for id, source in game_files(extra).items():
        with suppress(FaultyGame):
            found[id] = _read(id, source)
    return found


def find_system(id: str, extra: Sequence[Path] = ()) -> System:
    if id.lower() in system_ids():
        return load_system(id)
    if id.lower() not in (files := game_files(extra)):
        raise Refusal(f"No system is called {id}.{hint_or_choices(id, [*system_ids(), *files])}")
    return _read(id.lower(), files[id.lower()])


def system_of(game: Game) -> System:
    """A saved game plays by its own copy of rules that a pack defined."""
    return _compiled(game.system, game.rules) if game.rules else load_system(game.system)


@lru_cache(maxsize=16)  # A source holds its file's stamp, so an edited one is read again.
def _read(id: str, source: Source) -> System:
    file = read_game_file(Path(source.path))
    if not file.rules:
        raise FaultyGame(id, file.faults)
    return _compiled(id, file.rules)


def _compiled(id: str, rules: str) -> System:
    from gmscreen.rules.own_game.system import own_system

    return own_system(id, rules)
