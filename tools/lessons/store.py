"""Write notebooks with a fingerprint, so that a learner's changes can be told from ours."""

import hashlib
import json
from pathlib import Path

import nbformat
from nbformat import NotebookNode

KEY = "beyond_accuracy"


def read(path: Path) -> NotebookNode:
    return nbformat.read(path, as_version=4)


def write(notebook: NotebookNode, path: Path) -> None:
    notebook.metadata[KEY] = {"fingerprint": _fingerprint(notebook)}
    nbformat.validate(notebook)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".tmp")
    unfinished.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    unfinished.replace(path)


def untouched(text: str) -> NotebookNode | None:
    """The notebook in this text, if nobody has edited or run it since it was written."""
    try:
        notebook = nbformat.reads(text, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        return None
    recorded = notebook.metadata.get(KEY, {}).get("fingerprint")
    return notebook if recorded == _fingerprint(notebook) else None


def _fingerprint(notebook: NotebookNode) -> str:
    # Not metadata, which Jupyter rewrites whenever it opens and saves a file.
    content = [
        [cell.source, [[out.get("text"), out.get("data")] for out in cell.get("outputs", [])]]
        for cell in notebook.cells
    ]
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
