"""What a widget declares is kept in a notebook too. The book's side is in tests/tools/book/."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

import beyond_accuracy as ba
from beyond_accuracy.widgets._memory import FLAG, TEXT, among, fits, list_of, number, record, whole
from beyond_accuracy.widgets._scripts import STATIC

# Each shape, the values that fit it, and some that don't.
SHAPES = [
    (TEXT, ["", "7"], [7, ["a"]]),
    (FLAG, [True, False], [1, "true"]),
    (whole(1, 2), [1, 2], [0, 3, 1.5, True, "1"]),
    (number(0, 1), [0, 0.5, 1], [-0.1, 1.1, True, "0"]),
    (among(["a", 2]), ["a", 2], ["b", "2", [2]]),
    (list_of(FLAG, low=1, high=2), [[True], [True, False]], [[], [True] * 3, [1], "ab", {}]),
    (record(a=whole()), [{"a": 1}, {"a": 1, "b": 2}], [{}, {"a": -1}, [1], 7]),
]


def test_python_and_the_browser_take_the_same_values(javascript):
    for shape, good, bad in SHAPES:
        values, expected = [*good, *bad, None], [True] * len(good) + [False] * (len(bad) + 1)
        assert [fits(value, shape) for value in values] == expected
        assert [javascript("kit/slots", "fits", value, shape) for value in values] == expected


def test_each_goal_has_an_id_of_its_own():
    sources = {path: path.read_text(encoding="utf-8") for path in STATIC.glob("*/*.js")}
    goals = {path: len(re.findall(r"^ +ask: ", text, re.M)) for path, text in sources.items()}
    assert sum(goals.values()) >= 45
    for path in filter(goals.get, goals):
        ids = Counter(re.findall(r"^ +id(?:: (.*))?,\n +ask: ", sources[path], re.M))
        assert len(ids) == goals[path], path


def test_two_open_widgets_keep_each_others_goals(progress_file):
    accuracy, precision = (ba.widgets.CountsExplorer(goals=True) for _ in range(2))
    accuracy._reached, precision._reached = ["pass-95"], ["no-alarms"]
    assert ba.widgets.CountsExplorer(goals=True)._reached == ["pass-95", "no-alarms"]
    assert ba.widgets.LazyModel(goals=True)._reached == []


@pytest.mark.parametrize(
    ("make", "trait", "fresh"), [("TwoModels", "picked", None), ("OutcomeSorter", "placed", 0)]
)
def test_a_choice_is_kept_until_it_is_started_again(progress_file, make, trait, fresh):
    make = getattr(ba.widgets, make)
    setattr(make(), trait, 2)
    assert getattr(make(), trait) == 2
    setattr(make(), trait, fresh)
    assert getattr(make(), trait) == fresh


@pytest.mark.parametrize("finish", ["Enter", "Tab"])
def test_a_typed_number_is_judged_when_it_is_finished(embed, finish):
    lazy = embed(ba.widgets.LazyModel(goals=True))
    field = lazy.get_by_role("spinbutton")
    for typed, ticks in (("10", ["1", "2", "3"]), ("1", ["✓1", "2", "3"])):
        field.press("ControlOrMeta+a")
        field.press_sequentially(typed)
        field.press(finish)
        expect(lazy.locator(".ba-goal")).to_have_text(ticks)


def test_a_goal_that_was_reached_in_jupyterlab_is_ticked_when_the_cell_runs_again(lab):
    code = "lazy = ba.widgets.LazyModel(goals=True); lazy"
    lab.show(code).get_by_role("slider").press("Home")
    lab.wait_until("lazy._reached")
    expect(lab.show(code).locator(".ba-goal")).to_have_text(["✓1", "2", "3"])
