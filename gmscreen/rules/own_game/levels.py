"""The effect command, in a game whose conditions have levels: `effect Ann frightened 2`."""

import re
from dataclasses import replace
from functools import partial

from gmscreen.errors import Refusal
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Option, Verb
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.verbs.effects import give_typed
from gmscreen.rules.verbs.registry import shared_verb
from gmscreen.text import field_name

_LEVEL = Option("level", "of a condition that has levels; a bare number after one is its level too")
_NUMBERED = re.compile(r'(.*?([^\s"]+))"? +([0-9]+)(?= *$| +[^\s=]+=)')


def _as_level(game: GameBlock, text: str) -> str:
    """With `level=` there already, the number is rounds."""
    match = _NUMBERED.match(text)
    if not match or "level=" in text:
        return text
    before, word = field_name(match[1]), field_name(match[2])
    named = [it for it in game.conditions if before == it or before.endswith(f"-{it}")]
    named = named or [it for it in game.conditions if it.startswith(word) and word[1:]]
    if not (named and game.conditions[named[0]].levels):
        return text
    return f"{text[: match.start(3)]}level={text[match.start(3) :]}"


def _effect(play: Play, call: Call) -> None:
    """With a sign, `level=` changes a stat of that name."""
    if not call.fields.get(_LEVEL.name, "").isdigit():
        give_typed(play, call)
        return
    level = call.number(_LEVEL.name, least=1)
    fields = {name: value for name, value in call.fields.items() if name != _LEVEL.name}
    for _, effect in give_typed(play, replace(call, fields=fields), level=level):
        if effect.level != level:
            raise Refusal(f"{effect.name} has {effect.level or 'no'} levels, and not {level}.")


def verbs_of(game: GameBlock) -> list[Verb]:
    ours = shared_verb("effect")
    options = (*ours.options, *([] if _LEVEL.name in game.sheet else [_LEVEL]))
    verb = replace(ours, rule=_effect, options=options, reword=partial(_as_level, game))
    return [verb] if any(each.levels for each in game.conditions.values()) else []
