"""The glossary as a folded block for a lesson, since docs/ is out of reach on Colab."""

import re

from beyond_accuracy._core import localized

from . import ROOT

HEADING = re.compile(r"^## (.+)", re.MULTILINE)
LESSON_LINK = re.compile(r"\[(\d\d)\]\([^)]+\.ipynb\)")


def folded_glossary() -> str:
    """In the current language. Its headings turn bold, to stay out of the table of contents."""
    file = ROOT / "docs" / "learn" / localized("glossary.md", "glossary.zh-TW.md")
    title, _, text = file.read_text(encoding="utf-8").partition("\n")
    text = LESSON_LINK.sub(r"\1", HEADING.sub(r"**\1**", text))
    return f"<details><summary>{title.removeprefix('# ')}</summary>\n{text}\n</details>"
