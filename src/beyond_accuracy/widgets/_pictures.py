"""Turn an image, however a learner holds it, into a small JPEG that a browser can show."""

import base64
import io
import os
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from .._core.remarks import refusal

_BOX = (256, 192)  # At this size a dozen of the noisiest stay far below Colab's 1 MB a message.
_CHANNELS = (1, 3, 4)


def data_url(image: Any) -> str:
    """`image` is a file's path, a Pillow image, or an array of any scale."""
    picture = _as_picture(image)
    # Enlarged pixels stay square, to show how little the model was given.
    is_tiny = max(picture.size) <= 64
    method = Image.Resampling.NEAREST if is_tiny else Image.Resampling.LANCZOS
    ImageOps.contain(picture, _BOX, method).save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"


def _as_picture(image: Any) -> Image.Image:
    if isinstance(image, str | os.PathLike):
        try:
            with Image.open(os.path.expanduser(image)) as opened:
                return _as_picture(ImageOps.exif_transpose(opened))
        except OSError as error:
            raise refusal(
                f"{image} can't be opened as an image. Give each file's whole path.",
                f"無法把 {image} 當成影像開啟。請提供每個檔案的完整路徑。",
            ) from error
    if isinstance(image, tuple):
        raise refusal(
            "Each entry must be an image alone. Leave out labels: [x for x, y in dataset].",
            "每一項只能是影像本身，請去掉標籤：[x for x, y in dataset]。",
        )
    # Pillow would clip the 16-bit greys of an X-ray to white, so those are scaled as an array.
    if isinstance(image, Image.Image) and not image.mode.startswith(("I", "F")):
        return image.convert("RGB")
    return Image.fromarray(_as_bytes(_channels_last(np.asarray(image)))).convert("RGB")


def _channels_last(pixels: np.ndarray) -> np.ndarray:
    if pixels.ndim == 3 and pixels.shape[2] not in _CHANNELS:
        pixels = np.moveaxis(pixels, 0, -1) if pixels.shape[0] in _CHANNELS else pixels
    is_image = pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in _CHANNELS)
    if not (is_image and pixels.size and pixels.dtype.kind in "biuf"):
        raise refusal(
            f"An image must be a file's path, or numbers shaped (height, width) or (height, "
            f"width, 3), but one is {pixels.dtype} of shape {pixels.shape}. "
            "Reshape flat rows first, as in X.reshape(-1, 28, 28).",
            "每張影像必須是檔案路徑，或形狀為 (高, 寬)、(高, 寬, 3) 的數字，"
            f"其中一張卻是 {pixels.dtype}，形狀為 {pixels.shape}。"
            "攤平的資料請先還原，例如 X.reshape(-1, 28, 28)。",
        )
    return pixels[..., 0] if pixels.shape[2:] == (1,) else pixels


def _as_bytes(pixels: np.ndarray) -> np.ndarray:
    """Colours from 0 to 1 or to 255 keep their shade. Anything else is stretched to fit."""
    values = np.nan_to_num(pixels.astype(float), posinf=0, neginf=0)
    low, high = values.min(), values.max()
    if low >= 0 and high <= 1:
        low, high = 0, 1
    elif low >= 0 and high <= 255 and (values.ndim == 3 or pixels.dtype == np.uint8):
        low, high = 0, 255
    return np.round(255 * (values - low) / (high - low or 1)).astype(np.uint8)
