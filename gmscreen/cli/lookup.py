"""`gmscreen show`, and rolling a table from the command line."""

from argparse import Namespace
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial

from gmscreen.cli.options import name_faults, opener_of, packs_of, system_of
from gmscreen.engine.search import Hit, search
from gmscreen.errors import Refusal
from gmscreen.narration.sentences import entry_text
from gmscreen.packs.games import every_system
from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.views.lines import Line, Span, plain
from gmscreen.text import hint, listing


def show(options: Namespace) -> None:
    """With no `--system`, a name that the default one lacks is looked for in the others."""
    name, first = " ".join(options.name), system_of(options)
    known: list[str] = []
    tables: Callable[[], None] | None = None
    for system in dict.fromkeys(
        [first] if options.system else [first, *every_system(packs_of(options))]
    ):
        with closing(opener_of(options).unsaved(system)) as engine:
            content = engine.board.content
            if system == first:
                name_faults(content)
                known = [card.name for cards in content.cards.values() for card in cards.values()]
            if hits := search(engine, name, most=12, mentions=False):
                if hits[0].exact or not (tables or hits[0].kind == "table"):
                    return _print(hits, engine.verbs)
                # Every system has Goblin names, but another may have the goblin.
                tables = tables or partial(_print, hits, engine.verbs)
    if tables:
        return tables()
    raise Refusal(f"Nothing is called {name}.{hint(name, known)}")


def _print(hits: list[Hit], verbs: Mapping[str, Verb]) -> None:
    best = [hit for hit in hits if hit.exact] or hits[:1]
    cards = [hit.card() for hit in best]
    texts = ("\n".join([c.title, *(_text(line, verbs) for line in c.lines)]) for c in cards)
    print("\n\n".join(texts).replace("\xa0", " "))
    if others := [hit.name for hit in hits if hit not in best]:
        print(f"\nSee also {listing(dict.fromkeys(others), most=6)}.")


def _text(line: Line, verbs: Mapping[str, Verb]) -> str:
    """With the usual keys. The screen's modules are slow to import, so only a key brings them."""
    if any(isinstance(span, Span) and span.style == "key" for span in line):
        from gmscreen.ui.cells import with_keys
        from gmscreen.ui.keys import Keymap

        line = with_keys(line, Keymap(verbs, {}).labels)
    return plain(line).rstrip()


def roll_in_game(what: str, options: Namespace) -> None:
    """The result is printed, and its `do:` commands are not run."""
    with closing(opener_of(options).unsaved(system_of(options))) as engine:
        name_faults(engine.board.content)
        engine.decider = SCREEN
        print(entry_text(engine.run(f"roll {what}")))
