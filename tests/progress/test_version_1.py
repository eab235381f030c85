"""progress_v1.json was written by the release 9d7a496. Never change what it holds.

Each guess in it has the right option or the top of its scale. Each quiz question was answered
wrongly and then rightly, but of lesson 06's only the first.
"""

import json
from pathlib import Path

import pytest

import beyond_accuracy as ba
from beyond_accuracy._progress import recall

STORED = Path(__file__).with_name("progress_v1.json").read_bytes()
SECTIONS = json.loads(STORED)["sections"]


@pytest.fixture(params=["as it was", "saved again"], autouse=True)
def stored(request, progress_file):
    progress_file.write_bytes(STORED)
    if request.param == "saved again":
        ba.widgets.TwoModels().picked = 1
        assert json.loads(progress_file.read_bytes())["version"] == 2


def right(question):
    return [option["right"] for option in question["options"]].index(True)


def test_every_guess_comes_back():
    for guess in map(ba.guess, SECTIONS["guesses"]):
        question = guess.question
        assert guess.answer == (
            right(question) if "options" in question else question["scale"]["high"]
        )


def test_every_quiz_answer_comes_back():
    names = {key.partition("/")[0] for key in SECTIONS["quizzes"]} - {"week-3.yaml"}
    answered = [
        (picks, right(question))
        for quiz in map(ba.quiz, names)
        for question, picks in zip(quiz.questions, quiz.picks, strict=True)
        if picks
    ]
    assert len(answered) == sum("/" in key for key in SECTIONS["quizzes"]) - 1 == 81
    assert all(picks == [(place + 1) % 3, place] for picks, place in answered)


def test_a_teachers_quiz_comes_back(tmp_path):
    options = "[{en: A, why: No., right: true}, {en: B, why: Yes.}]"
    (tmp_path / "week-3.yaml").write_text(f"quiz:\n- en: Which?\n  options: {options}")
    assert ba.quiz(tmp_path / "week-3.yaml").picks == [[1]]


def test_the_map_and_the_exercises_come_back():
    lessons = {each["number"]: each for each in ba.course_map().lessons}
    assert sum(each["is_done"] for each in lessons.values()) == 19
    assert lessons["06"]["is_begun"] and not lessons["06"]["is_done"]
    assert (lessons["04"]["solved"], recall("exercise/recall")) == (1, "wrong")


def test_the_drill_the_envelope_and_the_dozen_come_back():
    drill = ba.drill(seed=0)
    assert (drill.kind, drill.number, drill.answers["typed"]) == ("counts", 4, ["7", "", ""])
    assert drill.marks[0]["status"] == "wrong"
    envelope = ba.widgets.SealedEnvelope(
        {name: name for name in ("baseline", "stronger", "pretrained")}
    )
    assert envelope.attempts == [{"model": 2, "threshold": 0.03}]
    assert envelope.verdict == {"price": "太高了"}
    calls = [True] * 7 + [False] * 5
    assert ba.widgets.YouBeTheModel().calls == ba.widgets.YourScore()._calls == calls
