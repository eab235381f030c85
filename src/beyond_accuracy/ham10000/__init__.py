"""HAM10000: 10,015 dermatoscopic images of skin lesions in seven classes.

Collected and labelled by Tschandl, Rosendahl and Kittler (Scientific Data 5, 180161, 2018),
and licensed CC BY-NC 4.0.
"""

import os
from numbers import Integral
from pathlib import Path

from ._dataset import CLASS_COUNTS, CLASS_NAMES, Dataset

__all__ = ["CLASS_COUNTS", "CLASS_NAMES", "Dataset", "load"]
_SMALLEST, _LARGEST = 8, 450


def load(folder: str | os.PathLike[str] | None = None, *, size: int = 28) -> Dataset:
    """Load every image at `size` × `size` pixels, in the order of their ids.

    The images come from `folder`, else from $HAM10000_DIR, else from the cache, else from a
    download: 21 MB for sizes up to 28, and 2.8 GB for larger ones.
    """
    # Imported here, since the lessons that only need the class names should not wait for them.
    from ._download import read_cache
    from ._folder import read_folder

    if not isinstance(size, Integral) or not _SMALLEST <= size <= _LARGEST:
        raise ValueError(
            f"size is {size!r}. Pass one whole number of pixels from {_SMALLEST} to {_LARGEST}, "
            "such as size=28."
        )
    folder = folder or os.environ.get("HAM10000_DIR")
    return read_folder(Path(folder).expanduser(), size) if folder else read_cache(size)
