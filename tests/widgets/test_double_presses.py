"""A double click or a held key is one press, except on a button that steps."""

import numpy as np
import pytest
from playwright.sync_api import expect
from traitlets import Any

import beyond_accuracy as ba
from tests import stand_in_test_set as stand_in
from tools.pages.drill import stock

w = ba.widgets


def double_click(button):
    button.dblclick()


def hold_enter(button):
    button.focus()
    for _ in range(2):
        button.page.keyboard.down("Enter")
    button.page.keyboard.up("Enter")


twice = pytest.mark.parametrize("twice", [double_click, hold_enter])


def named(element, name):
    return element.get_by_role("button", name=name, exact=True)


def changed(element, trait):
    return element.evaluate("(root) => root.parentElement.widget.read().state").get(trait)


@pytest.fixture(scope="module")
def photographs(tmp_path_factory):
    return stand_in.write_folder(tmp_path_factory.mktemp("whole"))


def test_one_photograph_is_called_in_jupyterlab(lab, photographs):
    lab.value("None", after=f"import os; os.environ['HAM10000_DIR'] = {str(photographs)!r}")
    game = lab.show("game = ba.widgets.YouBeTheModel(); game")
    named(game, "Show the 12 photographs").dblclick()
    double_click(named(game, "Melanoma"))
    hold_enter(named(game, "Not melanoma"))
    named(game, "Not melanoma").click()
    expect(game).to_contain_text("Lesion 4 of 12")
    lab.wait_until("game.calls == [True, False, False]")


@twice
def test_the_sorter_tries_no_second_case(embed, twice):
    sorter = embed(w.OutcomeSorter())
    twice(sorter.get_by_role("button", name="TP"))
    expect(sorter).to_contain_text("Yes. That melanoma was found")


@twice
def test_next_neither_skips_nor_answers_a_question(embed, twice):
    quiz = embed(ba.quiz("04-precision"))
    twice(named(quiz, "Next question"))
    expect(quiz.locator("[aria-pressed=true]")).to_have_text("2")
    assert changed(quiz, "picks") is None


@twice
def test_the_drill_moves_on_by_one(embed, twice):
    widget = ba.drill(seed=0)
    widget.add_traits(**{name: Any(each).tag(sync=True) for name, each in stock("en").items()})
    drill = embed(widget)
    twice(named(drill, "Next problem"))
    expect(drill).to_contain_text("problem 2")


def test_the_second_click_does_not_press_what_the_first_one_brought_up(page, embed):
    guess = embed(ba.guess("flagged-for-ninety"))
    named(guess, "Lock in my guess").click()
    named(guess, "Clear my answer").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(guess).to_contain_text("Truth")


@twice
def test_steppers_take_every_press(embed, twice):
    for widget, name in (
        (w.FoldDealer(), "Deal again"),
        (w.SamplingExplorer(ba.recorded().evaluate()), "Draw again"),
    ):
        element = embed(widget)
        twice(named(element, name))
        assert changed(element, "seed") == 2
    scores = np.array([0.9, 0.7, 0.5, 0.3])
    curves = embed(w.ThresholdExplorer(scores > 0.6, scores, threshold=1, show="curves"))
    twice(named(curves, "← Flag one more"))
    assert changed(curves, "threshold") == 0.7
