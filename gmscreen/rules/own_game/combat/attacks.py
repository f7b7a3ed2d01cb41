"""Attacks: the roll to hit, if the game has one, and the defence that meets it."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool
from gmscreen.dice.roller import Unrolled
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import TABLE, Rolled
from gmscreen.rules.core.amounts import shown
from gmscreen.rules.core.contract import Board, Combat, Play
from gmscreen.rules.core.queue import waits_for_player
from gmscreen.rules.core.requests import MOST_ROLLS, Attempt, AttemptRoll
from gmscreen.rules.core.roll_changes import follow_rolls
from gmscreen.rules.core.shares import going_round
from gmscreen.rules.core.weapons import is_saved_against
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat import defences
from gmscreen.rules.own_game.combat.damage import Hit, land
from gmscreen.rules.own_game.combat.defences import DefendedCheck
from gmscreen.rules.own_game.combat.defend_verb import wait_for_the_player
from gmscreen.rules.own_game.combat.kept_attacks import Threatened, pushable
from gmscreen.rules.own_game.combat.strikes import Strike, bare_scope, hit_of, scope_of
from gmscreen.rules.own_game.fallback import UNKNOWN, or_else
from gmscreen.rules.own_game.rolls import called
from gmscreen.rules.own_game.rolls.hands import HIT, MISS, Hand, HandCheck, hand_of
from gmscreen.rules.own_game.rolls.outcomes import PLAIN, check_of, follow, read, record
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.this_turn import ATTACKS_MADE, is_their_turn
from gmscreen.rules.own_game.tracks import costs
from gmscreen.rules.own_game.usage import names_in


class Swing(NamedTuple):
    strike: Strike
    target: Combatant
    turn: int  # swings with the same one share a roll


def _takes_the_best(game: GameBlock) -> bool:
    return any(each.several == "highest" for each in game.attacks)


def _together(game: GameBlock, strikes: Sequence[Strike]) -> Sequence[Strike]:
    if not _takes_the_best(game):
        return strikes
    alike: dict[tuple[int, ...], list[Strike]] = {}
    for each in strikes:
        alike.setdefault(tuple(who.id for who in each.targets), []).append(each)
    return [first.but(others=tuple(others)) for first, *others in alike.values()]


def _begin(game: GameBlock, play: Play, strike: Strike) -> None:
    if game.costs_to_attack:
        scope = bare_scope(game, play, strike, next(iter(strike.targets), None))
        own, theirs = defences.each_sides_words(scope, strike.asked)
        costs.pay_all(play, scope, own, scope.attack.spends)
        for target in strike.targets:
            costs.pay_all(play, GameScope(game, target, play), theirs)


def _how_many(game: GameBlock, play: Play, strike: Strike) -> int:
    rolls = play.dice.amount(strike.weapon.times, "Attacks").total
    if strike.who.is_group and game.mooks.attacks:
        rolls *= GameScope(game, strike.who, play, given=strike.given).number(game.mooks.attacks)
    elif play.by_members(strike.who):
        rolls *= strike.many
    return max(1, min(MOST_ROLLS, rolls))


def _prepare(game: GameBlock, play: Play, strike: Strike) -> Strike:
    others = tuple(_prepare(game, play, each) for each in strike.others)
    phones = () if play.dice.left.has_dice or play.secret else play.decider.on_phones
    rolls = strike.rolls or _how_many(game, play, strike)
    return strike.but(rolls=rolls, others=others, on_phones=phones)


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


def _attempts(game: GameBlock, board: Board, strike: Strike) -> list[Attempt]:
    """The attacker's rolls, and any defence that is rolled in place of one."""
    attempts, shared = list[Attempt](), dict[tuple[Strike, int, str], Pool]()
    if not (game.defences or any(each.roll for each in game.attacks)):
        return []
    for at, (own, target, turn) in enumerate(_swings(board, strike)):
        scope = scope_of(game, board, own, target, turn)
        defence = next(iter(defences.open_to(scope, own.flags)), "")
        if defence and defences.stands_in(scope, defence):
            if target.id in own.on_phones or scope.modifiers.verdict == "failure":
                continue
            made = defences.defending(Threatened(own, scope), defence)
        elif scope.attack.roll:
            hand = hand_of(scope.attack, scope, roll=own.asked.dice)
            pool = shared.setdefault((own, turn, str(hand.pools[0])), hand.pools[0])
            hand.pools, hand.usual = (pool, *hand.pools[1:]), (HIT, MISS)
            hand.called = None if own.rolls > 1 else own.asked.called
            made = _to_hit(own, hand, target, defence)
        else:
            continue
        assert isinstance(made.check, HandCheck)
        made.check.swing = at
        made.check.repeats = any(it.check.pools[0] is made.check.pools[0] for it in attempts)
        attempts.append(made)
    if strike.asked.called and isinstance(board, Play):
        if len(attempts) != 1:
            raise Refusal("An outcome can be called for one roll. Give totals, or faces.")
        called.stand_in_for_a_total(board, attempts[0].check)
    return attempts


def _to_hit(strike: Strike, hand: Hand, target: Combatant, defence: str) -> Attempt:
    if hand.is_open:
        raise Refusal("The game's `attack` block needs a `vs` or an `under`.")
    who, armed = strike.who, strike.what and f" with {strike.what}"
    check = hand.check(f"{who.name} {who.agree('attacks', 'attack')} {target.name}{armed}")
    if defence:
        check = DefendedCheck(**vars(check), strike=strike, defence=defence)
    return Attempt(who, "attack", strike.what, check, target, hand.bar, rivalled=hand.rolled_bar)


def _resolve(game: GameBlock, play: Play, strike: Strike, rolls: list[AttemptRoll]) -> None:
    best, by_swing = dict[int, list[Hit]](), {check_of(roll).swing: roll for roll in rolls}
    standing = [who for who in strike.targets if who.status == "up"]
    for at, swing in enumerate(_swings(play, strike)):
        if swing.target.status != "up" and swing.target in standing:  # An earlier blow felled them.
            continue
        roll = by_swing.get(at)
        is_theirs = roll is None or roll.attempt.type != "attack"
        hit = (
            _unrolled(game, play, swing, roll)
            if is_theirs
            else roll and _rolled(play, swing.strike, roll)
        )
        if hit and _takes_the_best(game):
            best.setdefault(swing.target.id, []).append(hit)
        elif hit:
            land(play, [hit])
    for hits in best.values():
        land(play, hits)
    if ATTACKS_MADE in game.names_read and not play.depth and is_their_turn(play.game, strike.who):
        costs.count_attacks(game, play, strike.who, max(1, strike.rolls // max(1, strike.many)))


def _rolled(play: Play, strike: Strike, roll: AttemptRoll) -> Hit | None:
    outcome, scope = read(play, roll)
    with pushable(play, attack := Threatened(strike, scope, outcome), scope) as causes:
        hit = _against_any_defence(play, attack, roll)
    return hit and hit._replace(causes=(*causes, *hit.causes))


def _against_any_defence(play: Play, attack: Threatened, roll: AttemptRoll) -> Hit | None:
    strike, scope, outcome = attack
    choices = defences.open_to(scope, strike.flags)
    rules = scope.game.defences
    if not outcome.wins:  # The usual defence decides whether a miss is answered at all.
        choices = [*takewhile(lambda name: rules[name].rolled == "always", choices)]
    if not choices:
        left = play.dice.left  # A defence may have been rolled at the same time, and not be needed.
        left.owned = [it for it in left.owned if it[0] != attack.target.id or not rules]
        record(play, roll, (HIT if outcome.wins else MISS).is_)
        follow(play, roll)
        if outcome.wins:
            play.entry.outcome = HIT.is_
        return hit_of(strike, scope, outcome) if outcome.wins or outcome.damage else None
    if waits_for_player(play, attack.target):
        record(play, roll, "on target" if outcome.wins else MISS.is_)
        follow(play, roll, on_target=False)
        wait_for_the_player(play, attack, choices)
        return None
    try:
        theirs = defences.roll_defence(play, attack, choices[0])
    except Unrolled:  # A preview shows what the total has come to so far.
        record(play, roll, "on target" if outcome.wins else MISS.is_)
        raise
    lands = defences.lands(attack, read(play, theirs)[0])
    stopped = f"{outcome.is_}, but stopped" if outcome.wins and not lands else ""
    record(play, roll, (HIT if lands else MISS).is_, note="" if outcome.is_ in PLAIN else stopped)
    record(play, theirs, headline=False)
    follow(play, roll, on_target=False)
    if lands:
        play.entry.outcome = HIT.is_
    return defences.follow_defence(play, attack, theirs)


def _unrolled(game: GameBlock, play: Play, swing: Swing, theirs: AttemptRoll | None) -> Hit | None:
    """The attacker makes no roll. If nobody does, what would change one goes on the damage."""
    strike, target, turn = swing
    scope = scope_of(game, play, strike, target, turn)
    attack = Threatened(strike, scope, MISS if scope.modifiers.verdict == "failure" else HIT)
    noted, hit = scope.modifiers.noted_on(Pool("0")), None
    play.dice.causes += noted.causes
    if theirs:
        defences.record_as_the_attack(play, attack, theirs)
        hit = defences.follow_defence(play, attack, theirs)
    elif attack.outcome.wins and (choices := defences.open_to(scope, strike.flags)):
        wait_for_the_player(play, attack, choices)
    else:
        said = attack.outcome.is_
        fact = Rolled(strike.who.id, "attack", strike.what, None, said, target.id, to=TABLE)
        play.for_the_log(lambda: play.record(fact))
        play.dice.notes += noted.notes
        if unapplied := scope.modifiers.left_to_the_gm:
            play.warn("{}", unapplied)
        hit = hit_of(strike, scope, HIT)._replace(is_rolled=False) if attack.outcome.wins else None
    follow_rolls(play)
    return hit


@or_else(UNKNOWN)
def _describe(game: GameBlock, board: Board, who: Combatant, weapon: Attack) -> str:
    track = f"to {game.titles.get(weapon.track, weapon.track)}" if weapon.track else ""
    if weapon.save and is_saved_against(weapon):
        dice = shown(bare_scope(game, board, Strike(who, (), weapon), None).pool("this.weapon"))
        harm = f"dmg\xa0{dice}" if dice != "0" else ""
        return " ".join(filter(None, ("save", str(weapon.save.target or ""), harm, track)))
    scope, words = scope_of(game, board, Strike(who, (), weapon), None), []
    if scope.attack.roll:
        hand = hand_of(scope.attack, scope)
        words += [str(hand.pools[0]), f"under {hand.vs}" if scope.attack.under and hand.vs else ""]
    unlike = {name: face for face, name in enumerate(scope.attack.dice, 1)}
    damage = re.sub(
        r"^max\([01],([^()]*)\)$", r"\1", shown(scope.plus(unlike).pool(scope.attack.damage))
    )
    damage = weapon.damage or "0" if "(" in damage else damage
    if damage != "0":
        words += [f"dmg\xa0{damage}" if words else damage, track]
    words += [f"×{weapon.times}" if weapon.times != "1" else "", "area" if weapon.area else ""]
    return " ".join(filter(None, [*words, *weapon.tags]))


def combat_of(game: GameBlock) -> Combat[Strike]:
    rules = game.attacks
    bar = sorted({name for each in rules if each.roll for name in names_in(each.vs)})
    texts = (text for each in rules for text in (each.damage, each.dealt, each.roll))
    return Combat(
        by_member=not game.mooks.attacks and all("count" not in names_in(it) for it in texts),
        request=Strike,
        begins=partial(_begin, game),
        together=partial(_together, game),
        prepare=partial(_prepare, game),
        attempts=partial(_attempts, game),
        resolve=partial(_resolve, game),
        describe=partial(_describe, game),
        guards=tuple(it.removeprefix("target.") for it in bar if it.startswith("target.")),
        margin_harms=all("margin" in it.damage.split(" + ") and not it.dealt for it in rules),
    )
