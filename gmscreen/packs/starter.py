"""Commented starter packs: for a system, with numbers from its shipped one, or with a game."""

import json
import os
import shutil
from pathlib import Path
from textwrap import fill
from typing import Any

from gmscreen.content.creatures import Creature
from gmscreen.content.index import IndexCard
from gmscreen.content.reference import Hazard
from gmscreen.errors import Refusal
from gmscreen.packs.files import ANY
from gmscreen.packs.games import game_files
from gmscreen.packs.loading import PackLoader
from gmscreen.packs.schema import pack_schema
from gmscreen.packs.yaml_writer import dumped
from gmscreen.rules.core.system import System
from gmscreen.rules.own_game.system import own_system
from gmscreen.rules.systems import system_ids
from gmscreen.text import listing, slug, words

SCHEMA = "schema.json"
_GAMES = Path(__file__).with_name("starters")
_ANY_GAME = '{"title": "a game of its own", "sheet": {"hp": {"track": "down"}}}'  # for its schema
_MODELINE = f"# yaml-language-server: $schema={SCHEMA}\n"
_COPIED_KEYS = ("stats", "skills", "items", "attacks")
_TEXT_KEYS = ("name", "id", "aliases", "notes", "ours", "ruling", "listed")


def write_starter(folder: Path, system: System) -> None:
    _write(folder, _files(folder.name, system), system)


def write_game(folder: Path, kind: str) -> str:
    """A game of one of the families, with a demo. Gives its id."""
    id, kinds = slug(folder.name), sorted(each.name for each in _GAMES.iterdir() if each.is_dir())
    if kind.lower() not in kinds:
        raise Refusal(f"There are no starter rules called {kind}. Try {listing(kinds, 'or')}.")
    if not os.path.lexists(folder) and (id in (ANY, *system_ids(), *game_files()) or not words(id)):
        raise Refusal(f"A game cannot be called {folder.name}: the name is taken. Choose another.")
    head = dumped({"system": id, "title": " ".join(words(folder.name)).title()})
    paths = _GAMES / "demo.yaml", *(_GAMES / kind.lower()).glob("*.yaml")  # Its own demo wins.
    files = {it.name: it.read_text(encoding="utf-8").replace("PACK", id) for it in paths}
    files["game.yaml"] = head + files["game.yaml"]
    _write(folder, files, own_system(id, _ANY_GAME))
    return id


def _write(folder: Path, texts: dict[str, str], system: System) -> None:
    if os.path.lexists(folder):
        raise Refusal(f"There is a pack at {folder} already. Choose another name.")
    files = {name: _MODELINE + text for name, text in texts.items()}
    files[SCHEMA] = json.dumps(pack_schema(system), indent=1) + "\n"
    # The loader skips names with a leading dot, so a running game never sees half a pack.
    draft = folder.with_name(f".new-{os.getpid()}")
    try:
        draft.mkdir(parents=True)
        for name, text in files.items():
            (draft / name).write_text(text, encoding="utf-8")
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _files(pack: str, system: System) -> dict[str, str]:
    shipped = PackLoader(system).shipped()
    # Names start with the pack's, so that two starters do not replace each other.
    title = " ".join(words(pack)).title() or "New"
    lurker, pitfall, events = (f"{title} {noun}" for noun in ("Lurker", "Pitfall", "events"))
    creature = {"name": lurker, **_simplest_foe(list(shipped[Creature].cards.values()))}
    hazards = [_without_text(json.loads(card.body)) for card in shipped[Hazard].cards.values()]
    plainest = min(hazards, key=lambda each: ("damage" not in each, len(each)), default={})
    hazard = {"name": pitfall, **plainest}
    fields = ", ".join(
        [
            *system.sheet.stats,
            *system.sheet.tracks,
            *system.sheet.labels,
            *system.sheet.field_choices,
        ]
    )
    hazard_keys = (each.alias for each in system.models["hazards"].model_fields.values())
    return {
        "pack.yaml": _comment(
            "Every .yaml file in this folder loads, and an edit shows on screen at once.",
            "An entry with the name of a shipped one replaces it.",
            "Run `gmscreen check` to find mistakes.",
            "A file that says `system: any` serves every system.",
        )
        + dumped({"system": system.id, "title": pack}),
        "creatures.yaml": _comment(
            f'Bring two in with: add 2 "{lurker}"',
            f"`stats` takes any of these, and the rules fill in what they can: {fields}.",
            "To start from another creature, write `extends: ITS NAME` and only what differs.",
        )
        + dumped({"creatures": [creature | {"notes": "It waits where the light does not reach."}]}),
        "tables.yaml": _comment(
            f'Roll this with: roll "{events}"',
            "A row can be a plain line; with no `roll`, every row is as likely as the next.",
            "{d4} becomes a roll, and {table:NAME} a draw from another table.",
            "`do` runs commands, with the same rolls as the text.",
        )
        + dumped({"tables": [{"name": events, "die": "d6", "rows": _rows(lurker)}]}),
        "hazards.yaml": _comment(
            f'Set it off with: hazard party "{pitfall}"',
            f"A hazard takes: {', '.join(filter(None, hazard_keys))}.",
        )
        + dumped({"hazards": [hazard | {"notes": "The ground is thinner than it looks."}]}),
        "encounters.yaml": _comment(
            f'Bring it in with: open "{title} ambush"',
            "`do` takes any command that the : prompt takes.",
            "`table` is selected in the events pane, and `hazards` go first in theirs.",
            "Scenes with the same `adventure` follow each other on the o key.",
        )
        + dumped({"encounters": [_ambush(title, lurker, events, pitfall)]}),
    }


def _comment(*sentences: str) -> str:
    lines = (fill(each, 98, initial_indent="# ", subsequent_indent="#   ") for each in sentences)
    return "\n".join(lines) + "\n"


def _simplest_foe(cards: list[IndexCard]) -> dict[str, Any]:
    """The numbers of an ordinary foe: the shortest that has stats and can fight."""
    entries = [json.loads(card.body) for card in cards if not card.stock]
    unusual = {"extends", "modes", "scale"}
    foes = [
        {
            key: _sample_attacks(each[key]) if key == "attacks" else each[key]
            for key in _COPIED_KEYS
            if key in each
        }
        for each in entries
        if each.get("kind", "npc") == "npc" and not unusual & each.keys()
    ]
    return min(
        foes, key=lambda foe: ("stats" not in foe, "attacks" not in foe, len(str(foe))), default={}
    )


def _sample_attacks(attacks: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [{"name": "Bite"} | _without_text(attacks[0])] if attacks else []


def _without_text(entry: dict[str, Any]) -> dict[str, Any]:
    return {
        key: value for key, value in entry.items() if key not in _TEXT_KEYS and value is not None
    }


def _rows(lurker: str) -> list[dict[str, str]]:
    return [
        {"roll": "1-3", "text": "All is quiet, for now."},
        {"roll": "4-5", "text": "Someone has dropped {2d6} coins and a boot."},
        {"roll": "6", "text": "Lurkers close in: {d3} of them.", "do": f'add {{d3}} "{lurker}"'},
    ]


def _ambush(title: str, lurker: str, events: str, pitfall: str) -> dict[str, Any]:
    return {
        "name": f"{title} ambush",
        "notes": "Two wait in the open, and a third behind the party. Help is on its way.",
        "do": [f'add 2 "{lurker}"', f'add "{lurker}" hidden', "clock Help 4 public"],
        "table": events,
        "hazards": [pitfall],
    }
