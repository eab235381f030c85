"""An answer is kept under a fingerprint, which must change with its question and nothing else."""

from tests.tools.pages.samples import code, lesson_of, prose, widget
from tools.book.asked import fingerprint


def test_a_guess_is_known_by_its_question_and_options(tmp_path):
    def of(text="Which?", options="AB", right="A", why="Because."):
        listed = [{"text": each, "right": each == right, "why": why} for each in options]
        asked = widget("guess", question={"text": text, "options": listed})
        return fingerprint(lesson_of(tmp_path, code("ba.guess()", asked, tags=["guess"])), 1)

    assert of() == of(why="A better reason.")
    assert len({of(), of(text="Who?"), of(options="BA"), of(right="B")}) == 4


def test_goals_are_known_by_the_code_and_the_challenges(tmp_path):
    def of(source="Explorer(1)", advice="Look.", challenge="Reach 90%."):
        cells = code(source, widget("lazy_model")), prose(f"{advice}\n\n1. {challenge}")
        return fingerprint(lesson_of(tmp_path, *cells), 1)

    assert of() == of(advice="Watch closely.")
    assert len({of(), of(source="Explorer(2)"), of(challenge="Reach 99%.")}) == 3
