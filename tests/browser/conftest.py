import json
from contextlib import contextmanager
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from beyond_accuracy.widgets._embed import embed_html, snapshot
from beyond_accuracy.widgets._scripts import join_modules
from tools import lab as jupyterlab

expect.set_options(timeout=20_000)  # CI shares its two cores with model training

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
SERIOUS_VIOLATIONS = """async (selector) => {
  const { violations } = await axe.run(selector ?? document, { resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}"""

# Content may be wider than the card only inside a part that scrolls.
STICKING_OUT = """(root) => {
  const card = root.getBoundingClientRect();
  const scrolls = (e) =>
    e !== root && (getComputedStyle(e).overflowX !== "visible" || scrolls(e.parentElement));
  return [...root.querySelectorAll("*")]
    .filter((e) => {
      const box = e.getBoundingClientRect();
      const isOutside = box.left < card.left - 1 || box.right > card.right + 1;
      return box.width && isOutside && !scrolls(e.parentElement);
    })
    .map((e) => e.outerHTML.slice(0, 120));
}"""
LOOKS = [
    ("en", "light", 1200),
    ("zh-TW", "dark", 1200),
    ("en", "dark", 360),
    ("zh-TW", "light", 360),
]


@contextmanager
def page_without_errors(browser, **options):
    page = browser.new_page(**{"viewport": {"width": 1280, "height": 900}, **options})
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack))
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def page(browser):
    """A blank page. An uncaught JavaScript error on it fails the test."""
    with page_without_errors(browser) as page:
        yield page


@pytest.fixture
def phone(browser):
    """A page 360 px wide that takes touches."""
    with page_without_errors(
        browser, viewport={"width": 360, "height": 740}, has_touch=True
    ) as page:
        yield page


@pytest.fixture
def embed(page):
    """embed(widget) puts it live on a page with no kernel, and returns its element."""

    def embed(widget, *, on=page, theme="light", style=""):
        on.set_content(
            f'<!doctype html><html lang="en" data-theme="{theme}"><title>Widget</title>'
            f'<body style="margin:0;{style}"><main>{embed_html(snapshot(widget))}</main>'
        )
        return on.locator(".ba")

    return embed


@pytest.fixture
def javascript(page):
    """javascript("metrics", "f1", counts) calls a function of a module in static/."""

    def call(module, function, *arguments):
        script = (
            f"{join_modules([module])} return modules[{json.dumps(module)}].{function}(...args);"
        )
        return page.evaluate(f"(args) => {{ {script} }}", list(arguments))

    return call


@pytest.fixture(scope="session")
def axe():
    """axe(page, selector=None) lists axe-core's serious and critical findings."""

    def axe(page, selector=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        return page.evaluate(SERIOUS_VIOLATIONS, selector)

    return axe


@pytest.fixture
def looks_designed(page, embed, axe):
    """looks_designed(widget, act=None) checks both languages and themes, on a slide and a phone.

    `act(element)` first brings the widget into the state to check.
    """

    def check(widget, act=None, *, max_height=600):
        page.emulate_media(reduced_motion="reduce")
        for language, theme, width in LOOKS:
            widget.language = language
            page.set_viewport_size({"width": width, "height": 900})
            element = embed(widget, theme=theme, style="--ba-font-size:16px" if width > 360 else "")
            if act:
                act(element)
            look = f"{language}, {theme}, {width} px"
            text = element.text_content()
            assert not any(word in text for word in ("NaN", "Infinity", "[object")), look
            assert any("一" <= letter <= "鿿" for letter in text) or language == "en", look
            assert element.evaluate(STICKING_OUT) == [], look
            assert width == 360 or element.bounding_box()["height"] <= max_height, look
            assert axe(page, ".ba") == [], look

    return check


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    with jupyterlab.serve(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="session")
def shared_notebook(browser, lab_server):
    page = browser.new_page(viewport={"width": 1280, "height": 1000})
    yield jupyterlab.Notebook(page, lab_server)
    page.close()


@pytest.fixture
def lab(shared_notebook):
    """An empty notebook in real JupyterLab, with `ba` and `np` imported. The kernel is shared."""
    shared_notebook.clear()
    shared_notebook.run("import numpy as np, beyond_accuracy as ba; ba.set_language('en')")
    return shared_notebook
