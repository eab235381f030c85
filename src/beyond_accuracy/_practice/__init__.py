"""Exercises, quizzes, the drill and worksheets. Their content is data: see docs/exercises.md."""

from ._catalog import exercise, for_lesson, quiz
from ._drill import drill
from ._worksheet import worksheet

__all__ = ["drill", "exercise", "for_lesson", "quiz", "worksheet"]
