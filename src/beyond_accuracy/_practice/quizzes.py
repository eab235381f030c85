"""The quizzes that close a lesson or a part, and the map that they tick off."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from .catalog import quiz_entries

if TYPE_CHECKING:
    from .map_widget import CourseMap
    from .quiz_widget import Quiz


def quiz(lesson: str | PathLike[str]) -> "Quiz":
    """A lesson's quiz, such as "04-precision", the test on "part-one", or your own YAML file."""
    from .quiz_widget import Quiz

    return Quiz(Path(lesson).name, quiz_entries(lesson))


def course_map() -> "CourseMap":
    """A widget that lists the lessons, ticks those that are done, and names the next."""
    from .map_widget import CourseMap

    return CourseMap()
