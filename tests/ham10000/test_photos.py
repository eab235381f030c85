"""Where photographs come from, asked for as the browser asks for them."""

import json

import numpy as np
import pytest

import beyond_accuracy as ba
from beyond_accuracy.widgets._embed import snapshot
from tests import stand_in_test_set as stand_in
from tests.tools.pages.samples import code, picture, write_lesson
from tools.lessons import LessonError
from tools.pages import photos
from tools.slides.decks import build_slides

ARRAYS, TABLE = "dermamnist_corrected_28.npz", "DermaMNIST-C.csv"
RUN = ba.recorded()
MISSED = sorted(
    np.flatnonzero((RUN.y_true == 4) & (RUN.y_pred == 5)),
    key=lambda row: -RUN.probabilities[row, 5],
)
FIRST = MISSED[:6]


@pytest.fixture(scope="module")
def published():
    thumbnails = {f"IMAGE_{row:05}_thumbnail.jpg": stand_in.jpeg(row) for row in MISSED[:12]}
    return stand_in.small_files() | thumbnails


@pytest.fixture(scope="module")
def whole_folder(tmp_path_factory):
    return stand_in.write_folder(tmp_path_factory.mktemp("whole"))


def press(widget=None, group="4,5", start=0):
    widget = widget or ba.widgets.PhotoMatrix(RUN)
    widget._wanted = {"group": group, "start": start, "press": widget._wanted.get("press", 0) + 1}
    return widget._album


def rows_shown(album):
    return [stand_in.number_of(stand_in.opened(each["source"])) for each in album["photos"]]


def test_nothing_is_fetched_or_held_before_the_press(server, cache):
    for widget in (ba.widgets.PhotoMatrix(RUN), ba.widgets.YouBeTheModel()):
        assert "data:" not in (state := json.dumps(snapshot(widget))) and "IMAGE_" not in state
    assert server.requested == [] and not cache.exists()


def test_the_learners_folder_comes_first(server, whole_folder, monkeypatch):
    monkeypatch.setenv("HAM10000_DIR", str(whole_folder))
    widget = ba.widgets.PhotoMatrix(RUN)
    assert rows_shown(album := press(widget)) == FIRST
    assert [(each["truth"], each["answer"], each["probability"]) for each in album["photos"]] == [
        ("mel", "nv", RUN.probabilities[row, 5]) for row in FIRST
    ]
    assert rows_shown(press(widget, start=102)) == MISSED[102:]
    assert server.requested == []


def test_thumbnails_need_only_the_table_and_are_cached(server):
    assert rows_shown(press()) == FIRST
    assert sorted(server.requested) == [
        TABLE,
        *sorted(f"IMAGE_{n:05}_thumbnail.jpg" for n in FIRST),
    ]
    server.go_offline()
    assert rows_shown(press()) == FIRST


def test_an_image_without_a_thumbnail_comes_whole(server):
    name = f"IMAGE_{FIRST[2]:05}"
    server.files[f"{name}.jpg"] = server.files.pop(f"{name}_thumbnail.jpg")
    assert rows_shown(press()) == FIRST
    assert ARRAYS not in server.requested


def test_a_login_page_is_not_cached_and_the_small_image_stands_in(server, cache):
    server.files[f"IMAGE_{FIRST[0]:05}_thumbnail.jpg"] = b"<html>Sign in to the Wi-Fi</html>"
    assert rows_shown(press()) == FIRST
    assert ARRAYS in server.requested
    assert len(list((cache / "thumbnails").iterdir())) == 5


def test_a_folder_of_small_files_serves_offline(server, published, tmp_path, monkeypatch):
    server.go_offline()
    for name in (ARRAYS, TABLE):
        (tmp_path / name).write_bytes(published[name])
    monkeypatch.setenv("HAM10000_DIR", str(tmp_path))
    assert rows_shown(press()) == FIRST


def test_loaded_data_shows_the_photographs_of_its_own_folder(server, folder):
    data = ba.ham10000.load(folder, size=8)
    run = ba.Predictions(data.labels, data.labels, class_names=ba.ham10000.CLASS_NAMES)
    shown = stand_in.opened(press(ba.widgets.PhotoMatrix(run, data), "4,4")["photos"][0]["source"])
    # An enlarged 8×8 image would have no detail within one of its pixels.
    assert np.asarray(shown)[4:20, 4:28].std(axis=(0, 1)).min() > 5
    assert server.requested == []


@pytest.mark.parametrize(("language", "words"), [("en", "you are online"), ("zh-TW", "網路連線")])
def test_offline_is_a_message_and_no_error(server, language, words):
    server.go_offline()
    widget = ba.widgets.YouBeTheModel()
    widget.language = language
    assert words in press(widget, "dozen")["problem"]


def test_a_folder_of_other_images_is_not_paired_with_the_recording(folder, monkeypatch):
    monkeypatch.setenv("HAM10000_DIR", str(folder))
    assert "can't be matched" in press()["problem"]


@pytest.fixture
def notebooks(tmp_path):
    photos._stock.cache_clear()
    shown = picture(beyond_accuracy=snapshot(ba.widgets.YouBeTheModel()))
    write_lesson(tmp_path / "notebooks", code("ba.widgets.YouBeTheModel()", shown))
    return tmp_path / "notebooks"


def test_pages_carry_photographs_only_when_asked_to(notebooks, whole_folder, monkeypatch, tmp_path):
    monkeypatch.setenv("HAM10000_DIR", str(whole_folder))
    for asked, carried in ((True, 12), (False, 0)):
        build_slides(notebooks, tmp_path / "slides", photos=asked)
        deck = (tmp_path / "slides" / "en" / "04-precision.html").read_text(encoding="utf-8")
        assert deck.count("data:image/jpeg") == carried and '"stock":' in deck


def test_a_build_that_cannot_get_them_says_so(server, notebooks, tmp_path):
    server.go_offline()
    with pytest.raises(LessonError, match="without --photos"):
        build_slides(notebooks, tmp_path / "slides", photos=True)


def test_the_stock_of_the_recorded_run_is_not_given_to_another_network():
    other = snapshot(ba.widgets.PhotoMatrix(ba.recorded(seed=1)))
    assert photos.stocked(other, with_photos=True)["state"]["stock"] == {}
