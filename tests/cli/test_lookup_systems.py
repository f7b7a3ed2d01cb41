"""`gmscreen show` with no `--system`."""


def test_a_name_in_another_system_beats_a_word_in_some_notes(cli, home):
    (home / "packs").mkdir()
    (home / "packs" / "mine.yaml").write_text("system: d20\ncreatures: [{name: Ghoul}]")
    assert cli("show", "ghoul").out.splitlines()[0] == "Ghoul"
    assert cli("show", "ghoul", "--system", "onedice").status == 1


def test_the_card_of_a_class_words_its_formulas(cli):
    card = cli("show", "monk", "--system", "d20").out.replace("\xa0", " ")
    assert "1d4 + Str or Dex; 1d6 + Str or Dex from level 5" in card
