"""What a page asks of a roll that waits for its player, and of an answer to harm."""

from collections.abc import Collection
from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.content.triggers import Step, Trigger
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.acts import Act, Actor, Blank, Pick, one, total
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat.defences import DEFEND, UNDEFENDED
from gmscreen.rules.own_game.combat.kept_attacks import Waiting
from gmscreen.rules.own_game.combat.strikes import TYPED
from gmscreen.rules.own_game.hazards import OwnHazard
from gmscreen.rules.own_game.phones import blanks
from gmscreen.rules.own_game.phones.known import as_known, own_scope
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.rolls.checks import Asked, rolling, rule_called, scope_for
from gmscreen.rules.own_game.rolls.hands import Hand, hand_of
from gmscreen.text import field_name, titled

FAIR_RATING = 3


def check_blanks(
    game: GameBlock,
    actor: Actor,
    verb: Verb,
    rule: CheckBlock,
    asked: Asked | None,
    before: list[Blank],
    target: int | None = None,
) -> list[Blank]:
    """If what it is rolled with is not known, it is asked about as for a fair rating."""
    scope, dice = own_scope(game, actor, target), game.of_kind("dice")
    own = asked or Asked(ability=next(iter(dice), ""))
    fair = {} if asked or dice else dict.fromkeys(("ability", "skill"), FAIR_RATING)

    def hand_with(flags: Collection[str]) -> Hand:
        flagged = replace(own, flags=(*own.flags, *flags))
        return hand_of(rule, scope_for(scope, rule, flagged).plus(fair))

    return blanks.roll(actor, verb, hand_with, before=before, is_known=asked is not None)


def _defence(game: GameBlock, actor: Actor, pending: Pending, act: Act) -> Act:
    kept, verb = Waiting.model_validate(pending.kept), actor.verbs[DEFEND]
    attacker = actor.board.game.get(kept.attacker)
    name, actor = (
        attacker.public_name if attacker and not attacker.hidden else "",
        as_known(game, actor),
    )
    weapon = Attack.model_validate(kept.weapon).name
    attack = f"{name}'s {weapon}" if name and weapon != TYPED else name or "something unseen"
    more = sum(it.call == pending.call and not it.secret for it in actor.board.game.queue) - 1
    picks: list[Pick] = []
    for choice in (it for it in kept.choices if it in game.defences and actor.able):
        rule = game.defences[choice]
        if (cost := blanks.price(own_scope(game, actor, kept.attacker), rule.spends)) is not None:
            flags = kept.flags if kept.figures is None and name else ()
            own = Asked(flags=flags, name=choice, is_save=True)
            before = blanks.bought(game, actor, verb, rule, rule.spends)
            then = check_blanks(game, actor, verb, rule, own, before, kept.attacker)
            detail = "; ".join(filter(None, (rule.about, cost)))
            picks.append(
                Pick(choice if len(game.defences) > 1 else "", titled(choice), detail, then)
            )
    if not picks or all(game.defences[it].spends for it in kept.choices if it in game.defences):
        picks.append(Pick(UNDEFENDED, "No defence"))
    act = act._replace(note=f"against {attack}{f', and {more} more to come' if more else ''}")
    if picks[1:]:
        return act._replace(label="Defend", blanks=[one("how", "How", blanks.as_flag, picks, "by")])
    blanks.as_flag(call := act.call.model_copy(deep=True), picks[0].value)
    return act._replace(label=picks[0].label, call=call, blanks=picks[0].then)


def _of_a_step(game: GameBlock, step: Step) -> tuple[CheckBlock, Asked | None]:
    if step.check in game.checks:
        return game.checks[step.check], rolling(game, step.with_)
    own = replace(rolling(game, step.check), is_save=True) if step.check else None
    return rule_called(game, "save"), own


def _of_a_command(
    game: GameBlock, actor: Actor, call: SavedCall
) -> tuple[CheckBlock, Asked | None]:
    if call.verb == "test":
        first, _, rest = (what := call.words.get("what", "")).partition(" ")
        is_named = field_name(first) in game.checks.keys() - {*game.sheet, *game.skills}
        check, what = (first, rest) if is_named else (call.fields.get("check", ""), what)
        is_known = field_name(what) in ("", *game.sheet, *game.skills, *actor.who.skills)
        own = rolling(game, field_name(what)) if is_known else None
        return rule_called(game, field_name(check)), own
    if call.verb not in ("hazard", "obstacle"):
        return rule_called(game, "save"), None
    known = (actor.board.content[OwnHazard].get(it) for it in call.words.values())
    check = call.fields.get("check") or next((it.check for it in known if it), "")
    return rule_called(game, check or game.hazards.check), None


def asked(game: GameBlock, actor: Actor, pending: Pending, act: Act) -> Act:
    if act.call.verb == DEFEND:
        return _defence(game, actor, pending, act)
    actor, verb = as_known(game, actor), actor.verbs[act.call.verb]
    if pending.owed:
        rule, own = _of_a_step(game, Step.model_validate(pending.owed.step))
    else:
        rule, own = _of_a_command(game, actor, act.call)
    before = [] if act.along else blanks.bought(game, actor, verb, rule, rule.spends)
    return act._replace(blanks=check_blanks(game, actor, verb, rule, own, before))


def reaction(game: GameBlock, actor: Actor, trigger: Trigger, act: Act) -> Act:
    actor, own = as_known(game, actor), [*act.blanks]
    if trigger.check and trigger.to in (None, "who"):
        own += check_blanks(game, actor, actor.verbs["react"], *_of_a_step(game, trigger), [])
    elif trigger.roll:
        own.append(total(blanks.TOTAL))
    costs = {name: str(n) for name, n in trigger.spends.items()}
    return act._replace(blanks=own, note=blanks.price(own_scope(game, actor), costs) or "")
