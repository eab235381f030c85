"""Turn JPEG files, or DermaMNIST-C's arrays, into a Dataset."""

import io
import sys
import zlib
from collections.abc import Sequence
from zipfile import BadZipFile

import numpy as np
from PIL import Image
from tqdm import tqdm

from ._dataset import CLASS_NAMES, Dataset
from ._metadata import GET_IT_AGAIN, File, dataset_of, first_few, read_metadata

SMALL_SIZE = 28
SMALL_ARRAYS = "dermamnist_corrected_28.npz"
SMALL_TABLE = "DermaMNIST-C.csv"
_SMALL_PARTS = ("train", "val", "test")
_DAMAGED = (OSError, BadZipFile, zlib.error)


def read_jpegs(files: Sequence[File], size: int) -> np.ndarray:
    images = np.empty((len(files), size, size, 3), dtype=np.uint8)
    unreadable = []
    # The bar appears only for a long wait, as with the originals.
    for row, file in enumerate(tqdm(files, delay=20, mininterval=1, leave=False, file=sys.stdout)):
        try:
            with Image.open(io.BytesIO(file.read_bytes())) as image:
                images[row] = _resized(image.convert("RGB"), size)
        except _DAMAGED:
            unreadable.append(str(file))
    if unreadable:
        raise ValueError(
            f"This copy of HAM10000 is damaged: {len(unreadable):,} of its images can't be read "
            f"({first_few(unreadable)}). {GET_IT_AGAIN}"
        )
    return images


def read_dermamnist(arrays: File, table: File, size: int) -> Dataset:
    """Pool DermaMNIST-C's three parts, since its own split is not stratified."""
    if size > SMALL_SIZE:
        raise ValueError(
            f"{arrays} holds {SMALL_SIZE}×{SMALL_SIZE} images, too small for size={size}. "
            "Give a folder with the original images, or give none to download them."
        )
    listed = read_metadata(table)
    rows = [row for part in _SMALL_PARTS for row in listed if row.get("split") == part]
    images, labels = _pooled(arrays)
    if labels.ravel().tolist() != [CLASS_NAMES.index(row["dx"]) for row in rows]:
        raise ValueError(f"The diagnoses in {table} differ from those in {arrays}. {GET_IT_AGAIN}")
    if size < SMALL_SIZE:
        images = np.stack([_resized(Image.fromarray(image), size) for image in images])
    return dataset_of(rows, images)


def _pooled(arrays: File) -> list[np.ndarray]:
    try:
        with np.load(io.BytesIO(arrays.read_bytes())) as stored:
            return [
                np.concatenate([stored[f"{part}_{kind}"] for part in _SMALL_PARTS])
                for kind in ("images", "labels")
            ]
    except (*_DAMAGED, EOFError, KeyError, ValueError) as error:
        raise ValueError(f"{arrays} can't be read. {GET_IT_AGAIN}") from error


def _resized(image: Image.Image, size: int) -> np.ndarray:
    """The whole frame with the bicubic filter, which is how DermaMNIST-C was made."""
    return np.asarray(image.resize((size, size), Image.Resampling.BICUBIC))
