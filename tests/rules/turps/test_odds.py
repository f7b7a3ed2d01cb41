"""What the prompt promises, against counting every way that the dice can fall."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gmscreen.dice.distribution import percent


def shares(text):
    return dict(re.findall(r"([a-z]+) ([<>]?\d+%)", text))


def every_roll(dice):
    return product(range(1, 7), repeat=dice)


def as_shares(outcomes):
    counts = Counter(outcomes)
    return {name: percent(Fraction(n, counts.total())) for name, n in counts.items()}


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("test Ida moves vs=11", 3),
        ("test Ida muscle vs=9 luck=1 +1", 3),
        ("test Ida muscle vs=Goon against=brains", 3),
    ],
)
def test_the_preview_matches_playing_every_roll(duel, line, dice):
    engine = duel("set Goon muscle=1").engine
    played = (
        engine.dry_run(
            f"{line} @{','.join(map(str, faces))}", None, lambda seen: seen.entry.outcome
        )
        for faces in every_roll(dice)
    )
    promised = shares(engine.preview(line).odds.partition(": ")[2])
    assert promised == as_shares(played)


@pytest.mark.parametrize(
    ("effect", "line"),
    [
        ("checks=+1d6", "test Ida muscle vs=11"),
        ("checks=advantage", "test Ida muscle vs=11"),
        ("checks=-1", "test Ida moves vs=Goon against=brains"),
        ("dealt=+1d6 attacks=-1", "attack Ida Goon"),
        ("saves=-2 defence=+1", "attack Goon Ida damage=2 12"),
    ],
)
def test_the_preview_matches_every_roll_with_triggers(duel, effect, line):
    engine = duel(f"set Goon muscle=1\neffect Ida charm {effect}").engine
    lines = (f"{line} @{','.join(map(str, faces))}" for faces in every_roll(3))
    played = as_shares(engine.dry_run(it, None, lambda seen: seen.entry.outcome) for it in lines)
    odds = engine.preview(line).odds.partition(": ")[2].partition(", Ida ")[0]
    assert shares(odds) == {it: share for it, share in played.items() if it != "miss"}


@pytest.mark.parametrize(("who", "target"), [("Ida", "Goon"), ("Goon", "Ida")])
def test_a_melee_preview_gives_the_odds_of_harm_to_each_side(duel, who, target):
    def harm(ida, goon):
        loser, high, low = ("Goon", ida, goon) if ida >= goon else ("Ida", goon, ida)
        return f"{loser} {'major' if high > 2 * low else 'hurt'}"

    forecast = duel().engine.preview(f"attack {who} {target}").odds
    expected = as_shares(harm(sum(faces[:2]), sum(faces[2:])) for faces in every_roll(4))
    assert dict(re.findall(r"([A-Z]\w+ [a-z]+) ([<>]?\d+%)", forecast)) == expected


def test_a_miss_at_someone_who_is_down_hurts_nobody(duel):
    table = duel("set Goon status=down")
    assert table.engine.preview("attack Ida Goon 2").odds.endswith("miss 97%.")
    assert table.run("attack Ida Goon 2 12").effects("Ida") == {}


def test_the_preview_shows_what_each_luck_point_does(duel):
    forecast = duel().engine.preview("test Ida muscle vs=14 luck=1").odds
    reach = [as_shares(sum(f) >= 14 for f in every_roll(2 + n)).get(True, "0%") for n in range(5)]
    assert f"luck={', '.join(f'{n}: {odds}' for n, odds in enumerate(reach))}." in forecast


def test_it_offers_no_more_luck_than_is_left(duel):
    forecast = duel("set Ida luck=1").engine.preview("test Ida muscle vs=14").odds
    assert forecast.endswith("With luck=0: 0%, 1: 16%.")


def test_it_offers_no_luck_once_the_total_is_called(duel):
    forecast = duel().engine.preview("attack Ida Goon 7").odds
    assert forecast == "Ida, Unarmed 2d6 vs Goon 2d6: Goon hurt 50%, Goon major 8%, Ida hurt 42%."


def test_a_dodged_shot_and_its_damage(duel):
    forecast = duel().engine.preview("attack Ida Goon pistol vs=5 dodge").odds
    to_hit, _, to_harm = forecast.partition("If it hits")
    hits = ("hit" if sum(f[:3]) >= 5 + sum(f[3:]) else "miss" for f in every_roll(5))
    assert shares(to_hit) == as_shares(hits)
    totals = ((sum(f[:4]), sum(f[4:])) for f in every_roll(6))
    harm = ("major" if d > 2 * m else "hurt" if d >= m else "resisted" for d, m in totals)
    assert shares(to_harm) == as_shares(harm)


def test_a_shots_preview_starts_with_the_chance_to_hit(duel):
    forecast = duel("set Ida luck=1").engine.preview("attack Ida Goon pistol vs=11").odds
    assert forecast.startswith(
        "Ida, Pistol 3d6 at Goon, medium 11: needs 11+, 50%. With luck=1: 84%. If it hits"
    )
