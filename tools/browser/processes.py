"""End a program that a test or a tool started, whether or not it agrees to end."""

import subprocess
from contextlib import suppress
from typing import Any

import psutil

GRACE_SECONDS = 20


def stop(process: subprocess.Popen[Any]) -> None:
    """Ask it to end, then kill what is left of it and of the programs that it started.

    Asking is not enough: JupyterLab stays alive if shutting down a kernel fails.
    """
    family = []
    with suppress(psutil.NoSuchProcess):
        if process.poll() is None:  # Once it has ended, its number may be another program's.
            parent = psutil.Process(process.pid)
            family = [parent, *parent.children(recursive=True)]
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(GRACE_SECONDS)
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()
