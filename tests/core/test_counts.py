import math

import numpy as np
import pytest

import beyond_accuracy as ba


def test_the_running_example():
    counts = ba.Counts(tp=15, fp=5, fn=15, tn=65)
    assert (counts.accuracy, counts.precision, counts.recall, counts.f1) == (0.8, 0.75, 0.5, 0.6)
    assert counts.specificity == 65 / 70


def test_the_lazy_model_has_no_precision_but_an_f1_of_zero():
    counts = ba.Counts(tp=0, fp=0, fn=10, tn=90)
    assert math.isnan(counts.precision)
    assert (counts.recall, counts.f1) == (0, 0)


@pytest.mark.parametrize("metric", ["accuracy", "precision", "recall", "specificity", "f1"])
def test_nothing_is_defined_without_cases(metric):
    assert math.isnan(getattr(ba.Counts(tp=0, fp=0, fn=0, tn=0), metric))


def test_small_numpy_integers_do_not_overflow():
    assert ba.Counts(tp=np.uint8(200), fp=np.uint8(200), fn=0.0, tn=0).precision == 0.5


@pytest.mark.parametrize("count", [-1, 1.5, math.nan, math.inf, "3", None, True])
def test_a_count_is_a_whole_number(count):
    with pytest.raises(ValueError, match="fn counts cases"):
        ba.Counts(tp=1, fp=1, fn=count, tn=1)
