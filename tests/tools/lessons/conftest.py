from concurrent.futures import ThreadPoolExecutor

import pytest

from beyond_accuracy import _lessons, _repository
from beyond_accuracy._practice.catalog import all_exercises
from tools.lessons.__main__ import main
from tools.lessons.readmes import READMES

MARKERS = "<!-- colab-badge -->\n<!-- /colab-badge -->\n<!-- lessons -->\n<!-- /lessons -->\n"


@pytest.fixture
def own_notebooks(tmp_path, monkeypatch):
    """Where the builder and the package now look for notebooks/. It is still to be made."""
    for name in READMES.values():
        (tmp_path / name).write_text(MARKERS)
    monkeypatch.setattr(_repository, "REPOSITORY", "")
    monkeypatch.setattr(_lessons, "NOTEBOOKS", tmp_path / "notebooks")
    all_exercises.cache_clear()
    yield tmp_path / "notebooks"
    all_exercises.cache_clear()


@pytest.fixture
def build(capsys):
    """build(*arguments) gives the problems reported. `build.said` is the rest of its output."""

    def build(*arguments):
        with ThreadPoolExecutor() as thread:  # The tests' own Playwright may hold this one.
            status = thread.submit(main, list(arguments)).result()
        build.said, problems = capsys.readouterr()
        assert status == bool(problems)
        return problems

    return build
