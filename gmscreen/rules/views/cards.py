"""The card: the selected combatant, or the scene."""

import re
from collections.abc import Sequence

from gmscreen.content.cues import CHECK, DO, READ, Cue, read_notes, split_cue
from gmscreen.content.gear import Attack
from gmscreen.content.index import Content
from gmscreen.content.reference import Condition, Encounter
from gmscreen.content.specials import (
    Grow,
    Regenerate,
    Resist,
    Special,
    Spellcasting,
    Summon,
)
from gmscreen.game.combatant import Combatant, Effect
from gmscreen.game.counters import costs_of
from gmscreen.game.engagement import engaged_with
from gmscreen.game.time import with_length
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.deeds import deeds
from gmscreen.rules.core.saves import save_words
from gmscreen.rules.verbs.scene import next_encounter
from gmscreen.rules.views.counters import UNREAD, counter_lines, has_a_line, marks, short_name
from gmscreen.rules.views.lines import Card, Line, Span, dim, key, strong
from gmscreen.rules.views.wording import (
    attack_words,
    damage_types,
    is_told_in_full,
    notes_of,
    trait_words,
)
from gmscreen.text import counted, listing, titled

_CHECK = re.compile(r"\b((?:[A-Z][a-z]+ or )?[A-Z][A-Za-z]+ [0-9]{1,2})\b")


def combatant_card(board: Board, who: Combatant) -> Card:
    top = board.system.display.card(board, who)
    lines = [
        *top,
        *counter_lines(who),
        *(_effect_line(board, effect) for effect in who.effects),
        *(special_line(each, board.content, who) for each in who.specials if has_a_line(each)),
        *_reminders(board, who),
    ]
    if who.status == "up" and (near := engaged_with(board.game, who)):
        lines.insert(
            len(top), [dim("Engaged with "), listing((each.name for each in near), most=4)]
        )
    attacks = list(filter(None, (_attack_note(board.content, each) for each in who.attacks)))
    brief = damage_types(board.content) and not any(map(is_told_in_full, who.attacks))
    lines += attacks if brief else []
    if who.place and not board.system.display.panes:
        lines.append([dim("Place "), who.place])
    if who.alias:
        lines.append([dim(f"The players know this as {who.alias}.")])
    if skills := skill_list(who):
        lines.append([dim("Skills "), skills])
    if who.items:
        lines.append([dim("Carries "), ", ".join(item.label for item in who.items)])
    if who.modes:
        lines.append([dim("Mode "), strong(who.mode), dim(f" of {listing(who.modes, 'or')}")])
    lines += [[dim(f"{titled(name)} "), fact] for name, fact in who.details.items()]
    lines += [] if brief else attacks
    if any(each.unread or each.judge for each in (*who.attacks, *who.specials)):
        lines.append([Span(f"{UNREAD} ", "warn"), dim("is yours to judge, in whole or in part.")])
    if who.notes:
        lines += [[], [who.notes]]
    if who.ours:
        lines.append([dim("These numbers are ours, not the book's.")])
    return Card(who.name, [*lines, *(board.system.display.footnotes(board, who) or ())])


def _attack_note(content: Content, attack: Attack) -> Line:
    """Where damage has types, there is more to an attack than its line at the top can hold."""
    if not damage_types(content) or is_told_in_full(attack):
        notes = attack.notes or attack.unread
        return [strong(f"{short_name(attack)} "), notes] if notes else []
    if attack.only_heals and not (attack.notes or attack.inflicts or attack.triggers):
        return []
    said = ["" if attack.routine else attack_words(attack, content)]
    text = " ".join(filter(None, (*said, trait_words(attack, notes_of(attack), content))))
    return [strong(short_name(attack)), *marks(None, attack), f" {text}"] if text else []


def _effect_line(board: Board, effect: Effect) -> Line:
    known = board.content[Condition].get(effect.name)
    changes = [f"{name} {by:+}" for name, by in effect.modifiers.items()]
    changes += [
        f"{it.at[0]} {it.gives or '+' + it.adds.get('', '')}".replace("+-", "-")
        for it in effect.triggers
    ]
    name = with_length(effect, board.system.turns.round_seconds)
    line: list[Span | str] = [Span(f"{name} ", "warn")]
    line += [strong(f"{effect.detail}. ")] if effect.detail else []
    if effect.damage and effect.damage_at == "start":
        line.append(f"{' '.join([effect.damage, *effect.tags])} a turn. ")
    if save := effect.save:
        roll = save_words(save.abilities, save.target)
        line += [f"{roll} ends it. "] if save.at else [key("shake"), f" escapes, on {roll}. "]
    notes = known.notes if known and (known.triggers or not changes) else ""
    return [*line, ". ".join(filter(None, (", ".join(changes), notes)))]


def _reminders(board: Board, selected: Combatant) -> list[Line]:
    """What the GM must keep in mind for whoever is up, whichever row is selected."""
    up = board.game.up
    own = up.working_specials() if up and up.kind != "pc" else []
    own = [each for each in own if not (each.triggers or isinstance(each, Spellcasting))]
    specials = [each for each in own if not costs_of(each)]
    if up is None or up is selected or not specials:
        return []
    return [
        [dim(f"{up.name} {up.agree('is', 'are')} up")],
        *([" ", *special_line(each, board.content)] for each in specials),
    ]


def skill_list(who: Combatant) -> str:
    shown = [
        titled(name) + (f" {n}" if isinstance(n, int) else "") for name, n in who.skills.items()
    ]
    return ", ".join(each.replace(" ", "\xa0") for each in shown)


def special_line(special: Special, content: Content, who: Combatant | None = None) -> Line:
    said, notes = "", special.notes
    match special:
        case Regenerate():
            but = f", but not {listing(special.stopped_by, 'or')}" if special.stopped_by else ""
            said = (
                f"Heals {special.amount} a round{', even from 0' if special.at_zero else ''}{but}. "
            )
        case Resist():
            but = f", unless {listing(special.beaten_by, 'or')}" if special.beaten_by else ""
            said = f"A hit does {f'at most {special.most}' if special.most else 'nothing'}{but}. "
        case Summon():
            said = f"{listing(special.calls, 'or').capitalize()}, in {special.delay} rounds. "
        case Grow():
            said = f"Grows at {listing(map(str, special.stages))} Health eaten. "
        case Spellcasting() if special.spell_names:
            said, notes = _spell_list(special), special.unread
        case _:
            notes = trait_words(special, notes_of(special), content)
            if who and special.uses and special.per == "short":
                notes += " Back after a short or long rest."
    name = strong(short_name(special)) if special.active else dim(f"{special.name} (off)")
    return [name, *marks(who, special), f" {said}{notes}"]


def _spell_list(casting: Spellcasting) -> str:
    lists = {"At will": [*casting.at_will, *casting.spells.get(0, ())]}
    for level, names in casting.spells.items():
        slots = f" ({counted(casting.slots[level], 'slot')})" if level in casting.slots else ""
        lists |= {f"Level {level}{slots}".replace(" ", "\xa0"): names} if level else {}
    lists |= {f"{uses}\xa0a\xa0day": names for uses, names in casting.daily.items()}
    said = [f"DC\xa0{casting.dc}. "] if casting.dc else []
    said += [f"{casting.bonus:+}\xa0to\xa0hit. "] if casting.bonus else []
    return "".join(said + [f"{how}: {', '.join(names)}. " for how, names in lists.items() if names])


def scene_card(board: Board) -> Card | None:
    """The scene's notes and the GM's last ones, if there are any."""
    scene, notes = board.game.scene, board.game.notes
    lines: list[Line] = [[dim("Note "), note] for note in notes]
    if scene is None:
        return Card("Last notes", lines) if notes else None
    lines += [*([[]] if notes else []), *notes_lines(scene.notes, board.content, board.game.cued)]
    return Card(scene.name, lines)


def scene_foot(board: Board) -> Line:
    """What comes next, or else the adventure that this scene ends."""
    if following := next_encounter(board):
        return [key("open"), f" next: {board.content[Encounter].cards[following].name}"]
    return [board.game.scene.adventure] if board.game.scene else []


def notes_lines(notes: str, content: Content, cued: Sequence[int] | None = None) -> list[Line]:
    """In play, which `cued` tells, each cue has its key."""
    lines: list[Line] = []
    number = 0
    for cue in read_notes(notes):
        if not cue.kind:
            lines.append(_checks_marked(cue.text))
            continue
        number += 1
        label = ("✓" if number in (cued or ()) else "") + titled(cue.kind)
        press = [key(f"cue-{number}"), Span(" ")] if cued is not None else []
        text = [strong(cue.text)] if cue.kind == READ else _checks_marked(_worded(cue, content))
        lines.append([*press, Span(f"{label} ", "good" if label[0] == "✓" else "dim"), *text])
    return lines


def _worded(cue: Cue, content: Content) -> str:
    """With any whole command in words."""
    command, words = ("", "") if cue.printed else split_cue(cue)
    if cue.kind == CHECK and (test := re.fullmatch(r"test party ([^=]+?)(?: vs=(\d+))?", command)):
        return f"{titled(test[1])} {test[2] or ''}".strip() + f". {words}".rstrip()
    if cue.kind == DO or (cue.kind == CHECK and re.search('^~?hazard |[="]', command)):
        return f"{deeds([command], content)}. {words}".strip()
    return cue.text


def _checks_marked(notes: str) -> Line:
    """`Climb 6` and `DC 15` stand out from the prose."""
    return [
        Span("\xa0".join(text.rsplit(" ", 1)), "warn") if at % 2 else Span(text)
        for at, text in enumerate(_CHECK.split(notes))
    ]
