"""The builder's check that nothing states the answer to an open guess."""

from dataclasses import replace

import pytest

from tools.lessons import NOTEBOOKS
from tools.lessons.giveaways import answer_in, giveaway_problems
from tools.pages.notebooks import read_editions

SHARE = {"scale": {"unit": "%"}, "truth": 90}
COUNT = {"scale": {}, "truth": 1043}
CHOICE = {
    "options": [{"en": "Recall", "zh": "召回率"}, {"en": "Only AP", "zh": "AP", "right": True}]
}


@pytest.mark.parametrize(
    ("guess", "stated", "not_stated"),
    [
        (SHARE, ["It is 90%.", "89.9%", "F1: 0.904", "就是90%了"], ["88.9%", "90 images", "190%"]),
        (COUNT, ["finds 1,043.", "找到1043張"], ["1043.5", "0.1043", "1,043%", "1,044"]),
        (CHOICE, ["So only\nAP falls."], ["Recall", "only apples"]),
        (SHARE | {"giveaways": [{"en": "nine in ten", "zh": "九成"}]}, ["Nine in ten!"], ["90%"]),
    ],
)
def test_an_answer_is_known_however_it_is_printed(guess, stated, not_stated):
    assert [words for words in stated + not_stated if answer_in(words, guess)] == stated


@pytest.fixture(scope="module")
def problems():
    """problems(language, number, old, new) are those of a lesson with that text changed."""
    editions = read_editions(NOTEBOOKS)

    def problems(language, number, old, new):
        (lesson,) = [each for each in editions[language] if each.number == number]
        cells = [
            replace(
                cell,
                source=cell.source.replace(old, new),
                on_page=cell.on_page.replace(old, new),
                tags=frozenset(tag.replace(old, new) for tag in cell.tags),
            )
            for cell in lesson.cells
        ]
        return "\n".join(giveaway_problems(replace(lesson, cells=cells)))

    return problems


@pytest.mark.parametrize(
    ("language", "number", "old", "new", "complaint"),
    [
        ("en", "01", "answers-melanomas-found", "plain", "our CNN: 43' answers melanomas-found"),
        ("zh-TW", "01", "details", "div", "找到了 43 張黑色素瘤"),
        ("en", "01", "Most of the score was free", "It finds 43", "It finds 43' answers"),
        ("en", "01", "## Summary", "## All 43 of them", "All 43 of them' answers"),
        ("en", "02", "answers-false-alarms", "plain", "A handout prints"),
        ("en", "03", "answers-mel-or-not", "answers-mel-or-no", "names no guess or envelope"),
        ("en", "06", "an F1 of 18%", "a low F1", "no longer says '18%'"),
        ("en", "20", "answers-envelope", "plain", "opens the outside set"),
    ],
)
def test_each_way_to_give_an_answer_away_is_refused(
    problems, language, number, old, new, complaint
):
    assert complaint in problems(language, number, old, new)
    assert problems(language, number, old, old) == ""
