"""The folded cell that sees to the helper before a lesson imports it, in the current language."""

import json

from beyond_accuracy._core import localized

from . import repository

# JupyterLab folds a cell by `source_hidden`, Colab by `cellView` and the title comment.
METADATA = {"cellView": "form", "jupyter": {"source_hidden": True}, "tags": ["setup"]}

EXPLAIN = """\
import importlib.util

if not importlib.util.find_spec("beyond_accuracy"):
    print({on_a_computer})
    print({on_colab})"""

INSTALL = """\
import importlib.util
import subprocess
import sys

if not importlib.util.find_spec("beyond_accuracy"):
    course = {address}  # noqa: E501
    pip = [sys.executable, "-m", "pip", "install", "--quiet", course]
    result = subprocess.run(pip, capture_output=True, text=True)
    if result.returncode:
        print({advice})
        print(result.stderr)
    importlib.invalidate_caches()"""


def for_checkout() -> str:
    if address := repository.pip_address():
        advice = localized(
            "The course's helper did not install. Are you online? Run this cell again.",
            "課程的輔助套件沒有裝好。請檢查網路連線，再執行一次這一格。",
        )
        return opening() + INSTALL.format(address=_literal(address), advice=_literal(advice))
    on_a_computer = localized(
        "On your computer, open the lessons with: python start.py",
        "在自己的電腦上，請這樣開啟課程：python start.py --lang zh-TW",
    )
    on_colab = localized(
        "For Colab, run `python start.py build` and upload the file in build/colab/en/.",
        "要用 Colab，請執行 `python start.py build`，再上傳 build/colab/zh-TW/ 的檔案。",
    )
    return opening() + EXPLAIN.format(
        on_a_computer=_literal(on_a_computer), on_colab=_literal(on_colab)
    )


def opening(part: str = "") -> str:
    return localized(
        f"# @title Set-up{part}: run this before the rest\n"
        "# You need not read this cell. If it prints nothing, all is well.\n",
        f"# @title 環境設定{part}：請先執行這一格\n"
        "# 這一格不必讀。執行後沒有任何訊息，就表示一切正常。\n",
    )


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
