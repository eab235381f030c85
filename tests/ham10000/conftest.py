import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from PIL import Image

from beyond_accuracy.ham10000 import _download, _photos
from tests import stand_in_data


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """An empty cache, no data folder, and no address to download from until a test serves one."""
    monkeypatch.delenv("HAM10000_DIR", raising=False)
    monkeypatch.setattr(_download, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(_photos, "ARCHIVE", "")
    for source in ("SMALL", "MEDIUM", "ORIGINALS"):
        files = [_download.RemoteFile(f.name, "", f.checksum) for f in getattr(_download, source)]
        monkeypatch.setattr(_download, source, tuple(files))
    return tmp_path / "cache"


@pytest.fixture
def folder(tmp_path):
    return stand_in_data.write_folder(tmp_path / "皮膚 data")


@pytest.fixture(scope="session")
def published():
    """The stand-in data, packed as the publishers pack the real files: name → bytes."""
    rows = stand_in_data.metadata()
    parts = {"test": rows[0::3], "train": rows[1::3], "val": rows[2::3]}
    listed = [row | {"split": part} for part, own in parts.items() for row in own]
    return {
        "HAM10000_metadata.csv": stand_in_data.table([row | {"dataset": "a"} for row in rows]),
        "HAM10000_images_part_1.zip": zipped(rows[:50]),
        "HAM10000_images_part_2.zip": zipped(rows[50:]),
        "DermaMNIST-C.csv": stand_in_data.table(listed),
        "dermamnist_corrected_28.npz": arrays_of(parts, 28),
        "dermamnist_corrected_224.npz": arrays_of(parts, 224),
    }


def zipped(rows):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for row in rows:
            archive.writestr(f"{row['image_id']}.jpg", stand_in_data.jpeg(row))
    return file.getvalue()


def arrays_of(parts, size):
    arrays = {}
    for part, rows in parts.items():
        images = [Image.open(io.BytesIO(stand_in_data.jpeg(row))) for row in rows]
        arrays[f"{part}_images"] = np.stack([i.resize((size, size), Image.BICUBIC) for i in images])
        arrays[f"{part}_labels"] = np.uint8([[stand_in_data.CLASSES.index(r["dx"])] for r in rows])
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


class Publisher(BaseHTTPRequestHandler):
    """Acts as Dataverse does: refuses unknown agents, redirects to storage, and has no HEAD."""

    def do_GET(self):
        place, name = self.path.strip("/").split("/")
        if not self.headers["User-Agent"].startswith("beyond-accuracy/"):
            self.send_error(403)
        elif place == "files":
            self.answer(303, {"Location": f"/storage/{name}"})
        elif name not in self.server.files:
            self.send_error(404)
        else:
            self.server.requested.append(name)
            faults = self.server.faults.get(name)
            self.send_file(self.server.files[name], faults.pop() if faults else None)

    def send_file(self, content, fault):
        """A fault is a word, or a status with its Retry-After."""
        if isinstance(fault, tuple):
            return self.answer(fault[0], {"Retry-After": fault[1]} if fault[1] else {})
        self.answer(503 if fault == "busy" else 200, {"Content-Length": len(content)})
        sent = {"cut off": content[:1000], "corrupt": content[::-1], "busy": b""}
        self.wfile.write(sent.get(fault, content))

    def answer(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 32  # A dozen thumbnails are asked for at once.

    def go_offline(self):
        self.shutdown()
        self.server_close()


@pytest.fixture
def server(cache, published, monkeypatch):
    """Every publisher, on loopback. Waits are noted in `pauses`, and take no time."""
    server = Server(("127.0.0.1", 0), Publisher)
    server.files, server.faults, server.requested, server.pauses = dict(published), {}, [], []
    address = f"http://127.0.0.1:{server.server_port}"

    def served(file):
        algorithm = file.checksum.partition(":")[0]
        digest = hashlib.new(algorithm, published.get(file.name, b"")).hexdigest()
        url = f"{address}/files/{file.name}"
        return _download.RemoteFile(file.name, url, f"{algorithm}:{digest}")

    for source in ("SMALL", "MEDIUM", "ORIGINALS"):
        monkeypatch.setattr(_download, source, tuple(map(served, getattr(_download, source))))
    monkeypatch.setattr(_photos, "ARCHIVE", address)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("time.sleep", server.pauses.append)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.go_offline()
