"""Reads what the GM has typed of a roll: what with, flags, options, a clock and an outcome."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.clocks import clock_called, clock_choices
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.skills import find_skill
from gmscreen.rules.core.verb import Call, Option, Verb, spellings, whole
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.rolls import called
from gmscreen.rules.own_game.rolls.checks import Asked
from gmscreen.rules.own_game.usage import names_in, steps_under
from gmscreen.text import field_name, listing, titled, words

CLOCK = Option("clock", "the clock that it ticks", clock_choices)


def is_dice(typed: str) -> bool:
    return looks_like_dice(typed) and bool(dice_in(parse(typed)))


def read_what(game: GameBlock, board: Board, people: Collection[Combatant], typed: str) -> Asked:
    if is_dice(typed):
        return Asked(dice="".join(typed.split()))
    name = board.system.sheet.aliases.get(field_name(typed), typed)
    return Asked(*find_skill(board, list(people), name, game.rollable, specialities=False))


def as_typed(game: GameBlock, play: Play, call: Call, asked: Asked) -> Asked:
    options: dict[str, int | str] = {
        name: "".join(typed.split()) if is_dice(typed) else whole(name, typed)
        for name, typed in call.fields.items()
        if name in game.options
    }
    asked = replace(asked, modifier=play.dice.modifier(), flags=tuple(call.flags), options=options)
    if CLOCK in call.verb.options and CLOCK.name in call.fields:
        asked = replace(asked, clock=clock_called(play.game, call.fields[CLOCK.name]).name)
    if called.CALLED not in spellings(call.verb.options) or called.CALLED in game.options:
        return asked
    said = tuple(words(call.fields.get(called.CALLED, "")))
    if said and (call.who()[1:] or call.who("target")[1:]):
        raise Refusal(f"Whose roll is {' '.join(said)}? Call it for one at a time, or type faces.")
    return asked if call.who()[1:] or call.who("target")[1:] else replace(asked, called=said)


def own_words(game: GameBlock) -> tuple[tuple[Option, ...], tuple[Option, ...]]:
    """The game's options and flags, and `clock=` if a step ticks the one that is named."""
    own = game.options.items()
    options = [Option(name, it.about or titled(name), signed=True) for name, it in own]
    flags = (Option(name, it.about or titled(name)) for name, it in game.flags.items())
    ticks = CLOCK.name not in game.options and any("" in it.tick for it in steps_under(game))
    return (*options, *([CLOCK] if ticks else ())), tuple(flags)


def need_an_ability(game: GameBlock, rule: CheckBlock, asked: Asked) -> None:
    """With none, a roll under it could only fail, and a pool of it would have no dice."""
    if asked.ability or asked.skill or asked.dice or rule.with_:
        return
    texts = (rule.under, *(each.when for each in rule.outcomes))
    roll = rule.roll or ""
    has_own_dice = looks_like_dice(roll.partition("+")[0].strip()) or roll.startswith("if")
    diceless = "ability" in names_in(roll) and not has_own_dice
    if diceless or any({"ability", "skill"} & names_in(text) for text in texts):
        raise Refusal(
            f"Say what it is rolled with: {listing(game.abilities or game.rollable, 'or')}."
        )


def taking_outcomes(game: GameBlock, verb: Verb, rules: Iterable[CheckBlock]) -> Verb:
    """The verb, with the words of these rules' outcomes after its total."""
    known = called.vocabulary(game, rules)
    options = (*verb.options, *called.option(known))
    is_a_pool = "modifier" in game.names_read

    def reword(text: str) -> str:
        """In a pool `+1d` is one more die. A modifier may stand before a clock or a target."""
        text = re.sub(r"(?<!\S)([+-][0-9]+)[dD](?!\S)", r"\1", text) if is_a_pool else text
        for flag in (each.name for each in verb.flags if "-" in each.name):
            text = re.sub(
                rf"(?i)(?<= ){re.escape(flag.replace('-', ' '))}(?!\S)", flag, f" {text}"
            )[1:]
        if not verb.sort_parts and '"' not in text:
            text = re.sub(r"(?<= )([+-][0-9]+) ((?:[^\W\d][^\s=]* ?)+)(?!\S)", r"\2 \1 ", text)
        return called.after_a_total(known, text)

    return replace(verb, options=options, reword=reword)


def need_options(game: GameBlock, read: Collection[str], asked: Asked) -> None:
    own = (name for name, it in game.options.items() if it.required and name in read)
    if missing := [f"{name}=" for name in own if name not in asked.options]:
        raise Refusal(f"This needs {listing(missing)}, as a number or dice.")
