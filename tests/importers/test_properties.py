"""Whatever comes in, an importer gives a Refusal or entries that a pack reads back unchanged."""

import copy
import json

from hypothesis import given
from hypothesis import strategies as st

from gmscreen.errors import Refusal
from gmscreen.importers.entry_yaml import entry_yaml
from gmscreen.packs.yaml import read_yaml
from tests.importers.test_foundry import table
from tests.importers.test_monsters import FILES, STATBLOCK

WORDS = ["", "", "1", "2", "3", "0", "00", "2-6", "10+", "<3", "-1", "11", "66", "d6", "2d6", "d66"]
WORDS += ["Roll", "Name", "HP", "AC", "Weight", "min", "max", "3-Jan", "—", '"', "{d6}", "1. x"]
cells = st.sampled_from(WORDS) | st.text(max_size=6)
grids = st.lists(st.lists(cells, min_size=1, max_size=5), min_size=1, max_size=7)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | cells,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "value", "desc", "x"]), inner, max_size=3)
    ),
    max_leaves=5,
)
RECORDS = [each for each in FILES.values() if not isinstance(each, str)]
RECORDS += [table({"text": "Damp", "range": [1, 5]}, {"name": "Rats", "weight": 1})] * 3


def holds(read, content, name):
    try:
        imported = read(content, name)
    except Refusal as refusal:
        assert "\n" not in str(refusal)
        return
    for entry in (*imported.tables, *imported.creatures):
        [[data]] = (document.data for document in read_yaml(entry_yaml(entry)))
        again = type(entry).model_validate(data)
        if entry in imported.tables:
            assert again.ranges() == entry.ranges()
            assert [row.text for row in again.rows] == [row.text for row in entry.rows]
        else:
            assert again == entry


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@given(grids, st.sampled_from(",;\t"), st.sampled_from(["x.csv", "x.txt"]))
def test_any_sheet(read, grid, delimiter, name):
    holds(read, "\n".join(map(delimiter.join, grid)), name)


@given(grids, cells)
def test_any_pipe_table(read, grid, heading):
    head, *rows = (f"|{'|'.join(row)}|" for row in grid)
    holds(read, "\n".join([f"# {heading}", head, "|-" * len(grid[0]) + "|", *rows]), "x.md")


@given(st.lists(st.tuples(st.sampled_from(["", "# ", "- ", "1. ", "0. ", "7. ", "> "]), cells)))
def test_any_page(read, lines):
    holds(read, "\n".join(map("".join, lines)), "x.md")


@given(st.binary(max_size=60), st.sampled_from(["x.csv", "x.json", "x.md", "x.yml", "x"]))
def test_any_bytes(read, data, name):
    holds(read, data, name)


@given(st.sampled_from(RECORDS), st.lists(st.tuples(st.integers(0, 999), values), max_size=6))
def test_any_damaged_record(read, record, damage):
    record = copy.deepcopy(record)
    for at, value in damage:
        holder, key = (found := list(places(record)))[at % len(found)]
        holder[key] = value
    holds(read, record, "x.json")


@given(st.sampled_from(["name", "hp", "ac", "stats", "saves", "actions", "spells"]), values)
def test_any_damaged_stat_block(read, key, value):
    block = STATBLOCK.replace(f"{key}:", "unused:", 1)
    holds(read, f"```statblock\n{block}{key}: {json.dumps(value)}\n```", "x.md")
