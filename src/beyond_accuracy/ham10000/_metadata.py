"""The table that says which lesion and diagnosis each image shows."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from zipfile import Path as ZipPath

import numpy as np

from ._dataset import CLASS_NAMES, Dataset

File = Path | ZipPath
Row = dict[str, str]
GET_IT_AGAIN = "Copy or download it again, or give no folder and let the course download its own."


def read_metadata(file: File) -> list[Row]:
    text = file.read_bytes().decode("utf-8-sig", errors="replace")
    # Dataverse may serve the table with tabs, and Excel may save it with semicolons.
    delimiter = max(",\t;", key=text.partition("\n")[0].count)
    try:
        rows = list(csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error:
        rows = []
    if not rows or not all(row.get(key) for row in rows for key in ("lesion_id", "image_id", "dx")):
        raise ValueError(
            f"{file} must give every image's lesion_id, image_id and dx. {GET_IT_AGAIN}"
        )
    if unknown := sorted({row["dx"] for row in rows} - set(CLASS_NAMES)):
        raise ValueError(
            f"{file} has diagnoses that HAM10000 lacks ({first_few(unknown)}). "
            f"Its dx column may hold only {', '.join(CLASS_NAMES)}."
        )
    if len({row["image_id"] for row in rows}) < len(rows):
        raise ValueError(f"{file} lists an image twice. Use the metadata as it was published.")
    return rows


def dataset_of(rows: Sequence[Row], images: np.ndarray) -> Dataset:
    """Pair rows with their images, in an order that is the same for every source."""
    image_ids = np.array([row["image_id"] for row in rows])
    labels = np.array([CLASS_NAMES.index(row["dx"]) for row in rows])
    lesion_ids = np.array([row["lesion_id"] for row in rows])
    return Dataset(images, labels, image_ids, lesion_ids)[np.argsort(image_ids)]


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (", …" if len(names) > 3 else "")
