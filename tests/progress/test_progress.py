import json
import subprocess
import sys
from pathlib import Path

import pytest

from beyond_accuracy import _progress
from beyond_accuracy._progress import is_kept, recall, remember, trouble


def restart():
    _progress._unsaved.clear()


def test_progress_outlives_the_kernel_in_a_versioned_file(progress_file):
    remember("exercises/精確率", "right")
    restart()
    assert recall("exercises/精確率") == "right"
    assert recall("exercises/recall") is None
    stored = {"version": 2, "answers": {"exercises/精確率": "right"}}
    assert json.loads(progress_file.read_text()) == stored
    assert is_kept()


def test_a_script_outside_a_learners_folder_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv(_progress.NO_DEFAULT)
    remember("drill/0", 3)
    assert recall("drill/0") == 3
    assert not is_kept() and list(tmp_path.iterdir()) == []


def test_both_languages_find_the_folder_without_the_launcher(tmp_path, monkeypatch):
    (tmp_path / ".beyond-accuracy.json").write_text("{}")
    for language in ("en", "zh-TW"):
        (tmp_path / language).mkdir()
        monkeypatch.chdir(tmp_path / language)
        remember("drill/0", (recall("drill/0") or 0) + 1)
        restart()
    monkeypatch.chdir(tmp_path)
    assert recall("drill/0") == 2


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"version": 1, "sec', b"\xff\xfe\x00", b"[]", b'{"version":1,"sections":{"a":1}}'],
)
def test_a_damaged_file_is_set_aside_and_a_new_one_begun(progress_file, damage):
    progress_file.write_bytes(damage)
    progress_file.chmod(0o600)
    assert recall("a/b") is None
    remember("a/b", 1)
    restart()
    assert recall("a/b") == 1 and progress_file.stat().st_mode & 0o777 == 0o600
    assert [path.read_bytes() for path in progress_file.parent.glob("*damaged*")] == [damage]


@pytest.mark.parametrize(("version", "mode"), [(3, 0o644), (2, 0o444)], ids=["newer", "read-only"])
def test_a_file_that_is_not_ours_to_change_is_left_alone(progress_file, version, mode):
    content = json.dumps({"version": version, "answers": {"a/old": 1}})
    progress_file.write_text(content)
    progress_file.chmod(mode)
    remember("a/new", 2)
    assert recall("a/new") == 2
    assert recall("a/old") == (1 if version == 2 else None)
    assert not is_kept() and progress_file.read_text() == content
    cause = "unwritable" if version == 2 else "newer"
    assert trouble() == {"cause": cause, "file": str(progress_file)}


@pytest.mark.parametrize("damage", [lambda lock: lock.write_text("Not SQLite. " * 99), Path.mkdir])
def test_a_damaged_lock_stops_no_answer(progress_file, damage):
    damage(progress_file.with_name(".progress.lock"))
    remember("a/b", 1)
    restart()
    assert recall("a/b") == 1 and trouble() == {}


def test_what_could_not_be_stored_is_stored_once_it_can_be(progress_file):
    progress_file.mkdir()
    remember("a/first", 1)
    assert trouble()
    progress_file.rmdir()
    remember("a/second", 2)
    restart()
    assert (recall("a/first"), recall("a/second")) == (1, 2)


def test_two_kernels_at_once_lose_nothing(progress_file):
    script = (
        "from beyond_accuracy._progress import remember\n"
        "print(flush=True)\n"
        "name = input()\n"
        "for number in range(40): remember(f'a/{name}{number}', number)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, **pipes) as first, subprocess.Popen(command, **pipes) as second:
        for kernel in (first, second):
            kernel.stdout.readline()
        for kernel, name in ((first, b"x"), (second, b"y")):
            kernel.stdin.write(name + b"\n")
            kernel.stdin.flush()
    assert len(json.loads(progress_file.read_text())["answers"]) == 80
