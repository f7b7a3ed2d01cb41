import pytest
import yaml

from gmscreen import folders
from gmscreen.packs.yaml import BadYaml, read_yaml


def data(text):
    return read_yaml(text)[0].data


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
        ('name: Orc "Nose" #2\n', {"name": 'Orc "Nose" #2'}),
        ('name: "Orc #1" #2 on the map\n', {"name": "Orc #1"}),
        ("items: [Rope] #2 coils\n", {"items": ["Rope"]}),
        ("items: #2 of them\n- Rope\n", {"items": ["Rope"]}),
        ("notes: | #1\n  Room #4\n", {"notes": "Room #4\n"}),
        ("'Room #4': dark", {"room-4": "dark"}),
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


def test_what_libyaml_refuses_is_still_read():
    assert data("a: &big.cat {hp: 3, ac:}\nb: *big.cat") == {"a": {"hp": "3"}, "b": {"hp": "3"}}


@pytest.mark.parametrize("pack", sorted(each.name for each in folders.shipped().iterdir()))
def test_libyaml_takes_each_shipped_file_and_reads_it_as_ruamel_does(pack, monkeypatch):
    texts = [path.read_text("utf-8") for path in (folders.shipped() / pack).rglob("*.yaml")]
    with monkeypatch.context() as patch:
        patch.delattr("ruamel.yaml.YAML")
        quickly = list(map(read_yaml, texts))
    monkeypatch.setattr(yaml, "__with_libyaml__", False)
    assert [[each.data for each in read_yaml(text)] for text in texts] == [
        [each.data for each in documents] for documents in quickly
    ]
