"""Give a drafted notebook its outputs, old or new, and write it without harming anyone's work."""

from pathlib import Path

from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from . import LessonError, kernel, store
from .checks import has_run
from .outputs import code_cells, final_text, tidied
from .pictures import add_pictures
from .source import tags


def write_edition(
    notebook: NotebookNode,
    path: Path,
    language: str,
    *,
    quick: bool = False,
    rerun: bool = False,
    overwrite: bool = False,
) -> str:
    """Fill in the notebook's outputs, write it to `path`, and say where the outputs came from."""
    previous = _replaceable(path, overwrite)
    if previous and not rerun and has_run(previous) and _code(previous) == _code(notebook):
        _fill(notebook, [cell.outputs for cell in code_cells(previous)])
        outcome = "code unchanged, outputs kept"
    elif quick:
        outcome = "written without outputs"
    else:
        _fill(notebook, tidied(_run(notebook), language))
        add_pictures(notebook, language)
        outcome = "run"
    _replaceable(path, overwrite)  # Training takes long enough for someone to save meanwhile.
    store.write(notebook, path)
    return outcome


def _replaceable(path: Path, overwrite: bool) -> NotebookNode | None:
    if not path.exists():
        return None
    previous = store.untouched(path.read_text(encoding="utf-8"))
    if previous is None and not overwrite:
        raise FileExistsError(
            "It was edited or run after it was generated, so it is left as it is. "
            "Copy it elsewhere if you want to keep it, then pass --overwrite."
        )
    return previous


def _code(notebook: NotebookNode) -> list[tuple[str, str, bool]]:
    """All that the outputs depend on. The set-up cell prints nothing, whatever it holds."""
    return [
        (cell.id, "" if "setup" in tags(cell) else cell.source, "private-output" in tags(cell))
        for cell in code_cells(notebook)
    ]


def _run(notebook: NotebookNode) -> kernel.Run:
    try:
        return kernel.run(notebook)
    except CellExecutionError as error:
        raise LessonError(final_text(str(error))) from error


def _fill(notebook: NotebookNode, outputs: list[list[NotebookNode]]) -> None:
    for count, (cell, shown) in enumerate(zip(code_cells(notebook), outputs, strict=True), start=1):
        cell.execution_count, cell.outputs = count, shown
