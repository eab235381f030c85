"""Every committed notebook runs, blank and solved, and shows what is committed."""

import json
import re
from dataclasses import replace

import pytest
from nbformat.v4 import new_code_cell, new_notebook

import beyond_accuracy as ba
from beyond_accuracy._core.language import LANGUAGES
from beyond_accuracy._practice import for_lesson
from tests.notebooks.running import TRAINS, complaints, guard, printed, statuses, with_solutions
from tools.lessons import NOTEBOOKS, kernel, store
from tools.lessons.__main__ import main
from tools.lessons.code_text import without_text
from tools.lessons.outputs import SNAPSHOT, code_cells, tidied
from tools.lessons.source import lesson_names, tags
from tools.record.subgroups import LESSON as SUBGROUPS

END_WITH_A_MIXED_TEST = ("08-averages", "20-the-verdict")


def committed_cells(lesson, language):
    return code_cells(store.read(NOTEBOOKS / language / f"{lesson}.ipynb"))


def comparable(outputs):
    """Pictures depend on the fonts installed, and the last digits of floats on the processor."""
    parts = [
        [
            output.get("text"),
            {kind: data for kind, data in output.get("data", {}).items() if kind != "image/png"},
            output.get("metadata", {}).get(SNAPSHOT),
        ]
        for output in outputs
    ]
    return json.loads(json.dumps(parts), parse_float=lambda text: round(float(text), 7))


def test_committed_notebooks_are_in_step_with_their_sources(capsys):
    assert main(["--check"]) == 0, capsys.readouterr().err


@pytest.mark.parametrize("lesson", lesson_names())
def test_the_editions_code_differs_only_in_comments_and_strings(lesson):
    english, chinese = (
        [without_text(cell.source) for cell in committed_cells(lesson, language)[1:]]
        for language in LANGUAGES
    )
    assert english == chinese


@pytest.mark.parametrize("lesson", lesson_names()[1:])
def test_lesson_has_two_exercises_and_a_quiz(lesson):
    found = [tag for cell in committed_cells(lesson, "en") for tag in tags(cell)]
    assert found.count("exercise") >= 2
    assert found.count("quiz") == (2 if lesson in END_WITH_A_MIXED_TEST else 1)


@pytest.mark.parametrize("lesson", lesson_names()[1:])
def test_lesson_has_a_guess_and_from_03_on_opens_with_an_earlier_question(lesson):
    cells = [cell for cell in committed_cells(lesson, "en") if "guess" in tags(cell)]
    recalls = [cell.outputs[0].metadata[SNAPSHOT]["state"]["question"]["lesson"] for cell in cells]
    assert "" in recalls
    assert bool(recalls[0]) == (lesson >= "03")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", lesson_names())
def test_lesson_runs_blank_and_solved(lesson, language, stand_in_images):
    cells = committed_cells(lesson, language)
    # Forgetting every name between the two passes proves as much as a second kernel would.
    both = [guard(lesson), *cells, new_code_cell("%reset -f"), *with_solutions(cells, lesson)]
    run = kernel.run(new_notebook(cells=both), environment=stand_in_images)
    blank, solved = run.notebook.cells[1 : len(cells) + 1], run.notebook.cells[-len(cells) :]

    assert complaints(run) == []
    exercises = len(for_lesson(lesson))
    assert statuses(blank, language) == ["not attempted"] * exercises
    assert statuses(solved, language) == ["right"] * exercises

    fresh = tidied(replace(run, notebook=new_notebook(cells=blank)), language)
    for cell, outputs in zip(cells, fresh, strict=True):
        depends_on_machine = "check_setup" in cell.source or lesson in (TRAINS, SUBGROUPS)
        if not depends_on_machine or {"exercise", "quiz"} & set(tags(cell)):
            assert comparable(outputs) == comparable(cell.outputs), (
                f"Stale output under\n{cell.source}\nRun: python -m tools.lessons --rerun {lesson}"
            )


def test_lesson_09_learns_and_saves_what_it_predicted(stand_in_images, tmp_path):
    """It trains on the real images where there are any."""
    real = kernel.images_setting()
    (earlier := tmp_path / "my-predictions.csv").write_text("An earlier run")
    cells = committed_cells(TRAINS, "en")
    saving = next(cell.source for cell in cells if "my-predictions" in cell.source)
    judge = "print('right:', model.evaluate(test.images, test.labels, verbose=0)[1])"
    move, *afterwards = map(
        new_code_cell, (f"import os; os.chdir({str(tmp_path)!r})", saving, judge)
    )
    notebook = new_notebook(cells=[guard(TRAINS), move, *cells, *afterwards])
    run = kernel.run(notebook, environment=real or stand_in_images)

    assert complaints(run) == []
    assert earlier.read_text() == "An earlier run"
    (path,) = tmp_path.glob("my-predictions-*.csv")
    saved = ba.read_predictions(path)
    test = ba.ham10000.load((real or stand_in_images)["HAM10000_DIR"]).split()[2]
    assert saved.y_true.tolist() == test.labels.tolist()
    assert len(set(saved.groups)) == len(set(test.lesion_ids))
    report, right = saved.evaluate(), re.search(r"right: (\S+)", printed(run.notebook.cells))
    assert report.accuracy == pytest.approx(float(right[1]))
    # A stand-in's colour gives its class away, so a network that learns gets nearly all of them.
    low, high = (0.70, 0.82) if real else (0.9, 1)
    assert low <= report.accuracy <= high
    assert report.counts("mel").tp > 0
