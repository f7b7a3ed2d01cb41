"""There are no hit points: harm costs a PC Luck, and marks anyone else."""

from gmscreen.game.combatant import Combatant, Debt, Effect, Track
from gmscreen.game.facts import TABLE, Affected, Harmed, Healed
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, HarmRules, Play
from gmscreen.rules.core.harm import hurt, lower_track, raise_track
from gmscreen.rules.core.hits import Hit, finish_hit, follow_hit, is_turned
from gmscreen.rules.core.queue import ask, withdraw
from gmscreen.rules.core.reports import report
from gmscreen.rules.core.requests import Harm
from gmscreen.rules.turps.content import Loss, numbers
from gmscreen.rules.turps.freaks import freak_of
from gmscreen.rules.turps.luck import count_used

OWN_LOSS = "hazard"  # tags harm that does not pay for an earlier blow
_MARKS = ("unhurt", "hurt", "badly hurt")


def mark_of(who: Combatant) -> str:
    return _MARKS[min(who.held("wounds"), len(_MARKS) - 1)]


def health_fraction(who: Combatant) -> float:
    return 1 - min(who.held("wounds"), len(_MARKS) - 1) / len(_MARKS)


def settle_debt(play: Play, who: Combatant, loss: Loss | None = None) -> None:
    """Payment settles the oldest blow, or the oldest that this row of the table could be."""
    for effect in () if loss and loss.per else who.effects:
        debt = effect.debt
        if debt and (not loss or (debt.least, debt.most) == (loss.least, loss.most)):
            who.effects.remove(effect)
            withdraw(play, effect.offer)
            if payment := play.wounding.get(who.id):
                payment.settled = effect
            return


def wound(play: Play, who: Combatant, harm: Harm) -> None:
    # A copy that `retarget` has seated passes its harm on to the real one, who is told of then.
    copy = who.id in play.stand_ins
    if harm.track == "luck" and who.kind == "pc":
        short = max(0, harm.amount - who.held("luck"))
        who.tracks["luck"].now -= (lost := harm.amount - short)
        count_used(who, lost)
        report(play, Harmed, who, "luck", lost, f"{short} short" if short else "")
        if harm.source is None and OWN_LOSS not in harm.tags:
            settle_debt(play, who)
        if harm.amount and not (who.held("luck") or copy):
            gain = numbers(play).lower_gain
            play.warn("{} is out of Luck: spend {} lower=STAT gives {}.", who, who.tag, gain)
            play.ruling("nobody dies of that.")
    elif harm.track in ("luck", "wounds"):
        who.tracks.setdefault("wounds", Track(now=0)).now += harm.amount
        report(play, Harmed, who, "wounds", harm.amount)
        if not (_dropped(play, who) or copy):
            play.tell("{} is {}.", who, mark_of(who))
    else:
        lower_track(play, who, harm)


def mend(play: Play, who: Combatant, track: str, amount: int) -> None:
    if track == "luck" and who.kind == "pc":
        raise_track(play, who, track, amount)
        count_used(who, -amount)
    elif track in ("luck", "wounds"):
        had = min(who.held("wounds"), len(_MARKS))
        who.tracks["wounds"] = Track(now=max(0, had - amount))
        report(play, Healed, who, "wounds", min(had, amount))
        play.tell("{} is now {}.", who, mark_of(who))
    else:
        raise_track(play, who, track, amount)
    if amount and who.status in ("down", "dying"):
        who.status = "up"
        play.tell("{} comes round.", who)


def _drops(board: Board, who: Combatant) -> bool:
    return who.kind != "pc" and board.house_rule("foes-drop")


def _room(board: Board, who: Combatant) -> int:
    return numbers(board).wounds_to_drop - who.held("wounds") if _drops(board, who) else 0


def _dropped(play: Play, who: Combatant) -> bool:
    return _drops(play, who) and _room(play, who) <= 0


def update_status(play: Play, who: Combatant) -> None:
    """Only the GM takes a PC out, or knocks anyone unconscious."""
    if _dropped(play, who):
        who.status = "out"
    elif who.status == "out":
        who.status = "up"


def owe(play: Play, who: Combatant, loss: Loss, suggested: int) -> None:
    """Put a PC's loss before the GM, with the book's range."""
    if play.house_rule("set-losses"):
        hurt(play, who, suggested, tags=[OWN_LOSS])
        return
    debt = Debt(least=loss.least, most=loss.most, suggested=suggested)
    effect = Effect(name=f"owes {loss.least}-{loss.most} Luck", debt=debt, secret=play.secret)
    with record_blow(play, who) as blow:
        effect.offer = f"debt {blow.id}"
        who.add_debt(effect)
    play.entry.target = who.id
    play.record(Affected(who.id, effect.name, to=TABLE))
    payment = SavedCall(verb="damage", people={"who": [who.id]}, words={"n": str(suggested)})
    ask(
        play,
        Pending(
            title=f"{who.name} loses {suggested} Luck",
            call=payment,
            key=effect.offer,
            any_amount=True,
        ),
        f"As you judge: damage {who.tag} N.",
    )


def land(play: Play, hit: Hit, outcome: str, cost: int | None) -> None:
    """Apply a hit that did ordinary or Major Damage. `cost` is a PC's loss, if the GM gave one."""
    figures, major = numbers(play), outcome == "major"
    source, who, weapon = hit.who, hit.target, hit.weapon
    if is_turned(play, hit):
        return
    with record_blow(play, who, source, weapon.tags):
        if who.kind != "pc":
            hurt(play, who, figures.major_wounds if major else 1, source=source, tags=weapon.tags)
        elif cost is not None:
            hurt(play, who, cost, source=source)
        else:
            row = figures.shot_loss if weapon.damage else figures.melee_loss
            suggested = figures.major_luck if major else figures.hurt_luck
            owe(play, who, play.content[Loss].find(row), suggested)
        hit = follow_hit(play, hit)
    finish_hit(play, hit)
    if major and (trouble := freak_of(play, who).on_disaster):
        play.warn("{}: {}", who, trouble)


HARM = HarmRules(
    wound=wound, mend=mend, update_status=update_status, health_fraction=health_fraction, room=_room
)
