"""The drill for a page with no kernel: problems drawn ahead, each with the checker's replies."""

from functools import cache
from typing import Any

from beyond_accuracy._core import speaking
from beyond_accuracy._practice import Blank, kind_in_turn, numbered_problem

PROBLEMS = 60
Replies = dict[tuple[str, str], int]  # each status and message, with its place in the list


@cache
def stock(language: str) -> dict[str, list[Any]]:
    """The first problems of `ba.drill(seed=0)`, as static/drill/drill_stock.js serves them.

    Most replies come up again and again, so each is listed once, to keep the page small.
    """
    replies: Replies = {}
    with speaking(language):
        problems = [_stocked(number, replies) for number in range(1, PROBLEMS + 1)]
    return {"stock": problems, "replies": list(replies)}


def _stocked(number: int, replies: Replies) -> dict[str, Any]:
    kind = kind_in_turn(number)
    problem = numbered_problem(0, number, kind)
    keys = [_key(blank, replies) for blank in problem.blanks]
    return {**problem.to_state(), "kind": kind, "keys": keys}


def _key(blank: Blank, replies: Replies) -> dict[str, Any]:
    """The reply to each number that the checker knows, and to each other kind of answer."""

    def reply(answer: object) -> int:
        return replies.setdefault(blank.mark(str(answer)), len(replies))

    right = blank.expected
    known = [right, *(value for value, _ in blank.mistakes)]
    others = {"empty": "", "text": "?", "percentage": 100 * right, "over": 999, "other": -9}
    return {
        "known": [[value, reply(value)] for value in known],
        "rough": [round(right, 1), reply(round(right, 1))],
        **{name: reply(example) for name, example in others.items()},
    }
