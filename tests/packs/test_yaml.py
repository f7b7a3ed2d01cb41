import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from gmscreen import folders
from gmscreen.packs.yaml import BadYaml, read_yaml
from gmscreen.packs.yaml_scanner import events_of

PIECES = [
    *("a", "b c", "00", ": ", ":", "- ", "-", "\n", "\n  ", "\n    ", " ", ", ", "\t", "?", "é"),
    *("[", "]", "{", "}", " # note", "#x", "'", '"', "&x ", "*x", "|", ">", "---", "...", "<<"),
    *("\x85", "\u2028", "\xa0", "name: ", "\n- ", "\nk: "),
]


def data(text):
    return read_yaml(text)[0].data


def outline(events):
    try:
        return [
            (type(e), getattr(e, "value", None), e.start_mark.line, e.start_mark.column)
            for e in events
        ]
    except YAMLError:
        return None


def test_scalars_stay_as_they_were_typed():
    assert data("a: [00, 1984, 1.50, no, 2024-01-02, 0x1F]") == {
        "a": ["00", "1984", "1.50", "no", "2024-01-02", "0x1F"]
    }


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("name: Goblin #2", {"name": "Goblin #2"}),
        ("name: Goblin #2 # the lame one\n", {"name": "Goblin #2"}),
        ("name: Goblin   #2 on the map\n", {"name": "Goblin"}),
        ("{name: Goblin #2, count: 3}", {"name": "Goblin #2", "count": "3"}),
        ('do: chase "Orc #1" "Orc #2"\n', {"do": 'chase "Orc #1" "Orc #2"'}),
        ("- Room #4\n- Room #5\n", ["Room #4", "Room #5"]),
        ("health: 9 #2 hits\n", {"health": "9"}),
        ("health: 9 #2 hits: ouch\n", {"health": "9"}),
    ],
)
def test_a_number_sign_belongs_to_a_name(text, value):
    assert data(text) == value


def test_merge_keys_yield_to_own_keys_and_have_a_line():
    [document] = read_yaml("a: &x {p: 1, q: 2}\nb:\n  <<: *x\n  q: 3\n")
    assert document.data["b"] == {"p": "1", "q": "3"}
    assert document.line_of(("b", "p")) == 2


def test_a_version_directive_changes_nothing():
    assert data("%YAML 1.1\n---\na: [010, yes]") == {"a": ["010", "yes"]}
    assert data("a: [who?, why?]") == {"a": ["who?", "why?"]}


def test_only_the_programs_own_words_lose_their_case():
    assert data("Kind: NPC\nfacts: {kind: Big Cat}") == {
        "kind": "npc",
        "facts": {"kind": "Big Cat"},
    }


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\t- b\n", 2, "not tabs"),
        ('a: 1\nb: "open\nc: 2\nd: 3\n', 2, "not valid YAML"),
        ("a: 1\nb: [open\nc: 2\nd: 3\n", 2, "not valid YAML"),
        ("a: 1\nA: 2\n", 2, "given twice"),
        ("a: &x [*x]\n", 1, "no finished anchor"),
        ("a: 1\nb: \x07\n", 2, "unacceptable character"),
        ("[" * 100_000, 1, "limit of 50"),
        ("".join(f"{' ' * n}a:\n" for n in range(60)), 52, "limit of 50"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_yaml_has_a_line_and_a_cause(text, line, cause):
    with pytest.raises(BadYaml, match=cause) as refused:
        read_yaml(text)
    assert abs(refused.value.line - line) <= ("limit" in cause)


def test_the_short_cut_reads_the_shipped_files_as_ruamel_does():
    for path in sorted(folders.shipped().glob("*/[pb]*.yaml")):
        text = path.read_text(encoding="utf-8")
        expected = outline(YAML(typ="safe", pure=True).parse(text))
        assert expected and outline(events_of(text)) == expected


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_the_short_cut_reads_any_text_as_ruamel_does(text):
    assert outline(events_of(text)) == outline(YAML(typ="safe", pure=True).parse(text))
