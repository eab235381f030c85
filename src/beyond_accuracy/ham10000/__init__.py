"""HAM10000: 10,015 dermatoscopic images of skin lesions in seven classes.

Collected and labelled by Tschandl, Rosendahl and Kittler (Scientific Data 5, 180161, 2018),
and licensed CC BY-NC 4.0.
"""

import os
from numbers import Integral

from .._core.remarks import refusal
from ._dataset import CLASS_COUNTS, CLASS_NAMES, Dataset

__all__ = ["CLASS_COUNTS", "CLASS_NAMES", "Dataset", "load"]
_SMALLEST, _LARGEST = 8, 450


def load(folder: str | os.PathLike[str] | None = None, *, size: int = 28) -> Dataset:
    """Load every image at `size` × `size` pixels, in the order of their ids.

    The images come from `folder`, else from $HAM10000_DIR, else from the cache, else from a
    download: 21 MB for sizes up to 28, 1.1 GB up to 224, and 2.8 GB for larger ones.
    """
    # Imported here, since the lessons that only need the class names should not wait for them.
    from ._download import read_cache
    from ._folder import own_folder, read_folder

    if not isinstance(size, Integral) or not _SMALLEST <= size <= _LARGEST:
        raise refusal(
            f"size is {size!r}. Pass one whole number of pixels from {_SMALLEST} to "
            f"{_LARGEST}, such as size=28.",
            f"size 是 {size!r}。請給一個 {_SMALLEST} 到 {_LARGEST} 的整數（像素），例如 size=28。",
        )
    own = own_folder(folder)
    return read_folder(own, size) if own else read_cache(size)
