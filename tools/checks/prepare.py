"""Install what the tests need beside the project: Chromium and, with --all, Pyodide."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tools.book.python import Unavailable, fetch_runtime
from tools.browser.chromium import HOW_TO_GET_IT, launch


def main(arguments: list[str]) -> int:
    has_browser = prepare_browser()
    try:
        if "--all" in arguments:
            fetch_runtime()
    except Unavailable as reason:
        print(f"{reason}.")
        return 1
    return 0 if has_browser else 1


def prepare_browser() -> bool:
    ways = [[[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]]]
    # A bare container lacks the libraries that Playwright's browser needs. Debian's brings them.
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = "apt-get install -y -qq --no-install-recommends chromium-headless-shell"
        ways.append([["apt-get", "update", "-qq"], install.split()])
    while not _browser_starts():
        if not ways:
            print(HOW_TO_GET_IT)
            return False
        for command in ways.pop(0):
            print(f"Getting Chromium: {' '.join(command)}", flush=True)
            subprocess.call(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    return True


def _browser_starts() -> bool:
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error:
            return False
    return True


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
