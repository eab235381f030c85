"""What a reader finds in a widget after doing something on another page, or on another day."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def tabs(browser):
    with browser.new_context() as context:
        yield context.new_page


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_after_a_reload_the_envelopes_controls_stand_at_the_opened_choice(page, book):
    page.goto(f"{book}en/20-the-verdict.html")
    envelope = page.locator(".ba", has_text="The sealed envelope")
    envelope.get_by_role("spinbutton").fill("0.2")
    press(envelope, "ResNet", "To the envelope", "Commit and open")
    page.reload()
    press(envelope, "1 Choose")
    expect(envelope.get_by_role("spinbutton")).to_have_value("0.2")
    expect(envelope.get_by_role("button", name="ResNet")).to_have_attribute("aria-pressed", "true")
    press(envelope, "To the envelope")
    expect(envelope).to_contain_text("Your first opening")


def test_your_score_follows_each_round_that_is_played_in_another_tab(tabs, book):
    later, game = tabs(), tabs()
    later.goto(f"{book}en/05-recall.html")
    game.goto(f"{book}en/02-four-outcomes.html")
    # This book has no photographs, so the calls are made as the buttons would make them.
    play = """(host, calls) => {
      host.widget.restore({ state: { calls } });
      host.dispatchEvent(new Event("ba-change", { bubbles: true }));
    }"""
    for call, recall in ((True, "100.0%"), (False, "0.0%")):
        game.locator(".ba-embed", has_text="You be the model").evaluate(play, [call] * 12)
        expect(later.locator("[data-value=yours]")).to_have_text(recall)
