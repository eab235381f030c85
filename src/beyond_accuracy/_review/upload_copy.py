"""The copy that lets an upload outlast its kernel: one ZIP of the files and the choices."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from .._files import write_together
from .._reading.files import File
from .upload_reading import Choice, Reading

CONTENTS = "beyond-accuracy-upload.json"
VERSION = 1
FOLDERS = ("predictions", "truth")


def save(reading: Reading, path: Path) -> None:
    """An empty form leaves no copy. Raises OSError, as for a file that is not such a copy."""
    if path.exists():
        load(path)
    if not reading.files:
        path.unlink(missing_ok=True)
        return
    listed = [[which, file.name, reading.sizes[which]] for which, file in reading.files.items()]
    contents = {
        "version": VERSION,
        "files": listed,
        "last_taken": reading.last_taken,
        "choices": reading.choices,
    }
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        archive.writestr(CONTENTS, json.dumps(contents))
        for which, file in reading.files.items():
            archive.writestr(f"{FOLDERS[which]}/{file.name}", file.data)
    write_together({path: packed.getvalue()}, private=[path])


def load(path: Path) -> Reading:
    """Raises OSError for a file that is damaged, a newer release's, or something else."""
    reading = Reading()
    try:
        with ZipFile(path) as archive:
            contents = json.loads(archive.read(CONTENTS))
            if contents["version"] != VERSION:
                raise ValueError("Another version of the course wrote it.")
            for which, name, size in contents["files"]:
                reading.files[which] = File(name, archive.read(f"{FOLDERS[which]}/{name}"))
                reading.sizes[which] = size
            reading.last_taken = contents["last_taken"]
            reading.choices = [Choice(*each) for each in contents["choices"]]
    except (BadZipFile, LookupError, TypeError, ValueError) as error:
        raise OSError(f"{path} is not the copy of an upload.") from error
    return reading
