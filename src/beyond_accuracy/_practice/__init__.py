"""Exercises, quizzes and the drill. Their words are data, in content/: see docs/exercises.md."""

from .catalog import exercise, for_lesson
from .content import lesson_content
from .drawing import drill, kind_in_turn, numbered_problem
from .exercises import Exercise
from .guesses import GUESSES, guess
from .marking import fill_the_blanks
from .problems import Blank
from .quizzes import course_map, quiz
from .typed import typed_number

__all__ = [
    "GUESSES",
    "Blank",
    "Exercise",
    "course_map",
    "drill",
    "exercise",
    "fill_the_blanks",
    "for_lesson",
    "guess",
    "kind_in_turn",
    "lesson_content",
    "numbered_problem",
    "quiz",
    "typed_number",
]
