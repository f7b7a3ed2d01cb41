"""Tells whether a typed word is a WHO, and whom it means."""

import re
from collections.abc import Sequence

from gmscreen.commands.tokens import Token
from gmscreen.dice.roller import Called
from gmscreen.errors import Ambiguous, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.game.names import abbreviated, find, find_one, in_range, kind_name, named, several
from gmscreen.rules.core.verb import Param, Takes, whole
from gmscreen.text import slug

_TAG_AND_ROLL = re.compile(r"([a-z]{1,3}?)((?:[0-9@§=]|[+-](?![a-ce-z])|d[0-9]).*)", re.IGNORECASE)
_RANGE_AND_ROLL = re.compile(r"([a-z]{1,3}-[a-ce-z][a-z]{0,2}?)((?:[0-9@§=+-]|d[0-9]).*)", re.I)
_NAMED_TOTAL = re.compile(r"(.+):(-?[0-9]+)(!?)")
_TAGGED_TOTAL = re.compile(r"([a-z]{1,3})([0-9]+)(!?)", re.IGNORECASE)


def replaces_fill(
    game: Game, rest: list[Token], param: Param, following: Param | None, filled: Sequence[int]
) -> bool:
    """Whether the first word replaces the WHO that a key filled in, or belongs to what follows."""
    token = rest[0]
    if token.shape != "word" or (token.is_amount and not _names_someone(game, token)):
        return False
    if following is None or param.optional:
        return True
    after = rest[1] if len(rest) > 1 and rest[1].shape == "word" else None
    if following.takes is Takes.WHO:
        if split_tag(game, token):  # A roll ends the names.
            return False
        own = (
            it.id for id in filled if id in game.combatants for it in game.combatants[id].attacks
        )
        start = f"-{slug(after.text)}" if after and not named(game, after.text) else "--"
        if any(start in f"-{id}" for id in own):  # `a,b br` is a breath, even with a Brakka here.
            return False
        kind = after and following.whole_kind and _of_a_kind(game, after.text)
        return bool(kind or (after and _names_someone(game, after)))
    if following.takes in (Takes.WORD, Takes.PHRASE, Takes.TEXT):
        # `pr 2` is an effect and its rounds, even with a Priest in the fight.
        strictly = not after or after.is_amount
        return _names_someone(game, token, strictly=strictly) or (
            not strictly and following.takes is not Takes.TEXT and _looks_like_tag(game, token)
        )
    return True


def _looks_like_tag(game: Game, token: Token) -> bool:
    """Even if nobody has it: `f conc` is a slip, and no effect's name."""
    first = next(iter(token.parts), token).raw
    return bool(re.fullmatch(r"[a-z]", first)) or first in game.retired_tags


def _names_someone(game: Game, token: Token, *, strictly: bool = False) -> bool:
    first = next(iter(token.parts), token)
    if named(game, first.text) or several(game, first.text) is not None or split_tag(game, first):
        return True
    return not strictly and bool(abbreviated(game, first.text))


def split_tag(game: Game, part: Token) -> Token | None:
    """The `c` of `c5`, or the `b-h` of `b-h5`. A name wins, and so does a longer abbreviation."""
    match = _RANGE_AND_ROLL.fullmatch(part.raw) or _TAG_AND_ROLL.fullmatch(part.raw)
    if not match or named(game, part.raw):
        return None
    tagged = any(who.tag == match[1].lower() for who in game.combatants.values())
    if not (tagged or in_range(game, match[1])) or (match[1][1:] and abbreviated(game, part.raw)):
        return None
    return Token(match[1], part.start)


def refuse_split_name(game: Game, word: str, next_word: str) -> None:
    """`Zombie 2` without its quotes must not be taken for Zombie and a total of 2."""
    if next_word.isdigit() and (spaced := named(game, f"{word} {next_word}")):
        first = find_one(game, word)
        raise Ambiguous(
            f'{word} {next_word} could be two things. For that row, use quotes, "{spaced.name}", '
            f"or {spaced.tag}; for {first.name} and a number, {first.tag} {next_word}."
        )


def owned_total(game: Game, token: Token) -> tuple[Combatant, Called] | None:
    """`Bo:8`, or a tag and a number as in `a3`: a total, and whose it is."""
    match = _NAMED_TOTAL.fullmatch(token.text) or _TAGGED_TOTAL.fullmatch(token.raw)
    if not match or named(game, token.text):
        return None
    name, total = match[1], Called(whole("A total", match[2]), bool(match[3]))
    if ":" in token.text:
        return find_one(game, name), total
    tagged = (who for who in game.combatants.values() if who.tag == name.lower())
    return next(((who, total) for who in tagged), None)


def _of_a_kind(game: Game, word: str) -> list[Combatant]:
    """All who are here of the one kind that a word fits, unless it is a whole name or a side."""
    if named(game, word) or several(game, word) is not None:
        return []
    fits = abbreviated(game, word)
    kinds = {kind_name(who.name) for who in fits}
    return [who for who in fits if who.present] if len(kinds) == 1 else []


def people_named(game: Game, word: str, param: Param, next_word: str) -> list[Combatant]:
    """One combatant, or as many of several as the parameter takes."""
    if param.whole_kind and (found := _of_a_kind(game, word)):
        return found
    try:
        found = find(game, word)
    except Ambiguous as refusal:
        if spaced := named(game, f"{word} {next_word}"):
            raise Refusal(f'{refusal} A name with spaces needs quotes: "{spaced.name}".') from None
        if _of_a_kind(game, word):
            raise Ambiguous(f"{refusal} The plural names them all.") from None
        raise
    if several(game, word) is None or param.even_away:
        return found
    return [who for who in found if who.present or (param.even_out and not who.away)]
