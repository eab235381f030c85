"""Work out from a lesson's text which parts of the helper its Colab file must carry, and pack them.

A part is a folder of code, such as "_review", or a recorded run, such as "baseline-0".
Every other file travels with every lesson.
"""

import base64
import io
import json
import lzma
import re
import tomllib
import zipfile
from functools import cache
from pathlib import Path

import beyond_accuracy as ba
from beyond_accuracy._recorded import EXTERNAL
from tools.lessons import ROOT

PACKAGE = ROOT / "src" / "beyond_accuracy"
DEFAULT_RUN = "baseline-0"  # Widgets and the set-up check read it by themselves.
IN_PLACE_OF_A_FOLDER = b"""\
from .._lessons import left_out

raise ImportError(left_out(__name__.split(".")[1]))
"""
CHOOSES_A_SEED = re.compile(r"recorded\(.*seed")


def parts_needed(text: str) -> frozenset[str]:
    """`text` is all that a learner is shown or may be told to run: prose, code and practice."""
    return frozenset(_folders_needed(text) | _runs_needed(text))


def archives(parts: frozenset[str], needs: dict[str, frozenset[str]]) -> list[str]:
    """The code, then each run. `needs` gives every lesson's parts, to tell where the rest is."""
    everywhere = sorted(frozenset().union(*needs.values()))
    carriers = {part: [name for name in needs if part in needs[name]] for part in everywhere}
    code = _code_archive(parts & _folders(), json.dumps(carriers))
    return [code, *(_run_archive(run) for run in sorted(parts - _folders()))]


def _folders_needed(text: str) -> set[str]:
    homes = {
        getattr(found, "__module__", None) or found.__name__
        for module in (ba, ba.widgets)
        for name in module.__all__
        if re.search(rf"\b(?:ba|widgets)\.{name}\b", text) and (found := getattr(module, name))
    }
    needed = {home.split(".")[1] for home in homes} & _folders()
    waiting = [*PACKAGE.glob("*.py"), *(path for name in needed for path in _sources(name))]
    while waiting:
        for name in _imported_by(waiting.pop()) - needed:
            needed.add(name)
            waiting += _sources(name)
    return needed


def _runs_needed(text: str) -> set[str]:
    runs = {DEFAULT_RUN}
    for run in _runs():
        name, _, seed = run.replace(f"-{EXTERNAL}", "").rpartition("-")
        is_named = _quotes(text, name) or f"{name}-0" == DEFAULT_RUN
        if EXTERNAL in run and not _quotes(text, EXTERNAL):
            continue
        if is_named and (seed == "0" or CHOOSES_A_SEED.search(text)):
            runs.add(run)
    return runs


def _quotes(text: str, word: str) -> bool:
    return re.search(rf"[\"']{word}[\"']", text) is not None


@cache
def _runs() -> frozenset[str]:
    return frozenset(path.stem for path in PACKAGE.glob("ham10000/recordings/*-[0-9].npz"))


@cache
def _folders() -> frozenset[str]:
    return frozenset(path.parent.name for path in PACKAGE.glob("*/__init__.py"))


def _sources(folder: str) -> list[Path]:
    return list((PACKAGE / folder).rglob("*.py"))


@cache
def _imported_by(path: Path) -> frozenset[str]:
    """The folders that a module imports. What it imports only for editors does not count."""
    source = re.sub(r"(?m)^if TYPE_CHECKING:\n(?: .*\n|\n)*", "", path.read_text(encoding="utf-8"))
    to_the_top = r"\." * len(path.relative_to(PACKAGE).parts)
    imports = re.findall(rf"from {to_the_top}(?:(\w+)| import (.+))", source)
    return _folders().intersection(re.findall(r"\w+", str(imports)))


@cache
def _code_archive(folders: frozenset[str], carriers: str) -> str:
    left_out = _folders() - folders
    files = _read(
        [
            path
            for path in PACKAGE.rglob("*")
            if path.relative_to(PACKAGE).parts[0] not in left_out and path.stem not in _runs()
        ]
    )
    files |= {f"{PACKAGE.name}/{name}/__init__.py": IN_PLACE_OF_A_FOLDER for name in left_out}
    files[f"{PACKAGE.name}/content/carriers.json"] = carriers.encode()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    information = f"{PACKAGE.name}-{project['version']}.dist-info"
    files[f"{information}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n".encode()
    )
    files[f"{information}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    return _packed(files)


@cache
def _run_archive(run: str) -> str:
    return _packed(_read(list(PACKAGE.glob(f"ham10000/recordings/{run}.*"))))


def _read(paths: list[Path]) -> dict[str, bytes]:
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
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
