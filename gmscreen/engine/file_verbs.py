"""Verbs that read or write files, which a rule may not.

What they need is imported on use, to keep it out of the start.
"""

# Given a name that is too long, os.path says no where a Path would raise.
# ruff: noqa: PTH100, PTH111, PTH112, PTH113

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from gmscreen.errors import Refusal
from gmscreen.packs.atomic_write import Files, bytes_of, replace_files
from gmscreen.packs.discovery import SUFFIXES, DiskSnapshot, pack_folder
from gmscreen.packs.files import UNSTATED, stated_system
from gmscreen.packs.text_files import read_text
from gmscreen.packs.yaml import MOST_MEGABYTES, BadYaml
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb
from gmscreen.rules.verbs.common import ANY_SELECTED
from gmscreen.text import listing, slug

USUAL_PACK = "mine"
REPLACE = "replace"
_FLAGGED = re.compile(rf"{REPLACE}\s+(.+)|(.+?)\s+{REPLACE}", re.IGNORECASE)


def keep(play: Play, call: Call) -> None:
    from gmscreen.engine.pack_entries import as_creature, plain_name

    who = call.one()
    name = checked_name(call.fields.get("name", plain_name(who)))
    if folder := _destination(play, call, "creatures", name):
        _keep(play, call, folder, [("creatures", as_creature(play, who, name))])


def keep_scene(play: Play, call: Call) -> None:
    from gmscreen.engine.pack_entries import as_scene

    name = checked_name(call.word("name"))
    if folder := _destination(play, call, "encounters", name):
        scene, creatures = as_scene(play, name)
        entries = [*(("creatures", each) for each in creatures), ("encounters", scene)]
        _keep(play, call, folder, entries)


def _destination(play: Play, call: Call, section: str, name: str) -> Path | None:
    """The pack's folder; or, in a preview, nothing but a word on what Enter would do."""
    folder = pack_folder(call.fields.get("pack", USUAL_PACK))
    _refuse_unloaded(play, section, name, [])
    taken = play.content[play.content.models[section]].is_taken(slug(name))
    if taken and REPLACE not in call.flags:
        raise _taken(name)
    if play.decider.may_write:
        return folder
    play.say("Enter keeps {} in the pack {}{}.", name, folder, ", replacing it" if taken else "")
    return None


def _keep(play: Play, call: Call, folder: Path, entries: list[tuple[str, dict[str, Any]]]) -> None:
    from gmscreen.packs.entry_edits import encoded_like, naming_the_file, text_of, with_entry

    system, replace = play.system.id, REPLACE in call.flags
    before, after = Files(), Files()
    for section, entry in entries:
        holders = [it for it in _files_of(folder, system) if _holds(it, section, entry["name"])]
        path = holders[-1] if holders else folder / system / f"{section}.yaml"
        old = after.get(path) or before.setdefault(path, bytes_of(path))
        _refuse_unloaded(play, section, entry["name"], holders)
        if holders and not replace:
            raise _taken(entry["name"])
        if stated_system(path) not in (None, system) and not holders:
            raise Refusal(f"{path} is not for {system}. Name another pack=.")
        with naming_the_file(path):
            text = with_entry(text_of(old), section, entry, system, replace=bool(holders))
            after[path] = encoded_like(old, text)
    replace_files(before, after)
    play.say("{} is kept in {}. Undo leaves the file as it is.", entry["name"], path)


def _holds(path: Path, section: str, name: str) -> bool:
    from gmscreen.packs.entry_edits import entries_in
    from gmscreen.packs.yaml_writer import id_of

    with suppress(Refusal):
        entries = entries_in(path, read_text(path, MOST_MEGABYTES), section)
        return any(id_of(entry) == slug(name) for entry, _ in entries)
    return False


def _refuse_unloaded(play: Play, section: str, name: str, holders: list[Path]) -> None:
    """Even with `replace`, as the GM has never been shown that entry."""
    from gmscreen.packs.unloaded import unloaded_namesake

    if found := unloaded_namesake(play.content, section, {"name": name}, holders):
        raise Refusal(f"{found} Mend it, or give another name.")


def _taken(name: str) -> Refusal:
    return Refusal(f"The packs have {name} already. Give another name, or add {REPLACE}.")


def _files_of(folder: Path, system_id: str) -> list[Path]:
    found = ((Path(each.path), each.system) for each in DiskSnapshot().sources_in(folder))
    return [path for path, pack in found if (stated_system(path) or pack) in (system_id, UNSTATED)]


def save_party(play: Play, call: Call) -> None:
    path, replace = _file_of(call)
    path = _as_yaml(path)
    people = [who for who in play.game.combatants.values() if who.side == "party"]
    if not people:
        raise Refusal("There is no party to save. Start one with pc NAME.")
    if (taken := os.path.lexists(path)) and not (replace and os.path.isfile(path)):
        advice = f"Give another name, or add {REPLACE}." if not replace else "It is not a file."
        raise Refusal(f"{path} is there already. {advice}")
    if not os.path.isdir(path.parent):
        raise Refusal(f"There is no folder {path.parent}.")
    names = listing(who.name for who in people)
    if not play.decider.may_write:
        play.say("Enter saves {} to {}{}.", names, path, ", replacing it" if taken else "")
        return
    from gmscreen.engine.party_file import party_text

    before = {path: bytes_of(path) if taken else None}
    replace_files(before, {path: party_text(play.game, people).encode()})
    play.say("Saved {} to {}.", names, path)


def load_party(play: Play, call: Call) -> None:
    from gmscreen.engine.party_file import bring_party, read_party

    path, replace = _file_of(call)
    path = path if os.path.isfile(path) else _as_yaml(path)
    if not os.path.isfile(path):
        raise Refusal(f"There is no file {path}.")
    try:
        party = read_party(read_text(path, MOST_MEGABYTES), play.system)
    except Refusal as refusal:
        line = f", line {refusal.line}" if isinstance(refusal, BadYaml) else ""
        why = str(refusal) if str(refusal).endswith((".", "?")) else f"{refusal}."
        raise Refusal(f"{path}{line}: {why}") from None
    members, here = party.party, {who.name.casefold() for who in play.game.combatants.values()}
    if not replace and (both := [each.name for each in members if each.name.casefold() in here]):
        raise Refusal(f"This game has {listing(both)} already. Add {REPLACE} to take the file's.")
    play.say("From {}:", path)
    for member in members:
        (play.say if member.hidden else play.tell)(f"{member.name} joins.")
    bring_party(play, members)
    if party.purse and play.game.purse and not replace:
        play.warn("The purse stays at {}. The file's holds {}.", play.game.purse, party.purse)
    elif party.purse:
        play.game.purse = party.purse


def _file_of(call: Call) -> tuple[Path, bool]:
    """The rest of the line is the path, so spaces and backslashes need no quotes."""
    flagged = _FLAGGED.fullmatch(typed := call.word("file").strip())
    typed = flagged[1] or flagged[2] if flagged else typed
    typed = re.sub(r"""^(["'])(.*)\1$""", r"\2", typed)
    if os.sep == "/":  # As a terminal spells a file that is dropped on it.
        typed = re.sub(r"\\([^\w/])", r"\1", typed)
    if not typed.strip():
        raise Refusal(f"{call.verb.name} needs FILE. Such as: {call.verb.example}")
    return Path(os.path.abspath(os.path.expanduser(typed))), bool(flagged)


def _as_yaml(path: Path) -> Path:
    return path if path.suffix.lower() in SUFFIXES or os.path.isdir(path) else Path(f"{path}.yaml")


_PACK = Option("pack", f"the pack to keep it in; {USUAL_PACK} unless told")
_ENTRY = Option(REPLACE, "replace an entry of the same name")
_FILE = Param("file", Takes.TEXT)
VERBS = (
    Verb(
        "keep",
        "Save a combatant to a pack, as a creature",
        keep,
        (ANY_SELECTED,),
        (_PACK, Option("name", "what the creature is called")),
        (_ENTRY,),
        files=True,
        example="keep Butler",
    ),
    Verb(
        "keep-scene",
        "Save the foes, clocks and chases to a pack, as an encounter",
        keep_scene,
        (Param("name", Takes.PHRASE),),
        (_PACK,),
        (_ENTRY,),
        files=True,
        example="keep-scene Ambush",
    ),
    Verb(
        "save-party",
        "Write the party to a YAML file, for another game",
        save_party,
        (_FILE,),
        flags=(Option(REPLACE, "write over the file"),),
        files=True,
        example="save-party heroes.yaml",
    ),
    Verb(
        "load-party",
        "Bring in a party from a file",
        load_party,
        (_FILE,),
        flags=(Option(REPLACE, "replace those with the same names"),),
        files=True,
        example="load-party heroes.yaml",
    ),
)
