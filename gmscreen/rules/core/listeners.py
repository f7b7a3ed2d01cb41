"""Who listens for a moment. Where nobody does, it costs one lookup."""

from collections.abc import Iterable, Iterator
from itertools import chain
from operator import is_
from weakref import WeakKeyDictionary

from gmscreen.content.gear import Attack, Item
from gmscreen.content.index import Content
from gmscreen.content.reference import Countdown
from gmscreen.content.specials import SharedTrait, Spellcasting
from gmscreen.content.spells import Spell
from gmscreen.content.triggers import Carrier, Trigger
from gmscreen.content.usage import Usable, without_brackets
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Clock
from gmscreen.game.occasions import Origin
from gmscreen.rules.core.contract import Board, ByMoment, Listener, Listeners
from gmscreen.text import slug

OF_ITS_OWN_USE = (
    "attack",
    "damage",
    "hit",
    "used",
    "save",
    "saved",
)  # on an attack, about it alone
_UNCONSCIOUS = ("dying", "down")  # a system may imply conditions of these
NOBODY = Combatant.model_construct(id=0, name="The scene", tag="", kind="npc", side="party")

# A row's listeners, with the abilities that they were made from.
_SHEETS: WeakKeyDictionary[Content, dict[int, tuple[list[Usable], ByMoment]]] = WeakKeyDictionary()


def origin_of(name: str, values: dict[str, str] | None = None, id: str = "") -> Origin:
    name = without_brackets(name)
    return Origin(name=name, id=id or slug(name), values=values or {})


def triggers_of(board: Board, carrier: Carrier) -> tuple[list[Trigger], dict[str, str]]:
    """With those of the traits that it is like, and the values for them all."""
    shared = [board.content[SharedTrait].find(name) for name in carrier.like]
    values = {name: value for each in (*shared, carrier) for name, value in each.values.items()}
    return [trigger for each in (*shared, carrier) for trigger in each.triggers], values


def carried_by(board: Board, carrier: Carrier, name: str, id: str = "") -> list[Listener]:
    if not (carrier.triggers or carrier.like):
        return []
    triggers, values = triggers_of(board, carrier)
    ability = carrier if isinstance(carrier, Usable) else None
    return [Listener(each, origin_of(name, values, id), ability) for each in triggers]


def _of_scenery(board: Board, carrier: Carrier, name: str, *, public: bool) -> list[Listener]:
    own = carried_by(board, carrier, name)
    for each in own:
        each.origin.nameless = not public
    return own


def of_clock(board: Board, clock: Clock) -> list[Listener]:
    known = board.content[Countdown].get(clock.name)
    own = _of_scenery(board, known, clock.name, public=clock.public) if known else []
    return own + board.system.triggers.shorthand(board, clock)


def _by_moment(listeners: Iterable[Listener]) -> ByMoment:
    found: ByMoment = {}
    for each in listeners:
        for moment in each.trigger.moments:
            found.setdefault(moment, []).append(each)
    return found


def _is_about_its_use(ability: Attack, moment: str) -> bool:
    """A `save` is the target's, if it forces one."""
    gear = isinstance(ability, Item) and ability.kind != "weapon" and ability.damage is None
    return (
        moment in OF_ITS_OWN_USE
        and (moment == "used" or not gear)
        and (moment != "save" or bool(ability.save))
    )


def _of_abilities(board: Board, who: Combatant) -> Iterator[Listener]:
    spells = board.content[Spell]
    yield from board.system.triggers.shorthand(board, who)
    for special in who.specials:
        yield from carried_by(board, special, special.name)
        yield from board.system.triggers.shorthand(board, special)
    names = (it for own in who.specials if isinstance(own, Spellcasting) for it in own.spell_names)
    names = (each for it in names for each in (it, *spells.variants.get(slug(it), ())))
    for each in (*who.attacks, *who.items, *filter(None, map(spells.get, dict.fromkeys(names)))):
        for listener in carried_by(board, each, each.name, each.id):
            if not any(_is_about_its_use(each, moment) for moment in listener.trigger.moments):
                yield listener


def _of_sheet(board: Board, who: Combatant) -> ByMoment:
    abilities: list[Usable] = [*who.specials, *who.attacks, *who.items]
    known = _SHEETS.setdefault(board.content, {})
    old = known.get(who.id)
    if not (old and len(old[0]) == len(abilities) and all(map(is_, old[0], abilities))):
        old = known[who.id] = abilities, _by_moment(_of_abilities(board, who))
    return old[1]


def _of_effects(board: Board, who: Combatant, moment: str = "") -> Iterator[Listener]:
    """For one moment, or else for all."""
    for effect, known in board.conditions(who):
        triggers, values = triggers_of(board, known) if known else ([], {})
        triggers = [*(known.shorthand if known else ()), *triggers, *effect.triggers]
        own = [*map(Listener, triggers), *board.system.triggers.shorthand(board, effect)]
        if own := [each for each in own if not moment or moment in each.trigger.moments]:
            origin = origin_of(known.name if known else effect.name, values | effect.values)
            origin.source, origin.level = effect.by or effect.source, effect.level or 1
            origin.secret = effect.secret
            yield from (each._replace(origin=origin) for each in own)


def all_listeners(board: Board) -> Listeners:
    """It is worked out once for each command, and again when a rule has changed who listens."""
    if board.listeners is None:
        game, everyone = board.game, board.game.combatants.values()
        sheets = {who.id: own for who in everyone if (own := _of_sheet(board, who))}
        scenery = [each for clock in game.clocks if clock.rounds for each in of_clock(board, clock)]
        if game.scene:
            scenery += _of_scenery(board, game.scene, game.scene.name, public=False)
        rules = _by_moment(board.system.triggers.of_the_game)
        watchers: dict[str, dict[int, None]] = {}
        for who in (who for who in everyone if who.effects or who.id in sheets):
            borne = chain(
                _of_effects(board, who) if who.effects else (), *sheets.get(who.id, {}).values()
            )
            for moment in (
                at for it in borne if it.trigger.of != "self" for at in it.trigger.moments
            ):
                watchers.setdefault(moment, {})[who.id] = None
        for moment, each in rules.items():
            if any(it.trigger.of != "self" for it in each):
                watchers[moment] = dict.fromkeys(game.combatants)
        moments = {at for own in sheets.values() for at in own} | {*rules, *watchers}
        moments |= {at for each in scenery for at in each.trigger.moments}
        board.listeners = Listeners(moments, sheets, rules, _by_moment(scenery), watchers)
    return board.listeners


def borne_by(board: Board, who: Combatant, moment: str = "") -> list[Listener]:
    """By their effects, their sheet and the game. For one moment, or else for all."""
    known = all_listeners(board)
    found = (
        list(_of_effects(board, who, moment)) if who.effects or who.status in _UNCONSCIOUS else []
    )
    for own in (known.sheets.get(who.id, {}), known.rules):
        found += own.get(moment, ()) if moment else [it for each in own.values() for it in each]
    return [each for each in found if _is_on(who, each)]


def _is_on(who: Combatant, listener: Listener) -> bool:
    ability = listener.ability
    if isinstance(ability, Spell) and ability.lasts and not listener.trigger.ask:
        return who.effect(ability.name) is not None
    return getattr(ability, "active", True) and getattr(ability, "mode", "") in ("", who.mode)


def may_be_heard(board: Board, moment: str, who: Combatant, weapon: Attack | None = None) -> bool:
    if moment in (board.listeners or all_listeners(board)).moments or who.effects:
        return True
    return who.status in _UNCONSCIOUS or (weapon is not None and weapon.sets_off)


def watches(bearer: Combatant, trigger: Trigger, who: Combatant) -> bool:
    """Whether a moment of `who` is one that the trigger is for."""
    if trigger.of == "self" or bearer is who:
        return trigger.of == "self" and bearer is who
    sides = {"ally": bearer.camp == who.camp, "foe": bearer.opposes(who), "other": True}
    return sides[trigger.of] and not bearer.away


def listening(
    board: Board, moment: str, who: Combatant, weapon: Attack | None = None
) -> list[tuple[Listener, Combatant]]:
    """Each with its bearer. `weapon` is one that `who` is using."""
    known = all_listeners(board)
    is_own = weapon and _is_about_its_use(weapon, moment)
    own = carried_by(board, weapon, weapon.name, weapon.id) if weapon and is_own else []
    own += board.system.triggers.shorthand(board, weapon) if is_own else []
    own = [each._replace(ability=None) for each in own if moment in each.trigger.moments]
    own += borne_by(board, who, moment)
    own += known.scenery.get(moment, ())
    found = [(each, who) for each in own if each.trigger.of == "self"]
    for other in filter(None, map(board.game.get, known.watchers.get(moment, ()))):
        theirs = borne_by(board, other, moment) if other is not who and other.status == "up" else ()
        found += [(each, other) for each in theirs if watches(other, each.trigger, who)]
    if moment == "fallen" and who.is_group and who.status == "up" and who.count:  # for the rest
        found += [(each, who) for each in own if each.trigger.of in ("ally", "other")]
    return found
