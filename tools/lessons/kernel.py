"""Run a notebook from top to bottom in a fresh kernel and an empty folder."""

import os
import sys
import tempfile
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nbclient import NotebookClient
from nbformat import NotebookNode

from beyond_accuracy._progress import NO_DEFAULT

from . import LessonError

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CELL_SECONDS = 600

State = dict[str, Any]


@dataclass
class Run:
    notebook: NotebookNode
    shown: dict[str, State]  # Widgets by model id, as they were when their cell ended.
    widgets: dict[str, State]  # Every widget, nested ones too, as it was at the end.


def run(
    notebook: NotebookNode,
    *,
    python: str | Path = sys.executable,
    environment: Mapping[str, str] | None = None,
) -> Run:
    """Run a copy of the notebook. A cell that fails raises nbclient's CellExecutionError."""
    client = _Client(deepcopy(notebook), timeout=CELL_SECONDS, record_timing=False)
    client.startup_timeout = 180
    client.km = client.create_kernel_manager()
    assert client.km.kernel_spec is not None
    client.km.kernel_spec.argv = [
        *(str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"),
        "--log-level=ERROR",
        "--InlineBackend.figure_formats=retina",  # Sharp on a phone and on a slide.
    ]
    shown: dict[str, State] = {}

    def note_widgets(cell: NotebookNode, **_: Any) -> None:
        client.refuse_capture(cell)
        for model in filter(None, map(model_id, cell.outputs)):
            shown[model] = deepcopy(client.widget_state.get(model, {}))

    client.on_cell_executed = note_widgets
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as profile:
        # An empty IPython profile keeps the author's own start-up files out of the outputs,
        # and the other two their own answers.
        own = {"IPYTHONDIR": profile, "BEYOND_ACCURACY_FOLDER": "", NO_DEFAULT: "1"}
        variables = {**os.environ, **own, **(environment or {})}
        variables.pop("MPLBACKEND", None)
        client.execute(cwd=folder, env=variables)
    return Run(client.nb, shown, client.widget_state)


class _Client(NotebookClient):
    """Refuses a cell that captures output, which Colab's widget manager can't show."""

    _captured = False

    def on_comm_open_jupyter_widget(self, msg: dict[str, Any]) -> None:
        """nbclient would stand in for an Output widget here, and now and then stall on it."""

    def handle_comm_msg(
        self, outs: list[NotebookNode], msg: dict[str, Any], cell_index: int
    ) -> None:
        self._captured |= bool(msg["content"]["data"].get("state", {}).get("msg_id"))
        super().handle_comm_msg(outs, msg, cell_index)

    def refuse_capture(self, cell: NotebookNode) -> None:
        if self._captured:
            raise LessonError(
                "This cell captures output, as `interact` and `with Output()` do. Colab's widget "
                f"manager can't. Set the `value` of an HTML widget instead.\n{cell.source}"
            )


def model_id(output: NotebookNode) -> str | None:
    return output.get("data", {}).get(WIDGET_VIEW, {}).get("model_id")
