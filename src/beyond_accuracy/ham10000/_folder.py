"""Find HAM10000 among a folder's files and unopened zips. Nothing is ever written there."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from zipfile import BadZipFile, ZipFile
from zipfile import Path as ZipPath

from ._dataset import Dataset
from ._images import SMALL_ARRAYS, SMALL_TABLE, read_dermamnist, read_jpegs
from ._metadata import GET_IT_AGAIN, File, dataset_of, first_few, read_metadata

_METADATA_NAMES = ("ham10000_metadata.csv", "ham10000_metadata.tab", "ham10000_metadata")
_DEEPEST_SUBFOLDER = 3


def read_folder(folder: Path, size: int) -> Dataset:
    if not folder.exists():
        raise FileNotFoundError(
            f"There is no folder {folder.absolute()}. Check the path, or give no folder and "
            "leave HAM10000_DIR unset to download the data."
        )
    if folder.name.lower() in _METADATA_NAMES and folder.is_file():
        raise ValueError(f"{folder} is only the metadata. Give the folder that holds it instead.")
    return read_files(_files_in(folder) if folder.is_dir() else [folder], size, folder)


def read_files(paths: Iterable[Path], size: int, folder: Path) -> Dataset:
    with ExitStack() as open_zips:
        files, broken_zips = _by_name(paths, open_zips)
        # A broken zip matters only if something turns out to be missing.
        clue = f"{first_few(broken_zips)} can't be opened as a zip. " if broken_zips else ""
        metadata = next((files[name] for name in _METADATA_NAMES if name in files), None)
        if metadata is not None:
            return _read_originals(metadata, files, size, folder, clue)
        if SMALL_ARRAYS in files and SMALL_TABLE.lower() in files:
            return read_dermamnist(files[SMALL_ARRAYS], files[SMALL_TABLE.lower()], size)
    raise FileNotFoundError(
        f"There is no HAM10000_metadata.csv in {folder}. {clue}Give the folder that holds that "
        f"file beside the images, or one with both {SMALL_ARRAYS} and {SMALL_TABLE}."
    )


def _read_originals(
    metadata: File, files: dict[str, File], size: int, folder: Path, clue: str
) -> Dataset:
    rows = read_metadata(metadata)
    names = [f"{row['image_id']}.jpg" for row in rows]
    if missing := [name for name in names if name.lower() not in files]:
        raise FileNotFoundError(
            f"{folder} lacks {len(missing):,} of the {len(names):,} images in its metadata "
            f"({first_few(missing)}). {clue}HAM10000 has two parts, HAM10000_images_part_1 and "
            f"HAM10000_images_part_2, which may be folders or zips. {GET_IT_AGAIN}"
        )
    return dataset_of(rows, read_jpegs([files[name.lower()] for name in names], size))


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, subfolders, names in os.walk(folder, followlinks=True):
        too_deep = len(Path(parent).relative_to(folder).parts) >= _DEEPEST_SUBFOLDER
        subfolders[:] = [] if too_deep else sorted(subfolders)
        # Hidden files include the "._" twins that macOS leaves beside real ones.
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _by_name(paths: Iterable[Path], open_zips: ExitStack) -> tuple[dict[str, File], list[str]]:
    """Index by lower-case file name, so that an image found twice counts once."""
    zipped: dict[str, File] = {}
    loose: dict[str, File] = {}
    broken_zips = []
    for path in paths:
        if path.suffix.lower() != ".zip":
            loose[path.name.lower()] = path
            continue
        try:
            archive = ZipPath(open_zips.enter_context(ZipFile(path)))
        except (BadZipFile, OSError):
            broken_zips.append(path.name)
        else:
            members = (archive / name for name in archive.root.namelist())
            zipped |= {member.name.lower(): member for member in members if member.is_file()}
    return zipped | loose, broken_zips
