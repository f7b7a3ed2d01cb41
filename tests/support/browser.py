"""The Chromium on PATH, which is kept from calling anywhere by itself."""

import os
import shutil

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(
    not (CHROMIUM or os.environ.get("GMSCREEN_NEEDS_CHROMIUM")),
    reason="there is no chromium on PATH",
)
_QUIET = ("disable-quic", "no-first-run", "disable-background-networking", "disable-sync")
FLAGS = [f"--{each}" for each in (*_QUIET, "disable-component-update", "no-proxy-server")]


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM or "chromium", args=FLAGS)
