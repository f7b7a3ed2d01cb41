"""Using an item or a feature."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from gmscreen.content.gear import Attack, Item
from gmscreen.content.specials import Spellcasting, Trait
from gmscreen.content.spells import Spell
from gmscreen.content.usage import without_brackets
from gmscreen.errors import Ambiguous, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import costs_of
from gmscreen.rules.core.abilities import is_hostile, needs_no_target, sustain, works_on
from gmscreen.rules.core.attacks import aim, perform
from gmscreen.rules.core.contract import Board, Listener, Play
from gmscreen.rules.core.items import carried, part_with
from gmscreen.rules.core.listeners import origin_of
from gmscreen.rules.core.scope import Scope
from gmscreen.rules.core.shorthand import trigger
from gmscreen.rules.core.spells import only_begun, spell_at
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, starting
from gmscreen.rules.core.weapons import as_attack, describe, is_ordinary, is_weapon, weapons_of
from gmscreen.rules.d20 import options
from gmscreen.rules.d20.attack_verb import AS, ATTACK, with_another_creature
from gmscreen.rules.d20.conditions import CLOSE, FAR
from gmscreen.rules.d20.pools import EDGES, ability_bonus, attack_bonus
from gmscreen.rules.d20.shapes import WILD_SHAPE
from gmscreen.rules.verbs.common import ACTOR, name_and_people
from gmscreen.text import listing, slug, titled, words

UPCASTS = "upcasts"  # an item's tag: each further charge casts its spell one level higher
IMPROVISED = "improvised"  # an item's tag: its powers get no proficiency
_SLOT = Option("slot", "a higher level for a wand's spell, at a charge for each")
_LEFT = Option("left", "the charges that it has now; it is not used")


class Use(NamedTuple):
    """An ability of one's own, or one thing that an item does."""

    name: str
    ability: Attack | str  # a spell is named by its id
    item: Item | None = None
    charges: int = 1

    def is_called(self, typed: str) -> bool:
        own = self.ability if isinstance(self.ability, str) else self.ability.id
        whole = self.item.aliases if self.item and self.name == self.item.name else ()
        return slug(typed) in map(slug, (self.name, own, *whole))


def _of_item(board: Board, item: Item) -> Iterator[Use]:
    spells = board.content[Spell]
    found = [
        *(Use(it.name, it, item, int(it.values.get("charges", 1))) for it in item.powers),
        *(
            Use(card.name if (card := spells.exact(id)) else titled(id), id, item, charges)
            for id, charges in item.casts.items()
        ),
    ]
    for each in found:
        yield each._replace(name=f"{each.name} ({item.name})" if found[1:] else item.name)
    if not found and (item.uses or item.charges or _acts(item)) and not is_weapon(item):
        yield _as_it_is(item)


def _acts(item: Item) -> bool:
    return bool(item.heal or item.inflicts or any("used" in it.at for it in item.triggers))


def _as_it_is(item: Item) -> Use:
    """A weapon attacks. What has only a note is for the GM to judge."""
    if is_weapon(item):
        return Use(item.name, item)
    ability = as_attack(item).model_copy(update={"sure": True, "judge": not _acts(item)})
    return Use(item.name, ability, item)


def uses_of(board: Board, who: Combatant) -> list[Use]:
    """Their features, then their items. Of two wands alike, the fuller."""
    own = (it for it in weapons_of(board, who) if not isinstance(it, Spell | Item))
    found = [
        Use(without_brackets(it.name), it)
        for it in own
        if not is_ordinary(it) or costs_of(it) or needs_no_target(board, it)
    ]
    items = {it.id: it for it in sorted(who.items, key=lambda it: bool(it.left))}.values()
    return [*found, *(each for item in items for each in _of_item(board, item))]


def _fitting(uses: Iterable[Use], typed: str) -> list[Use]:
    """Each word that is typed starts a word of the name, in any order."""
    return [
        each
        for each in uses
        if all(any(word.startswith(it) for word in words(each.name)) for it in words(typed))
    ]


def _chosen(play: Play, call: Call, who: Combatant) -> Use:
    uses = uses_of(play, who)

    def is_name(typed: str) -> bool:
        return any(each.is_called(typed) for each in uses)

    typed, _ = name_and_people(play, call, "name", is_name)
    if _LEFT.name in call.fields:
        return Use(typed, "", carried(play, who, typed))
    if named := [each for each in uses if each.is_called(typed)]:
        return named[0]
    fits = _fitting(uses, typed)
    fits = [it for it in fits if it.name.casefold().startswith(typed.casefold())] or fits
    if fits[1:]:
        raise Ambiguous(f"{typed} could be {listing((it.name for it in fits), 'or', most=6)}.")
    if not fits and (trait := _trait_called(who, typed)):
        raise Refusal(f"{trait.name}: {_how_to_use(who, trait)}")
    if not (fits or who.items):
        has = f", only {listing(each.name for each in uses)}" if uses else ""
        raise Refusal(f"{who.name} {who.agree('has', 'have')} no {typed}{has}.")
    return fits[0] if fits else _as_it_is(carried(play, who, typed))


def _trait_called(who: Combatant, typed: str) -> Trait | None:
    return next((it for it in who.specials if f"-{slug(typed)}" in f"-{slug(it.name)}"), None)


def _how_to_use(who: Combatant, trait: Trait) -> str:
    id = slug(trait.name)
    if id == WILD_SHAPE:
        return f"become {who.tag} CREATURE."
    if any(each.ask for each in trait.triggers):
        return f"it is offered when its moment comes, or type react {who.tag} {id}."
    if trait.triggers:
        return f"it acts by itself. To force it on a roll, add with={id}."
    return f"spend {who.tag} {trait.counter_id}." if trait.counter_id else trait.notes


def use(play: Play, call: Call) -> None:
    who = call.one()
    name, ability, item, charges = chosen = _chosen(play, call, who)
    call.words["name"] = name
    if item is None:
        assert ATTACK.rule and isinstance(ability, Attack)
        in_hand = who.weapon
        ATTACK.rule(play, replace(call, words={"with": ability.id}, fields=dict(call.fields)))
        who.weapon = who.weapon if isinstance(ability, Item) else in_hand
        return
    if _LEFT.name in call.fields:
        _set_charges(play, who, item, call.number(_LEFT.name, least=0))
        return
    if isinstance(ability, str):
        ability, charges = _spell(play, call, chosen, item, ability)
    elif _SLOT.name in call.fields:
        raise Refusal(f"{name} is no spell, so it takes no slot.")
    if AS.name in call.fields:
        ability = with_another_creature(ability, call.fields[AS.name])
    targets = _targets(play, call, ability)
    if item.uses:
        part_with(who, item)
    elif item.charges and item.left < charges:
        has = f"{item.left} of {item.charges} charges, and this takes {charges}"
        raise Refusal(f"{item.name} has {has}. To give it more, add left=N.")
    elif item.charges and charges:
        _set_charges(play, who, item, item.left - charges)
    _perform(play, call, item, ability, targets)
    if item.uses and item.count:
        play.say("{} left.", item.count if item in who.items else "None")


def _spell(play: Play, call: Call, chosen: Use, item: Item, id: str) -> tuple[Attack, int]:
    """With the item's own DC and bonus, if it has them. And its charges: none while it lasts."""
    who = call.one()
    if fixed := {name: int(item.values[name]) for name in ("dc", "bonus") if name in item.values}:
        casting = Spellcasting.model_validate({"kind": "spellcasting", **fixed})
        stats = {name: n for name, n in who.stats.items() if name != "spell-dc"}
        who = who.model_copy(update={"stats": stats, "specials": [casting]})
    spell = spell_at(play, who, id, item.cast_at.get(id))
    more = call.number(_SLOT.name, usual := spell.slot or 0) - usual
    if more < 0 or (more and not (UPCASTS in item.tags and spell.scaling)):
        raise Refusal(f"{item.name} casts {spell.name} at level {usual}, not {usual + more}.")
    spell = spell_at(play, who, id, usual + more)
    spell.values |= {"item": "1"} if fixed else {}
    if spell.lasts and who.effect(spell.name) and item.charges and call.who("target"):
        return spell.model_copy(update={"running": True}), 0
    return spell if call.who("target") else only_begun(spell), chosen.charges + more


def _targets(play: Play, call: Call, ability: Attack) -> list[Combatant]:
    """What helps is for its user, unless the GM has named someone."""
    who, targets, is_spell = call.one(), call.who("target"), isinstance(ability, Spell)
    if not targets:
        helps = needs_no_target(play, ability) and not (is_spell and is_hostile(play, ability))
        if not (helps and works_on(play, who, ability, who)):
            raise Refusal(f"On whom does {who.name} use {ability.name}? Give a name or a tag.")
        return [who]
    if targets[1:] and not (is_spell or ability.area or ability.judge):
        raise Refusal(f"{ability.name} is for one, not {listing(it.name for it in targets)}.")
    if ability.heal and (dead := [it.name for it in targets if it.status == "out"]):
        raise Refusal(f"{dead[0]} is out, and past the help of {ability.name}.")
    return targets


def _perform(play: Play, call: Call, item: Item, ability: Attack, targets: list[Combatant]) -> None:
    """The weapon in hand stays there, and no bonus on the sheet replaces the item's own."""
    who, bonus = call.one(), ability.bonus
    if ability.ability:  # It adds to the roll alone.
        bonus = attack_bonus(play, who, ability)
        if IMPROVISED in item.tags:
            bonus = ability_bonus(play, who, ability.ability)
        ability = ability.model_copy(update={"ability": ""})
    in_hand, older = who.weapon, [it for row in play.game.combatants.values() for it in row.effects]
    strike = aim(play, who, targets, ability, call.flags)
    who.weapon = in_hand
    strike = strike.but(
        caught=options.read_caught(call), member=options.read_member(call, targets), bonus=bonus
    )
    perform(play, [strike], lambda step: step.but(modifier=play.dice.modifier()))
    sustain(play, [strike], older)
    for waiting in filter(None, (each.call for each in play.game.queue)):
        if waiting.fields.get("weapon") == ability.id:  # No sheet has it, to be found later.
            del waiting.fields["weapon"]


def _set_charges(play: Play, who: Combatant, item: Item, left: int) -> None:
    if left > (item.charges or -1):
        raise Refusal(f"{item.name} holds {item.charges or 'no'} charges.")
    values = item.values | {"left": str(left)}
    who.items[who.items.index(item)] = item.model_copy(update={"values": values})
    play.listeners = None
    play.say("{:'s} {}: {} of {} left.", who, item, left, item.charges or 0)


def _regain_charges(play: Play, scope: Scope) -> None:
    for item in list(scope.who.items):
        if item.regains and item.charges and item.left < item.charges:
            left = item.left + max(0, play.dice.amount(item.regains, item.name).total)
            _set_charges(play, scope.who, item, min(left, item.charges))


def _choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    for who in call.who()[:1]:
        fits = {each.name: each for each in _fitting(uses_of(board, who), typed)}
        first = [each.value for each in starting(typed, map(Choice, fits))]
        for name in dict.fromkeys([*first, *fits]):
            yield Choice(name, in_brief(board, who, fits[name]))


def in_brief(board: Board, who: Combatant, chosen: Use) -> str:
    _, ability, item, charges = chosen
    if item and item.charges:
        return f"takes {charges} of {item.left} charges"
    if isinstance(ability, str):
        does = ""
    elif item and not ability.heal:
        does = ability.damage or (ability.inflicts.effect if ability.inflicts else "")
    else:
        does = describe(board, who, ability)
    return ", ".join(filter(None, (does, f"has {item.count}" if item and item.count else "")))


DAWN = Listener(trigger("rest"), origin_of("Charges"), rule=_regain_charges)
USE = Verb(
    "use",
    "Use a feature or a carried item, on oneself unless told",
    use,
    (
        ACTOR,
        Param("name", Takes.PHRASE, choices=_choices, menu=True),
        Param("target", Takes.WHO, optional=True),
    ),
    (_SLOT, _LEFT, AS, options.CAUGHT, options.MEMBER),
    (*EDGES, CLOSE, FAR),
    rolls=True,
    several=True,
    key="*",
    aliases=("drink",),
    example='use Ann "potion of healing" Bo',
)
