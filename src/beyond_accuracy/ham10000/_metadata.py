"""The table that says which lesion and diagnosis each image shows."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from zipfile import Path as ZipPath

import numpy as np

from .._core.language import localized
from .._core.remarks import refusal
from ._dataset import CLASS_NAMES, Dataset

File = Path | ZipPath
Row = dict[str, str]


def bad_copy(english: str, chinese: str, kind: type[Exception] = ValueError) -> Exception:
    """What is wrong with a copy of the data, and the one cure for all such faults."""
    message = localized(
        f"{english} Copy or download it again, or give no folder and let the course download "
        "its own.",
        f"{chinese}請重新複製或下載一次；也可以不指定資料夾，讓課程自己下載。",
    )
    return kind(message)


def read_metadata(file: File) -> list[Row]:
    text = file.read_bytes().decode("utf-8-sig", errors="replace")
    # Dataverse may serve the table with tabs, and Excel may save it with semicolons.
    delimiter = max(",\t;", key=text.partition("\n")[0].count)
    try:
        rows = list(csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter))
    except csv.Error:
        rows = []
    if not rows or not all(row.get(key) for row in rows for key in ("lesion_id", "image_id", "dx")):
        raise bad_copy(
            f"{file} must give every image's lesion_id, image_id and dx.",
            f"{file} 必須列出每張影像的 lesion_id、image_id 和 dx。",
        )
    if unknown := sorted({row["dx"] for row in rows} - set(CLASS_NAMES)):
        raise refusal(
            f"{file} has diagnoses that HAM10000 lacks ({first_few(unknown)}). "
            f"Its dx column may hold only {', '.join(CLASS_NAMES)}.",
            f"{file} 裡有 HAM10000 沒有的診斷（{first_few(unknown)}）。"
            f"dx 欄只能是 {'、'.join(CLASS_NAMES)}。",
        )
    if len({row["image_id"] for row in rows}) < len(rows):
        raise refusal(
            f"{file} lists an image twice. Use the metadata as it was published.",
            f"{file} 裡有影像重複出現。請使用原始發布、未經修改的檔案。",
        )
    return rows


def dataset_of(rows: Sequence[Row], images: np.ndarray, folder: Path) -> Dataset:
    """Pair rows with their images, in an order that is the same for every source."""
    image_ids = np.array([row["image_id"] for row in rows])
    labels = np.array([CLASS_NAMES.index(row["dx"]) for row in rows])
    lesion_ids = np.array([row["lesion_id"] for row in rows])
    records = np.array([{**row, "folder": folder} for row in rows])
    return Dataset(images, labels, image_ids, lesion_ids, records)[np.argsort(image_ids)]


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (", …" if len(names) > 3 else "")
