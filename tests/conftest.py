import shutil
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from gmscreen.engine.opener import Opener
from tests.support.systems import provided
from tests.support.table import Table

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def warm_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, warm_cache):
    """A home of the test's own. The cache passes from test to test, to spare the parsing."""
    home = tmp_path / "home"
    shutil.copytree(warm_cache, home / "cache")
    monkeypatch.setenv("GMSCREEN_HOME", str(home))
    monkeypatch.setenv("GMSCREEN_SHARE", "127.0.0.1:0")
    monkeypatch.delenv("NO_COLOR", raising=False)
    yield home
    for file in (home / "cache").glob("*.json"):
        kept = warm_cache / file.name
        if file.is_file() and (not kept.exists() or file.stat().st_mtime > kept.stat().st_mtime):
            shutil.copy2(file, kept)


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """What has been copied. It stands in for the computer's clipboard, and confirms each copy."""
    copied = []

    async def put(text):
        copied.append(text)
        return True

    monkeypatch.setattr("gmscreen.ui.clipboard.put_on_clipboard", put)
    return copied


@pytest.fixture(autouse=True)
def instant_reader(monkeypatch):
    """Tests press Enter sooner than anyone could read."""
    monkeypatch.setattr("gmscreen.ui.phones.READING_TIME", 0)


@pytest.fixture
def play():
    """`play("pc Ann\\nadd zombie")` runs a script in a new game and gives its Table."""
    with ExitStack() as stack:

        def start(script="", system="onedice", seed=1, game=None):
            opener, system = Opener(seed=seed), provided(system)
            engine = opener.saved(game, system) if game else opener.unsaved(system)
            stack.callback(engine.close)
            return Table(engine).run(script)

        yield start
