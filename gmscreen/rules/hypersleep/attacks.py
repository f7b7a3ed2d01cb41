"""Attacks. The book lists damage and nothing more, so an attack is an action roll."""

from dataclasses import replace

from gmscreen.content.gear import Attack, Item
from gmscreen.dice.check import Check, Pool
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Combat, Play
from gmscreen.rules.core.damage import suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hits import Hit, finish_hit, follow_hit, hit_damage, is_turned
from gmscreen.rules.core.requests import AttackRequest, Attempt, AttemptRoll
from gmscreen.rules.core.roll_changes import attack_changes, likeness, unless_failed
from gmscreen.rules.core.verb import Call, Option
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
    own = choose(typed, [*who.attacks, *who.items] if typed else at_hand(play, who)[:1])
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
    if not strike.share or strike.targets[0].id == who.target:  # Once for all its shares.
        spend(play, who, "public")
    return replace(strike, modifier=play.dice.modifier())


def _pool(board: Board, strike: AttackRequest, target: Combatant | None) -> Pool:
    changes, skill = attack_changes(board, strike, target), strike.weapon.skill or actions.MELEE
    pool = actions.action_pool(board, strike.who, skill, changes, strike.flags)
    return pool.modified(strike.modifier)


def _attempts(board: Board, strike: AttackRequest) -> list[Attempt]:
    """One throw serves all targets against whom it is alike. Players are not told the weapon."""
    who, what, needed = strike.who, strike.weapon.name, numbers(board).success_on
    alike: dict[object, tuple[Pool, list[Combatant]]] = {}
    for target in strike.targets:
        pool = _pool(board, strike, target)
        alike.setdefault(likeness(pool), (pool, []))[1].append(target)
    attempts = []
    for pool, targets in alike.values():
        title = actions.with_edge(f"{who.name} on {names(targets)}, {what}", pool)
        check = Check(title, (pool,), lambda score: "hit" if score.total >= needed else "miss")
        check = unless_failed(check, "miss", "hit")
        own = Attempt(who, "attack", what, check, against=str(needed), discreet=True)
        attempts += [own._replace(target=target) for target in targets]
    return attempts


def _resolve(play: Play, strike: AttackRequest, rolls: list[AttemptRoll]) -> None:
    who, weapon, needed = strike.who, strike.weapon, numbers(play).success_on
    hits = [
        Hit(who, attempt.target, weapon, result.total - needed, strike.flags)
        for attempt, result in rolls
        if attempt.target and result.outcome == "hit"
    ]
    _make_known(play, strike, [hit.target for hit in hits])
    actions.record_action(play, rolls)
    damage = play.dice.amount(weapon.damage or "0", "Damage").total if hits else 0
    for hit in (each for each in hits if not is_turned(play, each)):
        _land(play, hit, damage)
    if hits and weapon.ruling:
        play.ruling("{}", weapon.ruling)
    play.ruling("an attack is an action roll, and hits on {} or more.", needed)
    carried = next((item for item in who.items if item.id == weapon.id), None)
    if carried and carried.kind == "weapon":
        use_up(play, who, carried)


def _land(play: Play, hit: Hit, damage: int) -> None:
    who, target, weapon = hit.who, hit.target, hit.weapon
    with record_blow(play, target, who):
        if damage := suffered(play, target, hit_damage(play, hit, damage)):
            one_member = target.is_group and not weapon.area
            hurt(play, target, 1 if one_member else damage, source=who, tags=weapon.tags)
        elif not (weapon.inflicts or weapon.hit_inflicts or weapon.save):
            play.say("{} does no harm.", weapon)
        follow_hit(play, hit)
    finish_hit(play, hit)


def _make_known(play: Play, strike: AttackRequest, struck: list[Combatant]) -> None:
    """The table hears of an open attack, and the room sees with what. A private one has no face."""
    who, weapon, targets = strike.who, strike.weapon, strike.targets
    if not play.secret:
        armed = weapon.id != UNARMED and not who.hidden
        seeing = [who, *targets, *witnesses(play, who, *targets)] if armed else []
        play.confide(seeing, "{:go} for {} with {}.", who, targets, weapon)
        return
    using = "" if weapon.id == UNARMED else f" with {weapon.name}"
    text = "{:hit} {}{}." if struck else "{:miss} {}{}."
    play.confide([who], text, who, struck or targets, using)
    known = play.content[Gear].get(weapon.id)
    felt = (known and known.felt) or "Someone strikes you."
    play.confide((each for each in struck if awake(play, each)), "{}", felt)


def _describe(board: Board, who: Combatant, weapon: Attack) -> str:
    pool = _pool(board, AttackRequest(who, (), weapon), None)
    return actions.with_edge(", ".join(harms(weapon)) or "no harm", pool)


COMBAT = Combat(
    request=AttackRequest,
    targets=_targets,
    prepare=_prepare,
    attempts=_attempts,
    resolve=_resolve,
    describe=_describe,
)
_FLAGS = (*actions.EDGES, Option(actions.BLIND, "at whoever is in the room, as in the dark"))
_AIMED = attack_verb(weapon_of=_weapon, flags=_FLAGS, example="attack Ann Bo weapon=axe")


def _attack(play: Play, call: Call) -> None:
    assert _AIMED.rule
    if actions.BLIND in call.flags:
        who = call.one()
        near = {each.tag: each for each in bystanders(play, who) if each.present}
        if not near:
            spend(play, who, "public")
            play.say("{} strikes out, and nobody is there.", who)
            play.confide([who], "You strike out, and meet nothing.")
            return
        tag = play.dice.pick([*near], "Who is struck") if len(near) > 1 else next(iter(near))
        call.people["target"] = [near[tag]]
        call.flags.remove(actions.BLIND)
    _AIMED.rule(play, call)


VERBS = (replace(_AIMED, rule=_attack),)
