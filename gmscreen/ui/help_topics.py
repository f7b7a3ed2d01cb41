"""What help lists: every verb, action and house rule, with the keys as the GM has mapped them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gmscreen.engine.entry_cards import verb_card
from gmscreen.rules.views.lines import Card, Line, Span, dim, plain, strong
from gmscreen.rules.views.panes import PANE_KEYS
from gmscreen.text import near_miss, words
from gmscreen.ui.keys import ACTIONS, shown
from gmscreen.ui.situation import situation
from gmscreen.ui.state import ScreenState

KEYS_NOW = 10
TYPING = {
    "c  b-h  party": "a tag, a range of tags, a side, a name or its plural",
    "9  b9  Bo:9": "a total that a player calls out, and whose if several roll",
    "17 9 fire": "to hit, then the damage and its type",
    "@4,2  +2  +d4": "real dice's faces (§ does for @); a modifier; a die on top",
    "~  Ctrl+O": "first on the line, it keeps a command from the players",
    '"Big Bob"': "double quotes hold a name with spaces; commas join names",
}
TYPING_CARD = Card(
    "In a command", [[Span(typed, "key", 15), means] for typed, means in TYPING.items()]
)
# What people call these things elsewhere, so that a search finds them.
OTHER_WORDS = {
    "add": "monster enemy foe beast spawn",
    "attack": "hit shoot strike fight weapon",
    "clear": "condition status cure",
    "clock": "timer countdown",
    "damage": "hp hit points health hurt wound kill",
    "effect": "condition status poison stun prone buff",
    "end": "stop finish fight combat",
    "forecast": "odds difficulty deadly balance simulate",
    "prep": "prepare bestiary build make monster encounter adventure",
    "outbox": "private message send",
    "share": "phone browser web qr link server tv",
    "recap": "export summary session",
    "games": "load campaign",
    "hazard": "trap fall fire danger",
    "heal": "hp hit points health cure",
    "hide": "reveal show unhide invisible",
    "init": "order",
    "mooks": "minions mob horde swarm",
    "next": "begin combat round",
    "open": "adventure encounter",
    "pc": "hero",
    "quit": "exit close",
    "remove": "delete kill",
    "ride": "horse car",
    "roll": "random event",
    "set": "rename change edit",
    "test": "skill ability check",
    "undo": "mistake oops",
    "wait": "delay hold ready",
}
_PASTE = "Paste a stat block, a table or a file's path, to import it"
_FILLER = {"how", "do", "i", "to", "a", "an", "the", "my", "can", "someone"}


class Topic(NamedTuple):
    name: str
    does: str
    key: str = ""
    card: Card | None = None  # its details
    command: str = ""  # what Enter puts in the prompt, if there is no key to press
    lookup: str = ""  # or what Enter looks up in the packs


def sections(state: ScreenState) -> dict[str, list[Topic]]:
    """By heading. The first holds the keys that matter now, which the others list again."""
    board, keys = state.board, state.keys.keys
    verbs = {
        name: Topic(name, verb.does, keys.get(name, ""), verb_card(verb, ""), f"{name} ")
        for name, verb in sorted(state.engine.verbs.items(), key=lambda each: each[0] not in keys)
    }
    actions = {
        name: Topic(name, action.does, keys[name], _action_card(name, keys[name], action.does))
        for name, action in ACTIONS.items()
        if name in keys
    }
    own = {verb.name for verb in state.engine.system.verbs}
    found = {
        situation(board).title: _now(state, verbs | actions),
        board.system.title: [topic for name, topic in verbs.items() if name in own],
        "Every game": [topic for name, topic in verbs.items() if name not in own],
        "The screen": [*actions.values(), Topic("paste", _PASTE)],
        "In a pane": [
            Topic(name, said, card=_action_card(name, keys[name], said))
            for pane, own_keys in PANE_KEYS.items()
            for name, it in own_keys.items()
            if (said := f"{shown(keys[name])} in pane {pane}: {it.does}")
        ],
        "House rules": [
            _house_rule(name, rule.does, on=board.house_rule(name))
            for name, rule in board.system.house_rules.items()
        ],
        TYPING_CARD.title: [Topic(typed, means) for typed, means in TYPING.items()],
    }
    return {title: topics for title, topics in found.items() if topics}


def _now(state: ScreenState, topics: Mapping[str, Topic]) -> list[Topic]:
    def with_keys(names: Iterable[str]) -> list[str]:
        return [name for name in dict.fromkeys(names) if name in topics and topics[name].key]

    last = with_keys(["undo", "search", "games" if state.is_demo else "command"])
    wanted = with_keys([*situation(state.board).verbs, "form", "next", "note"])
    first = [name for name in wanted if name not in last][: KEYS_NOW - len(last)]
    found = {name: topics[name] for name in (*first, *last)}
    if "games" in found:
        found["games"] = found["games"]._replace(does="Make this demo a real game, or start one")
    return list(found.values())


def _action_card(name: str, key: str, does: str) -> Card:
    remap: Line = [
        dim("To change its key, put "),
        f"keys: {{{name}: KEY}}",
        dim(" in config.yaml."),
    ]
    return Card(name, [[strong(f"{shown(key)} "), f"{does}."], remap])


def _house_rule(name: str, does: str, *, on: bool) -> Topic:
    command = f"rule {name}={'off' if on else 'on'}"
    state = [dim(f"This house rule is {'on' if on else 'off'}. To change it: "), strong(command)]
    return Topic(name, does, card=Card(name, [[f"{does.rstrip('.')}."], state]), command=command)


def matching(sections: Mapping[str, list[Topic]], query: str) -> list[Topic]:
    """Best first: the key itself, the name, other words for it, the description, the options.

    If there is none, a name that the query misspells.
    """
    wanted = [word for word in words(query) if word not in _FILLER] or words(query)

    def fits(text: str) -> bool:
        found = words(text)
        return bool(wanted) and all(any(each.startswith(w) for each in found) for w in wanted)

    def rank(topic: Topic) -> int | None:
        label = shown(topic.key)
        tests = (
            query == label or (len(label) > 1 and query.lower() == label.lower()),
            query.lower() == topic.name or (not wanted and query in topic.name),
            fits(topic.name),
            fits(f"{topic.name} {OTHER_WORDS.get(topic.name, '')}"),
            fits(f"{topic.name} {OTHER_WORDS.get(topic.name, '')} {topic.does}"),
            fits(" ".join(map(plain, topic.card.lines))) if topic.card and topic.command else False,
        )
        return tests.index(True) if any(tests) else None

    once = {
        (topic.name, topic.command): topic for topics in sections.values() for topic in topics
    }.values()
    ranked = [(at, topic) for topic in once if (at := rank(topic)) is not None]
    if not ranked:
        meant = near_miss(query, (topic.name for topic in once if topic.card))
        return [topic for topic in once if topic.name == meant]
    return [topic for _, topic in sorted(ranked, key=lambda each: each[0])]
