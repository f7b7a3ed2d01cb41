"""There are no hit points: harm costs a PC Luck, and marks anyone else."""

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant, Effect, Track
from gmscreen.rules.core.effects import inflict
from gmscreen.rules.core.harm import Harm, hurt, lower_track, raise_track, record_blow, report
from gmscreen.rules.core.play import Play
from gmscreen.rules.turps.content import Loss, numbers
from gmscreen.rules.turps.freaks import freak_of

OWES = "owes "  # starts the effect on a PC whose loss the GM has yet to set
OWN_LOSS = "hazard"  # tags harm that does not pay for an earlier blow
_MARKS = ("unhurt", "hurt", "badly hurt")


def mark_of(who: Combatant) -> str:
    return _MARKS[min(who.held("wounds"), len(_MARKS) - 1)]


def health_fraction(who: Combatant) -> float:
    return 1 - min(who.held("wounds"), len(_MARKS) - 1) / len(_MARKS)


def _debt(loss: Loss) -> str:
    return f"{OWES}{loss.least}-{loss.most} Luck"


def settle_debt(who: Combatant, loss: Loss | None = None) -> None:
    """Payment settles the oldest blow, or the oldest that this row of the table could be."""
    if loss and loss.per:
        return
    start = _debt(loss) if loss else OWES
    debt = next((effect for effect in who.effects if effect.name.startswith(start)), None)
    who.effects = [effect for effect in who.effects if effect is not debt]


def wound(play: Play, who: Combatant, harm: Harm) -> None:
    if harm.track == "luck" and who.kind == "pc":
        _lose_luck(play, who, harm.amount)
        if harm.source is None and OWN_LOSS not in harm.tags:
            settle_debt(who)
    elif harm.track in ("luck", "wounds"):
        who.tracks.setdefault("wounds", Track(now=0)).now += harm.amount
        if not _dropped(play, who):
            play.tell(f"{who.name} is {mark_of(who)}.")
    else:
        lower_track(play, who, harm)


def _lose_luck(play: Play, who: Combatant, amount: int) -> None:
    luck = who.tracks["luck"]
    lost = min(amount, luck.now)
    luck.now -= lost
    who.tracks.setdefault("used", Track(now=0)).now += lost
    report(play, who, "luck", f"{who.name} loses {lost} Luck, {luck} left.")
    if amount and not luck.now:
        short = f", and {amount - lost} short" if amount > lost else ""
        play.warn(
            f"{who.name} is out of Luck{short}. Nobody dies of that (a ruling): "
            f"spend {who.tag} lower=STAT gives {numbers(play).lower_gain}."
        )


def uncount(who: Combatant, points: int) -> None:
    """Luck given back is no longer used, or the award would give it back a second time."""
    if used := who.tracks.get("used"):
        used.now = max(0, used.now - points)


def mend(play: Play, who: Combatant, track: str, amount: int) -> None:
    if track == "luck" and who.kind == "pc":
        raise_track(play, who, track, amount)
        uncount(who, amount)
    elif track in ("luck", "wounds"):
        who.tracks["wounds"] = Track(now=max(0, min(who.held("wounds"), len(_MARKS)) - amount))
        play.tell(f"{who.name} is now {mark_of(who)}.")
    else:
        raise_track(play, who, track, amount)
    if amount and who.status in ("down", "dying"):
        who.status = "up"
        play.tell(f"{who.name} comes round.")


def _dropped(play: Play, who: Combatant) -> bool:
    drops = who.kind != "pc" and play.house_rule("foes-drop")
    return drops and who.held("wounds") >= numbers(play).wounds_to_drop


def update_status(play: Play, who: Combatant) -> None:
    """Only the GM takes a PC out, or knocks anyone unconscious."""
    if _dropped(play, who):
        who.status = "out"
    elif who.status == "out":
        who.status = "up"


def owe(play: Play, who: Combatant, loss: Loss, suggested: int) -> None:
    """Put a PC's loss before the GM, with the book's range."""
    if play.house_rule("set-losses"):
        hurt(play, who, suggested)
        return
    name = _debt(loss)
    while who.effect(name):
        name += "+"  # Each blow has a mark of its own, so that it can be given back alone.
    with record_blow(play, who):
        who.effects.append(Effect(name=name, secret=play.secret))
    play.entry.target = who.id
    play.say(
        f"It costs {who.name} {loss.least}-{loss.most} Luck, as you judge: damage {who.tag} N."
    )
    if play.defer_offers:
        play.offer([f'damage "{who.name}" {suggested}'])


def land(
    play: Play, source: Combatant, who: Combatant, weapon: Attack, outcome: str, cost: int | None
) -> None:
    """Apply a hit that did ordinary or Major Damage. `cost` is a PC's loss, if the GM gave one."""
    figures, major = numbers(play), outcome == "major"
    with record_blow(play, who, source, weapon.tags):
        if who.kind != "pc":
            hurt(play, who, figures.major_wounds if major else 1, source=source)
        elif cost is not None:
            hurt(play, who, cost, source=source)
        else:
            row = figures.shot_loss if weapon.damage else figures.melee_loss
            suggested = figures.major_luck if major else figures.hurt_luck
            owe(play, who, play.content[Loss].find(row), suggested)
        if weapon.inflicts and who.status != "out":
            inflict(play, who, weapon.inflicts)
    if major and (freak := freak_of(play, who)) and freak.on_disaster:
        play.warn(f"{who.name}: {freak.on_disaster}")
