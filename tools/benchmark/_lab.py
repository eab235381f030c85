"""An empty notebook in a JupyterLab of its own, for the benchmarks of widgets."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tools.browser import chromium
from tools.browser.lab import Notebook, serve


@contextmanager
def empty_notebook() -> Iterator[Notebook]:
    with (
        TemporaryDirectory() as folder,
        serve(Path(folder)) as server,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        yield Notebook(browser.new_page(viewport={"width": 1280, "height": 900}), server)
