"""The quizzes that close a lesson or a part, and the map that they tick off."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from .._lessons import lesson_title
from .catalog import quiz_entries
from .content import Entry, fingerprint, text

if TYPE_CHECKING:
    from .map_widget import CourseMap
    from .quiz_widget import Quiz


def quiz(lesson: str | PathLike[str]) -> "Quiz":
    """A lesson's quiz, such as "04-precision", the test on "part-one", or your own YAML file."""
    from .quiz_widget import Quiz

    return Quiz(Path(lesson).name, [_question(entry) for entry in quiz_entries(lesson)])


def course_map() -> "CourseMap":
    """A widget that lists the lessons, ticks those that are done, and names the next."""
    from .map_widget import CourseMap

    return CourseMap()


def _question(entry: Entry) -> Entry:
    question = {"id": fingerprint(_worded(entry, "en")), **_worded(entry)}
    if lesson := entry.get("revisit"):
        question["revisit"] = {"name": lesson, "title": lesson_title(lesson)}
    return question


def _worded(entry: Entry, language: str | None = None) -> Entry:
    options = [
        {
            "text": text(option, language),
            "right": option.get("right", False),
            "why": text(option["why"], language),
        }
        for option in entry["options"]
    ]
    return {"text": text(entry, language), "options": options}
