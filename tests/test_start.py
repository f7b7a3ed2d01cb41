"""The start leans on a few private names of its libraries. These tests fail when one goes."""

import subprocess
import sys

from textual.app import App
from textual.screen import Screen


def test_building_models_does_not_import_the_package_metadata():
    code = (
        "import sys; from gmscreen.cli import main; main(['run']);"
        "print({'gmscreen.game.game', 'importlib.metadata'} & sys.modules.keys())"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], input="pc Ann", text=True, capture_output=True, check=True
    )
    assert done.stdout.splitlines()[-1] == "{'gmscreen.game.game'}"


def test_textual_has_the_switches_that_spare_a_repaint():
    assert {"_disable_tooltips", "_disable_notifications"} <= vars(App()).keys()
    assert "_repaint_required" in vars(Screen())
