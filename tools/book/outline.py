"""The lessons of a book, in the parts that course.yaml gives them."""

import re
from dataclasses import dataclass

from beyond_accuracy._lessons import groups, lessons, text
from tools.pages.notebooks import Lesson


@dataclass
class Part:
    lessons: list[Lesson]
    label: str = ""  # "Part one", of "Part one: read a report".
    title: str = ""  # Empty for lessons that are in no part.
    gist: str = ""


def parts(edition: list[Lesson]) -> list[Part]:
    language = edition[0].language
    found = []
    for group in groups():
        names = {each["name"] for each in group["lessons"]}
        part = Part([lesson for lesson in edition if lesson.name in names])
        if "part" in group:
            *label, title = re.split(": |：", text(group["part"], language), maxsplit=1)
            part.label, part.title = "".join(label), title[0].upper() + title[1:]
            part.gist = text(group["gist"], language)
        if part.lessons:
            found.append(part)
    return found


def teaches(name: str, language: str) -> str:
    """What the lesson of this name teaches, in a phrase. Empty for any other page."""
    return text(lessons()[name]["teaches"], language) if name in lessons() else ""
