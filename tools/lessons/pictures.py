"""Photograph widgets in Chromium, for readers who have no kernel: on GitHub, or before a run."""

import base64
import hashlib
import io
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat import NotebookNode
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from beyond_accuracy.widgets._embed import drawn_by, embed_html
from tools.browser import lab
from tools.browser.chromium import launch
from tools.pages.notebooks import WORDS

from . import LessonError
from .outputs import CAPTION, SNAPSHOT, code_cells, widget_outputs

WIDTH = 900  # About as wide as GitHub draws an output.
LAB_MARGINS = 190
SHARPNESS = 1.5
WIDGET_OUTPUT = ".jp-OutputArea-output:has(> .lm-Widget)"
# The caption comes first and stands out, because the picture looks just like the real thing.
FRAME = """<!doctype html><html lang="{language}" data-theme="light"><meta charset="utf-8">
<body style="margin: 0; background: white"><figure style="margin: 0; padding: 4px">
<figcaption style="margin-bottom: 8px; padding: 6px 14px; border-radius: 8px; color: #37327a;
  background: #eceafd; font: 600 14px Inter, system-ui, 'Noto Sans CJK TC', sans-serif"
  >▶&ensp;{caption}</figcaption>{content}</figure>"""


def stamp(notebook: NotebookNode, language: str) -> None:
    """Give each snapshot a digest of all that its picture shows, by which to tell a stale one."""
    for cell, output in _widgets(notebook):
        snapshot = output.metadata[SNAPSHOT]
        kinds = snapshot.get("holds", [snapshot["kind"]])
        shown = [
            *map(drawn_by, kinds),
            snapshot.get("state", cell.source),
            FRAME,
            CAPTION[language],
        ]
        everything = json.dumps(shown, sort_keys=True)
        snapshot["picture"] = hashlib.sha256(everything.encode()).hexdigest()[:12]


def add_pictures(notebook: NotebookNode, previous: NotebookNode | None, language: str) -> int:
    """Keep each picture that is still true, take the others, and say how many were taken."""
    earlier = _widgets(previous) if previous else []
    kept = {old.metadata[SNAPSHOT].get("picture"): old for _, old in earlier}
    missing = []
    for cell, output in _widgets(notebook):
        output.metadata["image/png"] = {"width": WIDTH}
        if old := kept.get(output.metadata[SNAPSHOT]["picture"]):
            output.data["image/png"] = old.data["image/png"]
            output.metadata[WORDS] = old.metadata[WORDS]
        else:
            missing.append((cell, output))
    if missing:
        with sync_playwright() as playwright, launch(playwright) as browser:
            for cell, output in missing:
                if (snapshot := output.metadata[SNAPSHOT])["kind"]:
                    content = embed_html(snapshot)
                else:
                    content = _seen_in_jupyterlab(browser, notebook, cell, output)
                picture, output.metadata[WORDS] = _captioned(browser, content, language)
                output.data["image/png"] = _compact(picture)
    return len(missing)


def shrink_figures(notebook: NotebookNode) -> None:
    for output in (output for cell in code_cells(notebook) for output in cell.outputs):
        if "image/png" in output.get("data", {}):
            output.data["image/png"] = _compact(base64.b64decode(output.data["image/png"]))


def _widgets(notebook: NotebookNode) -> list[tuple[NotebookNode, NotebookNode]]:
    return [(cell, output) for cell in notebook.cells for output in widget_outputs(cell)]


def _new_page(browser: Browser, width: int) -> Page:
    return browser.new_page(
        viewport={"width": width, "height": 1200},
        device_scale_factor=SHARPNESS,
        reduced_motion="reduce",
    )


def _captioned(browser: Browser, content: str, language: str) -> tuple[bytes, str]:
    """The picture, and the words in it."""
    errors: list[Exception] = []
    with _new_page(browser, WIDTH) as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.set_content(
            FRAME.format(language=language, content=content, caption=CAPTION[language])
        )
        picture = page.locator("body > figure").screenshot(animations="disabled")
        words = " ".join(" ".join(page.locator(".ba").all_inner_texts()).split())
    if errors:
        raise LessonError(f"A widget failed to draw: {errors[0]}")
    return picture, words


def _seen_in_jupyterlab(
    browser: Browser, notebook: NotebookNode, cell: NotebookNode, output: NotebookNode
) -> str:
    """Only a notebook front end can draw ipywidgets' own controls."""
    cells = code_cells(notebook)
    position = [id(widget) for widget in widget_outputs(cell)].index(id(output))
    with (
        TemporaryDirectory() as folder,
        lab.serve(Path(folder)) as server,
        _new_page(browser, WIDTH + LAB_MARGINS) as page,
    ):
        live = lab.Notebook(page, server)
        for earlier in cells[: cells.index(cell)]:
            live.value("None", after=earlier.source)
        view = live.run(cell.source).locator(WIDGET_OUTPUT).nth(position)
        view.wait_for()
        page.add_style_tag(content=".jp-Cell { background: white !important }")
        page.wait_for_timeout(1500)  # A box's children are drawn a moment after it shows.
        picture = base64.b64encode(view.screenshot(animations="disabled")).decode()
    style = f"zoom: {1 / SHARPNESS}; max-width: 100%"
    return f'<img src="data:image/png;base64,{picture}" style="{style}">'


def _compact(png: bytes) -> str:
    """A palette makes flat artwork a third of the size, and saving drops the PNG's metadata."""
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    buffer = io.BytesIO()
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        buffer, "png", optimize=True
    )
    return base64.b64encode(buffer.getvalue()).decode()
