"""All that the loaded packs hold for one system. An entry becomes a model when it is first used."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, Generic, NamedTuple, TypeVar

from gmscreen.content.base import Entry, Model
from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Item
from gmscreen.content.mending import built
from gmscreen.content.reference import (
    Condition,
    Countdown,
    Difficulty,
    Encounter,
    Handout,
    Hazard,
    Ladder,
    Skill,
    Summary,
)
from gmscreen.content.specials import SharedTrait
from gmscreen.content.spells import Spell
from gmscreen.content.tables import Table
from gmscreen.errors import Ambiguous, ExtendsLoop, ExtendsTooLong, NotInPacks, Refusal
from gmscreen.text import earlier_id, hint, listing, slug, words

E = TypeVar("E", bound=Entry)
M = TypeVar("M", bound=Model)

MOST_ANCESTORS = 100
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))
SECTIONS: dict[str, type[Entry]] = {
    "creatures": Creature,
    "traits": SharedTrait,
    "items": Item,
    "spells": Spell,
    "skills": Skill,
    "effects": Condition,
    "difficulties": Difficulty,
    "hazards": Hazard,
    "clocks": Countdown,
    "ladders": Ladder,
    "tables": Table,
    "encounters": Encounter,
    "handouts": Handout,
    "rules": Summary,
}


class IndexCard(NamedTuple):
    """An entry's summary for listing and searching, with the whole entry as JSON."""

    id: str
    name: str
    keys: list[str]  # slugs of its id, name and aliases
    group: str  # a creature's genre, a scene's adventure, a table's die
    listed: bool | str
    body: str
    stock: bool = False  # of a shipped reference such as the SRD, which gives way to all else
    shipped: bool = False


class Fault(NamedTuple):
    file: str
    line: int
    field: str
    message: str

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, (where, self.field, self.message)))


def inherit(parent: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge, one level deep; any other value replaces the parent's."""
    merged = parent | own
    for key, value in own.items():
        if isinstance(value, dict) and isinstance(parent.get(key), dict):
            merged[key] = parent[key] | value
    return merged


class Index(Generic[E]):
    """One section of the packs."""

    def __init__(self, noun: str, model: type[E], cards: dict[str, IndexCard]) -> None:
        self.noun, self.model, self.cards = noun, model, cards
        self._built: dict[str, E] = {}

    def all(self, *having: str) -> list[E]:
        """With `having`, only those with one of these keys or values, which spares building all."""
        marks = [f'"{word}"' for word in having] or [""]
        return [self[id] for id, card in self.cards.items() if any(it in card.body for it in marks)]

    def __getitem__(self, id: str) -> E:
        if id not in self._built:
            self._built[id] = built(self.model, self._data(id))
        return self._built[id]

    def _data(self, id: str) -> dict[str, Any]:
        line: dict[str, dict[str, Any]] = {id: json.loads(self.cards[id].body)}
        while (own := line[id]).get("extends"):
            parent = self.parent(own["extends"])
            if parent is None:
                raise Refusal(f"{own['name']} extends {own['extends']}, which no pack has.")
            if (id := parent.id) in line:
                raise ExtendsLoop(f"{own['name']} extends itself, by way of {parent.name}.")
            if len(line) > MOST_ANCESTORS:
                name = next(iter(line.values()))["name"]
                raise ExtendsTooLong(
                    f"{name} extends a chain of more than the limit of {MOST_ANCESTORS} entries."
                )
            line[id] = json.loads(parent.body)
        return reduce(lambda old, own: inherit(old | {"aliases": []}, own), reversed(line.values()))

    @cached_property
    def _by_key(self) -> dict[str, IndexCard]:
        found: dict[str, IndexCard] = {}
        for stock in (True, False):
            cards = {id: card for id, card in self.cards.items() if card.stock == stock}
            found |= {key: card for card in cards.values() for key in card.keys} | cards
        return {earlier_id(key): card for key, card in found.items() if not key.isascii()} | found

    @cached_property
    def variants(self) -> dict[str, list[str]]:
        """Names such as `Ward (fire)`, by the id of the name before the bracket."""
        found: dict[str, list[str]] = {}
        for card in (card for card in self.cards.values() if card.name.endswith(")")):
            found.setdefault(slug(card.name.rpartition("(")[0]), []).append(card.name)
        return found

    @cached_property
    def _search_texts(self) -> list[tuple[IndexCard, str]]:
        return [(card, f"|-{'-|-'.join(card.keys)}-") for card in self.cards.values()]

    def exact(self, name: str) -> IndexCard | None:
        return self._by_key.get(slug(name))

    def parent(self, name: str) -> IndexCard | None:
        """What `extends` means: an id before any alias, which may be the child's own."""
        return self.cards.get(slug(name)) or self.exact(name)

    def is_taken(self, id: str) -> bool:
        """Whether a new entry would replace one that is not just stock."""
        return id in self.cards and not self.cards[id].stock

    def get(self, name: str) -> E | None:
        """By its whole id, name or alias."""
        card = self.exact(name)
        return self[card.id] if card else None

    def ranked(self, fragment: str, prefer: str = "") -> list[list[IndexCard]]:
        """As `tiers`, but stock drops behind any other name with a word that starts so."""
        tiers = self.tiers(fragment, prefer)
        if not all(card.stock for tier in tiers[1:3] for card in tier):
            tiers[3][:0] = [card for tier in tiers[1:3] for card in tier if card.stock]
            tiers[1:3] = [[card for card in tier if not card.stock] for tier in tiers[1:3]]
        return tiers

    def tiers(self, fragment: str, prefer: str = "") -> list[list[IndexCard]]:
        """Matches, best first: whole, the start, starts of words, anywhere, genre.

        Matches in the group `prefer` go ahead of the others.
        """
        key, parts = slug(fragment), [f"-{word}" for word in words(fragment)]
        singulars = (key.removesuffix(many) + one for many, one in _PLURALS if key.endswith(many))
        whole = self.exact(fragment) or next(filter(None, map(self.exact, singulars)), None)
        tiers: list[list[IndexCard]] = [[whole] if whole else [], [], [], [], []]
        longest, start = max(parts, key=len, default=f"-{key}")[1:], f"|-{key}"
        groups = {group for group in self._groups if f"-{key}" in f"-{slug(group)}"}
        for card, text in self._search_texts:
            if card is whole:
                continue
            if longest in text and start in text:
                tiers[1].append(card)
            elif longest in text and parts and all(part in text for part in parts):
                tiers[2].append(card)
            elif key in text:
                tiers[3].append(card)
            elif card.group in groups:
                tiers[4].append(card)
        tiers[1].sort(key=lambda card: not card.keys[0].startswith(key))  # Names before aliases.
        if len(tiers[2]) < 200:  # Whole words rank first: Cop Car, then Carnivore.
            tiers[2].sort(key=lambda card: not any(f"-{key}-" in f"-{each}-" for each in card.keys))
        return _preferring(tiers, key, prefer) if prefer else tiers

    @cached_property
    def _groups(self) -> set[str]:
        return {card.group for card in self.cards.values() if card.group}

    def matches(self, fragment: str, prefer: str = "") -> list[IndexCard]:
        if not fragment.strip():
            return list(self.cards.values())
        return [card for tier in self.ranked(fragment, prefer) for card in tier]

    def find(self, fragment: str, prefer: str = "") -> E:
        """The one entry that a name or a fragment of it means."""
        if not prefer and (found := self.get(fragment)):
            return found
        best = next((tier for tier in self.ranked(fragment, prefer) if tier), [])
        if (
            not best
            and (stem := re.sub("(?<=...)(ies|ves|es|s)$", "", fragment, flags=re.I)) != fragment
        ):
            best = next((tier for tier in self.ranked(stem, prefer) if tier), [])
        best = [card for card in best if not card.stock] or best
        if len(best) == 1:
            return self[best[0].id]
        if best:
            names = listing((card.name for card in best), "or", most=6)
            raise Ambiguous(f"{fragment} could be {names}.")
        names_known = [card.name for card in self.cards.values()]
        if len(names_known) > 300:  # Comparing with thousands would hold up typing.
            names_known = [n for n in names_known if n[:1].lower() == fragment[:1].lower()][:300]
        raise NotInPacks(self.noun, fragment, hint(fragment, names_known))


def _preferring(tiers: list[list[IndexCard]], key: str, group: str) -> list[list[IndexCard]]:
    whole, starts, word_starts, *looser = tiers
    own = [card for card in (*starts, *word_starts) if card.group == group]
    if not own:
        return tiers
    others = [card for card in (*starts, *word_starts) if card.group != group]
    namesakes = [card for card in own if key in card.keys]
    if namesakes and not any(card.group == group for card in whole):
        whole, others = namesakes, [*whole, *others]
    return [whole, [card for card in own if card not in whole], others, *looser]


@dataclass(eq=False, repr=False)
class Content:
    models: dict[str, type[Entry]]  # by section: SECTIONS, overridden by the system's own
    cards: dict[str, dict[str, IndexCard]] = field(default_factory=dict)
    figures: dict[str, Any] = field(default_factory=dict)  # the packs' `numbers`, merged
    faults: list[Fault] = field(default_factory=list)
    rules: str = ""  # of a game that a pack defines, as the packs have them now
    handout_packs: dict[str, str] = field(default_factory=dict)  # where their pictures are, by id
    _indexes: dict[type[Entry], Index[Any]] = field(default_factory=dict)
    _numbers: Any = None

    def __getitem__(self, model: type[E]) -> Index[E]:
        """`content[Creature].find("zom")`. A system's subclass shares its parent's section."""
        if model not in self._indexes:
            section = next(name for name, known in self.models.items() if issubclass(known, model))
            noun = (
                "difficulty" if section == "difficulties" else re.sub("(?<=ss)es$|s$", "", section)
            )
            self._indexes[model] = Index(noun, self.models[section], self.cards.get(section, {}))
        return self._indexes[model]

    def numbers(self, model: type[M]) -> M:
        """The system's `numbers` section, such as a starting score."""
        if type(self._numbers) is not model:
            self._numbers = model.model_validate(self.figures)
        numbers: M = self._numbers
        return numbers
