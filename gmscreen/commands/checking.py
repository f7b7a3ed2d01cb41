"""What can be told of a pack's commands, and of the slots in its rows, without a game."""

import re
from collections.abc import Iterator, Mapping

from gmscreen.commands.parsing import Parser
from gmscreen.content.base import Entry
from gmscreen.content.index import Content
from gmscreen.content.reference import Encounter
from gmscreen.content.tables import NESTED, Table
from gmscreen.dice.nodes import bounds, dice_in
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import NotInPacks, Refusal
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.verbs.rolls import table_meant
from gmscreen.rules.verbs.scene import find_scene
from gmscreen.text import hint, hint_or_choices, nearest

_BRACED = re.compile(r"\{([^{}]+)\}")
_MEANT_AS_DICE = re.compile(r"\s*(\d+\s*d\b|\d*d[\d%]|\d*d\s*([-+*/]|$))", re.IGNORECASE)
_MOST_SUGGESTED_FROM = 300


def read_command(line: str, verbs: Mapping[str, Verb]) -> Call:
    """A pack's line, in which any word will do for a WHO."""
    call = Parser.of(line, verbs, None).read()
    if call.verb.rule is None or call.verb.files:
        raise Refusal(f"A pack cannot run {call.verb.name}. Take the line out.")
    return call


def leads_to(call: Call, content: Content) -> Table | Encounter | None:
    """The table that a command rolls, or the scene that it opens."""
    if call.verb.name == "roll" and (what := call.word("what")):
        if meant := table_meant(content, what):
            return meant[1]
        if looks_like_dice(what) and not what.endswith("%"):
            parse(what)
    if call.verb.name == "open" and (name := call.word("encounter")):
        return find_scene(content, name)
    return None


def unknown(content: Content, model: type[Entry], name: str) -> Refusal | None:
    """Why a reference that must be a whole id, name or alias leads nowhere."""
    index = content[model]
    if index.exact(name):
        return None
    partial = index.matches(name)
    cards = partial or list(index.cards.values())
    if len(cards) > _MOST_SUGGESTED_FROM:
        cards = [card for card in cards if card.id[:1] == name[:1].lower()][:_MOST_SUGGESTED_FROM]
    suggest = hint_or_choices if partial else hint
    advice = suggest(name, [card.id for card in cards]) or " Add it to the pack."
    return NotInPacks(index.noun, name, advice)


def slot_faults(text: str, content: Content) -> Iterator[str | Refusal]:
    """Braces that were meant as a roll or a draw, and would be neither."""
    for slot in _BRACED.finditer(text):
        word, colon, rest = slot[1].partition(":")
        if nested := NESTED.fullmatch(slot[0]):
            yield from filter(None, [unknown(content, Table, nested[1])])
        elif colon and nearest(word.strip(), ["table"], 0.75):
            yield f"{slot[0]} draws nothing. Write {{table:{rest.strip() or 'ID'}}}."
        elif _MEANT_AS_DICE.match(slot[1]):
            try:
                parse(slot[1])
            except Refusal as refusal:
                yield str(refusal)


def filled(line: str) -> str | None:
    """A row's command with its highest rolls in place. None if only a draw can tell."""

    def highest(slot: re.Match[str]) -> str:
        node = parse(slot[1])
        return str(bounds(node)[1]) if dice_in(node) else slot[0]

    try:
        return _BRACED.sub(lambda slot: highest(slot) if _is_live(slot) else slot[0], line)
    except Refusal:
        return None


def _is_live(slot: re.Match[str]) -> bool:
    return bool(":" in slot[1] or _MEANT_AS_DICE.match(slot[1]) or looks_like_dice(slot[1]))
