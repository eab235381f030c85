"""Read the executed notebooks as lessons."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from beyond_accuracy._core import LANGUAGES

Output = dict[str, Any]


@dataclass(frozen=True)
class Cell:
    is_prose: bool
    source: str
    tags: frozenset[str]
    outputs: list[Output]
    on_page: str  # The source, but for what a page of the book must put in other words.

    @property
    def asks(self) -> bool:
        """Whether its code does no more than call up a question."""
        return bool(self.tags & {"quiz", "guess"})

    @property
    def needs_kernel(self) -> bool:
        """Whether it shows a widget that only Python can work."""
        widgets = (output.get("metadata", {}).get("beyond_accuracy") for output in self.outputs)
        return any(widget and not widget["kind"] for widget in widgets)

    @property
    def holds_imports(self) -> bool:
        return not self.is_prose and "ba.set_language(" in self.source


@dataclass(frozen=True)
class Lesson:
    path: Path
    language: str
    title: str
    cells: list[Cell]
    with_photos: bool  # Whether its pages carry the photographs that its widgets show.

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def number(self) -> str:
        return self.name.partition("-")[0]

    def prose_after(self, position: int) -> str:
        """The next prose cell's text, which says what to see in a figure."""
        return next((cell.source for cell in self.cells[position + 1 :] if cell.is_prose), "")


def read_editions(notebooks_dir: Path, *, photos: bool = False) -> dict[str, list[Lesson]]:
    """Every lesson of each language, in order. Each must exist in all the languages."""
    names = sorted(
        {path.name for language in LANGUAGES for path in (notebooks_dir / language).glob("*.ipynb")}
    )
    if not names:
        raise FileNotFoundError(
            f"There are no notebooks in {notebooks_dir / LANGUAGES[0]}. "
            "Make them with `python -m tools.lessons`."
        )
    return {
        language: [
            _read_lesson(notebooks_dir / language / name, language, photos) for name in names
        ]
        for language in LANGUAGES
    }


def joined(text: str | list[str]) -> str:
    """A notebook may store any text as a list of lines."""
    return "".join(text)


def _read_lesson(path: Path, language: str, photos: bool) -> Lesson:
    if not path.is_file():
        raise FileNotFoundError(
            f"{path} is missing, though another language has it. "
            f"Make it with `python -m tools.lessons {path.stem}`."
        )
    stored = json.loads(path.read_text(encoding="utf-8"))["cells"]
    cells = [cell for cell in map(_read_cell, stored) if "setup" not in cell.tags]
    opening = next((cell.source for cell in cells if cell.is_prose), "")
    heading = re.search(r"^# (?:\d+ · )?(.+)$", opening, re.MULTILINE)
    if heading is None:
        raise ValueError(f"{path} has no title. Start its first prose cell with `# NN · Title`.")
    return Lesson(path, language, heading[1].strip(), cells, photos)


def _read_cell(cell: dict[str, Any]) -> Cell:
    return Cell(
        is_prose=cell["cell_type"] == "markdown",
        source=joined(cell["source"]),
        tags=frozenset(cell["metadata"].get("tags", [])),
        outputs=cell.get("outputs", []),
        on_page=cell["metadata"].get("web", joined(cell["source"])),
    )
