"""Attacks. The book lists damage and nothing more, so an attack is an action roll."""

from dataclasses import replace

from gmscreen.content.gear import Attack, Item
from gmscreen.dice.check import Check
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Combat, Play
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.hits import Hit, finish_hit, follow_hit, is_turned
from gmscreen.rules.core.requests import AttackRequest, Attempt, AttemptRoll
from gmscreen.rules.core.verb import Call
from gmscreen.rules.core.weapons import UNARMED, find_weapon, weapons_of
from gmscreen.rules.hypersleep import actions
from gmscreen.rules.hypersleep.content import Gear, numbers
from gmscreen.rules.hypersleep.dots import warn_if_given_away
from gmscreen.rules.hypersleep.items import bystanders, harms, use_up
from gmscreen.rules.hypersleep.senses import witnesses
from gmscreen.rules.hypersleep.sheet import warn_if_apart
from gmscreen.rules.hypersleep.ship import choose, names
from gmscreen.rules.hypersleep.turns import awake, spend
from gmscreen.rules.verbs.requests import attack_verb


def at_hand(board: Board, who: Combatant) -> list[Attack]:
    """What can do harm, likeliest first: the last thing used, then the worst, then bare hands."""
    own = {each.id for each in (*who.items, *who.attacks)}
    last = who.weapon.id if who.weapon else None
    unarmed = weapons_of(board, who.model_copy(update={"weapon": None, "items": []}))
    found = {each.id: each for each in (*who.items, *unarmed) if _most(each) or each.inflicts}
    return sorted(found.values(), key=lambda w: (w.id not in own, w.id != last, -_most(w)))


def _most(weapon: Attack) -> int:
    return bounds(parse(weapon.damage or "0"))[1]


def _targets(board: Board, who: Combatant) -> list[Combatant]:
    """Anyone in the room, friend or not: whom they last attacked, then foes."""
    return sorted(bystanders(board, who), key=lambda w: (w.id != who.target, not who.opposes(w)))


def _weapon(play: Play, call: Call, who: Combatant) -> Attack:
    """Anything carried can be swung, and comes before a like name in the packs."""
    typed = call.fields.get("weapon") or call.word("with").removeprefix("with ")
    own = choose(typed, [*who.items, *who.attacks] if typed else at_hand(play, who)[:1])
    return own or play.content[Item].get(typed) or find_weapon(play, who, typed)


def _prepare(play: Play, strike: AttackRequest) -> AttackRequest:
    who, weapon = strike.who, strike.weapon
    if weapon.id not in (each.id for each in (*who.items, *at_hand(play, who))):
        play.warn("{} does not carry {}.", who, weapon)
    for target in strike.targets:
        warn_if_apart(play, target, who)
        warn_if_given_away(play, who, target)
    if strike.targets[1:] and not weapon.area:
        play.warn("{} is meant for one target.", weapon)
    spend(play, who, "public")
    return replace(strike, modifier=play.dice.modifier())


def _attempts(board: Board, strike: AttackRequest) -> list[Attempt]:
    """One throw decides it for every target. Players are not told the weapon."""
    who, what, needed = strike.who, strike.weapon.name, numbers(board).success_on
    pool = actions.action_pool(board, who, strike.weapon.skill or actions.MELEE, strike.flags)
    pool = replace(pool, modifier=strike.modifier)
    title = actions.with_edge(f"{who.name} on {names(strike.targets)}, {what}", pool)
    check = Check(title, (pool,), lambda score: "hit" if score.total >= needed else "miss")
    own = Attempt(who, "attack", what, check, against=str(needed), discreet=True)
    return [own._replace(target=target) for target in strike.targets]


def _resolve(play: Play, strike: AttackRequest, rolls: list[AttemptRoll]) -> None:
    who, weapon = strike.who, strike.weapon
    _make_known(play, strike, hit=rolls[0].result.outcome == "hit")
    actions.record_action(play, rolls)
    if rolls[0].result.outcome == "hit":
        damage = play.dice.amount(weapon.damage or "0", "Damage").total
        for target in strike.targets:
            hit = Hit(who, target, weapon, rolls[0].result.total - numbers(play).success_on)
            if is_turned(play, hit):
                continue
            with record_blow(play, target, who):
                if damage:
                    one_member = target.is_group and not weapon.area
                    hurt(play, target, 1 if one_member else damage, source=who, tags=weapon.tags)
                hit = follow_hit(play, hit)
            finish_hit(play, hit)
        if not (damage or weapon.inflicts or weapon.hit_inflicts or weapon.save):
            play.say("{} does no harm.", weapon)
        if weapon.ruling:
            play.ruling("{}", weapon.ruling)
    play.ruling("an attack is an action roll, and hits on {} or more.", numbers(play).success_on)
    carried = next((item for item in who.items if item.id == weapon.id), None)
    if carried and carried.kind == "weapon":
        use_up(play, who, carried)


def _make_known(play: Play, strike: AttackRequest, *, hit: bool) -> None:
    """The table hears of an open attack, and the room sees with what. A private one has no face."""
    who, weapon, targets = strike.who, strike.weapon, strike.targets
    if not play.secret:
        armed = weapon.id != UNARMED and not who.hidden
        seeing = [who, *targets, *witnesses(play, who, *targets)] if armed else []
        play.confide(seeing, "{:go} for {} with {}.", who, targets, weapon)
        return
    using = f" with {weapon.name}" * (weapon.id != UNARMED)
    play.confide([who], "{:hit} {}{}." if hit else "{:miss} {}{}.", who, targets, using)
    known = play.content[Gear].get(weapon.id)
    felt = (known and known.felt) or "Someone strikes you."
    aware = [each for each in targets if awake(play, each)]
    if hit:
        play.confide(aware, "{}", felt)


def _describe(board: Board, who: Combatant, weapon: Attack) -> str:
    pool = actions.action_pool(board, who, weapon.skill or actions.MELEE)
    return actions.with_edge(", ".join(harms(weapon)) or "no harm", pool)


COMBAT = Combat(
    request=AttackRequest,
    targets=_targets,
    prepare=_prepare,
    attempts=_attempts,
    resolve=_resolve,
    describe=_describe,
)
VERBS = (attack_verb(weapon_of=_weapon, flags=actions.EDGES, example="attack Ann Bo weapon=axe"),)
