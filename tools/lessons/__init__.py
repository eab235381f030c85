"""Turn the lesson sources into notebooks. docs/maintain/lessons.md describes the source format."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTEBOOKS = ROOT / "notebooks"


class LessonError(ValueError):
    """Something that the author has to mend. The message says what."""
