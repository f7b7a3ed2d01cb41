"""What any character may do, in any game that has the verb."""

from collections.abc import Iterable, Iterator

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import REACTION, counters_of
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.acts import attacks, owed
from gmscreen.rules.core.acts import Act, Actor, Blank, Pick, as_total, as_word, number, one
from gmscreen.rules.core.amounts import has_dice
from gmscreen.rules.core.saves import save_words
from gmscreen.text import titled

LONGEST_WORDS = 500  # characters
ALWAYS = "always"  # the moment of what never lapses


def all_of(actor: Actor) -> list[Act]:
    """The system's own acts follow the shared, and take the place of any with their id."""
    if actor.board.system.public.ending(actor.board):
        return [_words(actor)]
    shared = (
        [it for it in _of_a_turn(actor) if it.id not in actor.acts.without] if actor.able else []
    )
    every = {it.id: it for it in (*shared, *actor.acts.own(actor))}.values()
    asked = [*owed.asked(actor), *owed.chase(actor), *owed.reactions(actor)]
    return [*asked, *_initiative(actor), *every, _words(actor), *_end(actor)]


def _of_a_turn(actor: Actor) -> Iterator[Act]:
    yield attacks.attack(actor, attacks.weapons(actor))
    if "cast" in actor.verbs and actor.who.specials:
        yield attacks.cast(actor)
    yield _break_free(actor)
    if "spend" in actor.verbs:
        yield spend(actor)
    yield _give(actor)


def spend(actor: Actor, own: Iterable[Pick] = ()) -> Act:
    """A system's own things to spend, and then counters."""
    picks = [
        Pick(id, it.name, f"{it.left} of {it.most}", amount(it.left))
        for id, it in counters_of(actor.who).items()
        if it.left and id != REACTION
    ]
    what = as_word(actor.verbs["spend"].params[1].name)
    return actor.act("spend", "Spend", one("what", "What", what, [*own, *picks]))


def amount(most: int, word: str = "") -> list[Blank]:
    """Left blank, it is one. It goes in that parameter, or else as a total."""
    blanks = number("n", "How many", as_word(word) if word else as_total, most if most > 1 else 0)
    return [each._replace(least=1) for each in blanks]


def check(actor: Actor, names: Iterable[str], verb: str = "test", label: str = "Roll") -> Act:
    """Of one of those abilities and skills, or with none, of the verb's own."""
    titles = actor.board.system.sheet.titles
    picks = [Pick(name, titles.get(name) or titled(name)) for name in dict.fromkeys(names)]
    what = [one("what", "With", as_word("what"), picks)] if picks else []
    return actor.act(verb, label, *what, *actor.roll(verb), kind="more")


def _break_free(actor: Actor) -> Act:
    holds = {it.name: it.save for it in actor.who.effects if it.save and not it.save.at}
    picks = (Pick(name, name, save_words(it.abilities, None)) for name, it in holds.items())
    what = one("what", "Of", as_word("name"), picks, "of")
    return actor.act("shake", "Break free", what, *actor.roll("shake"))


def _give(actor: Actor) -> Act:
    def hand_to(call: SavedCall, who: Combatant) -> None:
        call.words["item"] += f" to {who.name}"

    held = (Pick(it.name, it.name) for it in actor.who.items)
    what, to = (
        one("item", "What", as_word("item"), held),
        one("to", "To", hand_to, actor.friends, "to"),
    )
    return actor.act("give", "Give", what, to, kind="more")


def _initiative(actor: Actor) -> Iterator[Act]:
    try:
        pool = actor.board.system.turns.initiative(actor.board, actor.who)
    except Refusal:  # The game's own formula cannot be worked out for them.
        return
    if actor.who.initiative is None and actor.who.present and (pool.raw or has_dice(pool)):
        yield actor.act("init", "Initiative", *actor.roll("init"), private="never")


def _words(actor: Actor) -> Act:
    """Someone who cannot act can still tell the GM."""
    text = Blank("text", "Say or do something", "text", as_word("text"), most=LONGEST_WORDS)
    private = "may" if actor.able else "only"
    return actor.act("say", "Say", text, id="words", kind="words", private=private, moment=ALWAYS)


def _end(actor: Actor) -> Iterator[Act]:
    if actor.board.game.turn == actor.who.id and actor.board.game.round:
        yield Act("end", "End my turn", SavedCall(verb="next"), kind="end", private="never")
