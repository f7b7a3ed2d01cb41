"""The target's roll inside an attack, and the odds of both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import lcm

from gmscreen.dice.check import Check, Modifier, Pool, Score
from gmscreen.dice.formulas import Value
from gmscreen.errors import Refusal
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.requests import Attempt, AttemptRoll, Threat
from gmscreen.rules.core.rolling import roll_all
from gmscreen.rules.core.steps import take_step
from gmscreen.rules.core.weapons import melee_weapon
from gmscreen.rules.own_game.combat.damage import Hit, land
from gmscreen.rules.own_game.combat.kept_attacks import Threatened, pushable
from gmscreen.rules.own_game.combat.strikes import Strike, hit_of, scope_of
from gmscreen.rules.own_game.roll_blocks import CheckBlock, Outcome
from gmscreen.rules.own_game.rolls import called
from gmscreen.rules.own_game.rolls.checks import Asked, hand_for
from gmscreen.rules.own_game.rolls.hands import HIT, MISS, Hand, HandCheck, kept_odds
from gmscreen.rules.own_game.rolls.outcomes import PLAIN, attempt, check_of, follow, read, record
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.tracks import costs
from gmscreen.text import titled, words

DEFEND, UNDEFENDED = "defend", "undefended"
_OPPOSITE = {"advantage": "disadvantage", "disadvantage": "advantage", "": ""}


def _theirs(scope: GameScope, *, own_words: bool = True) -> GameScope:
    """The defender's scope, from the attacker's."""
    game, given = scope.game, scope.given
    kept = ("weapon", "bonus", "weapon.area", *game.kinds_of_attack)
    kept += (*game.flags, *game.options) if own_words else ()
    assert scope.target
    shared = {name: given[name] for name in kept if name in given}
    return GameScope(game, scope.target, scope.board, scope.who, scope.weapon, shared)


def open_to(scope: GameScope, flags: Sequence[str]) -> list[str]:
    """The defences that the target may make, the usual first. One that is typed is the only one."""
    game, board, who = scope.game, scope.board, scope.target
    if not (game.defences and who and board) or UNDEFENDED in flags:
        return []
    if typed := [name for name in game.defences if name in flags]:
        return typed[:1]
    if board.is_helpless(who):
        return []
    theirs, rules = _theirs(scope), game.defences
    able = (name for name, it in rules.items() if theirs.holds(it.when))
    able = (name for name in able if costs.can_afford(theirs, rules[name].spends))
    found = sorted(able, key=lambda name: not theirs.holds(rules[name].usual))
    return found if found and theirs.holds(rules[found[0]].usual) else []


def each_sides_words(scope: GameScope, asked: Asked) -> tuple[Asked, Asked]:
    """A flag or an option that only a defence reads is the defender's."""
    theirs = {it for rule in scope.game.defences.values() for it in rule.names} - scope.attack.names

    def those(*, is_theirs: bool) -> Asked:
        options = {it: by for it, by in asked.options.items() if (it in theirs) == is_theirs}
        return Asked(
            flags=[it for it in asked.flags if (it in theirs) == is_theirs], options=options
        )

    return those(is_theirs=False), those(is_theirs=True)


def stands_in(scope: GameScope, name: str) -> bool:
    """Whether it is the only roll of the attack."""
    return not scope.attack.roll or scope.game.defences[name].rolled == "instead"


def _figures(rule: CheckBlock, scope: GameScope, outcome: Outcome) -> dict[str, Value]:
    """Those of the attacker's roll that the defence reads."""
    own = {**scope.given, "passes": int(outcome.wins), "critical": int(outcome.is_critical)}
    read = sorted(name for name in rule.names if name.startswith("attack."))
    return {name: own.get(name.removeprefix("attack."), 0) for name in read}


def hand_against(attack: Threatened, name: str, typed: Asked | None = None) -> Hand:
    """Where it is the only roll, it has what was typed, and what helps the attacker hinders it."""
    strike, scope, outcome = attack
    rule, asked = scope.game.defences[name], each_sides_words(scope, strike.asked)[1]
    if typed:
        options = {**asked.options, **typed.options}
        asked = replace(typed, flags=(*asked.flags, *typed.flags), options=options)
    if "total" not in scope.given:
        theirs, own = scope.modifiers, typed or strike.asked
        dice = "".join(dice for *_, dice in theirs.changes.added())
        number, dice = Modifier(theirs.number - theirs.typed.number, dice).negated()
        modifier = Modifier(own.modifier.number + number, own.modifier.dice + dice)
        asked = replace(own, modifier=modifier, flags=(*own.flags, _OPPOSITE[theirs.edge]))
    threat = Threat(strike.what, (), None, tags=strike.weapon.tags, source=strike.who)
    asked = replace(asked, ability="", skill="", name=name, is_save=True, threat=threat)
    theirs_too = _theirs(scope, own_words=False).plus(_figures(rule, scope, outcome))
    if (hand := hand_for(theirs_too, rule, asked)).is_open:
        raise Refusal(f"The game's {name} needs a `vs` or an `under`.")
    return hand


def defending(attack: Threatened, name: str, typed: Asked | None = None) -> Attempt:
    made, strike = attempt(hand_against(attack, name, typed), "test", titled(name)), attack.strike
    armed = strike.what and f"'s {strike.what}"
    bar = made.against and f", vs {made.against}"
    made.check.title = f"{made.who.name}'s {made.what} against {strike.who.name}{armed}{bar}"
    return made


@dataclass(eq=False, kw_only=True)
class DefendedCheck(HandCheck):
    """Only the attacker's dice are rolled for it, but its odds count the defence."""

    strike: Strike
    defence: str

    def ways(self, known: Mapping[Pool, Score]) -> dict[str, int]:
        hand, rule = self.hand, self.hand.scope.game.defences[self.defence]
        alike = _alike(hand, rule, known)
        tables = [(self._after(scores), count) for scores, count in alike]
        whole, found = lcm(*(sum(table.values()) for table, _ in tables)), Counter[str]()
        for table, count in tables:
            for label, ways in table.items():
                found[label] += count * ways * whole // sum(table.values())
        return found

    def _after(self, scores: Sequence[Score]) -> dict[str, int]:
        outcome = self.hand.outcome_in(scope := self.hand.read(scores))
        label, rule = self.hand.label(outcome), scope.game.defences[self.defence]
        if not (outcome.wins or rule.rolled == "always"):
            return {label: 1}
        check = hand_against(Threatened(self.strike, scope, outcome), self.defence).check("")
        found = Counter[str]()
        for own, ways in check.ways({}).items():
            is_plain = own in PLAIN or own in self.wins
            found[label if own not in check.wins else self.defence if is_plain else own] += ways
        return found


def _alike(
    hand: Hand, rule: CheckBlock, known: Mapping[Pool, Score]
) -> list[tuple[Sequence[Score], int]]:
    """One of each set of the attacker's rolls that the defence cannot tell apart, and its ways."""
    samples: dict[str, Sequence[Score]] = {}

    def judge(*scores: Score) -> str:
        outcome = hand.outcome_in(scope := hand.read(scores))
        samples[key := f"{id(outcome)} {_figures(rule, scope, outcome)}"] = scores
        return key

    def work() -> list[tuple[Sequence[Score], int]]:
        return [(samples[it], n) for it, n in Check("", hand.pools, judge).ways(known).items()]

    return work() if known else kept_odds((hand.likeness(), rule), work)


def follow_defence(
    play: Play, attack: Threatened, roll: AttemptRoll, *, is_paid: bool = False
) -> Hit | None:
    """Once both rolls have been recorded."""
    rule, theirs = check_of(roll).hand.rule, read(play, roll)[1]
    name = next(name for name, each in theirs.game.defences.items() if each is rule)
    if not (is_paid or theirs.holds(theirs.game.defences[name].when)):
        play.warn("By the rules, {} could not make that roll.", attack.target)
    costs.pay_all(play, theirs, Asked(), {} if is_paid else rule.spends)
    with pushable(play, attack, theirs, name) as causes:
        hit = _after_the_defence(play, attack, roll)
    return hit and hit._replace(causes=causes)


def _after_the_defence(play: Play, attack: Threatened, roll: AttemptRoll) -> Hit | None:
    (strike, scope, outcome), own = attack, read(play, roll)[0]
    follow(play, roll)
    if own.strikes_back and (weapon := melee_weapon(play, attack.target)):
        back = Strike(attack.target, (strike.who,), weapon)
        play.tell("{:strike} back at {}.", attack.target, strike.who)
        land(play, [hit_of(back, scope_of(scope.game, play, back, strike.who), HIT)])
    if lands(attack, own) and outcome.to == "target":
        take_step(play, outcome, scope)
    if lands(attack, own) or (own.damage and outcome.wins) or (outcome.damage and not own.wins):
        return hit_of(strike, scope, outcome, own.damage)
    return None


def lands(attack: Threatened, defence: Outcome) -> bool:
    return attack.outcome.wins and not defence.wins


def record_as_the_attack(play: Play, attack: Threatened, roll: AttemptRoll) -> None:
    """A defence that is the only roll is told as a hit or a miss."""
    own, strike = read(play, roll)[0], attack.strike
    made = roll.attempt._replace(who=strike.who, type="attack", what=strike.what)
    first, *rest = roll.result.throws
    whose = first._replace(working=f"{attack.target.name}'s {roll.attempt.what} {first.working}")
    result = roll.result._replace(throws=(whose, *rest))
    is_anyones = not {*PLAIN, *called.SPOKEN_OF}.isdisjoint(words(own.is_))
    said = f"{own.is_} in defence" if is_anyones else own.is_
    told = (HIT if lands(attack, own) else MISS).is_
    record(play, AttemptRoll(made._replace(target=attack.target), result), told, note=said)


def roll_defence(
    play: Play, attack: Threatened, name: str, typed: Asked | None = None
) -> AttemptRoll:
    """A last total that nobody has named is the damage, unless a player is rolling this."""
    left = play.dice.left
    is_damage = len(left.totals) == 1 and attack.target.kind != "pc" and typed is None
    held = [left.totals.pop()] if is_damage else []
    try:
        made = defending(attack, name, typed)
        called.stand_in_for_a_total(play, made.check)
        return roll_all(play, [made])[0]
    finally:
        left.totals += held
