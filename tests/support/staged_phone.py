"""A player's page that is handed made-up views, with no game and no socket behind it."""

from pathlib import Path
from urllib.parse import urlsplit

import gmscreen.sharing

PAGE = Path(gmscreen.sharing.__file__).parent / "page"
SCRIPT = """import * as player from "./player.js";
window.player = player;
window.outgoing = [];
window.send = (message) => document.body.classList.contains("stale") || outgoing.push(message);
window.draw = (view) => player.drawPhone(document.getElementById("phone"), view, send);
document.documentElement.classList.add("started");
document.body.classList.remove("stale");
document.getElementById("link").textContent = "";
"""


def option(label, *fields, detail="", place=""):
    id = label.lower()
    return {"id": id, "label": label, "detail": detail, "place": place, "fields": list(fields)}


def field(label, kind, *options, **changes):
    options = [option(each) if isinstance(each, str) else each for each in options]
    found = {"name": label.lower(), "label": label, "kind": kind, "hint": "", "options": options}
    return found | {"optional": kind == "roll", "least": None, "most": None} | changes


def form(label, *fields, kind="main", private="may", note=""):
    found = {"id": label.lower(), "label": label, "note": note, "kind": kind, "private": private}
    return found | {"fields": list(fields)}


def seat(name, friendly=False):
    found = {"name": name, "friendly": friendly, "state": "unhurt", "standing": None, "tracks": {}}
    return found | {"effects": [], "mount": "", "looks": None, "colour": None}


class Staged:
    """Ann's page, on her turn."""

    def __init__(self, page):
        self.page = page
        self.table = {"title": "A game", "round": 1, "up": "Ann", "next": "Bo", "chases": []}
        self.table |= {"seats": [seat("Ann", True), seat("Bo", True)], "clocks": {}, "log": []}
        self.table["values"] = {}
        self.you = {"name": "Ann", "place": "", "gauges": [{"name": "Life", "now": 7, "most": 10}]}
        self.you |= {"status": [], "sheet": [], "news": [], "forms": [], "sent": []}
        page.route("**/*", self._serve)
        page.goto("http://127.0.0.1/")

    @staticmethod
    def _serve(route):
        name = urlsplit(route.request.url).path[1:] or "index.html"
        if name == "page.js":
            route.fulfill(body=SCRIPT, content_type="text/javascript")
        else:
            route.fulfill(path=PAGE / name)

    def show(self, table=(), **you):
        self.table.update(table)
        self.you.update(you)
        self.page.evaluate("view => draw(view)", {"table": self.table, "you": self.you})

    @property
    def outgoing(self):
        return self.page.evaluate("outgoing")

    def answer(self, status, result="", **you):
        """Gives the server's word on the last declaration."""
        last = [each for each in self.outgoing if each["type"] == "declare"][-1]
        sent = {"id": last["id"], "form": last["form"], "said": last["form"].title()}
        others = [each for each in self.you["sent"] if each["id"] != last["id"]]
        self.show(sent=[*others, sent | {"status": status, "result": result}], **you)

    def drop(self):
        self.page.evaluate("document.body.classList.add('stale')")

    def connect(self):
        self.page.evaluate("document.body.classList.remove('stale'); player.connected(send)")
        self.show()


# What a player would find wrong with the page as it stands, in words.
FAULTS = """(mayScroll) => {
  const faults = [], name = (node) => `${node.className} "${node.textContent.slice(0, 40)}"`;
  for (const node of document.querySelectorAll("#phone button, #phone input")) {
    const box = node.getBoundingClientRect();
    const label = node.getAttribute("aria-label") || (node.closest("label") || node).textContent;
    if (!label.trim()) faults.push(`${name(node)} has no name`);
    if (box.width < 43.9 || box.height < 43.9) faults.push(`${name(node)} is small`);
    if (box.left < 0 || box.right > innerWidth + 1) faults.push(`${name(node)} is off the side`);
    if (!mayScroll && box.bottom > innerHeight + 1) faults.push(`${name(node)} is off the foot`);
    if (node.tagName === "BUTTON" && node.scrollWidth > node.clientWidth + 1)
      faults.push(`${name(node)} is cut`);
  }
  const boxes = "html, #phone .body, .options, .deck, .above, .answers";
  for (const node of document.querySelectorAll(boxes)) {
    if (node.scrollWidth > node.clientWidth) faults.push(`${name(node)} scrolls sideways`);
    if (!mayScroll && node.scrollHeight > node.clientHeight + 1)
      faults.push(`${name(node)} scrolls`);
  }
  return faults;
}"""
