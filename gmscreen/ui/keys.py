"""Which key does what. Every verb and every action of the screen has a name that remaps it."""

from collections.abc import Mapping
from typing import NamedTuple

from gmscreen.rules.core.verb import Verb
from gmscreen.rules.views.panes import PANE_KEYS
from gmscreen.ui.layout import LOG

FAR = 1_000_000  # rows: past the end of any list


class Action(NamedTuple):
    key: str
    does: str
    handler: str  # a method of `PlayKeys`, or of its `screen` or `app`
    argument: int | None = None


ACTIONS = {
    "command": Action(":", "Type any command", "screen.type_command"),
    "search": Action("/", "Search the packs, the commands, your notes and the log", "open_search"),
    "help": Action("?", "The keys that matter now, and a search of them all", "open_help"),
    "pass-turn": Action(" ", "Pass the turn, but never start a fight", "pass_turn"),
    "use-row": Action(
        "enter", "Take the first thing that waits, or else act on the selected row", "use_row"
    ),
    "attack-together": Action(
        "X", "Attack with all of a kind at once, such as every goblin", "attack_together"
    ),
    "repeat": Action(".", "Repeat the last command, with new dice", "repeat"),
    "secret": Action(
        "~", "Keep the next command from the players; so does Ctrl+O", "toggle_secret"
    ),
    "down": Action("j", "Select the next row; the arrows work too", "move", 1),
    "up": Action("k", "Select the row before", "move", -1),
    "first": Action("home", "Select the first row", "move", -FAR),
    "last": Action("end", "Select the last row", "move", FAR),
    **{f"pane-{n}": Action(str(n), f"Go to pane {n}", "screen.go_to", n) for n in range(1, 6)},
    "card": Action("6", "Go to the card, to scroll it; again for the next card", "next_card"),
    "log": Action("l", "Go to the log, to scroll back or put a blow right", "screen.go_to", LOG),
    "zoom": Action("0", "Fill the screen with the pane that you are in, or go back", "zoom"),
    "next-pane": Action("tab", "Go to the next pane", "cycle", 1),
    "previous-pane": Action("shift+tab", "Go to the pane before", "cycle", -1),
    "log-back": Action("pageup", "Scroll the log back", "screen.log_pane.move", -3),
    "log-forward": Action("pagedown", "Scroll the log forward", "screen.log_pane.move", 3),
    "scene": Action(
        "escape", "Back to the tracker; there, switch between scene notes and card", "escape"
    ),
    "form": Action("P", "Make a character in a form", "open_form"),
    "edit-form": Action("ctrl+e", "Edit the selected character in the form", "edit_form"),
    "copy": Action("y", "Copy the last result, or the one selected in the log", "copy_entry"),
    **{
        f"cue-{n}": Action(key, f"Show, roll or tick cue {n} of the scene's notes", "cue", n)
        for n, key in enumerate("789();'_", start=1)
    },
    "outbox": Action(
        ",", "Copy one player's unsent news and status, and move to the next", "copy_news"
    ),
    "share": Action(
        "&", "Share the players' pages, for a TV and phones; show their links", "app.open_share"
    ),
    "forecast": Action(
        "%", "Forecast this fight as it goes; again to stop", "screen.toggle_forecast"
    ),
    "recap": Action("ctrl+r", "Read the recap, and export it", "open_recap"),
    "prep": Action(
        "ctrl+p", "Prepare creatures, tables and scenes, apart from this game", "app.open_prep"
    ),
    "blank": Action("b", "Blank this screen until the next key", "blank"),
    "games": Action("G", "Switch, make, rename or delete games, or save a demo", "app.open_games"),
    "quit": Action("q", "Quit; everything but a demo is saved already", "app.exit"),
}
IN_PANES = {name: key for keys in PANE_KEYS.values() for name, key in keys.items()}
# A verb's key runs it or opens its prompt. What these do depends on the focus.
VERB_HANDLERS = {"remove": "remove", "dismiss": "dismiss", "react": "react"}
SAVE_AGAIN = "ctrl+s"  # only while the game's file is missing
_ALWAYS = {"down": "down", "up": "up", "ctrl+c": "quit", "f1": "help"}
_ALWAYS |= {"shift+up": "earlier", "shift+down": "later"}
# A German or French keyboard has [ ] \ ~ and # only with AltGr or Option. Others have them bare.
SECOND_KEYS = {"ctrl+o": "secret", "£": "counter", "[": "cue-4", "]": "cue-5", "\\": "cue-8"}
_SHOWN = {
    " ": "Space",
    "delete": "Del",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def shown(key: str) -> str:
    return _SHOWN.get(key) or (
        key if len(key) == 1 else "+".join(map(str.capitalize, key.split("+")))
    )


class Keymap:
    """The GM's own choices win, and take a key away from whatever had it."""

    def __init__(self, verbs: Mapping[str, Verb], chosen: Mapping[str, str]) -> None:
        self.chosen = chosen
        usual = {name: verb.key for name, verb in verbs.items()}
        usual |= {name: action.key for name, action in ACTIONS.items()}
        mine = {name: key for name, key in chosen.items() if name in usual}
        keys = {name: key for name, key in usual.items() if key not in mine.values()} | mine
        self.displaced = [name for name, key in usual.items() if key and name not in keys]
        own = {key: name for name, key in keys.items() if key}
        self.actions = _ALWAYS | SECOND_KEYS | own
        self.keys = {name: key for key, name in (*_ALWAYS.items(), *own.items())}
        self.keys |= {name: chosen.get(name, own.key) for name, own in IN_PANES.items()}
        self.labels = {name: shown(key) for name, key in self.keys.items()}
