"""A real JupyterLab on loopback, driven through the browser, for tests and benchmarks."""

import ast
import json
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Locator, Page
from playwright.sync_api import TimeoutError as BrowserTimeout

from beyond_accuracy._progress import NO_DEFAULT
from tools.browser.processes import stop

PATIENCE_SECONDS = 180

# No news, update check or extension catalogue: each would reach out to the internet.
_FLAGS = (
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--ServerApp.port_retries=0",
    "--expose-app-in-browser",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false"},
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
_EMPTY_NOTEBOOK = {
    "cells": [],
    "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    "nbformat": 4,
    "nbformat_minor": 5,
}


@dataclass(frozen=True)
class Server:
    folder: Path
    port: int
    token: str


@contextmanager
def serve(
    folder: Path,
    *,
    python: str | Path = sys.executable,
    program: Sequence[str] = ("-m", "jupyterlab"),
    env: Mapping[str, str] | None = None,
) -> Iterator[Server]:
    """Run that Python's JupyterLab on the folder, apart from the user's settings and answers."""
    server = Server(folder, _free_port(), secrets.token_hex(16))
    command = [str(python), *program, f"--port={server.port}", *_FLAGS]
    with TemporaryDirectory() as home, open(Path(home, "log"), "wb") as log:
        settings = {**os.environ, **_own_settings(Path(home), server.token), **(env or {})}
        process = subprocess.Popen(command, cwd=folder, env=settings, stdout=log, stderr=log)
        try:
            _wait_for_an_answer(server.port, process, Path(log.name))
            yield server
        finally:
            stop(process)


class Notebook:
    """A notebook open in JupyterLab: the one named, the server's choice for "", or a new one."""

    def __init__(self, page: Page, server: Server, name: str | None = None) -> None:
        if name is None:
            name = f"scratch-{secrets.token_hex(4)}.ipynb"
            (server.folder / name).write_text(json.dumps(_EMPTY_NOTEBOOK))
        self.page = page
        patience = 1000 * PATIENCE_SECONDS
        path = f"doc/tree/{name}" if name else ""
        page.add_init_script(_DELAY_MESSAGES)
        page.goto(f"http://127.0.0.1:{server.port}/{path}?token={server.token}", timeout=patience)
        page.wait_for_function(_KERNEL_IS_READY, timeout=patience, polling=100)

    def run(self, code: str) -> Locator:
        """Run the code in a new last cell, and return that cell's output area."""
        index = self._call(_RUN_IN_NEW_CELL, code)
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index).locator(".jp-Cell-outputArea")

    def start(self, code: str) -> None:
        """Send the code to the kernel, and don't wait for it."""
        self._call(_START, code)

    def show(self, code: str) -> Locator:
        """Run code that displays course widgets, and return them once the first is drawn."""
        output = self.run(code)
        output.locator(".ba-frame").first.wait_for()
        output.scroll_into_view_if_needed()
        return output.locator(".ba")

    def value(self, expression: str, *, after: str = "") -> Any:
        """The kernel's value of an expression whose repr is a literal, `after` running code."""
        return ast.literal_eval(self._call(_EVALUATE, [after, expression]))

    def wait_until(self, condition: str) -> None:
        """Wait for a condition in the kernel: a widget's message may arrive after a request."""
        deadline = time.monotonic() + 30
        while not self.value(f"bool({condition})"):
            if time.monotonic() > deadline:
                raise TimeoutError(f"In the kernel, this never came true: {condition}")
            time.sleep(0.05)

    def set_round_trip(self, seconds: float) -> None:
        """Delay every message from now on, as for a kernel that is far away."""
        self.page.evaluate("(seconds) => { window.delayMs = 500 * seconds; }", seconds)

    def set_connected(self, is_connected: bool) -> None:
        """While it is not, every message to the kernel is lost, and nothing tells the page."""
        self.page.evaluate("(isCut) => { window.isCut = isCut; }", not is_connected)

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")

    def command(self, name: str, **arguments: Any) -> None:
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
        self._call(script, [name, arguments])

    def clear(self) -> None:
        self.command("notebook:select-all")
        self.command("notebook:delete-cell")

    def restart(self) -> None:
        self._call("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()", None)
        self.page.wait_for_function(_KERNEL_IS_READY, timeout=1000 * PATIENCE_SECONDS)

    def reload(self) -> None:
        """Reload the page, without saving."""
        self.page.reload(timeout=1000 * PATIENCE_SECONDS)
        self.page.wait_for_function(_KERNEL_IS_READY, timeout=1000 * PATIENCE_SECONDS, polling=100)

    def shut_down(self) -> None:
        self._call("() => jupyterapp.serviceManager.sessions.shutdownAll()", None)

    def _call(self, function: str, argument: Any) -> Any:
        """Like page.evaluate, which would wait for ever for a reply that got lost."""
        once = f"async (argument) => [await ({function})(argument)]"
        try:
            done = self.page.wait_for_function(once, arg=argument, timeout=1000 * PATIENCE_SECONDS)
        except BrowserTimeout as error:
            raise TimeoutError("JupyterLab stalled.") from error
        return done.json_value()[0]


_KERNEL_IS_READY = """() => {
  const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
  const isIdle = kernel?.connectionStatus === "connected" && kernel.status === "idle";
  return isIdle && !document.querySelector("#jupyterlab-splash");
}"""

_DELAY_MESSAGES = """{
  const late = (action) => (window.delayMs ? setTimeout(action, delayMs) : action());
  window.WebSocket = class extends WebSocket {
    send(data) { if (!window.isCut) late(() => super.send(data)); }
    set onmessage(handle) { super.onmessage = (event) => late(() => handle?.(event)); }
  };
}"""

_RUN_IN_NEW_CELL = """async (source) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  const index = notebook.widgets.length;
  notebook.model.sharedModel.addCell({ cell_type: "code", source, metadata: { trusted: true } });
  notebook.activeCellIndex = index;
  notebook.deselectAll();
  await jupyterapp.commands.execute("notebook:run-cell");
  const outputs = notebook.widgets[index].model.outputs.toJSON();
  const error = outputs.find((output) => output.output_type === "error");
  if (error) throw new Error(`${error.ename}: ${error.evalue}`);
  return index;
}"""

_START = """(code) => {
  jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({ code });
}"""

_EVALUATE = """async ([code, expression]) => {
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  const user_expressions = { value: expression };
  const { content } = await kernel.requestExecute({ code, user_expressions }).done;
  const result = content.user_expressions?.value ?? content;
  if (result.status !== "ok") throw new Error(`${result.ename}: ${result.evalue}`);
  return result.data["text/plain"];
}"""


def _own_settings(home: Path, token: str) -> dict[str, str]:
    for plugin, values in _SETTINGS.items():
        path = home / "lab" / "user-settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    return {"JUPYTER_TOKEN": token, NO_DEFAULT: "1", **dict.fromkeys(folders, str(home))}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _wait_for_an_answer(port: int, process: subprocess.Popen[bytes], log: Path) -> None:
    """A connection alone proves nothing: JupyterLab opens its port once just to try it."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
                connection.request("GET", "/api")
                connection.getresponse().read()
            return
        except OSError:
            time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text(errors='replace')}")
