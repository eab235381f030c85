"""Quizzes, the drill and the map, after a restart and in the other language."""

import json
from copy import deepcopy

import pytest

import beyond_accuracy as ba
from beyond_accuracy import _progress
from beyond_accuracy._lessons import lesson_names
from beyond_accuracy._practice import activities, for_lesson

pytestmark = pytest.mark.usefixtures("progress_file")
LESSON = "04-precision"


def come_back(language="en"):
    _progress._unsaved.clear()
    ba.set_language(language)


def right_picks(quiz):
    return [[[o["right"] for o in each["options"]].index(True)] for each in quiz.questions]


def standing(lesson):
    return next(each for each in ba.course_map().lessons if each["name"] == lesson)


def test_a_quiz_comes_back_in_the_other_language_until_it_is_started_again():
    ba.quiz(LESSON).picks = [[0, 1], [], [2]]
    come_back("zh-TW")
    quiz = ba.quiz(LESSON)
    assert quiz.picks[:3] == [[0, 1], [], [2]]
    assert ba.quiz("05-recall").picks == []
    quiz.picks = []
    come_back()
    assert ba.quiz(LESSON).picks == []


def test_two_open_copies_of_a_quiz_keep_each_others_answers():
    first, second = ba.quiz(LESSON), ba.quiz(LESSON)
    first.picks = [[1], []]
    second.picks = [[], [2]]
    come_back()
    assert ba.quiz(LESSON).picks[:2] == [[1], [2]]


def test_picks_follow_their_id_through_a_new_order_and_a_mended_typo(monkeypatch):
    ba.quiz(LESSON).picks = [[0], [1], [2]]
    first, second, third = deepcopy(activities.quiz_entries(LESSON))
    first["en"] += " Mended."
    third["options"][2]["en"] += " Mended."
    second["options"].append(second["options"].pop(0))  # Its places now mean other options.
    monkeypatch.setattr(activities, "quiz_entries", lambda lesson: [third, second, first])
    come_back()
    assert ba.quiz(LESSON).picks == [[2], [], [0]]


@pytest.mark.parametrize(("line", "kept"), [("id: lazy\n  ", [[1]]), ("", [])])
def test_a_teachers_question_outlives_a_new_wording_if_it_has_an_id(tmp_path, line, kept):
    options = "[{en: A, why: No., right: true}, {en: B, why: Yes.}]"
    file = tmp_path / "week-3.yaml"
    file.write_text(f"quiz:\n- {line}en: Wihch?\n  options: {options}")
    ba.quiz(file).picks = [[1]]
    come_back()
    assert ba.quiz(file).picks == [[1]]
    file.write_text(file.read_text().replace("Wihch", "Which"))
    assert ba.quiz(file).picks == kept


def test_a_teachers_id_may_not_come_twice(tmp_path):
    question = "- {id: a, en: Q, options: [{en: A, why: No., right: true}, {en: B, why: Yes.}]}\n"
    (tmp_path / "twice.yaml").write_text("quiz:\n" + 2 * question)
    with pytest.raises(ValueError, match="question 2.*id is taken"):
        ba.quiz(tmp_path / "twice.yaml")


def test_the_drill_carries_on_where_it_was_for_each_seed():
    drill = ba.drill(seed=1)
    drill.kind, drill.number = "counts", 4
    typed = [drill.problem["blanks"][0]["working"].split()[-1], "7", ""]
    drill.answers = {"id": drill.problem["id"], "typed": typed}
    come_back("zh-TW")
    again = ba.drill(seed=1)
    assert (again.kind, again.number, again.answers["typed"]) == ("counts", 4, typed)
    assert [mark["status"] for mark in again.marks] == ["right", "wrong", "not attempted"]
    assert ba.drill(seed=2).number == 1


@pytest.mark.parametrize("junk", [-7, "text", [99, "a", None], {"number": -1}, {"number": 1}])
def test_values_edited_by_hand_are_passed_over(progress_file, junk):
    ba.quiz(LESSON).picks = [[0]]
    ba.drill().number = 2
    stored = json.loads(progress_file.read_text())
    stored["answers"] = dict.fromkeys(stored["answers"], junk)
    progress_file.write_text(json.dumps(stored))
    come_back()
    assert ba.quiz(LESSON).picks == [] and ba.drill().number == 1
    assert not standing(LESSON)["is_done"]


def test_the_map_follows_quizzes_and_exercises_and_revising_undoes_nothing():
    numbered = [name for name in lesson_names() if name[:2].isdigit()]
    assert [each["name"] for each in ba.course_map().lessons if each["number"]] == numbered[1:]
    assert not standing(LESSON)["is_begun"]
    quiz = ba.quiz(LESSON)
    quiz.picks = right_picks(quiz)[:1]
    assert standing(LESSON)["is_begun"] and not standing(LESSON)["is_done"]
    quiz.picks = right_picks(quiz)
    quiz.picks = []
    ba.exercise("precision").check(lambda tp, fp, fn, tn: tp / max(tp + fp, 1))
    come_back("zh-TW")
    assert standing(LESSON) == {
        "part": 0,
        "name": LESSON,
        "number": "04",
        "title": "精確率",
        "is_done": True,
        "is_begun": True,
        "solved": 1,
        "exercises": len(for_lesson(LESSON)),
    }
