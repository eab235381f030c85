"""Which progress.json a lesson uses."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from .. import _lessons
from .._colab import drive_folder, is_colab

FILE = "progress.json"
MARKER = ".beyond-accuracy.json"  # The launcher puts one in each learner's folder.
DEFAULT_FOLDER = "my-lessons"
# The tools and the tests set this, so that their kernels never meet the author's own answers.
NO_DEFAULT = "BEYOND_ACCURACY_NO_DEFAULT_PROGRESS"


def progress_file() -> Path | None:
    if named := os.environ.get("BEYOND_ACCURACY_FOLDER"):
        return Path(named, FILE)
    # Where the kernel started is where its notebook is, whatever `%cd` has done since.
    start = Path(_kernels_first_folder() or Path.cwd())
    marked = (each for each in (start, *start.parents) if os.path.exists(each / MARKER))
    folder = next(marked, None) or drive_folder() or _default_folder()
    return folder / FILE if folder else None


def is_learners_kernel() -> bool:
    """A script, such as a teacher's marking, has no progress of its own."""
    return bool(_kernels_first_folder()) and not os.environ.get(NO_DEFAULT)


def home_folder() -> Path | None:
    with suppress(RuntimeError):  # An account may have no home.
        return Path.home() / ".beyond-accuracy"
    return None


def _default_folder() -> Path | None:
    if not is_learners_kernel() or is_colab():  # Colab's home ends with its runtime.
        return None
    launchers = _lessons.NOTEBOOKS.with_name(DEFAULT_FOLDER)
    return launchers if os.path.exists(launchers / MARKER) else home_folder()


def _kernels_first_folder() -> str | None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell.starting_dir if shell and hasattr(shell, "kernel") else None
