"""The map, the mixed test and the drill, as someone meets them who stops and comes back."""

import nbformat
import pytest
from playwright.sync_api import expect

import beyond_accuracy as ba
from beyond_accuracy._progress import remember
from tools.browser import lab as jupyterlab

KERNEL = {"name": "python3", "display_name": "Python 3"}


def test_the_map_ticks_what_is_done_and_names_the_next_lesson(embed, looks_designed):
    for lesson in ("01-lazy-model", "02-four-outcomes", "04-precision"):
        remember(f"lesson/{lesson}", "done")
    course = embed(ba.course_map())
    parts = [part.locator("li").count() for part in course.locator(".ba-stops").all()]
    assert parts[:2] == [8, 7] and sum(parts) == len(ba.course_map().lessons)
    expect(course.locator("li", has_text="Done")).to_have_count(3)
    expect(course.locator("[aria-current]")).to_have_text("03Accuracy")
    next_lesson = course.get_by_role("link", name="03 · Accuracy")
    expect(next_lesson).to_have_attribute("href", "03-accuracy.html")
    looks_designed(ba.course_map())


@pytest.mark.parametrize("slips", [[], [0, 1, -1]])
def test_the_mixed_test_names_the_lessons_behind_wrong_first_answers(embed, slips):
    widget = ba.quiz("part-one")
    test = embed(widget)
    missed = [widget.questions[index] for index in slips]
    for number, question in enumerate(widget.questions, start=1):
        test.get_by_role("button", name=f"Question {number}", exact=True).click()
        assert test.locator(".ba-reading").count() == 0
        right = [option["right"] for option in question["options"]]
        for verdict in [False, True] if question in missed else [True]:
            test.locator(".ba-option").nth(right.index(verdict)).click()
    result = test.locator(".ba-reading")
    expect(result).to_contain_text("revisit" if slips else "No lesson needs a second look")
    links = [link.get_attribute("href") for link in result.get_by_role("link").all()]
    assert links == sorted({f"{question['revisit']['name']}.html" for question in missed})


@pytest.mark.long
def test_keys_a_restart_and_the_map_in_jupyterlab(page, progress_file):
    folder = progress_file.parent
    (folder / "en").mkdir()
    path = folder / "en" / "mine.ipynb"
    for each in (path, path.with_name("01-lazy-model.ipynb")):
        nbformat.write(nbformat.v4.new_notebook(metadata={"kernelspec": KERNEL}), each)
    with jupyterlab.serve(folder) as server:
        notebook = jupyterlab.Notebook(page, server, "en/mine.ipynb")
        drill = notebook.show("import beyond_accuracy as ba; ba.drill()")
        drill.get_by_role("button", name="Next problem").click()
        expect(drill).to_contain_text("three blanks")
        field = drill.locator("input").first
        field.fill("9")
        field.press("Enter")
        expect(drill.locator(".ba-wrong")).to_have_count(1)
        with page.expect_response(
            lambda response: response.request.method == "PUT" and "mine.ipynb" in response.url
        ):
            field.press("Control+s")
        assert "ba.drill()" in path.read_text()

        notebook.restart()
        for _ in range(2):
            drill.get_by_role("button", name="Next problem").click()
        expect(drill).to_contain_text("Python isn't answering")
        expect(drill).to_contain_text("problem 2")
        drill.get_by_role("button", name="Check").click()
        page.keyboard.press("Shift+Enter")
        expect(page.get_by_text("Python isn't answering")).to_have_count(0)
        expect(drill).to_contain_text("problem 2")
        expect(field).to_have_value("9")
        expect(drill.locator(".ba-wrong")).to_have_count(1)

        # Other keys are still the widget's: to JupyterLab, D twice means "delete this cell".
        explorer = notebook.show("explorer = ba.widgets.CountsExplorer(); explorer")
        explorer.get_by_role("slider", name="TP").focus()
        for key in ("Control+s", "ArrowUp", "d", "d", "ArrowRight"):
            page.keyboard.press(key)
        notebook.wait_until("explorer.tp == 17")
        expect(explorer).to_be_visible()

        notebook.show("ba.course_map()").get_by_role("link", name="01 · The lazy model").click()
        page.wait_for_function("jupyterapp.shell.currentWidget.context.path.includes('en/01-lazy')")
