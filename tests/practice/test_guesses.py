import pytest
from playwright.sync_api import expect

import beyond_accuracy as ba

ON_A_SCALE, A_CHOICE = "weighted-claims", "default-scoring"


def test_a_number_is_shown_beside_the_truth_only_once_it_is_locked_in(embed):
    run = ba.recorded("class-weights")
    truth = round(100 * (run.y_true[run.probabilities[:, 4] >= 0.5] == 4).mean())
    element = embed(ba.guess(ON_A_SCALE))
    element.get_by_role("slider").fill("70")
    expect(element).not_to_contain_text(f"{truth}%")
    element.get_by_role("button", name="Lock in").press("Enter")
    expect(element.locator('[data-value="mine"]')).to_have_text("70%")
    expect(element.locator('[data-value="truth"]')).to_have_text(f"{truth}%")
    expect(element.get_by_role("status")).to_contain_text(f"{70 - truth} points too high")
    expect(element.locator(":focus")).to_have_count(1)
    element.get_by_role("button", name="Clear").click()
    expect(element.get_by_role("slider")).to_be_visible()


def test_a_choice_takes_one_answer(embed):
    options = embed(ba.guess(A_CHOICE)).locator(".ba-option")
    options.first.click()
    options.last.click(force=True)
    expect(options.first).to_contain_text("Your answer")
    expect(options.nth(1)).to_contain_text("The answer")
    expect(options.last).not_to_contain_text("answer")


def test_an_answer_is_remembered_in_both_languages(progress_file):
    ba.guess(ON_A_SCALE).answer = 70
    ba.set_language("zh-TW")
    again = ba.guess(ON_A_SCALE)
    assert again.answer == 70 and "類別權重" in again.question["text"]
    assert ON_A_SCALE in progress_file.read_text(encoding="utf-8")


def test_an_answer_outlives_a_new_wording_but_not_a_scale_that_it_is_off():
    guess = ba.guess(ON_A_SCALE)
    guess.answer = 70
    assert type(guess)(guess._entry | {"en": "In other words?"}).answer == 70
    assert type(guess)(guess._entry | {"scale": {"low": 0, "high": 1}}).answer is None


def test_an_unknown_guess_is_named():
    with pytest.raises(ValueError, match="no guess called 'nothing'"):
        ba.guess("nothing")


@pytest.mark.parametrize(("name", "answer"), [(ON_A_SCALE, None), (ON_A_SCALE, 100), (A_CHOICE, 0)])
def test_a_guess_looks_designed(name, answer, looks_designed):
    guess = ba.guess(name)
    guess.answer = answer
    looks_designed(guess)
