"""Photograph widgets in Chromium, for readers who have no kernel: on GitHub, or before a run."""

import base64
import io
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat import NotebookNode
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from beyond_accuracy.widgets._embed import embed_html
from tools.browser import lab
from tools.browser.chromium import launch

from . import LessonError
from .kernel import images_setting
from .outputs import CAPTION, SNAPSHOT, code_cells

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


def add_pictures(notebook: NotebookNode, language: str) -> None:
    """Give each widget's snapshot its picture, and shrink the figures."""
    widgets = []
    for cell in code_cells(notebook):
        for output in cell.outputs:
            if SNAPSHOT in output.get("metadata", {}):
                widgets.append((cell, output))
            elif "image/png" in output.get("data", {}):
                output.data["image/png"] = _compact(base64.b64decode(output.data["image/png"]))
    if not widgets:
        return
    with sync_playwright() as playwright, launch(playwright) as browser:
        for cell, output in widgets:
            snapshot = output.metadata[SNAPSHOT]
            if snapshot["kind"]:
                content = embed_html(snapshot)
            else:
                content = _seen_in_jupyterlab(browser, notebook, cell, output)
            output.data["image/png"] = _compact(_captioned(browser, content, language))
            output.metadata["image/png"] = {"width": WIDTH}


def _new_page(browser: Browser, width: int) -> Page:
    return browser.new_page(
        viewport={"width": width, "height": 1200},
        device_scale_factor=SHARPNESS,
        reduced_motion="reduce",
    )


def _captioned(browser: Browser, content: str, language: str) -> bytes:
    errors: list[Exception] = []
    with _new_page(browser, WIDTH) as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.set_content(
            FRAME.format(language=language, content=content, caption=CAPTION[language])
        )
        picture = page.locator("body > figure").screenshot(animations="disabled")
    if errors:
        raise LessonError(f"A widget failed to draw: {errors[0]}")
    return picture


def _seen_in_jupyterlab(
    browser: Browser, notebook: NotebookNode, cell: NotebookNode, output: NotebookNode
) -> str:
    """Only a notebook front end can draw ipywidgets' own controls."""
    cells = code_cells(notebook)
    widgets = [out for out in cell.outputs if SNAPSHOT in out.get("metadata", {})]
    position = [id(widget) for widget in widgets].index(id(output))
    with (
        TemporaryDirectory() as folder,
        lab.serve(Path(folder), env=images_setting()) as server,
        _new_page(browser, WIDTH + LAB_MARGINS) as page,
    ):
        live = lab.Notebook(page, server)
        for earlier in cells[: cells.index(cell)]:
            live.value("None", after=earlier.source)
        view = live.run(cell.source).locator(WIDGET_OUTPUT).nth(position)
        view.wait_for()
        page.add_style_tag(content=".jp-Cell { background: white !important }")
        page.wait_for_timeout(1500)  # An Output widget fills a moment after its parent shows.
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
