import os
import subprocess
import sys

from tools.lessons import NOTEBOOKS, ROOT


def test_the_wheel_brings_the_lessons_and_the_command(tmp_path):
    site = tmp_path / "site"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", site, ROOT]
    subprocess.run(install, check=True)

    command = [site / "bin" / "beyond-accuracy", "課程", "--version"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True)

    show = "import beyond_accuracy as ba; print(ba.__file__, ba.guess('melanomas-found').question)"
    installed = os.environ | {"PYTHONPATH": str(site)}
    said = subprocess.check_output(
        [sys.executable, "-c", show], cwd=tmp_path, env=installed, text=True
    )
    assert str(site) in said and "'truth': 43.0" in said

    def lessons(folder):
        return {path.relative_to(folder) for path in folder.glob("*/*.ipynb")}

    assert lessons(site / "beyond_accuracy/notebooks") == lessons(NOTEBOOKS)
    assert lessons(tmp_path / "課程") == lessons(NOTEBOOKS)
    assert list(site.glob("beyond_accuracy/_launcher/jupyter/labconfig/*.json"))
