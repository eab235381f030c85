"""Lesson 15 with a learner's own predictions in place of the example."""

import re

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier

import beyond_accuracy as ba
from tests.notebooks.running import shown_code
from tools.lessons.source import Lesson

CELLS = Lesson.read("15-your-own-model").cells
CODE = shown_code("15-your-own-model")
(SAVING,) = (source for source in CODE if "save_results" in source)


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    """The lesson's names after Run All, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(CODE), names)
    yield names
    plt.close("all")


def test_only_the_learners_model_is_saved_and_never_over_earlier_results(lesson, tmp_path):
    assert list(tmp_path.iterdir()) == []
    run = ba.recorded("stronger")
    file = pd.DataFrame(run.probabilities, columns=[f"prob_{name}" for name in run.class_names])
    file["y_true"], file["lesion_id"] = np.take(run.class_names, run.y_true), run.groups
    file.to_csv("my-predictions.csv", index=False)
    # The cells between are not run again, so `review` and `report` are still the example's.
    lesson["mine"] = ba.read_predictions("my-predictions.csv")
    exec(SAVING, lesson)
    (edited := tmp_path / "my-results-1" / "table.tex").write_text("my edits")
    exec(SAVING, lesson)

    assert edited.read_text() == "my edits"
    saved = {path.name: path.read_bytes() for path in (tmp_path / "my-results-2").iterdir()}
    table = pd.read_csv("my-results-2/table.csv", index_col="class")
    assert table.loc["weighted avg", "recall"] == pytest.approx(np.mean(run.y_true == run.y_pred))
    assert b"Model review: my-predictions.csv" in saved["review.html"]
    assert rb"f1\_low" in saved["table.tex"]
    assert saved["matrix.png"].startswith(b"\x89PNG") and saved["matrix.pdf"].startswith(b"%PDF")


def test_the_cross_validation_recipe_keeps_a_patient_out_of_their_own_training():
    prose = "\n".join(cell.source for cell in CELLS if cell.cell_type == "markdown")
    (recipe,) = {code for code in re.findall(r"```python\n(.*?)```", prose, re.S) if "cv=" in code}
    iris, patients = load_iris(), np.arange(150).repeat(3)
    names = {"ba": ba, "model": KNeighborsClassifier(1), "patients": patients}
    names |= {"X": iris.data[patients], "y": iris.target_names[iris.target[patients]]}
    exec(recipe, names)
    assert 0.9 < names["mine"].evaluate().accuracy < 1  # A copy in training would make it 1.
