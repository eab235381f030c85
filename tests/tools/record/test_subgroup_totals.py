"""Lesson 16's prose quotes stored totals, and its outputs come from the images. They must agree."""

import pandas as pd

from tests import stand_in_test_set
from tools.lessons import NOTEBOOKS, kernel, store
from tools.lessons.outputs import SNAPSHOT, code_cells
from tools.record import subgroups

COUNTS = ("size", "right", "baseline", "positives", "found")


def assert_agree(totals, splits):
    for column, split in zip(("dx_type", "age", "dataset"), splits[:3], strict=True):
        shown = {each["name"]: each for each in split["subgroups"]}
        for name, counts in totals[column].items():
            assert [shown[name][key] for key in COUNTS] == [counts[key] for key in COUNTS]
        assert sum(each["size"] for each in shown.values()) == 1499


def test_the_committed_widget_shows_the_stored_totals():
    cells = code_cells(store.read(NOTEBOOKS / "en" / f"{subgroups.LESSON}.ipynb"))
    widget = next(cell for cell in cells if "SubgroupExplorer" in cell.source).outputs[0]
    assert_agree(subgroups.stored(), widget.metadata[SNAPSHOT]["state"]["_splits"])


def test_the_totals_are_those_of_the_real_images_where_there_are_any(tmp_path, monkeypatch):
    real = kernel.images_setting().get("HAM10000_DIR")
    monkeypatch.setenv("HAM10000_DIR", real or str(stand_in_test_set.write_small_folder(tmp_path)))
    names = subgroups.run_lesson()
    totals = subgroups.totals(names)
    assert_agree(totals, names["explorer"]._splits)
    assert (totals == subgroups.stored()) == bool(real)


def test_the_lesson_runs_on_a_folder_without_the_clinics(tmp_path, monkeypatch):
    table = stand_in_test_set.write_small_folder(tmp_path) / "DermaMNIST-C.csv"
    pd.read_csv(table).drop(columns="dataset").to_csv(table, index=False)
    monkeypatch.setenv("HAM10000_DIR", str(tmp_path))
    (clinic,) = subgroups.run_lesson()["explorer"]._splits[2]["subgroups"]
    assert (clinic["name"], clinic["size"]) == ("(not recorded)", 1499)
