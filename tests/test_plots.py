import io
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pytest

import beyond_accuracy as ba
from tests.stand_in_data import write_folder


def test_each_column_shows_its_own_class_and_an_absent_class_keeps_its_place(tmp_path):
    data = ba.ham10000.load(write_folder(tmp_path))
    data = data[data.labels != 3]
    grid = np.reshape(ba.plots.examples(data).axes, (4, 7))
    assert grid[0, 3].get_title() == "df\nn = 0"
    assert grid[0, 4].get_title() == f"mel\nn = {sum(data.labels == 4)}"
    for label, column in enumerate(grid.T):
        shown = {axes.images[0].get_array().data.tobytes() for axes in column if axes.images}
        assert len(shown) == (0 if label == 3 else 4)
        assert shown <= {image.tobytes() for image in data.images[data.labels == label]}


def test_curves_pair_training_with_validation_from_epoch_one():
    curves = {"accuracy": [0.5, 0.7], "loss": [2, 1], "val_loss": [3, 4]}
    loss, accuracy = ba.plots.training_curves(SimpleNamespace(history=curves)).axes
    drawn = {line.get_label(): line.get_xydata().tolist() for line in loss.lines}
    assert drawn == {"train": [[1, 2], [2, 1]], "validation": [[1, 3], [2, 4]]}
    assert (accuracy.get_title(), len(accuracy.lines)) == ("accuracy", 1)


def test_a_metric_name_stays_text_and_no_figure_is_left_open():
    already_open = plt.get_fignums()
    figure = ba.plots.training_curves({"loss": [1], r"$\cost$ <b>": [1]})
    svg = io.StringIO()
    with plt.rc_context({"svg.fonttype": "none"}):
        figure.savefig(svg, format="svg")
    assert r">$\cost$ &lt;b&gt;</text>" in svg.getvalue()
    assert plt.get_fignums() == already_open


def test_the_wrong_object_is_explained():
    with pytest.raises(ValueError, match=r"examples\(train\)"):
        ba.plots.examples(np.zeros((5, 28, 28, 3)))
    with pytest.raises(ValueError, match="history = model.fit"):
        ba.plots.training_curves(None)
