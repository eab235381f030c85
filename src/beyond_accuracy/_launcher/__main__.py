"""What start.py hands over to, once the course is installed."""

import sys

from .._lessons import NOTEBOOKS
from .command import DEFAULT_FOLDER, main

if __name__ == "__main__":
    sys.exit(main(program="python start.py", default_folder=NOTEBOOKS.with_name(DEFAULT_FOLDER)))
