"""Which file a kernel keeps its answers in, wherever its notebook is."""

import json
import os
import sys
from types import SimpleNamespace

import pytest
from nbformat.v4 import new_code_cell, new_notebook

import beyond_accuracy as ba
from beyond_accuracy import _lessons, _progress
from beyond_accuracy._launcher import command
from tools.lessons import kernel

ANSWER = "import beyond_accuracy as ba; ba.widgets.TwoModels().picked = 2"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.delenv(_progress.NO_DEFAULT)
    return tmp_path


@pytest.fixture
def answer_in(home, monkeypatch):
    """answer_in(folder) answers in a kernel that started there, and lists the files of progress."""
    monkeypatch.setattr(_lessons, "NOTEBOOKS", home / "course/notebooks")

    def answer_in(folder):
        shell = SimpleNamespace(starting_dir=str(home / folder), kernel=None)
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
            _progress.remember("two-models", 2)
        return [path.parent.relative_to(home).as_posix() for path in home.rglob("progress.json")]

    return answer_in


@pytest.mark.parametrize(
    ("notebooks", "launched", "expected"),
    [
        ("mine/en/week 1/drafts", ["mine", "course/my-lessons"], "mine"),
        ("course/notebooks/en", ["course/my-lessons"], "course/my-lessons"),
        ("Downloads", ["course/my-lessons"], "course/my-lessons"),
        ("course/notebooks/en", [], ".beyond-accuracy"),
        ("Downloads", ["mine"], ".beyond-accuracy"),
    ],
)
def test_an_answer_is_kept_wherever_the_notebook_is(home, answer_in, notebooks, launched, expected):
    for folder in launched:
        (home / folder).mkdir(parents=True)
        (home / folder / ".beyond-accuracy.json").write_text("{}")
    assert answer_in(notebooks) == [expected]


def test_the_first_start_takes_over_the_answers_from_home_only_once(home, monkeypatch):
    earlier = json.dumps({"version": 2, "answers": {"two-models": 2}})
    (home / ".beyond-accuracy").mkdir()
    (home / ".beyond-accuracy/progress.json").write_text(earlier)
    monkeypatch.setattr(command, "open_lab", lambda *_: None)
    command.main([], default_folder=home / "mine")
    assert (home / "mine/progress.json").read_text() == earlier
    (home / "mine/progress.json").unlink()
    for arguments in ([], ["--folder", str(home / "clean")]):
        command.main(arguments, default_folder=home / "mine")
    assert list(home.rglob("progress.json")) == [home / ".beyond-accuracy/progress.json"]


def test_the_builders_kernel_neither_shows_nor_changes_the_authors_answers(home, progress_file):
    ba.widgets.TwoModels().picked = 1
    before = progress_file.read_bytes()
    check = "from beyond_accuracy._progress import progress_file; assert not progress_file()"
    code = f"{check}\nimport beyond_accuracy as ba; assert not ba.widgets.TwoModels().picked"
    kernel.run(new_notebook(cells=[new_code_cell(code), new_code_cell(ANSWER)]))
    assert progress_file.read_bytes() == before and ".beyond-accuracy" not in os.listdir(home)
