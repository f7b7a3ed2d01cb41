"""Keeps a character's sheet in step with their classes, level, scores and armour.

A number that the GM has typed stands, and then moves by as much as the usual one does.
"""

import re

from gmscreen.content.specials import SharedTrait, Spellcasting
from gmscreen.content.usage import Usable
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import item_called
from gmscreen.rules.core.traits import trait_called
from gmscreen.rules.core.weapons import as_attack, is_weapon, weapons_of
from gmscreen.rules.d20.careers import (
    Career,
    UsualSheet,
    by_spell_level,
    longest_first,
    proficiency_at,
    ranking,
    usual_scores,
)
from gmscreen.rules.d20.classes import CharacterClass
from gmscreen.rules.d20.content import ABILITIES
from gmscreen.rules.d20.hit_points import TAKEN
from gmscreen.rules.d20.pools import modifier, styles_of
from gmscreen.rules.d20.worn import (
    armour_words,
    armour_worn,
    base_speed,
    has_free_hand,
    lasting_stats,
)
from gmscreen.text import listing, slug, words

UNARMOURED = 10  # AC, before Dexterity


class Character(State):
    classes: dict[str, int] = {}  # levels, by id; 0 stands for all that they have
    own_spells: bool = False  # in place of the usual ones
    own_skills: bool = False
    ranking: list[str] = []  # of their scores, which a further class does not shuffle
    ranked_for: list[str] = []  # those classes
    usual: dict[str, int] = {}  # what each number was last worked out to be
    abilities: list[str] = []  # these three as the classes last gave them
    spells: list[str] = []
    styles: str = ""
    unarmoured: int = 0
    pact_slots: dict[int, int] = {}  # by level, if they share a pool
    built_from: str = ""
    armour: str = ""


def level_of(who: Combatant) -> int:
    """0 if it is not known."""
    return int(level) if re.fullmatch(r"[0-9]{1,2}", level := who.details.get("level", "")) else 0


def has_a_class(who: Combatant) -> bool:
    return bool(who.own.get(Character.__name__, {}).get("classes"))


def _careers(board: Board, who: Combatant, state: Character) -> list[Career]:
    index, taken = board.content[CharacterClass], {*words(who.details.get("subclass", ""))}
    off = {it.name for it in who.specials if not (it.active or it.name in state.abilities)}
    return [
        Career(own, levels or level_of(who), not taken or taken >= {*words(own.subclass)}, off)
        for own, levels in ((index.get(id), levels) for id, levels in state.classes.items())
        if own
    ]


def keep_up(play: Play, who: Combatant) -> None:
    """Nothing is worked out again unless what it follows from has changed."""
    if Character.__name__ not in who.own:
        return
    state = who.read(Character)
    if _sources(who, state) != state.built_from:
        before, had = who.clone(), [*state.abilities, *state.spells]
        _build(play, who, state)
        if had:
            _say_gains(
                play, who, before, [it for it in state.abilities + state.spells if it not in had]
            )
        state.built_from = _sources(who, state)
    _wear(play, who, state)
    who.write(state)


def _say_gains(play: Play, who: Combatant, before: Combatant, new: list[str]) -> None:
    old, now = ({**it.stats, "HP": (hp := it.tracks.get("hp")) and hp.most} for it in (before, who))
    shown = [name for name in ("HP", *ABILITIES, "proficiency") if old.get(name) != now[name]]
    new = (
        ["Extra Attack", *new]
        if now.get("swings") != old.get("swings") and "swings" in now
        else new
    )
    if gains := [*(f"{name[0].upper()}{name[1:]} {now[name]}" for name in shown), *new]:
        play.say("{}: {}.", who, listing(gains, most=12))


def _sources(who: Combatant, state: Character) -> str:
    scores = [who.stats.get(name) for name in (*ABILITIES, "proficiency")]
    scores += map(lasting_stats(who).get, ("str", "con"))
    facts = [who.details.get(name) for name in ("level", "subclass", "style", "race")]
    worn = [each.id for each in armour_worn(who).values()]
    return " ".join(map(str, (*state.classes.items(), *scores, *facts, *worn)))


def _build(play: Play, who: Combatant, state: Character) -> None:
    careers, level = _careers(play, who, state), level_of(who)
    if level:
        _follow(who, state, "proficiency", proficiency_at(play, level))
    if state.classes and not careers:  # Their pack has gone, so they keep what they have.
        return
    is_new = "speed" not in state.usual
    is_whole = all(name in who.pinned for name in ABILITIES)
    has_gear = is_whole and bool(who.items or who.attacks)
    state.own_skills = is_whole and bool(who.skills) if is_new else state.own_skills
    if not careers:
        state.usual.pop("speed", None)
        _replace_abilities(play, who, state, None)
        return
    if not (state.ranking and state.classes.keys() >= {*state.ranked_for}):
        state.ranking, state.ranked_for = ranking(careers), [*state.classes]
    scores = usual_scores(play, careers, state.ranking)
    who.stats |= {name: score for name, score in scores.items() if name not in who.pinned}
    main = longest_first(careers)[0].of
    if is_new and not has_gear:
        _equip(play, who, main)
    sheet = UsualSheet(play, careers, who.stats, who.stats["proficiency"], armour_words(who))
    usual = sheet.stats(lasting_stats(who)["con"]) | ({} if state.own_skills else sheet.skills())
    usual["speed"] = usual.get("speed", 0) + base_speed(play, who)
    is_partial = len(careers) < len(state.classes)  # No pack has one of their classes.
    usual = {name: number for name, number in usual.items() if name != "hp" or not is_partial}
    for name in state.usual.keys() - usual.keys() - {"ac", "proficiency"}:
        for own in (who.stats, who.skills):
            if own.get(name) == state.usual[name]:
                del own[name]
        del state.usual[name]
    for name, number in usual.items():
        _follow(who, state, name, number, is_skill=name not in play.system.sheet.stats)
    state.unarmoured = sheet.unarmoured()
    styles = ", ".join({it: 0 for own in careers for each in own.grants for it in each.styles})
    if who.details.get("style", "") == state.styles:
        who.details["style"] = state.styles = styles
        who.details = {name: fact for name, fact in who.details.items() if fact}
    if not (is_partial and "hit-dice" in who.details):
        who.details["hit-dice"] = "+".join(f"{it.level}d{it.of.hit_die}" for it in careers)
    _replace_abilities(play, who, state, sheet)
    if is_new:
        _take_in_hand(play, who, main)


def _follow(
    who: Combatant, state: Character, name: str, number: int, *, is_skill: bool = False
) -> None:
    """With no earlier number to compare, one that is on the sheet was typed, and stands."""
    by, state.usual[name] = number - state.usual.get(name, number), number
    if name == "speed":
        feet = who.details.get(name, f"{number - by} ft.")
        who.details[name] = re.sub(r"[0-9]{1,4}", lambda it: str(int(it[0]) + by), feet, count=1)
    elif name == "hp" and (hp := who.tracks.get(name)):
        hp.most = max(1, (hp.most or 0) + by)
        hp.now = hp.now and max(1, min(hp.most, hp.now + by))
    elif name == "hp":
        now = max(1, number - who.held(TAKEN)) if who.status == "up" else 0
        who.tracks[name] = Track(now=now, most=number)
    elif is_skill:
        who.skills[name] = own + by if isinstance(own := who.skills.get(name), int) else number
    else:
        who.stats[name] = who.stats[name] + by if name in who.stats else number


def _replace_abilities(
    play: Play, who: Combatant, state: Character, sheet: UsualSheet | None
) -> None:
    """Whatever the GM has added stays, and so do spells that were learned at the table."""
    old = [each for each in who.specials if isinstance(each, Spellcasting)]
    castings = list(sheet.castings(usual_spells=not state.own_spells)) if sheet else []
    actions, traits = (sheet.actions(), sheet.traits()) if sheet else ([], [])
    named = (f"{style} style" for style in styles_of(who))
    traits += [trait_called(play, it) for it in named if play.content[SharedTrait].exact(it)]
    known = [name for each in old for names in each.spells.values() for name in names]
    learned = [name for name in known if name not in state.spells]
    own_attacks = [each for each in who.attacks if each.name not in state.abilities]
    own_traits = [each for each in who.specials if each.name not in state.abilities]
    state.spells = [name for each in castings for name in each.spell_names if name not in learned]
    if castings:
        own_traits = [each for each in own_traits if each not in old or each.daily or each.at_will]
    elif learned and Spellcasting.model_fields["name"].default in state.abilities:
        castings = [Spellcasting(kind="spellcasting")]
    for first in castings[:1]:
        usual = [name for names in first.spells.values() for name in names]
        first.spells = by_spell_level(play, [*usual, *learned])
    taken = {slug(each.name) for each in (*own_attacks, *own_traits)} - {"spellcasting"}
    actions = list({it.name: it for it in actions if slug(it.name) not in taken}.values())
    traits = list({it.name: it for it in traits if slug(it.name) not in taken}.values())
    who.attacks, who.specials = [*own_attacks, *actions], [*castings, *traits, *own_traits]
    given: list[Usable] = [*actions, *traits, *castings]
    state.pact_slots = sheet.pact_slots() if sheet else {}
    state.abilities, play.listeners = [each.name for each in given], None


def _equip(play: Play, who: Combatant, usual: CharacterClass) -> None:
    """The usual weapons and armour, for whoever has none of that kind."""
    taken = {each.kind for each in who.items}
    taken |= set() if has_free_hand(who.items) else {"shield"}
    taken |= {"armour", "shield"} if "armour" in taken or "armour" in who.details else set()
    items = (item_called(play, name) for name in usual.items)
    who.items = [*who.items, *(it for it in items if it.kind not in taken - {"gear"})]


def _take_in_hand(play: Play, who: Combatant, usual: CharacterClass) -> None:
    wanted = [each for each in weapons_of(play, who) if each.name == usual.opens_with]
    if not who.weapon and (first := [*wanted, *filter(is_weapon, who.items)]):
        who.weapon = as_attack(first[0])


def _wear(play: Play, who: Combatant, state: Character) -> None:
    """Other body armour replaces an AC that was typed. Anything else moves it."""
    worn = armour_worn(who)
    armour, shield = worn.get("armour"), worn.get("shield")
    most = int(armour.values.get("most-dex", 99)) if armour else 99
    if "dex" not in who.stats and most:
        return
    dex = min(most, modifier(who.stats["dex"])) if most else 0
    ac = int(armour.values["ac"]) + dex if armour else max(UNARMOURED + dex, state.unarmoured)
    ac += int(shield.values["ac"]) if shield else 0
    ac += bool(armour and "defence" in styles_of(who))
    was, id = who.stats.get("ac"), armour.id if armour else ""
    if not (state.classes or armour or "ac" in state.usual):
        return
    if was is not None and id != state.armour and "ac" in state.usual:
        state.usual["ac"] = was
    _follow(who, state, "ac", ac)
    state.armour = id
    if was not in (None, who.stats["ac"]):
        play.say("{}: AC {}.", who, play.stats(who)["ac"])
