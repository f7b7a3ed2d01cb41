"""`make docs`: writes docs/commands.md from the verb table."""

from dataclasses import replace
from pathlib import Path

from gmscreen.engine import file_verbs
from gmscreen.folders import DEFAULT_SYSTEM
from gmscreen.packs.games import find_system, shipped_systems
from gmscreen.rules.verbs.house_rules import RULE
from gmscreen.rules.verbs.registry import REDO, SHARED, UNDO, verbs_of
from gmscreen.rules.views.panes import PANE_KEYS
from gmscreen.ui.keys import ACTIONS, shown

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
OPENING = """# Keys and commands

`make docs` writes this page from the program's own table of verbs; `?` shows the same list with
your own keys. [Playing](playing.md) explains WHO and ROLL. Any name in the Command or Action
column can be given another key in [config.yaml](playing.md#settings).
"""


def code(text):
    return f"`{text}`" if text else ""


def verb_table(verbs):
    lines = ["| Key | Command | Does |", "|---|---|---|"]
    for verb in verbs:
        usage = replace(verb, options=(), flags=()).usage
        extras = [f"`{each.name}=` {each.does}" for each in verb.options]
        extras += [f"`{each.name}` {each.does}" for each in verb.flags if not each.can_be_name]
        does = "<br>".join([f"{verb.does}.", *extras]).replace("|", "\\|")
        lines.append(f"| {code(shown(verb.key))} | `{usage}` | {does} |")
    return "\n".join(lines)


def page():
    actions = [f"| `{shown(a.key)}` | `{name}` | {a.does}. |" for name, a in ACTIONS.items()]
    blocks = [OPENING.strip(), "## The screen"]
    blocks.append("\n".join(["| Key | Action | Does |", "|---|---|---|", *actions]))
    own = [
        f"| {pane} | `{shown(key.key)}` | `{name}` | {key.does}. |"
        for pane, keys in PANE_KEYS.items()
        for name, key in keys.items()
    ]
    blocks.append("While a pane has the focus, its own keys come first:")
    blocks.append("\n".join(["| Pane | Key | Action | Does |", "|---|---|---|---|", *own]))
    blocks += ["## Every game", verb_table([*SHARED, RULE, UNDO, REDO, *file_verbs.VERBS])]
    for id in sorted(shipped_systems(), key=lambda id: id != DEFAULT_SYSTEM):
        system = find_system(id)
        verbs = verbs_of(system)
        blocks += [f"## {system.title}", verb_table(verbs[verb.name] for verb in system.verbs)]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
