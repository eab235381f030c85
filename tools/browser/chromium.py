"""Starts the Chromium that takes screenshots and runs the browser tests."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

# The shell is the quickest: with each tab, the desktop browser also loads its own address bar.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def find() -> str | None:
    """The CHROMIUM setting, else a Chromium on PATH, else None for Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find())
