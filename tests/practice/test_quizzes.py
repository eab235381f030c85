from collections import Counter

import pytest

import beyond_accuracy as ba
from beyond_accuracy._lessons import lesson_names, lesson_number
from beyond_accuracy._practice import catalog

LESSONS = [name for name in lesson_names() if lesson_number(name)][1:]
both_languages = pytest.mark.parametrize("language", ["en", "zh-TW"])


def quizzes(language):
    ba.set_language(language)
    return [ba.quiz(lesson).questions for lesson in LESSONS]


def right_place(question):
    return [option["right"] for option in question["options"]].index(True)


def lengths(question):
    others = [len(option["text"]) for option in question["options"]]
    return others.pop(right_place(question)), others


@both_languages
def test_every_lesson_has_three_questions_and_every_option_its_own_explanation(language):
    for lesson, quiz in zip(LESSONS, quizzes(language), strict=True):
        assert len(quiz) >= 3, lesson
        for question in quiz:
            reasons = {option["why"] for option in question["options"]}
            assert len(reasons) == len(question["options"]) >= 3
            assert min(map(len, reasons)) >= 10
            assert sum(option["right"] for option in question["options"]) == 1


@pytest.mark.parametrize("name", catalog.quizzes())
def test_each_question_has_an_id_of_its_own_in_the_mixed_tests_too(name):
    entries = catalog.quiz_entries(name)
    assert len({entry["id"] for entry in entries}) == len(entries)


def test_position_does_not_give_the_answer_away():
    places = [[right_place(question) for question in quiz] for quiz in quizzes("en")]
    overall = Counter(place for quiz in places for place in quiz)
    assert max(overall.values()) <= 0.4 * overall.total()
    assert all(len(set(quiz)) > 1 for quiz in places)
    # Nor can one count on each letter being used once in a quiz.
    assert sum(len(set(quiz)) < len(quiz) for quiz in places) >= len(places) / 4


@both_languages
@pytest.mark.parametrize("pick", [max, min])
def test_always_picking_the_longest_or_shortest_option_is_little_better_than_chance(language, pick):
    scores = []
    for quiz in quizzes(language):
        for right, others in map(lengths, quiz):
            scores.append((right == pick(right, *others)) / (1 + others.count(right)))
    assert sum(scores) / len(scores) <= 0.42


@both_languages
def test_no_right_option_stands_out_by_its_length(language):
    for quiz in quizzes(language):
        for question in quiz:
            right, others = lengths(question)
            assert 0.7 * min(others) - 2 <= right <= 1.2 * max(others) + 2, question["text"]
