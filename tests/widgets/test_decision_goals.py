"""The goals of lessons 10 to 13, reached with the controls that a learner has."""

import numpy as np
from playwright.sync_api import expect
from sklearn import metrics

import beyond_accuracy as ba

w = ba.widgets
FEW_SCORES = np.arange(97, 0, -5) / 100
FEW_MEL = np.isin(np.arange(20), [0, 1, 3, 6, 12])


def reaches(element, count, text):
    expect(element.locator(".ba-goal.ba-reached")).to_have_count(count)
    expect(element.locator(".ba-goal-text")).to_contain_text(text)


def type_in(element, name, value):
    element.get_by_role("spinbutton", name=name).fill(str(value))
    element.page.keyboard.press("Enter")


def pick(element, name, label):
    element.get_by_role("combobox", name=name, exact=True).select_option(label=label)


def test_twenty_cases_have_one_slider_and_no_curve(embed):
    element = embed(w.ThresholdExplorer(FEW_MEL, FEW_SCORES, show="cases", goals=True))
    expect(element.get_by_role("slider")).to_have_count(1)
    expect(element.locator(".ba-curve")).to_have_count(0)
    type_in(element, "Threshold", 0.95)
    reaches(element, 0, "no false alarm")
    element.get_by_role("slider").press("ArrowLeft")
    reaches(element, 1, "misses 3 of the 5")
    type_in(element, "Threshold", 0.35)
    reaches(element, 2, "8 false alarms")


def test_the_curves_grow_by_scikit_learns_points(embed):
    element = embed(
        w.ThresholdExplorer(FEW_MEL, FEW_SCORES, threshold=1, show="curves", goals=True)
    )
    fpr, tpr, thresholds = metrics.roc_curve(FEW_MEL, FEW_SCORES, drop_intermediate=False)
    for step in range(1, 21):
        assert element.locator("[data-value=auc]").text_content() == "?"
        element.get_by_role("button", name="Flag one more").press("Enter")
        precision = FEW_MEL[thresholds[step] <= FEW_SCORES].mean()
        rates = element.locator(".ba-score .ba-big").all_text_contents()
        assert rates == [f"{rate:.1%}" for rate in (precision, tpr[step], fpr[step])]
        assert element.locator(".ba-chart").last.locator(".ba-dot").count() == step + 1
        assert element.locator(".ba-goal.ba-reached").count() == (step >= 4) + (step == 20)
    auc = metrics.roc_auc_score(FEW_MEL, FEW_SCORES)
    expect(element.locator("[data-value=auc]")).to_have_text(f"{auc:.3f}")


def test_a_target_and_two_costs_on_the_log_scale(embed):
    run = ba.recorded(part="validation")
    is_mel, scores = run.y_true == 4, run.probabilities[:, 4]
    element = embed(w.ThresholdExplorer(is_mel, scores, scale="log", goals=True))
    reaches(element, 0, "90%")
    element.get_by_role("button", name="Find 90%").click()
    _, recall, thresholds = metrics.precision_recall_curve(is_mel, scores)
    false_alarms = np.sum(~is_mel & (scores >= thresholds[recall[:-1] >= 0.9].max()))
    reaches(element, 1, f"{false_alarms} false alarms")
    track = element.get_by_role("slider", name="Threshold")
    assert 0.4 < int(track.input_value()) / int(track.get_attribute("max")) < 0.6
    for count, cost, text in [(2, 1, "cost the same"), (3, 100, "less evidence")]:
        type_in(element, "One miss", cost)
        element.get_by_role("button", name="Lowest cost").click()
        reaches(element, count, text)


def test_prevalence(embed):
    element = embed(w.PrevalenceExplorer(0.93, 0.6, goals=True))
    type_in(element, "Prevalence", 1)
    type_in(element, "Sensitivity", 99)
    reaches(element, 1, "would score 99.0%")
    type_in(element, "Specificity", 99)
    reaches(element, 2, "gives 50.0%")
    type_in(element, "Prevalence", 0.1)
    reaches(element, 3, f"{0.99 / (0.99 + 9.99):.1%}")


def test_sampling(embed):
    element = embed(w.SamplingExplorer(ba.recorded().evaluate(), size=1500, of="vasc", goals=True))
    pick(element, "Class", "mel")
    reaches(element, 0, "scatters least")
    pick(element, "Class", "nv")
    reaches(element, 1, "wide for nv")
    pick(element, "Class", "vasc")
    type_in(element, "Cases in a test set", 3000)
    reaches(element, 1, "Done earlier")
    type_in(element, "Cases in a test set", 6000)
    reaches(element, 2, "With 6,000 cases")
    pick(element, "Class", "df")
    reaches(element, 3, "No df was ever found")


def test_comparison(embed):
    names = ("baseline", "class-weights")
    runs = {name: ba.recorded(name, part="validation") for name in names}
    element = embed(w.ModelComparison(runs, goals=True))
    pick(element, "Metric", "Recall")
    reaches(element, 0, "another model first")
    pick(element, "Metric", "Accuracy")
    reaches(element, 2, "one side of 0")
