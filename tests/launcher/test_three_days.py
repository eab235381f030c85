"""A learner's first three days, with the real start.py, JupyterLab and lessons."""

import re
import shutil
import subprocess
import sys
import sysconfig
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tools.browser import lab
from tools.lessons import NOTEBOOKS, ROOT, store

LAZY, OUTCOMES = "zh-TW/01-lazy-model.ipynb", "zh-TW/02-four-outcomes.ipynb"
IS_READY = """(path) => {
  const { context, sessionContext } = jupyterapp.shell.currentWidget ?? {};
  return context?.path === path && sessionContext.session?.kernel?.status === "idle";
}"""
WRITE_RECEIPT = (
    "import json, start; start.RECEIPT.write_text(json.dumps({start.fingerprint(): ['lab']}))"
)


@pytest.fixture
def upstream(tmp_path, git):
    folder = tmp_path / "upstream"
    for name in ("src", "notebooks"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("start.py", "pyproject.toml", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    for command in ("init", "add .", "commit --message=First"):
        git(folder, *command.split())
    return folder


@pytest.fixture
def course(upstream, tmp_path, git):
    """A clone that is already installed: its .venv borrows this Python's other packages."""
    folder = tmp_path / "我的 course"
    git(tmp_path, "clone", upstream, folder)
    venv = folder / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    paths = f"{folder / 'src'}\n{sysconfig.get_path('purelib')}\n"
    (next(venv.glob("lib/*/site-packages")) / "course.pth").write_text(paths, encoding="utf-8")
    (venv / "share").symlink_to(Path(sys.prefix, "share"))
    subprocess.run([sys.executable, "-c", WRITE_RECEIPT], cwd=folder, check=True)
    return folder


@pytest.fixture
def day(browser, course, tmp_path):
    @contextmanager
    def day(*flags, opens):
        tabs_are_remembered = {"JUPYTERLAB_WORKSPACES_DIR": str(tmp_path / "workspaces")}
        with (
            lab.serve(course, program=["start.py", *flags], env=tabs_are_remembered) as server,
            browser.new_page(viewport={"width": 1280, "height": 1000}) as page,
        ):
            page.set_default_timeout(1000 * lab.PATIENCE_SECONDS)
            notebook = lab.Notebook(page, server, "")
            page.wait_for_function(IS_READY, arg=opens)
            yield notebook, page.locator(".jp-NotebookPanel")

    return day


def publish_a_new_paragraph(upstream, lesson):
    notebook = store.read(NOTEBOOKS / lesson)
    notebook.cells.append(new_markdown_cell("A new paragraph."))
    store.write(notebook, upstream / "notebooks" / lesson)


def wait_until_saved(path, text):
    deadline = time.monotonic() + 60
    while not path.exists() or text.encode() not in path.read_bytes():
        assert time.monotonic() < deadline, f"{path.name} was not saved"
        time.sleep(0.1)


def expect_a_welcome_and_no_error(lesson, widgets):
    expect(lesson.get_by_text("歡迎回來")).to_have_count(1)
    expect(lesson.get_by_text("這個互動元件就會重新出現")).to_have_count(widgets)
    expect(lesson.locator(".jupyter-widgets")).to_have_count(0)
    expect(lesson).not_to_contain_text("model not found")
    assert set(lesson.locator(".jp-CodeCell .jp-InputPrompt").all_inner_texts()) == {"[ ]:"}


@pytest.mark.long
def test_three_days_with_an_update_in_between(day, course, upstream, git):
    mine = course / "my-lessons"

    with day("--lang", "zh-TW", opens="zh-TW/00-start-here.ipynb") as (notebook, lesson):
        expect(lesson.locator(".jp-CodeCell").first).to_contain_text("請先執行這一格")
        expect(lesson.locator(".jp-OutputArea-output")).to_have_count(0)
        notebook.page.evaluate("jupyterapp.shell.currentWidget.dispose()")
        notebook.command("docmanager:open", path=LAZY)
        notebook.page.wait_for_function(IS_READY, arg=LAZY)
        notebook.run_all()
        notebook.run("my_note = '第一天'")
        answer = lesson.locator(".ba", has_text="小測驗").locator(".ba-option").nth(1)
        answer.click()
        expect(answer).to_be_focused()
        assert b"my_note" not in (mine / LAZY).read_bytes()
        notebook.page.keyboard.press("ControlOrMeta+s")
        wait_until_saved(mine / LAZY, "my_note")
        wait_until_saved(mine / "progress.json", "quiz/")
    saved = (mine / LAZY).read_bytes()
    widgets = saved.count(b"application/vnd.jupyter.widget-view+json")
    assert widgets >= 2

    for name in (LAZY, OUTCOMES):
        publish_a_new_paragraph(upstream, name)
    git(upstream, "commit", "--all", "--message=Second")
    git(course, "pull")

    # They only look, and save without running anything.
    with day(opens=LAZY) as (notebook, lesson):
        assert (mine / LAZY).read_bytes() == saved
        assert b"A new paragraph." in (mine / OUTCOMES).read_bytes()
        expect_a_welcome_and_no_error(lesson, widgets)
        notebook.command("docmanager:save")
        assert "歡迎回來".encode() in (mine / LAZY).read_bytes()

    with day(opens=LAZY) as (notebook, lesson):
        expect_a_welcome_and_no_error(lesson, widgets)
        notebook.run_all()
        assert notebook.value("my_note") == "第一天"
        quiz = lesson.locator(".ba", has_text="小測驗")
        quiz.get_by_role("button", name="第 1 題").click()
        expect(quiz.locator(".ba-option .ba-badge").nth(1)).to_have_text(re.compile("[✓✗]"))
        expect(lesson).not_to_contain_text("Run All Cells")
    assert git(course, "status", "--porcelain") == ""
