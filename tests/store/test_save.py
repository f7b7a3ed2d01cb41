"""A save that cannot be trusted is named and left alone."""

import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from gmscreen.errors import Refusal
from gmscreen.narration.sentences import entry_text
from gmscreen.store import games_folder, schema
from gmscreen.store.errors import SaveError
from gmscreen.store.save import Save
from gmscreen.store.save_file import SaveFile
from gmscreen.store.schema import VERSION

PAGE = 4096


def sql(statement):
    def harm(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return harm


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def foreign(path):
    path.unlink()
    sql("CREATE TABLE recipes (name)")(path)


HARMS = {
    "empty": rewrite(lambda data: b""),
    "text": rewrite(lambda data: b"Not a game.\n" * 99),
    "cut in half": rewrite(lambda data: data[: len(data) // 2]),
    "cut short": rewrite(lambda data: data[:-10]),
    "no first page": rewrite(lambda data: bytes(PAGE) + data[PAGE:]),
    "no page in the log": rewrite(lambda data: data[: -9 * PAGE] + bytes(PAGE) + data[-8 * PAGE :]),
    "foreign": foreign,
    "no header": sql("DELETE FROM part WHERE key = 'game'"),
    "no head": sql("DELETE FROM head"),
    "no log": sql("DROP TABLE step"),
    "bad header": sql("UPDATE part SET json = '[]' WHERE key = 'game'"),
    "bad combatant": sql("UPDATE part SET json = '{' WHERE key = '1'"),
    "newer": sql(f"PRAGMA user_version = {VERSION + 1}"),
}


@pytest.fixture
def path(play):
    play("pc Ann\n" + f"note {'x' * 3000}\n" * 12, game="Home").engine.close()
    return games_folder.path_of("Home")


@pytest.mark.parametrize("harm", HARMS)
def test_a_bad_save_is_named_and_untouched(play, path, harm):
    HARMS[harm](path)
    before = path.read_bytes()
    with pytest.raises(SaveError, match="Home.*" + ("newer" if harm == "newer" else "damaged")):
        play(game="Home")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage", ["swap = 'junk'", """swap = '{"1": "{}"}'""", """swap = '{"x": 1}'""", "entry = ''"]
)
def test_a_damaged_step_stops_undo_and_nothing_else(play, path, damage):
    sql(f"UPDATE step SET {damage}")(path)
    table = play(game="Home")
    assert "damaged" in (said := table.refusal("undo")) and "not been touched" not in said
    assert entry_text(table.engine.run("pc Bo")) == "Bo joins."


def test_a_full_disk_costs_only_the_command_that_did_not_fit(play, path):
    table = play(game="Home")
    before, database = table.state, table.engine.save._file.database
    database.execute("PRAGMA max_page_count = 1")
    assert "the disk is full" in table.refusal("add 50 zombie")
    assert table.state == before
    database.execute("PRAGMA max_page_count = 9999")
    assert table.run("pc Bo").order == ["Ann", "Bo"]


def test_a_reader_holds_no_lock_and_cannot_write(path):
    with closing(games_folder.read(path)) as reader:
        assert reader.head == 13
        with closing(sqlite3.connect(path, timeout=0)) as writer:
            writer.executescript("BEGIN EXCLUSIVE; UPDATE head SET n = 12; COMMIT")
        assert reader.head == 13
        with pytest.raises(SaveError, match="read-only"):
            reader.travel(-1)


def test_parts_before_a_step_are_worked_out_from_the_swaps():
    save = Save.create("g", {"a": "0"})
    save.add("one", {"a": "1", "b": "1"}, {"a": "0", "b": None})
    save.add("two", {"a": None}, {"a": "1"})
    save.add("three", {"b": "3"}, {"b": "1"})
    save.add("undone", {"c": "4"}, {"c": None})
    save.travel(-1)
    before = [save.parts_before(number) for number in (1, 2, 3)]
    assert before == [{"a": "0"}, {"a": "1", "b": "1"}, {"b": "1"}]
    assert (save.head, save.parts()) == (3, {"b": "3"})
    with pytest.raises(Refusal, match="no entry 4"):
        save.parts_before(4)
    save.close()


def test_a_path_on_a_network_share_is_a_uri_that_sqlite_takes():
    uri = schema.uri_of(PureWindowsPath(r"\\server\share\my games\a.sqlite"))
    assert uri == "file:////server/share/my%20games/a.sqlite"
    sqlite3.connect(f"{uri}?mode=memory", uri=True).close()
    assert schema.uri_of(PureWindowsPath(r"C:\a.sqlite")) == "file:///C:/a.sqlite"


def test_writes_ask_macos_to_reach_the_disk(path):
    with closing(SaveFile(path)) as file:
        assert file.database.execute("PRAGMA fullfsync").fetchone() == (1,)
