"""Run a notebook from top to bottom in a fresh kernel and an empty folder."""

import os
import sys
import tempfile
import time
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from queue import Empty
from typing import Any

from nbclient import NotebookClient
from nbformat import NotebookNode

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
    client = NotebookClient(deepcopy(notebook), timeout=CELL_SECONDS, record_timing=False)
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
        for model in filter(None, map(model_id, cell.outputs)):
            shown[model] = deepcopy(client.widget_state.get(model, {}))

    client.on_cell_executed = note_widgets
    client.on_notebook_start = lambda **_: _keep_looking_for_replies(client.kc)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as profile:
        # An empty IPython profile keeps the author's own start-up files out of the outputs.
        variables = {**os.environ, "IPYTHONDIR": profile, **(environment or {})}
        variables.pop("MPLBACKEND", None)
        client.execute(cwd=folder, env=variables)
    return Run(client.nb, shown, client.widget_state)


def _keep_looking_for_replies(kernel_client: Any) -> None:
    """Wait for each reply in short spells, so that a lost wake-up cannot stall the run.

    For an Output widget, such as `interact` makes, nbclient sends on the socket that it is
    waiting on. That can use up ZeroMQ's one signal that the cell's reply has arrived.
    """
    channel = kernel_client.shell_channel
    get_once = channel.get_msg

    async def get_msg(timeout: float | None = None) -> Any:
        deadline = time.monotonic() + (CELL_SECONDS if timeout is None else timeout)
        while True:
            try:
                return await get_once(timeout=0.25)
            except Empty:
                if time.monotonic() > deadline:
                    raise

    channel.get_msg = get_msg


def model_id(output: NotebookNode) -> str | None:
    return output.get("data", {}).get(WIDGET_VIEW, {}).get("model_id")
