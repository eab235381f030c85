"""Exercises, quizzes and the drill. Their words are YAML: see docs/teach/exercises.md."""

from .activities import course_map, drill, guess, quiz
from .catalog import exercise, for_lesson
from .drawing import kind_in_turn, numbered_problem
from .exercises import Exercise
from .marking import fill_the_blanks
from .problems import Blank
from .typed import typed_number

__all__ = [
    "Blank",
    "Exercise",
    "course_map",
    "drill",
    "exercise",
    "fill_the_blanks",
    "for_lesson",
    "guess",
    "kind_in_turn",
    "numbered_problem",
    "quiz",
    "typed_number",
]
