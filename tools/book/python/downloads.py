"""Fetch Pyodide and its NumPy once, with npm and pip, into the user's cache folder."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pooch

# NumPy must be built for this Pyodide's Python and platform, so change these together.
PYODIDE, PYTHON, PLATFORM = "314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
NUMPY = "2.6.0"
_SHA256 = {
    "Pyodide": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "NumPy": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
}
_PATIENCE_SECONDS = 600


class Unavailable(Exception):
    """The message says why, and what would mend it."""


def cache_folder() -> Path:
    return Path(pooch.os_cache("beyond-accuracy"), "web-python")


def pyodide() -> Path:
    """npm's archive."""
    options = ["--fetch-retries=0", "--loglevel=error"]
    return _fetched("Pyodide", ["npm", "pack", f"pyodide@{PYODIDE}", *options])


def numpy() -> Path:
    """The wheel."""
    pip = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--retries=1"]
    target = ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
    return _fetched("NumPy", [*pip, *target, "--no-deps", f"numpy=={NUMPY}"])


def _fetched(name: str, command: list[str]) -> Path:
    """The command must write one file into the folder that it runs in."""
    kept = cache_folder() / f"{name}-{_SHA256[name][:12]}"
    if kept.is_file() and _sha256(kept) == _SHA256[name]:
        return kept
    if not (program := shutil.which(command[0])):
        raise Unavailable(f"{name} is fetched with npm, which was not found. Install Node.js")
    print(f"Downloading {name} for the web book, once, into {kept.parent}", flush=True)
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            subprocess.run(
                [program, *command[1:]],
                cwd=folder,
                stdout=subprocess.DEVNULL,
                check=True,
                timeout=_PATIENCE_SECONDS,
            )
            for file in Path(folder).iterdir():
                if file.is_file() and _sha256(file) == _SHA256[name]:
                    return file.replace(kept)
    except subprocess.SubprocessError:
        raise Unavailable(f"{name} did not download. Check the network") from None
    raise Unavailable(f"The {name} that arrived has the wrong checksum. Check your registry")


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
