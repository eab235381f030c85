"""Lesson 13 with its switches on, and the claims that its prose makes about the recorded runs."""

import re

import numpy as np
import pytest

import beyond_accuracy as ba
from tools.record_recipes import RECIPES, SOURCES

LESSON = (SOURCES / "13-fixing-imbalance.md").read_text(encoding="utf-8")
SWITCHED_ON_AND_SMALL = {
    "TRAIN = False": "TRAIN = True",
    "LARGE = False": "LARGE = True",
    "size=112": "size=16",
    "len(train), 64": "len(train), 4",  # 16-bit arithmetic is very slow on a CPU
    "epochs=90": "epochs=2",
}


def run_lesson(edits):
    cells = re.findall(r"^```\{code-cell\}[^\n]*\n(:tags:[^\n]*\n)?(.*?)^```$", LESSON, re.M | re.S)
    code = "\n".join(cell for tags, cell in cells if "facts" not in tags)
    for old, new in edits.items():
        assert code.count(old) == 1
        code = code.replace(old, new)
    names = {}
    exec(code, names)
    return names


def test_with_the_switches_on_every_remedy_trains_and_is_judged(
    stand_in_images, monkeypatch, capsys
):
    monkeypatch.setenv("HAM10000_DIR", stand_in_images["HAM10000_DIR"])
    lesson = run_lesson(SWITCHED_ON_AND_SMALL)
    assert capsys.readouterr().out.count("macro F1") == 5 + 4  # recorded, then trained here

    large, images = lesson["large"], lesson["test"].images[:2]
    network = next(layer for layer in large.layers if hasattr(layer, "layers"))
    assert (images.shape[1], network.layers[1].compute_dtype) == (16, "float16")
    both = large.predict(np.concatenate([images, np.rot90(images, axes=(1, 2))]), verbose=0)
    upright, turned = np.split(both, 2)
    assert upright.dtype == np.float32 and upright.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert turned == pytest.approx(upright, abs=1e-5)

    train, validation, test = ba.ham10000.load().split()
    lesson_09 = RECIPES["baseline"].train(train, validation, seed=0)(test.images)
    assert lesson["my_baseline"][0].probabilities == pytest.approx(lesson_09, abs=1e-3)


@pytest.fixture(scope="module")
def lesson():
    return run_lesson({})


@pytest.mark.parametrize(
    ("remedy", "metric", "of", "verdict"),
    [
        ("weighted", "recall", "mel", "better"),
        ("weighted", "precision", "mel", "worse"),
        ("weighted", "accuracy", None, "worse"),
        ("weighted", "macro_f1", None, "unclear"),
        ("oversampled", "macro_f1", None, "unclear"),
        ("moved", "macro_f1", None, "borderline"),
        ("stronger", "macro_f1", None, "better"),
        ("stronger", "recall", "mel", "better"),
    ],
)
def test_the_intervals_say_what_the_prose_says(lesson, remedy, metric, of, verdict):
    run, baseline = lesson[remedy][0], lesson["baseline"][0]
    low, high = run.evaluate().difference(baseline.evaluate(), metric, of=of, groups=run.groups)
    holds = {
        "better": low > 0.01,
        "borderline": abs(low) <= 0.01,
        "unclear": low < -0.01 and high > 0,
        "worse": high < 0,
    }
    assert holds[verdict], (low, high)


def test_the_rankings_are_as_the_prose_says(lesson):
    def scores(name, metric, of=None):
        return np.array([run.evaluate().score(metric, of=of) for run in lesson[name]])

    names = ["baseline", "weighted", "oversampled", "moved", "stronger"]
    by_accuracy = sorted(names, key=lambda name: scores(name, "accuracy").mean())
    by_recall = sorted(names, key=lambda name: scores(name, "recall", "mel").mean())
    assert (by_accuracy[0], by_accuracy[-1]) == ("oversampled", "stronger")
    assert by_recall[-1] == "oversampled"
    assert all(scores("moved", "macro_f1") > scores("baseline", "macro_f1"))
