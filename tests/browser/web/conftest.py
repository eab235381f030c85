from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tools.build import build
from tools.lessons import NOTEBOOKS


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder that `python start.py build` writes."""
    folder = tmp_path_factory.mktemp("host") / "some course"
    build(NOTEBOOKS, folder)
    return folder


@pytest.fixture(scope="session")
def book(built):
    """The book's address, two folders deep on a plain static host."""
    handler = partial(QuietHandler, directory=built.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/some%20course/site/"
        server.shutdown()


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
