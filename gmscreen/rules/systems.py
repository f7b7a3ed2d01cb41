"""Finds the systems. Each is a subpackage with a `SYSTEM`, imported only when it is played."""

import importlib
import pkgutil
from functools import cache

import gmscreen.rules
from gmscreen.errors import Refusal
from gmscreen.rules.core.system import System
from gmscreen.text import hint_or_choices

_SHARED = ("core", "own_game", "verbs", "views", "acts")


@cache
def system_ids() -> list[str]:
    found = pkgutil.iter_modules(gmscreen.rules.__path__)
    return [each.name for each in found if each.ispkg and each.name not in _SHARED]


def load_system(id: str) -> System:
    if id.lower() not in system_ids():
        raise Refusal(f"No system is called {id}.{hint_or_choices(id, system_ids())}")
    system: System = importlib.import_module(f"gmscreen.rules.{id.lower()}").SYSTEM
    return system
