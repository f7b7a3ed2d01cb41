"""The columns and the card."""

from collections.abc import Iterator

from gmscreen.content.gear import Attack, Item
from gmscreen.content.spells import Spell
from gmscreen.game.combatant import KEEP_HP, Combatant
from gmscreen.game.members import members_of
from gmscreen.rules.core.contract import Board, Column, Display
from gmscreen.rules.core.regeneration import rises_again
from gmscreen.rules.core.weapons import UNARMED, weapons_of
from gmscreen.rules.d20.attacks import COMBAT
from gmscreen.rules.d20.awards import XP, level_earned, xp_text
from gmscreen.rules.d20.characters import has_a_class, level_of
from gmscreen.rules.d20.content import ABILITIES
from gmscreen.rules.d20.dying import FAILURES, SUCCESSES
from gmscreen.rules.d20.hit_points import TAKEN
from gmscreen.rules.d20.inspiration import INSPIRATION
from gmscreen.rules.d20.perception import PASSIVE, passive
from gmscreen.rules.d20.pools import modifier, save_pool
from gmscreen.rules.views.lines import Line, Span, bar, dim, gauge, key, pairs, pips
from gmscreen.rules.views.matchup import matchup
from gmscreen.text import titled

DASH = "-"
MOST_OF_A_CLASS = 10  # attacks on the card


def _hit_points(_: Board, who: Combatant) -> Line:
    if who.is_group:
        return pips(who)
    if "hp" in who.tracks:
        return bar(who.tracks["hp"])
    return [Span(f"{taken} taken", "warn")] if (taken := who.held(TAKEN)) else [dim(DASH)]


def _armour_class(board: Board, who: Combatant) -> Line:
    ac = board.stats(who).get("ac")
    return [dim(DASH, -2) if ac is None else Span(str(ac), "", -2)]


def _passive(board: Board, who: Combatant) -> Line:
    score = passive(board, who)
    return [dim(DASH, -2) if score is None else Span(str(score), "", -2)]


def _members(group: Combatant, *, wounded: bool = False) -> list[Span]:
    return [
        Span(f"#{number}\xa0{track}", gauge(track.now / (track.most or 1)))
        for number, track in sorted(members_of(group).items())
        if track.now and not (wounded and track.now == track.most)
    ]


def remarks(board: Board, who: Combatant) -> Line:
    found = []
    if who.status == "dying":
        found.append(Span(f"✓{who.held(SUCCESSES)} ✗{who.held(FAILURES)}", "bad"))
    elif who.status == "down":
        found.append(Span("will rise", "warn") if rises_again(who) else Span("stable", "good"))
    elif who.kind == "pc" and who.status == "out" and who.held(FAILURES):
        found.append(Span("dead", "bad"))
    found += _members(who, wounded=True)
    if temp := who.held("temp"):
        found.append(Span(f"+{temp} temp", "good"))
    if who.held(INSPIRATION):
        found.append(Span(INSPIRATION, "good"))
    if not board.game.round and who.held(XP) and level_earned(board, who):
        found.append(Span("can level up", "good"))
    return found


def _worth_showing(board: Board, who: Combatant) -> list[Attack]:
    """Bare hands show only if they have numbers, and no weapon is carried."""
    weapons = weapons_of(board, who)
    alone = len(weapons) == 1 and COMBAT.describe(board, who, weapons[0])
    if has_a_class(who):  # Their other spells are listed further down.
        own = (it for it in weapons if it.id != UNARMED and _is_for_a_fight(it))
        ranked = sorted(own, key=lambda it: (it is not weapons[0], not isinstance(it, Item)))
        return ranked[:MOST_OF_A_CLASS]
    return [each for each in weapons if each.id != UNARMED or who.attacks or alone]


def _is_for_a_fight(weapon: Attack) -> bool:
    is_variant = weapon.name.endswith(")")
    return not isinstance(weapon, Spell) or bool((weapon.damage or weapon.heal) and not is_variant)


def _standing(board: Board, who: Combatant) -> list[Line]:
    """Experience, which is of no use in a fight."""
    if board.game.round or not (who.held(XP) or level_of(who)) or who.kind != "pc":
        return []
    ready = (
        [Span(f"ready\xa0for\xa0level\xa0{level}", "good")]
        if (level := level_earned(board, who))
        else []
    )
    return [[*pairs([("XP", xp_text(board, who))]), *ready]]


def _headline(board: Board, who: Combatant) -> Line:
    stats = board.stats(who)
    hp, init = who.tracks.get("hp", DASH), f"{stats.get('init-bonus', 0):+}"
    group = "Members" if who.keeps_hp else "Minions"
    life = (group, f"{who.count}/{who.size}") if who.is_group else ("HP", str(hp))
    found = [life, ("AC", str(stats.get("ac", DASH))), ("Init", init)]
    found += [(titled(name), str(n)) for name in ("temp", TAKEN) if (n := who.held(name))]
    if (score := passive(board, who)) is not None:
        found.append(("Passive", str(score)))
    if "spell-dc" in stats:
        found.append(("Spell DC", str(stats["spell-dc"])))
    return pairs(found)


def _saves(board: Board, who: Combatant, stats: dict[str, int]) -> Iterator[tuple[str, str]]:
    """Those that are trained, or that an item or an aura adds to."""
    for ability in ABILITIES:
        bonus = save_pool(board, who, ability).bonus
        if f"{ability}-save" in stats or (ability in stats and bonus != modifier(stats[ability])):
            yield titled(ability), f"{bonus:+}"


def card(board: Board, who: Combatant) -> list[Line]:
    """A monster's leads with what it can do."""
    stats, figures = board.stats(who), []
    if scores := [(titled(a), f"{modifier(stats[a]):+}") for a in ABILITIES if a in stats]:
        figures.append(pairs(scores))
    if saves := list(_saves(board, who, stats)):
        figures.append([dim("Saves "), *pairs(saves)])
    acts = matchup(board, who, _worth_showing)
    if who.keeps_hp:
        acts.insert(0, [part for each in _members(who) for part in (each, "  ")])
    elif who.is_group and who.held("hp"):
        figures.append([dim(f"One hit fells one. Set {KEEP_HP}=on to count hit points.")])
    if who.status == "dying":
        acts.insert(0, [Span("Dying. ", "bad"), key("death"), " rolls a death save."])
    elif not _worth_showing(board, who):
        acts.insert(0, [key("attack"), dim(" takes the totals called, to hit and damage.")])
    leads_with_scores = who.kind == "pc" and not (has_a_class(who) and who is board.game.up)
    rest = figures + acts if leads_with_scores else acts + figures
    return [_headline(board, who), *_standing(board, who), *rest]


DISPLAY = Display(
    columns=(
        Column("HP", 16, _hit_points, "hp"),
        Column("AC", 2, _armour_class),
        Column("PP", 2, _passive, rule=PASSIVE),
    ),
    frequent={
        "calm": ("test", "save", "inspire"),
        "fight": ("save", "effect", "heal", "use"),
        "dying": ("death", "stabilise"),
    },
    card=card,
    remarks=remarks,
)
