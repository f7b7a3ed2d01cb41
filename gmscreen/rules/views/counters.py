"""Counters as pips: on a row, on the card, and beside an ability."""

import re

from gmscreen.content.specials import LegendaryActions, LegendaryResistance, Special
from gmscreen.content.usage import Usable
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import LEGENDARY, Counter, costs_of, counters_of
from gmscreen.rules.views.lines import Line, Span, dim

MOST_PIPS = 6
UNREAD = "†"  # beside an ability of which the GM must judge a part
_SLOT = re.compile(r"slot-\d+")
_MARKED = re.compile(r" \((?:recharge|costs|legendary|lair|reaction|\d+/)[^()]*\)", re.IGNORECASE)
_SHORT = {LEGENDARY.counter: "legend", "legendary-resistance": "resist"}


def pips_of(left: int, most: int) -> str:
    return "●" * left + "○" * (most - left) if most <= MOST_PIPS else f"{left}/{most}"


def short_name(ability: Usable) -> str:
    """Without a note in brackets that its marks repeat."""
    return _MARKED.sub("", ability.name) if costs_of(ability) else ability.name


def row_pips(who: Combatant) -> Line:
    """A word and pips for each. Spell slots are one, and a reaction shows only when it is spent.

    So do a character's abilities, which their player keeps in mind.
    """
    counters = counters_of(who) if who.present else {}
    if who.kind == "pc":
        own, cast = {each.counter for each in who.tallies}, any(map(_SLOT.fullmatch, who.spent))
        counters = {
            id: each
            for id, each in counters.items()
            if id in own or id in who.spent or (cast and _SLOT.fullmatch(id))
        }
    found = [
        f"{_SHORT.get(id) or _last_word(id, each)} {pips_of(each.left, each.most)}"
        for id, each in sorted(counters.items(), key=lambda pair: pair[0] != LEGENDARY.counter)
        if not each.minor or (id == "reaction" and not each.left)
    ]
    if slots := [each for id, each in counters.items() if _SLOT.fullmatch(id)]:
        found.append(f"slots {pips_of(sum(s.left for s in slots), sum(s.most for s in slots))}")
    return [dim(" ".join(found))] if found else []


def _last_word(id: str, counter: Counter) -> str:
    return counter.name.lower() if len(id) <= 12 and not counter.recharge else id.split("-")[-1]


def has_a_line(special: Special) -> bool:
    """On the card. A pool with nothing to say is only a counter."""
    return bool(special.notes) or not isinstance(special, LegendaryActions | LegendaryResistance)


def counter_lines(who: Combatant) -> list[Line]:
    """Those that no ability's line shows."""
    shown = {each.counter_id for each in who.attacks if not each.judge}
    shown |= {each.counter_id for each in who.specials if has_a_line(each)}
    spans = [
        span
        for id, each in counters_of(who).items()
        if id not in shown
        for span in (dim(f"{each.name} ".replace(" ", "\xa0")), _pips(each), Span("  "))
    ]
    return [spans] if spans else []


def marks(who: Combatant | None, ability: Usable) -> Line:
    """What it has left, what it costs, when it is used, and whether the GM must judge any of it."""
    found = [Span(UNREAD, "warn")] if ability.unread or ability.judge else []
    if who and ability.counter_id and (counter := counters_of(who).get(ability.counter_id)):
        found += [_pips(counter), *([dim(f"{counter.recharge}+")] if counter.recharge else [])]
    elif ability.uses or ability.recharge:
        per = "short rest" if ability.per == "short" else ability.per
        uses = f"{ability.uses}\xa0in\xa0all" if per == "never" else f"{ability.uses}\xa0a\xa0{per}"
        found.append(dim(f"recharge\xa0{ability.recharge}+" if ability.recharge else uses))
    if ability.legendary_cost:
        found.append(Span(f"legend\xa0{ability.legendary_cost}", "secret"))
    if ability.timing != "action":
        found.append(Span(ability.timing, "secret"))
    return [each for span in found for each in ("\xa0", span)]


def _pips(counter: Counter) -> Span:
    return Span(pips_of(counter.left, counter.most), "good" if counter.left else "dim")
