"""Building a fight to the budget, and a usual party, by keys alone."""

from gmscreen.content.reference import Encounter
from gmscreen.forecast.messages import Answer
from gmscreen.forecast.results import Forecast, Tally
from gmscreen.ui.live_forecast import LiveForecast
from tests.support.packs import load
from tests.support.screen import burst, drive, forecast_at_once, prep_of, text_of

BUILD, LEVEL, NEW, SAVE = "\x02", "\x0c", "\x0e", "\x1b"


def screens(*typed, system="d20"):
    async def steps(pilot):
        found = []
        for each in typed:
            await burst(pilot, each)
            found.append(" ".join(text_of(pilot.app).split()))
        return found

    return drive(prep_of(system), steps)


def saved(name):
    return load("d20")[Encounter].find(name).do


def test_a_party_and_a_hard_fight_in_a_forest_take_ten_keys(monkeypatch):
    forecast_at_once(monkeypatch, fights=2)
    keys = f"\t{LEVEL}5\rh fo{BUILD}"
    built, _ = screens(keys, SAVE)
    assert len(keys + SAVE) == 10
    assert "Against 4 of level 5" in built and "XP budget hard" in built
    assert 1 <= len(saved("H fo")) <= 3


def test_the_key_again_gives_other_foes_and_keeps_the_scenes_other_lines(monkeypatch):
    forecast_at_once(monkeypatch, fights=1)
    start = f"\t{LEVEL}3 5\r{NEW}Crypt\rclock Dawn 3\rogre\rmed undead{BUILD}{SAVE}"
    screens(start)
    first = saved("Crypt")
    screens(f"\t{LEVEL}3 5\rcrypt\r{'↓' * (len(first) + 1)}easy coast{BUILD}{BUILD}{SAVE}")
    assert first[-1] == saved("Crypt")[-1] == "clock Dawn 3"
    assert "add Ogre" not in first and not {*first[:-1]} & {*saved("Crypt")}


def test_another_is_tried_if_the_forecast_is_far_off(monkeypatch):
    tried = []

    def answer(live):
        tried.append(live._job.scene)
        tally = Tally(fights=99, wins=99 if len(tried) > 2 else 0, rounds={1: 99})
        found = Forecast(tactics={"focus": tally}, party=[])
        live.answer = Answer(number=live._number, forecast=found)

    async def steps(pilot):
        await burst(pilot, f"\t{LEVEL}5\r{NEW}Wood\reasy forest")
        tried.clear()
        await burst(pilot, BUILD)
        for _ in range(4):
            pilot.app.after_key()  # As each answer of the worker's does.
        assert "easy by the budget, and the forecast says easy" in text_of(pilot.app)
        await burst(pilot, SAVE)

    monkeypatch.setattr(LiveForecast, "_hand_over", answer)
    drive(prep_of("d20"), steps)
    assert len(tried) >= 3 and saved("Wood") == tried[2] != tried[0]


def test_what_cannot_be_built_says_why(monkeypatch):
    forecast_at_once(monkeypatch, fights=1)
    alone, level, word = screens(f"\thard cave{BUILD}", f"{LEVEL}25\r", f"{LEVEL}2\r{BUILD}")
    assert "Ctrl+L makes up a usual one" in alone
    assert "of level 1 to 20" in level
    assert "cave is no difficulty" in word and "[Scenes]" in word
    assert "no budget to build" in screens(f"\t{BUILD}", system="onedice")[0]
