"""Turn order: none, a roll, sides, cards, the GM's pick or a spotlight."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core import contract
from gmscreen.rules.core.amounts import has_dice
from gmscreen.rules.core.contract import Board, HouseRule, Play, Turns
from gmscreen.rules.core.idle import disabling
from gmscreen.rules.core.roll_changes import follow_rolls
from gmscreen.rules.core.spotlight import HAS_SPOTLIGHT
from gmscreen.rules.core.turns import give_spotlight, pass_spotlight
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.core.weapons import is_weapon
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.fallback import or_else
from gmscreen.rules.own_game.rolls.checks import plain_roll
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.tracks.wounds import refill
from gmscreen.rules.own_game.usage import names_in
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.rules.verbs.fight import make_way, next_turn
from gmscreen.rules.verbs.registry import shared_verb
from gmscreen.text import field_name, listing, titled

_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}  # best first
_RANKS = (*map(str, range(2, 11)), "J", "Q", "K", "A")
_PLAYING = {f"{rank}{suit}": at for at, rank in enumerate(_RANKS, 2) for suit in _SUITS}
_PLAYING |= {"Joker": 15, "Joker2": 15}


class Dealt(State):
    card: str = ""


def card_of(game: GameBlock, who: Combatant) -> str:
    """The playing card that gave them their place, as it is shown."""
    card = who.own.get(Dealt.__name__, {}).get("card", "")
    if game.turns.deck or who.initiative is None or _PLAYING.get(card) != who.initiative:
        return ""
    return "Joker" if card.startswith("Joker") else f"{card[:-1]}{_SUITS[card[-1]]}"


def _deal(game: GameBlock, play: Play, people: Sequence[Combatant]) -> bool:
    """From a full deck, less the cards that others hold. When it runs out, another is opened."""
    if play.dice.left.totals or play.dice.left.owned:
        return False
    size, everyone = game.turns.deck, play.game.combatants.values()
    deck = {str(number): number for number in range(1, size + 1)} if size else _PLAYING
    holders = [who for who in everyone if who.initiative is not None and who not in people]
    held = {who.read(Dealt).card for who in holders}
    for who in people:
        left = [card for card in deck if card not in held] or list(deck)
        held.add(card := play.dice.pick(left, f"A card for {who.name}"))
        who.initiative = deck[card]
        who.write(Dealt(card=card))
    names = (f"{who.name} on" if who.name[-1].isdigit() else who.name for who in people)
    cards = (
        f"{it} {card_of(game, who) or who.initiative}"
        for it, who in zip(names, people, strict=True)
    )
    play.say("Cards: {}.", listing(cards))
    return True


def _roll_for_sides(game: GameBlock, play: Play, people: Sequence[Combatant]) -> bool:
    """One roll for each side, with its best bonus. A newcomer takes their side's number."""
    others = (who for who in play.game.combatants.values() if who not in people)
    numbers = {who.camp: who.initiative for who in others if who.initiative is not None}
    said = []
    for who in sorted(people, key=lambda who: not who.friendly):
        if who.camp not in numbers:
            pools = (_initiative(game, play, each) for each in people if each.camp == who.camp)
            pool, name = max(pools, key=lambda it: it.bonus), titled(who.camp)
            throw = play.dice.throw(replace(pool, label=f"Initiative: {name}"), who.id)
            numbers[who.camp] = throw.total
            said.append(f"{name} {throw.working}")
        who.initiative = numbers[who.camp]
    if said:
        play.say("Initiative: {}.", listing(said))
    follow_rolls(play)
    return True


def _initiative(game: GameBlock, board: Board, who: Combatant) -> Pool:
    label = f"Initiative for {who.name}"
    pool = plain_roll(GameScope(game, who, board), "initiative", game.turns.roll or "0", label)
    return pool if has_dice(pool) else replace(pool, dice=str(pool.bonus), parts=())


@or_else(tuple[int, ...]())
def _tie_break(game: GameBlock, who: Combatant) -> tuple[int, ...]:
    if game.turns.order == "spotlight":
        return (int(who.kind != "pc"),)
    if game.turns.ties:
        return (-GameScope(game, who).number(game.turns.ties),)
    if game.turns.order == "cards" and (suit := card_of(game, who)[-1:]) in _SUITS.values():
        return (list(_SUITS.values()).index(suit),)
    return (int(game.turns.order == "sides" and not who.friendly),)


@or_else(False)
def _acts_last(game: GameBlock, who: Combatant) -> bool:
    """`weapon` is the one that they last used, or else their first."""
    if not game.turns.last:
        return False
    held = who.weapon or next(iter((*who.attacks, *filter(is_weapon, who.items))), None)
    return GameScope(game, who, weapon=held).holds(game.turns.last)


@or_else(False)
def _must_roll(game: GameBlock, board: Board, who: Combatant) -> bool:
    """Whether a check at the start of their turn is about what keeps them from acting."""
    steps = [step for step in game.each_turn if step.check and step.when]
    if not steps or who.status not in ("up", "dying"):
        return False
    states = {field_name(it.name) for it in disabling(board, who)}
    states = states if who.status == "up" else {"dying"}
    scope = GameScope(game, who, board)
    return any(states & names_in(step.when) and scope.holds(step.when) for step in steps)


def _fight_ends(game: GameBlock, play: Play) -> None:
    for who in play.game.combatants.values():
        refill(game, play, who, "fight")


def turns_of(game: GameBlock) -> Turns:
    dealers = {"cards": _deal} | ({"sides": _roll_for_sides} if game.turns.roll else {})
    dealer, spotlight = dealers.get(game.turns.order), game.turns.order == "spotlight"
    return Turns(
        initiative=partial(_initiative, game),
        round_seconds=game.turns.round,
        clocks_fill=game.clocks == "fill" if "clocks" in game.model_fields_set else spotlight,
        spotlight=spotlight,
        numbered=bool(game.turns.roll) or game.turns.order == "cards",
        deal=partial(dealer, game) if dealer else lambda _play, _people: False,
        acts_last=partial(_acts_last, game),
        tie_break=partial(_tie_break, game),
        must_roll=partial(_must_roll, game),
        fight_ends=partial(_fight_ends, game),
    )


def house_rules_of(game: GameBlock) -> dict[str, HouseRule]:
    turns = game.turns
    redealt = turns.order == "cards" and not turns.deck
    on = {
        contract.BY_SIDES: turns.order == "sides",
        contract.LOWEST_FIRST: turns.lowest_first,
        contract.REROLL: redealt if turns.each_round is None else turns.each_round,
    }
    return {name: contract.TURN_RULES[name]._replace(on=True) for name in on if on[name]}


def _pick(play: Play, call: Call) -> None:
    """Puts them next in the order, and passes the turn."""
    game, who = play.game, call.one()
    waiting = [it for it in game.combatants.values() if it.takes_turns and it.id not in game.acted]
    if game.round and waiting and who.id in game.acted:
        play.warn("{:has} had a turn this round.", who)
        game.acted.remove(who.id)
    for each in game.combatants.values():
        each.initiative = 0
    done = game.acted if waiting else []
    first = dict.fromkeys([*done, who.id, *(each.id for each in play.order())])
    game.ties = {0: list(first)}
    next_turn(play, call)


def take_spotlight(game: GameBlock, play: Play, who: Combatant) -> None:
    """Whoever acts in a fight has it, unless that would give a secret away."""
    unseen = play.secret or (who.hidden and not play.house_rule(contract.REVEAL))
    if game.turns.order != "spotlight" or not play.game.round or who.id == play.game.turn:
        return
    if who.takes_turns and not (unseen or play.depth or play.stand_ins):
        make_way(play)
        play.working(HAS_SPOTLIGHT, who)
        give_spotlight(play, who, announce=False)


def _spotlight(play: Play, call: Call) -> None:
    who = call.one()
    if not who.present:
        raise Refusal(f"{who.name} is {'away' if who.away else 'out'}, so cannot take a turn.")
    make_way(play)
    if who.id in play.game.combatants:
        give_spotlight(play, who)
    else:  # The end of the last turn has taken them off.
        pass_spotlight(play)


def _no_order(_: Play, __: Call) -> None:
    raise Refusal("This game has no order of turns. turn WHO gives anyone the spotlight.")


def verbs_of(game: GameBlock) -> list[Verb]:
    if game.turns.order == "spotlight":
        gives, passes = "Give someone the spotlight", "Pass the spotlight to who has waited longest"
        return [
            shared_verb("next", does=passes),
            shared_verb("turn", rule=_spotlight, does=gives, params=(SELECTED,), rolls=True),
            *(
                shared_verb(name, rule=_no_order, does="Not in a game with a spotlight")
                for name in ("init", "earlier", "later", "wait")
            ),
        ]
    does = "End this turn, and give the next to someone"
    pick = shared_verb("turn", rule=_pick, does=does, params=(SELECTED,), rolls=True)
    return [pick] if game.turns.order == "pick" else []
