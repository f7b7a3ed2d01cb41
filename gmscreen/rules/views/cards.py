"""The card: the selected combatant, or the scene."""

import re

from gmscreen.content.reference import Condition, Encounter
from gmscreen.content.specials import Grow, Regenerate, Resist, Special, Summon
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.verbs.scene import next_encounter
from gmscreen.rules.views.lines import Card, Line, Span, dim, key, strong
from gmscreen.text import listing, titled

_CHECK = re.compile(r"\b((?:[A-Z][a-z]+ or )?[A-Z][A-Za-z]+ [0-9]{1,2})\b")


def combatant_card(board: Board, who: Combatant) -> Card:
    lines = [
        *board.system.display.card(board, who),
        *map(special_line, who.specials),
        *_reminders(board, who),
    ]
    if who.alias:
        lines.append([dim(f"The players know this as {who.alias}.")])
    if skills := skill_list(who):
        lines.append([dim("Skills "), skills])
    if who.items:
        lines.append([dim("Carries "), ", ".join(item.name for item in who.items)])
    if who.modes:
        lines.append([dim("Mode "), strong(who.mode), dim(f" of {listing(who.modes, 'or')}")])
    for effect in who.effects:
        known = board.content[Condition].get(effect.name)
        changes = ", ".join(f"{name} {by:+}" for name, by in effect.modifiers.items())
        said = changes or (known.notes if known else "")
        lines.append(
            [Span(f"{effect} ", "warn"), strong(effect.detail and f"{effect.detail}. "), said]
        )
    lines += [[dim(f"{titled(name)} "), fact] for name, fact in who.facts.items()]
    lines += [[strong(f"{each.name} "), each.notes] for each in who.attacks if each.notes]
    if who.notes:
        lines += [[], [who.notes]]
    if who.ours:
        lines.append([dim("These numbers are ours, not the book's.")])
    return Card(who.name, [*lines, *(board.system.display.footnotes(board, who) or ())])


def _reminders(board: Board, selected: Combatant) -> list[Line]:
    """What the GM must keep in mind for whoever is up, whichever row is selected."""
    up = board.game.up
    if up is None or up is selected or not up.working_specials():
        return []
    return [[dim(f"{up.name} is up")], *([" ", *special_line(s)] for s in up.working_specials())]


def skill_list(who: Combatant) -> str:
    shown = [titled(name) + f" {n}" * isinstance(n, int) for name, n in who.skills.items()]
    return ", ".join(each.replace(" ", "\xa0") for each in shown)


def special_line(special: Special) -> Line:
    said = ""
    match special:
        case Regenerate():
            but = f", but not {listing(special.stopped_by, 'or')}" if special.stopped_by else ""
            said = f"Heals {special.amount} a round{but}. "
        case Resist():
            but = f", unless {listing(special.beaten_by, 'or')}" if special.beaten_by else ""
            said = f"A hit does {f'at most {special.most}' if special.most else 'nothing'}{but}. "
        case Summon():
            said = f"{listing(special.calls, 'or').capitalize()}, in {special.delay} rounds. "
        case Grow():
            said = f"Grows at {listing(map(str, special.stages))} Health eaten. "
    name = strong(f"{special.name} ") if special.active else dim(f"{special.name} (off) ")
    return [name, f"{said}{special.notes}"]


def scene_card(board: Board) -> Card | None:
    """The scene's notes and the GM's last ones, if there are any."""
    scene, notes = board.game.scene, board.game.notes
    lines: list[Line] = [[dim("Note "), note] for note in notes]
    if scene is None:
        return Card("Last notes", lines) if notes else None
    lines += [*[[]] * bool(notes), _checks_marked(scene.notes)]
    foot: list[Line] = [[dim(scene.adventure)]] * bool(scene.adventure)
    if following := next_encounter(board):
        name = board.content[Encounter].cards[following].name
        foot.append([key("open"), dim(f" next: {name}")])
    return Card(scene.name, [*lines, *[[]] * bool(foot), *foot])


def _checks_marked(notes: str) -> Line:
    """`Climb 6` and `DC 15` stand out from the prose."""
    return [
        Span("\xa0".join(text.rsplit(" ", 1)), "warn") if at % 2 else Span(text)
        for at, text in enumerate(_CHECK.split(notes))
    ]
