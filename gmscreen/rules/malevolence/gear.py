"""Income, and the gear that it allows."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import accumulate, product

from gmscreen.content.gear import Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import carry, checked_name
from gmscreen.rules.core.items import carried, part_with
from gmscreen.rules.core.reports import sheet_audience
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb, among, from_packs
from gmscreen.rules.malevolence import ammo
from gmscreen.rules.malevolence.content import INCOMES, CharacterClass, Income, numbers
from gmscreen.rules.malevolence.record import Record
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.rules.verbs.items import GIVE, give
from gmscreen.text import listing, words


def class_of(board: Board, who: Combatant) -> CharacterClass | None:
    name = who.labels.get("class")
    return board.content[CharacterClass].get(name) if name else None


def suited_class(board: Board, who: Combatant, task: str) -> CharacterClass | None:
    """Their class, if it is usually superior at that."""
    own = class_of(board, who)
    good_at = {*own.tasks, *own.only, *words(who.labels.get("field", ""))} if own else set()
    return own if good_at & set(words(task)) else None


def price_band(board: Board, cost: str) -> Income | None:
    """From `medium`, or from dollars."""
    dollars = cost.strip("$ ").replace(",", "")
    if dollars.isdecimal() and len(dollars) < 20:
        dearest = numbers(board).dearest
        return next((b for b in INCOMES if b in dearest and int(dollars) <= dearest[b]), "high")
    return next((band for band in INCOMES if band == cost.lower()), None)


def allowance(board: Board, who: Combatant) -> dict[Income, int]:
    """How many items of each price, the dearest first."""
    income = who.labels.get("income")
    bands = INCOMES[: INCOMES.index(income) + 1] if income in INCOMES else ()
    return dict(zip(reversed(bands), numbers(board).allowance, strict=False))


def bought(board: Board, who: Combatant) -> Counter[Income | None]:
    free = who.read(Record).issued
    return Counter(price_band(board, item.cost) for item in who.items if item.id != free)


def _excess(board: Board, who: Combatant) -> str:
    """A warning, if they carry too much. A place for a dear item can hold a cheaper one."""
    allowed, owned = allowance(board, who), bought(board, who)
    room = accumulate(allowed.get(band, 0) - owned[band] for band in reversed(INCOMES))
    if not allowed or min(room) >= 0:
        return ""
    buys = listing(f"{count} {band}" for band, count in allowed.items())
    return f"This is more gear than a {who.labels['income']} income buys: {buys}."


def slips(board: Board, who: Combatant) -> list[str]:
    """Where a sheet strays from the book. None of it is forbidden."""
    found, calling = [], class_of(board, who)
    if calling and who.labels.get("income") not in calling.incomes:
        found.append(f"A {calling.name} usually has a {listing(calling.incomes, 'or')} income.")
    if calling and calling.specialist and not who.labels.get("field"):
        found.append(f"A {calling.name} names a field: set {who.tag} field=medicine.")
    return [*found, *filter(None, [_excess(board, who)])]


def _drop(play: Play, who: Combatant, typed: str) -> None:
    item = part_with(who, carried(play, who, typed), None)
    play.remark(sheet_audience(who), "{:drop} {}.", who, item)


def _take(play: Play, who: Combatant, typed: str, price: str) -> None:
    index = play.content[Item]
    own = price or not index.matches(typed)
    known = index.get(typed) if own else index.find(typed)
    if price and not price_band(play, price):
        raise Refusal(f"price is {listing(INCOMES, 'or')}, or dollars, not {price}.")
    item = carry(who, known or Item(name=checked_name(typed)))
    item.cost = price or item.cost
    ammo.stock(play, who, spare_clips=0)
    play.remark(sheet_audience(who), "{:has} {}.", who, item)
    if excess := _excess(play, who):
        play.warn("{}: {}", who, excess)


def gear(play: Play, call: Call) -> None:
    typed = call.word("item")
    if typed[0] in "+-" and typed[1:2].isalpha():
        raise Refusal(f"An item takes no sign. To take one away: gear WHO {typed[1:]} drop.")
    items = [typed] if play.content[Item].exact(typed) else typed.split(",")
    for who, item in product(call.who(), filter(None, map(str.strip, items))):
        if "drop" in call.flags:
            _drop(play, who, item)
        else:
            _take(play, who, item, call.fields.get("price", ""))


def _gained(play: Play, who: Combatant, item: Item, giver: Combatant | None) -> None:
    """A gun that is found has no spares. One that is handed over brings its own."""
    ammo.stock(play, who, spare_clips=0)
    if giver and item.capacity and not ammo.carried_gun(giver, item):
        ammo.hand_over(giver, who, item)


VERBS = (
    replace(GIVE, rule=partial(give, gained=_gained)),
    Verb(
        "gear",
        "Give an item, checked against income; a gun comes loaded, with no spares",
        gear,
        (SELECTED, Param("item", Takes.PHRASE, choices=from_packs(Item))),
        (Option("price", "low, medium, high or dollars", among(*INCOMES)),),
        (Option("drop", "take it away instead"),),
        key="I",
        example="gear Ann torch",
    ),
)
