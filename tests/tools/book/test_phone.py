"""Every page of the book on a phone that leaves 390 × 664 px under the book's bar."""

import io
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from beyond_accuracy._core.language import LANGUAGES
from beyond_accuracy._lessons import lesson_names

LESSONS = lesson_names()
SCREEN = {"width": 390, "height": 664 + 52}
SETTLE = """async () => {
  for (const details of document.querySelectorAll("main details")) details.open = true;
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
# A thumb sets off sideways before it goes up.
SWIPE = [(0, 0), (7, -1), (9, -12), (12, -40), (14, -90)]
DRAG = [(0, 0), (-20, 2), (-45, 4)]


@pytest.fixture(scope="module")
def read(browser, book):
    """read(address) opens a page afresh in the dark theme, with all that is folded laid open."""

    def read(address):
        page.goto(book + address)
        page.evaluate(SETTLE)
        page.add_script_tag(path=Path(__file__).with_name("phone_faults.js"))
        return page

    touchscreen = {"viewport": SCREEN, "has_touch": True, "is_mobile": True}
    with browser.new_page(color_scheme="dark", reduced_motion="reduce", **touchscreen) as page:
        page.add_init_script("localStorage.clear()")
        yield read


def faults(page):
    return page.evaluate("Object.values(phoneFaults).flatMap((measure) => measure())")


def white_figures(page):
    def is_white(figure):
        picture = Image.open(io.BytesIO(figure.screenshot())).convert("L")
        return np.median(picture) > 128

    return [each.get_attribute("alt") for each in page.locator("main img").all() if is_white(each)]


def touch(element, path, start):
    """Move a finger along the path, from `start` of the element's width. Gives the px scrolled."""
    page = element.page
    top = element.evaluate("(each) => (each.scrollIntoView({ block: 'center' }), scrollY)")
    box = element.bounding_box()
    x, y = box["x"] + start * box["width"], box["y"] + box["height"] / 2
    session = page.context.new_cdp_session(page)
    for step, (across, down) in enumerate(path):
        kind, point = "touchMove" if step else "touchStart", {"x": x + across, "y": y + down}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    # Dated as if the finger had rested first, so that the page does not coast on.
    lift = {"type": "touchEnd", "touchPoints": [], "timestamp": time.time() + 0.1}
    session.send("Input.dispatchTouchEvent", lift)
    page.evaluate(SETTLE)
    return page.evaluate("scrollY") - top


def state(element):
    return element.evaluate("(each) => each.closest('.ba').textContent")


def check_that_a_swipe_only_scrolls_while_a_tap_or_a_drag_works(page):
    slider = page.locator(".cell .ba-range").all()[:1]
    for element in [*page.locator(".ba-plot").all(), *slider]:
        before = state(element)
        assert touch(element, SWIPE, 0.7) > 40
        assert state(element) == before
    for control in [*page.locator(".ba-draggable").all(), *slider]:
        for path, start in [(DRAG, 0.55), (DRAG[:1], 0.85)]:
            before = state(control)
            assert touch(control, path, start) == 0
            assert state(control) != before


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["glossary", "teaching", *LESSONS])
@pytest.mark.long
def test_all_is_legible_in_reach_and_in_view(read, name, language):
    page = read(f"{language}/{name}.html")
    if language == "en":
        check_that_a_swipe_only_scrolls_while_a_tap_or_a_drag_works(page)
    assert white_figures(page) + faults(page) == []


def test_each_kind_of_fault_is_noticed(read):
    page = read("en/01-lazy-model.html")
    page.add_style_tag(
        content="""
        .ba.ba .ba-goal { min-height: 0 !important; }
        .ba-legend { font-size: 10px !important; }
        .ba-headline { margin-top: 500px; }
        .table > table { min-width: 500px; }
        .plot img { filter: none !important; }"""
    )
    assert len(white_figures(page)) == 1
    found = "\n".join(faults(page))
    for fault in ('"Goal 1" is 44 × 33 px', "has 10.0 px text", "px away", "hides"):
        assert fault in found
