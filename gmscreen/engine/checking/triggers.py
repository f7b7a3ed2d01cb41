"""What is wrong with the triggers of anything that carries them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pydantic import BaseModel

from gmscreen.commands.checking import unknown
from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Attack, Item
from gmscreen.content.parts import parts_of
from gmscreen.content.reference import Condition, Countdown, Encounter, Hazard, Skill
from gmscreen.content.specials import OwnTrait, SharedTrait, Trait
from gmscreen.content.spells import Spell
from gmscreen.content.triggers import STATUSES, THIS, Carrier, Inflict, Step, Trigger
from gmscreen.content.usage import Usable, without_brackets
from gmscreen.engine.checking.trial import Finding, Trial
from gmscreen.engine.checking.trigger_loops import Link, loops_in
from gmscreen.game.counters import LEGENDARY, REACTION, costs_of, slot_id
from gmscreen.game.game import Game
from gmscreen.packs.formula_faults import Vocabulary
from gmscreen.packs.game_names import vocabulary
from gmscreen.packs.trigger_faults import trigger_faults
from gmscreen.packs.yaml import Place
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.scope import OF_ANYONE, OF_THE_FIGHT, OPEN
from gmscreen.rules.core.steps import MELEE, SPELLS
from gmscreen.rules.core.weapons import is_weapon
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.usage import names_under
from gmscreen.rules.verbs.damage import USUAL_KINDS
from gmscreen.rules.verbs.registry import verbs_of
from gmscreen.text import field_name, hint, listing, nearest, words

_OF_A_SPELL = ("dc", "slot", "modifier")
_OF_A_HAZARD = ("used", "hit", "fallen")
_OF_THE_TABLE = (
    *("round-end", "fight-start", "fight-end", "scene-start", "scene-end", "time", "runs-out"),
)
_KINDS = "tiny small medium large huge gargantuan dwarf elf gnome halfling human orc shapechanger"


class TriggerChecks:
    def __init__(self, trial: Trial, game: GameBlock | None, entries: Sequence[BaseModel]) -> None:
        self._content, self._sheet = content, sheet = trial.content, trial.system.sheet
        every = [*entries, game] if game else entries
        self._parts = [part for entry in every for _, part in parts_of(entry)]
        self._board = Board(Game(system=trial.system.id), content, trial.system)
        self._blocks = game
        self._game = vocabulary(game, ("triggers",)) if game else Vocabulary((), (), "")
        known = (key for it in content[Condition].cards.values() for key in (it.id, *it.keys))
        self._effects = {*map(field_name, (*known, *content[Spell].cards))}
        self._rolled = {
            *sheet.stats,
            *sheet.also_rolled,
            *content[Skill].cards,
            *self._all("skills"),
        }
        self._rolled |= {*game.checks} if game else set()
        self._own = {*OF_ANYONE, *OF_THE_FIGHT, *self._game.own, *self._rolled, *sheet.tracks}
        self._own |= {*self._effects, *self._all("effect"), *(f"max-{it}" for it in sheet.tracks)}
        self._attacks = _attacks_in(self._parts)
        self._types = {*self._all("tags"), *USUAL_KINDS, *content.figures.get("damage-types", ())}
        self._tags = {
            "range",
            *self._types,
            *self._attacks,
            *content[Item].cards,
            *content[Spell].cards,
        }
        self._is_used = "use" in verbs_of(trial.system)
        self._handed_on = [*_OF_A_SPELL, *self._all("values", "scales")]
        usable = (
            *(it for it in self._parts if isinstance(it, Usable)),
            *content[SharedTrait].all(),
        )
        self._counters = {REACTION, LEGENDARY.counter, *sheet.tracks, *map(slot_id, range(21))}
        self._counters |= {*sheet.shared}
        self._counters |= {id for each in usable for id in costs_of(each)}
        kinds = [it.facts.get("type", "") for it in entries if isinstance(it, Creature)]
        kinds += [_KINDS, *content.figures.get("creature-types", ())]
        self._kinds = {word for each in kinds for word in words(each)}
        self._anyone = NOBODY.model_copy(update={"details": {"type": " ".join(self._kinds)}})
        self._loops = loops_in([link for entry in every for link in _links(entry)])

    def _all(self, *keys: str) -> Iterator[str]:
        """The names that anything in the files has under these keys."""
        for value in (getattr(part, key, None) for part in self._parts for key in keys):
            yield from map(field_name, [value] if isinstance(value, str) else value or ())

    def faults(self, entry: BaseModel) -> Iterator[Finding]:
        is_whole = isinstance(entry, Creature) and not entry.extends
        attacks = _attacks_in(getattr(entry, "attacks", ())) if is_whole else self._attacks
        for place, part in parts_of(entry):
            is_tried = isinstance(part, Trait) and part.like  # with its creature, which tells it
            for name in () if is_tried else _likes(part):
                if why := unknown(self._content, SharedTrait, name):
                    yield place, why
        for link in _links(entry):
            own = (
                *trigger_faults(link.trigger, self._vocabulary(link)),
                *self._references(link.trigger, attacks),
                *(((), why) for why in _misplaced(link, self._sheet.shared)),
                *(((), why) for why in self._loops.get(id(link.trigger), ())),
            )
            yield from (((*link.place, *where), why) for where, why in own)

    def _vocabulary(self, link: Link) -> Vocabulary:
        carrier, shared = link.carrier, self._content[SharedTrait]
        like = (carrier, *map(shared.get, _likes(carrier)))
        given = [name for each in like if isinstance(each, Carrier) for name in each.values]
        given += getattr(carrier, "scales", ())
        if isinstance(carrier, Condition) or link.place[0] == "conditions":
            given += ["level", "source.", *self._handed_on]
        given += _OF_A_SPELL if isinstance(carrier, Spell | SharedTrait) else ()
        given += ("dc", "saved", "dealt") if isinstance(carrier, Hazard) else ()
        if self._blocks:
            given += vocabulary(self._blocks, ("triggers",), link.trigger.branches()).given
        asked = {*self._kinds, *(name.rpartition(".")[2] for name in names_under(link.trigger))}
        own = {it for it in asked if self._board.value(self._anyone, it) is not None}
        advice = " If it is a number of this one's own, add it to `values`."
        return Vocabulary(self._own | own, given, advice, words=self._game.words)

    def _references(self, trigger: Trigger, attacks: set[str]) -> Iterator[Finding]:
        content, tracks = self._content, {*self._sheet.tracks}
        yield from _missing(("spends",), trigger.spends, self._counters, "counter or track")
        yield from _missing(("track",), [trigger.track], tracks | {"any"}, "track")
        for place, step in parts_of(trigger):
            if isinstance(step, Step):
                yield from _missing(place, (*step.harm, *step.heal), tracks, "track")
                known = tracks | {*self._sheet.shared}
                yield from _missing(place, (*step.gain, *step.lose), known, "track")
                yield from _missing((*place, "check"), [step.check], self._rolled, "roll")
                if step.use and not (
                    content[Item].exact(step.use) or content[Spell].exact(step.use)
                ):
                    known = attacks | {THIS, MELEE}
                    yield from _missing((*place, "use"), [step.use], known, "attack or spell")

    def warnings(self, entry: BaseModel) -> Iterator[Finding]:
        is_game, ours = isinstance(entry, GameBlock), self._effects | {THIS, SPELLS}
        for place, part in parts_of(entry):
            if isinstance(part, Step | Inflict) and (is_game or "triggers" in place):
                ended = (*part.ends, part.lowers) if isinstance(part, Step) else ()
                names = [part.effect, *(it for it in ended if field_name(it) not in self._own)]
                for name in (it for it in names if it and field_name(it) not in ours):
                    section = "conditions" if is_game else "effects"
                    advice = hint(name, [*sorted(ours), *STATUSES]) or f" Add it to `{section}`."
                    yield place, f"no condition is called {name}, so it is only a label.{advice}"
        for link in _links(entry):
            carrier, trigger = link.carrier, link.trigger
            is_gear = isinstance(carrier, Item) and not is_weapon(carrier)
            if is_gear and "used" in trigger.at and not self._is_used:
                yield link.place, "nothing uses it here. Give it kind: weapon and sure: yes."
            for kind in (it for step in trigger.branches() for it in step.type):
                if kind not in self._types and (near := _near(kind, self._types)):
                    yield link.place, f"nothing else is of the type {kind}. Did you mean {near}?"
            for name in sorted(names_under(trigger)):
                whose, _, word = name.partition(".")
                known = self._tags if whose in ("weapon", "damage") else self._own | self._tags
                short = word[:3] if whose == "with" and word[:3] in self._rolled else None
                if whose in OPEN and word not in known and (near := _near(word, known) or short):
                    why = f"nothing gives {name}. Did you mean {whose}.{near}?"
                    yield link.place, why.replace("-", "_")


def _near(word: str, known: set[str]) -> str | None:
    return nearest(word, known, 0.75 if len(word) < 6 else 0.8)


def _misplaced(link: Link, shared: Iterable[str]) -> Iterator[str]:
    """What this carrier never hears, or has nobody to do to."""
    carrier, trigger = link.carrier, link.trigger
    if isinstance(carrier, Hazard) and not {*trigger.moments} <= {*_OF_A_HAZARD}:
        yield f"a hazard hears only {listing(_OF_A_HAZARD)}. For whoever fails, use at: hit."
    is_effect = isinstance(carrier, Condition) or link.place[0] == "conditions"
    if trigger.to == "source" and not is_effect:
        yield "only an effect has a source. For the other party, use `to: target`."
    is_alone = isinstance(carrier, Countdown | Encounter) and {*trigger.moments} <= {*_OF_THE_TABLE}
    if is_alone and trigger.needs_someone(shared) and trigger.to in (None, "who"):
        yield "this happens once, to nobody. Say `to` whom, such as to: party."


def _links(entry: BaseModel) -> Iterator[Link]:
    for place, part in parts_of(entry):
        for at, trigger in enumerate(getattr(part, "triggers", ())):
            yield Link(entry, (*place, "triggers", at), part, trigger)


def _likes(part: Any) -> list[str]:
    """A trait that is only a name is like the packs' trait of that name."""
    if isinstance(part, OwnTrait) and part.model_fields_set <= {"name", "kind", "values"}:
        return [without_brackets(part.name)]
    return part.like if isinstance(part, Carrier) else []


def _attacks_in(parts: Iterable[BaseModel]) -> set[str]:
    own = (each for each in parts if isinstance(each, Attack))
    return {field_name(it) for each in own for it in (each.id, without_brackets(each.name))}


def _missing(place: Place, names: Iterable[str], known: set[str], what: str) -> Iterator[Finding]:
    for name in names:
        if name and field_name(name) not in known:
            yield place, f"no {what} is called {name}.{hint(name, sorted(known))}"
