"""Where Continue leads, after a look-up and after moving on. The page's clock stands still."""

import re

import pytest
from playwright.sync_api import expect

SCROLL = """(px) => new Promise((done) => {
  addEventListener("scroll", done, { once: true });
  scrollBy(0, px);
})"""


@pytest.fixture
def page(browser, book):
    """A reader who is well into lesson 10."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        context.clock.install(time=0)
        context.clock.pause_at(3600)
        page = context.new_page()
        page.goto(f"{book}en/10-thresholds.html")
        read(page, 3000)
        yield page
    assert errors == []


@pytest.fixture
def offered(page, book):
    """offered() gives the address behind Continue, on a home page in another tab."""
    home = page.context.new_page()

    def offered():
        home.goto(f"{book}en/index.html")
        return home.locator("#continue a").get_attribute("href")

    return offered


def read(page, px=300, seconds=1):
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready")
    page.evaluate(SCROLL, px)
    page.clock.run_for(seconds * 1000)


def follow(page, selector):
    """By the keyboard, and from where the page stands, since a scroll would move the place."""
    with page.expect_navigation():
        page.locator(selector).first.evaluate("(link) => link.focus({ preventScroll: true })")
        page.keyboard.press("Enter")


def search(page, query):
    page.locator("#search-button").click()
    page.get_by_role("searchbox").fill(query)
    follow(page, "#search li a")


def by_the_glossary(page):
    follow(page, "#contents [href='glossary.html']")
    follow(page, "article [href*='12-how-sure']")


LOOK_UPS = {
    "search": lambda page: search(page, "bootstrap"),
    "search in this lesson": lambda page: search(page, "average precision"),
    "glossary": by_the_glossary,
    "previous": lambda page: follow(page, "[rel=prev]"),
    "contents": lambda page: follow(page, "#contents [href='04-precision.html']"),
}


@pytest.mark.parametrize("way", LOOK_UPS)
def test_a_look_up_keeps_the_place(page, offered, way):
    place = offered()
    assert re.fullmatch(r"10-thresholds.html#place-[1-9].*", place)
    LOOK_UPS[way](page)
    read(page)
    page.reload()
    read(page)
    follow(page, "#language-switch")
    read(page)
    assert offered() == place


def test_a_link_in_a_lessons_text_keeps_the_place(page, book, offered):
    page.goto(f"{book}en/13-fixing-imbalance.html")
    read(page)
    place = offered()
    follow(page, "article p a[href^='10-']")
    read(page)
    assert offered() == place and place.startswith("13-")


def test_a_look_up_in_a_new_tab_keeps_the_place(page, offered):
    place = offered()
    with page.context.expect_page() as opened:
        page.locator("#contents [href='04-precision.html']").click(button="middle")
    opened.value.wait_for_url("**/04-precision.html*")
    read(opened.value)
    assert offered() == place


@pytest.mark.parametrize("query", ["bootstrap", "average precision"])
@pytest.mark.parametrize("way", ["back", "contents"])
def test_the_reader_returns_from_a_look_up_and_reads_on(page, offered, query, way):
    place = offered()
    search(page, query)
    read(page)
    if way == "back":
        page.go_back()
    else:
        follow(page, "#contents [href='10-thresholds.html']")
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready")
    page.clock.run_for(1000)
    assert page.evaluate("scrollY") == pytest.approx(3000, abs=100)
    read(page, 600)
    assert offered().startswith("10-") and offered() != place


@pytest.mark.parametrize(
    ("link", "lesson"),
    [
        ("[rel=next]", "11"),
        ("article [href^='11-']", "11"),
        ("#contents [href='16-who-is-missed.html']", "16"),
    ],
)
def test_going_on_to_another_lesson_moves_the_place(page, offered, link, lesson):
    follow(page, link)
    read(page)
    assert offered().startswith(lesson)


def test_an_earlier_lesson_chosen_on_the_home_page_moves_the_place(page, offered):
    follow(page, ".brand")
    follow(page, ".lessons [href='03-accuracy.html']")
    read(page)
    assert offered().startswith("03-")


def test_a_look_up_becomes_the_place_by_an_answer(page, offered):
    search(page, "bootstrap")
    page.locator(".ba-option").first.click()
    page.clock.run_for(1000)
    assert offered().startswith("12-")


def test_a_look_up_becomes_the_place_by_reading_but_not_by_lying_open(page, offered):
    search(page, "bootstrap")
    read(page, seconds=3600)
    read(page)
    assert offered().startswith("10-")
    for _ in range(10):
        read(page, 100, seconds=20)
    assert offered().startswith("12-")


def test_only_the_switch_chooses_the_language(page, book):
    page.goto(f"{book}zh-TW/09-train-your-cnn.html")
    read(page)
    page.goto(book)
    expect(page).to_have_url(f"{book}en/index.html")
    follow(page, "#language-switch")
    page.goto(f"{book}en/09-train-your-cnn.html")
    read(page)
    page.goto(book)
    expect(page).to_have_url(f"{book}zh-TW/index.html")
