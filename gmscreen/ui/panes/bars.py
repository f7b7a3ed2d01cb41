"""The line over the panes, the notice under the prompt, and the footer."""

from rich.cells import cell_len

from gmscreen.rules.views.lines import Line, Span, dim, strong
from gmscreen.rules.views.tracker import clock_line, turn_line
from gmscreen.ui.cells import Cells, cut, fit, length, restyled
from gmscreen.ui.draft import Draft, takes_totals
from gmscreen.ui.keys import SAVE_AGAIN, shown
from gmscreen.ui.layout import LOG
from gmscreen.ui.situation import situation
from gmscreen.ui.state import ScreenState

Hint = tuple[str, str]  # a key, and a word for what it does


def header(state: ScreenState, width: int) -> Cells:
    """The turn and the clocks come first; the game's name has whatever room is left."""
    board = state.board
    turn, clocks = turn_line(board, state.order), clock_line(board)
    right = min(length(clocks), width // 2) + 1
    name = state.engine.save.name or "Demo"
    titles = (f"{name} · {board.system.title}   ", f"{name}   ")
    title = next((each for each in titles if length([each, *turn]) < width - right), "")
    return restyled(fit([" ", dim(title), *turn], width - right) + fit(clocks, right), "band")


def save_warning(state: ScreenState) -> Line:
    """What another program has done to the game's file. It comes before any other notice."""
    save = state.engine.save
    if save.missing:
        deleted = Span(f"The file of {save.name} has been deleted. ", "bad")
        return [deleted, Span(shown(SAVE_AGAIN), "key"), " saves it again, with its history."]
    return [Span(save.warning, "bad")] if save.warning else ()


def notice(state: ScreenState) -> Line:
    """What the GM should know now, the most pressing first."""
    game, faults = state.board.game, state.board.content.faults
    if state.notice:
        return state.notice
    if game.queue:
        key = state.keys.labels.get("use-row", "")
        return [Span(key, "key"), " applies it: ", strong(game.queue[0].title)]
    if faults:
        others = f" gmscreen check lists {len(faults) - 1} more." if faults[1:] else ""
        fault = faults[0]._replace(file="/".join(faults[0].file.replace("\\", "/").split("/")[-2:]))
        return [Span(f"Not loaded: {fault}{others}", "warn")]
    if game.scene and game.scene.tips:
        tip, verbs = game.scene.tips[0], state.engine.verbs
        key = state.keys.labels.get(tip.verb, "")
        moved = key and tip.verb in verbs and key != shown(verbs[tip.verb].key)
        return [
            Span("Try it: ", "good"),
            tip.text,
            dim(f" Your key for {tip.verb} is {key}." * bool(moved)),
        ]
    return ()


def footer(state: ScreenState, draft: Draft | None, width: int, *, small: bool) -> Cells:
    labels = state.keys.labels
    if draft:
        return hint_line(_prompt_hints(draft), [], width)
    always = [(labels.get(name, ""), name) for name in ("command", "search", "help")]
    always = [always[0], always[2]] if small else always
    if state.active == LOG:
        names = {
            "use-row": "move the blow",
            "remove": "give it back",
            "scene": "back",
            "copy": "copy",
        }
        return hint_line(
            [(labels.get(name, ""), word) for name, word in names.items()], always, width
        )
    hints = [(labels.get(name, ""), name) for name in situation(state.board).verbs]
    if small:
        hints.insert(3, (f"{labels.get('pane-2', '')}-{labels.get('pane-5', '')}", "panes"))
    return hint_line(hints, always, width)


def _prompt_hints(draft: Draft) -> list[Hint]:
    hints = [("Enter", "do it"), ("Esc", "leave")]
    if draft.menu:
        hints.append(("↑↓", "choose"))
    if draft.menu and (draft.text or not draft.subject):
        hints.append(("Tab", "complete"))
    elif draft.has_weapons:
        hints += [("Tab", "weapon"), ("Shift+Tab", "attacker")]
    elif draft.subject:
        hints.append(("Tab", "someone else"))
    if draft.verb and draft.verb.roll_hint:
        typed, _, means = draft.verb.roll_hint.partition(" ")
        hints.append((typed, means))
    elif draft.verb and takes_totals(draft.verb):
        hints += [("9", "total"), ("@4", "die"), ("+2", "modifier")]
    system = draft.state.board.system
    fields = [each.name for each in draft.verb.options] if draft.verb else []
    if draft.verb and draft.verb.sheet:
        fields += [*system.sheet.stats[:4], system.sheet.tracks[0], "weapon", "name"]
    return [*hints, ("~", "secret"), *((f"{name}=", "") for name in fields)]


def hint_line(hints: list[Hint], always: list[Hint], width: int) -> Cells:
    """As many hints as fit whole, and then those that must always show."""

    def size(hint: Hint) -> int:
        return cell_len(" ".join(hint).strip()) + 2

    room, line = width - sum(map(size, always)), []
    for hint in hints:
        if hint[0] and size(hint) <= room:
            line.append(hint)
            room -= size(hint)
    spans = [
        span
        for key, word in (*line, *always)
        for span in (Span(f" {cut(key, 12)} ", "key"), f"{word} " * bool(word))
    ]
    return restyled(fit(spans, width), "band")
