"""What the word being typed could become."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from gmscreen.commands.parsing import Fills, Parser
from gmscreen.commands.tokens import Token, tokens
from gmscreen.errors import Refusal
from gmscreen.game.names import SIDES, named
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.fields import COMMON, USUAL, field_names, value_choices
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, starting
from gmscreen.text import field_name, quoted

MOST_CHOICES = 40


class Completions(NamedTuple):
    start: int  # where in the line a choice goes
    choices: list[Choice]
    ready: bool = False  # the first choice stands ready for Enter
    raw: bool = False  # a choice goes in as it is, never in quotes

    def applied(self, line: str, choice: Choice) -> str:
        value = choice.value if self.raw else quoted(choice.value)
        unfinished = choice.value.endswith(("=", ":"))
        return line[: self.start] + (choice.value if unfinished else f"{value} ")


NONE = Completions(0, [])


def complete(line: str, verbs: Mapping[str, Verb], board: Board, fills: Fills) -> Completions:
    head = line.lstrip("~ ")
    if " " not in head:
        found = [Choice(n, v.does) for n, v in verbs.items() if n.startswith(head.lower())]
        return Completions(len(line) - len(head), found if head else [])
    try:
        parser = Parser.of(line, verbs, board.game, fills)
        parser.lenient = True
        return _complete(parser, parser.read(), board)
    except Refusal:
        return NONE


def _complete(parser: Parser, call: Call, board: Board) -> Completions:
    line, params = parser.line, call.verb.params
    last = tokens(line)[-1]
    if last.end < len(line):  # Between words: offer the next parameter that has a list.
        typed = [at for at, param in enumerate(params) if param.name in parser.spans]
        waiting = [] if parser.rest else params[typed[-1] + 1 :] if typed else params
        param = next((each for each in waiting if each.choices and each.name != "with"), None)
        return _of_param(param, board, call, len(line), "") if param else NONE
    if last.shape == "field":
        return _of_field(last, board, call)
    for param in params:
        start, end = parser.spans.get(param.name, (0, 0))
        if end == len(line):
            found = _of_param(param, board, call, start, line[start:].replace('"', ""))
            if found.choices or not param.optional or param.takes is Takes.WHO:
                return found
    if last.shape != "word" or last.text in call.flags:
        return NONE
    return Completions(last.start, starting(last.text, _options(board, call))[:MOST_CHOICES])


def _of_param(param: Param, board: Board, call: Call, start: int, typed: str) -> Completions:
    if param.takes is Takes.WHO:
        before, _, typed = typed.rpartition(",")
        if len(typed) < 2 or named(board.game, typed) or '"' in before:
            return NONE
        people = [Choice(who.name, who.tag) for who in board.order()]
        sides = [Choice(side, "everyone on that side") for side in SIDES]
        found = starting(typed, people + sides)[:MOST_CHOICES]
        return Completions(start + len(before) + bool(before), found)
    if param.choices is None or (param.takes is Takes.DICE and Token(typed, 0).is_amount):
        return NONE
    found = list(islice(param.choices(board, call, typed), MOST_CHOICES))
    return Completions(start, found, param.menu, raw=param.takes is Takes.TEXT)


def _of_field(token: Token, board: Board, call: Call) -> Completions:
    name, typed = token.field
    start, name = token.start + len(name) + 1, field_name(name)
    options = [each for each in call.verb.options if each.name.startswith(name)]
    option = min(options, key=lambda each: len(each.name), default=None)
    found: Iterable[Choice] = ()
    if option and option.choices:
        found = option.choices(board, call, typed)
    elif call.verb.sheet:
        start += typed.rfind(",") + 1
        found = value_choices(board, name, typed)
    return Completions(start, list(islice(found, MOST_CHOICES)))


def _options(board: Board, call: Call) -> list[Choice]:
    found = [Choice(f"{each.name}=", each.does) for each in call.verb.options]
    found += [Choice(each.name, each.does) for each in call.verb.flags]
    if call.verb.sheet:
        found += [Choice(f"{name}=", (COMMON | USUAL).get(name, "")) for name in field_names(board)]
    return found
