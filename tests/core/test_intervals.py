import tracemalloc
from functools import partial

import numpy as np
import pytest
from scipy import stats

import beyond_accuracy as ba
from beyond_accuracy._core import Metric, bootstrap_of
from beyond_accuracy._core.metrics import AGREEMENTS, OVERALL, PER_CLASS

# A population with known true values: its matrix holds each outcome's chance.
CHANCES = np.array([[0.60, 0.06, 0.01], [0.10, 0.18, 0.01], [0.025, 0.01, 0.005]])
BY_HAND = {
    ("accuracy", None): lambda m: np.trace(m) / m.sum(),
    ("macro_f1", None): lambda m: np.mean(2 * np.diag(m) / (m.sum(0) + m.sum(1))),
    ("weighted_precision", None): lambda m: np.average(np.diag(m) / m.sum(0), weights=m.sum(1)),
    ("balanced_accuracy", None): lambda m: np.mean(np.diag(m) / m.sum(1)),
    ("kappa", None): lambda m: 1 - (m.sum() - np.trace(m)) / unlike(m.sum(0), m.sum(1)),
    ("mcc", None): lambda m: (
        (unlike(m.sum(0), m.sum(1)) - m.sum() + np.trace(m))
        / np.sqrt(unlike(m.sum(0), m.sum(0)) * unlike(m.sum(1), m.sum(1)))
    ),
    ("recall", 1): lambda m: m[1, 1] / m[1].sum(),
    ("precision", 1): lambda m: m[1, 1] / m[:, 1].sum(),
    ("f1", 2): lambda m: 2 * m[2, 2] / (m[2].sum() + m[:, 2].sum()),
    ("specificity", 0): lambda m: m[1:, 1:].sum() / m[1:].sum(),
}


def unlike(these, those):
    return these.sum() - these @ those / these.sum()


def draw(size, rng):
    return np.divmod(rng.choice(9, size, p=CHANCES.ravel()), 3)


def matrix(true, pred, weights=None):
    return np.bincount(true * 3 + pred, weights, minlength=9).reshape(3, 3)


def found_of(hits, cases, others=100):
    return ba.evaluate([1] * cases + [0] * others, [1] * hits + [0] * (cases - hits + others))


@pytest.mark.parametrize("group_size", [1, 3])
def test_agrees_with_scipy(group_size):
    rng = np.random.default_rng(0)
    true, first = (np.repeat(labels, group_size) for labels in draw(1500, rng))
    second = np.where(rng.random(len(true)) < 0.7, first, rng.integers(3, size=len(true)))
    groups = np.arange(len(true)) // group_size

    def statistic(drawn):
        weights = np.bincount(drawn, minlength=1500)[groups]
        a, b = matrix(true, first, weights), matrix(true, second, weights)
        return [value for f in BY_HAND.values() for value in (f(a), f(a) - f(b))]

    expected = stats.bootstrap(
        [np.arange(1500)], statistic, n_resamples=3000, method="percentile", batch=100, rng=0
    ).confidence_interval
    a, b = ba.evaluate(true, first), ba.evaluate(true, second)
    options = {"groups": groups if group_size > 1 else None}
    found = [
        interval
        for metric, of in BY_HAND
        for interval in (
            a.interval(metric, of=of, **options),
            a.difference(b, metric, of=of, **options),
        )
    ]
    for interval, low, high in zip(found, *expected, strict=True):
        assert interval == pytest.approx((low, high), abs=0.07 * (high - low))


@pytest.mark.parametrize("grouped", [False, True])
def test_covers_the_true_value_about_95_times_in_100(grouped):
    # The second model answers 0 one time in five, and otherwise as the first does.
    weaker = 0.8 * CHANCES + 0.2 * np.outer(CHANCES.sum(1), [1, 0, 0])
    rng, held = np.random.default_rng(1), []
    for trial in range(200):
        true, first = draw(400, rng)
        second = first * (rng.random(400) < 0.8)
        groups = np.repeat(np.arange(400), rng.integers(1, 5, 400) if grouped else 1)
        reports = [
            ba.evaluate(true[groups], p[groups], class_names=[0, 1, 2]) for p in (first, second)
        ]
        bootstrap = bootstrap_of(reports, groups=groups if grouped else None, seed=trial)
        for (metric, of), f in BY_HAND.items():
            low, high = bootstrap.interval(Metric(metric, of))
            held.append(low <= f(CHANCES) <= high)
            low, high = bootstrap.difference(Metric(metric, of))
            held.append(low <= f(CHANCES) - f(weaker) <= high)
    coverage = np.reshape(held, (200, -1)).mean(axis=0)
    assert coverage.min() >= 0.9
    assert 0.93 <= np.median(coverage) <= 0.975


@pytest.mark.parametrize(("patients", "evenness"), [(5, 10), (10, 3), (100, 0.2)])
@pytest.mark.filterwarnings("ignore:There are only 5 groups")
def test_covers_with_few_patients_and_with_errors_gathered_in_a_few(patients, evenness):
    rng, groups, held = np.random.default_rng(0), np.arange(patients).repeat(20), []
    for _ in range(100):
        skill = rng.beta(0.95 * evenness, 0.05 * evenness, patients)[groups]
        right = rng.random(len(groups)) < skill
        low, high = ba.evaluate(np.ones_like(right), right).interval("accuracy", groups=groups)
        held.append(low <= 0.95 <= high)
    assert np.mean(held) >= 0.92


def test_few_groups_get_about_students_interval():
    hits = np.array([110, 150, 60, 120, 90, 170, 80, 130, 100, 50, 140, 120])
    right = (np.arange(200) < hits[:, None]).ravel()
    report = ba.evaluate(np.ones_like(right), right)
    expected = stats.ttest_1samp(hits / 200, 0).confidence_interval()
    found = report.interval("accuracy", groups=np.arange(12).repeat(200))
    assert found == pytest.approx(expected, abs=0.008)


@pytest.mark.parametrize(
    ("groups", "words"),
    [(np.arange(200) % 2, "only 2 groups"), (np.minimum(np.arange(200), 50), "51 groups.* as 2")],
)
def test_too_few_groups_warn_in_every_call(groups, words):
    a, b = found_of(50, 100), found_of(40, 100)
    for call in (partial(a.interval, "mcc"), partial(a.difference, b, "mcc"), a.to_frame):
        with pytest.warns(UserWarning, match=words):
            call(groups=groups)


def test_covers_every_recall_of_a_class_with_17_samples():
    intervals = np.array([found_of(hits, 17).interval("recall", of=1) for hits in range(18)])
    for recall in np.linspace(0.01, 0.99, 50):
        holds = (intervals[:, 0] <= recall) & (recall <= intervals[:, 1])
        assert stats.binom.pmf(np.arange(18), 17, recall) @ holds >= 0.9


@pytest.mark.parametrize(("hits", "cases"), [(0, 17), (17, 17), (1, 1), (0, 2)])
def test_none_or_all_found_gives_wilsons_interval(hits, cases):
    wilson = stats.binomtest(hits, cases).proportion_ci(method="wilson")
    assert found_of(hits, cases).interval("recall", of=1) == pytest.approx(wilson, abs=1e-6)


def test_none_found_counts_lesions_not_images():
    wilson = stats.binomtest(0, 6).proportion_ci(method="wilson")
    interval = found_of(0, 18).interval("recall", of=1, groups=np.arange(118) // 3)
    assert interval == pytest.approx(wilson, abs=1e-6)


def test_a_resample_that_lacks_a_class_does_not_score_it_zero():
    # A third of the resamples lack the one rare sample. Scoring it 0 would reach down to 0.5.
    low, high = found_of(1, 1).interval("macro_recall")
    wilson = stats.binomtest(1, 1).proportion_ci(method="wilson")
    assert (low, high) == pytest.approx(((1 + wilson.low) / 2, 1), abs=0.001)


def test_a_tiny_class_that_is_never_found_keeps_its_doubt_in_the_average():
    wilson = stats.binomtest(0, 2).proportion_ci(method="wilson")
    high = found_of(0, 2).interval("macro_recall")[1]
    assert high == pytest.approx((1 + wilson.high) / 2, abs=1e-6)


@pytest.mark.parametrize("zero_division", [0, 1, np.nan])
def test_every_interval_holds_its_score_whatever_is_undefined(zero_division):
    report = ba.evaluate(
        [0, 0, 0, 1, 2], [0, 0, 3, 0, 2], class_names=list("abcde"), zero_division=zero_division
    )
    asked = [(name, None) for name in OVERALL] + [(n, of) for n in PER_CLASS for of in "abcde"]
    bootstrap = bootstrap_of([report])
    for metric, of in asked:
        low, high = bootstrap.interval(Metric.named(metric, of, report.class_names))
        assert (-1 if metric in AGREEMENTS else 0) <= low < high <= 1
        assert low <= np.nan_to_num(report.score(metric, of=of)) <= high
    assert report.interval("precision", of="b") == (0, 1)


def test_a_difference_is_mirrored_and_never_sure_by_luck():
    a, b = found_of(9, 17), found_of(2, 17)
    low, high = a.difference(b, "recall", of=1)
    assert b.difference(a, "recall", of=1) == pytest.approx((-high, -low), abs=0.03)
    assert a.difference(a, "macro_f1") == (0, 0)
    agreed = found_of(50, 100).difference(found_of(50, 100), "accuracy")
    wilson = stats.binomtest(0, 200).proportion_ci(method="wilson")
    assert agreed == pytest.approx((-wilson.high, wilson.high), abs=1e-6)
    low, high = found_of(9, 17, others=0).difference(found_of(9, 17, others=0), "accuracy")
    assert low < -0.1 and high > 0.1


def test_the_seed_alone_decides_the_resamples():
    rng = np.random.default_rng(0)
    true, pred = draw(300, rng)
    ids, order = np.array([f"lesion {i // 2}" for i in range(300)]), rng.permutation(300)
    report, shuffled = ba.evaluate(true, pred), ba.evaluate(true[order], pred[order])
    assert report.interval("macro_f1") == pytest.approx(shuffled.interval("macro_f1"))
    assert report.interval("macro_f1", groups=ids) == shuffled.interval(
        "macro_f1", groups=ids[order]
    )
    assert report.interval("macro_f1") != report.interval("macro_f1", seed=1)


@pytest.mark.parametrize(("classes", "group_size"), [(7, 2), (100, 1), (1000, 4)])
def test_a_million_rows_take_bounded_memory_and_match_theory(classes, group_size):
    rng, size = np.random.default_rng(0), 1_000_000 // group_size
    true, guess = rng.integers(classes, size=(2, size))
    pred = np.where(rng.random(size) < 0.7, true, guess)
    groups = np.repeat(np.arange(size), group_size)
    report = ba.evaluate(true[groups], pred[groups])
    tracemalloc.start()
    low, high = report.interval("accuracy", groups=groups if group_size > 1 else None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200e6
    spread = np.sqrt(report.accuracy * (1 - report.accuracy) / size)
    assert high - low == pytest.approx(2 * 1.96 * spread, rel=0.1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"groups": [1, 2]}, "3 samples but groups has 2"),
        ({"groups": ["a", None, "b"]}, "groups has a missing value at position 1"),
        ({"groups": [1, 1, 1]}, "same group"),
        ({"seed": -1}, "seed is -1"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(ValueError, match=message):
        ba.evaluate([0, 1, 1], [0, 1, 0]).interval("accuracy", **options)


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (ba.evaluate([1, 1, 0], [0, 1, 0]), "different true labels"),
        (ba.evaluate([0, 1, 1], [0, 1, 2]), "same class_names"),
        (ba.Predictions([0, 1, 1], [0, 1, 1]), "not with a Predictions"),
    ],
)
def test_a_difference_needs_the_same_samples(other, message):
    with pytest.raises(ValueError, match=message):
        ba.evaluate([0, 1, 1], [0, 1, 0]).difference(other, "accuracy")
