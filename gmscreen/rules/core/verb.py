"""A verb is plain data beside its rule. It feeds parsing, keys, completion, help and the docs."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from gmscreen.content.base import Entry
from gmscreen.dice.roller import Given
from gmscreen.errors import Ambiguous, BadValue, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.core.contract import Board, Play
from gmscreen.text import hint, hint_or_choices, listing, quoted

LARGEST = 1_000_000
OVERRULING = ("with", "without")  # options of every verb that rolls, which name triggers


class Takes(Enum):
    WHO = auto()
    WORD = auto()
    PHRASE = auto()  # every word up to the next number
    DICE = auto()  # dice, or else a phrase
    TEXT = auto()  # the rest of the line, as typed
    AMOUNT = auto()  # a number or dice
    SIGNED = auto()  # +2 or -2
    TIME = auto()  # a length or an hour: every word up to the faces


class Choice(NamedTuple):
    value: str
    detail: str = ""


# From what has been typed of the command and of this word, to what the word could be.
Choices = Callable[[Board, "Call", str], Iterable[Choice]]


@dataclass(frozen=True, eq=False, repr=False)
class Param:
    name: str
    takes: Takes = Takes.WORD
    optional: bool = False
    # What the screen fills in when it is left out: actor, selected, party, target, victim,
    # hazard, table or encounter.
    fill: str = ""
    choices: Choices | None = None
    prefer: Callable[[Board], Combatant | None] | None = None  # a key's likelier WHO, if any
    menu: bool = False  # the first choice stands ready for Enter
    even_out: bool = False  # `party` and `foes` include whoever is out
    even_away: bool = False  # and whoever is away
    whole_kind: bool = False  # `horse` or `horses` is Horse 1, Horse 2 and the rest
    runs_on: str = ""  # where this pattern is found, it takes all the words
    unless: tuple[str, ...] = ()  # a WHO is not wanted before one of these words


@dataclass(frozen=True)
class Option:
    """A FIELD=VALUE, or a flag."""

    name: str
    does: str
    choices: Choices | None = None
    can_be_name: bool = False  # a flag that is a name where the command has no other: `npc Slow`
    aliases: tuple[str, ...] = ()  # other spellings, accepted but not listed
    signed: bool = False  # its value may start with + or -


@dataclass(frozen=True, eq=False, repr=False)
class Verb:
    name: str
    does: str
    rule: Callable[[Play, "Call"], object] | None  # None: the engine does it
    params: tuple[Param, ...] = ()
    options: tuple[Option, ...] = ()
    flags: tuple[Option, ...] = ()
    sheet: bool = False  # it takes a combatant's fields, and the system's flags for them
    stats: tuple[str, ...] = ()  # further signed options, which are not listed
    rolls: bool = False
    several: bool = False  # several may roll, so a total can be called by name
    # With this, it takes damage as it is called out: `9 slashing`. It puts each part in its place.
    sort_parts: Callable[["Call"], None] | None = None
    reword: Callable[[str], str] | None = None  # puts a book's wording in the command's own
    roll_hint: str = ""  # how to type its ROLL, where that is not totals and faces of dice
    key: str = ""
    instant: bool = False  # the key runs it without a prompt
    victim: str = ""  # the parameter that `retarget` replaces
    files: bool = False  # it reads or writes files, so no pack may run it
    # Whether it will be for the GM alone, where a preview cannot yet tell.
    quiet: Callable[[Board, "Call"], bool] = lambda _board, _call: False
    aliases: tuple[str, ...] = ()  # other spellings, accepted but not listed
    example: str = ""

    @property
    def usage(self) -> str:
        words = [self.name]
        words += [f"[{p.name.upper()}]" if p.optional else p.name.upper() for p in self.params]
        words += [f"[{option.name}=]" for option in self.options]
        words += [f"[{flag.name}]" for flag in self.flags]
        words += ["[FIELD=VALUE...]"] if self.sheet else []
        return " ".join([*words, "[ROLL]"] if self.rolls else words)


@dataclass
class Call:
    """A verb with its arguments, parsed."""

    verb: Verb
    people: dict[str, list[Combatant]] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    fields: dict[str, str] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    given: Given = field(default_factory=Given)
    secret: bool = False
    filled: set[str] = field(default_factory=set)  # parameters that the screen filled in
    nested: bool = False  # a pack or another command set it off
    beside: Combatant | None = None  # the row that was selected when its key was pressed

    def who(self, param: str = "who") -> list[Combatant]:
        return self.people.get(param, [])

    def one(self, param: str = "who") -> Combatant:
        found = self.who(param)
        if len(found) != 1:
            names = listing(who.name for who in found) or "nobody"
            raise Refusal(f"{self.verb.name} takes one {param.upper()}, not {names}.")
        return found[0]

    def word(self, param: str) -> str:
        return self.words.get(param, "")

    def number(self, name: str, default: int = 0, least: int = -LARGEST) -> int:
        """A field or parameter that must be a whole number."""
        typed = self.fields.get(name, self.words.get(name))
        return default if typed is None else whole(name, typed, least)

    def saved(self, given: Given) -> SavedCall:
        return SavedCall(
            verb=self.verb.name,
            people={param: [who.id for who in people] for param, people in self.people.items()},
            words=self.words,
            fields=self.fields,
            flags=self.flags,
            given=given,
            secret=self.secret,
            victim=self.verb.victim,
        )

    def line(self, given: Given | None = None, others: Iterable[Combatant] = ()) -> str:
        """The command spelled in full. A total may be of `others`, whom it does not name."""
        given = self.given if given is None else given
        parts = [f"{'~' if self.secret else ''}{self.verb.name}"]
        for param in self.verb.params:
            if people := self.who(param.name):
                parts.append(",".join(self._spell(who.name) for who in people))
            elif word := self.word(param.name):
                plain = param.takes in (Takes.TEXT, Takes.AMOUNT, Takes.SIGNED, Takes.TIME)
                runs_on = param.takes is Takes.PHRASE and self._is_followed(param)
                parts.append(word if plain else f'"{word}"' if runs_on else self._spell(word))
        for name, value in self.fields.items():
            parts.append(f'{name}="{value}"' if re.search(r"\s|,$", value) else f"{name}={value}")
        owned = owned_totals(given, chain(others, *self.people.values()))
        return " ".join(filter(None, [*parts, *self.flags, *owned, str(given)]))

    def _is_followed(self, param: Param) -> bool:
        later = self.verb.params[self.verb.params.index(param) + 1 :]
        return any(self.who(each.name) for each in later)

    def _spell(self, word: str) -> str:
        flagged = self.verb.sheet or word.lower() in spellings(self.verb.flags)
        return f'"{word}"' if flagged else quoted(word)


def owned_totals(given: Given, people: Iterable[Combatant]) -> list[str]:
    """Those of these people, as they are typed: `Ann:12`."""
    names = {who.id: quoted(who.name) for who in people}
    return [f"{names[id]}:{str(total).lstrip('=')}" for id, total in given.owned if id in names]


def spellings(options: Iterable[Option]) -> dict[str, Option]:
    return {name: each for each in options for name in (each.name, *each.aliases)}


def always(_: Board, __: Call) -> bool:
    return True


def whole(name: str, typed: str, least: int = -LARGEST) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,30}", typed.strip()):
        raise BadValue(f"{name} needs a whole number, not {typed or 'nothing'}.")
    if not least <= int(typed) <= LARGEST:
        raise Refusal(f"{name} must be from {least:,} to {LARGEST:,}, not {typed}.")
    return int(typed)


def switch(name: str, typed: str) -> bool:
    if typed.lower() not in ("on", "yes", "true", "off", "no", "false"):
        raise BadValue(f"{name} is on or off, not {typed or 'nothing'}.")
    return typed.lower() in ("on", "yes", "true")


def from_packs(model: type[Entry], describe: Callable[[Board, str], str] | None = None) -> Choices:
    """Choices from a section of the packs. `describe` is given an entry's id."""

    def choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
        index = board.content[model]
        for card in index.matches(typed):
            yield Choice(card.name, describe(board, card.id) if describe else index[card.id].notes)

    return choices


def among(*values: str | Choice) -> Choices:
    choices = [each if isinstance(each, Choice) else Choice(each) for each in values]
    return lambda _board, _call, typed: starting(typed, choices)


def starting(typed: str, choices: Iterable[Choice]) -> list[Choice]:
    """The choices with a word that starts as typed; those that start so themselves come first."""
    start = f" {typed.casefold().replace('-', ' ')}"
    found = [each for each in choices if start in f" {each.value.casefold().replace('-', ' ')}"]
    return sorted(found, key=lambda each: not each.value.casefold().startswith(typed.casefold()))


def pick(typed: str, values: Iterable[str], what: str, *, in_play: bool = False) -> str:
    """The one value that is typed in full or in part. `in_play` values come and go."""
    known = list(values)
    whole_word = typed.casefold().replace("-", " ")
    fits = [value for value in known if value.casefold().replace("-", " ") == whole_word]
    fits = fits or [value for value in known if value.casefold().startswith(typed.casefold())]
    fits = fits or [choice.value for choice in starting(typed, map(Choice, known))]
    if len(fits) == 1 and typed:
        return fits[0]
    if fits:
        raise Ambiguous(f"{typed or what} could be {listing(fits, 'or')}.")
    kind = Refusal if in_play and not hint(typed, known) else BadValue
    raise kind(f"There is no {what} called {typed}.{hint_or_choices(typed, known)}")
