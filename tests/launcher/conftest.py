from types import SimpleNamespace

import pytest

from beyond_accuracy import _lessons
from beyond_accuracy._launcher import command
from tests.launcher.course import LESSONS, write_lesson


@pytest.fixture
def course(tmp_path, monkeypatch):
    """The learner's download, which is also the working folder."""
    folder = tmp_path / "我的 course"
    for name in LESSONS:
        write_lesson(folder, name)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(_lessons, "NOTEBOOKS", folder / "notebooks")
    return folder


@pytest.fixture
def start(course, monkeypatch, capsys):
    """start(*arguments) runs the command as far as JupyterLab, and tells what it would open."""

    def start(*arguments):
        result = SimpleNamespace(opened=None)

        def open_lab(folder, lesson, flags):
            result.folder, result.opened, result.flags = folder, lesson.as_posix(), flags

        monkeypatch.setattr(command, "open_lab", open_lab)
        assert command.main([str(argument) for argument in arguments]) == 0
        result.said = capsys.readouterr().out
        return result

    return start
