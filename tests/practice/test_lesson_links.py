"""Links to lessons, in a JupyterLab that the launcher did not start, and that trusts nothing."""

from urllib.parse import quote

import nbformat
from playwright.sync_api import expect

from tools.browser import lab as jupyterlab

KERNEL = {"name": "python3", "display_name": "Python 3"}
IS_OPEN = "(path) => jupyterapp.shell.currentWidget.context.path === path"


def test_the_map_and_a_mixed_test_open_a_lesson_with_no_dialog(page, lab_server):
    folder = "我的 100% course/en"
    (lab_server.folder / folder).mkdir(parents=True)
    for name in ("mine", "05-recall", "01-lazy-model"):
        unrun = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell("1")], metadata={"kernelspec": KERNEL}
        )
        nbformat.write(unrun, lab_server.folder / folder / f"{name}.ipynb")
    notebook = jupyterlab.Notebook(page, lab_server, quote(f"{folder}/mine.ipynb"))
    course = notebook.show("import beyond_accuracy as ba; ba.course_map()")
    test = notebook.show(
        "test = ba.quiz('part-one')\n"
        "rights = [[o['right'] for o in q['options']].index(True) for q in test.questions]\n"
        "test.picks = [[int(not right), right] for right in rights]\n"
        "test"
    )
    for widget, title, name in ((course, "Recall", "05-recall"), (test, "01", "01-lazy-model")):
        widget.get_by_role("link", name=title).click()
        page.wait_for_function(IS_OPEN, arg=f"{folder}/{name}.ipynb")
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert len(page.context.pages) == 1
        notebook.command("docmanager:open", path=f"{folder}/mine.ipynb")
