import re
import shutil

import numpy as np
import pytest
from PIL import Image

import beyond_accuracy as ba
from tests import stand_in_data
from tests.stand_in_data import public

PART_1, PART_2 = "HAM10000_images_part_1", "HAM10000_images_part_2"
METADATA = "HAM10000_metadata.csv"


@pytest.mark.parametrize("size", [28, 40])
def test_each_image_comes_with_its_own_row_in_the_order_of_ids(folder, size):
    data = ba.ham10000.load(folder, size=size)
    rows = sorted(stand_in_data.metadata(), key=lambda row: row["image_id"])
    assert list(data.image_ids) == [row["image_id"] for row in rows]
    assert list(data.lesion_ids) == [row["lesion_id"] for row in rows]
    assert [ba.ham10000.CLASS_NAMES[label] for label in data.labels] == [r["dx"] for r in rows]
    assert data.images.dtype == np.uint8
    for image, image_id in zip(data.images, data.image_ids, strict=True):
        with Image.open(next(folder.rglob(f"{image_id}.jpg"))) as original:
            assert np.array_equal(image, original.resize((size, size), Image.BICUBIC))


def zips_left_unopened(folder):
    for part in (PART_1, PART_2):
        shutil.make_archive(folder / part, "zip", folder, part)
        shutil.rmtree(folder / part)


def all_in_one_zip(folder):
    archive = shutil.make_archive(folder.parent / "archive", "zip", folder)
    shutil.rmtree(folder)
    folder.mkdir()
    shutil.move(archive, folder)


def nested(folder):
    inner = folder.rename(folder.parent / "skin-cancer-mnist-ham10000")
    folder.mkdir()
    shutil.move(inner, folder)


def images_twice(folder):
    shutil.copytree(folder / PART_1, folder / PART_1.lower(), dirs_exist_ok=True)


def tab_separated_and_reversed(folder):
    (folder / METADATA).unlink()
    table = stand_in_data.table(stand_in_data.metadata()[::-1], delimiter="\t")
    (folder / "HAM10000_metadata.tab").write_bytes(table)


def saved_by_excel(folder):
    (folder / METADATA).write_bytes(
        b"\xef\xbb\xbf" + (folder / METADATA).read_bytes().replace(b",", b";")
    )


def beside_a_broken_zip(folder):
    (folder / "unfinished.zip").write_bytes(b"PK")


@pytest.mark.parametrize(
    "rearrange",
    [
        zips_left_unopened,
        all_in_one_zip,
        nested,
        images_twice,
        tab_separated_and_reversed,
        saved_by_excel,
        beside_a_broken_zip,
    ],
)
def test_every_layout_gives_the_same_data_and_is_left_untouched(folder, rearrange):
    expected = ba.ham10000.load(folder)
    rearrange(folder)
    before = {path: path.stat().st_mtime_ns for path in folder.rglob("*")}
    np.testing.assert_equal(public(ba.ham10000.load(str(folder))), public(expected))
    assert {path: path.stat().st_mtime_ns for path in folder.rglob("*")} == before


def test_a_folder_wins_over_the_environment_which_wins_over_a_download(folder, monkeypatch):
    monkeypatch.setenv("HAM10000_DIR", str(folder))
    assert len(ba.ham10000.load()) == len(stand_in_data.metadata())
    with pytest.raises(FileNotFoundError, match="There is no folder .*elsewhere"):
        ba.ham10000.load(folder / "elsewhere")


def test_a_folder_without_metadata_names_the_file(folder):
    with pytest.raises(FileNotFoundError, match=f"no {METADATA}"):
        ba.ham10000.load(folder / PART_1)


def test_missing_images_are_counted_and_a_broken_zip_is_named(folder):
    shutil.rmtree(folder / PART_2)
    (folder / f"{PART_2}.zip").write_bytes(b"PK cut off")
    with pytest.raises(FileNotFoundError, match=rf"lacks 64 of the 128 .*{PART_2}\.zip can't be"):
        ba.ham10000.load(folder)


@pytest.mark.parametrize("bytes_kept", [0, 900])
def test_an_unreadable_image_is_named(folder, bytes_kept):
    image = next(folder.rglob("*.jpg"))
    image.write_bytes(image.read_bytes()[:bytes_kept])
    with pytest.raises(ValueError, match=f"1 of its images can't be read .*{image.name}"):
        ba.ham10000.load(folder)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must give every image's"),
        ("image_id,dx\na,nv", "must give every image's"),
        ("lesion_id,image_id,dx\na,b,nv\nc,d", "must give every image's"),
        ("lesion_id,image_id,dx\na,b,scc", r"HAM10000 lacks \(scc\)"),
        ("lesion_id,image_id,dx\na,b,nv\na,b,nv", "lists an image twice"),
    ],
)
def test_bad_metadata_is_explained(folder, text, message):
    (folder / METADATA).write_text(text)
    with pytest.raises(ValueError, match=message):
        ba.ham10000.load(folder)


@pytest.mark.parametrize("size", [0, -28, 28.5, "28", (28, 28), True, 5000])
def test_a_bad_size_is_refused(folder, size):
    with pytest.raises(ValueError, match="whole number of pixels"):
        ba.ham10000.load(folder, size=size)


@pytest.fixture
def small_folder(tmp_path, published):
    (tmp_path / "small").mkdir()
    for name in ("DermaMNIST-C.csv", "dermamnist_corrected_28.npz"):
        (tmp_path / "small" / name).write_bytes(published[name])
    return tmp_path / "small"


def test_the_small_files_serve_sizes_up_to_28(small_folder, folder):
    np.testing.assert_equal(
        public(ba.ham10000.load(small_folder)), public(ba.ham10000.load(folder))
    )
    assert ba.ham10000.load(small_folder, size=16).images.shape == (128, 16, 16, 3)
    with pytest.raises(ValueError, match="too small for size=64"):
        ba.ham10000.load(small_folder, size=64)


def test_the_medium_file_serves_beside_the_small_one_or_alone(small_folder, folder, published):
    medium = "dermamnist_corrected_224.npz"
    (small_folder / medium).write_bytes(published[medium])
    for size in (28, 224):
        found, expected = (ba.ham10000.load(each, size=size) for each in (small_folder, folder))
        np.testing.assert_equal(public(found), public(expected))
    (small_folder / "dermamnist_corrected_28.npz").unlink()
    assert ba.ham10000.load(small_folder).images.shape == (128, 28, 28, 3)
    with pytest.raises(ValueError, match="224×224 images, too small for size=225"):
        ba.ham10000.load(small_folder, size=225)


def test_the_small_files_must_agree_on_the_diagnoses(small_folder):
    table = small_folder / "DermaMNIST-C.csv"
    table.write_bytes(table.read_bytes().replace(b",mel,", b",nv,", 1))
    with pytest.raises(ValueError, match="diagnoses in .* differ"):
        ba.ham10000.load(small_folder)


@pytest.mark.parametrize("bytes_kept", [0, 5000])
def test_cut_off_small_arrays_are_explained(small_folder, bytes_kept):
    arrays = small_folder / "dermamnist_corrected_28.npz"
    arrays.write_bytes(arrays.read_bytes()[:bytes_kept])
    with pytest.raises(ValueError, match="npz can't be read"):
        ba.ham10000.load(small_folder)


def test_the_metadata_file_alone_asks_for_its_folder(tmp_path):
    with pytest.raises(ValueError, match="only the metadata. Give the folder"):
        ba.ham10000.load(stand_in_data.write_folder(tmp_path) / METADATA)


@pytest.mark.parametrize(
    "slip",
    [
        lambda folder: ba.ham10000.load(folder, size=0),
        lambda folder: ba.ham10000.load(folder / "elsewhere"),
        lambda folder: ba.ham10000.load(folder / METADATA),
        lambda folder: ba.ham10000.load(folder / PART_1),
        lambda folder: shutil.rmtree(folder / PART_2) or ba.ham10000.load(folder),
        lambda folder: (folder / METADATA).write_text("a,b") and ba.ham10000.load(folder),
        lambda folder: next(folder.rglob("*.jpg")).write_text("x") and ba.ham10000.load(folder),
        lambda folder: ba.ham10000.load(folder)[0],
        lambda folder: ba.plots.examples(None),
        lambda folder: ba.plots.training_curves(None),
        lambda folder: ba.recorded("best"),
        lambda folder: ba.recorded(part="all"),
        lambda folder: ba.recorded(seed=9),
    ],
)
def test_a_slip_is_explained_in_chinese(folder, slip):
    ba.set_language("zh-TW")
    with pytest.raises((OSError, TypeError, ValueError), match="。$") as caught:
        slip(folder)
    assert not re.search(r"[a-z]+ [a-z]+ [a-z]+", str(caught.value))


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_metadata_follows_its_images_and_what_is_absent_is_missing(folder, delimiter):
    rows = stand_in_data.metadata()
    for row in rows:
        number = int(row["image_id"][-3:])
        age = f"{number}.0".replace(".", "," if delimiter == ";" else ".")
        row |= {"age": age if number else "", "sex": "male" if number else "", "dx_type": row["dx"]}
    (folder / METADATA).write_bytes(stand_in_data.table(rows, delimiter))
    data = ba.ham10000.load(folder)
    assert list(data.metadata) == ["age", "sex", "localization", "dx_type", "dataset"]
    assert data.metadata["dataset"].isna().all() and data.metadata.iloc[0, :2].isna().all()
    for part in data[1:].split():
        assert part.metadata["age"].tolist() == [int(name[-3:]) for name in part.image_ids]
        assert part.metadata["dx_type"].tolist() == [stand_in_data.CLASSES[n] for n in part.labels]
