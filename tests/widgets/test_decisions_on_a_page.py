"""The widgets of lessons 10 to 13 and the saved review, with no kernel."""

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn import metrics

import beyond_accuracy as ba

w = ba.widgets
RUN = ba.recorded()
IS_MEL, SCORES = RUN.y_true == 4, RUN.probabilities[:, 4]
ODD_NAMES = ["<b>", "\"quoted\" 'twice'", "$x$", "</script>", "黑色素瘤"]
# Charts take their final width in the frame after the first.
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def shown(element, name):
    return element.locator(f"[data-value={name}]")


def remedies():
    names = ("baseline", "class-weights", "oversampling")
    return {name: [ba.recorded(name, seed=seed) for seed in range(3)] for name in names}


WIDGETS = {
    "threshold": lambda: w.ThresholdExplorer(IS_MEL, SCORES),
    "threshold's curves": lambda: w.ThresholdExplorer(
        IS_MEL[::75], SCORES[::75], threshold=0, show="curves", goals=True
    ),
    "prevalence": lambda: w.PrevalenceExplorer(0.9, 0.7),
    "reliability": lambda: w.ReliabilityDiagram(IS_MEL, SCORES, bins=30),
    "sampling": lambda: w.SamplingExplorer(RUN.evaluate(), of="vasc"),
    "comparison": lambda: w.ModelComparison(
        {**remedies(), "a fourth": RUN}, metric="recall", of="mel"
    ),
}


@pytest.mark.parametrize("make", WIDGETS.values(), ids=WIDGETS)
def test_it_looks_designed(looks_designed, make):
    looks_designed(make(), lambda element: element.page.evaluate(TWO_FRAMES))


def test_zero_over_zero_reads_undefined_and_says_why(embed):
    lazy = ba.evaluate([0, 0, 1], [0, 0, 0])
    for widget in [
        w.ThresholdExplorer([False, False], [0.1, 0.2]),
        w.PrevalenceExplorer(0, 1),
        w.SamplingExplorer(lazy, metric="precision", of="1"),
    ]:
        element = embed(widget)
        expect(element.get_by_role("status")).to_contain_text("undefined")
        expect(element.get_by_role("status")).to_contain_text("0 ÷ 0")
        assert "NaN" not in element.inner_html()
    element = embed(w.ReliabilityDiagram([True], [0.9]))
    element.get_by_role("slider", name="Bin to read").press("Home")
    expect(element.get_by_role("status")).to_contain_text("0 ÷ 0, which is undefined")
    assert "NaN" not in element.inner_html()


def test_a_touch_moves_the_threshold_and_the_dots(embed, phone):
    element = embed(w.ThresholdExplorer(IS_MEL, SCORES), on=phone)
    phone.evaluate(TWO_FRAMES)
    element.locator(".ba-draggable").tap(position={"x": 70, "y": 40})
    threshold = float(element.get_by_role("spinbutton", name="Threshold").input_value())
    assert 0.15 < threshold < 0.25
    found = int(np.sum(IS_MEL & (threshold <= SCORES)))
    expect(shown(element, "tp")).to_have_text(str(found))
    dots = element.locator(".ba-draggable .ba-tp")
    assert sum(dots.evaluate_all("(all) => all.map((path) => +path.dataset.marks)")) == found


def test_the_buttons_are_exact_where_a_review_rounds_its_scores(page, tmp_path):
    n = 50_001
    review = ba.review(np.arange(n) >= n - 100, probabilities=np.linspace(0, 0.0009, n))
    page.goto(review.save(tmp_path / "review.html").as_uri())
    element = page.locator(".ba").last
    expect(element).to_contain_text("close estimates")
    element.get_by_role("button", name="Lowest cost").click()
    expect(shown(element, "cost")).to_have_text("0")
    element.get_by_role("button", name="Find 90%").click()
    expect(shown(element, "tp")).to_have_text("90")


def test_100000_scores_stay_exact_and_draw_few_dots(embed):
    rng = np.random.default_rng(0)
    scores = rng.random(100_000)
    truth = rng.random(len(scores)) < scores
    element = embed(w.ThresholdExplorer(truth, scores, threshold=0.12345))
    expect(shown(element, "fp")).to_have_text(f"{np.sum(~truth & (scores >= 0.12345)):,}")
    expect(shown(element, "auc")).to_have_text(f"{metrics.roc_auc_score(truth, scores):.3f}")
    expect(element).to_contain_text("Cases to a dot")
    assert element.locator("*").count() < 500


def test_one_run_each_gives_the_reports_own_paired_interval(embed):
    runs = {name: seeds[0] for name, seeds in remedies().items()}
    element = embed(w.ModelComparison(runs, metric="f1", of="bcc"))
    for a, b in [("class-weights", "oversampling"), ("oversampling", "baseline")]:
        element.get_by_role("combobox", name="A", exact=True).select_option(label=a)
        element.get_by_role("combobox", name="B", exact=True).select_option(label=b)
        first, second = runs[a].evaluate(), runs[b].evaluate()
        low, high = first.difference(second, "f1", of="bcc", groups=RUN.groups)
        expected = f"{100 * low:+.1f} to {100 * high:+.1f}".replace("-", "−")
        expect(shown(element, "interval")).to_have_text(expected)


@pytest.mark.parametrize(
    ("language", "scheme", "width"), [("en", "light", 1200), ("zh-TW", "dark", 360)]
)
def test_a_saved_review_is_live_offline_with_names_as_typed(
    page, axe, tmp_path, language, scheme, width
):
    ba.set_language(language)
    rng = np.random.default_rng(0)
    true, scores = rng.integers(5, size=100), rng.dirichlet(np.ones(5), 100)
    path = ba.review(true, probabilities=scores, class_names=ODD_NAMES).save(tmp_path / "r.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": width, "height": 900})
    page.emulate_media(color_scheme=scheme)
    page.goto(path.as_uri())
    for column, name in enumerate(ODD_NAMES):
        expect(page.locator(".ba-review table").last).to_contain_text(name)
        expect(page.locator(".ba").first).to_contain_text(name)
        threshold = page.locator(".ba").last
        threshold.get_by_role("combobox").select_option(label=name)
        expect(threshold.get_by_role("status")).to_contain_text(name)
        auc = metrics.roc_auc_score(true == column, scores[:, column])
        expect(shown(threshold, "auc")).to_have_text(f"{auc:.3f}")
    assert requests == [path.as_uri()]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert axe(page) == []
