import pytest

from tools.lessons import LessonError
from tools.lessons.prose_checks import translation_problems
from tools.lessons.web_text import notebook_and_web


@pytest.mark.parametrize(
    ("prose", "notebook", "web"),
    [
        ("A\n\nB\nb\n<!-- web: X -->\n\nC", "A\n\nB\nb\n\nC", "A\n\nX\n\nC"),
        ("A\n<!-- web: -->\n\nB\n\n<!-- web:\nX\n\nY\n-->", "A\n\nB", "X\n\nY"),
        ("A\n\n<!-- notebook -->\n## B\n\nC\n<!-- web: X -->", "A\n\n## B\n\nC", "A\n\nX"),
        ("A\n\n<!-- notebook -->\n<!-- web: X -->", "A", "A\n\nX"),
    ],
)
def test_a_note_takes_the_place_of_the_passage_above_it(prose, notebook, web):
    assert notebook_and_web(prose) == (notebook, web)


@pytest.mark.parametrize("prose", ["A <!-- web: X -->", "<!-- notebook -->\nA", "A\n<!-- web: X"])
def test_half_a_note_is_refused(prose):
    with pytest.raises(LessonError, match="not part of a whole note"):
        notebook_and_web(prose)


def test_a_note_needs_its_twin():
    (problem,) = translation_problems("Run it.\n<!-- web: Read it. -->\n<!-- zh-TW -->\n執行。")
    assert "web notes: 1 in English, 0 in Chinese" in problem
