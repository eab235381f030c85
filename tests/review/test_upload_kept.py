"""An upload with `keep=` outlasts its cell and its kernel."""

from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

import beyond_accuracy as ba
from tests.review.learner import Learner
from tools.browser import lab as jupyterlab
from tools.lessons import NOTEBOOKS

SCORES = "dx,score\nill,.9\nill,.7\nwell,.6\nwell,.1\n"


@pytest.fixture
def copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "kept.zip"


def test_both_files_and_the_choices_come_back_until_start_over(copy):
    first = Learner(keep=copy.name)
    assert not copy.exists()
    first.send("id,y_true,y_pred / a,貓,貓 / b,狗,貓", "預測.csv")
    first.send("id,label / a,狗 / b,狗", "truth.csv", file=1)
    first.choose("true_column", "label", file=1)
    second = Learner(keep=copy.name)
    assert second.pairs == "狗>貓 狗>貓" and second.shown == first.shown
    with ZipFile(copy) as archive:
        assert archive.read("truth/truth.csv") == "id,label\na,狗\nb,狗".encode()
    second.choose("remove", [0, 1])
    assert list(copy.parent.iterdir()) == []
    assert Learner(keep=copy.name).upload.predictions is None


def test_without_keep_nothing_is_written_and_an_empty_form_is_named_as_the_cause(copy):
    Learner().send("y_true,y_pred / a,a / b,a")
    assert list(copy.parent.iterdir()) == []
    with pytest.raises(ValueError, match="until its form has read a file"):
        ba.review(Learner().upload.predictions)


@pytest.mark.parametrize("is_zip", [False, True])
def test_another_file_of_that_name_is_left_alone_and_the_form_says_so(copy, embed, is_zip):
    copy.write_text("my thesis")
    if is_zip:
        with ZipFile(copy, "w") as archive:
            archive.writestr("thesis.txt", "my thesis")
    before = copy.read_bytes()
    learner = Learner(keep=copy.name)
    learner.send("y_true,y_pred / a,a / b,a")
    assert learner.pairs == "a>a b>a"
    learner.choose("remove", [0, 1])
    assert copy.read_bytes() == before
    expect(embed(learner.upload._form)).to_contain_text("kept.zip can't be read")


def test_a_copy_that_cannot_be_written_costs_no_review(copy, embed):
    learner = Learner(keep="missing/kept.zip")
    learner.send("y_true,y_pred / a,a / b,a")
    assert learner.pairs == "a>a b>a"
    expect(embed(learner.upload._form)).to_contain_text("could not be updated")


@pytest.mark.long
def test_lesson_15_runs_again_on_the_learners_file_even_after_a_restart(page, tmp_path):
    (folder := tmp_path / "lessons").mkdir()
    (file := tmp_path / "mine.csv").write_text(SCORES + SCORES.partition("\n")[2] * 9)
    lesson = nbformat.read(NOTEBOOKS / "en" / "15-your-own-model.ipynb", as_version=4)
    (edited,) = (cell for cell in lesson.cells if "# put your own here" in cell.source)
    edited.source = edited.source.replace("mine = example", "mine = upload.predictions")
    nbformat.write(lesson, folder / "15.ipynb")
    form = page.locator(".ba:has(.ba-files)")
    review = page.locator(".jp-Cell", has_text="review = ba.review(mine)").locator(".ba-review")

    def run_all():
        notebook.run_all()
        expect(page.locator("[data-mime-type='application/vnd.jupyter.error']")).to_have_count(0)

    with jupyterlab.serve(folder) as server:
        notebook = jupyterlab.Notebook(page, server, "15.ipynb")
        run_all()
        expect(review).to_contain_text("our CNN stands in")
        assert not list(folder.glob("my-*"))
        with page.expect_file_chooser() as chooser:
            form.get_by_role("button", name="Choose a predictions file").click()
        chooser.value.set_files(file)
        form.get_by_role("button", name="A high score means ill").click()
        notebook.wait_until("upload.predictions")
        file.unlink()
        for runs, before in enumerate([lambda: None, notebook.restart], start=1):
            before()
            run_all()
            expect(form).to_contain_text("mine.csv")
            expect(review).to_contain_text("From mine.csv")
            assert notebook.value("report.accuracy") == 0.75
            assert (folder / f"my-results-{runs}" / "review.html").exists()
