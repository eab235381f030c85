from pathlib import Path

import pytest
from filelock import FileLock

from tools.browser.static_host import hosted
from tools.build import build
from tools.lessons import NOTEBOOKS


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The folder that `python start.py build` writes. The processes of a run share one."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "host" / "some course"
    with FileLock(folder.parent.with_suffix(".lock")):
        if not folder.exists():
            build(NOTEBOOKS, folder)
    return folder


@pytest.fixture(scope="session")
def book(built):
    """The book's address, two folders deep on a plain static host."""
    with hosted(built.parent) as address:
        yield f"{address}some%20course/site/"


@pytest.fixture
def confine():
    """confine(page, prefix) blocks requests for any other address, and fails the test on one."""
    strays = []

    def block(route):
        strays.append(route.request.url)
        route.abort()

    def confine(page, prefix):
        page.context.route(lambda url: not url.startswith(prefix), block)
        page.on("response", lambda response: response.status < 400 or strays.append(response.url))

    yield confine
    assert strays == []


@pytest.fixture
def visit(book, confine):
    """Opens a page of the book. A request outside its folder, or one that fails, fails the test."""

    def visit(page, address):
        confine(page, book)
        page.goto(book + address)
        page.evaluate("document.fonts.ready")
        return page

    return visit


@pytest.fixture
def open_deck(page, confine):
    """Opens a deck from disk, as a double-click does. It may load nothing but itself."""
    page.add_init_script(path=Path(__file__).with_name("slides") / "slide_faults.js")

    def open_deck(path):
        page.set_viewport_size({"width": 1280, "height": 720})
        confine(page, path.as_uri())
        page.goto(path.as_uri())
        page.wait_for_selector(".reveal.ready")
        return page

    return open_deck


@pytest.fixture
def go_to():
    """go_to(page, selector) turns a deck to the first slide that has this, and returns it."""

    def go_to(page, selector):
        page.locator(selector).first.evaluate(
            "part => Reveal.slide(Reveal.getSlides().indexOf(part.closest('section')))"
        )
        return page.locator("section.present")

    return go_to
