"""The browser's formulas against scikit-learn, and its rounding against Python's."""

import numpy as np
import pytest
from sklearn.metrics import (
    accuracy_score,
    fbeta_score,
    multilabel_confusion_matrix,
    precision_recall_fscore_support,
)

import beyond_accuracy as ba

SCORES = ("precision", "recall", "f1")


def labels_of(matrix):
    return np.divmod(np.repeat(np.arange(np.size(matrix)), np.ravel(matrix)), len(matrix))


def sparse_matrices(number, sizes):
    random = np.random.default_rng(0)
    for size in random.choice(sizes, number):
        matrix = random.integers(0, 30, (size, size)) * (random.random((size, size)) < 0.45)
        if matrix.any():
            yield matrix.tolist()


def same(expected):
    return pytest.approx(expected, nan_ok=True, abs=1e-12)


@pytest.mark.parametrize("zero_division", [0, 1, np.nan])
def test_the_report_equals_scikit_learns(javascript, zero_division):
    for matrix in sparse_matrices(25, [2, 3, 4, 7]):
        true, predicted = labels_of(matrix)
        options = {"labels": range(len(matrix)), "zero_division": zero_division}
        report = javascript("maths/metrics", "report", matrix, zero_division)
        assert report["accuracy"] == same(accuracy_score(true, predicted))
        rows = [[row[name] for name in (*SCORES, "support")] for row in report["classes"]]
        expected = precision_recall_fscore_support(true, predicted, **options)
        assert np.array(rows) == same(np.transpose(expected))
        for average in ("macro", "weighted", "micro"):
            expected = precision_recall_fscore_support(true, predicted, average=average, **options)
            assert [report[average][name] for name in SCORES] == same(expected[:3])


def test_each_class_folds_into_scikit_learns_four_counts(javascript):
    for matrix in sparse_matrices(10, [3, 7]):
        folded = javascript("maths/metrics", "classCounts", matrix)
        expected = multilabel_confusion_matrix(*labels_of(matrix), labels=range(len(matrix)))
        assert [[[c["tn"], c["fp"]], [c["fn"], c["tp"]]] for c in folded] == expected.tolist()


def test_two_class_metrics_equal_pythons_undefined_ones_included(javascript):
    for (tn, fp), (fn, tp) in [*sparse_matrices(15, [2]), [[0, 0], [0, 0]]]:
        counts = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
        for name in ("accuracy", "specificity", *SCORES):
            assert javascript("maths/metrics", name, counts) == same(
                getattr(ba.Counts(**counts), name)
            )


@pytest.mark.parametrize("beta", [0.5, 1, 2])
def test_f_beta_and_its_contours(javascript, beta):
    expected = fbeta_score(*labels_of([[65, 5], [15, 15]]), beta=beta)
    assert javascript("maths/metrics", "fBeta", 0.75, 0.5, beta) == same(expected)
    assert javascript("maths/metrics", "recallForFBeta", expected, 0.75, beta) == same(0.5)


def test_exact_halves_are_rounded_as_python_prints_them(javascript):
    for value, digits in [(1 / 32, 4), (3 / 32, 4), (81.25, 1), (12.5, 0), (0.5, 0), (1.005, 2)]:
        assert javascript("kit/text", "fixed", value, digits) == f"{value:.{digits}f}"
