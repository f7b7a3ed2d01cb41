"""What lasts from week to week: the party's purse, levels, and who carries what."""

from collections import Counter

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM
from gmscreen.game.names import find
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.details import MONEY
from gmscreen.rules.core.fields import apply_fields
from gmscreen.rules.core.verb import Call, Param, Takes, Verb, always, from_packs
from gmscreen.rules.d20.awards import level_earned, xp_text
from gmscreen.rules.d20.characters import Character, has_a_class, level_of
from gmscreen.rules.d20.classes import CharacterClass
from gmscreen.rules.d20.coins import coins_text, in_copper, with_more
from gmscreen.rules.d20.shapes import true_form
from gmscreen.text import listing


def _heroes(board: Board) -> list[Combatant]:
    return [it for it in board.game.combatants.values() if it.side == "party" and it.kind == "pc"]


def _ledger(play: Play, _: Call) -> None:
    play.say("The purse: {}.", play.game.purse or "empty")
    for who in _heroes(play):
        ready = f", ready for level {level}" if (level := level_earned(play, who)) else ""
        own = [f"level {level_of(who)}"] if level_of(who) else []
        own += [f"{xp_text(play, who)} XP{ready}", *filter(None, [who.details.get(MONEY)])]
        items = ", ".join(each.label for each in true_form(who).items)
        play.remark(GM, "{}: {}.{}", who, ", ".join(own), items and f" {items}.", tone="listed")


def _purse(play: Play, call: Call) -> None:
    """`+30gp`, `-5gp 3sp`, `12gp`, `split`, `20gp to Ann` or `20gp from Ann`."""
    game, typed = play.game, call.word("change").lower().strip()
    for word, sign in ((" to ", "+"), (" from ", "-")):
        amount, found, name = typed.partition(word)
        if found:
            return _move(play, find(game, name), amount.lstrip("+-"), sign)
    if typed in ("split", "share"):
        if not (heroes := [who for who in _heroes(play) if not who.away]):
            raise Refusal("There is no party to share it.")
        return _move(play, heroes, coins_text(in_copper(game.purse or "0") // len(heroes)), "+")
    if typed[:1] in ("+", "-"):
        game.purse = with_more("The purse", game.purse, typed[0], typed[1:])
    elif typed and in_copper(game.purse or "0"):
        raise Refusal(f"Is that in or out? Type +{typed} or -{typed}. The purse has {game.purse}.")
    elif typed:
        game.purse = coins_text(in_copper(typed))
    return play.say("The purse: {}.", game.purse or "empty")


def _move(play: Play, people: list[Combatant], amount: str, sign: str) -> None:
    """`sign` is what it does to each of them."""
    game = play.game
    for who in people:
        game.purse = with_more("The purse", game.purse, "-" if sign == "+" else "+", amount)
        who.details[MONEY] = with_more(who.name, who.details.get(MONEY, ""), sign, amount)
    has = listing(f"{who.name} has {who.details[MONEY]}" for who in people)
    play.say("{}. The purse: {}.", has, game.purse)


def _one_more(board: Board, who: Combatant, typed: str) -> dict[str, str]:
    if not (typed and has_a_class(who)):
        return {"level": str(level_of(who) + 1)} | ({"class": typed} if typed else {})
    levels = Counter({id: it or level_of(who) for id, it in who.read(Character).classes.items()})
    levels[board.content[CharacterClass].find(typed).id] += 1
    return {"class": ", ".join(f"{id} {level}" for id, level in levels.items())}


def _advance(play: Play, call: Call) -> None:
    people = call.who() or [who for who in _heroes(play) if level_earned(play, who)]
    if not people:
        raise Refusal("Nobody has the experience for it. To go up all the same: advance party.")
    for who in people:
        if not level_of(who):
            raise Refusal(f"{who.name} has no level yet. To give one: set {who.tag} level=1.")
        apply_fields(play, who, _one_more(play, who, call.word("class")), new=False)
        play.tell("{} reaches level {}.", who, level_of(who))
        play.system.sheet.derive(play, who)


VERBS = (
    Verb("ledger", "Everyone's level, experience, money and gear", _ledger, quiet=always),
    Verb(
        "purse",
        "The party's money: +30gp, -5sp, 9gp to Ann, or split",
        _purse,
        (Param("change", Takes.TEXT, optional=True),),
        quiet=always,
        example="purse +120gp 30sp",
    ),
    Verb(
        "advance",
        "Go up a level; with no name, all who have earned one",
        _advance,
        (
            Param("who", Takes.WHO, optional=True),
            Param("class", optional=True, choices=from_packs(CharacterClass)),
        ),
        aliases=("level-up", "levelup"),
        example="advance party",
    ),
)
