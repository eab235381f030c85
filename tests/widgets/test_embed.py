import ipywidgets

import beyond_accuracy as ba
from beyond_accuracy.widgets._embed import embed_html, snapshot, snapshot_of_state


def test_a_snapshot_holds_the_traits_and_nothing_of_jupyter():
    widget = ba.widgets.LazyModel(rare=3)
    state = {"goals": False, "language": "en", "model": "lazy", "rare": 3}
    state |= {"_reached": [], "_slots": widget._slots}
    expected = {"kind": "lazy_model", "state": state}
    assert snapshot(widget) == snapshot_of_state(widget.get_state()) == expected


def test_another_librarys_widget_has_no_snapshot():
    assert snapshot_of_state(ipywidgets.IntSlider().get_state()) is None


def test_a_widget_without_assets_is_small():
    assert len(embed_html(snapshot(ba.widgets.CountsExplorer()), assets=False)) < 500
