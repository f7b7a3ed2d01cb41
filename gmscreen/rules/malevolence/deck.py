"""The deck, and the card that is drawn for each monster."""

import re

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.groups import split_off
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb, always
from gmscreen.rules.malevolence.content import numbers
from gmscreen.rules.malevolence.record import BOSS, Record, set_boss
from gmscreen.rules.malevolence.swarms import strength
from gmscreen.text import counted, listing

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
CARDS = tuple(f"{rank}{suit}" for suit in "SHDC" for rank in RANKS)
MOST_DRAWN = 10 * len(CARDS)  # for one pack
_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\N{VARIATION SELECTOR-16}")


class Deck(State):
    drawn: list[str] = []


def cards_left(board: Board) -> list[str]:
    drawn = board.game.read(Deck).drawn
    return [card for card in CARDS if card not in drawn]


def read_card(typed: str) -> str:
    card = re.sub("^T", "10", typed.strip().upper().translate(_SUITS))
    if card not in CARDS:
        how = "Type the rank, then the suit: @AS, @10H, @QD, @7C. The deck has no jokers."
        raise Refusal(f"{typed} is not a card. {how}")
    return card


def take_card(play: Play, label: str) -> str:
    typed = play.dice.left.faces[:1] = [read_card(each) for each in play.dice.left.faces[:1]]
    if not cards_left(play):
        play.say("The deck has run out, and is shuffled.")
        play.game.write(Deck())
    elif typed and typed[0] not in cards_left(play):
        play.warn("{} was drawn before, so the deck is taken to have been shuffled.", typed[0])
        play.game.write(Deck())
    left = cards_left(play)
    card = play.dice.pick(left, f"{label} ({_odds(play, left)})")
    play.game.write(Deck(drawn=[*play.game.read(Deck).drawn, card]))
    return card


def _odds(board: Board, left: list[str]) -> str:
    changes = [_change(board, card) for card in left if card[0] != "A"]
    up, down = sum(by > 0 for by in changes), sum(by < 0 for by in changes)
    return f"{counted(len(left) - len(changes), 'Ace')}, {up} stronger, {down} weaker"


def _promotes(card: str, who: Combatant) -> bool:
    return card[0] == "A" and who.labels.get("level") != "1" and not who.effect(BOSS)


def _change(board: Board, card: str) -> int:
    draw = numbers(board).draw
    if card[0] in "JQK":
        return draw.get("red-face" if card[-1] in "HD" else "black-face", 0)
    return draw.get("ace", 0) if card[0] == "A" else 0


def _shift(board: Board, who: Combatant, card: str) -> int:
    return max(_change(board, card), numbers(board).least_dudeness - who.stats["dudeness"])


def _back_to_average(who: Combatant) -> None:
    """A new card replaces the old one."""
    record = who.read(Record)
    who.stats["dudeness"] -= record.shift
    if record.promoted:
        set_boss(who, boss=False)
    who.change(Record, cards=[], members=[], shift=0, promoted=False)


def _apply(play: Play, who: Combatant, card: str) -> None:
    average, shift, promoted = who.stats["dudeness"], _shift(play, who, card), _promotes(card, who)
    who.change(Record, cards=[card], shift=shift, promoted=promoted)
    who.stats["dudeness"] += shift
    change = f"{average} becomes {average + shift}" if shift else f"stays {average}"
    play.say("{} for {}: DUDEness {}.", card, who, change)
    if promoted:
        set_boss(who, boss=True)
        play.say("{:is} {}.", who, who.agree("a Boss", "Bosses"))
    elif card[0] == "A" and not who.effect(BOSS):
        play.ruling("a first-level monster stays an Extra.")


def _draw_for_each(play: Play, pack: Combatant) -> None:
    """A member who becomes a Boss leaves the pack for a row of their own."""
    if pack.count > MOST_DRAWN:
        raise Refusal(f"{pack.name} are too many for a card each. Draw one for all with: once.")
    cards = []
    for _ in range(pack.count):
        card = take_card(play, f"A card for each of {pack.name}")
        if _promotes(card, pack):
            _apply(play, _single_out(play, pack), card)
        else:
            cards.append(card)
    if cards:
        pack.change(Record, cards=cards, members=[_shift(play, pack, card) for card in cards])
        play.say("{} for {}: DUDEness {} in all.", listing(cards), pack, strength(play, pack))


def _single_out(play: Play, pack: Combatant) -> Combatant:
    one = pack
    if pack.count > 1:
        one = split_off(play, pack, 1, checked_name(f"{pack.name} Leader"))
        one.alias = pack.alias and f"{pack.alias} Leader"
    one.kind, one.size = "npc", 1
    play.system.sheet.derive(play, one)
    return one


def draw(play: Play, call: Call) -> None:
    foes = (who for who in play.game.combatants.values() if who.side == "foe" and who.present)
    monsters = call.who() or [w for w in foes if not (w.is_vehicle or w.read(Record).cards)]
    if not monsters:
        raise Refusal("No foe is waiting for a card. Name one to draw for it again.")
    if call.given.totals or call.given.is_modified:
        raise Refusal("draw takes a card, not a number. Type the rank, then the suit: @7C.")
    if call.word("card"):
        play.dice.left.faces[:0] = call.word("card").split(",")
    once = "once" in call.flags or len(play.dice.left.faces) == len(monsters)
    for who in monsters:
        if who.is_vehicle:
            raise Refusal(f"{who.name} is a vehicle, so it has no DUDEness to draw for.")
        if who.kind == "pc":
            play.warn("The draw is meant for monsters, and {} is a player's character.", who)
        _back_to_average(who)
        if who.count > 1 and not once:
            _draw_for_each(play, who)
        else:
            _apply(play, who, take_card(play, f"A card for {who.name}"))
        play.result(strength(play, who))
    if call.who():
        play.entry.target = monsters[-1].id


def shuffle(play: Play, _: Call) -> None:
    play.game.write(Deck())
    play.say("All {} cards are back in the deck.", len(CARDS))


VERBS = (
    Verb(
        "draw",
        "Draw a card for a monster's DUDEness; alone, for every foe that has had none",
        draw,
        (Param("who", Takes.WHO, optional=True), Param("card", optional=True)),
        flags=(Option("once", "one card for a whole pack"),),
        rolls=True,
        roll_hint="@AS for a real card",
        key="J",
        quiet=always,
        example="draw Stalker @AS",
    ),
    Verb("shuffle", "Put every card back in the deck", shuffle),
)
