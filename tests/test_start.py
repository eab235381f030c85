"""start.py with the real venv and pip, mostly on a toy project that prints its flags."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

import start

BACKEND = """
import shutil
def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    shutil.copy("wheels/beyond_accuracy-1-py3-none-any.whl", wheel_directory)
    return "beyond_accuracy-1-py3-none-any.whl"
"""
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
PRINT_FLAGS = "import json, sys, jupyterlab; print(json.dumps(sys.argv[1:]))"
EXTRAS = """\
Provides-Extra: lab
Provides-Extra: pretrained
Requires-Dist: jupyterlab; extra == "lab"
Requires-Dist: tensorflow; extra == "pretrained"
"""


def write_wheel(folder, name, module, metadata=""):
    info = f"{name}-1.dist-info"
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(module, PRINT_FLAGS)
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{metadata}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", f"{module},,\n{info}/METADATA,,\n{info}/WHEEL,,\n")


@pytest.fixture
def course(tmp_path):
    folder = tmp_path / "我的 course"
    (folder / "wheels").mkdir(parents=True)
    shutil.copy(start.__file__, folder)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    write_wheel(folder / "wheels", "beyond_accuracy", "beyond_accuracy/_launcher.py", EXTRAS)
    write_wheel(folder / "wheels", "jupyterlab", "jupyterlab.py")
    return folder


def launch(course, *arguments, online=True, **variables):
    index = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
    index["PIP_FIND_LINKS"] = "wheels" if online else ""
    return subprocess.run(
        [sys.executable, "-S", course / "start.py", *arguments],  # -S: the standard library only
        cwd=course.parent,
        env=os.environ | index | variables,
        capture_output=True,
        encoding="big5" if "LC_ALL" in variables else "utf-8",
        errors="replace",
    )


def handed_over(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def test_the_course_opens_whatever_went_wrong_before(course, big5):
    # Cut off while making the environment, and then offline, in a folder that Big5 can't name.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", course / ".venv"], check=True)
    offline = launch(course, "--lang", "zh-TW", online=False, **big5)
    assert offline.returncode == 1
    assert "請檢查網路連線" in offline.stderr and "Traceback" not in offline.stderr

    # There is no TensorFlow among the wheels, so this also shows that a learner is spared it.
    assert handed_over(launch(course, **big5)) == []

    again = launch(course, "--no-browser", "--lang", "zh-tw", "--folder", "x", online=False)
    assert handed_over(again) == ["--lang", "zh-TW", "--no-browser", "--folder", "x"]
    assert "==>" not in again.stdout

    # Cut off in the middle of a package, which pip by itself would take for installed.
    module = next(course.glob(".venv/**/site-packages/jupyterlab.py"))
    module.unlink()
    (module.parent / "jupyterlab-1.dist-info" / "INSTALLER").unlink()
    (module.parent / "added_by_the_learner.py").touch()
    assert handed_over(launch(course)) == []
    assert (module.parent / "added_by_the_learner.py").exists()

    (course / "pyproject.toml").write_text(PYPROJECT + "# new requirements\n")
    assert "Installing" in launch(course).stdout


def test_the_real_course_starts_in_a_chinese_folder_under_big5(tmp_path, big5):
    course = tmp_path / os.fsdecode("桌面 許".encode("big5"))  # 許 ends in the byte of a backslash.
    shutil.copytree(start.ROOT / "src", course / "src")
    shutil.copytree(start.ROOT / "notebooks", course / "notebooks")
    for name in ("start.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(start.ROOT / name, course)

    # The real pip and hatchling install it. All that it depends on is borrowed from this Python.
    (others := tmp_path / "others").mkdir()
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if "beyond_accuracy" not in package.name:  # That would lead back to this checkout.
            (others / package.name).symlink_to(package)
    borrowed = {"PYTHONPATH": str(others)}
    offline = {"PIP_NO_DEPS": "1", "PIP_NO_BUILD_ISOLATION": "0"}  # pip reads this 0 as "none".
    result = launch(course, "--lang", "zh-TW", "--version", **big5, **borrowed, **offline)
    assert result.returncode == 0, result.stderr
    assert "你的課程放在" in result.stdout and "桌面 許/my-lessons" in result.stdout
    assert (course / "my-lessons/zh-TW/00-start-here.ipynb").exists()


def test_a_failed_install_deep_in_windows_blames_the_path(monkeypatch):
    monkeypatch.setattr(start, "language", None)
    monkeypatch.setattr(start, "WINDOWS", True)
    monkeypatch.setattr(start, "ROOT", "C:" + r"\folder" * 14)
    assert "of 100 characters, is too long" in start.why_the_install_failed()
    monkeypatch.setattr(start, "ROOT", r"C:\course")
    assert "network" in start.why_the_install_failed()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--help"], 0, "python start.py --lang zh-TW"),
        (["--help", "--lang", "zh-TW"], 0, "舊的副本會保留"),
        (["--lang", "fr"], 2, "invalid choice"),
        (["tset"], 2, "there is no command 'tset'"),
        (["setup", "now"], 2, "setup takes no arguments"),
    ],
)
def test_help_and_typing_slips_install_nothing(course, arguments, status, message):
    result = launch(course, *arguments)
    assert result.returncode == status
    assert message in result.stdout + result.stderr
    assert not (course / ".venv").exists()


@pytest.fixture
def steps(monkeypatch):
    steps = []
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(start, "ensure_environment", lambda: None)
    monkeypatch.setattr(start, "install", lambda *extras: steps.append(" ".join(extras)))
    monkeypatch.setattr(start, "run", lambda *arguments: steps.append(" ".join(arguments[1:])) or 0)
    return steps


def test_setup_runs_no_test_and_build_needs_no_tensorflow(steps):
    assert start.main(["setup"]) == start.main(["build"]) == 0
    steps.remove("tools.colab.stand_in")  # It runs beside the others.
    assert steps == ["dev pretrained", "tools.checks.prepare --all", "build", "tools.build"]


@pytest.mark.parametrize("failing", ["tools.colab.stand_in", "tools.checks.prepare", None])
def test_setup_says_when_a_part_is_missing(failing, steps, monkeypatch, capsys):
    monkeypatch.setattr(start, "run", lambda *arguments: int(failing in arguments))
    start.main(["setup"])
    assert ("set-up is missing" in capsys.readouterr().out) == bool(failing)


def test_all_installs_tensorflow_and_the_stand_in_for_colab(steps):
    assert start.main(["test", "--all"]) == 0
    assert {"dev pretrained", "tools.colab.stand_in"} < set(steps) and steps[-1].endswith("--all")


def test_further_arguments_reach_pytest(steps):
    assert start.main(["test", "-k", "precision", "tests/notebooks"]) == 0
    assert steps[:2] == ["dev", "tools.checks.prepare"] and steps[-2].startswith(
        "tools.checks.lint"
    )
    assert steps[-1].startswith("pytest") and steps[-1].endswith("-k precision tests/notebooks")


@pytest.mark.parametrize(
    ("failing", "named"), [("tools.checks.lint", "linters"), ("pytest", "pytest")]
)
def test_any_failing_check_fails_the_run(failing, named, steps, monkeypatch, capsys):
    monkeypatch.setattr(start, "run", lambda *arguments: int(failing in arguments))
    assert start.main(["test"]) == 1
    assert named in capsys.readouterr().out.partition("Failed:")[2]
