"""A player's forms, filled in by their labels or at random."""

from itertools import count

from gmscreen.game.names import find_one
from gmscreen.rules.core.decider import SCREEN
from gmscreen.sharing.carrying_out import CarryingOut
from gmscreen.sharing.declarations import Declared
from gmscreen.sharing.inbox import Inbox
from gmscreen.sharing.messages import Declare


def form_called(view, label):
    forms = view["you"]["forms"]
    found = [each for each in forms if each["label"] == label]
    assert found, f"{label} is not among {[each['label'] for each in forms]}"
    return found[0]


def values_for(fields, *picks, **typed):
    """`picks` are options' labels, in the order of their fields. `to_hit` is the field `to hit`."""
    left, values = list(picks), {name.replace("_", " "): it for name, it in typed.items()}
    fields = list(fields)
    while fields and left:
        field, wanted = fields.pop(0), left[0] if isinstance(left[0], list) else [left[0]]
        if chosen := [it for it in field["options"] if it["label"] in wanted]:
            ids = [it["id"] for it in chosen]
            values[field["name"]] = ids if field["kind"] == "many" else ids[0]
            fields[:0], _ = chosen[0]["fields"], left.pop(0)
    assert not left, f"{left[0]} is not on offer"
    return values


def at_random(fields, chance):
    values, rolls = {}, chance.random() < 0.6
    for field in fields:
        name, kind = field["name"], field["kind"]
        if (kind == "called" or (kind in ("roll", "switch") and field["optional"])) and not rolls:
            continue
        if kind != "roll" and field["optional"] and chance.random() < 0.5:
            continue
        if kind in ("one", "many", "called"):
            many = min(field["most"], len(field["options"]), field["least"] + chance.randrange(2))
            chosen = chance.sample(field["options"], many if kind == "many" else 1)
            values[name] = [it["id"] for it in chosen] if kind == "many" else chosen[0]["id"]
            values |= at_random(chosen[0]["fields"], chance)
        elif kind in ("roll", "number"):
            values[name] = chance.randint(max(1, field["least"]), min(field["most"], 20))
        else:
            values[name] = True if kind == "switch" else "wolf"
    return values


class Desk:
    """An inbox on a table's engine, as the screen has one."""

    ids = count()

    def __init__(self, engine):
        self.engine, self.inbox = engine, Inbox(engine, Declared())
        engine.decider = SCREEN
        self.commands = CarryingOut(engine, self.inbox)

    def view(self, name):
        self.inbox.game_changed()
        self.inbox.show_statuses()
        return self.inbox.view_for(find_one(self.engine.game, name).id)

    def declare(self, name, form, values, private):
        id = str(next(self.ids))
        message = Declare(type="declare", id=id, form=form["id"], values=values, private=private)
        self.inbox.hear(find_one(self.engine.game, name).id, message)
        return next((each for each in self.inbox.waiting() if each.id == id), None)

    def take(self, declared):
        self.commands.run(self.commands.take_up(declared), None)


async def choose(client, label, *picks, private=False, **typed):
    """Sends a form from a page that is open. Gives the refusal, if there is one."""
    form = form_called(client.view, label)
    values = values_for(form["fields"], *picks, **typed)
    return await client.declare(form["id"], private, **values)


def labels(client, kind=None):
    return [it["label"] for it in client.view["you"]["forms"] if kind in (None, it["kind"])]


def options(client, label, at=0):
    return [each["label"] for each in form_called(client.view, label)["fields"][at]["options"]]


def last_sent(client):
    sent = client.view["you"]["sent"][-1]
    return sent["status"], sent["result"]


def news(client):
    return " ".join(each["text"] for each in client.view["you"]["news"])
