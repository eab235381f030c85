"""Answers that could pass, or get the wrong advice, by accident."""

import re
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from sklearn import metrics

import beyond_accuracy as ba
from beyond_accuracy._progress import recall


def check(name, answer):
    return ba.exercise(name).check(answer)


def by_loop(outcome, order=("tp", "fp", "fn", "tn")):
    def my_outcomes(y_true, y_pred, positive):
        counts = Counter(outcome(t, p, positive) for t, p in zip(y_true, y_pred, strict=True))
        return [counts[name] for name in order]

    return my_outcomes


def truth_first(true, pred, positive):
    if true == positive:
        return "tp" if pred == positive else "fn"
    return "fp" if pred == positive else "tn"


def equal_first(true, pred, positive):
    if pred == true:
        return "tp" if true == positive else "tn"
    return "fp" if pred == positive else "fn"


def equal_first_then_truth(true, pred, positive):
    if pred == true:
        return "tp" if true == positive else "tn"
    return "fn" if true == positive else "fp"


def by_subtraction(y_true, y_pred, positive):
    tp = sum(t == p == positive for t, p in zip(y_true, y_pred, strict=True))
    fp, fn = list(y_pred).count(positive) - tp, list(y_true).count(positive) - tp
    return tp, fp, fn, len(y_true) - tp - fp - fn


def by_scikit_learn(predicted, actual, wanted):
    matrix = metrics.confusion_matrix(actual == wanted, predicted == wanted, labels=[False, True])
    return dict(zip(["TN", "FP", "FN", "TP"], matrix.ravel(), strict=True))


@pytest.mark.parametrize("answer", [by_loop(truth_first), by_subtraction, by_scikit_learn])
def test_counting_is_right_in_any_ordinary_style(answer):
    assert check("count-outcomes", answer).status == "right"


def no_return_on_zero(tp, fp, fn, tn):
    if tp + fn > 0:
        return tp / (tp + fn)


def row_for_column(matrix, i):
    alarms, support = sum(matrix[:][i]), sum(matrix[i])
    return matrix[i][i] / alarms if alarms else 0, matrix[i][i] / support, support


def cut_at(threshold):
    return lambda y, outputs: np.mean((outputs.ravel() > threshold(outputs)) == y)


PAIRS = {(1, 1): "tp", (0, 1): "fp", (1, 0): "fn", (0, 0): "tn"}
MACRO = {"average": "macro", "zero_division": 0}


@pytest.mark.parametrize(
    "name, answer, mistake",
    [
        ("count-outcomes", by_loop(equal_first), "right-or-wrong-first"),
        ("count-outcomes", by_loop(equal_first_then_truth), "right-or-wrong-first"),
        ("count-outcomes", by_loop(truth_first, ["tp", "tn", "fp", "fn"]), "wrong-order"),
        ("count-outcomes", by_loop(truth_first, ["tp", "fn", "tn", "fp"]), "wrong-order"),
        ("count-outcomes", by_loop(lambda t, p, _: PAIRS.get((t, p))), "compared-with-1-and-0"),
        ("count-outcomes", by_loop(lambda t, p, _: PAIRS[t, p]), "compared-with-1-and-0"),
        ("count-outcomes", by_loop(lambda t, p, _: equal_first(t, p, 1)), "compared-with-1-and-0"),
        ("count-outcomes", lambda t, p, _: by_subtraction(t, p, 1), "compared-with-1-and-0"),
        ("recall", no_return_on_zero, "no-return"),
        (
            "recall",
            lambda tp, fp, fn: tp / (tp + fn) if tp + fp else 0,
            "guards-the-other-denominator",
        ),
        (
            "recall",
            lambda tp, fp, fn: tp / (tp + fn) if tp + fp else np.nan,
            "guards-the-other-denominator",
        ),
        (
            "precision",
            lambda tp, fp, fn: tp / (tp + fp) if tp + fn else 0,
            "guards-the-other-denominator",
        ),
        ("recall", lambda tp, fn: tp / (tp + fn), "zero-over-zero"),
        ("f1", lambda p, r: 2 / (1 / p + 1 / r) if p * r else np.nan, "undefined-for-one-zero"),
        ("f1", lambda p, r: 2 * p * r / (p + r) if r else np.nan, "undefined-for-one-zero"),
        ("report-row", row_for_column, "row-for-column"),
        (
            "bug-keras",
            lambda y, p: metrics.recall_score(y, p.argmax(1), **MACRO),
            "recall-for-precision",
        ),
        (
            "bug-keras",
            lambda y, p: metrics.precision_score(p.argmax(1), y, **MACRO),
            "recall-for-precision",
        ),
        ("bug-sigmoid", cut_at(np.mean), "cut-at-the-mean"),
        ("bug-sigmoid", cut_at(lambda _: 0.45), None),
        ("bug-sigmoid", cut_at(lambda _: 0.51), None),
    ],
)
def test_an_accident_is_wrong_and_named(name, answer, mistake):
    feedback = check(name, answer)
    assert (feedback.status, feedback.mistake) == ("wrong", mistake)
    assert "✓ None" not in repr(feedback)


def test_parameters_are_matched_by_what_their_names_mean():
    def score_melanoma(y_true, y_pred):
        tn, fp, fn, tp = metrics.confusion_matrix(y_true, y_pred).ravel()
        return tp / (tp + fp), tp / (tp + fn)

    assert check("bug-swapped", score_melanoma).status == "right"
    still_swapped = check("bug-swapped", lambda labels, pred: score_melanoma(pred, labels))
    assert still_swapped.status == "not attempted"
    no_telling = check("bug-swapped", lambda a, b: score_melanoma(a, b))
    assert "`score_melanoma(predictions, labels)`" in no_telling.message


@pytest.mark.parametrize(
    "result", [lambda *_: ..., lambda *_: 2, lambda tp, fp: tp / (tp + fp or 1)]
)
def test_what_a_function_prints_is_shown_as_text(result):
    def mine(tp, fp):
        print("<alarms>", tp + fp, "\n." * 1000)
        return result(tp, fp)

    feedback = check("precision", mine)
    assert re.search(r"tp=15, fp=5, fn=15, tn=65:\s+&lt;alarms&gt; 20", feedback._repr_html_())
    assert len(repr(feedback).splitlines()) < 120


def test_a_result_is_remembered_and_a_success_is_never_undone(tmp_path, monkeypatch):
    monkeypatch.setenv("BEYOND_ACCURACY_FOLDER", str(tmp_path))
    remembered = []
    for answer in (..., 60, ..., 36, ..., 60):
        check("false-alarms", answer)
        remembered.append(recall("exercise/false-alarms"))
    assert remembered == [None, "wrong", "wrong", "right", "right", "right"]


def test_the_checker_needs_only_numpy_and_pyyaml():
    code = """
import sys, numpy.random, yaml
before = set(sys.modules)
import beyond_accuracy as ba
from beyond_accuracy._practice import numbered_problem
assert ba.exercise("accuracy").check(lambda tp, tn, fp, fn: 0.5).status == "wrong"
numbered_problem(0, 2, "report").mark(["1/2"] * 3)
loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
print(*sorted(loaded - sys.stdlib_module_names - {"numpy"}))
"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"beyond_accuracy"]
