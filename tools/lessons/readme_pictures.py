"""Photograph the counts explorer for the READMEs: `python -m tools.lessons.readme_pictures`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

import beyond_accuracy as ba
from beyond_accuracy._core import LANGUAGES
from beyond_accuracy.widgets._embed import embed_html, snapshot
from tools.browser.chromium import launch

FOLDER = Path(__file__).parents[2] / "docs" / "images"


def main() -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        for language in LANGUAGES:
            ba.set_language(language)
            widget = embed_html(snapshot(ba.widgets.CountsExplorer(focus="precision")))
            page = browser.new_page(viewport={"width": 940, "height": 800}, device_scale_factor=1.5)
            page.set_content(f'<!doctype html><html data-theme="light">{widget}')
            path = FOLDER / f"counts-explorer.{language}.png"
            page.locator(".ba").screenshot(path=path, animations="disabled")


if __name__ == "__main__":
    main()
