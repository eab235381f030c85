"""Small invented notebooks, shaped like the committed ones."""

import json

from beyond_accuracy._core.language import LANGUAGES
from tools.pages.notebooks import read_editions

PNG = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk"
    "YPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
)


def prose(text, *tags):
    return {"cell_type": "markdown", "source": text, "metadata": {"tags": tags}}


def code(source, *outputs, tags=()):
    return {"cell_type": "code", "source": source, "metadata": {"tags": tags}, "outputs": outputs}


def printed(text):
    return {"output_type": "stream", "name": "stdout", "text": text.splitlines(keepends=True)}


def picture(**metadata):
    return {"output_type": "display_data", "data": {"image/png": PNG}, "metadata": metadata}


def widget(kind, **state):
    return picture(beyond_accuracy={"kind": kind, "state": state})


def write_lesson(folder, *cells, name="04-precision"):
    for language in LANGUAGES:
        (folder / language).mkdir(parents=True, exist_ok=True)
        notebook = {"cells": [prose("# 04 · Sample\n\nThe opening."), *cells]}
        (folder / language / f"{name}.ipynb").write_text(json.dumps(notebook))


def lesson_of(folder, *cells):
    write_lesson(folder, *cells)
    return read_editions(folder)["en"][0]
