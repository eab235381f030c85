import pytest
from playwright.sync_api import expect

# What the room sees of a widget: its words, its controls' values and its drawings.
LOOK = """(widget) => JSON.stringify([
  widget.querySelector(".ba-frame").textContent,
  [...widget.querySelectorAll("input, select")].map((control) => control.value),
  [...widget.querySelectorAll("svg")].map((drawing) => drawing.innerHTML),
])"""


def open_speaker_window(projector):
    with projector.expect_popup() as popup:
        projector.keyboard.press("s")
    popup.value.wait_for_selector(".reveal.ready")
    return popup.value


def load_again(window):
    window.reload()
    window.wait_for_selector(".reveal.ready")


def look(window):
    return window.locator(".present .ba").evaluate(LOOK)


def expect_look(window, expected):
    window.wait_for_function(
        f"""(expected) => {{
          const widget = document.querySelector(".present .ba");
          return widget && ({LOOK})(widget) === expected;
        }}""",
        arg=expected,
    )


def use_and_follow(used, other, use):
    before = look(used)
    expect_look(other, before)
    use(used.locator(".present .ba"))
    assert look(used) != before
    expect_look(other, look(used))


def draw_again(widget):
    widget.get_by_role("button", name="Draw again").click()


def choose_second_goal(widget):
    widget.get_by_role("button", name="Goal 2").click()


@pytest.mark.parametrize("way", ["double-click", "http"])
def test_both_windows_show_the_same_whenever_each_was_loaded(page, built, book, go_to, way):
    slides = f"{book}slides" if way == "http" else (built / "slides").as_uri()
    page.goto(f"{slides}/en/12-how-sure.html")
    page.wait_for_selector(".reveal.ready")
    draw_again(go_to(page, "button:text('Draw again')"))

    speaker = open_speaker_window(page)
    expect_look(speaker, look(page))
    use_and_follow(speaker, page, draw_again)
    use_and_follow(speaker, page, choose_second_goal)  # No trait holds this.
    use_and_follow(page, speaker, lambda widget: widget.get_by_role("slider").first.press("Home"))

    for window, other in [(speaker, page), (page, speaker)]:
        used = look(other)
        load_again(window)
        expect_look(window, used)
        assert look(other) == used
        use_and_follow(window, other, draw_again)


def test_an_animation_plays_on_the_projector(open_deck, built, go_to):
    projector = open_deck(built / "slides/en/02-four-outcomes.html")
    speaker = open_speaker_window(projector)
    slide = go_to(speaker, ".ba-folded")
    expect(projector.locator(".present .ba-folded").first).to_be_visible()
    projector.evaluate("""new MutationObserver(() => {
      window.hasFlown ||= document.querySelector(".ba-flying")?.getAnimations().length > 0;
    }).observe(document.body, { childList: true, subtree: true })""")
    slide.get_by_role("button", name="bcc").click()
    projector.wait_for_function("window.hasFlown")


def test_the_speaker_has_the_notes_and_the_next_step(open_deck, built, go_to, axe):
    projector = open_deck(built / "slides/zh-TW/04-precision.html")
    paragraph = go_to(projector, ".notes p").locator(".notes p").first
    expect(paragraph).to_be_hidden()
    speaker = open_speaker_window(projector)
    expect(speaker.locator(".notes-panel")).to_contain_text(paragraph.text_content())
    assert axe(speaker, ".speaker") == []

    replies = go_to(projector, ".reply").locator(".reply")
    expect(speaker.locator(".preview .reply").first).to_be_visible()
    expect(speaker.locator(".preview .reply").nth(1)).to_be_hidden()
    expect(replies.first).to_be_hidden()
    speaker.keyboard.press("PageDown")
    expect(replies.first).to_be_visible()
    expect(speaker.locator(".preview .reply").nth(1)).to_be_visible()


def test_another_deck_on_the_projector_is_left_alone_and_the_speaker_is_told(page, built):
    page.goto((built / "slides/en/00-start-here.html").as_uri())
    page.wait_for_selector(".reveal.ready")
    speaker = open_speaker_window(page)
    page.goto((built / "slides/zh-TW/00-start-here.html").as_uri())
    page.wait_for_selector(".reveal.ready")
    speaker.keyboard.press("End")
    expect(speaker.get_by_role("alert")).to_contain_text("The projector isn't following")
    assert page.evaluate("Reveal.isFirstSlide()")
