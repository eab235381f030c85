import json

import numpy as np
import pytest

import beyond_accuracy as ba
from tests.stand_in_data import write_folder
from tools import record
from tools.record_recipes import RECIPES, fingerprint, with_siblings, without_siblings


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_folder(tmp_path_factory.mktemp("data"))


def test_the_command_trains_lesson_09s_model_and_stores_no_ids(folder, tmp_path):
    record.main(["baseline", "--seeds", "4", "--data", str(folder), "--out", str(tmp_path)])
    test = ba.ham10000.load(folder).split()[2]
    with np.load(tmp_path / "baseline-4.npz") as arrays:
        assert {array.dtype.kind for array in arrays.values()} == {"f", "u"}
        assert np.array_equal(arrays["test_labels"], test.labels)
        accuracy = np.mean(arrays["test_probabilities"].argmax(axis=1) == test.labels)
    assert accuracy > np.bincount(test.labels).max() / len(test)
    about = json.loads((tmp_path / "baseline-4.json").read_text())
    assert (about["seed"], about["code_fingerprint"]) == (4, RECIPES["baseline"].fingerprint())


def test_an_unknown_model_is_refused(capsys):
    with pytest.raises(SystemExit):
        record.main(["best"])
    assert "no model is named best" in capsys.readouterr().err


def test_rounding_keeps_the_winner_of_a_near_tie():
    rng = np.random.default_rng(0)
    probabilities = rng.dirichlet(np.full(7, 1e7), size=500)
    winners = probabilities.argmax(axis=1)
    assert not np.array_equal(probabilities.astype(np.float16).argmax(axis=1), winners)
    assert np.array_equal(record.compact(probabilities).argmax(axis=1), winners)
    assert record.compact(probabilities) == pytest.approx(probabilities, rel=2e-3)


def test_the_fingerprint_follows_meaning_and_not_layout():
    original = fingerprint("fit(x, epochs=12, name='a')")
    assert fingerprint('fit(\n    x, epochs=12,  # why\n    name="a",\n)') == original
    for changed in ("x, epochs=13", "y, epochs=12", "x, epochs=None", "x, steps=12"):
        assert fingerprint(f"fit({changed}, name='a')") != original


def test_the_leakage_arms_differ_only_in_the_siblings(folder):
    parts = ba.ham10000.load(folder).split()
    clean, *clean_scored = without_siblings(*parts, seed=1)
    leaky, *leaky_scored = with_siblings(*parts, seed=1)
    assert np.array_equal(clean.labels, leaky.labels)
    for whole, one, other in zip(parts[1:], clean_scored, leaky_scored, strict=True):
        assert np.array_equal(one.image_ids, other.image_ids)
        assert sorted(one.lesion_ids) == sorted(set(whole.lesion_ids))
        siblings = set(whole.image_ids) - set(one.image_ids)
        assert siblings and set(leaky.image_ids) & set(whole.image_ids) == siblings
        assert not set(clean.lesion_ids) & set(whole.lesion_ids)
