"""What a character is offered on their page, as the game's blocks have it."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import cast

from gmscreen.content.parts import parts_of
from gmscreen.game.combatant import Combatant
from gmscreen.rules.acts import usual
from gmscreen.rules.core.acts import Act, Actor, Acts, Blank, Pick, as_people, as_word, one, total
from gmscreen.rules.core.amounts import has_dice, shown
from gmscreen.rules.own_game import procedures
from gmscreen.rules.own_game.blocks import GameBlock, Procedure
from gmscreen.rules.own_game.fallback import or_else
from gmscreen.rules.own_game.phones import answers, attack_acts, blanks, push_acts
from gmscreen.rules.own_game.phones.known import as_known, may, own_scope, reads_a_secret
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.rolls.checks import Asked, rolling, rule_called
from gmscreen.rules.own_game.rolls.forced_rolls import MORALE_CHECK
from gmscreen.rules.own_game.rolls.resolving import has_a_target
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import names_in, reads_the_target, steps_under
from gmscreen.text import titled


class Offers:
    """With what the blocks say of them worked out once."""

    def __init__(self, game: GameBlock) -> None:
        self.game, first = game, rule_called(game, "")
        called_for = {it.check for it in steps_under(game)} - {"save"}
        self.checks = {
            name: rule
            for name, rule in game.checks.items()
            if rule.by != "table"
            and MORALE_CHECK not in (name, *names_in(rule.under))
            and (rule is first or rule.spends or name not in called_for)
        }
        self.procedures = {
            name: it for name, it in game.procedures.items() if procedures.needs_someone(game, it)
        }
        paid = {name for _, part in parts_of(game) for name in getattr(part, "spends", ())}
        self.tallies = [it for it in game.tracks if it in {*game.currencies, *paid} - {*game.vital}]
        self.abilities = _abilities(game)

    def __call__(self, actor: Actor) -> Iterator[Act]:
        game, actor = self.game, as_known(self.game, actor)
        yield from push_acts.acts(game, actor)
        if not actor.able:
            return
        yield from attack_acts.acts(game, actor)
        yield from self._tracks(actor)
        own = [self._check(actor, *it) for it in self.checks.items()]
        own += [_procedure(game, actor, *it) for it in self.procedures.items()]
        yield from filter(None, own)

    def _tracks(self, actor: Actor) -> Iterator[Act]:
        game, spent, gained = self.game, [], []
        for name in sorted(it for it in self.tallies if it in actor.who.tracks):
            track, title = actor.who.tracks[name], game.titles[name]
            room = blanks.MOST_BOUGHT if track.most is None else track.most - track.now
            if name in game.currencies and track.now > 0:
                spent.append(Pick(name, title, str(track), usual.amount(track.now, "n")))
            if room > 0 and game.sheet[name].refill != "turn":
                gained.append(Pick(name, title, str(track), usual.amount(room, "n")))
        yield usual.spend(actor, spent)
        if "gain" in actor.verbs and "gain" not in game.checks:
            yield actor.act(
                "gain", "Gain", one("what", "What", as_word("what"), gained), kind="more"
            )

    def _check(self, actor: Actor, name: str, rule: CheckBlock) -> Act | None:
        game, verb, is_first = self.game, actor.verbs["test"], rule is rule_called(self.game, "")
        if (cost := blanks.price(own_scope(game, actor), rule.spends)) is None:
            return None
        before = blanks.extras(game, actor, verb, rule)
        rolls = partial(answers.check_blanks, game, actor, verb, rule)
        read = {"ability", "skill"} & rule.names if is_first or not rule.with_ else ()
        names = [
            it for it in self.abilities if "ability" in read and game.sheet[it].is_for(actor.who)
        ]
        names += game.skills if "skill" in read else ()
        names = [*filter(None, [rule.with_]), *names, *actor.who.skills] if read else []
        picks = [
            Pick(it, game.titles.get(it) or titled(it), then=rolls(rolling(game, it), before))
            for it in dict.fromkeys(names)
        ]
        own = [one("what", "With", as_word("what"), picks)] if picks else rolls(Asked(), before)
        if has_a_target(rule):
            is_usual = is_first or any(it.check == name for it in game.attack)
            whom = one("target", "On", as_people("target"), actor.others, "on")
            own.insert(
                0, whom._replace(optional=is_usual and not reads_the_target(rule.vs, rule.under))
            )
        is_main = rule.spends or (is_first and game.turns.order == "spotlight")
        act = actor.act("test", titled(name), *own, id=f"check-{name}", note=cost)
        act.call.fields |= {"check": name} if len(game.checks) > 1 else {}
        return act._replace(kind="main" if is_main else "more")


def _abilities(game: GameBlock) -> list[str]:
    """Not health, nor what is spent, nor what only stands against attacks or breaks a foe."""
    guards = (it for each in game.attacks for it in (each.vs or "", *names_in(each.armour)))
    unrolled = {*game.currencies, "armour", MORALE_CHECK}
    unrolled |= {it.removeprefix("target.") for it in guards}
    unrolled |= {it for step in game.triggers for it in names_in(step.takes)}
    rolled = {*game.skills.values(), *(getattr(it, "with_", "") for _, it in parts_of(game))}
    known = (it for it in game.rollable if it != game.tracks[0] and it not in unrolled - rolled)
    sheet = game.sheet
    return [it for it in known if not sheet[it].secret and sheet[it].track not in ("up", "count")]


@or_else(cast(Act | None, None))
def _procedure(game: GameBlock, actor: Actor, name: str, block: Procedure) -> Act | None:
    scope, verb, own = own_scope(game, actor), actor.verbs[name], list[Blank]()
    if (cost := blanks.price(scope, block.spends)) is None:
        return None
    if procedures.has_a_target(block):
        everyone = (*actor.others, actor.oneself, *actor.fallen)
        fit = (it for it in everyone if may(own_scope(game, actor, it.value.id), block.when))
        own.append(one("target", "On", as_people("target"), fit, "on"))
    elif not may(scope, block.when):
        return None
    own += [*blanks.extras(game, actor, verb, block), *_only_roll(scope, block)]
    return actor.act(name, titled(name), *own, note=cost, kind="main" if cost else "more")


def _only_roll(scope: GameScope, block: Procedure) -> Iterable[Blank]:
    """Of a procedure whose one step has one amount, such as the dice that it heals."""
    steps = steps_under(block)
    texts = [text for it in steps for each in (it.heal, it.harm) for text in each.values()]
    if len(steps) == len(texts) == 1 and steps[0].to in (None, "who", "target"):
        is_plain = not (
            steps[0].when or reads_a_secret(scope.game, *texts) or reads_the_target(*texts)
        )
        if is_plain and has_dice(pool := scope.pool(texts[0])):
            yield total(blanks.TOTAL, shown(pool))


def calling(game: GameBlock, _: object, who: Combatant) -> dict[str, str]:
    known = (name for name in who.labels if name in game.sheet and not game.sheet[name].secret)
    return {game.titles[name]: who.labels[name] for name in known}


def acts_of(game: GameBlock) -> Acts:
    offers = cache(partial(Offers, game))
    return Acts(
        own=lambda actor: offers()(actor),
        asked=partial(answers.asked, game),
        reaction=partial(answers.reaction, game),
    )
