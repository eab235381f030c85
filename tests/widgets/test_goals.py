"""The "Try this" goals of lessons 01 to 08, met as a learner meets them."""

import pytest
from playwright.sync_api import expect
from sklearn.metrics import f1_score

import beyond_accuracy as ba

w = ba.widgets
CNN = ba.recorded("baseline").evaluate()
EXAMPLE = [[873, 22, 5], [14, 64, 2], [3, 1, 16]]


def act(widget, steps):
    """Each step is a selector or a button's name to click, or {field's name: number to type}."""
    for step in steps:
        if isinstance(step, dict):
            for name, number in step.items():
                widget.get_by_role("spinbutton", name=name).fill(str(number))
                widget.page.keyboard.press("Enter")
        elif step.startswith("["):
            widget.locator(step).click()
        else:
            widget.get_by_role("button", name=step, exact=True).click()


# For each goal in turn: the steps that meet it, and what the widget then says.
WALKS = {
    "01": (
        lambda: w.LazyModel(goals=True),
        ([{"class B": 1}], "99% and still finds nothing"),
        (
            [{"class B": 10}, "Decent"],
            "finds 8 of 10 B, yet accuracy prefers the lazy one, 90% to 89%",
        ),
        (["Lazy", {"class B": 50}], "both score 50%"),
    ),
    "02": (
        lambda: w.OneVsRest(CNN, goals=True),
        (["nv"], "a miss for mel, and a false alarm for nv"),
        (["df"], f"TN is {CNN.counts('df').tn:,}"),
    ),
    "03": (
        lambda: w.CountsExplorer(up_to="accuracy", goals=True),
        ([{"TN": 400}], "Accuracy is 95.4%, with 15"),
        ([{"TP": 30, "FP": 20, "FN": 0, "TN": 50}], "the same 80%"),
        (["Lazy", {"TP": 10, "FP": 15, "FN": 0, "TN": 75}], "from 90% to 85%"),
    ),
    "04": (
        lambda: w.CountsExplorer(up_to="precision", goals=True),
        ([{"FN": 60}], "With 60 missed"),
        ([{"TP": 1, "FP": 0}], "One right alarm"),
        ([{"TP": 0}], "undefined"),
    ),
    "05": (
        lambda: w.Denominators(goals=True),
        ([{"FP": 6}, {"FP": 5}, {"FN": 20}, {"TN": 9}], "TN moves neither"),
        ([{"FN": 5}], "Both are 75.0%"),
        ([{"TP": 30, "FP": 70, "FN": 0, "TN": 0}], "Precision, at 30.0%"),
    ),
    "06": (
        lambda: w.F1Map(goals=True),
        ([{"Recall": 75}], "precision equals recall"),
        ([{"Recall": 10, "Precision": 100}], f"only {2 * 0.1 / 1.1:.1%}"),
        ([{"Precision": 90, "Recall": 40}], f"to {2 * 0.36 / 1.3:.1%}"),
    ),
    "07": (
        lambda: w.MatrixExplorer(CNN, goals=True),
        (["[data-cell='4,5']"], f"{CNN.matrix[4, 5]} mel were called nv"),
        (["By row", "By column"], f"{CNN.counts('mel').recall:.0%} of their row"),
        (["[data-cell='-1,5']"], f"sweeps in {CNN.counts('nv').fp} cases"),
    ),
    "08": (
        lambda: w.AveragesExplorer(EXAMPLE, ["nv", "mel", "df"], goals=True),
        (["Ruin df"], "A small class"),
        (["Reset", "Ruin nv"], "the largest class"),
        (["Reset", "Recall", {"True df, predicted df": 116}], f"both {1053 / 1100:.1%}"),
    ),
}


@pytest.mark.parametrize("lesson", WALKS)
def test_each_goal_is_ticked_when_it_is_met_and_no_sooner(embed, lesson):
    make, *walk = WALKS[lesson]
    widget = embed(make())
    for done, (steps, finding) in enumerate(walk):
        expect(widget.locator(".ba-goal.ba-reached")).to_have_count(done)
        act(widget, steps)
        expect(widget.locator(".ba-goal-text")).to_contain_text(finding)
    expect(widget.locator(".ba-goal:not(.ba-reached)")).to_have_count(0)


def test_goals_may_be_met_out_of_order_and_a_finding_stands_only_beside_its_numbers(embed):
    widget = embed(w.LazyModel(goals=True))
    act(widget, [{"class B": 50}, {"class B": 20}, "Goal 1"])
    expect(widget.locator(".ba-goal-text")).to_have_text("Try this: Make the lazy model score 99%.")
    act(widget, ["Goal 3, reached"])
    expect(widget.locator(".ba-goal-text")).to_contain_text("Done earlier: Make the lazy model no")
    act(widget, [{"class B": 50}])
    expect(widget.locator(".ba-goal-text")).to_contain_text("both score 50%")


def test_a_drag_is_judged_where_it_ends(page, embed):
    widget = embed(w.LazyModel(goals=True))
    track = widget.get_by_role("slider").bounding_box()
    left, right, y = track["x"], track["x"] + track["width"], track["y"] + track["height"] / 2
    page.mouse.move((left + right) / 2, y)
    page.mouse.down()
    page.mouse.move(left, y)
    expect(widget.get_by_role("spinbutton")).to_have_value("1")
    page.mouse.move(right + 20, y + 400)
    page.mouse.up()
    expect(widget.locator(".ba-goal.ba-reached")).to_have_text(["✓3"])


def paste(page, text):
    page.keyboard.insert_text(text)  # An input event and no key, as from a phone's keyboard too.


def compose(page, text):
    browser = page.context.new_cdp_session(page)
    browser.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    browser.send("Input.insertText", {"text": text})


@pytest.mark.parametrize("write", [paste, compose])
def test_a_number_that_comes_without_keys_is_judged_when_it_is_finished(page, embed, write):
    widget = embed(w.LazyModel(rare=20, goals=True))
    field = widget.get_by_role("spinbutton")
    for digits, ticks in (("10", []), ("1", ["✓1"])):
        field.select_text()
        for digit in digits:
            write(page, digit)
        expect(widget.locator("[data-value=accuracy]")).to_have_text(f"{100 - int(digits)}%")
        assert widget.locator(".ba-goal.ba-reached").count() == 0
        field.blur()
        expect(widget.locator(".ba-goal.ba-reached")).to_have_text(ticks)


def test_an_arrow_key_in_a_field_is_judged_at_once(embed):
    widget = embed(w.LazyModel(rare=2, goals=True))
    field = widget.get_by_role("spinbutton")
    field.press("ArrowDown")
    expect(widget.locator(".ba-goal.ba-reached")).to_have_text(["✓1"])


def test_a_held_key_is_judged_where_it_ends(page, embed):
    widget = embed(w.Denominators(fp=12, goals=True))
    widget.get_by_role("slider", name="FP").focus()
    for key, steps, end, ticks in (("ArrowRight", 5, 17, []), ("ArrowLeft", 2, 15, ["✓2"])):
        for _ in range(steps):
            page.keyboard.down(key)
        page.keyboard.up(key)
        expect(widget.get_by_role("spinbutton", name="FP")).to_have_value(str(end))
        expect(widget.locator(".ba-goal.ba-reached")).to_have_text(ticks)


def test_a_widget_that_is_drawn_anew_compares_with_how_the_lesson_began(embed):
    """As after a reload of JupyterLab, whose kernel still has the learner's choices."""
    explorer = w.SamplingExplorer(CNN, size=1500, of="vasc", goals=True)
    explorer.of = "mel"
    widget = embed(explorer)
    widget.get_by_role("combobox", name="Class").select_option(label="nv")
    expect(widget.locator(".ba-goal-text")).to_contain_text("for vasc")


def test_lesson_03_names_no_later_metric_and_its_slider_reaches_the_first_goal(embed):
    widget = embed(w.CountsExplorer(focus="accuracy", up_to="accuracy", goals=True))
    expect(widget.locator("[data-value=baseline]")).to_have_text("70.0%")
    widget.get_by_role("slider", name="TN").press("End")
    expect(widget.locator(".ba-goal.ba-reached")).to_have_text(["✓1"])
    assert not any(name in widget.text_content().lower() for name in ("precision", "recall", "f1"))


def test_goals_look_designed(looks_designed):
    widget = w.CountsExplorer(fn=60, up_to="precision", goals=True)
    looks_designed(widget)


def test_an_empty_class_shows_both_of_scikit_learns_macro_averages(embed):
    widget = embed(w.AveragesExplorer([[3, 1, 0], [1, 1, 0], [0, 0, 0]], ["a", "b", "c"]))
    labels = [0, 0, 0, 0, 1, 1], [0, 0, 0, 1, 0, 1]
    for name, named in (("macro", [0, 1, 2]), ("macro-without-empty", None)):
        score = f1_score(*labels, labels=named, average="macro", zero_division=0)
        expect(widget.locator(f"[data-value={name}]")).to_have_text(f"{score:.1%}")


def test_a_ruined_class_paints_no_bar(embed):
    widget = embed(w.AveragesExplorer(EXAMPLE, ["nv", "mel", "df"]))
    act(widget, ["Ruin nv"])
    expect(widget.locator(".ba-touched").first).to_have_css("background-color", "rgba(0, 0, 0, 0)")
