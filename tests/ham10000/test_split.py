from hashlib import sha256

import numpy as np
import pytest

from beyond_accuracy.ham10000 import CLASS_COUNTS, Dataset


@pytest.fixture(scope="module")
def data():
    """The published class sizes, in invented lesions of a few images each."""
    labels = np.repeat(np.arange(7), list(CLASS_COUNTS.values()))
    lesions = np.cumsum(np.random.default_rng(0).random(len(labels)) < 0.75)
    lesion_ids = np.array([f"{a}-{b}" for a, b in zip(labels, lesions, strict=True)])
    rows = np.arange(len(labels))
    return Dataset(np.zeros((len(rows), 1, 1, 3), np.uint8), labels, rows.astype(str), lesion_ids)


def test_every_image_is_in_one_part_and_no_lesion_in_two(data):
    parts = data.split()
    assert sorted(np.concatenate([part.image_ids for part in parts])) == sorted(data.image_ids)
    assert sum(len(set(part.lesion_ids)) for part in parts) == len(set(data.lesion_ids))


@pytest.mark.parametrize("seed", range(3))
def test_each_class_is_cut_70_15_15(data, seed):
    for part, share in zip(data.split(seed=seed), (0.70, 0.15, 0.15), strict=True):
        assert np.bincount(part.labels) == pytest.approx(share * np.bincount(data.labels), abs=4)


def test_the_seed_decides_the_split_and_row_order_does_not(data):
    shuffled = data[np.random.default_rng(1).permutation(len(data))]
    test_images = set(data.split()[2].image_ids)
    assert set(shuffled.split()[2].image_ids) == test_images
    assert set(data.split(seed=1)[2].image_ids) != test_images


def test_lesions_line_up_by_their_sha256():
    ids = np.array([f"lesion {number}" for number in range(20)])
    line = sorted(ids, key=lambda lesion: sha256(f"5:{lesion}".encode()).hexdigest())
    parts = Dataset(np.zeros((20, 1, 1, 3)), np.zeros(20, int), ids, ids).split(seed=5)
    expected = [set(line[:14]), set(line[14:17]), set(line[17:])]
    assert [set(part.lesion_ids) for part in parts] == expected


def test_asking_for_one_row_points_to_the_arrays(data):
    with pytest.raises(TypeError, match=r"\.images\[3\]"):
        data[3]
