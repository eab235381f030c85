"""Pyodide and NumPy as a page gets them: cut down, compiled and packed once, in the cache."""

import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tools.book.python import downloads, packing
from tools.book.python.downloads import NUMPY, PYODIDE, PYTHON, Unavailable

_OF_PYODIDE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
_FILES = [*_OF_PYODIDE, "numpy.zip"]
_COMPILER = Path(__file__).with_name("bytecode.mjs")
_NOTICES = {
    f"Pyodide {PYODIDE}": (
        "Copyright the Pyodide contributors and Mozilla. Under the Mozilla Public License 2.0:\n"
        "https://www.mozilla.org/MPL/2.0/\n"
        f"Its source, which is not changed here: https://github.com/pyodide/pyodide/tree/{PYODIDE}"
    ),
    f"Python {PYTHON}, inside Pyodide": (
        "Copyright (c) 2001 Python Software Foundation; All Rights Reserved. Under the PSF "
        "License Version 2.\nThat licence, and those of the libraries that Python includes: "
        f"https://docs.python.org/{PYTHON}/license.html\n"
        "Some modules of the standard library are shipped as bytecode."
    ),
    "Emscripten, inside Pyodide": (
        "Copyright (c) the Emscripten authors. MIT licensed, on the terms above."
    ),
}


class Runtime(NamedTuple):
    files: dict[str, bytes]  # packed
    notices: dict[str, str]


def fetch_runtime() -> Runtime:
    """Raises Unavailable. Only the first call on a machine needs Node.js and the network."""
    recipe = (Path(__file__), _COMPILER, Path(downloads.__file__), Path(packing.__file__))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()
    kept = downloads.cache_folder() / f"runtime-{digest[:12]}.zip"
    if not zipfile.is_zipfile(kept):
        try:
            _prepare(downloads.pyodide(), downloads.numpy(), kept)
        except OSError as error:
            raise Unavailable(f"{error}. Make {kept.parent} writable") from None
    with zipfile.ZipFile(kept) as ready:
        files = {name: ready.read(name) for name in _FILES}
        return Runtime(files, _NOTICES | json.loads(ready.read("notices.json")))


def _prepare(pyodide: Path, numpy: Path, kept: Path) -> None:
    with tempfile.TemporaryDirectory(dir=kept.parent) as temporary:
        folder = Path(temporary)
        with tarfile.open(pyodide) as package:
            for name in _OF_PYODIDE:
                if file := package.extractfile(f"package/{name}"):
                    (folder / name).write_bytes(file.read())
        with zipfile.ZipFile(numpy) as wheel:
            run = {name: wheel.read(name) for name in wheel.namelist() if _is_run(name)}
            notices = {
                f"NumPy {NUMPY}: {name.partition('/licenses/')[2]}": wheel.read(name).decode()
                for name in wheel.namelist()
                if ".dist-info/licenses/" in name and not name.endswith("/")
            }
        (folder / "numpy.zip").write_bytes(packing.archive(run))
        _compile(folder)
        files = {name: packing.packed((folder / name).read_bytes()) for name in _FILES}
        draft = folder / kept.name
        draft.write_bytes(packing.archive(files | {"notices.json": json.dumps(notices).encode()}))
        draft.replace(kept)


def _is_run(name: str) -> bool:
    """Half of the wheel is for NumPy's own tests, for editors and for compilers."""
    path = PurePosixPath(name)
    return path.suffix in (".py", ".so") and not {"tests", "f2py"} & set(path.parts)


def _compile(folder: Path) -> None:
    """Otherwise half of each start in a browser goes into compiling."""
    node = shutil.which("node")
    # An error in Pyodide prints a megabyte of its script.
    if not node or subprocess.run([node, _COMPILER], cwd=folder, capture_output=True).returncode:
        raise Unavailable("Node.js could not run Pyodide. Install Node.js 20 or later")
