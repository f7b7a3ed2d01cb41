"""Nothing is called copied until it has been read back."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

from gmscreen.ui.clipboard import put_on_clipboard
from gmscreen.ui.screens.copy_by_hand import MOUSE_OFF, MOUSE_ON
from tests.support.screen import burst, drive, screen_of, shows, text_of, type_keys
from tests.support.shared_game import in_a_loop, shared, until
from tests.support.terminal import GMSCREEN, Terminal

SMALL, UNCONFIRMED = (80, 24), "could not be confirmed"
NEWS = "pc Ann\npc Bo\nwhisper Ann One\nwhisper Bo Two"
WORKS = 'case "$*" in *-o) /bin/cat "$0.held";; *) /bin/cat > "$0.held";; esac'
needs_x11 = pytest.mark.skipif(
    sys.platform != "linux" or "microsoft" in os.uname().release.lower(),
    reason="Elsewhere pyperclip would reach the real clipboard",
)


@pytest.fixture
def xclip(tmp_path, monkeypatch):
    """Makes a shell script the only clipboard tool."""
    for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DISPLAY", "none")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tool := tmp_path / "xclip").write_text(f"#!/bin/sh\n{script}\n")
        tool.chmod(0o700)
        return Path(f"{tool}.held")

    return install


@pytest.fixture
def no_clipboard(monkeypatch):
    monkeypatch.setattr("gmscreen.ui.clipboard.put_on_clipboard", lambda _: asyncio.sleep(0, False))


@needs_x11
@pytest.mark.parametrize(
    ("script", "confirmed"), [(WORKS, True), ("echo Old news", False), ("exit 1", False)]
)
def test_only_a_text_that_reads_back_is_confirmed(xclip, script, confirmed):
    xclip(script)
    assert asyncio.run(put_on_clipboard("For Zoë:\n鬼")) is confirmed


@needs_x11
def test_over_ssh_nothing_is_confirmed(xclip, monkeypatch):
    xclip(WORKS)
    monkeypatch.setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 22")
    assert asyncio.run(put_on_clipboard("Psst")) is False


@needs_x11
@in_a_loop
async def test_a_tool_that_hangs_is_ended_before_it_can_overwrite_a_later_copy(xclip):
    held = xclip('echo $$ > "$0.held"; exec /bin/sleep 100')
    attempt = asyncio.create_task(put_on_clipboard("Psst"))
    status = Path(
        f"/proc/{await until(lambda: held.exists() and held.read_text().strip())}/cmdline"
    )
    attempt.cancel()
    await asyncio.wait([attempt])

    def has_ended():
        try:
            return not status.read_text()
        except OSError:
            return True

    assert await until(has_ended)


@pytest.mark.parametrize(
    ("typed", "text"),
    [(",", "For Ann:"), ("y", "Loot: a map"), ("\x12\r", "# Recap"), ("/zombie\x19", "Strong")],
)
def test_a_copy_that_is_not_confirmed_is_shown_bare(play, no_clipboard, typed, text):
    shown = type_keys(play(f"{NEWS}\nloot a map"), typed, SMALL)
    assert UNCONFIRMED in shown and "opied" not in shown and not set("│┃") & set(shown)
    assert text in shown


@in_a_loop
async def test_a_link_that_is_not_confirmed_is_shown(play, no_clipboard):
    async with shared(play("pc Ann"), SMALL) as game:
        shown = await game.keys("&jy")
        assert UNCONFIRMED in shown and game.url("Ann") in map(str.rstrip, shown.splitlines())
        assert "Copied" not in await game.keys("\x1b")


@pytest.mark.parametrize(
    ("typed", "marked"),
    [
        (",\x1b", "Ann Bo"),
        (",,\x1b", "Ann Bo"),
        (",\r\x1b", "Bo"),
        (",,\r\x1b", "Ann"),
        (",\r\r", ""),
    ],
)
def test_only_enter_marks_unconfirmed_news_as_sent(play, no_clipboard, typed, marked):
    shown = type_keys(play(NEWS), typed)
    assert [name for name in ("Ann", "Bo") if f"✉{name}" in shown] == marked.split()
    assert UNCONFIRMED not in shown and "Copied" not in shown


def test_long_news_can_be_read_to_its_end(play, no_clipboard):
    words = [f"word{n}" for n in range(500)]
    table = play(
        "\n".join(["pc Ann", *(f"whisper Ann {' '.join(words[n::10])}" for n in range(10))])
    )

    async def steps(pilot):
        pages = []
        for key in ",  ":
            await burst(pilot, key)
            pages.append(text_of(pilot.app))
        return pages

    pages = drive(screen_of(table), steps, SMALL)
    assert sorted(each for each in " ".join(pages).split() if "word" in each) == sorted(words)
    assert "more lines" in pages[0] and "more lines" not in pages[-1]


def test_a_slow_clipboard_holds_up_no_key_and_may_still_confirm(play, monkeypatch):
    async def steps(pilot):
        answer = asyncio.Event()
        monkeypatch.setattr("gmscreen.ui.clipboard.put_on_clipboard", lambda _: answer.wait())
        await burst(pilot, ",\x1b,")
        assert UNCONFIRMED in text_of(pilot.app)
        answer.set()
        assert await shows(pilot, "Copied the news for Ann.")
        await burst(pilot, "\x1b")
        return text_of(pilot.app)

    shown = drive(screen_of(play(NEWS)), steps)
    assert "✉Bo" in shown and "✉Ann" not in shown


@needs_x11
def test_in_a_terminal_the_mouse_is_let_go_and_no_key_goes_astray(play, xclip):
    xclip("echo Cannot open display >&2; exit 1")
    play(NEWS, game="friday").engine.close()
    with Terminal([*GMSCREEN, "play", "friday"], SMALL) as terminal:
        terminal.until("✉").type(",\r")
        terminal.until("For Bo:").until("mark as sent")
        assert terminal.output.rfind(MOUSE_OFF.encode()) > terminal.output.rfind(b"?1000h")
        terminal.type("\r:loot a map\r")
        terminal.until("Loot: a map")
        assert terminal.output.rfind(MOUSE_ON.encode()) > terminal.output.rfind(b"?1000l")
        assert "✉" not in terminal.text and b"Cannot open" not in terminal.output
        assert terminal.output.count(b"\x1b]52;c;") == 2
