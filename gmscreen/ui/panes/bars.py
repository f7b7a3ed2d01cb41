"""The line over the panes, the notice under the prompt, and the footer."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from gmscreen.rules.core.reactions import on_offer
from gmscreen.rules.verbs.scene import DEMO
from gmscreen.rules.views.lines import Line, Span, dim
from gmscreen.rules.views.tracker import banner_line, clock_lines, turn_line
from gmscreen.text import counted
from gmscreen.ui.cells import Cells, cut, fit, length, restyled, up_to
from gmscreen.ui.draft import Draft, takes_totals
from gmscreen.ui.footer import CHOOSE, LEAVE, Hint
from gmscreen.ui.keys import IN_PANES, SAVE_AGAIN, shown
from gmscreen.ui.layout import LOG, TRACKER
from gmscreen.ui.situation import enter_rolls, is_won, situation
from gmscreen.ui.state import ScreenState, Shows

# Those that a command seldom goes without. Help and completion give the rest.
USUAL_OPTIONS = ("vs", "dc", "until", "at", "do", "every")
MOST_CLOCKS = 12  # in the top line, when not all of them fit


def header(state: ScreenState, width: int) -> Cells:
    """The turn and the clocks come first; the game's name has whatever room is left."""
    board, phones = state.board, state.phones
    before = [*(phones.count() if phones else ())]
    before += ["  ", *state.forecast.summary()] if state.forecast else []
    after = [*banner_line(board), *(phones.header() if phones else ())]
    whole = turn_line(board, state.order)
    for turn, clocks in _shortenings(whole, clock_lines(board)):
        figures = [*before, *clocks, *after]
        if length([*turn, *figures]) + 2 <= width:
            break
    right = min(length(figures), max(width // 2, width - length(turn) - 2)) + 1
    name = state.engine.save.name or "Demo"
    titles = (f"{name} · {board.system.title}   ", f"{name}   ")
    title = next((each for each in titles if length([each, *whole]) < width - right), "")
    return restyled(fit([" ", dim(title), *turn], width - right) + fit(figures, right), "band")


def _shortenings(turn: Line, clocks: list[Line]) -> Iterator[tuple[Line, Line]]:
    """What can be spared goes first. Then the last clocks are only counted."""
    for rank in range(4, -1, -1):
        yield up_to(rank, turn), up_to(rank, [*chain(*clocks)])
    for count in range(min(len(clocks) - 1, MOST_CLOCKS), 0, -1):
        rest = dim(f"  +{counted(len(clocks) - count, 'clock')}")
        yield up_to(0, turn), [*up_to(0, [*chain(*clocks[:count])]), rest]


def save_warning(state: ScreenState) -> Line:
    """What another program has done to the game's file. It comes before any other notice."""
    save = state.engine.save
    if save.missing:
        deleted = Span(f"The file of {save.name} has been deleted. ", "bad")
        return [deleted, Span(shown(SAVE_AGAIN), "key"), " saves it again, with its history."]
    return [Span(save.warning, "bad")] if save.warning else ()


def notice(state: ScreenState) -> Line:
    """What the GM should know now. Nothing hides what Enter would take."""
    waiting = _waiting(state)
    news = save_warning(state) or state.notice or _trouble(state) or _offers(state)
    news = news or ([Span(state.last.event, "strong")] if state.last.event else ())
    if not news and not (state.phones and state.phones.first):
        queue = state.board.game.queue
        news = _advice(state) if not queue else _tip(state) if queue[0].optional else ()
    return [*news, "\n", *waiting] if news and waiting else news or waiting


def _offers(state: ScreenState) -> Line:
    """Reactions, but for those that wait for Enter."""
    waiting = {each.key for each in state.board.game.queue}
    found = [it.title for it in on_offer(state.board) if f"react {it.who} {it.id}" not in waiting]
    if not found or (state.phones and state.phones.shows_reaction):
        return ()
    key = Span(state.keys.labels.get("react", ":react"), "key")
    more = f"{len(found) - 1} more" if found[2:] else "".join(found[1:])
    return [
        Span(f"{found[0]}? ", "strong"),
        key,
        " takes it.",
        dim(f" Then {more}" if more else ""),
    ]


def _trouble(state: ScreenState) -> Line:
    if state.phones and state.phones.sharing.trouble:
        return [Span(f"The players' pages are behind. {state.phones.sharing.trouble}", "bad")]
    return ()


def _tip(state: ScreenState) -> Line:
    scene, verbs = state.board.game.scene, state.engine.verbs
    if not (scene and scene.tips):
        return ()
    tip = scene.tips[0]
    key = state.keys.labels.get(tip.verb, "")
    moved = key and tip.verb in verbs and key != shown(verbs[tip.verb].key)
    return [
        Span("Try it: ", "good"),
        tip.text,
        dim(f" Your key for {tip.verb} is {key}." if moved else ""),
    ]


def _advice(state: ScreenState) -> Line:
    """The most pressing first."""
    game, faults = state.board.game, state.board.content.faults
    if faults:
        others = f" gmscreen check lists {len(faults) - 1} more." if faults[1:] else ""
        fault = faults[0]._replace(file="/".join(faults[0].file.replace("\\", "/").split("/")[-2:]))
        return [Span(f"Not loaded: {fault}{others}", "warn")]
    if is_won(game):
        key = state.keys.labels.get("end", ":end")
        return [Span("No foe is standing. ", "good"), Span(key, "key"), " ends the fight."]
    if tip := _tip(state):
        return tip
    if state.is_demo and game.scene and game.scene.id == DEMO and "games" in state.keys.labels:
        key = state.keys.labels["games"]
        return [dim("This demo is not saved. "), Span(key, "key"), dim(" makes it a real game.")]
    return ()


def _waiting(state: ScreenState) -> Line:
    queue, labels = state.board.game.queue, state.keys.labels
    declared = state.phones and state.phones.first
    if not (queue or declared):
        return ()
    pane = state.focus.pane
    if pane == LOG or (not declared and queue[0].optional and pane != TRACKER):
        return [dim("Something waits. "), Span(labels.get("scene", ""), "key"), dim(" shows it.")]
    if state.phones and declared:
        return state.phones.notice(declared, labels)
    first, *rest = queue
    take, drop = (Span(labels.get(name, ""), "key") for name in ("use-row", "dismiss"))
    how: Line = [take, " applies it, "]
    if first.asks:
        how = (
            ["Type the total; ", take, " rolls it, "]
            if enter_rolls(state.board, first)
            else ["Type the total; "]
        )
    elif first.any_amount:
        how = [take, " applies it, or type another; "]
    elif first.optional:
        how = [take, " chooses, "]
    more = Span(f" {len(rest)} more: {'; '.join(each.title for each in rest[:3])}", "dim")
    title = Span(f"{first.title.rstrip('.')}. ", "strong" if first.optional else "warn")
    return [title, *how, drop, " drops it.", *([more] if rest else [])]


def footer(
    state: ScreenState,
    draft: Draft | None,
    acts: Iterable[str],
    *,
    small: bool,
    has_notes_pane: bool,
) -> tuple[list[Hint], list[Hint]]:
    """The hints, most useful first, and those that always show."""
    if draft:
        return _prompt_hints(draft), []

    def hints(words: Mapping[str, str]) -> list[Hint]:
        return [Hint(state.keys.keys.get(name, ""), word) for name, word in words.items()]

    always = {"command": "command", "search": "search", "help": "help"}
    if small:
        del always["search"]
    if state.is_demo:
        always = {"games": "save demo" if small else "make it a real game"} | always
    if state.is_demo and small:
        del always["command"]
    away = state.focus.pane != TRACKER or state.focus.zoomed
    words = {"scene": "back", "zoom": "unzoom" if state.focus.zoomed else "zoom"} if away else {}
    words = {name: IN_PANES[name].word if name in IN_PANES else name for name in acts} | words
    if state.focus.pane == LOG:
        words = {"use-row": "move the blow", "dismiss": "give it back", **words, "copy": "copy"}
    else:
        game = state.board.game
        if game.scene and not (away or game.round or Shows.SCENE in state.card or has_notes_pane):
            words["scene"] = "notes"
        verbs = situation(state.board).verbs
        verbs[2:2] = ["outbox"] if state.unsent else []
        taken = {state.keys.keys.get(name) for name in acts}
        verbs = [name for name in verbs if state.keys.keys.get(name) not in taken]
        words |= {name: name.replace("-", " ") for name in verbs}
    return hints(words), hints(always)


def _prompt_hints(draft: Draft) -> list[Hint]:
    hints = [Hint("enter", "do it"), LEAVE]
    if draft.menu and draft.question:
        answers = (Hint(word[0], (word if word[1:] else "") or means) for word, means in draft.menu)
        return [*answers, *hints, CHOOSE]
    if draft.menu:
        hints.append(CHOOSE)
    if draft.menu and (draft.text or not draft.subject):
        hints.append(Hint("tab", "complete"))
    elif draft.has_weapons:
        hints += [Hint("tab", "weapon"), Hint("shift+tab", "attacker")]
    elif draft.subject:
        hints.append(Hint("tab", "someone else"))
    examples = {}
    if draft.verb and draft.verb.roll_hint:
        typed, _, means = draft.verb.roll_hint.partition(" ")
        examples = {typed: means}
    elif draft.verb and takes_totals(draft.verb):
        several = draft.verb.several and len(draft.state.typing.lit) > 1
        first = draft.state.aimed if several else None
        total = {f"{first.tag}9": f"{cut(first.name, 10)}'s total"} if first else {"9": "total"}
        examples = total | {"@4": "die", "+2": "modifier"}
    hints += [
        Hint(label=typed, word=means) for typed, means in (examples | {"~": "secret"}).items()
    ]
    system = draft.state.board.system
    leading = draft.verb.options[:1] if draft.verb else ()
    fields = [each.name for each in leading if each.name in USUAL_OPTIONS]
    if draft.verb and draft.verb.sheet:
        fields += [*system.sheet.stats[:4], system.sheet.tracks[0], "weapon", "name"]
    return [*hints, *(Hint(label=f"{name}=", text=f" {name}=") for name in fields)]
