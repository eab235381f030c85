"""Lesson 20's envelope: its numbers, its seal, and the verdict that a learner takes away."""

import html
import re

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.stats import binomtest
from sklearn.metrics import confusion_matrix, precision_score, recall_score

import beyond_accuracy as ba
from beyond_accuracy.widgets import _envelope
from beyond_accuracy.widgets._embed import embed_html, snapshot

MODELS = {"small": "baseline", "stronger": "stronger", "pretrained": "pretrained"}
MARKUP = '</blockquote><script>alert(1)</script><img src="x"> & 黑色素瘤\nA second line.'


def envelope():
    return ba.widgets.SealedEnvelope(MODELS)


def press(element, name):
    element.get_by_role("button", name=name, exact=True).click()


def choose(element, model, threshold):
    press(element, "1 Choose")
    press(element, model)
    element.get_by_role("spinbutton").fill(str(threshold))


def commit(element):
    press(element, "To the envelope")
    press(element, "Commit and open")


def shown(element):
    pairs = "all => all.map((each) => [each.dataset.value, each.textContent])"
    return dict(element.locator("[data-value]").evaluate_all(pairs))


def truth_and_alarm(model, threshold, part):
    run = ba.recorded(MODELS[model], part=part)
    mel = run.class_names.index("mel")
    return run.y_true == mel, run.probabilities[:, mel] >= threshold


def by_scikit_learn(model, threshold, part):
    truth, alarm = truth_and_alarm(model, threshold, part)
    scores = {
        "recall": recall_score(truth, alarm),
        "precision": precision_score(truth, alarm, zero_division=np.nan),
        "specificity": recall_score(~truth, ~alarm),
        "flagged": alarm.mean(),
    }
    return {name: f"{value:.1%}".replace("nan%", "undefined") for name, value in scores.items()}


def test_every_number_agrees_with_scikit_learn(embed):
    element, judgements = embed(envelope()), set()
    # The third is a threshold at which the interval holds 90%, wherever that lies.
    run = ba.recorded(part="external")
    at_ninety = round(np.quantile(run.probabilities[run.y_true == 4, 4], 0.1), 5)
    for choice in [("pretrained", 0.05), ("stronger", 0), ("small", at_ninety), ("small", 1)]:
        choose(element, *choice)
        on_validation = by_scikit_learn(*choice, "validation")
        assert shown(element) == {name: on_validation[name] for name in ("recall", "flagged")}
        commit(element)
        counts = confusion_matrix(*truth_and_alarm(*choice, "external")).ravel()
        expected = dict(zip(["tn", "fp", "fn", "tp"], map("{:,}".format, counts), strict=True))
        for part in ("validation", "external"):
            expected |= {f"{part}-{k}": v for k, v in by_scikit_learn(*choice, part).items()}
        assert shown(element) == expected
        low, high = binomtest(counts[3], counts[2:].sum()).proportion_ci(method="wilson")
        judgement = "above 90%" if low >= 0.9 else "below 90%" if high < 0.9 else "includes 90%"
        expect(element.get_by_role("status")).to_contain_text(f"{low:.1%} to {high:.1%}")
        expect(element.get_by_role("status")).to_contain_text(judgement)
        judgements.add(judgement)
    assert len(judgements) == 3


def test_nothing_on_the_screen_depends_on_the_outside_set_until_it_is_opened(embed, monkeypatch):
    def screens():
        element = embed(envelope())
        choose(element, "stronger", 0.03)
        yield element.inner_html()
        element.get_by_role("button", name="To the envelope").dblclick()
        yield element.inner_html()
        press(element, "Commit and open")
        yield element.inner_html()

    real = list(screens())
    monkeypatch.setattr(
        _envelope, "recorded", lambda name, part: ba.recorded(name, part="validation")
    )
    assert [a == b for a, b in zip(real, screens(), strict=True)] == [True, True, False]


def test_a_second_try_is_marked_and_the_saved_verdict_reports_the_first(embed, page):
    element = embed(envelope())
    choose(element, "stronger", 0.1)
    commit(element)
    expect(element).not_to_contain_text("No longer a fair test")
    choose(element, "small", 0.01)
    expect(element).to_contain_text("No longer a fair test")
    commit(element)
    first = by_scikit_learn("stronger", 0.1, "external")
    expect(element.locator(".ba-unfair")).to_contain_text(f"0.1): recall {first['recall']}")

    press(element, "Write your verdict")
    press(element, "Not yet")
    for field in element.get_by_role("textbox").all():
        field.fill(MARKUP)
    truth, alarm = truth_and_alarm("stronger", 0.1, "external")
    found, others = 10 * alarm[truth].mean(), 990 * alarm[~truth].mean()
    expect(element).to_contain_text(f"find about {found:.0f} and flag {others:.0f} others")
    page.add_init_script("onbeforeprint = () => (top.printed = document.body.textContent)")
    press(element, "Print")
    assert page.wait_for_function("window.printed").json_value().count(MARKUP) == 4
    with page.expect_download() as saved:
        press(element, "Save as a page")

    page.set_content(saved.value.path().read_text(encoding="utf-8"))
    assert page.locator("blockquote").all_text_contents() == [MARKUP] * 4
    assert page.locator("script, img").count() == 0
    assert shown(page)["external-recall"] == first["recall"]
    for words in ("use it? Not yet", "not fair tests: 1", "third party's copy"):
        expect(page.locator("body")).to_contain_text(words)
    assert len(re.findall(rb"/MediaBox", page.pdf(prefer_css_page_size=True))) == 1


@pytest.mark.parametrize("also", ["allow-same-origin", ""], ids=["as in VS Code", "stricter"])
def test_where_a_frame_may_not_print_the_verdict_is_saved_for_printing(page, also):
    widget = envelope()
    widget.attempts, widget.verdict = [{"model": 0, "threshold": 0.1}], {"price": "Too high."}
    content = html.escape(embed_html(snapshot(widget)))
    sandbox = f"allow-scripts allow-downloads {also}"
    page.set_content(f'<iframe width=1100 height=800 sandbox="{sandbox}" srcdoc="{content}">')
    element = page.frame_locator("iframe").locator(".ba")
    press(element, "3 Write")
    with page.expect_download() as saved:
        press(element, "Print")
    assert "Too high." in saved.value.path().read_text(encoding="utf-8")
    expect(element).to_contain_text("open it in a browser, and print it there")


def test_in_jupyterlab_a_new_envelope_is_already_open_and_holds_the_verdict(lab):
    code = f"envelope = ba.widgets.SealedEnvelope({MODELS}); envelope"
    element = lab.show(code)
    choose(element, "pretrained", 0.2)
    commit(element)
    press(element, "Write your verdict")
    element.get_by_role("textbox").first.press_sequentially("Not so far.")
    lab.wait_until("envelope.verdict == {'evidence': 'Not so far.'}")
    again = lab.show(code)
    recall = by_scikit_learn("pretrained", 0.2, "external")["recall"]
    expect(again.locator("[data-value=external-recall]")).to_have_text(recall)
    press(again, "3 Write")
    expect(again.get_by_role("textbox").first).to_have_value("Not so far.")


@pytest.mark.parametrize("step", range(3))
def test_each_step_looks_designed(looks_designed, step):
    widget = envelope()
    widget.attempts = [{"model": 0, "threshold": 0.1}, {"model": 0, "threshold": 0.5}]
    looks_designed(widget, lambda element: element.locator(".ba-tools button").nth(step).click())
