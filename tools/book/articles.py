"""The text of the book's pages, kept in sections for the table of contents and for search."""

import re
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from bs4 import Tag

from beyond_accuracy._core import speaking
from beyond_accuracy._practice import folded_result
from tools.book.notebook_steps import STEPS_MARK, notebook_steps
from tools.pages.exercises import folded_exercise, prompt_blocks
from tools.pages.folds import folded_until
from tools.pages.notebooks import Cell, Lesson
from tools.pages.outputs import shown, snapshots
from tools.pages.prose import (
    HEADINGS,
    Relink,
    blocks,
    code_block,
    plain_text,
)
from tools.pages.wording import wording


@dataclass
class Section:
    level: int
    anchor: str
    heading: str
    texts: list[str] = field(default_factory=list)


@dataclass
class Article:
    name: str
    title: str = ""
    html: list[str] = field(default_factory=list)
    sections: list[Section] = field(default_factory=lambda: [Section(1, "", "")])
    questions: list[Section] = field(default_factory=list)  # Of its quizzes, for search alone.

    def add_prose(self, prose: list[Tag]) -> None:
        for block in prose:
            if block.name == "h1":
                self.title = self.title or plain_text(block)
            elif block.name in HEADINGS:
                self._start_section(block)
            else:
                self.add(str(block), _searchable(block))

    def add(self, html: str, searchable: str = "") -> None:
        self.html.append(html)
        self.sections[-1].texts.append(searchable)

    def _start_section(self, heading: Tag) -> None:
        text = plain_text(heading)
        heading["id"] = anchor = self._unused_anchor(text)
        self.sections.append(Section(int(heading.name[1]), anchor, text))
        self.add(str(heading))

    def _unused_anchor(self, heading: str) -> str:
        """Spelled as GitHub spells it, so that a link within a document works in both places."""
        anchor = slug = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") or "section"
        taken = {section.anchor for section in self.sections}
        repeats = 0
        while anchor in taken:
            repeats += 1
            anchor = f"{slug}-{repeats}"
        return anchor


def _searchable(block: Tag) -> str:
    """Less what is folded, which an excerpt would give away, and formulas, which it garbles."""
    if "formula" in block.get_attribute_list("class"):
        return ""
    block = copy(block)
    for fold in [block] if block.name == "details" else block.find_all("details"):
        # One with a class waits for a guess, and its summary says only that.
        fold.string = plain_text(fold.summary) if fold.summary and not fold.get("class") else ""
    return plain_text(block)


def document_article(name: str, markdown: str, relink: Relink) -> Article:
    article = Article(name)
    article.add_prose(blocks(markdown, relink))
    return article


def lesson_article(lesson: Lesson) -> Article:
    article = Article(lesson.name, lesson.title)
    for position, cell in enumerate(lesson.cells):
        if "no-page" in cell.tags:
            continue
        if "printable" in cell.tags:
            _add_printable(article, cell, lesson)
        elif cell.is_prose:
            parse = prompt_blocks if "exercise" in cell.tags else blocks
            first, *rest = cell.on_page.split(STEPS_MARK)
            article.add_prose(parse(first))
            for passage in rest:
                article.add(notebook_steps(lesson))
                article.add_prose(parse(passage))
        elif "exercise" in cell.tags:
            article.add(folded_exercise(cell, lesson))
        else:
            _add_code_cell(article, lesson, position)
    return article


def printable_page(lesson: Lesson) -> str:
    return f"{lesson.name}-guide.html"


def _add_printable(article: Article, cell: Cell, lesson: Lesson) -> None:
    heading, *rest = blocks(cell.source)
    label = wording(lesson.language)["printable"]
    article.add_prose([heading])
    article.add(f'<p><a class="button" href="{printable_page(lesson)}">{label}</a></p>')
    article.add_prose(rest)


def _add_code_cell(article: Article, lesson: Lesson, position: int) -> None:
    cell = lesson.cells[position]
    states = {each["kind"]: each["state"] for each in snapshots(cell)}
    outputs = notebook_steps(lesson) if cell.needs_kernel else "".join(shown(lesson, position))
    if "quiz" in states:
        outputs = _add_questions(article, states["quiz"]["questions"], lesson.language) + outputs
    if awaited := folded_until(cell.tags):
        with speaking(lesson.language):
            outputs = folded_result(f'<div class="cell">{outputs}</div>', awaited)
    if cell.asks:
        guess = _asked_text(states["guess"]["question"]) if "guess" in states else ""
        article.add(f'<div class="asks">{outputs}</div>', guess)
    else:
        html = f'<div class="cell">{code_block(cell.source)}{outputs}</div>'
        article.add(html, "" if cell.holds_imports else cell.source)


def _add_questions(article: Article, questions: list[dict[str, Any]], language: str) -> str:
    """Lets search find each question, and returns the anchors that its results lead to."""
    anchors = ""
    for index, question in enumerate(questions):
        anchor = f"question-{question['id']}"
        heading = wording(language)["test_question" if "revisit" in question else "quiz_question"]
        section = Section(4, anchor, heading.format(index + 1), [_asked_text(question)])
        article.questions.append(section)
        anchors += f'<div class="question-anchor" id="{anchor}" data-index="{index}"></div>'
    return anchors


def _asked_text(question: dict[str, Any]) -> str:
    """Without the reasons, which would give the answer away in a search result."""
    parts = [question, *question.get("options", [])]
    return " · ".join(part["text"] for part in parts).replace("`", "")
