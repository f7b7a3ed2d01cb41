"""In Chromium: all of the table's page lies on the screen, and a phone's map can be tapped."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from gmscreen.errors import Refusal
from gmscreen.sharing.pictures import picture_message
from tests.support.browser import launch, needs_chromium
from tests.support.packs import write
from tests.support.systems import SHIPPED
from tests.support.tv import open_tv, png, show

pytestmark = needs_chromium
SMALL = (1280, 720)
SIZES = [SMALL, (1366, 768), (1920, 1080), (3840, 2160), (1280, 960), (960, 540), (1080, 1920)]
TALE = "The lamp gutters, and the old keeper leans close to tell you what he saw that night. "
# Whatever is cut off, or lies over something else.
FAULTS = """() => {
  const faults = [], all = (selector) => [...document.querySelectorAll(selector)];
  const box = (it) => it.getBoundingClientRect();
  const within = (a, b, slack = 1) => a.left >= b.left - slack && a.right <= b.right + slack
    && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const screen = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
  for (const group of [".part", ".order > li", ".who, .figures > *", ".room", ".mark rect"]) {
    const nodes = all(group).filter((it) => box(it).width), boxes = nodes.map(box);
    boxes.forEach((it, at) => {
      if (!within(it, screen) || !within(it, box(nodes[at].closest(".part"))))
        faults.push(`cut off: ${nodes[at].textContent}`);
      if (boxes.slice(at + 1).some((other) => meet(it, other)))
        faults.push(`overlaps: ${nodes[at].textContent}`);
    });
  }
  const texts = document.createTreeWalker(tv, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!text.data.trim() || parent.closest(".unseen, .latest li + li[style]")) continue;
    range.selectNode(text);
    const holder = parent.closest(".order > li, .room, .part");
    const slack = 2 * innerHeight / 720;
    if (!box(holder).width || !within(box(range), box(holder), slack))
      faults.push(`spills: ${text.data}`);
  }
  const {scrollWidth, scrollHeight} = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? ["scrolls"] : faults;
}"""
TEXT_SIZE = """(node) => parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM
  ? node.getScreenCTM().a : new DOMMatrix(node.closest(".part").style.transform).a)"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def tv(browser):
    page, errors = open_tv(browser), []
    page.on("pageerror", lambda error: errors.append(str(error)))
    yield page
    page.close()
    assert errors == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def text_size(page, selector):
    return page.locator(selector).first.evaluate(TEXT_SIZE)


def assert_whole(page, view, size=SMALL):
    show(page, view, size)
    assert page.evaluate(FAULTS) == [], (size, len(view.seats))
    ridden = {seat.mount for seat in view.seats} - {view.up}
    names = [seat.name for seat in view.seats if seat.name not in ridden and not view.ending]
    assert texts(page, ".order .name") == names
    assert texts(page, ".handout p") == [words for words in (view.handout or ())[1:] if words]


def crowded(play, system):
    """The demo, with thirty rows of every sort, and a mount."""
    table = play("open demo", system)
    table.run('npc Pony side=ally\npc "Lady Wilhelmina Featherstonehaugh of Ley"\nmooks 12 Rabble')
    with suppress(Refusal):  # There are no mounts on the spaceship.
        table.run("ride Lady Pony")
    for number in range(31 - len(table.players_view.seats)):
        table.run(f"npc Brigand{number}" if number % 5 else f"pc Hero{number}")
    table.run("effect Lady frightened 3\neffect Lady poisoned\neffect party blessed 2")
    return table.run("clock Dawn 9 public\ntime 21:00 now\nnext")


@pytest.mark.parametrize("system", SHIPPED)
def test_every_row_shows_at_every_count(tv, play, system):
    view = crowded(play, system).players_view
    assert len(view.seats) == 31
    for count in range(1, 32):
        assert_whole(tv, view.model_copy(update={"seats": view.seats[:count]}))
        assert text_size(tv, ".name") >= (19 if count <= 8 else 13), count


@pytest.mark.parametrize("system", SHIPPED)
def test_a_long_handout_hides_nothing_at_any_size(tv, play, system):
    table = crowded(play, system)
    for tales, least in ((1, 15), (12, 12), (110, 0)):
        view = table.run(f"handout {TALE * tales}").players_view
        for size in SIZES if tales == 12 else [SMALL]:
            assert_whole(tv, view, size)
            assert text_size(tv, ".handout p") >= least * min(1, size[1] / 720), (tales, size)
            assert tv.locator(".map").count() == bool(view.map)
            assert tv.locator(".chase").count() == len(view.chases)


def test_it_fits_again_when_the_window_changes(tv, play):
    assert_whole(tv, crowded(play, "cairn").players_view, (1920, 1080))
    large = text_size(tv, ".name")
    tv.set_viewport_size({"width": 1280, "height": 720})
    tv.wait_for_function(f"!({FAULTS})().length")
    assert text_size(tv, ".name") < large
    tv.set_viewport_size({"width": 360, "height": 740})
    tv.wait_for_function("!document.querySelector('.part').style.transform")
    assert tv.evaluate("document.documentElement.scrollWidth") == 360


def test_a_turn_moves_no_row(tv, play):
    table, boxes = play("open demo\nnext", "d20"), []
    for _ in range(4):
        show(tv, table.run("next").players_view, SMALL)
        boxes.append(tv.locator(".order > li").last.bounding_box())
    assert boxes == boxes[:1] * 4


def test_odd_words_and_many_clocks_and_chases_fit(tv, play):
    long = "W" * 40
    table = play(f"pc Ann\npc {long}\nadd 14 zombie\nadd thug\nnext\neffect Ann {long}")
    table.run(f"chase Ann zombies\nchase {long} Thug\nhandout {'x' * 900}\nsay Ann {TALE * 20}")
    for number in range(9):
        assert_whole(tv, table.run(f"clock {long[:30]}{number} 5 public").players_view)
    assert tv.locator(".clocks li").count() == 9


def test_an_empty_game_and_an_emptied_page_are_drawn(tv, play):
    view = play().players_view
    assert_whole(tv, view)
    tv.evaluate("tv.textContent = ''; dispatchEvent(new Event('resize'))")
    assert_whole(tv, view)
    assert "Nobody is here yet" in tv.inner_text("#tv")


def test_of_a_great_crowd_whoever_is_up_stays_in_view(tv, play):
    view = play("pc Ann\nadd 50 zombie\nadd 49 thug\nnext").players_view
    for seat in view.seats[::11]:
        show(tv, view.model_copy(update={"up": seat.name}), SMALL)
        assert tv.evaluate(FAULTS) == []
        assert texts(tv, ".up .name") == [seat.name]
        assert text_size(tv, ".name") >= 15
    assert texts(tv, ".more") == ["60 before these"]


def test_a_chase_is_a_track_in_the_order_of_its_rungs(tv, play):
    view = play("pc Ann\nadd thug\nchase Ann Thug\ntime 21:00 now").players_view
    rungs = {"escaped": [], "60": [], "30": ["Thug"], "caught": []}
    moved = {"rungs": rungs, "ladder": list(rungs), "gained": {"Thug": 1}}
    view.chases = [view.chases[0].model_copy(update=moved)]
    assert_whole(tv, view)
    assert texts(tv, ".rungs span") == ["Lost", "60", "30", "Caught"]
    assert texts(tv, ".quarry, .hour") == ["Day 1, 21:00", "after Ann"]
    token, rung = (tv.locator(it).bounding_box() for it in (".gained", ".rungs :nth-child(3)"))
    assert rung["x"] < token["x"] < rung["x"] + rung["width"] - token["width"]


@pytest.mark.parametrize("shape", [(800, 600), (40, 900), (2000, 100)])
def test_a_picture_gets_room_once_it_has_come(tv, play, shape):
    write("tale/cave.png", png(*shape))
    write("tale/handouts.yaml", "[{name: Cave, notes: Look., picture: cave.png}]")
    table = play("open demo\nhandout cave")
    assert_whole(tv, view := table.players_view)
    expect(tv.locator(".picture")).to_be_hidden()
    tv.evaluate("(it) => keepPicture(it)", json.loads(picture_message(table.engine.board, view)[1]))
    expect(tv.get_by_role("img", name="Cave")).to_be_visible()
    assert tv.evaluate(FAULTS) == []
    box = tv.locator(".picture").bounding_box()
    assert max(box["width"], box["height"]) > 400


def test_a_damaged_picture_leaves_the_words(tv, play):
    write("tale/cave.png", png(8, 8)[:20])
    write("tale/handouts.yaml", "[{name: Cave, notes: Look., picture: cave.png}]")
    table = play("open demo\nhandout cave")
    message = picture_message(table.engine.board, table.players_view)[1]
    tv.evaluate("(it) => keepPicture(it)", json.loads(message))
    assert_whole(tv, table.players_view)
    expect(tv.locator(".picture")).to_be_hidden()


def test_an_ending_is_a_table_of_everyone(tv, play):
    table = play("open demo\nnext\ndamage Bo 20\nopen marines\nend", "hypersleep")
    assert_whole(tv, view := table.players_view)
    assert texts(tv, ".verdict") == [view.ending.verdict]
    assert texts(tv, ".ending .lost > *") == ["Bo", view.ending.scores[-1].role, "dead"]
    assert tv.inner_text("#tv").count("Space Inquisition") == 1
    view.ending.scores *= 6
    assert_whole(tv, view)
    assert tv.locator(".ending tbody tr").count() == 30


def on_a_phone(page, view, **options):
    page.set_viewport_size({"width": 344, "height": 740})
    draw = """([map, options]) => {
      window.taps = [];
      document.body.replaceChildren(drawMap(map, {...options, onTap: (name) => taps.push(name)}));
    }"""
    page.evaluate(draw, [view.map.model_dump(mode="json"), options])
    assert page.evaluate("document.documentElement.scrollWidth") == 344
    assert page.locator(".map").bounding_box()["height"] <= 330
    assert text_size(page, ".map text") >= 12
    assert page.locator(".room").count() == len(view.map.rooms)
    sizes = "(all) => all.map((it) => it.getBoundingClientRect().toJSON())"
    rooms = page.locator(".room").evaluate_all(sizes)
    assert min(min(it["width"], it["height"]) for it in rooms) >= 44


def test_a_phones_map_can_be_read_and_tapped(tv, play):
    view = play("\n".join(f"pc {name}" for name in "ABCDEFGH"), "hypersleep").players_view
    on_a_phone(tv, view, here="Hypersleep Chamber", open=["Mess", "Medical Bay"])
    assert texts(tv, ".here .mark") == list("ABCDEFGH")
    expect(tv.get_by_role("img", name="Engine Room: an unknown blip")).to_be_visible()
    expect(tv.get_by_role("button")).to_have_count(2)
    tv.get_by_role("button", name="Mess").click()
    tv.get_by_role("button", name="Medical Bay").press("Enter")
    tv.get_by_role("img", name="Bridge").click()
    assert tv.evaluate("taps") == ["Mess", "Medical Bay"]


def test_a_map_of_any_shape_is_drawn(tv, play):
    rooms = [f"{{name: Observation Deck {n}, at: [{n + 5}, {n % 7}]}}" for n in range(9)]
    rooms += ["{name: Vent}", "{name: Void}", "{name: Twin, at: [2, 1]}"]
    write("decks.yaml", f"system: hypersleep\nrooms: [{', '.join(rooms)}]")
    table = play('pc Ann place=Vent\npc Bo place="Observation Deck 8"', "hypersleep")
    assert_whole(tv, view := table.players_view)
    assert "Void" not in view.model_dump_json()
    on_a_phone(tv, view, here="Observation Deck 8")
    expect(tv.locator(".here")).to_be_in_viewport(ratio=0.9)
    assert texts(tv, ".mark") == ["?", "Bo", "Ann"]


def test_clocks_that_fill_and_the_tables_values_show_with_the_spotlight(tv, play):
    table = play("pc Ann\npc Bo\nclock Vault 8 filled=3 public\nclock Bomb 2 public\nnext")
    view = table.players_view.model_copy(update={"spotlight": True, "values": {"Fear": "2/12"}})
    assert_whole(tv, view)
    assert texts(tv, ".clocks li") == ["Vault 3/8", "2 Bomb", "Fear 2/12"]
    assert tv.locator(".segments .filled").count() == 3
    assert texts(tv, ".round") == ["Spotlight"]
