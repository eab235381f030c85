"""What start.py hands over to, once the course is installed."""

import sys

from .._lessons import NOTEBOOKS
from .._progress.location import DEFAULT_FOLDER
from .command import main

if __name__ == "__main__":
    sys.exit(main(program="python start.py", default_folder=NOTEBOOKS.with_name(DEFAULT_FOLDER)))
