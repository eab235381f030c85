"""A run survives a server that is slow to start or won't end, and a test that hangs."""

import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from tools.browser import lab, processes

STAND_IN = """
import http.server, os, pathlib, signal, socket, subprocess, sys, time
address = "127.0.0.1", int(sys.argv[1].removeprefix("--port="))
{}
http.server.HTTPServer(address, http.server.SimpleHTTPRequestHandler).serve_forever()
"""

# JupyterLab does this to see whether the port is free, though only for an instant.
TRY_THE_PORT_FIRST = """
with socket.create_server(address) as trial:
    trial.accept()[0].close()
time.sleep(0.5)
"""

REFUSE_TO_END = """
signal.signal(signal.SIGTERM, signal.SIG_IGN)
sleep = [sys.executable, "-c", "import time; time.sleep(900)"]
kernel = subprocess.Popen(sleep, start_new_session=True)
pathlib.Path("pids").write_text(f"{os.getpid()} {kernel.pid}")
"""

HANGING_TEARDOWN = """
import threading, pytest

@pytest.fixture
def never_lets_go():
    yield
    threading.Event().wait(900)

def test_that_hangs(never_lets_go):
    pass
"""


def has_ended(process):
    try:
        process.wait(3)
    except psutil.TimeoutExpired:
        return process.status() == psutil.STATUS_ZOMBIE  # In a container, nothing may collect it.
    return True


def test_a_server_is_not_ready_until_it_answers(tmp_path):
    (tmp_path / "page").write_text("here")
    with (
        lab.serve(tmp_path, program=["-c", STAND_IN.format(TRY_THE_PORT_FIRST)]) as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as connection,
    ):
        connection.request("GET", "/page")
        assert connection.getresponse().read() == b"here"


def test_a_server_that_will_not_end_is_killed_with_its_kernel(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "GRACE_SECONDS", 0.2)
    with lab.serve(tmp_path, program=["-c", STAND_IN.format(REFUSE_TO_END)]):
        started = [psutil.Process(int(pid)) for pid in (tmp_path / "pids").read_text().split()]
    assert [has_ended(process) for process in started] == [True, True]


def test_a_server_that_ends_by_itself_says_why(tmp_path):
    program = ["-c", "raise SystemExit('no such module')"]
    with pytest.raises(RuntimeError, match="no such module"), lab.serve(tmp_path, program=program):
        pass


def test_a_test_that_hangs_fails_by_name(tmp_path, pytestconfig):
    assert float(pytestconfig.getini("faulthandler_timeout")) > 0
    (tmp_path / "test_hang.py").write_text(HANGING_TEARDOWN)
    settings = ["-c", pytestconfig.inipath, f"--rootdir={tmp_path}", "-o", "faulthandler_timeout=1"]
    command = [sys.executable, "-m", "pytest", *settings, "-n1", "--dist=worksteal", tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert run.returncode == pytest.ExitCode.TESTS_FAILED
    assert "test_hang.py::test_that_hangs" in run.stdout
    assert "in never_lets_go" in run.stderr
