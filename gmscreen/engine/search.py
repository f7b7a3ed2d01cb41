"""One search over the packs and the commands."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

from gmscreen.content.base import Entry
from gmscreen.content.index import Index
from gmscreen.content.reference import Encounter
from gmscreen.engine.cast_list import cast_card
from gmscreen.engine.engine import Engine
from gmscreen.engine.entry_cards import entry_card, feature_card, feature_names, verb_card
from gmscreen.errors import Refusal
from gmscreen.rules.views.lines import Card
from gmscreen.text import quoted, slug

# What Enter offers to do with a hit. Other kinds are only read.
_USES = {"creatures": "add", "tables": "roll", "encounters": "open", "handouts": "handout"}
SHORTEST_MENTION = 4  # letters, before the words of entries are searched as well as their names


class Hit(NamedTuple):
    name: str
    kind: str
    card: Callable[[], Card]
    command: str = ""
    exact: bool = False


def search(engine: Engine, query: str, most: int, *, mentions: bool = True) -> list[Hit]:
    """Whole names first, then names that fit ever more loosely, then mentions."""
    content, key = engine.board.content, slug(query)
    tiers: list[list[Hit]] = [[] for _ in range(6)]
    for section in sorted(content.models, key=lambda section: section != "rules"):
        index = content[content.models[section]]
        prefer = engine.game.adventure if section == "encounters" else ""
        ranked = index.tiers(query, prefer) if key else [[], list(index.cards.values())]
        for at, cards in enumerate(ranked):
            tiers[at] += (
                _hit(engine, section, index, card.id, exact=at == 0) for card in cards[:most]
            )
        for name, id in feature_names(index) if key else ():
            if f"-{key}" in f"-{slug(name)}":
                card = partial(_feature_card, engine, index, id, name)
                tiers[0 if key == slug(name) else 2].append(
                    Hit(name, index.cards[id].name.lower(), card)
                )
        if mentions and len(key) >= SHORTEST_MENTION:
            named, word = {card.id for cards in ranked for card in cards}, query.strip().lower()
            spellings = word, word.capitalize()
            found = (
                c for c in index.cards.values() if spellings[0] in c.body or spellings[1] in c.body
            )
            tiers[5] += (
                _hit(engine, section, index, c.id) for c in islice(found, most) if c.id not in named
            )
    for name, verb in engine.verbs.items():
        if key in name or (mentions and key in slug(verb.does)):
            at = 0 if key == name else 1 if name.startswith(key) else 5
            usage = partial(verb_card, verb, verb.key)
            tiers[at].append(Hit(name, "command", usage, f"{name} ", exact=at == 0))
    return list(islice((hit for tier in tiers for hit in tier), most))


def _hit(engine: Engine, section: str, index: Index[Entry], id: str, *, exact: bool = False) -> Hit:
    name, use = index.cards[id].name, _USES.get(section)
    same_name = index.exact(name) is index.cards[id]
    command = f"{use} {quoted(name if same_name else id)} " if use else ""
    return Hit(name, index.noun, partial(_card, engine, index, id), command, exact)


def _feature_card(engine: Engine, index: Index[Entry], id: str, name: str) -> Card:
    return feature_card(index[id], name, engine.board.content)


def _card(engine: Engine, index: Index[Entry], id: str) -> Card:
    try:
        if isinstance(entry := index[id], Encounter):
            return cast_card(entry, engine.board.content, engine.verbs)
        return entry_card(entry, engine.board)
    except Refusal as refusal:
        return Card(index.cards[id].name, [[str(refusal)]])
