"""Read the outside test set, ISIC 2018's Task 3, which only the recording command ever sees."""

import csv
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from beyond_accuracy.ham10000 import CLASS_NAMES, Dataset
from beyond_accuracy.ham10000._folder import by_name, files_in
from beyond_accuracy.ham10000._images import read_jpegs

TRUTH = "ISIC2018_Task3_Test_GroundTruth.csv"


def read_external(folder: Path, size: int) -> Dataset:
    """The listed images that the folder holds, loose or zipped, resized as HAM10000's are."""
    with (folder / TRUTH).open(encoding="utf-8-sig", newline="") as file:
        listed = list(csv.DictReader(file))
    with ExitStack() as open_zips:
        files, _ = by_name(files_in(folder), open_zips)
        rows = [row for row in listed if f"{row['image']}.jpg".lower() in files]
        if not rows:
            raise FileNotFoundError(f"{folder} holds none of the images that {TRUTH} lists.")
        images = read_jpegs([files[f"{row['image']}.jpg".lower()] for row in rows], size)
    # Its columns are in another order than ours, so each is looked up by name.
    labels = np.argmax([[float(row[name.upper()]) for name in CLASS_NAMES] for row in rows], axis=1)
    ids = np.array([row["image"] for row in rows])
    return Dataset(images, labels, image_ids=ids, lesion_ids=ids)
