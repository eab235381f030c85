"""The folded cell that sees to the helper before a lesson imports it.

Both editions share their code, so what the cell says, it says in both languages.
"""

import base64
import io
import json
import re
import tomllib
import zipfile

from . import ROOT, repository

# JupyterLab folds a cell by `source_hidden`, Colab by `cellView` and the title comment.
METADATA = {"cellView": "form", "jupyter": {"source_hidden": True}, "tags": ["setup"]}
TITLE = "# @title Set-up: run this cell first · 環境設定：請先執行這一格\n"

EXPLAIN = """\
import importlib.util

if importlib.util.find_spec("beyond_accuracy") is None:
    raise ModuleNotFoundError(
        "This notebook needs the course's helper package.\\n"
        "On your computer: run `python start.py` in the course folder.\\n"
        "On Colab: run `python start.py build` in that folder, then upload\\n"
        "this lesson's file from build/colab/en/ instead of this one.\\n\\n"
        "這份筆記本需要課程的輔助套件。\\n"
        "在自己的電腦上：請在課程資料夾執行 `python start.py --lang zh-TW`。\\n"
        "在 Colab 上：請先在課程資料夾執行 `python start.py build`，\\n"
        "再改為上傳 build/colab/zh-TW/ 裡同名的檔案。"
    )"""

INSTALL = """\
import importlib.util
import subprocess
import sys

if importlib.util.find_spec("beyond_accuracy") is None:
    course = {address}  # noqa: E501
    pip = [sys.executable, "-m", "pip", "install", "--quiet", course]
    result = subprocess.run(pip, capture_output=True, text=True)
    if result.returncode:
        raise RuntimeError(
            "The course's helper did not install. Check the connection, then run this cell again."
            "\\n課程的輔助套件安裝失敗。請檢查網路連線，再執行一次這一格。\\n" + result.stderr
        )
    importlib.invalidate_caches()"""

UNPACK = """\
def set_up(packed_helper):
    import base64
    import importlib.metadata
    import importlib.util
    import io
    import subprocess
    import sys
    import tempfile
    import zipfile

    if importlib.util.find_spec("beyond_accuracy"):
        return
    # Colab has all of these. Elsewhere, add what is missing and leave the rest alone.
    needed = {needed}
    missing = [name for name in needed if not any(importlib.metadata.distributions(name=name))]
    if missing:
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *missing], check=True)
    folder = tempfile.mkdtemp(prefix="beyond-accuracy-")
    zipfile.ZipFile(io.BytesIO(base64.b64decode(packed_helper))).extractall(folder)
    sys.path.append(folder)
    importlib.invalidate_caches()


# The course's helper package, src/beyond_accuracy, as a zip file in base64.
set_up("{packed}")
del set_up"""


def for_checkout() -> str:
    address = repository.pip_address()
    return TITLE + (INSTALL.format(address=json.dumps(address)) if address else EXPLAIN)


def carrying_helper() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = [re.split(r"[^\w.-]", requirement)[0] for requirement in project["dependencies"]]
    packed = base64.b64encode(_zipped_helper(project["name"], project["version"])).decode()
    return TITLE + UNPACK.format(needed=json.dumps(needed), packed=packed)


def _zipped_helper(name: str, version: str) -> bytes:
    source = ROOT / "src"
    files = {
        path.relative_to(source).as_posix(): path.read_bytes()
        for path in sorted((source / "beyond_accuracy").rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    information = f"beyond_accuracy-{version}.dist-info"
    files[f"{information}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()
    )
    files[f"{information}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            # A bare ZipInfo has a fixed date, so the same helper always packs the same.
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
