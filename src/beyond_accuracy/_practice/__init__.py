"""Exercises, quizzes and the drill. Their words are YAML: see docs/teach/exercises.md."""

from .catalog import exercise, for_lesson
from .drawing import drill, kind_in_turn, numbered_problem
from .exercises import Exercise
from .guesses import guess
from .marking import fill_the_blanks
from .problems import Blank
from .quizzes import course_map, quiz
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
