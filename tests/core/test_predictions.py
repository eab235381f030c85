import numpy as np
import pandas as pd
import pytest

import beyond_accuracy as ba
from beyond_accuracy._core import speaking

ROWS = [[0.7, 0.2, 0.1], [0.1, 0.3, 0.6], [0.2, 0.5, 0.3]]


def named(predictions):
    names = np.array(predictions.class_names)
    return names[predictions.y_true].tolist(), names[predictions.y_pred].tolist()


@pytest.mark.parametrize(
    ("true", "names", "expected"),
    [
        ([0, 1, 1], None, (["0", "1", "1"], ["0", "2", "1"])),
        ([0, 1, 1], ["z", "y", "x"], (["z", "y", "y"], ["z", "x", "y"])),
        (["z", "y", "y"], ["z", "y", "x"], (["z", "y", "y"], ["z", "x", "y"])),
        (["c", "b", "a"], None, (["c", "b", "a"], ["a", "c", "b"])),
        ([1, 2, 3], None, (["1", "2", "3"], ["1", "3", "2"])),
    ],
)
def test_the_prediction_is_the_most_probable_class(true, names, expected):
    assert named(ba.Predictions(true, probabilities=ROWS, class_names=names)) == expected


@pytest.mark.parametrize("shape", [(3,), (3, 1)])
def test_a_single_score_is_cut_at_one_half(shape):
    scores = np.reshape([0.25, 0.5, 0.75], shape)
    run = ba.Predictions(["nv", "nv", "mel"], probabilities=scores, class_names=["nv", "mel"])
    assert named(run)[1] == ["nv", "mel", "mel"]
    assert run.probabilities.tolist() == [[0.75, 0.25], [0.5, 0.5], [0.25, 0.75]]


def test_a_number_that_could_mean_two_classes_is_refused():
    report = ba.Predictions([1, 2, 2], [1, 2, 1]).evaluate()
    assert report.counts("1") == ba.Counts(tp=1, fp=1, fn=0, tn=1)
    with pytest.raises(ValueError, match="Pass the name as text"):
        report.counts(1)


def test_boolean_labels_keep_their_names():
    run = ba.Predictions([True, True], probabilities=[0.9, 0.2])
    assert named(run) == (["True", "True"], ["True", "False"])


def test_a_given_prediction_beats_the_probabilities():
    run = ba.Predictions([0, 1, 2], [2, 2, 2], probabilities=ROWS, groups=["a", "a", "b"])
    assert run.evaluate().matrix[:, 2].tolist() == [1, 1, 1]
    assert run.evaluate(zero_division=1).score("precision", of=0) == 1
    assert run.groups.tolist() == ["a", "a", "b"]


@pytest.mark.parametrize(
    ("true", "options", "message"),
    [
        ([0, 1, 2], {}, "no predictions"),
        ([0, 1], {"probabilities": ROWS}, "2 samples but probabilities has 3"),
        ([0, 1, 1], {"probabilities": ROWS, "class_names": ["a", "b"]}, "covers 3 classes"),
        (["a", "b", "b"], {"probabilities": ROWS}, "Pass class_names"),
        (["mel", "nv"], {"probabilities": [0.9, 0.1]}, "second of two classes"),
        ([0, 1], {"probabilities": [0.5, 2.5]}, "2.5 in row 1.*softmax"),
        ([0, 1], {"probabilities": [np.nan, 0.5]}, "nan in row 0"),
        ([0, 1], {"probabilities": ["a", "b"]}, "must be numbers"),
        ([0, 1], {"y_pred": [0, 1], "groups": [1]}, "groups has 1"),
    ],
)
def test_bad_input_is_explained(true, options, message):
    with pytest.raises(ValueError, match=message):
        ba.Predictions(true, **options)


@pytest.mark.parametrize("spell", [str, str.upper, "prob_{}".format, "P({})".format])
@pytest.mark.parametrize("class_names", [None, ["mel", "non mel", "bcc"]])
def test_a_data_frame_of_probabilities_is_matched_by_column_name(spell, class_names):
    frame = pd.DataFrame({"non mel": [0.7, 0.1, 0], "bcc": [0.1, 0.8, 0], "mel": [0.2, 0.1, 1]})
    run = ba.Predictions(
        ["non mel", "bcc", "mel"],
        probabilities=frame.rename(columns=spell),
        class_names=class_names,
    )
    assert run.y_pred.tolist() == run.y_true.tolist()
    assert run.probabilities.tolist() == frame[run.class_names].to_numpy().tolist()


@pytest.mark.parametrize("columns", [None, ["first", "second"]])
def test_columns_that_name_no_class_keep_their_order(columns):
    frame = pd.DataFrame([[0.9, 0.1], [0.2, 0.8]], columns=columns)
    run = ba.Predictions(["1", "0"], probabilities=frame, class_names=["1", "0"])
    assert run.y_pred.tolist() == [0, 1]


def test_columns_that_partly_name_the_classes_out_of_order_are_refused():
    frame = pd.DataFrame({"nv": [0.1, 0.8], "melanoma": [0.9, 0.2]})
    with pytest.raises(ValueError, match="'nv', 'melanoma', only partly match"):
        ba.Predictions(["mel", "nv"], probabilities=frame)


class Tensor:
    """Fails to become an array as PyTorch's does."""

    ndim, dtype = 1, "torch.float32"

    def __init__(self, device="cpu", requires_grad=False):
        self.device, self.requires_grad = device, requires_grad

    def detach(self):
        return Tensor(self.device)

    def __array__(self, *_, **__):
        raise (RuntimeError if self.requires_grad else TypeError)("can't convert")


BATCH = np.array([[0.9, 0.1], [0.2, 0.8]])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"y_pred": Tensor("cuda:0")}, r"on a GPU \(cuda:0\).* y_pred.detach\(\).cpu\(\)"),
        ({"probabilities": [Tensor("mps:0")] * 2}, r"GPU.* torch.cat\(probabilities\).detach"),
        ({"probabilities": Tensor(requires_grad=True)}, "tracks gradients"),
        ({"probabilities": [BATCH, BATCH]}, "list of batches"),
        ({"probabilities": [BATCH, BATCH[:1]]}, "list of batches"),
        ({"probabilities": [BATCH[0], BATCH[1]]}, "list of batches"),
        ({"y_pred": [np.array([0, 2]), np.array([1, 2])]}, "list of batches"),
        ({"y_pred": [[0, 1, 1], [1, 1, 0], [0, 0, 1], [0, 0, 0]]}, "multi-label"),
    ],
)
def test_a_deep_learning_output_gets_its_cause_and_no_argmax(arguments, message):
    with pytest.raises(ValueError, match=message) as caught:
        ba.Predictions([0, 1, 0, 1], **arguments)
    assert "argmax" not in str(caught.value)
    with speaking("zh-TW"), pytest.raises(ValueError, match="請"):
        ba.Predictions([0, 1, 0, 1], **arguments)


MANY = ["mel", "nv"] * 100


@pytest.mark.parametrize(
    ("true", "arguments", "doubt"),
    [
        ([0, 0, 1], {"y_pred": [0, 0, 0], "class_names": [1, 0]}, 'Class 0 is now called "1"'),
        ([1, 2, 2], {"probabilities": ROWS, "class_names": [1, 2, 3]}, "now called"),
        ([0, 1, -100], {"probabilities": ROWS}, "-100 is probably an ignore label"),
        ([0, 1, 255], {"y_pred": [0, 1, 1]}, "255 is probably an ignore label"),
        ([1, 2, 3], {"y_pred": [0, 1, 2]}, "from 0 to 2, .* from 1 to 3"),
        (MANY, {"y_pred": ["melanoma", *MANY[1:]]}, "'melanoma' looks like 'mel'"),
        (["**mel**", *MANY[1:]], {"y_pred": MANY}, "looks like 'mel'"),
        (["Mel", *MANY[1:]], {"y_pred": MANY}, "'Mel' looks like 'mel'"),
        (MANY, {"y_pred": ["error", *MANY[1:]]}, "'error' is seldom predicted, and never true"),
        ([0, 1], {"probabilities": [[0.1, 0.2], [0.9, 0.8]]}, "do not add up to 1 in 2 of 2"),
    ],
)
def test_a_likely_slip_warns_once_at_the_users_line_and_stays_in_the_notes(true, arguments, doubt):
    with pytest.warns(match=doubt) as caught:
        run = ba.Predictions(true, **arguments)
        run.evaluate()
    assert [each.filename for each in caught] == [__file__]
    assert str(caught[0].message).startswith(run.notes[-1])
    if "y_pred" in arguments:
        with pytest.warns(match=doubt):
            ba.evaluate(true, **arguments)


@pytest.mark.parametrize(
    ("true", "pred", "names"),
    [
        ([0, 1, 2], [0, 1, 1], [1, 2, 3]),
        ([-1, 0, 1], [-1, 0, 0], None),
        ([0, 255], [0, 255], None),
        (["a", "A"], ["A", "a"], None),
        (["normal"] * 30 + ["abnormal", "unsure"], ["normal"] * 31 + ["unsure"], None),
        (["class 1"] * 30 + ["class 2"], ["class 1"] * 31, None),
        (MANY, ["melanoma", *MANY[1:]], ["mel", "melanoma", "nv"]),
    ],
)
def test_sound_labels_raise_no_doubt(true, pred, names):
    assert ba.Predictions(true, pred, class_names=names).notes == []


@pytest.mark.parametrize("names", [None, ["a", "b", "c"]])
def test_a_refusal_names_an_ignore_label_too(names):
    with pytest.raises(ValueError, match="-100 is probably an ignore label"):
        ba.Predictions([0, 1, 2, -100], probabilities=[*ROWS, ROWS[0]], class_names=names)


def test_the_order_taken_for_unnamed_columns_is_noted():
    notes = ba.Predictions(["nv", "bcc", "mel"], probabilities=ROWS).notes
    assert notes == ["The columns of probabilities were taken in sorted order: 'bcc', 'mel', 'nv'."]
