"""Turn JPEG files, or DermaMNIST-C's arrays, into a Dataset."""

import io
import sys
import zlib
from collections.abc import Sequence
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from PIL import Image
from tqdm import tqdm

from .._core.remarks import refusal
from ._dataset import CLASS_NAMES, Dataset
from ._metadata import File, bad_copy, dataset_of, first_few, read_metadata

SMALL_SIZE = 28
MEDIUM_SIZE = 224
# DermaMNIST-C comes in two sizes, which share one table.
ARRAYS = {size: f"dermamnist_corrected_{size}.npz" for size in (SMALL_SIZE, MEDIUM_SIZE)}
TABLE = "DermaMNIST-C.csv"
_PARTS = ("train", "val", "test")
DAMAGED = (OSError, BadZipFile, zlib.error)


def read_jpegs(files: Sequence[File], size: int) -> np.ndarray:
    images = np.empty((len(files), size, size, 3), dtype=np.uint8)
    unreadable = []
    # The bar appears only for a long wait, as with the originals.
    for row, file in enumerate(tqdm(files, delay=20, mininterval=1, leave=False, file=sys.stdout)):
        try:
            with Image.open(io.BytesIO(file.read_bytes())) as image:
                images[row] = _resized(image.convert("RGB"), size)
        except DAMAGED:
            unreadable.append(str(file))
    if unreadable:
        raise bad_copy(
            f"This copy of HAM10000 is damaged: {len(unreadable):,} of its images can't be "
            f"read ({first_few(unreadable)}).",
            f"這份 HAM10000 已損壞：有 {len(unreadable):,} 張影像無法讀取"
            f"（{first_few(unreadable)}）。",
        )
    return images


def read_dermamnist(held: dict[int, File], table: File, size: int, folder: Path) -> Dataset:
    """Pool DermaMNIST-C's three parts, since its own split is not stratified.

    `held` gives the files of arrays by the size of their images. The smallest that serves is read.
    """
    if size > (side := max(held)):
        raise refusal(
            f"{held[side]} holds {side}×{side} images, too small for size={size}. "
            "Give a folder with larger images, or give none to download them.",
            f"{held[side]} 的影像只有 {side}×{side}，不夠 size={size} 使用。"
            "請指定放有較大影像的資料夾，或不指定資料夾，改用下載的。",
        )
    arrays = held[min(side for side in held if side >= size)]
    listed = read_metadata(table)
    rows = [row for part in _PARTS for row in listed if row.get("split") == part]
    images, labels = _pooled(arrays, size)
    if labels.ravel().tolist() != [CLASS_NAMES.index(row["dx"]) for row in rows]:
        raise bad_copy(
            f"The diagnoses in {table} differ from those in {arrays}.",
            f"{table} 和 {arrays} 記載的診斷不一致。",
        )
    return dataset_of(rows, images, folder)


def _pooled(arrays: File, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Each part is shrunk before the next is read, since the larger file unpacks to 1.5 GB."""
    try:
        with arrays.open("rb") as file, np.load(file) as stored:
            images = [
                _resized(Image.fromarray(image), size)
                for part in _PARTS
                for image in stored[f"{part}_images"]
            ]
            return np.stack(images), np.concatenate([stored[f"{part}_labels"] for part in _PARTS])
    except (*DAMAGED, EOFError, KeyError, ValueError) as error:
        raise bad_copy(f"{arrays} can't be read.", f"無法讀取 {arrays}。") from error


def _resized(image: Image.Image, size: int) -> np.ndarray:
    """The whole frame with the bicubic filter, which is how DermaMNIST-C was made."""
    return np.asarray(image.resize((size, size), Image.Resampling.BICUBIC))
