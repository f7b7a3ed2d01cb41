"""Turns what is on screen back into what a pack would say."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Item
from gmscreen.engine.scratch import scratch, try_out
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.game import Clock
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.fields import CUSTOM, too_large, typed_facts
from gmscreen.rules.core.harm import Resized
from gmscreen.rules.core.verb import LARGEST
from gmscreen.rules.core.watches import watches_of
from gmscreen.text import listing, quoted, slug

Data = dict[str, Any]
Fields = dict[str, str]
_ONLY_IN_A_PACK = {"attacks", "specials", "modes", "facts"}
_ROUNDS = 4  # a field that is set can change those that follow from it


def plain_name(who: Combatant) -> str:
    """Zombie 2 is a Zombie."""
    return re.sub(r" \d{1,3}$", "", who.name)


def as_creature(board: Board, who: Combatant, name: str) -> Data:
    """Unhurt, and with only the numbers that the rules would not work out for themselves."""
    index, who = board.content[Item], _unhurt(board, who)
    if large := too_large(who):
        raise Refusal(f"{who.name}: {listing(large)} is beyond the limit of {LARGEST:,}.")
    carried = sorted(who.items, key=lambda item: not (who.weapon and who.weapon.id == item.id))
    lent = [i.name for i in carried if i.ours and (own := index.get(i.name)) and not own.ours]
    creature = Creature(
        name=name,
        kind=who.kind,
        count=who.size if who.is_group else None,
        skills={skill: str(rating) for skill, rating in who.skills.items()},
        items=[item.label for item in carried if item.name not in lent],
        suggested=lent,
        attacks=who.attacks,
        specials=who.specials,
        modes=who.modes,
        facts=who.details,
        notes=who.notes,
    )
    stats = _fields_for(
        board, who, lambda fields: _made(board, creature.model_copy(update={"stats": fields}))
    )
    stats = {name: value for name, value in stats.items() if name not in ("items", "place")}
    data = creature.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    for entry in (data, *data.get("attacks", ())):
        if entry.get("id") == slug(entry["name"]):
            del entry["id"]
    standing = {key: stats.pop(key) for key in ("side", "scale") if key in stats}
    head = {key: data.pop(key) for key in ("name", "kind", "count") if key in data}
    notes = {"notes": data.pop("notes")} if "notes" in data else {}
    return head | standing | ({"stats": stats} if stats else {}) | data | notes


def _clock_line(board: Board, clock: Clock) -> str:
    words = [f'clock "{clock.name}" {clock.size or clock.rounds}']
    if clock.size:
        words.append(f"fill filled={clock.filled}" if clock.filled else "fill")
    elif board.system.turns.clocks_fill:
        words.append("rounds")
    words += ["public"] if clock.public else []
    if len(clock.do) == 1 and '"' not in clock.do[0]:
        words.append(f'do="{clock.do[0]}"')
    return " ".join(words)


def as_scene(board: Board, name: str) -> tuple[Data, list[Data]]:
    """The encounter, and creatures for those whom no command could make."""
    game = board.game
    others = (who for who in game.combatants.values() if who.side != "party" and who.present)
    cast = [_unhurt(board, who) for who in others]
    here = {who.id for who in (*cast, *game.party)}
    pursuits = [
        (chase, pursuer)
        for chase in game.chases
        for pursuer in chase.pursuers
        if pursuer.running and pursuer.id in here and here.intersection(chase.escapers)
    ]
    named = {id for chase, pursuer in pursuits for id in (*chase.escapers, pursuer.id)}
    riders = [(who, mount) for who in cast if (mount := game.get(who.mount)) and mount.id in here]
    named |= {each.id for pair in riders for each in pair}
    kinds = {plain_name(who) for who in cast if who.id in named}
    named |= {who.id for who in cast if plain_name(who) in kinds}
    creatures: list[Data] = []
    # Those in a chase or a ride, and their like, keep their names. The rest are numbered afresh.
    lines: Counter[str] = Counter(
        _line_for(board, who, who.name if who.id in named else plain_name(who), name, creatures)
        for who in sorted(cast, key=lambda who: who.id not in named)
    )
    do = [each for line, times in lines.items() for each in _repeated(line, times)]
    do += [f"ride {quoted(who.name)} {quoted(mount.name)}" for who, mount in riders]
    for chase, pursuer in pursuits:
        ids = [*(id for id in chase.escapers if id in here), pursuer.id]
        *fleeing, after = (quoted(game.combatants[id].name) for id in ids)
        escaper = (
            "party" if ids[1:-1] and ids[:-1] == [w.id for w in game.party] else ",".join(fleeing)
        )
        do.append(f"{'~' if chase.secret else ''}chase {escaper} {after} at={pursuer.rung}")
    do += [_clock_line(board, clock) for clock in game.clocks if not clock.is_spent]
    do += [each.line for each in watches_of(game)]
    if not do:
        raise Refusal("There is nothing to keep: no foes, clocks or chases.")
    kept = {"notes", "table", "hazards", "place", "course"}
    old = (
        game.scene.model_dump(include=kept, by_alias=True, exclude_defaults=True)
        if game.scene
        else {}
    )
    return {"name": name, **{k: v for k, v in old.items() if v}, "do": do}, creatures


def _repeated(line: str, times: int) -> list[str]:
    if times > 1 and line.startswith('add "'):
        return [f"add {times} {line.removeprefix('add ')}"]
    return [line] * times


def _line_for(board: Board, who: Combatant, name: str, scene: str, creatures: list[Data]) -> str:
    count, hidden = f" {who.size}" if who.is_group else "", " hidden" if who.hidden else ""
    for base in _likely_origins(board, who):
        if (fields := _changes(board, who, base)) is not None:
            renamed = {} if name == base.name else {"name": name}
            return f'add{count} "{base.id}"{_spelled(renamed | fields)}{hidden}'
    if who.kind != "vehicle":
        fields = _changes(board, who, Creature(name=name, kind=who.kind))
        if fields is not None:
            return f'{who.kind}{count} "{name}"{_spelled(fields)}{hidden}'
    own = as_creature(board, who, f"{plain_name(who)[:90]} ({scene[:90]})")
    if own not in creatures and any(each["name"] == own["name"] for each in creatures):
        own["name"] = f"{who.name[:90]} ({scene[:90]}, {who.tag})"
    creatures += [own] if own not in creatures else []
    return f'add{count} "{slug(own["name"])}"{_spelled({"name": name} | _place(who))}{hidden}'


def _likely_origins(board: Board, who: Combatant) -> Iterator[Creature]:
    """A row does not record its creature, but its name or its notes give it away."""
    index, notes = board.content[Creature], json.dumps(who.notes, ensure_ascii=False)
    alike = [card for card in index.cards.values() if who.notes and notes in card.body]
    for card in filter(None, [index.exact(plain_name(who)), *alike[:5]]):
        with suppress(Refusal):
            yield index[card.id]


def _changes(board: Board, who: Combatant, base: Creature) -> Fields | None:
    """The fields that make `base` into `who`, if any can."""
    try:
        fields = _fields_for(board, who, lambda fields: _made(board, base, fields))
        made = _made(board, base, fields)
    except Refusal:
        return None
    fixed = [each.model_dump(include={"kind", *_ONLY_IN_A_PACK}) for each in (who, made)]
    typable = not any(re.search(r'["\n]', value) for value in fields.values())
    wanted, got = _sheet(board, who), _sheet(board, made)
    same = fixed[0] == fixed[1] and wanted == {
        k: v for k, v in got.items() if k in wanted or v != "0"
    }
    return fields if same and typable else None


def _unhurt(board: Board, who: Combatant) -> Combatant:
    """A copy without the tracks that count harm upwards, which are those that healing lowers."""
    system, patient, copy = board.system, who.model_copy(deep=True), who.model_copy(deep=True)
    play = scratch(system, board.content, {}).play
    play.game.combatants[patient.id] = patient
    for name, by in who.read(Resized).by.items():
        copy.tracks[name].most = (copy.tracks[name].most or 0) - by
    with suppress(Refusal):
        system.harm.mend(play, patient, system.sheet.tracks[0], LARGEST)
    for name, track in who.tracks.items():
        if track.most is None and patient.tracks.get(name, Track(now=0)).now < track.now:
            del copy.tracks[name]
    return copy


def _made(board: Board, creature: Creature, fields: Fields | None = None) -> Combatant:
    runner = scratch(board.system, board.content, {})
    runner.play.game.house_rules = board.game.house_rules
    return try_out(runner, creature, fields)


def _fields_for(board: Board, who: Combatant, make: Callable[[Fields], Combatant]) -> Fields:
    """What was given outright comes first, then whatever still differs."""
    wanted = _sheet(board, who)
    fields: Fields = {}
    for turn in range(_ROUNDS):
        got = _sheet(board, make(fields))
        given = {*who.pinned, *who.labels} if turn == 0 else wanted
        fields |= {k: v for k, v in wanted.items() if k in given and got.get(k) != v}
    return fields | {key: "0" for key in got if key.startswith(CUSTOM) and key not in wanted}


def _sheet(board: Board, who: Combatant) -> Fields:
    """An unhurt combatant, as FIELD=VALUE."""
    system = board.system
    labels = {name: value for name, value in who.labels.items() if name in system.sheet.labels}
    stats = {name: value for name, value in who.stats.items() if name in system.sheet.stats}
    tracks = {
        name: track.now if track.most is None or name not in system.sheet.capped else track.most
        for name, track in who.tracks.items()
        if name in system.sheet.tracks and name not in system.sheet.rising
    }
    rising = (name for name in system.sheet.rising if name in who.tracks)
    limits = {f"max-{name}": most for name in rising if (most := who.tracks[name].most)}
    skills = {f"{CUSTOM}{name}": rating for name, rating in who.skills.items()}
    items = ",".join(sorted(item.label for item in who.items))
    facts = {typed_name: who.details[name] for name, typed_name in typed_facts(board, who).items()}
    rest = {"items": items or "none", "side": who.side, "scale": who.scale, "notes": who.notes}
    sheet = labels | stats | tracks | limits | skills | facts | rest | _place(who)
    return {name: str(value) for name, value in sheet.items()}


def _place(who: Combatant) -> Fields:
    return {"place": who.place} if who.place else {}


def _spelled(fields: Fields) -> str:
    return "".join(
        f" {name}={value}" if re.fullmatch(r"[\w/+-]+", value) else f' {name}="{value}"'
        for name, value in fields.items()
    )
