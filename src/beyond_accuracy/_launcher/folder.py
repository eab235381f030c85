"""The learner's folder. Nothing here replaces a file that they have worked in."""

import json
import shutil
from itertools import count
from pathlib import Path
from typing import Any

from .._core.language import LANGUAGES
from .._files import write_whole
from .._fingerprint import Notebook, is_untouched, parse, recorded_fingerprint
from .._lessons import lesson_names
from .._progress.location import MARKER
from .notebook import as_text, clean_copy

_VERSION = 1


class Folder:
    """A lesson is named by its path from here, such as en/05-recall.ipynb, as in `originals`."""

    def __init__(self, path: Path, originals: Path) -> None:
        self.path, self.originals = path, originals
        self._originals: dict[Path, Notebook | None] = {}
        self._stored = _read_marker(path / MARKER)
        language, carried = self._stored.get("language"), self._stored.get("carried")
        self.language: str = language if language in LANGUAGES else "en"
        self.carried: list[str] = list(carried) if isinstance(carried, list) else []

    def save(self) -> None:
        """Write the marker, unless it is that of a later release."""
        version = self._stored.get("version")
        now = {"version": _VERSION, "language": self.language, "carried": self.carried}
        if now != self._stored and not (isinstance(version, int) and version > _VERSION):
            write_whole(self.path / MARKER, json.dumps(now, indent=1) + "\n")

    def lessons(self, *languages: str) -> list[Path]:
        return [Path(each, f"{name}.ipynb") for each in languages for name in lesson_names()]

    def original(self, lesson: Path) -> Notebook | None:
        """Read once, since they are large and nothing here changes them."""
        if lesson not in self._originals:
            self._originals[lesson] = _read(self.originals / lesson)
        return self._originals[lesson]

    def copy(self, lesson: Path) -> Notebook | None:
        return _read(self.path / lesson)

    def holds_work(self, lesson: Path) -> bool:
        return (self.path / lesson).exists() and not is_untouched(self.copy(lesson))

    def refresh(self, lesson: Path) -> bool:
        """Write the copy if it is missing, or old and untouched. False if an old one is kept."""
        original, copy = self.original(lesson), self.copy(lesson)
        if original is None:
            return True
        clean = clean_copy(original, lesson.parent.name)
        # Work that was carried over still bears the fingerprint of its original.
        current = (recorded_fingerprint(clean), recorded_fingerprint(original))
        if copy and recorded_fingerprint(copy) in current:
            return True
        if self.holds_work(lesson):
            return False
        (self.path / lesson).parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path / lesson, as_text(clean))
        return True

    def reset(self, lesson: Path) -> Path | None:
        """Start the lesson afresh. Returns where the old copy went, if there was work in it."""
        old = None
        if self.holds_work(lesson):
            old = (self.path / lesson).rename(self.spare_name(lesson))
        self.refresh(lesson)
        if old and (self.path / lesson).exists():
            shutil.copymode(old, self.path / lesson)
        return old

    def spare_name(self, name: Path) -> Path:
        """A free name beside it, so that the paths and links in a notebook still work."""
        paths = (self.path / name.with_stem(f"{name.stem}-old-{number}") for number in count(1))
        return next(path for path in paths if not path.exists())

    def last_worked_in(self) -> Path | None:
        lessons = [each for each in self.lessons(*LANGUAGES) if self.copy(each)]
        worked_in = filter(self.holds_work, reversed(lessons))  # The later lesson wins a tie.
        return max(worked_in, key=lambda each: (self.path / each).stat().st_mtime, default=None)


def _read(path: Path) -> Notebook | None:
    try:
        return parse(path.read_bytes())
    except OSError:
        return None


def _read_marker(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
