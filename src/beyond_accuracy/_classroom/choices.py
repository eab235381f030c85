"""Check what a teacher passes: the seed, the students and the lessons."""

import re
import unicodedata
from collections.abc import Iterable
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any

from .._core.language import localized
from .._core.remarks import refusal
from .._lessons import lesson_number
from .._practice.catalog import quizzes
from .._practice.own_file import is_own_file

Seed = int | str
Students = Iterable[str] | int | None
Lesson = int | str | PathLike[str]
Lessons = Iterable[Lesson] | Lesson | None
MOST_STUDENTS = 1000


def seed_text(seed: Seed) -> str:
    """A phrase is the same phrase whatever its spacing, or the width of its characters."""
    if isinstance(seed, Integral) or (isinstance(seed, str) and seed.strip()):
        return " ".join(unicodedata.normalize("NFKC", f"{seed}").split())
    raise refusal(
        f"seed must be a whole number or a secret phrase, not {seed!r}.",
        f"seed 必須是整數，或一句保密的話，不能是 {seed!r}。",
    )


def student_names(students: Students) -> list[str]:
    """One name for each sheet, empty where the student is to write it."""
    if students is None:
        return [""]
    names = []
    if isinstance(students, Integral):
        names = [""] * min(int(students), MOST_STUDENTS + 1)
    elif isinstance(students, Iterable) and not isinstance(students, str):
        names = [str(name).strip() for name in students]
    if not 1 <= len(names) <= MOST_STUDENTS:
        raise refusal(
            'students must be a list of names, such as ["A", "B"], or how many there are: '
            f"from 1 to {MOST_STUDENTS:,}.",
            f'students 必須是姓名的串列，例如 ["甲", "乙"]，或是人數：1 到 {MOST_STUDENTS:,} 人。',
        )
    return names


def chosen_lessons(lessons: Lessons) -> list[str]:
    """Each lesson's full name. The path of a teacher's own YAML file stays as it is."""
    given: Any = (
        lessons if isinstance(lessons, Iterable) and not isinstance(lessons, str) else [lessons]
    )
    return list(dict.fromkeys(map(_lesson, given)))


def free_path(path: str | PathLike[str], overwrite: bool) -> Path:
    target = Path(path).expanduser()
    if target.exists() and not overwrite:
        raise FileExistsError(
            localized(
                f"{target} exists. Choose another name, or pass overwrite=True.",
                f"{target} 已經存在。請換個名稱，或傳入 overwrite=True。",
            )
        )
    return target


def _lesson(given: Lesson) -> str:
    words, names = str(given).strip(), quizzes()
    start = f"{int(words):02}-" if re.fullmatch("[0-9]{1,2}", words) else None
    found = [name for name in names if name == words or (start and name.startswith(start))]
    if found or is_own_file(words):
        return found[0] if found else words
    last = max(map(lesson_number, names))
    raise refusal(
        f"There are no questions for lesson {given!r}. Pass numbers from 1 to {last}, "
        "as in lessons=[4, 5].",
        f"沒有第 {given!r} 課的題目。請給 1 到 {last} 的課號，例如 lessons=[4, 5]。",
    )
