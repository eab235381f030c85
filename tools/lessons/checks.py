"""Decide whether a committed notebook is in step with its source and fit to publish."""

import json
import re
from collections.abc import Collection, Iterator
from itertools import zip_longest
from pathlib import Path

from nbformat import NotebookNode

from . import ROOT, store
from .code_text import code_problems
from .kernel import WIDGET_VIEW
from .outputs import SNAPSHOT, code_cells, private_note
from .prose_checks import rendering_problems, term_problems, translation_problems
from .source import Lesson, opening, tags

DATA_SET_ID = re.compile(r"\b(?:ISIC|HAM)_\d{7}")
MACHINE_PATH = re.compile(
    rf"(?<![\w.])(?:/(?:home|Users|root|tmp|var/folders)/|{re.escape(str(ROOT))}\b)|\b[A-Z]:\\\\\w"
)
SHOWS_IMAGES = re.compile(r"plots\.examples\(|imshow\([^)]*images")


def source_problems(lesson: Lesson) -> Iterator[str]:
    for cell in lesson.cells:
        if cell.cell_type == "markdown":
            yield from translation_problems(cell.source)
        elif cell.cell_type == "code" and "facts" not in tags(cell):
            yield from code_problems(cell.source)
        if SHOWS_IMAGES.search(cell.source) and "private-output" not in tags(cell):
            yield f"The cell {opening(cell.source)} shows HAM10000 images. Tag it private-output."
    if not lesson.cells or not lesson.cells[0].source.startswith(f"# {lesson.name[:2]} · "):
        yield f"The first cell must start with '# {lesson.name[:2]} · Title'."


def content_problems(
    notebook: NotebookNode, language: str, lessons: Collection[str]
) -> Iterator[str]:
    if "widgets" in notebook.metadata:
        yield "It holds metadata.widgets, which breaks GitHub's preview."
    for cell in notebook.cells:
        if "setup" in tags(cell):
            continue
        if cell.cell_type == "markdown":
            yield from rendering_problems(cell.source, lessons)
            yield from rendering_problems(cell.metadata.get("web", ""), lessons)
        problems = [*_text_problems(cell), *_output_problems(cell, language)]
        yield from (f"The cell {opening(cell.source)}: {problem}" for problem in problems)


def step_problems(path: Path, expected: NotebookNode) -> Iterator[str]:
    """Compare the file with a fresh draft of it."""
    if not path.exists():
        yield "It is missing."
    elif not (notebook := store.untouched(path.read_text(encoding="utf-8"))):
        yield "It was edited or run after it was generated."
    elif difference := _first_difference(notebook, expected):
        yield f"It is out of step with its source, from {difference} on."
    elif not has_run(notebook):
        yield "It has no outputs."


def has_run(notebook: NotebookNode) -> bool:
    return all(cell.execution_count for cell in code_cells(notebook))


def _first_difference(notebook: NotebookNode, expected: NotebookNode) -> str | None:
    for cell, wanted in zip_longest(notebook.cells, expected.cells):
        if not cell or not wanted or _written(cell) != _written(wanted):
            return f"the cell {opening((wanted or cell).source)}"
    same_runtime = notebook.metadata.get("accelerator") == expected.metadata.get("accelerator")
    return None if same_runtime else "the front matter"


def _written(cell: NotebookNode) -> tuple[str, str, list[str], str | None]:
    return cell.id, cell.source, tags(cell), cell.metadata.get("web")


def _text_problems(cell: NotebookNode) -> Iterator[str]:
    shown = [
        {**output, "data": {**output.get("data", {}), "image/png": ""}}
        for output in cell.get("outputs", [])
    ]
    text = json.dumps([cell.source, cell.metadata.get("web"), shown], ensure_ascii=False)
    text = text.replace("\\n", "\n")
    if DATA_SET_ID.search(text):
        yield "It holds a HAM10000 id. Leave that out, or tag the cell private-output."
    if path := MACHINE_PATH.search(text):
        yield f"It holds a path of one machine, {path[0]}…"
    yield from term_problems(text)


def _output_problems(cell: NotebookNode, language: str) -> Iterator[str]:
    outputs = cell.get("outputs", [])
    if "private-output" in tags(cell) and outputs not in ([], [private_note(language)]):
        yield "It is private, yet its output was kept."
    for output in outputs:
        if output.output_type == "error" or output.get("name") == "stderr":
            yield f"It printed an error or a warning: {opening(output.get('text', ''))}."
        data = output.get("data", {})
        if WIDGET_VIEW in data or (
            SNAPSHOT in output.get("metadata", {}) and "image/png" not in data
        ):
            yield "Its widget has no picture."
