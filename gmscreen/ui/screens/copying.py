"""What the GM copies, to paste into a chat. Nothing is called copied until it is confirmed."""

import asyncio
from itertools import islice

from textual.app import App

from gmscreen.engine.log import newest_first
from gmscreen.game.log import LogEntry
from gmscreen.narration.sentences import entry_text
from gmscreen.players.news import as_told_now
from gmscreen.rules.views.lines import Span, dim
from gmscreen.text import listing
from gmscreen.ui import clipboard
from gmscreen.ui.screens.copy_by_hand import CopyByHandScreen, Delivery
from gmscreen.ui.state import ScreenState

MOMENT = 0.5  # seconds for which keys wait, so that none lands on the wrong screen


async def copy(app: App[None], text: str, what: str, delivery: Delivery | None = None) -> bool:
    """Whether it is confirmed. If not, the text is on screen, under the words for `what` it is."""
    app.copy_to_clipboard(text)  # Through the terminal, which never says whether it has worked.
    attempt = asyncio.create_task(clipboard.put_on_clipboard(text))
    await asyncio.wait([attempt], timeout=MOMENT)
    if attempt.done() and attempt.result():
        return True
    await app.push_screen(CopyByHandScreen(text, what, attempt, delivery))
    return False


async def copy_entry(
    app: App[None], state: ScreenState, chosen: tuple[int, LogEntry] | None
) -> None:
    """Its public part, or all of one that is the GM's alone."""
    if chosen is None:
        return
    (number, entry), save = chosen, state.engine.save
    if public := entry_text(as_told_now(entry, islice(newest_first(save), save.head - number))):
        if await copy(app, public, "the result"):
            state.notice = [Span("Copied: ", "good"), public]
    elif entry.confidants:
        state.notice = [
            Span("Nothing is copied: that is private. ", "warn"),
            Span(state.keys.labels.get("outbox", ""), "key"),
            " copies each one's own.",
        ]
    elif await copy(app, entry_text(entry), "this GM-only result"):
        state.notice = [Span("Copied, though GM only: ", "warn"), entry_text(entry)]


async def copy_news(app: App[None], state: ScreenState) -> None:
    """For the selected player if they have some, and otherwise the next who has."""
    outbox, players = state.outbox, [who for who in state.order if who.kind == "pc"]
    if not players:
        state.notice = [dim("There is no player's character to write to.")]
        return
    at = next((at for at, who in enumerate(players) if who is state.selected), 0)
    who = next(
        (each for each in players[at:] + players[:at] if each.id in state.unsent), players[at]
    )
    at = players.index(who)
    rest = players[at + 1 :] + players[:at]
    waiting = [each for each in rest if each.id in state.unsent]
    message, following = outbox.message_for(who), (waiting or rest or players)[0]

    async def go_on() -> None:
        state.select(following.id)
        if waiting:
            await copy_news(app, state)

    next_name, key = following.name if waiting else "", state.keys.keys.get("outbox", "")
    delivery = Delivery(lambda: outbox.mark_sent(message), go_on, next_name, key)
    if await copy(app, message.text, f"the news for {who.name}", delivery):
        outbox.mark_sent(message)
        state.select(following.id)
        names = listing(each.name for each in waiting)
        state.notice = [
            Span(f"Copied the news for {who.name}. ", "good"),
            f"Next: {names}. " if waiting else "Nobody else has any. ",
            dim(message.text.replace("\n", " ")),
        ]
