"""The attack command: its weapon, the game's own words, and an outcome that is called."""

from functools import partial

from gmscreen.content.gear import Attack
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Called
from gmscreen.errors import Ambiguous, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Option, Verb
from gmscreen.rules.core.weapons import as_attack, weapons_of
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat.defend_verb import flags_of
from gmscreen.rules.own_game.combat.strikes import TYPED, Strike
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.rolls import called
from gmscreen.rules.own_game.rolls.asking import as_typed, own_words, taking_outcomes
from gmscreen.rules.own_game.rolls.checks import Asked
from gmscreen.rules.own_game.turns import take_spotlight
from gmscreen.rules.verbs.common import WEAPON
from gmscreen.rules.verbs.damage import TYPE, known_tags
from gmscreen.rules.verbs.requests import as_one_total, attack_verb, named_weapon
from gmscreen.text import slug


def _take_an_outcome(game: GameBlock, play: Play, call: Call, who: Combatant) -> None:
    """From after the weapon, as in `attack Ann Orc axe crit`."""
    typed, known = call.word("with"), called.vocabulary(game, _rolled(game))
    rest, said = called.at_the_end(known, typed)
    if not said or any(slug(typed) in slug(each.name) for each in weapons_of(play, who)):
        return
    if totals := play.dice.left.totals:
        words, n = " ".join(said), totals[0]
        raise Ambiguous(f"Is {n} the roll, or damage? Type the roll, any damage, and then {words}.")
    call.words["with"], call.fields[called.CALLED] = rest, ",".join(said)


def _rolled(game: GameBlock) -> list[CheckBlock]:
    return [each for each in (*game.attacks, *game.defences.values()) if each.roll]


def _weapon(game: GameBlock, play: Play, call: Call, who: Combatant) -> Attack:
    """`damage=` changes a named weapon, or stands for one."""
    _take_an_outcome(game, play, call, who)
    damage = "".join(call.fields.get("damage", "").split())
    if damage:
        parse(damage)
    named = call.word("with") or call.fields.get("weapon", slug(TYPED))
    if damage and named == slug(TYPED):
        return Attack(name=TYPED, damage=damage)
    held, totals = weapons_of(play, who)[:1], play.dice.left.totals
    is_unarmed = all(each.name == TYPED and (each.damage or "").isdigit() for each in held)
    if named == slug(TYPED) and is_unarmed and len(totals) == (2 if _rolled(game) else 1):
        call.fields["damage"] = str(totals.pop().total)
        return Attack(name=TYPED, damage=call.fields["damage"])
    if named == slug(TYPED) and not held:
        raise Refusal(f"{who.name} has no weapon. Give its dice, or a number: damage=d8.")
    weapon = named_weapon(play, call, who)
    return as_attack(weapon).model_copy(update={"damage": damage}) if damage else weapon


def _sort_parts(call: Call) -> None:
    """After a total, `9 dmg` is what the damage came to, and not the weapon's."""
    given = call.given
    if given.totals and len(given.parts) == 1 and str(given.parts[0]).isdigit():
        given.totals.append(Called(int(given.parts.pop().amount)))
    as_one_total(call)


def verb_of(game: GameBlock) -> Verb:
    options, flags = own_words(game)

    def read(play: Play, call: Call, strike: Strike) -> Strike:
        tags = [] if TYPE.name in game.options else known_tags(play, call, strike.targets)
        weapon = strike.weapon.model_copy(update={"tags": [*strike.weapon.tags, *tags]})
        return strike.but(weapon=weapon)

    def as_asked(play: Play, call: Call, strike: Strike) -> Strike:
        if not (call.who()[1:] or call.nested or play.depth):
            take_spotlight(game, play, strike.who)
        return strike.but(asked=as_typed(game, play, call, Asked()))

    damage = Option("damage", "the dice, with no weapon or in place of its own")
    verb = attack_verb(
        read,
        partial(_weapon, game),
        as_asked,
        options=(WEAPON, damage, TYPE, *options),
        flags=(*flags, *flags_of(game)),
        sort_parts=_sort_parts,
    )
    return taking_outcomes(game, verb, _rolled(game)) if _rolled(game) else verb
