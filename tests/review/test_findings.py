from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

import beyond_accuracy as ba
from beyond_accuracy._review.evidence import Evidence

SOURCES = Path(__file__).parents[2] / "notebooks" / "source"


def review_of(matrix):
    true, pred = np.indices(np.shape(matrix)).reshape(2, -1).repeat(np.ravel(matrix), axis=1)
    return ba.review(true, pred, class_names=list("ABC")[: len(matrix)])


def names(review):
    return [finding.name for finding in review.findings]


CASES = {
    "a good model": ([[90, 10], [10, 90]], []),
    "the lazy model": (
        [[900, 0], [100, 0]],
        ["baseline", "never-predicted", "macro-below-weighted"],
    ),
    "one class of three ignored": ([[100, 0, 0], [0, 100, 0], [50, 50, 0]], ["never-predicted"]),
    "one lucky prediction of it": ([[100, 0, 0], [0, 100, 0], [50, 49, 1]], []),
    "a class with no samples": ([[90, 10, 0], [10, 90, 0], [0, 0, 0]], ["macro-below-weighted"]),
    "useful, but below the baseline": ([[600, 200], [10, 190]], ["baseline"]),
    "a lead within luck": ([[62, 18], [16, 24]], ["baseline"]),
    "the same lead on many samples": ([[6200, 1800], [1600, 2400]], []),
    "a weak rare class": ([[900, 0], [70, 30]], ["macro-below-weighted"]),
    "macro above weighted": ([[70, 30, 0], [30, 70, 0], [0, 0, 30]], []),
    "29 samples of a class": ([[100, 0], [0, 29]], ["few-samples"]),
    "30 samples of a class": ([[100, 0], [0, 30]], []),
    "a coin": ([[50, 50], [50, 50]], ["chance", "baseline"]),
    "swapped class numbers": ([[5, 95], [95, 5]], ["chance", "baseline"]),
    "weak but real": ([[5500, 4500], [4500, 5500]], []),
}


@pytest.mark.parametrize(("matrix", "expected"), CASES.values(), ids=CASES)
def test_exactly_the_right_findings_speak(matrix, expected):
    assert names(review_of(matrix)) == expected


def test_a_perfect_handful_is_too_few_but_not_chance():
    found = names(review_of([[2, 0], [0, 2]]))
    assert "few-samples" in found
    assert "chance" not in found


def test_shuffled_rows_are_noticed_although_their_accuracy_looks_plausible():
    run = ba.recorded()
    assert names(ba.review(run)) == ["macro-below-weighted", "few-samples"]
    for seed in range(5):
        shuffled = np.random.default_rng(seed).permutation(run.y_pred)
        assert np.mean(shuffled == run.y_true) > 0.5
        assert names(ba.review(run.y_true, shuffled))[0] == "chance"


def test_chance_is_the_mean_and_spread_over_every_order():
    true, pred = np.array([0, 0, 0, 1, 1, 2]), [0, 1, 1, 1, 2, 0]
    accuracies = [np.mean(true == order) for order in permutations(pred)]
    found = Evidence(ba.Predictions(true, pred)).shuffled_accuracy()
    assert found == pytest.approx((np.mean(accuracies), np.std(accuracies)))


def test_a_class_without_a_probability_column_is_named_and_gets_no_threshold(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("label,cat,dog\ncat,0.9,0.1\ndog,0.2,0.8\nfox,0.6,0.4\n")
    with pytest.warns(UserWarning, match="fox"):
        review = ba.review(path)
    (finding,) = (each for each in review.findings if each.name == "no-probabilities")
    assert "“fox”" in finding.message
    with pytest.raises(ValueError, match="one of 'cat', 'dog'"):
        review._widgets()[1].positive = "fox"


def test_findings_come_in_both_languages_and_name_real_lessons():
    reviews = [review_of(matrix) for matrix, _ in CASES.values()]
    english = [finding for review in reviews for finding in review.findings]
    ba.set_language("zh-TW")
    chinese = [finding for review in reviews for finding in review.findings]
    for first, second in zip(english, chinese, strict=True):
        assert first.message.endswith(".")
        assert second.message.endswith("。")
        assert (SOURCES / f"{first.lesson}.md").exists()
