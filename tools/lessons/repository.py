"""All that follows from the repository's address: what to install, and the Colab badges."""

from pathlib import Path

from beyond_accuracy import _repository
from beyond_accuracy._lessons import lesson_names, lesson_number
from beyond_accuracy._repository import github_name

BRANCH = "main"
COLAB = "https://colab.research.google.com"

OPEN = {"en": "Open in Colab", "zh-TW": "在 Colab 開啟"}
EVERY_LESSON = {"en": "Every lesson in Colab: ", "zh-TW": "在 Colab 開啟各課："}
UPLOAD = {
    "en": "There, choose File → Upload notebook and pick `{}`.",
    "zh-TW": "進入後請選「檔案 → 上傳筆記本」，再選擇 `{}`。",
}


def pip_address() -> str:
    """What `pip install` takes, or "" while the project has no address."""
    address = _repository.REPOSITORY
    if name := github_name():
        return f"git+https://github.com/{name}.git"  # Colab has nobody's SSH key.
    if Path(address).is_absolute():
        return f"git+{Path(address).as_uri()}"
    return f"git+{address}" if address else ""


def colab_link(lesson: str, language: str) -> str:
    """Where Colab opens a committed notebook, or "": it can do so from GitHub only."""
    path = f"notebooks/{language}/{lesson}.ipynb"
    return f"{COLAB}/github/{name}/blob/{BRANCH}/{path}" if (name := github_name()) else ""


def badge(lesson: str, language: str) -> str:
    if not _repository.REPOSITORY:
        return ""
    picture = f"![{OPEN[language]}]({COLAB}/assets/colab-badge.svg)"
    if link := colab_link(lesson, language):
        others = (
            f"[{lesson_number(name) or name}]({colab_link(name, language)})"
            for name in lesson_names()
        )
        return f"[{picture}]({link})\n\n{EVERY_LESSON[language]}{' · '.join(others)}"
    upload = UPLOAD[language].format(f"notebooks/{language}/{lesson}.ipynb")
    return f"[{picture}]({COLAB}/)\n\n{upload}"
