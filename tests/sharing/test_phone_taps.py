"""What taps do on a player's page, with made-up views and a clock that the test turns."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch, needs_chromium
from tests.support.staged_phone import FAULTS, Staged, field, form, option

pytestmark = needs_chromium
SEARCH, END = form("Search"), form("End my turn", kind="end", private="never")
WORDS = form("Say or do", field("Words", "text", most=500), kind="words")
MOVE = form("Move", field("Room", "one", *(f"Room {n}" for n in range(12))))
SAVE = form("Death save", field("Total", "roll", hint="d20"), kind="owed", private="never")


def attack(*targets):
    roll = field("Total", "roll", hint="d20+5")
    return form("Attack", field("Target", "one", *targets), field("Weapon", "one", "Axe"), roll)


ATTACK = attack("Zombie 2", "Zombie 3", "Bo")


class Phone(Staged):
    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def pause(self, milliseconds=2000):
        self.page.clock.run_for(milliseconds)

    def tap(self, control, times=1, apart=0):
        """After a pause. Each repeat lands on the same spot, whatever is there by then."""
        self.pause()
        box = (self.button(control) if isinstance(control, str) else control).bounding_box()
        for _ in range(times):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.pause(apart)
        return box

    def places(self):
        return {
            each.text_content(): each.bounding_box()
            for each in self.page.get_by_role("button").all()
        }

    def reload(self):
        self.page.reload()
        self.connect()

    @property
    def answers(self):
        return self.page.get_by_role("list", name="What became of it")

    @property
    def private(self):
        return self.page.get_by_role("switch", name="Private")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def phone(browser):
    errors = []
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.clock.install(time=0)
        page.clock.pause_at(1)
        phone = Phone(page)
        phone.show(forms=[MOVE, SEARCH, ATTACK, WORDS, END])
        yield phone
    assert errors == []


@pytest.mark.parametrize("apart", [20, 300, 1000])
def test_repeated_taps_send_once_and_land_on_nothing_else(phone, apart):
    phone.tap(phone.private, 2, apart)
    phone.tap("Attack", 3, apart)
    expect(phone.page.get_by_role("button", pressed=True)).to_have_count(0)
    phone.tap("Zombie 2", 2, apart)
    phone.tap("Roll for me in private", 3, apart)
    phone.tap("Move", 3, apart)
    phone.tap("Room 10", 3, apart)
    assert [(each["form"], each["values"], each["private"]) for each in phone.outgoing] == [
        ("attack", {"target": "zombie 2", "weapon": "axe"}, True),
        ("move", {"room": "room 10"}, True),
    ]
    expect(phone.page.locator(".opened")).to_have_count(0)


def test_a_repeat_after_a_quick_answer_sends_nothing_and_a_later_one_is_still_private(phone):
    phone.tap(phone.private)
    box = phone.tap("Search")
    phone.answer("done")
    phone.pause(1000)
    phone.page.touchscreen.tap(box["x"] + 30, box["y"] + 20)
    assert len(phone.outgoing) == 1
    phone.reload()
    phone.tap("Search")
    assert phone.outgoing[-1]["private"]


def test_nothing_goes_out_in_the_open_while_the_switch_says_private(phone):
    phone.tap(phone.private)
    phone.show(forms=[SEARCH | {"private": "never"}])
    phone.tap("Search")
    phone.tap("Send")
    expect(phone.page.get_by_text("This cannot be private now.")).to_be_in_viewport()
    assert phone.outgoing == []
    phone.tap(phone.private)
    phone.tap("Send")
    assert [each["private"] for each in phone.outgoing] == [False]


def test_enter_twice_sends_once(phone):
    phone.button("Search").focus()
    phone.page.keyboard.press("Enter")
    phone.answer("done")
    phone.page.keyboard.press("Enter")
    assert len(phone.outgoing) == 1


def test_a_repeat_of_the_keyboards_enter_lands_on_nothing_behind_it(phone):
    box = phone.button("End my turn").bounding_box()
    phone.tap("Say or do")
    phone.pause()
    phone.page.keyboard.type("Hello\n")
    phone.page.touchscreen.tap(box["x"] + 50, box["y"] + 20)
    assert [each["form"] for each in phone.outgoing] == ["say or do"]


def test_a_room_that_two_forms_name_asks_which(phone):
    room = {"name": "Mess", "label": "Mess", "at": [0, 0], "dots": []}
    mess = option("Mess", place="Mess")
    forms = [form(label, field("Room", "one", mess)) for label in ("Move", "Lock")]
    phone.show({"map": {"title": "Ship", "rooms": [room], "doors": []}}, forms=forms)
    phone.tap("Map")
    phone.tap("Mess", 2, 200)
    phone.tap("Lock: Mess")
    assert [(each["form"], each["values"]) for each in phone.outgoing] == [
        ("lock", {"room": "mess"})
    ]
    expect(phone.page.get_by_role("region", name="Map")).to_contain_text("Sending… Lock: Mess")


def test_the_answer_follows_each_change_and_only_done_is_green(phone):
    before = phone.tap("Search")
    expect(phone.answers).to_contain_text("Sending…")
    colours = {}
    for status in ("waiting", "done", "undone", "read", "refused", "lapsed", "withdrawn"):
        phone.answer(status, f"Because of {status}.")
        expect(phone.answers.get_by_text(f"Because of {status}.")).to_be_in_viewport(ratio=1)
        expect(phone.button("Take back: Search")).to_have_count(int(status == "waiting"))
        assert phone.button("Search").bounding_box() == before
        badge = phone.button("Search").locator(".badge")
        colours[status] = badge.evaluate("node => getComputedStyle(node).backgroundColor")
    assert [status for status in colours if colours[status] == colours["done"]] == ["done"]


def test_a_refusal_is_not_lost_behind_a_form_or_a_new_turn(phone):
    phone.tap("Search")
    phone.tap("Move")
    phone.answer("refused", "It is too dark.")
    expect(phone.page.get_by_text("It is too dark.")).to_be_in_viewport()
    phone.tap("Room 1")
    phone.show({"round": 2})
    expect(phone.answers).to_contain_text("It is too dark.")


def test_a_refusal_on_arrival_gives_its_reason_and_is_not_sent_again(phone):
    phone.tap("Search")
    refusal = {"refused": "It is too dark.", "id": phone.outgoing[0]["id"]}
    phone.page.evaluate("message => player.refused(message)", refusal)
    expect(phone.answers).to_have_text("Refused SearchIt is too dark.")
    phone.connect()
    assert len(phone.outgoing) == 1


def test_a_form_stays_filled_in_through_a_new_turn_and_a_refusal(phone):
    phone.tap("Attack")
    phone.tap("Zombie 3")
    phone.page.get_by_label("Total").fill("1")
    phone.show(forms=[ATTACK | {"id": "next turn's"}])
    phone.page.keyboard.type("7\n")
    refusal = {"refused": "No.", "id": phone.outgoing[0]["id"]}
    phone.page.evaluate("message => player.refused(message)", refusal)
    phone.tap("Attack")
    phone.tap("Send")
    values = {"target": "zombie 3", "weapon": "axe", "total": 17}
    assert [(each["form"], each["values"]) for each in phone.outgoing] == [
        ("next turn's", values)
    ] * 2


def test_the_back_button_closes_a_form(phone):
    phone.tap("Attack")
    phone.page.go_back()
    expect(phone.button("Search")).to_be_visible()


def test_what_is_unacknowledged_outlasts_a_reload_until_it_is_forgotten(phone):
    phone.tap("Search")
    phone.answer("waiting")
    phone.tap("Take back: Search")
    phone.tap("End my turn")
    _, withdrawal, ending = phone.outgoing
    phone.reload()
    assert phone.outgoing == [ending, withdrawal]
    phone.page.evaluate("player.forget()")
    assert phone.page.evaluate("sessionStorage.length") == 0
    phone.reload()
    assert phone.outgoing == []


@pytest.mark.parametrize("left", [False, True])
def test_an_unsent_declaration_that_is_taken_back_is_never_sent_again(phone, left):
    if not left:
        phone.drop()
    phone.tap("Search")
    phone.drop()
    phone.tap("Take back: Search")
    expect(phone.answers).to_contain_text("Taking it back" if left else "Taken back")
    phone.reload()
    assert [each["type"] for each in phone.outgoing] == ["withdraw"]
    expect(phone.answers).to_contain_text("Taken back")


def test_a_target_that_goes_is_unchosen_and_nothing_takes_its_place(phone):
    phone.tap("Attack")
    phone.tap("Zombie 2")
    phone.page.get_by_label("Total").fill("17")
    before = phone.places()
    phone.show(forms=[attack("Bo")])
    assert phone.places() == before
    expect(phone.page.get_by_text("Zombie 2 can no longer be chosen.")).to_be_in_viewport()
    phone.tap("Send")
    phone.show(forms=[ATTACK])
    phone.tap("Send")
    assert phone.outgoing == []
    phone.tap("Zombie 3")
    phone.tap("Send")
    assert phone.outgoing[0]["values"] == {"target": "zombie 3", "weapon": "axe", "total": 17}


def test_a_lone_friend_is_not_chosen_for_the_player(phone):
    phone.show(forms=[attack("Bo")])
    phone.tap("Attack")
    expect(phone.button("Bo")).to_have_attribute("aria-pressed", "false")


def test_typing_outlasts_news_an_owed_roll_and_a_new_connection(phone):
    phone.tap("Say or do")
    phone.page.keyboard.type("I hide")
    phone.show(forms=[SAVE, WORDS], news=[{"text": "Bo screams.", "private": False}])
    phone.drop()
    phone.connect()
    expect(phone.button("Asked of you: Death save")).to_be_in_viewport()
    phone.page.keyboard.type(" the key\n")
    assert phone.outgoing[0]["values"] == {"words": "I hide the key"}
    phone.tap("Roll for me")
    assert (phone.outgoing[1]["form"], phone.outgoing[1]["values"]) == ("death save", {})


def test_no_button_moves_when_forms_come_and_go(phone):
    before = phone.places()
    phone.show(forms=[SAVE, form("Scan"), SEARCH, form("Steal"), ATTACK, WORDS, END])
    assert phone.places().items() >= before.items()
    phone.tap("Move")
    expect(phone.page.locator(".opened")).to_have_count(0)


def test_a_button_that_has_just_appeared_takes_no_tap(phone):
    phone.show(forms=[form("Shield", kind="reaction"), *phone.you["forms"]])
    shield = phone.page.get_by_role("button", name="Shield")
    box = shield.bounding_box()
    phone.page.touchscreen.tap(box["x"] + 50, box["y"] + 20)
    assert phone.outgoing == []
    phone.tap(shield)
    assert len(phone.outgoing) == 1


def test_every_kind_of_field_is_sent_and_a_bad_number_is_not(phone):
    foes = [f"Animated armour of the east wing {n}" for n in range(1, 31)]
    parts = [field("Targets", "many", *foes, least=1, most=2), field("Total", "roll")]
    parts += [field("Luck", "number", least=0, most=3), field("Lucky", "switch")]
    spells = field("Spell", "one", *(option(f"Spell {n}", *parts) for n in range(30)))
    phone.show(forms=[form("Cast", spells, kind="more")])
    for name in ("More…", "Cast", "Spell 3", foes[1], foes[2]):
        phone.tap(name)
    assert phone.page.evaluate(FAULTS, True) == []
    phone.page.get_by_label("Total").fill("16!")
    phone.button("Luck: more").scroll_into_view_if_needed()
    phone.tap("Luck: more", 2, 100)
    phone.page.get_by_role("switch", name="Lucky").press("Space")
    phone.tap("Send")
    expect(phone.page.get_by_text("Total: type a whole number.")).to_be_in_viewport()
    phone.page.get_by_label("Total").fill("16")
    phone.tap("Send")
    targets = [foes[1].lower(), foes[2].lower()]
    assert [each["values"] for each in phone.outgoing] == [
        {"spell": "spell 3", "targets": targets, "total": 16, "luck": 2, "lucky": True}
    ]


def test_a_new_handout_is_pointed_out_until_it_is_read(phone):
    for words in ("The door is ajar.", "Run."):
        phone.show({"handout": ["A note", words]})
        phone.tap("New handout: read it")
        expect(phone.page.get_by_text(words)).to_be_in_viewport()
        phone.reload()
        expect(phone.button("New handout: read it")).to_have_count(0)
