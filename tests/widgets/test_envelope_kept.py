"""What the sealed envelope keeps between one kernel and the next."""

import json

import pytest

import beyond_accuracy as ba
from beyond_accuracy import _progress

FIRST, SECOND = {"model": 1, "threshold": 0.03}, {"model": 0, "threshold": 0.5}


def envelope(labels=("small", "stronger")):
    return ba.widgets.SealedEnvelope(dict(zip(labels, ["baseline", "stronger"], strict=True)))


def test_the_choice_and_the_verdict_outlast_a_restart_and_a_change_of_language(progress_file):
    english = envelope()
    english.attempts, english.verdict = [FIRST], {"decision": "no", "price": "太高了"}
    assert not _progress._unsaved
    chinese = envelope(["小型", "更強"])
    assert (chinese.attempts, chinese.verdict) == ([FIRST], english.verdict)
    assert (chinese.model, chinese.threshold) == ("更強", 0.03)


def test_an_edition_that_was_left_open_cannot_make_a_second_first_try(progress_file):
    one, other = envelope(), envelope()
    one.attempts, one.verdict = [FIRST], {"price": "High."}
    other.attempts, other.verdict = [SECOND], {"next": "A trial."}
    assert other.attempts == envelope().attempts == [FIRST, SECOND]
    assert envelope().verdict == {"price": "High.", "next": "A trial."}


def test_a_teacher_can_seal_it_again(progress_file):
    envelope().attempts = [FIRST]
    envelope().attempts = []
    assert envelope().attempts == []


@pytest.mark.parametrize("damage", [7, [7], [{"model": 9, "threshold": 0}], [{"model": 0}]])
def test_an_edited_file_of_progress_leaves_it_sealed(progress_file, damage):
    answers = {slot["key"]: damage for slot in envelope()._slots}
    progress_file.write_text(json.dumps({"version": 2, "answers": answers}))
    assert (envelope().attempts, envelope().verdict) == ([], {})


def test_bad_input_is_refused_with_the_fix():
    for models in ({}, ["baseline"], {"CNN": ba.recorded()}):
        with pytest.raises(ValueError, match='{"CNN": "baseline"}'):
            ba.widgets.SealedEnvelope(models)
    with pytest.raises(ValueError, match="one of 'small', 'stronger'"):
        envelope().model = "best"
    with pytest.raises(ValueError, match=r"attempts = \[\]"):
        envelope().attempts = [("small", 0.1)]
