"""Exercises and quizzes. Their content is data, one file a lesson: see docs/exercises.md."""

from ._catalog import exercise, for_lesson, quiz

__all__ = ["exercise", "for_lesson", "quiz"]
