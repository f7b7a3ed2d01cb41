"""`gmscreen prep`."""

import os
from argparse import Namespace
from collections import Counter
from pathlib import Path

from gmscreen import folders
from gmscreen.cli.options import opener_of, system_of
from gmscreen.cli.screens import need_terminal, run_app
from gmscreen.engine.file_verbs import USUAL_PACK
from gmscreen.errors import Refusal
from gmscreen.packs.discovery import DiskSnapshot, pack_folder
from gmscreen.packs.files import stated_system
from gmscreen.packs.games import every_system
from gmscreen.prep.workspace import Workspace
from gmscreen.store import games_folder
from gmscreen.ui.prep.opening import PrepApp
from gmscreen.ui.settings import read_settings


def prep(options: Namespace) -> int:
    pack = _pack(options.pack or USUAL_PACK)
    own, last = _systems_of(pack), _last_system()
    system = options.system or (last if last in own or not (own and options.pack) else own[0])
    workspace = Workspace(opener_of(options), system or system_of(options), pack)
    need_terminal()
    return run_app(PrepApp(read_settings(), workspace))


def _pack(typed: str) -> Path:
    """A path if it is spelled as one, and otherwise the name of a pack, which need not exist."""
    if not any(mark in typed for mark in ("/", os.sep, ".yaml", ".yml")) and typed != ".":
        return pack_folder(typed)
    if not (path := Path(typed).expanduser().resolve()).exists():
        raise Refusal(f"There is no pack at {typed}.")
    if path.is_relative_to(folders.shipped()):
        raise Refusal(f"{typed} comes with gmscreen. Name a pack of your own.")
    return path


def _systems_of(pack: Path) -> list[str]:
    """Those that its files are for, the commonest first."""
    files = DiskSnapshot().sources_in(pack)
    stated = Counter(stated_system(Path(each.path)) or each.system for each in files)
    known = every_system([pack] if pack.exists() else [])
    return [system for system, _ in stated.most_common() if system in known]


def _last_system() -> str:
    last = games_folder.last_game()
    return games_folder.listing_named(last).system if last else ""
