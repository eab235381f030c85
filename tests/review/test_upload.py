"""The upload's Python half, driven by the messages that its form sends."""

import re

import pytest

from beyond_accuracy._core import LANGUAGES, speaking
from beyond_accuracy._review.upload import PIECE
from tests.review.learner import Learner


@pytest.fixture
def learner():
    return Learner()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("content", "truth", "answers", "expected"),
    [
        ("dx,score / ill,.9 / well,.6", None, [0], "ill>ill well>ill"),
        ("dx,pred / Cat,cat / cat,dog / dog,dog", None, [0], "Cat>Cat Cat>dog dog>dog"),
        ("a,a / b,a / b,b", None, [0, 0, 0], "a>a b>a b>b"),
        ("dx,pred / mel,1 / nv,0", None, [["nv", "mel"]], "mel>mel nv>nv"),
        ("dx,pred / 1,mel / 0,mel / 0,nv", None, [["nv", "mel"]], "mel>mel nv>mel nv>nv"),
        ("dx,p0,p1,p2 / a,0,1,0 / b,.1,.1,.8 / c,0,0,1", None, [["b", "a", "c"]], "a>a b>c c>c"),
        ("dx,left,right / a,.8,.2 / b,.6,.4", None, [0, ["a", "b"]], "a>a b>a"),
        ("dx,pred / a,x / b,y / b,z", None, [["a", "b", "b"]], "a>a b>b b>b"),
        ("y,output / 1,.8 / 0,.4", None, [0], "1>1 0>0"),
        ("y,score / 1,2.5 / 0,-1", None, [0], "1>1 0>0"),
        ("y_true,y_pred / 1,0 / 2,1", None, [0], "1>1 2>2"),
        ("y_true,y_pred / 1,0 / 2,1", None, [1], "1>0 2>1"),
        ("dx,pred / a,a / b,b,b / b,a / Total,2", None, [0], "a>a b>a"),
        ("id,dx,pred / 1,a,a / 2,b,a / 1,a,a", None, [1], "a>a b>a a>a"),
        ("dx,pred / a,a / b, / b,a", None, [0], "a>a b>a"),
        ("y_true y_pred / a b / b b", None, [0], "a>b b>b"),
        ("pred / a / a", "dx / a / b", [0], "a>a b>a"),
        ("id,pred / 1,a / 2,a / 3,b", "id,dx / 2,b / 1,a", [0], "b>a a>a"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_it_asks_in_plain_words_and_the_answers_lead_to_a_review(
    language, content, truth, answers, expected
):
    with speaking(language):
        learner = Learner()
    learner.send(content)
    if truth:
        learner.send(truth, "truth.csv", file=1)
    for index in answers:
        question = learner.shown["problem"]
        words = " ".join([question["text"], *(each["text"] for each in question["options"])])
        assert not re.search(r"=|_column|class_names|skip_|ba\.", words)
        assert ("。" in words) == (language == "zh-TW")
        assert learner.upload.review is None
        learner.answer(question, index)
    assert learner.pairs == expected


def test_the_controls_show_what_was_read_and_change_it(learner):
    learner.send("y_true,second_opinion,pred,a,b / a,b,b,.9,.1 / b,b,b,.2,.8")
    assert learner.controls == {
        "true_column": "y_true",
        "predicted_column": "pred",
        "probability_columns": ["a", "b"],
        "group_column": False,
        "positive": None,
        "encoding": "utf-8",
    }
    learner.choose("predicted_column", False)
    assert learner.pairs == "a>a b>b"
    learner.choose("positive", "a")
    assert learner.upload.children[-1].positive == "a"
    learner.choose("true_column", "second_opinion")
    assert learner.pairs == "b>a b>b"


def test_a_wrong_guess_at_the_encoding_can_be_put_right(learner):
    learner.send("dx,pred\nÄpfel,Birnen\nBirnen,Birnen".encode("cp1252"))
    learner.choose("encoding", "utf-8")
    assert learner.shown["problem"] and learner.controls["encoding"] == "utf-8"
    learner.choose("encoding", "cp1252")
    assert learner.pairs == "Äpfel>Birnen Birnen>Birnen"


def test_each_encoding_is_offered_with_what_it_would_read(learner):
    learner.send("dx,pred\n血管病变,脂溢性角化".encode("gbk"))
    assert ["gbk", "GBK: 血管病变"] in learner.shown["controls"][-1]["options"]
    learner.choose("encoding", "gbk")
    assert learner.pairs == "血管病变>脂溢性角化"


def test_saying_that_one_thing_is_meant_drops_no_other_question(learner):
    learner.send("id,dx,pred / 1,fig,fig / 1,fig,fig / 2,NA,fig / 3,pear,pear / 4,fig.,fig")
    for cause in ("repeats the id", "'fig.' looks like", "'NA' seems to mean"):
        assert cause in learner.shown["problem"]["text"]
        learner.answer(learner.shown["problem"], -1)
    assert learner.pairs == "fig>fig fig>fig NA>fig pear>pear fig.>fig"


def test_an_answer_outlasts_other_choices_until_it_is_undone(learner):
    learner.send("dx,expert,pred / a,a,1 / b,a,0 / b,b,0 / ,,0")
    learner.choose("skip_empty", True)
    learner.choose("class_names", ["b", "a"])
    learner.choose("encoding", "cp1252")
    learner.choose("true_column", "expert")
    assert learner.pairs == "a>a a>b b>b"
    choice, text = learner.shown["answers"][-1]
    assert text == "The model's classes, in order, are b, a"
    learner.choose("undo", choice)
    assert learner.shown["problem"]["order"]["slots"] == ["0", "1"]


def test_the_order_that_was_given_is_in_the_download(learner):
    learner.send("y_true,y_pred / a,2 / b,0 / c,1", name="C:\\results\\numbered.csv")
    learner.answer(learner.shown["problem"], ["b", "c", "a"])
    page = b""
    while pieces := learner.request(do="download", start=len(page))[1]:
        assert len(pieces[0]) <= PIECE
        page += pieces[0]
    assert (
        "0 → b, 1 → c, 2 → a".encode() in page
        and b"numbered.csv" in page
        and page.endswith(b"</html>")
    )


def test_an_earlier_truth_file_serves_the_next_model_but_overrides_no_labels(learner):
    learner.send("id,dx / 1,a / 2,b", "truth.csv", file=1)
    learner.send("id,label / 1,a / 2,a")
    assert learner.pairs == "a>a b>a"
    learner.send("id,dx,pred / 1,b,b / 2,a,b")
    assert learner.pairs == "b>b a>b"
    assert "truth.csv, which you chose earlier" in learner.shown["notice"]
    learner.send("id,dx / 1,a / 2,b", "truth.csv", file=1)
    assert learner.pairs == "a>b b>b"


def test_choices_do_not_outlive_their_file(learner):
    learner.send("dx,score / ill,.9 / well,.6")
    learner.choose("positive", "well")
    learner.send("dx,score / ill,.1 / well,.6")
    assert learner.upload.review is None and "high score" in learner.shown["problem"]["text"]


def test_a_file_past_the_limit_is_refused_at_its_first_piece(learner):
    learner.send(b"x" * PIECE, size=501_000_000)
    assert len(learner.replies) == 1
    assert "501 MB, past the limit of 500 MB" in learner.shown["problem"]["text"]
