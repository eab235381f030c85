import shutil

import pandas as pd
import pytest
from playwright.sync_api import expect

from beyond_accuracy._core.language import LANGUAGES
from beyond_accuracy._lessons import lesson_names
from beyond_accuracy._practice import quiz
from tests.tools.pages.samples import code, printed, prose, write_lesson
from tools.lessons import NOTEBOOKS
from tools.slides.decks import build_slides

LESSONS = lesson_names()
LECTURES = sorted(path.stem for path in (NOTEBOOKS / "lectures").glob("*.yaml"))


def place(page):
    return page.evaluate("[Reveal.getIndices().h, Reveal.getIndices().f]")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("deck", [*LECTURES, *LESSONS])
@pytest.mark.long
def test_every_slide_fits_in_type_of_24_px_or_more(open_deck, built, deck, language):
    page = open_deck(built / "slides" / language / f"{deck}.html")
    slides = page.evaluate("Reveal.getTotalSlides()")  # after those too full were split
    assert 30 <= slides <= 40 if deck in LECTURES else slides > 5
    assert page.evaluate("deckFaults()") == []


def test_too_much_is_split_evenly_with_nothing_lost(open_deck, tmp_path):
    items = [f"Item {number}" for number in range(1, 21)]
    rows = "".join(f"| {item} | x |\n" for item in items)
    write_lesson(
        tmp_path,
        prose("## List\n\nAll of them:\n\n" + "\n".join(f"1. {item}" for item in items)),
        prose(f"## Table\n\n| Name | Value |\n|---|---|\n{rows}"),
        code("show(" + "argument, " * 14 + ")", printed("line\n" * 22)),
    )
    build_slides(tmp_path, tmp_path / "slides")
    page = open_deck(tmp_path / "slides/en/04-precision.html")
    assert page.evaluate("deckFaults()") == []
    assert page.locator(".body li").all_text_contents() == items
    assert page.locator(".body td:first-child").all_text_contents() == items
    assert page.locator(".body .printed .line").count() == 22
    assert page.locator(".body thead").count() == page.locator(".body table").count() > 1
    lists = page.locator(".body ol").evaluate_all(
        "all => all.map(l => [l.start, l.children.length])"
    )
    assert lists == [[1, 7], [8, 7], [15, 6]]


def test_a_table_of_results_too_wide_is_split_by_columns(open_deck, tmp_path):
    frame = pd.DataFrame({f"column_{n}": [n, n + 20] for n in range(14)}, index=["mel", "nv"])
    output = {"output_type": "display_data", "data": {"text/html": frame.to_html()}}
    write_lesson(tmp_path, code("frame", output, tags=["slide-output"]))
    build_slides(tmp_path, tmp_path / "slides")
    page = open_deck(tmp_path / "slides/en/04-precision.html")
    assert page.evaluate("deckFaults()") == []
    assert page.locator(".body thead th:not(:empty)").all_text_contents() == list(frame.columns)
    assert page.locator(".body tr:last-child td").all_text_contents() == [*map(str, range(20, 34))]
    assert page.locator(".body th:text('mel')").count() == page.locator(".body table").count() > 1


@pytest.mark.parametrize(
    "small",
    [
        '<p style="transform:scale(0.5)">Small</p>',
        '<svg width="200" viewBox="0 0 400 100"><text y="50">Small</text></svg>',
    ],
)
def test_the_type_check_measures_after_scaling(open_deck, built, small):
    page = open_deck(built / "slides/en/00-start-here.html")
    page.locator(".body").first.evaluate("(body, html) => (body.innerHTML = html)", small)
    assert page.evaluate("deckFaults()")[0].startswith("slide 1 has “Small” in 18.0 px type")


def test_the_overflow_check_notices_a_slide_that_cannot_be_split(open_deck, tmp_path):
    write_lesson(tmp_path, prose("> " + "Far too many words. " * 200))
    build_slides(tmp_path, tmp_path / "slides")
    (fault,) = open_deck(tmp_path / "slides/en/04-precision.html").evaluate("deckFaults()")
    assert fault.startswith("slide 2 overflows")


def test_arrow_keys_on_a_slider_move_the_slider_and_not_the_deck(open_deck, built, go_to, tmp_path):
    on_a_memory_stick = tmp_path / "deck.html"
    shutil.copy(built / "slides/en/03-accuracy.html", on_a_memory_stick)
    page = open_deck(on_a_memory_stick)
    slider = go_to(page, "input[type=range]").get_by_role("slider").first
    start, value = place(page), int(slider.input_value())
    for key, change in [("ArrowRight", 1), ("ArrowUp", 2), ("ArrowLeft", 1), ("ArrowDown", 0)]:
        slider.press(key)
        assert (int(slider.input_value()), place(page)) == (value + change, start)
    for keys in (["PageDown"], ["Escape", "ArrowRight"]):
        page.evaluate("([h, f]) => Reveal.slide(h, 0, f)", start)
        slider.focus()
        for key in keys:
            page.keyboard.press(key)
        assert place(page) != start
        assert page.locator("input[type=range]").first.input_value() == str(value)


def test_after_a_click_on_a_widget_it_still_fits_and_the_arrows_turn_the_page(
    open_deck, built, go_to
):
    page = open_deck(built / "slides/en/00-start-here.html")
    slide = go_to(page, ".widget")
    start, before = place(page), slide.inner_text()
    slide.get_by_role("button", name="Model 1").click()
    assert slide.inner_text() != before
    page.keyboard.press("ArrowRight")
    assert place(page)[0] == start[0] + 1
    assert page.evaluate("deckFaults()") == []


def test_an_answer_waits_for_the_next_key(open_deck, built, go_to):
    page = open_deck(built / "slides/en/04-precision.html")
    reply = go_to(page, ".reply").locator(".reply").first
    expect(reply).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(reply).to_be_visible()


def test_each_quiz_question_is_followed_by_its_answer(open_deck, built):
    page = open_deck(built / "slides/en/04-precision.html")
    questions = quiz("04-precision").questions
    asked = page.locator("section.question-slide", has_text="Quiz ·")
    expect(asked).to_have_count(len(questions))
    right = next(option for option in questions[0]["options"] if option["right"])
    why = right["why"].replace("`", "")
    asked.first.evaluate("slide => Reveal.slide(Reveal.getIndices(slide).h)")
    expect(page.locator("section.present .body")).not_to_contain_text(why)
    page.keyboard.press("ArrowRight")
    expect(page.locator("section.present .body .right")).to_contain_text(why)


def test_the_index_lists_every_deck(page, built):
    page.goto((built / "slides/index.html").as_uri())
    listed = page.locator("li a").evaluate_all("links => links.map(link => link.href)")
    assert listed == [
        (built / "slides" / language / f"{name}.html").as_uri()
        for language in LANGUAGES
        for name in [*LECTURES, *LESSONS]
    ]
    assert len(listed) == len(list(built.glob("slides/*/*.html")))
