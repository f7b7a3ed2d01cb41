"""The sheet: what can be set, what it starts at, and what follows from it."""

import re
from contextlib import suppress
from functools import partial

from gmscreen.dice.formulas import formula
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.dice.roller import Unrolled
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.amounts import thrown
from gmscreen.rules.core.contract import FormField, Play, Sheet
from gmscreen.rules.core.harm import update_status
from gmscreen.rules.core.verb import LARGEST, whole
from gmscreen.rules.own_game.blocks import GameBlock, SheetValue
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.tracks.wounds import verbs_for
from gmscreen.rules.own_game.usage import names_under
from gmscreen.text import slug

LEAST_SCORE = 5  # a number that starts this high is no bonus
_OF_A_WEAPON = {"attack": "bonus", "damage": "weapon"}  # as formulas call them
_ARMOUR = ("ac", "armour", "defence", "evasion")


def sheet_of(game: GameBlock) -> Sheet:
    values = game.sheet
    aliases = {slug(it.title): name for name, it in values.items() if it.title}
    typed = [FormField(name, _hint(it)) for name, it in values.items() if it.kind != "derived"]
    typed += [FormField("skills")] if game.skills else []
    rolled_under = any(rule.under for rule in game.checks.values())
    signed = [name for name, it in values.items() if _is_signed(name, it, under=rolled_under)]
    return Sheet(
        stats=tuple(game.of_kind("number", "derived")),
        tracks=tuple(game.tracks),
        capped=tuple(name for name in game.tracks if values[name].track != "count"),
        rising=tuple(name for name in game.tracks if values[name].track == "up"),
        also_rolled=tuple(game.of_kind("dice", "track")),
        titles=game.titles,
        verbs=verbs_for(game),
        shared={name: each.start for name, each in game.shared.items()},
        labels={name: _choices(values[name]) for name in game.of_kind("word", "dice")},
        aliases={alias: name for alias, name in aliases.items() if alias not in values}
        | {name: name for name in ("initiative", "note") if name in values},
        form=(*typed, FormField("weapon")),
        signed=tuple(signed) if rolled_under else (*signed, "skills"),
        implied=lambda _, who, name: _in_force(game, who).get(name),
        set_field=partial(_set_field, game),
        derive=partial(_derive, game),
        in_force=partial(_in_force, game),
    )


def _is_signed(name: str, value: SheetValue, *, under: bool) -> bool:
    """A number is taken for a bonus, unless it is armour or its block shows it to be a score."""
    if value.kind not in ("number", "derived"):
        return value.kind != "track"
    figure = re.match(r"([0-9]+) *($|\+)|[0-9]*d[0-9]+ *($|[*x+k])", value.is_ or value.start or "")
    is_score = bool(figure and (not figure[1] or int(figure[1]) >= LEAST_SCORE))
    return not (is_score or under or (value.least or "").isdigit() or name in _ARMOUR)


def _pin(who: Combatant, name: str) -> None:
    if name not in who.pinned:
        who.pinned.append(name)


def _choices(value: SheetValue) -> tuple[str, ...]:
    return () if value.words in (None, ["any"]) else tuple(value.words or ())


def _hint(value: SheetValue) -> str:
    return ", ".join(_choices(value)) or value.dice or value.start or ""


def _set_field(game: GameBlock, play: Play, who: Combatant, name: str, typed: str) -> bool:
    """Dice for a number or a track are rolled."""
    if name in _OF_A_WEAPON and name not in game.sheet and name not in game.skills:
        _check_it_is_used(game, name)
    if (value := game.sheet.get(name)) is None or value.kind == "word":
        return False
    if value.kind == "dice":
        if not dice_in(parse(typed)) and dice_in(parse(value.dice or "0")) and typed != "0":
            play.warn("{0} is a fixed {1}. For a die: {2}=d{1}.", game.titles[name], typed, name)
        who.labels[name] = "".join(typed.split())
        return True
    rolled = looks_like_dice(typed) and "d" in typed.lower()
    if not (rolled or (value.kind == "track" and (value.most or value.track == "up"))):
        return False
    if "/" in typed and not rolled:
        _pin(who, name)
        return False
    number = play.dice.amount(typed, game.titles[name]).total if rolled else whole(name, typed, 0)
    if value.kind != "track":
        who.stats[name] = number
    elif value.most or value.track != "down":
        old = who.tracks.get(name)
        if value.track == "up" and name in game.vital and number and not old:
            raise Refusal(
                f"{game.titles[name]} fills as they are hurt. For its limit write "
                f"max-{name}={number}, and for harm already taken {name}={number}/LIMIT."
            )
        who.tracks[name] = Track(now=max(0, number), most=old.most if old else None)
        return True
    else:
        who.tracks[name] = Track(now=max(1, number), most=max(1, number))
    _pin(who, name)
    return True


def _check_it_is_used(game: GameBlock, name: str) -> None:
    if _OF_A_WEAPON[name] not in names_under(game.attacks, game.defences):
        why = f"This game's attacks take no {name} from the weapon"
        if name == "attack" and not any(each.roll for each in game.attacks):
            why = "This game has no roll to hit"
        other = " Give damage= alone." if name == "attack" else ""
        raise Refusal(f"{why}, so {name}= would do nothing.{other}")


def _derive(game: GameBlock, play: Play, who: Combatant) -> None:
    done: set[str] = set()

    def settle(name: str) -> None:
        if name in done or (value := game.sheet.get(name)) is None:
            return
        done.add(name)
        for text in filter(None, (value.start, value.most, value.least, value.is_)):
            for needed in formula(text).names:
                settle(needed.removeprefix("own.").removeprefix("max-"))
        if value.kind == "number":
            _settle_number(game, play, who, name)
        elif value.kind == "track":
            _settle_track(game, play, who, name)
        elif value.kind == "derived" and name not in who.pinned:
            who.stats.pop(name, None)  # It may have been a plain number under older rules.
        elif value.kind != "derived" and name not in who.labels:
            who.labels[name] = value.dice or next(iter(_choices(value)), "")

    unrolled = []
    for name in game.sheet:
        try:
            settle(name)
        except Unrolled as stop:  # A preview still shows the values that need no dice.
            unrolled.append(stop)
    if unrolled:
        raise unrolled[0]


def follow_conditions(game: GameBlock, play: Play, who: Combatant) -> None:
    """A maximum whose formula names a condition moves with it."""
    for name in (it for it in game.limited_by_conditions if it in who.tracks):
        was = who.tracks[name]
        _settle_track(game, play, who, name)
        if who.tracks[name] != was and who.status != "out":
            update_status(play, who)


def _bare(game: GameBlock, who: Combatant) -> GameScope:
    """What passes, a modifier or a wound, does not move a starting value or a maximum."""
    full = {name: Track(now=it.most or it.now, most=it.most) for name, it in who.tracks.items()}
    full |= {name: Track(now=0) for name, it in game.sheet.items() if it.track == "up"}
    effects = [each.model_copy(update={"modifiers": {}}) for each in who.effects]
    return GameScope(game, who.model_copy(update={"effects": effects, "tracks": full}))


def _start(game: GameBlock, play: Play, who: Combatant, name: str, text: str) -> int:
    """One that is rolled is then kept, as if it had been typed."""
    pool = _bare(game, who).pool(text, game.titles[name])
    if dice_in(parse(pool.dice)):
        _pin(who, name)
    return max(-LARGEST, min(LARGEST, thrown(play, pool).total))


def _settle_number(game: GameBlock, play: Play, who: Combatant, name: str) -> None:
    value = game.sheet[name]
    if name not in who.pinned or name not in who.stats:
        who.stats[name] = _start(game, play, who, name, value.start or "0")
    for limit, sign, word in ((value.most, 1, "most"), (value.least, -1, "least")):
        if limit and sign * (who.stats[name] - (end := _bare(game, who).number(limit))) > 0:
            play.warn("{} counts as {} at {}.", game.titles[name], end, word)


def _settle_track(game: GameBlock, play: Play, who: Combatant, name: str) -> None:
    value, old = game.sheet[name], who.tracks.get(name)
    falls = value.track == "down"
    limit = value.most or (value.start if falls else None)
    if (old and name in who.pinned) or (falls and not limit) or not (old or value.is_for(who)):
        return
    most = max(0, _start(game, play, who, name, limit)) if limit else None
    if old is None:
        is_full = falls and not (value.start and value.most)
        now = most or 0 if is_full else _start(game, play, who, name, value.start or "0")
    else:  # What has been lost stays lost.
        now = old.now + (most - old.most if falls and most and old.most else 0)
    who.tracks[name] = Track(now=max(0, now if most is None else min(now, most)), most=most)


def _in_force(game: GameBlock, who: Combatant) -> dict[str, int]:
    scope, values = GameScope(game, who), {}
    for name in game.of_kind("number", "derived"):
        with suppress(Refusal):  # Whatever rolls with it says why it cannot be worked out.
            if isinstance(value := scope[name], int):
                values[name] = value
    return values
