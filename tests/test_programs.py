"""What `start.py test` leaves out, skips and refuses to skip."""

import os
import subprocess
import sys

import pytest

TESTS = """
import pytest
def test_quick(): pass
def test_in_firefox(firefox): pass
@pytest.mark.long
def test_journey(): pass
"""


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ([], 0, ["1 passed, 2 deselected"]),
        (["--all"], 0, ["2 passed, 1 skipped", "test_in_firefox", "apt install firefox-esr"]),
        (["--all", "--no-skips"], 1, ["2 passed, 1 error", "apt install firefox-esr"]),
    ],
)
def test_a_machine_without_firefox(tmp_path, pytestconfig, flags, status, said):
    (tmp_path / "test_three.py").write_text(TESTS)
    settings = [
        "-c",
        pytestconfig.inipath,
        "-p",
        "tests.fixtures.programs",
        f"--rootdir={tmp_path}",
    ]
    command = [sys.executable, "-m", "pytest", *settings, *flags, tmp_path]
    bare = os.environ | {"PATH": "", "COLUMNS": "200"}
    run = subprocess.run(
        command, cwd=pytestconfig.rootpath, env=bare, capture_output=True, text=True
    )
    assert run.returncode == status and all(words in run.stdout for words in said), run.stdout
