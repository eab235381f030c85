"""Make each committed notebook into one file that runs on Colab by itself."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode, from_dict

from beyond_accuracy._core import LANGUAGES, speaking
from beyond_accuracy._fingerprint import KEY
from beyond_accuracy._lessons import lesson_content
from tools.colab import cargo
from tools.lessons import repository, store
from tools.lessons.source import tags

LESSON_LINK = re.compile(r"\[([^\]]+)\]\(([\w-]+)\.ipynb\)")
FILE_TO_UPLOAD = {"en": "{} (upload `{}.ipynb`)", "zh-TW": "{}（請上傳 `{}.ipynb`）"}


def build_colab(notebooks_dir: Path, out_dir: Path) -> None:
    english = sorted((notebooks_dir / "en").glob("*.ipynb"))
    needs = {path.stem: cargo.runs_needed(_all_its_text(path)) for path in english}
    for language in LANGUAGES:
        (out_dir / language).mkdir(parents=True, exist_ok=True)
        for lesson in needs:
            name = f"{lesson}.ipynb"
            with speaking(language):
                setup = list(cargo.setup_cells(lesson, needs))
            notebook = for_colab(store.read(notebooks_dir / language / name), language, setup)
            notebook.metadata.setdefault("colab", {}).update(name=name, toc_visible=True)
            nbformat.write(notebook, out_dir / language / name)


def for_colab(notebook: NotebookNode, language: str, setup: list[str]) -> NotebookNode:
    """Without outputs, which would give the guesses away and look as if the cells had run."""
    notebook.metadata.pop(KEY, None)
    cells = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = LESSON_LINK.sub(
                lambda link: _link(link[1], link[2], language), cell.source
            )
        else:
            cell.update(outputs=[], execution_count=None)
        if cell.cell_type == "code" and "setup" in tags(cell):
            cells += [
                from_dict(cell | {"id": f"setup-{number}", "source": source})
                for number, source in enumerate(setup, start=1)
            ]
        elif "colab-badge" not in tags(cell):
            cell.metadata.pop("jupyter", None)
            cells.append(cell)
    notebook.cells = cells
    return notebook


def _all_its_text(path: Path) -> str:
    sources = [cell.source for cell in store.read(path).cells]
    return "\n".join(sources + [str(lesson_content(path.stem))])


def _link(text: str, lesson: str, language: str) -> str:
    """An uploaded notebook has no neighbours for a relative link to reach."""
    if address := repository.colab_link(lesson, language):
        return f"[{text}]({address})"
    return FILE_TO_UPLOAD[language].format(text, lesson)
