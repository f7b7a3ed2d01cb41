"""`gmscreen show`, and rolling a table from the command line."""

from argparse import Namespace
from contextlib import closing

from gmscreen.cli.options import name_faults, opener_of, system_of
from gmscreen.engine.search import search
from gmscreen.errors import Refusal
from gmscreen.rules.views.lines import plain
from gmscreen.text import hint, listing


def show(options: Namespace) -> None:
    name = " ".join(options.name)
    with closing(opener_of(options).unsaved(system_of(options))) as engine:
        content = engine.board.content
        name_faults(content)
        hits = search(engine, name, most=12)
        if not hits:
            known = [card.name for cards in content.cards.values() for card in cards.values()]
            raise Refusal(f"Nothing in {engine.system.id} is called {name}.{hint(name, known)}")
        best = [hit for hit in hits if hit.exact] or hits[:1]
        cards = [hit.card() for hit in best]
    texts = (
        "\n".join([card.title, *(plain(line).rstrip() for line in card.lines)]) for card in cards
    )
    print("\n\n".join(texts).replace("\xa0", " "))
    if others := [hit.name for hit in hits if hit not in best]:
        print(f"\nSee also {listing(dict.fromkeys(others), most=6)}.")


def roll_in_game(what: str, options: Namespace) -> None:
    """The result is printed, and its `do:` commands are not run."""
    with closing(opener_of(options).unsaved(system_of(options))) as engine:
        name_faults(engine.board.content)
        engine.patient = True
        print(engine.run(f"roll {what}").text)
