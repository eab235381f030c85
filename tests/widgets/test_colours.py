"""Widgets keep their colours in every host, and in Safari before 17.5."""

import re

import pytest

import beyond_accuracy as ba
from beyond_accuracy.widgets._embed import embed_html, snapshot
from tools.lessons import ROOT

AS_PAINTED = """(element) => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.fillStyle = getComputedStyle(element).backgroundColor;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data];
}"""
LIGHT, DARK = [255, 255, 255, 255], [0x19, 0x1C, 0x22, 255]


def test_no_style_needs_a_recent_safari():
    paths = [*ROOT.glob("src/**/*.css"), *ROOT.glob("src/**/*.js"), *ROOT.glob("tools/**/*.css")]
    texts = {path.name: path.read_text(encoding="utf-8") for path in paths}
    assert {"style.css", "review.css", "deck.css"} <= texts.keys()
    # Write color-mix(in srgb, LIGHT, DARK var(--dark)) instead.
    assert [name for name, text in texts.items() if "light-dark(" in text] == []
    for name, text in texts.items():
        plain = re.findall("(?<!-)user-select", text)
        assert len(plain) == text.count("-webkit-user-select"), name


@pytest.mark.parametrize(
    ("system", "host", "paper"),
    [
        ("light", "", LIGHT),
        ("dark", "", DARK),
        ("dark", 'data-jp-theme-light="true"', LIGHT),
        ("light", 'theme="dark"', DARK),
        ("light", 'class="vscode-dark"', DARK),
    ],
)
def test_the_hosts_theme_comes_before_the_systems(page, system, host, paper):
    page.emulate_media(color_scheme=system)
    page.set_content(f"<body {host}>{embed_html(snapshot(ba.widgets.TwoModels()))}")
    assert page.locator(".ba-frame").evaluate(AS_PAINTED) == paper


def test_a_dark_widget_does_not_sit_on_vs_codes_white_box(page):
    box = "cell-output-ipywidget-background"
    page.set_content(
        f'<body class="vscode-dark"><div class="{box}">'
        f'{embed_html(snapshot(ba.widgets.TwoModels()))}</div><div class="{box}">Not ours</div>'
        f"<style>.{box} {{ background: white !important }}</style>"
    )
    ours, other = page.locator(f".{box}").all()
    assert ours.evaluate(AS_PAINTED) == [0, 0, 0, 0]
    assert other.evaluate(AS_PAINTED) == LIGHT
