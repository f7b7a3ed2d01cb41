"""What each player knows, and the outbox."""

import pytest

from gmscreen.cli import main
from gmscreen.engine.log import newest_first
from gmscreen.game.names import find_one
from gmscreen.narration.second_person import SOMEONE, YOU, to_the_reader
from gmscreen.players.own import news_for, status_line
from gmscreen.rules.hypersleep.content import Role
from gmscreen.store import games_folder
from gmscreen.ui.keys import Keymap
from tests.support.screen import burst, drive, screen_of, text_of, type_keys

CREW = ("Ann", "Bo", "Cy", "Eve", "Flo")


def known(table, name):
    who, engine = find_one(table.engine.game, name), table.engine
    news = reversed([each.text for each in news_for(who.id, newest_first(engine.save))])
    return " ".join([*news, status_line(engine.board, who)])


@pytest.fixture
def ship(play):
    return play("open demo\nnext", "hypersleep", game="ship")


@pytest.mark.parametrize(
    ("text", "worded"),
    [
        (f"{YOU} takes 3. Bo hits {YOU}.", "You take 3. Bo hits you."),
        (f"{YOU} is up. {YOU} now has 2.", "You are up. You now have 2."),
        (
            f"{YOU} tries. {YOU} misses. {YOU} pass. {YOU} goes.",
            "You try. You miss. You pass. You go.",
        ),
        (f"{YOU}: prone for 2 rounds.", "You are prone for 2 rounds."),
        (f"{YOU}: knocked out ends.", "You are no longer knocked out."),
        (f"{YOU}: owes 1-10 Luck. {YOU}: lost an arm.", "You owe 1-10 Luck. You lost an arm."),
        (f"{YOU}: bless for 3 rounds.", "For you: bless for 3 rounds."),
        (f"{SOMEONE} takes {YOU}'s key. Are you sure?", "Someone takes your key. Are you sure?"),
    ],
)
def test_the_second_person(text, worded):
    assert to_the_reader(text) == worded


def test_a_search_and_a_private_taking(ship):
    ship.run("move Ann Mess\nlook Ann @5\n~take Ann knife")
    ann, eve, bo = (known(ship, name) for name in ("Ann", "Eve", "Bo"))
    assert "You meet Eve." in ann and "You find Knife, Nose flute" in ann
    assert "You take Knife. You carry Knife." in ann and "Clues read: Mess list" in ann
    assert "Ann comes in." in eve and "Ann searches Mess." in eve
    assert "Ann leaves the room." in bo and "searches" not in bo
    assert "Knife" not in eve + bo and "Seven names" not in eve + bo


def test_a_private_attack_is_felt_and_seen_but_has_no_face(ship):
    ship.run("set Eve place=Pods\n~attack Eve Bo chloroform @6,6")
    assert "You hit Bo with Chloroform." in known(ship, "Eve")
    bo = known(ship, "Bo").partition("Eve comes in.")[2]
    assert "Someone clamps a rag over your face." in bo and "knocked out" in bo and "Eve" not in bo
    assert "Bo is knocked out." in known(ship, "Ann") and "Chloroform" not in known(ship, "Ann")
    assert "knocked out" not in known(ship, "Flo")


def test_an_open_attack_tells_its_victim_the_damage(ship):
    ship.run("give Ann axe\nattack Ann Bo axe @6,6")
    assert "Ann goes for you with Axe. Ann hits you. You take 2: 8/10 Life." in known(ship, "Bo")
    assert "Ann hits Bo." in known(ship, "Flo") and "8/10" not in known(ship, "Flo")


def test_the_dark_hides_company(ship):
    ship.run("set Ann,Cy place=Engine")
    assert "too dark to see" in known(ship, "Ann") and "With: Cy" not in known(ship, "Ann")
    assert "With: Bo and Cy" in known(ship.run("set Bo place=Engine"), "Ann")


def test_nobody_learns_a_role_or_an_expertise_before_they_remember(play):
    table = play("\n".join([*(f"pc {name}" for name in CREW), "deal", "next"]), "hypersleep")
    for name in CREW:
        table.run(f"attack {name} {CREW[name == 'Ann']} @6,6".replace("@6,6", "6"))
        table.run(f"look {name} 4")
    everything = " ".join(known(table, name) for name in CREW).lower()
    roles = table.engine.board.content[Role].all()
    secrets = [word for role in roles for word in (role.id, *role.expert, "advantage")]
    assert [word for word in secrets if word in everything.replace("squash court", "")] == []
    role = find_one(table.engine.game, "Ann").labels["role"]
    assert f"Role: {role}" in known(table.run("remember Ann"), "Ann")


def test_a_whisper_and_a_handout_reach_only_those_chosen(play):
    table = play("pc Ann\npc Bo\npc Cy\nwhisper Ann Psst\nhandout A torn map to=Ann,Bo")
    assert table.last["text"] == "To Ann and Bo, Handout: A torn map"
    heard = [(("Psst" in it), ("torn" in it)) for it in (known(table, n) for n in CREW[:3])]
    assert heard == [(True, True), (False, True), (False, False)]
    assert "Psst" not in table.players_view.model_dump_json() and not table.players_view.handout


def test_a_hidden_attacker_is_someone(play):
    table = play("pc Ann\nnpc Lurker hidden\nattack Lurker Ann 8")
    assert "Someone hits you. You take" in known(table, "Ann") and "Lurker" not in known(
        table, "Ann"
    )


def test_export_for_one_player(ship, capsys):
    ship.run("whisper Ann *Psst*\nwhisper Bo Hush")
    assert main(["export", "ship", "--player", "ann"]) == 0
    out = capsys.readouterr().out
    assert "- \\*Psst\\* *(private)*" in out and "Hush" not in out and "**Now.** Life: 10/10" in out
    assert main(["export", "ship", "--player", "Zed"]) == 1


def copies(table, typed):
    async def steps(pilot):
        found = []
        pilot.app.copy_to_clipboard = found.append
        await burst(pilot, typed)
        return found, text_of(pilot.app)

    return drive(screen_of(table), steps)


def test_a_round_for_five_takes_sixty_keys_and_five_pastes(play):
    table = play("\n".join([*(f"pc {name}" for name in CREW), "next"]), "hypersleep")
    table.engine._generator.choice = lambda faces: faces[-1]  # Every search succeeds.
    keys = "gqa\rL\r~I\rn" * 5 + "," * 5
    pastes, shown = copies(table, keys)
    assert len(keys) <= 60 and "✉" not in shown
    for name, paste in zip(CREW, pastes, strict=True):
        assert paste.startswith(f"For {name}:") and paste.count("You take") == 1
        assert f"Carrying: {table[name]['items'][0]}" in paste


def test_the_outbox_outlasts_a_restart_and_follows_undo(ship):
    copies(ship, ",")
    ship.run("whisper Bo One")
    assert "✉Bo" in type_keys(ship, "") and "✉Eve" not in type_keys(ship, "")
    (first, second), shown = copies(ship, ",u:whisper Bo Two\r,")
    assert "One" in first and "Two" in second and "One" not in second and "✉" not in shown


def test_news_that_takes_the_number_of_what_was_sent_and_undone_is_unsent(play):
    table = play("pc Ann\nwhisper Ann One", game="friday")
    copies(table, ",")
    table.run("undo\nwhisper Ann Two")  # as a script does, with no screen open
    assert "✉Ann" in type_keys(table, "")
    assert copies(table, ",")[0][0].splitlines()[1:-1] == ["Two"]


def test_news_that_was_sent_stays_sent_after_undo_and_redo(play):
    _, shown = copies(play("pc Ann\nwhisper Ann One"), ",u:redo\r")
    assert "Redid" in shown and "✉" not in shown


def test_a_new_game_of_the_same_name_inherits_no_marks(play):
    copies(old := play("pc Bo\nwhisper Bo One\nwhisper Bo Two", game="friday"), ",")
    old.engine.close()
    games_folder.path_of("friday").unlink()
    assert "✉Cy" in type_keys(play("pc Cy\nwhisper Cy Three", game="friday"), "")


def test_the_marks_of_version_1_are_read(play):
    table = play("pc Ann\nwhisper Ann One\nwhisper Ann Two", game="friday")
    file = games_folder.side_file("friday", games_folder.OUTBOX)
    file.write_text('{"sent": {"1": [2, 2]}, "behind": {}}')
    assert copies(table, ",")[0][0].splitlines()[1:-1] == ["Two"]


def test_a_message_uses_the_name_that_a_frozen_screen_shows(play):
    (message,), _ = copies(play("pc Ann\nfreeze\nset Ann name=Werewolf"), ",")
    assert message.startswith("For Ann:")


def test_copying_an_old_result_keeps_a_later_disguise(play):
    table = play("npc Dracula\nset Dracula alias=Stranger")
    assert copies(table, f"{Keymap(table.engine.verbs, {}).keys['log']}↑↑y")[0] == [
        "Stranger joins."
    ]


def test_copying_the_deal_gives_no_roles_away(play):
    pastes, shown = copies(play("pc Ann\npc Bo\ndeal", "hypersleep"), "y")
    assert pastes == [] and "that is private" in shown


@pytest.mark.parametrize(
    ("script", "name", "told"),
    [
        ("damage Bo 20", "Bo", "You take 20: 0/10 Life. You are dead."),
        ("set Bo life=3", "Bo", "You have 3/10 Life."),
        ("give Cy lantern", "Cy", "You find Lantern. You carry Lantern."),
        ("give Cy axe\n~take Ann axe from=Cy @6,6", "Cy", "You lose Axe. You carry nothing."),
        ("~attack Ann Bo @2,2", "Ann", "You miss Bo."),
        ("look Bo @2", "Bo", "You have no luck searching Hypersleep Chamber."),
        ("transponder Bo smash", "Bo", "You smash your transponder."),
        ("transponder Bo smash", "Ann", "Bo smashes their own transponder."),
        ("disable Bo laser @6,6", "Bo", "You disable the Laser."),
        ("damage Bo,Cy 1", "Ann", "Bo and Cy are hurt."),
        ("damage Bo 20\nsimuloid Bo", "Ann", "Bo is dead."),
    ],
)
def test_the_last_thing_that_a_player_is_told(ship, script, name, told):
    engine = ship.run(script).engine
    news = next(news_for(find_one(engine.game, name).id, newest_first(engine.save))).text
    assert news == told


def test_light_and_a_new_room_show_who_is_there_and_who_is_dead(ship):
    ship.run("set Bo place=Cargo\nlights Pods\nlights Pods\ndamage Eve 20\nmove Ann Mess")
    ann = known(ship, "Ann")
    assert "You see Cy." in ann and "You meet Eve. Eve is dead." in ann
    assert "With: Eve (dead)" in ann


def test_bare_hands_are_not_named_as_a_weapon(play):
    table = play("pc Ann\nadd zombie\nattack Zombie Ann @1")
    assert "Zombie hits you." in known(table, "Ann")


def test_news_that_a_freeze_held_back_is_in_the_next_message(play):
    table = play("pc Ann", game="friday")
    (during,), _ = copies(table, ':freeze\r:loot a map\r"Ann Psst\r,')
    (after,), _ = copies(table, ":freeze\r,")  # on a screen that has been started again
    assert "Psst" in during and "a map" not in during
    assert "Loot: a map" in after and "Psst" not in after
