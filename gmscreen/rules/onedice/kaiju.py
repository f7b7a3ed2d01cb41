"""Building a kaiju from abilities, skills and a few picks of powers."""

from collections.abc import Iterable, Sequence

from gmscreen.content.creatures import Creature
from gmscreen.content.specials import Reminder
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.shorthand import trigger
from gmscreen.rules.core.verb import Call, Choice, Param, Verb
from gmscreen.rules.core.weapons import as_attack
from gmscreen.rules.onedice.content import ABILITIES, Power, fitting, numbers
from gmscreen.rules.verbs.arrivals import HIDDEN, bring_in
from gmscreen.text import counted, listing

_SLOTS = ("power", "second", "third", "fourth")  # one more than the limit, as the book's Soar has


def kaiju(play: Play, call: Call) -> None:
    # `tough` reaches here as a mook's grade, but means the power.
    powers = [*map(call.word, _SLOTS), *(flag for flag in call.flags if flag != HIDDEN.name)]
    fields = {name: value for name, value in call.fields.items() if name not in ("power", "powers")}
    if HIDDEN.name in call.flags:
        fields[HIDDEN.name] = "on"
    # The powers come last, because they add to the scores.
    fields["powers"] = ",".join([*powers, *(call.fields.get(n, "") for n in ("power", "powers"))])
    stats = dict.fromkeys(ABILITIES, str(numbers(play).kaiju_ability))
    blank = Creature(name=checked_name(call.word("name")), scale="kaiju", stats=stats)
    (who,) = bring_in(play, blank, 1, fields, reuse_name=True)
    now = play.stats(who)
    scores = ", ".join(f"{name.title()} {now[name]}" for name in (*ABILITIES, "defence", "move"))
    play.say("{}, Health {}.", scores, who.tracks["health"].now)
    if (left := numbers(play).kaiju_picks - sum(each.picks for each in _powers_of(play, who))) > 0:
        play.say("{:pick} left.", left)


def _powers_of(board: Board, who: Combatant) -> list[Power]:
    """Read from its card, so that a printed kaiju's powers are not applied twice."""
    names = who.details.get("powers", "").split(",")
    return list(filter(None, map(board.content[Power].get, names)))


def give_powers(play: Play, who: Combatant, names: Sequence[str]) -> None:
    held, limit = _powers_of(play, who), numbers(play).kaiju_picks
    for power in (play.content[Power].find(name) for name in names if name.strip()):
        rival = next((each for each in held if each.stats.keys() & power.stats.keys()), None)
        if power in held:
            play.warn("{} has {} already.", who, power)
        elif rival:
            play.warn("{} is left out: {} has raised that score already.", power, rival)
        else:
            held.append(power)
            _apply(play, who, power)
    if held:
        who.details["powers"] = ", ".join(power.name for power in held)
    if (picks := sum(power.picks for power in held)) > limit:
        named = listing(power.name for power in held)
        play.warn("{}: {} picks, over the book's {} (allowed, by ruling).", named, picks, limit)


def _apply(play: Play, who: Combatant, power: Power) -> None:
    for name, gain in power.stats.items():
        usual = numbers(play).ability if name in ABILITIES else 0
        who.stats[name] = who.stats.get(name, usual) + gain
    for name, gain in power.skills.items():
        who.skills[name] = int(who.skills.get(name, 0)) + gain
    if power.attack:
        who.attacks.append(as_attack(power.attack))
    venom = [trigger("damage", when="melee", adds=power.poison)] if power.poison else []
    if venom or power.triggers or not (power.stats or power.skills or power.attack):
        own = Reminder(kind="reminder", name=power.name, notes=power.notes)
        who.specials.append(own.model_copy(update={"triggers": [*venom, *power.triggers]}))


def _menu(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    taken = [call.word(slot) for slot in _SLOTS if call.word(slot) != typed]
    powers = (power for power in fitting(board, Power, typed) if power.id not in taken)
    return [Choice(each.id, f"{counted(each.picks, 'pick')}  {each.notes}") for each in powers]


KAIJU = Verb(
    "kaiju",
    "Build a kaiju: a name, three picks of powers, and any scores",
    kaiju,
    (Param("name"), *(Param(slot, optional=True, choices=_menu) for slot in _SLOTS)),
    flags=(HIDDEN,),
    sheet=True,
    example="kaiju Gorgantua claws web tough-skin strong=5 clever=1 bruiser=2",
)
