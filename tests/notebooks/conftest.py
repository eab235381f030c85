import subprocess

import pytest

from tests import stand_in_data, stand_in_test_set
from tools import record_subgroups
from tools.lessons import NOTEBOOKS
from tools.lessons.colab import build_colab
from tools.prepare_colab import COLAB_PYTHON


@pytest.fixture
def stand_in_images(request, tmp_path_factory):
    """Few enough to train on in seconds, except for the lesson that pairs them with a recording."""
    lesson = request.getfixturevalue("lesson") if "lesson" in request.fixturenames else None
    is_paired = lesson == record_subgroups.LESSON
    write = stand_in_test_set.write_small_folder if is_paired else stand_in_data.write_folder
    return {"HAM10000_DIR": str(write(tmp_path_factory.mktemp("images")))}


@pytest.fixture(scope="session")
def colab_python():
    """A Python with Colab's versions, and without the project."""
    assert COLAB_PYTHON.exists(), "The stand-in for Colab is missing. Run: python start.py setup"
    return COLAB_PYTHON


@pytest.fixture(scope="session")
def colab_notebooks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("colab")
    build_colab(NOTEBOOKS, folder)
    return folder


@pytest.fixture
def disposable_colab(colab_python, tmp_path):
    """A Python that sees Colab's packages, and installs into a folder of its own."""
    home = tmp_path / "runtime"
    subprocess.run([colab_python, "-m", "venv", "--without-pip", home], check=True)
    packages = next(colab_python.parents[1].glob("[Ll]ib/**/site-packages"))
    (next(home.glob("[Ll]ib/**/site-packages")) / "colab.pth").write_text(str(packages))
    return home / colab_python.parent.name / colab_python.name
