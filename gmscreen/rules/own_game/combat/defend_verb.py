"""A defence that waits for its player, and the command that makes it."""

from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Modifier
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.queue import ask, drop_stale
from gmscreen.rules.core.scope import restored
from gmscreen.rules.core.verb import Call, Option, Verb
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat.damage import land
from gmscreen.rules.own_game.combat.defences import (
    DEFEND,
    UNDEFENDED,
    follow_defence,
    open_to,
    record_as_the_attack,
    roll_defence,
)
from gmscreen.rules.own_game.combat.kept_attacks import Threatened, Waiting
from gmscreen.rules.own_game.combat.strikes import hit_of, scope_of
from gmscreen.rules.own_game.roll_blocks import Outcome
from gmscreen.rules.own_game.rolls.asking import (
    as_typed,
    own_words,
    taking_outcomes,
)
from gmscreen.rules.own_game.rolls.checks import Asked
from gmscreen.rules.own_game.rolls.outcomes import record
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.tracks import costs
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.text import listing, titled


def wait_for_the_player(play: Play, attack: Threatened, choices: list[str]) -> None:
    strike, who, label = attack.strike, attack.target, titled(choices[0])
    armed, kept = strike.what and f"'s {strike.what}", Waiting.of(attack, choices).model_dump()
    either, call = (
        listing(map(titled, choices), "or"),
        SavedCall(verb=DEFEND, people={"who": [who.id]}),
    )
    title = f"{who.name} must roll {either}: {strike.who.name}{armed}"
    is_first = not any(each.fresh and each.title == title for each in play.game.queue)
    ask(play, Pending(title=title, call=call, asks=True, label=label, kept=kept, blow=play.cause))
    if is_first:
        play.tell_state("{} must roll {} against {}.", who, either, strike.who)


def answer(
    game: GameBlock, play: Play, who: Combatant, kept: Waiting, typed: Asked, *, again: bool = False
) -> None:
    """Rolls the defence, and lands the blow if it fails. One made `again` is paid for."""
    attacker = play.game.get(kept.attacker)
    if not (attacker and (attacker.status == "up" or again)):
        play.say("The attacker can no longer strike, so there is nothing to roll.")
        return
    strike = play.using = kept.strike(attacker, who)
    scope = scope_of(game, play, strike, who).plus(restored(kept.figures or {}))
    attack = Threatened(strike, scope, Outcome.model_validate(kept.outcome))
    named = [it for it in typed.flags if it in (*game.defences, UNDEFENDED)]
    if kept.figures is None:
        number, dice = typed.modifier
        both = Modifier(kept.modifier[0] + number, kept.modifier[1] + dice)
        flags, options = (*kept.flags, *typed.flags), {**kept.options, **typed.options}
        typed = replace(typed, modifier=both, flags=flags, options=options)
    play.new_beat()
    play.entry.target = who.id
    if not (choices := open_to(scope, named or (kept.choices if again else kept.flags))):
        hit = hit_of(strike, scope, attack.outcome) if attack.outcome.wins else None
    else:
        roll = roll_defence(play, attack, choices[0], typed)
        if kept.figures is None:
            record_as_the_attack(play, attack, roll)
        else:
            record(play, roll)
        hit = follow_defence(play, attack, roll, is_paid=again)
    if hit:
        land(play, [hit])
    if attacker.status != "up":
        drop_stale(play, lambda each: each.kept.get("attacker") == attacker.id)


def _defend(game: GameBlock, play: Play, call: Call) -> None:
    who, typed = call.one(), as_typed(game, play, call, Asked())
    if not (play.answered and play.answered.kept):
        raise Refusal(f"No attack waits for {who.name}'s roll. It is made as part of attack.")
    costs.pay_all(play, GameScope(game, who, play), typed)
    answer(game, play, who, Waiting.model_validate(play.answered.kept), typed)


def flags_of(game: GameBlock) -> tuple[Option, ...]:
    """Each defence by its name, where there is a choice."""
    own = [Option(name, it.about or f"the target's {name}") for name, it in game.defences.items()]
    none = [Option(UNDEFENDED, "the target makes no defence")] if own else []
    return (*(own if own[1:] else ()), *none)


def verbs_of(game: GameBlock) -> list[Verb]:
    options, flags = own_words(game)
    does, rule = "Make the roll against an attack that waits for it", partial(_defend, game)
    verb = Verb(DEFEND, does, rule, (SELECTED,), options, (*flags_of(game), *flags), rolls=True)
    return [taking_outcomes(game, verb, game.defences.values())] if game.defences else []
