"""`gmscreen new` and `gmscreen check`."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from gmscreen import folders
from gmscreen.cli.options import packs_of, show_progress, system_of
from gmscreen.engine.checking.packs import check_packs
from gmscreen.errors import Refusal
from gmscreen.packs.discovery import pack_folder
from gmscreen.packs.files import ANY
from gmscreen.packs.games import find_system, shipped_systems
from gmscreen.packs.starter import write_game, write_starter
from gmscreen.text import clean, counted, hint, quoted


def new(options: Namespace) -> None:
    folder = pack_folder(options.pack)
    if options.rules:
        id = write_game(folder, options.rules)
        print(f"The game {id} is in {folder / 'game.yaml'}")
        print(f"Play it: gmscreen demo {id}. After editing: gmscreen check {quoted(folder.name)}")
        return
    system = find_system(system_of(options), packs_of(options))
    write_starter(folder, system)
    print(f"A starter pack for {system.title} is in {folder}")
    print(
        f"It loads with every {system.id} game. After editing: gmscreen check {quoted(folder.name)}"
    )


def check(options: Namespace) -> None:
    extra = packs_of(options)
    if options.path is not None:
        roots = [_find_pack(options.path)]
    else:
        shipped = [options.system.lower()] if options.system else shipped_systems()
        roots = [*(folders.shipped() / id for id in (ANY, *shipped)), folders.packs(), *extra]
    report = check_packs(roots, extra, options.system, show_progress)
    if not report.files:
        raise Refusal(f"There is no .yaml or .yml file in {roots[0]}.")
    for fault in (*report.warnings, *report.faults):
        print(clean(str(fault)))
    files = counted(report.files, "file")
    if report.faults:
        raise Refusal(f"{counted(len(report.faults), 'fault')} in {files} checked.")
    entries = f"{report.entries} {'entry' if report.entries == 1 else 'entries'}"
    warned = f" {counted(len(report.warnings), 'warning')}." if report.warnings else ""
    print(f"No faults: {entries} in {files}.{warned}")


def _find_pack(typed: str) -> Path:
    """A path, or else the name of one of the GM's packs or of a shipped one."""
    with suppress(RuntimeError):  # There is no such user's home.
        if typed and (path := Path(typed).expanduser()).exists():
            return path
    with suppress(Refusal):
        if (path := pack_folder(typed)).exists():
            return path
    if typed.lower() in shipped_systems():
        return folders.shipped() / typed.lower()
    known = [*sorted(each.name for each in folders.packs().glob("[!.]*")), *shipped_systems()]
    raise Refusal(f"There is no file, folder or pack called {typed}.{hint(typed, known)}")
