"""Writes a paste into the workspace's pack, as one step to undo."""

from gmscreen.errors import Refusal
from gmscreen.importers.entry_yaml import entry_yaml
from gmscreen.importers.pack_writer import Plan
from gmscreen.importers.pasted_import import Pasted
from gmscreen.packs.atomic_write import bytes_of
from gmscreen.packs.files import ANY
from gmscreen.packs.yaml import read_yaml
from gmscreen.prep.workspace import Workspace


def write_pasted(workspace: Workspace, pasted: Pasted, plan: Plan) -> None:
    (section, system, entry), *others = pasted.entries
    if not workspace.pack.is_file():
        before = {path: bytes_of(path) for path in (*plan.files, *plan.replaced)}
        pasted.write(workspace.pack, plan)
        workspace.note_change(f"importing {entry.name}{' and the rest' if others else ''}", before)
        workspace.reload()
    elif others or system not in (ANY, workspace.engine.system.id):
        raise Refusal("this pack is one file, so it takes one entry at a time, for its own game")
    else:
        workspace.save(section, read_yaml(entry_yaml(entry))[0].data[0])
