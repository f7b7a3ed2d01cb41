"""Special abilities that the GM sets off: modes, switches, summoning and feeding."""

from collections.abc import Iterable

from gmscreen.content.specials import Grow, Summon
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.clocks import set_clock
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.counters import pay_for
from gmscreen.rules.core.harm import heal
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, pick, starting
from gmscreen.rules.onedice.content import GRIPPED
from gmscreen.rules.onedice.records import Record
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.text import titled


def _menu(who: Combatant) -> dict[str, str]:
    menu = {mode: "change to this mode" for mode in who.modes if mode != who.mode}
    for each in who.specials:
        if isinstance(each, Summon):
            menu |= dict.fromkeys(each.calls, f"summon them, in {each.delay} rounds")
        elif isinstance(each, Grow):
            menu["feed"] = "eat this much Health: it heals, then grows"
        else:
            menu[each.name] = f"switch it {'off' if each.active else 'on'}"
    return menu


def special(play: Play, call: Call) -> None:
    who = call.one()
    if not (menu := _menu(who)):
        raise Refusal(f"{who.name} has no ability to set off. Gazes and webs are attacks.")
    name = pick(call.word("ability"), [*menu, *filter(None, [who.mode])], "ability", in_play=True)
    if name in who.modes:
        who.mode = name
        play.tell("{}: {}.", who, name)
    for each in who.specials:
        if isinstance(each, Summon) and name in each.calls:
            _summon(play, who, each, name)
        elif isinstance(each, Grow) and name == "feed":
            _feed(play, who, each, call.word("n"))
        elif each.name == name:
            each.active = not each.active
            play.say("{}: {} is {}.", who, name, "on" if each.active else "off")


def _summon(play: Play, who: Combatant, summon: Summon, call: str) -> None:
    pay_for(play, who, summon)
    rounds = max(1, play.dice.amount(summon.delay, "Rounds until they come").total)
    set_clock(play, f"{titled(call)} for {who.name}", rounds, do=summon.calls[call])


def _feed(play: Play, who: Combatant, grow: Grow, amount: str) -> None:
    if who.is_group:
        raise Refusal(f"A group has no Health to feed. Use: reinforce {who.tag} 1.")
    if not amount:
        raise Refusal(f"How much Health did the victim have? Such as: special {who.tag} feed 9.")
    food, health, record = play.dice.amount(amount).total, who.tracks["health"], who.read(Record)
    mended = max(0, min(food, (health.most or 0) - health.now))
    play.tell("{} feeds.", who)
    if mended:
        heal(play, who, mended)
    record.fed += max(0, food - mended)
    while record.stage < len(grow.stages) and record.fed >= grow.stages[record.stage]:
        record.fed -= grow.stages[record.stage]
        record.stage += 1
        _grow(play, who, grow)
        who.scale = "huge" if record.stage == grow.huge_at else who.scale
    if record.stage < len(grow.stages):
        play.say("{} of {} towards growing.", record.fed, grow.stages[record.stage])
    who.write(record)


def _grow(play: Play, who: Combatant, grow: Grow) -> None:
    def more(dice: str, gain: str) -> str:
        extra = grow.gains.get(gain, 0)
        return str(int(dice) + extra) if dice.isdigit() else f"{dice}{extra:+}"

    for name in who.stats.keys() & grow.gains.keys():
        who.stats[name] += grow.gains[name]
    for attack in who.attacks:
        attack.times = more(attack.times, "attacks")
        attack.grip = attack.grip and more(attack.grip, "grip")
    for victim in play.game.combatants.values():
        if (grip := victim.effect(GRIPPED)) and grip.source == who.id and grip.damage:
            grip.damage = more(grip.damage, "grip")
    play.tell("{} doubles in size.", who)


def _choices(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(*each) for who in call.who()[:1] for each in _menu(who).items()))


VERBS = (
    Verb(
        "special",
        "Set off a special ability: change mode, switch one on or off, summon, feed",
        special,
        (
            SELECTED,
            Param("ability", Takes.PHRASE, choices=_choices, menu=True),
            Param("n", Takes.AMOUNT, optional=True),
        ),
        rolls=True,
        key="*",
        example="special Vampire mist",
    ),
)
