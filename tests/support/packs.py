"""Packs written for a test."""

from textwrap import dedent

from gmscreen import folders
from gmscreen.engine.checking.packs import check_packs
from gmscreen.packs.loading import PackLoader
from tests.support.systems import system_called


def write(name, text):
    """A file under the packs folder, from text or bytes."""
    path = folders.packs() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return path


def load(system="onedice", extra=()):
    return PackLoader(system_called(system), extra).load()


def faults_in(path, system=None):
    return check_packs([path], only=system).faults
