"""Pack the helper into the set-up cells of a Colab file: all its code, and the runs it needs."""

import base64
import io
import json
import lzma
import re
import tomllib
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from beyond_accuracy._lessons import NUMBERS, source
from beyond_accuracy._recorded import CARRIERS, EXTERNAL, RECORDINGS
from tools.lessons import ROOT
from tools.lessons.setup_cell import opening

PACKAGE = ROOT / "src" / "beyond_accuracy"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
RUNS = sorted(path.stem for path in RECORDINGS.glob("*.npz"))
DEFAULT_RUN = "baseline-0"  # Widgets and the set-up check read it by themselves.
# Colab's server appears to drop a message of 1 MB. A cell stays under half of that.
ARCHIVES_PER_CELL_BYTES = 490_000

UNPACK = """\
def set_up(*archives):
    import base64
    import importlib.metadata
    import importlib.util
    import io
    import lzma
    import subprocess
    import sys
    import tempfile
    import zipfile

    folder = next((path for path in sys.path if "beyond-accuracy-carried-" in path), None)
    if folder is None:
        if importlib.util.find_spec("beyond_accuracy"):
            return
        # Colab has all of these. Elsewhere, add what is missing and leave the rest alone.
        needed = {needed}
        installed = importlib.metadata.distributions
        if missing := [name for name in needed if not any(installed(name=name))]:
            subprocess.check_call([sys.executable, "-m", "pip", "install", "--quiet", *missing])
        folder = tempfile.mkdtemp(prefix="beyond-accuracy-carried-")
        sys.path.append(folder)
    for archive in archives:
        zipfile.ZipFile(io.BytesIO(lzma.decompress(base64.b64decode(archive)))).extractall(folder)
    importlib.invalidate_caches()


# The course's helper package, src/beyond_accuracy, as .zip.xz in base64.
set_up(*{archives})
del set_up"""


def runs_needed(text: str) -> list[str]:
    """`text` is all that a learner is shown or may be told to run: prose, code and practice."""
    quoted = {*re.findall(r"(?<=[\"'])[\w-]+(?=[\"'])", text), DEFAULT_RUN.removesuffix("-0")}
    chooses_a_seed = re.search(r"recorded\(.*seed", text)

    def is_needed(run: str) -> bool:
        name, _, seed = run.replace(f"-{EXTERNAL}", "").rpartition("-")
        is_named = name in quoted and (EXTERNAL in quoted or EXTERNAL not in run)
        return is_named and bool(seed == "0" or chooses_a_seed)

    return list(filter(is_needed, RUNS))


def setup_cells(lesson: str, needs: dict[str, list[str]]) -> Iterator[str]:
    """As few cells as hold it all. They can be run in any order, and more than once.

    `needs` gives every lesson's runs, so that a file can say where one that it lacks is.
    """
    carriers = {run: [name for name in needs if run in needs[name]] for run in RUNS}
    loads = [[_code_archive(json.dumps(carriers))]]
    for archive in map(_run_archive, needs[lesson]):
        if sum(map(len, [*loads[-1], archive])) > ARCHIVES_PER_CELL_BYTES:
            loads.append([])
        loads[-1].append(archive)
    needed = [re.split(r"[^\w.-]", requirement)[0] for requirement in PROJECT["dependencies"]]
    for number, load in enumerate(loads, start=1):
        title = opening(f" ({number}/{len(loads)})" if len(loads) > 1 else "")
        yield title + UNPACK.format(needed=json.dumps(needed), archives=json.dumps(load))


@cache
def _code_archive(carriers: str) -> str:
    files = _read([path for path in PACKAGE.rglob("*") if path.stem not in RUNS], PACKAGE)
    files |= _read([*source().rglob("*.yaml"), *source().rglob(NUMBERS)], source().parents[1])
    files[CARRIERS.relative_to(PACKAGE.parent).as_posix()] = carriers.encode()
    information = f"{PACKAGE.name}-{PROJECT['version']}.dist-info"
    files[f"{information}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {PROJECT['name']}\nVersion: {PROJECT['version']}\n".encode()
    )
    files[f"{information}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    return _packed(files)


@cache
def _run_archive(run: str) -> str:
    return _packed(_read(list(RECORDINGS.glob(f"{run}.*")), PACKAGE))


def _read(paths: list[Path], base: Path) -> dict[str, bytes]:
    return {
        f"{PACKAGE.name}/{path.relative_to(base).as_posix()}": path.read_bytes()
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }


def _packed(files: dict[str, bytes]) -> str:
    """Compressed as a whole, which is much smaller than file by file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            # A bare ZipInfo has a fixed date, so the same helper always packs the same.
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return base64.b64encode(lzma.compress(buffer.getvalue())).decode()
