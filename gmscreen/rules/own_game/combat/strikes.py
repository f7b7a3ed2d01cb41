"""One attacker's use of one weapon, and the names that its formulas know."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from gmscreen.dice.formulas import formula
from gmscreen.dice.notation import parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core import hits as core
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.requests import AttackRequest
from gmscreen.rules.core.roll_changes import attack_changes
from gmscreen.rules.core.weapons import UNARMED, ability_names
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat.damage import Hit
from gmscreen.rules.own_game.roll_blocks import Outcome
from gmscreen.rules.own_game.rolls.checks import Asked, scope_for, words_given
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.this_turn import ATTACKS_MADE, attacks_made, is_their_turn

TYPED = "Attack"  # the name of one that is only `damage=`


@dataclass(frozen=True, eq=False, repr=False)
class Strike(AttackRequest):
    asked: Asked = field(default_factory=Asked)
    rolls: int = 0  # settled by `prepare`
    others: tuple["Strike", ...] = ()  # who attack the same targets, where only the best counts
    on_phones: Container[int] = ()  # targets whose players are asked for a roll in place of this

    @property
    def what(self) -> str:
        return "" if self.weapon.name == TYPED else self.weapon.name

    @property
    def given(self) -> dict[str, int]:
        """In a share's formulas, `count` is its own."""
        return {"count": self.share} if self.share else {}


def bare_scope(
    game: GameBlock, board: Board, strike: Strike, target: Combatant | None
) -> GameScope:
    """With the weapon, and the block that is used for it."""
    weapon = strike.weapon
    dice, bonus = parse(weapon.damage or "0"), weapon.bonus or 0
    given = {"weapon": dice, "bonus": bonus, "weapon.area": int(weapon.area)} | strike.given
    scope = GameScope(game, strike.who, board, target, weapon, given)
    if game.kinds_of_attack:
        kinds = ability_names(board, weapon, strike.flags)
        scope = scope.plus({name: kinds[name] for name in game.kinds_of_attack})
    if game.attacks[1:] or game.defences:
        scope = scope.plus(words_given(scope, strike.asked))
    scope.attack = next(each for each in game.attacks if scope.holds(each.when))
    if weapon.damage_formula and not weapon.damage:
        own = scope.plus(words_given(scope, strike.asked))
        return scope.plus({"weapon": formula(weapon.damage_formula).value(own)})
    bare = scope.attack.unarmed
    if bare and weapon.id == UNARMED and weapon.damage == game.unarmed != bare:
        return scope.plus({"weapon": parse(bare)})
    return scope


def scope_of(
    game: GameBlock, board: Board, strike: Strike, target: Combatant | None, earlier: int = 0
) -> GameScope:
    """`earlier` is how many of its rolls come before this one."""
    weapon, scope = strike.weapon, bare_scope(game, board, strike, target)
    asked = replace(strike.asked, ability=weapon.ability, skill=weapon.skill)
    if asked.skill in game.sheet and not asked.ability:
        asked = replace(asked, ability=asked.skill)
    if earlier and ATTACKS_MADE not in game.sheet and is_their_turn(board.game, strike.who):
        made = attacks_made(board.game, strike.who) + earlier // max(1, strike.many)
        scope = scope.plus({ATTACKS_MADE: made})
    return scope_for(scope, scope.attack, asked, attack_changes(board, strike, target))


def hit_of(strike: Strike, scope: GameScope, outcome: Outcome, damage: str | None = None) -> Hit:
    rule, modifiers = scope.attack, scope.modifiers
    is_critical = outcome.is_critical or modifiers.verdict == "critical"
    flags = [*strike.flags, modifiers.edge, "critical" if is_critical else ""]
    margin = (
        scope.number("this.margin") if "margin" in scope.given and (rule.vs or rule.under) else None
    )
    assert scope.target
    plain = core.Hit(strike.who, scope.target, strike.weapon, margin, flags)
    return Hit(plain, scope, damage or outcome.damage or rule.damage)
