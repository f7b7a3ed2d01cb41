"""Hit points and temporary hit points. With none on the sheet, damage is only counted."""

from gmscreen.content.specials import Regenerate
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core.harm import Harm, heal, lower_track, raise_track, report, set_status
from gmscreen.rules.core.play import Play
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.dying import FAILURES, hit_while_down, mark, revive

TAKEN = "taken"
CRITICAL = "critical"  # the tag of a critical hit's harm
CONCENTRATING = "concentrating"


class Scars(State):
    seared: bool = False  # no regeneration this round


def wound(play: Play, who: Combatant, harm: Harm) -> None:
    if harm.track != "hp":
        lower_track(play, who, harm)
        return
    temp = who.tracks.setdefault("temp", Track(now=0))
    soaked = min(temp.now, harm.amount)
    temp.now -= soaked
    rest, hp = harm.amount - soaked, who.tracks.get("hp")
    takes = f"{who.name} takes {harm.amount}" + f" ({soaked} off temporary)" * bool(soaked)
    if hp is None:
        taken = who.tracks.setdefault(TAKEN, Track(now=0))
        taken.now += rest
        report(play, who, "hp", f"{takes}: {taken.now} in all.")
    else:
        spare, hp.now = rest - hp.now, max(0, hp.now - rest)
        report(play, who, "hp", f"{takes}: {hp} HP.")
        if who.kind == "pc" and who.status != "out" and hp.most and spare >= hp.most:
            play.tell(f"That is enough to kill {who.name} outright.")
            mark(who, FAILURES, numbers(play).death_saves)
            return
    if harm.amount:
        _after_harm(play, who, harm)


def _after_harm(play: Play, who: Combatant, harm: Harm) -> None:
    hp = who.tracks.get("hp")
    if who.status in ("dying", "down") and not (hp and hp.now):
        hit_while_down(play, who, 2 if CRITICAL in harm.tags else 1)
    if who.effect(CONCENTRATING):
        dc = max(numbers(play).concentration_dc, harm.amount // 2)
        keep = f"save {who.tag} con dc={dc}" if not hp or hp.now else "it ends at 0 HP"
        play.warn(f"{who.name} is concentrating: {keep}.")
    if any(set(each.stopped_by) & set(harm.tags) for each in _regeneration(who)):
        who.write(Scars(seared=True))


def mend(play: Play, who: Combatant, track: str, amount: int) -> None:
    if track == "temp":
        temp = who.tracks.setdefault("temp", Track(now=0))
        kept = " They do not add up, so the higher stands." if temp.now else ""
        temp.now = max(temp.now, amount)
        report(play, who, "hp", f"{who.name} has {temp} temporary HP.{kept}")
    elif track != "hp":
        who.tracks.setdefault(track, Track(now=0))
        raise_track(play, who, track, amount)
    else:
        if amount and who.kind == "pc" and who.status == "out":
            play.warn(f"{who.name} was dead, which healing alone does not mend.")
        _regain(play, who, amount)


def _regain(play: Play, who: Combatant, amount: int) -> None:
    if "hp" in who.tracks:
        raise_track(play, who, "hp", amount)
        return
    taken = who.tracks.setdefault(TAKEN, Track(now=0))
    taken.now = max(0, taken.now - amount)
    report(play, who, "hp", f"{who.name} heals {amount}: {taken} taken in all.")
    if amount:
        revive(who)
        set_status(play, who, "up")


def health_fraction(who: Combatant) -> float:
    if (hp := who.tracks.get("hp")) and hp.most:
        return hp.now / hp.most
    return 0.75 if who.held(TAKEN) else 1.0


def _regeneration(who: Combatant) -> list[Regenerate]:
    return [each for each in who.working_specials() if isinstance(each, Regenerate)]


def regenerate(play: Play) -> None:
    for who in play.game.combatants.values():
        for special in _regeneration(who) if who.status == "up" and not who.is_group else ():
            if who.read(Scars).seared:
                play.say(f"{who.name} does not regenerate this round.")
                who.write(Scars())
            elif health_fraction(who) < 1:
                heal(play, who, play.dice.amount(special.amount, special.name).total)
