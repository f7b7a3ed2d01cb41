"""A handout's picture: from the pack to the message that a page is sent."""

import base64
import json
import os

import pytest

from gmscreen import folders
from gmscreen.engine.opener import Opener
from gmscreen.packs.pictures import MOST_MEGABYTES
from gmscreen.prep.form import Form
from gmscreen.prep.workspace import Workspace, data_of
from gmscreen.sharing.pictures import picture_message
from tests.support.packs import faults_in, write
from tests.support.processes import posix_only
from tests.support.tv import png

PICTURE = png(4, 4)


def pack(picture="art/traitor.png", more=""):
    write("tale/art/traitor.png", PICTURE)
    cave = f"{{name: Cave, id: hole, notes: Look., picture: {picture}}}"
    return write("tale/lore/a.yaml", f"system: onedice\nhandouts: [{cave}]\n{more}").parent.parent


def sent(table):
    return picture_message(table.engine.board, table.players_view)


def test_it_is_sent_without_its_files_name(play):
    assert faults_in(pack()) == []
    table = play("handout cave")
    id, text = sent(table)
    data = f"data:image/png;base64,{base64.b64encode(PICTURE).decode()}"
    assert json.loads(text) == {"picture": id, "data": data}
    assert id == table.players_view.picture
    assert "traitor" not in table.players_view.model_dump_json()
    assert sent(table.run("freeze\nhandout"))[0] == id
    assert sent(table.run("freeze")) is None
    assert sent(table.run("freeze\nhandout cave")) is None


@pytest.mark.parametrize(
    ("start", "kind"),
    [(b"\xff\xd8\xff\xe0", "jpeg"), (b"GIF89a", "gif"), (b"RIFF\n\0\0\0WEBP", "webp")],
)
def test_its_kind_goes_by_what_is_in_the_file(play, start, kind):
    write("cave.png", start)
    write("alone.yaml", "handouts: [{name: Cave, picture: cave.png}]")
    assert f"data:image/{kind};" in sent(play("handout cave"))[1]


def assert_only_words(play, picture, why):
    [fault] = faults_in(pack(picture))
    assert (fault.line, fault.field) == (2, "handouts.1.picture")
    assert why in fault.message
    table = play("handout cave")
    assert (table.players_view.handout, sent(table)) == (("Cave", "Look."), None)


@pytest.mark.parametrize(
    ("picture", "why"),
    [
        ("lost.png", "There is no file lost.png"),
        ("art", "There is no file art"),
        ("../other.png", "outside the pack's folder"),
        ("'{packs}/other.png'", "outside the pack's folder"),
        ("drawing.svg", "not a PNG, JPEG, GIF or WebP"),
        ("huge.png", f"limit of {MOST_MEGABYTES} MB"),
    ],
)
def test_a_bad_one_is_reported_and_leaves_the_words(play, picture, why):
    write("other.png", PICTURE)
    write("tale/drawing.svg", "<svg/>")
    write("tale/huge.png", PICTURE + bytes(MOST_MEGABYTES * 2**20))
    assert_only_words(play, picture.format(packs=folders.packs()), why)


@posix_only
@pytest.mark.parametrize("picture", ["link.png", "loop.png", "pipe.png", "x" * 300])
def test_links_out_and_odd_files_are_not_read(play, picture):
    folder = pack()
    (folder / "link.png").symlink_to(write("other.png", PICTURE))
    (folder / "loop.png").symlink_to(folder / "loop.png")
    os.mkfifo(folder / "pipe.png")
    assert_only_words(play, picture, "outside" if picture == "link.png" else picture[:9])


def test_one_that_was_missing_shows_once_it_is_there(play):
    pack("late.png")
    table = play("handout cave")
    assert sent(table) is None
    write("tale/late.png", PICTURE)
    assert sent(table)


def test_a_cue_tells_one_bare_picture_from_another(play):
    pack(more='encounters: [{name: Gallery, notes: "Handout: One\\nHandout: Two"}]')
    write("tale/two.png", PICTURE)
    bare = "{name: One, picture: art/traitor.png}, {name: Two, picture: two.png}"
    write("tale/handouts.yaml", f"[{bare}]")
    table = play("open gallery\ncue 1\ncue 2")
    assert table.players_view.handout == ("Two", "")
    assert sent(table)
    assert table.run("cue 2").players_view.handout is None


def test_a_private_handout_warns_that_its_picture_stays_behind(play):
    pack()
    table = play("pc Ann\nhandout cave to=Ann")
    assert "only its words" in table.last["text"]
    assert sent(table) is None


def test_the_prep_form_shows_it_and_keeps_it(play):
    pack()
    workspace = Workspace(Opener(), "onedice", folders.packs() / "tale")
    [row] = [each for each in workspace.rows("handouts") if each.card.id == "hole"]
    form = Form(workspace, "handouts", data_of(row))
    assert "Picture" in [each.box.label for each in form.shown()]
    workspace.save("handouts", form.data() | {"notes": "Look again."}, row)
    workspace.engine.close()
    assert sent(play("handout cave"))
