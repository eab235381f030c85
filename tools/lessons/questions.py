"""Work out the numbers that a lesson's guesses and quiz quote, and check all its practice."""

import json
import re
from collections.abc import Iterator

import beyond_accuracy as ba
from beyond_accuracy._lessons import FIELD, Entry, lesson_content, lesson_file, lesson_names, source

from .prose_checks import CHINESE, term_problems
from .source import Lesson


def numbers_json(lesson: Lesson) -> str:
    """The value of each field in quiz.yaml, or "". The package can't run a lesson's facts."""
    path = source(lesson.name, "quiz.yaml")
    fields = FIELD.findall(path.read_text(encoding="utf-8")) if path.exists() else []
    numbers = {field: lesson.value(field) for field in sorted(fields)}
    return json.dumps(numbers, ensure_ascii=False, indent=1) + "\n" if numbers else ""


def exercise_problems(lesson: str) -> Iterator[str]:
    """The course's exercises get the trial that a teacher's own do."""
    if exercises := lesson_file(lesson, "exercises.yaml").get("exercises"):
        try:
            ba.exercise(exercises[0].get("name", ""), file=source(lesson, "exercises.yaml"))
        except ValueError as error:
            yield str(error)


def question_problems(lesson: str) -> Iterator[str]:
    names = lesson_names()
    files = [lesson_file(name, "quiz.yaml") for name in names]
    # A notebook calls a guess by its id alone, and a quiz by its lesson.
    rivals = {
        "guesses": [entry for file in files for entry in file.get("guesses", [])],
        "quiz": lesson_content(lesson).get("quiz", []),
    }
    for kind, others in rivals.items():
        ids = [entry.get("id") for entry in others]
        for number, entry in enumerate(lesson_content(lesson).get(kind, []), start=1):
            try:
                problems = list(_problems(entry, ids, names[: names.index(lesson)]))
            except KeyError as error:
                problems = [f"It lacks {error}. docs/maintain/contributing.md leads to the format."]
            yield from (
                f"quiz.yaml › {kind} › {entry.get('id', number)}: {each}" for each in problems
            )


def _problems(entry: Entry, ids: list[str], earlier: list[str]) -> Iterator[str]:
    if not re.fullmatch("[a-z][a-z0-9-]*", str(entry["id"])) or ids.count(entry["id"]) > 1:
        yield "Give it an id of its own, such as airport-scanner."
    if "options" in entry:
        if sum(option.get("right", False) for option in entry["options"]) != 1:
            yield "Mark one option as right."
    elif not entry["scale"]["low"] <= entry["truth"] <= entry["scale"]["high"]:
        yield "Its truth lies off its scale."
    if "from" in entry and entry["from"] not in earlier:
        yield "`from` must name an earlier lesson."
    if not CHINESE.search(entry["zh"]):
        yield "Its question is untranslated."
    answers = entry.get("options", [entry])
    for part in [entry, *answers, *(answer["why"] for answer in answers)]:
        # In {en: One, two, zh: …} the comma ends the text, and "two" becomes a key.
        if cut := [key for key, value in part.items() if value is None]:
            yield f"Quote the text before {cut[0]!r}, which a comma cut short."
        elif not {"en", "zh"} <= part.keys():
            yield "Give each of its texts an `en` and a `zh`."
    yield from term_problems(json.dumps(entry, ensure_ascii=False))
