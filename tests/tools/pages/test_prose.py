import pytest
from bs4 import BeautifulSoup

from tools.pages.prose import blocks, code_block, quiz_text, to_html


def test_a_display_formula_can_wrap_before_each_outer_equals_sign():
    (formula,) = blocks(r"$$P = \frac{15}{15 + 5} = 75\% \qquad \sum_{i=1}^{K} x$$")
    steps = [[step.get_text() for step in each("math")] for each in formula.select(".statement")]
    assert steps == [["P", "=1515+5", "=75%"], ["∑i=1Kx"]]
    assert [part.get_text() for part in formula.mfrac.children] == ["15", "15+5"]


def test_text_in_a_formula_stays_text():
    (paragraph,) = blocks(r"$\text{精確率<b>} < 1$")
    assert paragraph.mtext.get_text() == "精確率<b>"
    assert paragraph.b is None


def test_an_unknown_command_is_refused_rather_than_shown():
    with pytest.raises(ValueError, match=r"Cannot typeset \\fraq"):
        blocks(r"$\fraq{1}{2}$")


def test_links_to_notebooks_lead_to_pages_and_outside_links_are_kept():
    (paragraph,) = blocks("[a](05-recall.ipynb#top) [b](https://example.org/x.ipynb)")
    addresses = [link["href"] for link in paragraph("a")]
    assert addresses == ["05-recall.html#top", "https://example.org/x.ipynb"]


def test_a_link_that_leads_nowhere_becomes_text():
    (paragraph,) = blocks("See [this](api.md).", relink=lambda address: None)
    assert str(paragraph) == "<p>See this (api.md).</p>"


def test_a_line_break_adds_no_space_to_chinese():
    assert to_html("正確率，\n精確率 and\nrecall") == "<p>正確率，精確率 and\nrecall</p>"


def test_code_reads_back_as_typed():
    source = 'if a < b:\n    print("</pre>", """x\n\ny""")\n'
    assert BeautifulSoup(code_block(source), "html.parser").get_text() == source


def test_quiz_text_is_not_markup():
    assert quiz_text("<b> 2*p*r `a<b`") == "&lt;b&gt; 2*p*r <code>a&lt;b</code>"
