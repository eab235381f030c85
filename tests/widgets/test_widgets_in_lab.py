"""The widgets of lessons 00 to 08 in real JupyterLab, against scikit-learn."""

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn import metrics

from tools.browser.lab import Notebook

NAMES = ["bkl", "df", "mel", "nv"]
MATRIX = [[20, 0, 5, 7], [1, 2, 0, 3], [4, 0, 15, 11], [6, 1, 9, 180]]
SCORERS = {
    "accuracy": metrics.accuracy_score,
    "precision": metrics.precision_score,
    "recall": metrics.recall_score,
    "f1": metrics.f1_score,
}


def labels_of(matrix):
    return np.divmod(np.repeat(np.arange(np.size(matrix)), np.ravel(matrix)), len(matrix))


TRUE, PREDICTED = labels_of(MATRIX)
REPORT = f"ba.evaluate({TRUE.tolist()}, {PREDICTED.tolist()}, class_names={NAMES})"


def shows(widget, name, text):
    expect(widget.locator(f"[data-value={name}]")).to_have_text(str(text))


def shows_scores(widget, *, tp, fp, fn, tn, names=SCORERS):
    for name in names:
        shows(widget, name, f"{SCORERS[name](*labels_of([[tn, fp], [fn, tp]])):.1%}")


def button(widget, name):
    return widget.get_by_role("button", name=name)


def test_counts_explorer_follows_keys_typing_presets_and_python(lab):
    widget = lab.show("w = ba.widgets.CountsExplorer(); w")
    shows_scores(widget, tp=15, fp=5, fn=15, tn=65)
    for key in ("ArrowRight", "ArrowUp", "ArrowUp", "ArrowDown"):
        widget.get_by_role("slider", name="TP").press(key)
    widget.get_by_role("spinbutton", name="FP").select_text()
    lab.page.keyboard.type("42")  # in JupyterLab's command mode, digits would make headings
    shows_scores(widget, tp=17, fp=42, fn=15, tn=65)
    lab.wait_until("(w.tp, w.fp) == (17, 42)")

    lab.run("w.fp, w.tn = 1, 7")
    shows_scores(widget, tp=17, fp=1, fn=15, tn=7)
    expect(widget.get_by_role("spinbutton", name="FP")).to_have_value("1")
    expect(widget.get_by_role("slider", name="TN")).to_have_value("7")

    button(widget, "Cautious").press("Enter")
    button(widget, "Recall").press("Space")
    shows_scores(widget, tp=3, fp=0, fn=27, tn=70)
    lab.wait_until("(w.tp, w.fp, w.fn, w.tn, w.focus) == (3, 0, 27, 70, 'recall')")
    lab.run("w.language = 'zh-TW'")
    expect(widget).to_contain_text("召回率")


def test_two_widgets_are_apart_and_two_views_of_one_move_together(lab):
    widgets = lab.show(
        "a, b = ba.widgets.CountsExplorer(), ba.widgets.CountsExplorer(); display(a, a, b)"
    )
    expect(widgets).to_have_count(3)
    button(widgets.nth(0), "Perfect").click()
    shows(widgets.nth(1), "f1", "100.0%")
    shows(widgets.nth(2), "f1", "60.0%")
    lab.wait_until("(a.tp, b.tp) == (30, 15)")


def test_a_slider_never_jumps_back_when_the_kernel_is_far_away(browser, lab_server):
    with browser.new_page() as page:
        lab = Notebook(page, lab_server)
        widget = lab.show("import beyond_accuracy as ba; w = ba.widgets.CountsExplorer(); w")
        lab.set_round_trip(0.15)
        widget.locator("[data-outcome=tp] [data-marks]").last.evaluate(
            """(icons) => {
              window.drawn = [];
              new MutationObserver(() => drawn.push(Number(icons.dataset.marks)))
                .observe(icons, { attributes: true });
            }"""
        )
        widget.get_by_role("slider", name="TP").focus()
        for _ in range(20):
            page.keyboard.press("ArrowRight", delay=30)
        lab.wait_until("w.tp == 35")
        assert page.evaluate("drawn") == list(range(16, 36))


def test_the_theme_follows_jupyterlab(lab, axe):
    widget = lab.show("ba.widgets.CountsExplorer(focus='precision')")
    for theme in ("Dark", "Light"):
        lab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(widget).to_have_css("color-scheme", theme.lower())
        expect(lab.page.locator("#jupyterlab-splash")).to_have_count(0)
        assert axe(lab.page, ".ba") == []


def test_two_models(lab):
    widget = lab.show("w = ba.widgets.TwoModels(); w")
    shows(widget, "found-2", "?")
    button(widget, "Pick Model 1").press("Enter")
    for number, matrix in [(1, [[90, 0], [10, 0]]), (2, [[77, 13], [2, 8]])]:
        shows(widget, f"accuracy-{number}", f"{metrics.accuracy_score(*labels_of(matrix)):.0%}")
        shows(widget, f"found-{number}", f"{matrix[1][1]} of 10")
    lab.wait_until("w.picked == 1")
    lab.run("w.picked = None")
    shows(widget, "found-2", "?")


@pytest.mark.parametrize(
    ("model", "matrix"),
    [("Lazy", [[80, 0], [20, 0]]), ("Coin", [[40, 40], [10, 10]]), ("Decent", [[72, 8], [4, 16]])],
)
def test_lazy_model(lab, model, matrix):
    widget = lab.show("w = ba.widgets.LazyModel(model='coin'); w")
    lab.run("w.rare = 19")
    expect(widget.get_by_role("slider")).to_have_value("19")
    widget.get_by_role("slider").press("ArrowRight")
    button(widget, model).click()
    shows(widget, "accuracy", f"{metrics.accuracy_score(*labels_of(matrix)):.0%}")
    shows(widget, "found", f"{metrics.recall_score(*labels_of(matrix)):.0%}")
    for outcome, cases in zip(("tn", "fp", "fn", "tp"), np.ravel(matrix), strict=True):
        expect(widget.locator(f".ba-icons .ba-{outcome}")).to_have_attribute(
            "data-marks", f"{cases}"
        )
    lab.wait_until(f"(w.rare, w.model) == (20, '{model.lower()}')")


def test_outcome_sorter_explains_wrong_cells_and_ends_at_the_confusion_matrix(lab):
    widget = lab.show("w = ba.widgets.OutcomeSorter(); w")
    for wrong, explanation in [("FP", "other row"), ("FN", "the model did not say mel")]:
        button(widget, wrong).press("Enter")
        expect(widget.get_by_role("status")).to_contain_text(explanation)
    cases = []
    for number in range(1, 9):
        expect(widget).to_contain_text(f"Case {number} of 8")
        truth, answer = (
            text == "mel" for text in widget.locator(".ba-case .ba-big").all_inner_texts()
        )
        cases.append((truth, answer))
        button(widget, [["TN", "FP"], ["FN", "TP"]][truth][answer]).press("Enter")
    expected = metrics.confusion_matrix(*np.transpose(cases)).ravel()
    for outcome, number in zip(("tn", "fp", "fn", "tp"), expected, strict=True):
        shows(widget, outcome, number)
    lab.wait_until("w.placed == 8")
    lab.run("w.placed = 0")
    expect(widget).to_contain_text("Case 1 of 8")


def test_one_vs_rest(lab):
    widget = lab.show(f"w = ba.widgets.OneVsRest({REPORT}); w")
    folded = metrics.multilabel_confusion_matrix(TRUE, PREDICTED)
    for name, expected in zip(NAMES, folded, strict=True):
        button(widget, name).click()
        for outcome, cases in zip(("tn", "fp", "fn", "tp"), expected.ravel(), strict=True):
            shows(widget, outcome, cases)
            assert sum(map(int, widget.locator(f"td.ba-{outcome}").all_inner_texts())) == cases
    lab.wait_until("w.positive == 'nv'")
    lab.run("w.positive = 'df'")
    shows(widget, "tp", 2)


def test_denominators(lab):
    widget = lab.show("w = ba.widgets.Denominators(); w")
    widget.get_by_role("slider", name="FN").press("ArrowLeft")
    lab.wait_until("w.fn == 14")
    lab.run("w.fp = 30")
    shows_scores(widget, tp=15, fp=30, fn=14, tn=65, names=["precision", "recall"])
    expect(widget.locator(".ba-panel-title")).to_have_text(["Called mel: 45", "Truly mel: 29"])


def test_f1_map(lab):
    widget = lab.show("w = ba.widgets.F1Map(); w")
    for beta in (0.5, 2, 1):
        button(widget, f"F{beta}").click()
        shows(widget, "f", f"{metrics.fbeta_score(*labels_of([[65, 5], [15, 15]]), beta=beta):.1%}")
    widget.get_by_role("slider", name="Recall").press("End")
    lab.wait_until("w.recall == 1")
    lab.run("w.precision = 0.1")
    shows(widget, "f", f"{metrics.f1_score(*labels_of([[0, 90], [0, 10]])):.1%}")
    shows(widget, "mean", "55.0%")


def test_matrix_explorer_shows_the_report_and_every_view(lab):
    widget = lab.show(f"w = ba.widgets.MatrixExplorer({REPORT}); w")
    printed = metrics.classification_report(TRUE, PREDICTED, target_names=NAMES, digits=4)
    numbers = [word for word in printed.split() if word[0].isdigit()]
    assert [text for text in widget.locator(".ba-report td").all_inner_texts() if text] == numbers

    cells = widget.get_by_role("gridcell")
    expect(cells).to_have_text([str(cases) for cases in np.ravel(MATRIX)])
    for view, normalize in [("By row", "true"), ("By column", "pred")]:
        button(widget, view).click()
        shares = metrics.confusion_matrix(TRUE, PREDICTED, normalize=normalize)
        expect(cells).to_have_text([f"{share:.0%}" for share in shares.ravel()])
    lab.wait_until("w.view == 'column'")
    lab.run("w.view = 'errors'")
    expect(widget.locator(".ba-diagonal")).to_have_text(["·"] * 4)


def test_matrix_explorer_reads_rows_cells_and_columns_by_keyboard(lab):
    widget = lab.show(f"w = ba.widgets.MatrixExplorer({REPORT}); w")
    sentence = widget.get_by_role("status")
    button(widget, "Errors only").focus()
    for key in ["Tab", "Tab", *["ArrowDown"] * 3]:
        lab.page.keyboard.press(key)
    expect(sentence).to_have_text("Of 30 true mel cases, the model found 15: recall is 50.0%.")
    for _ in range(5):
        lab.page.keyboard.press("ArrowRight")
    expect(sentence).to_contain_text("mistook 11 (36.7%) for nv")
    expect(widget.locator(".ba-fed")).to_have_text(["0.5000", f"{180 / 201:.4f}"])
    lab.wait_until("(w.true_class, w.predicted_class) == ('mel', 'nv')")
    lab.run("w.true_class, w.predicted_class = None, 'df'")
    expect(sentence).to_contain_text("Of 3 cases called df, the model was right about 2")


def test_averages_explorer(lab):
    def shows_averages(matrix, scorer=metrics.f1_score):
        for average in ("macro", "weighted"):
            expected = scorer(*labels_of(matrix), average=average, zero_division=0)
            shows(widget, average, f"{expected:.1%}")

    widget = lab.show(f"w = ba.widgets.AveragesExplorer(np.array({MATRIX}), {NAMES}); w")
    shows_averages(MATRIX)
    button(widget, "Ruin df").click()
    widget.get_by_role("spinbutton", name="True nv, predicted df").fill("0")
    edited = [MATRIX[0], [1, 0, 0, 5], MATRIX[2], [6, 0, 9, 180]]
    shows_averages(edited)
    lab.wait_until(f"w.matrix == {edited}")
    lab.run("w.metric = 'precision'")
    shows_averages(edited, metrics.precision_score)
    shows(widget, "score-1", "undefined")
    button(widget, "Reset").click()
    shows_averages(MATRIX, metrics.precision_score)
