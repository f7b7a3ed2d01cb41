"""Attacks: the roll to hit, if the game has one, then damage, armour and what follows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import TABLE, Rolled
from gmscreen.rules.core import hits as core
from gmscreen.rules.core.amounts import has_dice, shown
from gmscreen.rules.core.contract import Board, Combat, Play
from gmscreen.rules.core.requests import MOST_ROLLS, AttackRequest, Attempt, AttemptRoll
from gmscreen.rules.core.roll_changes import attack_changes, follow_rolls
from gmscreen.rules.core.shares import going_round
from gmscreen.rules.core.verb import Call, Option, Verb
from gmscreen.rules.core.weapons import as_attack, is_saved_against, weapons_of
from gmscreen.rules.own_game.blocks import GameBlock, Outcome
from gmscreen.rules.own_game.check_verbs import as_typed, own_words
from gmscreen.rules.own_game.checks import HIT, MISS, Asked, hand_of, scope_for
from gmscreen.rules.own_game.damage import Hit, land
from gmscreen.rules.own_game.fallback import UNKNOWN, or_else
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.steps import settle
from gmscreen.rules.own_game.usage import names_in
from gmscreen.rules.verbs.common import WEAPON
from gmscreen.rules.verbs.damage import TYPE, known_tags
from gmscreen.rules.verbs.requests import as_one_total, attack_verb, named_weapon
from gmscreen.text import slug

TYPED = "Attack"  # the name of one that is only `damage=`


@dataclass(frozen=True, eq=False, repr=False)
class Strike(AttackRequest):
    asked: Asked = field(default_factory=Asked)
    rolls: int = 0  # settled by `prepare`
    others: tuple["Strike", ...] = ()  # who attack the same targets, where only the best counts

    @property
    def what(self) -> str:
        return "" if self.weapon.name == TYPED else self.weapon.name


class Swing(NamedTuple):
    strike: Strike
    target: Combatant
    turn: int  # swings with the same one share a roll


def _together(game: GameBlock, strikes: Sequence[Strike]) -> Sequence[Strike]:
    if game.attack.several == "each":
        return strikes
    alike: dict[tuple[int, ...], list[Strike]] = {}
    for each in strikes:
        alike.setdefault(tuple(who.id for who in each.targets), []).append(each)
    return [first.but(others=tuple(others)) for first, *others in alike.values()]


def _share(strike: Strike) -> dict[str, int]:
    """In a share's formulas, `count` is its own."""
    return {"count": strike.share} if strike.share else {}


def _how_many(game: GameBlock, play: Play, strike: Strike) -> int:
    rolls = play.dice.amount(strike.weapon.times, "Attacks").total
    if strike.who.is_group and game.mooks.attacks:
        rolls *= GameScope(game, strike.who, play, given=_share(strike)).number(game.mooks.attacks)
    elif play.by_members(strike.who):
        rolls *= strike.many
    return max(1, min(MOST_ROLLS, rolls))


def _prepare(game: GameBlock, play: Play, strike: Strike) -> Strike:
    others = tuple(_prepare(game, play, each) for each in strike.others)
    return strike.but(rolls=strike.rolls or _how_many(game, play, strike), others=others)


def blows(game: GameBlock, play: Play, strike: Strike) -> list[Strike]:
    return [strike.but(rolls=1)] * _how_many(game, play, strike)


def _swings(board: Board, strike: Strike) -> list[Swing]:
    """Several rolls go round the targets. Each roll of an area meets them all."""
    rolls, targets = strike.rolls or 1, strike.targets
    if strike.weapon.area:
        own = [Swing(strike, target, at) for at in range(rolls) for target in targets]
    else:
        order = going_round(board, strike, rolls)
        own = [Swing(strike, target, at) for at, target in enumerate(order)]
    return own + [swing for each in strike.others for swing in _swings(board, each)]


def _scope(game: GameBlock, board: Board, strike: Strike, target: Combatant | None) -> GameScope:
    weapon = strike.weapon
    asked = replace(strike.asked, ability=weapon.ability, skill=weapon.skill)
    if asked.skill in game.sheet and not asked.ability:
        asked = replace(asked, ability=asked.skill)
    scope = GameScope(game, strike.who, board, target, weapon)
    dice, bonus = parse(weapon.damage or "0"), weapon.bonus or 0
    given = {"weapon": dice, "bonus": bonus, "weapon.area": int(weapon.area)} | _share(strike)
    changes = attack_changes(board, strike, target)
    return scope_for(scope.plus(given), game.to_hit or game.attack, asked, changes)


def _attempts(game: GameBlock, board: Board, strike: Strike) -> list[Attempt]:
    if (rule := game.to_hit) is None:
        return []
    attempts, shared = [], dict[tuple[Strike, int, str], Pool]()
    for own, target, turn in _swings(board, strike):
        hand = hand_of(rule, _scope(game, board, own, target))
        if hand.is_open:
            raise Refusal("The game's `attack` block needs a `vs` or an `under`.")
        pool = shared.setdefault((own, turn, str(hand.pools[0])), hand.pools[0])
        hand.pools, hand.usual = (pool, *hand.pools[1:]), (HIT, MISS)
        who, armed = own.who, own.what and f" with {own.what}"
        title = f"{who.name} {who.agree('attacks', 'attack')} {target.name}{armed}"
        made = Attempt(who, "attack", own.what, hand.check(title), target, hand.bar)
        attempts.append(made._replace(rivalled=hand.rolled_bar))
    return attempts


def _resolve(game: GameBlock, play: Play, strike: Strike, rolls: list[AttemptRoll]) -> None:
    swings, best = _swings(play, strike), dict[int, list[Hit]]()
    standing = [who for who in strike.targets if who.status == "up"]
    for at, (own, target, _) in enumerate(swings):
        if target.status != "up" and target in standing:  # An earlier blow has felled them.
            continue
        hit = _rolled(play, own, rolls[at]) if rolls else _sure(game, play, own, target)
        if hit and game.attack.several == "highest":
            best.setdefault(target.id, []).append(hit)
        elif hit:
            land(play, [hit])
    for hits in best.values():
        land(play, hits)


def _rolled(play: Play, strike: Strike, roll: AttemptRoll) -> Hit | None:
    outcome, scope = settle(play, roll)
    if outcome.wins:
        play.entry.outcome = HIT.is_
    return _hit(strike, scope, outcome) if outcome.wins or outcome.damage else None


def _sure(game: GameBlock, play: Play, strike: Strike, target: Combatant) -> Hit | None:
    """With no roll to hit, what would change one goes on the damage."""
    scope = _scope(game, play, strike, target)
    outcome = MISS if scope.modifiers.verdict == "failure" else HIT
    fact = Rolled(strike.who.id, "attack", strike.what, None, outcome.is_, target.id, to=TABLE)
    play.for_the_log(lambda: play.record(fact))
    noted = scope.modifiers.noted_on(Pool("0"))
    play.dice.notes += noted.notes
    if unapplied := scope.modifiers.left_to_the_gm:
        play.warn("{}", unapplied)
    play.dice.causes += noted.causes
    follow_rolls(play)
    return _hit(strike, scope, outcome) if outcome.wins else None


def _hit(strike: Strike, scope: GameScope, outcome: Outcome) -> Hit:
    rule, modifiers = scope.game.to_hit, scope.modifiers
    is_critical = outcome.is_critical or modifiers.verdict == "critical"
    flags = [*strike.flags, modifiers.edge, "critical" if is_critical else ""]
    margin = scope.number("this.margin") if rule and (rule.vs or rule.under) else None
    assert scope.target
    plain = core.Hit(strike.who, scope.target, strike.weapon, margin, flags)
    return Hit(plain, scope, outcome.damage or scope.game.attack.damage)


@or_else(UNKNOWN)
def _describe(game: GameBlock, board: Board, who: Combatant, weapon: Attack) -> str:
    if weapon.save and is_saved_against(weapon):
        return f"save {weapon.save.target or ''}".strip()
    scope, words = _scope(game, board, Strike(who, (), weapon), None), []
    if game.to_hit and game.to_hit.roll:
        hand = hand_of(game.to_hit, scope)
        words += [str(hand.pools[0]), f"under {hand.vs}" if game.to_hit.under and hand.vs else ""]
    pool = scope.pool(game.attack.damage)
    damage = weapon.damage or "0" if "(" in str(pool) else shown(pool)
    if damage != "0":
        words.append(f"dmg\xa0{damage}" if words else damage)
    words += [f"×{weapon.times}" if weapon.times != "1" else "", "area" if weapon.area else ""]
    return " ".join(filter(None, [*words, *weapon.tags]))


@or_else("")
def rolled_damage(
    game: GameBlock, board: Board, who: Combatant, weapon: Attack, target: Combatant | None
) -> str:
    """The dice of a plain hit, if it has any."""
    pool = _scope(game, board, Strike(who, (), weapon), target).pool(game.attack.damage)
    return (weapon.damage or "" if "(" in str(pool) else shown(pool)) if has_dice(pool) else ""


def combat_of(game: GameBlock) -> Combat[Strike]:
    bar = names_in(game.to_hit and game.to_hit.vs)
    texts = (game.attack.damage, game.attack.dealt, game.to_hit and game.to_hit.roll)
    return Combat(
        by_member=not game.mooks.attacks and all("count" not in names_in(it) for it in texts),
        request=Strike,
        together=partial(_together, game),
        prepare=partial(_prepare, game),
        attempts=partial(_attempts, game),
        resolve=partial(_resolve, game),
        describe=partial(_describe, game),
        guards=tuple(it.removeprefix("target.") for it in bar if it.startswith("target.")),
        margin_harms="margin" in game.attack.damage.split(" + ") and not game.attack.dealt,
    )


def _weapon(game: GameBlock, play: Play, call: Call, who: Combatant) -> Attack:
    """`damage=` changes a named weapon, or stands for one."""
    damage = "".join(call.fields.get("damage", "").split())
    if damage:
        parse(damage)
    named = call.word("with") or call.fields.get("weapon", slug(TYPED))
    if damage and named == slug(TYPED):
        return Attack(name=TYPED, damage=damage)
    held, totals = weapons_of(play, who)[:1], play.dice.left.totals
    is_unarmed = all(each.name == TYPED and (each.damage or "").isdigit() for each in held)
    if named == slug(TYPED) and is_unarmed and len(totals) == (2 if game.to_hit else 1):
        call.fields["damage"] = str(totals.pop().total)
        return Attack(name=TYPED, damage=call.fields["damage"])
    if named == slug(TYPED) and not held:
        raise Refusal(f"{who.name} has no weapon. Give its dice, or a number: damage=d8.")
    weapon = named_weapon(play, call, who)
    return as_attack(weapon).model_copy(update={"damage": damage}) if damage else weapon


def verb_of(game: GameBlock) -> Verb:
    options, flags = own_words(game)

    def read(play: Play, call: Call, strike: Strike) -> Strike:
        tags = [] if TYPE.name in game.options else known_tags(play, call, strike.targets)
        weapon = strike.weapon.model_copy(update={"tags": [*strike.weapon.tags, *tags]})
        return strike.but(weapon=weapon, asked=as_typed(game, play, call, Asked()))

    damage = Option("damage", "the dice, with no weapon or in place of its own")
    return attack_verb(
        read,
        partial(_weapon, game),
        options=(WEAPON, damage, TYPE, *options),
        flags=flags,
        sort_parts=as_one_total,
    )
