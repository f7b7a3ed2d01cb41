"""config.yaml: a theme, and keys by action name. A fault is named, and the rest still applies."""

import re
from dataclasses import dataclass, field
from typing import Any

from textual.keys import Keys
from textual.theme import BUILTIN_THEMES

from gmscreen import folders
from gmscreen.engine import file_verbs
from gmscreen.errors import Refusal
from gmscreen.packs.games import every_system
from gmscreen.packs.text_files import read_text
from gmscreen.packs.yaml import MOST_MEGABYTES, BadYaml, Document, Place, read_yaml
from gmscreen.rules.verbs.registry import SHARED, verbs_of
from gmscreen.text import field_name, hint, hint_or_choices
from gmscreen.ui.keys import ACTIONS, IN_PANES

THEMES = {"dark": "textual-dark", "light": "textual-light"}
THEMES |= {name: name for name in BUILTIN_THEMES if "ansi" not in name}
_KEY_NAMES = {"space": " ", "esc": "escape", "del": "delete", "return": "enter", "none": ""}
# A terminal sends these as Enter, Backspace, Tab and Escape.
_LOOKALIKES = ("ctrl+m", "ctrl+h", "ctrl+i", "ctrl+j", "ctrl+[")


@dataclass
class Settings:
    theme: str = THEMES["dark"]
    keys: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


def read_settings() -> Settings:
    settings, path = Settings(), folders.config()
    path = path if path.exists() else path.with_suffix(".yml")
    try:
        documents = read_yaml(read_text(path, MOST_MEGABYTES)) if path.exists() else []
    except Refusal as refusal:
        line = f":{refusal.line}" if isinstance(refusal, BadYaml) else ""
        return Settings(faults=[f"{path.name}{line}: {refusal}"])
    for document in documents:
        for place, fault in _apply(settings, document):
            settings.faults.append(f"{path.name}:{document.line_of(place)}: {fault}")
    return settings


def _apply(settings: Settings, document: Document) -> list[tuple[Place, str]]:
    if not isinstance(document.data, dict):
        return [((), "it should hold `theme:` and `keys:`.")]
    faults: list[tuple[Place, str]] = []
    for name, value in document.data.items():
        if name == "theme" and field_name(str(value)) in THEMES:
            settings.theme = THEMES[field_name(value)]
        elif name == "theme":
            faults.append(((name,), f"no theme is called {value}.{hint(str(value), THEMES)}"))
        elif name == "keys" and isinstance(value, dict):
            for action, key in value.items():
                try:
                    settings.keys[action] = _key(settings, action, key)
                except Refusal as refusal:
                    faults.append(((name, action), str(refusal)))
        elif name == "keys":
            faults.append(((name,), "keys takes lines such as `attack: f`."))
        else:
            faults.append(
                ((name,), f"there is no setting {name}.{hint_or_choices(name, ('theme', 'keys'))}")
            )
    return faults


def _key(settings: Settings, action: str, typed: Any) -> str:
    if action not in ACTIONS and action not in (verb.name for verb in SHARED):
        known = [*ACTIONS, *IN_PANES, *(verb.name for verb in file_verbs.VERBS)]
        known += [name for system in every_system().values() for name in verbs_of(system)]
        if action not in known:
            raise Refusal(f"no action is called {action}.{hint(action, known)}")
    if not isinstance(typed, str):
        raise Refusal(f"{action} takes one key. Put quotes round punctuation.")
    key = typed if len(typed) == 1 else re.sub(r"(?<=\w)[- ](?=.)", "+", typed.lower())
    key = key[-1].upper() if re.fullmatch(r"shift\+[a-z]", key) else _KEY_NAMES.get(key, key)
    names = [each.value for each in Keys]
    if len(key) > 1 and key not in names and not re.fullmatch(r"alt\+\w", key):
        raise Refusal(f"{typed} is not a key.{hint(key, names)}")
    if key in _LOOKALIKES:
        raise Refusal(f"a terminal cannot tell {typed} from another key.")
    if other := next((name for name, had in settings.keys.items() if key and had == key), None):
        raise Refusal(f"{typed} is given to both {other} and {action}.")
    return key
