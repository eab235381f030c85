"""The fingerprint in a notebook, which shows whether anyone worked in it since we wrote it."""

import hashlib
import json
import re
from typing import Any

Notebook = dict[str, Any]

KEY = "beyond_accuracy"

# Metadata that is nobody's work: ours, and what an editor writes by itself as it opens and saves.
_OF_NOTEBOOKS = {KEY, "accelerator", "colab", "kernelspec", "language_info", "vscode", "widgets"}
_OF_CELLS = {"cellView", "collapsed", "execution", "id", "scrolled", "trusted", "vscode", "web"}
_AS_IF_UNSET = {"deletable": True, "editable": True, "slideshow": {"slide_type": ""}}
# Stored notebooks were fingerprinted without these tags. A new tag of ours needs no place here.
_OUR_TAG = re.compile(
    "setup|colab-badge|credit|exercise|guess|quiz|printable|subgroups|no-page|no-slide"
    "|(own|private|slide)-output|(answers|recorded)-.*"
)


def parse(content: str | bytes) -> Notebook | None:
    """The notebook in a file's content, or None if it is damaged."""
    try:
        notebook = json.loads(content)
        fingerprint(notebook), recorded_fingerprint(notebook)
    except (ValueError, TypeError, KeyError, AttributeError):
        return None
    return notebook


def is_untouched(notebook: Notebook | None) -> bool:
    if notebook is None or fingerprint(notebook) != recorded_fingerprint(notebook):
        return False
    # A learner's copy also notes its tags, since someone may give a cell one of ours.
    return notebook["metadata"][KEY].get("tags") in (None, cell_tags(notebook))


def cell_tags(notebook: Notebook) -> str:
    return "|".join(" ".join(cell["metadata"].get("tags", [])) for cell in notebook["cells"])


def recorded_fingerprint(notebook: Notebook) -> str | None:
    return notebook["metadata"].get(KEY, {}).get("fingerprint")


def fingerprint(notebook: Notebook) -> str:
    """Of the cells, their outputs, and any metadata that someone added, such as slide types."""
    cells = notebook["cells"]
    content: list[Any] = [
        [joined(cell["source"]), [_shown(output) for output in cell.get("outputs", [])]]
        for cell in cells
    ]
    added = [
        {key: notebook["metadata"][key] for key in notebook["metadata"].keys() - _OF_NOTEBOOKS}
    ]
    added += [_added_to_cell(cell["metadata"]) for cell in cells]
    content += added if any(added) else []
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def joined(value: Any) -> Any:
    """A notebook file may hold any text as a list of its lines."""
    is_lines = isinstance(value, list) and all(isinstance(line, str) for line in value)
    return "".join(value) if is_lines else value


def _added_to_cell(metadata: dict[str, Any]) -> dict[str, Any]:
    tags = metadata.get("tags", [])
    is_folded = metadata.get("jupyter", {}).get("source_hidden") and "setup" not in tags
    theirs = [tag for tag in tags if not _OUR_TAG.fullmatch(tag)]
    added = metadata | {"tags": theirs or None, "jupyter": is_folded or None}
    return {
        key: added[key] for key in added.keys() - _OF_CELLS if added[key] != _AS_IF_UNSET.get(key)
    }


def _shown(output: dict[str, Any]) -> list[Any]:
    data = output.get("data")
    return [joined(output.get("text")), data and {kind: joined(data[kind]) for kind in data}]
