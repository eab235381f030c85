"""The widget behind `ba.course_map`."""

from __future__ import annotations  # Colab's traitlets has no List[...]

from traitlets import Bool, List, Unicode

from .._lessons import Entry, groups, lesson_number, lesson_title, text
from .._progress import is_kept, recall
from ..widgets._base import CourseWidget
from .catalog import for_lesson


class CourseMap(CourseWidget):
    """The lessons of each part, with what was done in them when the map was made."""

    _kind = Unicode("course_map").tag(sync=True)
    parts: List[Entry] = List().tag(sync=True)
    lessons: List[Entry] = List().tag(sync=True)
    is_kept = Bool().tag(sync=True)

    def __init__(self) -> None:
        parts = [group for group in groups() if "part" in group]
        super().__init__(
            parts=[{"title": text(each["part"]), "gist": text(each["gist"])} for each in parts],
            lessons=[
                {"part": place, **_standing(lesson["name"])}
                for place, part in enumerate(parts)
                for lesson in part["lessons"]
            ],
            is_kept=is_kept(),
        )


def _standing(lesson: str) -> Entry:
    exercises = [recall(f"exercise/{exercise.name}") for exercise in for_lesson(lesson)]
    quiz = recall(f"lesson/{lesson}")
    return {
        "name": lesson,
        "number": lesson_number(lesson),
        "title": lesson_title(lesson),
        "is_done": quiz == "done",
        "is_begun": any([quiz, *exercises]),
        "solved": exercises.count("right"),
        "exercises": len(exercises),
    }
