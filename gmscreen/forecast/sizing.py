"""How many of one foe make a fight easy, hard or deadly."""

from collections.abc import Callable
from functools import cache

from gmscreen.forecast.results import DEADLY, EASY, HARD, MOST_OF_A_FOE, WORDS
from gmscreen.forecast.simulation import Simulation

FIGHTS = 200  # of each tactic, at most, for each number tried
FEWEST = 12
MOST_WORK = 25_000  # plain turns, for each number tried


def sizes(
    with_so_many: Callable[[int], Simulation], pause: Callable[[], None]
) -> dict[str, int | None]:
    """The most that leave it easy, and the fewest that make it hard or deadly, where there are any.

    `pause` is called between fights, and may raise to give up.
    """

    @cache
    def danger(many: int) -> int:
        simulation = with_so_many(many)
        for played in simulation.steps(FIGHTS):
            pause()
            tallies = simulation.tallies.values()
            deadly = any(each.word_is_sure and each.word not in WORDS[:-1] for each in tallies)
            is_sure = deadly or all(each.word_is_sure for each in tallies)
            if played >= FEWEST and (is_sure or simulation.work > MOST_WORK):
                break
        word = simulation.forecast().word
        return WORDS.index(word if word in WORDS else DEADLY)

    def fewest(level: int) -> int | None:
        low, high = 0, 1
        while danger(high) < level:
            if high == MOST_OF_A_FOE:
                return None
            low, high = high, min(MOST_OF_A_FOE, high * 2)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if danger(middle) < level else (low, middle)
        return high

    not_easy = fewest(WORDS.index(EASY) + 1)
    found = {EASY: (not_easy - 1 or None) if not_easy else MOST_OF_A_FOE}
    found |= {word: fewest(WORDS.index(word)) for word in (HARD, DEADLY)}
    if found[HARD] == found[DEADLY] and found[HARD]:  # One more goes straight past it.
        del found[HARD]
    return found
