"""Copy work that was done before the learner had a folder, or outside it, into that folder."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from .._core.language import LANGUAGES
from .._files import write_together
from .._fingerprint import fingerprint, is_untouched
from .._progress.location import FILE, MARKER, NO_DEFAULT, home_folder
from .folder import Folder


def carry_answers(folder: Folder) -> Path | None:
    """Start a new folder with the answers in the home folder. Returns their file, if it does."""
    home = None if os.environ.get(NO_DEFAULT) else home_folder()
    is_new = not any((folder.path / name).exists() for name in (MARKER, FILE))
    if not (is_new and home and os.path.isfile(home / FILE)):
        return None
    _copy(home / FILE, folder.path / FILE)
    return home / FILE


def carry_over(folder: Folder) -> Iterator[tuple[Path, Path]]:
    """Yield each file that is copied, and its new place. The file itself stays as it is."""
    sources = (path for name in LANGUAGES for path in folder.originals.glob(f"{name}/[!.]*"))
    for source in sorted(sources):
        name = source.relative_to(folder.originals)
        notebook = folder.original(name) if source.suffix == ".ipynb" else None
        # More work in a notebook is copied again.
        receipt = name.as_posix() + (f" {fingerprint(notebook)}" if notebook else "")
        if is_untouched(notebook) or receipt in folder.carried:
            continue
        target = folder.path / name if _is_free(folder, name) else folder.spare_name(name)
        _copy(source, target)
        folder.carried.append(receipt)
        yield name, target


def _is_free(folder: Folder, name: Path) -> bool:
    if name not in folder.lessons(*LANGUAGES):
        return not (folder.path / name).exists()
    # A damaged lesson must not take the place of the learner's copy, even of an untouched one.
    return folder.original(name) is not None and not folder.holds_work(name)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target)
    else:
        write_together({target: source.read_bytes()}, private=[target])
        shutil.copystat(source, target)  # Its time tells where the learner left off.
