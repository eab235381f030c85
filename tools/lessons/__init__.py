"""Turn the lesson sources into notebooks. docs/contributing.md describes the source format."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = ROOT / "notebooks"
SOURCES = NOTEBOOKS / "source"


class LessonError(ValueError):
    """Something that the author has to mend. The message says what."""
