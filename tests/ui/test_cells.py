from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from gmscreen.rules.views.lines import STRETCH, Span
from gmscreen.ui.cells import cut, fit, wrap, wrap_all
from gmscreen.ui.letters import large

TEXT = st.text("ab 12龍\n[/]é\xa0", max_size=40)
LINES = st.lists(
    TEXT | st.builds(Span, TEXT, st.just("dim"), st.sampled_from([0, 5, -5, STRETCH])), max_size=5
)


def text(cells):
    return "".join(piece for piece, _ in cells)


@given(LINES, st.integers(0, 50), st.integers(0, 3))
def test_every_row_is_exactly_as_wide_as_asked(line, width, indent):
    for row in (fit(line, width), *wrap(line, width, indent), *wrap(line, width, indent, most=1)):
        assert cell_len(text(row)) == width


@given(st.lists(TEXT, max_size=5), st.integers(4, 50))
def test_wrapping_loses_no_letter(line, width):
    assert "".join("".join(map(text, wrap(line, width))).split()) == "".join("".join(line).split())


def test_a_label_stays_with_its_number():
    line = [Span("Strong\xa0", "dim"), "4", "  ", Span("Clever\xa0", "dim"), "1"]
    assert [text(row) for row in wrap(line, 17)] == ["Strong 4".ljust(17), "Clever 1".ljust(17)]


def test_a_numbered_row_wraps_clear_of_its_number():
    rows = wrap_all([[Span("7", "strong", -2), " ", "A bell rings twice"]], 16)
    assert [text(row).rstrip() for row in rows] == [" 7 A bell rings", "   twice"]


def test_a_cut_name_keeps_its_number():
    assert cut("Huge Carnivorous Dinosaur 12", 12) == "Huge Carn…12"


def test_large_letters_are_only_for_names_that_they_can_spell_and_fit():
    assert large("Hi", 20) == ["▄  ▄ ▄▄▄", "█▄▄█  █ ", "█  █ ▄█▄"]
    assert large("Hi", 7) == large("龍", 20) == []


def test_arithmetic_that_is_cut_does_not_keep_its_last_number():
    assert fit([Span("4 + 1 = 5 against 6", "dim")], 12) == (("4 + 1 = 5 a…", "dim"),)
