"""Starts the Chromium that takes screenshots and runs the browser tests."""

import os
import shutil
from typing import Any

from playwright.sync_api import Browser, Playwright

# The shell is the quickest: with each tab, the desktop browser also loads its own address bar.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
HOW_TO_GET_IT = "Chromium did not start. Install it, or set CHROMIUM to the path of a Chrome."


def launch(playwright: Playwright, **options: Any) -> Browser:
    """The one that CHROMIUM names, else a Chromium on PATH, else Playwright's own."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    return playwright.chromium.launch(executable_path=path, **options)
