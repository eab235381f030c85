import pytest

import beyond_accuracy as ba


@pytest.fixture(autouse=True)
def english_again_afterwards():
    yield
    ba.set_language("en")


@pytest.fixture(scope="session")
def playwright():
    """Playwright allows one instance a thread, so every test that needs a browser shares this."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    from tools import chromium

    browser = chromium.launch(playwright)
    yield browser
    browser.close()
