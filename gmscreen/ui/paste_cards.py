"""What the GM is shown and told about a paste."""

from gmscreen.engine.engine import Engine
from gmscreen.engine.entry_cards import entry_card
from gmscreen.importers import report
from gmscreen.importers.pack_writer import Plan
from gmscreen.importers.pasted_import import Pasted
from gmscreen.packs.files import ANY
from gmscreen.prep.review import card_of, with_card
from gmscreen.rules.views.lines import Card, Line, Span
from gmscreen.text import clean, listing
from gmscreen.ui.paste_destination import Destination

MOST_WARNINGS = 8  # above the entries; the rest follow them


def paste_card(pasted: Pasted, plan: Plan, engine: Engine) -> Card:
    """One entry as a game would show it, or a line for each of several. Warnings come first."""
    said = plan.losses("To be replaced: {}.", "To be removed: {}.")
    said += (f"Your edit would be lost: {line}" for line in plan.edits)
    said += [*_for_other_games(pasted, engine), *plan.remarks, *pasted.warnings]
    warnings: list[Line] = [[Span(f"! {clean(each)}", "warn")] for each in said]
    (section, system, entry), *others = pasted.entries
    if others:
        card = Card(report.totals(pasted.results), [[it] for it in report.previews(pasted.results)])
    elif system == engine.system.id:
        card = card_of(engine, with_card(engine.board.content, section, entry), section, entry.id)
    else:
        card = entry_card(entry)
    above, below = warnings[:MOST_WARNINGS], warnings[MOST_WARNINGS:]
    gap: list[Line] = [[]]
    lines = [*above, *(gap if above else []), *card.lines, *(gap if below else []), *below]
    return Card(card.title, lines)


def what_enter_does(pasted: Pasted, plan: Plan, pack: str, typed_name: str) -> Line:
    if plan.replaced and not typed_name:
        files = listing((path.name for path in plan.replaced), most=2)
        earlier = Span(f"An earlier import of this differs: {files}. ", "warn")
        return [earlier, Span("Ctrl+R", "key"), " replaces it, as the card says."]
    if not (plan.changes_anything or typed_name):
        return [f"This is in the pack {pack} already. ", Span("Enter", "key"), " goes on."]
    return [Span("Enter", "key"), f" keeps {typed_name or _name(pasted)} in the pack {pack}."]


def news_of(pasted: Pasted, plan: Plan, destination: Destination) -> Line:
    kept = Span(f"The pack {destination.pack.stem} has {_name(pasted)}. ", "good")
    said = plan.losses("Replaced: {}.", "Removed: {}.")
    said += [*_for_other_games(pasted, destination.engine), *plan.remarks]
    return [kept, Span(" ".join(said), "warn")]


def _name(pasted: Pasted) -> str:
    first, *others = pasted.entries
    return report.totals(pasted.results) if others else first.entry.name


def _for_other_games(pasted: Pasted, engine: Engine) -> list[str]:
    others = {(it.section, it.system) for it in pasted.entries}
    return [
        f"A game of {engine.system.title} cannot use {section} for {system}."
        for section, system in sorted(others)
        if system not in (ANY, engine.system.id)
    ]
