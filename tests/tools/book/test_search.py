import re

import pytest
from playwright.sync_api import expect

from beyond_accuracy._practice import quiz

FIRST_RESULTS = {
    "en": {
        "Harmonic MEAN": "en/06-f1",
        "盛行率": "zh-TW/11-prevalence",
        "sensitivity": "en/05-recall",
        "true positive rate": "en/05-recall",
        "AUROC": "en/10-thresholds",
        "AP": "en/10-thresholds",
        "F-measure": "en/06-f1",
        "查全率": "zh-TW/05-recall",
    },
    "zh-TW": {
        "調和平均": "zh-TW/06-f1",
        "調和平均數": "zh-TW/06-f1",
        "ｆｂｅｔａ_score": "zh-TW/06-f1",
        "精準率": "zh-TW/04-precision",
        "AUROC": "zh-TW/10-thresholds",
        "什麼是查全率？": "zh-TW/05-recall",
        "Type II error": "zh-TW/02-four-outcomes",
        "sensitivity": "zh-TW/05-recall",
    },
}


@pytest.mark.parametrize("language", FIRST_RESULTS)
def test_search_finds_the_lesson_by_any_usual_name(visit, phone, book, language):
    visit(phone, f"{language}/index.html").locator("#search-button").tap()
    for query, lesson in FIRST_RESULTS[language].items():
        phone.get_by_role("searchbox").fill("")
        expect(phone.locator("#search li")).to_have_count(0)
        phone.get_by_role("searchbox").fill(query)
        first = phone.locator("#search li a").first
        expect(first).to_have_attribute("href", re.compile(f"^../{lesson}.html"))
        expect(phone.locator("#search mark").first).to_be_visible()
    phone.keyboard.press("Enter")
    expect(phone).to_have_url(re.compile(f"^{book}{lesson}.html"))


def test_search_lists_all_that_it_counts_and_opens_a_quiz_at_the_question(visit, phone):
    visit(phone, "en/index.html").locator("#search-button").tap()
    phone.get_by_role("searchbox").fill("sensitivity")
    status = phone.locator("#search [role=status]")
    expect(status).to_contain_text("Also searched for “recall”")
    found = int(re.search(r"\d+", status.inner_text())[0])
    assert phone.locator("#search li").count() == found > 50
    asked = quiz("part-one").questions[2]["text"].replace("`", "")
    phone.get_by_role("searchbox").fill(asked)
    phone.get_by_role("link", name="Mixed test, question 3").first.tap()
    expect(phone.locator(".ba-question", has_text=asked)).to_be_in_viewport()


def test_search_says_when_it_finds_nothing(visit, phone, axe):
    visit(phone, "en/index.html").locator("#search-button").tap()
    phone.get_by_role("searchbox").fill("recall")
    expect(phone.locator("#search li").first).to_be_visible()
    assert axe(phone, "#search") == []
    for query in ("zebra crossing", "(*[\\"):
        phone.get_by_role("searchbox").fill(query)
        expect(phone.locator("#search [role=status]")).to_contain_text("Nothing found")
        expect(phone.locator("#search li")).to_have_count(0)
