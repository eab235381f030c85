"""Read the YAML files that hold the course's practice. The tests check their form."""

from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from .._core.language import current_language
from .._lessons import CONTENT

Entry = dict[str, Any]


def text(entry: Entry, language: str | None = None) -> str:
    """The `en` or `zh` line of an entry, by default in the current language."""
    return str(entry["zh" if (language or current_language()) == "zh-TW" else "en"]).strip()


def fingerprint(english: Entry) -> str:
    """Names a question, as a widget gets it. It changes when old answers would mean otherwise."""
    parts = [english, *english.get("options", [])]
    meaning = [(part["text"], part.get("right", False)) for part in parts]
    meaning += sorted(english.get("scale", {}).items())
    return f"{crc32(ascii(meaning).encode()):08x}"


def lesson_names() -> list[str]:
    return sorted(path.stem for path in CONTENT.glob("quizzes/[0-9][0-9]-*.yaml"))


@cache
def read(path: Path) -> Entry:
    import yaml  # The web book runs the checker without it.

    with path.open(encoding="utf-8") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def lesson_content(lesson: str) -> Entry:
    """A lesson's exercises and quiz; empty for a lesson without practice."""
    if lesson not in lesson_names():
        return {}
    exercises, quiz = (read(CONTENT / kind / f"{lesson}.yaml") for kind in ("exercises", "quizzes"))
    return exercises | quiz
