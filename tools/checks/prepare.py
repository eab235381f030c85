"""Install what the tests need beside the project: a browser and Pyodide."""

import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tools.book.python import Unavailable, fetch_runtime
from tools.browser.chromium import launch


def main() -> int:
    return 0 if all([prepare_browser(), prepare_pyodide()]) else 1


def prepare_browser() -> bool:
    if not _browser_starts():
        subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
        if not _browser_starts():
            print("Chromium did not start. Install it, or set CHROMIUM to the path of a Chrome.")
            return False
    return True


def prepare_pyodide() -> bool:
    try:
        fetch_runtime()
    except Unavailable as reason:
        print(f"{reason}.")
        return False
    return True


def _browser_starts() -> bool:
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


if __name__ == "__main__":
    sys.exit(main())
