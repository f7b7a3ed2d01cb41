"""What follows by itself when someone's conditions change."""

from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import end_effect, find_effect, give_effect
from gmscreen.rules.core.harm import update_status
from gmscreen.rules.d20 import concentration
from gmscreen.rules.d20.conditions import EXHAUSTION, Weakened, conditions_of, is_incapacitated
from gmscreen.rules.d20.content import Affliction
from gmscreen.rules.d20.dying import SUMMONED, Summoned
from gmscreen.rules.d20.shapes import follow_effect, is_shaped, revert


def conditions_changed(play: Play, who: Combatant) -> None:
    if not (who.own or any(each.effects for each in play.game.combatants.values())):
        return
    if is_shaped(who) and who.status == "out":
        revert(play, who)
        who.tracks |= {"hp": Track(now=0, most=hp.most)} if (hp := who.tracks.get("hp")) else {}
    follow_effect(play, who)
    if Summoned.__name__ in who.own and (who.status == "out") == bool(who.effect(SUMMONED)):
        who.count = who.count if who.effect(SUMMONED) or not who.is_group else 0
        update_status(play, who)
    index, wound = play.content[Affliction], play.wounding.get(who.id)
    helpless = is_incapacitated(play, who)
    if helpless or not concentration.concentration_of(play, who):
        concentration.end_concentration(play, who, wound)
    concentration.drop_needless_saves(play, who)
    if helpless:
        broken = [
            (bearer, effect)
            for bearer in play.game.combatants.values()
            for effect in bearer.effects
            if (known := index.get(effect.name))
            and {"bearer": bearer.id, "source": effect.source}.get(known.ends_with or "") == who.id
        ]
        concentration.break_effects(play, broken, wound)
    for effect in who.effects:
        if (known := index.get(effect.name)) and known.ends_with == "turn" and not effect.edge:
            effect.edge, effect.anchor = "end", who.id
    _weaken(play, who)


def _weaken(play: Play, who: Combatant) -> None:
    conditions, hp, lost = conditions_of(play, who), who.tracks.get("hp"), who.read(Weakened).hp
    if hp and hp.most and any(each.halves_hp for each in conditions) != bool(lost):
        most = hp.most + lost if lost else max(1, hp.most // 2)
        who.write(Weakened(hp=max(0, hp.most - most)))
        hp.most, hp.now = most, min(hp.now, most)
        play.say("{} now has at most {} HP.", who, most)
    if who.status != "out" and any(each.fatal for each in conditions):
        update_status(play, who)


def set_exhaustion(play: Play, who: Combatant, level: int) -> None:
    if level:
        give_effect(play, who, EXHAUSTION, level=level)
    elif effect := find_effect(play, who, EXHAUSTION):
        end_effect(play, who, effect)
