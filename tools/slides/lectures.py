"""Put a lecture together from the lessons' slides, as its plan in notebooks/lectures/ says."""

from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import Any

import yaml

from beyond_accuracy._core import LANGUAGES
from tools.lessons import LessonError
from tools.pages.folds import MARK
from tools.pages.notebooks import Lesson
from tools.pages.wording import wording
from tools.slides import slide_parts
from tools.slides.planner import ANY_HANDOUT, Slide

PLANS = "lectures"  # the folder, beside the notebooks' own

Plan = dict[str, Any]


@dataclass(frozen=True)
class Deck:
    name: str
    language: str
    label: str
    title: str
    lessons: list[Lesson]
    slides: list[Slide]

    @property
    def spoilers(self) -> str:
        """A CSS selector for what answers this deck's own questions, which a handout omits."""
        asked = {ANY_HANDOUT, *(slide.asks for slide in self.slides if slide.asks)}
        return ", ".join(f".{MARK}{name}" for name in sorted(asked))


LessonDecks = dict[str, dict[str, Deck]]  # by language, then by the lesson's name


def lecture_decks(notebooks_dir: Path, by_lesson: LessonDecks) -> list[Deck]:
    decks = []
    for path in sorted((notebooks_dir / PLANS).glob("*.yaml")):
        where = f"notebooks/{PLANS}/{path.name}"
        try:
            plan = yaml.safe_load(path.read_text(encoding="utf-8"))
            decks += [_lecture(path.stem, plan, language, by_lesson) for language in LANGUAGES]
        except LessonError as error:
            raise LessonError(f"{where}: {error}") from error
        except (yaml.YAMLError, KeyError, TypeError, AttributeError) as error:
            raise LessonError(
                f"{where} is not laid out as docs/teach/lectures.md shows ({error!r}). "
                "Put a name that holds ': ' in quotation marks."
            ) from error
    return decks


def _lecture(name: str, plan: Plan, language: str, by_lesson: LessonDecks) -> Deck:
    words, key = wording(language), language.partition("-")[0]
    title, lessons, takeaways = plan["title"][key], [], []
    slides: list[Slide] = []
    for lesson, entries in plan["slides"].items():
        deck = _deck_of(lesson, by_lesson[language])
        english = by_lesson[LANGUAGES[0]][lesson]
        lessons += deck.lessons
        for what, label in (pair for entry in entries for pair in entry.items()):
            if what == "takeaway":
                (summary,) = _named("text: Summary", english, deck)
                takeaways.append(_point(summary, label))
            elif what == "output":
                slides += map(_without_code, _named(f"code: {label}", english, deck))
            else:
                slides += _named(f"{what}: {label}", english, deck)
    homework = [
        escape(each.numbered_title)
        for lesson in plan.get("homework", [])
        for each in _deck_of(lesson, by_lesson[language]).lessons
    ]
    closing = [
        Slide("text", words[heading], [slide_parts.listed(items)], footer=title)
        for heading, items in [("takeaways", takeaways), ("homework", homework)]
        if items
    ]
    slides = [Slide("title", escape(title)), *slides, *closing]
    return Deck(name, language, plan["label"][key], title, lessons, slides)


def _deck_of(lesson: str, decks: dict[str, Deck]) -> Deck:
    if lesson not in decks:
        raise LessonError(f"There is no lesson {lesson}. Choose from: {', '.join(decks)}.")
    return decks[lesson]


def _named(name: str, english: Deck, deck: Deck) -> list[Slide]:
    """A plan uses the English names, and another edition has its slides in the same places."""
    if [slide.kind for slide in english.slides] != [slide.kind for slide in deck.slides]:
        raise LessonError(
            f"{deck.name} has other slides in {deck.language} than in English. "
            "Mark the same sentences for the slides in both halves of its source."
        )
    pairs = zip(english.slides, deck.slides, strict=True)
    if found := [slide for twin, slide in pairs if twin.name == name]:
        return found
    names = "".join(dict.fromkeys(f"\n  - {slide.name}" for slide in english.slides[1:]))
    raise LessonError(f"{deck.name} has no slide called {name!r}. Choose from:{names}")


def _point(summary: Slide, number: int) -> str:
    points = slide_parts.items(summary.blocks)
    if number not in range(1, len(points) + 1):
        raise LessonError(f"The summary of {summary.footer} has no point {number}.")
    return points[number - 1]


def _without_code(slide: Slide) -> Slide:
    code, rest = slide_parts.code_apart(slide.blocks)
    return replace(slide, blocks=rest, notes=[*slide.notes, *code])
