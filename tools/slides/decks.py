"""Write the decks. Each is one file with everything inside, fit for a memory stick."""

from itertools import chain
from pathlib import Path

from beyond_accuracy._core import LANGUAGES
from beyond_accuracy.widgets._embed import assets_html
from tools.pages import assets
from tools.pages.notebooks import Lesson, read_editions
from tools.pages.outputs import widget_kinds
from tools.slides.lectures import Deck, LessonDecks, lecture_decks
from tools.slides.planner import plan_slides

_STYLES = ("pages/text.css", "slides/deck.css", "slides/speaker.css", "slides/handout.css")


def build_slides(notebooks_dir: Path, out_dir: Path, *, photos: bool = False) -> None:
    """Write a deck for each lecture, lesson and language into out_dir, and an index of them."""
    by_lesson = lesson_decks(read_editions(notebooks_dir, photos=photos))
    lectures = lecture_decks(notebooks_dir, by_lesson)
    for deck in chain(lectures, *(decks.values() for decks in by_lesson.values())):
        _write_deck(deck, out_dir / deck.language / f"{deck.name}.html")
    assets.write_page(
        out_dir / "index.html",
        "slides/deck_index.html",
        LANGUAGES[0],
        lectures=lectures,
        by_lesson=by_lesson,
        style=assets.embedded_fonts() + assets.static("pages/text.css", "slides/deck_index.css"),
        licences=assets.licences(),
    )


def lesson_decks(editions: dict[str, list[Lesson]]) -> LessonDecks:
    return {
        language: {lesson.name: _lesson_deck(lesson) for lesson in lessons}
        for language, lessons in editions.items()
    }


def _lesson_deck(lesson: Lesson) -> Deck:
    return Deck(
        lesson.name, lesson.language, lesson.label, lesson.title, [lesson], plan_slides(lesson)
    )


def _write_deck(deck: Deck, path: Path) -> None:
    own_style = assets.embedded_fonts() + assets.static(*_STYLES)
    assets.write_page(
        path,
        "slides/deck.html",
        deck.language,
        deck=deck,
        style=assets.reveal("dist/reveal.css") + own_style,
        widget_assets=assets_html(widget_kinds(deck.lessons), projected=True),
        libraries=assets.reveal("dist/reveal.js"),
        script=assets.script("slides/deck"),
        licences=assets.licences(),
    )
