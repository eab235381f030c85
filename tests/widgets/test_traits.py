import json

import numpy as np
import pytest

import beyond_accuracy as ba

w = ba.widgets
REPORT = ba.evaluate(["mel", "nv", "nv"], ["nv", "nv", "mel"])
BAD_COUNTS = [-1, 2.5, 10**9 + 1, 10**400, float("nan"), float("inf"), "3", None, True]


@pytest.mark.parametrize("bad", BAD_COUNTS, ids=lambda bad: repr(bad)[:12])
def test_a_bad_count_is_refused_and_the_old_one_stays(bad):
    with pytest.raises(ValueError, match="tp must be a whole number from 0 to 1,000,000,000"):
        w.CountsExplorer(tp=bad)
    with pytest.raises(ValueError, match="Each cell of the matrix must be a whole number"):
        w.AveragesExplorer([[1, bad], [0, 1]], ["a", "b"])
    widget = w.Denominators()
    with pytest.raises(ValueError, match="fn must be a whole number"):
        widget.fn = bad
    assert widget.fn == 15


def test_numpy_numbers_become_plain_json():
    counts = w.CountsExplorer(tp=np.int64(3), fp=np.float32(4), fn=5.0)
    averages = w.AveragesExplorer(np.eye(2), np.array(["a", "b"]))
    assert json.dumps([counts.tp, counts.fp, counts.fn]) == "[3, 4, 5]"
    assert json.dumps([averages.matrix, averages.class_names]) == '[[[1, 0], [0, 1]], ["a", "b"]]'


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: w.CountsExplorer(focus="auc"), "focus must be one of None, 'accuracy'"),
        (lambda: w.LazyModel(rare=51), "rare must be a whole number from 1 to 50"),
        (lambda: w.LazyModel(model="good"), "'lazy', 'coin', 'decent'"),
        (lambda: w.F1Map(precision=75), "precision must be a number from 0 to 1"),
        (lambda: w.F1Map(recall=float("nan")), "recall must be a number from 0 to 1"),
        (lambda: w.F1Map(beta=3), "beta must be one of"),
        (lambda: w.OneVsRest(REPORT, positive="df"), "positive must be one of 'mel', 'nv'"),
        (lambda: setattr(w.MatrixExplorer(REPORT), "true_class", "df"), "one of 'mel', 'nv'"),
        (lambda: w.MatrixExplorer(REPORT.matrix), r"Pass ba.evaluate\(y_true, y_pred\)"),
        (lambda: w.AveragesExplorer([[1, 2], [3]], ["a", "b"]), "needs 2 rows of 2 counts"),
        (lambda: w.AveragesExplorer(np.eye(3), ["a", "b"]), "needs 2 rows of 2 counts"),
        (lambda: w.AveragesExplorer(np.eye(2), ["a", "a"]), "name each class once"),
        (lambda: w.AveragesExplorer(np.eye(21), range(21)), "2 to 20 classes"),
    ],
)
def test_bad_input_names_the_fix(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_a_widget_keeps_the_language_it_was_made_in():
    english = w.TwoModels()
    ba.set_language("zh-TW")
    assert (english.language, w.TwoModels().language) == ("en", "zh-TW")
