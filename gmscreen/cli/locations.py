"""`gmscreen folders`."""

from argparse import Namespace

from gmscreen import folders


def show(_: Namespace) -> None:
    places = {
        "games": folders.games(),
        "backups": folders.backups(),
        "packs": folders.packs(),
        "imports": folders.imports(),
        "recaps": folders.recaps(),
        "reports": folders.reports(),
        "settings": folders.config(),
        "cache": folders.cache(),
        "shipped": folders.shipped(),
    }
    for name, path in places.items():
        # Python from the Microsoft Store keeps them elsewhere, which only `resolve` reveals.
        print(f"{name:9} {path.resolve()}")
