import os
import subprocess
import sys

import pytest

from gmscreen.errors import Refusal
from gmscreen.packs import atomic_write
from gmscreen.packs.atomic_write import ChangedOnDisk, replace_files


@pytest.fixture
def file(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/a.yaml").write_bytes(b"old")
    return tmp_path / "pack/a.yaml"


def beside(file):
    return {each.name: each.read_bytes() for each in file.parent.iterdir()}


def test_files_are_replaced_made_and_deleted_with_nothing_left_beside_them(file):
    new = file.with_name("b.yaml")
    replace_files({file: b"old"}, {file: b"one", new: b"two"})
    assert beside(file) == {"a.yaml": b"one", "b.yaml": b"two"}
    replace_files({new: b"two"}, {new: None})
    assert beside(file) == {"a.yaml": b"one"}


@pytest.mark.parametrize("seen", [b"odd", None])
@pytest.mark.parametrize("data", [b"new", None])
def test_one_file_that_is_not_as_it_was_read_stops_every_write(file, seen, data):
    with pytest.raises(ChangedOnDisk, match=r"a\.yaml"):
        replace_files({file: seen}, {file.with_name("b.yaml"): b"two", file: data})
    assert beside(file) == {"a.yaml": b"old"}


@pytest.mark.parametrize("data", [b"new", None])
def test_a_read_only_file_is_neither_replaced_nor_deleted(file, data):
    file.chmod(0o444)
    with pytest.raises(Refusal, match=r"a\.yaml is read-only"):
        replace_files({file: b"old"}, {file: data})
    assert beside(file) == {"a.yaml": b"old"}


@pytest.mark.skipif(os.name != "posix", reason="needs symlinks and modes")
def test_a_symlink_is_written_through_and_the_mode_is_kept(file, tmp_path):
    (link := tmp_path / "link.yaml").symlink_to(file)
    file.chmod(0o640)
    replace_files({link: b"old"}, {link: b"new"})
    assert link.is_symlink()
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"new", 0o640)


ADDER = """
import sys
from pathlib import Path
from gmscreen.packs.atomic_write import ChangedOnDisk, bytes_of, replace_files
path, added = Path(sys.argv[1]), 0
while added < 40:
    try:
        replace_files({path: (old := bytes_of(path))}, {path: old + b"+"})
        added += 1
    except ChangedOnDisk:
        pass
"""


def test_processes_that_write_at_once_lose_nothing(file):
    adders = [subprocess.Popen([sys.executable, "-c", ADDER, file]) for _ in range(3)]
    assert [each.wait() for each in adders] == [0, 0, 0]
    assert beside(file) == {"a.yaml": b"old" + b"+" * 120}


HOLDER = "from gmscreen.packs.atomic_write import _lock\nwith _lock(): input('held\\n')"


def test_the_lock_keeps_others_out_until_its_holder_is_killed(file, monkeypatch):
    monkeypatch.setattr(atomic_write, "LOCK_WAIT_SECONDS", 0)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER], **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(Refusal, match="Cannot lock"):
            replace_files({file: b"old"}, {file: b"new"})
        holder.kill()
    replace_files({file: b"old"}, {file: b"new"})
    assert beside(file) == {"a.yaml": b"new"}
