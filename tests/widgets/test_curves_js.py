"""The browser's formulas on scores, against scikit-learn and SciPy."""

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

from beyond_accuracy.widgets._packing import tally
from beyond_accuracy.widgets._scripts import join_modules


@pytest.fixture
def run(page):
    def run(body, data):
        script = join_modules(["maths/curves", "maths/draws", "maths/packed"])
        script += 'const curves = modules["maths/curves"], draws = modules["maths/draws"];'
        script += 'const unpack = modules["maths/packed"];'
        return page.evaluate(f"(data) => {{ {script} {body} }}", data)

    return run


SWEEP = "const tally = unpack.unpackTally(data), sweep = curves.sweepScores(tally);"


def examples():
    rng = np.random.default_rng(0)
    for decimals in (0, 1, 2, 9):
        for dtype in (np.float64, np.float32):
            scores = rng.random(300)
            yield rng.random(300) < scores, scores.round(decimals).astype(dtype)


def test_counts_and_areas_match_with_tied_scores(run):
    for truth, scores in examples():
        counts, area, auc = run(
            SWEEP + "const at = (_, i) => curves.countsAtCut(sweep, curves.cutAt(sweep, i / 10));"
            "return [Array.from({ length: 11 }, at), curves.averagePrecision(sweep),"
            " curves.rocAuc(sweep)];",
            tally(truth, scores),
        )
        assert area == pytest.approx(metrics.average_precision_score(truth, scores))
        assert auc == pytest.approx(metrics.roc_auc_score(truth, scores))
        for step, found in enumerate(counts):
            expected = metrics.confusion_matrix(truth, scores >= step / 10).ravel().tolist()
            assert [found[name] for name in ("tn", "fp", "fn", "tp")] == expected


def test_the_chosen_thresholds_are_the_best_of_all(run):
    for truth, scores in examples():
        cheapest, finds_most = run(
            SWEEP + "return [curves.cheapestCut(sweep, 3), curves.cutForRecall(sweep, 0.9)]"
            ".map((cut) => curves.thresholdOfCut(sweep, cut));",
            tally(truth, scores),
        )
        calls = [scores >= threshold for threshold in [cheapest, *scores]]
        costs = [3 * np.sum(truth & ~called) + np.sum(called & ~truth) for called in calls]
        assert costs[0] == min(costs)
        _, recall, thresholds = metrics.precision_recall_curve(truth, scores)
        highest = thresholds[recall[:-1] >= 0.9].max()
        assert np.array_equal(scores >= finds_most, scores >= highest)


def test_bins_match_even_for_scores_on_their_edges(run):
    for truth, scores in examples():
        for count in (2, 10, 30):
            bins = run(
                SWEEP + f"return curves.reliabilityBins(tally, {count});", tally(truth, scores)
            )
            filled = [each for each in bins if each["cases"]]
            observed, mean = calibration_curve(truth, scores, n_bins=count)
            assert [each["observed"] for each in filled] == pytest.approx(observed)
            assert [each["meanScore"] for each in filled] == pytest.approx(mean)


def test_wilson_and_the_middle_range_match(run):
    for hits, cases in [(0, 17), (4, 6), (5, 5)]:
        expected = stats.binomtest(hits, cases).proportion_ci(method="wilson")
        assert run("return curves.wilsonInterval(...data);", [hits, cases]) == pytest.approx(
            expected
        )
    values = np.sort(np.random.default_rng(0).random(200))
    expected = np.quantile(values, [0.025, 0.975])
    assert run("return draws.middleRange(data);", values.tolist()) == pytest.approx(expected)


@pytest.mark.parametrize("size", [1, 30, 100_000])
def test_drawn_test_sets_follow_the_multinomial_distribution(run, size):
    matrix = np.array([[60, 0], [9, 31]])
    drawn = np.array(
        run(
            "const random = draws.seededRandom(1);"
            "return Array.from({ length: 2000 }, () => draws.drawMatrix(...data, random));",
            [matrix.tolist(), size],
        )
    )
    assert (drawn.sum(axis=(1, 2)) == size).all()
    for cell, chance in zip(drawn.reshape(-1, 4).T, matrix.ravel() / 100, strict=True):
        seen = np.unique(cell)
        below = np.searchsorted(np.sort(cell), seen, side="right") / len(cell)
        assert np.abs(below - stats.binom.cdf(seen, size, chance)).max() < 0.04
