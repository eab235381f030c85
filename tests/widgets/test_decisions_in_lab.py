"""The widgets of lessons 10 to 15 in real JupyterLab, against scikit-learn."""

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

import beyond_accuracy as ba

RUN = ba.recorded()
IS_MEL, SCORES = RUN.y_true == 4, RUN.probabilities[:, 4]
LOAD = "run = ba.recorded(); mel, scores = run.y_true == 4, run.probabilities[:, 4]\n"


def shown(element, name):
    return element.locator(f"[data-value={name}]")


def expect_threshold(element, threshold, miss_cost):
    called = threshold <= SCORES
    tn, fp, fn, tp = metrics.confusion_matrix(IS_MEL, called).ravel()
    counts = {"tn": tn, "fp": fp, "fn": fn, "tp": tp, "cost": miss_cost * fn + fp}
    expected = {name: f"{value:,}" for name, value in counts.items()} | {
        "precision": f"{metrics.precision_score(IS_MEL, called):.1%}",
        "recall": f"{metrics.recall_score(IS_MEL, called):.1%}",
        "auc": f"{metrics.roc_auc_score(IS_MEL, SCORES):.3f}",
        "average-precision": f"{metrics.average_precision_score(IS_MEL, SCORES):.3f}",
    }
    for name, text in expected.items():
        expect(shown(element, name)).to_have_text(text)


def test_threshold_syncs_both_ways_and_leaves_its_twin_alone(lab):
    code = "a, b = (ba.widgets.ThresholdExplorer(mel, scores) for _ in 'ab'); display(a, b)"
    both = lab.show(LOAD + code)
    both.first.get_by_role("slider", name="Threshold").press("ArrowLeft")
    lab.wait_until("a.threshold == 0.499")
    lab.run("a.threshold = 0.2; a.miss_cost = 3")
    expect_threshold(both.first, 0.2, 3)
    both.first.get_by_role("button", name="Find 90%").click()
    lab.wait_until("0.9 <= (scores[mel] >= a.threshold).mean() < 0.91")
    expect_threshold(both.first, lab.value("a.threshold"), 3)
    expect_threshold(both.last, 0.5, 10)


def test_prevalence(lab):
    element = lab.show("w = ba.widgets.PrevalenceExplorer(0.9, 0.8); w")
    element.get_by_role("slider", name="Prevalence").press("End")
    lab.wait_until("w.prevalence == 0.5")
    lab.run("w.prevalence = 0.01")
    true, called, people = [1, 1, 0, 0], [1, 0, 1, 0], [9, 1, 198, 792]
    for name, number in zip(["tp", "fn", "fp", "tn"], people, strict=True):
        expect(shown(element, name)).to_have_text(str(number))
    npv, ppv = metrics.precision_score(true, called, sample_weight=people, average=None)
    expect(shown(element, "ppv")).to_have_text(f"{ppv:.1%}")
    expect(shown(element, "npv")).to_have_text(f"{npv:.1%}")


def test_reliability(lab):
    element = lab.show(LOAD + "w = ba.widgets.ReliabilityDiagram(mel, scores); w")
    element.get_by_role("slider", name="Number of bins").press("ArrowRight")
    lab.wait_until("w.bins == 11")
    lab.run("w.bins = 4")
    expect(element.get_by_role("spinbutton")).to_have_value("4")
    element.get_by_role("slider", name="Bin to read").press("Home")
    for observed, mean in zip(*calibration_curve(IS_MEL, SCORES, n_bins=4), strict=True):
        expect(shown(element, "observed")).to_have_text(f"{observed:.1%}")
        expect(shown(element, "mean-score")).to_have_text(f"{mean:.1%}")
        lab.page.keyboard.press("ArrowRight")


def test_sampling(lab):
    element = lab.show(LOAD + "w = ba.widgets.SamplingExplorer(run.evaluate(), of='mel'); w")
    recall = metrics.recall_score(IS_MEL, RUN.y_pred == 4)
    expect(shown(element, "whole")).to_have_text(f"{recall:.1%}")
    before = shown(element, "range").text_content()
    element.get_by_role("button", name="Draw again").press("Enter")
    lab.wait_until("w.seed == 1")
    assert shown(element, "range").text_content() != before
    lab.run("w.size = 5000; w.metric = 'accuracy'")
    accuracy = metrics.accuracy_score(RUN.y_true, RUN.y_pred)
    expect(shown(element, "whole")).to_have_text(f"{accuracy:.1%}")
    ends = [float(end.strip(" %")) for end in shown(element, "range").text_content().split("–")]
    assert ends == pytest.approx(np.divide(stats.binom.interval(0.95, 5000, accuracy), 50), abs=0.4)


def test_comparison_changes_its_ranking_with_the_metric(lab):
    names = ["baseline", "oversampling"]
    element = lab.show(
        f"runs = {{n: [ba.recorded(n, seed=s) for s in range(3)] for n in {names}}}\n"
        "w = ba.widgets.ModelComparison(runs); w"
    )

    def expect_ranking(score):
        runs = [[ba.recorded(name, seed=seed) for seed in range(3)] for name in names]
        means = [np.mean([score(run.y_true, run.y_pred) for run in seeds]) for seeds in runs]
        for name, mean in zip(names, means, strict=True):
            row = element.locator(f"[data-model={name}]")
            expect(shown(row, "mean")).to_have_text(f"{mean:.1%}")
            expect(row).to_contain_text(f"{1 if mean == max(means) else 2}. {name}")

    element.get_by_role("combobox", name="Metric").select_option(label="Accuracy")
    lab.wait_until("w.metric == 'accuracy'")
    expect_ranking(metrics.accuracy_score)
    lab.run("w.metric = 'recall'")
    expect_ranking(lambda true, pred: metrics.recall_score(true == 4, pred == 4))
