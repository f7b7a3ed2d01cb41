"""The packs of one system, open for editing. Each change is written at once, and undoes."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gmscreen import folders
from gmscreen.content.index import Content
from gmscreen.engine.opener import Opener
from gmscreen.errors import Refusal
from gmscreen.packs.atomic_write import ChangedOnDisk, Files, bytes_of, replace_files
from gmscreen.packs.entry_edits import (
    EntryText,
    NotEditable,
    encoded_like,
    is_one_entry,
    naming_the_file,
    text_of,
    with_entry,
)
from gmscreen.packs.excerpts import excerpt_of
from gmscreen.packs.files import stated_system
from gmscreen.packs.text_files import read_text
from gmscreen.packs.unloaded import Unloaded, unloaded_namesake
from gmscreen.packs.validation import validate
from gmscreen.packs.yaml import MOST_MEGABYTES
from gmscreen.packs.yaml_writer import Data, dumped, id_of, rewritten_with
from gmscreen.prep.listing import SHIPPED, Listed, listed
from gmscreen.prep.merging import merged
from gmscreen.rules.core.decider import SCREEN
from gmscreen.text import slug


class Change(NamedTuple):
    what: str  # such as `saving Ogre`
    before: Files
    after: Files


class Workspace:
    def __init__(self, opener: Opener, system: str, pack: Path) -> None:
        """New entries go into `pack`, a folder or one file. Others are changed where they are."""
        outside = pack.exists() and not pack.is_relative_to(folders.packs())
        opener = replace(opener, packs=[*opener.packs, *([pack] if outside else [])])
        self.pack = pack
        self.engine = opener.unsaved(system)  # for its packs and verbs, and for trying tables
        self.engine.decider = SCREEN
        self._done: list[Change] = []
        self._undone: list[Change] = []
        self.rows = cache(self._rows)
        self.examples = cache(self._examples)
        self.engine.loader.shipped()  # Forms need the entries that a start leaves unvalidated.
        self.reload()

    @property
    def content(self) -> Content:
        return self.engine.board.content

    def reload(self) -> None:
        self.engine.board.content = self.engine.loader.load()
        self.rows.cache_clear()

    def reload_if_changed(self) -> bool:
        if changed := self.engine.loader.changed():
            self.reload()
        return changed

    def _rows(self, section: str) -> list[Listed]:
        """In the order of the packs. Of entries that share an id, the one in force."""
        track, found = self.engine.system.sheet.tracks[0], dict[str, Listed]()
        for file, cards in self.engine.loader.cards_by_file().items():
            if own := [card for kind, card in cards if kind == section]:
                path = Path(file)
                pack = self._pack_of(path)
                found |= {card.id: listed(card, path, pack, track) for card in own}
        return list(found.values())

    def _examples(self, section: str) -> list[Data]:
        """The shipped entries, or failing those the GM's: they show which keys are usual."""
        cards = self.engine.loader.shipped().cards.get(section) or self.content.cards.get(section)
        return [json.loads(card.body) for card in list((cards or {}).values())[:1000]]

    def _pack_of(self, path: Path) -> str:
        if path.is_relative_to(folders.shipped()):
            return SHIPPED
        if path.is_relative_to(folders.packs()):
            return Path(path.relative_to(folders.packs()).parts[0]).stem
        roots = (each.absolute() for each in self.engine.loader.extra)
        return next((each.stem for each in roots if path.is_relative_to(each)), path.stem)

    def unloaded(self, section: str, data: Data, old: Listed | None) -> Unloaded | None:
        """The faulty entry, if any, whose id or name a new or renamed entry would take."""
        if old and not old.is_shipped and _names(data) == _names(data_of(old)):
            return None
        return unloaded_namesake(self.content, section, data)

    def brought_up_to_date(
        self, section: str, data: Data, old: Listed | None
    ) -> tuple[Data, Listed | None, Data]:
        """With what another program has done to the entry since, and its values that clash."""
        if old is None:
            return data, None, {}
        now = next((each for each in self.rows(section) if each.card.id == old.card.id), None)
        if not old.is_shipped and (now is None or now.path != old.path):
            self._refuse_broken(section, old)
        if now is None or now.is_shipped:
            return data, now, {}
        data, clashes = merged(data_of(old), data, theirs := data_of(now))
        return data, now, {key: theirs.get(key, "") for key in clashes}

    def _refuse_broken(self, section: str, row: Listed) -> None:
        found = unloaded_namesake(self.content, section, data_of(row), [row.path])
        if found and found.path == row.path:
            raise Refusal(f"Nothing was changed. {found}")

    def save(
        self, section: str, data: Data, old: Listed | None = None, clashes: Data | None = None
    ) -> Path:
        """A shipped entry is never changed: one of the same name in the pack takes its place.

        `clashes` are another program's values, which are kept in a comment.
        """
        what = f"saving {data['name']}"
        if found := self.unloaded(section, data, old):
            raise Refusal(f"Not saved. {found}")
        if old is None or old.is_shipped:
            return self._add(what, section, data)
        new = self._keeping_old_name(section, data_of(old), data)

        def edit(entry: EntryText) -> str:
            if id_of(new) != old.card.id and id_of(new) in self._ids_in(old.path, section):
                raise Refusal(f"it has {new['name']} already")
            text = self._changed(entry, section, old, new)
            if not clashes:
                return text
            comment = f"Another program had changed this to:\n{dumped(clashes)}"
            return EntryText(text, section, id_of(new)).below_comment(comment)

        self._edit(what, section, old, edit)
        return old.path

    def _add(self, what: str, section: str, data: Data) -> Path:
        path, system = self._file_for(section, data), self.engine.system.id
        before = bytes_of(path)
        with naming_the_file(path):
            text = with_entry(text_of(before), section, data, system, replace=False)
            after = encoded_like(before, text)
        self._write(Change(what, {path: before}, {path: after}))
        self.reload()
        return path

    def _changed(self, entry: EntryText, section: str, old: Listed, new: Data) -> str:
        """An entry that has no lines of its own is written again whole."""
        try:
            return entry.changed(data_of(old), new)
        except NotEditable:
            if id_of(new) != old.card.id or is_one_entry(entry.text):
                raise
        return rewritten_with(entry.text, section, new)

    def delete(self, section: str, row: Listed) -> None:
        self._edit(f"deleting {row.card.name}", section, row, EntryText.removed)

    def move(self, section: str, row: Listed, by: int) -> None:
        """Past its neighbour in the same adventure, genre or the like."""
        run = [each for each in self.rows(section) if each.card.group == row.card.group]
        if not 0 <= (at := run.index(row) + by) < len(run):
            raise Refusal(f"{row.card.name} is {'first' if by < 0 else 'last'} already.")
        if (other := run[at]).path != row.path:
            raise Refusal(f"{other.card.name} is in another file, so they cannot change places.")
        what = f"moving {row.card.name}"
        self._edit(what, section, row, lambda it: it.swapped_with(other.card.id), alone=False)

    def line_of(self, section: str, row: Listed) -> int:
        return EntryText(read_text(row.path, MOST_MEGABYTES), section, row.card.id).line

    def note_outside_edit(self, path: Path, before: bytes | None) -> None:
        """Makes what an editor has done one more step to undo."""
        self.note_change(f"editing {path.name}", {path: before})
        self.reload()

    def note_change(self, what: str, before: Files) -> None:
        """Makes what has become of those files one step to undo."""
        self._note(Change(what, before, {path: bytes_of(path) for path in before}))

    def _note(self, change: Change) -> None:
        if change.after != change.before:
            self._done.append(change)
            self._undone.clear()

    @property
    def steps(self) -> int:
        """How many there are to undo."""
        return len(self._done)

    def undo(self) -> str:
        return f"Undid {self._travel(self._done, self._undone, 'undo')}."

    def redo(self) -> str:
        return f"Redid {self._travel(self._undone, self._done, 'redo')}."

    def _travel(self, source: list[Change], target: list[Change], verb: str) -> str:
        if not source:
            raise Refusal(f"There is nothing to {verb}.")
        what, before, after = source[-1]
        try:
            replace_files(after, before)
        except ChangedOnDisk as changed:
            why = f"another program has changed {changed.path.name} since"
            raise Refusal(f"Cannot {verb} {what}: {why}.") from None
        source.pop()
        target.append(Change(what, after, before))
        self.reload()
        return what

    def _keeping_old_name(self, section: str, old: Data, new: Data) -> Data:
        """A renamed entry answers to its old name too, if anything may call it that."""
        id = slug(old["name"])
        if "id" in new or slug(new["name"]) == id or section == "encounters":
            return new
        bodies = (c.body for cards in self.content.cards.values() for c in cards.values())
        spellings = old["name"].lower(), id
        mentions = sum(any(it in body.lower() for it in spellings) for body in bodies)
        return new | {"aliases": [*new.get("aliases", []), old["name"]]} if mentions > 1 else new

    def _file_for(self, section: str, data: Data) -> Path:
        own = [each for each in self.rows(section) if each.path.is_relative_to(self.pack)]
        adventure = [e.path for e in own if e.card.group == data.get("adventure")]
        usual = [each.path for each in own if each.path.stem == section]
        system = self.engine.system.id
        fresh = self.pack if self.pack.is_file() else self.pack / system / f"{section}.yaml"
        for path in dict.fromkeys([*reversed(adventure), *reversed(usual)]):
            if not _is_one_entry(path):
                return path
        if _is_one_entry(fresh):
            raise Refusal(f"{fresh} is a single entry, with no list. Prepare in another pack.")
        if fresh != self.pack and fresh.exists() and stated_system(fresh) not in (None, system):
            raise Refusal(f"{fresh} is not for {system}. Prepare in another pack.")
        return fresh

    def _edit(
        self,
        what: str,
        section: str,
        row: Listed,
        edit: Callable[[EntryText], str],
        *,
        alone: bool = True,
    ) -> None:
        """An edit that touches this entry `alone` is shown only that much of a large file."""
        if row.is_shipped:
            raise Refusal(
                f"{row.card.name} comes with gmscreen. Enter makes a version of your own."
            )
        path, loader = row.path, self.engine.loader
        before, ids = bytes_of(path), self._ids_in(path, section)
        with naming_the_file(path):
            text = text_of(before)
            part = excerpt_of(text, section, ids, row.card.id) if alone else None
        entry = self._as_shown(section, row, part.text if part else text)
        with naming_the_file(path):
            edited = edit(entry)
            after = encoded_like(before, part.whole(edited) if part else edited)
        self._write(Change(what, {path: before}, {path: after}))
        if part:
            loader.cache_edit(path, after, section, part.at, part.entries(edited))
        self.reload()

    def _ids_in(self, path: Path, section: str) -> list[str]:
        cards = self.engine.loader.cards_by_file().get(str(path), ())
        return [card.id for kind, card in cards if kind == section]

    def _as_shown(self, section: str, row: Listed, text: str) -> EntryText:
        """The row's entry, if the text still has it just as the GM saw it."""
        model = self.content.models[section]
        with suppress(Refusal):
            entry = EntryText(text, section, row.card.id)
            now, shown = (validate(model, it)[0] for it in (entry.data, json.loads(row.card.body)))
            if now and shown and now.model_dump() == shown.model_dump():
                return entry
        self.engine.loader.read_again(row.path)
        self.reload()
        self._refuse_broken(section, row)
        raise ChangedOnDisk(row.path)

    def _write(self, change: Change) -> None:
        replace_files(change.before, change.after)
        self._note(change)


def _names(data: Data) -> tuple[str, str]:
    return id_of(data), slug(str(data.get("name", "")))


def data_of(row: Listed) -> Data:
    """An entry as a person would write it."""

    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return [plain(each) for each in value]
        if not isinstance(value, dict):
            return value
        if list(value) == ["text"]:
            return value["text"]
        needless = "name" in value and value.get("id") == slug(str(value["name"]))
        kept = {key: each for key, each in value.items() if not (needless and key == "id")}
        return {key: plain(each) for key, each in kept.items() if each is not None}

    data: Data = plain(json.loads(row.card.body))
    return {key: value for key, value in data.items() if not (row.is_shipped and key == "ours")}


def _is_one_entry(path: Path) -> bool:
    with suppress(Refusal):  # Writing to it reports the fault.
        return is_one_entry(read_text(path, MOST_MEGABYTES))
    return False
