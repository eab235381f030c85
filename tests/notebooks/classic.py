"""The classic Notebook, which is the front end that ipywidgets 7.7.1 comes with."""

import os
import secrets
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import lab

PATIENCE = 1000 * lab.PATIENCE_SECONDS
READY = """() => {
  const notebook = window.Jupyter?.notebook;
  return notebook?._fully_loaded && notebook.kernel?.info_reply && notebook.kernel.widget_manager;
}"""
FINISHED_OR_FAILED = """() => {
  const isDone = (cell) => cell.cell_type !== "code" || Number.isInteger(cell.input_prompt_number);
  return document.querySelector(".output_error") || Jupyter.notebook.get_cells().every(isDone);
}"""


@contextmanager
def serve(python, folder):
    server = lab.Server(folder, lab._free_port(), secrets.token_hex(16))
    flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={server.port}"]
    with TemporaryDirectory() as home, open(Path(home, "log"), "wb") as log:
        process = subprocess.Popen(
            [python, "-m", "notebook", *flags, "--port-retries=0"],
            cwd=folder,
            env=os.environ | lab._own_settings(Path(home), server.token),
            stdout=log,
            stderr=log,
        )
        try:
            lab._wait_until_listening(server.port, process, Path(log.name))
            yield server
        finally:
            process.terminate()
            process.wait()


class Notebook:
    """A notebook that has been opened and given Run All."""

    def __init__(self, page, server, name):
        self.page = page
        page.goto(f"http://127.0.0.1:{server.port}/notebooks/{name}?token={server.token}")
        page.wait_for_function(READY, timeout=PATIENCE, polling=100)
        page.evaluate("Jupyter.notebook.clear_all_output(); Jupyter.notebook.execute_all_cells()")
        self._finish()

    def output_of(self, code):
        """The output of the first cell that holds this code."""
        find = """(code) => Jupyter.notebook.get_cells()
          .findIndex((cell) => cell.cell_type === "code" && cell.get_text().includes(code))"""
        index = self.page.evaluate(find, code)
        assert index >= 0, code
        return self.page.locator("#notebook .cell").nth(index).locator(".output_wrapper").first

    def run(self, code):
        add = """(code) => {
          const cell = Jupyter.notebook.insert_cell_at_bottom("code");
          cell.set_text(code);
          cell.execute();
        }"""
        self.page.evaluate(add, code)
        self._finish()
        return self.output_of(code)

    def _finish(self):
        self.page.wait_for_function(FINISHED_OR_FAILED, timeout=PATIENCE, polling=100)
        assert self.page.locator(".output_error").all_inner_texts() == []
