"""A character over several movies: raising scores, and recasting an Actor."""

from collections.abc import Iterable

from gmscreen.content.reference import Skill
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.harm import pay
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, pick, starting
from gmscreen.rules.onedice.awards import Rewards, level_of
from gmscreen.rules.onedice.content import ABILITIES, IMPROVEMENT, numbers
from gmscreen.rules.onedice.pools import read_what
from gmscreen.rules.onedice.records import Career
from gmscreen.rules.onedice.sheet import derive
from gmscreen.rules.verbs.common import CHARACTER
from gmscreen.rules.views.cards import skill_list
from gmscreen.text import slug, titled

HEALTH = "health"  # a level's reward, which Improvement Points cannot buy


def _score(who: Combatant, name: str) -> int:
    if name == HEALTH:
        return who.tracks[HEALTH].most or 0
    return who.stats.get(name, 0) if name in ABILITIES else int(who.skills.get(name, 0))


def _cost(board: Board, who: Combatant, name: str) -> int:
    """In Improvement Points, for one step up."""
    figures, wanted = numbers(board), _score(who, name) + 1
    if name in ABILITIES:
        return figures.cost_per_ability_level * wanted
    return figures.cost_of_new_skill if wanted == 1 else figures.cost_per_skill_level * wanted


def _character(call: Call) -> Combatant:
    who = call.one()
    if who.is_group or who.kind == "vehicle":
        raise Refusal(f"{who.name} has no skills to change. Pick a character.")
    return who


def improve(play: Play, call: Call) -> None:
    who, typed = _character(call), call.word("what")
    ability, skill = ("", HEALTH) if slug(typed) == HEALTH else read_what(play, [who], typed)
    name = skill or ability
    if play.house_rule(IMPROVEMENT):
        if name == HEALTH:
            raise Refusal("Improvement Points do not buy Health. It rises with Strong.")
        pay(play, who, "ip", cost := _cost(play, who, name))
        if not _score(who, name):
            play.warn("A new skill also takes time to train.")
        play.tell("{} spends {} IP, {} left.", who, cost, who.held("ip"))
    elif level_of(play, who) == 1:
        play.warn("{} is level 1, so no reward is due yet.", who)
    if owed := who.read(Rewards).owed:
        who.write(Rewards(owed=owed - 1))
    if name == HEALTH and HEALTH in who.pinned:
        who.tracks[HEALTH].most = _score(who, name) + 1
    elif name == HEALTH or name in ABILITIES:
        stat = "bonus-health" if name == HEALTH else name
        who.stats[stat] = who.stats.get(stat, 0) + 1
    else:
        who.skills[name] = _score(who, name) + 1
    derive(play, who)
    who.change(Career, seasoned=True)
    play.tell("{} now has {} {}.", who, titled(name), _score(who, name))


def recast(play: Play, call: Call) -> None:
    who = _character(call)
    old, new = (list(filter(None, call.word(each).split(","))) for each in ("old", "new"))
    if len(old) != len(new) or not (old or "role" in call.fields):
        raise Refusal("Name a new skill for each old one, or a role: recast Ann pilot blades.")
    # The first swap starts a second role, so that the first is never lost.
    if role := call.fields.get("role") or ("" if who.read(Career).roles else "Role 2"):
        _take_role(play, who, checked_name(role))
    _swap(play, who, old, new)
    who.labels.pop("template", None)
    play.tell("{} as {}: {}.", who, who.read(Career).role, skill_list(who) or "no skills")


def _take_role(play: Play, who: Combatant, typed: str) -> None:
    career = who.read(Career)
    roles = career.roles | {career.role: {name: int(score) for name, score in who.skills.items()}}
    role = next((each for each in roles if slug(each) == slug(typed)), typed)
    who.change(Career, role=role, roles=roles, seasoned=True)
    if role in roles:
        who.skills = dict(roles[role])
        if spare := max(sum(each.values()) for each in roles.values()) - sum(roles[role].values()):
            play.warn("{:skill point} gained since that role: place with set.", spare)


def _swap(play: Play, who: Combatant, old: list[str], new: list[str]) -> None:
    """Score for score, so that the count and the total stay the same."""
    swaps = {}
    for leaving, coming in zip(old, new, strict=True):
        if not (skill := read_what(play, [who], coming)[1]):
            raise Refusal(f"{coming} is an ability, and an Actor's abilities stay the same.")
        swaps[pick(leaving, who.skills, f"skill of {who.name}'s")] = skill
    skills = {swaps.get(name, name): score for name, score in who.skills.items()}
    if len(skills) < len(who.skills):
        raise Refusal(f"{who.name} would have one skill twice. Swap for a skill that is new.")
    who.skills = skills


def _improvements(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    paying = board.house_rule(IMPROVEMENT)
    for who in (each for each in call.who()[:1] if not each.is_group):
        names = [
            *who.skills,
            *ABILITIES,
            *([] if paying else [HEALTH]),
            *board.content[Skill].cards,
        ]
        for choice in starting(typed, map(Choice, dict.fromkeys(names))):
            now = _score(who, choice.value)
            price = f" for {_cost(board, who, choice.value)} IP" if paying else ""
            yield Choice(choice.value, f"{now} to {now + 1}{price}")


def _held(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    skills = [each for who in call.who()[:1] for each in who.skills.items()]
    return starting(typed, (Choice(name, str(score)) for name, score in skills))


def _unheld(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    held = [name for who in call.who()[:1] for name in who.skills]
    skills = (skill for skill in board.content[Skill].all() if skill.id not in held)
    return starting(typed, (Choice(skill.id, skill.notes) for skill in skills))


def _roles(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    for who in call.who()[:1]:
        for role, skills in who.read(Career).roles.items():
            detail = ", ".join(f"{titled(name)} {score}" for name, score in skills.items())
            yield from starting(typed, [Choice(role, detail)])


VERBS = (
    Verb(
        "improve",
        "Raise a score by one: a level's reward, or paid for with Improvement Points",
        improve,
        (CHARACTER, Param("what", Takes.PHRASE, choices=_improvements, menu=True)),
        key="Y",
        example="improve Ann blades",
    ),
    Verb(
        "recast",
        "Swap an Actor's skills for a new movie, or go back to an earlier role",
        recast,
        (
            CHARACTER,
            Param("old", optional=True, choices=_held),
            Param("new", optional=True, choices=_unheld),
        ),
        (Option("role", "the part: a new name, or an earlier one", _roles),),
        example="recast Ann pilot,shooting blades,throw role=Gladiator",
    ),
)
