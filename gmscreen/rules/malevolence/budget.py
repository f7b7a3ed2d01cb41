"""The ammunition budget: what the party's bullets can deal, against an adventure's DUDEness."""

from contextlib import suppress
from typing import NamedTuple

from gmscreen.content.creatures import Creature
from gmscreen.content.reference import Encounter
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.saved_call import SavedCall
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import canonical
from gmscreen.rules.core.verb import Call, Option, Verb, whole
from gmscreen.rules.malevolence.ammo import guns, loaded, spares
from gmscreen.rules.malevolence.content import numbers
from gmscreen.rules.malevolence.swarms import strength
from gmscreen.rules.verbs import scene
from gmscreen.rules.verbs.registry import shared_verb


class Budget(NamedTuple):
    damage: int
    dudeness: int

    @property
    def percent(self) -> int:
        """Rounded up, so that a little too much never reads as 100%."""
        return -(-100 * self.damage // self.dudeness)


class Adventure(State):
    """What the monsters of all its scenes come to."""

    name: str = ""
    dudeness: int = 0


def _twice_the_middle(dice: str) -> int:
    return sum(bounds(parse(dice)))


def _damage_carried(board: Board) -> int:
    friends = (who for who in board.game.combatants.values() if who.present and who.friendly)
    doubled = sum(
        (loaded(gun) + sum(spares(who, gun))) * _twice_the_middle(gun.damage or "0")
        for who in friends
        for gun in guns(who)
    )
    return doubled // 2


def _brought_by(play: Play, call: SavedCall) -> int:
    """The DUDEness of the foes that a scene's line brings in, before any card is drawn."""
    if call.verb == "add":
        creature = play.content[Creature].find(call.words["name"])
    elif call.verb in ("npc", "mooks"):
        creature = Creature(name="Foe", kind="mooks" if call.verb == "mooks" else "npc")
    else:
        return 0
    typed = creature.stats | dict.fromkeys(call.flags, "") | call.fields
    fields, figures = {canonical(play, name): it for name, it in typed.items()}, numbers(play)
    is_foe = "foe".startswith(fields.get("side", creature.side or "foe").lower())
    if not is_foe or creature.kind in ("pc", "vehicle") or {"vehicle", "toughness"} & {*fields}:
        return 0
    usual = str(figures.pack_dudeness if creature.kind == "mooks" else figures.dudeness)
    own = whole("dudeness", creature.stats.get("dudeness", usual))
    given = fields.get("dudeness", usual)
    each = whole("dudeness", given) + (own if given[0] in "+-" else 0)
    return each * _twice_the_middle(call.words.get("n") or str(creature.count or 1)) // 2


def _weigh_adventure(play: Play) -> None:
    name, index, total = play.game.adventure, play.content[Encounter], 0
    for card in (each for each in index.cards.values() if name and each.group == name):
        with suppress(Refusal):
            for line in index[card.id].do:
                with suppress(Refusal):  # It names someone who is yet to come, so brings nobody.
                    total += _brought_by(play, play.commands.read(line))
    play.game.write(Adventure(name=name, dudeness=total))


def budget_of(board: Board) -> Budget:
    """Outside an adventure, there is nothing to weigh against."""
    return Budget(_damage_carried(board), board.game.read(Adventure).dudeness)


def _announce(play: Play, found: Budget) -> None:
    low, high = numbers(play).budget
    band = "over" if found.percent > high else "under" if found.percent < low else "within"
    text = "Budget: {} damage against {} DUDEness is {}%, {} the book's {}-{}% for an adventure."
    (play.warn if band == "over" else play.say)(text, *found, found.percent, band, low, high)


def budget(play: Play, call: Call) -> None:
    if ("rounds" in call.fields) != ("damage" in call.fields):
        raise Refusal("rounds= and damage= go together, such as: budget rounds=50 damage=2.")
    _weigh_adventure(play)
    now = budget_of(play)
    here = (who for who in play.game.combatants.values() if who.present and who.side == "foe")
    found = Budget(
        now.damage + call.number("rounds", least=0) * call.number("damage", least=0),
        (now.dudeness or sum(strength(play, who) for who in here))
        + call.number("dudeness", least=0),
    )
    if not found.dudeness:
        raise Refusal("No foe is here to weigh the ammunition against. Add some, or dudeness=N.")
    play.result(found.percent)
    _announce(play, found)


def open_encounter(play: Play, call: Call) -> None:
    """The budget is told as an adventure begins."""
    scene.open_encounter(play, call)
    last = play.game.read(Adventure).name
    _weigh_adventure(play)
    if play.game.adventure != last and all(found := budget_of(play)):
        _announce(play, found)


VERBS = (
    Verb(
        "budget",
        "Weigh the party's ammunition against the DUDEness of the adventure's foes",
        budget,
        options=(
            Option("rounds", "more rounds, still to be found"),
            Option("damage", "of each of those"),
            Option("dudeness", "of monsters still to come"),
        ),
        example="budget rounds=12 damage=2",
    ),
    shared_verb("open", rule=open_encounter),
)
