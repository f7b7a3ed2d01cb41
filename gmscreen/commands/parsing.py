"""From a typed line to a `Call`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from gmscreen.commands.durations import UNITS, in_units, round_of
from gmscreen.commands.options import add_field
from gmscreen.commands.people import (
    owned_total,
    people_named,
    refuse_split_name,
    replaces_fill,
    split_tag,
)
from gmscreen.commands.rolls import read_roll
from gmscreen.commands.tokens import Token, tokens
from gmscreen.dice.notation import parse as parse_dice
from gmscreen.dice.roller import Called
from gmscreen.errors import BadValue, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.game.names import named
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb, spellings
from gmscreen.text import clean, hint_or_choices

LONGEST_LINE = 10_000
# What the screen has in hand, by `Param.fill`: combatants' ids, or a word.
Fills = Mapping[str, list[int] | str]
_VERB = re.compile(r"\s*(~?)\s*(\S*)")
_TWO_WORDS = re.compile(r"([\s~]*)(\w+) (\w+)(.*)")


def _verb_called(verbs: Mapping[str, Verb], typed: str) -> Verb | None:
    aliased = (verb for verb in verbs.values() if typed.lower() in verb.aliases)
    return verbs.get(typed.lower()) or next(aliased, None)


def find_verb(verbs: Mapping[str, Verb], typed: str) -> Verb:
    if verb := _verb_called(verbs, typed):
        return verb
    if not typed:
        raise Refusal("Type a command, such as roll 2d6.")
    started = [name for name in verbs if name.startswith(typed.lower())]
    raise BadValue(f"There is no command {typed}.{hint_or_choices(typed, started or verbs)}")


def _verb_first(line: str, verbs: Mapping[str, Verb]) -> str:
    """`long rest` is `rest long`, and `level up` is `level-up`. The length is kept."""
    if not (two := _TWO_WORDS.match(line)) or _verb_called(verbs, two[2]):
        return line
    start, first, second, rest = two.groups()
    if _verb_called(verbs, f"{first}-{second}"):
        return f"{start}{first}-{second}{rest}"
    verb = _verb_called(verbs, second)
    is_flag = verb and first.lower() in (each.name for each in verb.flags)
    return f"{start}{second} {first}{rest}" if is_flag else line


def parse(line: str, verbs: Mapping[str, Verb], game: Game, fills: Fills | None = None) -> Call:
    return Parser.of(line, verbs, game, fills).read()


def parse_again(line: str, verbs: Mapping[str, Verb], game: Game) -> Call:
    """A line from the log. If Ann has left since, her name must not be taken for Anna's."""
    parser = Parser.of(line, verbs, game)
    parser.exact = True
    return parser.read()


def restored(saved: SavedCall, verbs: Mapping[str, Verb], game: Game) -> Call:
    saved = saved.model_copy(deep=True)
    people = {name: [game.combatants[id] for id in ids] for name, ids in saved.people.items()}
    verb = verbs[saved.verb]
    # An earlier release saved a synonym as it was typed.
    known = {name: each.name for name, each in spellings(verb.options).items()}
    fields = {known.get(name, name): value for name, value in saved.fields.items()}
    known = {name: each.name for name, each in spellings(verb.flags).items()}
    flags = [known.get(name, name) for name in saved.flags]
    return Call(verb, people, saved.words, fields, flags, saved.given, saved.secret)


@dataclass(eq=False, repr=False)
class Parser:
    """Reads one line into a call."""

    line: str
    game: Game | None  # with none, any word will do for a WHO
    call: Call
    fills: Fills
    rest: list[Token]
    lenient: bool = False  # for completion: read as far as makes sense, and refuse nothing
    exact: bool = False  # a WHO must be a whole name
    split: bool = False  # a WHO was a tag with its roll, as in `a7`
    called: list[tuple[Combatant, Called]] = field(default_factory=list)  # totals, by name
    spans: dict[str, tuple[int, int]] = field(default_factory=dict)  # of each typed parameter

    @classmethod
    def of(
        cls, line: str, verbs: Mapping[str, Verb], game: Game | None, fills: Fills | None = None
    ) -> "Parser":
        if len(line) > LONGEST_LINE:
            raise Refusal(f"A command has at most {LONGEST_LINE:,} characters.")
        line = _verb_first(clean(line).replace("\n", " "), verbs)
        head = _VERB.match(line)
        assert head
        call = Call(find_verb(verbs, head[2]), secret=bool(head[1]))
        if '"' not in line and not any(each.takes is Takes.TEXT for each in call.verb.params):
            line = re.sub("“([^“”]*)”", r'"\1"', line)  # As a word processor saves them.
        return cls(line, game, call, fills or {}, tokens(line, head.end()))

    def read(self) -> Call:
        verb = self.call.verb
        if verb.reword and self.rest and not self.lenient:
            start = self.rest[0].start
            self.line = self.line[:start] + verb.reword(self.line[start:])
            self.rest = tokens(self.line, start)
        if not any(param.takes is Takes.TEXT for param in verb.params):
            if self.line.count('"') % 2 and not self.lenient:
                raise Refusal('A double quote is not closed. End the name with ".')
            self._join_target_number()
            self.rest = [token for token in self.rest if not self._take_named(token)]
            self.rest = [each for token in self.rest for each in self._split(token)]
        if unit := next((each.name for each in verb.params if each.name in UNITS), ""):
            typed, self.rest = self.rest, in_units(self.rest, unit, round_of(self.game))
            if typed != self.rest and unit in spellings(verb.flags).keys() - self.call.flags:
                self.call.flags.append(unit)  # A length was typed, and no bare number.
        self._take_totals(tagged=False)
        for param, following in zip(verb.params, (*verb.params[1:], None), strict=False):
            if param.takes is not Takes.WHO:
                self._take_totals(tagged=True)
            self._read_param(param, following)
        self._take_totals(tagged=True)
        self._give_totals()
        counts = [it for it in verb.params if it.takes in (Takes.AMOUNT, Takes.SIGNED)]
        if len([it for it in counts if it.name in self.spans]) > 1:
            self._refuse(f"{verb.name} takes one number, with a sign or without.")
        if self.game and isinstance(selected := self.fills.get("selected"), list):
            self.call.beside = self.game.get(selected[0])
        if not self.lenient:
            read_roll(self.call, self.rest)
        return self.call

    def _join_target_number(self) -> None:
        """`dc 15` is `dc=15`, and no total."""
        known = spellings(self.call.verb.options).keys() & {"ac", "dc", "vs"}
        for at, (name, value) in enumerate(pairwise(self.rest)):
            if name.raw.lower() in known and not (self.game and named(self.game, name.raw)):
                self.rest[at : at + 2] = [Token(f"{name.raw}={value.raw}", name.start)]
                return

    def _split(self, token: Token) -> list[Token]:
        verb = self.call.verb
        pieces = token.called_out if verb.rolls and not verb.sheet else [token]
        is_damage = verb.sort_parts or "," in token.raw
        is_name = pieces[1:] and self.game and named(self.game, token.raw)
        return pieces if is_damage and not is_name else [token]

    def _refuse(self, message: str) -> None:
        if not self.lenient:
            raise Refusal(message)

    def _take_totals(self, *, tagged: bool) -> None:
        """Takes out the totals that say whose they are: by a name, or else by a tag."""
        if not (self.game and self.call.verb.several):
            return
        # `m16` is a total only where several roll, and row m is among them.
        rollers = {who.id for people in self.call.people.values() if people[1:] for who in people}
        for token in [t for t in self.rest if t.shape == "word" and (":" in t.raw) != tagged]:
            try:
                owned = owned_total(self.game, token)
            except Refusal as refusal:
                self._refuse(str(refusal))
                continue
            if owned and (not tagged or self._open_roll or owned[0].id in rollers):
                self.called.append(owned)
                self.rest.remove(token)

    @property
    def _open_roll(self) -> bool:
        """Whether all who are given a total roll: nobody was named, or only as in `a7`."""
        whos = [param.name for param in self.call.verb.params if param.takes is Takes.WHO]
        return whos == ["who"] and (self.split or "who" not in self.spans)

    def _give_totals(self) -> None:
        self.call.given.owned = [(who.id, total) for who, total in self.called]
        if self.called and self._open_roll:
            first = self.call.who() if self.split or self.call.who()[1:] else []
            everyone = [*first, *(who for who, _ in self.called)]
            self.call.people["who"] = list({who.id: who for who in everyone}.values())

    def _take_named(self, token: Token) -> bool:
        """Fields and flags may stand anywhere."""
        verb = self.call.verb
        if token.shape == "field":
            try:
                add_field(self.call, *token.field)
            except Refusal as refusal:
                self._refuse(str(refusal))
            return True
        flag = spellings(verb.flags).get(token.raw.lower())
        if flag and not self._is_a_name(token, flag):
            self.call.flags.append(flag.name)
            return True
        return False

    def _is_a_name(self, token: Token, flag: Option) -> bool:
        """Whether a flag's word stands where a name is wanted, and can be one."""
        verb = self.call.verb
        if any(map(self._takes_all, verb.params)):
            return flag.can_be_name or not token.raw.islower()
        params = [each for each in verb.params if each.takes is not Takes.AMOUNT]
        words = [each for each in self.rest if each.shape == "word" and not each.is_amount]
        at = words.index(token)
        if at >= len(params):
            return False
        param = params[at]
        if param.takes is Takes.WHO:
            return bool(self.game and named(self.game, token.raw))
        flags = spellings(verb.flags)
        others = any(each.raw.lower() not in flags for each in words[at:])
        if param.takes is Takes.PHRASE:  # `add mutant rat`
            return flag.can_be_name
        # `npc Slow` and `mooks 5 Undead`, but not `mooks 5 tough`
        return flag.can_be_name and not others and (not param.optional or token.raw.istitle())

    def _read_param(self, param: Param, following: Param | None) -> None:
        fill = self.fills.get(param.fill)
        first = self.rest[0] if self.rest else None
        if first and first.text.lower() in param.unless:
            return
        if first and param.takes is Takes.WHO:
            game, ids = self.game if fill else None, fill if isinstance(fill, list) else []
            is_named = first.shape == "word"
            if replaces_fill(game, self.rest, param, following, ids) if game else is_named:
                self._take_who(param)
        elif first:
            self._take_words(param, first, filled=bool(fill))
        if param.name in self.spans:
            return
        if isinstance(fill, str) and fill:
            self.call.words[param.name] = fill
        elif fill and self.game:
            self.call.people[param.name] = [self.game.combatants[int(id)] for id in fill]
            self.call.filled.add(param.name)
        elif not param.optional and not (self.called and self._open_roll and param.name == "who"):
            verb = self.call.verb
            instead = f", not {first.raw}" if first else ""
            wanted = "a number or dice" if param.takes is Takes.AMOUNT else param.name.upper()
            example = f"Such as: {verb.example}" if verb.example else f"Usage: {verb.usage}"
            self._refuse(f"{verb.name} needs {wanted}{instead}. {example}")

    def _take_words(self, param: Param, first: Token, *, filled: bool) -> None:
        takes, count = param.takes, 0
        if takes is Takes.TEXT or self._takes_all(param):
            count = len(self.rest)
        elif takes is Takes.TIME:
            count = len(list(takewhile(lambda token: token.shape != "faces", self.rest)))
        elif takes is Takes.SIGNED:
            count = first.shape == "signed"
        elif takes is Takes.DICE and first.shape == "number" and self._is_word(1):
            count = 2  # `3 Rumours`, or `1 in 6`
            while not self.rest[1].quoted and self._runs_on(takes, count):
                count += 1
            count += self.rest[1].raw.lower() == "in" and len(self.rest) > count == 2
        elif takes is Takes.AMOUNT or (takes is Takes.DICE and first.is_amount):
            count = first.is_amount and not (filled and first.shape == "number")
            if count and takes is Takes.AMOUNT and not self.lenient:
                parse_dice(first.raw)
        elif takes is Takes.DICE and first.shape.startswith("signed") and not filled:
            count = 1
        elif takes is Takes.PHRASE and first.shape == "number":  # `add 2 1984`
            count = self.call.verb.sheet and not (param.optional or filled)
        elif first.shape == "word" and not (first.is_amount and self.call.verb.sort_parts):
            count = 1
            while not first.quoted and self._runs_on(takes, count):
                count += 1
        if count:
            taken, self.rest = self.rest[:count], self.rest[count:]
            self.spans[param.name] = taken[0].start, taken[-1].end
            text = " ".join(token.text for token in taken)
            if takes is Takes.TEXT:
                text = re.sub(r'^"([^"]*)"$', r"\1", self.line[taken[0].start :].strip())
            self.call.words[param.name] = text

    def _takes_all(self, param: Param) -> bool:
        words = (each.text for each in self.rest if each.shape != "field")
        return bool(param.runs_on and re.search(param.runs_on, " ".join(words)))

    def _is_word(self, at: int) -> bool:
        return any(it.shape == "word" and not it.is_amount for it in self.rest[at : at + 1])

    def _runs_on(self, takes: Takes, at: int) -> bool:
        """A phrase takes any further words. A new name takes those with a capital: Mary Jane."""
        token = self.rest[at] if at < len(self.rest) else None
        if token is None or token.shape != "word" or token.is_amount or token.quoted:
            return False
        names = self.call.verb.sheet and all(
            each.takes is not Takes.PHRASE for each in self.call.verb.params
        )
        return takes is not Takes.WORD or (names and token.raw[0].isupper())

    def _take_who(self, param: Param) -> None:
        token = self.rest.pop(0)
        self.spans[param.name] = token.start, token.end
        if self.game is None:
            return
        people: dict[int, Combatant] = {}
        for part in token.parts:
            if self.exact and not named(self.game, part.text):
                raise Refusal(f"{part.text} is no longer here.")
            if split := split_tag(self.game, part):
                part, self.split = split, True
                self.spans[param.name] = token.start, part.end
                self.rest[:0] = self._split(Token(self.line[part.end : token.end], part.end))
            try:
                next_word = self.rest[0].text if self.rest else ""
                people |= {w.id: w for w in people_named(self.game, part.text, param, next_word)}
                if not (split or part.quoted or self._takes_a_number(param)):
                    refuse_split_name(self.game, part.text, next_word)
            except Refusal as refusal:
                self._refuse(str(refusal))
            if split:
                break
        self.call.people[param.name] = list(people.values())
        if not people:
            self._refuse(f"There is nobody in {token.text} to {self.call.verb.name}.")

    def _takes_a_number(self, param: Param) -> bool:
        """Whether one must follow it, and only one does."""
        params = self.call.verb.params
        following = params[params.index(param) + 1 :][:1]
        more = self.rest[1:] and self.rest[1].is_amount
        return any(each.takes is Takes.AMOUNT for each in following) and not more
