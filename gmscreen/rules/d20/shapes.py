"""A borrowed shape. It is worn while its effect lasts, so whatever ends that gives it up."""

from gmscreen.content.creatures import Creature
from gmscreen.content.spells import Spell
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Effect, Track
from gmscreen.game.counters import counters_of
from gmscreen.game.state import State
from gmscreen.game.time import seconds_in
from gmscreen.rules.core.blows import record_gain
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.counters import spend
from gmscreen.rules.core.effects import end_effect, end_idle_spell, give_effect
from gmscreen.rules.core.fields import CUSTOM, apply_fields
from gmscreen.rules.core.harm import Resized, resize
from gmscreen.rules.core.traits import adopted
from gmscreen.rules.core.verb import Call, Param, Takes, Verb, from_packs
from gmscreen.rules.d20.conditions import Weakened
from gmscreen.rules.d20.content import worth
from gmscreen.rules.d20.defences import KINDS
from gmscreen.rules.d20.pools import modifier
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.text import HOUR, slug, words

WILD_SHAPE = "wild-shape"  # a counter; whoever has it keeps their mind and their features
_MIND = ("int", "wis", "cha", "proficiency", "spell-dc")
_OF_THE_BODY = ("type", "speed", "senses", "armour", "condition-immunities", *KINDS)
_SWAPPED = ("stats", "skills", "attacks", "specials", "items", "weapon", "pinned", "scale")
_OF_ITS_MAXIMUM = {Resized.__name__, Weakened.__name__}  # what effects have done to this body


class Shape(State):
    effect: str = ""
    worn: bool = False
    other: dict[str, object] = {}  # the body that is not worn, as a combatant
    drift: int = 0  # the hit points that the shape would have, were its last blow given back


def is_shaped(who: Combatant) -> bool:
    return bool(who.own.get(Shape.__name__, {}).get("worn"))


def true_form(who: Combatant) -> Combatant:
    return Combatant.model_validate(who.read(Shape).other) if is_shaped(who) else who


def shape_effect(who: Combatant) -> Effect | None:
    return who.effect(who.read(Shape).effect) if is_shaped(who) else None


def _body(who: Combatant) -> dict[str, object]:
    kept = {"id", "name", "tag", "kind", "side", "tracks", "details", *_SWAPPED}
    own = {name: it for name, it in who.own.items() if name in _OF_ITS_MAXIMUM}
    return who.model_dump(mode="json", include=kept, exclude_defaults=True) | {"own": own}


def follow_effect(play: Play, who: Combatant) -> None:
    """Changes bodies if the effect has ended, or has come back with a blow that was given back."""
    if Shape.__name__ not in who.own:
        return
    shape = who.read(Shape)
    if shape.worn == bool(who.effect(shape.effect)):
        return
    other, left = Combatant.model_validate(shape.other), _body(who)
    hp, now = other.tracks.get("hp"), who.tracks.get("hp")
    if shape.worn:
        other.items += who.items  # What they were given meanwhile.
    elif hp and now:  # Giving back has mended the wrong body.
        hp.now = max(1, min(hp.most or 0, now.now + shape.drift))
        left["tracks"] = {"hp": now.model_dump() | {"now": other.held("own")}}
    for name in _SWAPPED:
        setattr(who, name, getattr(other, name))
    who.details = {name: it for name, it in who.details.items() if name not in _OF_THE_BODY}
    who.details |= {name: it for name, it in other.details.items() if name in _OF_THE_BODY}
    who.tracks = ({"hp": hp} if hp else {}) | {k: it for k, it in who.tracks.items() if k != "hp"}
    if shape.worn and now and hp:
        left["tracks"] = {"hp": now.model_dump(), "own": {"now": hp.now}}
        shape.drift = now.now - min(now.now, hp.most or 0)
    who.own = {name: it for name, it in who.own.items() if name not in _OF_ITS_MAXIMUM} | other.own
    who.change(Shape, worn=not shape.worn, other=left, drift=shape.drift)
    play.listeners = None
    resize(play, who)


def spell_rounds(play: Play) -> int | None:
    """How long the spell lasts that is now being cast, if one is."""
    spell, size = play.using and play.using.weapon, play.system.turns.round_seconds
    if not isinstance(spell, Spell):
        return None
    seconds = seconds_in(" ".join(spell.duration.lower().split()[-2:]), size)
    return spell.lasts or (int(seconds // size) if seconds else None)


def _in_the_shape_of(play: Play, who: Combatant, creature: Creature, *, wild: bool) -> Combatant:
    copy = creature.model_copy(deep=True)
    body = Combatant(id=who.id, name=who.name, tag=who.tag, kind=who.kind, side=who.side)
    skills = {f"{CUSTOM}{skill}": bonus for skill, bonus in copy.skills.items()}
    apply_fields(play, body, copy.stats | skills, new=True, in_pack=True)
    body.attacks, body.details, body.scale = copy.attacks, copy.facts, copy.scale or "human"
    body.specials = [adopted(play, each) for each in copy.specials]
    body.stats.setdefault("init-bonus", modifier(body.stats.get("dex", 10)))
    if not wild:
        return body
    body.specials += who.specials
    for name, number in who.stats.items():
        ability = name.removesuffix("-save")
        if ability in _MIND:
            body.stats[name] = number
        elif ability != name and ability in who.stats:
            own = number - modifier(who.stats[ability]) + modifier(body.stats.get(ability, 10))
            body.stats[name] = max(own, body.stats.get(name, own))
    for name, bonus in who.skills.items():
        if isinstance(bonus, int) and isinstance(theirs := body.skills.get(name, bonus), int):
            body.skills[name] = max(bonus, theirs)
    return body


def _become(play: Play, call: Call) -> None:
    own = f"to-{slug(call.word('creature')).removesuffix('-form')}-form"
    if not call.nested and any(each.id == own for each in call.who()[0].attacks):
        return play.commands.run_line(f"use {call.one().tag} {own}")  # A shapechanger's.
    creature, using = play.content[Creature].find(call.word("creature")), play.using
    if "hp" not in creature.stats:
        raise Refusal(f"{creature.name} has no hit points, so it makes no shape.")
    for who in call.who():
        if who.is_group or who.status != "up":
            why = "is a group. Take one out with split" if who.is_group else f"is {who.status}"
            raise Refusal(f"{who.name} cannot change shape: {who.name} {why}.")
        revert(play, who)
        is_beast = "beast" in words(creature.facts.get("type", ""))
        wild = is_beast and not using and WILD_SHAPE in counters_of(who)
        level = who.details.get("level", "")
        hours = max(1, int(level) // 2) if wild and level.isdecimal() else 0
        rounds = hours * HOUR // play.system.turns.round_seconds or spell_rounds(play)
        if wild or (using and (is_beast or isinstance(using.weapon, Spell))):
            _warn_of_limits(play, who, creature, wild=wild)
        if wild:
            spend(play, who, WILD_SHAPE)
        name = f"{creature.name.lower()} shape"
        body = _in_the_shape_of(play, who, creature, wild=wild)
        body.tracks["own"] = Track(now=who.held("hp"))
        drift = body.held("hp") - who.held("hp")
        who.write(Shape(effect=name, other=_body(body), drift=drift))
        who.wounds, who.last_blow = [], None  # They were another body's.
        with record_gain(play, who):
            effect = give_effect(play, who, name, rounds)
        effect.by = using.who.id if using else None
        play.say("{}: HP {}, AC {}.", who, who.held("hp"), play.stats(who).get("ac", "unknown"))
    return None


def _warn_of_limits(play: Play, who: Combatant, beast: Creature, *, wild: bool) -> None:
    """A Wild Shape's are among its values. A spell's beast is no mightier than its target."""
    own = {name: it for each in who.specials if wild for name, it in each.values.items()}
    rating = who.details.get("level") or who.details.get("challenge")
    most = own.get("worth-limit") if wild else rating and str(worth(play, rating))
    if most and most.isdecimal() and worth(play, beast.facts.get("challenge", "")) > int(most):
        play.warn("{} is of too high a challenge for {}.", beast, who)
    for way in ("swim", "fly"):
        if own.get(f"{way}-limit") == "0" and way in beast.facts.get("speed", ""):
            play.warn("{} cannot yet take a shape that can {}.", who, way)


def revert(play: Play, who: Combatant) -> None:
    if effect := shape_effect(who):
        end_effect(play, who, effect)
        end_idle_spell(play, effect)


def _revert(play: Play, call: Call) -> None:
    for who in call.who():
        if not is_shaped(who):
            raise Refusal(f"{who.name} has no borrowed shape.")
        revert(play, who)


VERBS = (
    Verb(
        "become",
        "Take a creature's shape, until its hit points are gone",
        _become,
        (SELECTED, Param("creature", Takes.PHRASE, choices=from_packs(Creature))),
        example="become Dru brown bear",
    ),
    Verb("revert", "Give up a borrowed shape", _revert, (SELECTED,)),
)
