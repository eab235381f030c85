"""The questions that a learner commits to before a lesson shows the answer."""

from typing import TYPE_CHECKING

from .._core.language import localized
from .._lessons import Entry, lesson_file, lesson_names

if TYPE_CHECKING:
    from .guess_widget import Guess


def guess(name: str) -> "Guess":
    """A widget that takes an answer, and then shows it beside the truth.

    Its words are not in the learner's notebook, where they would give the answer away.
    """
    from .guess_widget import Guess

    for lesson in lesson_names():
        entries: list[Entry] = lesson_file(lesson, "quiz.yaml").get("guesses", [])
        for entry in entries:
            if entry["id"] == name:
                return Guess(entry)
    raise ValueError(
        localized(
            f"There is no guess called {name!r}. Copy the cell from the lesson again.",
            f"沒有名為 {name!r} 的猜測題。請從課程重新複製這一格。",
        )
    )
