"""What else a fighter does: moving, surprise, breaking away, riding, counting shots."""

from gmscreen.dice.check import Check, higher
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.effects import end_effect, give_effect
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Param, Takes, Verb, among, pick
from gmscreen.rules.core.wording import does
from gmscreen.rules.onedice.content import BUSY, GRIPPED, MOVING, SURPRISED, WEBBED
from gmscreen.rules.onedice.pools import skill_pool
from gmscreen.rules.verbs.common import ACTOR, SELECTED, TARGET
from gmscreen.text import counted, listing, titled

_RESPONSES = ("swing", "chase")


def drop_guard(play: Play, who: Combatant, effect: str) -> None:
    """Anything done in place of attacking costs Defence, once a round."""
    who.effects = [each for each in who.effects if each.name not in (MOVING, BUSY)]
    give_effect(play, who, effect, edge="round")


def move(play: Play, call: Call) -> None:
    for who in call.who():
        drop_guard(play, who, MOVING)
        stats = play.stats(who)
        play.say(f"Up to {stats.get('move', '?')} m, at Defence {stats['defence']}.")


def surprise(play: Play, call: Call) -> None:
    for who in call.who():
        give_effect(play, who, SURPRISED, edge="round")


def _contest(play: Play, who: Combatant, other: Combatant, ability: str, title: str) -> str:
    pools = play.dice.modified(skill_pool(play, who, ability)), skill_pool(play, other, ability)
    result = play.dice.check(Check(title, pools, higher))
    play.result(result.total, result.outcome)
    play.say(f"{titled(ability)}: {result.working} against {result.throws[1].working}.")
    return result.outcome


def flee(play: Play, call: Call) -> None:
    """The foe chooses: a free swing at the lowered Defence, or a contest of Quick."""
    who, foe = call.one(), call.one("target")
    response = pick(call.word("response"), _RESPONSES, "response")
    if who is foe:
        raise Refusal(f"Whom does {who.name} break away from? Give a name or a tag.")
    if who.effect(GRIPPED):
        play.warn(f"{who.name} is {GRIPPED}, and should struggle free first.")
    drop_guard(play, who, MOVING)
    if response == "swing":
        play.run(f'attack "{foe.name}" "{who.name}"')
        return
    news = {
        "success": f"{does(who, 'get')} away from {foe.name}.",
        "failure": f"{does(foe, 'catch')} {who.name}: hand to hand again.",
        "draw": f"{does(foe, 'stay')} on the heels of {who.name}: roll again, or give up.",
    }
    play.tell(news[_contest(play, who, foe, "quick", f"{does(who, 'run')} from {foe.name}")])


def struggle(play: Play, call: Call) -> None:
    who = call.one()
    grip = who.effect(GRIPPED)
    holder = play.game.get(grip.source) if grip else None
    if not (bond := grip or who.effect(WEBBED)):
        raise Refusal(f"{who.name} is neither {GRIPPED} nor {WEBBED}.")
    if play.game.round:
        drop_guard(play, who, BUSY)
    title = f"{who.name} struggles"
    if holder is None or _contest(play, who, holder, "strong", title) == "success":
        end_effect(play, who, bond)
    else:
        play.tell(f"{holder.name} keeps hold of {who.name}.")


def ride(play: Play, call: Call) -> None:
    if not call.who("mount"):
        raise Refusal("Ride what? Name a vehicle or mount that is here, or add one first (a).")
    mount = call.one("mount")
    if mount in call.who() or mount.mount is not None or mount.status == "out":
        raise Refusal(f"{mount.name} cannot be ridden: it is out, or is a rider itself.")
    for who in call.who():
        who.mount = mount.id
    rider = call.who()[0]
    if mount.side != "party":  # It changes sides so that `end` treats mount and rider alike.
        mount.side = "ally" if rider.friendly else rider.side
    play.tell(f"Riding {mount.name}: {listing(who.name for who in call.who())}.")


def dismount(play: Play, call: Call) -> None:
    riding = [who for who in call.who() if who.mount is not None]
    if not riding:
        raise Refusal(f"Not riding anything: {listing(who.name for who in call.who())}.")
    for who in riding:
        who.mount = None
    play.tell(f"On foot: {listing(who.name for who in riding)}.")


def ammo(play: Play, call: Call) -> None:
    for who in call.who():
        if "ammo" not in who.tracks and not (call.word("n") or call.number("by") > 0):
            raise Refusal(f"How many shots does {who.name} have? Such as: ammo {who.tag} 20.")
        track = who.tracks.setdefault("ammo", Track(now=0))
        track.now = call.number("n", max(0, track.now + call.number("by", -1)), least=0)
        play.say(f"{who.name} has {counted(track.now, 'shot')} left.")


VERBS = (
    Verb(
        "move",
        "Move or act in place of attacking: -2 Defence this round",
        move,
        (ACTOR,),
        key="g",
        instant=True,
    ),
    Verb(
        "surprise",
        "Mark as surprised: no attacks in the first round",
        surprise,
        (SELECTED,),
        key="!",
        example="surprise foes",
    ),
    Verb(
        "flee",
        "Break from hand to hand; the foe takes a free swing or gives chase",
        flee,
        (ACTOR, TARGET, Param("response", choices=among(*_RESPONSES), menu=True)),
        rolls=True,
        key="F",
        example="flee Ann Zombie swing",
    ),
    Verb(
        "struggle",
        "Break a grip with Strong, or wriggle out of a web",
        struggle,
        (ACTOR,),
        rolls=True,
        key="S",
    ),
    Verb(
        "ride",
        "Get onto a mount or into a vehicle",
        ride,
        (SELECTED, Param("mount", Takes.WHO, optional=True)),
        key="M",
        example="ride party Jeep",
    ),
    Verb("dismount", "Get off again", dismount, (SELECTED,), key="O"),
    Verb(
        "ammo",
        "Count ammunition by hand: one shot, -N, +N, or N to set it",
        ammo,
        (ACTOR, Param("by", Takes.SIGNED, optional=True), Param("n", Takes.AMOUNT, optional=True)),
        key="B",
        example="ammo Ann 20",
    ),
)
