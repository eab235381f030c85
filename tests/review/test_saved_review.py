"""A saved review on paper, and in a viewer that blocks scripts."""

import numpy as np
import pytest
from playwright.sync_api import expect

import beyond_accuracy as ba

CUT_OFF = """[...document.querySelectorAll(".ba-review-table, .ba-scroller")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1).length"""


@pytest.fixture
def saved(tmp_path):
    true = np.arange(20).repeat(30)
    return ba.review(true, np.roll(true, 5)).save(tmp_path / "review.html")


def test_every_row_of_twenty_classes_is_printed(page, saved):
    page.goto(saved.as_uri())
    expect(page.get_by_text("blocks scripts")).to_have_count(0)
    assert page.evaluate(CUT_OFF) > 0
    page.set_viewport_size({"width": 718, "height": 1047})  # A4, less its margins.
    page.emulate_media(media="print")
    assert page.evaluate(CUT_OFF) == 0
    expect(page.locator(".ba-report tfoot")).to_have_css("position", "static")  # It hid rows.
    page.wait_for_function("document.documentElement.scrollWidth <= 718")


def test_blocked_scripts_are_pointed_out(page, saved):
    policy = """<meta http-equiv="Content-Security-Policy" content="script-src 'none'">"""
    saved.write_text(saved.read_text("utf-8").replace("<head>", f"<head>{policy}", 1), "utf-8")
    page.goto(saved.as_uri())
    expect(page.get_by_text("blocks scripts")).to_be_visible()
    expect(page.get_by_role("rowheader", name="19 n = 30")).to_be_visible()
