"""A small course, and what its author and a learner do to it."""

import json

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tools.lessons import store

LESSONS = ("00-start-here", "01-lazy-model", "05-recall")


def write_lesson(course, name, starter="answer = ..."):
    """Both editions, laid out as the first release laid them out."""
    outline = course / "notebooks" / "source" / "course.yaml"
    outline.parent.mkdir(parents=True, exist_ok=True)
    outline.write_text(json.dumps([{"lessons": [{"name": each} for each in [*LESSONS, name]]}]))
    picture = new_output(
        "display_data",
        {"image/png": "AAAA", "text/plain": "This is a picture.\nRun this cell."},
        metadata={"beyond_accuracy": {"kind": "quiz", "state": {}}},
    )
    for language in ("en", "zh-TW"):
        cells = [
            new_markdown_cell(f"# {name}\n\n課程"),
            new_code_cell("raise ModuleNotFoundError", metadata={"tags": ["setup"]}),
            new_code_cell("print(90)", outputs=[new_output("stream", text="90\n")]),
            new_code_cell(starter, metadata={"tags": ["exercise"]}),
            new_code_cell("ba.quiz()", outputs=[picture], execution_count=4),
        ]
        for number, cell in enumerate(cells):
            cell.id = f"cell-{number}"
        store.write(new_notebook(cells=cells), course / "notebooks" / language / f"{name}.ipynb")


def work_in(path, answer):
    """Answer the exercise and save, as Jupyter would."""
    notebook = nbformat.read(path, as_version=4)
    [cell] = [cell for cell in notebook.cells if "exercise" in cell.metadata.get("tags", [])]
    cell.source = answer
    nbformat.write(notebook, path)
    return path.read_bytes()


def only_save(path):
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.language_info = {"name": "python", "version": "3.12.9"}
    for cell in notebook.cells:  # What JupyterLab writes once a cell's properties were on show.
        cell.metadata |= {"editable": True, "slideshow": {"slide_type": ""}, "trusted": True}
        cell.metadata.setdefault("tags", [])
    nbformat.write(notebook, path)


def prepare_for_class(path, metadata):
    """Change nothing but a cell's metadata."""
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[0].metadata |= metadata
    nbformat.write(notebook, path)
    return path.read_bytes()
